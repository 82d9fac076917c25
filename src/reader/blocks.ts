import type { Work } from '../engine/work';
import type { Variation } from '../notation/heading';
import type { Refusal } from '../notation/refusal';
import type { Budget } from './budget';
import { inContext, isRagged, isWhole } from './context';
import { draftOf, pairFor, sizeOf, type Draft, type Stated } from './draft';
import type { Line, RowLine } from './lines';
import { leftoverIn } from './leftovers';
import { chunksOf } from './row';
import { census, isDigit } from './symbols';
import { tidy } from './tidy';

/* Lines into drafts: runs of rows, each with what the lines above it say, joined where they are one board. */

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
    const stated = (gap === 0 ? last?.draft : above)?.stated.at(-1);
    if (line.kind === 'row') line = lines[at] = inContext(lines, at, line, said, stated?.numbers.at(1));
    if (line.kind === 'row') {
      const whole = (!isRagged(said) || line.text.includes('/')) && isWhole(line, lines, at);
      if (whole) gap = GAPS.certain;
      if (gap === 0 && last) {
        last.rows.push(line);
        last.to = at;
      } else {
        const label = whole ? line.label.trim() : '';
        add(draftOf([line], { title: label, stated: pairFor(line, chunksOf(label)) }), [line], at);
      }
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
      gap += /^\s*(\/[/*]|#|--[^>]|;|%)/.test(line.raw)
        ? GAPS.comment
        : /[\d>→]/.test(line.raw)
          ? 3 * GAPS.prose
          : GAPS.prose;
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
    lines.at(from + 3)?.kind !== 'frame' &&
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
      const { rows: tidied, spare } = tidy(rows, hasHeader(block, lines), draft.said);
      if (tidied.length === 0) continue;
      // A title as short as "Q2" passed for a row.
      if (spare[0] === rows[0].line) draft.title ||= rows[0].raw.trim();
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
