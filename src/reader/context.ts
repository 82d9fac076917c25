import type { Variation } from '../notation/heading';
import { NAME, type Line, type RowLine } from './lines';
import { BAR, chunksOf, continues, isRagged, isSided, symbolsOf, usualWidth } from './row';
import { census, isColour, isDigit, isKnown, withPartners } from './symbols';
import { across } from './tidy';

/* A line that could be a row is one, unless the rows round it show it to be something else. */

/** How many lines away a neighbour may be. */
const REACH = 8;
/** `-----`, `|-|-|-|`, `+-+-+` and `---+---`. */
const RULE =
  /^\s*(([-_~*#+])\2{1,4000}|\|?-(\|-){1,2000}\|?|\+(-{1,4000}\+){1,2000}|\+-{6,4000}|-{3,99}(\+-{3,99}){1,2000})\s*$/;
const COMMENTED_RULE = /^\s*[#;*-] (([-_*#=~])\2{4,4000}|\+[-+]{2,4000}\+)\s*$/;
const SCORE = /score|best|par\b|moves|time|points/i;
const NUMBERS = /^[\s,;|]*(0|[1-9]\d{0,6})([\s,;|]+(0|[1-9]\d{0,6}))?[\s,;|]*$/;

/** It could be no rule. */
export const isPlain = ({ text, cells }: RowLine) =>
  isDigit(cells.at(0) ?? '') || (!RULE.test(text) && !COMMENTED_RULE.test(text));

/** `width` is what a size above the row says. */
export function inContext(lines: readonly Line[], at: number, said: Variation, width?: number): Line {
  const row = lines[at] as RowLine;
  const { line, raw, text, cells, label } = row;
  if (isField(lines, at)) return { kind: 'prose', line, raw };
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
  const others = near.filter(isPlain);
  // Among zeros and ones, an empty row of a spreadsheet is an empty line.
  const isSpreadsheet = ({ text }: RowLine) => text.includes('0') && /[,;\t]/.test(text);
  // So is a tab alone, beside rows that tabs only indent.
  const isIndented = ({ text, cells }: RowLine) =>
    raw.trim() === '' && cells.length > 1 && !text.trimStart().includes('\t');
  if (cells.length === 0)
    return others.some(isSpreadsheet) || others.some(isIndented) ? { kind: 'blank', line, raw } : row;
  if (!isPlain(row) || text.trim() === '...')
    return !isRagged(said) && isRule(lines, at, others) ? { kind: 'frame', line, raw } : row;
  return cells.length < 40 && isTitle(lines, at, near) ? { kind: 'prose', line, raw } : row;
}

/** A few cells with a name of their own, beside rows that they do not continue. */
function isField(lines: readonly Line[], at: number): boolean {
  const row = lines[at] as RowLine;
  if (row.cells.length >= 9 || !NAME.test(row.label)) return false;
  const pairs = [at - 1, at].map((i) => [lines[i], lines[i + 1]] as (Line | undefined)[]);
  const joined = pairs.flatMap(([a, b]) =>
    a?.kind === 'row' && b?.kind === 'row' && isPlain(b) ? continues(a, b) : [],
  );
  return joined.length > 0 && !joined.includes(true);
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
  const near = lines.slice(Math.max(0, at - 2), at + 3);
  if (at > 1 && near[0].kind === 'frame' && near[0].raw === row.raw) return true;
  if (around.join() === 'prose,row,blank,row,row' && row.cells[0] === '-') return true;
  if (others.some((other) => (row.text.includes('|') ? other.text.includes('| ') : isSided(other))))
    return true;
  // Three lines of a kind are rows if two of them touch. They outweigh a single scrap.
  const scrap = others.length < 2 && others.at(0)?.cells.length !== row.cells.length;
  const like = ({ raw }: Line) => (scrap ? RULE.test(raw) : raw === row.raw);
  const kin = near.map((one) => Number(one.raw.length === row.raw.length && like(one))).join('');
  if (/11.*1|1.*11/.test(kin)) return false;
  const [mark, touching] = [row.cells[0], [at - 1, at + 1].filter((i) => lines[i]?.kind === 'row').length];
  // By itself it may be a flat board, if it has lights and stands between no two lines of prose.
  const prose = near.filter(({ kind }) => kind === 'prose').length;
  if (others.length === 0)
    return (
      near.some(({ kind }) => kind === 'drafts') || (!touching && prose > Number(!/[-_~]/.test(row.text)))
    );
  const { width } = usualWidth(others.filter(({ cells }) => cells.length > 0));
  const { symbols, strangers, off } = compare(
    row,
    others.filter(({ cells }) => cells.length === width),
  );
  // Ones may stand beside any dark symbol.
  const third = strangers.length > 0 && symbols.join() !== '1' && withPartners(symbols).length > 1;
  // Between rows, an ellipsis stands for more of them.
  if (mark === '.') return third && touching < 2;
  if (third || !RULE.test(row.text)) return third;
  // Twice the width is two rows that have run together.
  const unlike = off > 1 && off !== width;
  if (strangers.length > 0) return unlike;
  if (width > 2 && others.every(({ text }) => text.trim().includes(' '))) return off > 0 || width > 3;
  // Directly under a board, a few of its own dashes are a row that was cut short.
  return unlike && !(around[0] === 'row' && row.cells.length < width && beside(lines, at, 1).length === 0);
}

/** "Zoo", "Q2" and "-1" pass for cells, but not above rules, or at the edge of rows of another make. */
function isTitle(lines: readonly Line[], at: number, others: readonly RowLine[]): boolean {
  const { line, text, cells } = lines[at] as RowLine;
  const [first, next] = [lines[at - 1]?.kind !== 'row', lines.at(at + 1)?.kind ?? 'blank'];
  const worded = cells.some((cell) => !isKnown(cell) && /[^\P{L}ftnyox]/iu.test(cell));
  if (worded && first && ['rules', 'numbers', 'drafts'].includes(next)) return true;
  const all = others.filter((other) => other.line > line === first && other.text !== text);
  const plain = all.filter(isPlain);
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
  // A row may bring a board's second symbol, or the labels of its columns.
  const second =
    !worded && new Set([...symbols, ...census([{ cells: cells.flatMap(symbolsOf) }]).keys()]).size <= 2;
  const drawn = second || (cells.length > 2 && strangers.every((cell) => isKnown(cell) && !isDigit(cell)));
  if (drawn || strangers.length * 2 < cells.length || cells.every(isDigit) || across(text) > 0) return false;
  if (off === 0) return first && symbols.every(isDigit);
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
  const plain = rows.filter(isPlain);
  return plain.length > 0 ? plain : rows;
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

/** `10` under a row or two of three cells has lost a cell, and is not the next board's number. */
function isShortRow(lines: readonly Line[], at: number): boolean {
  const [{ text, cells }, above] = [lines[at] as RowLine, lines[at - 1] as Line | undefined];
  if (above?.kind !== 'row' || above.cells.length !== 3 || !/^\W*[01]\W*[01]\W*$/.test(text)) return false;
  const begun = [2, 3].some((back) => lines[at - back]?.kind !== 'row');
  const alike = chunksOf(text).length === (chunksOf(above.text).length > 1 ? cells.length : 1);
  return begun && alike && beside(lines, at, 1, true).length > 0;
}

/** A short line of numbers gives a size or a count, unless it is a row like those round it. */
function isNumbers(lines: readonly Line[], at: number, colours: number): boolean {
  const { text, cells, label } = lines[at] as RowLine;
  if (cells.length > 14 || !NUMBERS.test(text)) return false;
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
  if (lines.slice(at + 1, at + 3).some(({ kind }) => kind === 'drafts')) return cells.length <= 4;
  // A second line of numbers may stand between these and their board.
  const [first = 0, further = 0] = below.map((row) => row.cells.length);
  const after = below.at(Number(below[1] === lines[at + 2] && first < Math.min(4, further)));
  if (!after) return before !== undefined && /^[\s0]+$/.test(label + text);
  const boards = lines[at - 1]?.kind === 'row' && /^[01]+$/.test(chunks[0]) ? 0 : lines.length;
  const short = chunks.length === 2 || Number(chunks[0]) < Math.max(100, boards, after.cells.length + 1);
  return short && (!fits(after) || (Number(chunks[0]) >= colours && chunks[1] === '2'));
}
