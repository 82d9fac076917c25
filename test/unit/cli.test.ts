import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { closeSync, openSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../support/programs';
import { temporaryFolder, writeFiles } from '../support/server';

function solve(input: string, ...args: string[]) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [join(ROOT, 'dist', 'solve.js'), ...args], {
    input,
    encoding: 'utf8',
  });
  const json = () =>
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line) as Record<string, unknown>);
  return { status, stdout, stderr, json };
}

const LOST = '10000\n00000\n00000\n00000\n00000\n';

describe('the command line', () => {
  it('prints a solution for people', () => {
    const { status, stdout } = solve('010\n111\n010\n');
    assert.equal(status, 0);
    assert.match(stdout, /^Solved in 1 press, the fewest possible\..*\n000\n010\n000\n/);
  });

  it('says so when its answer cannot be written', () => {
    const readOnly = openSync(__filename, 'r');
    const { status, stderr } = spawnSync(process.execPath, [join(ROOT, 'dist', 'solve.js')], {
      input: LOST,
      stdio: ['pipe', readOnly, 'pipe'],
      encoding: 'utf8',
    });
    closeSync(readOnly);
    assert.equal(status, 2);
    assert.match(stderr, /^lights-out: cannot write the answer: .*\n$/);
  });

  it('prints JSON', () => {
    assert.deepEqual(solve('11\n10\n', '--json').json(), [
      {
        cells: [
          [1, 1],
          [1, 0],
        ],
        solvable: true,
        presses: [
          [1, 0],
          [0, 0],
        ],
        count: 1,
        optimal: true,
        oneIn: '1',
      },
    ]);
  });

  it('gives a witness in place of presses, and exits with 1', () => {
    const { status, json } = solve(LOST, '--json');
    const [{ solvable, oneIn, witness, presses }] = json();
    assert.deepEqual(
      [status, solvable, oneIn, presses, (witness as number[][])[0][0]],
      [1, false, '4', undefined, 1],
    );
  });

  it('says “at most” of a count that it has not proven', () => {
    assert.match(solve(`${'1'.repeat(39)}\n`.repeat(39)).stdout, /^Solved in at most 561 presses/);
  });

  it('takes the rules as flags, and reads a file', () => {
    const folder = writeFiles(temporaryFolder(), { 'a board.txt': '002\n002\n222\n' });
    const count = (...flags: string[]) =>
      solve(
        '',
        join(folder, 'a board.txt'),
        '--json',
        '--colours',
        '3',
        '--pattern',
        'merlin',
        ...flags,
      ).json()[0].count;
    assert.equal(count('--goal', 'any'), 2);
    assert.notEqual(count(), 2);
    rmSync(folder, { recursive: true });
    assert.equal(solve('0010\n0111\n1111\n0111\n', '--wrap', '--goal=on', '--json').json()[0].count, 1);
  });

  it('solves several boards in turn', () => {
    const { status, json } = solve(`${LOST}\n010\n111\n010\n`, '--json');
    assert.deepEqual([status, json().map(({ solvable }) => solvable)], [1, [false, true]]);
  });

  const BAD: [string, string[], RegExp][] = [
    ['abb\nbab\naab', [], /which of a and b is lit.*--on/],
    ['010\n11\n010', [], /line 2/],
    ['', [], /no board/],
    ['', ['missing.txt'], /cannot read "missing.txt": no such file/],
    ['', ['a', 'b'], /one file/],
    ['010', ['--colours', '5'], /--colours must be one of 2, 3, 4/],
    ['010', ['--colours'], /--colours/],
    ['010', ['--pattern', 'star'], /--pattern must be one of plus/],
    ['010', ['--fast'], /--fast/],
    ['010\n'.repeat(101), ['--pattern', 'knight'], /101×3.*100×100/],
    ['010\n'.repeat(1001), [], /1000×1000/],
  ];
  for (const [input, args, message] of BAD) {
    it(`exits with 2 and one line: ${message.source}`, () => {
      const { status, stdout, stderr } = solve(input, ...args);
      assert.deepEqual([status, stdout, stderr.split('\n').length], [2, '', 2]);
      assert.match(stderr, message);
    });
  }
});
