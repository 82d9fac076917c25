import assert from 'node:assert/strict';
import fc from 'fast-check';
import {
  blank,
  fromDigits,
  goalsOf,
  isSolved,
  listPresses,
  press,
  toDigits,
  total,
  type Board,
  type Cells,
} from '../../src/engine/board';
import { chase } from '../../src/engine/chase';
import { dealByLights, dealByPresses } from '../../src/engine/deal';
import { below, seeded, shuffled } from '../../src/engine/random';
import {
  cellsOf,
  classic,
  classicOn,
  COLOURS,
  NAMED_PATTERNS,
  orderMatters,
  PATTERNS,
  type Rules,
} from '../../src/engine/rules';
import { CUBE, hexagon } from '../../src/engine/shapes/shape';
import { mend } from '../../src/engine/solver/algebra/mend';
import { combine } from '../../src/engine/solver/algebra/vector';
import { repair } from '../../src/engine/solver/repair';
import { anySolutions, isProvable, solve } from '../../src/engine/solver/solve';
import { chaseTable } from '../../src/engine/solver/strategy';
import { bestOfBoth } from '../../src/engine/solver/unordered/patches';
import { finish } from '../../src/engine/work';
import { anyBoard, anyRules, board, changed, riddled } from '../support/boards';
import {
  anyOddGame,
  anySmallGame,
  bruteForce,
  checked,
  fewest,
  range,
  systemOf,
  topBy,
} from '../support/solving';

const unordered = (rules: Rules) => !orderMatters(rules);

describe('the solver, against published figures', () => {
  // OEIS A075464 (CC BY-SA 4.0): Eric W. Weisstein, with terms by Les Reid and Max Alekseyev.
  const ALL_ON = {
    1: 1,
    2: 4,
    3: 5,
    4: 4,
    5: 15,
    9: 25,
    16: 104,
    19: 141,
    30: 376,
    33: 469,
    38: 772,
    39: 561,
    47: 971,
    54: 1400,
  };
  for (const [side, presses] of Object.entries(ALL_ON)) {
    it(`clears a lit ${side}×${side} board in ${presses}`, () => {
      const rules = classic(Number(side));
      const verdict = checked({ rules, cells: blank(rules).cells.fill(1) });
      assert.equal(fewest(verdict), presses);
      assert.equal(verdict.kind === 'winnable' && verdict.shortest, side !== '39' && side !== '47');
    });
  }

  it('counts the quiet patterns of squares', () => {
    // OEIS A159257 (CC BY-SA 4.0): Bruno Vallet, with terms by Max Alekseyev and Thomas Buchholz.
    assert.deepEqual(
      [3, 4, 5, 9, 19, 30, 39, 61, 79, 159, 319].map((side) => systemOf(classic(side)).nullity),
      [0, 4, 2, 8, 16, 20, 32, 40, 64, 128, 256],
    );
  });

  it('counts the quiet patterns of tori', () => {
    // OEIS A165738 (CC BY-SA 4.0): Max Alekseyev, with terms by Thomas Buchholz.
    assert.deepEqual(
      [3, 4, 5, 6, 10, 17, 31, 40].map((side) => systemOf({ ...classic(side), wrap: true }).nullity),
      [4, 0, 8, 8, 16, 16, 40, 64],
    );
  });

  it('counts the quiet patterns of rectangles, either way up', () => {
    // Tamar E. Wilson, "Lights Out: Determining Solvability on Rectangular Boards" (2009), figure 4.
    for (const [rows, columns, nullity] of [
      [2, 3, 2],
      [3, 5, 3],
      [6, 8, 6],
      [7, 11, 7],
      [23, 11, 10],
    ]) {
      assert.deepEqual(
        [systemOf(classic(rows, columns)).nullity, systemOf(classic(columns, rows)).nullity],
        [nullity, nullity],
      );
    }
  });

  it('knows the share of winnable positions with more colours', () => {
    // Erica Lin, "LightsOutPuzzling" (2017), figure 5a. Its 256 and 65536 for four colours are recomputed.
    const oneIn = (side: number) =>
      COLOURS.map((colours) => Number(systemOf({ ...classic(side), colours }).oneIn));
    assert.deepEqual([4, 5, 8, 9].map(oneIn), [
      [16, 9, 64],
      [4, 27, 16],
      [1, 81, 1],
      [256, 9, 4096],
    ]);
  });
});

