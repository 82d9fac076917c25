import { goalsOf, total, type Board, type Cells } from '../board';
import type { Work } from '../work';
import { lightest } from './lightest';
import { search } from './search';
import type { Cycle } from './span';
import { System } from './system';
import { subtract } from './vector';
import { witness } from './witness';

export interface Solution {
  readonly kind: 'winnable';
  /** How often to press each cell. */
  readonly presses: Cells;
  /** Whether it is proven that no solution is shorter. */
  readonly shortest: boolean;
  /** Where order matters: the same presses, in an order that the rules allow. */
  readonly order?: readonly number[];
}

export type Verdict =
  | Solution
  /** Without a witness, presses in any order would win, and it is proven that no allowed order does. */
  | { readonly kind: 'unwinnable'; readonly witness?: Cells }
  /** The search for an order gave up. */
  | { readonly kind: 'unknown' };

/** Up to this many solutions, all are weighed. */
const PROVABLE = 2n ** 20n;
/** The search uses no more quiet patterns, or bytes of them, than this. A proof needs at most 20. */
const MOST_QUIET = 400;
const QUIET_BYTES = 2e7;

export function* solve(board: Board, system?: System): Work<Verdict> {
  system ??= yield* System.of(board.rules);
  const { colours } = board.rules;
  const found = anySolutions(board, system);
  if (found.length === 0) return { kind: 'unwinnable', witness: yield* witness(board, system) };

  const quiet: Cycle[] = [];
  for (const pattern of system.quietPatterns()) {
    if (quiet.push(pattern) >= Math.min(MOST_QUIET, QUIET_BYTES / board.cells.length)) break;
    yield;
  }
  const provable = system.oneIn <= PROVABLE;
  let best = found.find((presses) => total(presses) === 0) ?? found[0];
  for (const presses of found) {
    if (total(best) === 0) break;
    const candidate = yield* provable
      ? lightest(presses, quiet, colours)
      : search(presses, quiet, board.rules);
    if (total(candidate) < total(best)) best = candidate;
  }
  return { kind: 'winnable', presses: best, shortest: provable || total(best) <= 1 };
}

/** One solution for each goal that can be reached. */
export function anySolutions({ rules, cells }: Board, system: System): Cells[] {
  return goalsOf(rules).flatMap((goal) => {
    const presses = system.pressesFor(subtract(goal, cells, rules.colours));
    return presses ? [presses] : [];
  });
}
