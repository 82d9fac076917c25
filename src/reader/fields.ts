import type { Work } from '../engine/work';
import type { Budget } from './budget';
import type { Draft } from './draft';
import { linesOf } from './lines';
import { obey, recordRules, SETTINGS, type Given } from './names';

/* Records without brackets, as in YAML, TOML and INI: indentation, bullets and sections say where each ends. */

/** A field that gives a rule. */
interface Said {
  readonly rules: NonNullable<Given>;
  readonly found: string;
  readonly line: number;
  /** The number of drafts above it. */
  readonly above: number;
  /** It comes from a scope within: one of settings, or one where it had no place, and may be an exception. */
  readonly via?: 'settings' | 'doubt';
}

interface Scope {
  indent: number;
  /** The number of drafts above it. */
  readonly from: number;
  readonly keys: Set<string>;
  readonly said: Said[];
  /** If it has no board, it speaks for the scope round it. */
  readonly settings: boolean;
  /** Its own lines are not all fields with keys of their own, so it may be several records. */
  loose: boolean;
}

const RULE = /^[ \t"-]{0,80}(?:\w{0,4}colou?rs|wrap\w{0,7}|tor\w{2,5})"? {0,40}[:=]/im;
/** Its margin, bullets, key and a short value. */
const LINE =
  /^([ \t]{0,80})((?:- {1,9}){0,9})(?:"?([\w.-]{1,60})"? {0,40}[:=] {0,40}(?:["']?(\w{1,9})["']?\s*(?:[#;]|$))?)?/;
/** An indented one has two brackets, or it could be a list. */
const SECTION = /^(\[\d\d?|(\s{0,80}\[)?\[\p{L}[^[\],]{0,60})\]\]?(?=\s*([#;]|$))/u;
const NO_FIELD = /^\s*([#;\]]|$)/;
/** The indentation that stands for front matter, for a document, and for a fenced part of it. */
const [FRONT, TEXT, FENCE] = [-3, -2, -1];
const MOST_FIELDS = 2000;

/** Gives each draft the rules of the records that it stands in. */
export function* obeyFields(text: string, drafts: readonly Draft[], budget: Budget): Work<void> {
  if (!RULE.test(text)) return;
  const scopes: Scope[] = [];
  let [line, above, base, lastKey] = [0, 0, TEXT, ''];
  const open = (indent: number, name = '') =>
    scopes.push({
      indent,
      from: above,
      keys: new Set(),
      said: [],
      settings: SETTINGS.test(name),
      loose: false,
    });
  const hear = (said: readonly Said[], via?: Said['via']) => {
    const heard = scopes.at(-1)?.said;
    heard?.push(...said.slice(0, MOST_FIELDS - heard.length).map((one) => ({ ...one, via })));
  };
  const closeTo = (indent: number) => {
    while (scopes.length > 0 && scopes[scopes.length - 1].indent > indent) {
      const { said, from, loose, settings } = scopes.pop() as Scope;
      if (above === from && settings) hear(said, 'settings');
      if (above === from || said.length === 0) continue;
      for (const wraps of [false, true]) {
        const alike = said.filter(({ rules }) => 'wrap' in rules === wraps);
        hear(share(alike, drafts.slice(from, above), loose), 'doubt');
      }
    }
  };
  // What stands before the first section is for them all.
  open(TEXT);
  for (const raw of linesOf(text)) {
    line++;
    if (budget.tired(200)) yield;
    while (above < drafts.length && drafts[above].line < line) above++;
    const section = SECTION.exec(raw)?.[0];
    if (raw.startsWith('```')) {
      closeTo(TEXT);
      base = base === TEXT ? FENCE : TEXT;
      if (base === FENCE) open(FENCE);
    } else if (raw.trimEnd() === '---') {
      const front = line > 1 && above === 0 && text.startsWith('---') && scopes[0].indent === base;
      if (front) scopes[0].indent = FRONT;
      closeTo(base - 1);
      open(base);
    } else if (section) {
      closeTo(base);
      // `[Editor Settings]` is about something else, and `[[game]]` is one of a list.
      open(0, / |\[\[/.test(section) ? '' : section);
    } else if (!NO_FIELD.test(raw)) {
      const [, margin = '', bullets = '', key = '', value] = (LINE.exec(raw) ?? []) as (string | undefined)[];
      closeTo(margin.length);
      const indent = margin.length + bullets.length;
      if (indent > Math.max(0, scopes[scopes.length - 1].indent)) open(indent, bullets ? '' : lastKey);
      const scope = scopes[scopes.length - 1];
      scope.loose ||= !key || scope.keys.has(key);
      if (scope.keys.size < MOST_FIELDS) scope.keys.add(key);
      lastKey = key;
      // A program's constants may be about anything.
      const rules =
        value && /[a-z]/.test(key) && recordRules((wanted) => (wanted.test(key) ? value : undefined));
      if (rules) hear([{ rules, found: raw.trim(), line, above }]);
    }
  }
  above = drafts.length;
  closeTo(-Infinity);
}

/**
 * A record's field is for all its boards, and one field beside each board is that board's. Returns those
 * that are neither. The digits still tell the colours, but nothing tells which boards wrap.
 */
function share(said: readonly Said[], drafts: readonly Draft[], loose: boolean): readonly Said[] {
  const plain =
    drafts.length === 1 ? said.length === 1 || !loose : !loose && said.every(({ via }) => via !== 'doubt');
  const whole = plain && (said.find(({ via }) => !via) ?? (said.length === 1 && said[0]));
  const each = said.length === drafts.length && said.every(({ above }, i) => above === said[0].above + i);
  const wrapping = said.find(({ rules }) => 'wrap' in rules && rules.wrap);
  for (const [i, draft] of drafts.entries()) {
    if (whole || each) obey(draft, (whole || said[i]).rules);
    // Beside a board in brackets, it may be a program's variable or another record's field.
    else if (wrapping && draft.said.wrap === undefined && !draft.listed)
      draft.known ??= { cause: 'rule-unplaced', found: wrapping.found, line: wrapping.line };
  }
  return whole || each || wrapping ? [] : said;
}