describe('the solver, on other shapes', () => {
  // Computed for this project by plain elimination: quiet patterns, and presses for the fully lit board.
  for (const [name, shape, oneIn, presses] of [
    ['the cube', CUBE, 64n, 14],
    ['a hexagon of side 2', hexagon(2), 4n, 1],
    ['a hexagon of side 3', hexagon(3), 8n, 8],
    ['a hexagon of side 4', hexagon(4), 16n, 7],
    ['a hexagon of side 5', hexagon(5), 1n, 31],
    ['a hexagon of side 6', hexagon(6), 8n, 36],
    ['a hexagon of side 7', hexagon(7), 8n, 60],
  ] as const) {
    it(`clears ${name} in ${presses}`, () => {
      const rules = classicOn(shape);
      assert.equal(systemOf(rules).oneIn, oneIn);
      assert.equal(fewest(checked({ rules, cells: blank(rules).cells.fill(1) })), presses);
    });
  }
});

describe('the solver, against brute force', () => {
  it('agrees on all 65,536 positions of 4×4', () => {
    const rules = classic(4);
    const [{ parOf }, system] = [bruteForce(rules), systemOf(rules)];
    for (let bits = 0; bits < 1 << 16; bits++) {
      const start = { rules, cells: fromDigits(bits.toString(2).padStart(16, '0')) };
      assert.equal(fewest(finish(solve(start, system))), parOf(start));
    }
  });

  for (const pattern of NAMED_PATTERNS) {
    it(`agrees for the ${pattern.name} pattern, with every goal, edge and number of colours`, () => {
      const random = seeded(7);
      for (const colours of COLOURS) {
        for (const wrap of 'shapes' in pattern ? [false] : [false, true]) {
          const [rows, columns] =
            'shapes' in pattern
              ? [3, 3]
              : [
                  [3, 4],
                  [3, 3],
                  [2, 3],
                ][colours - 2];
          for (const goal of colours ** (rows * columns) > 1e5
            ? (['any'] as const)
            : (['off', 'on', 'any'] as const)) {
            const rules = { ...classic(rows, columns), colours, pattern, wrap, goal };
            const { parOf } = bruteForce(rules);
            for (const start of range(1, 40).map((i) =>
              (i % 2 ? dealByLights : dealByPresses)(rules, random),
            )) {
              assert.equal(fewest(checked(start)), parOf(start));
            }
          }
        }
      }
    });
  }

  it('agrees for any small shape and pattern, lopsided ones too', () => {
    fc.assert(
      fc.property(anyBoard(anySmallGame.filter(unordered)), (start) => {
        assert.equal(fewest(checked(start)), bruteForce(start.rules).parOf(start));
        const single = { ...start.rules, goal: 'off' } as const;
        assert.equal(
          systemOf(single).oneIn * BigInt(bruteForce(single).boards.length),
          BigInt(single.colours ** single.shape.size),
        );
      }),
      { numRuns: 300 },
    );
  });
});

