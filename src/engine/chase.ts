import { goalsOf, press, type Board, type Cells } from './board';
import { modulo, orderMatters, reach, type Rules } from './rules';
import { subtract } from './solver/algebra/vector';

export type Chaseable = 'yes' | 'wraps' | 'pattern' | 'goal' | 'shape' | 'order';

/** Chasing works when the press below a light changes it, and nothing else in or above its row. */
export function chaseable(rules: Rules): Chaseable {
  const { size, columns, isRectangle } = rules.shape;
  if (!isRectangle) return 'shape';
  if (orderMatters(rules)) return 'order';
  // Where every press has the same shape, those in the last row reach the most above them.
  const first = 'offsets' in rules.pattern ? Math.max(0, size - 2 * columns) : 0;
  for (let cell = first; cell < size - columns; cell++) {
    const nextRow = cell - (cell % columns) + columns;
    const above = reach(rules, cell + columns).filter((other) => other < nextRow);
    if (above.length !== 1 || above[0] !== cell) return rules.wrap ? 'wraps' : 'pattern';
  }
  return rules.goal === 'any' ? 'goal' : 'yes';
}

/** The presses that put every row but the last right, from the top down. */
export function chase({ rules, cells }: Board): number[] {
  const { colours } = rules;
  const { columns } = rules.shape;
  const [goal] = goalsOf(rules);
  const sums = cells.slice();
  const presses: number[] = [];
  for (let cell = 0; cell < cells.length - columns; cell++) {
    for (let times = modulo(goal[cell] - sums[cell], colours); times > 0; times--) {
      presses.push(cell + columns);
      for (const reached of reach(rules, cell + columns)) sums[reached]++;
    }
  }
  return presses;
}

/** Measured from the goal, so zeros are right. */
export function bottomAfterChase(board: Board): Cells {
  const { rules } = board;
  return subtract(press(board, chase(board)).cells, goalsOf(rules)[0], rules.colours).slice(
    -rules.shape.columns,
  );
}
