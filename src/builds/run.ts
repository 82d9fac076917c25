import type { Exit } from './events';
import type { Job } from './job';
import type { Result } from './jobs';
import type { Signals } from './scanner';
import { resultOf } from './verdict';

/** One process of a job. */
export interface Run<Terminal> {
  job: Job;
  /** What `dependsOn` may call it. */
  readonly labels: readonly string[];
  readonly problems: boolean;
  readonly powerShell?: string;
  terminal: Terminal | undefined;
  /** A task is `doubted` once it has been reported as not launched, though it may only be slow. */
  launch: 'awaited' | 'doubted' | 'done';
  readonly began: number;
  interrupted?: number;
  printed?: number;
}

/** Notes what its output signals. Returns whether that changes how its job is shown. */
export function takeSignals(run: Run<unknown>, signals: Signals, now: number): boolean {
  const [{ job }, { text, interrupt, fullScreen, progress }] = [run, signals];
  const before = [job.leftScreen, job.progress?.value];
  if (text) run.printed = now;
  if (interrupt) run.interrupted = now;
  if (fullScreen) job.leftScreen = Infinity;
  else if (fullScreen === false && job.leftScreen === Infinity) job.leftScreen = now;
  if (progress !== undefined)
    job.progress = progress === 'none' ? undefined : { value: progress, since: job.progress?.since ?? now };
  return before[0] !== job.leftScreen || before[1] !== job.progress?.value;
}

/** How it ended. It was `heard` if its output was scanned. */
export function verdictOn(run: Run<unknown>, { exitCode, typed }: Exit, heard: boolean, now: number): Result {
  const { launch, job, interrupted = -Infinity, printed = -Infinity, powerShell } = run;
  if (launch !== 'done' && exitCode === undefined) return { kind: 'unlaunched' };
  const [sinceInterrupt, sinceText] = [now - interrupted, now - printed];
  return resultOf({ isTask: job.isTask, exitCode, typed, heard, sinceInterrupt, sinceText, powerShell });
}
