import { below, type Random } from '../../random';
import type { Work } from '../../work';
import { count, lowest, shared, WORD, xor, type Bits } from './bits';
import type { Lead } from './leads';
import type { Maze } from './maze';
import { Table } from './table';

interface Step {
  readonly lights: Bits;
  readonly odd: Bits;
  readonly cell: number;
  readonly before?: Step;
}

/**
 * Goes breadth first, but keeps only the `width` most promising positions after each press.
 * It answers `none` if it ran out of positions without having dropped any.
 */
export function* beam(
  maze: Maze,
  leads: readonly Lead[],
  width: number,
  limit: number,
  random: Random,
): Work<number[] | 'none' | undefined> {
  const { units, reaches } = maze;
  const seen = new Table();
  let level = leads.slice(0, width).map(({ odd }): Step => ({ lights: maze.lights, odd, cell: -1 }));
  let whole = true;
  for (let length = 1; length < limit; length++) {
    const [turn, next] = [maze.turn(length - 1), maze.turn(length)];
    const ranked: number[] = [];
    for (const [i, step] of level.entries()) {
      for (let word = 0; word < 3; word++) {
        for (let open = maze.allowed(step.lights, turn, word); open !== 0; open &= open - 1) {
          const cell = word * WORD + lowest(open);
          const lights = xor(step.lights, reaches[cell]);
          if ((lights[0] | lights[1] | lights[2]) === 0) return [...pressesTo(step), cell];
          const odd = xor(step.odd, units[cell]);
          ranked.push(((cost(maze, lights, odd) * 64 + below(64, random)) * width + i) * 128 + cell);
        }
      }
      if (i % 128 === 127) yield;
    }
    const kept: Step[] = [];
    for (const rank of Float64Array.from(ranked).sort()) {
      const [before, cell] = [level[Math.floor(rank / 128) % width], rank % 128];
      const lights = xor(before.lights, reaches[cell]);
      if (seen.get(lights, next)) continue;
      if (kept.length === width) {
        whole = false;
        break;
      }
      seen.set(lights, next, 1);
      kept.push({ lights, odd: xor(before.odd, units[cell]), cell, before });
    }
    if (kept.length === 0) return whole ? 'none' : undefined;
    level = kept;
    yield;
  }
  return undefined;
}

function cost(maze: Maze, lights: Bits, odd: Bits): number {
  const [left, lit] = [count(odd), shared(odd, lights)];
  return 4 * left + (maze.alternates ? Math.abs(2 * lit - left) : left - lit);
}

function pressesTo({ before, cell }: Step): number[] {
  return before ? [...pressesTo(before), cell] : [];
}
