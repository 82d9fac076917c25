import { listPresses } from '../board';
import { below, type Random } from '../random';
import { orderMatters, type Rules } from '../rules';
import { System } from '../solver/algebra/system';
import { solve } from '../solver/solve';
import type { Work } from '../work';
import { dealByPresses } from './scramble';
import { atGoal, walkBack, type Deal, type Walk } from './walk';

/** A winnable board of this par, or of the nearest that can be found. Without a par, a full scramble. */
export function* dealPuzzle(rules: Rules, par: number | undefined, random: Random): Work<Deal> {
  if (par !== undefined) return yield* climb(rules, Math.max(1, par), random);
  const { size } = rules.shape;
  const steps = orderMatters(rules) ? 4 * size + below(4, random) : 0;
  return steps ? walkBack(atGoal(rules, random), steps, random) : { board: dealByPresses(rules, random) };
}

/** Walks back as many presses as the par lacks, and asks the solver what is left of them. */
export function* climb(rules: Rules, par: number, random: Random): Work<Walk> {
  const system = yield* System.of(rules);
  let best = atGoal(rules, random);
  let current = best;
  for (let stale = 0; best.way.length < par && stale < 300; stale++) {
    const { board, way } = walkBack(current, par - current.way.length, random);
    const verdict = yield* solve(board, system, way);
    if (verdict.kind !== 'winnable') continue;
    current = { board, way: verdict.order ?? listPresses(verdict.presses) };
    if (current.way.length > best.way.length) [best, stale] = [current, 0];
    if (rules.moves === 'alternate' && best.way.length === par - 1 && par > 1) break;
    yield;
  }
  return best;
}
