import type { Form } from '../engine/shapes/form';
import { CUBE, grid, hexagon } from '../engine/shapes/shape';
import type { Variation } from '../notation/heading';
import { checkSize } from '../notation/limits';
import { refuse } from '../notation/refusal';
import { isOutput, isVariable, type Draft } from './draft';
import { cellsOf, cut, heightFrom, isRagged, sizeOf, usualWidth, type Row, type Rows } from './row';
import { sizeFor } from './shapes';
import { GAP, isDigit } from './symbols';

/* A draft's rows into the rows of one board or several, held against the size and count that the text states. */

const isPairs = ({ rows, nested, said }: Draft) =>
  nested !== undefined && !said.colours && !isRagged(said) && usualWidth(rows).width === 2;

/** A pair in brackets that is no row of lights. It shows that all of a text's pairs are coordinates. */
export function coordinateIn(draft: Draft): Row | undefined {
  const wider = Math.min(...(draft.hint ?? [0])) > 2;
  return isPairs(draft)
    ? draft.rows.find(({ cells }) => cells.length === 2 && (wider || cells.some((cell) => Number(cell) > 1)))
    : undefined;
}

export function toGrids(drafts: readonly Draft[], index: number, pair?: Row): Rows[] {
  const draft = drafts[index];
  const { rows, stated, said, nested, hint } = draft;
  const stray = rows.find(({ cells }) => cells.length === 0);
  if (stray && nested !== undefined)
    refuse({ cause: 'not-a-row', found: stray.text === '=' ? '[[…]]' : stray.text, line: stray.line });
  if (isRagged(said)) return inTurn(rows, said);
  if (pair && isPairs(draft)) refuse({ cause: 'coordinates', found: `(${pair.cells.join(', ')})` });
  const [first = 0, second = first] = sizeFor(draft);
  if (rows[0].text === '' && drafts.length > 1 && rows[0].cells.length < 3 && first * second !== sizeOf(rows))
    refuse({ cause: 'short-row' });
  // Brackets leave no doubt of the size.
  if (stated.length > 0 && !(nested !== undefined && isVariable(stated.at(-1))))
    return asStated(drafts, index);
  // A contest's answers are stacked as its boards are.
  const input = index > 0 && isOutput(draft) ? drafts[index - 1] : undefined;
  if (input?.stated.length && input.rows.length === rows.length)
    return cut(rows, asStated(drafts, index - 1)[0].length);
  checkNamedSize(draft);
  return hint?.each && rows.length % hint[0] === 0 ? cut(rows, hint[0]) : [rows];
}

/** Named rows and columns may be about something else, unless one of the two is the board's. */
function checkNamedSize({ rows, named = [] }: Draft): void {
  if (named.length < 2) return;
  const own = [rows.length, usualWidth(rows).width];
  const wrong = [0, 1].filter((side) => named[side] !== own[side]);
  if (wrong.length !== 1) return;
  const [side] = wrong;
  refuse({ cause: 'stated', of: side ? 'columns' : 'rows', expected: named[side], found: own[side] });
}

/** Hexagons or cubes, one under another. */
function inTurn(rows: Rows, said: Variation): Rows[] {
  const boards: Rows[] = [];
  for (let at = 0; at < rows.length; at += boards[boards.length - 1].length)
    boards.push(rows.slice(at, at + heightFrom(rows[at], said)));
  return boards;
}

