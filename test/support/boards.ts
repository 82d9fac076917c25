import fc from 'fast-check';
import { fromDigits, type Board } from '../../src/engine/board';
import { cutHoles } from '../../src/engine/deal';
import type { Random } from '../../src/engine/random';
import {
  cellsOf,
  clashIn,
  classicOn,
  MOVES,
  PATTERNS,
  COLOURS,
  customPattern,
  GOALS,
  NAMED_PATTERNS,
  type Rules,
} from '../../src/engine/rules';
import { CUBE, grid, hexagon, Shape } from '../../src/engine/shapes/shape';
import { finish } from '../../src/engine/work';

/** How many cells differ. */
export const changed = (a: Board, b: Board) =>
  a.cells.filter((colour, cell) => colour !== b.cells[cell]).length;

export const withHoles = (rules: Rules, random: Random) => finish(cutHoles(rules, random));

/** Each cell is a hole by this chance, as in no design of the game's own. */
export function riddled(rules: Rules, chance: number, random: Random): Rules {
  const holes = cellsOf(rules).filter(() => random() < chance);
  return { ...rules, shape: new Shape(rules.shape.form, holes) };
}

/** A board drawn as rows of digits with slashes between, and an underscore for each hole. */
export function board(picture: string, rules: Partial<Rules> = {}): Board {
  const rows = picture.split('/');
  const slots = rows.join('');
  const { form } = rules.shape ?? grid(rows.length, rows[0].length);
  const shape = new Shape(
    form,
    Array.from(slots).flatMap((symbol, slot) => (symbol === '_' ? slot : [])),
  );
  return { rules: { ...classicOn(shape), ...rules, shape }, cells: fromDigits(slots.replaceAll('_', '')) };
}

export function picture({ rules: { shape }, cells }: Board): string {
  const row = (i: number) => shape.row(i).map((cell) => (cell === undefined ? '_' : cells[cell]));
  return Array.from({ length: shape.rows }, (_, i) => row(i).join('')).join('/');
}

/** Any rules on a rectangle with sides in this range, where any light may be pressed. Lopsided patterns included. */
export function anyRules(min: number, max: number): fc.Arbitrary<Rules> {
  const side = fc.integer({ min, max });
  return fc
    .record({
      shape: fc.tuple(side, side).map((sides) => grid(...sides)),
      colours: fc.constantFrom(...COLOURS),
      pattern: fc.constantFrom(...NAMED_PATTERNS, NAMED_PATTERNS[0], undefined),
      wrap: fc.boolean(),
      goal: fc.constantFrom(...GOALS),
      moves: fc.constant('any' as const),
    })
    .chain(({ pattern, ...rest }): fc.Arbitrary<Rules> => {
      if (pattern) return fc.constant({ ...rest, pattern, ...('shapes' in pattern && { shape: grid(3) }) });
      const { size } = rest.shape;
      const shape = fc
        .uniqueArray(fc.nat(size - 1), { maxLength: 5 })
        .map((cells) => cells.sort((a, b) => a - b));
      return fc
        .array(shape, { minLength: size, maxLength: size })
        .map((shapes) => ({ ...rest, wrap: false, pattern: customPattern(shapes) }));
    });
}

/** A grid with sides in this range, a small hexagon or the cube, perhaps with holes. */
export function anyShape(min: number, max: number): fc.Arbitrary<Shape> {
  const side = fc.integer({ min, max });
  return fc
    .oneof(
      { weight: 2, arbitrary: fc.tuple(side, side).map((sides) => grid(...sides)) },
      fc.constantFrom(hexagon(2), hexagon(3), CUBE),
    )
    .chain(({ form, size }) =>
      fc.oneof(fc.constant<number[]>([]), fc.uniqueArray(fc.nat(size - 1), { maxLength: size >> 2 })).map(
        (holes) =>
          new Shape(
            form,
            holes.toSorted((a, b) => a - b),
          ),
      ),
    );
}

/** Any rules that make a game: on any shape, and with any moves. */
export function anyGame(min: number, max: number): fc.Arbitrary<Rules> {
  const shaped = fc
    .record({
      shape: anyShape(min, max),
      colours: fc.constantFrom(2, ...COLOURS),
      pattern: fc.constantFrom(PATTERNS.plus, PATTERNS.plus, PATTERNS.diagonal, PATTERNS.knight),
      wrap: fc.constantFrom(false, false, true),
      goal: fc.constantFrom('off', 'off', 'on', 'any'),
      moves: fc.constantFrom(...MOVES),
    })
    .map((rules): Rules => ({ ...rules, ...(rules.moves !== 'any' && { colours: 2, goal: 'off' }) }));
  return fc.oneof({ weight: 3, arbitrary: shaped }, anyRules(min, max)).filter((rules) => !clashIn(rules));
}

export function anyBoard(rules: fc.Arbitrary<Rules>): fc.Arbitrary<Board> {
  return rules.chain((chosen) => {
    const size = chosen.shape.size;
    return fc
      .uint8Array({ minLength: size, maxLength: size, max: chosen.colours - 1 })
      .map((cells) => ({ rules: chosen, cells }));
  });
}
