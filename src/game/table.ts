import type * as v from 'valibot';
import { due, isSolved, play, type Board } from '../engine/board';
import { clashIn, isCustom } from '../engine/rules';
import { Shape } from '../engine/shapes/shape';
import type { MOVE_SCHEMAS } from './schemas';

/* What a key or a click does to the board in view. The host and the page's prediction both call `move`. */

export interface Table {
  readonly board: Board;
  readonly moves: number;
  readonly cursor: number;
  /** Pencil marks or, in the editor, holes. */
  readonly marks: readonly number[];
  /** In the editor a press changes only its own light. */
  readonly editing: boolean;
}

export type Move = v.InferOutput<(typeof MOVE_SCHEMAS)[number]>;

export interface Outcome {
  readonly table: Table;
  readonly pressed?: readonly number[];
  readonly marked?: number;
  /** The press was not allowed: the rules wanted such a light. */
  readonly wanted?: 'lit' | 'unlit';
}

/** A board that starts out solved was not won, and can be played on. */
export function isWon({
  board,
  moves,
  editing,
}: Pick<Table, 'board' | 'moves'> & { editing?: boolean }): boolean {
  return !editing && moves > 0 && isSolved(board);
}

export function toggled(marks: readonly number[], cell: number): number[] {
  return marks.includes(cell)
    ? marks.filter((other) => other !== cell)
    : [...marks, cell].sort((a, b) => a - b);
}

/** Steps single lights to their next colour, or with a `step` of −1 back. */
export function setLights(board: Board, lights: readonly number[], step = 1): Board {
  const [cells, { colours }] = [board.cells.slice(), board.rules];
  for (const cell of lights) cells[cell] = (cells[cell] + colours + step) % colours;
  return { ...board, cells };
}

/** Whether the rules make a game, and have a share code that says so, whichever cells are holes. */
export function canPunch({ rules }: Board): boolean {
  const { shape, pattern, goal } = rules;
  const whole = { ...rules, shape: new Shape(shape.form) };
  return 'offsets' in pattern && !isCustom(pattern) && goal !== 'ring' && !clashIn(whole);
}

export function move(before: Table, made: Move): Outcome {
  const { board, marks, editing } = before;
  const { shape } = board.rules;
  if (made.type === 'step')
    return { table: { ...before, cursor: shape.toward(before.cursor, [made.down, made.right]) } };
  const cells = made.cells ?? [before.cursor];
  if (cells.some((cell) => cell >= shape.size)) return { table: before };
  const table = cells.length === 1 ? { ...before, cursor: cells[0] } : before;
  if (made.type === 'point' || isWon(before)) return { table };
  // In the editor, a press on a hole fills it.
  if (made.type === 'mark' || (editing && marks.includes(cells[0]))) {
    const next = toggled(marks, cells[0]);
    const allowed = !editing || (canPunch(board) && next.length < shape.size);
    return allowed ? { table: { ...table, marks: next }, marked: cells[0] } : { table };
  }
  if (editing) return { table: { ...table, board: setLights(board, cells) }, pressed: cells };
  const after = play(board, cells);
  if (!after) return { table, wanted: due(board) };
  const left = marks.filter((cell) => !cells.includes(cell));
  return {
    table: { ...table, board: after, moves: table.moves + cells.length, marks: left },
    pressed: cells,
  };
}
