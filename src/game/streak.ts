import { dayOf, unite, weekdayOf, type Moment, type Runs } from './calendar';
import type { Origin } from './origin';
import type { Progress } from './progress';

type Days = Pick<Progress, 'days' | 'lastDaily'>;

/** In minutes, as offsets are. */
const HALF_A_DAY = 720;
/** A date in another time zone is at most this many days later. A day beyond that was won under a wrong clock. */
const MOST_AHEAD = 2;

/** The next day that must be won to keep a streak: people play at work, so never a Saturday or Sunday. */
function nextDue(day: number): number {
  const weekday = weekdayOf(day);
  return day + (weekday < 4 ? 1 : 7 - weekday);
}

/** The last day that was due, if it was missed as the clock jumped: by half a day, or so that it lasts yet by the old clock. */
function skippedByTravel({ lastDaily, days }: Days, now: Moment, today: number): number | undefined {
  const last = days.findLast(([first]) => first <= today + MOST_AHEAD)?.[1];
  if (lastDaily === undefined || last === undefined) return undefined;
  const missed = nextDue(last);
  const jumped =
    lastDaily.offset - now.offset >= HALF_A_DAY || dayOf({ ...now, offset: lastDaily.offset }) <= missed;
  return jumped && missed < today && today <= nextDue(missed) ? missed : undefined;
}

/**
 * A daily puzzle counts for the streak if it was opened on its day, and is won by the end of the next:
 * by the player's clock, or by that of the win that it follows.
 */
export function isOnTime(
  { day, late }: Extract<Origin, { kind: 'daily' }>,
  { lastDaily }: Days,
  now: Moment,
): boolean {
  const { offset } = lastDaily && nextDue(dayOf(lastDaily)) >= day ? lastDaily : now;
  const today = Math.min(dayOf(now), dayOf({ ...now, offset }));
  return !late && day >= today - 1;
}

/** What a day's win adds to the days. */
export function withDay(before: Days, day: number, now: Moment): Days {
  const after = { ...before, days: unite(before.days, [[day, day]]) };
  const won = [skippedByTravel(before, now, day), day, skippedByTravel(after, now, dayOf(now))];
  return { days: won.flatMap((one) => (one === undefined ? [] : [[one, one]])), lastDaily: now };
}

function streaks(days: Runs): { first: number; last: number; length: number }[] {
  const found: ReturnType<typeof streaks> = [];
  for (const [first, last] of days) {
    const previous = found.at(-1);
    const length = last - first + 1;
    if (previous && first <= nextDue(previous.last))
      Object.assign(previous, { last, length: previous.length + length });
    else found.push({ first, last, length });
  }
  return found;
}

/** The days won in the streak that today's puzzle continues, or would. */
export function streak(progress: Days, now: Moment): number {
  const today = dayOf(now);
  const due = skippedByTravel(progress, now, today) ?? today;
  return (
    streaks(progress.days).findLast(({ first, last }) => nextDue(last) >= due && first <= today + MOST_AHEAD)
      ?.length ?? 0
  );
}

export function longestStreak({ days }: Days): number {
  return Math.max(0, ...streaks(days).map(({ length }) => length));
}
