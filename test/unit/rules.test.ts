import assert from 'node:assert/strict';
import fc from 'fast-check';
import { blank, isSolved, press, total } from '../../src/engine/board';
import { chase, chaseable } from '../../src/engine/chase';
import { dealByLights, dealByPresses, mixSquare, scramble } from '../../src/engine/deal';
import { seeded } from '../../src/engine/random';
import {
  cellsOf,
  classic,
  COLOURS,
  customPattern,
  PATTERNS,
  reach,
  type Rules,
} from '../../src/engine/rules';
import { anySolutions } from '../../src/engine/solver/solve';
import { System } from '../../src/engine/solver/algebra/system';
import { finish } from '../../src/engine/work';
import { deal, VARIANT_IDS, variantOf, VARIANTS } from '../../src/game/catalog';
import { parseSize } from '../../src/game/size';
import { anyBoard, anyRules, board, picture } from '../support/boards';

const after = (cell: number, rules: Partial<Rules> = {}) =>
  picture(press(blank({ ...classic(5), ...rules }), [cell]));

describe('a press', () => {
  it('toggles a light and its four neighbours', () =>
    assert.equal(after(12), '00000/00100/01110/00100/00000'));
  it('does not wrap around the edge', () => assert.equal(after(4), '00011/00001/00000/00000/00000'));
  it('wraps when the rules say so', () =>
    assert.equal(after(4, { wrap: true }), '10011/00001/00000/00000/00001'));
  it('reaches a cell once, however many ways lead there', () =>
    assert.equal(after(0, { rows: 2, columns: 2, wrap: true, colours: 3 }), '11/10'));
  it('can be diagonal', () =>
    assert.equal(after(12, { pattern: PATTERNS.diagonal }), '00000/01010/00100/01010/00000'));
  it('can be a knight’s move', () =>
    assert.equal(after(12, { pattern: PATTERNS.knight }), '01010/10001/00100/10001/01010'));
  it('steps through the colours and round again', () =>
    assert.equal(picture(press(board('000/012/000', { colours: 3 }), [4])), '010/120/010'));

  it('has a shape for each square in Merlin and Puzzle Square', () => {
    const shapes = ({ rules }: { rules: Rules }) =>
      cellsOf(rules).map((cell) =>
        reach(rules, cell)
          .map((other) => other + 1)
          .join(''),
      );
    assert.equal(shapes(VARIANTS.merlin).join(' '), '1245 123 2356 147 24568 369 4578 789 5689');
    assert.equal(shapes(VARIANTS.square).join(' '), '1245 1235 2356 1457 24568 3569 4578 5789 5689');
  });

  it('commutes with other presses, and can be taken back', () => {
    fc.assert(
      fc.property(anyBoard(anyRules(1, 6)), fc.array(fc.nat()), (start, numbers) => {
        const presses = numbers.map((number) => number % start.cells.length);
        assert.deepEqual(press(start, presses), press(start, presses.toReversed()));
        assert.deepEqual(press(press(start, presses), presses, -1), start);
      }),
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
    const plain = anyRules(2, 8).map(({ rows, columns, colours }) => ({
      ...classic(rows, columns),
      colours,
    }));
    fc.assert(
      fc.property(
        anyBoard(plain),
        (start) => total(press(start, chase(start)).cells.slice(0, -start.rules.columns)) === 0,
      ),
    );
  });

  it('is offered only where it works', () => {
    assert.deepEqual(
      VARIANT_IDS.filter((id) => chaseable(VARIANTS[id].rules) === 'yes'),
      ['classic', 'random', 'colours', 'custom'],
    );
    assert.equal(chaseable(VARIANTS.wrap.rules), 'wraps');
  });
});

describe('dealing', () => {
  for (const id of VARIANT_IDS.filter((other) => other !== 'random')) {
    it(`gives ${id} winnable and unsolved`, () => {
      const { rules } = VARIANTS[id];
      const [random, system] = [seeded(1), finish(System.of(rules))];
      for (let i = 0; i < 300; i++) {
        const dealt = deal(id, rules, random);
        assert.ok(!isSolved(dealt) && anySolutions(dealt, system).length > 0);
      }
      assert.equal(variantOf(rules), id === 'custom' ? 'classic' : id);
    });
  }

  it('draws again when a board comes out solved', () => {
    const draws = [...new Array<number>(9).fill(0), 0.9, ...new Array<number>(8).fill(0)];
    assert.equal(picture(dealByPresses(classic(3), () => draws.shift() ?? NaN)), '110/100/000');
  });

  it('presses each light half the time', () => {
    const [random, system] = [seeded(2), finish(System.of(classic(3)))];
    const sums = new Array<number>(9).fill(0);
    for (let i = 0; i < 4000; i++)
      anySolutions(dealByPresses(classic(3), random), system)[0].forEach(
        (times, cell) => (sums[cell] += times),
      );
    assert.ok(
      sums.every((sum) => Math.abs(sum - 2000) < 130),
      sums.join(),
    );
  });

  it('leaves three in four Random Lights boards unwinnable at 5×5', () => {
    const [random, system] = [seeded(3), finish(System.of(classic(5)))];
    const lost = Array.from({ length: 2000 }, () =>
      anySolutions(dealByLights(classic(5), random), system),
    ).filter((found) => found.length === 0);
    assert.ok(Math.abs(lost.length - 1500) < 80, String(lost.length));
  });

  it('mixes Puzzle Square with 101 presses until every colour shows enough', () => {
    const random = seeded(4);
    for (const colours of COLOURS) {
      const rules = { ...VARIANTS.square.rules, colours };
      assert.equal(finish(System.of(rules)).oneIn, 1n);
      for (let i = 0; i < 100; i++) {
        const { from, presses } = mixSquare(rules, random);
        assert.deepEqual([picture(from), presses.length], ['010/101/010', 101]);
        const { cells } = press(from, presses);
        for (let colour = 0; colour < colours; colour++)
          assert.ok(cells.filter((cell) => cell === colour).length >= [3, 2, 1][colours - 2]);
      }
    }
  });

  it('ends even if no press does anything', () => {
    const inert = blank({ ...classic(3), pattern: customPattern(cellsOf(classic(3)).map(() => [])) });
    assert.equal(scramble(inert, seeded(5)), inert);
  });
});

describe('a size', () => {
  it('is one side, or rows by columns', () => {
    for (const text of ['4x7', '4 × 7', '4 by 7', ' 4X7 ', '4*7', '４ｘ７'])
      assert.deepEqual(parseSize(text), { rows: 4, columns: 7 }, text);
    assert.deepEqual(parseSize('100'), { rows: 100, columns: 100 });
  });

  it('is nothing else', () => {
    for (const text of ['', '2', '101', '4x', '4x2', '4.5', '-5', '1e1', '4x4x4', 'five', '4 7'])
      assert.equal(parseSize(text), undefined, text);
    assert.equal(parseSize('4x9', 5), undefined);
  });
});
