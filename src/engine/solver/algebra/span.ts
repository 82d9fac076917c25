import type { Cells } from '../../board';
import type { Colours } from '../../rules';
import type { Work } from '../../work';
import { Packing } from './packing';
import { cancelling, combine } from './vector';

/** A vector that returns to zero when added `order` times. */
export interface Cycle {
  readonly vector: Cells;
  readonly order: number;
}

interface Pivot {
  readonly row: Int32Array;
  readonly column: number;
  /** For each value in the column, how many times the row must be added to clear it. */
  readonly times: readonly number[];
}

/**
 * All that sums of some vectors can make, modulo the number of colours.
 *
 * Each row holds a vector and then the recipe that made it. Modulo 4 a 2 has no inverse, so
 * rows with an odd entry pivot first, and the all-even rows that remain pivot on a 2 afterwards.
 */
export class Span {
  /** The recipes that make nothing. Each such recipe is a sum of these in exactly one way. */
  readonly relations: Cycle[] = [];
  private readonly pivots: Pivot[] = [];
  private readonly packing: Packing;

  private constructor(
    private readonly colours: Colours,
    private readonly count: number,
    private readonly width: number,
  ) {
    this.packing = new Packing(colours);
  }

  static *of(vectors: Iterable<Cells>, count: number, width: number, colours: Colours): Work<Span> {
    const span = new Span(colours, count, width);
    const waiting: Int32Array[] = [];
    let index = 0;
    for (const vector of vectors) {
      const row = span.packing.pack(vector, width + index + 1);
      span.packing.put(row, width + index++, 1);
      if (!span.pivot(row, (value) => value % 2 === 1 || (colours === 3 && value === 2))) {
        waiting.push(row);
      }
      yield;
    }
    for (const short of waiting) {
      const row = span.packing.pack(new Uint8Array(), width + count);
      row.set(short);
      const halves = span.pivot(row, (value) => value !== 0);
      const recipe = span.packing.unpack(row, width, count);
      span.relations.push(
        halves
          ? { vector: combine(recipe, 1, recipe, colours), order: 2 }
          : { vector: recipe, order: colours },
      );
      yield;
    }
    return span;
  }

  /** How much of each vector to add to `target` to cancel as much of it as they can. */
  cancel(target: Cells): { recipe: Cells; complete: boolean } {
    const row = this.packing.pack(target, this.width + this.count);
    this.reduce(row);
    return {
      recipe: this.packing.unpack(row, this.width, this.count),
      complete: this.packing.unpack(row, 0, this.width).every((value) => value === 0),
    };
  }

  private reduce(row: Int32Array): void {
    const { packing } = this;
    for (const pivot of this.pivots) {
      for (let i = pivot.times[packing.get(row, pivot.column)]; i > 0; i--) packing.add(row, pivot.row);
    }
  }

  private pivot(row: Int32Array, usable: (value: number) => boolean): boolean {
    this.reduce(row);
    for (let column = 0; column < this.width; column++) {
      const entry = this.packing.get(row, column);
      if (!usable(entry)) continue;
      // A 2 cannot clear an odd value, but it takes a 3 down to 1.
      const times = [0, 1, 2, 3].map((value) => cancelling(value, entry, this.colours) ?? value >> 1);
      this.pivots.push({ row, column, times });
      return true;
    }
    return false;
  }
}
