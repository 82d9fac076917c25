/* What the game knows about the work that the player is waiting for. */

export type JobKind = 'build' | 'test' | 'command';

/** A percentage, or work that cannot say how far it has got. */
export type Progress = number | 'busy';

export interface RunningJob {
  readonly id: number;
  readonly name: string;
  readonly kind: JobKind;
  readonly elapsed: number;
  /** It began before anything was watching, so it has run for longer than `elapsed`. */
  readonly late: boolean;
  readonly expected?: number;
  readonly progress?: Progress;
}

export type Result =
  | { readonly kind: 'succeeded' | 'cancelled' | 'suspended' | 'ended' | 'unlaunched' }
  | { readonly kind: 'failed'; readonly exitCode?: number };

export interface EndedJob {
  readonly id: number;
  readonly name: string;
  readonly kind: JobKind;
  readonly result: Result;
  /** No page has been told of it yet. */
  readonly news: boolean;
  /** It failed, and the player has since begun another job, which comes first. */
  readonly passed: boolean;
  /** It failed, and has a terminal or problems to show. */
  readonly traceable: boolean;
}

/** A program that rang the bell or sent a notification. */
export interface Call {
  readonly id: number;
  readonly name: string;
  readonly message: string;
  /** The id of the job that it came from, while the step that called is running. */
  readonly job?: number;
  readonly news: boolean;
}

export interface Jobs {
  /** Only what is worth waiting for: no server, and no command in its first seconds. */
  readonly running: readonly RunningJob[];
  readonly ended: readonly EndedJob[];
  readonly calls: readonly Call[];
}

export const NO_JOBS: Jobs = { running: [], ended: [], calls: [] };

export function isFailure({ kind }: Result): boolean {
  return kind === 'failed' || kind === 'unlaunched';
}

/** The most urgent first: failures, other results, and failures that the player has passed. Of each, the latest. */
export function byUrgency<Job extends Pick<EndedJob, 'result' | 'passed'>>(ended: readonly Job[]): Job[] {
  const rank = ({ result, passed }: Job) => (passed ? 2 : isFailure(result) ? 0 : 1);
  return ended.toReversed().sort((a, b) => rank(a) - rank(b));
}

/** The result that B is about, unless a job that is `running` stands before it. */
export function leading<Job extends Pick<EndedJob, 'result' | 'passed'>>(
  ended: readonly Job[],
  running: boolean,
): Job | undefined {
  return byUrgency(ended).find(({ passed }) => !(passed && running));
}

/** The likeliest wait first: builds and tests, then what is known to end, then the latest. */
export function byLikelihood(running: readonly RunningJob[]): RunningJob[] {
  const rank = ({ kind, expected, progress }: RunningJob) =>
    kind !== 'command' ? 0 : (expected ?? progress) !== undefined ? 1 : 2;
  return running.toSorted((a, b) => rank(a) - rank(b) || a.elapsed - b.elapsed);
}

/** The id of the job that the player is most plausibly waiting on. */
export function awaited({ running }: Jobs): number | undefined {
  return byLikelihood(running).at(0)?.id;
}
