import { goalsOf } from '../board';
import { seeded } from '../random';
import { MOST_ORDERED, orderMatters, type Rules } from '../rules';
import { System } from '../solver/algebra/system';
import { finish } from '../work';
import { climb } from './puzzle';

export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** A par that some boards have under these rules: a third, two thirds or all of the hardest. */
export function parFor(rules: Rules, difficulty: Difficulty): number {
  const hardest = hardestPar(rules);
  // Where presses alternate, only every other par exists.
  const stride = rules.moves === 'alternate' ? 2 : 1;
  const rungs = Math.ceil(hardest / stride);
  const rung = Math.max(
    1,
    Math.round((rungs * (DIFFICULTIES.indexOf(difficulty) + 1)) / DIFFICULTIES.length),
  );
  return Math.max(1, hardest - stride * (rungs - rung));
}

/** It grows with the board's side and not its area, so that a large puzzle can be finished. */
function hardestPar(rules: Rules): number {
  const { size } = rules.shape;
  const wanted = Math.round(2.4 * Math.sqrt(size * (rules.colours - 1)));
  if (size > MOST_ORDERED) return wanted;
  const par = Math.min(wanted, surePar(rules));
  return orderMatters(rules) ? finish(climb(rules, par, seeded(1))).way.length : par;
}

/** A par that must exist, because there are more winnable positions than ways to press less. */
function surePar(rules: Rules): number {
  const { colours, shape } = rules;
  let ways = [1n];
  for (let cell = 0; cell < shape.size; cell++) {
    const before = ways;
    ways = Array.from({ length: before.length + colours - 1 }, (_, presses) =>
      before.slice(Math.max(0, presses - colours + 1), presses + 1).reduce((a, b) => a + b),
    );
  }
  let left = BigInt(colours) ** BigInt(shape.size) / finish(System.of(rules)).oneIn;
  const goals = BigInt(goalsOf(rules).length);
  return ways.findIndex((count) => (left -= goals * count) <= 0n);
}
