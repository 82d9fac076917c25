import type { Shape } from '../engine/shapes/shape';

/* The order that someone gives with their answer, in whatever words. */

const [ROW, COLUMN] = [String.raw`\br(?:ow)? ?(\d{1,4})`, String.raw`c(?:ol|olumn)? ?(\d{1,4})`];
const NAMED = new RegExp(`${ROW},? ?${COLUMN}|\\b${COLUMN},? ?${ROW}`, 'gi');
const PAIR = /\((\d{1,4}), ?(\d{1,4})\)/g;
/** The field that `--json` writes. */
const ORDER = /\border["']?: ?\[([\d\s,[\]]*)/;

/** The ways to read a text's steps as cells, or none if it has no steps. Bare pairs may count from 1 or from 0. */
export function stepsIn(text: string, shape: Shape): number[][] {
  const cellAt = (row: number, column: number) =>
    (row >= 0 && row < shape.rows ? shape.row(row)[column] : undefined) ?? NaN;
  const named = Array.from(text.matchAll(NAMED), ([, row = '', column = '', across = '', down = '']) =>
    cellAt(Number(row + down) - 1, Number(column + across) - 1),
  );
  if (named.length > 0) return [named];
  const order = ORDER.exec(text)?.[1].replace(/\s/g, '').replaceAll('[', '(').replaceAll(']', ')');
  // On a board two lights wide, a pair is a row.
  const pairs = [...(order ?? (shape.columns > 2 ? text : '')).matchAll(PAIR)];
  if (pairs.length === 0) return [];
  return [1, 0].map((first) => pairs.map(([, row, column]) => cellAt(+row - first, +column - first)));
}
