import type { Work } from '../engine/work';
import { fromHeading, type Variation } from '../notation/heading';
import { attempt, type Refusal } from '../notation/refusal';
import type { Budget } from './budget';
import { codesIn } from './codes';
import type { Draft } from './draft';
import { FRAME, JOINED, looksRuled } from './frames';
import { margins } from './margins';
import { cellsOf, isProse, rewritten, type Row } from './row';
import { legendIn, SCRIPTS } from './symbols';
import { tables } from './table';
import { countLines, type Claim } from './tree';

/* Loose text, a line at a time: row = [comment mark] [label] cells [remark]. */

/** A `ruled` one could as well be a line of a frame, and a `sure` one could be nothing else. */
export type RowLine = Row &
  Readonly<{ kind: 'row'; raw: string; label: string; remark: string; ruled: boolean; sure?: boolean }>;
export type Line = Readonly<{ line: number; raw: string }> &
  (
    | RowLine
    | { readonly kind: 'drafts'; readonly drafts: readonly Draft[] }
    | { readonly kind: 'numbers'; readonly numbers: readonly number[] }
    | { readonly kind: 'rules'; readonly said: Variation | Refusal }
    /** One of a series of titles has its `rest`, without the number. */
    | { readonly kind: 'prose' | 'frame' | 'blank'; readonly rest?: string }
  );

