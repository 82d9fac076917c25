export type Offset = readonly [rows: number, columns: number];

/** In lights, from the top left of the drawing. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export const FACES = ['top', 'left', 'front', 'right', 'back', 'bottom'] as const;

/** What a cell is called, counting from 0. With a face, the row and column are within that face. */
export interface Place {
  readonly row: number;
  readonly column: number;
  readonly face?: (typeof FACES)[number];
}

/** A layout with no holes. Its slots are numbered row by row, as they are written in text. */
export interface Form {
  readonly kind: 'grid' | 'hexagon' | 'cube';
  readonly rows: number;
  /** The length of the longest row. */
  readonly columns: number;
  /** The size of the drawing. */
  readonly width: number;
  readonly height: number;
  /** The corners of a light, from its centre. Without them it is a square. */
  readonly corners?: readonly Point[];
  /** SVG paths that join lights which touch, but are drawn apart. */
  readonly threads?: readonly string[];
  /** The first slot of a row. That of row `rows` is the number of slots. */
  rowStart(row: number): number;
  rowOf(slot: number): number;
  centre(slot: number): Point;
  place(slot: number): Place;
  /** The slots at these offsets. A form with no rows and columns to count in gives a slot and its neighbours. */
  around(slot: number, offsets: readonly Offset[], wrap: boolean): number[];
}

/** A form whose rows differ in length. */
export abstract class Ragged {
  readonly rows: number;
  readonly columns: number;
  private readonly starts = [0];

  constructor(lengths: readonly number[]) {
    this.rows = lengths.length;
    this.columns = Math.max(...lengths);
    lengths.forEach((length, row) => this.starts.push(this.starts[row] + length));
  }

  rowStart(row: number): number {
    return this.starts[row];
  }

  rowOf(slot: number): number {
    return this.starts.findLastIndex((start) => start <= slot);
  }
}
