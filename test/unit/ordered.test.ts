import assert from 'node:assert/strict';
import fc from 'fast-check';
import { blank, isSolved, play, press, type Board } from '../../src/engine/board';
import { dealByLights, dealPuzzle, withOddShapes } from '../../src/engine/deal';
import { atGoal, walkBack } from '../../src/engine/deal/walk';
import { below, seeded } from '../../src/engine/random';
import { classic, classicOn, orderMatters, PATTERNS, type Rules } from '../../src/engine/rules';
import { CUBE, hexagon } from '../../src/engine/shapes/shape';
import { beam } from '../../src/engine/solver/ordered/beam';
import { deepen } from '../../src/engine/solver/ordered/deepen';
import { exhaust } from '../../src/engine/solver/ordered/exhaust';
import { leadsOf } from '../../src/engine/solver/ordered/leads';
import { Maze, type Findings } from '../../src/engine/solver/ordered/maze';
import { repair } from '../../src/engine/solver/repair';
import { anySolutions, solve } from '../../src/engine/solver/solve';
import { finish } from '../../src/engine/work';
import { anyBoard, board, changed, withHoles } from '../support/boards';
import { only } from '../support/reading';
import { anySmallGame, bruteForce, checked, fewest, range, systemOf, wins } from '../support/solving';

const ORDERED = ['lit', 'alternate'] as const;

/** Positions that presses in any order would win, on either turn, so that order alone decides. */
const anyPosition = fc
  .tuple(anySmallGame.filter(orderMatters), fc.array(fc.nat(), { minLength: 1, maxLength: 9 }))
  .map(([rules, numbers]) =>
    press(
      blank(rules),
      numbers.map((number) => number % rules.shape.size),
    ),
  )
  .filter((start) => !isSolved(start));

describe('Lit Only and Toggle, against a search of every position', () => {
  // Computed for this project by breadth-first search: how many positions have each par.
  for (const [moves, side, counts] of [
    ['lit', 3, [1, 9, 24, 44, 66, 94, 100, 92, 53, 17, 12]],
    ['lit', 4, [1, 16, 96, 328, 774, 1228, 1123, 476, 54]],
    ['alternate', 3, [1, 9, 0, 40, 0, 60, 0, 10, 0, 1]],
    ['alternate', 4, [1, 16, 0, 232, 0, 1356, 0, 444]],
  ] as const) {
    it(`count the pars of ${side}×${side} with ${moves} moves`, () => {
      const rules = { ...classic(side), moves };
      const system = systemOf(rules);
      const found = counts.map(() => 0);
      for (const { cells } of bruteForce(classic(side)).boards) {
        const par = fewest(finish(solve({ rules, cells }, system)));
        if (par !== undefined) found[par]++;
      }
      assert.deepEqual(found, counts);
    });
  }

  it('agree on samples of 5×5', () => {
    for (const [picture, ...pars] of [
      ['11100/11010/10001/01101/00011', 9, 7],
      ['10001/01000/11101/10000/11010', 15, undefined],
      ['01100/01010/00011/11010/00101', 13, 9],
      ['11011/11101/11100/01110/11011', 7, undefined],
      ['01001/10100/11000/11100/00011', 13, 11],
      ['01000/01101/00011/00000/10111', undefined, undefined],
    ] as const) {
      assert.deepEqual(
        ORDERED.map((moves) => fewest(checked(board(picture, { moves })))),
        pars,
      );
    }
  });

  it('prove the par, or that there is none, for any small shape and pattern', () => {
    fc.assert(
      fc.property(anyPosition, (start) => {
        const verdict = checked(start);
        assert.equal(fewest(verdict), bruteForce(start.rules).parOf(start));
        assert.ok(verdict.kind === 'winnable' ? verdict.shortest : verdict.kind === 'unwinnable');
      }),
      { numRuns: 400 },
    );
  });

  it('claim nothing false in any one search, however soon it gives up', () => {
    fc.assert(
      fc.property(anyPosition, fc.integer({ min: 1, max: 8 }), fc.nat(12), (start, width, limit) => {
        const par = bruteForce(start.rules).parOf(start) ?? Infinity;
        const [maze, system] = [new Maze(start), systemOf(start.rules)];
        const sound = ({ way, floor }: Findings) => floor <= par && (!way || wins(start, way));
        const exhausted = finish(exhaust(maze));
        assert.ok(sound(exhausted));
        assert.deepEqual([exhausted.floor, exhausted.way?.length ?? Infinity], [par, par]);
        const leads = finish(leadsOf(maze, system, anySolutions(start, system)[0]));
        if (leads.best.length === 0) assert.equal(par, Infinity);
        else
          assert.ok(
            sound(finish(deepen(maze, leads, limit, width - 1))) &&
              sound(finish(beam(maze, leads.best, width, limit))),
          );
      }),
      { numRuns: 400 },
    );
  });

  it('agree where there are too many quiet patterns to follow', () => {
    const random = seeded(1);
    const pattern = { name: 'row', offsets: range(0, 3).map((right) => [0, right] as const) };
    for (const moves of ORDERED) {
      const rules = { ...classic(5, 4), wrap: true, pattern, moves };
      assert.equal(systemOf(rules).nullity, 15);
      for (let i = 0; i < 6; i++) {
        const start = press(
          blank(rules),
          range(0, i).map(() => below(20, random)),
        );
        assert.equal(fewest(checked(start)), bruteForce(rules).parOf(start));
      }
    }
  });
});

