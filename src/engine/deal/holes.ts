import { below, shuffled, type Random } from '../random';
import { cellsOf, PATTERNS, type Rules } from '../rules';
import type { Point } from '../shapes/form';
import { Shape } from '../shapes/shape';
import type { Work } from '../work';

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
export function* cutHoles(rules: Rules, random: Random): Work<Rules> {
  const solid = new Shape(rules.shape.form);
  const slots = cellsOf({ shape: solid });
  const touching = slots.map((slot) => solid.around(slot, PATTERNS.plus.offsets, false));
  yield;
  const { width, height } = solid.form;
  const points = slots
    .map((slot) => solid.centre(slot))
    .map(({ x, y }) => ({ x: x - width / 2, y: y - height / 2 }));
  yield;
  const twins = twinsOf(points, random);
  yield;
  const sides = sidesOf(points);
  const wanted = solid.size * (0.14 + 0.14 * random());
  // Holes grow with the board, so that a large one gets a few bold windows and not a rash.
  const boldest = Math.sqrt(solid.size) / 8;

  let holes = new Set<number>();
  for (const centre of shuffled(slots, random).slice(0, 100)) {
    yield;
    const cut = new Set(blot(points, points[centre], boldest * (0.4 + 0.6 * random()), random));
    for (const slot of cut) for (const twin of twins) cut.add(twin[slot]);
    const next = new Set([...holes, ...cut]);
    const fills = sides.every((side) => side.some((slot) => !next.has(slot)));
    if (next.size <= solid.size / 3 && fills && isConnected(touching, next)) holes = next;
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
function twinsOf(points: readonly Point[], random: Random): number[][] {
  const key = ({ x, y }: Point) => Math.round(x * 10) * 1e4 + Math.round(y * 10);
  const slots = new Map(points.map((point, slot) => [key(point), slot]));
  // The cube's net has only the last.
  for (const moves of [...shuffled(SYMMETRIES, random), [flip]]) {
    const twins = moves.map((move) => points.map((point) => slots.get(key(move(point))) ?? -1));
    if (twins.every((twin) => !twin.includes(-1))) return twins;
  }
  return [];
}

/** A disc, a square or a diamond of slots. */
function blot(points: readonly Point[], centre: Point, radius: number, random: Random): number[] {
  const distance = [Math.hypot, Math.max, (a: number, b: number) => a + b][below(3, random)];
  const slots: number[] = [];
  points.forEach(({ x, y }, slot) => {
    const [across, down] = [Math.abs(x - centre.x), Math.abs(y - centre.y)];
    if (down <= radius && distance(across, down) <= radius) slots.push(slot);
  });
  return slots;
}

/** The slots that lie furthest in each of the four directions. */
function sidesOf(points: readonly Point[]): number[][] {
  return (['x', 'y'] as const).flatMap((axis) => {
    const along = points.map((point) => point[axis]);
    return [Math.min(...along), Math.max(...along)].map((end) =>
      [...along.keys()].filter((slot) => along[slot] === end),
    );
  });
}

function isConnected(touching: readonly number[][], holes: ReadonlySet<number>): boolean {
  const reached = [touching.findIndex((_, slot) => !holes.has(slot))];
  const closed = new Uint8Array(touching.length);
  for (const slot of [...holes, ...reached]) closed[slot] = 1;
  for (const slot of reached) {
    for (const other of touching[slot]) if (closed[other]++ === 0) reached.push(other);
  }
  return reached.length + holes.size === touching.length;
}
