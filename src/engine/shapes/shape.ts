import { Cube } from './cube';
import type { Form, Offset, Place, Point } from './form';
import { Grid } from './grid';
import { Hexagon } from './hexagon';

/** Share codes hold a form's place in this list: add new ones at the end. */
export const FORM_KINDS = ['grid', 'hexagon', 'cube'] as const satisfies Form['kind'][];

/** In lights: how far to one side the next light may be, and still lie straight up or down. */
const IN_LINE = 0.6;

/** The cells of a board: a form, less its holes. Cells are numbered row by row, with no number for a hole. */
export class Shape {
  readonly size: number;
  /** The slot of each cell, and the cell in each slot or −1. Without holes they are the same numbers. */
  private readonly tables: { slots: Int32Array; cells: Int32Array } | undefined;

  /** `holes` are slots of the form, in rising order. */
  constructor(
    readonly form: Form,
    readonly holes: readonly number[] = [],
  ) {
    const count = form.rowStart(form.rows);
    this.size = count - holes.length;
    if (holes.length === 0) return;
    const [slots, cells] = [new Int32Array(this.size), new Int32Array(count)];
    for (const hole of holes) cells[hole] = -1;
    for (let slot = 0, cell = 0; slot < count; slot++)
      if (cells[slot] === 0) slots[(cells[slot] = cell++)] = slot;
    this.tables = { slots, cells };
  }

  get rows(): number {
    return this.form.rows;
  }

  get columns(): number {
    return this.form.columns;
  }

  /** A grid with no holes: the one shape whose cell in a row and column is `row × columns + column`. */
  get isRectangle(): boolean {
    return this.form.kind === 'grid' && this.holes.length === 0;
  }

  equals({ form, holes }: Shape): boolean {
    const alike = form.kind === this.form.kind && form.rows === this.rows && form.columns === this.columns;
    return alike && holes.join() === this.holes.join();
  }

  slotOf(cell: number): number {
    return this.tables?.slots[cell] ?? cell;
  }

  /** Nothing for a hole. */
  cellIn(slot: number): number | undefined {
    const cell = this.tables?.cells[slot] ?? slot;
    return cell < 0 ? undefined : cell;
  }

  rowOf(cell: number): number {
    return this.form.rowOf(this.slotOf(cell));
  }

  /** A row as it is written: its cells, and nothing for each hole. */
  row(row: number): (number | undefined)[] {
    const first = this.form.rowStart(row);
    return Array.from({ length: this.form.rowStart(row + 1) - first }, (_, i) => this.cellIn(first + i));
  }

  centre(cell: number): Point {
    return this.form.centre(this.slotOf(cell));
  }

  place(cell: number): Place {
    return this.form.place(this.slotOf(cell));
  }

  around(cell: number, offsets: readonly Offset[], wrap: boolean): number[] {
    const slots = this.form.around(this.slotOf(cell), offsets, wrap);
    return this.tables
      ? slots.map((slot) => this.cellIn(slot)).filter((other) => other !== undefined)
      : slots;
  }

  /** Where the cursor is after going some rows down and some cells right. It hops holes and stops at edges. */
  toward(cell: number, [down, right]: Offset): number {
    const { x } = this.centre(cell);
    const cellsIn = (row: number) => this.row(row).filter((other) => other !== undefined);
    const from = this.rowOf(cell);
    const linesUp = (cells: number[]) =>
      cellsIn(from).some((a) => cells.some((b) => Math.abs(this.centre(a).x - this.centre(b).x) < IN_LINE));
    const ahead: number[] = [];
    const beside: number[] = [];
    for (
      let row = from + Math.sign(down);
      row !== from && row >= 0 && row < this.rows;
      row += Math.sign(down)
    ) {
      // Between two that are as near, it leans left and right in turn, and so goes straight.
      const off = (other: number) => Math.abs(this.centre(other).x - x + (row % 2 ? 0.01 : -0.01));
      const cells = cellsIn(row);
      if (cells.length === 0) continue;
      const nearest = cells.reduce((a, b) => (off(b) < off(a) ? b : a));
      // If no light of this row leads straight into the next, hopping that row would cut it off.
      const lands = off(nearest) < IN_LINE || (ahead.length + beside.length === 0 && !linesUp(cells));
      if ((lands ? ahead : beside).push(nearest) && ahead.length === Math.abs(down)) break;
    }
    const landed = ahead.at(-1) ?? beside.at(Math.abs(down) === 1 ? 0 : -1) ?? cell;
    const cells = cellsIn(this.rowOf(landed));
    return Math.max(cells[0], Math.min(cells[cells.length - 1], landed + right));
  }
}

export function grid(rows: number, columns = rows): Shape {
  return new Shape(new Grid(rows, columns));
}

export function hexagon(side: number): Shape {
  return new Shape(new Hexagon(side));
}

export const CUBE = new Shape(new Cube());
