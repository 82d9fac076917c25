import { t } from '@vscode/l10n';
import { LIMITS } from './limits';
import { Refusal } from './refusal';
import { tokenise } from './tokens';

export interface Line {
  readonly text: string;
  /** Its place in the user's text, from 1. */
  readonly number: number;
  readonly comment?: boolean;
  /** It is behind `//`, which among other rows means that it is switched off. */
  readonly slashed?: boolean;
  /** Set on the innermost lists of an array: rows for certain, of the board with this id. */
  readonly array?: number;
}

const INVISIBLE = /[\u200b-\u200f\u2060\ufeff\u00ad]|\p{Variation_Selector}|\u20e3|\p{Emoji_Modifier}/gu;
/** Terminal colour codes, and the end-of-file mark of DOS. */
// eslint-disable-next-line no-control-regex -- these are the characters to remove
const CONTROLS = /\x1b\[[\d;]{0,20}m|\x1a/g;

/** Plain characters in place of their typographic, full-width and invisible relatives. */
export function normalise(text: string): string {
  return text
    .replace(/\r\r?\n|[\r\v\f\u0085\u2028\u2029]/g, '\n')
    .replace(INVISIBLE, '')
    .replace(CONTROLS, '')
    .replace(/[^\S \t\n]/g, ' ')
    .replace(/[‘’“”]/g, '"')
    .replace(/[\uff01-\uff5e]/g, (char) => String.fromCharCode(char.charCodeAt(0) - 0xfee0));
}

/** Cuts text into lines, with comments after cells removed and nested arrays laid out a row a line. */
export function toLines(normalised: string): Line[] {
  const raw = normalised.split('\n', LIMITS.lines + 1);
  if (raw.length > LIMITS.lines)
    throw new Refusal(t('the text has more than {0} lines, which is the limit', LIMITS.lines));
  const text = joinYaml(uncomment(raw).join('\n'));

  const lines: Line[] = [];
  let at = 0;
  let number = 1;
  const slashed = () => /^\s*\/\//.test(raw[number - 1]);
  const advance = (to: number, keep: boolean) => {
    for (const piece of text.slice(at, to).split('\n')) {
      if (keep)
        lines.push({
          text: piece,
          number,
          comment: /^\s*(\/[/*]|#|--|;|%)/.test(raw[number - 1]),
          slashed: slashed(),
        });
      number++;
    }
    number--;
    at = to;
  };
  for (const { from, to, rows } of findArrays(text)) {
    // What shares a line with an array is the code around it.
    const before = text.slice(at, from).lastIndexOf('\n');
    if (before >= 0) advance(at + before, true);
    for (const row of rows) {
      advance(row.from, false);
      const inside = text.slice(row.from + 1, row.to);
      lines.push({
        text: inside.replace(/\n[ \t]*(\/\/+|#(?= +[\d"']))?/g, ' '),
        number,
        array: from,
        slashed: slashed(),
      });
    }
    advance(to, false);
    const rest = /[^\n[({]*/y;
    rest.lastIndex = at;
    advance(at + (rest.exec(text)?.[0].length ?? 0), false);
  }
  advance(text.length, true);
  return lines;
}

/** Leaders that cannot be cells go here. Those that can, such as #, are judged with their board. */
function uncomment(lines: readonly string[]): string[] {
  /** Inside a block comment, the column under its opening star. */
  let stars: number | undefined;
  return lines.map((line) => {
    const trimmed = line.trimStart();
    const indent = line.length - trimmed.length;
    const opens = /^\/\*[*!]?(\s|$)/.test(trimmed);
    const starred = opens || (indent === stars && trimmed.startsWith('*'));
    stars = opens ? indent + 1 : starred ? stars : undefined;
    const bare = starred ? trimmed.replace(/^(\/\*[*!]?|\*(?!\/))/, '').replace(/\*\/\s*$/, '') : line;
    if (trimmed.includes('*/')) stars = undefined;
    return bare
      .replace(/^ *(\/\/[/!]?|<!--|\*\/\s*$|(>+ ?)+|rem\b|(--|;;+|%+)(?= +\S))/i, '')
      .replace(
        /-->\s{0,9}$|\[\/?code\]|^```(?=[^a-z\s`])|(?<=[^`\s])```$|(?<=[;,] )\.\.\.$|\.reshape\([\d, ]{1,20}\)/gi,
        '',
      )
      .replace(
        /(?<=[\w,;\])}"'] {0,40}|\S {1,40})(\/\/|\/\* |<-+ ).*$/,
        (comment: string, mark: string, index: number, whole: string) =>
          mark === '//' && whole[index - 1] === ':'
            ? comment
            : comment.includes('*/')
              ? comment.slice(comment.indexOf('*/') + 2)
              : '',
      )
      .replace(
        /(?<=[\d,;\])}"'] {1,40}|\S {2,40})(#|--|%) ?(?=[a-z]{3}|[a-z]+ |r\d|\d{1,4}\s*$).*$/i,
        (comment: string, _: string, index: number, whole: string) =>
          /^[\s#]*$/.test(whole.slice(0, index)) ? comment : '',
      );
  });
}

/** YAML may put each cell on a line of its own. The lines that they leave stay, empty, for the numbering. */
function joinYaml(text: string): string {
  return text.replace(
    /^[ -]{0,40}- - \S+(\n +- [^\s-]+$){1,1000}/gm,
    (row) => row.replace(/\s*- /g, ' ') + row.replace(/[^\n]/g, ''),
  );
}

interface Range {
  readonly from: number;
  readonly to: number;
}

interface Group extends Range {
  /** The brackets directly inside this one that hold none themselves. */
  readonly rows: Range[];
}

/** A list that is made of cells, as opposed to the arguments of a call or the words of an aside. */
const CELL_LIST =
  /^(?:[^a-z=:]|\b(?:true|false|on|off|yes|no|lit|dark|[tfxo]+)\b|(?<=["'])[a-z]{1,1000}(?=["'])|(?<=\d)[ulfb]|_[iu]\d+)*$/i;

/** The strings of `["010", "111"]`, if a list holds nothing else and each is several cells. */
function stringRows(text: string, { from, to }: Range): Range[] | undefined {
  const rows: Range[] = [];
  const next = /[\s,]*(["'])([^"'\n]{2,})\1/y;
  let end = (next.lastIndex = from + 1);
  for (let match = next.exec(text); match && next.lastIndex <= to; match = next.exec(text)) {
    end = next.lastIndex;
    rows.push({ from: end - match[2].length - 2, to: end - 1 });
    if (rows.length <= 3 && (tokenise(match[2])?.length ?? 0) < 2) return undefined;
  }
  return rows.length > 1 && /^[\s,]*$/.test(text.slice(end, to)) ? rows : undefined;
}

/** Brackets that directly hold lists of cells: `[[0, 1], [1, 0]]` and its kin in other languages. */
function findArrays(text: string): Group[] {
  const arrays: Group[] = [];
  const open: { from: number; rows: Range[]; nested: boolean }[] = [];
  const lineAt = (index: number) => text.slice(0, index).split('\n').length;
  const holdsCells = ({ from, to }: Range) => {
    const start = text.slice(from + 1, Math.min(to, from + 200));
    return /[^\s,]/.test(start) && CELL_LIST.test(to > from + 200 ? start.replace(/["']?\w*$/, '') : start);
  };
  for (const { 0: bracket, index } of text.matchAll(/[[\](){}]/g)) {
    if ('[({'.includes(bracket)) {
      if (open.push({ from: index, rows: [], nested: false }) > LIMITS.nesting) {
        throw new Refusal(t('brackets nest more than {0} deep on line {1}', LIMITS.nesting, lineAt(index)));
      }
      continue;
    }
    const group = open.pop();
    if (!group) continue;
    const parent = open.at(-1);
    if (parent) parent.nested = true;
    const range = { from: group.from, to: index };
    const strings = group.nested ? undefined : stringRows(text, range);
    if (strings) arrays.push({ from: group.from, to: index + 1, rows: strings });
    if (!group.nested) parent?.rows.push(range);
    if (group.from < (arrays.at(-1)?.from ?? -1)) continue;
    const { rows } = group;
    const lists = rows.filter(holdsCells);
    const inside = (row: Range) => text.slice(row.from + 1, row.to).trim();
    const joined = (row: Range, i: number) =>
      /^[^=]{0,200}$/.test(text.slice(i > 0 ? rows[i - 1].to : row.from, row.from).replace(/\s+/g, ''));
    // `array([...])` and `{"rows": [...]}` wrap one flat list; only `[[...]]` is a single row.
    const single = rows.length === 1 && text[group.from] === '[' && !/["';\n]/.test(inside(rows[0]));
    const indexes =
      rows.length > 1 && rows[0].to + 1 === rows[1].from && rows.every((row) => inside(row).length < 2);
    if (lists.length * 2 > rows.length && (single || rows.length > 1) && !indexes && rows.every(joined)) {
      const hole = /[[,]\s*(null|none|nil|undefined)\s*[,\]]/i.exec(
        [group.from, ...rows.map((row) => row.to + 1)]
          .map((from, i) => text.slice(from, rows.at(i)?.from ?? index + 1))
          .join('_'),
      );
      if (hole) throw new Refusal(t('line {0}: a row of this array is {1}', lineAt(group.from), hole[1]));
      arrays.push({ from: group.from, to: index + 1, rows });
    }
  }
  return arrays;
}
