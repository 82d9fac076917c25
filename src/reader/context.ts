import type { Variation } from '../notation/heading';
import { beginsRecord } from './bullets';
import { isRule } from './frames';
import { NAME, type Line, type RowLine } from './lines';
import { LEVEL } from './names';
import { beside, compare, plainOf } from './neighbours';
import { BAR, chunksOf, continues, isRagged, symbolsOf, usualWidth } from './row';
import { census, isColour, isDigit, isKnown } from './symbols';
import { across } from './tidy';

/* A line that could be a row is one, unless the rows round it show it to be something else. */

const SCORE = /score|best|par\b|moves|time|points/i;
const NUMBERS = /^[\s,;|]*(0|[1-9]\d{0,6})([\s,;|]+(0|[1-9]\d{0,6}))?[\s,;|]*$/;

/** `width` is what a size above the row says. */
export function inContext(lines: readonly Line[], at: number, said: Variation, width?: number): Line {
  const row = lines[at] as RowLine;
  const { line, raw, text, cells, label } = row;
  if (row.sure) return row;
  if (isField(lines, at) || beginsRecord(lines, at)) return { kind: 'prose', line, raw };
  const digits = cells.length > 0 && cells.every((cell) => isColour(cell) || cell === said.hole);
  const stated = digits && width === cells.length && !text.includes(' ');
  const own = stated || (digits && width === undefined && isShortRow(lines, at));
  if (!(isRagged(said) ? cells.length > 1 : own) && isNumbers(lines, at, said.colours ?? 2)) {
    // A number with a name, such as `LIMIT = 500`, says nothing of the board.
    if (NAME.test(label)) return { kind: 'prose', line, raw };
    return { kind: 'numbers', line, raw, numbers: chunksOf(text).map(Number) };
  }
  if (digits || (lines[at - 1]?.kind === 'row' && lines[at - 1].raw === raw)) return row;
  const near = [...beside(lines, at, -1), ...beside(lines, at, 1)];
  const others = plainOf(near);
  // Among zeros and ones, an empty row of a spreadsheet is an empty line.
  const isSpreadsheet = ({ text }: RowLine) => text.includes('0') && /[,;\t]/.test(text);
  // So is a tab alone, beside rows that tabs only indent.
  const isIndented = ({ text, cells }: RowLine) =>
    raw.trim() === '' && cells.length > 1 && !text.trimStart().includes('\t');
  if (cells.length === 0)
    return [-1, 1].some((step) => beside(lines, at, step, true).some(isSpreadsheet)) ||
      others.some(isIndented)
      ? { kind: 'blank', line, raw }
      : row;
  if (row.ruled || text.trim() === '...')
    return !isRagged(said) && isRule(lines, at, others) ? { kind: 'frame', line, raw } : row;
  return cells.length < 40 && isTitle(lines, at, near, said.hole) ? { kind: 'prose', line, raw } : row;
}

/** `Lights Out (wrap)` gives rules only as the title of a board, and not as a caption or in passing. */
export function isMention(lines: readonly Line[], at: number): boolean {
  if (!/^[^:]*[)\]]\s*$/.test(lines[at].raw)) return false;
  const next = lines
    .slice(at + 1, at + 8)
    .find(
      ({ kind, raw }) => kind !== 'blank' && kind !== 'frame' && !raw.includes('```') && !LEVEL.test(raw),
    );
  const caption = lines[at - 1]?.kind === 'row' && lines.at(at + 1)?.kind === 'blank';
  return caption || !next || next.kind === 'prose' || next.kind === 'rules';
}

/** A few cells with a name of their own, beside rows that they do not continue. */
function isField(lines: readonly Line[], at: number): boolean {
  const row = lines[at] as RowLine;
  if (row.cells.length >= 9 || !NAME.test(row.label)) return false;
  const pairs = [at - 1, at].map((i) => [lines[i], lines[i + 1]] as (Line | undefined)[]);
  const joined = pairs.flatMap(([a, b]) =>
    a?.kind === 'row' && b?.kind === 'row' && !b.ruled ? continues(a, b) : [],
  );
  return joined.length > 0 && !joined.includes(true);
}

