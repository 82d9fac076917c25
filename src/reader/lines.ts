import type { Work } from '../engine/work';
import { fromCode, SHARE_CODE } from '../notation/code';
import { FLIP_ID, fromFlip } from '../notation/flip';
import { fromHeading, type Variation } from '../notation/heading';
import { attempt, type Refusal } from '../notation/refusal';
import type { Budget } from './budget';
import { draftOf, type Draft } from './draft';
import type { Legend } from './legend';
import { cellsOf, isProse, type Row } from './row';
import { countLines, type Claim } from './tree';

/* Loose text, a line at a time: row = [comment mark] [label] cells [remark]. */

export interface RowLine extends Row {
  readonly kind: 'row';
  /** The name before its cells, if it has one. */
  readonly label: string;
  readonly remark: string;
  readonly raw: string;
}

export type Line =
  | RowLine
  | { readonly kind: 'drafts'; readonly drafts: readonly Draft[] }
  | {
      readonly kind: 'numbers';
      readonly line: number;
      readonly numbers: readonly number[];
      readonly raw: string;
    }
  | { readonly kind: 'rules'; readonly line: number; readonly said: Variation | Refusal }
  | { readonly kind: 'prose' | 'frame' | 'legend'; readonly line: number; readonly raw: string }
  | { readonly kind: 'blank' };

const BLANK: Line = { kind: 'blank' };
const PLAIN = /^[01][01 ,]*$/;
const SENTENCE = /^(?!rem |db |data )[a-z][a-z ,.]*$/i;

const anyOf = (flags: string, ...patterns: RegExp[]) =>
  new RegExp(patterns.map(({ source }) => source).join('|'), flags);

