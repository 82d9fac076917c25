import type { Variation } from '../notation/heading';
import { BOARD_NAME, pairFor } from './draft';
import type { Line, RowLine } from './lines';
import { chunksOf, isSquare, splitRows } from './row';
import { census, isColour, isKnown } from './symbols';

/* A line that could be a row is one, unless its neighbours show it to be something else. */

/** How many lines away a neighbour may be. */
const REACH = 8;

export const isRagged = ({ form = 'grid' }: Variation) => form !== 'grid';

/** `width` is what a size above the row says. */
export function inContext(
  lines: readonly Line[],
  at: number,
  row: RowLine,
  said: Variation,
  width?: number,
): Line {
  const { line, raw, text, cells } = row;
  const expected = isRagged(said)
    ? cells.length > 1
    : width === cells.length && !text.includes(' ') && cells.every(isColour);
  const numbers = !expected && asNumbers(lines, at, row);
  // A number with a name, such as `LIMIT = 500`, says nothing of the board.
  if (numbers && !/[a-z]{2}/i.test(row.label)) return { kind: 'numbers', line, raw, numbers };
  if (numbers || isTitle(lines, at, row)) return { kind: 'prose', line, raw };
  // Among zeros and ones, an empty row of a spreadsheet is an empty line.
  const numeric = (step: number) => beside(lines, at, step, true).some((other) => other.cells.includes('0'));
  if (cells.length === 0 && (numeric(-1) || numeric(1))) return { kind: 'blank' };
  return cells[0] !== said.hole && !isRagged(said) && isRule(lines, at, row)
    ? { kind: 'frame', line, raw }
    : row;
}

/** The rows to one side of a line, nearest first, looking past empty lines and frames. */
function beside(lines: readonly Line[], at: number, step: number, pastProse = false): RowLine[] {
  const rows = [];
  for (let i = at + step; i >= 0 && i < lines.length && Math.abs(i - at) <= REACH; i += step) {
    const line = lines[i];
    if (line.kind === 'row') rows.push(line);
    else if (line.kind !== 'blank' && line.kind !== 'frame' && !pastProse) break;
  }
  return rows;
}

/** A short line of numbers that does not fit the rows round it gives a size or a count. */
function asNumbers(lines: readonly Line[], at: number, { text, cells }: RowLine): number[] | undefined {
  if (cells.length > 14 || !/^[\s,;|]*(0|[1-9]\d{0,6})([\s,;|]+(0|[1-9]\d{0,6}))?[\s,;|]*$/.test(text))
    return undefined;
  const chunks = chunksOf(text);
  if (chunks.every((chunk) => chunk === '1') && /[,;|\t]/.test(text)) return undefined;
  const [above, below] = [beside(lines, at, -1), beside(lines, at, 1, true)];
  // A second line of numbers may stand between these and their board.
  const second =
    lines.at(at + 1) === below[0] &&
    lines.at(at + 2) === below[1] &&
    below.length > 1 &&
    below[0].cells.length < Math.min(4, below[1].cells.length);
  const [before, after] = [above.at(0), below.at(Number(second))];
  const fits = (other?: RowLine) =>
    other?.cells.length === cells.length && chunksOf(other.text).length === chunks.length;
  const short =
    cells.length <= 2 || chunks.length === 2 || (cells.length <= 4 && (after?.cells.length ?? 0) >= 10);
  const inside = before && after?.cells.length === before.cells.length;
  const miscounted =
    inside &&
    cells.length > 1 &&
    cells.every((cell) => cell < '2') &&
    Number(chunks[0]) !== before.cells.length;
  const endsBoard = fits(before) && (!after || above.length > 1 || lines[at + 1].kind !== 'row');
  const overBrackets = lines.slice(at + 1, at + 3).some(({ kind }) => kind === 'drafts') && !fits(before);
  const heads = fits(after) && (lines[at + 1].kind === 'row' || !before);
  return (overBrackets && cells.length <= 4) ||
    ((before ?? after) && short && !miscounted && !endsBoard && !heads && !(fits(after) && fits(before)))
    ? chunks.map(Number)
    : undefined;
}

