export const DAY = 86_400_000;

/** An instant, and the minutes by which the player's clock is behind UTC then. */
export interface Moment {
  readonly time: number;
  readonly offset: number;
}

/** The local calendar date, as days since 1 January 1970. A day counts one, however many hours it has. */
export function dayOf({ time, offset }: Moment): number {
  return Math.floor((time - offset * 60_000) / DAY);
}

/** 0 for Monday. Day 0 was a Thursday. */
export function weekdayOf(day: number): number {
  return (day + 3) % 7;
}

/** The Monday of a day's week. */
export function weekOf(day: number): number {
  return day - weekdayOf(day);
}

export function formatDay(day: number): string {
  return new Date(day * DAY).toISOString().slice(0, 10);
}

/** Runs of days, each from its first to its last, in order. */
export type Runs = readonly (readonly [first: number, last: number])[];

export function includes(runs: Runs, day: number): boolean {
  return runs.some(([first, last]) => first <= day && day <= last);
}

export function unite(a: Runs, b: Runs): [number, number][] {
  const runs: [number, number][] = [];
  for (const [first, last] of [...a, ...b].sort((x, y) => x[0] - y[0])) {
    const previous = runs.at(-1);
    if (previous && first <= previous[1] + 1) previous[1] = Math.max(previous[1], last);
    else runs.push([first, last]);
  }
  return runs;
}

export function formatTime(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const two = (value: number) => String(Math.floor(value) % 60).padStart(2, '0');
  const minutes =
    seconds < 3600 ? Math.floor(seconds / 60) : `${Math.floor(seconds / 3600)}:${two(seconds / 60)}`;
  return `${minutes}:${two(seconds)}`;
}