describe('Lit Only and Toggle, on large boards', () => {
  it('find a way out of a walk back from the goal, unaided', () => {
    const random = seeded(2);
    const games: Rules[] = [
      classic(6),
      classic(9),
      classic(3, 27),
      { ...classic(9), pattern: PATTERNS.diagonal },
      { ...classic(9), pattern: PATTERNS.knight, wrap: true },
      classicOn(CUBE),
      classicOn(hexagon(5)),
      withHoles(classic(9), random),
      withOddShapes(classic(9), random),
    ];
    for (const rules of games.flatMap((game) => ORDERED.map((moves) => ({ ...game, moves })))) {
      for (const steps of [300, 9]) {
        assert.equal(checked(walkBack(atGoal(rules, random), steps, random).board).kind, 'winnable');
      }
    }
  });

  it('admit that they gave up, and never deal such a board', () => {
    // No press changes its own light, which leaves the searches with little to go on.
    const pattern = {
      name: 'lopsided',
      offsets: [
        [-1, -2],
        [2, 0],
      ],
    } as const;
    const rules: Rules = { ...classic(7, 9), wrap: true, pattern, moves: 'alternate' };
    const { board: lost, way } = walkBack(atGoal(rules, seeded(1)), 190, seeded(1));
    assert.equal(checked(lost).kind, 'unknown');
    assert.equal(checked(lost, undefined, way).kind, 'winnable');
    assert.equal(checked(finish(dealPuzzle(rules, undefined, seeded(1))).board).kind, 'winnable');
  });

  it('keep to a known way out while the player follows it, unless a shorter one turns up', () => {
    for (const moves of ORDERED) {
      const rules = { ...classic(8), moves };
      const system = systemOf(rules);
      let { board: position, way } = walkBack(atGoal(rules, seeded(3)), 200, seeded(3));
      while (!isSolved(position)) {
        const verdict = checked(position, system, way);
        const order = (verdict.kind === 'winnable' && verdict.order) || assert.fail();
        if (order.length >= way.length) assert.deepEqual(order, way);
        [position, way] = [play(position, order.slice(0, 1)) ?? assert.fail(), order.slice(1)];
      }
    }
  });

  it('do not take a known set of presses for an order', () => {
    const start = press(blank({ ...classic(9), moves: 'lit' }), [40, 41]);
    assert.equal(fewest(checked(start, undefined, [40, 41])), 4);
  });

  it('prove a board unwinnable by its charge, or because no press is allowed', () => {
    const dark = blank({ ...classic(8), moves: 'alternate' });
    const stuck: Board = { ...dark, cells: dark.cells.map(() => 1), unlitNext: true };
    for (const start of [{ ...dark, cells: press(dark, [10, 30, 50]).cells }, stuck]) {
      assert.deepEqual(checked(start), { kind: 'unwinnable' });
    }
  });
});

describe('making a board winnable where order matters', () => {
  it('gives a position that can be won under any rules, and the nearest if one or two lights do', () => {
    fc.assert(
      fc.property(anyBoard(anySmallGame.filter(orderMatters)), (start) => {
        fc.pre(!isSolved(start));
        const { boards, parOf } = bruteForce(start.rules);
        const playable = boards.filter((other) => !other.unlitNext && !isSolved(other));
        const least = Math.min(...playable.map((other) => changed(start, other)));
        const mended = finish(repair(start, systemOf(start.rules)));
        if (mended) assert.ok(parOf(mended));
        if (least <= 2) assert.equal(mended && changed(start, mended), least);
      }),
    );
  });

  it('gives up after a bounded amount of work where every search is long', () => {
    const start = only(
      'LO2-447G8FA4CA7N5WAMYHF2NVSQ2NVSF2MQQN2MVVT2MZXWAH3NF2MQQN2MVVT2MZXWAH3NF2MDABVHA7A5YRN3YDY58ZJYM2Y3Z',
    );
    const work = repair(start, systemOf(start.rules));
    for (let pauses = 0; !work.next().done; pauses++) assert.ok(pauses < 16_000);
  });

  it('changes few lights on the usual boards', () => {
    const random = seeded(4);
    for (const plain of [classic(4), classic(5), classic(9), classicOn(CUBE), classicOn(hexagon(3))]) {
      for (const rules of ORDERED.map((moves) => ({ ...plain, moves }))) {
        for (const start of range(1, 4).map(() => dealByLights(rules, random))) {
          const mended = finish(repair(start, systemOf(rules))) ?? assert.fail();
          assert.ok(checked(mended).kind === 'winnable' && changed(start, mended) <= 4);
        }
      }
    }
  });
});
