import type { Work } from '../engine/work';
import type { Variation } from '../notation/heading';
import { refuse, type Refusal } from '../notation/refusal';
import { toDrafts } from './blocks';
import type { Budget } from './budget';
import { isConvincing, sizeOf, standsOut, type Draft, type Stated } from './draft';
import type { Legend } from './legend';
import { toLines } from './lines';
import { census, isColour } from './symbols';
import { claimsIn } from './tree';

/** The fewest lines of prose or code that make a text a document. */
const DOCUMENT = 6;
/** In a document, a size or a count stands at most this many lines above its board, or the next size. */
const NEAR = 3;

/** Notations that give numbers and no picture, each known by a few of its items. */
const OPAQUE = [
  ['masks', /(?:\b0x|\$)[\da-f]{2,16}\b|\b0x[\da-f]\W{1,3}0x[\da-f]\b/i],
  [
    'coordinates',
    /(?:[[({"']\s{0,40}(?:\W?[a-z]+\W{1,3})?\d\d?(?:-|,\s{0,40})(?:\W?[a-z]+\W{1,3})?\d\d?\s{0,40}[\])}"'][\s,;]{0,40}){2}|^(?: ?\d\d?[ ,]+\d\d? ?(?:\n|;|$)){3}/,
  ],
  ['numbers', /(?:\b(?=\d*[2-9])(?:[4-9]|[1-9]\d{1,9})[\s,]{1,40}(?:\d{1,2}[\s,]{1,40}){0,3}){2}\d+/],
] as const;

/** A better reason, if a text that could not be read is in a notation that does not say where the lights are. */
export function opaque(text: string, line: number): Refusal | undefined {
  for (const [cause, notation] of OPAQUE) {
    const match = notation.exec(text.slice(0, 20_000));
    if (match)
      return {
        cause,
        found: match[0].trim().replace(/\s+/g, ' '),
        line: line + text.slice(0, match.index).split('\n').length - 1,
      };
  }
  return undefined;
}

/** The drafts that are meant as boards, in order, and all the symbols in them. */
export function* findDrafts(
  text: string,
  given: Variation,
  budget: Budget,
  legend: Legend,
): Work<{ drafts: Draft[]; symbols: string[] }> {
  const lines = yield* toLines(text, yield* claimsIn(text, budget), given, budget, legend);
  const drafts = yield* toDrafts(lines, given, budget);
  const counts = { prose: 0, row: 0 };
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at];
    if (line.kind === 'prose' || line.kind === 'row') counts[line.kind]++;
    if (line.kind === 'drafts')
      for (const { rows, sure } of line.drafts) counts.row += sure ? rows.length : 0;
    if (at % 50_000 === 0) yield;
  }
  const document = counts.prose >= DOCUMENT && counts.prose >= counts.row / 2;
  const symbols = new Set<string>();
  let least = Infinity;
  const accept = (draft: Draft) => {
    const { rows, said } = draft;
    draft.sure = true;
    budget.spend('boards');
    if (rows.length > 0)
      least = Math.min(least, rows.length > 1 ? rows[0].cells.length : Math.sqrt(sizeOf(rows)));
    for (const symbol of census(rows).keys())
      if (symbol !== said.hole && symbols.size < 99) symbols.add(symbol);
  };
  const listed = new Set(drafts.filter(({ sure, list }) => sure && list));
  for (const draft of drafts) {
    draft.sure = isMeant(draft, document, draft.said !== given);
    if (draft.sure) accept(draft);
    if (budget.tired(200 + 4 * sizeOf(draft.rows))) yield;
  }
  if (!drafts.some(({ sure }) => sure)) {
    // With no clear board, the largest thing that might be one is read, or refused with its cause.
    const best = drafts.reduce((a, b) => (a && sizeOf(a.rows) >= sizeOf(b.rows) ? a : b), drafts.at(0));
    const digits = drafts.length === 1 && best?.rows.every(({ cells }) => cells.every(isColour));
    if (!best || document || (sizeOf(best.rows) < 4 && !digits))
      refuse(opaque(text, 1) ?? { cause: 'no-board', document });
    accept(best);
  }
  // What is made of the boards' own symbols is one of them, or a piece of one.
  const packs = new Set(drafts.filter(({ sure }) => sure).map(({ list }) => list));
  const kin = new Set(symbols.has('0') || symbols.has('1') ? '01' : '');
  for (const [i, draft] of drafts.entries()) {
    const size = sizeOf(draft.rows);
    if (budget.tired(size)) yield;
    if (!draft.sure && listed.has(draft) && packs.has(draft.list)) accept(draft);
    const near = isNextTo(draft, drafts[i - 1], i === drafts.length - 1);
    if (draft.sure || size < (near ? 1 : Math.max(3, document || draft.nested ? least ** 2 / 2 : least - 1)))
      continue;
    const own = [...census(draft.rows)].filter(([symbol]) => symbols.has(symbol) || kin.has(symbol));
    const drawn = near || own.length > 1 || kin.has(own.at(0)?.[0] ?? '');
    if (
      drawn &&
      own.reduce((sum, [, count]) => sum + count, 0) >=
        (near ? 0.5 * size : document ? Math.min(size - 1, 0.9 * size) : 0.75 * size)
    )
      accept(draft);
  }
  return { drafts: drafts.filter(({ sure }) => sure), symbols: [...symbols] };
}

/** Directly under a board, or at the end under an arrow or the next title, even one cell is what is left of more. */
function isNextTo({ line, title, nested }: Draft, before: Draft | undefined, last: boolean): boolean {
  if (!before?.sure || nested) return false;
  const [own, earlier] = [title, before.title].map((text) => text.replace(/\P{L}/gu, ''));
  return title ? last && own === earlier : line - 1 === before.rows.at(-1)?.line;
}

/** `ruled` is whether a line of rules stands above it. */
function isMeant(draft: Draft, document: boolean, ruled: boolean): boolean {
  const { said, sure, nested } = draft;
  const far = ({ line, hint }: Stated, i: number) =>
    document && !hint && (draft.stated.at(i + 1) ?? draft).line - line > NEAR;
  const stated = (draft.stated = draft.stated.slice(draft.stated.findLastIndex(far) + 1));
  if (draft.rows.length === 0)
    return !document || (sure && !(draft.list && draft.known && 'cause' in draft.known));
  const rows = draft.rows.map((row) =>
    said.hole ? { ...row, cells: row.cells.map((cell) => (cell === said.hole ? '0' : cell)) } : row,
  );
  if (
    stated.some(
      ({ numbers: [height, width], hint }) =>
        (!hint && !document) || (height === rows.length && width === rows[0].cells.length),
    )
  )
    return true;
  // Pairs in brackets are more often coordinates than a board two cells wide.
  const pairs = nested && !said.colours && rows.every(({ cells }) => cells.length < 3);
  const high = pairs && rows.find(({ cells }) => cells.length > 1 && cells.some((cell) => Number(cell) > 1));
  if (high) draft.known ??= { cause: 'coordinates', found: `(${high.cells.join(', ')})`, line: high.line };
  if (high || (pairs && document)) return false;
  return (
    ruled ||
    ((sure || isConvincing({ ...draft, rows })) &&
      (!document || said.form !== undefined || standsOut({ ...draft, rows })))
  );
}
