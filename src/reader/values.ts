import type { Work } from '../engine/work';
import type { Budget } from './budget';
import { BOARD_NAME, draftOf, isConvincing, pairFor, sizeOf, type Draft, type Stated } from './draft';
import { cellsOf, isProse, isSquare, splitRows, usualWidth, type Row } from './row';
import { isKnown } from './symbols';

/* What a group in brackets or tags is: a strip of cells, a list of rows, or a record that holds boards. */

/** Stands in a group's text for each group inside it. */
export const CHILD = '\uffff';
export const STRING = String.raw`"""[^"]{1,99999}"""|(?<!\x60)\x60[^\x60]{1,99999}\x60(?!\x60)|"[^"\n]*"(?:(?<=\\")[^"\n]*"){0,99}|'[^'\n]*'(?!\w)`;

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

const FIELD = new RegExp(`(?:(${STRING})|(${CHILD})|[^\\s,;:=>"'${CHILD}]+)(\\s*(?:=>?|:))?|\\n`, 'g');
const SIZE_KEYS = [/rows|height|^(h|nrow)$/i, /col(umn)?s|width|^(w|ncol)$/i, /size|side|dim|shape|^n$/i];

export function holdsCells({ drafts, strip }: Value): boolean {
  return drafts.some(({ sure }) => sure) || (strip?.cells.slice(0, 9).filter(isKnown).length ?? 0) > 2;
}

function stripOf(text: string, line: number, budget: Budget, listed: boolean): Row | undefined {
  if (isProse(text)) return undefined;
  budget.checkPiece(text.length > budget.limits.piece ? text.replaceAll('  ', '').length : 0, line);
  const strip = { line, text, cells: cellsOf(text, listed) };
  if (strip.cells.length > 1) budget.spend('rows');
  if (strip.cells.length > 1) budget.spend('cells', strip.cells.length);
  return strip.cells.length > 0 ? strip : undefined;
}

function scalar(text: string, line: number, kind: string | undefined, budget: Budget): Value {
  const several = kind !== undefined && text.length > 1 && !isKnown(text.trim());
  const strip = several ? stripOf(text.replaceAll('\\n', '/'), line, budget, false) : undefined;
  return { line, drafts: [], kind, text, strip };
}

function* fieldsOf({ text, children, line }: Group, budget: Budget): Work<Value[]> {
  const fields: Value[] = [];
  let [child, key] = [0, undefined as string | undefined];
  for (const match of text.matchAll(FIELD)) {
    const [found, string, inner, names = ''] = match as unknown as [string, ...(string | undefined)[]];
    if (budget.tired(found.length)) yield;
    const quotes = string ? (string.startsWith('"""') ? 3 : 1) : 0;
    const word = found.slice(quotes, found.length - names.length - quotes);
    const value = inner
      ? children[child++]
      : found === '\n' || names
        ? undefined
        : scalar(word, line, string && '"', budget);
    line += found.includes('\n') ? found.split('\n').length - 1 : 0;
    // A name before a bracket, as in `vec![` and `new int[] {`, is no value, and nor are its empty brackets.
    const next = text.slice(match.index + found.length, match.index + found.length + 2).trimStart();
    if (
      inner
        ? value?.text === '' && next.startsWith(CHILD)
        : !string && /^[a-z@]/i.test(word) && (word === 'new' || next.startsWith(CHILD))
    )
      continue;
    if (names || value?.kind === '</key>') key = value?.text ?? word;
    else if (value) {
      if (fields.push(key === undefined ? value : { ...value, key }) > budget.limits.side ** 2)
        budget.checkPiece(Infinity, line);
      key = undefined;
    }
  }
  return fields;
}

