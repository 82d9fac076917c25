import { hashOf } from '../engine/hash';

/** How long the last few runs of each job took, the most recently used last. */
export type Timings = readonly (readonly [key: string, runs: readonly number[]])[];

export function withRun(timings: Timings, key: string, duration: number): Timings {
  const runs = timings.find(([other]) => other === key)?.[1] ?? [];
  return [...timings.filter(([other]) => other !== key).slice(-49), [key, [...runs.slice(-4), duration]]];
}

/** The median, of the runs that took `least` or longer if there are any. */
export function expectedFor(timings: Timings, key: string, least = 0): number | undefined {
  const all = timings.find(([other]) => other === key)?.[1].toSorted((a, b) => a - b) ?? [];
  const runs = all.some((run) => run >= least) ? all.filter((run) => run >= least) : all;
  return runs.at(runs.length >> 1);
}

/**
 * What a task's timings are stored under. Its name may be a command line, and that may hold a
 * secret: 20 bits tell tasks apart and are too few to give one away.
 */
export function keyFor(name: string): string {
  const hash = hashOf(name);
  return (((hash >>> 20) ^ hash) & 0xfffff).toString(36);
}
