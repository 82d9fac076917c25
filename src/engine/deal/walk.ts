import { goalsOf, isSolved, mayPress, press, type Board } from '../board';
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
  const room = new Array<number>(board.cells.length).fill(board.rules.colours - 1);
  for (const cell of way) room[cell]--;
  const pool = room.flatMap((times, cell) => new Array<number>(times).fill(cell));
  const presses = shuffled(pool, random).slice(0, steps);
  return { board: press(board, presses, -1), way: [...presses, ...way] };
}

function inOrder(from: Walk, steps: number, random: Random): Walk {
  const { rules } = from.board;
  // A game that alternates may end on either turn.
  const turns: Board[] =
    from.way.length === 0 && rules.moves === 'alternate'
      ? shuffled([from.board, { ...from.board, unlitNext: true }], random)
      : [from.board];
  let last = from;
  for (let board of turns) {
    let { way } = from;
    for (let step = 0; step < steps; step++) {
      // Undoing the step before is the last resort.
      const fresh = cellsOf(rules).filter((cell) => cell !== way[0]);
      const cell = [...shuffled(fresh, random), ...way.slice(0, 1)].find((candidate) => {
        const before = press(board, [candidate], -1);
        return mayPress(before, candidate) && !isSolved(before);
      });
      if (cell === undefined) break;
      [board, way] = [press(board, [cell], -1), [cell, ...way]];
      if (!board.unlitNext) last = { board, way };
    }
    if (last !== from) break;
  }
  return last;
}