/** Letters such as "Zoo" or "On and off" pass for cells, but not above rules, or beside rows of another make. */
function isTitle(lines: readonly Line[], at: number, { cells }: RowLine): boolean {
  const strays = cells.length > 40 ? [] : cells.filter((cell) => !isKnown(cell) && /\p{L}/u.test(cell));
  if (strays.length === 0) return false;
  const touching = [lines[at - 1], lines[at + 1]].filter(
    (line?: Line): line is RowLine => line?.kind === 'row',
  );
  if (touching.length === 0) return ['rules', 'numbers', 'drafts'].includes(lines.at(at + 1)?.kind ?? '');
  return (
    strays[0].length > 2 &&
    new Set(cells).size > 2 &&
    touching.every(({ text }) => Math.abs(chunksOf(text).length - cells.length) > 1)
  );
}

/** `-----`, `|-|-|-|` and `+-+-+`. */
const mayBeRule = ({ text }: RowLine) =>
  /^\s*(([-_~*#+])\2+|\|?-(\|-)+\|?|[-+]{3,})\s*$/.test(text.slice(0, 4100));

/** A line of dashes is a row of a board that is drawn with dashes, and otherwise part of a frame. */
function isRule(lines: readonly Line[], at: number, row: RowLine): boolean {
  if (!mayBeRule(row)) return false;
  const around = lines.slice(Math.max(0, at - 1), at + 4).map(({ kind }) => kind);
  if (around.join() === 'prose,row,blank,row,row' && row.cells[0] === '-') return true;
  const drawn = [...beside(lines, at, -1), ...beside(lines, at, 1)].filter((other) => !mayBeRule(other));
  if (drawn.length === 0) return false;
  if (
    drawn.some(({ text }) =>
      row.text.includes('|') ? text.includes('| ') : text.trimStart().startsWith('|'),
    )
  )
    return true;
  const symbols = census(drawn.map(({ cells }) => ({ cells: cells.slice(0, 99) })));
  if (new Set(row.cells).size > 1 && row.cells.every((cell) => symbols.has(cell))) return false;
  const off = Math.min(...drawn.map(({ cells }) => Math.abs(cells.length - row.cells.length)));
  // Directly under a board, a few of its own dashes are a row that was cut short.
  const cut =
    lines[at - 1]?.kind === 'row' &&
    row.cells.length < drawn[0].cells.length &&
    beside(lines, at, 1).length === 0;
  return symbols.has(row.cells[0])
    ? !cut && off > 1 && off !== drawn[0].cells.length
    : symbols.size > 1 || off > 1;
}

/** Whether a line is a whole board: `010/111/010`, `[0 1; 1 0]` or `level1 = [0, 1, …]`. */
export function isWhole(row: RowLine, lines: readonly Line[], at: number): boolean {
  const { text, cells, raw } = row;
  if (cells.length < 4) return false;
  if (isSquare(cells.length) && BOARD_NAME.test(raw.slice(0, 60).replace(row.remark, ''))) return true;
  if (pairFor(row, chunksOf(row.label)).length > 0) return true;
  const bracketed = '[({'.includes(text.trim().charAt(0));
  if (splitRows(row, bracketed ? ['/', ';', '|', '],', '},'] : ['/'])) return true;
  const parts = splitRows(row, [';', '|', ', ', ',']) ?? [];
  if (parts.length < (bracketed ? 2 : 3) || cells.length < 3 * parts.length - 1) return false;
  // Separators may also group the cells of a row, with spaces between them or on a square board.
  const near = lines.slice(Math.max(0, at - Math.min(99, cells.length)), at + Math.min(99, cells.length));
  const square = near.filter(({ kind }) => kind === 'row').length === cells.length;
  return !square && !(text.includes('|') && parts[0].text.trim().includes(' '));
}
