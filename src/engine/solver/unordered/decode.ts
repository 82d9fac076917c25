import { total, type Cells } from '../../board';
import { seeded, type Random } from '../../random';
import type { Rules } from '../../rules';
import type { Work } from '../../work';
import { Span, type Cycle } from '../algebra/span';
import { combine } from '../algebra/vector';
import { bestOfBoth } from './patches';
import { suspicion } from './suspicion';

/** Rounds without gain before it stops: after a sparse solution, with nothing near one, and after a near miss. */
const PATIENCE = { sparse: 3, far: 6, near: 60 };
/** A small board is given more rounds, up to this many cells visited. */
const EFFORT = 8e6;
/** Beyond this many cells, ranking them would hold the thread. */
const MOST_CELLS = 2 ** 14;
/** A logarithm of odds that outweighs any evidence. */
const RULED_OUT = -100;

/** Solutions as light as this seldom have a rival: a large board's quiet patterns are about twice as heavy, or more. */
export function isSparse(presses: Cells): boolean {
  return total(presses) <= presses.length / 10;
}

const isNear = (presses: Cells) => total(presses) <= presses.length / 5;

/** With four colours, a near miss is often right but for cells that are pressed twice too often. */
export function* decodeTwos(presses: Cells, quiet: readonly Cycle[], rules: Rules): Work<Cells> {
  if (rules.colours !== 4 || isSparse(presses) || !isNear(presses)) return presses;
  const twos = quiet.map(({ vector, order }) => ({
    vector: combine(vector, order / 2 - 1, vector, 4),
    order: 2,
  }));
  return yield* decode(presses, twos, rules);
}

/**
 * Looks for a sparse solution by information-set decoding.
 *
 * Just one solution presses none of a set of cells on which the quiet patterns are independent.
 * Each round takes such a set from the cells that look least likely to need a press.
 */
export function* decode(start: Cells, quiet: readonly Cycle[], rules: Rules): Work<Cells> {
  if (start.length > MOST_CELLS) return start;
  const { colours } = rules;
  const random = seeded(1);
  const odds = yield* suspicion(start, rules);
  const affordable = Math.min(PATIENCE.near, EFFORT / quiet.length / start.length);
  let best = start;
  for (let round = 0, stale = 0; ; round++, stale++) {
    const near = isNear(best);
    const patience = isSparse(best)
      ? PATIENCE.sparse
      : near
        ? PATIENCE.near
        : Math.max(PATIENCE.far, affordable);
    if (stale > patience) return best;
    // Half of a light quiet pattern looks just like the other half, so some rounds try the other.
    const rival = near && round % 3 > 0;
    const order = ranking(
      rival ? odds.map((value, cell) => (best[cell] ? RULED_OUT : value)) : odds,
      rules,
      round,
      random,
    );
    const span = yield* Span.of(allRanked(quiet, order), quiet.length, start.length, colours);
    let found = start;
    for (const [i, times] of span.cancel(ranked(start, order)).recipe.entries()) {
      if (times > 0) found = combine(found, times, quiet[i].vector, colours);
      yield;
    }
    found = yield* descend(found, quiet, colours);
    // Of many patches some always gains a little, which is no reason to go on.
    if (total(found) < total(best)) stale = 0;
    best = yield* bestOfBoth(best, found, rules);
  }
}

/** Adds single quiet patterns while one saves a press. Holes make light ones, which a ranking often gets wrong. */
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

/**
 * The cells, least suspect first. Rounds differ by ever more noise, or by a lean toward one side of
 * the board: presses that are crowded together can cancel, and look innocent.
 */
function ranking(odds: Float64Array, { shape }: Rules, round: number, random: Random): Int32Array {
  const angle = 2 * Math.PI * random();
  const [across, down] = [Math.cos(angle) / shape.columns, Math.sin(angle) / shape.rows];
  const keys = odds.map((value, cell) => {
    const { x, y } = shape.centre(cell);
    const stir = round % 2 ? 4 * (x * across + y * down) : random();
    return Math.round(1e3 * (value + Math.sqrt(round) * stir)) * MOST_CELLS + cell;
  });
  return new Int32Array(keys.sort().map((key) => key & (MOST_CELLS - 1)));
}

function ranked(vector: Cells, order: Int32Array): Cells {
  const result = new Uint8Array(order.length);
  for (let i = 0; i < result.length; i++) result[i] = vector[order[i]];
  return result;
}

function* allRanked(quiet: readonly Cycle[], order: Int32Array): Generator<Cells> {
  for (const { vector } of quiet) yield ranked(vector, order);
}
