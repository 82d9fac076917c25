import type { Board } from '../engine/board';
import { below, seeded, shuffled } from '../engine/random';
import { cellsOf } from '../engine/rules';
import type { Solution } from '../engine/solver/solve';
import { accountsOf, planned, type Because } from './reasons';

export type { Reason } from './reasons';

export interface Hint extends Because {
  readonly cell: number;
}

/** On a large board only the topmost presses are weighed, which keeps a hint quick. */
const MOST_WEIGHED = 32;
/** A nudge leaves at least this many lights to choose from, if the board has them. */
const LEAST_NUDGED = 4;

/** The press of a solution that is easiest to understand, and why. The board must not be solved yet. */
export function hintFor(board: Board, solution: Solution): Hint {
  const choices =
    solution.order?.slice(0, 1) ??
    cellsOf(board.rules)
      .filter((cell) => solution.presses[cell] > 0)
      .slice(0, MOST_WEIGHED);
  for (const account of accountsOf(board, solution)) {
    for (const cell of choices) {
      const because = account(cell);
      if (because) return { cell, ...because };
    }
  }
  return { cell: choices[0], ...planned(solution) };
}

/** A few lights, with the hint's press anywhere among them. Asking again tells no more. */
export function nudgeFor(board: Board, solution: Solution): readonly number[] {
  const { shape } = board.rules;
  const { cell } = hintFor(board, solution);
  const random = seeded(board.cells.reduce((hash, colour) => (hash * 31 + colour) | 0, cell));
  /** The start of a stretch of `length` that holds `at`, and lies within `limit` if it can. */
  const startOf = (at: number, length: number, limit: number) =>
    Math.max(0, Math.min(at - below(length, random), Math.ceil(limit) - length));

  for (let height = shape.rows > 5 ? 3 : 2, width = shape.columns > 4 ? 3 : 2; ; height++, width++) {
    const top = startOf(shape.rowOf(cell), height, shape.rows);
    const left = startOf(Math.floor(shape.centre(cell).x), width, shape.form.width);
    const area = Array.from({ length: Math.min(height, shape.rows) }, (_, row) => shape.row(top + row))
      .flat()
      .filter((other) => other !== undefined)
      .filter((other) => shape.centre(other).x >= left && shape.centre(other).x < left + width);
    if (area.length < Math.min(LEAST_NUDGED, shape.size)) continue;
    // Among holes, the stretch may have grown over most of a small board.
    const others = shuffled(area, random).filter((other) => other !== cell);
    const spare = others.slice(Math.max(LEAST_NUDGED, shape.size >> 1) - 1);
    return area.filter((other) => !spare.includes(other));
  }
}
