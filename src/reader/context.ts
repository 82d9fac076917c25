import type { Variation } from '../notation/heading';
import { BOARD_NAME, pairFor } from './draft';
import type { Line, RowLine } from './lines';
import { chunksOf, isSquare, splitRows } from './row';
import { census, isColour, isDigit, isKnown, withPartners } from './symbols';
import { across, BAR } from './tidy';

/* A line that could be a row is one, unless the rows round it show it to be something else. */

/** How many lines away a neighbour may be. */
const REACH = 8;
/** `-----`, `|-|-|-|` and `+-+-+`. */
const RULE = /^\s*(([-_~*#+])\2{1,4000}|\|?-(\|-){1,2000}\|?|[-+]{3,4000})\s*$/;
const NUMBERS = /^[\s,;|]*(0|[1-9]\d{0,6})([\s,;|]+(0|[1-9]\d{0,6}))?[\s,;|]*$/;

export const isRagged = ({ form = 'grid' }: Variation) => form !== 'grid';

/** `width` is what a size above the row says. */
export function inContext(lines: readonly Line[], at: number, said: Variation, width?: number): Line {
  const row = lines[at] as RowLine;
  const { line, raw, text, cells, label } = row;
  const digits = cells.length > 0 && cells.every((cell) => isColour(cell) || cell === said.hole);
  const expected = isRagged(said)
    ? cells.length > 1
    : digits && width === cells.length && !text.includes(' ');
  if (!expected && isNumbers(lines, at, said.colours ?? 2)) {
    // A number with a name, such as `LIMIT = 500`, says nothing of the board.
    if (/[a-z]{2}/i.test(label)) return { kind: 'prose', line, raw };
    return { kind: 'numbers', line, raw, numbers: chunksOf(text).map(Number) };
  }
  if (digits) return row;
  const others = [...beside(lines, at, -1), ...beside(lines, at, 1)].filter(
    (other) => !RULE.test(other.text),
  );
  // Among zeros and ones, an empty row of a spreadsheet is an empty line.
  const isSpreadsheet = ({ text }: RowLine) => text.includes('0') && !BAR.test(text);
  if (cells.length === 0) return others.some(isSpreadsheet) ? { kind: 'blank', line, raw } : row;
  if (RULE.test(text))
    return !isRagged(said) && isRule(lines, at, others) ? { kind: 'frame', line, raw } : row;
  return cells.length < 40 && isTitle(lines, at, others) ? { kind: 'prose', line, raw } : row;
}

/** How a row differs from others: by the cells that they never use, and by how much in width. */
function compare({ cells }: RowLine, others: readonly RowLine[]) {
  const symbols = [...census(others.map((other) => ({ cells: other.cells.slice(0, 99) }))).keys()];
  const kin = withPartners(symbols);
  const strangers = cells.filter((cell) => !kin.includes(cell.toLowerCase()));
  const off = Math.min(...others.map((other) => Math.abs(cells.length - other.cells.length)));
  return { symbols, strangers, off };
}

/** A line of dashes is a row of a board that is drawn with dashes, and otherwise part of a frame. */
function isRule(lines: readonly Line[], at: number, others: readonly RowLine[]): boolean {
  const row = lines[at] as RowLine;
  const around = lines.slice(Math.max(0, at - 1), at + 4).map(({ kind }) => kind);
  if (around.join() === 'prose,row,blank,row,row' && row.cells[0] === '-') return true;
  if (others.length === 0)
    return row.text.includes('+-+-+') && around.filter((kind) => kind === 'row').length < 2;
  if (others.some(({ text }) => (row.text.includes('|') ? /\| / : /^\s*\|/).test(text))) return true;
  const [{ symbols, strangers, off }, width] = [compare(row, others), others[0].cells.length];
  if (strangers.length > 0) return withPartners(symbols).length > 1 || off > 1;
  // Directly under a board, a few of its own dashes are a row that was cut short.
  const cut = around[0] === 'row' && row.cells.length < width && beside(lines, at, 1).length === 0;
  return new Set(row.cells).size === 1 && !cut && off > 1 && off !== width;
}

/** "Zoo", "Q2" and "-1" pass for cells, but not above rules, or at the edge of rows of another make. */
function isTitle(lines: readonly Line[], at: number, others: readonly RowLine[]): boolean {
  const row = lines[at] as RowLine;
  const [first, next] = [lines[at - 1]?.kind !== 'row', lines.at(at + 1)?.kind ?? 'blank'];
  const side = others.filter(({ line }) => (first ? line > row.line : line < row.line));
  const touching = side.filter(
    ({ cells, text }) => cells.length === side[0].cells.length && text !== row.text,
  );
  const worded = row.cells.some((cell) => !isKnown(cell) && /[^\P{L}ftnyox]/iu.test(cell));
  if (worded && first && ['rules', 'numbers', 'drafts'].includes(next)) return true;
  if (touching.length < 2 || (!first && next === 'row') || BAR.test(row.text) || row.text.includes('\t'))
    return false;
  const { symbols, strangers, off } = compare(row, touching);
  const drawn =
    symbols.length < 2
      ? !worded && !/[2-9]/.test(row.text)
      : row.cells.length > 2 && strangers.every((cell) => isKnown(cell) && !isDigit(cell));
  if (drawn || strangers.length * 2 < row.cells.length || row.cells.every(isDigit) || across(row) > 0)
    return false;
  return off === 0 ? first && symbols.every(isDigit) : first || strangers[0] === row.cells[0];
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

/** A short line of numbers gives a size or a count, unless it is a row like those round it. */
function isNumbers(lines: readonly Line[], at: number, colours: number): boolean {
  const { text, cells } = lines[at] as RowLine;
  if (cells.length > 14 || !NUMBERS.test(text)) return false;
  const chunks = chunksOf(text);
  if (chunks.every((chunk) => chunk === '1') && /[,;|\t]/.test(text)) return false;
  const [before, below] = [beside(lines, at, -1).at(0), beside(lines, at, 1, true)];
  const fits = (other?: RowLine) =>
    other?.cells.length === cells.length && chunksOf(other.text).length === chunks.length;
  if (fits(before)) return false;
  if (lines.slice(at + 1, at + 3).some(({ kind }) => kind === 'drafts')) return cells.length <= 4;
  // A second line of numbers may stand between these and their board.
  const [next = 0, further = 0] = below.map((row) => row.cells.length);
  const after = below.at(Number(below[1] === lines[at + 2] && next < Math.min(4, further)));
  if (!after) return before !== undefined && /^[\s0]+$/.test(lines[at].raw);
  const short = cells.length <= 2 || chunks.length === 2 || (cells.length <= 4 && after.cells.length >= 10);
  return short && (!fits(after) || (Number(chunks[0]) >= colours && chunks[1] === '2'));
}

/** Whether a line is a whole board: `010/111/010`, `[0 1; 1 0]` or `level1 = [0, 1, …]`. */
export function isWhole(row: RowLine, lines: readonly Line[], at: number): boolean {
  const { text, cells } = row;
  if (cells.length < 4) return false;
  const isNamed = (line?: Line) =>
    line?.kind !== 'row' || BOARD_NAME.test(line.raw.slice(0, 60).replace(line.remark, ''));
  if (isSquare(cells.length) && isNamed(row) && isNamed(lines.at(at + 1))) return true;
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
