import { t } from '@vscode/l10n';
import { toBlocks, type Block, type Decoded } from './blocks';
import type { Entry, Row } from './entries';
import { usualWidth } from './grids';
import { Refusal } from '../notation/refusal';
import { checkLastNumbers, checkNeighbours, checkProse } from './strays';
import { census, isKnown } from './symbols';
import { tidy } from './tidy';
import { splitRows } from './tokens';

/** A block with its tidied rows, or a board that came whole from a code. */
interface Candidate {
  readonly piece: Block | Decoded;
  readonly rows: readonly Row[];
}

/** The fewest lines of prose or code that make a text a document. */
const DOCUMENT = 6;
/** In a document, a size or a count stands at most this many lines above its board, or the next size. */
const NEAR = 3;

const isColour = (symbol: string) => /^[0-3]$/.test(symbol);

/** Tells the blocks that are meant as boards from whatever else looks like rows. */
export function findBoards(entries: readonly Entry[]): Candidate[] {
  const candidates = toBlocks(entries)
    .map((piece) => ({ piece, rows: 'rows' in piece ? tidy(piece) : [] }))
    .filter(({ piece, rows }) => 'board' in piece || rows.length > 0);
  const convincing = candidates.filter(({ piece, rows }) => 'board' in piece || isConvincing(rows, piece));

  if (isDocument(entries)) {
    const chosen = convincing.filter(({ piece, rows }) => 'board' in piece || standsOut(rows));
    if (chosen.length === 0) throw new Refusal(t('no board found. If there is one, give its lines alone'));
    const lines = new Set(chosen.flatMap(({ rows }) => rows.map(({ line }) => line)));
    const touching = entries.filter((entry) =>
      entry.kind === 'numbers'
        ? lines.has(entry.line - 1) || lines.has(entry.line + 1)
        : entry.kind !== 'row' || lines.has(entry.line),
    );
    checkProse(touching);
    checkLastNumbers(touching);
    checkNeighbours(candidates, new Set(chosen));
    return chosen.map(withoutFarNumbers);
  }
  checkProse(entries);
  checkLastNumbers(entries);
  const chosen = convincing.length > 0 ? convincing : bestGuess(candidates);
  checkNeighbours(candidates, new Set(chosen));
  return chosen;
}

/** A source file or an article: mostly words, with many a line that could pass for a short row. */
function isDocument(entries: readonly Entry[]): boolean {
  const count = (kind: Entry['kind']) => entries.filter((entry) => entry.kind === kind).length;
  return count('prose') >= Math.max(DOCUMENT, count('row') / 2);
}

/** Whether tidied rows are surely meant as a board, and not stray punctuation or a figure in prose. */
function isConvincing(rows: readonly Row[], { numbers }: Block): boolean {
  const counts = [...census(rows.map((row) => row.cells))];
  const size = counts.reduce((sum, [, count]) => sum + count, 0);
  const colours = counts.filter(([symbol]) => isColour(symbol));
  const usual = (colours.length > 2 ? colours : counts.slice(0, 2)).reduce(
    (sum, [, count]) => sum + count,
    0,
  );
  if (usual < 0.75 * size) return false;
  if (rows.length > 1) return size >= 2 * rows.length || numbers.length > 0;
  const whole = Number.isInteger(Math.sqrt(size)) || splitRows(rows[0].text) !== undefined;
  return (
    size >= 9 &&
    counts.length > 1 &&
    counts.every(([symbol]) => isKnown(symbol)) &&
    (whole || numbers.length > 0)
  );
}

/** Whether convincing rows are a board even in a document: a clean one, or one with a slip in it. */
function standsOut(rows: readonly Row[]): boolean {
  const counts = [...census(rows.map((row) => row.cells))];
  const symbols = counts.map(([symbol]) => symbol);
  const numeric = symbols.every(isColour);
  if (rows.length === 1) return numeric || symbols.length === 2;

  const { width, alike } = usualWidth(rows);
  if (width < 3) return false;
  if (alike === rows.length) {
    // Rules and ellipses are scattered through a document. A board of one symbol is in one piece.
    if (symbols.length === 1 && !numeric)
      return (
        rows.length > 2 && isKnown(symbols[0]) && rows[rows.length - 1].line - rows[0].line < rows.length
      );
    if (rows.length === 2)
      return symbols.length <= 2 && symbols.every((symbol) => isKnown(symbol) && !/[2-9]/.test(symbol));
    if (numeric || symbols.length === 2) return true;
  }
  const strays = counts.slice(2).reduce((sum, [symbol, count]) => sum + (isColour(symbol) ? 0 : count), 0);
  return (
    alike * 2 > rows.length &&
    rows.length > 2 &&
    (alike >= Math.max(3, rows.length - 1) ||
      rows.every(({ cells }) => Math.abs(cells.length - width) <= 2)) &&
    symbols.slice(0, 2).every(isKnown) &&
    strays <= Math.max(1, (rows.length * width) / 10)
  );
}

function withoutFarNumbers({ piece, rows }: Candidate): Candidate {
  if ('board' in piece) return { piece, rows };
  const { numbers } = piece;
  const far = numbers.findLastIndex(({ line }, i) => (numbers.at(i + 1) ?? piece.rows[0]).line - line > NEAR);
  return { piece: { ...piece, numbers: numbers.slice(far + 1) }, rows };
}

/** With no clear board, the largest thing that might be one is read, or refused with its cause. */
function bestGuess(candidates: readonly Candidate[]): Candidate[] {
  const size = ({ rows }: Candidate) => rows.reduce((sum, row) => sum + row.cells.length, 0);
  const best = candidates.toSorted((a, b) => size(b) - size(a)).at(0);
  const digits = best?.rows.every((row) => row.cells.every(isColour));
  if (!best || (size(best) < 4 && !(digits && candidates.length === 1)))
    throw new Refusal(t('no board found'));
  return [best];
}
