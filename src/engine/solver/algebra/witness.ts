import { goalsOf, type Board, type Cells } from '../../board';
import type { Work } from '../../work';
import type { System } from './system';
import { cancelling, combine, dot, subtract } from './vector';

/**
 * The proof that a board is unwinnable: weights for its cells, such that no press changes the
 * weighted sum, and the board's sum differs from that of every goal.
 */
export function* witness({ rules, cells }: Board, system: System): Work<Cells> {
  const { colours } = rules;
  const goals = goalsOf(rules);
  const need = subtract(goals[0], cells, colours);
  // One proof rules out several goals if it gives them all the same sum: its drift must be 0.
  const between = subtract(goals[1 % goals.length], goals[0], colours);
  const drift = (weights: Cells) => dot(weights, between, colours);

  let pivot: Cells = new Uint8Array(cells.length);
  for (const { vector } of (yield* system.transposed()).quietPatterns()) {
    let weights = vector;
    if (cancelling(drift(weights), drift(pivot), colours) === undefined) [pivot, weights] = [weights, pivot];
    weights = combine(weights, cancelling(drift(weights), drift(pivot), colours) ?? 0, pivot, colours);
    if (dot(weights, need, colours) !== 0) return weights;
    yield;
  }
  // All that is left: modulo 4, a drift of 2 cancels itself.
  return combine(pivot, 1, pivot, colours);
}
