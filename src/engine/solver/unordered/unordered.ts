import { total, type Cells } from '../../board';
import type { Rules } from '../../rules';
import type { Work } from '../../work';
import type { Cycle } from '../algebra/span';
import type { System } from '../algebra/system';
import type { Solution } from '../verdict';
import { decode, decodeTwos, isSparse } from './decode';
import { lightest, mixesOf } from './lightest';
import { bestOfBoth } from './patches';
import { pocketsOf, type Pocket } from './pockets';
import { search } from './search';

/** Up to this many solutions, all are weighed. */
const PROVABLE = 2 ** 20;
/** No more bytes of quiet patterns are listed than this. The largest board has room for the 20 of a proof. */
const QUIET_BYTES = 2e7;
/** The search uses no more patterns of a pocket than this. */
const MOST_SEARCHED = 400;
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
    if (quiet.push(pattern) >= QUIET_BYTES / shape.size) break;
    yield;
  }
  const pockets = isProvable(system) ? [quiet] : yield* pocketsOf(quiet);
  const small = weighable(pockets);
  const large = pockets
    .filter((pocket) => !small.includes(pocket))
    .map((pocket) => pocket.slice(0, MOST_SEARCHED));
  const [unweighed, starts]: [Cycle[], Cells[]] = [large.flat(), []];
  for (let presses of found) {
    for (const pocket of small) presses = yield* lightest(presses, pocket, colours);
    starts.push(presses);
    consider(large.length > 0 ? yield* decode(presses, unweighed, rules) : presses);
  }
  if (large.length > 0) {
    const share = (isSparse(best) ? effort / 100 : effort) / large.length;
    for (let presses of isSparse(best) ? [best] : starts) {
      for (const pocket of large) presses = yield* search(presses, pocket, rules, share);
      // Solutions that end on different colours do not mix.
      consider(found.length > 1 ? presses : yield* bestOfBoth(presses, best, rules));
    }
    consider(yield* decodeTwos(best, unweighed, rules));
  }
  const weighed = large.length === 0 && quiet.length === system.nullity;
  return { kind: 'winnable', presses: best, shortest: weighed || total(best) <= 1 };
}

/** The smallest pockets, for at most twice the work of one proof. */
function weighable(pockets: readonly Pocket[]): Pocket[] {
  let work = 0;
  return pockets
    .filter((pocket) => mixesOf(pocket) <= PROVABLE)
    .sort((a, b) => mixesOf(a) - mixesOf(b))
    .filter((pocket) => (work += mixesOf(pocket)) <= 2 * PROVABLE);
}

function tally(presses: readonly number[], { shape, colours }: Rules): Cells {
  const counts = new Uint8Array(shape.size);
  for (const cell of presses) counts[cell] = (counts[cell] + 1) % colours;
  return counts;
}
