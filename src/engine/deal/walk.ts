import { goalsOf, isSolved, listPresses, mayPress, press, type Board } from '../board';
import { below, shuffled, type Random } from '../random';
import { cellsOf, orderMatters, type Rules } from '../rules';

export interface Deal {
  readonly board: Board;
  /** Presses that win the board, in an order that its rules allow. */
  readonly way?: readonly number[];
}

export type Walk = Required<Deal>;

/** A winning position, with no way yet. */
export function atGoal(rules: Rules, random: Random): Walk {
  const goals = goalsOf(rules);
  return { board: { rules, cells: goals[below(goals.length, random)] }, way: [] };
}

/** A position up to `steps` presses further back from the goal, where a game can begin. */
export function walkBack(from: Walk, steps: number, random: Random): Walk {
  return (orderMatters(from.board.rules) ? inOrder : atOnce)(from, steps, random);
}

/** It presses no cell so often that it comes full circle. */
function atOnce({ board, way }: Walk, steps: number, random: Random): Walk {
  const room = new Uint8Array(board.cells.length).fill(board.rules.colours - 1);
  for (const cell of way) room[cell]--;
  const presses = shuffled(listPresses(room), random).slice(0, steps);
  return { board: press(board, presses, -1), way: [...presses, ...way] };
}

function inOrder(from: Walk, steps: number, random: Random): Walk {
  const { board, way } = from;
  // A game that alternates may end on either turn.
  const either = way.length === 0 && board.rules.moves === 'alternate';
  const ends: Walk[] = either ? [from, { board: { ...board, unlitNext: true }, way }] : [from];
  for (const end of shuffled(ends, random)) {
    for (const first of stepsBack(end, random)) {
      let last = from;
      let walk: Walk | undefined = first;
      for (let step = 0; walk && step < steps; step++) {
        if (!walk.board.unlitNext) last = walk;
        walk = stepsBack(walk, random).next().value;
      }
      if (last !== from) return last;
    }
  }
  return from;
}

/**
 * The unsolved positions one allowed press earlier. Undoing the step before is the last resort.
 * Where presses alternate, so is any repeat in a short walk: the solver would nearly always cut it out.
 */
function* stepsBack({ board, way }: Walk, random: Random): Generator<Walk, undefined> {
  const { rules, cells } = board;
  const shunned = new Set(
    rules.moves === 'alternate' && way.length < cells.length / 3 ? way : way.slice(0, 1),
  );
  const fresh = cellsOf(rules).filter((cell) => !shunned.has(cell));
  for (const cell of [...shuffled(fresh, random), ...shunned]) {
    const before = press(board, [cell], -1);
    if (mayPress(before, cell) && !isSolved(before)) yield { board: before, way: [cell, ...way] };
  }
}
