import * as v from 'valibot';
import { includes, unite } from './calendar';
import { keyOf, type Named } from './origin';
import { CREDIT, HELP, type Help } from './round';
import { count } from './schemas';

/*
 * What the player has earned. It only grows, so any two copies merge without loss, in any order.
 * Each workspace counts its own wins under its own id, and the total is their sum. See docs/formats.md.
 */

export const HelpSchema = v.picklist(Object.values(HELP));
export const CreditSchema = v.picklist(Object.values(CREDIT));

/** Each writer's wins and par matches. */
const Counts = v.record(v.string(), v.tuple([count, count]));
export type Counts = v.InferOutput<typeof Counts>;

export const RECORD_FIELDS = {
  /** When it was last reset. The later reset wins a merge outright. */
  epoch: count,
  games: v.record(v.string(), v.object({ best: v.optional(count), by: Counts })),
  /** The days that count for the streak. */
  days: v.array(v.tuple([count, count])),
  /** When the last of those was won. */
  lastDaily: v.optional(v.object({ time: count, offset: v.number() })),
};

export const ProgressSchema = v.object({
  version: v.literal(2),
  ...RECORD_FIELDS,
  /** For each named puzzle: its best stars, 0 for a win with help, and when it was last `won`, `nudged` and `helped`. */
  puzzles: v.record(v.string(), v.record(v.picklist(['stars', 'won', 'nudged', 'helped']), count)),
  /** Each day's first win. */
  dailies: v.record(v.string(), v.object({ at: count, moves: count, elapsed: count, help: HelpSchema })),
  weeks: v.record(v.string(), Counts),
  /** The most puzzles won in a three-minute Rush. */
  rush: count,
});

export type Progress = v.InferOutput<typeof ProgressSchema>;
export type Standing = Progress['puzzles'][string];
export type Result = Progress['dailies'][string];

export function noProgress(epoch = 0): Progress {
  return { version: 2, epoch, games: {}, days: [], puzzles: {}, dailies: {}, weeks: {}, rush: 0 };
}

function byKey<T>(
  a: Partial<Record<string, T>>,
  b: Partial<Record<string, T>>,
  both: (x: T, y: T) => T,
): Record<string, T> {
  const keys = [...new Set([...Object.keys(a), ...Object.keys(b)])].sort();
  return Object.fromEntries(
    keys.map((key) => {
      const [x, y] = [a[key], b[key]];
      return [key, (x === undefined ? y : y === undefined ? x : both(x, y)) as T];
    }),
  );
}

const mergeCounts = (a: Counts, b: Counts) =>
  byKey(a, b, (x, y): [number, number] => [Math.max(x[0], y[0]), Math.max(x[1], y[1])]);

/** Ties go the same way in every window. */
const earlier = (a: Result, b: Result) =>
  (a.at - b.at || a.moves - b.moves || a.elapsed - b.elapsed || a.help - b.help) <= 0 ? a : b;

export function merge(a: Progress, b: Progress): Progress {
  if (a.epoch !== b.epoch) return a.epoch > b.epoch ? a : b;
  const lastDaily = (a.lastDaily?.time ?? -1) > (b.lastDaily?.time ?? -1) ? a.lastDaily : b.lastDaily;
  return {
    ...noProgress(a.epoch),
    games: byKey(a.games, b.games, (x, y) => {
      const best = Math.min(x.best ?? Infinity, y.best ?? Infinity);
      return { ...(best < Infinity && { best }), by: mergeCounts(x.by, y.by) };
    }),
    days: unite(a.days, b.days),
    puzzles: byKey(a.puzzles, b.puzzles, (x, y) => byKey(x, y, Math.max)),
    dailies: byKey(a.dailies, b.dailies, earlier),
    weeks: byKey(a.weeks, b.weeks, mergeCounts),
    rush: Math.max(a.rush, b.rush),
    ...(lastDaily && { lastDaily }),
  };
}

export function grown(progress: Progress, by: Partial<Progress>): Progress {
  return merge(progress, { ...noProgress(progress.epoch), ...by });
}

export function sumOf(counts: Counts = {}): { wins: number; pars: number } {
  return Object.values(counts).reduce(
    (sum, [wins, pars]) => ({ wins: sum.wins + wins, pars: sum.pars + pars }),
    { wins: 0, pars: 0 },
  );
}

export function standingOf({ puzzles }: Progress, named: Named): Standing {
  return puzzles[keyOf(named)] ?? {};
}

export function resultOn({ dailies }: Progress, day: number): Result | undefined {
  return dailies[day];
}

/** Records version 1 knew that a day was won, but not how. */
export function isDayWon({ dailies, days }: Progress, day: number): boolean {
  return day in dailies || includes(days, day);
}

/** Help with a puzzle lasts until it is next won. With a daily puzzle it lasts for good. */
export function helpWith(progress: Progress, named: Named): Help {
  const { won = 0, nudged = 0, helped = 0 } = standingOf(progress, named);
  const since = named.kind === 'daily' ? 0 : won;
  return helped > since ? HELP.helped : nudged > since ? HELP.nudged : HELP.none;
}

/** The level after the highest one won, with or without help. */
export function levelReached({ puzzles }: Progress): number {
  return Object.entries(puzzles).reduce(
    (most, [key, { stars }]) =>
      key.startsWith('level ') && stars !== undefined ? Math.max(most, Number(key.slice(6)) + 1) : most,
    1,
  );
}
