import { rowsOf, toDigits, type Board } from '../engine/board';
import { isCustom } from '../engine/rules';
import { toCode } from './code';
import { toFlip } from './flip';
import { toHeading } from './heading';

export function toGrid({ rules, cells }: Board): string {
  return rowsOf(cells, rules.columns).map(toDigits).join('\n');
}

/** Text that reads back as the same rules and cells. */
export function writeBoard(board: Board): string {
  const { rules } = board;
  if (isCustom(rules.pattern)) {
    const flipCanSayIt = rules.colours === 2 && rules.goal === 'off' && board.cells.length <= 400;
    return `${flipCanSayIt ? toFlip(board) : toCode(board)}\n`;
  }
  // A single row would read as a flattened square.
  const size = rules.rows === 1 ? `1x${rules.columns}` : undefined;
  return `${[toHeading(rules), size, toGrid(board)].filter(Boolean).join('\n')}\n`;
}