/** "Zoo", "Q2" and "-1" pass for cells, but not above rules, or at the edge of rows of another make. */
function isTitle(lines: readonly Line[], at: number, others: readonly RowLine[], hole?: string): boolean {
  const { line, text, cells } = lines[at] as RowLine;
  const [first, next] = [lines[at - 1]?.kind !== 'row', lines.at(at + 1)?.kind ?? 'blank'];
  const worded = cells.some((cell) => !isKnown(cell) && /[^\P{L}ftnyox]/iu.test(cell));
  if (worded && first && ['rules', 'numbers', 'drafts'].includes(next)) return true;
  const all = others.filter((other) => other.line > line === first && other.text !== text);
  const plain = plainOf(all);
  const side = plain.length > 1 || plain.at(0)?.cells.length === cells.length ? plain : all;
  if (worded && first && side.length > 0 && isGreeting(lines[at] as RowLine, side)) return true;
  const { width, alike } = usualWidth(side.slice(0, 3));
  if (
    (alike < 2 && (width < 9 || plain.length === 0)) ||
    (!first && next === 'row') ||
    BAR.test(text) ||
    text.trimStart().includes('\t')
  )
    return false;
  const usual = side.filter((other) => other.cells.length === width);
  const { symbols, strangers, off } = compare(lines[at] as RowLine, usual);
  // "Dark" is a word for a cell, but not above digits.
  if (first && /^\s*[a-z]{2,9}\s*$/i.test(text) && cells.length === 1 && symbols.every(isDigit)) return true;
  // A row may bring a board's second symbol, or the labels of its columns.
  const second =
    !worded && new Set([...symbols, ...census([{ cells: cells.flatMap(symbolsOf) }]).keys()]).size <= 2;
  const drawn = second || (cells.length > 2 && strangers.every((cell) => isKnown(cell) && !isDigit(cell)));
  if (drawn || strangers.length * 2 < cells.length || cells.every(isDigit) || across(text) > 0) return false;
  if (off === 0)
    return first && symbols.every(isDigit) && !cells.every((cell) => isDigit(cell) || cell === hole);
  // A label or a title's number may have stuck to a row.
  const [number, ...rest] = cells.flatMap(symbolsOf);
  if (off === 1 && isDigit(number) && rest.length >= Math.max(3, width - 2) && rest.every(isKnown))
    return false;
  return first || strangers[0] === cells[0] || strangers.length > 3;
}

/** "Hi :)" has several symbols, and none that the rows have. */
function isGreeting(row: RowLine, rows: readonly RowLine[]): boolean {
  const { text, cells } = row;
  if (chunksOf(text).length > 2 || BAR.test(text) || across(text) > 0) return false;
  return (
    !cells.slice(1).every(isKnown) &&
    new Set(cells).size > 1 &&
    compare(row, rows).strangers.length === cells.length
  );
}

/** Of rows that are not all like rules, those that are not. */
function withoutRules(rows: RowLine[]): RowLine[] {
  const plain = plainOf(rows);
  return plain.length > 0 ? plain : rows;
}

/** `10` under a row or two of more cells has lost some, and is not the next board's number. */
function isShortRow(lines: readonly Line[], at: number): boolean {
  const [{ text, cells }, above] = [lines[at] as RowLine, lines[at - 1] as Line | undefined];
  if (above?.kind !== 'row' || !/^\W*[01]\W*[01]\W*$/.test(text)) return false;
  // Nine cells may be a whole board.
  if (above.cells.length < 3 || above.cells.length >= 9) return false;
  const begun = [2, 3].some((back) => lines[at - back]?.kind !== 'row');
  const alike = chunksOf(text).length === (chunksOf(above.text).length > 1 ? cells.length : 1);
  return begun && alike && beside(lines, at, 1, true).length > 0;
}

/** A short line of numbers gives a size or a count, unless it is a row like those round it. */
function isNumbers(lines: readonly Line[], at: number, colours: number): boolean {
  const { text, cells, label } = lines[at] as RowLine;
  const under = lines.at(at + 1);
  const bracketed =
    /^\[\d\d?\]$/.test(text) && under?.kind === 'row' && !under.ruled && !/[[\]]/.test(under.raw);
  if (cells.length > 14 || !(bracketed || NUMBERS.test(text))) return false;
  const chunks = chunksOf(text);
  const [before, below] = [beside(lines, at, -1).at(0), withoutRules(beside(lines, at, 1, true))];
  // Ones among empty cells are a row, unless the rows have zeros and are padded as well.
  const padded = below.some((row) => row.text.includes('0')) && /[,;\t]{2}$/.test(below[0].text);
  if (chunks.every((chunk) => chunk === '1') && /[,;|\t]/.test(text) && !padded) return false;
  const fits = (other?: RowLine) =>
    other?.cells.length === cells.length && chunksOf(other.text).length === chunks.length;
  const next = withoutRules(beside(lines, at, 1)).at(0);
  if (NAME.test(label) && !before?.label && !next?.label) return !fits(next) || SCORE.test(label);
  if (fits(before)) return false;
  if (under?.kind === 'row' && under.ruled && chunks.at(-1) === String(under.cells.length)) return true;
  if (lines.slice(at + 1, at + 3).some(({ kind }) => kind === 'drafts')) return cells.length <= 4;
  // A second line of numbers may stand between these and their board.
  const [first = 0, further = 0] = below.map((row) => row.cells.length);
  const second = below[0] === under && lines.at(at + 2)?.kind === 'row';
  const after = below.at(Number(second && first < Math.min(4, further)));
  if (!after) return before !== undefined && /^[\s0]+$/.test(label + text);
  // No size is 0, though a contest may end its input with zeros.
  if (chunks.join() === '0,1') return false;
  const boards = lines[at - 1]?.kind === 'row' && /^[01]+$/.test(chunks[0]) ? 0 : lines.length;
  const short = chunks.length === 2 || Number(chunks[0]) < Math.max(100, boards, after.cells.length + 1);
  return short && (!fits(after) || (Number(chunks[0]) >= colours && chunks[1] === '2'));
}
