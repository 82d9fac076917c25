import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../support/programs';
import { temporaryFolder, writeFiles } from '../support/server';

export interface Cost {
  /** Processor time, which other programs disturb less than they do the clock. */
  readonly milliseconds: number;
  /** Peak resident memory. */
  readonly megabytes: number;
  readonly refused: boolean;
}

/** What the command line costs on a text, Node itself included. Infinite if a 256 MB heap is too small. */
export function costOf(text: string): Cost {
  const folder = writeFiles(temporaryFolder(), {
    'board.txt': text,
    // On Linux maxRSS is inherited from the parent process, and VmHWM is not.
    'cost.js': `process.on('exit', () => {
      const { maxRSS, userCPUTime, systemCPUTime } = process.resourceUsage();
      const peak = process.platform === 'linux' ? /VmHWM:\\s*(\\d+)/.exec(require('fs').readFileSync('/proc/self/status', 'utf8'))[1] : maxRSS;
      console.error('cost', userCPUTime + systemCPUTime, peak);
    })`,
  });
  const args = ['--max-old-space-size=256', '-r', join(folder, 'cost.js'), join(ROOT, 'dist', 'solve.js')];
  const { stderr, status } = spawnSync(process.execPath, [...args, join(folder, 'board.txt'), '--json'], {
    encoding: 'utf8',
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  rmSync(folder, { recursive: true });
  assert.doesNotMatch(stderr, /^lights-out: \w*Error/m);
  const [time, peak] = /^cost (\d+) (\d+)$/m.exec(stderr)?.slice(1).map(Number) ?? [Infinity, Infinity];
  return { milliseconds: time / 1000, megabytes: (peak * 1024) / 1e6, refused: status === 2 };
}

/** A refusal would cost too little. */
export function costOfSolving(text: string): Cost {
  const cost = costOf(text);
  assert.ok(!cost.refused, 'The command line refused a text that it should solve.');
  return cost;
}

export const peakMegabytes = (text: string) => costOfSolving(text).megabytes;
