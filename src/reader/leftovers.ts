import type { Refusal } from '../notation/refusal';
import { JOINED, type Line, type RowLine } from './lines';
import { chunksOf, type Row } from './row';
import { census, GAP, isDigit } from './symbols';
import type { Tidied } from './tidy';

/* Passing over a damaged row would silently give a smaller board, so whatever touches a board must be no row. */

const CELL = '\0';
/** A board may show only one of a pair. */
const PARTNERS = [
  ['0', '1'],
  ['false', 'true'],
  ['off', 'on'],
  ['no', 'yes'],
  ['dark', 'lit'],
];
/** "Level 101" and "#10". */
const NUMBERED = /^(\W+ |[#/]*)[a-z#]+[ #.:_-]{0,3}[1-9]\d{0,2}([.:)]?|\.\.\.| \W{1,9})\s*$/i;

/** Tells whether a text could be, or hold, one more row like `model`. */
class Likeness {
  private readonly symbols: string[];
  private readonly pattern: RegExp;
  private readonly width: number;
  private readonly spaced: boolean;
  private readonly blurred: string;

  constructor(
    rows: readonly Row[],
    private readonly model: RowLine,
  ) {
    const usual = [...census(rows.slice(0, 9)).keys()].slice(0, 4);
    this.symbols = [
      ...usual,
      ...(PARTNERS.find((pair) => pair.some((symbol) => usual.includes(symbol))) ?? []),
    ];
    const escaped = this.symbols
      .toSorted((a, b) => b.length - a.length)
      .map((symbol) => symbol.slice(0, 99).replace(/[$(-+.?[-^{-}]/g, '\\$&'));
    this.pattern = new RegExp(['#?n/a', '#[\\w/]{3,5}[!?]', ...escaped].join('|'), 'gi');
    this.width = rows[0].cells.length;
    this.spaced = chunksOf(model.text).length >= this.width;
    this.blurred = this.blur(model.text.trim());
  }

  /** The text with one mark for any cell. */
  private blur(text: string): string {
    return text.slice(0, 200 + 2 * this.model.raw.length).replace(this.pattern, CELL);
  }

  /** All of a row is in it, or all but a cell. A run of one mark is a rule or an ellipsis. */
  holds(text: string, exactly = false): boolean {
    const { width, symbols } = this;
    const blurred = this.blur(text);
    const varied =
      new Set(symbols.filter((symbol) => text.toLowerCase().includes(symbol))).size > 1 ||
      symbols.some(isDigit);
    if (
      width > 2 &&
      blurred.includes(this.blurred) &&
      (varied ||
        text.trim().endsWith(symbols[0].repeat(width)) ||
        (blurred.startsWith(this.blurred) && /\w/.test(blurred.charAt(width))))
    )
      return true;
    if (exactly || symbols.includes(GAP)) return false;
    const chunks = chunksOf(blurred);
    if (this.spaced && chunks.filter((chunk) => chunk === CELL).length >= Math.max(2, width - 1)) return true;
    if (varied && !this.spaced && blurred.includes(CELL.repeat(Math.max(4, width - 1)))) return true;
    // Nearly all of it is cells, and a slip may have spoilt two words.
    const longest = Math.max(...symbols.map(({ length }) => length));
    const rest = (part: string) => chunksOf(part.replaceAll(CELL, '')).join('').length;
    const cells = blurred.split(CELL).length - 1;
    return (
      cells >= Math.max(longest > 2 ? 1 : 2, width - (longest > 2 ? 2 : 1)) &&
      rest(blurred) <= rest(this.blur(this.model.raw)) + 2 * longest
    );
  }

  /** It is how a row would begin: nothing but what rows are made of, with a cell or part of one. */
  begins(text: string, rows: readonly RowLine[]): boolean {
    const [own, whole] = [text, this.model.raw].map((part) => this.blur(part.trim()));
    const made = (char: string) => isDigit(char) || rows.some(({ raw }) => raw.includes(char));
    const partial = this.symbols.some((symbol) => symbol.startsWith(own.toLowerCase()));
    return (
      partial ||
      (own.startsWith(whole[0]) && own.includes(CELL) && Array.from(text.slice(0, 99).trim()).every(made))
    );
  }
}

/** The fault in a board's extent, which runs from just above its lines to just below them, if there is one. */
export function leftoverIn(
  lines: readonly Line[],
  from: number,
  to: number,
  { rows, spare }: Tidied,
): Refusal | undefined {
  const [kept, left] = [new Set(rows.map(({ line }) => line)), new Set(spare)];
  const own = lines
    .slice(from, to + 1)
    .filter((line): line is RowLine => line.kind === 'row' && kept.has(line.line));
  if (rows[0].cells.length < 2 || own.length === 0) return undefined;
  let like: Likeness | undefined;
  const likeness = () => (like ??= new Likeness(rows, own[own.length >> 1]));
  const leftover = ({ raw, line }: Pick<RowLine, 'raw' | 'line'>) =>
    ({ cause: 'leftover', found: raw.trim(), line }) as const;

  // In a double-spaced or framed board, the next row would be two lines away.
  const step = rows.length > 1 && to - from >= 2 * (rows.length - 1) ? 2 : 1;
  for (let at = Math.max(0, from - step); at <= Math.min(lines.length - 1, to + step); at++) {
    const line = lines[at];
    if (!('raw' in line) || line.kind === 'frame' || (line.kind === 'row' && !left.has(line.line))) continue;
    if (
      line.kind === 'row' &&
      line.cells.length === 0 &&
      line.raw.includes('|') &&
      rows.some(({ cells }) => cells.includes(GAP))
    )
      return leftover(line);
    if (JOINED.test(line.raw) && /[|│]/.test(line.raw)) return leftover(line);
    const last = lines.slice(at + 1, at + 3).every(({ kind }) => kind === 'blank');
    const lookalike = /^\s*[#a-z]/i.test(own[0].raw) && Math.abs(own[0].raw.length - line.raw.length) < 2;
    const sized =
      line.kind === 'numbers' && line.numbers.every((number) => number < 100) && !line.raw.includes('/');
    if (sized || (!last && !lookalike && NUMBERED.test(line.raw.slice(0, 99)))) continue;
    if (
      likeness().holds(line.raw, line.kind === 'legend') ||
      (last && at > from && likeness().begins(line.raw, own.slice(0, 9)))
    )
      return leftover(line);
  }
  // A lost line end puts a row into the remark of the row before.
  const swallowing = own.filter(({ remark }) => remark && likeness().holds(remark, true));
  if (swallowing.length > 1 && /^[-=→]/.test(swallowing[0].remark))
    return { cause: 'side-by-side', line: swallowing[0].line };
  if (swallowing.length === 1) return leftover(swallowing[0]);

  const [top, bottom] = [from - 1, to + 1].map((at) =>
    lines[at]?.kind === 'frame' ? (lines[at] as Line & { raw: string }).raw.trim() : '',
  );
  const boxed = /^[+┌╔╭┏]/.test(top) && /^\s*[|│┃║]/.test(own[0].text);
  const unsided = own.filter(({ text }) => !/^\s*[|│┃║].*[|│┃║]\s*$/.test(text));
  if (bottom.startsWith('+') && unsided.length === 1 && own.length > 2) return leftover(unsided[0]);
  if (boxed && unsided.length > 0 && unsided.length < own.length) return leftover(unsided[0]);
  return boxed && (bottom.length < top.length - 1 || /^[├╠┣]/.test(bottom))
    ? { cause: 'open-frame', line: own[own.length - 1].line }
    : undefined;
}
