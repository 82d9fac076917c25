import { t } from '@vscode/l10n';
import { blank, type Board } from '../engine/board';
import type { Deal } from '../engine/deal';
import { build, dailyDesign, levelDesign } from '../engine/levels';
import { sameRules } from '../engine/rules';
import { dayOf } from '../game/calendar';
import { drawnBy, variantOf, VARIANTS } from '../game/catalog';
import { beginDraft, isCarved, worthKeeping, type Draft } from '../game/draft';
import {
  attemptsAt,
  current,
  enter,
  isHalfPlayed,
  isUnfinished,
  raise,
  resume,
  revise,
  type History,
} from '../game/history';
import { CHAPTER_LENGTH, chaptersOpen, nextStop, nextToBetter, puzzlesIn } from '../game/journey/path';
import { isNamed, isRandomizable, keyOf, type Named, type Origin } from '../game/origin';
import { isInPack, leadsOn, packStop, reseated, successorOf, type Pack } from '../game/pack';
import { playable } from '../game/position';
import { helpWith, levelReached, resultOn, standingOf, type Progress } from '../game/progress';
import { HELP, startRound, type Help, type Round } from '../game/round';
import { isWon } from '../game/table';
import { fixedRulesFor, rulesFor, varying, type Wish } from '../game/wish';
import { explainObstacle } from '../words/names';
import { dated, isDailyNext } from './daily';
import type { World } from './events';
import { newId, noted, progressOf, roundOf, withDraft, withGameHistory, type State } from './state';

/* The ways to another puzzle. */

/** Leaves any page, Rush or edit for a round. */
function show(state: State, round: Round): State {
  const { game, stage } = state;
  const history = stage === 'empty' ? { rounds: [round], at: 0 } : enter(game.history, round);
  return {
    ...state,
    game: history === game.history && !game.draft ? game : { seen: game.seen, history },
    stage: stage === 'empty' ? 'loaded' : stage,
    rush: undefined,
    page: undefined,
  };
}

export function openOwn(state: State, board: Board, help: Help, { random }: World): State {
  return show(state, { ...startRound(newId(random), { kind: 'own' }, board), help });
}

/** Ends the edit, and offers this drawing back if there is anything to it. */
export function dropDraft(state: State, draft: Draft | undefined): State {
  const left = withDraft(state, undefined);
  if (!draft || !(worthKeeping(draft, roundOf(state).board) ?? isCarved(draft))) return left;
  return { ...left, aside: { text: t('Your drawing was dropped.'), draft } };
}

/** A drawing that is left for another puzzle becomes a puzzle itself, so that Undo leads back to it. Holes alone make none. */
export function keepDrawing(state: State, { random }: World): State {
  const { draft, history } = state.game;
  const round = draft && worthKeeping(draft, current(history).board);
  if (!round) return dropDraft(state, draft);
  // A drawing that was brought back may be left again.
  const again = history.rounds.some(({ puzzle }) => puzzle === round.puzzle);
  return show(state, again ? { ...round, puzzle: round.puzzle + newId(random) } : round);
}

export function openDealt(state: State, origin: Origin, { board, way }: Deal, world: World): State {
  return show(keepDrawing(state, world), startRound(newId(world.random), origin, board, way));
}

export function openImported(state: State, board: Board, world: World): State {
  return openDealt(state, { kind: 'own' }, { board }, world);
}

/** In a text that was edited, the puzzles in hand take their new places, and a changed one gives way to its new board. */
export function openPack(before: State, pack: Pack, world: World): State {
  const { origin } = roundOf(before);
  const stop = origin.kind === 'pack' ? origin : undefined;
  const home = [before.pack, before.home].find((one) => one && stop && isInPack(one, stop)) ?? before.pack;
  const state = { ...withGameHistory(before, reseated(before.game.history, pack, home)), pack, home };
  const changed = stop && home && !before.rush && !before.game.draft && successorOf(stop, pack, home);
  if (!changed) return { ...state, page: 'pack' };
  const opened = openNamed(state, changed, world);
  // A dropped drawing stays on offer.
  const told = changed.mark !== stop.mark && roundOf(opened).played === 0 && !state.aside?.draft;
  const aside = told ? { text: t('This puzzle has changed. Undo leads to its old board.') } : state.aside;
  return { ...opened, aside, page: 'pack' };
}

export function grantWish(state: State, wish: Wish, edit: boolean, world: World): State {
  const rules = edit ? rulesFor(wish, world.random) : fixedRulesFor(wish);
  if (typeof rules === 'string') return noted(state, { kind: 'said', text: explainObstacle(rules, wish) });
  if (edit) {
    const draft = beginDraft(newId(world.random), blank(rules), HELP.none);
    return { ...withDraft(keepDrawing(state, world), draft), rush: undefined, page: undefined };
  }
  const { variant } = wish;
  const difficulty = VARIANTS[variant].chancy ? undefined : wish.difficulty;
  const origin = { kind: 'dealt', variant, ...(difficulty && { difficulty }) } as const;
  return { ...state, dealing: { origin, rules, varying: varying(wish) } };
}

/** Nothing if the player may not open it yet. */
function boardOf({ pack }: State, named: Named, progress: Progress, today: number): Board | undefined {
  switch (named.kind) {
    case 'level':
      return named.level <= levelReached(progress) ? build(levelDesign(named.level)) : undefined;
    case 'daily':
      return named.day <= today ? build(dailyDesign(named.day)) : undefined;
    case 'journey':
      return named.chapter < chaptersOpen(progress) && named.index < CHAPTER_LENGTH
        ? puzzlesIn(named.chapter)[named.index].board
        : undefined;
    case 'pack':
      return pack && isInPack(pack, named) ? playable(pack.puzzles[named.index].code) : undefined;
  }
}

