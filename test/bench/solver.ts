import assert from 'node:assert/strict';
import { blank, isSolved, listPresses, press, total, type Board } from '../../src/engine/board';
import { dealByLights, dealByPresses, dealPuzzle, findPar, withOddShapes } from '../../src/engine/deal';
import { seeded, shuffled } from '../../src/engine/random';
import { cellsOf, classic, classicOn, MOVES, PATTERNS, type Rules } from '../../src/engine/rules';
import { CUBE } from '../../src/engine/shapes/shape';
import { System } from '../../src/engine/solver/algebra/system';
import { exhaust } from '../../src/engine/solver/ordered/exhaust';
import { Maze } from '../../src/engine/solver/ordered/maze';
import { repair } from '../../src/engine/solver/repair';
import { solve, type Verdict } from '../../src/engine/solver/solve';
import { chaseTable } from '../../src/engine/solver/strategy';
import { finish, type Work } from '../../src/engine/work';
import { writeBoard } from '../../src/notation/write';
import { riddled, withHoles } from '../support/boards';
import { breadthFirst, gauss, plainChase } from './baselines';
import { HARD_GRIDS } from './hard';
import { peakMegabytes } from './memory';
import { longestStep, median, medianTime, quantile, report, section, timed } from './report';

const ORDERED = [
  ['Lit Only', 'lit'],
  ['Toggle', 'alternate'],
] as const;

const random = seeded(1);
const parOf = (verdict: Verdict) => (verdict.kind === 'winnable' ? total(verdict.presses) : -1);
const scrambled = (rules: Rules) => finish(dealPuzzle(rules, undefined, random)).board;

function benchAlgebra(): void {
  const [large, huge] = [100, 1000].map((side) => dealByPresses(classic(side), random));
  assert.ok(isSolved(press(large, listPresses(gauss(large)))));
  report(
    '100×100, against Gaussian elimination',
    medianTime(41, () => finish(solve(large))),
    medianTime(3, () => gauss(large)),
    'ms',
    1 / 100,
  );
  report(
    '1,000×1,000, against one plain chase',
    medianTime(9, () => finish(solve(huge))),
    medianTime(9, () => plainChase(huge)),
    'ms',
    20,
  );
  report('1,000×1,000, peak memory of the command line', peakMegabytes(writeBoard(huge)), 100, 'MB', 1);
}

/** Boards with too many solutions to weigh, made by pressing a tenth of their cells. */
function benchDecoding(): void {
  const games: Rules[] = [
    ...[39, 61, 79, 95].map((side) => classic(side)),
    { ...classic(96), wrap: true },
    { ...classic(79), colours: 4 },
    { ...classic(90), colours: 3, wrap: true, pattern: PATTERNS.diagonal },
    { ...classic(80), wrap: true, pattern: PATTERNS.knight },
    ...[0.3, 0.5].map((chance) => riddled({ ...classic(100), colours: 4 }, chance, random)),
  ];
  const runs = games.flatMap((rules) =>
    Array.from({ length: 5 }, () => {
      const presses = shuffled(cellsOf(rules), random).slice(0, rules.shape.size / 10);
      const start = press(blank(rules), presses, -1);
      let par = Infinity;
      const time = timed(() => (par = parOf(finish(solve(start)))));
      return { time, par, presses: presses.length };
    }),
  );
  const worst = runs.reduce((a, b) => (b.par / b.presses > a.par / a.presses ? b : a));
  const dense = dealByPresses(classic(79), random);
  report(
    `A tenth of the cells pressed, worst par of ${runs.length} boards`,
    worst.par,
    worst.presses,
    'presses',
    1,
  );
  report(
    'Their median time, against the search on a scrambled 79×79',
    median(runs.map(({ time }) => time)),
    medianTime(3, () => finish(solve(dense))),
    'ms',
    1 / 4,
  );
}

/** A full scramble does not keep its presses, which would fill the save. So the search must beat them unaided. */
function benchScrambles(): void {
  const chance = seeded(2);
  const games: Rules[] = [
    ...[39, 61, 79].map((side) => classic(side)),
    ...[30, 100].map((side) => ({ ...classic(side), wrap: true })),
    { ...classic(39), colours: 4 },
    { ...classic(36), wrap: true, pattern: PATTERNS.knight },
  ];
  const runs = games.flatMap((rules) =>
    Array.from({ length: 3 }, () => {
      const presses = dealByLights(rules, chance).cells;
      const start = press(blank(rules), listPresses(presses), -1);
      return { par: parOf(finish(solve(start))), presses: total(presses) };
    }),
  );
  const worst = runs.reduce((a, b) => (b.par / b.presses > a.par / a.presses ? b : a));
  report(`A full scramble, worst par of ${runs.length} boards`, worst.par, worst.presses, 'presses', 1);
}

function benchOrder(): void {
  for (const [name, moves] of ORDERED) {
    const rules = { ...classic(5), moves };
    let truth: (board: Board) => number = () => NaN;
    const everything = timed(() => (truth = breadthFirst(rules)));
    // Boards that algebra alone refutes would flatter the figure, so there are none.
    const times = Array.from({ length: 2000 }, (_, i) => {
      const start = i % 2 ? scrambled(rules) : { rules, cells: dealByPresses(classic(5), random).cells };
      return timed(() => assert.equal(parOf(finish(solve(start))), truth(start)));
    });
    report(
      `${name} 5×5, 95th percentile, against breadth-first search`,
      quantile(times, 0.95),
      everything,
      'ms',
      1 / 500,
    );
    const peaks = Array.from({ length: 5 }, () =>
      peakMegabytes(writeBoard(scrambled({ ...classic(9), moves }))),
    );
    report(`${name} 9×9, peak memory of the command line`, Math.max(...peaks), 100, 'MB', 1);
  }
}

/** Every kind of help that a player can ask for on one board. */
function* everyHelp(rules: Rules): Work<void> {
  const start = dealByLights(rules, random);
  yield;
  const system = yield* System.of(rules);
  yield* solve(start, system);
  yield* chaseTable(rules);
  yield* solve((yield* repair(start, system)) ?? start, system);
  yield* dealPuzzle(rules, yield* findPar(rules, 'hard'), random);
}

function benchPauses(): void {
  const hard: Rules[] = [
    ...HARD_GRIDS,
    withHoles(classic(100), random),
    riddled({ ...classic(100), colours: 4 }, 0.4, random),
    ...[classic(9), classicOn(CUBE), withOddShapes(classic(9), random)].flatMap((rules) =>
      MOVES.map((moves) => ({ ...rules, moves })),
    ),
  ];
  const works = [...hard.map(everyHelp), exhaust(new Maze(scrambled({ ...classic(5), moves: 'lit' })))];
  report(
    `Longest step between two pauses, over ${works.length} hard boards`,
    Math.max(...works.map(longestStep)),
    50,
    'ms',
    1,
  );
}

export function benchSolver(): void {
  section('Solver');
  benchAlgebra();
  benchDecoding();
  benchScrambles();
  benchOrder();
  benchPauses();
}
