import { total } from '../engine/board';
import type { Solution } from '../engine/solver/solve';

/** A way out, and whether it is still the best that is known. */
export interface Route {
  readonly solution: Solution;
  readonly followed: boolean;
}

/**
 * What is left of a solution after some presses or, with a `step` of −1, before them. Where order
 * matters, nothing is left after a press that was not its next.
 */
export function advance(
  solution: Solution,
  made: readonly number[],
  colours: number,
  step = 1,
): Route | undefined {
  const presses = solution.presses.slice();
  const { order } = solution;
  if (order && step > 0 && !made.every((cell, i) => cell === order[i])) return undefined;
  for (const cell of made)
    presses[cell] = order ? presses[cell] - step : (presses[cell] + colours - step) % colours;
  const followed = step > 0 && total(presses) + made.length === total(solution.presses);
  const rest = order && { order: step > 0 ? order.slice(made.length) : [...made, ...order] };
  return {
    solution: { kind: 'winnable', presses, shortest: followed && solution.shortest, ...rest },
    followed,
  };
}
