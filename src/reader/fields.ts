import type { Work } from '../engine/work';
import type { Budget } from './budget';
import type { Draft } from './draft';
import { linesOf } from './lines';
import { BOARD_KEY, obey, recordRules, SETTINGS, type Given } from './names';
import { countLines } from './tree';

/* Records without brackets, as in YAML, TOML and INI: indentation, bullets and sections say where each ends. */

/** A field that gives a rule. */
interface Said {
  readonly rules: NonNullable<Given>;
  /** The same for fields that agree. */
  readonly gist: string;
  readonly found: string;
  readonly line: number;
  /** The number of drafts above it. */
  readonly above: number;
  /** It comes from the scope's settings. */
  readonly lent?: boolean;
}

interface Scope {
  indent: number;
  /** The number of drafts above it. */
  readonly from: number;
  readonly keys: Set<string>;
  readonly said: Said[];
  /** A section's heading and a dot, which begin the headings of those within it. */
  readonly path?: string;
  /** If it has no board, it speaks for the scope round it. */
  readonly settings: boolean;
  /** Its own lines are not all fields with keys of their own, so it may be several records. */
  loose: boolean;
  /** Its own lines are a program's, so its fields may be variables about anything. */
  code: boolean;
}

const RULE = /(?:c[olur]{3,6}s|count|w[arp]{2,4}|wrap[\w-]{0,7}|tor\w{2,5})"? {0,40}[:=]/i;
/** Its margin, bullets, key, and a short value or a short record. */
const LINE =
  /^([ \t]{0,80})((?:- {1,9}){0,9})(?:"?([\p{L}\w$.-]{1,60})"? {0,40}[:=] {0,40}(?:(?:["']?(\w{1,9})["']?|(\{[^{}]{1,200}\}))\s*(?:#|; ?\p{L}|\s;|$))?)?/u;
/** An indented one has two brackets or a dot, or it could be a list. */
const SECTION = /^(\[\d\d?|(\s{0,80}(\[|(?=\[\w{1,60}\.))|)\["?\p{L}[^[\],]{0,60})\]\]?(?=\s*([#;]|$))/u;
const NO_FIELD = /^\s*([#;\]]|$)/;
const FENCED = /^(```|~~~(?!~))/;
/** A statement, or a line of JSON that has no indentation. */
const CODE = /^(\{|\},|(import|from|def|class) \w|([\w.]{1,60} ?= ?)?[\w.]{1,60}\()/;
/** The indentation that stands for front matter, a document, its deepest heading, and a fenced part of it. */
const [FRONT, TEXT, HEADING, FENCE] = [-10, -9, -3, -1];
const MOST_FIELDS = 2000;

/** The rules that a line gives: as a field, or as a record of settings in braces. */
function rulesOf(key: string, value?: string, record?: string): Given {
  // A program's constants may be about anything.
  if (!/[a-z]/.test(key)) return undefined;
  if (value) return recordRules((wanted) => (wanted.test(key) ? value : undefined));
  if (!record || !SETTINGS.test(key)) return undefined;
  const fields = [...record.matchAll(/([\w.-]{1,40})"? ?[:=] ?["']?(\w+)/g)];
  return recordRules((wanted) => fields.find(([, name]) => wanted.test(name))?.[2]);
}

/** Gives each draft the rules of the records that it stands in. */
export function* obeyFields(text: string, drafts: readonly Draft[], budget: Budget): Work<void> {
  if (!RULE.test(text)) return;
  // In Markdown a `#` begins a heading, and elsewhere a comment.
  const marked = /^(```|~~~)/m.test(text);
  const scopes: Scope[] = [];
  const top = () => scopes[scopes.length - 1];
  let [line, above, base, lastKey, headerEnd] = [0, 0, TEXT, '', 0];
  const open = (indent: number, name = '', path?: string) => {
    const [settings, code] = [SETTINGS.test(name), indent > 0 && top().code];
    scopes.push({ indent, from: above, keys: new Set(), said: [], path, settings, loose: false, code });
  };
  const hear = (said: readonly Said[]) => {
    const heard = scopes.at(-1)?.said;
    heard?.push(...said.slice(0, MOST_FIELDS - heard.length));
  };
  const doubts = [false, true].map((wraps) => ({ wraps, of: new Map() as Doubts }));
  function* closeTo(indent: number): Work<void> {
    while (scopes.length > 0 && top().indent > indent) {
      const { said, from, keys, settings, loose, code } = scopes.pop() as Scope;
      if (said.length === 0) continue;
      if (above === from && settings) hear(said.map((one) => ({ ...one, lent: true })));
      const within = drafts.slice(from, above).filter(({ listed }) => !(code && listed));
      // One level's record may have a field between its board and its solution.
      const level = [...keys].some((key) => BOARD_KEY.test(key));
      for (const { wraps, of } of doubts) {
        const alike = said.filter(({ rules }) => 'wrap' in rules === wraps);
        const between = !level && alike.some((one) => one.above > from && one.above < above);
        const header = alike.length === 1 && alike[0].line < headerEnd;
        if (alike.length > 0) share(alike, within, (loose || between) && !header, of);
      }
      if (budget.tired(10 * (said.length + above - from))) yield;
    }
  }
  // What stands before the first section is for them all.
  open(TEXT);
  for (const raw of linesOf(text)) {
    line++;
    if (budget.tired(200)) yield;
    while (above < drafts.length && drafts[above].line < line) above++;
    // A first paragraph of nothing but rules is for all that follows.
    if (raw === '' && scopes[0].said.length === line - 1) headerEnd = line;
    const section = SECTION.exec(raw)?.[0];
    if (FENCED.test(raw)) {
      yield* closeTo(HEADING);
      base = base === TEXT ? FENCE : TEXT;
      if (base === FENCE) open(FENCE);
    } else if (raw.trimEnd() === '---' || (raw === '+++' && above === 0 && text.startsWith(raw))) {
      const front = line > 1 && above === 0 && text.startsWith(raw.trimEnd()) && scopes[0].indent === base;
      if (front) scopes[0].indent = FRONT;
      yield* closeTo(base - 1);
      open(base);
    } else if (marked && base === TEXT && /^#{1,6} +[\p{L}\d]/u.test(raw)) {
      yield* closeTo(TEXT + raw.indexOf(' ') - 1);
      open(TEXT + raw.indexOf(' '));
    } else if (section) {
      const heading = section.replace(/[[\]]/g, '').trim();
      // `[level.rules]` is within `[level]`, and so a little deeper.
      const parent = scopes.findLast(({ path }) => path && heading.startsWith(path));
      yield* closeTo(parent?.indent ?? base);
      // `[Editor Settings]` is about something else, and `[[game]]` is one of a list.
      const name = section.includes('[[') ? '' : heading.slice(parent?.path?.length).replaceAll(' ', '_');
      open((parent?.indent ?? FENCE) / 2, name, heading.includes(' ') ? undefined : `${heading}.`);
      // Its fields may be indented, and are still its own.
      lastKey = 'settings';
    } else if (!NO_FIELD.test(raw)) {
      const [, margin = '', bullets = '', key = '', value, record] = (LINE.exec(raw) ?? []) as (
        string | undefined
      )[];
      yield* closeTo(margin.length);
      const indent = margin.length + bullets.length;
      if (indent > Math.max(0, top().indent)) open(indent, bullets ? '' : lastKey);
      const scope = top();
      scope.loose ||= !key || scope.keys.has(key);
      scope.code ||= CODE.test(raw.slice(margin.length));
      if (scope.keys.size < MOST_FIELDS) scope.keys.add(key);
      lastKey = key;
      const rules = rulesOf(key, value, record);
      if (rules) hear([{ rules, gist: JSON.stringify(rules), found: raw.trim(), line, above, lent: !value }]);
    }
  }
  above = drafts.length;
  yield* closeTo(-Infinity);
}

const WRAPS =
  /\b(?<!-|no )(?:wrap(?:s|ping|[_-]?(?:around|edges))?|torus|toroidal)(?=["'*]{0,2}(?: {0,40}[:=]|>)\*{0,2} {0,40}["']?(?:true|yes|on|1)\b(?![ -][a-z]))|\b(?<!no.)(?:wrap(?:ping|-?around)?|torus|toroidal)\b(?<=lights out(?:.{0,30}[:(,])?[^\w\n]{1,4}[a-z-]{4,11})(?!-up|["']? ?[:=])/i;

export type Mention = Readonly<{ found: string; line: number }>;

/** The first place that seems to turn wrapping on, in any notation and for whatever purpose. */
export function wrapIn(text: string): Mention | undefined {
  const match = WRAPS.exec(text);
  return match ? { found: match[0], line: 1 + countLines(text.slice(0, match.index)) } : undefined;
}

/** For each board, the rules that stand near it but may be another board's. */
type Doubts = Map<Draft, ReadonlySet<string>>;

/**
 * Shares out a scope's fields of one kind. A record's is for all its boards, and one beside each board is
 * that board's. Otherwise the digits still tell the colours, but nothing tells which boards wrap.
 */
function share(said: readonly Said[], drafts: readonly Draft[], loose: boolean, doubts: Doubts): void {
  const own = loose ? [] : said.filter(({ lent }) => !lent);
  // Beside `num_colors`, `colors` is about the palette.
  const field = own.find(({ found }) => /^\W*n/i.test(found)) ?? own.at(0);
  const gists = new Set(said.map(({ gist }) => gist));
  const agreed = drafts.length === 1 ? gists.size === 1 : !loose && said.length === 1;
  const whole = field ?? (agreed ? said[0] : undefined);
  const each = said.length === drafts.length && said.every(({ above }, i) => above === said[0].above + i);
  const wrapping = said.find(({ rules }) => 'wrap' in rules && rules.wrap);
  for (const [i, draft] of drafts.entries()) {
    const [one, doubt] = [whole ?? (each ? said[i] : undefined), doubts.get(draft)];
    if (one && (!doubt || (doubt.size === 1 && doubt.has(one.gist)))) obey(draft, one.rules);
    else if (wrapping && draft.said.wrap === undefined)
      draft.known ??= { cause: 'rule-unplaced', found: wrapping.found, line: wrapping.line };
    else if (!doubt) doubts.set(draft, gists);
  }
}
