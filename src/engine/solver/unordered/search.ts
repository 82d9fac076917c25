import { total, type Cells } from '../../board';
import { below, seeded, shuffled, type Random } from '../../random';
import type { Rules } from '../../rules';
import type { Work } from '../../work';
import { isSparse } from './decode';
import { lightest, mixesOf } from './lightest';
import type { Cycle } from '../algebra/span';
import { cancelling, combine } from '../algebra/vector';

const MIXES_A_ROUND = 2 ** 14;
/** Rounds without gain before a fresh start. */
const PATIENCE = 4;

/**
 * A light solution among too many to weigh, after visiting `budget` cells.
 *
 * Each round holds some cells still, until so few quiet patterns remain that all can be weighed.
 * Those cells come from every other row and column: a large board's quiet patterns are smaller
 * boards' interleaved, so the round keeps what is best in one layer and reworks the rest.
 * A fresh start guesses that the held cells are unpressed, as most are in a short solution.
 */
export function* search(start: Cells, quiet: readonly Cycle[], rules: Rules, budget: number): Work<Cells> {
  const { colours } = rules;
  const random = seeded(1);
  let best = start;
  let current = start;
  let stale = isSparse(start) ? 0 : PATIENCE;
  for (let effort = 0; effort < budget && total(best) > 1;) {
    const fresh = stale >= PATIENCE;
    const nextCell = layer(rules, random);
    let free = shuffled(quiet, random);
    while (mixesOf(free) > MIXES_A_ROUND) {
      const { pivot, cell } = choosePivot(free, nextCell);
      const clearing = (vector: Cells) => cancelling(vector[cell], pivot.vector[cell], colours) ?? 0;
      free = free.filter((cycle) => cycle !== pivot);
      for (const [i, { vector, order }] of free.entries()) {
        const times = clearing(vector);
        // Modulo 4, a cycle of order 2 must stay all even.
        if (times === 0 || (times * order) % pivot.order !== 0) continue;
        free[i] = { vector: combine(vector, times, pivot.vector, colours), order };
        effort += start.length;
        yield;
      }
      if (fresh) current = combine(current, clearing(current), pivot.vector, colours);
    }
    const next = yield* lightest(current, free, colours);
    stale = fresh || total(next) < total(current) ? 0 : stale + 1;
    current = next;
    if (total(current) < total(best)) best = current;
    effort += 16 * (start.length + MIXES_A_ROUND * (colours - 1) ** 2);
  }
  return best;
}

/** Draws cells from one of the four lattices of alternate rows and columns. */
function layer({ shape: { rows, columns, size } }: Rules, random: Random): () => number {
  const alternate = (length: number) => {
    const first = below(Math.min(2, length), random);
    return () => first + 2 * below(Math.ceil((length - first) / 2), random);
  };
  const [row, column] = [alternate(rows), alternate(columns)];
  return () => (row() * columns + column()) % size;
}

function choosePivot(cycles: readonly Cycle[], nextCell: () => number): { pivot: Cycle; cell: number } {
  for (let tries = 0; tries < 20; tries++) {
    const cell = nextCell();
    const pivot = cycles.find(({ vector }) => vector[cell] !== 0);
    if (pivot) return { pivot, cell };
  }
  const [pivot] = cycles;
  const from = nextCell();
  const later = pivot.vector.subarray(from).findIndex((value) => value !== 0);
  return { pivot, cell: later >= 0 ? from + later : pivot.vector.findIndex((value) => value !== 0) };
}