/** Every number above a board is accounted for: as its size, its place, or the count of boards. */
function asStated(drafts: readonly Draft[], index: number): Rows[] {
  const [{ rows, stated, title, listed }, count] = [drafts[index], drafts.length];
  const runTo = (ends: (draft: Draft) => unknown) => {
    const end = drafts.findIndex((draft, i) => i > index && ends(draft));
    return (end < 0 ? count : end) - index;
  };
  // A text of several inputs has a count for each.
  const [run, next] = [runTo((draft) => draft.stated.length), drafts.at(index + 1)];
  const [size, prior] = [stated[stated.length - 1], stated.at(-2)];
  const [height, { width }] = [rows.length, usualWidth(rows)];
  const [first, second] = [size.numbers[0], size.numbers.at(1)];
  const cases = prior?.numbers.length === 1 ? prior.numbers[0] : undefined;
  // Rows and columns may each have a line.
  if (second === undefined && cases === height && first === width) return [rows];
  const sized = () => runTo((draft) => draft.stated.length === 0);
  if (cases !== undefined && ![count, sized(), index + 1, height / first].includes(cases))
    refuse({ cause: 'stated', of: 'boards', expected: cases, found: count, line: prior?.line });
  if (second === undefined) {
    // Beside a board that has no number and one row more, it is what is left of a row.
    const taller = ({ rows, stated }: Draft) =>
      stated.length === 0 && rows.length === height + 1 && usualWidth(rows).width === width;
    if (
      first === 1 &&
      size.line === rows[0].line - 1 &&
      drafts.slice(Math.max(0, index - 1), index + 2).some(taller)
    )
      refuse({ cause: 'short-row', line: size.line });
    // With a line that is no row among them, the cuts would fall in the wrong places.
    const whole = width < 3 || rows.every(({ cells }) => cells.length > 1);
    const parts =
      whole && first > 1 && height % first === 0 && height / first >= 3 && cut(rows, height / first);
    const alike = next && next.rows.length * first === height;
    // A contest does not count its answers.
    const answered = isOutput(next) || (alike && next.title && height === first * width);
    // So many squares directly under the number outweigh a text that happens to have so many boards.
    const followed = first === run && (next?.rows.length === height || (!next?.listed && !next?.title));
    const squares = height === first * width && size.line === rows[0].line - 1 && !listed && !followed;
    const serial = [index - 1, index + 1].some((at) => drafts[at]?.stated.at(-1)?.numbers[0] === at + 1);
    const numbered = first === index + 1 && (serial || !title);
    if (parts && height !== width && (answered || squares) && !numbered) return parts;
    if ([height, index + 1, count, run].includes(first) || (height > 2 && first === height * width))
      return [rows];
    // Rows of another height under an empty line are likely the rest of a board that was counted.
    if (parts && (run === 1 || next?.title || alike)) return parts;
    if (first === runTo((draft) => draft.title)) return [rows];
  } else {
    if ((first === height && second === width) || (first === width && second === height)) return [rows];
    if (second === width && cases === height / first) return cut(rows, first);
  }
  checkWidths(rows, () => width);
  if (first === height && second !== undefined)
    refuse({ cause: 'stated', of: 'columns', expected: second, found: width, line: size.line });
  return refuse({ cause: 'stated', of: 'rows', expected: first, found: height, line: size.line });
}

function checkWidths(rows: Rows, widthOf: (row: number) => number): void {
  for (const [i, { cells, line }] of rows.entries())
    if (cells.length !== widthOf(i))
      refuse({ cause: 'ragged', row: i + 1, found: cells.length, expected: widthOf(i), line });
}

/** The form that these rows fill exactly. */
export function formOf(rows: Rows, kind: Form['kind'], most: number): Form {
  const [{ line, cells }, { width, alike }] = [rows[0], usualWidth(rows)];
  checkSize(rows.length, Math.max(width, kind === 'hexagon' ? cells.length : 0), most);
  const { form } =
    kind === 'cube' ? CUBE : kind === 'hexagon' ? hexagon(cells.length) : grid(rows.length, width);
  // An arrow between two boards changes the length of its row.
  const apart = rows.every((row) => row.cells.length !== width || isSideBySide(row));
  if (kind === 'grid' && alike > 1 && apart) refuse({ cause: 'side-by-side', line });
  checkWidths(rows, (row) => form.rowStart(row + 1) - form.rowStart(row));
  if (kind !== 'grid' && rows.length !== form.rows)
    refuse({ cause: 'form', form: kind, found: rows.length, expected: form.rows, line });
  if (kind !== 'grid') return form;
  // "* *" over "**": the spaces carry meaning, and dropping them would change the board.
  const same = rows.every((row) => row.cells.every((cell) => cell === cells[0]));
  const spaced =
    same && !isDigit(cells[0]) && rows.every(({ text }) => /^[\s|│]*$/.test(text.replaceAll(cells[0], '')));
  if (spaced && new Set(rows.map(({ text }) => text.trim())).size > 1) refuse({ cause: 'spaces', line });
  return form;
}

function isSideBySide({ text, cells }: Row): boolean {
  const parts = text.includes('\n') ? [] : text.trim().split(/ {3,}|\t\t|,,|;;| [-=]+> /, 9);
  return parts.length > 1 && !cells.includes(GAP) && parts.every((part) => cellsOf(part).length >= 3);
}
