import { t } from '@vscode/l10n';
import { PATTERNS, type Rules } from '../engine/rules';
import { Refusal } from './refusal';

export const LIMITS = {
  /** Characters in a text. */
  text: 32_000_000,
  lines: 1_100_000,
  /** Brackets inside brackets. */
  nesting: 32,
  boards: 1000,
  /** Cells in all the boards of a text together. */
  cells: 2_000_000,
  /** Rows or columns, with two colours and the plus pattern. */
  plainSide: 1000,
  /** Rows or columns, with any other rules. */
  side: 100,
  /** Cells reached by all presses together, where each has a shape of its own. */
  reach: 60_000,
} as const;

export function checkSize(rows: number, columns: number, most: number = LIMITS.plainSide): void {
  if (Math.max(rows, columns) <= most) return;
  throw new Refusal(t('the board is {0}×{1}, and the limit for these rules is {2}×{2}', rows, columns, most));
}

/** Refuses rules that make no sense, or that the solver does not take. */
export function checkRules({ rows, columns, colours, pattern }: Rules): void {
  checkSize(rows, columns, colours === 2 && pattern === PATTERNS.plus ? LIMITS.plainSide : LIMITS.side);
  if ((pattern === PATTERNS.merlin || pattern === PATTERNS.square) && (rows !== 3 || columns !== 3)) {
    throw new Refusal(t('the {0} pattern needs a 3×3 board, not {1}×{2}', pattern.name, rows, columns));
  }
}

export function checkReach(reached: number): void {
  if (reached > LIMITS.reach) {
    throw new Refusal(t('the presses reach more than {0} cells in all, which is the limit', LIMITS.reach));
  }
}
