import { t } from '@vscode/l10n';
import type { Board } from '../board';
import { fromCode, SHARE_CODE } from './code';
import { FLIP_ID, fromFlip } from './flip';
import { fromHeading, type Variation } from './heading';
import { LIMITS } from './limits';
import type { Line } from './lines';
import { atLine, Refusal, strayRow } from './refusal';
import { hasLegend } from './legend';
import { census, isDigit, isKnown } from './symbols';
import { chunksOf, isDecoration, splitRows, tokenise, unwrap } from './tokens';

export interface Row {
  readonly kind: 'row';
  readonly line: number;
  readonly text: string;
  readonly cells: readonly string[];
  /** Rows with the same group are one board for certain, and with different groups are not. */
  readonly group?: string;
  readonly slashed?: boolean;
}

/** What a line of text is. */
export type Entry =
  | Row
  | { readonly kind: 'board'; readonly line: number; readonly board: Board }
  | { readonly kind: 'numbers'; readonly line: number; readonly numbers: readonly number[] }
  | { readonly kind: 'rules'; readonly variation: Variation }
  | { readonly kind: 'prose'; readonly line: number; readonly text: string; readonly comment: boolean }
  | { readonly kind: 'frame'; readonly underHeader: boolean }
  | { readonly kind: 'blank' };

export function toEntries(lines: readonly Line[]): Entry[] {
  let cells = 0;
  const entries = lines.flatMap((line) =>
    atLine(line.number, () => {
      const found = classify(line);
      for (const entry of found)
        cells +=
          entry.kind === 'row' ? entry.cells.length : entry.kind === 'board' ? entry.board.cells.length : 0;
      if (cells > LIMITS.cells)
        throw new Refusal(t('the text has more than {0} cells, which is the limit', LIMITS.cells));
      return found;
    }),
  );
  return checkProse(markRules(markNumbers(entries)));
}

