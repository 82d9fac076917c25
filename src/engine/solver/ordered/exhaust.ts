import type { Work } from '../../work';
import { lowest } from './bits';
import type { Findings, Maze } from './maze';

/** The most cells whose positions can each have a bit: four megabytes a set. */
export const MOST_EXHAUSTED = 25;

/** For each of the five lowest cells, the places in a word of the positions where it is unlit. */
const UNLIT = [0x55555555, 0x33333333, 0x0f0f0f0f, 0x00ff00ff, 0x0000ffff];
/** Words between pauses. */
const CHUNK = 1 << 18;

/** The positions within some presses of one end of a way: a bit for each, and a set for each turn. */
class Ball {
  radius = 0;
  private outer: Int32Array;
  private inner: Int32Array;
  private turn = 0;

  constructor(
    private readonly maze: Maze,
    private readonly backward: boolean,
  ) {
    this.outer = new Int32Array(Math.ceil(2 ** maze.size / 32));
    this.inner = new Int32Array(this.outer.length);
  }

  start(position: number, turn: number): void {
    this.inner.fill(0);
    this.outer.fill(0)[position >> 5] = 1 << (position & 31);
    this.radius = 0;
    this.turn = turn;
  }

  /** Takes in one more press, and tells whether that reached anything new. */
  *grow(): Work<boolean> {
    const { maze, outer, inner } = this;
    const next = this.turn ^ Number(maze.alternates);
    let grew = false;
    if (!maze.alternates) inner.set(outer);
    for (const [cell, [reach]] of maze.reaches.entries()) {
      const unlit = this.backward ? next ^ ((reach >> cell) & 1) : this.turn;
      for (let from = 0; from < outer.length; from += CHUNK) {
        grew = spread(outer, inner, from, Math.min(outer.length, from + CHUNK), cell, unlit, reach) || grew;
        yield;
      }
    }
    [this.outer, this.inner, this.turn] = [inner, outer, next];
    this.radius++;
    return grew;
  }

  /** A position in both, with the same turn. */
  meets(other: Ball): number | undefined {
    if (this.turn !== other.turn) return undefined;
    const [ours, theirs] = [this.outer, other.outer];
    for (let i = 0; i < ours.length; i++)
      if (ours[i] & theirs[i]) return i * 32 + lowest(ours[i] & theirs[i]);
    return undefined;
  }
}

/** Presses one cell in 32 positions at a time. */
function spread(
  source: Int32Array,
  target: Int32Array,
  from: number,
  to: number,
  cell: number,
  unlit: number,
  reach: number,
): boolean {
  const places = cell >= 5 ? -1 : unlit ? UNLIT[cell] : ~UNLIT[cell];
  const high = cell >= 5 ? 1 << (cell - 5) : 0;
  const wanted = unlit ? 0 : high;
  let fresh = 0;
  for (let i = from; i < to; i++) {
    let word = source[i] & places;
    if (word === 0 || (i & high) !== wanted) continue;
    for (let low = reach & 31; low !== 0; low &= low - 1) {
      const [stays, shift] = [UNLIT[lowest(low)], low & -low];
      word = ((word & stays) << shift) | ((word >>> shift) & stays);
    }
    fresh |= word & ~target[i ^ (reach >> 5)];
    target[i ^ (reach >> 5)] |= word;
  }
  return fresh !== 0;
}

/** The shortest way out, or proof that there is none, by breadth-first search from both ends. */
export function* exhaust(maze: Maze): Work<Findings> {
  const [ahead, behind] = [new Ball(maze, false), new Ball(maze, true)];

  /** The balls keep no paths, so each half of a way is searched for again. */
  function* between(from: number, made: number, to: number, turn: number): Work<number[] | undefined> {
    ahead.start(from, maze.turn(made));
    behind.start(to, turn);
    let middle = ahead.meets(behind);
    while (middle === undefined) {
      if (!(yield* (ahead.radius > behind.radius ? behind : ahead).grow())) return undefined;
      middle = ahead.meets(behind);
    }
    if (ahead.radius === 0) return [];
    if (behind.radius === 0) {
      const allowed = maze.allowed([from, 0, 0], maze.turn(made), 0);
      return [maze.reaches.findIndex(([reach], cell) => reach === (from ^ to) && (allowed >> cell) & 1)];
    }
    const half = made + ahead.radius;
    const first = yield* between(from, made, middle, maze.turn(half));
    const second = yield* between(middle, half, to, turn);
    return first && second && [...first, ...second];
  }

  let best: number[] | undefined;
  for (const turn of new Set([maze.turn(0), maze.turn(1)])) {
    const way = yield* between(maze.lights[0], 0, 0, turn);
    if (way && (!best || way.length < best.length)) best = way;
  }
  return { way: best, floor: best?.length ?? Infinity };
}
