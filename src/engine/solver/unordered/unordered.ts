import { total, type Cells } from '../../board';
import type { Rules } from '../../rules';
import type { Work } from '../../work';
import type { Cycle } from '../algebra/span';
import type { System } from '../algebra/system';
import { combine } from '../algebra/vector';
import type { Solution } from '../verdict';
import { decode, isSparse } from './decode';
import { lightest } from './lightest';
import { search } from './search';

/** Up to this many solutions, all are weighed. */
const PROVABLE = 2n ** 20n;
/** The search uses no more quiet patterns, or bytes of them, than this. A proof needs at most 20. */
const MOST_QUIET = 400;
const QUIET_BYTES = 2e7;
/** The search is bounded by cells visited, never by time, so it gives one answer everywhere. */
const EFFORT = 3e8;

export function isProvable({ oneIn }: System): boolean {
  return oneIn <= PROVABLE;
}

/** The lightest solution, given one for each goal, where any light may be pressed. */
export function* solveUnordered(
  system: System,
  found: readonly Cells[],
  known?: readonly number[],
  effort = EFFORT,
): Work<Solution> {
  const { rules } = system;
  const { colours, shape } = rules;
  const won = found.find((presses) => total(presses) === 0);
  if (won) return { kind: 'winnable', presses: won, shortest: true };
  let best = known ? tally(known, rules) : found[0];
  const consider = (presses: Cells) => (best = total(presses) < total(best) ? presses : best);

  const quiet: Cycle[] = [];
  for (const pattern of system.quietPatterns()) {
    if (quiet.push(pattern) >= Math.min(MOST_QUIET, QUIET_BYTES / shape.size)) break;
    yield;
  }
  const provable = isProvable(system);
  for (const presses of found) {
    consider(yield* provable ? lightest(presses, quiet, colours) : decode(presses, quiet, rules));
  }
  if (provable) return { kind: 'winnable', presses: best, shortest: true };
  if (isSparse(best)) consider(yield* search(best, quiet, rules, effort / 100));
  else for (const presses of found) consider(yield* search(presses, quiet, rules, effort));
  consider(yield* descend(best, quiet, colours));
  return { kind: 'winnable', presses: best, shortest: total(best) <= 1 };
}

/** Adds single quiet patterns while one saves a press. Holes cut off many small ones, too many to search. */
function* descend(start: Cells, quiet: readonly Cycle[], colours: number): Work<Cells> {
  let [best, least] = [start, total(start)];
  for (const { vector, order } of quiet) {
    for (let times = 1; times < order; times++) {
      const next = combine(best, times, vector, colours);
      const count = total(next);
      if (count < least) [best, least] = [next, count];
      yield;
    }
  }
  return best === start ? best : yield* descend(best, quiet, colours);
}

function tally(presses: readonly number[], { shape, colours }: Rules): Cells {
  const counts = new Uint8Array(shape.size);
  for (const cell of presses) counts[cell] = (counts[cell] + 1) % colours;
  return counts;
}
