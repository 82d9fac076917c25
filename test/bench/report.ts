import type { Work } from '../../src/engine/work';

export function quantile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(share * values.length))];
}

export const median = (values: readonly number[]) => quantile(values, 0.5);

export function timed(run: () => unknown): number {
  const start = performance.now();
  run();
  return performance.now() - start;
}

/** The processor's time counts the collector's threads, and the wall's counts other programs. The lesser is nearer the truth. */
export function stopwatch(): () => number {
  const [wall, cpu] = [performance.now(), process.cpuUsage()];
  return () => {
    const { user, system } = process.cpuUsage(cpu);
    return Math.min(performance.now() - wall, (user + system) / 1000);
  };
}

/** The longest time between two pauses. */
export function longestStep(work: Work<unknown>): number {
  let longest = 0;
  for (let done = false; !done;) {
    const start = performance.now();
    done = work.next().done ?? false;
    longest = Math.max(longest, performance.now() - start);
  }
  return longest;
}

export function medianTime(runs: number, run: () => unknown): number {
  return median(Array.from({ length: runs }, () => timed(run)));
}

const round = (value: number) =>
  Number(value.toPrecision(3)).toLocaleString('en', { maximumFractionDigits: 3 });

/** Prints a measure beside its baseline. A ratio above `most` fails the run. */
export function report(name: string, measured: number, baseline: number, unit: string, most?: number): void {
  const ratio = measured / baseline;
  const missed = most !== undefined && !(ratio <= most);
  if (missed) process.exitCode = 1;
  const show = (value: number) => (value > 0 && value < 0.05 ? `1/${Math.round(1 / value)}` : round(value));
  console.log(
    `| ${name} | ${round(measured)} ${unit} | ${round(baseline)} ${unit} | ${show(ratio)} | ${most === undefined ? '' : show(most)}${missed ? ' MISSED' : ''} |`,
  );
}

export function section(title: string): void {
  console.log(`\n${title}\n\n| Measure | Result | Baseline | Ratio | At most |\n|---|---|---|---|---|`);
}
