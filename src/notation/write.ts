import type { Board } from '../engine/board';
import { isCustom, PATTERNS } from '../engine/rules';
import type { Shape } from '../engine/shapes/shape';
import type { Solution } from '../engine/solver/solve';
import { toCode } from './code';
import { toFlip } from './flip';
import { HOLE, toHeading } from './heading';

/** One number for each cell, in the rows of the shape. Hexagons and the cube are indented to look like themselves. */
export function toGrid(shape: Shape, values: ArrayLike<number> & Iterable<number>): string {
  const { kind } = shape.form;
  const gap = kind === 'hexagon' || Array.from(values).some((value) => value > 9) ? ' ' : '';
  const line = (_: unknown, row: number) => {
    const cells = shape.row(row).map((cell) => (cell === undefined ? HOLE : values[cell]));
    const missing = shape.columns - cells.length;
    return ' '.repeat(kind === 'cube' ? (missing / 3) * (1 + gap.length) : missing) + cells.join(gap);
  };
  return Array.from({ length: shape.rows }, line).join('\n');
}

/** Text that reads back as the same rules and position. */
export function writeBoard(board: Board): string {
  const { shape, pattern, colours, goal, moves } = board.rules;
  if (isCustom(pattern)) {
    const flipCanSayIt = shape.isRectangle && colours === 2 && goal === 'off' && moves === 'any';
    return `${flipCanSayIt && shape.size <= 400 ? toFlip(board) : toCode(board)}\n`;
  }
  // A single row would read as a flattened square, and two rows or columns as a scrap of something else.
  const size = Math.min(shape.rows, shape.columns) < 3 ? `${shape.rows}x${shape.columns}` : undefined;
  return `${[toHeading(board), size, toGrid(shape, board.cells)].filter(Boolean).join('\n')}\n`;
}

/** How often to press each cell. Where order matters the steps follow, by the rows and columns of that grid. */
export function writeSolution(board: Board, { presses, order = [] }: Solution): string {
  const { shape, pattern } = board.rules;
  const rules = isCustom(pattern) ? { ...board.rules, pattern: PATTERNS.plus } : board.rules;
  const steps = order.length > 0 ? `\n${toSteps(shape, order).join('\n')}\n` : '';
  return writeBoard({ ...board, rules, cells: presses }) + steps;
}

export function toSteps(shape: Shape, order: readonly number[]): string[] {
  return order.map((cell, i) => {
    const [row, column] = writtenAt(shape, cell);
    return `${i + 1}. row ${row + 1}, column ${column + 1}`;
  });
}

/** Where a cell is in the text, from 0. A hole takes up a column. */
export function writtenAt(shape: Shape, cell: number): [row: number, column: number] {
  const row = shape.rowOf(cell);
  return [row, shape.slotOf(cell) - shape.form.rowStart(row)];
}
