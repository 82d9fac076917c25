import { LIMITS } from '../notation/limits';
import { refuse } from '../notation/refusal';
import { withoutBullets } from './bullets';
import type { Draft } from './draft';
import type { RowLine } from './lines';
import { BAR, chunksOf, isSided, isSquare, retold, symbolsOf, type Row, type Rows } from './row';
import { census, GAP, isDigit, isKnown } from './symbols';

/* What all the rows of a block share, and is no cell: labels, comment marks and borders. */

/** Where the rules give a shape or a hole, nothing that could be one of its cells is taken away. */
export function tidy(
  lines: readonly RowLine[],
  header: boolean,
  { said, stated, constants = [] }: Draft,
): Rows {
  const { form = 'grid', hole } = said;
  const live = lines.filter(({ raw }) => !raw.trimStart().startsWith('//'));
  const rows = withoutBullets(live.length > 1 ? live : lines);
  if (form !== 'grid') return withoutMargin(rows, hole).filter(({ cells }) => cells.length > 0);
  const bare = singleWidth(withGaps(withoutMargin(withoutLabels(rows, header), hole)));
  // A flat list may have a cell on each line.
  const [height = 0, width = height] = stated.at(-1)?.numbers ?? [];
  const listed =
    (isSquare(bare.length) || bare.length === constants[0] * constants[1]) &&
    lines[0].raw.trim() !== bare[0].cells[0];
  const sized = height > 2 && width > 2 && bare.length === height * width;
  const flat = (listed || sized) && bare.every(({ cells }) => cells.length === 1);
  return flat ? [retold(bare[0], bare.map(({ cells }) => cells[0]).join())] : bare;
}

/** A list of strings may draw a board with its labels, and a bar after each row's. */
export function tidyList(rows: Rows): Rows {
  if (rows.length > 200 || !BAR.test(rows.at(1)?.text ?? '')) return rows;
  const bare = withoutLabels(rows, false);
  return bare.length > 2 && bare[0].cells.length > 2 ? bare : rows;
}

/** The last value of 0 1 2…, 1 2 3…, A B C… or c1 c2 c3…, with letters counting as large. r4 r5 r6… counts on from another board. */
export function countsTo(labels: readonly string[]): number | undefined {
  const values = labels.map((label) => {
    const [, name = '', number = ''] = /^(\D*)(\d{0,4})$/.exec(label) ?? [];
    const letter = name.length === 1 ? parseInt(name, 36) - 10 : NaN;
    return number ? Number(number) + (name ? 2e9 : 0) : letter + 1e9;
  });
  const steps = (list: number[]) =>
    (list[0] % 1e9 <= 1 || list[0] > 2e9 + 3) && list.every((n, i) => n === list[0] + i);
  return labels.length > 1 ? [values, values.toReversed()].find(steps)?.at(-1) : undefined;
}

/** How far the labels over the columns count, or 0. The corner may have a name of its own. */
export function across(text: string): number {
  const columns = chunksOf(text);
  const afterCorner = countsTo(columns.slice(1)) ?? 0;
  return countsTo(columns) ?? (afterCorner > 3 ? afterCorner : 0);
}

