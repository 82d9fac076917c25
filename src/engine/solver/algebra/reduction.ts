import type { Cells } from '../../board';
import { cellsOf, PATTERNS, reach, type Rules } from '../../rules';
import type { Work } from '../../work';
import { remainders, unit } from './vector';

/**
 * A chase, in general: a few presses are free choices, the seeds, and each other press is forced
 * by a cell that only it can still change. As many cells as seeds are left over, unchecked.
 */
export interface Reduction {
  readonly seeds: number;
  /** The presses that add `need` to all cells but the leftovers, and what those still lack. */
  run(seeds: Cells, need: Cells): { presses: Cells; left: Cells };
  /** What `left` gains from each seed in turn. */
  effects(): Iterable<Cells>;
}

export function* reduce(rules: Rules): Work<Reduction> {
  const { rows, columns, isRectangle } = rules.shape;
  const plainRows = isRectangle && (!rules.wrap || Math.min(rows, columns) >= 3);
  return rules.pattern === PATTERNS.plus && plainRows ? byRows(rules) : yield* byPlan(rules);
}

/** The plus pattern needs no plan: the first row, or two if the edges wrap, forces the rest. */
function byRows(rules: Rules): Reduction {
  const { colours, wrap } = rules;
  const { rows, columns } = rules.shape;
  const mod = remainders(colours);
  const count = wrap ? 2 * columns : columns;
  const dark = new Uint8Array(columns);
  const rowOf = (cells: Cells, row: number) => cells.subarray(row * columns, (row + 1) * columns);

  /** Writes what a row lacks after the presses in it and in the rows on either side. */
  function lack(out: Cells, need: Cells, row: Cells, above: Cells, beneath: Cells): void {
    const last = columns - 1;
    let before = wrap ? row[last] : 0;
    for (let c = 0; c <= last; c++) {
      const after = c < last ? row[c + 1] : wrap ? row[0] : 0;
      out[c] = mod[24 + need[c] - before - row[c] - after - above[c] - beneath[c]];
      before = row[c];
    }
  }

  function run(seeds: Cells, need: Cells) {
    const presses = new Uint8Array(rules.shape.size);
    const at = (row: number) =>
      wrap ? rowOf(presses, (row + rows) % rows) : row < 0 || row >= rows ? dark : rowOf(presses, row);
    presses.set(seeds);
    for (let row = wrap ? 1 : 0; row < rows - 1; row++) {
      lack(at(row + 1), rowOf(need, row), at(row), at(row - 1), dark);
    }
    const left = new Uint8Array(count);
    (wrap ? [rows - 1, 0] : [rows - 1]).forEach((row, i) => {
      lack(rowOf(left, i), rowOf(need, row), at(row), at(row - 1), at(row + 1));
    });
    return { presses, left };
  }

  /**
   * One chase for each row of seeds is enough. Round a torus the next seed's effect is this one's,
   * shifted. Otherwise chasing commutes with summing each cell's left and right neighbours, so
   * effect(c + 1) = neighbours(effect(c)) − effect(c − 1).
   */
  function* effects() {
    for (let first = 0; first < count; first += columns) {
      let previous: Cells = new Uint8Array(count);
      let effect: Cells = run(unit(count, first), new Uint8Array(rules.shape.size)).left;
      for (let column = 0; column < columns; column++) {
        yield effect;
        const next = new Uint8Array(count);
        for (let i = 0; i < count; i++) {
          next[i] = wrap
            ? effect[i % columns === 0 ? i + columns - 1 : i - 1]
            : mod[12 + (i > 0 ? effect[i - 1] : 0) + (i + 1 < count ? effect[i + 1] : 0) - previous[i]];
        }
        [previous, effect] = [effect, next];
      }
    }
  }

  return { seeds: count, run, effects };
}

/** Any pattern: visit the cells in order, and let each force the last press that is still open. */
function* byPlan(rules: Rules): Work<Reduction> {
  const size = rules.shape.size;
  const { colours } = rules;
  const touching = cellsOf(rules).map((): number[] => []);
  for (let press = 0; press < size; press++) {
    for (const cell of reach(rules, press)) touching[cell].push(press);
    if (press % 1024 === 1023) yield;
  }
  const settled = new Uint8Array(size);
  const forced: { cell: number; press: number }[] = [];
  const leftovers: number[] = [];
  touching.forEach((presses, cell) => {
    const press = presses.findLast((candidate) => !settled[candidate]);
    if (press === undefined) leftovers.push(cell);
    else forced.push({ cell, press });
    for (const other of presses) settled[other] = 1;
  });
  yield;
  const isForced = new Set(forced.map(({ press }) => press));
  const free = touching.map((_, press) => press).filter((press) => !isForced.has(press));
  yield;

  function run(seeds: Cells, need: Cells) {
    const presses = new Uint8Array(size);
    const lack = (cell: number) => {
      let sum = 0;
      for (const press of touching[cell]) sum += presses[press];
      return (need[cell] + (colours - 1) * sum) % colours;
    };
    free.forEach((press, i) => (presses[press] = seeds[i]));
    for (const { cell, press } of forced) presses[press] = lack(cell);
    return { presses, left: Uint8Array.from(leftovers, lack) };
  }

  function* effects() {
    const nothing = new Uint8Array(size);
    for (let seed = 0; seed < free.length; seed++) yield run(unit(free.length, seed), nothing).left;
  }

  return { seeds: free.length, run, effects };
}
