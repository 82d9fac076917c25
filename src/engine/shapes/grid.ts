import type { Form, Offset, Place, Point } from './form';

export class Grid implements Form {
  readonly kind = 'grid';
  readonly width: number;
  readonly height: number;

  constructor(
    readonly rows: number,
    readonly columns: number,
  ) {
    this.width = columns;
    this.height = rows;
  }

  rowStart(row: number): number {
    return row * this.columns;
  }

  rowOf(slot: number): number {
    return Math.floor(slot / this.columns);
  }

  centre(slot: number): Point {
    return { x: (slot % this.columns) + 0.5, y: this.rowOf(slot) + 0.5 };
  }

  place(slot: number): Place {
    return { row: this.rowOf(slot), column: slot % this.columns };
  }

  /** A slot that two routes round the edge lead to counts once. */
  around(slot: number, offsets: readonly Offset[], wrap: boolean): number[] {
    const { rows, columns } = this;
    const found: number[] = [];
    const [fromRow, fromColumn] = [this.rowOf(slot), slot % columns];
    for (const offset of offsets) {
      const row = fromRow + offset[0];
      const column = fromColumn + offset[1];
      const inside = row >= 0 && row < rows && column >= 0 && column < columns;
      if (!inside && !wrap) continue;
      const target = inside
        ? row * columns + column
        : (((row % rows) + rows) % rows) * columns + (((column % columns) + columns) % columns);
      if (!found.includes(target)) found.push(target);
    }
    return found;
  }
}
