import {
  isSolved,
  listPresses,
  mayPress,
  play,
  press,
  sameCells,
  total,
  type Board,
  type Cells,
} from '../engine/board';
import { orderMatters } from '../engine/rules';
import type { Shape } from '../engine/shapes/shape';
import { HOLE } from '../notation/heading';
import { answersFirst, lacksAnswers } from '../reader/names';
import type { Options } from '../reader/read';
import { countLines } from '../reader/tree';
import { Misuse } from './flags';
import { boardsIn } from './input';
import { numberedIn, ordersIn, readingsOf, stepsIn, withoutOrders } from './steps';

/** Someone's answer to a board: how often to press each cell, and the order if they gave one. */
export interface Answer {
  readonly presses: Cells;
  readonly order?: readonly number[];
}

export interface Check {
  /** Null if the search for an allowed order gave up. */
  readonly wins: boolean | null;
  readonly count: number;
}

/** The positions that the search for an order may rule out. This settles any answer of 19 presses. */
const MOST_POSITIONS = 2 ** 19;

/** Where each answer may begin: as in the command line's own output, after an empty line, or at a record. */
const STARTS = [
  /^(?=Board \d+, from line )/m,
  /(?<=\S\s{0,99}\n[ \t\r]{0,99}\n)(?=[ \t]{0,99}\S)/,
  /^(?=\{)/m,
];

/** One answer for each board, in the board's own shape. */
export function answersIn(text: string, boards: readonly Board[], options: Options): Answer[] {
  const mixed = new Set(boards.map(({ rules }) => rules.shape.form.kind)).size > 1;
  const splits =
    mixed && !/^\W{0,9}Lights Out.{0,99}(hexagon|cube)/im.test(text)
      ? STARTS.map((start) => text.split(start, boards.length + 1))
      : [];
  const parts = splits.find(({ length }) => length === boards.length);
  if (!parts) return readAnswers(text, boards, options, 1);
  // The answers do not name their shapes, so each part is read in its board's. Empty lines keep its place.
  let above = 0;
  return parts.flatMap((part, i) => {
    const placed = '\n'.repeat(above) + part;
    above += countLines(part);
    return readAnswers(placed, [boards[i]], options, i + 1);
  });
}

function readAnswers(text: string, boards: readonly Board[], { rules }: Options, first: number): Answer[] {
  const shapes = boards.map((board) => board.rules.shape);
  const form = shapes.every((shape) => shape.form.kind === shapes[0].form.kind) && shapes[0].form.kind;
  // In an answer, 0 is a cell that is not pressed.
  const hole = shapes.some(({ holes }) => holes.length > 0) && (rules?.hole ?? HOLE).replace(/^0$/, HOLE);
  const plain = withoutOrders(hole ? text.replace(/\bnull\b|_/g, () => hole) : text);
  const alike = form === 'grid' && new Set(shapes.map(nameOf)).size === 1;
  const size = alike ? ([shapes[0].rows, shapes[0].columns] as const) : undefined;
  const { boards: found } = boardsIn(
    answersFirst(form === 'hexagon' ? withoutCounts(plain, shapes) : plain),
    { counts: true, size, rules: { colours: 4, ...(form && { form }), ...(hole && { hole }) } },
    '--check: ',
  );
  if (found.length !== boards.length)
    throw new Misuse(`--check: the number of answers is ${found.length}, and of boards ${boards.length}`);
  const lines = boards.some((board) => orderMatters(board.rules)) ? text.split(/\r\n?|\n/) : [];
  const orders = ordersIn(lines.join('\n'));
  let lacking: boolean | undefined;
  const unanswered = () => (lacking ??= lacksAnswers(text));

  return found.map(({ board: { rules, cells }, line }, i) => {
    const [given, shape] = [rules.shape, shapes[i]];
    const misfit = (cause: string) => new Misuse(`--check: line ${line}: answer ${first + i} ${cause}`);
    if (nameOf(given) !== nameOf(shape))
      throw misfit(`is ${nameOf(given)}, but its board is ${nameOf(shape)}`);
    const presses = new Uint8Array(shape.size).map((_, cell) => {
      const own = given.cellIn(shape.slotOf(cell));
      if (own === undefined) throw misfit('has a hole where its board has a light');
      return cells[own];
    });
    if (total(presses) < total(cells)) throw misfit('presses a hole');
    if (sameCells(presses, boards[i].cells) && total(presses) > 0 && unanswered())
      throw misfit('only repeats its board; give the answer under the key "presses"');
    const own = lines.slice(line - 1, (found.at(i + 1)?.line ?? Infinity) - 1).join('\n');
    const steps =
      orders.length === found.length
        ? (orders[i] ?? numberedIn(own, total(presses)))
        : stepsIn(own, total(presses));
    if (!steps) throw misfit('has an order that cannot be read; write each step as "1. row 2, column 3"');
    if (steps.length === 0) return { presses };
    const wanted = listPresses(presses).join();
    const order = readingsOf(steps, shape).find((cells) => cells.toSorted((a, b) => a - b).join() === wanted);
    if (!order) throw misfit('has steps that differ from its grid');
    return { presses, order };
  });
}

/** A number that is shorter than any row is a count of presses, though a smaller hexagon could begin so. */
function withoutCounts(text: string, shapes: readonly Shape[]): string {
  const narrowest = shapes.reduce((least, shape) => Math.min(least, shape.row(0).length), Infinity);
  return text.replace(/^[1-9]\d+$/gm, (count) => (count.length < narrowest ? '' : count));
}

function nameOf({ form: { kind, rows, columns } }: Shape): string {
  return kind === 'grid' ? `${rows}×${columns}` : `a ${kind} of ${rows} rows`;
}

/** `known` is an answer that is known to win, which spares the search if it has the same presses. */
export function judge(board: Board, { presses, order }: Answer, known?: Answer): Check {
  const count = total(presses);
  const end = order ? play(board, order) : press(board, listPresses(presses));
  if (!end || !isSolved(end)) return { wins: false, count };
  const allowed =
    !orderMatters(board.rules) || order !== undefined || (known && sameCells(known.presses, presses));
  return { wins: allowed ? true : hasOrder(board, presses), count };
}

/** Whether the rules allow all of these presses in some order. What is left to press settles the position. */
function hasOrder(start: Board, presses: Cells): boolean | null {
  const left = presses.slice();
  const cells = [...left.keys()].filter((cell) => left[cell] > 0);
  const dead = new Set<bigint>();
  const places = [1n];
  cells.forEach((cell, i) => places.push(places[i] * BigInt(left[cell] + 1)));
  const search = (board: Board, count: number, played: bigint): boolean => {
    if (count === 0) return true;
    const found = cells.some((cell, i) => {
      if (
        left[cell] === 0 ||
        !mayPress(board, cell) ||
        dead.size > MOST_POSITIONS ||
        dead.has(played + places[i])
      )
        return false;
      left[cell]--;
      const wins = search(press(board, [cell]), count - 1, played + places[i]);
      left[cell]++;
      return wins;
    });
    if (!found) dead.add(played);
    return found;
  };
  return search(start, total(presses), 0n) || (dead.size > MOST_POSITIONS ? null : false);
}
