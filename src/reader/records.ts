import type { Work } from '../engine/work';
import type { Budget } from './budget';
import { BOARD_NAME, draftOf, isConvincing, judged, pairFor, sizeOf, type Draft, type Stated } from './draft';
import { isSquare, splitRows, usualWidth, type Row } from './row';
import type { Group, Value } from './values';

/* The boards among the fields of a group: its rows, flat boards, and those that groups inside it hold. */

type Strip = Value & { readonly strip: Row };

const SIZE_KEYS = [/rows|height|^(h|nrow)$/i, /col(umn)?s|width|^(w|ncol)$/i, /size|side|dim|shape|^n$/i];
const ANSWER = /solution|answer|hint|moves|presses|clicks|witness/i;
const PLURAL = /(level|puzzle|stage|board|grid)s(?![a-z])/i;
const NOTHING = /^(null|none|nil|undefined)$/i;

export function* boardsIn(fields: readonly Value[], group: Group, budget: Budget): Work<Draft[]> {
  if (fields.every(({ strip, drafts }) => !strip && drafts.length === 0)) return [];
  const stated = sizeIn(fields);
  const rows = new Set<Value>(rowsIn(fields, group));
  const unnamed = fields.slice(0, 9).map(({ key, text = '' }) => (key ? '' : text));
  const held: Value[] = [];
  for (const field of fields) {
    const { strip } = field;
    const flat = strip && strip.cells.length > 3 && !rows.has(field);
    const drafts = flat
      ? [judged([strip], { stated: stated.length > 0 ? stated : pairFor(strip, unnamed) })]
      : [];
    held.push(strip ? { ...field, drafts } : field);
    if (budget.tired(9 * (strip?.cells.length ?? 0))) yield;
  }
  const bearing = held.filter(({ drafts }) => drafts.some(({ sure, rows }) => sure && sizeOf(rows) >= 9));
  const drafts = fields.some(({ key }) => key !== undefined)
    ? inRecord(held, bearing)
    : inList(held, bearing);
  if (rows.size > 0) drafts.unshift(fromRows(fields, rows, budget));

  const name = fields.find(({ key = '', text }) => text && /name|title|^id$/i.test(key))?.text ?? '';
  for (const draft of drafts) {
    if (draft.stated.length === 0 && stated.length > 0) {
      draft.stated = stated;
      draft.sure ||= isConvincing(draft);
    }
    if (bearing.length <= 1) draft.title ||= name;
    if (budget.tired(stated.length * sizeOf(draft.rows))) yield;
  }
  return drafts;
}

/** Beside its board, a record's solution and its lists of pairs are remarks. */
function inRecord(fields: readonly Value[], bearing: readonly Value[]): Draft[] {
  const level = bearing.some(({ key = '' }) => !ANSWER.test(key));
  return fields.flatMap(({ key, drafts }) => {
    if (key === undefined || !level) return drafts;
    return ANSWER.test(key) ? [] : drafts.filter(({ rows }) => rows.length < 2 || rows[0].cells.length > 2);
  });
}

/** Where most items of a list are boards, every item of their kind is one. A pair may be a name and a board. */
function inList(items: readonly Value[], bearing: readonly Value[]): Draft[] {
  const kinds = new Set(bearing.map(({ kind }) => kind));
  const pair = bearing.length < 2 && bearing.every(({ kind = '' }) => '])"'.includes(kind));
  const pack = bearing.length * 2 >= items.length + Number(pair);
  return items.flatMap(({ kind, text = '', line, drafts }) => {
    if (!pack || !(kinds.has(kind) || NOTHING.test(text)) || drafts.some(({ sure }) => sure)) return drafts;
    const best = drafts.toSorted((a, b) => sizeOf(b.rows) - sizeOf(a.rows)).at(0);
    return { ...(best ?? draftOf([], { line, known: { cause: 'not-a-board', found: text } })), sure: true };
  });
}

/** One board, refused if an item among its rows is none. */
function fromRows(fields: readonly Value[], taken: ReadonlySet<Value>, budget: Budget): Draft {
  const [first, last] = [
    fields.findIndex((field) => taken.has(field)),
    fields.findLastIndex((field) => taken.has(field)),
  ];
  const rows = [...taken].flatMap(({ strip }) => strip ?? []);
  budget.checkPiece(sizeOf(rows), rows[0].line);
  const stray = fields.find((field, i) => {
    const { key, kind, text = '' } = field;
    if (taken.has(field) || key !== undefined || /^[#%*+@&]+$/.test(text)) return false;
    return (i > first && i < last) || (kind === fields[first].kind && kind !== '"') || NOTHING.test(text);
  });
  return judged(rows, {
    nested: true,
    known: stray && { cause: 'not-a-row', found: stray.text ?? '', line: stray.line },
  });
}

/** The strips of a group, if they are the rows of one board and not boards in their own right. */
function rowsIn(fields: readonly Value[], { before }: Group): Strip[] | undefined {
  const all = fields.filter((field): field is Strip => field.strip !== undefined);
  const unnamed = all.filter(({ key }) => key === undefined);
  const strips = unnamed.length > 1 ? unnamed : all;
  if (
    strips.length < 2 ||
    fields.filter(({ drafts, strip }) => !strip && drafts.length > 0).length > strips.length / 2
  )
    return undefined;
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
  return boards || (stems.size > 1 && (alike < strips.length || strips.length < 3)) ? undefined : strips;
}

/** The size in a record: `rows` and `columns`, `size: 5` or `size: [4, 5]`. */
export function sizeIn(fields: readonly Value[]): Stated[] {
  const [rows, columns, size] = SIZE_KEYS.map((name) => {
    const text = fields.find(
      ({ key, text = '' }) =>
        key && name.test(key) && /^\d{1,4}(\.0+)?([^\d.]{1,40}\d{1,4}(\.0+)?)?$/.test(text),
    )?.text;
    return text?.split(/[^\d.]+/).map(Number);
  });
  const numbers = rows && columns ? [rows[0], columns[0]] : size;
  return numbers ? [{ line: fields[0].line, numbers, hint: true }] : [];
}
