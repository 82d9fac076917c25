import { below, shuffled, type Random } from '../random';
import { cellsOf, PATTERNS, type Rules } from '../rules';
import type { Point } from '../shapes/form';
import { Shape } from '../shapes/shape';

/** Where a point's twins are, measured from the middle of the drawing. */
type Symmetry = (point: Point) => Point;

const mirror: Symmetry = ({ x, y }) => ({ x: -x, y });
const flip: Symmetry = ({ x, y }) => ({ x, y: -y });
const turn =
  (parts: number): Symmetry =>
  ({ x, y }) => {
    const [cos, sin] = [Math.cos((2 * Math.PI) / parts), Math.sin((2 * Math.PI) / parts)];
    return { x: x * cos - y * sin, y: x * sin + y * cos };
  };
const SYMMETRIES = [
  [mirror, flip],
  [mirror],
  [turn(2)],
  [turn(4)],
  [turn(4), mirror],
  [turn(6)],
  [turn(3), mirror],
];

/** Cuts a symmetric design into the solid form. What is left is connected and touches every side. */
export function withHoles(rules: Rules, random: Random): Rules {
  const solid = new Shape(rules.shape.form);
  const slots = cellsOf({ shape: solid });
  const touching = slots.map((slot) => solid.around(slot, PATTERNS.plus.offsets, false));
  const twins = twinsIn(solid, random);
  const wanted = solid.size * (0.14 + 0.14 * random());
  // Holes grow with the board, so that a large one gets a few bold windows and not a rash.
  const boldest = Math.sqrt(solid.size) / 8;

  let holes = new Set<number>();
  for (const centre of shuffled(slots, random).slice(0, 100)) {
    const cut = new Set(blot(solid, centre, boldest * (0.4 + 0.6 * random()), random));
    for (const slot of cut) for (const twin of twins) cut.add(twin[slot]);
    const next = new Set([...holes, ...cut]);
    if (next.size <= solid.size / 3 && isSound(solid, touching, next)) holes = next;
    if (holes.size >= wanted) break;
  }
  return {
    ...rules,
    shape: new Shape(
      solid.form,
      slots.filter((slot) => holes.has(slot)),
    ),
  };
}

/** For each move of a symmetry that suits the shape, the slot that each slot goes to. */
function twinsIn(solid: Shape, random: Random): number[][] {
  const { width, height } = solid.form;
  const key = ({ x, y }: Point) => Math.round(x * 10) * 1e5 + Math.round(y * 10);
  const points = cellsOf({ shape: solid }).map((slot) => {
    const { x, y } = solid.centre(slot);
    return { x: x - width / 2, y: y - height / 2 };
  });
  const slots = new Map(points.map((point, slot) => [key(point), slot]));
  // The cube's net has only the last.
  for (const moves of [...shuffled(SYMMETRIES, random), [flip]]) {
    const twins = moves.map((move) => points.map((point) => slots.get(key(move(point))) ?? -1));
    if (twins.every((twin) => !twin.includes(-1))) return twins;
  }
  return [];
}

/** A disc, a square or a diamond of slots. */
function blot(solid: Shape, centre: number, radius: number, random: Random): number[] {
  const from = solid.centre(centre);
  const distance = [Math.hypot, Math.max, (a: number, b: number) => a + b][below(3, random)];
  return cellsOf({ shape: solid }).filter((slot) => {
    const { x, y } = solid.centre(slot);
    return distance(Math.abs(x - from.x), Math.abs(y - from.y)) <= radius;
  });
}

/** Whether the lights are all connected, and still reach as far in each direction. */
function isSound(solid: Shape, touching: readonly number[][], holes: ReadonlySet<number>): boolean {
  const reached = new Set([touching.findIndex((_, slot) => !holes.has(slot))]);
  for (const slot of reached) for (const other of touching[slot]) if (!holes.has(other)) reached.add(other);
  const span = (slots: Iterable<number>) => {
    const points = Array.from(slots, (slot) => solid.centre(slot));
    const axes = [points.map(({ x }) => x), points.map(({ y }) => y)];
    return axes.flatMap((axis) => [Math.min(...axis), Math.max(...axis)]).join();
  };
  return reached.size + holes.size === solid.size && span(reached) === span(touching.keys());
}
