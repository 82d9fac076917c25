import type { Board } from '../../src/engine/board';
import { cellsOf, classicOn, reach } from '../../src/engine/rules';
import type { Form } from '../../src/engine/shapes/form';
import { Shape } from '../../src/engine/shapes/shape';

/** Where each slot of a form goes. */
export type Symmetry = readonly number[];

const known = new Map<string, Symmetry[]>();

/** Every way to move a form's slots that keeps neighbours together: turns, flips and, with wrapping, slides. */
export function symmetriesOf(form: Form, wrap = false): Symmetry[] {
  const key = [form.kind, form.rows, form.columns, wrap].join();
  const found = known.get(key) ?? [];
  if (found.length > 0) return found;
  const rules = { ...classicOn(new Shape(form)), wrap };
  const slots = cellsOf(rules);
  const near = slots.map((slot) => reach(rules, slot));
  // Each slot touches an earlier one, which leaves few places for it to go.
  const reached = new Set([0]);
  for (const slot of reached) for (const next of near[slot]) reached.add(next);
  const order = [...reached];
  const extend = (images: number[]) => {
    if (images.length === slots.length) {
      found.push(slots.map((slot) => images[order.indexOf(slot)]));
      return;
    }
    const touching = near[order[images.length]];
    for (const to of slots) {
      const fits = images.every(
        (image, i) => image !== to && near[to].includes(image) === touching.includes(order[i]),
      );
      if (fits && near[to].length === touching.length) extend([...images, to]);
    }
  };
  extend([]);
  known.set(key, found);
  return found;
}

/** The symmetries of a shape, as where each cell goes. */
export function symmetriesOn(shape: Shape): Symmetry[] {
  return symmetriesOf(shape.form)
    .filter((to) => shape.holes.every((hole) => shape.holes.includes(to[hole])))
    .map((to) => cellsOf({ shape }).flatMap((cell) => shape.cellIn(to[shape.slotOf(cell)]) ?? []));
}

export function keeps(values: Uint8Array, to: Symmetry): boolean {
  return values.every((value, cell) => value === values[to[cell]]);
}

/** The same for boards whose lights differ only by a symmetry. Grids must be no taller than wide. */
export function likeness({ rules: { shape, wrap }, cells }: Board): string {
  const images = symmetriesOf(shape.form, wrap).map((to) =>
    to.map((slot) => (shape.holes.includes(slot) ? '_' : cells[shape.cellIn(slot) ?? 0])).join(''),
  );
  return `${shape.form.kind} ${shape.rows} ${images.sort()[0]}`;
}
