import type { Compound, Title } from './compound';
import type { Habit } from './habit';
import { isFailure, type Progress, type Result, type RunningJob } from './jobs';
import type { Memory } from './memory';

/** Milliseconds before a command counts as a wait. Builds and tests count at once. */
export const BRIEF = 3000;
/** A command that runs on like this, and was never seen to end, is taken for a server. */
export const ENDLESS = 30 * 60_000;

/** One thing to wait for: a command, a task, or all the steps of a compound task. */
export interface Job {
  readonly id: number;
  readonly isTask: boolean;
  readonly began: number;
  readonly late: boolean;
  readonly compound?: Compound;
  /** Its own, or that of its latest step. */
  step: Title;
  readonly habit: Habit;
  /** When it left the alternate screen. Infinity while it is there. */
  leftScreen?: number;
  /** One of its steps was cancelled, so it can no longer succeed. */
  stopped?: boolean;
  progress?: { readonly value: Progress; readonly since: number };
}

export function titleOf({ compound, step }: Job): Title {
  const whole = compound?.title;
  if (whole) return whole;
  return step.kind === 'command' && compound ? { ...step, kind: compound.kind } : step;
}

/** Once a job is a wait, the runs that had nothing to do say nothing of it. */
function usualTime(job: Job, memory: Memory, now: number): number | undefined {
  const { isTask, compound, began } = job;
  const least = now - began < BRIEF ? 0 : BRIEF;
  return (
    memory.expected(titleOf(job).key, isTask, least) ??
    (compound && memory.expected(compound.likeliest.key, true, least))
  );
}

/** What a job does counts for more than what it is called: a "server" that has ended before will again. */
function isEndless(job: Job, memory: Memory, now: number): boolean {
  const { kind, key } = titleOf(job);
  // A program that leaves the alternate screen is most likely about to end.
  const editing = now < (job.leftScreen ?? -Infinity) + BRIEF;
  if (job.habit === 'session' || (kind === 'command' && editing)) return true;
  if (usualTime(job, memory, now) !== undefined) return false;
  return (
    job.habit === 'server' ||
    (kind === 'command' && (now - job.began >= ENDLESS || memory.isAlwaysStopped(key)))
  );
}

/** The job as the player sees it, if it is worth waiting for now. */
export function clockOf(job: Job, memory: Memory, now: number): RunningJob | undefined {
  const { id, began, late, progress } = job;
  const { name, kind } = titleOf(job);
  // A program that stays is a wait only while it says that it is at work.
  if (isEndless(job, memory, now))
    return (
      progress && { id, name, kind, late: false, elapsed: now - progress.since, progress: progress.value }
    );
  if (kind === 'command' && now - began < BRIEF) return undefined;
  const expected = late ? undefined : usualTime(job, memory, now);
  return { id, name, kind, late, elapsed: now - began, expected, progress: progress?.value };
}

/** What a job came to, given its `last` step's result, and whether that is `worth` telling. The memory learns from it. */
export function conclude(
  job: Job,
  last: Result,
  memory: Memory,
  at: number,
): { title: Title; result: Result; worth: boolean } {
  const { isTask, began, late, habit, compound } = job;
  // The whole was started, and some step of it never ran.
  const result: Result =
    last.kind === 'succeeded' && compound?.certain && !compound.complete ? { kind: 'ended' } : last;
  const [failed, succeeded] = [isFailure(result), result.kind === 'succeeded'];
  // Steps that were run by hand, and not all of them, are not the whole.
  const { name, key } = succeeded && compound?.complete === false ? job.step : titleOf(job);
  const title = { name, key, kind: titleOf(job).kind };
  if (title.kind === 'command' && at - began < BRIEF && !(isTask && failed))
    return { title, result, worth: false };
  const endless = isEndless(job, memory, at);
  const finished = succeeded && habit !== 'session';
  const timed = !late && (title.kind !== 'command' || job.leftScreen === undefined);
  if (timed && (!endless || finished)) memory.learn(key, isTask, at - began, result);
  return { title, result, worth: failed || finished || !endless };
}
