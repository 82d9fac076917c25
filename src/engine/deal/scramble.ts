import { blank, goalsOf, isSolved, listPresses, press, type Board } from '../board';
import { below, type Random } from '../random';
import { cellsOf, type Rules } from '../rules';

function unsolved(draw: () => Board): Board {
  for (;;) {
    const board = draw();
    if (!isSolved(board)) return board;
  }
}

/**
 * Presses each cell a random number of times: with two colours, once with probability 1/2.
 * Presses alone keep a board as winnable as it was, since repeating them undoes them.
 */
export function scramble(board: Board, random: Random): Board {
  const { rules } = board;
  if (!canLeaveGoal(rules)) return board;
  return unsolved(() => press(board, listPresses(noise(rules, random).cells)));
}

/** Imported shapes may be so poor that no press ever spoils a solved board. */
function canLeaveGoal(rules: Rules): boolean {
  const goal = { rules, cells: goalsOf(rules)[0] };
  return cellsOf(rules).some((cell) => !isSolved(press(goal, [cell])));
}

/** A winnable, unsolved position. */
export function dealByPresses(rules: Rules, random: Random): Board {
  return scramble({ rules, cells: goalsOf(rules)[0] }, random);
}

/** Each light drawn on its own, so the position may be unwinnable. */
export function dealByLights(rules: Rules, random: Random): Board {
  return unsolved(() => noise(rules, random));
}

function noise(rules: Rules, random: Random): Board {
  return { rules, cells: blank(rules).cells.map(() => below(rules.colours, random)) };
}

const SQUARE_PRESSES = 101;

/** Puzzle Square's deal, with its workings: red and yellow in turn, and the presses that mix them. */
export function mixSquare(rules: Rules, random: Random): { from: Board; presses: number[] } {
  const from = { rules, cells: blank(rules).cells.map((_, cell) => cell % 2) };
  const least = 5 - rules.colours;
  for (;;) {
    const presses = Array.from({ length: SQUARE_PRESSES }, () => below(from.cells.length, random));
    const shown = new Array<number>(rules.colours).fill(0);
    for (const colour of press(from, presses).cells) shown[colour]++;
    if (shown.every((count) => count >= least)) return { from, presses };
  }
}

export function dealSquare(rules: Rules, random: Random): Board {
  const { from, presses } = mixSquare(rules, random);
  return press(from, presses);
}
