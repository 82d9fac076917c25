import type { Shape } from '../engine/shapes/shape';
import type { Refusal } from '../notation/refusal';
import type { Draft } from './draft';
import { ANSWER, asName } from './names';
import {
  chunksOf,
  cut,
  haveOwnNames,
  isRagged,
  isSquare,
  nameOf,
  sizeOf,
  splitRows,
  usualWidth,
  type Row,
  type Rows,
} from './row';

/* A line, a string or a list of cells is a row of a board, or else a whole board written flat. */

const BOARD_NAME = /level|lvl|puzzle|stage|game(?![\W_]?(?:board|grid|state))|pack|easy|medium|hard|case/i;
/** A list of boards, and not one of them, as in `levels.push(` and `levels[2] =`. */
const PLURAL = /(level|puzzle|stage|board|grid)s(?![a-z.])(?<!^\s*\w+(?=\[\w+\] ?=))/i;
const SINGULAR = /(board|grid|matrix|cells|rows|presses)\W*$/i;
/** A board's variable, which gets a whole board each time. */
const ASSIGNED = /\b(board|grid|lights|state|pattern) <?=$/i;
/** `v1 =`, `int n2[25] =` and `panels =`, but not `r1 =`, `row =` or `b[2] =`. */
const VARIABLE =
  /\b(?!(?:r|y|ln)(?:_?\d|\b)|\w{0,20}(?:row|line|fila|zeile|ligne|linha|riga))([a-z_]{1,20})(?:(\d{1,4})(?:\[\d{0,4}\])?|\[\])? ?=$/i;
