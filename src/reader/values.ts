import type { Work } from '../engine/work';
import { refuse } from '../notation/refusal';
import type { Budget } from './budget';
import { BOARD_NAME, judged, type Draft } from './draft';
import { boardsIn, sizeIn } from './records';
import { cellsOf, isProse, isSquare, type Row } from './row';
import { isKnown } from './symbols';

/* What a group in brackets or tags is: a list of cells, a wrapper, or fields that may hold boards. */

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

const FIELD = new RegExp(`(?:(${STRING})|(${CHILD})|[^\\s,;:=>"'${CHILD}]+)(\\s*(?:=>?|:))?|\\n`, 'g');

export function holdsCells({ drafts, strip }: Value): boolean {
  return drafts.some(({ sure }) => sure) || (strip?.cells.slice(0, 9).filter(isKnown).length ?? 0) > 2;
}

function stripOf(text: string, line: number, budget: Budget, listed: boolean): Row | undefined {
  if (isProse(text)) return undefined;
  // Indentation does not count towards a limit.
  if (text.length > budget.limits.piece) text = text.replace(/ {2,}/g, ' ');
  budget.checkPiece(text.length, line);
  const strip = { line, text, cells: cellsOf(text, listed) };
  if (strip.cells.length > 1) {
    budget.spend('rows');
    budget.spend('cells', strip.cells.length);
  }
  return strip.cells.length > 0 ? strip : undefined;
}

function scalar(text: string, line: number, kind: string | undefined, budget: Budget): Value {
  const several = kind !== undefined && text.length > 1 && !isKnown(text.trim());
  const strip = several ? stripOf(text.replaceAll('\\n', '/'), line, budget, false) : undefined;
  return { line, drafts: [], kind, text, strip };
}

function* fieldsOf({ text, children, line }: Group, budget: Budget): Work<Value[]> {
  const fields: Value[] = [];
  const most = Math.min(budget.limits.side ** 2, budget.limits.rows);
  let [child, key] = [0, undefined as string | undefined];
  for (const match of text.matchAll(FIELD)) {
    const [found, string, inner, names = ''] = match as unknown as [string, ...(string | undefined)[]];
    if (budget.tired(found.length)) yield;
    const quotes = string ? (string.startsWith('"""') ? 3 : 1) : 0;
    const word = found.slice(quotes, found.length - names.length - quotes);
    const bare = found !== '\n' && !names;
    const value = inner ? children[child++] : bare ? scalar(word, line, string && '"', budget) : undefined;
    if (found.includes('\n')) line += found.split('\n').length - 1;
    // A name before a bracket, as in `vec![` and `new int[] {`, is no value, and nor are its empty brackets.
    const leads = text
      .slice(match.index + found.length, match.index + found.length + 2)
      .trimStart()
      .startsWith(CHILD);
    if (inner ? leads && value?.text === '' : !string && (word === 'new' || (leads && /^[a-z@]/i.test(word))))
      continue;
    if (names || value?.kind === '</key>') key = value?.text ?? word;
    else if (value) {
      if (fields.push(key === undefined ? value : { ...value, key }) > most)
        refuse({ cause: 'limit', of: 'items', most, line });
      key = undefined;
    }
  }
  return fields;
}

export function* valueOf(group: Group, budget: Budget): Work<Value> {
  const { text, line, closer: kind, children } = group;
  const tag = kind.slice(2, -1);
  if (children.length === 0 && !/[=:"'`]/.test(text))
    return tag
      ? scalar(text.trim() || !isKnown(tag) ? text : tag, line, kind, budget)
      : listOf(text, group, budget);
  // The text of an element is a string, after any attributes.
  if (tag && children.length === 0 && !text.endsWith('>'))
    group.text = text.replace(/(^|>)([^>]*)$/, '$1`$2`');
  budget.spend('rows');
  const fields = yield* fieldsOf(group, budget);
  if (!areCells(fields))
    return unwrapped(fields, group) ?? { line, kind, drafts: yield* boardsIn(fields, group, budget) };
  const cells = fields.map(
    (field, i) =>
      '\n'.repeat(Math.max(0, field.line - (i > 0 ? fields[i - 1].line : line))) +
      (field.text?.trim() || '.'),
  );
  return listOf(cells.join(), group, budget);
}

/** Quoted cells, as in `["x", "", "x"]`, or elements that hold one each. */
function areCells(fields: readonly Value[]): boolean {
  const lengths = fields.map(({ key, text, strip, drafts }) =>
    key === undefined && text !== undefined && drafts.length === 0 ? (strip?.cells.length ?? 1) : Infinity,
  );
  return (
    fields.length > 1 &&
    lengths.every((length) => length < 9) &&
    lengths.filter((length) => length === 1).length * 2 > fields.length
  );
}

/** `array([…], dtype=int)` and `<td class="a">1</td>` are what they wrap, but `[[…]]` is a board of one row. */
function unwrapped(fields: readonly Value[], { line, closer: kind, before }: Group): Value | undefined {
  const values = fields.filter(({ key, strip, drafts }) => key === undefined || (strip ?? drafts.length > 0));
  if (
    values.length !== 1 ||
    values[0].key !== undefined ||
    (kind === '}' && fields.length > 1) ||
    sizeIn(fields).length > 0
  )
    return undefined;
  const [{ strip, drafts, kind: inner }] = values;
  if (!strip || kind !== ']') return { ...values[0], kind };
  if (inner === ']' && drafts.length === 0 && !BOARD_NAME.test(before))
    return { line, kind, drafts: [judged([strip], { nested: true })] };
  return isSquare(strip.cells.length) ? undefined : { ...values[0], kind };
}

/** A list of bare cells. On several lines it can be a board by itself; on one, that depends on its neighbours. */
function listOf(text: string, { line, closer: kind }: Group, budget: Budget): Value {
  const strip = text.trim() === '' ? undefined : stripOf(text, line, budget, true);
  const drafts = strip && strip.cells.length > 3 && strip.text.trim().includes('\n') ? [judged([strip])] : [];
  return { line, kind, text: text.trim(), strip, drafts };
}
