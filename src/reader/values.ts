import type { Work } from '../engine/work';
import { refuse } from '../notation/refusal';
import type { Budget } from './budget';
import { BOARD_NAME, draftOf, LIKELY, pairFor, ranked, type Draft, type Stated } from './draft';
import { cellsOf, isProse, isSquare, sizeOf, splitRows, usualWidth, type Row } from './row';
import { isKnown } from './symbols';

/* What a group in brackets or tags is: a list of cells, a wrapper, the rows of a board, or a holder of boards. */

/** Stands in a group's text for each group inside it. */
export const CHILD = '\uffff';
export const STRING = String.raw`"""[^"]{1,99999}"""|(?<!\x60)\x60[^\x60]{1,99999}\x60(?!\x60)|"[^"\n]*"(?:(?<=[^\\]\\")[^"\n]*"){0,99}|'[^'\n]*'(?:(?<=[^\\]\\')[^'\n]*'){0,99}(?!\w)`;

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

/** A name before a bracket, as in `vec![` and `new int[] {`, is no field. */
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
  // Quoted cells, as in `["x", "", "x"]`, or elements that hold one each
  const short = fields.every(
    (one) => !one.key && one.text !== undefined && (one.strip?.cells.length ?? 1) < 9 && !one.drafts.length,
  );
  if (
    short &&
    fields.length > 1 &&
    fields.filter(({ strip }) => (strip?.cells.length ?? 1) === 1).length * 2 > fields.length
  ) {
    const cells = fields.map(
      (one, i) => '\n'.repeat(Math.max(0, one.line - (fields[i - 1] ?? group).line)) + (one.text || '.'),
    );
    return { ...leafOf(cells.join(), line, ']', budget), kind };
  }
  // `array([…], dtype=int)` and `<td class="a">1</td>` are what they wrap, but `[[…]]` is a board of one row.
  const [only, ...more] = fields.filter(({ key, strip, drafts }) => !key || (strip ?? drafts.length > 0));
  if (
    fields.length > 0 &&
    only &&
    !only.key &&
    more.length === 0 &&
    (kind !== '}' || fields.length === 1) &&
    sizeIn(fields).length === 0
  ) {
    if (
      only.strip &&
      kind === ']' &&
      only.kind === ']' &&
      only.drafts.length === 0 &&
      !(BOARD_NAME.test(before) && isSquare(only.strip.cells.length))
    )
      return { line, kind, drafts: [ranked(draftOf([only.strip], { nested: before }))] };
    if (!only.strip || kind !== ']' || !isSquare(only.strip.cells.length)) return { ...only, kind };
  }
  return { line, kind, drafts: yield* boardsIn(fields, before, budget) };
}

/** A string, or a list of bare cells. On several lines a list can be a board by itself. */
function leafOf(text: string, line: number, kind: string, budget: Budget): Value {
  const [listed, value] = [')]}'.includes(kind), { line, kind, text: text.trim(), drafts: [] }];
  if (value.text === '' || (!listed && (value.text.length < 2 || isKnown(value.text))) || isProse(text))
    return value;
  // Indentation does not count towards a limit.
  text = text.length > budget.limits.piece ? text.replace(/ {2,}/g, ' ') : text.replaceAll('\\n', '/');
  budget.checkPiece(text.length, line);
  const strip = { line, text, cells: cellsOf(text, listed) };
  if (strip.cells.length === 0) return value;
  budget.spend('rows', Number(strip.cells.length > 1));
  budget.spend('cells', strip.cells.length > 1 ? strip.cells.length : 0);
  const alone = listed && strip.cells.length > 3 && value.text.includes('\n');
  return { ...value, strip, drafts: alone ? [ranked(draftOf([strip]))] : [] };
}

function* fieldsOf({ text, children, line }: Group, budget: Budget): Work<Value[]> {
  const [fields, most]: [Value[], number] = [[], Math.min(budget.limits.side ** 2, budget.limits.rows)];
  let [child, key] = [0, ''];
  for (const match of text.matchAll(FIELD)) {
    const [, string, inner, word, names] = match as (string | undefined)[];
    const said = string?.replace(/^("""|.)([^]*)\1$/, '$2') ?? word;
    let value = inner ? children[child++] : undefined;
    if (said !== undefined)
      value = string && !names ? leafOf(said, line, '"', budget) : { line, text: said, drafts: [] };
    if (match[0].includes('\n')) line += match[0].split('\n').length - 1;
    if (budget.tired(match[0].length)) yield;
    if (names || value?.kind === '</key>') key = value?.text || '?';
    // Nor are the empty brackets of a type.
    else if (
      value &&
      !(
        inner &&
        value.text === '' &&
        text.slice(match.index + 1, match.index + 3).includes(CHILD) &&
        text[match.index + 1] !== ','
      )
    ) {
      if (fields.push(key ? { ...value, key } : value) > most)
        refuse({ cause: 'limit', of: 'items', most, line });
      key = '';
    }
  }
  return fields;
}

function* boardsIn(fields: readonly Value[], before: string, budget: Budget): Work<Draft[]> {
  if (fields.every(({ strip, drafts }) => !strip && drafts.length === 0)) return [];
  const [stated, rows] = [sizeIn(fields), new Set(rowsIn(fields, before))];
  const unnamed = fields.slice(0, 9).map(({ key, text = '' }) => (key ? '' : text));
  const held: Value[] = [];
  for (const field of fields) {
    const { strip } = field;
    const flat = strip && strip.cells.length > 3 && !rows.has(field);
    held.push(
      strip
        ? {
            ...field,
            drafts: flat
              ? [ranked(draftOf([strip], { stated: [...pairFor(strip, unnamed), ...stated] }))]
              : [],
          }
        : field,
    );
    if (budget.tired(9 * (strip?.cells.length ?? 0))) yield;
  }
  const bearing = held.filter(({ drafts }) =>
    drafts.some(({ rank, rows }) => rank >= LIKELY && sizeOf(rows) >= 9),
  );
  const drafts = fields.some(({ key }) => key) ? inRecord(held, bearing) : inList(held, bearing);
  if (rows.size > 0) drafts.unshift(fromRows(fields, rows, before, budget));
  const name = fields.find(({ key = '', text }) => text && /name|title|^id$/i.test(key))?.text ?? '';
  const title = bearing.length > 1 ? '' : name;
  return drafts.map((draft) => ({
    ...draft,
    title: draft.title || title,
    stated: [...stated, ...draft.stated].slice(-1),
  }));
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
function fromRows(
  fields: readonly Value[],
  taken: ReadonlySet<Value>,
  nested: string,
  budget: Budget,
): Draft {
  const [rows, isRow] = [[...taken].flatMap(({ strip }) => strip ?? []), (field: Value) => taken.has(field)];
  const [first, last] = [fields.findIndex(isRow), fields.findLastIndex(isRow)];
  budget.checkPiece(sizeOf(rows), rows[0].line);
  const stray = fields.find(({ key, kind, text = '' }, i) => {
    if (isRow(fields[i]) || key || /^[#%*+@&]+$/.test(text)) return false;
    return (
      (i > first && (i < last || text.length === rows[0].text.length)) ||
      (kind === fields[first].kind && kind !== '"') ||
      NOTHING.test(text)
    );
  });
  const known = stray && ({ cause: 'not-a-row', found: stray.text ?? '', line: stray.line } as const);
  return ranked(draftOf(rows, { nested, known }));
}

/** The strips of a group, if they are the rows of one board and not boards in their own right. */
function rowsIn(fields: readonly Value[], before: string): Value[] {
  const all = fields.filter((field): field is Value & { strip: Row } => field.strip !== undefined);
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
