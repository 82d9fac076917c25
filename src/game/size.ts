import { t } from '@vscode/l10n';
import type { Board } from '../engine/board';
import { isCustom } from '../engine/rules';
import { toCode } from '../notation/code';

export interface Size {
  readonly rows: number;
  readonly columns: number;
}

export const LEAST_SIDE = 3;
export const MOST_SIDE = 100;
/** A puzzle is saved as its share code, and must leave room for its moves. */
const LONGEST_CODE = 100_000;

/** Reads `12`, `4x7`, `4 × 7` or `4 by 7`, rows first. */
export function parseSize(text: string, least = LEAST_SIDE): Size | undefined {
  const match = /^(\d{1,3})(?: ?(?:[x×✕*]|by) ?(\d{1,3}))?$/i.exec(
    text.normalize('NFKC').trim().replace(/\s+/g, ' '),
  );
  if (!match) return undefined;
  const size = { rows: Number(match[1]), columns: Number(match.at(2) ?? match[1]) };
  return [size.rows, size.columns].every((side) => side >= least && side <= MOST_SIDE) ? size : undefined;
}

export function sizesAllowed(least: number): string {
  return t(
    'Sides run from {0} to {1}. Type one, such as 12, or rows by columns, such as 5x7.',
    least,
    MOST_SIDE,
  );
}

export function formatSize({ rows, columns }: Size): string {
  return `${rows}×${columns}`;
}

/** Why a board that was read cannot be played, if it cannot. */
export function whyUnplayable(board: Board): string | undefined {
  const { rows, columns, pattern } = board.rules;
  const size = formatSize(board.rules);
  if (Math.min(rows, columns) < LEAST_SIDE) {
    return t('A {0} board is too small to play: sides run from {1} to {2}.', size, LEAST_SIDE, MOST_SIDE);
  }
  if (Math.max(rows, columns) > MOST_SIDE) {
    return t('A {0} board is too large to play: sides run from {1} to {2}.', size, LEAST_SIDE, MOST_SIDE);
  }
  if (isCustom(pattern) && toCode(board).length > LONGEST_CODE) {
    return t('The shapes of this {0} board are too large to play.', size);
  }
  return undefined;
}
