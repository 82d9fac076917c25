import { isSolved, listPresses, type Board, type Cells } from '../engine/board';
import { toCode } from '../notation/code';
import { readPresses, stepEnd, stepStart, widthFor, writeStep } from './log';
import { pressIn, type Origin } from './origin';

/** Presses summed up: how often each cell was pressed, modulo the colours, and how many in all. */
export interface Tally {
  readonly pressed: Cells;
  readonly moves: number;
}

/** One attempt at one puzzle. */
export interface Round extends Tally {
  /** Shared by a puzzle's restarts, so that help and a counted win carry over to them. */
  readonly deal: number;
  readonly origin: Origin;
  readonly start: Board;
  /** The share code of `start`. */
  readonly code: string;
  /** The oldest steps, once they had to make room. They can no longer be undone. */
  readonly folded?: Tally;
  readonly log: string;
  /** Steps before this place in the log are played; those after it can be redone. */
  readonly cursor: number;
  readonly board: Board;
  /** Milliseconds on the clock. */
  readonly elapsed: number;
  readonly helped: boolean;
  /** Its win is in the records. */
  readonly counted: boolean;
}

export function startRound(deal: number, origin: Origin, start: Board, code = toCode(start)): Round {
  const pressed = new Uint8Array(start.cells.length);
  return {
    deal,
    origin,
    start,
    code,
    log: '',
    cursor: 0,
    board: start,
    pressed,
    moves: 0,
    elapsed: 0,
    helped: false,
    counted: false,
  };
}

/** A board that starts out solved was not won, and can be played on. */
export function isWon({ origin, board, moves }: Pick<Round, 'origin' | 'board' | 'moves'>): boolean {
  return origin.kind !== 'draft' && moves > 0 && isSolved(board);
}

const widthOf = (round: Round) => widthFor(round.board.cells.length);

function add({ pressed, moves }: Tally, presses: readonly number[], step: number, colours: number): Tally {
  const sums = pressed.slice();
  for (const cell of presses) sums[cell] = (sums[cell] + colours + step) % colours;
  return { pressed: sums, moves: moves + step * presses.length };
}

/** Moves the cursor to another boundary between steps, playing or taking back what lies between. */
export function seek(round: Round, cursor: number): Round {
  const step = cursor > round.cursor ? 1 : -1;
  const steps = round.log.slice(Math.min(cursor, round.cursor), Math.max(cursor, round.cursor));
  const presses = readPresses(steps, widthOf(round));
  const board = pressIn(round.origin, round.board, presses, step);
  return { ...round, ...add(round, presses, step, board.rules.colours), cursor, board };
}

/** Plays presses as one step, in place of anything that could be redone. */
export function play(round: Round, presses: readonly number[]): Round {
  const log = round.log.slice(0, round.cursor) + writeStep(presses, widthOf(round));
  return seek({ ...round, log }, log.length);
}

export function stepBack(round: Round): Round {
  return seek(round, stepStart(round.log, round.cursor, widthOf(round)));
}

export function stepForward(round: Round): Round {
  return seek(round, stepEnd(round.log, round.cursor, widthOf(round)));
}

/** A fresh round, moved on to where its folded steps had brought it. */
export function withFolded(round: Round, folded: Tally): Round {
  return {
    ...round,
    ...folded,
    folded,
    board: pressIn(round.origin, round.start, listPresses(folded.pressed)),
  };
}

/** Shortens the log to `length` or less, oldest steps first. The position and score stay exact. */
export function fold(round: Round, length: number): Round {
  const log = round.log.length - round.cursor > length ? round.log.slice(0, round.cursor) : round.log;
  const width = widthOf(round);
  let cut = 0;
  while (log.length - cut > length) cut = stepEnd(log, cut, width);
  const before = round.folded ?? { pressed: new Uint8Array(round.pressed.length), moves: 0 };
  const folded = add(before, readPresses(log.slice(0, cut), width), 1, round.board.rules.colours);
  return { ...round, folded, log: log.slice(cut), cursor: round.cursor - cut };
}
