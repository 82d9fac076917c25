import { isSolved, press, type Board } from '../board';
import { cellsOf, orderMatters, reach } from '../rules';
import type { Work } from '../work';
import { mend } from './algebra/mend';
import type { System } from './algebra/system';
import { anySolutions, solve } from './solve';

type Change = (board: Board, cell: number) => Board;

/** The work that positions of each kind get in the search for an order, in pauses, and what each costs at least. */
const [EFFORT, LEAST] = [6000, 100];

const flip: Change = (board, cell) => ({ ...board, cells: board.cells.with(cell, 1 - board.cells[cell]) });
const nudge: Change = (board, cell) => ({ ...board, cells: press(board, [cell]).cells });

/**
 * A winnable position near this one, with something left to play. It tries changing one light, then
 * two, before anything further. It may find none where order matters, or where presses do nothing.
 */
export function* repair(board: Board, system: System): Work<Board | undefined> {
  if (isSolved(board)) return board;
  if (!orderMatters(board.rules)) {
    const mended = yield* mend(board, system);
    return isSolved(mended) ? aPressFrom(mended, board) : mended;
  }
  return (
    (yield* nearest(board, flip, system)) ??
    // Presses lead from one position that has an ordinary solution to others.
    (yield* nearest({ ...board, cells: (yield* mend(board, system)).cells }, nudge, system))
  );
}

/** Of the positions that pressing one light wins, the nearest to `board`. */
function aPressFrom(goal: Board, { rules, cells }: Board): Board | undefined {
  const { colours } = rules;
  const options = cellsOf(rules).flatMap((cell) =>
    Array.from({ length: colours - 1 }, (_, less) => {
      const step = colours - 1 - less;
      const costs = reach(rules, cell).map((other) =>
        goal.cells[other] === cells[other]
          ? 1
          : -Number((goal.cells[other] + step) % colours === cells[other]),
      );
      return { cell, step, cost: costs.reduce((a, b) => a + b, 0) };
    }),
  );
  for (const { cell, step } of options.sort((a, b) => a.cost - b.cost)) {
    const pressed = press(goal, [cell], step);
    if (!isSolved(pressed)) return pressed;
  }
  return undefined;
}

/** The first winnable position within three changes. */
function* nearest(board: Board, change: Change, system: System): Work<Board | undefined> {
  let spent = 0;
  for (let count = 0; count <= 3; count++) {
    for (const candidate of changed(board, change, count, board.cells.length)) {
      yield;
      if (anySolutions(candidate, system).length === 0 || isSolved(candidate)) continue;
      const work = solve(candidate, system);
      let step = work.next();
      for (; !step.done; step = work.next(), spent++) yield;
      if (step.value.kind === 'winnable') return candidate;
      if ((spent += LEAST) >= EFFORT) return undefined;
    }
  }
  return undefined;
}

/** Every way to change `count` of the cells before `end`. */
function* changed(board: Board, change: Change, count: number, end: number): Generator<Board> {
  if (count === 0) yield board;
  else for (let cell = 0; cell < end; cell++) yield* changed(change(board, cell), change, count - 1, cell);
}
