import { clashIn, PATTERNS, type Rules } from '../engine/rules';
import { refuse } from './refusal';

export const LIMITS = {
  /** Characters in a text. */
  text: 32_000_000,
  lines: 1_100_000,
  /** Records, and lines, lists and strings that could be rows. */
  rows: 300_000,
  brackets: 1_100_000,
  /** Brackets inside brackets. */
  nesting: 32,
  boards: 1000,
  /** Cells in all the boards of a text together. */
  cells: 2_000_000,
  /** Rows or columns of a rectangle, with two colours and the plus pattern. */
  plainSide: 1000,
  /** Rows or columns, with any other rules. */
  side: 100,
  /** Cells reached by all presses together, where each has a shape of its own. */
  reach: 60_000,
  /** Cells reached by one press, where all have the same shape. */
  offsets: 49,
} as const;

export function checkSize(rows: number, columns: number, most: number): void {
  if (Math.max(rows, columns) > most) refuse({ cause: 'size', rows, columns, most });
}

/** Refuses rules that make no game, or that the solver does not take. */
export function checkRules(rules: Rules): void {
  const { shape, colours, pattern } = rules;
  const { rows, columns } = shape;
  const plain = shape.isRectangle && colours === 2 && pattern === PATTERNS.plus;
  checkSize(rows, columns, plain ? LIMITS.plainSide : LIMITS.side);
  const clash = clashIn(rules);
  if (clash) refuse({ cause: 'clash', clash, pattern: pattern.name, rows, columns });
}

export function checkReach(reached: number): void {
  if (reached > LIMITS.reach) refuse({ cause: 'limit', of: 'reach', most: LIMITS.reach });
}
