import { Ragged, type Form, type Place, type Point } from './form';

/** From a light's centre to a corner, and from one row to the next. */
const RADIUS = 1 / Math.sqrt(3);
const PITCH = 1.5 * RADIUS;

/** A hexagon of hexagons, with rows that grow by one to the middle and shrink again. */
export class Hexagon extends Ragged implements Form {
  readonly kind = 'hexagon';
  readonly width = this.columns;
  readonly height = (this.rows - 1) * PITCH + 2 * RADIUS;
  readonly corners = [0, 1, 2, 3, 4, 5].map((corner) => ({
    x: RADIUS * Math.sin((corner * Math.PI) / 3),
    y: -RADIUS * Math.cos((corner * Math.PI) / 3),
  }));

  constructor(side: number) {
    super(Array.from({ length: 2 * side - 1 }, (_, row) => 2 * side - 1 - Math.abs(row - side + 1)));
  }

  centre(slot: number): Point {
    const { row, column } = this.place(slot);
    return { x: this.indent(row) + column + 0.5, y: RADIUS + row * PITCH };
  }

  place(slot: number): Place {
    const row = this.rowOf(slot);
    return { row, column: slot - this.rowStart(row) };
  }

  around(slot: number): number[] {
    const { row, column } = this.place(slot);
    const x = this.indent(row) + column;
    return [row - 1, row, row + 1].flatMap((other) =>
      (other === row ? [-1, 0, 1] : [-0.5, 0.5]).flatMap((shift) => {
        const target = this.rowStart(other) + x + shift - this.indent(other);
        return target >= this.rowStart(other) && target < this.rowStart(other + 1) ? target : [];
      }),
    );
  }

  private indent(row: number): number {
    return Math.abs(row - (this.rows - 1) / 2) / 2;
  }
}
