import { total, type Cells } from '../engine/board';
import type { Solution } from '../engine/solver/solve';
import { subtract } from '../engine/solver/vector';

/**
 * A solution after some more presses: each leaves one fewer to make there, or nearly a full turn
 * of the colours more. It is still the best known if all the presses were its own.
 */
export function advance(
  solution: Solution,
  made: Cells,
  colours: number,
): { solution: Solution; followed: boolean } {
  const presses = subtract(solution.presses, made, colours);
  const followed = total(presses) + total(made) === total(solution.presses);
  return { solution: { kind: 'winnable', presses, shortest: followed && solution.shortest }, followed };
}
