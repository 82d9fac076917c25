import { spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../support/programs';
import { temporaryFolder, writeFiles } from '../support/server';

/** The peak resident megabytes of the command line on a text, Node itself included. */
export function peakMegabytes(text: string): number {
  const folder = writeFiles(temporaryFolder(), {
    'board.txt': text,
    // On Linux maxRSS is inherited from the parent process, and VmHWM is not.
    'peak.js': `process.on('exit', () => console.error(process.platform === 'linux'
      ? /VmHWM:\\s*(\\d+)/.exec(require('fs').readFileSync('/proc/self/status', 'utf8'))[1] : process.resourceUsage().maxRSS))`,
  });
  const args = [
    '-r',
    join(folder, 'peak.js'),
    join(ROOT, 'dist', 'solve.js'),
    join(folder, 'board.txt'),
    '--json',
  ];
  const { stderr } = spawnSync(process.execPath, args, { encoding: 'utf8', maxBuffer: 1e8 });
  rmSync(folder, { recursive: true });
  return (Number(stderr) * 1024) / 1e6;
}
