import { CUBE, grid, hexagon } from '../engine/shapes/shape';
import type { Form } from '../engine/shapes/form';
import { checkSize } from '../notation/limits';
import { refuse } from '../notation/refusal';
import type { Draft } from './draft';
import { cellsOf, chunksOf, isSquare, splitRows, usualWidth, type Row } from './row';
import { census, GAP, isDigit } from './symbols';

/* A draft's rows into the rows of one board or several, held against the size and count that the text states. */

type Rows = readonly Row[];

function cut<T>(items: readonly T[], each: number): T[][] {
  return Array.from({ length: Math.ceil(items.length / each) }, (_, i) =>
    items.slice(i * each, (i + 1) * each),
  );
}

/** `index` is the draft's place among all `count` in the text. */
export function toGrids(draft: Draft, index: number, count: number): Rows[] {
  const { stated, said, nested } = draft;
  let { rows } = draft;
  const [size, prior] = [stated.at(-1), stated.at(-2)?.numbers];
  // Rows and columns may each have a line.
  const pair =
    prior?.length === 1 &&
    size?.numbers.length === 1 &&
    prior[0] === rows.length &&
    size.numbers[0] === rows[0].cells.length;
  const [first, second] = (pair ? [] : (size?.numbers ?? [])) as (number | undefined)[];
  if (said.form === 'hexagon' || said.form === 'cube') {
    if (rows.length === 1) rows = splitRows(rows[0]) ?? rows;
    const grids = [];
    for (let at = 0; at < rows.length; at += grids[grids.length - 1].length)
      grids.push(rows.slice(at, at + (said.form === 'cube' ? CUBE.rows : 2 * rows[at].cells.length - 1)));
    return grids;
  }
  // Over a board two cells wide, "3 2" passed for a row.
  if (
    !size &&
    (said.colours ?? 2) === 2 &&
    rows[0].cells.length < 5 &&
    chunksOf(rows[0].text).join() === `${rows.length - 1},2`
  )
    rows = rows.slice(1);
  // A list may have a cell on each line.
  if (
    isSquare(rows.length) &&
    !nested &&
    rows[0].text !== rows[0].cells[0] &&
    rows.every(({ cells }) => cells.length === 1)
  )
    rows = [{ line: draft.line, text: '', cells: rows.map(({ cells }) => cells[0]) }];
  const area = first && first * (second ?? first);
  const usual = usualWidth(rows).width;
  // Three lists of 25 cells, or sixty, are levels. Only a board of likelier proportions is taken as one.
  const levels =
    nested &&
    isSquare(usual) &&
    usual > 9 &&
    usual < 50 &&
    (rows.length < usual / 4 || rows.length > 2 * usual);
  const listed = area
    ? area >= 9 && second !== 1 && area === usual && rows.length !== first && rows.length !== usual
    : levels;
  const flat = rows.length === 1 ? !nested : listed;
  if (flat && count > 1 && !size && rows[0].cells.length < 9 && !splitRows(rows[0]))
    refuse({ cause: 'short-row' });
  const grids = flat ? rows.map((row) => unflatten(row, first, second, size?.hint)) : [rows];
  if (!size || first === undefined || size.hint || grids.length > 1) return grids;

  rows = grids[0];
  const [height, { width }] = [rows.length, usualWidth(rows)];
  const cases =
    prior?.length === 1 && ![count, index + 1, height / first].includes(prior[0]) ? prior[0] : undefined;
  if (cases !== undefined)
    refuse({
      cause: 'stated',
      of: 'boards',
      expected: cases,
      found: count,
      line: stated[stated.length - 2].line,
    });
  if (second === undefined) {
    if ([height, index + 1, count].includes(first) || (height > 2 && first === height * width)) return grids;
    if (first > 1 && height % first === 0 && height / first >= 3) return cut(rows, height / first);
  } else {
    if ((first === height && second === width) || (first === width && second === height)) return grids;
    if (second === width && prior?.[0] === height / first) return cut(rows, first);
  }
  checkWidths(rows, () => width);
  const [of, expected, found] =
    first === height && second ? (['columns', second, width] as const) : (['rows', first, height] as const);
  return refuse({ cause: 'stated', of, expected, found, line: size.line });
}

/** A board in one piece: of a stated size, split into rows, or square. */
function unflatten(row: Row, first = 0, second = first, hint = false): Rows {
  const { line, cells } = row;
  const parts = splitRows(row);
  const fits = first * second === cells.length;
  if (parts && !(fits && hint && row.text.includes('\n') && parts.length !== second)) {
    // A formatter fills each line of a list but the last.
    const [head, last] = [parts[0].cells.length, parts[parts.length - 1].cells.length];
    const wrapped =
      last < head &&
      head ** 2 > cells.length &&
      head > 9 &&
      parts[1].line > parts[0].line &&
      usualWidth(parts).alike === parts.length - 1;
    if (!wrapped) return parts;
  }
  const width = fits ? second : Math.sqrt(cells.length);
  if (!fits && first > 2 && first !== cells.length && (hint || !Number.isInteger(width)))
    refuse({ cause: 'stated', of: 'cells', expected: first * second, found: cells.length, line });
  const scraps = cells.length < 9 && new Set(chunksOf(row.text).map(({ length }) => length)).size > 1;
  if (!Number.isInteger(width) || scraps) refuse({ cause: 'flat', found: cells.length, line });
  return cut(cells, width).map((part) => ({ line, text: '', cells: part }));
}

function checkWidths(rows: Rows, widthOf: (row: number) => number): void {
  rows.forEach(({ cells: { length: found }, line }, i) => {
    if (found !== widthOf(i)) refuse({ cause: 'ragged', row: i + 1, found, expected: widthOf(i), line });
  });
}

/** The form that these rows fill exactly. */
export function formOf(rows: Rows, kind: Form['kind'], most: number): Form {
  const { line } = rows[0];
  const { width } = usualWidth(rows);
  checkSize(rows.length, width, most);
  const side = Math.min(most, rows[0].cells.length);
  const { form } = kind === 'cube' ? CUBE : kind === 'hexagon' ? hexagon(side) : grid(rows.length, width);
  checkWidths(rows, (row) => form.rowStart(row + 1) - form.rowStart(row));
  if (kind !== 'grid')
    return rows.length === form.rows
      ? form
      : refuse({ cause: 'form', form: kind, found: rows.length, expected: form.rows, line });

  const sideBySide = ({ text, cells }: Row) => {
    const parts = text.trim().split(/ {3,}|\t\t|,,|;;| [-=]+> /, 9);
    return (
      parts.length > 1 &&
      !cells.includes(GAP) &&
      parts.every((part) => cellsOf(part).length >= 3) &&
      !text.includes('\n')
    );
  };
  if (rows.length > 1 && rows.every(sideBySide)) refuse({ cause: 'side-by-side', line });
  // "* *" over "**": the spaces carry meaning, and dropping them would change the board.
  const mark = rows[0].cells[0];
  const spaced =
    !isDigit(mark) &&
    rows.every(({ text }) => text.replaceAll(mark, '').trim() === '') &&
    census(rows).size === 1;
  if (spaced && new Set(rows.map(({ text }) => text.trim())).size > 1) refuse({ cause: 'spaces', line });
  return form;
}
