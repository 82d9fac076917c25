import { t } from '@vscode/l10n';
import type { Board } from '../engine/board';
import { cellsOf, classic, customPattern, reach } from '../engine/rules';
import { checkReach, checkSize, LIMITS } from './limits';
import { quote, Refusal } from './refusal';

/* Game IDs of Simon Tatham's Flip: WxH:MATRIX,GRID, in hexadecimal, high bit first. */

/** Finds an ID, whole or damaged, in a line of text or a link. */
export const FLIP_ID = /(?<!\d)(\d{1,9})x(\d{1,9})[cr]?:([0-9a-z]+),([0-9a-z]*)(?!,?[0-9a-z])/i;

export function fromFlip(id: string): Board {
  const [, width, height, matrix, grid] = FLIP_ID.exec(id) ?? [];
  const rules = classic(Number(height), Number(width));
  const size = rules.rows * rules.columns;
  checkSize(rules.rows, rules.columns, LIMITS.side);

  const shapes = cellsOf(rules).map((): number[] => []);
  let reached = 0;
  eachOne(matrix, size * size, t('matrix'), (bit) => {
    checkReach(++reached);
    shapes[Math.floor(bit / size)].push(bit % size);
  });
  const cells = new Uint8Array(size);
  eachOne(grid, size, t('grid'), (bit) => (cells[bit] = 1));

  const plus = shapes.every(
    (shape, cell) =>
      shape.join() ===
      reach(rules, cell)
        .toSorted((a, b) => a - b)
        .join(),
  );
  return { rules: plus ? rules : { ...rules, pattern: customPattern(shapes) }, cells };
}

function eachOne(hex: string, bits: number, part: string, visit: (bit: number) => void): void {
  const stray = /[^0-9a-f]/i.exec(hex);
  if (stray) {
    throw new Refusal(
      t(
        'the {0} at place {1} of the Flip {2} is not a hexadecimal digit',
        quote(stray[0]),
        stray.index + 1,
        part,
      ),
    );
  }
  const digits = Math.ceil(bits / 4);
  if (hex.length !== digits)
    throw new Refusal(t('the Flip {0} has {1} digits, not {2}', part, hex.length, digits));
  for (const { 0: digit, index } of hex.matchAll(/[^0]/g)) {
    for (let i = 0; i < 4; i++) {
      if (!(parseInt(digit, 16) & (8 >> i))) continue;
      if (4 * index + i >= bits) throw new Refusal(t('the Flip {0} is not padded with zeros', part));
      visit(4 * index + i);
    }
  }
}

export function toFlip({ rules, cells }: Board): string {
  const size = cells.length;
  const hex = (bits: number, ones: number[]) => {
    const digits = new Uint8Array(Math.ceil(bits / 4));
    for (const bit of ones) digits[bit >> 2] |= 8 >> (bit & 3);
    return new TextDecoder().decode(digits.map((digit) => digit + (digit < 10 ? 48 : 87)));
  };
  const all = cellsOf(rules);
  const matrix = all.flatMap((cell) => reach(rules, cell).map((reached) => cell * size + reached));
  return `${rules.columns}x${rules.rows}:${hex(size * size, matrix)},${hex(
    size,
    all.filter((cell) => cells[cell]),
  )}`;
}
