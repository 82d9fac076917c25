import { isSolved, sameBoard } from '../engine/board';
import { chase, chaseable } from '../engine/chase';
import {
  beginDraft,
  clearDraft,
  redoDraft,
  restartDraft,
  seekDraft,
  undoDraft,
  type Draft,
} from '../game/draft';
import { redo, restart, revise, undo, type History } from '../game/history';
import { seek } from '../game/round';
import { isWon } from '../game/table';
import type { GameCommand, PageName, PlainNote, Sheet } from '../protocol';
import { ask } from './advice';
import type { World } from './events';
import { dropDraft, keepDrawing, openNext, openOwn, randomize, withoutSpentHelp } from './opening';
import { makeMove } from './play';
import { startRush } from './rush';
import {
  draftOf,
  historyOf,
  newId,
  NO_REQUEST,
  noted,
  puzzleOf,
  roundOf,
  tableOf,
  withDraft,
  withHistory,
  type State,
} from './state';

type Handler = (state: State, world: World) => State;

const nothing: Handler = (state) => state;
const refuse =
  (kind: PlainNote): Handler =>
  (state) =>
    noted(state, { kind });

function inHistory(change: (history: History) => History, otherwise = nothing): Handler {
  return (state, world) => {
    const next = withHistory(state, change(historyOf(state)));
    return next === state ? otherwise(state, world) : next;
  };
}

const showPage =
  (page: PageName): Handler =>
  (state) => ({ ...state, page });
const toggleSheet =
  (sheet: Sheet['kind']): Handler =>
  (state) => {
    const inView = state.visible && state.sheet === sheet && !state.page;
    return { ...state, page: undefined, sheet: inView ? undefined : sheet };
  };

/** These work wherever the player is. */
const ANYWHERE = {
  board: (state) => ({ ...state, page: undefined }),
  journey: showPage('journey'),
  calendar: showPage('calendar'),
  games: showPage('games'),
  records: showPage('records'),
  pack: (state, world) => (state.pack ? showPage('pack')(state, world) : state),
  help: toggleSheet('help'),
  closeSheet: (state) => ({ ...state, sheet: undefined }),
  rush: startRush,
  endRush: (state) => ({ ...state, rush: undefined }),
} satisfies Partial<Record<GameCommand, Handler>>;

type BoardCommand = Exclude<GameCommand, keyof typeof ANYWHERE>;

const PLAYING: Record<BoardCommand, Handler> = {
  undo: inHistory(undo, refuse('nothingToUndo')),
  redo: inHistory(redo, refuse('nothingToRedo')),
  restart: (state, world) => withoutSpentHelp(state, world) ?? withHistory(state, restart(historyOf(state))),
  chaseLights(state) {
    const table = tableOf(state);
    // The result stays on show.
    if (isWon(table)) return state;
    if (chaseable(table.board.rules) !== 'yes') return noted(state, { kind: 'noChase' });
    const cells = chase(table.board);
    if (cells.length === 0) return noted(state, { kind: 'chased' });
    return { ...makeMove(state, { type: 'press', cells }), cursor: state.cursor };
  },
  mark: (state) => makeMove(state, { type: 'mark' }),
  randomize,
  next: openNext,
  edit: (state, { random }) =>
    withDraft(state, beginDraft(newId(random), roundOf(state).board, roundOf(state).help)),
  clearBoard: nothing,
  playBoard: nothing,
  cancelEdit: nothing,
  restoreEdit: restoreDraft,
  nudge: (state) => ask(state, 'nudge'),
  hint: (state) => ask(state, 'hint'),
  showSolution: (state) => ask(state, 'solution'),
  solve: (state) => ask(state, 'solve'),
  pointer: (state) => ask({ ...state, sheet: 'strategy' }, 'pointer'),
  stopSolving: (state) => (state.request.kind === 'solve' ? { ...state, request: NO_REQUEST } : state),
  showWhy: (state) => ask(state, 'proof'),
  makeWinnable: (state) => ask(state, 'repair'),
  strategy: toggleSheet('strategy'),
  review: (state, world) =>
    (!isWon(tableOf(state))
      ? refuse('winFirst')
      : roundOf(state).folded
        ? refuse('tooLong')
        : toggleSheet('review'))(state, world),
};

