import type { Entry, Row } from './entries';
import { census } from './symbols';
import { chunksOf } from './tokens';

/** A second look at each line, now that its neighbours are known. */
export function inContext(entries: Entry[]): Entry[] {
  return markRules(markNumbers(entries));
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
      if (numeric && entry.kind === 'row' && entry.cells.length === 0) entries[from + i] = { kind: 'blank' };
      if (entry.kind === 'row' && (isRule(entry) || (i === 0 && isUnderline(entries, from))))
        entries[from + i] = { kind: 'frame', underHeader: entry.text.includes('|') };
    });
    from = to + 1;
  }
  return entries;
}

/** Dashes between a heading and an empty line, above rows that are not double-spaced themselves. */
function isUnderline(entries: readonly Entry[], at: number): boolean {
  const around = entries.slice(Math.max(0, at - 1), at + 4).map(({ kind }) => kind);
  const entry = entries[at];
  return around.join() === 'prose,row,blank,row,row' && entry.kind === 'row' && /^\s*-+\s*$/.test(entry.text);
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
