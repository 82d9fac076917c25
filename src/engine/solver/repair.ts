import { isSolved, press, total, type Board, type Cells } from '../board';
import { cellsOf, orderMatters } from '../rules';
import type { Work } from '../work';
import { mend } from './algebra/mend';
import type { System } from './algebra/system';
import { subtract } from './algebra/vector';
import { anySolutions, solve } from './solve';

/** How many positions of each kind are searched for an order. */
const MOST_SEARCHED = 60;

/**
 * A winnable position near this one, with something left to play. Only where order matters may none
 * be found. It tries changing one light, then two, before anything further.
 */
export function* repair(board: Board, system: System): Work<Board | undefined> {
  const { rules } = board;
  if (!orderMatters(rules)) return yield* mend(board, system);
  if (isSolved(board)) return board;
  const near = yield* firstWinnable(board, flips(board), system);
  if (near) return near;

  // Presses lead from one position that has an ordinary solution to others.
  const mended = yield* mend(board, system);
  const distance = (cells: Cells) => total(subtract(cells, board.cells, rules.colours));
  const others = [mended.cells, ...cellsOf(rules).map((cell) => press(mended, [cell]).cells)];
  return yield* firstWinnable(
    board,
    others.sort((a, b) => distance(a) - distance(b)),
    system,
  );
}

/** The lights as they are, then with each one changed, then with each two. */
function* flips({ rules, cells }: Board): Generator<Cells> {
  const flip = (lights: Cells, cell: number) => lights.with(cell, 1 - lights[cell]);
  yield cells;
  for (const cell of cellsOf(rules)) yield flip(cells, cell);
  for (const cell of cellsOf(rules)) {
    for (let other = 0; other < cell; other++) yield flip(flip(cells, cell), other);
  }
}

function* firstWinnable(board: Board, positions: Iterable<Cells>, system: System): Work<Board | undefined> {
  let searched = 0;
  for (const cells of positions) {
    yield;
    const candidate = { ...board, cells };
    if (isSolved(candidate) || anySolutions(candidate, system).length === 0) continue;
    if ((yield* solve(candidate, system)).kind === 'winnable') return candidate;
    if (++searched === MOST_SEARCHED) break;
  }
  return undefined;
}
