import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import * as exported from 'mocha';

// Mocha 12 exports its class by name, which its typings do not know yet.
const Runner = (exported as unknown as { Mocha: typeof Mocha }).Mocha;

export interface Tally {
  readonly passed: number;
  readonly failed: number;
}

/** Runs every test file in a folder. `print` gets a line for each test. */
export function runSuite(
  folder: string,
  timeout: number,
  print: (line: string) => void,
  grep = '',
): Promise<Tally> {
  const mocha = new Runner({ timeout, reporter: exported.reporters.Base, ...(grep && { grep }) });
  for (const file of readdirSync(folder).sort())
    if (file.endsWith('.test.js')) mocha.addFile(join(folder, file));
  const tally = { passed: 0, failed: 0 };
  return new Promise((resolve) => {
    mocha
      .run(() => resolve(tally))
      .on('pass', (test) => {
        tally.passed++;
        print(`  ok    ${test.fullTitle()}`);
      })
      .on('fail', (test, error: Error) => {
        tally.failed++;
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
