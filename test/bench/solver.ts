import assert from 'node:assert/strict';
import { setImmediate } from 'node:timers/promises';
import { isSolved, listPresses, press, type Board } from '../../src/engine/board';
import { dealByLights, dealByPresses } from '../../src/engine/deal';
import { seeded } from '../../src/engine/random';
import { classic, PATTERNS } from '../../src/engine/rules';
import { solve } from '../../src/engine/solver/solve';
import { toGrid } from '../../src/notation/write';
import { finish } from '../../src/engine/work';
import { board } from '../support/boards';
import { sessionOn } from '../support/session';
import { gauss, plainChase } from './baselines';
import { peakMegabytes } from './memory';
import { medianTime, report, section } from './report';

/** The longest that the thread is held while a board is opened and every kind of help is asked for. */
async function longestStall(start: Board): Promise<number> {
  const { session, world } = sessionOn(board('110/100/001'));
  world.changed = () => void session.snapshot();
  const steps = [
    () => session.open({ kind: 'own' }, start),
    () => session.run('strategy'),
    () => session.run('makeWinnable'),
    () => session.press([1, 2, 3]),
    () => session.run('hint'),
  ];
  let longest = 0;
  for (const step of steps) {
    let last = performance.now();
    step();
    do {
      longest = Math.max(longest, performance.now() - last);
      last = performance.now();
      await setImmediate();
    } while (session.busy);
    longest = Math.max(longest, performance.now() - last);
  }
  return longest;
}

export async function benchSolver(): Promise<void> {
  section('Solver');
  const random = seeded(1);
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
  report('1,000×1,000, peak memory of the command line', peakMegabytes(toGrid(huge)), 100, 'MB', 1);

  const hard = [
    classic(30),
    classic(39),
    classic(79),
    { ...classic(80), wrap: true },
    { ...classic(17), colours: 3 },
    { ...classic(19), colours: 4 },
    { ...classic(100), colours: 4, wrap: true, pattern: PATTERNS.knight },
    { ...classic(99), pattern: PATTERNS.diagonal },
  ] as const;
  const stalls: number[] = [];
  for (const rules of hard) stalls.push(await longestStall(dealByLights(rules, random)));

  report(`Longest hold on the thread, over ${hard.length} hard boards`, Math.max(...stalls), 50, 'ms', 1);
}
