import type { Work } from '../../work';
import { lowest } from './bits';
import type { Findings, Maze } from './maze';

/** The most cells whose positions can each have a bit: four megabytes a set. */
export const MOST_EXHAUSTED = 25;

/** For each of the five lowest cells, the places in a word of the positions where it is unlit. */
const UNLIT = [0x55555555, 0x33333333, 0x0f0f0f0f, 0x00ff00ff, 0x0000ffff];
/** Words between pauses. */
const CHUNK = 1 << 13;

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
    const moves = maze.reaches.map(([reach], cell) =>
      moveOf(cell, reach, this.backward ? next ^ ((reach >> cell) & 1) : this.turn),
    );
    if (!maze.alternates) inner.set(outer);
    let grew = false;
    for (let from = 0; from < outer.length; from += CHUNK) {
      grew = spread(outer, inner, from, moves) || grew;
      yield;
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

/** A press is allowed at `places` in the words whose number, under `high`, is `wanted`. */
interface Move {
  readonly reach: number;
  readonly places: number;
  readonly high: number;
  readonly wanted: number;
}

function moveOf(cell: number, reach: number, unlit: number): Move {
  if (cell < 5) return { reach, places: unlit ? UNLIT[cell] : ~UNLIT[cell], high: 0, wanted: 0 };
  const high = 1 << (cell - 5);
  return { reach, places: -1, high, wanted: unlit ? 0 : high };
}

/** Makes each move in one chunk of positions, 32 at a time, and tells whether any led somewhere new. */
function spread(source: Int32Array, target: Int32Array, from: number, moves: readonly Move[]): boolean {
  const to = Math.min(source.length, from + CHUNK);
  let fresh = 0;
  for (let i = from; i < to; i++) {
    if (source[i] === 0) continue;
    for (const { reach, places, high, wanted } of moves) {
      if ((i & high) !== wanted) continue;
      let word = source[i] & places;
      for (let low = reach & 31; low !== 0; low &= low - 1) {
        const stays = UNLIT[lowest(low)];
        word = ((word & stays) << (low & -low)) | ((word >>> (low & -low)) & stays);
      }
      fresh |= word & ~target[i ^ (reach >> 5)];
      target[i ^ (reach >> 5)] |= word;
    }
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
