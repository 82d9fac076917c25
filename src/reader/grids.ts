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
  if (!size || size.hint) return [all];

  const [height, { width }, [first, second = 0]] = [all.length, usualWidth(all), size.numbers];
  const { numbers: [cases = 0, other = 0] = [], line } = stated.at(-2) ?? size;
  // Rows and columns may each have a line.
  if (stated.length > 1 && !second && cases === height && first === width) return [all];
  if (stated.length > 1 && !other && ![count, index + 1, height / first].includes(cases))
    refuse({ cause: 'stated', of: 'boards', expected: cases, found: count, line });
  if (size.numbers.length > 1) {
    if ((first === height && second === width) || (first === width && second === height)) return [all];
    if (second === width && stated.length > 1 && cases === height / first) return cut(all, first);
  } else {
    if ([height, index + 1, count].includes(first) || (height > 2 && first === height * width)) return [all];
    if (first > 1 && height % first === 0 && height / first >= 3) return cut(all, height / first);
  }
  checkWidths(all, () => width);
  const misfit = first === height ? ({ of: 'columns', expected: second, found: width } as const) : undefined;
  return refuse({ cause: 'stated', of: 'rows', expected: first, found: height, ...misfit, line: size.line });
}

/** Whether equal rows are each a board: by a stated size, or as lists that have no board's name or proportions. */
function areFlat({ rows, stated, nested }: Draft): boolean {
  const [{ width }, { length }, size] = [usualWidth(rows), rows, stated.at(-1)?.numbers];
  if (length === 1 || length === width || width < 9) return false;
  if (size)
    return (
      size[0] * (size.at(1) ?? size[0]) === width &&
      size[0] > 1 &&
      size[1] !== 1 &&
      (size.length > 1 || length !== size[0])
    );
  const unnamed = nested !== undefined && !/(board|grid|matrix|cells|rows|presses)\W*$/i.test(nested);
  return unnamed && isSquare(width) && width > 9 && width < 50 && (length < width / 4 || length > 2 * width);
}

/** A board in one piece: of a stated size, split into rows, or square. */
function unflatten(row: Row, size?: Stated): Rows {
  const [{ line, cells, text }, parts, [first = 0, second = first]] = [
    row,
    splitRows(row),
    size?.numbers ?? [],
  ];
  const fits = first * second === cells.length;
  // A formatter fills each line of a list but the last.
  const [head, last] = [parts?.[0].cells.length ?? 0, parts?.at(-1)?.cells.length ?? 0];
  const filled =
    last < head &&
    head > 9 &&
    head ** 2 > cells.length &&
    parts &&
    usualWidth(parts).alike === parts.length - 1;
  if (parts && !(text.includes('\n') && (filled || (fits && size?.hint && parts.length !== second))))
    return parts;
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
