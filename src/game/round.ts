import { press, type Board } from '../engine/board';
import { toCode } from '../notation/code';
import { readPresses, stepEnd, stepStart, widthFor, writeStep } from './log';
import type { Origin } from './origin';

export const HELP = { none: 0, nudged: 1, helped: 2 } as const;
export type Help = (typeof HELP)[keyof typeof HELP];

export function starsFor(moves: number, par: number, help: Help): number {
  const stars = moves <= par ? 3 : moves <= par + Math.max(2, Math.ceil(par / 2)) ? 2 : 1;
  return help === HELP.helped ? 0 : help === HELP.nudged ? Math.max(1, stars - 1) : stars;
}

/** How much of a puzzle's result is in the records. */
export const CREDIT = { none: 0, win: 1, par: 2 } as const;
export type Credit = (typeof CREDIT)[keyof typeof CREDIT];

export interface Position {
  readonly board: Board;
  readonly moves: number;
}

/** One attempt at one puzzle. */
export interface Round extends Position {
  /** An id that the puzzle's restarts share, as they share its help and credit. */
  readonly puzzle: string;
  readonly attempt: number;
  readonly origin: Origin;
  readonly start: Board;
  /** The share code of `start`. */
  readonly code: string;
  /** The way out that it was dealt with, as a log. Par is never more than that. */
  readonly way: string;
  /** Where the log begins, once the oldest steps had to make room. They can no longer be undone. */
  readonly folded?: Position;
  readonly log: string;
  /** The characters of the log that are played. The rest can be redone. */
  readonly played: number;
  readonly marks: readonly number[];
  /** Milliseconds on the clock. */
  readonly elapsed: number;
  readonly help: Help;
  readonly credit: Credit;
}

export function startRound(
  puzzle: string,
  origin: Origin,
  start: Board,
  way: readonly number[] = [],
  code = toCode(start),
): Round {
  return {
    puzzle,
    attempt: 0,
    origin,
    start,
    code,
    way: writeStep(way, widthFor(start.cells.length)),
    log: '',
    played: 0,
    board: start,
    moves: 0,
    marks: [],
    elapsed: 0,
    help: HELP.none,
    credit: CREDIT.none,
  };
}

export function restarted({ puzzle, origin, start, code, way, help, credit }: Round, attempt: number): Round {
  return { ...startRound(puzzle, origin, start, [], code), way, attempt, help, credit };
}

const widthOf = ({ board }: Position) => widthFor(board.cells.length);

/** The presses in a run of a round's steps. */
export function pressesIn(round: Position, steps: string): number[] {
  return readPresses(steps, widthOf(round));
}

function after({ board, moves }: Position, steps: string, step = 1): Position {
  const presses = readPresses(steps, widthFor(board.cells.length));
  return { board: press(board, presses, step), moves: moves + step * presses.length };
}

/** Goes to another boundary between steps, playing or taking back what lies between. */
export function seek(round: Round, played: number): Round {
  const steps = round.log.slice(Math.min(played, round.played), Math.max(played, round.played));
  return { ...round, ...after(round, steps, played > round.played ? 1 : -1), played };
}

/** Writes down presses that led to a position, as one step, in place of anything that could be redone. */
export function logged(round: Round, presses: readonly number[], { board, moves }: Position): Round {
  const log = round.log.slice(0, round.played) + writeStep(presses, widthOf(round));
  return { ...round, board, moves, log, played: log.length };
}

export function stepBack(round: Round): Round {
  return seek(round, stepStart(round.log, round.played, widthOf(round)));
}

export function stepForward(round: Round): Round {
  return seek(round, stepEnd(round.log, round.played, widthOf(round)));
}

export function lastPress(round: Round): number | undefined {
  const { log, played } = round;
  return pressesIn(round, log.slice(stepStart(log, played, widthOf(round)), played)).at(-1);
}

/** The last steps that were played: as many as fit in `length` characters. */
export function tailOf(round: Round, length: number): string {
  let from = round.played;
  while (from > 0) {
    const earlier = stepStart(round.log, from, widthOf(round));
    if (round.played - earlier > length) break;
    from = earlier;
  }
  return round.log.slice(from, round.played);
}

/** Shortens the log to `length` or less, oldest steps first. The position and score stay exact. */
export function fold(round: Round, length: number): Round {
  const log = round.log.length - round.played > length ? round.log.slice(0, round.played) : round.log;
  let cut = 0;
  while (log.length - cut > length) cut = stepEnd(log, cut, widthOf(round));
  const folded = after(round.folded ?? { board: round.start, moves: 0 }, log.slice(0, cut));
  return { ...round, folded, log: log.slice(cut), played: round.played - cut };
}
