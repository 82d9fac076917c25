import { blank, press, total, type Board } from './board';
import { below, seeded, shuffled, type Random } from './random';
import { cellsOf, classic } from './rules';
import { solve } from './solver/solve';
import { System } from './solver/algebra/system';
import { finish } from './work';

/*
 * Levels and daily puzzles. A number means the same puzzle in every release, so nothing here may
 * change what it draws. The solver is only asked for proven minima, which are facts.
 */

export interface Design {
  readonly size: number;
  readonly par: number;
  readonly symmetric: boolean;
  readonly seed: number;
}

/** The highest par of each size from 3 up. */
const CAPACITY = [3, 5, 10, 14, 18, 22, 26, 32, 38, 46, 54, 62, 72];

export function levelDesign(level: number): Design {
  const climb = level <= 20 ? 1 + (level >> 1) : 11 + Math.floor((level - 20) / 4);
  const par = Math.min(climb, CAPACITY[CAPACITY.length - 1]);
  return { size: 3 + CAPACITY.findIndex((most) => most >= par), par, symmetric: level <= 40, seed: level };
}

/** Size and par from Thursday, the weekday of day 0. Monday is the gentlest, Sunday the hardest. */
const WEEK = [
  [5, 9],
  [6, 10],
  [6, 12],
  [7, 14],
  [5, 6],
  [5, 7],
  [5, 8],
];

/** `day` counts calendar dates from 1 January 1970. */
export function dailyDesign(day: number): Design {
  const [size, par] = WEEK[((day % 7) + 7) % 7];
  return { size, par, symmetric: false, seed: -1 - day };
}

type Symmetry = (row: number, column: number, last: number) => (readonly [number, number])[];

const SYMMETRIES: readonly Symmetry[] = [
  (r, c, n) => [
    [r, n - c],
    [n - r, c],
    [n - r, n - c],
  ],
  (r, c, n) => [[r, n - c]],
  (r, c, n) => [
    [c, n - r],
    [n - r, n - c],
    [n - c, r],
  ],
  (r, c, n) => [[n - r, n - c]],
  (r, c) => [[c, r]],
];

/** Draws sets of `par` presses until one is a shortest solution of the board that it makes. */
export function build({ size, par, symmetric, seed }: Design): Board {
  const random = seeded(seed);
  const rules = classic(size);
  const system = finish(System.of(rules));
  // Neighbouring levels share a par, so they start from different symmetries.
  for (let attempt = 0; ; attempt++) {
    const turn = attempt < 8 ? (seed + 4) % SYMMETRIES.length : below(SYMMETRIES.length, random);
    const presses = drawPresses(size, par, symmetric ? SYMMETRIES[turn] : () => [], random);
    if (presses.length !== par) continue;
    const board = press(blank(rules), presses);
    const verdict = finish(solve(board, system));
    if (verdict.kind === 'winnable' && verdict.shortest && total(verdict.presses) === par) return board;
  }
}

function drawPresses(size: number, count: number, symmetry: Symmetry, random: Random): number[] {
  const chosen = new Set<number>();
  for (const cell of shuffled(cellsOf(classic(size)), random)) {
    const images = symmetry(Math.floor(cell / size), cell % size, size - 1);
    const orbit = new Set([cell, ...images.map(([row, column]) => row * size + column)]);
    if (chosen.size + orbit.size <= count) orbit.forEach((member) => chosen.add(member));
  }
  return [...chosen];
}
