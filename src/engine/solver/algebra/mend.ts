import { goalsOf, isSolved, total, type Board, type Cells } from '../../board';
import { seeded, shuffled } from '../../random';
import { modulo, type Colours } from '../../rules';
import type { Work } from '../../work';
import { Span } from './span';
import type { System } from './system';
import { combine, dot, subtract, unit } from './vector';

/** A change to one light, and what it adds to each of the sums that presses cannot change. */
interface Change {
  readonly cell: number;
  readonly step: number;
  readonly effect: Cells;
}

/** A position near this one that presses in any order can win: the nearest, if one or two lights do. */
export function* mend({ rules, cells }: Board, system: System): Work<Board> {
  const { colours } = rules;
  const weightings: Cells[] = [];
  for (const { vector } of (yield* system.transposed()).quietPatterns()) {
    weightings.push(vector);
    yield;
  }
  const lacks = goalsOf(rules).map((goal) => subtract(goal, cells, colours));
  const wants = lacks.map((lack) => Uint8Array.from(weightings, (weights) => dot(weights, lack, colours)));
  if (wants.some((wanted) => total(wanted) === 0)) return { rules, cells };

  // Of changes with one effect, two are kept, in case one of them would solve the board.
  const changes = new Map<string, Change[]>();
  for (let cell = 0; cell < cells.length; cell++) {
    for (let step = 1; step < colours; step++) {
      const effect = new Uint8Array(weightings.length).map((_, i) => (step * weightings[i][cell]) % colours);
      const key = effect.join('');
      changes.set(key, [{ cell, step, effect }, ...(changes.get(key) ?? []).slice(0, 1)]);
    }
    yield;
  }

  const changed = (chosen: readonly Change[]): Board => ({
    rules,
    cells: chosen.reduce(
      (sum, { cell, step }) => combine(sum, step, unit(cells.length, cell), colours),
      cells,
    ),
  });
  for (const first of [undefined, ...[...changes.values()].flat()]) {
    for (const wanted of wants) {
      const rest = first ? subtract(wanted, first.effect, colours) : wanted;
      const mended = changes
        .get(rest.join(''))
        ?.map((last) => changed(first ? [first, last] : [last]))
        .find((board) => !isSolved(board));
      if (mended) return mended;
    }
    yield;
  }
  return changed(
    yield* few(
      [...changes.values()].map(([change]) => change),
      wants[0],
      colours,
    ),
  );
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
