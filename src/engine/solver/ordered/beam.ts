import { below, seeded } from '../../random';
import type { Work } from '../../work';
import { count, lowest, shared, WORD, xor, type Bits } from './bits';
import type { Lead } from './leads';
import type { Findings, Maze } from './maze';
import { Table } from './table';

interface Step {
  readonly lights: Bits;
  readonly odd: Bits;
  readonly cell: number;
  readonly before?: Step;
}

/**
 * Goes breadth first, but keeps only the `width` most promising positions after each press.
 * Until it has dropped one, what it finds is proof.
 */
export function* beam(maze: Maze, leads: readonly Lead[], width: number, limit: number): Work<Findings> {
  const { units, reaches } = maze;
  const random = seeded(width);
  const seen = new Table();
  let level = leads.slice(0, width).map(({ odd }): Step => ({ lights: maze.lights, odd, cell: -1 }));
  let whole = true;
  let floor = 1;
  for (let length = 1; length < limit; length++) {
    const [turn, next] = [maze.turn(length - 1), maze.turn(length)];
    // Each move is one number, which sorts fast: its cost, a tie-break, where it is from, and its cell.
    const ranked: number[] = [];
    for (const [i, step] of level.entries()) {
      for (let word = 0; word < 3; word++) {
        for (let open = maze.allowed(step.lights, turn, word); open !== 0; open &= open - 1) {
          const cell = word * WORD + lowest(open);
          const lights = xor(step.lights, reaches[cell]);
          if ((lights[0] | lights[1] | lights[2]) === 0) return { way: [...pressesTo(step), cell], floor };
          const odd = xor(step.odd, units[cell]);
          ranked.push(((cost(maze, lights, odd) * 64 + below(64, random)) * width + i) * 128 + cell);
        }
      }
      if (i % 128 === 127) yield;
    }
    if (whole) floor++;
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
    if (kept.length === 0) return { floor: whole ? Infinity : floor };
    level = kept;
    yield;
  }
  return { floor };
}

/** Few presses left are good, and so are as many of them lit as the rules will ask for. */
function cost(maze: Maze, lights: Bits, odd: Bits): number {
  const [left, lit] = [count(odd), shared(odd, lights)];
  return 4 * left + (maze.alternates ? Math.abs(2 * lit - left) : left - lit);
}

function pressesTo({ before, cell }: Step): number[] {
  return before ? [...pressesTo(before), cell] : [];
}
