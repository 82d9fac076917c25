import { CUBE } from '../engine/shapes/shape';
import type { Variation } from '../notation/heading';
import { LIMITS } from '../notation/limits';
import { refuse } from '../notation/refusal';
import { isKnown, NO_VALUE } from './symbols';

/* The one grammar of cells, for a line of loose text, a list in brackets and a string alike. */

export interface Row {
  readonly line: number;
  readonly text: string;
  readonly cells: readonly string[];
  /** What stands before the cells, such as their name. */
  readonly label?: string;
  /** The whole line, in loose text. */
  readonly raw?: string;
}

export type Rows = readonly Row[];

export const BAR = /[|│┃║]/;
/** A colon between cells separates them, unless the cells are `:shortcodes:`. */
const SEPARATORS =
  /(?:[\s,;|&"`[\](){}\\│┃║¦、]|'(?<!\d'(?=b[01]))|\/(?<!\bn\/(?=a\b))|:(?<=[^\s:,;|"'[].)(?<!:[a-z_]{3,30}.)(?=[^\s:])){1,999}/i;
/** Not `**`, which gives V8 a float: with that as its limit, `split` takes 60 bytes for each character. */
const MOST_CELLS = LIMITS.plainSide * LIMITS.plainSide;
/** Enough of a text to judge it by, in characters. */
const SAMPLE = 300;

const tooMany = () => refuse({ cause: 'limit', of: 'side', most: LIMITS.plainSide });

export function chunksOf(text: string): string[] {
  const chunks = text.split(SEPARATORS, MOST_CELLS + 3).filter(Boolean);
  return chunks.length > MOST_CELLS ? tooMany() : chunks;
}

/** Replacing takes about 100 bytes for each match, so in a very long text they are counted first. */
export function rewritten(text: string, pattern: RegExp, by: (match: string) => string): string {
  const matches = text.length > MOST_CELLS && pattern.global ? text.matchAll(pattern) : undefined;
  for (let count = 0; matches && !matches.next().done;) if (++count > MOST_CELLS) tooMany();
  // Most lines have no match, and searching finds that out far sooner than replacing.
  return text.search(pattern) < 0 ? text : text.replace(pattern, by);
}

const isNoValue = (chunk: string) => chunk.length < 9 && NO_VALUE.exec(chunk)?.[0] === chunk;

/** The cells in a chunk with no separator: `on`, `1.0`, `0u8`, `0b0110`, `:bulb::bulb:` or `x..x`. */
export function symbolsOf(chunk: string): string[] {
  if (chunk.length === 1 || isKnown(chunk) || isNoValue(chunk)) return [chunk];
  if (chunk === '@YES' || chunk === '@NO') return [chunk.slice(1)];
  if (chunk.length > 2 * MOST_CELLS) tooMany();
  const [, digit, bits] =
    (/^(?:@?(\d)(?:\.0*|(?:\.0*)?e\+?0+|[ulf]|_?[iu]\d+)?|(?:0b_?|\d+'b|#[%b]|[%&]?B?)([01][01_]*[01])(?:b|(?:_?[iu]\d+|[ul])(?<=^0b.+))?)$/i.exec(
      chunk,
    ) ?? []) as (string | undefined)[];
  if (digit) return [digit];
  if (bits && bits !== chunk) return Array.from(bits.replaceAll('_', ''));
  if (chunk.startsWith(':') && chunk.endsWith(':')) return chunk.match(/:\w+:/g) ?? Array.from(chunk);
  return Array.from(chunk);
}

/** Three different letters are a word, and two may be a row such as `bwwb`. */
function isWord(chunk: string): boolean {
  if (chunk.length < 3 || isKnown(chunk) || isNoValue(chunk) || chunk.startsWith(':')) return false;
  let letters = '';
  for (const letter of chunk.slice(0, SAMPLE).toLowerCase())
    if (!letters.includes(letter) && /\p{L}/u.test(letter) && (letters += letter).length > 2) return true;
  return false;
}

/** A date or a time. */
const MOMENT = /^"?(20\d\d-\d\d-\d\d|\d\d:\d\d:\d\d"?$)/;

/** Their words are too short to tell from rows, so a line's letters count together. */
const SYLLABLES = /[\u3040-\u30ff\u4e00-\u9fff\uac00-\ud7a3]/g;

const mostlyKnown = (chunks: readonly string[]) => chunks.filter(isKnown).length * 3 >= chunks.length * 2;

/** A line with words in it is still a row if it has just two, or if they are strays among cells. */
export function isProse(text: string): boolean {
  const start = text.slice(0, 9 * SAMPLE).trimStart();
  if (MOMENT.test(start) || new Set(start.slice(0, SAMPLE).match(SYLLABLES)).size > 2) return true;
  const chunks = chunksOf(start.slice(0, SAMPLE));
  if (start.length > SAMPLE && chunks.length > 1) chunks.pop();
  if (!chunks.some(isWord)) return false;
  if (chunks.length === 1) {
    const characters = Array.from(chunks[0]);
    return characters.filter((char) => isKnown(char) && !/\p{L}/u.test(char)).length * 2 < characters.length;
  }
  const words = new Set<string>();
  const twoWords = chunks.every((chunk) => words.add(chunk.toLowerCase()).size <= 2);
  const listed = chunks.length >= 9 && /^\w+, /.test(start);
  const strays = mostlyKnown(chunks) && (listed || !isWord(chunks.find((chunk) => /\w/.test(chunk)) ?? ''));
  return chunks.length === 2 || !(twoWords || strays);
}

/** With `listed` the text is an item of a list, where `1.0` is a number and not three cells. */
export function cellsOf(text: string, listed = false): string[] {
  const chunks = chunksOf(text);
  const dotted =
    chunks.length === 1 ? !listed : chunks.some((chunk) => chunk.length > 1 && /^\.[.\d]/.test(chunk));
  if (dotted && chunks.every((chunk) => chunk.length <= MOST_CELLS && /^[.\d]+$/.test(chunk)))
    return Array.from(chunks.join(''));
  if (chunks.length === 1) return symbolsOf(chunks[0]);
  // Among single cells, a longer chunk is one stray and not several cells.
  const sample = chunks.slice(0, 99);
  const numbers =
    sample.some(isKnown) &&
    /[2-9-]/.test(sample.join()) &&
    sample.every((chunk) => Number.isInteger(Number(chunk)));
  const single = sample.some(isWord) || (chunks.length > 2 && (numbers || mostlyKnown(sample)));
  const cells: string[] = [];
  for (const chunk of chunks) {
    const symbols = chunk.length === 1 ? chunk : symbolsOf(chunk);
    if (single && symbols.length > 1) cells.push(chunk);
    else for (const symbol of symbols) if (cells.push(symbol) > MOST_CELLS) tooMany();
  }
  return cells;
}

export const retold = (row: Row, text: string): Row => ({ ...row, text, cells: cellsOf(text) });

/** What may end a row, the surest first. The last ones also group the cells of a long row. */
const ROW_ENDS = ['\n', '/', ';', '|', '],', '},', '),', ', ', ',', '  ', ' ', '\t', ':'];

/** The rows of a board in one piece of text: `010/111`, `0 1; 1 0`, `0,1, 1,0`. Nothing for a single row. */
export function splitRows({ text, line }: Row, ends: readonly string[] = ROW_ENDS): Row[] | undefined {
  for (const end of ends) {
    if (!text.includes(end) || (end === '/' && /\bn\/a\b/i.test(text))) continue;
    const parts = text.split(end, 2 * LIMITS.plainSide + 9);
    // A colon may as well end a label, or part the cells in twos.
    if (end === ':' && (parts.length < 3 || parts[1].length < 3)) continue;
    const listed = !'\n/|'.includes(end);
    const first = parts
      .slice(0, 9)
      .map((part) => part.trimStart().slice(0, 99))
      .map((part) =>
        /^\W*\w+\W*$/.test(part) && isWord(part) ? 1 : cellsOf(part, listed || part.endsWith(',')).length,
      )
      .filter(Boolean);
    if (first.length < 2 || first.filter((length) => length > 1).length * 2 <= first.length) continue;
    const lineOf = (i: number) => line + (end === '\n' ? i : 0);
    const rows = parts.map((part, i) => ({ line: lineOf(i), text: part, cells: cellsOf(part) }));
    const filled = rows.filter(({ cells }) => cells.length > 0);
    return end === '\n' && isWrapped(filled) ? undefined : filled;
  }
  return undefined;
}

/** A formatter fills each line of a flat list but the last. A writer may put several of a square's rows on each. */
function isWrapped(lines: Rows): boolean {
  const { width, alike } = usualWidth(lines);
  const side = Math.sqrt(sizeOf(lines));
  const groups = width > side && side > 2 && side % 1 === 0 ? splitRows(lines[0], [', ', ',  ']) : undefined;
  if (groups?.every(({ cells }) => cells.length === side)) return true;
  const short = alike === lines.length - 1 && lines[alike].cells.length < width;
  // What is left of a square on the last line is more than a slip away from a row.
  if (
    short &&
    side % 1 === 0 &&
    width !== side &&
    lines[0].text.includes(',') &&
    lines[alike].cells.length < width - 1
  )
    return true;
  if (!short || width <= 9 || width ** 2 <= sizeOf(lines)) return false;
  const [first, last] = [lines[0], lines[alike]].map(({ text }) => chunksOf(text).length);
  return first < 3 || last < first;
}

/** The commonest number of cells in a row, the earliest among equals, and how many rows have it. */
export function usualWidth(rows: Rows): { width: number; alike: number } {
  const counts = new Map<number, number>();
  for (const { cells } of rows) counts.set(cells.length, (counts.get(cells.length) ?? 0) + 1);
  const [width, alike] = [...counts].reduce((a, b) => (b[1] > a[1] ? b : a), [0, 0]);
  return { width, alike };
}

export const cut = <T>(items: readonly T[], each: number) =>
  Array.from({ length: Math.ceil(items.length / each) }, (_, i) => items.slice(i * each, (i + 1) * each));

/** A list's bullet names nothing. */
export const nameOf = ({ label = '' }: Row) => label.trim().replace(/^[-*]$/, '');

/** `hook: 0110…` over `arch: 1001…`, or `a =` over `b =`: a different name for each, and none for a row. */
export function haveOwnNames(rows: Rows): boolean {
  const names = rows.map(
    ({ label = '' }) =>
      /([a-z_]{3,30}|[a-z](?= ?=|: |\[))(\[\d{0,4}\]|: [^=]{1,60})? ?[:=]$/i.exec(label.trim())?.[1] ?? 'row',
  );
  return new Set(names).size === rows.length && !names.some((name) => /^row|Row|_row|^line/.test(name));
}

/** A label under plain rows continues no board, and nor does `id=` beside `row1=`. */
export function continues({ label: above = '' }: Row, { label = '' }: Row): boolean {
  if (!/\w/.test(label) || !/\w/.test(above)) return !/\w/.test(label);
  const [a, b] = [above, label].map((one) => /^\W*([a-z_]*) ?(\d*) ?[:=]/i.exec(one));
  return !a || !b || a[1] === b[1] || !a[2] === !b[2];
}

export const isRagged = ({ form = 'grid' }: Variation) => form !== 'grid';

/** The rows of a cube, or of the hexagon that begins with this one. */
export const heightFrom = ({ cells }: Row, { form }: Variation) =>
  form === 'cube' ? CUBE.rows : Math.max(1, 2 * cells.length - 1);

export const isSided = ({ text }: Row) => BAR.test(text.trimStart().charAt(0));

export const isSquare = (cells: number) => cells >= 9 && Number.isInteger(Math.sqrt(cells));

export const sizeOf = (rows: Rows) => rows.reduce((sum, { cells }) => sum + cells.length, 0);

/** What rows count for against the limit on one piece of text. */
export const bulkOf = (rows: Rows) => sizeOf(rows) + 8 * rows.length;
