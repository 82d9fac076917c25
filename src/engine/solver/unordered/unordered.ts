import { total, type Cells } from '../../board';
import type { Work } from '../../work';
import type { Cycle } from '../algebra/span';
import type { System } from '../algebra/system';
import type { Solution } from '../verdict';
import { lightest } from './lightest';
import { search } from './search';

/** Up to this many solutions, all are weighed. */
const PROVABLE = 2n ** 20n;
/** The search uses no more quiet patterns, or bytes of them, than this. A proof needs at most 20. */
const MOST_QUIET = 400;
const QUIET_BYTES = 2e7;

/** The lightest solution, given one for each goal, where any light may be pressed. */
export function* solveUnordered(
  system: System,
  found: readonly Cells[],
  known?: readonly number[],
): Work<Solution> {
  const { rules } = system;
  const { colours, shape } = rules;
  const quiet: Cycle[] = [];
  for (const pattern of system.quietPatterns()) {
    if (quiet.push(pattern) >= Math.min(MOST_QUIET, QUIET_BYTES / shape.size)) break;
    yield;
  }
  const provable = system.oneIn <= PROVABLE;
  let best = found[0];
  if (known) {
    best = new Uint8Array(shape.size);
    for (const cell of known) best[cell] = (best[cell] + 1) % colours;
  }
  best = found.find((presses) => total(presses) === 0) ?? best;
  for (const presses of found) {
    if (total(best) === 0) break;
    const candidate = yield* provable ? lightest(presses, quiet, colours) : search(presses, quiet, rules);
    if (total(candidate) < total(best)) best = candidate;
  }
  return { kind: 'winnable', presses: best, shortest: provable || total(best) <= 1 };
}
