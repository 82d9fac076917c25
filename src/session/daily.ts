import { dayOf, includes, unite, type Moment } from '../game/calendar';
import { attemptsAt, current, isUnfinished, type History } from '../game/history';
import type { Named } from '../game/origin';
import { helpWith, isDayWon, type Progress } from '../game/progress';
import { HELP } from '../game/round';
import { streak } from '../game/streak';
import type { World } from './events';
import { progressOf, roundOf, type State } from './state';

/* Which days' puzzles are still due, by what is in hand as well as by the records. */

/** Whether a day's puzzle was opened on its day, and is in view or half played. */
function isClaimed(history: History, day: number): boolean {
  return attemptsAt(history, { kind: 'daily', day }).some(
    (round) =>
      round.origin.kind === 'daily' &&
      !round.origin.late &&
      (round === current(history) || isUnfinished(round)),
  );
}

export function dated(history: History, day: number, today: number): Named {
  const due = day >= today || isClaimed(history, day);
  return { kind: 'daily', day, ...(!due && { late: true }) };
}

/** Whether a win of yesterday's puzzle would still count for the streak. */
export function isYesterdayOpen(history: History, progress: Progress, now: Moment): boolean {
  const day = dayOf(now) - 1;
  const open = isClaimed(history, day) && !includes(progress.days, day);
  return open && helpWith(progress, { kind: 'daily', day }) < HELP.helped;
}

/** While yesterday's puzzle can still be won, that day breaks no streak, and adds nothing to it. */
export function streakOf(history: History, progress: Progress, now: Moment): number {
  const [day, sure] = [dayOf(now) - 1, streak(progress, now)];
  if (!isYesterdayOpen(history, progress, now)) return sure;
  return Math.max(sure, streak({ ...progress, days: unite(progress.days, [[day, day]]) }, now) - 1);
}

/** An earlier day's puzzle leads on to today's, until that is won. */
export function isDailyNext(state: State, world: World): boolean {
  const [{ origin }, today] = [roundOf(state), dayOf(world.now)];
  return origin.kind === 'daily' && origin.day < today && !isDayWon(progressOf(state, world), today);
}
