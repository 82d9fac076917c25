import type { Work } from '../../work';
import { count, lowest, WORD, xor, type Bits } from './bits';
import type { Leads } from './leads';
import type { Findings, Maze } from './maze';
import { Table } from './table';

/** Positions between pauses. */
const SLICE = 2000;

/**
 * Tries each length below `limit` in turn, until it has visited `effort` positions.
 *
 * A press outside a lead must be made twice, so a length allows only so many of these detours.
 */
export function* deepen(
  maze: Maze,
  { best: leads, others }: Leads,
  limit: number,
  effort: number,
): Work<Findings> {
  const { units, reaches } = maze;
  /** One more than the most detours that were too few. */
  const failed = new Table();
  const way: number[] = [];
  let fuel = 0;

  /** Nothing if the fuel ran out. Starting over then costs little, as `failed` remembers. */
  function descend(lights: Bits, odd: Bits, detours: number): boolean | undefined {
    if ((lights[0] | lights[1] | lights[2]) === 0) return true;
    const turn = maze.turn(way.length);
    if (failed.get(odd, turn) > detours) return false;
    if (fuel-- <= 0) return undefined;
    for (let detour = 0; detour <= Math.min(1, detours); detour++) {
      for (let word = 0; word < 3; word++) {
        let open = maze.allowed(lights, turn, word) & (detour ? ~odd[word] : odd[word]);
        for (; open !== 0; open &= open - 1) {
          const cell = word * WORD + lowest(open);
          way.push(cell);
          const won = descend(xor(lights, reaches[cell]), xor(odd, units[cell]), detours - detour);
          if (won) return true;
          way.pop();
          if (won === undefined) return undefined;
        }
      }
    }
    failed.set(odd, turn, detours + 1);
    return false;
  }

  for (let length = leads[0].least; length < limit; length++) {
    const floor = Math.min(length, others);
    for (const { odd, least, stride } of leads) {
      if (least > length || (length - least) % stride !== 0) continue;
      for (;;) {
        const won = descend(maze.lights, odd, (length - count(odd)) / 2);
        if (won) return { floor, way };
        if (won === false) break;
        if (effort <= 0) return { floor };
        effort -= fuel = SLICE;
        yield;
      }
    }
  }
  return { floor: Math.min(limit, others) };
}
