import { goalsOf, total, type Board, type Cells } from '../board';
import { seeded, shuffled } from '../random';
import { modulo, type Colours } from '../rules';
import type { Work } from '../work';
import { Span } from './span';
import type { System } from './system';
import { combine, dot, subtract, unit } from './vector';

/** A change to one light, and what it adds to each of the sums that presses cannot change. */
interface Change {
  readonly cell: number;
  readonly step: number;
  readonly effect: Cells;
}

/** A winnable position near this one: the nearest, if one or two lights are enough. */
export function* repair({ rules, cells }: Board, system: System): Work<Board> {
  const { colours } = rules;
  const weightings: Cells[] = [];
  for (const { vector } of (yield* system.transposed()).quietPatterns()) {
    weightings.push(vector);
    yield;
  }
  const lack = subtract(goalsOf(rules)[0], cells, colours);
  const wanted = Uint8Array.from(weightings, (weights) => dot(weights, lack, colours));

  const changes = new Map<string, Change>();
  const wrong = lack.filter(Boolean).length;

  for (let cell = 0; cell < cells.length; cell++) {
    for (let step = 1; step < colours; step++) {
      const effect = new Uint8Array(weightings.length).map((_, i) => (step * weightings[i][cell]) % colours);
      // Of changes with one effect, avoid putting out the last light: that leaves nothing to play.
      const key = effect.join('');
      if (wrong > 1 || lack[cell] !== step || !changes.has(key)) changes.set(key, { cell, step, effect });
    }
    yield;
  }

  const chosen =
    (yield* oneOrTwo(changes, wanted, colours)) ?? (yield* few([...changes.values()], wanted, colours));
  return {
    rules,
    cells: chosen.reduce(
      (sum, { cell, step }) => combine(sum, step, unit(cells.length, cell), colours),
      cells,
    ),
  };
}

function* oneOrTwo(changes: Map<string, Change>, wanted: Cells, colours: number): Work<Change[] | undefined> {
  if (total(wanted) === 0) return [];
  const single = changes.get(wanted.join(''));
  if (single) return [single];
  for (const first of changes.values()) {
    const second = changes.get(subtract(wanted, first.effect, colours).join(''));
    if (second) return [first, second];
    yield;
  }
  return undefined;
}

/** Solves for the changes within random samples of them, and keeps the answer that uses fewest. */
function* few(changes: Change[], wanted: Cells, colours: Colours): Work<Change[]> {
  const random = seeded(1);
  let best: Change[] | undefined;
  let size = 2 * wanted.length;
  for (let tries = 2000 / wanted.length; tries > 0 || !best; tries--) {
    const sample = shuffled(changes, random).slice(0, size);
    const effects = sample.map(({ effect }) => effect);
    const { recipe, complete } = (yield* Span.of(effects, sample.length, wanted.length, colours)).cancel(
      wanted,
    );
    const used = sample
      .map((change, i) => ({ ...change, step: modulo(-change.step * recipe[i], colours) }))
      .filter(({ step }) => step > 0);
    if (!complete) size *= 2;
    else if (!best || used.length < best.length) best = used;
  }
  return best;
}
