import { LIMITS } from '../notation/limits';
import { census, GAP } from './symbols';
import { chunksOf, symbolsOf } from './tokens';

/** Rows in which an empty place between separators is a cell, or nothing if there is no such place. */
export function withGaps(texts: readonly string[]): string[][] | undefined {
  const framed = texts.every((text) => /^\s*[|│┃║].*[|│┃║]\s*$/.test(text));
  const separator = [/[|│┃║]/, /\t/, /;/, /,/].find((mark) => texts.every((text) => mark.test(text)));
  if (!separator) return undefined;
  const fields = texts.map((text) =>
    text.split(separator, LIMITS.plainSide + 9).slice(framed ? 1 : 0, framed ? -1 : undefined),
  );
  if (framed && fields.every((row) => row.length === 1)) return betweenSides(fields.flat());
  const rows = fields.map((row) => row.map((field) => chunksOf(field).join('') || GAP));
  const filled = (column: number) => rows.some((row) => (row[column] ?? GAP) !== GAP);
  // Where one symbol is all there is, the gaps are the dark cells, whole columns of them too.
  const lone = census(rows).size === 2 && !rows.some((row) => row.includes('0'));
  const counts = (column: number, row: readonly string[]) =>
    framed || filled(column) || (lone && column < row.length - 1);
  const inner = rows.some((row) => row.some((cell, column) => cell === GAP && counts(column, row)));
  if (!inner || rows.some((row) => row.some((cell) => symbolsOf(cell).length > 1))) return undefined;
  return rows.map((row) => row.map((cell) => symbolsOf(cell)[0]));
}

/** `| ** *|`: with one symbol between two sides, the spaces are the dark cells. */
function betweenSides(texts: readonly string[]): string[][] | undefined {
  if (
    new Set(texts.join('').replaceAll(' ', '')).size !== 1 ||
    (new Set(texts).size === 1 && !/^ {2}/.test(texts[0]) && !/ {2}$/.test(texts[0]))
  )
    return undefined;
  const rows = texts.map((text) => Array.from(text));
  const spacing = [0, 1].find((parity) =>
    rows.every((row) => row.every((cell, i) => i % 2 !== parity || cell === GAP)),
  );
  return rows.map((row) => row.filter((_, i) => i % 2 !== spacing));
}