describe('the solver', () => {
  it('gives a solution or a proof for any board', () => {
    fc.assert(
      fc.property(
        anyBoard(fc.oneof(anyRules(1, 8), anyOddGame(1, 6).filter(unordered))),
        (start) => void checked(start),
      ),
      { numRuns: 400 },
    );
  });

  it('never needs more than the presses that made the board', () => {
    fc.assert(
      fc.property(anyRules(3, 8), fc.array(fc.nat(), { maxLength: 6 }), (rules, numbers) => {
        const start = press(
          { rules, cells: goalsOf(rules)[0] },
          numbers.map((number) => number % rules.shape.size),
          -1,
        );
        return (fewest(checked(start)) ?? Infinity) <= numbers.length;
      }),
      { numRuns: 60 },
    );
  });

  it('finds a short way out among too many to weigh, the same each time, and does not call it proven', () => {
    const start = press(blank(classic(61)), [3, 50, 200, 777, 3000]);
    const verdict = checked(start);
    assert.ok(verdict.kind === 'winnable' && !verdict.shortest && fewest(verdict) === 5);
    const torus = dealByPresses({ ...classic(12), colours: 4, wrap: true }, seeded(1));
    assert.deepEqual(checked(torus), checked(torus));
  });

  it('finds the presses that made a large board, up to a tenth of its cells, scattered or crowded', () => {
    const random = seeded(2);
    const games: Rules[] = [
      classic(79),
      classic(47, 95),
      { ...classic(80), wrap: true },
      { ...classic(53), colours: 3 },
      { ...classic(39), colours: 4, goal: 'any' },
      { ...classic(30), colours: 3, wrap: true, pattern: PATTERNS.diagonal },
      { ...classic(36), wrap: true, pattern: PATTERNS.knight },
    ];
    for (const rules of games) {
      const system = systemOf(rules);
      const tenth = Math.floor(rules.shape.size / 10);
      // Part of a quiet pattern leaves most of the lights under it as they were.
      const [{ vector }] = system.quietPatterns();
      for (const cells of [shuffled(cellsOf(rules), random), listPresses(vector)]) {
        const start = press(blank(rules), cells.slice(0, tenth), -1);
        assert.ok((fewest(checked(start, system)) ?? Infinity) <= tenth, `${rules.shape.rows} rows`);
      }
    }
  });

  it('finds them too among holes, in a pocket with too many solutions to weigh', () => {
    const random = seeded(4);
    const rules = riddled({ ...classic(90), colours: 4 }, 0.3, random);
    const tenth = Math.floor(rules.shape.size / 10);
    const presses = shuffled(cellsOf(rules).slice(0, 1.2 * tenth), random).slice(0, tenth);
    const verdict = checked(press(blank(rules), presses, -1));
    assert.ok(verdict.kind === 'winnable' && !verdict.shortest && total(verdict.presses) <= tenth);
  });

  it('finds them in a solid block or nearly, where decoding and the search each miss a patch', () => {
    // The hardest of 10,000 seeds. Both have four colours, and a quarter or more of holes.
    for (const seed of [3371, 7474]) {
      const random = seeded(seed);
      const pick = <T>(...among: T[]) => among[below(among.length, random)];
      const holed = riddled(
        classic(40 + below(61, random)),
        pick(0, 0.02, 0.1, 0.2, 0.25, 0.3, 0.35, 0.4),
        random,
      );
      const pattern = pick(PATTERNS.plus, PATTERNS.plus, PATTERNS.diagonal, PATTERNS.knight);
      const rules: Rules = { ...holed, pattern, colours: pick(2, 3, 4, 4), wrap: random() < 0.3 };
      const tenth = Math.floor(rules.shape.size / 10);
      for (const room of [tenth, 1.1 * tenth]) {
        const at = below(rules.shape.size - room, random);
        const presses = shuffled(cellsOf(rules).slice(at, at + room), random).slice(0, tenth);
        assert.ok((fewest(checked(press(blank(rules), presses, -1))) ?? Infinity) <= tenth, `seed ${seed}`);
      }
    }
  });

  it('takes the lighter of two solutions in each patch', () => {
    const { rules } = board('00_00');
    assert.equal(toDigits(finish(bestOfBoth(fromDigits('1100'), fromDigits('0011'), rules))), '0000');
  });

  it('makes a solution of any two, which is no longer than either', () => {
    fc.assert(
      fc.property(anySmallGame, fc.nat(), (game, seed) => {
        const random = seeded(seed);
        const rules = { ...game, moves: 'any' } as const;
        const a: Cells = new Uint8Array(rules.shape.size).map(() => below(rules.colours, random));
        const b = [...systemOf(rules).quietPatterns()].reduce(
          (sum, { vector, order }) => combine(sum, below(order, random), vector, rules.colours),
          a,
        );
        const both = finish(bestOfBoth(a, b, rules));
        const [made, wanted] = [both, a].map((presses) => press(blank(rules), listPresses(presses)).cells);
        assert.deepEqual(made, wanted);
        assert.ok(total(both) <= Math.min(total(a), total(b)));
      }),
    );
  });

  /** Squares of one size, `count` across and down, with holes between them. */
  function tiled(tiles: readonly Board[], count: number): Board {
    const [{ rules }] = tiles;
    const side = rules.shape.rows;
    const rows = range(0, count * (side + 1) - 2).map((row) =>
      range(0, count - 1)
        .map((column) => {
          const [across, within] = [Math.floor(row / (side + 1)), row % (side + 1)];
          const { cells } = tiles[(across * count + column) % tiles.length];
          return toDigits(cells.slice(within * side, (within + 1) * side)).padEnd(side, '_');
        })
        .join('_'),
    );
    return board(rows.join('/'), { colours: rules.colours });
  }

  it('proves par for a board in pockets, however many solutions they make together', () => {
    fc.assert(
      fc.property(fc.constantFrom(4, 5), fc.constantFrom(...COLOURS), fc.nat(), (side, colours, seed) => {
        const random = seeded(seed);
        const tiles = range(1, 16).map(() => dealByPresses({ ...classic(side), colours }, random));
        const whole = tiled(tiles, 4);
        assert.ok(!isProvable(systemOf(whole.rules)));
        const verdict = checked(whole);
        assert.ok(verdict.kind === 'winnable' && verdict.shortest);
        assert.equal(
          fewest(verdict),
          tiles.reduce((sum, tile) => sum + (fewest(checked(tile)) ?? NaN), 0),
        );
      }),
      { numRuns: 20 },
    );
  });

  it('proves it for 400 pockets, and claims no proof where their patterns are too many to list', () => {
    const tile = press(blank(classic(4)), [15]);
    const [fitting, beyond] = [20, 25].map((count) => checked(tiled([tile], count)));
    assert.ok(fitting.kind === 'winnable' && fitting.shortest && fewest(fitting) === 400);
    assert.ok(beyond.kind === 'winnable' && !beyond.shortest);
  });

  it('keeps a known way out, of two that are as short', () => {
    const rules = classic(1, 2);
    for (const cell of [0, 1]) {
      const verdict = checked(press(blank(rules), [0]), undefined, [cell]);
      assert.deepEqual(verdict.kind === 'winnable' && listPresses(verdict.presses), [cell]);
    }
  });

  it('is never longer than a known way out among too many to weigh', () => {
    const rules = { ...classic(24), wrap: true };
    const known = shuffled(cellsOf(rules), seeded(3)).slice(0, 170);
    assert.ok((fewest(checked(press(blank(rules), known), undefined, known)) ?? Infinity) <= 170);
  });

  it('gives the same par whatever it is told is a way out', () => {
    const cell = fc.oneof(fc.integer({ min: -1, max: 12 }), fc.constantFrom(0.5, NaN));
    fc.assert(
      fc.property(anyBoard(anySmallGame), fc.array(cell, { maxLength: 4 }), (start, known) => {
        assert.equal(fewest(checked(start, undefined, known)), fewest(checked(start)));
      }),
    );
  });

  it('takes the largest boards', () => {
    for (const rules of [
      classic(1000),
      { ...classic(1000, 3), wrap: true },
      { ...classic(100), colours: 4 as const, pattern: PATTERNS.knight },
    ]) {
      assert.equal(checked(press(blank(rules), [0, 1234, 2999])).kind, 'winnable');
    }
  });
});

