import { blank, listPresses, press, toDigits, total, type Cells } from '../board';
import { bottomAfterChase, chaseable } from '../chase';
import type { Rules } from '../rules';
import type { Work } from '../work';
import { lightest } from './unordered/lightest';
import { Span } from './algebra/span';
import { combine, unit } from './algebra/vector';

/** When the chase leaves `bottom`, press `top` in the first row and chase again. */
export interface Entry {
  readonly bottom: Cells;
  readonly top: Cells;
}

export interface Table {
  /**
   * `rows`: an entry for each bottom row that a winnable board can leave.
   * `lights`: an entry for each bottom light that matters, to be added up.
   */
  readonly kind: 'rows' | 'lights';
  readonly entries: readonly Entry[];
}

const LONGEST_TABLE = 16;

/** How a person wins by chasing twice. Rows are measured from the goal, so zeros are right. */
export function* chaseTable(rules: Rules): Work<Table | undefined> {
  if (chaseable(rules) !== 'yes') return undefined;
  const { colours } = rules;
  const { columns } = rules.shape;
  const dark = blank({ ...rules, goal: 'off' });
  const effects: Cells[] = [];
  for (let column = 0; column < columns; column++) {
    effects.push(bottomAfterChase(press(dark, [column])));
    yield;
  }
  const span = yield* Span.of(effects, columns, columns, colours);
  const bottoms = allSums(effects, colours);
  if (!bottoms) return { kind: 'lights', entries: perLight(span, effects, colours) };
  const entries: Entry[] = [];
  for (const bottom of bottoms) {
    const { recipe } = span.cancel(bottom);
    entries.push({
      bottom,
      top: span.relations.length <= 10 ? yield* lightest(recipe, span.relations, colours) : recipe,
    });
  }
  return { kind: 'rows', entries };
}

/** Every sum of the effects but zero, unless they are too many for a table. */
function allSums(effects: readonly Cells[], colours: number): Cells[] | undefined {
  const zero = new Uint8Array(effects.length);
  const sums = new Map<string, Cells>([[toDigits(zero), zero]]);
  for (const sum of sums.values()) {
    for (const effect of effects) {
      const next = combine(sum, 1, effect, colours);
      if (sums.set(toDigits(next), next).size > LONGEST_TABLE) return undefined;
    }
  }
  return [...sums.keys()]
    .sort()
    .reverse()
    .flatMap((key) => sums.get(key) ?? [])
    .slice(0, -1);
}

/** With four colours no such rules may exist, as halving is not additive: then there are none. */
function perLight(span: Span, effects: readonly Cells[], colours: number): Entry[] {
  const entries = effects.map((_, column) => {
    const bottom = unit(effects.length, column);
    return { bottom, top: span.cancel(bottom).recipe };
  });
  const mix = (counts: Cells, vectors: readonly Cells[], from: Cells) =>
    listPresses(counts).reduce((sum, i) => combine(sum, 1, vectors[i], colours), from);
  const tops = entries.map(({ top }) => top);
  const additive =
    colours !== 4 ||
    effects.every(
      (effect) => total(mix(mix(effect, tops, new Uint8Array(effect.length)), effects, effect)) === 0,
    );
  return additive ? entries.filter(({ top }) => total(top) > 0) : [];
}
