import { total, type Board, type Cells } from '../engine/board';
import { orderMatters } from '../engine/rules';
import type { Verdict } from '../engine/solver/solve';
import { toGrid, toSteps, writtenAt } from '../notation/write';
import type { Check } from './check';

export interface Outcome {
  readonly board: Board;
  readonly verdict: Verdict;
  readonly oneIn: bigint;
  readonly check: Check | undefined;
}

export function asJson({ board: { rules, cells }, verdict, oneIn, check }: Outcome): string {
  const { shape } = rules;
  const rows = (values: Cells) =>
    Array.from({ length: shape.rows }, (_, row) =>
      shape.isRectangle
        ? Array.from(values.subarray(row * shape.columns, (row + 1) * shape.columns))
        : shape.row(row).map((cell) => (cell === undefined ? null : values[cell])),
    );
  const answer =
    verdict.kind === 'winnable'
      ? {
          solvable: true,
          presses: rows(verdict.presses),
          order: orderMatters(rules)
            ? (verdict.order ?? []).map((cell) => writtenAt(shape, cell))
            : undefined,
          count: total(verdict.presses),
          optimal: verdict.shortest,
        }
      : {
          solvable: verdict.kind === 'unknown' ? null : false,
          witness: verdict.kind === 'unwinnable' && verdict.witness ? rows(verdict.witness) : undefined,
          count: null,
          optimal: false,
        };
  return JSON.stringify({ cells: rows(cells), ...answer, oneIn: String(oneIn), check });
}

export function asProse({ board, verdict, oneIn, check }: Outcome): string {
  return [...(check ? [judgement(check)] : []), ...wayOut(board, verdict), ...odds(board, oneIn)].join('\n');
}

const countPresses = (count: number) => `${count} ${count === 1 ? 'press' : 'presses'}`;

function judgement({ wins, count }: Check): string {
  if (wins === null)
    return `The search for an allowed order of the answer's ${countPresses(count)} gave up. Number its steps.`;
  return `The answer ${wins ? 'wins' : 'does not win'}, with ${countPresses(count)}.`;
}

function wayOut({ rules: { shape, colours } }: Board, verdict: Verdict): string[] {
  if (verdict.kind === 'unknown')
    return ['Undecided. The search for an allowed order gave up, and there may still be one.'];
  if (verdict.kind === 'unwinnable') {
    if (!verdict.witness) return ['Unwinnable. Presses in any order could win, but no allowed order does.'];
    return [
      'Unwinnable. Multiply each cell by its weight below, and add up.',
      `No press changes that sum modulo ${colours}, and it differs from the goal's.`,
      toGrid(shape, verdict.witness),
    ];
  }
  const count = total(verdict.presses);
  if (count === 0) return ['Already solved.'];
  const headline = verdict.shortest
    ? `Solved in ${countPresses(count)}, the fewest possible.`
    : `Solved in at most ${countPresses(count)}; a shorter way may exist.`;
  const steps = verdict.order ? ['In this order:', ...toSteps(shape, verdict.order)] : [];
  return [`${headline} Press each cell this many times:`, toGrid(shape, verdict.presses), ...steps];
}

/** The count of quiet patterns says nothing of which orders are allowed. */
function odds({ rules }: Board, oneIn: bigint): string[] {
  if (orderMatters(rules)) return [];
  const { rows, columns, form } = rules.shape;
  const share = oneIn === 1n ? 'Every position is winnable' : `One position in ${oneIn} is winnable`;
  const each = rules.goal === 'any' && oneIn > 1n ? ' for each color' : '';
  return [`${share}${each} on this ${form.kind === 'grid' ? `${rows}×${columns} board` : form.kind}.`];
}
