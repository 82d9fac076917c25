import fc from 'fast-check';
import { fromDigits, rowsOf, toDigits, type Board } from '../../src/engine/board';
import {
  cellCount,
  classic,
  COLOURS,
  customPattern,
  GOALS,
  NAMED_PATTERNS,
  type Rules,
} from '../../src/engine/rules';

fc.configureGlobal({ seed: 20261225, numRuns: 200 });

/** A board drawn as rows of digits with slashes between. */
export function board(picture: string, rules: Partial<Rules> = {}): Board {
  const rows = picture.split('/');
  return { rules: { ...classic(rows.length, rows[0].length), ...rules }, cells: fromDigits(rows.join('')) };
}

export function picture({ rules, cells }: Board): string {
  return rowsOf(cells, rules.columns).map(toDigits).join('/');
}

/** Any rules with sides in this range, lopsided shapes included. */
export function anyRules(min: number, max: number): fc.Arbitrary<Rules> {
  const side = fc.integer({ min, max });
  return fc
    .record({
      rows: side,
      columns: side,
      colours: fc.constantFrom(...COLOURS),
      pattern: fc.constantFrom(...NAMED_PATTERNS, NAMED_PATTERNS[0], undefined),
      wrap: fc.boolean(),
      goal: fc.constantFrom(...GOALS),
    })
    .chain(({ pattern, ...rest }): fc.Arbitrary<Rules> => {
      if (pattern)
        return fc.constant({ ...rest, pattern, ...('shapes' in pattern && { rows: 3, columns: 3 }) });
      const size = cellCount(rest);
      const shape = fc
        .uniqueArray(fc.nat(size - 1), { maxLength: 5 })
        .map((cells) => cells.sort((a, b) => a - b));
      return fc
        .array(shape, { minLength: size, maxLength: size })
        .map((shapes) => ({ ...rest, wrap: false, pattern: customPattern(shapes) }));
    });
}

export function anyBoard(rules: fc.Arbitrary<Rules>): fc.Arbitrary<Board> {
  return rules.chain((chosen) => {
    const size = cellCount(chosen);
    return fc
      .uint8Array({ minLength: size, maxLength: size, max: chosen.colours - 1 })
      .map((cells) => ({ rules: chosen, cells }));
  });
}
