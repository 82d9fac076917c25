import { isSolved, press, type Board } from '../board';
import { orderMatters } from '../rules';
import type { Work } from '../work';
import { mend } from './algebra/mend';
import type { System } from './algebra/system';
import { anySolutions, solve } from './solve';

type Change = (board: Board, cell: number) => Board;

/** How many positions of each kind are searched for an order. */
const MOST_SEARCHED = 60;

const flip: Change = (board, cell) => ({ ...board, cells: board.cells.with(cell, 1 - board.cells[cell]) });
const nudge: Change = (board, cell) => ({ ...board, cells: press(board, [cell]).cells });

/**
 * A winnable position near this one, with something left to play. It tries changing one light, then
 * two, before anything further. Only where order matters may none be found.
 */
export function* repair(board: Board, system: System): Work<Board | undefined> {
  if (!orderMatters(board.rules)) return yield* mend(board, system);
  if (isSolved(board)) return board;
  return (
    (yield* nearest(board, flip, system)) ??
    // Presses lead from one position that has an ordinary solution to others.
    (yield* nearest({ ...board, cells: (yield* mend(board, system)).cells }, nudge, system))
  );
}

/** The first winnable position within three changes. */
function* nearest(board: Board, change: Change, system: System): Work<Board | undefined> {
  let searched = 0;
  for (let count = 0; count <= 3; count++) {
    for (const candidate of changed(board, change, count, board.cells.length)) {
      yield;
      if (anySolutions(candidate, system).length === 0 || isSolved(candidate)) continue;
      if ((yield* solve(candidate, system)).kind === 'winnable') return candidate;
      if (++searched === MOST_SEARCHED) return undefined;
    }
  }
  return undefined;
}

/** Every way to change `count` of the cells before `end`. */
function* changed(board: Board, change: Change, count: number, end: number): Generator<Board> {
  if (count === 0) yield board;
  else for (let cell = 0; cell < end; cell++) yield* changed(change(board, cell), change, count - 1, cell);
}
