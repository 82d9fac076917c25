import type { Budget } from './budget';
import { withLostCodes, withoutDrawing, withoutLinks } from './coded';
import { draftOf, noBoardAt, type Draft } from './draft';
import { coordinateIn } from './grids';
import {
  ANSWER,
  BOARD_KEY,
  LONE_ANSWER,
  obey,
  recordName,
  recordRules,
  recordSize,
  type Field,
} from './names';
import { isProse, sizeOf, usualWidth, type Row } from './row';
import { sizeIn } from './shapes';
import { isKnown, NO_VALUE, PLACEHOLDER } from './symbols';
import type { Value } from './values';

/* Which of a record's fields or a list's items are rows, which are boards, and which are remarks. */

/** Shared, since a text may hold a million empty values. */
export const NONE = [] as const;

const isNothing = ({ text }: Value) => ['null', 'None', 'nil', 'undefined', 'NULL'].includes(text);
/** How many names there are, if row1 and row2 count as one. */
const stemsOf = (fields: readonly Value[]) =>
  new Set(fields.map(({ label }) => label?.replace(/\d+/, ''))).size;
const fieldIn =
  (fields: readonly Value[]): Field =>
  (key) =>
    fields.find(({ label }) => label && key.test(label))?.text;
const keyOf = ({ label, kind }: Value) => label ?? kind.slice(2, -1);
export const rulesIn = (fields: readonly Value[]) =>
  recordRules((key) => fields.find((field) => key.test(keyOf(field)))?.text);
const hasCode = ({ drafts }: Value) => drafts.at(0)?.code;
const isKeyedBoard = ({ label = '', drafts }: Value) => BOARD_KEY.test(label) && drafts.length > 0;
const isLarge = ({ rows }: Draft) => sizeOf(rows) >= 9;

/** `about` is the start of the fields as text, and `before` is what leads up to them. */
export function draftsIn(
  fields: readonly Value[],
  about: string,
  before: string,
  budget: Budget,
): readonly Draft[] {
  if (fields.every(({ cells, drafts }) => cells.length + drafts.length === 0)) return NONE;
  const rows = new Set(rowsIn(fields));
  if (rows.size > 0) budget.spend('rows', 3);
  const held = withLostCodes(fields)
    .filter((field) => !rows.has(field))
    .map((field) =>
      field.cells.length > 3 ? { ...field, drafts: [draftOf([{ ...field, label: '' }])] } : field,
    );
  const bearing = held.filter(({ drafts }) => drafts.some(isLarge));
  const drafts =
    stemsOf(fields) > 1 ? inRecord(withoutDrawing(withoutLinks(held)), bearing) : inList(held, bearing);
  // An answer does not stand in for its board.
  if (rows.size === 0 && holdsOnlyAnswers(held, bearing)) {
    const lost = fields.find(
      (field) => /^(board|grid|cells)$/i.test(keyOf(field)) && !/\d|=|^.$/.test(field.text),
    );
    const sure = bearing.every(({ label = '' }) => LONE_ANSWER.test(label));
    if (lost && (sure || !lost.text || isNothing(lost) || PLACEHOLDER.test(lost.text)))
      return [noBoardAt(lost.line, lost.text)];
    if (sure) for (const draft of drafts) draft.answer = true;
  }
  if (rows.size > 0 && !isPalette([...rows], before)) drafts.unshift(draftOf([...rows], { nested: before }));
  const name = recordName(fieldIn(fields));
  const rules = [rulesIn(fields), ...fields.flatMap(({ settings }) => settings ?? []).slice(0, 9)].filter(
    Boolean,
  );
  const size = sizeIn(about, (drafts.find(isLarge) ?? drafts.at(0))?.rows.at(0)?.cells.length);
  const own = drafts.length === 1 && !/<textarea/i.test(before);
  const named = fields.some(({ label }) => label) ? (own && recordSize(fieldIn(fields))) || [] : undefined;
  // Its name is for its one board, whatever remarks stand beside that.
  const kept = new Set(drafts);
  const several =
    bearing.filter((one) => !(one.label && one.text === name) && one.drafts.some((draft) => kept.has(draft)))
      .length > 1;
  for (const draft of drafts) {
    draft.hint ??= size;
    draft.named ??= named;
    // More colours would let coordinates pass for rows.
    for (const given of rules) if (!coordinateIn(draft)) obey(draft, given);
    if (several) continue;
    draft.title ||= name;
    draft.name ||= name;
  }
  return drafts;
}

