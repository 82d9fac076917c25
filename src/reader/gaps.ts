import type { Work } from '../engine/work';
import type { Budget } from './budget';
import { draftOf, type Draft } from './draft';
import { linesOf } from './lines';
import { asName } from './names';
import { opaque } from './opaque';
import { NO_VALUE, PLACEHOLDER } from './symbols';

/* A board may be so damaged that nothing in it looks like one. Its place in a series still shows it. */

/** What may begin each board: a title or a variable with its number, a call that adds one, or a record's key. */
const HEADS = [
  /^(?<stem>\W{0,20}(?:\w[\w<>[\]]{0,20} ){0,4}(?:(?:level|puzzle|stage|board|grid)[ _#]{0,2}|(?:level|puzzle|board)s\[))(?<number>\d{1,4})(?:(?<mark>(?:[[\]:][^=]{0,40})? ?=)|(?= ?(?::|[-–—.] |\W*$)))/i,
  /^(?<stem>\s{0,40}(?:\w{0,20}(?:level|puzzle)|(?:level|puzzle)s\.(?:push|append|add))(?<mark>\())/i,
  /^(?<stem>[ -]{0,40}(?:grid|board|cells|lights|layout|pattern) ?(?<mark>[:=]))/,
];
const ANY_HEAD = /level|puzzle|stage|board|grid|cells|lights|layout|pattern/i;
const SECTION = /^\[\[?[a-z][\w .]{0,40}\]\]?$/im;
const UNFILLED = new RegExp(String.raw`^[\s,;|"]*(?:(?:${PLACEHOLDER.source})[\s,;|"]*)+$`, 'i');
const NO_WORDS = new RegExp(String.raw`${PLACEHOLDER.source}|\b(null|none)\b`, 'gi');
const DATE = /\b20\d\d-\d\d-\d\d|(\(c\)|©) ?20\d\d/i;
const CLOSED = /^[ -]+\w+: *(\w+|\[[^[\]]*\])$/;
/** Of the lines that may begin a board, this many are weighed. */
const MOST = 5000;
/** Enough of a line, and of what a head leads to, in characters. */
const [SAMPLE, BODY] = [160, 400];

/** A line, and where it begins in the text. */
type Place = Readonly<{ line: number; at: number }>;
/** What follows a `mark` is its value. What follows a title may be more of the title. */
type Head = Place & Readonly<{ raw: string; rest: string; number?: string; mark?: string }>;

const lastLineOf = ({ line, rows }: Draft) => Math.max(line, rows.at(-1)?.line ?? 0);

function* placedLines(text: string): Generator<Place & { readonly whole: string }, void> {
  let [line, at] = [0, 0];
  for (const whole of linesOf(text)) {
    yield { line: ++line, at, whole };
    at += whole.length + 1;
  }
}

function gapAt(text: string, { line, at }: Place, end: number, name = ''): Draft {
  const found = text.slice(at, Math.min(end, at + BODY));
  return draftOf([], { line, name, known: opaque(found, line) ?? { cause: 'not-a-board', found } });
}

/** The boards, and a refusal in each place where one is missing. */
export function* withGaps(text: string, boards: Draft[], document: boolean, budget: Budget): Work<Draft[]> {
  const gaps = document ? [] : yield* placeholdersIn(text, boards, budget);
  for (const heads of yield* seriesIn(text, boards, budget)) {
    for (const { head, end, inside } of unfilled(heads, boards)) {
      const below = text.slice(head.at + head.raw.length, Math.min(end.at, head.at + BODY));
      const [content, name] = [contentOf(head, below), head.number && asName(head.raw.replace(/=.*/, '='))];
      if (content === 'data' || (content === 'nothing' && inside)) gaps.push(gapAt(text, head, end.at, name));
      if (budget.tired(2000)) yield;
    }
  }
  return gaps.length > 0 ? [...boards, ...gaps].sort((a, b) => a.line - b.line) : boards;
}

/** Lines such as `#REF!` that stand where a board would, with no title. What each board has beside it is a remark. */
function* placeholdersIn(text: string, boards: readonly Draft[], budget: Budget): Work<Draft[]> {
  const gaps: Draft[] = [];
  let [next, count, titled] = [0, 0, false];
  for (const { line, at, whole: raw } of placedLines(text)) {
    while (next < boards.length && lastLineOf(boards[next]) < line) next++;
    const own = line >= (boards.at(next)?.line ?? Infinity);
    if (!titled && !own && UNFILLED.test(raw.slice(0, SAMPLE))) {
      if (++count === boards.length) return [];
      const [above, below] = [boards[next - 1], boards[next]].map((board?: Draft) =>
        board?.flat ? undefined : board,
      );
      // It may be a board's last row, its first, or its title.
      const taken =
        (above && lastLineOf(above) === line - 1) || below?.line === line + 1 || below?.title === raw.trim();
      const inside = next > 0 && next < boards.length;
      if (!taken && (inside || NO_VALUE.test(raw))) gaps.push(gapAt(text, { line, at }, at + raw.length + 1));
    }
    if (raw !== '') titled = !own;
    if (budget.tired()) yield;
  }
  return gaps;
}

/** The lines that may begin a board, grouped by how they begin. */
function* seriesIn(text: string, boards: readonly Draft[], budget: Budget): Work<Iterable<Head[]>> {
  // A program assigns to `grid` for any purpose, and records in braces are judged as a list.
  const marks = boards.some(({ named }) => named) ? '(' : SECTION.test(text.slice(0, 2000)) ? '(:=' : '(:';
  const series = new Map<string, Head[]>();
  let weighed = 0;
  for (const { line, at, whole } of placedLines(text)) {
    const raw = whole.slice(0, SAMPLE);
    const likely = ANY_HEAD.test(raw);
    if (likely && ++weighed > MOST) break;
    if (budget.tired(likely ? 500 : raw.length)) yield;
    const match = likely && HEADS.map((head) => head.exec(raw)).find(Boolean);
    if (!match) continue;
    const { stem, number, mark } = match.groups as { stem: string; number?: string; mark?: string };
    if (!number && !marks.includes(mark ?? '')) continue;
    if (!series.has(stem)) series.set(stem, []);
    series.get(stem)?.push({ line, at, raw, rest: raw.slice(match[0].length), number, mark });
  }
  return series.values();
}

/** The heads that have no board before the next, if most have one. One is `inside` if it stands between those. */
function unfilled(heads: readonly Head[], boards: readonly Draft[]) {
  let next = 0;
  const spans = heads.map((head, i) => {
    const end: Place = heads.at(i + 1) ?? { line: Infinity, at: Infinity };
    while (next < boards.length && lastLineOf(boards[next]) < head.line) next++;
    // A field that has its value in its line is not filled by the next record's board.
    const until = CLOSED.test(head.raw) ? head.line + 1 : end.line;
    return { head, end, filled: next < boards.length && boards[next].line < until };
  });
  const full = spans.flatMap(({ filled, head }) => (filled ? head : []));
  // A list of contents or of answers has the same numbers again.
  const numbers = new Set(full.flatMap(({ number }) => (number ? Number(number) : [])));
  const isAgain = ({ number }: Head) => numbers.has(Number(number));
  if (full.length < (numbers.size > 0 ? 1 : 2)) return [];
  const [first, last] = [full[0], full[full.length - 1]];
  const closing =
    heads.find((head) => head.line > last.line && isAgain(head) && head.number !== last.number)?.line ??
    Infinity;
  const empty = spans.filter(({ filled, head }) => !filled && !isAgain(head) && head.line < closing);
  if (full.length < empty.length) return [];
  return empty.map(({ head, end }) => ({
    head,
    end,
    inside: head.line > first.line && head.line < last.line,
  }));
}

/** What a head leads to. Words tell of a level, or work one out, and are no damaged board. */
function contentOf({ rest, mark }: Head, below: string): 'words' | 'data' | 'nothing' {
  const kindOf = (text: string) => {
    if (/\p{L}{2}/u.test(text.replace(NO_WORDS, ''))) return 'words';
    return PLACEHOLDER.test(text) || /(\d\D*){3}/.test(text.replace(DATE, '')) ? 'data' : 'nothing';
  };
  const own = kindOf(rest);
  const inLine = (mark && !/^[\s[{|]*$/.test(rest)) || (own === 'data' && PLACEHOLDER.test(rest));
  const content = inLine ? own : kindOf(below.trim().split('\n\n', 1)[0]);
  // The line's own numbers may be a score, a date or an index.
  return content === 'nothing' && /\d/.test(rest) ? 'words' : content;
}