const NUMBERS = String.raw`\w{0,9}["']? ?[:=][\s"]{0,40}(\d{1,4})(?:(?:x|,\s{0,40})(\d{1,4})"|\b)`;
const KEYS = [
  'rows|row_?count|height|\\bh|nrow|(?:filas|linhas|lignes|righe|zeilen)\\b',
  'col(?:umn)?(?:s|_?count)|width|\\bw|ncol|(?:colum?nas|colonnes?|spalten)\\b',
  'size|side|dim|shape|\\bn\\b',
];
const SIZES = KEYS.map((key) => new RegExp(`(?:${key})${NUMBERS}`, 'i'));
/** Rows and columns under names that may mean something else, and so count only if they fit. An inner record's `row` is a place. */
const AXES = ['y x', 'r c', '(?<!")row (?<!")col(?:umn)?', 'm n'].map((pair) =>
  pair.split(' ').map((key) => new RegExp(`\\b(?:n|num|size|dim)?_?${key}(?:_?size)?\\b${NUMBERS}`, 'i')),
);
const PAIR = /(?<![\d.])(\d+)(?=(?:[\s,;|"'x×[\]]{1,40}|:(?<=^\d\d?:)(?=\d\d?:))(\d+)\b)/g;

/** Rows and columns. */
export type Size = readonly number[] & {
  /** Its numbers have no names to say which is which. These are all the pairs that fit, by their place in the record. */
  readonly bare?: ReadonlyMap<string, readonly number[]>;
  /** Each board of the text has this size, which the caller gave. */
  readonly each?: true;
};

/** The size that a text names, or else two numbers in a row whose product is `cells`, as in `{4, 5, "0110…"}`. */
export function sizeIn(text: string, cells = 0): Size | undefined {
  const numbersIn = (match?: string[] | null) => match?.slice(1).filter(Boolean).map(Number);
  const [rows, columns, size] = SIZES.map((named) => numbersIn(named.exec(text)));
  if (rows && columns) return [rows[0], columns[0]];
  const [side] = rows ?? columns ?? [0];
  const across = side > 2 && cells > 2 * side && cells % side === 0;
  const named = size ?? (across ? (rows ? [side, cells / side] : [cells / side, side]) : undefined);
  const found = cells > 8 ? AXES.map((keys) => keys.map((key) => key.exec(text))) : [];
  // A matrix is m×n, and a contest's board n×m.
  found.at(-1)?.sort((a, b) => (a?.index ?? 0) - (b?.index ?? 0));
  const axes = found.map((pair) => pair.map((match) => Number(match?.[1])));
  const fitting = [named ?? [], ...axes].find(([a, b = a]) => a > 1 && b > 1 && a * b === cells);
  if (fitting ?? named ?? cells === 0) return fitting ?? named;
  // In `{4, 3, 4, "0110…"}` either pair may be the size, which is then empty.
  const [bare, all] = [new Map<string, number[]>(), [...text.matchAll(PAIR)]];
  // A number in one record's name would shift its places, so the count of pairs is part of a place.
  for (const [i, [, a, b]] of all.entries())
    if (+a > 1 && +b > 1 && +a * +b === cells) bare.set(`${i} of ${all.length}`, [+a, +b]);
  const pairs = [...bare.values()];
  const agreed = pairs.every(([a]) => a === pairs[0][0]);
  if (bare.size === 0 || (!agreed && pairs.some(([a, b]) => a === b))) return undefined;
  return Object.assign(agreed ? [...pairs[0]] : [], { bare });
}

/** Where all other records have their size in one place, one with two pairs that fit has it there too. */
export function sizesLike(others: readonly (Size | undefined)[]): (size?: Size) => Size | undefined {
  const places = [
    ...new Set(others.flatMap((size) => (size?.bare?.size === 1 ? [...size.bare.keys()] : []))),
  ];
  return (size) => {
    const pair = places.length === 1 && size?.bare?.get(places[0]);
    return pair ? Object.assign([...pair], { bare: size?.bare }) : size;
  };
}

const [ACROSS, DOWN] = ['width|w|col(?:umn)?s', 'height|h|rows'].map((names) => `\\b(?:${names})\\b`);
/** Two names, on a line of their own or in a list that goes on to the cells. */
function namesInOrder(first: string, second: string): RegExp {
  const pair = String.raw`${first}\W{1,20}(?:[a-z]\w{0,9} +){0,2}${second}`;
  const cells = 'cells|board|grid|lights|state|data|pattern|layout|level|bits';
  return new RegExp(
    String.raw`^[^\w\n]{0,20}${pair}[^\w\n]{0,9}$|${pair}[^(){}.]{1,60}\b(?:${cells})\b`,
    'im',
  );
}
const [ACROSS_FIRST, DOWN_FIRST] = [namesInOrder(ACROSS, DOWN), namesInOrder(DOWN, ACROSS)];

/** Whether a header, a comment or a declaration gives a text's sizes as `width, height`, and never the other way. */
export function isWidthFirst(text: string): boolean {
  const head = text.slice(0, 20_000);
  return ACROSS_FIRST.test(head) && !DOWN_FIRST.test(head);
}

/** The side of the square that each row could as well be, where nothing says that the rows are one board. */
export function sideOfEach(draft: Draft, { rows, columns }: Shape): number | undefined {
  const open = !draft.sure && !isRagged(draft.said) && sizeFor(draft).length === 0 && !isSingle(draft);
  const apart = () => draft.nested !== undefined || chunksOf(draft.rows.at(0)?.text ?? '').length === 3;
  const level = isLevel(columns) || (columns === 9 && !draft.pack && apart());
  return open && rows > 1 && rows !== columns && level ? Math.sqrt(columns) : undefined;
}

/** The cells of a square from 4×4 to 7×7. */
const isLevel = (cells: number) => isSquare(cells) && cells > 9 && cells < 50;

const isSingle = ({ nested = '', constants, rows }: Draft) =>
  SINGULAR.test(nested.replace(/\[\w*\]/g, '')) || constants?.[0] === rows.length;

export function sizeFor({ stated, hint, constants = [], rows, flat, widthFirst }: Draft): Size {
  const fits = (rows.length === 1 || flat) && constants[0] * constants[1] === sizeOf(rows);
  const size = stated.at(-1)?.numbers ?? hint ?? (fits ? constants : []);
  return widthFirst && (stated.length > 0 || hint?.bare) ? size.toReversed() : size;
}

/** The draft, or else a draft for each of its rows or paragraphs if they are whole boards. */
export function* boardsIn(draft: Draft): Generator<Draft, void> {
  const { rows, nested } = draft;
  if ((rows.length < 2 && nested === undefined) || !areWhole(draft)) {
    const laid = layOut(draft);
    // The lines of a list are judged as lines of loose text are.
    const lined = draft.listed && laid.rows.at(-1)?.line !== laid.rows.at(0)?.line;
    const levels = PLURAL.test(draft.title) && /\b0b|'b/.test(laid.flat ?? '') && laid.rows[0].text !== '';
    if (laid.flat && !draft.flat && (lined || levels)) yield* boardsIn(laid);
    else yield* paragraphsOf(laid);
    return;
  }
  const shared = {
    ...draft,
    nested: undefined,
    pack: draft.pack ?? (draft.listed || draft.flat ? rows : undefined),
  };
  const sizeOn = ({ label = '', cells }: Row) => sizeIn(label, cells.length);
  const settled = sizesLike(rows.slice(0, 20).map(sizeOn));
  for (const row of rows) {
    const { line, label = '' } = row;
    const title = nameOf(row) || (row === rows[0] ? draft.title : '');
    const name = asName(label) || (rows.length === 1 ? draft.name : '');
    yield layOut({ ...shared, rows: [row], line, title, name, hint: settled(sizeOn(row)) ?? draft.hint });
  }
}

/** Empty lines and comments part a list's rows into boards, if those are square or alike, and the whole is not one board. */
function paragraphsOf(draft: Draft): Draft[] {
  const [{ rows }, [first = 0, second = first]] = [draft, sizeFor(draft)];
  const starts = rows.flatMap(({ line }, i) => (i === 0 || line > rows[i - 1].line + 1 ? i : []));
  if (!draft.listed || starts.length < 2 || starts.length > rows.length / 3 || isRagged(draft.said))
    return [draft];
  const parts = starts.map((start, i) => rows.slice(start, starts[i + 1]));
  const square = (part: Rows) => part.length === usualWidth(part).width;
  const alike =
    (!isSingle(draft) && parts.every(({ length }) => length === parts[0].length)) ||
    parts.filter(square).length * 2 > parts.length;
  if (!alike || square(rows) || first * second === sizeOf(rows) || parts.some(({ length }) => length < 3))
    return [draft];
  return parts.map((part) => ({
    ...draft,
    rows: part,
    line: part[0].line,
    title: '',
    name: '',
    pack: draft.pack ?? rows,
  }));
}

/** Three or more runs of cells, as in `easy=(01101 10110 01001)`. */
const GROUPED = /^ ?[^\w\s]{1,3}[01]{3,99}(\W{1,3}[01]{3,99}){2}/;

/** Rows are whole boards if they have rows of their own, or by a size, a name or their proportions. */
function areWhole(draft: Draft): boolean {
  const { rows, nested, said, title } = draft;
  const [height, { width, alike }, sample] = [rows.length, usualWidth(rows), rows.slice(0, 6)];
  const most = (test: (row: Row) => unknown) => sample.filter(test).length * 2 >= sample.length;
  const slashed = most((row) => splitRows(row, height > 1 ? ['/'] : ['/', '\n']));
  if (slashed || !most(({ cells }) => cells.length >= 9) || isRagged(said)) return slashed;
  const heading =
    isSquare(width) &&
    (height !== width || rows[0].label || draft.flat) &&
    /^\W*(\w+:|.{0,60}\w ?=)$/.exec(title)?.[1];
  const name = /[^\n]*(?:[=:]\s*)?$/.exec(nested ?? (heading || ''))?.[0] ?? '';
  const named = ({ label = '', cells: { length } }: Row) =>
    sizeIn(label, length) ??
    ((label.endsWith('>') && height !== width) ||
      (isSquare(length) && (BOARD_NAME.test(label) || ANSWER.test(label))));
  const isAssigned = ({ label = '' }: Row) =>
    ASSIGNED.test(height === width ? label : label.replace(/_?\d+(?= <?=$)/, ''));
  const unequal =
    alike < height &&
    rows.every(({ cells, label }) => isSquare(cells.length) || (label && cells.length === 4));
  // Each has a number, or one is assigned again.
  const again = VARIABLE.exec(rows[0].label ?? '')?.[1];
  const variables = rows.every(({ label = '' }) => {
    const [, name, number] = VARIABLE.exec(label) ?? [];
    return number || (name && name === again);
  });
  if (
    (PLURAL.test(name) && !/[[{]\s*$/.test(name)) ||
    unequal ||
    most(named) ||
    (width > 9 && height !== width && most(({ text }) => GROUPED.test(text)) && haveOwnNames(rows)) ||
    (isSquare(width) && rows.every(isAssigned)) ||
    (isSquare(width) &&
      height !== width &&
      (variables || ((width > 9 || height !== 3) && haveOwnNames(rows))))
  )
    return true;
  if (most((row) => isParted(row, draft))) return height !== width || !SINGULAR.test(name);

  // One number may count levels, or be the height or a count of square boards, and is otherwise a side.
  const size = sizeFor(draft);
  if (draft.stated.length === 1 && size.join() === `${height}` && height !== width && isLevel(width))
    return true;
  const [first = 0, second = first === height || first * width === height ? 0 : first] = size;
  if (height === width || first > 0) return height !== width && second > 1 && first * second === width;
  if (nested === undefined || !isSquare(width)) return false;
  if (BOARD_NAME.test(name) && (width === 25 || height === 1)) return true;
  if (PLURAL.test(title) && parseInt(title.replace(/^\D+/, '')) === height) return true;
  const stretched = (height > 1 && height < width / 4) || height > 2 * width;
  return stretched && isLevel(width) && !SINGULAR.test(name);
}

/** Whether a row has rows of its own, and is not just in groups or wrapped by a formatter. */
function isParted(row: Row, { rows, nested }: Draft): boolean {
  // In loose text, spaces only group cells, as do bars between spaced cells and any separator on a square board.
  const spaced = row.text.split('|', 1)[0].trim().includes(' ');
  const ends =
    rows.length === row.cells.length ? [';'] : [';', '],', '},', ', ', ',', ':', ...(spaced ? [] : ['|'])];
  const parts = splitRows(row, nested === undefined ? ends : undefined) ?? [];
  const width = parts.at(2)?.cells.length ?? 0;
  return width > (nested === undefined ? 2 : 1) && width <= Math.max(12, parts.length);
}

/** A board in one piece gets its rows: as it is parted, of its size, or square. */
function layOut(draft: Draft): Draft {
  if (draft.rows.length !== 1 || draft.nested !== undefined) return draft;
  const [[row], [first = 0, second = first]] = [draft.rows, sizeFor(draft)];
  const [{ line, cells, text }, parts, found] = [row, splitRows(row), row.cells.length];
  const refused = (why: Refusal) => ({ ...draft, known: draft.known ?? why });
  const fits = first * second === found;
  if (found < (draft.pack ? 4 : 1)) return refused({ cause: 'not-a-board', found: text });
  const recut = text.includes('\n') ? parts?.length !== second : draft.byColumn;
  if (parts && !(fits && draft.hint && recut)) return { ...draft, rows: parts, flat: text };
  const width = fits ? second : Math.sqrt(found);
  if (!fits && first > 2 && first !== found && (draft.hint ?? !Number.isInteger(width)))
    return refused({ cause: 'stated', of: 'cells', expected: first * second, found });
  const scraps = found < 9 && new Set(chunksOf(text).map(({ length }) => length)).size > 1;
  if (!Number.isInteger(width) || scraps || (!fits && draft.hint?.length === 0))
    return refused({ cause: 'flat', found });
  const height = found / width;
  const ordered = draft.byColumn
    ? cells.map((_, i) => cells[(i % width) * height + Math.floor(i / width)])
    : cells;
  return { ...draft, rows: cut(ordered, width).map((part) => ({ line, text: '', cells: part })), flat: text };
}
