import { blank, type Board } from '../engine/board';
import { chase, chaseable } from '../engine/chase';
import { scramble } from '../engine/deal';
import { build, levelDesign } from '../engine/levels';
import type { Random } from '../engine/random';
import { deal, VARIANTS } from './catalog';
import { variantIdFor, type Origin } from './origin';
import { isWon, play, startRound, stepBack, stepForward, type Round } from './round';

/** Rounds in the order they were begun. Undo runs back through one round and on into the last. */
export interface Game {
  readonly rounds: readonly Round[];
  readonly at: number;
  /** Rises with each action that changes anything. It tells a page whether its last presses were saved. */
  readonly revision: number;
  /** The last day whose puzzle was helped. Its rounds may leave the history, and it can be opened again. */
  readonly helpedDay?: number;
}

export type Action =
  | { readonly type: 'press'; readonly cells: readonly number[] }
  | { readonly type: 'open'; readonly origin: Origin; readonly board: Board }
  | { readonly type: 'chase' | 'undo' | 'redo' | 'restart' | 'randomize' | 'next' }
  | { readonly type: 'edit' | 'clearDraft' | 'playDraft' | 'cancelDraft' };

export function newGame(origin: Origin, board: Board): Game {
  return { rounds: [startRound(1, origin, board)], at: 0, revision: 0 };
}

export function current(game: Game): Round {
  return game.rounds[game.at];
}

export function canUndo(game: Game): boolean {
  return current(game).cursor > 0 || game.at > 0;
}

export function canRedo(game: Game): boolean {
  return current(game).cursor < current(game).log.length || game.at < game.rounds.length - 1;
}

/** The game after an action: the very same object if the action changes nothing. */
export function apply(game: Game, action: Action, random: Random): Game {
  const next = outcome(game, action, random);
  return next === game ? game : { ...next, revision: game.revision + 1 };
}

function outcome(game: Game, action: Action, random: Random): Game {
  const round = current(game);
  const { origin, board } = round;
  const drafting = origin.kind === 'draft';
  const variant = variantIdFor(origin, board.rules);
  switch (action.type) {
    case 'press':
      return move(game, action.cells);
    case 'chase':
      return drafting || chaseable(board.rules) !== 'yes' ? game : move(game, chase(board));
    case 'undo':
      if (round.cursor > 0) return revise(game, stepBack(round));
      return canUndo(game) ? { ...game, at: game.at - 1 } : game;
    case 'redo':
      if (round.cursor < round.log.length) return revise(game, stepForward(round));
      return canRedo(game) ? { ...game, at: game.at + 1 } : game;
    case 'restart': {
      const { helped, counted } = round;
      if (round.moves === 0 && round.elapsed === 0) return game;
      return append(game, { ...startRound(round.deal, origin, round.start, round.code), helped, counted });
    }
    case 'randomize':
      if (drafting) return game;
      return open(
        game,
        { kind: 'dealt', variant },
        VARIANTS[variant].modes ? deal(variant, board.rules, random) : scramble(board, random),
      );
    case 'next':
      if (origin.kind === 'level') {
        const level = origin.level + 1;
        return isWon(round) ? open(game, { kind: 'level', level }, build(levelDesign(level))) : game;
      }
      return drafting ? game : open(game, { kind: 'dealt', variant }, deal(variant, board.rules, random));
    case 'open':
      return open(game, action.origin, action.board);
    case 'edit':
      return drafting ? game : open(game, { kind: 'draft' }, board);
    case 'clearDraft':
      return drafting ? open(game, origin, blank(board.rules)) : game;
    case 'playDraft':
      return drafting ? open(game, { kind: 'own' }, board) : game;
    case 'cancelDraft': {
      const at = game.rounds.findLastIndex((other, i) => i < game.at && other.origin.kind !== 'draft');
      return drafting && at >= 0 ? { ...game, at } : outcome(game, { type: 'playDraft' }, random);
    }
  }
}

/** Replaces the round in play, and leaves what can be redone. */
export function revise(game: Game, round: Round): Game {
  return { ...game, rounds: game.rounds.with(game.at, round) };
}

/** Marks the puzzle in play, in all its restarts. No undo takes the mark away. */
export function mark(game: Game, flag: 'helped' | 'counted'): Game {
  const { deal, origin } = current(game);
  return {
    ...game,
    ...(flag === 'helped' && origin.kind === 'daily' && { helpedDay: origin.day }),
    rounds: game.rounds.map((round) => (round.deal === deal ? { ...round, [flag]: true } : round)),
  };
}

function move(game: Game, presses: readonly number[]): Game {
  const round = current(game);
  if (presses.length === 0 || isWon(round) || presses.some((cell) => cell >= round.board.cells.length))
    return game;
  return { ...game, rounds: [...game.rounds.slice(0, game.at), play(round, presses)] };
}

/** The rounds played on one level, or on one day's puzzle. */
function attemptsAt(game: Game, origin: Origin): Round[] {
  return game.rounds.filter(
    (round) =>
      (origin.kind === 'daily' && round.origin.kind === 'daily' && round.origin.day === origin.day) ||
      (origin.kind === 'level' && round.origin.kind === 'level' && round.origin.level === origin.level),
  );
}

/** The day's result is its first win, whatever is replayed after it. */
export function dailyWin(game: Game, day: number): Round | undefined {
  return attemptsAt(game, { kind: 'daily', day }).find(isWon);
}

/** Coming back to the day's puzzle, or to an unfinished level, finds it as it was left. */
function leftOff(game: Game, origin: Origin): Round | undefined {
  const last = attemptsAt(game, origin).at(-1);
  if (origin.kind === 'daily') return dailyWin(game, origin.day) ?? last;
  return last && !isWon(last) ? last : undefined;
}

function open(game: Game, origin: Origin, board: Board): Game {
  const resumed = leftOff(game, origin);
  if (resumed === current(game)) return game;
  const deal = 1 + Math.max(...game.rounds.map((round) => round.deal));
  const helped = origin.kind === 'daily' && origin.day === game.helpedDay;
  return append(game, resumed ?? { ...startRound(deal, origin, board), helped });
}

function append(game: Game, round: Round): Game {
  const left = current(game);
  // Editing may be cancelled, and must then leave the round as it found it.
  const log = round.origin.kind === 'draft' ? left.log : left.log.slice(0, left.cursor);
  const kept = [...game.rounds.slice(0, game.at), { ...left, log }];
  return { ...game, rounds: [...kept, round], at: kept.length };
}
