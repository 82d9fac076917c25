import type { Board } from '../engine/board';
import type { Variation } from '../notation/heading';
import type { Refusal } from '../notation/refusal';
import { isSquare, splitRows, usualWidth, type Row } from './row';
import { census, isColour, isKnown } from './symbols';

/** One or two numbers that the text gives for a board: its size, its number, or a count of boards. */
export interface Stated {
  readonly line: number;
  readonly numbers: readonly number[];
  /** It may be about something else, so it counts only where it fits. */
  readonly hint?: boolean;
}

/** What may be a board, with all that the text says of it. */
export interface Draft {
  line: number;
  title: string;
  rows: readonly Row[];
  stated: readonly Stated[];
  said: Variation;
  /** It is meant as a board, so it is either read or reported. */
  sure: boolean;
  /** Its brackets show that even a single row is a row, and not a board written flat. */
  nested?: boolean;
  /** The boards that were found in the same brackets. If one stands out in a document, all count. */
  list?: readonly Draft[];
  /** The outcome, where that is known without the rows. */
  known?: Board | Refusal;
}

export function draftOf(rows: readonly Row[], rest: Partial<Draft> = {}): Draft {
  return { line: rows.at(0)?.line ?? 1, title: '', rows, stated: [], said: {}, sure: false, ...rest };
}

export function judged(rows: readonly Row[], rest?: Partial<Draft>): Draft {
  const draft = draftOf(rows, rest);
  return { ...draft, sure: isConvincing(draft) };
}

export const sizeOf = (rows: readonly Row[]) => rows.reduce((sum, { cells }) => sum + cells.length, 0);

/** Two fields in a row whose product is the number of cells, as in `{4, 5, "0110…"}`. */
export function pairFor({ cells: { length }, line }: Row, fields: readonly string[]): Stated[] {
  const numbers = fields.map(Number);
  const at = numbers.findIndex(
    (number, i) => number > 1 && number < length && number * numbers[i + 1] === length,
  );
  return at < 0 ? [] : [{ line, numbers: numbers.slice(at, at + 2), hint: true }];
}

/** A name for a whole board, where a row would otherwise be expected. */
export const BOARD_NAME = /level|lvl|puzzle|stage/i;

/** Whether rows look like a board, and not like stray punctuation, data or a figure in prose. */
export function isConvincing({ rows, stated }: Draft): boolean {
  const size = sizeOf(rows);
  if (size < 4 && stated.length === 0) return false;
  const counts = [...census(rows)];
  const colours = counts.filter(([symbol]) => isColour(symbol));
  const usual = colours.length > 2 ? colours : counts.slice(0, 2);
  if (usual.reduce((sum, [, count]) => sum + count, 0) < 0.75 * size) return false;
  if (rows.length > 1) return size >= 2 * rows.length || stated.length > 0;
  const plain =
    usual.every(([symbol]) => isKnown(symbol)) && (counts.length > 1 || colours.length > 0 || size > 15);
  const fits = stated.some(({ numbers }) => numbers.length > 1 && numbers[0] * numbers[1] === size);
  if (fits) return plain || colours.length > 0;
  const split = splitRows(rows[0]);
  if (size < 9) return plain && split !== undefined && /[/;]/.test(rows[0].text.trim().slice(0, -1));
  const even = split && split.length > 2 && usualWidth(split).alike === split.length && counts.length <= 2;
  return Boolean(even) || (plain && (isSquare(size) || split !== undefined || stated.length > 0));
}

/** Whether convincing rows are a board even in a source file or an article: a clean one, or one with a slip. */
export function standsOut({ rows }: Draft): boolean {
  const counts = [...census(rows)];
  const symbols = counts.map(([symbol]) => symbol);
  const numeric = symbols.every(isColour);
  if (rows.length === 1) return numeric || symbols.length === 2;
  const { width, alike } = usualWidth(rows);
  if (width < 3) return false;
  if (alike === rows.length) {
    // Rules and ellipses are scattered through a document. A board of one symbol is in one piece.
    if (symbols.length === 1 && !numeric)
      return alike > 2 && isKnown(symbols[0]) && rows[alike - 1].line - rows[0].line < alike;
    if (alike === 2)
      return symbols.length <= 2 && symbols.every((symbol) => isKnown(symbol) && !(Number(symbol) > 1));
    if (numeric || symbols.length === 2) return true;
  }
  const strays = counts.slice(2).reduce((sum, [symbol, count]) => sum + (isColour(symbol) ? 0 : count), 0);
  const close =
    alike >= Math.max(3, rows.length - 1) || rows.every(({ cells }) => Math.abs(cells.length - width) <= 2);
  const few = strays <= Math.max(1, (rows.length * width) / 10);
  return rows.length > 2 && alike * 2 > rows.length && close && few && symbols.slice(0, 2).every(isKnown);
}