describe('making a board winnable', () => {
  const repaired = (start: Board, system = systemOf(start.rules)) =>
    finish(repair(start, system)) ?? assert.fail();
  it('works under any rules, and changes no more lights than there are quiet patterns unless that wins', () => {
    fc.assert(
      fc.property(anyBoard(fc.oneof(anyRules(3, 7), anyOddGame(3, 7).filter(unordered))), (start) => {
        const system = systemOf(start.rules);
        const near = finish(mend(start, system));
        assert.ok(changed(start, near) <= system.nullity * (start.rules.colours === 4 ? 2 : 1));
        const mended = finish(repair(start, system));
        if (mended)
          assert.ok(anySolutions(mended, system).length > 0 && isSolved(mended) === isSolved(start));
        else assert.ok(cellsOf(start.rules).every((cell) => isSolved(press(near, [cell]))));
        if (!isSolved(near)) assert.deepEqual(mended, near);
      }),
      { numRuns: 60 },
    );
  });

  it('leaves something to play', () => {
    const rules = classic(9);
    const system = systemOf(rules);
    for (const other of range(0, 80)) {
      const cells = new Uint8Array(81).map((_, cell) => Number(cell === 12 || cell === other));
      const mended = repaired({ rules, cells }, system);
      assert.ok(!isSolved(mended) && changed({ rules, cells }, mended) <= 2, String(other));
    }
  });

  it('leaves a press to make where the nearest winnable position is the goal', () => {
    for (const [side, colours] of [
      [5, 2],
      [10, 2],
      [17, 2],
      [4, 3],
    ] as const) {
      const rules = { ...classic(side), colours, wrap: true };
      const start = { rules, cells: new Uint8Array(side * side).fill(colours - 1, 7, 8) };
      const mended = repaired(start);
      assert.ok(!isSolved(mended) && checked(mended).kind === 'winnable' && changed(start, mended) <= 4);
    }
  });

  it('aims at the nearest colour', () => {
    const start = board('20113/31110/22022', { colours: 4, goal: 'any' });
    assert.equal(changed(start, repaired(start)), 1);
  });

  it('changes one light at 5×5 and few at 19×19', () => {
    const random = seeded(8);
    for (const [side, most] of [
      [5, 1],
      [9, 3],
      [19, 5],
    ]) {
      for (const start of range(1, 10).map(() => dealByLights(classic(side), random))) {
        assert.ok(changed(start, repaired(start)) <= most);
      }
    }
  });
});

