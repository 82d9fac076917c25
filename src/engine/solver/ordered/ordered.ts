import { isSolved, type Board, type Cells } from '../../board';
import type { Work } from '../../work';
import type { System } from '../algebra/system';
import type { Solution, Verdict } from '../verdict';
import { beam } from './beam';
import { deepen } from './deepen';
import { exhaust, MOST_EXHAUSTED } from './exhaust';
import { leadsOf } from './leads';
import { Maze, type Findings } from './maze';

/** Positions that deepening may visit. It gets more where the alternative is to visit them all. */
const EFFORT = { small: 2e5, large: 2e4 };
const WIDTHS = [64, 256, 1024];
/** Only exhaustion looks for a way as long as this. */
const TOO_LONG = 250;

/** The shortest way out where only some lights may be pressed, given one ordinary solution. */
export function* solveOrdered(
  board: Board,
  system: System,
  solution: Cells,
  known?: readonly number[],
): Work<Verdict> {
  if (isSolved(board)) return answer(board, [], true);
  const maze = new Maze(board);
  const leads = yield* leadsOf(maze, system, solution);
  if (leads.best.length === 0) return { kind: 'unwinnable' };
  const small = maze.size <= MOST_EXHAUSTED;

  let [best, floor] = [known, 1];
  const length = () => best?.length ?? Infinity;
  const limit = () => Math.min(length(), TOO_LONG);
  const learn = (findings: Findings) => {
    if (findings.way && findings.way.length < length()) best = findings.way;
    floor = Math.max(floor, findings.floor);
  };

  learn(yield* deepen(maze, leads, limit(), small ? EFFORT.small : EFFORT.large));
  for (const width of WIDTHS) {
    if (floor < length()) learn(yield* beam(maze, leads.best, width, limit()));
    if (length() <= 2 * floor) break;
  }
  if (small && floor < length()) learn(yield* exhaust(maze));
  if (best) return answer(board, best, best.length <= floor);
  return { kind: floor === Infinity ? 'unwinnable' : 'unknown' };
}

function answer({ cells }: Board, order: readonly number[], shortest: boolean): Solution {
  const presses = new Uint8Array(cells.length);
  for (const cell of order) presses[cell]++;
  return { kind: 'winnable', presses, shortest, order };
}
