import { isSolved, type Board, type Cells } from '../../board';
import { seeded } from '../../random';
import type { Work } from '../../work';
import type { System } from '../algebra/system';
import type { Verdict } from '../verdict';
import { beam } from './beam';
import { deepen } from './deepen';
import { exhaust, MOST_EXHAUSTED } from './exhaust';
import { leadsOf } from './leads';
import { Maze } from './maze';

/** The shortest way out where only some lights may be pressed, given one ordinary solution. */
export function* solveOrdered(
  board: Board,
  system: System,
  solution: Cells,
  known?: readonly number[],
): Work<Verdict> {
  const answer = (order: readonly number[], floor: number): Verdict => {
    const presses = new Uint8Array(board.cells.length);
    for (const cell of order) presses[cell]++;
    return { kind: 'winnable', presses, shortest: order.length <= floor, order };
  };
  if (isSolved(board)) return answer([], 0);
  const maze = new Maze(board);
  const leads = yield* leadsOf(maze, system, solution);
  if (leads.leads.length === 0 && leads.others === Infinity) return { kind: 'unwinnable' };
  const small = maze.size <= MOST_EXHAUSTED;

  let best = known;
  let floor = 1;
  if (leads.leads.length > 0) {
    const deep = yield* deepen(maze, leads, best?.length ?? 200, small ? 2e5 : 2e4);
    [best, floor] = [deep.way ?? best, deep.floor];
  }
  if (best && best.length <= floor) return answer(best, floor);
  if (small) {
    const way = yield* exhaust(maze);
    return way ? answer(best?.length === way.length ? best : way, way.length) : { kind: 'unwinnable' };
  }
  const random = seeded(1);
  for (const width of leads.leads.length > 0 ? [64, 256, 1024] : []) {
    const way = yield* beam(maze, leads.leads, width, best?.length ?? 200, random);
    if (way === 'none') return { kind: 'unwinnable' };
    best = way ?? best;
    if (best) return answer(best, floor);
  }
  return best ? answer(best, floor) : { kind: 'unknown' };
}
