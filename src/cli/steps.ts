import type { Shape } from '../engine/shapes/shape';

/* The order that someone gives with their answer: numbered steps, or the field that `--json` writes. */

const [ROW, COLUMN] = [String.raw`r(?:ow)? ?(\d{1,4})`, String.raw`c(?:ol|olumn)? ?(\d{1,4})`];
const NUMBER = String.raw`(?:^[ \t]{0,40}|(?<=[\d).,;] ))(?:step )?\d{1,4}[.):] {1,9}(?:[a-z]{3,9} )??`;
const STEP = new RegExp(
  String.raw`${NUMBER}(?:${ROW},? ?${COLUMN}|${COLUMN},? ?${ROW}|\((\d{1,4}), ?(\d{1,4})\))`,
  'gim',
);
const ORDER = /\border["']?: ?\[([\d\s,[\]]*)/g;

type Place = readonly [row: number, column: number];

export function ordersIn(text: string): Place[][] {
  return Array.from(text.matchAll(ORDER), ([, list]) =>
    Array.from(list.matchAll(/\[\s*(\d+),\s*(\d+)/g), ([, row, column]) => [Number(row), Number(column)]),
  );
}

export function stepsIn(text: string): Place[] {
  const steps = Array.from(text.matchAll(STEP), (match): Place => {
    const [, r1, c1, c2, r2, r3, c3] = match as (string | undefined)[];
    return [Number(r1 ?? r2 ?? r3), Number(c1 ?? c2 ?? c3)];
  });
  return steps.length > 0 ? steps : (ordersIn(text).at(0) ?? []);
}

/** The cells at these places if they count from 1, and if they count from 0. */
export function readingsOf(places: readonly Place[], shape: Shape): number[][] {
  const cellAt = (row: number, column: number) =>
    (row >= 0 && row < shape.rows ? shape.row(row)[column] : undefined) ?? NaN;
  return [1, 0].map((first) => places.map(([row, column]) => cellAt(row - first, column - first)));
}
