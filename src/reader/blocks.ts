import type { Work } from '../engine/work';
import type { Variation } from '../notation/heading';
import type { Budget } from './budget';
import { bulletAt } from './bullets';
import { inContext, isMention } from './context';
import { draftOf, isOutput, isVariable, type Draft } from './draft';
import { markRules } from './frames';
import { leftoverIn, shortRowUnder } from './leftovers';
import type { Line, RowLine } from './lines';
import { asName, keyIn, LEVEL, namer, variableIn } from './names';
import { bulkOf, continues, heightFrom, isRagged, isSided, nameOf, sizeOf, usualWidth } from './row';
import { markTitles } from './series';
import { sizeIn } from './shapes';
import { markSheets } from './sheets';
import { census, isDigit } from './symbols';
import { tidy, tidyList } from './tidy';

/* Lines into drafts: runs of rows, each with what the lines above it say, joined where they are one board. */

interface Block {
  readonly above: Draft;
  readonly rows: RowLine[];
  /** Its first and last place among the lines. */
  readonly from: number;
  to: number;
  /** How far it stands from the block before. */
  readonly gap: number;
}

/** Numbers say nothing of a board if there is prose this many lines below them. */
const FAR = 3;
const UNDER_HEADER = /^[^+|┼]*[|┼][^+]*$/;
/** A size of the board, and not of what it is drawn on or with. */
const SIDE =
  /(?<!(?:lcd|screen|window|display|cell|tile|button)_?)(rows|height|col(umn)?s|width)\W{1,4}\d.*/i;
/** The rows that a run of rows counts for, besides its own. */
const RUN = 9;
const GAPS = { frame: 1, blank: 2, comment: 2 };

