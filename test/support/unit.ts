// The unit suite in a process of its own, so that it can use the time that the other suites spend waiting.
import { join } from 'node:path';
import fc from 'fast-check';
import { runSuite } from './mocha';
import { ROOT } from './programs';

fc.configureGlobal({ seed: Number(process.env.SEED ?? 20261225), numRuns: 200 });

void runSuite(join(ROOT, 'out', 'unit'), 120_000, console.log).then((tally) =>
  process.send?.(tally, () => process.exit()),
);
