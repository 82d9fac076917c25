import type { Work } from '../engine/work';
import type { Variation } from '../notation/heading';
import type { Refusal } from '../notation/refusal';
import type { Budget } from './budget';
import { BOARD_NAME, draftOf, pairFor, sizeOf, type Draft, type Stated } from './draft';
import type { Line, RowLine } from './lines';
import { leftoverIn } from './leftovers';
import { chunksOf, isSquare, splitRows } from './row';
import { census, isColour, isDigit, isKnown } from './symbols';
import { tidy } from './tidy';

/* Lines into drafts. A line that could be a row is one, unless its neighbours show it to be something else. */

/** A run of rows, from one line to another, and what the lines above it say. */
interface Block {
  readonly draft: Draft;
  readonly rows: RowLine[];
  readonly from: number;
  to: number;
  /** How far it stands from the block before. */
  readonly gap: number;
}

const GAPS = { frame: 1, blank: 2, comment: 2, prose: 1e7, certain: 1e15 };
/** How many lines away a neighbour may be. */
const REACH = 8;

const isRagged = ({ form = 'grid' }: Variation) => form !== 'grid';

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
  const touching = [lines[at - 1], lines[at + 1]].filter((line?: Line) => line?.kind === 'row') as RowLine[];
  if (touching.length === 0) return ['rules', 'numbers', 'drafts'].includes(lines.at(at + 1)?.kind ?? '');
  return strays[0].length > 2 && new Set(cells).size > 2 && touching.every(({ text }) => Math.abs(chunksOf(text).length - cells.length) > 1);
}

