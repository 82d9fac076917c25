import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import * as exported from 'mocha';

// Mocha 12 exports its class by name, which its typings do not know yet.
const Runner = (exported as unknown as { Mocha: typeof Mocha }).Mocha;

export interface Tally {
  readonly passed: number;
  readonly failed: number;
}

/** The tally of each outermost `describe`, by its title. */
export type Tallies = Record<string, Tally>;

/** Runs every test file in a folder. `print` gets a line for each test. */
export function runSuite(
  folder: string,
  timeout: number,
  print: (line: string) => void,
  grep: string | RegExp = '',
): Promise<Tallies> {
  const mocha = new Runner({ timeout, reporter: exported.reporters.Base, ...(grep && { grep }) });
  for (const file of readdirSync(folder)
    .filter((name) => name.endsWith('.test.js'))
    .sort()) {
    // A file registers its tests as it loads, so another run must load it again.
    Reflect.deleteProperty(require.cache, join(folder, file));
    mocha.addFile(join(folder, file));
  }
  const tallies: Record<string, { passed: number; failed: number }> = {};
  const tallyOf = (test: Mocha.Runnable) => (tallies[test.titlePath()[0]] ??= { passed: 0, failed: 0 });
  return new Promise((resolve) => {
    mocha
      .run(() => resolve(tallies))
      .on('pass', (test) => {
        tallyOf(test).passed++;
        print(`  ok    ${test.fullTitle()}`);
      })
      .on('fail', (test, error: Error) => {
        tallyOf(test).failed++;
        const causes = [error, error.cause].filter((cause) => cause instanceof Error);
        const detail = causes.map(
          ({ message, stack = '' }) =>
            `${message}\n${stack
              .split('\n')
              .filter((line) => /^\s+at .*test/.test(line))
              .slice(0, 3)
              .join('\n')}`,
        );
        print(`  FAIL  ${test.fullTitle()}\n${detail.join('\n').slice(0, 3000).replace(/^/gm, '        ')}`);
      });
  });
}