const BLANK: Entry = { kind: 'blank' };
const SIZE =
  /^[\s#]*(?:(?:size|grid|board|dimensions?)\W{0,3})?([1-9]\d{0,6}) ?(?:[x×]|by) ?([1-9]\d{0,6})[\s:]*$/i;

function classify({ text, number: line, array, comment = false, slashed }: Line): Entry[] {
  if (!/[^ ]/.test(text)) return [BLANK];
  const row = (part: string, group?: string): Row | undefined => {
    const cells = tokenise(part, group !== undefined);
    return cells && { kind: 'row', line, text: part, cells, group, slashed };
  };
  if (array !== undefined) return [row(unwrap(text), `array ${array}`) ?? BLANK];
  const code = SHARE_CODE.exec(text);
  if (code) return [{ kind: 'board', line, board: fromCode(code[0]) }];
  const id = FLIP_ID.exec(text.replace(/%3a/i, ':').replace(/%2c/i, ','));
  if (id && (id[3].length > 1 || Number(id[1]) * Number(id[2]) <= 2))
    return [{ kind: 'board', line, board: fromFlip(id[0]) }];
  if (/^\s*\d+x\d+[cr]?(#\w+|:[0-9a-f]{9,})\s*$/i.test(text))
    throw new Refusal(t('this is a Flip seed or part of an ID. A game ID is WxH:MATRIX,GRID on one line'));
  const variation = fromHeading(text);
  if (variation) return [{ kind: 'rules', variation }];
  const size = SIZE.exec(text);
  if (size) return [{ kind: 'numbers', line, numbers: [Number(size[1]), Number(size[2])] }];
  if (/^\s*(```|~~~)/.test(text)) return [{ kind: 'prose', line, text: '', comment: false }];
  if (isDecoration(text)) return [{ kind: 'frame', underHeader: !text.includes('+') && /[|┼]/.test(text) }];

  const bare = unwrap(text);
  const entry = row(bare);
  const assigned = bare !== text && /^[^=:]{0,80}?[a-z]{2}/i.test(text);
  const hollow = entry?.cells.length === 0 && !/[|│,;\t].*[|│,;\t]|\t/.test(bare);
  const numbering = /^\s*(#\d\d?|\d\.|\d{1,3}\))\s*$/.test(text);
  if (!entry || numbering || hasLegend(text) || (assigned && entry.cells.length < 3))
    return [{ kind: 'prose', line, text: text.slice(0, 9000).trim(), comment }];
  if (hollow) return [BLANK];
  const parts = /\/|^\s*[[({]/.test(bare) ? splitRows(bare) : undefined;
  return parts?.flatMap((part) => row(part, `line ${line}`) ?? []) ?? [entry];
}

/** A row with a word on it reads as prose. Passing over it would silently give a smaller board. */
function checkProse(entries: Entry[]): Entry[] {
  entries.forEach((entry, i) => {
    if (entry.kind !== 'prose' || hasLegend(entry.text) || /^\W*[a-z]+\W{1,3}\d+\W*$/i.test(entry.text))
      return;
    const chunks = chunksOf(entry.text.toLowerCase());
    for (const row of [entries[i - 1], entries[i + 1]] as (Entry | undefined)[]) {
      if (
        row?.kind !== 'row' ||
        row.cells.length < 3 ||
        row.group !== undefined ||
        Math.abs(row.line - entry.line) > 1
      )
        continue;
      const symbols = census([row.cells, row.cells.some(isDigit) ? ['0', '1'] : []]);
      const width = row.cells.length;
      const whole = chunks.some(
        (chunk) =>
          Array.from(chunk).length === width && Array.from(chunk).every((symbol) => symbols.has(symbol)),
      );
      const spaced =
        chunksOf(row.text).length === width &&
        chunks.filter((chunk) => symbols.has(chunk)).length >= width - 1;
      if ((whole || spaced) && row.cells.every(isKnown) && symbols.size <= 4) {
        throw strayRow(entry.line, entry.text);
      }
    }
  });
  return entries;
}

/** The nearest row in one direction, looking past empty lines and frames. */
function neighbour(entries: readonly Entry[], from: number, step: number): Row | undefined {
  for (let i = from + step; i >= 0 && i < entries.length && Math.abs(i - from) < 9; i += step) {
    const entry = entries[i];
    if (entry.kind === 'row') return entry;
    if (entry.kind === 'prose' && step < 0) break;
  }
  return undefined;
}

/** A short line of numbers that does not fit the rows around it gives a size or a count. */
function markNumbers(entries: Entry[]): Entry[] {
  for (let i = entries.length - 1; i >= 0; i--) {
    const entry = entries[i];
    if (entry.kind !== 'row' || entry.group !== undefined || entry.cells.length > 14) continue;
    if (/^[\s,;|1]*$/.test(entry.text) && /[,;|\t]/.test(entry.text)) continue;
    const chunks = chunksOf(entry.text);
    if (
      chunks.length > 2 ||
      chunks.length === 0 ||
      !chunks.every((chunk) => /^(0|[1-9]\d{0,6})$/.test(chunk))
    )
      continue;
    const [before, after] = [neighbour(entries, i, -1), neighbour(entries, i, 1)];
    const fits = (other?: Row) =>
      other?.cells.length === entry.cells.length && chunksOf(other.text).length === chunks.length;
    const short =
      entry.cells.length <= 2 ||
      chunks.length === 2 ||
      (entry.cells.length <= 4 && (after?.cells.length ?? 0) >= 10);
    const inside = before && after?.cells.length === before.cells.length;
    const miscounted =
      inside && /^[01]{2,}$/.test(chunks.join('')) && Number(chunks[0]) !== before.cells.length;
    const endsBoard = fits(before) && (!after || neighbour(entries, i - 1, -1) !== undefined);
    if ((before ?? after) && short && !miscounted && !endsBoard && !fits(after)) {
      entries[i] = { kind: 'numbers', line: entry.line, numbers: chunks.map(Number) };
    }
  }
  return entries;
}

/** Lines of dashes are rows of a board that is drawn with dashes, and otherwise part of a frame. */
function markRules(entries: Entry[]): Entry[] {
  let from = 0;
  for (let to = 0; to <= entries.length; to++) {
    if (['row', 'blank', 'frame'].includes(entries.at(to)?.kind ?? 'end')) continue;
    const run = entries.slice(from, to);
    const isRule = ruleTest(run.filter((entry) => entry.kind === 'row'));
    // Among zeros and ones, an empty row of a spreadsheet is an empty line.
    const numeric = run.some((entry) => entry.kind === 'row' && entry.cells.includes('0'));
    run.forEach((entry, i) => {
      if (numeric && entry.kind === 'row' && entry.cells.length === 0) entries[from + i] = BLANK;
      if (entry.kind === 'row' && isRule(entry))
        entries[from + i] = { kind: 'frame', underHeader: entry.text.includes('|') };
    });
    from = to + 1;
  }
  return entries;
}

/** `-----`, `|-|-|-|` and `+-+-+`. */
const mayBeRule = ({ text, group }: Row) =>
  group === undefined && /^\s*(([-_~*#+])\2*|\|?-(\|-)+\|?|\+(-+\+)+)\s*$/.test(text.slice(0, 4100));

function ruleTest(rows: readonly Row[]): (row: Row) => boolean {
  const drawn = rows.filter((row) => !mayBeRule(row));
  if (drawn.length === 0 || drawn.length === rows.length) return () => false;
  const symbols = census(drawn.map((row) => row.cells));
  const widths = new Set(drawn.map((row) => row.cells.length));
  const sided = drawn.some((row) => /^\s*\|/.test(row.text));
  const padded = drawn.some((row) => row.text.includes('| '));
  return (row) => {
    if (!mayBeRule(row)) return false;
    if ((sided && !row.text.includes('|')) || (padded && row.text.includes('|'))) return true;
    const width = row.cells.length;
    const near = width > 1 && (widths.has(width + 1) || widths.has(width - 1));
    return symbols.has(row.cells[0]) ? !widths.has(width) && !near : symbols.size > 1 || !widths.has(width);
  };
}
