import type { Work } from '../engine/work';
import { refuse } from '../notation/refusal';
import type { Budget } from './budget';
import { BOARD_NAME, draftOf, LIKELY, pairFor, ranked, type Draft, type Stated } from './draft';
import { cellsOf, isProse, isSquare, sizeOf, splitRows, usualWidth, type Row } from './row';
import { isKnown } from './symbols';

/* What a group in brackets or tags is: a list of cells, a wrapper, the rows of a board, or a holder of boards. */

/** Stands in a group's text for each group inside it. */
export const CHILD = '\uffff';
const ESCAPE = String.raw`[^\\]\\(?:\\\\){0,9}`;
export const STRING = String.raw`"""[^"]{1,99999}"""|(?<!\x60)\x60[^\x60]{1,99999}\x60(?!\x60)|"[^"\n]*"(?:(?<=${ESCAPE}")[^"\n]*"){0,99}|'[^'\n]*'(?:(?<=${ESCAPE}')[^'\n]*'){0,99}(?!\w)`;

export interface Group {
  readonly closer: string;
  /** The text that leads up to it, and its opening tag. */
  readonly before: string;
  readonly line: number;
  /** Without comments. */
  text: string;
  readonly children: Value[];
}

export interface Value {
  readonly line: number;
  readonly drafts: readonly Draft[];
  /** The closing bracket or tag, a quotation mark for a string, and nothing for a bare word. */
  readonly kind?: string;
  readonly key?: string;
  /** What a word or a string says, or a list of nothing else. */
  readonly text?: string;
  /** The same as cells, if it could be a row or a whole board written flat. */
  readonly strip?: Row;
}

type Strip = Value & { readonly strip: Row };

/** A name before a bracket, as in `vec![` and `new int[] {`, is no field, and nor are its empty brackets. */
const FIELD = new RegExp(
  `new |[a-z@][\\w.!<>]{0,40} ?(?=${CHILD})|(?:(${STRING})|(${CHILD})|([^\\s,;:=>"'${CHILD}]+))(\\s*(?:=>?|:))?|\\n`,
  'gi',
);
const SIZE_KEYS = [/rows|height|^(h|nrow)$/i, /col(umn)?s|width|^(w|ncol)$/i, /size|side|dim|shape|^n$/i];
const ANSWER = /solution|answer|hint|moves|presses|clicks|witness/i;
const PLURAL = /(level|puzzle|stage|board|grid)s(?![a-z])/i;
const NOTHING = /^(null|none|nil|undefined)$/i;

