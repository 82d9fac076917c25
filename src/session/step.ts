import { revisionOf, withRevision } from '../game/game';
import { fit } from '../game/history';
import { HELP } from '../game/round';
import { isWon } from '../game/table';
import { fixedRulesFor, isDrawn } from '../game/wish';
import { answer, mend } from './advice';
import { readClock, setClock } from './clock';
import { command, escapeFrom } from './commands';
import type { Act, Effect, Event, Finding, World } from './events';
import { grantWish, openDealt, openImported, openNamed, openPack } from './opening';
import { makeMove } from './play';
import { restore } from './restore';
import { giveHelp, settleWin } from './rewards';
import { rushOn, sayScore, timeRush } from './rush';
import { NO_REQUEST, puzzleIdOf, roundOf, tableOf, type State } from './state';
import { isHolding, nextTask } from './thinking';

/** The one way a window changes: an event in, a new state and effects out. */
export function step(before: State, event: Event, world: World): { state: State; effects: Effect[] } {
  const timed = readClock(before, world);
  let state = settled(timed, receive(timeRush(timed, world), event, world), world);
  while (state.waiting.length > 0 && !isHolding(state)) {
    const [next, ...waiting] = state.waiting;
    state = settled(state, act({ ...state, waiting }, next, world), world);
  }
  state = setClock(state, world);

  const effects: Effect[] = [];
  // The clock alone is worth saving when it stops.
  const stopped = before.since !== undefined && state.since === undefined;
  if ((state.game !== timed.game || stopped) && state.stage !== 'empty')
    effects.push({ type: 'store', game: state.game });
  if (state.earned) effects.push({ type: 'earn', progress: state.earned });
  if (state.pack && state.pack !== before.pack) effects.push({ type: 'keepPack', pack: state.pack });
  // Work that failed is tried again at the next event, and not at once.
  const task = event.type === 'failed' ? undefined : nextTask(state, world);
  const same = task ? task.key.every((part, i) => part === state.thinking?.[i]) : !state.thinking;
  if (!same) effects.push({ type: 'think', work: task?.work() });
  return { state: { ...state, earned: undefined, thinking: task?.key }, effects };
}

function receive(state: State, event: Event, world: World): State {
  switch (event.type) {
    case 'found':
      return learn({ ...state, thinking: undefined }, event.finding, world);
    case 'failed':
      return giveUp(state);
    case 'presence': {
      const { visible } = event;
      const present = { ...state, visible, focused: visible && event.focused };
      if (visible) return present;
      // Solve stops when the tab hides.
      const stops = state.visible && state.request.kind === 'solve';
      return forgetPage({ ...present, request: stops ? NO_REQUEST : state.request });
    }
    case 'ready':
      return restore(forgetPage(state), event, world);
    default:
      return isHolding(state) ? { ...state, waiting: [...state.waiting, event] } : act(state, event, world);
  }
}

function learn(before: State, finding: Finding, world: World): State {
  const known = { ...before.known, system: finding.system ?? before.known.system };
  const state = { ...before, known };
  switch (finding.type) {
    case 'par':
      return { ...state, known: { ...known, par: finding } };
    case 'route':
      return { ...state, known: { ...known, route: finding.anchor } };
    case 'lesson':
      return { ...state, known: { ...known, lesson: finding } };
    case 'atlas':
      return { ...state, known: { ...known, atlas: finding.atlas } };
    case 'offer':
      return { ...state, known: { ...known, offer: finding } };
    case 'repaired':
      return mend(state, finding.board, world);
    case 'dealt': {
      const done = { ...state, dealing: undefined };
      return finding.origin.kind === 'rush'
        ? rushOn(done, finding.deal, world)
        : openDealt(done, finding.origin, finding.deal, world);
    }
  }
}

/** The acts that waited were meant for a result that will not come, so they are confirmed and do nothing. */
function giveUp(state: State): State {
  const { waiting, page, known, last } = state;
  return {
    ...state,
    thinking: undefined,
    dealing: undefined,
    request: NO_REQUEST,
    page: page === 'journey' && !known.atlas ? undefined : page,
    waiting: [],
    owed: false,
    ack: Math.max(state.ack, ...waiting.map(({ seq }) => seq ?? 0)),
    last: { id: last.id + 1, name: 'open', note: { kind: 'failed' } },
  };
}

