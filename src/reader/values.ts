import type { Work } from '../engine/work';
import { refuse } from '../notation/refusal';
import type { Budget } from './budget';
import { codesInString } from './coded';
import { draftOf, type Draft } from './draft';
import { draftsIn, NONE, rulesIn } from './holders';
import { ABOUT } from './lines';
import { SETTINGS, type Given } from './names';
import { cellsOf, chunksOf, isProse, isSquare, rewritten, splitRows, usualWidth, type Row } from './row';
import { sizeIn } from './shapes';
import { endOfBoard, isUnjoined, joined, STRING } from './strings';
import { isKnown } from './symbols';

/* What a group in brackets or tags is: a list of cells, a wrapper, or a holder of rows and boards. */

/** Stands in a group's text for each group inside it. */
export const CHILD = '\uffff';

export interface Group {
  readonly closer: string;
  /** The text that leads up to it, and its opening tag. */
  readonly before: string;
  readonly line: number;
  /** Without comments. */
  text: string;
  readonly children: Value[];
}

/** A word, a string or a group, labelled by its key. If it has cells, it is a row or a whole board written flat. */
export interface Value extends Row {
  /** The closing bracket or tag, a quotation mark for a string, and nothing for a bare word. */
  readonly kind: string;
  readonly drafts: readonly Draft[];
  /** A record's longest field of cells. */
  readonly strip?: Value;
  /** The rules that it gives to the record round it. */
  readonly settings?: Given;
}

export const valueAt = (line: number, kind: string, text = ''): Value => ({
  line,
  kind,
  text,
  cells: NONE,
  drafts: NONE,
});

/** Spreading a value into one with a new field costs several times as much. */
function labelled(value: Value, label: string, kind = value.kind): Value {
  const { line, text, cells, drafts, strip, settings } = value;
  return { line, kind, text, cells, drafts, strip, settings, label };
}

/** Clojure's key, as in `{:grid "010" :par 3}`. */
const KEYWORD = String.raw`(?<!\S):[a-z][\w-]{0,30}(?= [^\s,=])(?! (?:${CHILD}\s{1,99}${CHILD}|"[^"\n]{1,99}"\s{1,99}"|\x60"))`;
/** A name before a bracket, as in `vec![`, `new int[] {` and `.to_vec()`, is no field, and nor are its empty brackets. */
const FIELD = new RegExp(
  `new |(?:[a-z@%<]|(?<=["'${CHILD}])\\.)[\\w.!<>]{0,40} ?(?=${CHILD})(?<!${KEYWORD} )|(?:(${STRING})|(${CHILD})|([^\\s,;:=>"'${CHILD}]+))(\\s*(?:=(?!=)>?|(?!${KEYWORD}):)|(?<=${KEYWORD}) )?|\\n`,
  'gi',
);