export const NAME = /[a-z]{2}/i;
/** A field of a level's record whose value may pass for a few cells. */
export const ABOUT =
  /^\s*((#|\/\/|-) )?"?([a-z]{2,9}[ _]|high|best|level)?(id|num(ber)?|index|name|title|author|par|seed|version|code|colou?r|best|score|points|time|width|height|moves(?=\W+[1-9]))"? ?[:=] ?\S{1,10}\s*$/i;
const PLAIN = /^(?![0-3]{1,3}[ ,].{0,40}[01]{9})[0-3][0-3 ,]*$/;
const SENTENCE = /^(?!rem |db |data |lights out )[a-z][a-z ,.]*$/i;

/** Other prose goes through the whole grammar. So many lines of it use up the limit on rows. */
const MOST_PROSE = 600_000;

const anyOf = (flags: string, ...patterns: RegExp[]) =>
  new RegExp(patterns.map(({ source }) => source).join('|'), flags);

/** A long pattern is quicker if it first looks for the few ways in which a match can begin. */
const startingAt = (start: RegExp, { source, flags }: RegExp) =>
  new RegExp(`(?=${start.source})(?:${source})`, flags);

/** Marks that cannot be cells. Those that can, such as #, are judged with their board. */
const ANY_MARK = anyOf(
  'gi',
  // Comments and quoted mail
  /^\s*(\/\/[/!]?|\/\*[*!]*(?=\s|$)|(\{-\|?|\(\*\*?)$|<!--|(> ?){1,9}|rem\b|(--|;;+|%+)(?= +\S))/,
  // Markup, a fence that touches a row, and MATLAB's continuation
  /(-->|\*\/(?<=\S\s{0,9}..))\s{0,9}$|\[\/?code\]|\/code\]|<\/?[a-z][^<>]{0,80}>|\\hline|^```(?=[^a-z\s`])|(?<=[^`\s])```$|(?<=\S ?[;,] )\.\.\.$/,
  // LaTeX round a matrix, and the lengths that a debugger gives its arrays
  /(\$\$? ?|\\\[ ?)?\\begin\{\w{1,20}\}(?<=^.{0,99})(\{[lcr|]{1,200}\})?(?=\s*$|.*\\end\{)|\\end(?<=\S {0,9}.{4})\{\w{1,20}\}( ?\$\$?| ?\\\])?[.,]?/,
  /\bArray\(\d{1,4}\)|(\((?<=^.|[:=] .)(?!1\))\d{1,4}\)|\{\w{1,9}\[\d{1,4}\]@\d{1,9}\})(?= \[)/,
  // The corner of a table, calls round a row, and the plus between strings
  /(?<=^[\s|│"]{0,9})\(?(index|row)\)?(?=[\s"]{0,9}[|│,])|\.reshape\([\d, ()]{1,20}|, ?dtype ?= ?[\w.'"]{1,20}|\+(?<=["'] ?.)(?=\s{0,9}($|\/[/*]|# ))|^\s*\+(?= ?["'])/,
  // Lua's dots between strings
  /\.\.(?<=[^\s,([{]["'] ..)(?= ["']|\s{0,9}$)/,
);
const MARKS = startingAt(/^|[-*[/<\\`.$({,+]|arr|ind|row/, ANY_MARK);
const REMARKS = anyOf(
  'i',
  /(?<=[\w,;\])}"']|\S\s{1,40})(\/\/(?<!(\w|\/.{1,999})..(?=[\d/ ]+$))|(<[-=<]{1,9}|[-=]{1,9}>|[←→]) (?![\w.]{0,20}[([{](?!\w{1,2}\])|\d+'b|(?<=^\s*\d\d? .. )(["']|0b))|\/\* (?!.{0,200}\*\/ *\w)).*/,
  /(?<=\S.{0,9}[^\s:=] {1,40})\((?!((on|off|true|false|[xo])[ ,]{0,2}){3,99}\))[a-z]{2}[^()]{0,200}\)\s*$/,
  /(?<=([%b][01]{2,99}|[01]{2}b)\s{1,40});.*/,
  /(?<=(\b[01]{4,8}|([01][ ,]){2}[01]) {1,40})[-–—] [a-z]{4}.*/,
  // After a mark that could be a cell, a remark is known by its words.
  new RegExp(
    String.raw`(?<=[\d,;\])}"']\s{1,40}|[^\s#] {2,40}|\S {1,40}(?=(?:#|(?<=\S ?\S {1,40})(?:[%;]|--)) (?![ox]{3})[a-z${SCRIPTS}]{3}))(#|--|%|;) ?(?=[a-z]{3}|(?<=[#%-] )[${SCRIPTS}]{2}|[a-z]+('[a-z]{1,2})? |r\d|\d{1,4} [a-z]{3}|(?<![%;] ?)\d{1,4}\s*$)(?!(off|true|false|yes|lit|unlit|dark|on|no|ref|name|num|div|value|null)\b).*`,
  ),
);
const REMARK = startingAt(/[-–—/<=←→(#%;]/, REMARKS);
/** An assembler's words for data. */
const BYTES = String.raw`d[bw]|dc\.b|def[bw]|fcb|byte`;
const LABEL = anyOf(
  'i',
  // R's [2,], and a list's number or bullet, but not the 0. of NumPy
  /^ *(\[\d+,\]|\{ \d+ \}(?= ')|\d{1,4}[.)](?= +(\S\S+\s*$|[^\s.]+ ))|[-*](?= +["'[]))(?<!\d\.(?= +\d\.))/,
  // The fields of a record before its cells, as in 4,4,0110100100101100 and Level 1,010/111/010
  /^(\d{1,4}[,;\t])?[a-z][\w ]{1,30}[,;\t](?=[01/]{8,}$)/,
  /^(?=.{0,40}\b[3-9]\b)\s*(\w{1,8}[,;|\s]{1,3}){2,5}(?=[01]{9,}\W?$)/,
  /^\d\d?[x:]\d\d?:(?=[01]{9})/,
  // An arm of a match
  /^\s*\d\d? [-=]>(?= (["']|0b))/,
  // An assembler's
  new RegExp(String.raw`^[a-z_]\w{1,40}(?=\s+[.!]?(${BYTES})[\s#%])`),
  // A variable and its type
  /^\s*[a-z_]\w{0,40}(?: [a-z_]\w{0,40}){0,4} ?: ?(?=.{0,9}[a-z]\w|\(0 \| 1)[\w.<>[\]();,&|'? ]{1,60}=(?= ?(new )?[\w.:<>]{0,30}!?&?[[({"].{4})/,
  // grid =, Row 3:, case 2: grid = and levels.push(
  /^[\w' ]{1,30}: {1,9}\w{1,30} <?=(?= ?\d+'b| ?0b)|^[^=:]{0,80}?[a-z\d\]"'>] {0,9}(:=|=|<[-=]|:(?=[\s"'[{]))|^\s*\w+\.\w+(?=\()/,
);
/** Other ways to write cells, and the plain way. */
const SPELLINGS: readonly (readonly [RegExp, (match: string) => string])[] = [
  [/^\s*((\d,0+[;\t]){2,999}\d,0+|(\d,0+[;\t]){1,999}\d,?)\s*$/, (decimals) => decimals.replace(/,0+/g, '')],
  [
    /^ *(?=[01])(?=.*0|(1{2,999}-){2,999}11)[01]{1,999}(-[01]{1,999}){2,999} *$/,
    (row) => row.replaceAll('-', ' '),
  ],
  [
    new RegExp(
      String.raw`^\s*(\w{1,40} +)?[.!]?(${BYTES}|data( bin)?|return|retlw)(?=[#%]|\s+#?[%&\dB"'])(\s+b(?='))?`,
      'i',
    ),
    () => '',
  ],
  [
    /^(?=.*&)(?!.*[0.])(?=.*\\\\ {0,9}[^\sn]).*/,
    (matrix) => rewritten(matrix, /(?<=^|&|\\\\) {0,9}(?=&)|(?<=&) {0,9}(?=\\\\|$)/g, () => ' . '),
  ],
  [/\\\\(?= ?[^\sn])/g, () => '/'],
  [/\*\*\w{1,5}\*\*(?= *\|)/g, (bold) => bold.slice(2, -2)],
  [
    /\\n|\/\* .{0,200}?\*\/|\b(new |[a-z_][\w.:<>]{0,40}!?(?=[([{])|[a-z_][\w.:<>]{2,40}(?= [([{]))(?<!\b(on|off|true|false|[xo]))/gi,
    (code) => (code === '\\n' ? '/' : ''),
  ],
  [
    /(?<=,) {0,9}(["']) ?\1(?= {0,9}([,\]]|$))|^[ []{0,9}(["']) ?\3(?=,)|""(?:(?<=" {1,40}"")(?= |$)|(?<= "")(?= {1,40}"))|\[ \]|\( \)/g,
    () => ' . ',
  ],
];
/** HTML's line end, between two rows on one line. */
const BREAK = /<(?<=[^\s>]<)br ?\/?>(?=[^\s<])/gi;
const SIZE =
  /^\s*(?:#+\s*)?(?:(?:size|grid|board|dimensions?)\W{0,3})?([1-9]\d{0,6}) ?(?:[x×]|by) ?([1-9]\d{0,6})[\s:]*$/i;
/** `-->` and `--(2, 2)-->`, which are no row even among dashes. */
export const ARROW = /^[-=]{1,99}( ?([([]|[a-z]{4}).{0,30}[-=])?>$/i;
/** Fences, a board's number, a contest's -1, a shell's prompt, and an arrow between boards. */
const NOT_A_ROW =
  /^(```|~{3,9} ?[a-z{]|-1$|\$$|(\*\*|={2,99}) ?\d{1,3} ?(\*\*|={2,99})$|[-*#~]{3,40} \d{1,3} [-*#~]{3,40}$|\/\*-{3}|\\(begin|end)|#(\d| [2-9])\d?$|\d\.$|([Nn]o\.|Nr\.?|[Ll]vl?\.?) ?\d{1,4}$|(\(?(?![01]{3})\d{1,3}|[a-h])\)$|(<?-+>|<?=+>|<--?|[→⇒↓⇓⬇➡]|\|?[vV]\|?)($| +[a-z]{4}))/;

/** A word of another script, however short, before a colon. */
const HEADING = new RegExp(`^[${SCRIPTS}]{1,9}:$`);

/** `own` is the line without its margin. */
function classify(own: string, line: number, hole: string | undefined, budget: Budget, raw: string): Line {
  const [trimmed, prose] = [own.trim(), { kind: 'prose', line, raw } as const];
  if (trimmed === '' && !own.includes('\t')) return { kind: 'blank', line, raw };
  const drafts = codesIn(trimmed, line, budget);
  if (drafts.length > 0) return { kind: 'drafts', line, raw, drafts };
  // Sentences and bare digits need none of the grammar, which might take a hole for one of its marks.
  if ((own.length > budget.limits.piece || SENTENCE.test(own)) && isProse(own)) return prose;
  budget.checkPiece(own.length, line);
  if (PLAIN.test(hole && own.includes(hole) ? trimmed.replaceAll(hole, '0') : own))
    return { kind: 'row', line, text: own, cells: cellsOf(own), label: '', remark: '', ruled: false, raw };
  if (ARROW.test(trimmed) || /^\*{6,999}\/$/.test(trimmed)) return prose;
  const unmarked = rewritten(own, MARKS, () => ' ');
  const said = unmarked.length > 10 && attempt(() => fromHeading(unmarked));
  if (said) return { kind: 'rules', line, raw, said };
  const unremarked = unmarked.replace(REMARK, '');
  // A board's worth of cells is no remark on a letter or two.
  const body = unremarked.trim().length < 3 && unmarked.split(/[01],/, 9).length > 8 ? unmarked : unremarked;
  const size = SIZE.exec(body);
  if (size) return { kind: 'numbers', line, raw, numbers: size.slice(1).map(Number) };
  if (NOT_A_ROW.test(body.trim()) || HEADING.test(trimmed)) return prose;
  if (FRAME.test(body.trim() || trimmed)) return { kind: 'frame', line, raw };

  const label = LABEL.exec(body)?.[0] ?? '';
  const text = SPELLINGS.reduce(
    (bare, [spelling, plain]) => rewritten(bare, spelling, plain),
    body.slice(label.length),
  );
  if (isProse(text) || JOINED.test(text) || legendIn(body).length > 0) return prose;
  const cells = cellsOf(text);
  if (cells.length < 3 && /\d [-=]>$/.test(label)) return prose;
  if (cells.length < 9 && ABOUT.test(body)) return prose;
  // An assembler's binary literal is a row, however short it is and whatever it is called.
  const sure = /^\s*[#%]{1,3}[01]{2}/.test(text) && text !== body.slice(label.length);
  if (cells.length < 3 && !sure && NAME.test(label || (text === body ? '' : body))) return prose;
  if (label.endsWith('=') && /^ [01];?$/.test(text)) return prose;
  if (cells.length === 0 && !/^,$|[,;].*[,;]|& +&|[|│\t]/.test(text))
    return /\w/.test(own) ? prose : { kind: 'blank', line, raw };
  return {
    kind: 'row',
    line,
    text,
    cells,
    label,
    remark: unmarked.slice(body.length),
    ruled: !label.endsWith('=') && looksRuled(text),
    sure,
    raw,
  };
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
  first: number,
  claims: Claim[],
  given: Variation,
  budget: Budget,
): Work<Line[]> {
  const lines: Line[] = [];
  const [marginAt, isRecord] = [margins(text), tables(lines, budget)];
  let [at, line, hole] = [0, first - 1, given.hole];
  for (const { from, to, drafts } of [...claims, { from: text.length, to: text.length, drafts: [] }]) {
    const [loose, start] = [text.slice(at, from), line + 1];
    const shared = [at > 0 && start, from < to && start + countLines(loose)];
    for (const raw of linesOf(loose)) {
      const margin = marginAt(at, raw);
      const own = (hole && margin.includes(hole) ? raw : raw.slice(margin.length)).replace(BREAK, '/');
      const found = classify(own, ++line, hole, budget, raw);
      at += raw.length + 1;
      if (isRecord(found, own)) {
        if (budget.tired(20 * raw.length)) yield;
        continue;
      }
      if (found.kind === 'rules' && 'hole' in found.said) hole = given.hole ?? found.said.hole;
      if (found.kind !== 'prose' && raw !== '') budget.spend('rows');
      else if (raw !== '' && !SENTENCE.test(own)) budget.spend('rows', budget.limits.rows / MOST_PROSE);
      if (found.kind === 'row') budget.spend('cells', found.cells.length);
      // What shares a line with brackets is the code round them, unless it has a row's worth of cells.
      const code =
        shared.includes(line) && !(found.kind === 'row' && found.cells.length > (found.text === raw ? 2 : 8));
      if (!code || found.kind === 'drafts' || found.kind === 'rules') lines.push(found);
      if (budget.tired(5 * raw.length)) yield;
    }
    if (from < to) lines.push({ kind: drafts.length > 0 ? 'drafts' : 'prose', line, raw: '', drafts });
    [at, line] = [to, line - 1 + countLines(text.slice(from, to))];
  }
  return lines;
}