/** Marks that cannot be cells. Those that can, such as #, are judged with their board. */
const MARKS = anyOf(
  'gi',
  // Comments, quoted mail, and the data statements of assemblers and BASIC
  /^\s*(\/\/[/!]?|\/\*[*!]*(?=\s|$)|<!--|(> ?){1,9}|rem\b|(--|;;+|%+)(?= +\S)|(\w{1,40}:? +)?[.!]?(d[bw]|dc\.b|def[bw]|fcb|byte|data)(?= +[%\dB"]))/,
  // Markup, a fence that touches a row, and MATLAB's continuation
  /(-->|\*\/(?<=\S\s{0,9}..))\s{0,9}$|\[\/?code\]|\/code\]|<\/?[a-z][^<>]{0,80}>|\\hline|^```(?=[^a-z\s`])|(?<=[^`\s])```$|(?<=[;,] )\.\.\.$/,
  // The corner of a table, calls round a row, and the plus between strings
  /(?=[(ir])(?<=^[\s|│"]{0,9})\(?(index|row)\)?(?=[\s"]{0,9}[|│,])|\.reshape\([\d, ()]{1,20}|\+(?<=["'] ?.)(?=\s{0,9}$)|^\s*\+(?= ?["'])/,
);
const REMARKS = anyOf(
  'i',
  /(?<=[\w,;\])}"']|\S\s{1,40})(\/\/(?<!(\w|\/.{1,999})..(?=[\d/ ]+$))|(<[-=]{1,9}|[-=]{1,9}>|[←→]) (?![\w.]{0,20}[([{])|\/\* (?!.{0,200}\*\/ *\w)).*/,
  /(?<=([\d.*#-]{3}|(\S[ ,]){2}\S) {1,40})\([a-z]{2}[^()]{0,200}\)\s*$/,
  /(?<=[%b][01]{2,99}\s{1,40});.*/,
  // After a mark that could be a cell, a remark is known by its words.
  /(?<=[\d,;\])}"']\s{1,40}|[^\s#] {2,40})(#|--|%|;) ?(?=[a-z]{3}|[a-z]+ |r\d|(?<![%;] ?)\d{1,4}\s*$)(?!(off|true|false|yes|lit|dark|on|no|ref|name|num|div|value|null)\b).*/,
);
const REMARK = new RegExp(`(?=[-/<=←→(#%;])(?:${REMARKS.source})`, 'i');
const LABEL = anyOf(
  'i',
  // R's [2,], and a list's number or bullet, but not the 0. of NumPy
  /^ *(\[\d+,\]|\d{1,4}[.)](?= +(\S\S+\s*$|[^\s.]+ ))|[-*](?= +["'[]))(?<!\d\.(?= +\d\.))/,
  // The fields of a record before its cells, as in 4,4,0110100100101100
  /^(?=.{0,40}\b[3-9]\b)\s*(\w{1,8}[,;|\s]{1,3}){2,5}(?=[01]{9,}\W?$)/,
  // grid =, and Row 3:
  /^[^=:]{0,80}?[a-z\d\]"'>] {0,9}(:=|=|<-|:(?=[\s"'[{]))/,
);
/** Other ways to write cells, and the plain way. */
const SPELLINGS: readonly (readonly [RegExp, (match: string) => string])[] = [
  [/^\d,0+([;\t]\d,0+){2,999}$/, (decimals) => decimals.replace(/,0+/g, '')],
  [/^ *(?=[01])(?=.*(0|11))[01]{1,999}(-[01]{1,999}){2,999} *$/, (row) => row.replaceAll('-', ' ')],
  [/\*\*\w{1,5}\*\*(?= *\|)/g, (bold) => bold.slice(2, -2)],
  [
    /\\n|\/\* .{0,200}?\*\/|\b(new |[a-z_][\w.:<>]{0,40}!?(?=[([{])|[a-z_][\w.:<>]{2,40}(?= [([{]))(?<!\b(on|off|true|false|[xo]))/gi,
    (code) => (code === '\\n' ? '/' : ''),
  ],
  [/(?<=,) {0,9}(["']) ?\1(?= {0,9}([,\]]|$))|^[ []{0,9}(["']) ?\3(?=,)|\[ \]|\( \)/g, () => ' . '],
];
const SIZE =
  /^\s*(?:#+\s*)?(?:(?:size|grid|board|dimensions?)\W{0,3})?([1-9]\d{0,6}) ?(?:[x×]|by) ?([1-9]\d{0,6})[\s:]*$/i;
/** `+--+--+`, `|:-:|:-:|`, `├──┼──┤`, `=====`, and the head of R's tables. */
const FRAME =
  /^(\$\$$|(\[,\d+\]\s*){1,1000}$|(?=.*[─━═])[\u2500-\u257f\s]+$|(?!\|[-+]+\|$)(?=.*[=:]|.{0,99}(--.{0,99}\||\|.{0,99}--))[-+=|:\s]+$)/;
/** A piece of a frame that shares its line with something else. */
export const JOINED = /──|\+-[-+]{2,99}\+\|(?![-+]*\|?$)|\|\+-[-+]{2,99}\+$/;
/** Fences, a board's number, and an arrow between boards. */
const NOT_A_ROW = /^(```|~~~|\\(begin|end)|#\d\d?$|\d\.$|\d{1,3}\)$|(-+>|=+>|[→⇒↓⬇➡]|\|?v\|?)$)/;

/** A share code or a Flip ID, whole or damaged. */
function coded(text: string, line: number, budget: Budget): Draft | undefined {
  const code = SHARE_CODE.exec(text)?.[0];
  if (code) budget.checkPiece(code.length, line);
  const id = code
    ? null
    : FLIP_ID.exec(text.includes('%') ? text.replace(/%3a/i, ':').replace(/%2c/i, ',') : text);
  const whole = id && (id[3].length > 1 || Number(id[1]) * Number(id[2]) <= 2);
  const part = !whole && /^[1-9]\d?x\d\d?[cr]?(#\w+|:[0-9a-f,:]{9,}|[0-9a-f:]{9,},\w*)$/i.test(text);
  const known = code
    ? fromCode(code)
    : whole
      ? attempt(() => fromFlip(id[0]))
      : part && ({ cause: 'flip-seed' } as const);
  if (known && 'cells' in known) budget.spend('cells', known.cells.length);
  return known ? draftOf([], { line, sure: true, known }) : undefined;
}

function classify(raw: string, line: number, hole: string | undefined, budget: Budget, legend: Legend): Line {
  const trimmed = raw.trim();
  if (trimmed === '' && !raw.includes('\t')) return BLANK;
  // Bare digits and sentences need none of the grammar, which might take a hole for one of its marks.
  if (
    raw.length <= budget.limits.piece &&
    PLAIN.test(hole && raw.includes(hole) ? trimmed.replaceAll(hole, '0').replace(/[23]/g, '0') : raw)
  )
    return { kind: 'row', line, text: raw, cells: cellsOf(raw), label: '', remark: '', raw };
  if (SENTENCE.test(raw) && isProse(raw)) return { kind: legend.learn(raw) ? 'legend' : 'prose', line, raw };
  const draft = /LO\d|\dx\d/i.test(trimmed) && coded(trimmed, line, budget);
  if (draft) return { kind: 'drafts', drafts: [draft] };
  const [explains, prose] = [legend.learn(raw), { kind: 'prose', line, raw } as const];
  if (raw.length > budget.limits.piece && isProse(raw)) return prose;
  budget.checkPiece(raw.length, line);
  const unmarked = raw.replace(MARKS, ' ');
  const said = unmarked.length > 10 && attempt(() => fromHeading(unmarked));
  if (said) return { kind: 'rules', line, said };
  const body = unmarked.replace(REMARK, '');
  const size = SIZE.exec(body);
  if (size) return { kind: 'numbers', line, raw, numbers: [Number(size[1]), Number(size[2])] };
  if (NOT_A_ROW.test(body.trim())) return prose;
  if (FRAME.test(body.trim()) || trimmed === '\\hline') return { kind: 'frame', line, raw };

  const label = LABEL.exec(body)?.[0] ?? '';
  const text = SPELLINGS.reduce(
    (bare, [spelling, plain]) => bare.replace(spelling, plain),
    body.slice(label.length),
  );
  if (explains && legend.learn(body)) return { ...prose, kind: 'legend' };
  if (isProse(text) || JOINED.test(text)) return prose;
  const cells = cellsOf(text);
  if (cells.length < 3 && /[a-z]{2}/i.test(label || (text === body ? '' : body))) return prose;
  if (cells.length === 0 && !/[,;].*[,;]|[|│\t]/.test(text)) return /\w/.test(raw) ? prose : BLANK;
  return { kind: 'row', line, text, cells, label, remark: unmarked.slice(body.length), raw };
}

export function* linesOf(text: string): Generator<string, void> {
  for (let from = 0, to = 0; to >= 0; from = to + 1) {
    to = text.indexOf('\n', from);
    yield text.slice(from, to < 0 ? undefined : to);
  }
}

/** What each line is. The boards that were found in brackets take their place among the lines. */
export function* toLines(
  text: string,
  claims: readonly Claim[],
  given: Variation,
  budget: Budget,
  legend: Legend,
): Work<Line[]> {
  const lines: Line[] = [];
  let [at, line] = [0, 1];
  let hole: string | undefined;
  /** Inside a block comment, the column under its opening star; then Infinity while lines have a star, or else −1. */
  let stars: number | undefined;
  for (const { from, to, drafts } of [...claims, { from: text.length, to: text.length, drafts: [] }]) {
    const pieces = text.slice(at, from);
    const [first, last] = [at > 0 ? line : 0, drafts.length > 0 ? line + countLines(pieces) : 0];
    line--;
    for (let raw of linesOf(pieces)) {
      const indent = raw.length - raw.trimStart().length;
      const starred = (indent === stars || stars === Infinity) && raw[indent] === '*';
      const closes = stars !== undefined && raw.trim() === '*/';
      if (raw.includes('*/')) stars = undefined;
      else if (raw.includes('/*')) stars = indent + 1;
      else if (stars !== undefined) stars = starred ? Infinity : -1;
      raw = closes ? '' : starred ? raw.slice(indent + 1) : raw;
      if (budget.tired(raw.length)) yield;
      const found = classify(raw, ++line, given.hole ?? hole, budget, legend);
      if (found.kind === 'rules' && 'hole' in found.said) hole = found.said.hole;
      if (found.kind !== 'prose' && raw !== '') budget.spend('rows');
      if (found.kind === 'row') budget.spend('cells', found.cells.length);
      // What shares a line with brackets is the code round them, unless it has a row's worth of cells.
      const code = (line === first || line === last) && !(found.kind === 'row' && found.cells.length > 2);
      if (!code || found.kind === 'drafts' || found.kind === 'rules') lines.push(found);
      if (budget.tired(4 * raw.length)) yield;
    }
    if (budget.tired(pieces.length)) yield;
    if (drafts.length > 0) lines.push({ kind: 'drafts', drafts });
    line--;
    for (const raw of linesOf(text.slice(from, to))) {
      legend.learn(raw);
      line++;
      if (budget.tired()) yield;
    }
    at = to;
  }
  return lines;
}