export function* valueOf(group: Group, budget: Budget): Work<Value> {
  const { text, line, closer: kind, children, before } = group;
  const tag = kind.slice(2, -1);
  if (children.length === 0 && !/[=:"'`]/.test(text))
    return leafOf(text.trim() === '' && isKnown(tag) ? tag : text, line, kind, budget);
  // The text of an element is a string, after any attributes.
  if (tag && children.length === 0 && !text.endsWith('>'))
    group.text = text.replace(/(^|>)([^>]*)$/, '$1`$2`');
  budget.spend('rows');
  const fields = yield* fieldsOf(group, budget);
  if (areCells(fields)) {
    const breaks = (i: number) => '\n'.repeat(Math.max(0, fields[i].line - (fields[i - 1] ?? group).line));
    const cells = fields.map((field, i) => breaks(i) + (field.text || '.'));
    return { ...leafOf(cells.join(), line, ']', budget), kind };
  }
  const stated = sizeIn(fields);
  const wrapped = stated.length === 0 && unwrapped(fields, group);
  if (wrapped) return wrapped;
  const drafts = yield* boardsIn(fields, stated, before, budget);
  // A record of nothing but a size, as in `size: {rows: 4, columns: 5}`, says the same as `[4, 5]`.
  return { line, kind, drafts, text: drafts.length === 0 ? stated.at(0)?.numbers.join() : undefined };
}

/** Quoted cells, as in `["x", "", "x"]`, or elements that hold one each. */
function areCells(fields: readonly Value[]): boolean {
  const length = ({ strip }: Value) => strip?.cells.length ?? 1;
  const short = fields.every((one) => !one.key && one.text !== undefined && length(one) < 9);
  return short && fields.filter((one) => length(one) === 1).length > Math.max(1, fields.length / 2);
}

/** `array([…], dtype=int)` and `<td class="a">1</td>` are what they wrap, but `[[…]]` is a board of one row. */
function unwrapped(fields: readonly Value[], { line, closer: kind, before }: Group): Value | undefined {
  const values = fields.filter(({ key, strip, drafts }) => !key || (strip ?? drafts.length > 0));
  if (values.length !== 1 || values[0].key || (kind === '}' && fields.length > 1)) return undefined;
  const [{ strip, drafts, kind: inner }] = values;
  const flat = kind === ']' && isSquare(strip?.cells.length ?? 0);
  if (strip && kind === ']' && inner === ']' && drafts.length === 0 && !(flat && BOARD_NAME.test(before)))
    return { line, kind, drafts: [ranked(draftOf([strip], { nested: before }))] };
  return flat ? undefined : { ...values[0], kind };
}

/** A string, or a list of bare cells. On several lines a list can be a board by itself. */
function leafOf(raw: string, line: number, kind: string, budget: Budget): Value {
  const [listed, text] = [')]}'.includes(kind), raw.trim()];
  const several = listed ? text !== '' : text.length > 1 && !isKnown(text);
  if (!several || isProse(raw)) return { line, kind, text, drafts: [] };
  // Indentation does not count towards a limit.
  const plain = raw.length > budget.limits.piece ? raw.replace(/ {2,}/g, ' ') : raw.replaceAll('\\n', '/');
  budget.checkPiece(plain.length, line);
  const strip = { line, text: plain, cells: cellsOf(plain, listed) };
  const { length } = strip.cells;
  budget.spend('rows', Number(length > 1));
  budget.spend('cells', length > 1 ? length : 0);
  const drafts = listed && length > 3 && text.includes('\n') ? [ranked(draftOf([strip]))] : [];
  return { line, kind, text, drafts, strip: length > 0 ? strip : undefined };
}

function* fieldsOf({ text, children, line }: Group, budget: Budget): Work<Value[]> {
  const fields: Value[] = [];
  const most = Math.min(budget.limits.side ** 2, budget.limits.rows);
  let [child, key] = [0, ''];
  for (const match of text.matchAll(FIELD)) {
    const [found = '', string, inner, word, names] = match as (string | undefined)[];
    const quoted = string?.slice(...(string.startsWith('"""') ? [3, -3] : [1, -1]));
    let value = inner ? children[child++] : undefined;
    if (quoted !== undefined && !names) value = leafOf(quoted, line, '"', budget);
    else if (quoted ?? word) value = { line, text: quoted ?? word, drafts: [] };
    if (found.includes('\n')) line += found.split('\n').length - 1;
    if (budget.tired(found.length)) yield;
    const next = text.slice(match.index + 1, match.index + 3);
    if (!value || (inner && value.text === '' && next.trim().startsWith(CHILD))) continue;
    const naming = names !== undefined || value.kind === '</key>';
    if (!naming && fields.push(key ? { ...value, key } : value) > most)
      refuse({ cause: 'limit', of: 'items', most, line });
    key = naming ? value.text || '?' : '';
  }
  return fields;
}

function* boardsIn(fields: Value[], stated: Stated[], before: string, budget: Budget): Work<Draft[]> {
  if (fields.every(({ strip, drafts }) => !strip && drafts.length === 0)) return [];
  const strips = rowsIn(fields, before);
  const rows = new Set<Value>(strips);
  const unnamed = fields.slice(0, 9).map(({ key, text = '' }) => (key ? '' : text));
  const flat = (strip: Row) => ranked(draftOf([strip], { stated: [...pairFor(strip, unnamed), ...stated] }));
  const held: Value[] = [];
  for (const field of fields) {
    const { strip } = field;
    if (!strip) held.push(field);
    else held.push({ ...field, drafts: strip.cells.length > 3 && !rows.has(field) ? [flat(strip)] : [] });
    if (budget.tired(9 * (strip?.cells.length ?? 0))) yield;
  }
  const isBoard = ({ rank, rows }: Draft) => rank >= LIKELY && sizeOf(rows) >= 9;
  const bearing = held.filter(({ drafts }) => drafts.some(isBoard));
  const drafts = fields.some(({ key }) => key) ? inRecord(held, bearing) : inList(held, bearing);
  if (rows.size > 0) drafts.unshift(fromRows(fields, strips, before, budget));
  const name = fields.find(({ key = '', text }) => text && /name|title|^id$/i.test(key))?.text ?? '';
  for (const draft of drafts) {
    if (draft.stated.length === 0) draft.stated = stated;
    if (bearing.length <= 1) draft.title ||= name;
  }
  return drafts;
}

/** Beside its board, a record's solution and its lists of pairs are remarks. */
function inRecord(fields: readonly Value[], bearing: readonly Value[]): Draft[] {
  const level = bearing.some(({ key = '' }) => !ANSWER.test(key));
  const isRemark = ({ rows }: Draft, key: string) =>
    ANSWER.test(key) || (rows.length > 1 && rows[0].cells.length < 3);
  return fields.flatMap(({ key, drafts }) =>
    drafts.filter((draft) => !(key && level && isRemark(draft, key))),
  );
}

/** Where most items of a list are boards, every item of their kind is one. A pair may be a name and a board. */
function inList(items: readonly Value[], bearing: readonly Value[]): Draft[] {
  const kinds = new Set(bearing.map(({ kind }) => kind));
  const pair = bearing.length < 2 && bearing.every(({ kind = '' }) => '])"'.includes(kind));
  const pack = bearing.length * 2 >= items.length + Number(pair);
  return items.flatMap(({ kind, text = '', line, drafts }) => {
    if (!pack || !(kinds.has(kind) || NOTHING.test(text)) || drafts.some(({ rank }) => rank >= LIKELY))
      return drafts;
    const best = drafts.toSorted((a, b) => sizeOf(b.rows) - sizeOf(a.rows)).at(0);
    return { ...(best ?? draftOf([], { line, known: { cause: 'not-a-board', found: text } })), rank: LIKELY };
  });
}

/** One board, refused if an item among its rows is none. */
function fromRows(fields: readonly Value[], strips: Strip[], nested: string, budget: Budget): Draft {
  const [rows, taken] = [strips.map(({ strip }) => strip), new Set<Value>(strips)];
  const [first, last] = [fields.indexOf(strips[0]), fields.indexOf(strips[strips.length - 1])];
  budget.checkPiece(sizeOf(rows), rows[0].line);
  const stray = fields.find(({ key, kind, text = '' }, i) => {
    if (taken.has(fields[i]) || key || /^[#%*+@&]+$/.test(text)) return false;
    const inside = i > first && (i < last || text.length === rows[0].text.length);
    return inside || (kind === strips[0].kind && kind !== '"') || NOTHING.test(text);
  });
  const known = stray && ({ cause: 'not-a-row', found: stray.text ?? '', line: stray.line } as const);
  return ranked(draftOf(rows, { nested, known }));
}

/** The strips of a group, if they are the rows of one board and not boards in their own right. */
function rowsIn(fields: readonly Value[], before: string): Strip[] {
  const all = fields.filter((field): field is Strip => field.strip !== undefined);
  const unnamed = all.filter(({ key }) => !key);
  const strips = unnamed.length > 1 ? unnamed : all;
  const holders = fields.filter(({ drafts, strip }) => !strip && drafts.length > 0);
  if (strips.length < 2 || holders.length > strips.length / 2) return [];
  const { width, alike } = usualWidth(strips.map(({ strip }) => strip));
  const stems = new Set(strips.map(({ key }) => key?.replace(/\d+/, '')));
  const named = strips[0].key ?? /[^\n]*(?:[=:]\s*)?$/.exec(before)?.[0] ?? '';
  const squares = strips.filter(({ strip }) => isSquare(strip.cells.length)).length;
  const laidOut = strips.slice(0, 9).filter(({ strip, kind }) => {
    const rows = splitRows(strip, kind === ']' || kind === '}' ? ['\n', ';', ', '] : undefined);
    // A long row that a formatter has wrapped is still a row.
    return rows && rows.length > 2 && rows[0].cells.length <= Math.max(12, rows.length);
  });
  // Lists of equal length could be rows or flat boards, and only their name can tell.
  const levels = BOARD_NAME.test(named) && (strips[0].key !== undefined || (width === 25 && alike !== 25));
  const mixed = stems.size > 1 || (squares === strips.length && alike < squares);
  const flat = (width >= 9 && PLURAL.test(named)) || (squares * 2 > strips.length && (levels || mixed));
  const record = strips.some(({ strip }) => strip.cells.length >= 9) && width < 3;
  const boards = flat || record || laidOut.length * 2 >= Math.min(9, strips.length);
  return boards || (stems.size > 1 && (alike < strips.length || strips.length < 3)) ? [] : strips;
}

/** The size in a record: `rows` and `columns`, `size: 5` or `size: [4, 5]`. */
function sizeIn(fields: readonly Value[]): Stated[] {
  const sizes = fields.filter(
    ({ key, text = '' }) => key && /^\d{1,4}(\.0+)?([^\d.]{1,40}\d{1,4}(\.0+)?)?$/.test(text),
  );
  const [rows, columns, size] = SIZE_KEYS.map((name) => sizes.find(({ key = '' }) => name.test(key))?.text);
  const numbers = (rows && columns ? `${rows} ${columns}` : size)?.split(/[^\d.]+/).map(Number);
  return numbers ? [{ line: fields[0].line, numbers, hint: true }] : [];
}
