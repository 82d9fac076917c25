import type { Shape } from '../engine/shapes/shape';

/* The order that someone gives with their answer: numbered steps, or the field that `--json` writes. */

const [ROW, COLUMN] = [String.raw`r(?:ow)? ?(\d{1,4})`, String.raw`c(?:ol|olumn)? ?(\d{1,4})`];
const NUMBER = String.raw`(?:^[ \t*#-]{0,40}|(?<=[\d).,;] ))(?:(?:step|press|move|click) )?\d{1,4}[.):][^\d\n]{0,30}?(?<![a-z])`;
const STEP = new RegExp(
  String.raw`${NUMBER}(?:${ROW},? ?${COLUMN}|${COLUMN},? ?${ROW}|\((\d{1,4}), ?(\d{1,4})\))`,
  'gim',
);
const ORDER = /\border["']? {0,9}[:=]\s{0,99}([[(](?:\s{0,99}\]|[\d\s,[\]()]*))/gi;
const numbered = (number: number) =>
  String.raw`[^\w\n]{0,40}(?:[a-z]{1,9} )?${number}[.):][^\d\n]{0,80}\d.*\n`;
/** The start of a list with numbers in its items. The rows of a grid may be numbered too, from 0 or from its first line. */
const LIST = new RegExp(
  String.raw`\n(?=${numbered(1)}${numbered(2)})(?<!^\W{0,40}(?:[a-z]{1,9} )?0[.):].*\n)`,
  'im',
);

type Place = readonly [row: number, column: number];

/** The steps of each `order`, or nothing for one that is no list of places. */
export function ordersIn(text: string): (Place[] | undefined)[] {
  return Array.from(text.matchAll(ORDER), ([, list]) => {
    const pairs = list.matchAll(/[[(]\s*(\d+),\s*(\d+)\s*[\])]/g);
    const places = Array.from(pairs, ([, row, column]): Place => [Number(row), Number(column)]);
    return places.length > 0 || /^\[\s*\]/.test(list) ? places : undefined;
  });
}

/** The steps in an answer's text, from its first row on. Nothing if it has some that cannot be read. */
export function stepsIn(text: string): Place[] | undefined {
  const steps = Array.from(text.matchAll(STEP), (match): Place => {
    const [, r1, c1, c2, r2, r3, c3] = match as (string | undefined)[];
    return [Number(r1 ?? r2 ?? r3), Number(c1 ?? c2 ?? c3)];
  });
  if (steps.length > 0) return steps;
  const orders = ordersIn(text);
  return orders.length > 0 ? orders[0] : LIST.test(`${text}\n`) ? undefined : [];
}

/** The cells at these places if they count from 1, and if they count from 0. */
export function readingsOf(places: readonly Place[], shape: Shape): number[][] {
  const cellAt = (row: number, column: number) =>
    (row >= 0 && row < shape.rows ? shape.row(row)[column] : undefined) ?? NaN;
  return [1, 0].map((first) => places.map(([row, column]) => cellAt(row - first, column - first)));
}
