import type { Board } from '../../board';
import { cellsOf, isReflexive, reach } from '../../rules';
import { bitsOf, bitsWhere, FULL, has, type Bits } from './bits';

/** What a search found out. */
export interface Findings {
  readonly way?: readonly number[];
  /** No way out is shorter than this. Infinity says that there is none. */
  readonly floor: number;
}

/** A position where order matters, in the form that the searches walk. */
export class Maze {
  readonly size: number;
  readonly lights: Bits;
  readonly all: Bits;
  /** For each cell: itself, and what pressing it changes. */
  readonly units: readonly Bits[];
  readonly reaches: readonly Bits[];
  readonly alternates: boolean;
  /** Every press changes its own light. */
  readonly reflexive: boolean;
  readonly symmetric: boolean;
  private readonly first: number;

  constructor({ rules, cells, unlitNext }: Board) {
    const all = cellsOf(rules);
    this.size = cells.length;
    this.lights = bitsWhere(cells);
    this.all = bitsOf(all);
    this.units = all.map((cell) => bitsOf([cell]));
    const lists = all.map((cell) => reach(rules, cell));
    this.reaches = lists.map(bitsOf);
    this.alternates = rules.moves === 'alternate';
    this.reflexive = isReflexive(rules);
    this.symmetric = lists.every((list, cell) => list.every((other) => has(this.reaches[other], cell)));
    this.first = Number(unlitNext ?? false);
  }

  /** 1 if the press after so many others must be on an unlit light, and otherwise 0. */
  turn(presses: number): number {
    return this.alternates ? (this.first + presses) & 1 : this.first;
  }

  /** One word of the cells that may be pressed. */
  allowed(lights: Bits, turn: number, word: number): number {
    return (lights[word] ^ (turn * FULL)) & this.all[word];
  }
}
