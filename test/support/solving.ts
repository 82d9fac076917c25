import assert from 'node:assert/strict';
import fc from 'fast-check';
import {
  goalsOf,
  isSolved,
  listPresses,
  mayPress,
  play,
  press,
  toDigits,
  total,
  type Board,
  type Cells,
} from '../../src/engine/board';
import { bottomAfterChase } from '../../src/engine/chase';
import { cellsOf, clashIn, orderMatters, reach, type Rules } from '../../src/engine/rules';
import { System } from '../../src/engine/solver/algebra/system';
import { combine, dot } from '../../src/engine/solver/algebra/vector';
import { solve, type Verdict } from '../../src/engine/solver/solve';
import type { Table } from '../../src/engine/solver/strategy';
import { finish } from '../../src/engine/work';
import { anyGame, anyRules, anyShape } from './boards';

export const systemOf = (rules: Rules) => finish(System.of(rules));
export const range = (first: number, last: number) =>
  Array.from({ length: last - first + 1 }, (_, i) => first + i);
export const fewest = (verdict: Verdict) =>
  verdict.kind === 'winnable' ? total(verdict.presses) : undefined;

export function wins(start: Board, way: readonly number[]): boolean {
  const end = play(start, way);
  return end !== undefined && isSolved(end);
}

/** Solves, and checks the way out or the witness against the rules alone. */
export function checked(start: Board, system?: System, known?: readonly number[]): Verdict {
  const { rules, cells } = start;
  const verdict = finish(solve(start, system, known));
  if (verdict.kind === 'winnable') {
    const presses = listPresses(verdict.presses);
    assert.ok(wins(start, verdict.order ?? presses));
    assert.deepEqual(
      verdict.order?.toSorted((a, b) => a - b),
      orderMatters(rules) ? presses : undefined,
    );
  } else if (verdict.kind === 'unwinnable' && verdict.witness) {
    const { witness } = verdict;
    for (const cell of cellsOf(rules))
      assert.equal(reach(rules, cell).reduce((sum, other) => sum + witness[other], 0) % rules.colours, 0);
    for (const goal of goalsOf(rules))
      assert.notEqual(dot(witness, cells, rules.colours), dot(witness, goal, rules.colours));
  } else {
    assert.ok(orderMatters(rules));
  }
  return verdict;
}

export interface Survey {
  /** Every winnable position, nearest to a goal first. */
  readonly boards: readonly Board[];
  readonly parOf: (board: Board) => number | undefined;
}

/** Searches backwards from the goals, one allowed press at a time. */
export function bruteForce(rules: Rules): Survey {
  const key = ({ cells, unlitNext }: Board) => toDigits(cells) + (unlitNext ? 'u' : '');
  const boards = goalsOf(rules).flatMap((cells): Board[] => [
    { rules, cells },
    ...(rules.moves === 'alternate' ? [{ rules, cells, unlitNext: true as const }] : []),
  ]);
  const pars = new Map(boards.map((board) => [key(board), 0]));
  const parOf = (board: Board) => pars.get(key(board));
  for (const board of boards) {
    const par = (parOf(board) ?? NaN) + 1;
    for (const cell of cellsOf(rules)) {
      const earlier = press(board, [cell], -1);
      if (!mayPress(earlier, cell) || pars.has(key(earlier))) continue;
      pars.set(key(earlier), par);
      boards.push(earlier);
    }
  }
  return { boards, parOf };
}

/** `anyGame`, and also lopsided offsets and per-cell shapes under every kind of moves. */
export function anyOddGame(min: number, max: number): fc.Arbitrary<Rules> {
  const step = fc.integer({ min: -2, max: 2 });
  const offsets = fc
    .tuple(
      anyRules(min, max),
      anyShape(min, max),
      fc.array(fc.tuple(step, step), { maxLength: 5 }),
      fc.boolean(),
    )
    .map(([rules, shape, arms, itself]): Rules => ({
      ...rules,
      shape,
      pattern: { name: 'lopsided', offsets: itself ? [[0, 0], ...arms] : arms },
    }));
  const unordered = fc.oneof(offsets, anyRules(min, max));
  const ordered = fc
    .tuple(unordered, fc.constantFrom('lit', 'alternate'))
    .map(([rules, moves]): Rules => ({ ...rules, moves, colours: 2, goal: 'off' }));
  return fc.oneof(anyGame(min, max), offsets, ordered).filter((rules) => !clashIn(rules));
}

/** Games with so few positions that brute force is quick. */
export const anySmallGame = anyOddGame(1, 4).filter(({ colours, shape }) => colours ** shape.size <= 1024);

/** The top presses that a person reads from Strategy's table, for what chasing this board leaves. */
export function topBy({ kind, entries }: Table, start: Board): number[] {
  const bottom = bottomAfterChase(start);
  const counts = entries.reduce<Cells>((sum, entry) => {
    const times =
      kind === 'rows' ? Number(toDigits(entry.bottom) === toDigits(bottom)) : bottom[entry.bottom.indexOf(1)];
    return combine(sum, times, entry.top, start.rules.colours);
  }, new Uint8Array(bottom.length));
  return listPresses(counts);
}
