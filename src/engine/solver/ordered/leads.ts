import type { Cells } from '../../board';
import type { Work } from '../../work';
import type { System } from '../algebra/system';
import { solveUnordered } from '../unordered/unordered';
import { bitsWhere, count, has, lowest, shared, xor, type Bits } from './bits';
import type { Maze } from './maze';

/** An ordinary solution: the cells that some ways out might press an odd number of times. */
export interface Lead {
  readonly odd: Bits;
  /** Such a way has `least` presses, or more by a multiple of `stride`. */
  readonly least: number;
  readonly stride: number;
}

export interface Leads {
  /** The most promising first. */
  readonly best: readonly Lead[];
  /** A way out that follows none of them has at least this many presses. */
  readonly others: number;
}

/** Mixes of this many quiet patterns are tried. With more, they start from a light solution. */
const MOST_QUIET = 12;
const EFFORT = 2e6;
const MOST_LEADS = 256;

/** If there are no leads, there is no way out. */
export function* leadsOf(maze: Maze, system: System, solution: Cells): Work<Leads> {
  let others = Infinity;
  if (system.nullity > MOST_QUIET) {
    const { presses, shortest } = yield* solveUnordered(system, [solution], undefined, EFFORT);
    solution = presses;
    others = shortest ? count(bitsWhere(presses)) : 1;
  }
  // Charges and parities add up, so one pattern that changes them stands for all that do.
  const change = (bits: Bits) => (maze.symmetric ? charge(maze, bits) : count(bits) % 2);
  const quiet = Array.from(system.quietPatterns(), ({ vector }) => bitsWhere(vector))
    .sort((a, b) => change(b) - change(a))
    .slice(0, MOST_QUIET);

  const leads: Lead[] = [];
  let odd = bitsWhere(solution);
  for (let mix = 0; mix < 2 ** quiet.length; mix++) {
    if (mix > 0) odd = xor(odd, quiet[lowest(mix)]);
    const lead = follow(maze, odd);
    if (lead) leads.push(lead);
    if (mix % 512 === 511) yield;
  }
  leads.sort((a, b) => a.least - b.least);
  return {
    best: leads.slice(0, MOST_LEADS),
    others: Math.min(others, leads.at(MOST_LEADS)?.least ?? others),
  };
}

function follow(maze: Maze, odd: Bits): Lead | undefined {
  const least = count(odd);
  // If presses change their own light, the last is on a lit one.
  if (maze.reflexive && maze.turn(least + 1) === 1) return undefined;
  if (!maze.reflexive || !maze.symmetric) return { odd, least, stride: 2 };
  if (!maze.alternates) return { odd, least: least + ((charge(maze, odd) - least) & 3), stride: 4 };
  return charge(maze, odd) === least % 2 ? { odd, least, stride: 2 } : undefined;
}

/**
 * The presses in a set, plus twice its pairs of neighbors, modulo 4. With a symmetric pattern, a press
 * on a lit light takes one from the charge of what is left to press, and any other adds one.
 */
function charge({ reaches }: Maze, odd: Bits): number {
  return reaches.reduce((sum, reach, cell) => (has(odd, cell) ? sum + shared(reach, odd) : sum), 0) & 3;
}