describe('the strategy', () => {
  const strategyOf = (rules: Rules) => finish(chaseTable(rules)) ?? assert.fail();

  it('has the seven known bottom rows at 5×5', () => {
    // The rows are those on the help page of lightsout.ir.
    const bottoms = strategyOf(classic(5)).entries.map(({ bottom }) => toDigits(bottom));
    assert.deepEqual(bottoms.sort(), ['00111', '01010', '01101', '10001', '10110', '11011', '11100']);
  });

  it('wins when its table is followed, at every size and number of colours', () => {
    const random = seeded(9);
    for (const colours of COLOURS) {
      for (const rules of [...range(3, 12).map((side) => classic(side)), classic(4, 7), classic(30)].map(
        (plain) => ({ ...plain, colours }),
      )) {
        const table = strategyOf(rules);
        if (colours === 4 && table.entries.length === 0) continue;
        const start = dealByPresses(rules, random);
        const pressed = press(start, [...chase(start), ...topBy(table, start)]);
        assert.ok(isSolved(press(pressed, chase(pressed))), `${rules.shape.rows} rows, ${colours} colours`);
      }
    }
  });

  it('has no answer to an unwinnable board, and no table where chasing fails', () => {
    assert.deepEqual(topBy(strategyOf(classic(5)), board('10000/00000/00000/00000/00000')), []);
    assert.equal(finish(chaseTable({ ...classic(5), wrap: true })), undefined);
  });
});