/** `-----`, `|-|-|-|` and `+-+-+`. */
const mayBeRule = ({ text }: RowLine) =>
  /^\s*(([-_~*#+])\2+|\|?-(\|-)+\|?|\+(-+\+)+)\s*$/.test(text.slice(0, 4100));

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
  return symbols.has(row.cells[0]) ? !cut && off > Number(row.cells.length > 1) : symbols.size > 1 || off > 0;
}

/** Whether a line is a whole board: `010/111/010`, `[0 1; 1 0]` or `level1 = [0, 1, …]`. */
function isWhole(row: RowLine, lines: readonly Line[], at: number): boolean {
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

function* toBlocks(lines: Line[], given: Variation, budget: Budget): Work<Block[]> {
  const blocks: Block[] = [];
  const fresh = () => ({
    title: '',
    stated: [] as Stated[],
    said: given,
    known: undefined as Refusal | undefined,
    line: 0,
  });
  let [above, gap] = [fresh(), GAPS.certain];
  const add = (draft: Draft, rows: RowLine[], at: number) => {
    const { title, stated, said, known, line } = above;
    const sure = draft.sure || line > 0;
    blocks.push({
      draft: {
        ...draft,
        title: draft.title || title,
        stated: [...stated, ...draft.stated],
        said,
        sure,
        known: known ?? draft.known,
      },
      rows,
      from: at,
      to: at,
      gap,
    });
  };
  for (let at = 0; at < lines.length; at++) {
    const last = blocks.at(-1);
    let line = lines[at];
    if (budget.tired(line.kind === 'row' ? 200 + line.cells.length : 0)) yield;
    const said =
      gap < GAPS.prose && last && (gap === 0 || isRagged(last.draft.said)) ? last.draft.said : above.said;
    if (line.kind === 'row') {
      const expected = isRagged(said) ? line.cells.length > 1 : (gap === 0 ? last?.draft : above)?.stated.at(-1)?.numbers[1] === line.cells.length && !line.text.includes(' ') && line.cells.every(isColour);
      const numbers = expected ? undefined : asNumbers(lines, at, line);
      // Among zeros and ones, an empty row of a spreadsheet is an empty line.
      const empty =
        line.cells.length === 0 &&
        [-1, 1].some((step) => beside(lines, at, step, true).some(({ cells }) => cells.includes('0')));
      if (numbers) line = { kind: 'numbers', line: line.line, raw: line.raw, numbers };
      else if (isTitle(lines, at, line)) line = { kind: 'prose', line: line.line, raw: line.raw };
      else if (empty) line = { kind: 'blank' };
      else if (line.cells[0] !== said.hole && !isRagged(said) && isRule(lines, at, line))
        line = { ...line, kind: 'frame' };
      lines[at] = line;
    }
    if (line.kind === 'row') {
      const whole = (!isRagged(said) || line.text.includes('/')) && isWhole(line, lines, at);
      if (whole) gap = GAPS.certain;
      if (gap === 0 && last) last.rows.push(lines[(last.to = at)] as RowLine);
      else
        add(
          draftOf(
            [line],
            whole && line.label
              ? { title: line.label.trim(), stated: pairFor(line, chunksOf(line.label)) }
              : {},
          ),
          [line],
          at,
        );
      [above, gap] = [fresh(), whole ? GAPS.certain : 0];
    } else if (line.kind === 'drafts') {
      gap = GAPS.certain;
      for (const draft of line.drafts) {
        add(draft, [], at);
        above.title = '';
        if (budget.tired()) yield;
      }
      above = fresh();
    } else if (line.kind === 'numbers') {
      // Where the first board has no size, a number under its last row is more likely what is left of the next.
      if (
        gap === 0 &&
        last &&
        !blocks[0].draft.stated.length &&
        blocks.length === 1 &&
        lines.at(at + 1)?.kind === 'row' &&
        line.numbers.every((number) => number < 2)
      )
        last.draft.known ??= { cause: 'short-row', line: line.line };
      above.stated = [...above.stated.slice(-2), line];
      gap = GAPS.certain;
    } else if (line.kind === 'rules') {
      if ('cause' in line.said) above.known = { ...line.said, line: line.line };
      else above.said = { ...above.said, ...line.said, ...given };
      [above.line, gap] = [line.line, GAPS.certain];
    } else if (line.kind === 'blank' || line.kind === 'frame') {
      gap += GAPS[line.kind];
    } else {
      if (line.kind === 'prose' && !line.raw.includes('```')) above.title = line.raw.trim().slice(0, 200);
      gap += /^\s*(\/[/*]|#|--[^>]|;|%)/.test(line.raw) ? GAPS.comment : /[\d>→]/.test(line.raw) ? 3 * GAPS.prose : GAPS.prose;
    }
  }
  // Only a contest's file, which gives sizes, closes with "0" or "0 0".
  const sized = blocks.some(({ draft }) => draft.stated.length > 0);
  const last = blocks.at(-1);
  const short = above.stated.find(({ numbers }) => !sized || numbers.some(Boolean))?.line;
  gap = GAPS.certain;
  if (above.line) add(draftOf([], { line: above.line, known: { cause: 'rule-alone' } }), [], lines.length);
  else if (last && short && short - (last.rows.at(-1)?.line ?? -Infinity) <= 2)
    last.draft.known ??= { cause: 'short-row', line: short };
  else if (last && short) add(draftOf([], { line: short, known: { cause: 'short-row' } }), [], lines.length);
  return blocks;
}

/** Whether two blocks look like parts of one board, a miscounted row included. */
function akin(before: Block, after: Block): boolean {
  const [a, b] = [before.rows[before.rows.length - 1], after.rows[0]];
  if (after.gap === GAPS.frame && [a, b].every(({ text }) => '|│'.includes(text.trim().charAt(0))))
    return true;
  const symbols = census([a, b]);
  const shared = symbols.size < census([a]).size + census([b]).size;
  if (a.cells.length === b.cells.length)
    return shared || symbols.size <= 2 || [...symbols.keys()].every(isDigit);
  return (before.rows.length === 1 || after.rows.length === 1) && after.gap < GAPS.prose && symbols.size <= 2;
}

/** Single rows with the same space between them are one board, double-spaced or framed. */
function evenlySpaced(blocks: readonly Block[], i: number): boolean {
  const gapAt = (at: number) => {
    const pair = blocks.slice(Math.max(0, at - 1), at + 1);
    return pair.length > 1 &&
      pair.every(({ rows }) => rows.length === 1) &&
      pair[1].gap < GAPS.prose &&
      akin(pair[0], pair[1])
      ? pair[1].gap
      : Infinity;
  };
  const gap = gapAt(i);
  return (
    gap < Infinity && [i - 1, i + 1].every((at) => (blocks.at(at)?.gap ?? gap) >= gap || gapAt(at) >= gap)
  );
}

/** One or two rows are less likely a board than part of the nearer neighbour, if that is close. */
function isScrap(blocks: readonly Block[], i: number, lines: readonly Line[]): boolean {
  const [before, after] = [blocks[i - 1], blocks[i]];
  if (after.gap >= 3 * GAPS.prose) return false;
  if (isRagged(before.draft.said)) return after.gap < GAPS.prose;
  if (before.rows.length === 1 && hasHeader(before, lines)) return true;
  const [ends, starts] = [before.rows[before.rows.length - 1], after.rows[0]].map(({ label }) =>
    parseInt(label.replace(/^\D+/, '')),
  );
  if (starts === ends + 1 && after.gap < GAPS.prose) return true;
  const scrap = ({ rows, draft }: Block) =>
    !draft.stated.some(({ numbers }) => numbers[0] === rows.length) &&
    (after.gap < GAPS.prose
      ? rows.length < Math.min(3, Math.max(2, rows[0].cells.length))
      : rows.length === 1 && rows[0].cells.length < 9);
  const nearer =
    (scrap(before) && after.gap <= before.gap) ||
    (scrap(after) && after.gap <= (blocks.at(i + 1)?.gap ?? Infinity));
  return nearer && akin(before, after);
}

/** Whether the first row has a table's rule under it. */
function hasHeader({ from }: Block, lines: readonly Line[]): boolean {
  const under = lines.at(from + 1);
  return (
    under?.kind === 'frame' &&
    !under.raw.includes('+') &&
    (under.raw.includes('|') || under.raw.includes('┼'))
  );
}

export function* toDrafts(lines: Line[], given: Variation, budget: Budget): Work<Draft[]> {
  let blocks = yield* toBlocks(lines, given, budget);
  for (const joins of [evenlySpaced, isScrap]) {
    const joined: Block[] = [];
    for (const [i, block] of blocks.entries()) {
      const last = joined.at(-1);
      if (budget.tired(200 + 4 * sizeOf(block.rows))) yield;
      if (!last || block.gap >= GAPS.certain || !joins(blocks, i, lines))
        joined.push({ ...block, rows: [...block.rows] });
      else {
        for (const row of block.rows) last.rows.push(row);
        last.to = block.to;
        last.draft.known ??= block.draft.known;
      }
    }
    blocks = joined;
  }
  const drafts: Draft[] = [];
  for (const block of blocks) {
    const { draft, rows, from, to } = block;
    if (rows.length > 0) {
      budget.checkPiece(sizeOf(rows) + 8 * rows.length, draft.line);
      const literal = isRagged(draft.said) || draft.said.hole !== undefined;
      const { rows: tidied, spare } = tidy(rows, hasHeader(block, lines), literal ? draft.said : undefined);
      if (tidied.length === 0) continue;
      // A title as short as "Q2" passed for a row.
      if (spare[0] === rows[0].line)
        draft.title ||= rows[0].raw.trim();
      Object.assign(draft, {
        rows: tidied,
        line: tidied[0].line,
        known: draft.known ?? leftoverIn(lines, from, to, { rows: tidied, spare }),
      });
      const shape =
        /(?:reshape\(+|\[)(\d+)(?:, ?|\]\[)(\d+)(?:\)|\] ?=)/.exec(
          rows[0].raw.slice(0, 80) + rows[0].raw.slice(-40),
        ) ?? /(\d+) ?[x×] ?(\d+)/.exec(draft.title);
      if (shape && draft.stated.length === 0)
        draft.stated = [{ line: draft.line, numbers: shape.slice(1).map(Number), hint: true }];
    }
    drafts.push(draft);
    if (budget.tired(200 * rows.length + 9 * sizeOf(rows))) yield;
  }
  return drafts;
}
