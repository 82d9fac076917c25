import { classic, type Rules } from '../engine/rules';
import type { History } from './history';

export const RUSH_TIME = 180_000;

/** Small puzzles against the clock. It has a history of its own, so the game in play is untouched. */
export interface Rush {
  readonly history: History;
  readonly score: number;
  /** The best score when it began. */
  readonly toBeat: number;
  /** The job whose end it lasts until. Without one it lasts three minutes of play. */
  readonly job?: number;
  /** The ticks when it began. */
  readonly began: number;
  readonly over?: true;
}

/** `best` is the best score now: its own, or another window's. It is under `toBeat` only after a reset. */
export function isRecord({ job, score, toBeat }: Rush, best: number): boolean {
  return job === undefined && score > (best < toBeat ? 0 : toBeat) && score >= best;
}

/** Every second win adds a press, and the board grows to make room. */
export function rushPuzzle(score: number): { rules: Rules; par: number } {
  const par = Math.min(10, 1 + ((score + 1) >> 1));
  return { rules: classic(par <= 2 ? 3 : par <= 4 ? 4 : par <= 7 ? 5 : 6), par };
}
