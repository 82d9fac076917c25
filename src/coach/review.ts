import {
  blank,
  listPresses,
  play,
  press,
  sameCells,
  toDigits,
  total,
  type Board,
  type Cells,
} from '../engine/board';
import { orderMatters } from '../engine/rules';
import type { Solution } from '../engine/solver/solve';

/**
 * A win beside a solution. Each string has a digit for each cell: its presses, up to 9. The three
 * savings add up to the difference in length. Their sum is negative only if the solution is not the shortest.
 */
export interface Review {
  readonly mine: string;
  readonly best: string;
  /** The solution's order, where that matters. */
  readonly order?: readonly number[];
  /** Presses that undid each other: the player's own way wins without them. */
  readonly cancelled: string;
  readonly cancelledCount: number;
  /** Presses that change nothing, and turn the player's into the solution's. Absent unless that saves some. */
  readonly quiet?: string;
  /** What the solution's choice of presses saves. Without `quiet`, it ends on another colour. */
  readonly quietSaves: number;
  /** What the solution saves by repeating fewer presses. Negative if it repeats more. */
  readonly orderSaves: number;
}

/** `presses` must win from `start`. */
export function reviewOf(start: Board, presses: readonly number[], solution: Solution): Review {
  const { rules } = start;
  const { colours } = rules;
  const countsOf = (list: readonly number[]) => {
    const counts = new Array<number>(rules.shape.size).fill(0);
    for (const cell of list) counts[cell]++;
    return counts;
  };
  const mine = countsOf(presses);
  const net = Uint8Array.from(mine, (count) => count % colours);
  const kept = orderMatters(rules) ? countsOf(withoutWaste(start, presses)) : Array.from(net);
  const keptCount = kept.reduce((sum, count) => sum + count, 0);
  const over = keptCount - total(solution.presses);

  const bestNet = solution.presses.map((count) => count % colours);
  const quietSaves = !orderMatters(rules) ? over : over > 0 ? Math.max(0, total(net) - total(bestNet)) : 0;
  const difference = bestNet.map((count, cell) => (count + colours - net[cell]) % colours);
  return {
    mine: capped(mine),
    best: capped(solution.presses),
    ...(solution.order && { order: solution.order }),
    cancelled: capped(mine.map((count, cell) => count - kept[cell])),
    cancelledCount: presses.length - keptCount,
    ...(quietSaves > 0 && isQuiet(start, difference) && { quiet: toDigits(difference) }),
    quietSaves,
    orderSaves: over - quietSaves,
  };
}

function capped(counts: Cells | readonly number[]): string {
  return Array.from(counts, (count) => Math.min(count, 9)).join('');
}

/** Only where any colour wins can two solutions differ by presses that change something. */
function isQuiet({ rules }: Board, counts: Cells): boolean {
  const dark = blank(rules);
  return rules.goal !== 'any' || sameCells(press(dark, listPresses(counts)).cells, dark.cells);
}

/**
 * Where order matters, a press made twice may be what allows those in between. This drops only what
 * leaves an allowed order: a pair that nothing in between relied on, and a run that is all pairs.
 */
function withoutWaste(start: Board, presses: readonly number[]): number[] {
  /** Each press kept, with the position before it and the cells pressed an odd number of times by then. */
  const steps: { cell: number; from: Board; odd: bigint }[] = [];
  let [from, odd] = [start, 0n];
  const make = (cell: number) => {
    steps.push({ cell, from, odd });
    [from, odd] = [press(from, [cell]), odd ^ (1n << BigInt(cell))];
  };
  const backTo = (step: number) => {
    ({ from, odd } = steps[step]);
    steps.length = step;
  };
  for (const cell of presses) {
    const twin = steps.findLastIndex((step) => step.cell === cell);
    const between = steps.slice(twin + 1).map((step) => step.cell);
    if (twin >= 0 && play(steps[twin].from, between)) {
      backTo(twin);
      between.forEach(make);
    } else {
      make(cell);
      const loop = steps.findIndex((step) => step.odd === odd);
      if (loop >= 0) backTo(loop);
    }
  }
  return steps.map((step) => step.cell);
}
