import * as v from 'valibot';
import { isSolved } from '../engine/board';
import { dayOf, unite, type Moment } from './calendar';
import { count, type Origin } from './origin';
import type { Round } from './round';
import { check, type Loaded } from './save';

/*
 * Records only grow, so any two copies merge without loss, in any order. Each workspace counts its
 * own wins under its own id, and the total is their sum. See docs/formats.md.
 */

const VERSION = 1;
/** In minutes, as offsets are. */
const HALF_A_DAY = 720;

const RecordsSchema = v.object({
  version: v.literal(VERSION),
  /** When the records were last reset. The later reset wins a merge outright. */
  epoch: count,
  games: v.record(
    v.string(),
    v.object({ best: v.optional(count), by: v.record(v.string(), v.tuple([count, count])) }),
  ),
  /** A digit for each level from 1. */
  stars: v.pipe(v.string(), v.regex(/^[0-3]*$/)),
  days: v.array(v.tuple([count, count])),
  /** When the last daily puzzle was won. */
  lastDaily: v.optional(v.object({ time: count, offset: v.number() })),
});

export type Records = v.InferOutput<typeof RecordsSchema>;
type Tally = Records['games'][string];

export function noRecords(epoch = 0): Records {
  return { version: VERSION, epoch, games: {}, stars: '', days: [] };
}

export function loadRecords(stored: unknown): Loaded<Records> {
  return check(RecordsSchema, stored, VERSION);
}

function mergeByKey<T>(
  a: Record<string, T>,
  b: Record<string, T>,
  both: (x: T, y: T) => T,
): Record<string, T> {
  const keys = [...new Set([...Object.keys(a), ...Object.keys(b)])].sort();
  return Object.fromEntries(
    keys.map((key) => [key, key in a && key in b ? both(a[key], b[key]) : key in a ? a[key] : b[key]]),
  );
}

function mergeTallies(a: Tally, b: Tally): Tally {
  const best = Math.min(a.best ?? Infinity, b.best ?? Infinity);
  const by = mergeByKey(a.by, b.by, (x, y): [number, number] => [Math.max(x[0], y[0]), Math.max(x[1], y[1])]);
  return best < Infinity ? { best, by } : { by };
}

export function merge(a: Records, b: Records): Records {
  if (a.epoch !== b.epoch) return a.epoch > b.epoch ? a : b;
  const length = Math.max(a.stars.length, b.stars.length);
  const lastDaily = (a.lastDaily?.time ?? -1) > (b.lastDaily?.time ?? -1) ? a.lastDaily : b.lastDaily;
  return {
    ...noRecords(a.epoch),
    games: mergeByKey(a.games, b.games, mergeTallies),
    stars: Array.from({ length }, (_, i) => Math.max(starsAt(a, i + 1), starsAt(b, i + 1))).join(''),
    days: unite(a.days, b.days),
    ...(lastDaily && { lastDaily }),
  };
}

export function starsFor(moves: number, par: number): number {
  return moves <= par ? 3 : moves <= par + Math.max(2, Math.ceil(par / 2)) ? 2 : 1;
}

export function starsAt(records: Records, level: number): number {
  return Number(records.stars.at(level - 1) ?? 0);
}

/** The level after the highest one won. */
export function nextLevel(records: Records): number {
  return records.stars.length + 1;
}

function keyOf(origin: Origin, { board: { rules } }: Round): string {
  if (origin.kind !== 'dealt') return origin.kind;
  return [
    origin.variant,
    rules.rows,
    rules.columns,
    rules.colours,
    rules.pattern.name,
    Number(rules.wrap),
  ].join(' ');
}

/** The records after a win. One that was helped sets none, and one already counted only earns stars. */
export function recordWin(records: Records, round: Round, par: number, writer: string, now: Moment): Records {
  const { origin, moves } = round;
  if (round.helped || isSolved(round.start)) return records;
  const win = noRecords(records.epoch);
  const again =
    origin.kind === 'daily' &&
    records.days.some(([first, last]) => first <= origin.day && origin.day <= last);
  if (!round.counted && !again) {
    const key = keyOf(origin, round);
    const by = key in records.games ? records.games[key].by : {};
    const [wins, pars] = writer in by ? by[writer] : [0, 0];
    // Levels and made puzzles differ too much for their times to compare.
    // A win in one step stops the clock before it starts.
    const timed = (origin.kind === 'dealt' || origin.kind === 'daily') && round.elapsed > 0;
    win.games[key] = {
      ...(timed && { best: round.elapsed }),
      by: { [writer]: [wins + 1, pars + Number(moves <= par)] },
    };
  }
  if (origin.kind === 'level') win.stars = String(starsFor(moves, par)).padStart(origin.level, '0');
  if (origin.kind === 'daily') {
    const travelled = origin.day === dayOf(now) && skippedByTravel(records, now);
    win.days = [[origin.day - Number(travelled), origin.day]];
    win.lastDaily = now;
  }
  return merge(records, win);
}

/** Yesterday was missed as the clock jumped: by half a day, or so that it lasts yet by the old clock. */
function skippedByTravel({ lastDaily, days }: Records, now: Moment): boolean {
  const today = dayOf(now);
  return (
    lastDaily !== undefined &&
    days.at(-1)?.[1] === today - 2 &&
    (lastDaily.offset - now.offset >= HALF_A_DAY || dayOf({ ...now, offset: lastDaily.offset }) < today)
  );
}

/** The days in a row that today's puzzle continues, or would. */
export function streak(records: Records, now: Moment): number {
  const alive = dayOf(now) - (skippedByTravel(records, now) ? 2 : 1);
  const run = records.days.findLast(([first, last]) => last >= alive && first <= dayOf(now) + 2);
  return run ? run[1] - run[0] + 1 : 0;
}