function inDraft(change: (draft: Draft) => Draft): Handler {
  return (state) => withDraft(state, state.game.draft && change(state.game.draft));
}

function playDraft(state: State, world: World): State {
  const draft = draftOf(state);
  if (!draft || isSolved(draft.puzzle)) return noted(state, { kind: 'drawFirst' });
  return openOwn(state, draft.puzzle, draft.help, world);
}

/** The position that it began from may have had help meanwhile. */
function restoreDraft(state: State): State {
  const [draft, { board, help }] = [state.aside?.draft, roundOf(state)];
  if (!draft) return state;
  const helped = help > draft.help && sameBoard(seekDraft(draft, 0).puzzle, board);
  return withDraft({ ...state, aside: undefined }, helped ? { ...draft, help } : draft);
}

function cancelDraft(state: State): State {
  const draft = draftOf(state);
  // Clear is next to Cancel.
  const before = draft?.played && isSolved(draft.puzzle) ? undoDraft(draft) : draft;
  return dropDraft(state, before && isSolved(before.puzzle) ? draft : before);
}

/** At the start of an edit it takes the edit itself back. */
function undoInDraft(state: State, world: World): State {
  const draft = draftOf(state);
  if (draft?.played) return withDraft(state, undoDraft(draft));
  return dropDraft(keepDrawing(state, world), draft && seekDraft(draft, draft.log.length));
}

const EDITING: Partial<Record<BoardCommand, Handler>> = {
  undo: undoInDraft,
  redo: inDraft(redoDraft),
  restart: inDraft(restartDraft),
  clearBoard: inDraft(clearDraft),
  cancelEdit: cancelDraft,
  restoreEdit: restoreDraft,
  playBoard: playDraft,
  // One key leads in and out. Two keybindings would need a context key, which comes a round trip late.
  edit: (state, world) =>
    sameBoard(puzzleOf(state), roundOf(state).board) ? cancelDraft(state) : playDraft(state, world),
  mark: PLAYING.mark,
  showWhy: PLAYING.showWhy,
  makeWinnable: PLAYING.makeWinnable,
  stopSolving: nothing,
};

const RUSHING: Partial<Record<BoardCommand, Handler>> = {
  undo: PLAYING.undo,
  redo: PLAYING.redo,
  // The clock runs on.
  restart: inHistory((history) => revise(history, { ...seek(history.rounds[0], 0), marks: [] })),
  mark: PLAYING.mark,
};

/** What Escape leaves: the topmost thing that is not the game itself. */
export function escapeFrom(state: State): GameCommand | undefined {
  if (state.page) return 'board';
  return state.sheet ? 'closeSheet' : draftOf(state) ? 'cancelEdit' : state.rush && 'endRush';
}

export function command(state: State, name: GameCommand, typed: boolean, world: World): State {
  // The key that opens a page closes it again.
  if (typed && name === state.page) return ANYWHERE.board(state);
  if (name in ANYWHERE) return ANYWHERE[name as keyof typeof ANYWHERE](state, world);
  // A key is meant for what is in view.
  if (state.page && typed) return state;
  const onBoard = { ...state, page: undefined };
  const key = name as BoardCommand;
  if (state.rush?.over) return name === 'next' ? startRush(onBoard) : onBoard;
  if (state.rush) return (RUSHING[key] ?? refuse('notInRush'))(onBoard, world);
  return (draftOf(state) ? (EDITING[key] ?? refuse('playFirst')) : PLAYING[key])(onBoard, world);
}
