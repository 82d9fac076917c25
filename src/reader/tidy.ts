import type { Block } from './blocks';
import type { Row } from './entries';
import { withGaps } from './gaps';
import { census, isDigit, isKnown } from './symbols';
import { chunksOf, tokenise } from './tokens';

/** A block's rows without the labels, comment marks, borders and short titles around the cells. */
export function tidy({ rows, header }: Block): readonly Row[] {
  const live = rows.some((row) => !row.disabled) ? rows.filter((row) => !row.disabled) : rows;
  return singleWidth(withoutBorder(fillGaps(withoutEdges(withoutLeaders(withoutLabels(live, header))))));
}

const retold = (row: Row, text: string): Row => ({ ...row, text, cells: tokenise(text, true) ?? [] });
const cellsOf = (rows: readonly Row[]) => rows.map((row) => row.cells);

/** The last value of 0 1 2…, 1 2 3…, A B C… or c1 c2 c3…, with letters counting as large. */
function countsTo(labels: readonly string[]): number | undefined {
  const value = (label: string) => {
    const number = /^(\D*)(\d+)$/.exec(label);
    if (number) return Number(number[2]) + (number[1] ? 1000 : 0);
    return /^[a-z]$/i.test(label) ? label.toLowerCase().charCodeAt(0) - 97 + 1000 : NaN;
  };
  const values = labels.map(value);
  const steps = (list: number[]) => list[0] % 1000 <= 1 && list.every((n, i) => n === list[0] + i);
  const rising = steps(values) ? values : values.toReversed();
  return labels.length > 1 && steps(rising) ? rising.at(-1) : undefined;
}

/** Up to 3, a count could be colours, so it needs other evidence before it is taken for labels. */
function withoutLabels(rows: readonly Row[], header: boolean): readonly Row[] {
  if (rows.length < 2) return rows;
  const [top, ...body] = rows;
  const columns = chunksOf(top.text);
  const afterCorner = countsTo(columns.slice(1));
  const across =
    countsTo(columns) ?? (afterCorner !== undefined && afterCorner > 3 ? afterCorner : undefined);
  const cornered = across !== undefined && columns.length === chunksOf(body[0].text).length - 1;
  const below = () => census(cellsOf(body));
  const labelled =
    cornered ||
    (across !== undefined &&
      (across > 3 || (header && columns.length > 2) || ![...below().keys()].some(isDigit))) ||
    (header && (top.cells.length === 0 || !top.cells.every(isKnown)) && body.length > 1);
  const kept = labelled ? body : rows;

  const parts = kept.map((row) => /^([\s|│"]*)(\w{1,8})"?([\s|│,;:]+)(.*)$/.exec(row.text));
  if (!parts.every((part) => part !== null)) return kept;
  const down = countsTo(parts.map((part) => part[2]));
  const setApart = parts.every(
    ([, , , mark, rest]) => !rest.trim().includes(mark.trim() || ' ') && rest.trim().length > 2,
  );
  if (down === undefined || !(down > 3 || cornered || setApart || (labelled && kept.length > 2))) return kept;
  return kept.map((row, i) => retold(row, /[|│]/.test(parts[i][3]) ? `|${parts[i][4]}` : parts[i][4]));
}

/** `# 0 1 1` and `# #..#` are commented rows, but `# . . #` is a row of four. */
function withoutLeaders(rows: readonly Row[]): readonly Row[] {
  const leader = /^\s*([#*\-!+]|#{2,3}(?= ))/.exec(rows[0].text)?.[1];
  if (!leader || !rows.every((row) => row.text.trimStart().startsWith(leader))) return rows;
  const bare = rows.map((row) => retold(row, row.text.trimStart().slice(leader.length)));
  const symbols = census(cellsOf(bare));
  const foreign =
    !symbols.has(leader[0]) &&
    (symbols.size > 1 || [...symbols.keys()].every((symbol) => symbol === '0' || symbol === '1'));
  const setApart = bare.every(({ text }) => /^ +\S{2,}\s*$/.test(text));
  return foreign || setApart ? bare : rows;
}

/** A first or last line such as "#1", "Q2" or "-1" is too short to tell from cells on its own. */
function withoutEdges(rows: readonly Row[]): readonly Row[] {
  const width = rows[rows.length >> 1].cells.length;
  const fitting = rows.filter((row) => row.cells.length === width);
  if (fitting.length < 2 || rows[0].group !== undefined) return rows;
  const symbols = fitting.length < rows.length ? census(cellsOf(fitting)) : new Map<string, number>();
  const foreign = ({ cells }: Row) => {
    const strangers = cells.filter((cell) => !symbols.has(cell.toLowerCase()));
    const secondSymbol = symbols.size === 1 && new Set(strangers).size === 1 && strangers.every(isKnown);
    return (
      cells.length !== width &&
      cells.length - strangers.length < Math.max(2, width - 1) &&
      strangers.length * 2 >= Math.max(1, cells.length) &&
      !secondSymbol &&
      !(strangers.every(isDigit) && cells.every(isDigit))
    );
  };
  return rows.slice(
    rows.findIndex((row) => !foreign(row)),
    rows.findLastIndex((row) => !foreign(row)) + 1,
  );
}

function fillGaps(rows: readonly Row[]): readonly Row[] {
  const filled = rows.filter((row) => row.cells.length > 0);
  const mayHaveGaps = rows.some(({ text }) => /[|│┃║,;\t] *[|│┃║,;\t]|^ *[|│┃║,;\t]|[,;\t] *$/.test(text));
  const gapped =
    mayHaveGaps && rows[0].group === undefined ? withGaps(rows.map((row) => row.text)) : undefined;
  return gapped ? rows.map((row, i) => ({ ...row, cells: gapped[i] })) : filled;
}

/** A terminal draws a square cell as two block characters. */
function singleWidth(rows: readonly Row[]): readonly Row[] {
  const doubled = rows.every(
    ({ cells }) =>
      cells.length % 2 === 0 && cells.every((cell, i) => '█▓░ '.includes(cell) && cell === cells[i ^ 1]),
  );
  return doubled && rows.at(0)?.cells.length === 2 * rows.length
    ? rows.map((row) => ({ ...row, cells: row.cells.filter((_, i) => i % 2) }))
    : rows;
}

/** A border of one symbol, all the way round or at both sides, that the cells themselves never use. */
function withoutBorder(rows: readonly Row[]): readonly Row[] {
  const mark = rows.at(rows.length >> 1)?.cells[0];
  if (mark === undefined || !'#*+!:'.includes(mark)) return rows;
  const edge = (row: Row) => row.cells.every((cell) => cell === mark);
  const body = rows.length > 2 && edge(rows[0]) && edge(rows[rows.length - 1]) ? rows.slice(1, -1) : rows;
  if (!body.every(({ cells }) => cells[0] === mark && cells.at(-1) === mark)) return rows;
  const inside = body.map((row) => ({ ...row, cells: row.cells.slice(1, -1) }));
  const symbols = census(cellsOf(inside));
  return symbols.size > 1 && !symbols.has(mark) ? inside : rows;
}
