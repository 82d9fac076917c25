import type { Form } from '../engine/shapes/form';
import { CUBE, grid, hexagon } from '../engine/shapes/shape';
import { checkSize } from '../notation/limits';
import { refuse } from '../notation/refusal';
import { isCoordinate, type Draft, type Stated } from './draft';
import { cellsOf, chunksOf, isSquare, splitRows, usualWidth, type Row, type Rows } from './row';
import { GAP, isDigit } from './symbols';

/* A draft's rows into the rows of one board or several, held against the size and count that the text states. */

const cut = <T>(items: readonly T[], each: number) =>
  Array.from({ length: Math.ceil(items.length / each) }, (_, i) => items.slice(i * each, (i + 1) * each));

/** `index` is the draft's place among all `count` in the text. */
export function toGrids(draft: Draft, index: number, count: number): Rows[] {
  const [{ rows, stated, said, nested }, size] = [draft, draft.stated.at(-1)];
  if (said.form === 'hexagon' || said.form === 'cube') {
    const all = (rows.length === 1 && splitRows(rows[0])) || rows;
    return cut(all, said.form === 'cube' ? CUBE.rows : 2 * all[0].cells.length - 1);
  }
  const pair = nested !== undefined && !said.colours && rows.find(isCoordinate);
  if (pair && usualWidth(rows).width === 2)
    refuse({ cause: 'coordinates', found: `(${pair.cells.join(', ')})` });
  if (areFlat(draft)) return rows.map((row) => unflatten(row, size));
  const flat = rows.length === 1 && nested === undefined;
  if (flat && count > 1 && !size && rows[0].cells.length < 9 && !splitRows(rows[0]))
    refuse({ cause: 'short-row' });
  const all = flat ? unflatten(rows[0], size) : rows;
  return !size || size.hint ? [all] : asStated(all, stated, index, count);
}

/** Every number above a board is accounted for: as its size, its place, or the count of boards. */
function asStated(rows: Rows, stated: readonly Stated[], index: number, count: number): Rows[] {
  const [size, prior] = [stated[stated.length - 1], stated.at(-2)];
  const [height, { width }] = [rows.length, usualWidth(rows)];
  const [first, second] = [size.numbers[0], size.numbers.at(1)];
  const cases = prior?.numbers.length === 1 ? prior.numbers[0] : undefined;
  // Rows and columns may each have a line.
  if (second === undefined && cases === height && first === width) return [rows];
  if (cases !== undefined && ![count, index + 1, height / first].includes(cases))
    refuse({ cause: 'stated', of: 'boards', expected: cases, found: count, line: prior?.line });
  if (second === undefined) {
    if ([height, index + 1, count].includes(first) || (height > 2 && first === height * width)) return [rows];
    if (first > 1 && height % first === 0 && height / first >= 3) return cut(rows, height / first);
  } else {
    if ((first === height && second === width) || (first === width && second === height)) return [rows];
    if (second === width && cases === height / first) return cut(rows, first);
  }
  checkWidths(rows, () => width);
  if (first === height && second !== undefined)
    refuse({ cause: 'stated', of: 'columns', expected: second, found: width, line: size.line });
  return refuse({ cause: 'stated', of: 'rows', expected: first, found: height, line: size.line });
}

/** Whether equal rows are each a board: by a stated size, or as lists with no board's name or proportions. */
function areFlat({ rows, stated, nested }: Draft): boolean {
  const [height, { width }] = [rows.length, usualWidth(rows)];
  const [first = 0, second = first === height ? 0 : first] = stated.at(-1)?.numbers ?? [];
  if (height === 1 || height === width || width < 9) return false;
  if (first > 0) return first > 1 && second > 1 && first * second === width;
  if (nested === undefined || /(board|grid|matrix|cells|rows|presses)\W*$/i.test(nested)) return false;
  return isSquare(width) && width > 9 && width < 50 && (height < width / 4 || height > 2 * width);
}

/** A board in one piece: of a stated size, split into rows, or square. */
function unflatten(row: Row, size?: Stated): Rows {
  const [{ line, cells, text }, parts] = [row, splitRows(row)];
  const [first = 0, second = first] = size?.numbers ?? [];
  const fits = first * second === cells.length;
  if (parts && !(fits && size?.hint && text.includes('\n') && parts.length !== second)) return parts;
  const width = fits ? second : Math.sqrt(cells.length);
  if (!fits && first > 2 && first !== cells.length && (size?.hint ?? !Number.isInteger(width)))
    refuse({ cause: 'stated', of: 'cells', expected: first * second, found: cells.length, line });
  const scraps = cells.length < 9 && new Set(chunksOf(text).map(({ length }) => length)).size > 1;
  if (!Number.isInteger(width) || scraps) refuse({ cause: 'flat', found: cells.length, line });
  return cut(cells, width).map((part) => ({ line, text: '', cells: part }));
}

function checkWidths(rows: Rows, widthOf: (row: number) => number): void {
  for (const [i, { cells, line }] of rows.entries())
    if (cells.length !== widthOf(i))
      refuse({ cause: 'ragged', row: i + 1, found: cells.length, expected: widthOf(i), line });
}

/** The form that these rows fill exactly. */
export function formOf(rows: Rows, kind: Form['kind'], most: number): Form {
  const [{ line, cells }, { width }] = [rows[0], usualWidth(rows)];
  checkSize(rows.length, Math.max(width, kind === 'hexagon' ? cells.length : 0), most);
  const { form } =
    kind === 'cube' ? CUBE : kind === 'hexagon' ? hexagon(cells.length) : grid(rows.length, width);
  checkWidths(rows, (row) => form.rowStart(row + 1) - form.rowStart(row));
  if (kind !== 'grid' && rows.length !== form.rows)
    refuse({ cause: 'form', form: kind, found: rows.length, expected: form.rows, line });
  if (kind !== 'grid') return form;
  if (rows.length > 1 && rows.every(isSideBySide)) refuse({ cause: 'side-by-side', line });
  // "* *" over "**": the spaces carry meaning, and dropping them would change the board.
  const alike = rows.every((row) => row.cells.every((cell) => cell === cells[0]));
  const spaced =
    alike && !isDigit(cells[0]) && rows.every(({ text }) => /^[\s|│]*$/.test(text.replaceAll(cells[0], '')));
  if (spaced && new Set(rows.map(({ text }) => text.trim())).size > 1) refuse({ cause: 'spaces', line });
  return form;
}

function isSideBySide({ text, cells }: Row): boolean {
  const parts = text.includes('\n') ? [] : text.trim().split(/ {3,}|\t\t|,,|;;| [-=]+> /, 9);
  return parts.length > 1 && !cells.includes(GAP) && parts.every((part) => cellsOf(part).length >= 3);
}
