import assert from 'node:assert/strict';
import fc from 'fast-check';
import { blank, isSolved, play, press, total } from '../../src/engine/board';
import { chase, chaseable } from '../../src/engine/chase';
import {
  cellsOf,
  classic,
  classicOn,
  isSymmetric,
  PATTERNS,
  reach,
  type Rules,
} from '../../src/engine/rules';
import { grid, hexagon } from '../../src/engine/shapes/shape';
import { anyBoard, anyRules, board, picture } from '../support/boards';
import { anyOddGame } from '../support/solving';

const after = (cell: number, rules: Partial<Rules> = {}) =>
  picture(press(blank({ ...classic(5), ...rules }), [cell]));

describe('a press', () => {
  it('toggles a light and its four neighbours', () =>
    assert.equal(after(12), '00000/00100/01110/00100/00000'));
  it('does not wrap around the edge', () => assert.equal(after(4), '00011/00001/00000/00000/00000'));
  it('wraps when the rules say so', () =>
    assert.equal(after(4, { wrap: true }), '10011/00001/00000/00000/00001'));
  it('reaches a cell once, however many ways lead there', () =>
    assert.equal(after(0, { shape: grid(2), wrap: true, colours: 3 }), '11/10'));
  it('can be diagonal', () =>
    assert.equal(after(12, { pattern: PATTERNS.diagonal }), '00000/01010/00100/01010/00000'));
  it('can be a knight’s move', () =>
    assert.equal(after(12, { pattern: PATTERNS.knight }), '01010/10001/00100/10001/01010'));
  it('steps through the colours and round again', () =>
    assert.equal(picture(press(board('000/012/000', { colours: 3 }), [4])), '010/120/010'));

  it('commutes with other presses, and can be taken back', () => {
    fc.assert(
      fc.property(anyBoard(anyOddGame(1, 6)), fc.array(fc.nat()), (start, numbers) => {
        const presses = numbers.map((number) => number % start.cells.length);
        assert.deepEqual(press(start, presses), press(start, presses.toReversed()));
        assert.deepEqual(press(press(start, presses), presses, -1), start);
      }),
    );
  });
});

describe('a pattern', () => {
  it('is called symmetric only if every reach is mutual', () => {
    fc.assert(
      fc.property(anyOddGame(1, 5), (rules) => {
        const mutual = cellsOf(rules).every((cell) =>
          reach(rules, cell).every((other) => reach(rules, other).includes(cell)),
        );
        return mutual || !isSymmetric(rules);
      }),
    );
  });
});

describe('where order matters', () => {
  const played = (moves: Rules['moves'], presses: number[]) => {
    const end = play(board('110/000', { moves }), presses);
    return end && picture(end);
  };

  it('Lit Only refuses an unlit light', () => {
    assert.deepEqual(
      [played('lit', [0, 3]), played('lit', [0, 1]), played('lit', [2])],
      ['100/010', undefined, undefined],
    );
  });

  it('Toggle starts on a lit light, and then wants an unlit one', () => {
    assert.deepEqual(
      [played('alternate', [0, 1]), played('alternate', [0, 3]), played('alternate', [2])],
      ['111/110', undefined, undefined],
    );
  });
});

describe('a win', () => {
  it('is all dark, all one colour, or Merlin’s ring', () => {
    assert.ok(isSolved(board('000/000/000')) && !isSolved(board('111/111/111')));
    assert.ok(isSolved(board('222/222/222', { colours: 3, goal: 'any' })));
    assert.ok(
      isSolved(board('111/101/111', { goal: 'ring' })) && !isSolved(board('111/111/111', { goal: 'ring' })),
    );
  });
});

describe('chasing', () => {
  it('presses below each lit light, from the top down', () =>
    assert.deepEqual(chase(board('100/000/000')), [3, 6, 7]));

  it('leaves only the bottom row, in any number of colours', () => {
    const plain = anyRules(2, 8).map(({ shape, colours }) => ({
      ...classicOn(shape),
      colours,
    }));
    fc.assert(
      fc.property(
        anyBoard(plain),
        (start) => total(press(start, chase(start)).cells.slice(0, -start.rules.shape.columns)) === 0,
      ),
    );
  });

  it('is judged alike for offsets, and for the same presses listed cell by cell', () => {
    const step = fc.tuple(fc.integer({ min: -3, max: 3 }), fc.integer({ min: -1, max: 1 }));
    fc.assert(
      fc.property(anyRules(1, 5), fc.array(step, { maxLength: 2 }), (given, steps) => {
        const rules: Rules = { ...given, pattern: { name: 'custom', offsets: [[-1, 0], ...steps] } };
        const shapes = cellsOf(rules).map((cell) => reach(rules, cell));
        assert.equal(chaseable(rules), chaseable({ ...rules, pattern: { name: 'custom', shapes } }));
      }),
      { numRuns: 500 },
    );
  });

  it('is offered only where it works', () => {
    const changes: Partial<Rules>[] = [
      { colours: 3 },
      { wrap: true },
      { pattern: PATTERNS.knight },
      { goal: 'any' },
      { shape: hexagon(3) },
      { moves: 'lit' },
    ];
    assert.deepEqual(
      changes.map((change) => chaseable({ ...classic(5), ...change })),
      ['yes', 'wraps', 'pattern', 'goal', 'shape', 'order'],
    );
  });
});
