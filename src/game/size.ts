import { t } from '@vscode/l10n';
import type { Board } from '../engine/board';
import { isCustom } from '../engine/rules';
import { grid, hexagon, type Shape } from '../engine/shapes/shape';
import { toCode } from '../notation/code';

export interface Size {
  readonly rows: number;
  readonly columns: number;
}

/** The sizes that a game comes in. */
export interface Sizes {
  readonly least: number;
  readonly most: number;
  /** It has one side's length, and no rectangles. */
  readonly regular?: true;
  readonly shape: (size: Size) => Shape;
}

export const GRIDS: Sizes = { least: 3, most: 100, shape: ({ rows, columns }) => grid(rows, columns) };
export const HEXAGONS: Sizes = { least: 2, most: 12, regular: true, shape: ({ rows }) => hexagon(rows) };

/** A puzzle is saved as its share code, and must leave room for its moves. */
const LONGEST_CODE = 100_000;

/** Reads `12`, `4x7`, `4 × 7` or `4 by 7`, rows first. */
export function parseSize(text: string, { least, most, regular }: Sizes = GRIDS): Size | undefined {
  const match = /^(\d{1,3})(?: ?(?:[x×✕*]|by) ?(\d{1,3}))?$/i.exec(
    text.normalize('NFKC').trim().replace(/\s+/g, ' '),
  );
  if (!match) return undefined;
  const size = { rows: Number(match[1]), columns: Number(match.at(2) ?? match[1]) };
  if (regular && size.rows !== size.columns) return undefined;
  return [size.rows, size.columns].every((side) => side >= least && side <= most) ? size : undefined;
}

/** What `parseSize` reads as the size of this shape. */
export function sizeText({ form }: Shape): string {
  const side = form.rowStart(1);
  return form.kind === 'grid' && form.rows !== side ? `${form.rows}×${side}` : String(side);
}

/** The sides that are offered without typing. */
export function usualSides({ least, most }: Sizes): number[] {
  return Array.from({ length: Math.min(9, most) - least + 1 }, (_, i) => least + i);
}

export function sizesAllowed({ least, most, regular }: Sizes): string {
  return regular
    ? t('Sides run from {0} to {1}.', least, most)
    : t('Sides run from {0} to {1}. Type one, such as 8, or rows by columns, such as 5x7.', least, most);
}

export function describeShape(shape: Shape): string {
  switch (shape.form.kind) {
    case 'grid':
      return `${shape.rows}×${shape.columns}`;
    case 'hexagon':
      return t('{0} a side', sizeText(shape));
    case 'cube':
      return '3×3×3';
  }
}

/** Why a board that was read cannot be played, if it cannot. */
export function whyUnplayable(board: Board): string | undefined {
  const { shape, pattern } = board.rules;
  const { least, most } = GRIDS;
  const size = `${shape.rows}×${shape.columns}`;
  if (Math.min(shape.rows, shape.columns) < least || shape.size === 0)
    return t('A {0} board is too small to play: sides run from {1} to {2}.', size, least, most);
  if (Math.max(shape.rows, shape.columns) > most)
    return t('A {0} board is too large to play: sides run from {1} to {2}.', size, least, most);
  if (isCustom(pattern) && toCode(board).length > LONGEST_CODE)
    return t('The shapes of this {0} board are too large to play.', size);
  return undefined;
}