/** A hidden page is destroyed, and the next numbers its inputs afresh. */
function forgetPage(state: State): State {
  return { ...state, ack: 0, waiting: state.waiting.map((waiting) => ({ ...waiting, seq: undefined })) };
}

function act(before: State, done: Act, world: World): State {
  const state = { ...before, ack: done.seq ?? before.ack };
  if (done.type === 'sync') return state;
  if (done.type === 'escape') {
    const name = escapeFrom(state);
    return name ? act(state, { type: 'command', name }, world) : state;
  }
  if (done.type === 'consider') {
    const rules = fixedRulesFor(done.wish);
    return { ...state, considered: typeof rules === 'string' || isDrawn(done.wish) ? undefined : rules };
  }
  const next = perform(state, done, world);
  return done.unasked || next.stage === 'empty' ? next : { ...next, stage: 'touched' };
}

function perform(
  before: State,
  done: Exclude<Act, { type: 'sync' | 'escape' | 'consider' }>,
  world: World,
): State {
  if (done.type === 'step' || done.type === 'point') return makeMove(before, done);
  const name =
    done.type === 'command' ? done.name : done.type === 'press' || done.type === 'mark' ? done.type : 'open';
  const state: State = { ...before, last: { id: before.last.id + 1, name } };
  switch (done.type) {
    case 'press':
    case 'mark':
      return makeMove(state, done);
    case 'command':
      return command(state, done.name, done.typed ?? false, world);
    case 'deal':
      return grantWish(state, done.wish, done.edit ?? false, world);
    case 'open':
      return openNamed(state, done.origin, world);
    case 'import':
      return openImported(state, done.board, world);
    case 'pack':
      return openPack(state, done.pack, world);
    case 'helped':
      return giveHelp(before, HELP.helped, world, done.puzzle);
  }
}

/** All that follows from a change, whatever made it. */
function settled(before: State, changed: State, world: World): State {
  let state = sayScore(before, changed, world);
  const [was, is] = [tableOf(before), tableOf(state)];
  const samePuzzle = puzzleIdOf(state) === puzzleIdOf(before);
  if (!samePuzzle || is.board !== was.board || (is.editing && is.marks !== was.marks)) {
    const { kind } = state.request;
    const pressed = state.last.name === 'press' && state.last !== before.last;
    // The solution, the pointer and the proof stay on show while the same puzzle is played.
    const lasting =
      kind === 'solution' ||
      kind === 'pointer' ||
      (kind === 'proof' && !is.editing) ||
      (kind === 'solve' && pressed);
    if (state.request === before.request && (!lasting || !samePuzzle || isWon(is)))
      state = { ...state, request: NO_REQUEST };
    if (!is.board.rules.shape.equals(was.board.rules.shape)) state = { ...state, cursor: 0 };
    // A win comes by a press, or out of a backup. Any other act only revisits one.
    const revisits = state.last !== before.last && !pressed && state.last.name !== 'chaseLights';
    state = { ...state, owed: false };
    // A Rush's score is said under one puzzle. A drawing stays on offer.
    if (!samePuzzle && state.aside === before.aside && !state.aside?.draft)
      state = { ...state, aside: undefined };
    const known = samePuzzle && isWon(was) && was.moves === is.moves;
    if (isWon(is) && !revisits && !known) state = settleWin(state, world);
  }
  if (state.owed) state = settleWin(state, world);
  state = closeStaleSheet(answer(state, world), samePuzzle);
  return state.game === before.game ? state : revised(state);
}

/** Each change is one revision, as the page counts them too. */
function revised(state: State): State {
  const { game, line } = state;
  const fitted = { ...game, history: fit(game.history) };
  return { ...state, game: withRevision(fitted, line, revisionOf(game, line) + 1) };
}

function closeStaleSheet(state: State, samePuzzle: boolean): State {
  const table = tableOf(state);
  const stale =
    state.sheet === 'review'
      ? !samePuzzle || !isWon(table) || roundOf(state).folded !== undefined
      : state.sheet === 'strategy' && (table.editing || state.rush !== undefined);
  const sheet = stale ? undefined : state.sheet;
  // The pointer is part of the strategy.
  const request = state.request.kind === 'pointer' && sheet !== 'strategy' ? NO_REQUEST : state.request;
  return { ...state, sheet, request };
}