function* toBlocks(lines: Line[], given: Variation, budget: Budget): Work<Block[]> {
  const blocks: Block[] = [];
  let [above, gap, sides] = [draftOf([], { said: given }), Infinity, ''];
  for (let at = 0; at < lines.length; at++) {
    const last = blocks.at(-1);
    const { said, stated } =
      last && (gap === 0 || (gap < Infinity && isRagged(last.above.said))) ? last.above : above;
    if (lines[at].kind === 'row') lines[at] = inContext(lines, at, said, stated.at(-1)?.numbers.at(1));
    else if (lines[at].kind === 'rules' && isMention(lines, at)) lines[at] = { ...lines[at], kind: 'prose' };
    const line = lines[at];
    if (line.kind === 'row' && line.ruled) budget.spend('rows', 2);
    if (budget.tired(line.kind === 'row' ? 200 + line.cells.length : 0)) yield;
    if (line.kind === 'row' || line.kind === 'drafts') {
      const whole = line.kind === 'drafts';
      if (!whole && last && gap === 0 && startsAnother(last.rows, lines, at)) gap = Infinity;
      // One that can join no other is counted at once.
      if (!whole && gap === Infinity) budget.spend('rows', RUN);
      if (whole || gap > 0) blocks.push({ above, rows: [], from: at, to: at, gap: whole ? Infinity : gap });
      const block = blocks[blocks.length - 1];
      if (line.kind === 'row') block.rows.push(line);
      [block.to, above, gap] = [
        at,
        draftOf([], { said: given, constants: above.constants }),
        whole ? Infinity : 0,
      ];
    } else if (line.kind === 'blank' || line.kind === 'frame') gap += GAPS[line.kind];
    else if (line.kind === 'prose') {
      // An answer says nothing of the next input.
      if (isOutput(above) && /input/i.test(line.raw)) above.stated = [];
      if (!line.raw.includes('```')) above.title = line.raw.trim().slice(0, 200);
      const side = SIDE.exec(line.raw.slice(0, 99))?.[0].replace(/^([A-Z]+) +(?=\d)/, '$1=');
      if (side) above.constants = sizeIn((sides = `${side}\n${sides}`.slice(0, 200)));
      // Among rows that are commented out too, it is as any other line.
      const mark = /^\s*(\* +)?(\/[/*]|#|--(?!>)|;+|%+) ?/.exec(line.raw)?.[0];
      const fellow = mark?.endsWith(' ') && last?.rows.at(-1)?.raw.startsWith(mark) && last.rows[0].label;
      gap += mark && !fellow && !LEVEL.test(line.raw) ? GAPS.comment : Infinity;
      if (!/^\W/.test(line.raw)) above.stated = above.stated.filter((size) => line.line - size.line < FAR);
    } else if (line.kind === 'numbers') {
      // `N = 5` is no count of the boards under a size.
      const prior = above.stated.slice(-1).filter((stated) => line.numbers.length < 2 || !isVariable(stated));
      [above.stated, gap] = [[...prior, line], Infinity];
    } else if ('said' in line) {
      if ('cause' in line.said) above.known = { ...line.said, line: line.line };
      else above.said = { ...above.said, ...line.said, ...given };
      [above.sure, above.line, gap] = [true, line.line, Infinity];
    }
  }
  const all = [...blocks, { above, rows: [], from: lines.length, to: lines.length, gap: Infinity }];
  // Records may give their sizes after their cells, and only the two ends of the text tell.
  if (!all[0].above.constants && above.constants !== blocks.at(-1)?.above.constants)
    blocks.forEach((block, i) => (block.above.constants = all[i + 1].above.constants));
  return all;
}

const isNumbered = (line?: Line) => line?.kind === 'row' && /\d[.):]$/.test(nameOf(line));

/** Its label, or only the index in `easy[0] =`. */
const placeOf = (row: RowLine) => nameOf(row).replace(/^.*(?=\[\d+\] ?=$)/, '');

/** Whether a row's label or bullet parts it from the rows above. A matrix may have its one label beside its middle row. */
function startsAnother(rows: readonly RowLine[], lines: readonly Line[], at: number): boolean {
  if (bulletAt(lines, at)) return true;
  if (!nameOf(rows[0]))
    return (
      rows.length > 2 && isNumbered(lines[at]) && !rows.slice(-3).some(nameOf) && !isNumbered(lines[at + 1])
    );
  // One row may have lost its label.
  const above = rows.slice(-2).findLast(nameOf) ?? rows[rows.length - 1];
  if (!continues(above, lines[at] as RowLine)) return true;
  // The labels begin again. The second is checked too, since `11` with a digit lost is `1`.
  const [first, second] = lines.slice(at, at + 2).map((line) => line.kind === 'row' && placeOf(line));
  const again = rows.length > 2 && first === placeOf(rows[0]) && second === placeOf(rows[1]);
  return again && rows.findLast((row) => placeOf(row) === first) === rows[0];
}

/** One or two rows are less likely a board than a part of the nearer neighbour, if that is like them. */
function joins(blocks: readonly Block[], i: number, lines: readonly Line[]): boolean {
  const [before, after, { gap: nextGap }] = blocks.slice(i, i + 3);
  const [a, b] = [before.rows[before.rows.length - 1], after.rows[0]];
  const [ends, starts] = [a, b].map(({ label }) => parseInt(label.replace(/^\D+/, '')));
  const sided = [a, b].filter(isSided).length;
  const framed = after.gap === GAPS.frame && sided === 2;
  // Row numbers may also run on from one board to the next.
  const numbered = starts === ends + 1 && before.rows.length + after.rows.length <= a.cells.length;
  if (numbered || (before.rows.length === 1 && hasHeader(before, lines))) return true;
  if (bulletAt(lines, after.from) || (b.label.endsWith('=') && !continues(a, b))) return false;
  // Three single rows are a double-spaced board of their own.
  const spaced = (at: number) =>
    at >= 0 &&
    blocks.slice(at, at + 3).every(({ rows, gap }, k) => rows.length === 1 && (!k || gap < Infinity));
  if ((before.rows.length > 2 && spaced(i + 1)) || (after.rows.length > 2 && spaced(i - 2))) return false;
  // A 1 may be what is left of the first row.
  if (before.above.stated.at(-1)?.raw === '1' && before.rows.length === 2 && after.rows.length === 3)
    return false;
  if (sided === 1 && after.gap > GAPS.blank) return false;
  const scrap = ({ rows, above }: Block) =>
    rows.length < Math.min(3, Math.max(2, rows[0].cells.length)) &&
    !above.stated.some(({ numbers }) => numbers[0] === rows.length);
  if (!(scrap(before) && after.gap <= before.gap) && !(scrap(after) && after.gap <= nextGap)) return false;
  const symbols = census([a, b]);
  const shared = symbols.size < census([a]).size + census([b]).size || [...symbols.keys()].every(isDigit);
  // A label that nothing sets apart is still among the cells.
  const counts = parseInt(b.cells[0], 36) === parseInt(a.cells[0], 36) + 1;
  if (a.cells.length === b.cells.length) return shared || symbols.size <= 2 || framed || counts;
  // A single row may be miscounted.
  const lone = before.rows.length === 1 || after.rows.length === 1;
  return framed || (lone && shared && symbols.size <= 2 && Math.abs(a.cells.length - b.cells.length) < 3);
}

/** Equal rows begin no hexagon, and a cube only if its long rows follow. */
function isRectangle({ rows }: Block, next?: Block): boolean {
  const { width, alike } = usualWidth(rows);
  return alike > 2 && alike === rows.length && next?.rows.at(0)?.cells.length !== 4 * width;
}

/** Whether the first row has a table's rule under it. */
function hasHeader({ from }: Block, lines: readonly Line[]): boolean {
  const under = lines.at(from + 1);
  return under?.kind === 'frame' && lines.at(from + 3)?.kind !== 'frame' && UNDER_HEADER.test(under.raw);
}

export function* toDrafts(lines: Line[], given: Variation, budget: Budget): Work<Draft[]> {
  yield* markSheets(lines, budget);
  yield* markTitles(lines, budget);
  yield* markRules(lines, given, budget);
  const [blocks, drafts]: [Block[], Draft[]] = [yield* toBlocks(lines, given, budget), []];
  const nameAt = namer(lines, blocks);
  let sized = 0;
  for (let i = 0; i < blocks.length - 1; i++) {
    const [{ above, from, rows }, line, first] = [blocks[i], lines[blocks[i].from], i];
    sized = Math.max(sized, above.stated.at(-1)?.numbers.length ?? 0);
    for (const [index, draft] of line.kind === 'drafts' ? line.drafts.entries() : []) {
      const [title, known] = [draft.title || (index ? '' : above.title), above.known ?? draft.known];
      const [said, { stated }] = [
        { ...above.said, ...draft.said, ...given },
        draft.stated.length > 0 ? draft : above,
      ];
      const alone = line.kind === 'drafts' && line.drafts.length === 1;
      const name =
        (draft.name ?? '') || keyIn(draft.nested) || (alone ? nameAt(i, i) || variableIn(draft.nested) : '');
      const own = tidyList(draft.rows);
      drafts.push({ listed: true, ...above, ...draft, rows: own, said, stated, title, name, known });
      if (budget.tired()) yield;
    }
    const [all, header] = [[...rows], hasHeader(blocks[i], lines)];
    let whole = 0;
    const goesOn = () => {
      if (!isRagged(above.said)) return joins(blocks, i, lines);
      while (whole < all.length) whole += heightFrom(all[whole], above.said);
      return whole > all.length || isRagged(given) || !isRectangle(blocks[i + 1], blocks.at(i + 2));
    };
    while (blocks[i + 1].gap < Infinity && goesOn()) {
      for (const row of blocks[++i].rows) all.push(row);
      if (budget.tired(200 + 4 * sizeOf(blocks[i].rows))) yield;
    }
    // So many cells are several boards on a line each, or else past the limit.
    const tidied = all.length === 0 || bulkOf(all) > budget.limits.piece ? all : tidy(all, header, above);
    if (sizeOf(tidied) === 0) continue;
    if (blocks[first].gap < Infinity) budget.spend('rows', RUN);
    const title = (all.length === 1 && nameOf(all[0])) || above.title;
    const about = [all[0].label, /reshape.{0,20}/.exec(all[0].raw), /\d+ ?[x×] ?\d+/.exec(above.title)];
    const hint = sizeIn(about.join(':'), tidied[0].cells.length);
    const short = shortRowUnder(lines, blocks[i].to, sized, tidied, drafts.at(-1)?.rows);
    const known = above.known ?? short ?? leftoverIn(lines, from, blocks[i].to, tidied);
    const name = (all.length === 1 && asName(all[0].label)) || nameAt(first, i);
    drafts.push({ ...above, rows: tidied, line: tidied[0].line, title, name, hint, known, listed: false });
    if (budget.tired(200 * all.length + 9 * sizeOf(all))) yield;
  }
  const { above } = blocks[blocks.length - 1];
  return above.sure ? [...drafts, { ...above, known: { cause: 'rule-alone' } }] : drafts;
}
