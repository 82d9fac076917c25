import { blank, isSolved, listPresses, sameBoard, total, type Board } from '../engine/board';
import { cellsOf } from '../engine/rules';
import { Shape } from '../engine/shapes/shape';
import { subtract } from '../engine/solver/algebra/vector';
import { readPresses, stepEnd, stepStart, widthFor, writeStep } from './log';
import { startRound, type Help, type Round } from './round';
import { canPunch, setLights, toggled } from './table';

/** An edit in progress. It is kept or dropped whole, and leaves the history alone until it is played. */
export interface Draft {
  readonly id: string;
  /** It has a light in every hole, so that the hole can be filled again. */
  readonly board: Board;
  readonly holes: readonly number[];
  /** The board less its holes: what would be played. */
  readonly puzzle: Board;
  /** A cell number steps that light on. With the number of cells added, it punches or fills a hole. */
  readonly log: string;
  readonly played: number;
  /** Help with the position that it began from. */
  readonly help: Help;
}

/** Past this many characters, a draft's undo starts afresh. */
const LONGEST_LOG = 60_000;

export function drafted(draft: Omit<Draft, 'puzzle'>): Draft {
  const { board, holes } = draft;
  if (holes.length === 0) return { ...draft, puzzle: board };
  const gone = new Set(holes);
  const rules = { ...board.rules, shape: new Shape(board.rules.shape.form, holes) };
  return { ...draft, puzzle: { ...board, rules, cells: board.cells.filter((_, slot) => !gone.has(slot)) } };
}

export function beginDraft(id: string, from: Board, help: Help): Draft {
  const { shape } = from.rules;
  const rules = canPunch(from) ? { ...from.rules, shape: new Shape(shape.form) } : from.rules;
  const holes = canPunch(from) ? shape.holes : [];
  const cells = new Uint8Array(rules.shape.size);
  from.cells.forEach((colour, cell) => (cells[holes.length > 0 ? shape.slotOf(cell) : cell] = colour));
  return drafted({ id, board: { ...from, rules, cells }, holes, log: '', played: 0, help });
}

/** Each cell has two numbers in a draft's log. */
const draftWidth = ({ cells }: Board) => widthFor(2 * cells.length);

export function seekDraft(draft: Draft, played: number): Draft {
  const { board, log } = draft;
  const size = board.cells.length;
  const changes = readPresses(
    log.slice(Math.min(played, draft.played), Math.max(played, draft.played)),
    draftWidth(board),
  );
  return drafted({
    ...draft,
    played,
    board: setLights(
      board,
      changes.filter((change) => change < size),
      played > draft.played ? 1 : -1,
    ),
    holes: changes
      .filter((change) => change >= size)
      .reduce((holes, change) => toggled(holes, change - size), draft.holes),
  });
}

/** Makes changes as one step. */
export function change(draft: Draft, lights: readonly number[], holes: readonly number[] = []): Draft {
  if (lights.length + holes.length === 0) return draft;
  const kept = draft.played > LONGEST_LOG ? '' : draft.log.slice(0, draft.played);
  const log =
    kept +
    writeStep([...lights, ...holes.map((cell) => cell + draft.board.cells.length)], draftWidth(draft.board));
  return seekDraft({ ...draft, log, played: kept.length }, log.length);
}

/** Sets the lights to those of a board that has the shape of the draft's puzzle. */
export function setTo(draft: Draft, { rules, cells }: Board): Draft {
  const steps = listPresses(subtract(cells, draft.puzzle.cells, rules.colours));
  return change(
    draft,
    steps.map((cell) => cellIn(draft, cell)),
  );
}

/** An empty board has no turn left over from the position that the edit began from. Undo does not bring that back. */
export function clearDraft(draft: Draft): Draft {
  const { rules, cells } = draft.board;
  return setTo(drafted({ ...draft, board: { rules, cells } }), blank(draft.puzzle.rules));
}

/** The number, on the draft's board, of one of its puzzle's cells. */
export function cellIn({ holes, puzzle }: Draft, cell: number): number {
  return holes.length > 0 ? puzzle.rules.shape.slotOf(cell) : cell;
}

/** Spreads a number for each of the puzzle's cells over the draft's board. */
export function spread(draft: Draft, values: Uint8Array): Uint8Array {
  const all = new Uint8Array(draft.board.cells.length);
  for (const cell of cellsOf(draft.puzzle.rules)) all[cellIn(draft, cell)] = values[cell];
  return all;
}

/** Goes back to how the edit began, as a step that can be undone. */
export const restartDraft = (draft: Draft) => changeTo(draft, seekDraft(draft, 0));

/** Makes a draft look like another state of the same edit, in one step. */
export function changeTo(draft: Draft, { board, holes }: Draft): Draft {
  const lights = listPresses(subtract(board.cells, draft.board.cells, board.rules.colours));
  return change(draft, lights, holes.reduce(toggled, draft.holes));
}

/** A drawing as a puzzle of its own, if there is anything in it that the position `over` which it was made lacks. */
export function worthKeeping({ id, puzzle, played, help }: Draft, over: Board): Round | undefined {
  if (played + total(puzzle.cells) === 0 || isSolved(puzzle) || sameBoard(puzzle, over)) return undefined;
  return { ...startRound(`${id}+`, { kind: 'own' }, puzzle), help };
}

/** It has holes that it did not begin with. */
export const isCarved = (draft: Draft) =>
  !seekDraft(draft, 0).puzzle.rules.shape.equals(draft.puzzle.rules.shape);

export function undoDraft(draft: Draft): Draft {
  return seekDraft(draft, stepStart(draft.log, draft.played, draftWidth(draft.board)));
}

export function redoDraft(draft: Draft): Draft {
  return draft.played < draft.log.length
    ? seekDraft(draft, stepEnd(draft.log, draft.played, draftWidth(draft.board)))
    : draft;
}
