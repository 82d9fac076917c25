import { goalsOf, isSolved, play, type Board, type Cells } from '../board';
import { orderMatters } from '../rules';
import type { Work } from '../work';
import { System } from './algebra/system';
import { subtract } from './algebra/vector';
import { witness } from './algebra/witness';
import { solveOrdered } from './ordered/ordered';
import { solveUnordered } from './unordered/unordered';
import type { Verdict } from './verdict';

export { isProvable } from './unordered/unordered';
export type { Solution, Verdict } from './verdict';

/**
 * The shortest way out that can be found, or a proof that there is none.
 * If the presses in `known` win, they are the answer unless a shorter one turns up.
 */
export function* solve(board: Board, system?: System, known?: readonly number[]): Work<Verdict> {
  system ??= yield* System.of(board.rules);
  const found = anySolutions(board, system);
  if (found.length === 0) return { kind: 'unwinnable', witness: yield* witness(board, system) };
  const way = known && wins(board, known) ? known : undefined;
  return yield* orderMatters(board.rules)
    ? solveOrdered(board, system, found[0], way)
    : solveUnordered(system, found, way);
}

/** One solution for each goal that presses can reach, were they allowed in any order. */
export function anySolutions({ rules, cells }: Board, system: System): Cells[] {
  return goalsOf(rules).flatMap((goal) => {
    const presses = system.pressesFor(subtract(goal, cells, rules.colours));
    return presses ? [presses] : [];
  });
}

function wins(board: Board, presses: readonly number[]): boolean {
  const end = presses.every((cell) => cell in board.cells) && play(board, presses);
  return !!end && isSolved(end);
}
