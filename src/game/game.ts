import type { Draft } from './draft';
import type { History } from './history';

/** All that a workspace saves of its play. */
export interface Game {
  readonly history: History;
  readonly draft?: Draft;
  /**
   * A line is one run of one window. For each line whose changes this game holds: how many it
   * holds. The line that wrote last comes last. See `recover`.
   */
  readonly seen: readonly (readonly [line: string, revision: number])[];
}

const MOST_LINES = 40;

export function revisionOf({ seen }: Game, line: string): number {
  return seen.find(([other]) => other === line)?.[1] ?? 0;
}

export function withRevision(game: Game, line: string, revision: number): Game {
  const others = game.seen.filter(([other]) => other !== line).slice(1 - MOST_LINES);
  return { ...game, seen: [...others, [line, revision]] };
}
