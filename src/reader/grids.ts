import { t } from '@vscode/l10n';
import type { Block, Numbers } from './blocks';
import type { Row } from './entries';
import { checkSize } from '../notation/limits';
import { atLine, Refusal } from '../notation/refusal';
import { census, GAP } from './symbols';
import { chunksOf, splitRows, tokenise } from './tokens';

/**
 * Rectangles of symbols from tidied rows, held against the size and count that the text states.
 * `boards` is how many blocks the text has, and `index` is this one's place among them.
 */
export function toGrids(
  tidied: readonly Row[],
  block: Block,
  index: number,
  boards: number,
  colours: number,
): (readonly Row[])[] {
  let rows = tidied;
  let size = block.numbers.at(-1);
  const counts = block.numbers.slice(0, -1).map(({ numbers }) => numbers[0]);
  if (
    block.numbers.length === 2 &&
    block.numbers.every(({ numbers }) => numbers.length === 1) &&
    counts[0] === rows.length &&
    size?.numbers[0] === rows[0].cells.length
  ) {
    size = undefined;
  }
  // Over a board two cells wide, "3 2" passed for a row.
  if (!size && colours === 2 && chunksOf(rows[0].text).join() === `${rows.length - 1},2`)
    rows = rows.slice(1);
  if (rows.length === 1 && rows[0].group === undefined) rows = unflatten(rows[0], size, block.title);
  checkSize(rows.length, rows[0].cells.length);
  checkWidths(rows);
  if (!size) return [rows];

  const [height, width] = [rows.length, rows[0].cells.length];
  const [first, second] = [size.numbers[0], size.numbers.at(1)];
  const stacked = (each: number) =>
    Array.from({ length: height / each }, (_, i) => rows.slice(i * each, (i + 1) * each));
  if (second === undefined) {
    if ([height, index + 1, boards, height * width].includes(first)) return [rows];
    if (first > 1 && first !== width && height % first === 0 && height / first >= 3)
      return stacked(height / first);
  } else {
    if ((first === height && second === width) || (first === width && second === height)) return [rows];
    if (second === width && counts.includes(height / first)) return stacked(first);
  }
  return atLine(size.line, () => {
    throw new Refusal(
      first === height && second !== undefined
        ? t('the text says {0} columns, but the board has {1}', second, width)
        : t('the text says {0} rows, but the board has {1}', first, height),
    );
  });
}

/** A board on one line: split into rows, of a stated size, or square. */
function unflatten(row: Row, size: Numbers | undefined, title: string): Row[] {
  const parts = splitRows(row.text);
  if (parts) return parts.map((text) => ({ ...row, cells: tokenise(text, true) ?? [] }));
  const count = row.cells.length;
  const stated = size?.numbers ?? /(\d+) ?[x×] ?(\d+)/.exec(title)?.slice(1).map(Number);
  const width = stated?.length === 2 && stated[0] * stated[1] === count ? stated[1] : Math.sqrt(count);
  if (!Number.isInteger(width)) {
    throw new Refusal(
      t(
        'line {0}: {1} cells in one line, so the width is unknown. Put each row on a line of its own',
        row.line,
        count,
      ),
    );
  }
  return Array.from({ length: count / width }, (_, i) => ({
    ...row,
    cells: row.cells.slice(i * width, (i + 1) * width),
  }));
}

/** The commonest number of cells in a row, and how many rows have it. */
export function usualWidth(rows: readonly Row[]): { width: number; alike: number } {
  const [[width, alike]] = census([rows.map((row) => String(row.cells.length))]);
  return { width: Number(width), alike };
}

function checkWidths(rows: readonly Row[]): void {
  const { width } = usualWidth(rows);
  const odd = rows.findIndex((row) => row.cells.length !== width);
  if (odd >= 0) {
    throw new Refusal(
      t('line {0}: row {1} has {2} cells, not {3}', rows[odd].line, odd + 1, rows[odd].cells.length, width),
    );
  }
  const sideBySide = ({ text, cells }: Row) => {
    const parts = text.trim().split(/ {3,}|\t\t|,,|;;/, 9);
    return (
      parts.length > 1 &&
      !cells.includes(GAP) &&
      parts.every((part) => (tokenise(part, true)?.length ?? 0) >= 3)
    );
  };
  if (rows.length > 1 && rows.every(sideBySide)) {
    throw new Refusal(
      t('line {0}: these look like boards side by side. Put one under the other', rows[0].line),
    );
  }
  // "* *" over "**": the spaces carry meaning, and dropping them would change the board.
  if (
    rows.every((row) => /^\s*(\S)(\1| )*$/u.test(row.text.slice(0, 999))) &&
    census(rows.map((row) => row.cells)).size === 1 &&
    !/\d/.test(rows[0].text) &&
    new Set(rows.map((row) => row.text.trim())).size > 1
  ) {
    throw new Refusal(t('line {0}: spaces seem to stand for dark cells. Write a dot for each', rows[0].line));
  }
}
