import type { Board } from '../engine/board';
import type { Variation } from '../notation/heading';
import type { Refusal } from '../notation/refusal';
import { isSquare, sizeOf, splitRows, usualWidth, type Row, type Rows } from './row';
import { census, isColour, isKnown } from './symbols';

/** One or two numbers that the text gives for a board: its size, its number, or a count of boards. */
export interface Stated {
  readonly line: number;
  readonly numbers: readonly number[];
  /** It may be about something else, so it counts only where it fits. */
  readonly hint?: boolean;
}

/** How much a draft looks like a board. A likely one is read or reported, but in a document it must be clear. */
export const [DOUBTFUL, LIKELY, CLEAR] = [0, 1, 2];

/** What may be a board, with all that the text says of it. */
export interface Draft {
  line: number;
  title: string;
  rows: Rows;
  stated: readonly Stated[];
  said: Variation;
  rank: number;
  /** The name of the list that its rows are in. Even a single one is then a row, and no flat board. */
  nested?: string;
  /** The boards that were found in the same brackets. If one is clear, all count. */
  list?: readonly Draft[];
  /** The outcome, where that is known without the rows. */
  known?: Board | Refusal;
}

export function draftOf(rows: Rows, rest: Partial<Draft> = {}): Draft {
  return { line: rows.at(0)?.line ?? 1, title: '', rows, stated: [], said: {}, rank: DOUBTFUL, ...rest };
}

export function ranked(draft: Draft): Draft {
  return draft.rows.length > 0 && draft.rank < CLEAR
    ? { ...draft, rank: Math.max(draft.rank, rankOf(draft)) }
    : draft;
}

/** Pairs in brackets are more often coordinates than a board two cells wide. */
export const isCoordinate = ({ cells }: Row) => cells.length === 2 && cells.some((cell) => Number(cell) > 1);

/** Two fields in a row whose product is the number of cells, as in `{4, 5, "0110…"}`. */
export function pairFor({ cells: { length }, line }: Row, fields: readonly string[]): Stated[] {
  const numbers = fields.map(Number);
  const at = numbers.findIndex((side, i) => side > 1 && side < length && side * numbers[i + 1] === length);
  return at < 0 ? [] : [{ line, numbers: numbers.slice(at, at + 2), hint: true }];
}

/** A name for a whole board, where a row would otherwise be expected. */
export const BOARD_NAME = /level|lvl|puzzle|stage/i;

/** Tells boards from stray punctuation, data and figures in prose. A clear board has a slip or two at most. */
function rankOf({ rows: given, stated, said, nested }: Draft): number {
  const rows = (given.length === 1 && nested === undefined && splitRows(given[0])) || given;
  const [size, { width, alike }, counts] = [sizeOf(rows), usualWidth(rows), census(rows)];
  const fits = ([height, columns = height]: readonly number[]) => height * columns === size && size > 3;
  if (stated.some(({ numbers }) => numbers.length > 1 && fits(numbers))) return CLEAR;
  counts.delete(said.hole ?? '');
  // Beside a 0, a dot is part of a number and no cell.
  const numeric = counts.has('0') && (counts.has('.') || [...counts.keys()].filter(isColour).length > 2);
  const usual = [...counts.keys()].filter((symbol, i) => isColour(symbol) || (i < 2 && !numeric));
  const strays = [...counts].reduce((sum, [symbol, count]) => sum + (usual.includes(symbol) ? 0 : count), 0);
  // Rules and ellipses are made of one symbol.
  const [known, drawn] = [usual.every(isKnown), usual.every(isColour) || usual.length === 2];
  const clean = alike === rows.length && strays === 0;
  if (strays > size / 4 || (nested !== undefined && rows.some(isCoordinate) && width < 3)) return DOUBTFUL;
  if (rows.length === 1) {
    const shaped = known && (stated.length > 0 || (isSquare(size) && (drawn || size > 15)));
    return !shaped ? DOUBTFUL : drawn && clean && size > 8 ? CLEAR : LIKELY;
  }
  const parted = size < 9 ? known && /[/;].*\S/.test(given[0].text) : known || (clean && alike > 2);
  if ((rows !== given && !parted) || size < 2 * rows.length) return DOUBTFUL;
  if (width < 3) return LIKELY;
  // A board of one symbol is in one piece, and one of unknown symbols has rows that differ.
  const solid = rows[rows.length - 1].line - rows[0].line < rows.length;
  const even =
    alike >= Math.max(3, rows.length - 1) || rows.every(({ cells }) => Math.abs(cells.length - width) < 3);
  const slipped =
    known && even && alike * 2 > rows.length && strays <= (rows === given ? Math.max(1, size / 10) : 0);
  const binary = clean && known && !usual.some((symbol) => Number(symbol) > 1);
  const varied = known || new Set(rows.map(({ cells }) => cells.join())).size > 1;
  if (rows.length === 2) return drawn && binary && !/^[a-z]{2}$/.test(usual.join('')) ? CLEAR : LIKELY;
  return (drawn ? (clean && varied) || slipped : binary && solid) ? CLEAR : LIKELY;
}
