import type { Work } from '../engine/work';
import type { Budget } from './budget';
import { draftOf, type Draft } from './draft';
import { linesOf } from './lines';
import { asName } from './names';
import { opaque } from './opaque';
import { PLACEHOLDER } from './symbols';

/* A board may be so damaged that nothing in it looks like one. Its place in a series still shows it. */

/** What may begin each board: a title or a variable with its number, a call that adds one, or a record's key. */
const HEADS = [
  /^(?<stem>\W{0,20}(?:\w[\w<>[\]]{0,20} ){0,4}(?:(?:level|puzzle|stage|board|grid)[ _#]{0,2}|(?:level|puzzle|board)s\[))(?<number>\d{1,4})(?=\]? ?(?:[:=[]|[-–—.] |\W*$))/i,
  /^(?<stem>\s{0,40}(?:\w{0,20}(?:level|puzzle)|(?:level|puzzle)s\.(?:push|append|add))\()(?=[[{"'\d]|null|none)/i,
  /^(?<stem>[ -]{0,40}(?:grid|board|cells|lights|layout|pattern) ?(?<mark>[:=]))/,
];
const ANY_HEAD = /level|puzzle|stage|board|grid|cells|lights|layout|pattern/i;
const SECTION = /^\[\[?[a-z][\w .]{0,40}\]\]?$/im;
const UNFILLED = new RegExp(String.raw`^[\s,;|"]*(?:(?:${PLACEHOLDER.source})[\s,;|"]*)+$`, 'i');
/** Of the lines that may begin a board, this many are weighed. */
const MOST = 5000;

/** A line, and where it begins in the text. */
type Place = Readonly<{ line: number; at: number }>;
type Head = Place & Readonly<{ raw: string; number?: string }>;

const lastLineOf = ({ line, rows }: Draft) => Math.max(line, rows.at(-1)?.line ?? 0);

/** The boards, and a refusal in each place where one is missing. */
export function* withGaps(text: string, boards: Draft[], document: boolean, budget: Budget): Work<Draft[]> {
  const gapAt = ({ line, at }: Place, end: number, name = '') => {
    const found = text.slice(at, Math.min(end, at + 400));
    return draftOf([], { line, name, known: opaque(found, line) ?? { cause: 'not-a-board', found } });
  };
  // A program assigns to `grid` for any purpose, and records in braces are judged as a list.
  const marks = boards.some(({ named }) => named) ? '' : SECTION.test(text.slice(0, 2000)) ? ':=' : ':';
  const [series, strays] = [new Map<string, Head[]>(), [] as Draft[]];
  let [line, at, next, weighed, apart] = [0, 0, 0, 0, !document];
  for (const whole of linesOf(text)) {
    const raw = whole.slice(0, 160);
    line++;
    while (next < boards.length && lastLineOf(boards[next]) < line) next++;
    if (ANY_HEAD.test(raw) && weighed++ < MOST) {
      const groups: Partial<Record<string, string>> =
        HEADS.map((head) => head.exec(raw)).find(Boolean)?.groups ?? {};
      const { stem = '', number, mark = '' } = groups;
      const heads = series.get(stem) ?? [];
      if (stem && marks.includes(mark) && heads.push({ line, at, raw, number }) === 1)
        series.set(stem, heads);
      if (budget.tired(500)) yield;
    }
    const own = line >= (boards.at(next)?.line ?? Infinity);
    if (apart && !own && strays.length < boards.length && UNFILLED.test(raw))
      strays.push(gapAt({ line, at }, at + raw.length));
    // Under a title it is that title's, and under rows it is one of them.
    apart = !document && (raw === '' || (own && boards[next].flat !== undefined));
    at += whole.length + 1;
    if (budget.tired(raw.length)) yield;
  }
  // What each board has beside it is a remark.
  const gaps = strays.length < boards.length ? strays : [];
  for (const heads of series.values()) {
    for (const [head, end] of heads.length > boards.length ? unfilled(heads, boards) : []) {
      const name = head.number && asName(head.raw.replace(/=.*/, '='));
      if (!gaps.some((gap) => gap.line >= head.line && gap.line < end.line))
        gaps.push(gapAt(head, end.at, name));
      if (budget.tired(500 + gaps.length)) yield;
    }
  }
  return [...boards, ...gaps].sort((a, b) => (gaps.length > 0 ? a.line - b.line : 0));
}

/** The heads that have no board before the next, and where each ends, if most have one. */
function unfilled(heads: readonly Head[], boards: readonly Draft[]): (readonly [Head, Place])[] {
  let next = 0;
  const spans = heads.map((head, i) => {
    const end = heads.at(i + 1) ?? { line: Infinity, at: Infinity };
    while (next < boards.length && lastLineOf(boards[next]) < head.line) next++;
    return { head, end, filled: next < boards.length && boards[next].line < end.line };
  });
  const full = spans.filter(({ filled }) => filled);
  // A list of contents or of answers has the same numbers again.
  const numbers = new Set(full.flatMap(({ head }) => head.number ?? []));
  const empty = spans.filter(({ filled, head }) => !filled && !numbers.has(head.number ?? ''));
  const most = full.length >= Math.max(empty.length, numbers.size > 0 ? 1 : 2);
  return most ? empty.map(({ head, end }) => [head, end]) : [];
}