/** The round bears help that a win has ended. */
const isSpent = ({ origin, help }: Round, progress: Progress) =>
  isNamed(origin) && help > helpWith(progress, origin);

/** A puzzle is found as it was left, and otherwise a day's puzzle as it was first won. */
function leftOff(history: History, named: Named, progress: Progress): Round | undefined {
  const attempts = attemptsAt(history, named);
  const result = named.kind === 'daily' ? resultOn(progress, named.day) : undefined;
  // A win that is in view yields to a later attempt, unless the player is after the stars that its help cost.
  const shown = attempts.find((round) => round === current(history));
  const last = shown && (!isWon(shown) || isSpent(shown, progress)) ? shown : attempts.at(-1);
  if (last && isHalfPlayed(last)) return last;
  // A restart after a win still bears the help that the win has ended.
  const spent = last && (isWon(last) || isSpent(last, progress));
  return (
    attempts.find((round) => isWon(round) && round.moves === result?.moves) ?? (spent ? undefined : last)
  );
}

/** The keys of the puzzles that would open half played. */
export function halfPlayed(history: History, progress: Progress): Set<string> {
  const touched = history.rounds.flatMap((round) =>
    isNamed(round.origin) && isUnfinished(round) ? [[keyOf(round.origin), round.origin] as const] : [],
  );
  const keys = [...new Map(touched)].flatMap(([key, named]) => {
    const round = leftOff(resume(history, named), named, progress);
    return round && isHalfPlayed(round) ? key : [];
  });
  return new Set(keys);
}

/** The puzzle from its start, without help that a win has ended. Another attempt at it would keep that. */
export function withoutSpentHelp(state: State, world: World): State | undefined {
  const [round, progress] = [roundOf(state), progressOf(state, world)];
  const { origin, start } = round;
  if (!isNamed(origin) || !isSpent(round, progress)) return undefined;
  return show(state, { ...startRound(newId(world.random), origin, start), help: helpWith(progress, origin) });
}

/** Whether the puzzle was won with help, has stars to gain, and now restarts without it. */
export function isHelpSpent(state: State, world: World): boolean {
  const round = roundOf(state);
  const { origin, help } = round;
  if (help === HELP.none || !isNamed(origin) || !isWon(round)) return false;
  const progress = progressOf(state, world);
  return isSpent(round, progress) && standingOf(progress, origin).stars !== 3;
}

export function openNamed(before: State, asked: Named | 'today', world: World): State {
  const today = dayOf(world.now);
  const wanted = asked === 'today' ? ({ kind: 'daily', day: today } as const) : asked;
  const board = boardOf(before, wanted, progressOf(before, world), today);
  if (!board) return noted(before, { kind: 'locked' });
  const origin = wanted.kind === 'daily' ? dated(before.game.history, wanted.day, today) : wanted;
  return reopen(before, origin, board, world);
}

/** Opens a named puzzle where it was left, or else at this board. */
export function reopen(before: State, origin: Named, board: Board, world: World): State {
  const progress = progressOf(before, world);
  const kept = keepDrawing(before, world);
  const state = { ...kept, game: { ...kept.game, history: resume(kept.game.history, origin) } };
  const shown = show(
    state,
    leftOff(state.game.history, origin, progress) ?? startRound(newId(world.random), origin, board),
  );
  const history = raise(
    revise(shown.game.history, { ...roundOf(shown), origin }),
    'help',
    helpWith(progress, origin),
  );
  return { ...shown, game: { ...shown.game, history } };
}

/** A board of the player's own goes with the game that they left for it, if it has that game's rules. */
function sourceOf({ rounds, at }: History): Origin {
  const { origin, start } = rounds[at];
  const left = rounds.slice(0, at + 1).findLast((round) => round.origin.kind !== 'own');
  return left?.origin.kind === 'dealt' && sameRules(left.start.rules, start.rules) ? left.origin : origin;
}

/** Deals afresh, by the rule of the game that the board belongs to. */
function dealAgain(state: State, vary: boolean): State {
  const [origin, { rules }] = [sourceOf(state.game.history), roundOf(state).start];
  const dealt: Origin = origin.kind === 'dealt' ? origin : { kind: 'dealt', variant: variantOf(rules) };
  return { ...state, dealing: { origin: dealt, rules, varying: vary ? [drawnBy(rules)] : [] } };
}

export function randomize(state: State): State {
  return isRandomizable(roundOf(state).origin) ? dealAgain(state, false) : noted(state, { kind: 'fixed' });
}

export function openNext(state: State, world: World): State {
  const { origin } = roundOf(state);
  const { pack } = state;
  if (isDailyNext(state, world)) return openNamed(state, 'today', world);
  switch (origin.kind) {
    case 'level':
      return openNamed(state, { kind: 'level', level: origin.level + 1 }, world);
    case 'journey': {
      const progress = progressOf(state, world);
      const stop = nextStop(progress, origin) ?? nextToBetter(progress, origin);
      return stop ? openNamed(state, stop, world) : { ...state, page: 'journey' };
    }
    case 'pack': {
      if (!pack) return dealAgain(state, true);
      const index = pack.puzzles.findIndex(({ winnable }, i) => winnable && i > origin.index);
      return index < 0 || !leadsOn(pack, origin)
        ? { ...state, page: 'pack' }
        : openNamed(state, packStop(pack, index), world);
    }
    default:
      return dealAgain(state, true);
  }
}