/** Up to 3, a count could be colours, so it needs other evidence before it is taken for labels. */
function withoutLabels(rows: Rows, header: boolean): Rows {
  if (rows.length < 2) return rows;
  // A chessboard has its letters underneath.
  const foot = rows[rows.length - 1];
  if (/^\s*a b c/i.test(foot.text) && across(foot.text) > 0 && rows.length > 3)
    rows = [foot, ...rows.slice(Number(across(rows[0].text) > 3), -1)];
  const [top, ...body] = rows;
  const [last, columns] = [across(top.text), chunksOf(top.text).length];
  const cornered = last > 1 && columns === chunksOf(body[0].text).length - 1;
  const counted =
    last > 3 || (last > 0 && ((header && columns > 2) || !body.some(({ cells }) => cells.some(isDigit))));
  const named = header && top.cells.filter(isKnown).length * 2 <= top.cells.length;
  const labelled = named || (body.length > 1 && (cornered || counted));
  const kept = labelled ? body : rows;

  const parts = kept.map(
    ({ text }) => /^[\s|│"]*(\w{1,8})"?( *[|│,;:&]|\s)([ \t]*\S.*|\t+)$/.exec(text) ?? ['', '', '', ''],
  );
  const down = countsTo(parts.map((part) => part[1]));
  const setApart = parts.every(
    ([, label, mark, rest]) =>
      (!rest.trim().includes(mark.trim() || mark[0]) || (isDigit(label) && !/\d/.test(rest))) &&
      rest.trim().length > 2,
  );
  if (down === undefined && !counted && !named) return rows;
  if (down === undefined || !(down > 3 || cornered || setApart || (labelled && kept.length > 2))) return kept;
  return kept.map((row, i) => retold(row, (BAR.test(parts[i][2]) ? '|' : '') + parts[i][3]));
}

/** A comment's mark or a border is no cell if the cells never use it: `# 0 1 1` has three, and `# . . #` four. */
function withoutMargin(rows: Rows, hole?: string): Rows {
  const [, mark] = /^\s*(#{2,3}(?= )|[#*\-!+]|:(?![a-z]))/.exec(rows[rows.length >> 1].text) ?? [];
  if (!mark || mark[0] === hole || !rows.every(({ text }) => text.trimStart().startsWith(mark))) return rows;
  const closed =
    mark !== '-' && rows.every(({ text }) => text.trim().length > 3 && text.trimEnd().endsWith(mark));
  const edge = ({ cells }: Row) => cells.every((cell) => cell === mark);
  const boxed = closed && rows.length > 3 && edge(rows[0]) && edge(rows[rows.length - 1]);
  const bare = rows.map((row) => retold(row, row.text.trimStart().slice(mark.length)));
  const open = (row: Row) => retold(row, row.text.trim().slice(mark.length, -mark.length));
  const inside = closed ? (boxed ? rows.slice(1, -1) : rows).map(open) : bare;
  const symbols = census(inside);
  const drawn = symbols.size > 1 || symbols.has('0') || symbols.has('1') || inside.every(isSided);
  if (drawn && !symbols.has(mark[0])) return inside;
  return bare.every(({ text }) => /^ +\S{2,}\s*$/.test(text)) ? bare : rows;
}

/** The rows of 1,000 boards of 100, stacked in one table. */
const MOST_GAPPED = 100_000;

/** A bar at each end, which may be those of a string. */
const SIDES = /^[\s"'`]*[|│┃║].*[|│┃║][\s"'`,\\/]*$/;

/** In a table or a frame, an empty place between separators is a cell. */
function withGaps(rows: Rows): Rows {
  const separator = [BAR, /\t/, /;/, /,/, /&/].find((mark) =>
    rows.every(({ text }) => mark.test(rows.length > 1 ? text : text.trim())),
  );
  const filled = rows.filter(({ cells }) => cells.length > 0 || separator === BAR);
  if (!separator || !rows.some(({ text }) => /(^|[|│┃║,;\t&]) *[|│┃║,;\t&]|[,;\t] *$|&[ \\/]*$/.test(text)))
    return filled;
  if (rows.length > MOST_GAPPED) refuse({ cause: 'limit', of: 'rows', most: MOST_GAPPED });
  const sided = rows.filter(({ text }) => SIDES.test(text));
  const [framed, opened] = [sided.length * 2 > rows.length, rows.every(isSided)];
  let used: Map<string, number> | undefined;
  const isCell = (symbol: string) =>
    isKnown(symbol) && ((used ??= census(rows)).get(symbol.toLowerCase()) ?? 0) > 1;
  const isOutside = (i: number, { length }: readonly string[]) =>
    i === 0 ? framed || opened : framed && i === length - 1;
  // A cell outside a frame's sides makes its row too long.
  const fields = rows.map(({ text }) =>
    text
      .split(separator, LIMITS.plainSide + 9)
      .filter((field, i, row) => !isOutside(i, row) || isCell(field.trim())),
  );
  const gapped =
    framed && fields.every((row) => row.length === 1)
      ? betweenSides(fields.flat())
      : inFields(fields, framed || separator.test('&'));
  return gapped ? rows.map(({ line, text }, i) => ({ line, text, cells: gapped[i] })) : filled;
}

/** Unless the rows are `closed`, a last field that is always empty is only a trailing separator. */
function inFields(fields: readonly string[][], closed: boolean): string[][] | undefined {
  if (fields.every((row) => row.every((field) => /[^\s\\]/.test(field)))) return undefined;
  const rows = fields.map((row) => row.map((field) => chunksOf(field).join('') || GAP));
  const used = new Set(rows.flatMap((row) => row.flatMap((cell, column) => (cell === GAP ? [] : column))));
  // Where one symbol is all there is, the gaps are the dark cells, whole columns of them too.
  const symbols = census(rows.map((cells) => ({ cells })));
  const lone = symbols.size === 2 && !symbols.has('0');
  const counts = (column: number, row: string[]) =>
    closed || used.has(column) || (lone && column < row.length - 1);
  const inner = rows.some((row) => row.some((cell, column) => cell === GAP && counts(column, row)));
  const single = (cell: string) => symbolsOf(cell).length === 1;
  if (!inner || ![...symbols.keys()].slice(0, 2).every(single)) return undefined;
  return rows.map((row) => row.map((cell) => (single(cell) ? symbolsOf(cell)[0] : cell)));
}

/** `| ** *|`: with one symbol between two sides, the spaces are the dark cells. */
function betweenSides(texts: readonly string[]): string[][] | undefined {
  const allLit = new Set(texts).size === 1 && /^( ?)\S( ?\S){2,999}\1$/.test(texts[0]);
  if (new Set(texts.join('').replaceAll(' ', '')).size !== 1 || allLit) return undefined;
  const rows = texts.map((text) => Array.from(text));
  const even = texts[0].length > 4 && texts.every(({ length }) => length === texts[0].length);
  const isEmpty = (parity: number) =>
    rows.every((row) => row.every((cell, i) => i % 2 !== parity || cell === GAP));
  const spacing = even ? [0, 1].find(isEmpty) : undefined;
  // In a narrow frame, empty columns could as well be dark cells as spaces between cells.
  if (spacing !== undefined && texts[0].length < 7) return undefined;
  return rows.map((row) => row.filter((_, i) => i % 2 !== spacing));
}

/** A terminal draws a square cell as two block characters. */
function singleWidth(rows: Rows): Rows {
  const doubled = ({ cells, text }: Row) =>
    cells.length === 2 * rows.length &&
    !/(^| )[█▓░] /.test(text) &&
    cells.every((cell, i) => '█▓░ '.includes(cell) && cell === cells[i ^ 1]);
  const halved = (row: Row) => ({ ...row, cells: row.cells.filter((_, i) => i % 2) });
  return rows.every(doubled) && rows.some(({ text }) => /[█▓░]/.test(text)) ? rows.map(halved) : rows;
}