/** Higher numbers, as in a pack's `parMoves`, would not pass for a board. */
const holdsOnlyAnswers = (fields: readonly Value[], bearing: readonly Value[]) =>
  bearing.length > 0 &&
  bearing.every(({ label = '', text }) => ANSWER.test(label) && !/[4-9]/.test(text)) &&
  !fields.some(hasCode) &&
  !fields.some(isKeyedBoard);

const isPalette = (rows: readonly Row[], key: string) =>
  rows.every(({ text }) => /^#[\da-f]{3,8}$/i.test(text)) && /colou?r|palette|theme/i.test(key);

const GOAL = /goal|target|solved|final/i;
const OUTCOME = /^(result|expected|output)$/i;
const LEVEL_KEY = /^((level|puzzle|stage)\W?\d+|easy|medium|normal|hard|expert)$/i;
const ROLE = /goal|target|solved|final|size|name|colou?r|put$|expected|par$/i;

/** Beside its board, a record's solution, its dark goal and its pairs are remarks. Beside a `grid`, so is all in one piece of another size. */
function inRecord(fields: readonly Value[], bearing: readonly Value[]): Draft[] {
  const level = bearing.some(({ label = '' }) => !ANSWER.test(label)) || fields.some(hasCode);
  const board = bearing.find(({ label = '' }) => BOARD_KEY.test(label))?.drafts.find(isLarge);
  const isRemark = ({ rows, pack }: Draft, label: string) =>
    ANSWER.test(label) ||
    (board && /^(soln?|ans)$/i.test(label)) ||
    (bearing.length > 1 &&
      GOAL.test(label) &&
      rows.every(({ cells }) => cells.every((cell) => cell === '0'))) ||
    (rows.length > 1
      ? usualWidth(rows).width === 2
      : board && !pack && Math.abs(sizeOf(rows) - sizeOf(board.rows)) > 1);
  const keyed = fields.some(isKeyedBoard);
  const own = bearing.some(
    (field) =>
      !ANSWER.test(field.label ?? '') &&
      field.drafts.some(({ named, answer }) => !answer && (!named || isKeyedBoard(field))),
  );
  const levels = keyed ? undefined : levelsIn(fields, bearing);
  return fields.flatMap((field) => {
    const { label, drafts } = field;
    if (levels?.has(field)) return asMember(field, fields);
    const outcome = bearing.length > 1 && OUTCOME.test(label ?? '');
    if ((own || outcome) && drafts.every(({ answer }) => answer)) return NONE;
    return label && (level || (keyed && ANSWER.test(label)))
      ? drafts.filter((draft) =>
          draft.code ? !(board && (ANSWER.test(label) || draft.code.length < 11)) : !isRemark(draft, label),
        )
      : drafts;
  });
}

/** In a map from names to boards, other data is one too if it is named as they are, or stands among three and is of their kind. */
function levelsIn(fields: readonly Value[], bearing: readonly Value[]): Set<Value> | undefined {
  const isOwn = ({ label }: Value) => label && !ANSWER.test(label) && !ROLE.test(label);
  if (bearing.length < 2 || bearing.length * 2 <= fields.length || !bearing.every(isOwn)) return undefined;
  // A call works a level out.
  const isLevel = ({ label = '', kind }: Value) => LEVEL_KEY.test(label) && kind !== ')';
  const [boards, named] = [new Set(bearing), bearing.filter(isLevel).length > 1];
  const free = !bearing.every(isLevel);
  const more = fields.filter((field, i) => {
    const { text, kind, drafts } = field;
    const between = boards.has(fields[i - 1]) && boards.has(fields[i + 1]);
    const data = drafts.length > 0 || PLACEHOLDER.test(text) || /^[^a-z\d]*\d[^a-z]*$/i.test(text);
    if (named && isLevel(field)) return data || (between && (text === '' || isNothing(field)));
    // Among levels that are named as such, other numbers are a pack's settings.
    const alike = free || PLACEHOLDER.test(text) || !/[2-9]/.test(text);
    return data && between && alike && boards.size > 2 && isOwn(field) && kind === fields[i - 1].kind;
  });
  return more.length > 0 ? new Set([...bearing, ...more]) : undefined;
}

/** A string that begins as a board does, with or without its size. */
const CELLS = /^[\d\W]{0,20}[01]{7}|^(\d{1,3}[,;:|x ]{1,2}){2,4}[0-3]{3}\S{5}|^(\d{1,3}[,;|]){2,4}[0-3]{3}/;

/** Where most items of a list are boards, every item of their kind is one. A pair may be a name and a board. */
function inList(items: readonly Value[], bearing: readonly Value[]): Draft[] {
  const kinds = new Set(bearing.map(({ kind }) => kind));
  // A string of cells is no name, and a line end in one leaves a bare word.
  const length = Math.max(9, bearing.at(0)?.text.length ?? 0);
  const isLost = ({ kind, text, drafts }: Value, i: number) =>
    (kind === '"' && CELLS.test(text) && !drafts.some(isLarge)) ||
    (!kind && text.length === length && !/[2-9]|^0[bx]/.test(text) && !isProse(text)) ||
    (bearing.length > 1 &&
      (i > 0 && i < items.length - 1 ? PLACEHOLDER : NO_VALUE).exec(text.slice(0, 20))?.[0] === text);
  const pair = bearing.length < 2 && bearing.every(({ kind }) => '])"'.includes(kind)) && !items.some(isLost);
  return items.flatMap((item, i) => {
    const { kind, drafts } = item;
    if (
      bearing.length * 2 < items.length + Number(pair) ||
      !(kinds.has(kind) || isNothing(item) || isLost(item, i))
    )
      return drafts;
    return asMember(item, items);
  });
}

/** An item that is one of a pack's boards, whatever it holds. */
function asMember(item: Value, pack: object): readonly Draft[] {
  const { drafts } = item;
  const best = drafts.find(isLarge) ?? drafts.at(0) ?? draftOf([{ ...item, cells: [] }]);
  best.pack ??= pack;
  return drafts.length > 0 ? drafts : [best];
}

/** The items with cells that have no names, or names such as row1 and row2, and whatever stands among them. */
function rowsIn(items: readonly Value[]): Value[] {
  const all = items.filter(({ cells }) => cells.length > 0);
  const unnamed = all.filter(({ label }) => !label);
  const strips = unnamed.length > 1 ? unnamed : all;
  const holders = items.filter(({ drafts }) => drafts.length > 0);
  // `[[…]]` is a board of one row. In `{"10", "10", "0110…"}` the short ones are numbers, and `"L10"` is a name.
  const least = items.length === 1 && unnamed.at(0)?.kind === ']' ? 1 : 2;
  const long = strips.find(({ cells }) => cells.length >= 9);
  const own = long?.cells.slice(0, 99) ?? [];
  const isName = ({ cells }: Value) => cells.length < 6 && cells.some((cell) => !own.includes(cell));
  const record = long && (usualWidth(strips).width < 3 || strips.every((one) => one === long || isName(one)));
  if (strips.length < least || record || stemsOf(strips) > 1 || holders.length > strips.length / 2) return [];
  const [model, taken] = [strips[0], new Set(strips)];
  const [first, last] = [items.indexOf(model), items.findLastIndex((item) => taken.has(item))];
  return items.filter((item, i) => {
    const { label, kind, text } = item;
    if (label || (/^[#%*+@&]+$/.test(text) && text.length !== model.cells.length)) return taken.has(item);
    const inside = i > first && (i < last || text.length === model.text.length || (kind && isKnown(text)));
    return taken.has(item) || inside || isNothing(item) || (kind === model.kind && kind !== '"');
  });
}