export function* valueOf(group: Group, budget: Budget): Work<Value> {
  const { text, line, closer: kind, children, before } = group;
  const tag = kind.slice(2, -1);
  if (children.length === 0 && !/[=:"'`]/.test(text))
    return leafOf(text.trim() === '' && isKnown(tag) ? tag : text.replace('&nbsp;', ''), line, kind, budget);
  // The text of an element is a string, after any attributes.
  if (tag && children.length === 0 && !text.endsWith('>'))
    group.text = text.replace(/(^|>)([^>]*)$/, '$1`$2`');
  // In `{"010" + "111", "110" + "001"}` the commas part the boards.
  const parted = /["'],|\d, ?["']/.test(text) || /s\W+$/.test(before);
  group.text = yield* joined(group.text, parted, budget);
  if (children.length === 0 && text.length < 20_000) group.text = withDots(group.text);
  budget.spend('rows');
  const fields = yield* fieldsOf(group, budget);
  const settings = SETTINGS.test(tag || before) ? rulesIn(fields) : undefined;
  if (!settings && areCells(fields)) {
    const breaks = (i: number) => '\n'.repeat(Math.max(0, fields[i].line - (fields[i - 1] ?? group).line));
    const cells = fields.map((field, i) => breaks(i) + (field.text || '.'));
    return { ...leafOf(cells.join(), line, ']', budget), kind };
  }
  const about = fields
    .slice(0, 30)
    .map(({ label, text }) => `${label ? `${label}=` : ''}"${text.slice(0, 60).trim()}"`)
    .join();
  // `array([…], dtype=int)` and `<td class="a">1</td>` are what they wrap.
  const least = kind === '</row>' && text.endsWith('>') ? 3 : 4;
  const held = fields.filter(
    ({ label, cells, drafts }) => !label || cells.length >= least || drafts.length > 0,
  );
  const wraps = held.length === 1 && !held[0].label && kind !== ']' && (kind !== '}' || fields.length === 1);
  const told = () => sizeIn(about, fields.length > 1 ? held[0].cells.length : 0) ?? rulesIn(fields);
  if (wraps && !told()) return { ...held[0], kind };
  // C and Objective-C close a list of strings so.
  if (fields.at(-2)?.kind === '"' && /^(NULL|nil)$/.test(fields[fields.length - 1].text)) fields.pop();
  const drafts = draftsIn(unwrapRows(fields, before), about, before, budget);
  const strip = fields.reduce<Value | undefined>(
    (a, b) => (b.label && b.cells.length > (a?.cells.length ?? 2) ? b : a),
    undefined,
  );
  const bare = drafts.length === 0;
  return {
    line,
    kind,
    text: bare ? about : '=',
    cells: NONE,
    drafts,
    strip,
    settings: bare ? settings : undefined,
  };
}

const QUOTED = /(?<=(?:^|,)\s{0,99}["'])[^"'\n,]{3,100}(?=["']\s{0,99}(?:,|$))/g;

/** In `["** ", " * ", " **"]` the spaces are the dark cells. */
function withDots(list: string): string {
  const rows = list.match(QUOTED) ?? [''];
  const [symbol = '.', other] = new Set(rows.join('').replaceAll(' ', '')) as Iterable<string | undefined>;
  const even = rows.length > 2 && rows.every(({ length }) => length === rows[0].length);
  if (!even || other || /[-._0]/.test(symbol) || rows.every((row) => /^(\S ){2,}\S$/.test(row))) return list;
  // A square board may have a space between its cells as well.
  const spaced = rows[0].length === 2 * rows.length - 1 && rows.every((row) => /^(. )*.$/.test(row));
  return list.replace(QUOTED, (row) => (spaced ? row.replace(/(.) /g, '$1') : row).replaceAll(' ', '.'));
}

/** A record may wrap each row, as in `<row cells="010"/>` and `"rows": [{"cells": […]}]`. A database calls whole levels rows. */
function unwrapRows(items: readonly Value[], before: string): readonly Value[] {
  if (!items.some(({ strip }) => strip)) return items;
  const listed = /\brows\W*$/i.test(before);
  const isRow = ({ kind }: Value) => listed || kind === '</row>';
  const strips = items.flatMap((item) => (item.strip && isRow(item) ? item.strip : []));
  if (strips.length < 2) return items;
  const [{ width }, { label = '' }] = [usualWidth(strips), strips[0]];
  const sized = ({ hint, rows }: Draft) => hint ?? (rows.length === 0 || splitRows(rows[0], ['/']));
  const whole =
    /board|grid|start|level|puzzle/i.test(label) ||
    (isSquare(width) ? width !== strips.length : items.some(({ drafts }) => drafts.some(sized)));
  return items.map((item) => {
    const { strip = item, kind } = item;
    const wraps = (strip !== item && isRow(item)) || (strip.label === label && strip.cells.length === width);
    return wraps && !whole ? labelled(strip, '', kind) : item;
  });
}

/** A list of cells on several lines is one board, but long literals in it, such as `0b0110…`, may each be one. */
export function draftOfList(list: Value, nested: string): Draft {
  const literals = list.cells.length >= 16 * chunksOf(list.text).length && splitRows(list, [',']);
  return literals ? draftOf(literals, { nested }) : draftOf([list]);
}

const COLUMN_FIRST = /(?:(^|\n)\s*(\w+ ?(=|<-) ?)?|\b(t|transpose|permutedims)\( ?)(matrix|reshape)$/;
const ONLY_SIZES = new RegExp(
  String.raw`^ *(data ?= ?)?c?${CHILD}(,\s*(n(row|col) ?= ?)?\w+){1,2}(,\s*byrow ?= ?F\w*)? *$`,
);

/** R's `matrix` and MATLAB's `reshape` fill the columns first, in a statement that says nothing else. */
export function orient(draft: Draft, { before, text }: Group, after: string): void {
  const call = ONLY_SIZES.test(text) && COLUMN_FIRST.exec(before);
  if (!call || text.includes(`c${CHILD}`) !== (call[5] === 'matrix')) return;
  if (call[4] || /^(\.?'| ?(\|>|%>%) ?t\b)/.test(after)) draft.hint &&= draft.hint.toReversed();
  else draft.byColumn = true;
}

/** Quoted cells, as in `["x", "", "x"]`, or elements that hold one each. A few may be strays. */
function areCells(fields: readonly Value[]): boolean {
  const short = fields.every(
    ({ label, cells, text, drafts }) =>
      !label && cells.length < 6 && drafts.length === 0 && !text.includes('='),
  );
  const single = fields.filter(({ cells, kind }) => cells.length < 2 && kind !== ']' && kind !== '}');
  return short && single.length > Math.max(1, fields.length / 2);
}

const SIZED =
  /^(?=.{0,9}[2-9]|1[01]\D{1,2}1[01]\D{1,2}\d{100})((?:\d{1,3}[,;:|x ]{1,2}){2,4})([0-3]{8,10000})$/;

/** A string that is a whole record, such as `3,4,011010010010`. */
function recordIn(string: string, line: number, budget: Budget): Value | undefined {
  const sized = SIZED.exec(string);
  if (!sized) return undefined;
  const [row, hint = []] = [leafOf(sized[2], line, '"', budget), sizeIn(sized[1], sized[2].length)];
  return { ...valueAt(line, '"', string), drafts: [draftOf([row], { hint })] };
}

/** A string, or a list of bare cells. A word or a single cell is no row, unless it has brackets to itself. */
function leafOf(raw: string, line: number, kind: string, budget: Budget): Value {
  const [listed, word] = [')]}'.includes(kind), raw.trim()];
  const drafts = listed || word.length < 5 || word.includes('\n') ? NONE : codesInString(word, line, budget);
  if (drafts.length > 0) return { ...valueAt(line, kind, word), drafts };
  if (word === '' || (!listed && (word.length < 2 || isKnown(word))) || isProse(raw))
    return valueAt(line, kind, word);
  // Indentation does not count towards a limit.
  const text =
    raw.length > budget.limits.piece ? raw.replace(/ {2,}/g, ' ') : rewritten(raw, /\\n/g, () => '/');
  budget.checkPiece(text.length, line);
  const cells = cellsOf(text, listed);
  budget.spend('rows', Number(cells.length > 1));
  budget.spend('cells', cells.length > 1 ? cells.length : 0);
  return { line, kind, text, cells, drafts: NONE };
}

const ANSWER_TAG = /^(solution|answer|hint|presses|clicks)s?$/i;
/** What follows the empty brackets of a type, as in `int[] {…}` and `[]byte(…)`. */
const TYPED = new RegExp(`^(\\s?|[a-z]\\w{2,6})${CHILD}`);
const MAY_BE_EMPTY = /^<\/(td|board|grid|cells)>$/;

/** `matchAll` would copy the pattern for each group, which costs more than reading a small one. */
function fieldFrom(text: string, at: number): RegExpExecArray | null {
  FIELD.lastIndex = at;
  return FIELD.exec(text);
}

function* fieldsOf({ text, children, line, closer }: Group, budget: Budget): Work<Value[]> {
  const fields: Value[] = [];
  const most = Math.min(budget.limits.side ** 2, budget.limits.rows);
  // `until` is the end of the field, if a key for a board has a string.
  let [child, label, previous, until] = [0, '', '', 0];
  for (let match = fieldFrom(text, 0); match; match = fieldFrom(text, match.index + match[0].length)) {
    const [found = '', string, inner, word, names] = match as (string | undefined)[];
    const quoted = string?.slice(...(string.startsWith('"""') ? [3, -3] : [1, -1]));
    let value = inner ? children[child++] : undefined;
    if (quoted !== undefined && !names)
      value = (label ? undefined : recordIn(quoted, line, budget)) ?? leafOf(quoted, line, '"', budget);
    else if (quoted ?? word) value = valueAt(line, '', quoted ?? word);
    if (found.includes('\n')) line += found.split('\n').length - 1;
    if (budget.tired(found.length)) yield;
    const idle =
      inner && (previous.startsWith('.') || TYPED.test(text.slice(match.index + 1, match.index + 9)));
    previous = value ? '' : found;
    if (!value || (idle && value.text === '' && !MAY_BE_EMPTY.test(value.kind))) continue;
    // Pascal's comments are in braces.
    if (value.kind === '}' && closer === ')' && !/[,=]/.test(value.text)) continue;
    // `<id>101</id>` is as `id: 101`.
    const tag = value.kind.slice(2, -1);
    if (tag && (ANSWER_TAG.test(tag) || ABOUT.test(`${tag}: ${value.text.slice(0, 20)}`))) label ||= tag;
    const naming = names !== undefined || value.kind === '</key>';
    if (naming) until = closer.length === 1 ? endOfBoard(value.text, text, match.index + found.length) : 0;
    else if (!label && match.index < until && isUnjoined(value, text[match.index - 1]))
      refuse({ cause: 'leftover', found: value.text, line: value.line });
    if (!naming && fields.push(label ? labelled(value, label) : value) > most)
      refuse({ cause: 'limit', of: 'items', most, line });
    label = naming ? value.text || '?' : '';
  }
  return fields;
}
