import type { Work } from '../engine/work';
import type { Budget } from './budget';
import type { Draft } from './draft';
import { linesOf } from './lines';
import { obey, recordRules } from './names';

/* Records without brackets, as in YAML, TOML and INI: indentation, bullets and sections say where each ends. */

interface Scope {
  readonly indent: number;
  /** The number of drafts above it. */
  readonly from: number;
  /** A key that is given twice has no value. */
  readonly fields: Map<string, string>;
  /** Its own lines are not all fields with keys of their own, so it may be several records. */
  loose: boolean;
}

const RULE = /^[ \t-]{0,80}(?:\w{0,4}colou?rs|wrap\w{0,7}|tor\w{2,5}) {0,40}[:=]/im;
/** Its margin, bullets, key and a short value. */
const LINE =
  /^([ \t]{0,80})((?:- {1,9}){0,9})(?:"?([\w.-]{1,60})"? {0,40}[:=] {0,40}(?:["']?(\w{1,9})["']?\s*(?:[#;]|$))?)?/;
/** An indented one has two brackets, or it could be a list. */
const SECTION = /^(\[\d\d?|(\s{0,80}\[)?\[\p{L}[^[\],]{0,60})\]\]?\s*([#;]|$)/u;
const NO_FIELD = /^\s*([#;\]]|$)/;
/** The indentation that stands for a whole text, and for a fenced part of it. */
const [TEXT, FENCE] = [-2, -1];
const MOST_FIELDS = 2000;

/** Gives each draft the rules of the records that it stands in. */
export function* obeyFields(text: string, drafts: readonly Draft[], budget: Budget): Work<void> {
  if (!RULE.test(text)) return;
  const scopes: Scope[] = [];
  let [line, above, base] = [0, 0, TEXT];
  const open = (indent: number) => scopes.push({ indent, from: above, fields: new Map(), loose: false });
  const closeTo = (indent: number) => {
    for (let scope; (scope = scopes.at(-1)) && scope.indent > indent; scopes.pop()) {
      const { fields, from, loose } = scope;
      if (fields.size === 0 || above === from || (loose && above - from > 1)) continue;
      // A program's constants may be about anything.
      const rules = recordRules(
        (wanted) => [...fields].find(([key]) => wanted.test(key) && /[a-z]/.test(key))?.[1],
      );
      for (const draft of drafts.slice(from, above)) obey(draft, rules);
    }
  };
  // What stands before the first section is for them all.
  open(TEXT);
  for (const raw of linesOf(text)) {
    line++;
    if (budget.tired(200)) yield;
    while (above < drafts.length && drafts[above].line < line) above++;
    if (raw.startsWith('```')) {
      closeTo(TEXT);
      base = base === TEXT ? FENCE : TEXT;
      if (base === FENCE) open(FENCE);
    } else if (raw.trimEnd() === '---') {
      closeTo(base - 1);
      open(base);
    } else if (SECTION.test(raw)) {
      closeTo(base);
      open(0);
    } else if (!NO_FIELD.test(raw)) {
      const [, margin = '', bullets = '', key, value = ''] = (LINE.exec(raw) ?? []) as (string | undefined)[];
      closeTo(margin.length);
      const indent = margin.length + bullets.length;
      if (indent > Math.max(0, scopes[scopes.length - 1].indent)) open(indent);
      const scope = scopes[scopes.length - 1];
      if (key === undefined || scope.fields.has(key)) scope.loose = true;
      if (key && scope.fields.size < MOST_FIELDS) scope.fields.set(key, scope.fields.has(key) ? '' : value);
    }
  }
  above = drafts.length;
  closeTo(-Infinity);
}
