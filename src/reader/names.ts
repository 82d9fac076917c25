import { COLOURS } from '../engine/rules';
import type { Variation } from '../notation/heading';
import type { Refusal } from '../notation/refusal';
import type { Draft } from './draft';
import { ABOUT, type Line } from './lines';
import { sizeOf, type Rows } from './row';

/* The keys that records use, and what a board is called for the player. */

/** How many lines from its board a name may stand. */
const REACH = 12;
export const BOARD_KEY = /^(board|grid|matrix|cells|rows|lights|state|map|layout|pattern|data)$/i;
export const ANSWER = /(?<!\bre)solution|answer|hint|moves|presses|clicks|witness/i;
/** With no board beside it, a key such as `3 moves` or `The Answer` may be a level's name. */
export const LONE_ANSWER = /(?<!\bre|^the )(solution|answer)|^(hints?|moves|presses|clicks|witness)$/i;
/** The key or heading of a record that gives the rules of the one round it. */
export const SETTINGS =
  /(?<![\w.-])(game_?)?(rules|settings|options|config(uration)?|defaults?|general|global|game|pack|meta(data)?)["'\]]{0,2}\s{0,9}[:=]?\s*$/i;
const FIELD = /^[\s-]*(?:name|title) ?[:=] ?["']?((?<=").+(?=")|(?<=').+(?=')|[^"' ].*?(?= #|$))/i;
export const LEVEL = /^\W*(\d+ rem )?(level|puzzle|stage)\W?\d/i;
const HEADING = new RegExp(`^#+ |${LEVEL.source}`, 'i');
const MARKS = /^(\d+ rem |\d+[,;\t]|[\s#/*;[=-]+)|[\s#/*\]:=,|-]+$/gi;
const CODE =
  /[;{}]$|\w\(|^[<>`]|^(import|package) |^return \w+$|^(if|while) .*[=<>]|^(pass|break)$|^\d+x\d+$|^[a-z_]\w* ?(=|: )/;
/** The variable in `static const int EASY[9] =`, and the key in `levels["easy"] =`. */
const DECLARED =
  /^\s*(?:(?:(?:export|pub(?:lic)?|private|static|final|const|let|va[lr]|local|unsigned|u?int\w*|char|byte|bool\w*|[Ss]tring)[[,\]]* ){1,5}(\w+) ?(?:[[:].*|PROGMEM )?|\w+\[["']([^"']+)["']\] ?)=[^=]*$/;
const YES_OR_NO = /^(?:(true|yes|y|on|1)|false|no|n|off|0)$/i;

const declaredIn = (text: string) => DECLARED.exec(text)?.slice(1).join('');

/** A heading, a comment or a label without its marks. Nothing for code, or for a key that is every board's. */
export function asName(text: string): string {
  const start = text.trim().slice(0, 200);
  // The marks may take the bracket that closes `levels[2]`.
  const name = declaredIn(start) ?? start.replace(MARKS, '').replace(/\[[^[\]]+$/, '$&]');
  return !/[\p{L}\d].|^\p{Lu}$/u.test(name) ||
    (CODE.test(name) && !HEADING.test(name)) ||
    BOARD_KEY.test(name.replace(/.*: /, '')) ||
    /^(levels|puzzles|boards)$/i.test(name)
    ? ''
    : name;
}

/** The value of a record's first field with such a key. */
export type Field = (key: Pick<RegExp, 'test'>) => string | undefined;

export const recordName = (field: Field) =>
  field(/name|title/i) ?? field(/^id$/i)?.replace(/^\d+$/, '#$&') ?? '';

const SIDES = [
  [/^(n|num)?_?rows$/i, /^(n|num)?_?col(umn)?s$/i],
  [/^height$/i, /^width$/i],
];

export const recordSize = (field: Field) =>
  SIDES.map((keys) => keys.map((key) => Number(field(key)))).find((sides) => sides.every((side) => side > 0));

export type Given = Variation | Refusal | undefined;

/** Keys and values, of which one is a slip away from a rule's. */
const SLIPS = [
  [/^(?!wrap$)w[arp]{2,4}$/i, /^(true|yes|on)$/i],
  [/^wrap$/i, /^(?!true$)t[rue]{2,4}$/i],
  [/^(?!colou?rs$)c[olur]{3,6}s$/i, /^[34]$/],
  [/^colou?rs$/i, /^(three|four)$/i],
];

function misspeltIn(field: Field): string | undefined {
  for (const [keys, values] of SLIPS) {
    let name = '';
    const value = field({ test: (key) => keys.test((name = key)) });
    if (value && values.test(value)) return `${name}: ${value}`;
  }
  return undefined;
}

/** The rules that a record's fields give, if any. */
export function recordRules(field: Field): Given {
  const found = misspeltIn(field);
  if (found) return { cause: 'rule', found };
  const count = Number(field(/^\.?(n|num)[_-]?colou?rs$/i) ?? field(/^\.?colou?rs$/i));
  // A larger number is a palette's size, or a colour itself.
  if (count > 4 && count < 10) return { cause: 'rule', found: `${count} colors` };
  // A search counts states too, so a larger number of those is no fault.
  const states = count || Number(field(/^\.?(state|colou?r)[_-]?count$/i));
  const colours = COLOURS.find((one) => one === states);
  const wraps = YES_OR_NO.exec(field(/^\.?(wrap([_-]?around)?|torus|toroidal)$/i) ?? '');
  if (!colours && !wraps) return undefined;
  return { ...(colours && { colours }), ...(wraps && { wrap: Boolean(wraps[1]) }) };
}

/** Its own rules win over those of a record round it. */
export function obey(draft: Draft, rules: Given): void {
  if (rules && !('cause' in rules)) draft.said = { ...rules, ...draft.said };
  else if (!draft.said.colours) draft.known ??= rules;
}

/** A name as the key of a record, as a tag, or in the header of a table. */
const keyOf = (names: string) =>
  new RegExp(
    String.raw`\b(?:${names})(?=(?<=<\/?\w+)>|["']? {0,99}[:=|]|"? {0,99}[,;\t] {0,99}\S|(?<=[,;\t|] {0,99}"?\w+)"? {0,99}\r?$)`,
    'gim',
  );
const [ANSWER_KEYS, BOARD_KEYS] = ['presses|solution|answer|clicks', BOARD_KEY.source.slice(1, -1)].map(
  keyOf,
);

/** A contest's word for a board that can be won, on a line above its presses. */
const VERDICT = /^yes(?=\r?\n\d)/gim;

/** A record's answer is a remark on its board. In a file of answers it is the other way round. */
export function answersFirst(text: string): string {
  const bare = text.replace(VERDICT, 'Answer');
  return bare.search(ANSWER_KEYS) < 0 ? bare : bare.replace(BOARD_KEYS, 'hint').replace(ANSWER_KEYS, 'grid');
}

/** A key with cells, a list or a string, a tag, or a table's column. Prose has these words too. */
const BOARD_FIELDS = new RegExp(
  String.raw`\b${BOARD_KEY.source.slice(1, -1)}(?:(?<=^[ -]{0,80}\w+) ?[:=] ?(?:\|?$|["'[]|\S{9})|["']? ?: ?["'[]|(?<=<\w+)>|(?<=[,;\t|] {0,99}\w+) {0,99}(?:[,;\t|]|$)|(?<=^\w+)[,;\t|])`,
  'gim',
);

/** Whether a file of answers has some field for a board more often than it has answers. */
export function lacksAnswers(text: string): boolean {
  const counts = new Map<string, number>();
  for (const [, key] of text.matchAll(BOARD_FIELDS))
    counts.set(key.toLowerCase(), (counts.get(key.toLowerCase()) ?? 0) + 1);
  return Math.max(...counts.values()) > (text.match(ANSWER_KEYS)?.length ?? 0);
}

/** The variable or key in the text that leads up to a bracket. */
export const keyIn = (before = '') => asName(/(\w+)["']? ?[:=][\w .(]{0,20}$/.exec(before)?.[1] ?? '');

/** The name that the last line before a bracket declares. */
export const variableIn = (before = '') =>
  asName(declaredIn(before.slice(before.lastIndexOf('\n') + 1)) ?? '');

const proseIn = (lines: readonly Line[]) =>
  lines.flatMap(({ kind, raw }) => (kind === 'prose' && !raw.includes('```') ? raw.slice(0, 200) : []));
const fieldsIn = (lines: readonly Line[]) => proseIn(lines).flatMap((raw) => FIELD.exec(raw)?.[1] ?? []);

/** The name that the lines round a run of blocks give it: a field, or else the line above, or else a heading. */
export function namer(lines: readonly Line[], blocks: readonly { from: number; to: number; rows: Rows }[]) {
  const above = (i: number) =>
    lines.slice(Math.max((blocks[i - 1]?.to ?? -1) + 1, blocks[i].from - REACH), blocks[i].from);
  const below = (i: number) =>
    lines.slice(blocks[i].to + 1, Math.min(blocks[i + 1].from, blocks[i].to + REACH));
  // A record's name may follow its grid, and only the two ends of the text tell. The last block is its end.
  const start = blocks.findIndex(({ rows }) => rows.length !== 1 || sizeOf(rows) >= 9);
  const ends = blocks.length > 1 ? [above(start), below(blocks.length - 2)] : [];
  const [leading, trailing] = ends.map((end) => fieldsIn(end).length > 0);
  return (first: number, last: number): string => {
    const field = leading ? fieldsIn(above(first)).at(-1) : fieldsIn(below(last)).at(0);
    if (field && leading !== trailing) return field;
    const prose = proseIn(above(first)).filter((raw) => !ABOUT.test(raw) && !FIELD.test(raw));
    const [nearest, heading] = [prose.at(-1), prose.findLast((raw) => HEADING.test(raw))].map((raw) =>
      asName(raw ?? ''),
    );
    return /^$|\.$|: /.test(nearest) ? heading || nearest : nearest;
  };
}
