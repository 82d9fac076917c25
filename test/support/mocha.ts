import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import * as exported from 'mocha';

// Mocha 12 exports its class by name, which its typings do not know yet.
const Runner = (exported as unknown as { Mocha: typeof Mocha }).Mocha;

export interface Tally {
  passed: number;
  failed: number;
}

/** Which tests to run: those in files whose names start with one of `files`, with `grep` in their titles. */
export interface Selection {
  readonly files: readonly string[];
  readonly grep?: string;
}

/** Carries the selection as JSON, since a suite may run in another process. */
export const SELECTION = 'LIGHTS_OUT_TESTS';

const selection = () => JSON.parse(process.env[SELECTION] ?? '{"files":[]}') as Selection;

/** The selected test files of a folder. */
export function testFiles(folder: string, { files } = selection()): string[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.test.js'))
    .filter((name) => files.length === 0 || files.some((start) => basename(name).startsWith(start)))
    .sort()
    .map((name) => join(folder, name));
}

/** Runs the selected tests of a folder, each once. `print` gets a line for each. A skipped test fails. */
export function runSuite(folder: string, timeout: number, print: (line: string) => void): Promise<Tally> {
  const { grep } = selection();
  const mocha = new Runner({
    timeout,
    reporter: exported.reporters.Base,
    forbidPending: true,
    forbidOnly: true,
    ...(grep && { grep }),
  });
  for (const file of testFiles(folder)) {
    // A file registers its tests as it loads, so another run must load it again.
    Reflect.deleteProperty(require.cache, file);
    mocha.addFile(file);
  }
  const tally = { passed: 0, failed: 0 };
  return new Promise((resolve) => {
    mocha
      .run(() => resolve(tally))
      .on('pass', (test) => {
        tally.passed++;
        const seconds = (test.duration ?? 0) / 1000;
        print(`  ok    ${test.fullTitle()}${seconds < 2 ? '' : ` (${seconds.toFixed(0)} s)`}`);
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
