import { listPresses, total } from '../board';
import { below, type Random } from '../random';
import { isReflexive, orderMatters, type Rules } from '../rules';
import { System } from '../solver/algebra/system';
import { isProvable, solve } from '../solver/solve';
import type { Work } from '../work';
import { dealByPresses } from './scramble';
import { atGoal, walkBack, type Deal, type Walk } from './walk';

/** Tries without gain before the climb takes small steps, and before it starts again from the goal. */
const [LEAPS, RESTART] = [4, 100];
/** Tries for a walk that does not stick, which some rules never allow. */
const WALKS = 6;

/** A winnable board of this par, or of the nearest that can be found. Without a par, a full scramble. */
export function* dealPuzzle(rules: Rules, par: number | undefined, random: Random): Work<Deal> {
  if (par !== undefined) return yield* climb(yield* System.of(rules), par, random);
  if (!orderMatters(rules)) return { board: dealByPresses(rules, random) };
  const system = yield* System.of(rules);
  // Of a fixed length, a walk would reach only the positions of one charge.
  for (let steps = 3 * rules.shape.size + below(4, random); ; steps = Math.ceil(steps / 2)) {
    const { board, way } = yield* freeWalk(rules, steps, random);
    // Whoever is sent this board has no way out with it, so the solver must find its own.
    const verdict = yield* solve(board, system);
    if (verdict.kind === 'winnable')
      return { board, way: total(verdict.presses) > way.length ? way : verdict.order };
  }
}

/** A walk sticks where no press could have led, as with every light lit. Small boards would often deal that. */
function* freeWalk(rules: Rules, steps: number, random: Random): Work<Walk> {
  for (let tries = 1; ; tries++) {
    const walk = walkBack(atGoal(rules, random), steps, random);
    yield;
    if (tries === WALKS || walkBack(walk, 2, random).way.length > walk.way.length) return walk;
  }
}

/**
 * Walks back as many presses as the par lacks, and asks the solver how many of them count.
 * The way is never longer than `par`, so the climb cannot overshoot.
 */
export function* climb(system: System, par: number, random: Random, most = Infinity): Work<Walk> {
  const { rules } = system;
  const stride = rules.moves === 'alternate' ? 2 : 1;
  const target = attainable(rules, par);
  const patience = Math.min(most, patienceFor(system));
  let best = atGoal(rules, random);
  let current = best;
  for (let stale = 1; best.way.length < target && stale <= patience; stale++) {
    yield;
    if (stale % RESTART === 0) current = atGoal(rules, random);
    const leap = stale % RESTART <= LEAPS ? Infinity : stride * (1 + below(2, random));
    const steps = Math.min(leap, target - current.way.length, 4 * rules.shape.size);
    const { board, way } = walkBack(current, steps, random);
    const verdict = yield* solve(board, system, orderMatters(rules) ? undefined : way);
    if (verdict.kind !== 'winnable' || total(verdict.presses) > way.length) continue;
    if (!verdict.shortest && isProvable(system)) continue;
    const next = { board, way: verdict.order ?? listPresses(verdict.presses) };
    // A step down now and then leads off a peak that is not the highest.
    if (next.way.length >= current.way.length || random() < 0.2) current = next;
    if (current.way.length > best.way.length) [best, stale] = [current, 0];
  }
  return best.way.length > 0 ? best : walkBack(best, stride, random);
}

/** If presses alternate and change their own light, the first and the last are both on lit ones. */
function attainable(rules: Rules, par: number): number {
  const odd = rules.moves === 'alternate' && isReflexive(rules);
  return Math.max(1, odd ? par - 1 + (par % 2) : par);
}

/** The dearer a board is to solve, the fewer are tried. */
function patienceFor({ rules, oneIn }: System): number {
  const { size } = rules.shape;
  const cost = Number(oneIn) + (orderMatters(rules) ? size ** 3 / 8 : 10 * size);
  return Math.max(LEAPS, Math.min(2000, 4e6 / cost));
}
