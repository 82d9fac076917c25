import type { Board } from '../engine/board';
import type { Entry, Row } from './entries';
import type { Variation } from '../notation/heading';
import { census, isDigit } from './symbols';

export type Numbers = Extract<Entry, { kind: 'numbers' }>;

/** Rows that belong together, with what the lines above them say. */
export interface Block {
  readonly rows: Row[];
  /** The first row has a table's rule under it. */
  header: boolean;
  readonly title: string;
  readonly numbers: readonly Numbers[];
  readonly variation: Variation;
  /** How far the block stands from the one before. */
  readonly gap: number;
}

export interface Decoded {
  readonly line: number;
  readonly title: string;
  readonly board: Board;
}

const GAPS = { frame: 1, blank: 2, comment: 2, prose: 1e7, certain: 1e15 };

/** Groups rows into boards. */
export function toBlocks(entries: readonly Entry[]): (Block | Decoded)[] {
  return mend(joinEvenlySpaced(paragraphs(entries)));
}

const isBlock = (piece: Block | Decoded | undefined): piece is Block =>
  piece !== undefined && 'rows' in piece;

/** Runs of rows with nothing between them. */
function paragraphs(entries: readonly Entry[]): (Block | Decoded)[] {
  const pieces: (Block | Decoded)[] = [];
  const fresh = () => ({ title: '', numbers: [] as Numbers[], variation: {} });
  let above = fresh();
  let gap = GAPS.certain;
  for (const entry of entries) {
    const last = pieces.at(-1);
    switch (entry.kind) {
      case 'row': {
        const group = isBlock(last) ? last.rows[0].group : undefined;
        if (group !== undefined || entry.group !== undefined) gap = group === entry.group ? 0 : GAPS.certain;
        if (gap === 0 && isBlock(last)) last.rows.push(entry);
        else pieces.push({ ...above, rows: [entry], header: false, gap });
        [above, gap] = [fresh(), 0];
        break;
      }
      case 'board':
        pieces.push({ ...entry, title: above.title });
        [above, gap] = [fresh(), GAPS.certain];
        break;
      case 'numbers':
        above.numbers.push(entry);
        gap = GAPS.certain;
        break;
      case 'rules':
        above.variation = entry.variation;
        gap = GAPS.certain;
        break;
      case 'prose':
        above.title = entry.text.slice(0, 200) || above.title;
        gap += entry.comment ? GAPS.comment : GAPS.prose;
        break;
      case 'frame':
        if (entry.underHeader && gap === 0 && isBlock(last) && last.rows.length === 1) last.header = true;
        gap += GAPS.frame;
        break;
      case 'blank':
        gap += GAPS.blank;
    }
  }
  return pieces;
}

/** Single rows with the same space between them all are one board, double-spaced or framed. */
function joinEvenlySpaced(pieces: readonly (Block | Decoded)[]): (Block | Decoded)[] {
  const single = (piece: Block | Decoded | undefined): piece is Block =>
    isBlock(piece) && piece.rows.length === 1;
  const gapAt = (i: number) => {
    const [before, piece] = [pieces[i - 1], pieces[i]];
    return single(before) && single(piece) && piece.gap < GAPS.prose && akin(before, piece)
      ? piece.gap
      : Infinity;
  };
  return join(pieces, (i) => gapAt(i) < Infinity && gapAt(i) <= Math.min(gapAt(i - 1), gapAt(i + 1)));
}

/** One or two rows are less likely a board than part of the nearer neighbour, if that is close. */
function mend(pieces: readonly (Block | Decoded)[]): (Block | Decoded)[] {
  const gapAt = (i: number) => {
    const piece = pieces.at(i);
    return isBlock(piece) ? piece.gap : Infinity;
  };
  return join(pieces, (i) => {
    const [before, after] = [pieces[i - 1], pieces[i]];
    if (!isBlock(before) || !isBlock(after) || after.gap >= 3 * GAPS.prose) return false;
    if (before.header && before.rows.length === 1) return true;
    const scrap = ({ rows }: Block) => {
      const width = rows[0].cells.length;
      if (after.gap < GAPS.prose) return rows.length < Math.min(3, width);
      return rows.length === 1 && width < 9;
    };
    return (
      akin(before, after) &&
      ((scrap(before) && after.gap <= gapAt(i - 1)) || (scrap(after) && after.gap <= gapAt(i + 1)))
    );
  });
}

/** Whether two pieces look like parts of one board, a miscounted row included. */
function akin(before: Block, after: Block): boolean {
  const [a, b] = [before.rows[before.rows.length - 1], after.rows[0]];
  if (/^\s*[|│]/.test(a.text) && /^\s*[|│]/.test(b.text) && after.gap === GAPS.frame) return true;
  const symbols = census([a.cells, b.cells]);
  const shared = symbols.size < census([a.cells]).size + census([b.cells]).size;
  if (a.cells.length === b.cells.length)
    return shared || symbols.size <= 2 || [...symbols.keys()].every(isDigit);
  const lone = before.rows.length === 1 || after.rows.length === 1;
  const close =
    Math.abs(a.cells.length - b.cells.length) <= 2 && Math.min(a.cells.length, b.cells.length) >= 2;
  return lone && close && after.gap < GAPS.prose && symbols.size <= 2;
}

function join(pieces: readonly (Block | Decoded)[], joins: (index: number) => boolean): (Block | Decoded)[] {
  const result: (Block | Decoded)[] = [];
  pieces.forEach((piece, i) => {
    const last = result.at(-1);
    if (!isBlock(piece)) result.push(piece);
    else if (isBlock(last) && joins(i)) for (const row of piece.rows) last.rows.push(row);
    else result.push({ ...piece, rows: [...piece.rows] });
  });
  return result;
}
