import { spawn } from 'node:child_process';
import { availableParallelism } from 'node:os';

/** Runs a measure while a process spins on every core, as a build would. */
export async function whileBusy<T>(measure: () => Promise<T>): Promise<T> {
  // Each ends by itself once its parent has gone.
  const spin = 'const parent = process.ppid; while (process.ppid === parent) for (let i = 0; i < 1e8; i++);';
  const spinners = Array.from({ length: availableParallelism() }, () =>
    spawn(process.execPath, ['-e', spin], { stdio: 'ignore' }),
  );
  try {
    return await measure();
  } finally {
    for (const spinner of spinners) spinner.kill();
  }
}