export function* valueOf(group: Group, budget: Budget): Work<Value> {
  const { text, line, closer: kind, children } = group;
  const tag = kind.slice(2, -1);
  if (children.length === 0 && !/[=:"'`]/.test(text)) {
    if (tag) return scalar(text.trim() ? text : isKnown(tag) ? tag : '', line, kind, budget);
    return listOf(text, group, budget);
  }
  // The text of an element is a string, after any attributes.
  if (tag && children.length === 0 && !text.endsWith('>'))
    group.text = text.replace(/(^|>)([^>]*)$/, '$1`$2`');
  const fields = yield* fieldsOf(group, budget);
  const values = fields.filter(({ key }) => key === undefined);
  // `array([…], dtype=int)` and `<td class="a">1</td>` are what they wrap, but `[[…]]` is a board of one row.
  if (
    values.length === 1 &&
    sizeIn(fields).length === 0 &&
    (fields.length === 1 || kind !== '}') &&
    fields.every((field) => field === values[0] || !(field.strip ?? field.drafts.length))
  ) {
    const { strip, drafts } = values[0];
    const row =
      strip &&
      kind === ']' &&
      values[0].kind === ']' &&
      drafts.length === 0 &&
      !BOARD_NAME.test(group.before);
    if (row) return { line, kind, drafts: [judged(draftOf([strip], { nested: true }))] };
    if (!(strip && isSquare(strip.cells.length) && kind === ']')) return { ...values[0], kind };
  }
  const single = values.filter(
    ({ text, strip, drafts }) =>
      text !== undefined && drafts.length === 0 && (strip?.cells.length ?? 1) === 1,
  );
  const sized = values.some(({ strip }) => (strip?.cells.length ?? 0) >= 9);
  if (
    values.length > 1 &&
    values.length === fields.length &&
    single.length * 2 > values.length &&
    !sized &&
    values.every((value) => value.text !== undefined && value.drafts.length === 0)
  ) {
    let at = line;
    const cell = (value: Value) =>
      '\n'.repeat(Math.max(0, -at + (at = value.line))) + (value.text?.trim() || '.');
    return listOf(values.map(cell).join(), group, budget);
  }
  return { line, kind, drafts: yield* boardsIn(fields, group, budget) };
}

/** A list of bare cells. On several lines it can be a board by itself; on one, that depends on its neighbours. */
function listOf(text: string, { line, closer: kind }: Group, budget: Budget): Value {
  const strip = text.trim() === '' ? undefined : stripOf(text, line, budget, true);
  const drafts =
    strip && strip.cells.length > 3 && text.trim().includes('\n') ? [judged(draftOf([strip]))] : [];
  return { line, kind, text: text.trim(), strip, drafts };
}

const judged = (draft: Draft): Draft => ({ ...draft, sure: isConvincing(draft) });

function* boardsIn(fields: readonly Value[], group: Group, budget: Budget): Work<Draft[]> {
  if (fields.every(({ strip, drafts }) => !strip && drafts.length === 0)) return [];
  const stated = sizeIn(fields);
  const rows = rowsIn(fields, group);
  const own: [Value, readonly Draft[]][] = [];
  for (const field of fields) {
    const { strip, drafts, kind } = field;
    const flat = strip && kind !== undefined && strip.cells.length > 3 && !rows?.includes(field as Strip);
    const size =
      stated.length > 0 || !flat
        ? stated
        : pairFor(
            strip,
            fields.slice(0, 9).map(({ key, text = '' }) => (key ? '' : text)),
          );
    own.push([field, flat ? [judged(draftOf([strip], { stated: size }))] : strip ? [] : drafts]);
    if (budget.tired(9 * (strip?.cells.length ?? 0))) yield;
  }
  const bears = ([, drafts]: (typeof own)[number]) =>
    drafts.some(({ sure, rows }) => sure && sizeOf(rows) >= 9);
  const bearing = own.filter(bears);
  const level = bearing.some(([{ key = '' }]) => !ANSWER.test(key));
  // In a list of boards, every item is one.
  const kinds = new Set(bearing.map(([{ kind }]) => kind));
  const pack =
    fields.every(({ key }) => key === undefined) &&
    bearing.length * 2 >=
      fields.length +
        Number(
          bearing.length < 2 && [...kinds].every((kind) => kind === ']' || kind === '"' || kind === ')'),
        );
  const drafts = own.flatMap(([{ key, kind, text = '', line }, found]) => {
    if (key !== undefined && level)
      return ANSWER.test(key) ? [] : found.filter(({ rows }) => rows.length < 2 || rows[0].cells.length > 2);
    if (!pack || !(kinds.has(kind) || NOTHING.test(text)) || found.some(({ sure }) => sure)) return found;
    const best = found.toSorted((a, b) => sizeOf(b.rows) - sizeOf(a.rows)).at(0);
    return {
      ...(best ?? draftOf([], { line, known: { cause: 'not-a-board', found: text, line } })),
      sure: true,
    };
  });
  if (rows) {
    budget.checkPiece(sizeOf(rows.map(({ strip }) => strip)), group.line);
    const inside = fields.slice(fields.indexOf(rows[0]), fields.indexOf(rows[rows.length - 1]));
    const taken = new Set<Value>(rows);
    const between = new Set(inside);
    const stray = fields.find(
      (field) =>
        !taken.has(field) &&
        field.key === undefined &&
        !/^[#%*+@&]+$/.test(field.text ?? '') &&
        (between.has(field) ||
          (field.kind === rows[0].kind && field.kind !== '"') ||
          NOTHING.test(field.text ?? '')),
    );
    const known = stray && ({ cause: 'not-a-row', found: stray.text ?? '', line: stray.line } as const);
    drafts.unshift(
      judged(
        draftOf(
          rows.map(({ strip }) => strip),
          { nested: true, known },
        ),
      ),
    );
  }
  const name = fields.find(({ key = '', text }) => text && /name|title|^id$/i.test(key))?.text;
  for (const draft of drafts) {
    if (draft.stated.length === 0 && stated.length > 0) {
      draft.stated = stated.map((size) => ({ ...size, hint: true }));
      draft.sure ||= isConvincing(draft);
    }
    if (bearing.length <= 1) draft.title ||= name ?? '';
    if (budget.tired(stated.length * sizeOf(draft.rows))) yield;
  }
  return drafts;
}

const ANSWER = /solution|answer|hint|moves|presses|clicks|witness/i;
const PLURAL = /(level|puzzle|stage|board|grid)s(?![a-z])/i;
const NOTHING = /^(null|none|nil|undefined)$/i;

/** The strips of a group, if they are the rows of one board and not boards in their own right. */
function rowsIn(fields: readonly Value[], { before }: Group): Strip[] | undefined {
  const all = fields.filter((field): field is Strip => field.strip !== undefined && field.kind !== undefined);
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
function sizeIn(fields: readonly Value[]): Stated[] {
  const [rows, columns, size] = SIZE_KEYS.map((name) => {
    const text = fields.find(
      ({ key, text = '' }) => key && name.test(key) && /^\d{1,4}(\D{1,40}\d{1,4})?$/.test(text),
    )?.text;
    return text?.split(/\D+/).map(Number);
  });
  const numbers = rows && columns ? [rows[0], columns[0]] : size;
  return numbers ? [{ line: fields[0].line, numbers, hint: true }] : [];
}
