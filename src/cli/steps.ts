import type { Shape } from '../engine/shapes/shape';
import { countLines } from '../reader/tree';

/* The order that someone gives with their answer: numbered steps, or the field that `--json` writes. */

const [ROW, COLUMN] = [String.raw`r(?:ow)? ?(\d{1,4})`, String.raw`c(?:ol|olumn)? ?(\d{1,4})`];
const NAMED = `${ROW},? ?${COLUMN}|${COLUMN},? ?${ROW}`;
const NUMBER = String.raw`(?:(?:step|press|move|click) )?\d{1,4}[.):]`;
const MARGIN = String.raw`^[ \t*#-]{0,40}`;
const stepWith = (words: string) =>
  new RegExp(
    String.raw`(?:${MARGIN}|(?<=[\d).,;] ))${NUMBER}${words}(?:${NAMED}|\((\d{1,4}), ?(\d{1,4})\))`,
    'gim',
  );
/** With more than a word before its place, a step may be a numbered remark. */
const [STEP, WORDY] = [' {1,9}(?:[a-z]{3,9} )??', String.raw`[^\d\n]{0,40}?(?<![a-z])`].map(stepWith);
/** An item of a numbered list, but not a numbered row. */
const ITEM = new RegExp(String.raw`${MARGIN}${NUMBER}(?!(?:[ \t|,;[]{0,9}\d){3})`, 'gim');
const PLACE = new RegExp(String.raw`${NAMED}|[[(]\s*(\d+),\s*(\d+)[\s,]*[\])]`, 'gi');
/** It is a record's key or begins its line, as "in any order:" does not. */
const FIELD = String.raw`(?<=(?:^\W{0,40}(?:(?:press|move|click|final) )?|["']|[{,] ?)order\W{1,12})`;
const JOINT = String.raw`[\s"'\x60,;>→&-]{0,99}(?:(?:and|then|next|followed by|lastly|finally) ){0,2}`;
const SENTENCE = String.raw`(?<=\n)(?:${PLACE.source}) (?:is|was)\b`;
const LISTS = [
  // A bullet for each place
  String.raw`${FIELD}[* ]{0,9}\n?(?:\n[ \t]{0,40}[-*] [ *\x60]{0,9}(?:${PLACE.source}).*){2,9999}`,
  // Places in turn, whatever follows them
  String.raw`${FIELD}[\s"'\x60[*]{0,99}(?:(?!${SENTENCE})(?:${PLACE.source})${JOINT}){2,9999}`,
  String.raw`\s{0,99}\[(?:\s{0,99}\]|[\d\s,[\]()]*)`,
  // Three numbers or more, in a string or a line
  String.raw`${FIELD}[ "'*]{0,9}(?! *any\b)(?=[a-z( ]{0,7}\d(?:[^\n"'\d:=]{1,12}\d{1,4}){2})[^\n"']*`,
];
const ORDER = new RegExp(String.raw`\border["'*]{0,2} {0,9}[:=](?:${LISTS.join('|')})`, 'gim');

type Place = readonly [row: number, column: number];

const placesIn = (text: string, pattern: RegExp) =>
  Array.from(text.matchAll(pattern), (match): Place => {
    const [, r1, c1, c2, r2, r3, c3] = match as (string | undefined)[];
    return [Number(r1 ?? r2 ?? r3), Number(c1 ?? c2 ?? c3)];
  });

const PAIRS = /^[ \t*-]{0,40}order[:=* ]{1,9}(?:\(\d.*|(?:\r?\n[ \t*-]{0,40}\(\d.*){1,9999})/gim;

/** Pairs would pass for a grid. Lines of them that are no order stay, to be refused. */
export function withoutOrders(text: string): string {
  return text.replace(PAIRS, (order) => {
    const [lines, steps] = [countLines(order), ordersIn(order.replaceAll('\r', '')).at(0)?.length ?? 0];
    return steps < lines ? order : '\n'.repeat(lines);
  });
}

/** The steps of each `order`, or nothing for one that is no list of places. */
export function ordersIn(text: string): (Place[] | undefined)[] {
  return Array.from(text.matchAll(ORDER), ([list]) => {
    const places = placesIn(list, PLACE);
    return places.length > 0 || /\[\s*\]/.test(list) ? places : undefined;
  });
}

/** The numbered steps in an answer's text, if it has any. */
export function numberedIn(text: string, presses: number): Place[] | undefined {
  const [steps, wordy] = [STEP, WORDY].map((step) => placesIn(text, step));
  if (presses > 1 && wordy.length === presses) return wordy;
  return steps.length > 0 ? steps : undefined;
}

/** The steps in an answer's text. Nothing if they cannot be read, as in a list with an item for each of its `presses`. */
export function stepsIn(text: string, presses: number): Place[] | undefined {
  const steps = numberedIn(text, presses);
  if (steps) return steps;
  const orders = ordersIn(text);
  if (orders.length > 0) return orders[0];
  return presses > 1 && text.match(ITEM)?.length === presses ? undefined : [];
}

/** The cells at these places if they count from 1, and if they count from 0. */
export function readingsOf(places: readonly Place[], shape: Shape): number[][] {
  const cellAt = (row: number, column: number) =>
    (row >= 0 && row < shape.rows ? shape.row(row)[column] : undefined) ?? NaN;
  return [1, 0].map((first) => places.map(([row, column]) => cellAt(row - first, column - first)));
}
