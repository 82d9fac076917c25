/* What the game knows about the work that the player is waiting for. */

export type JobKind = 'build' | 'test' | 'command';

export interface RunningJob {
  readonly id: number;
  readonly name: string;
  readonly kind: JobKind;
  readonly elapsed: number;
  /** It began before anything was watching, so it has run for longer than `elapsed`. */
  readonly late: boolean;
  readonly expected?: number;
}

export type Result =
  | { readonly kind: 'succeeded' | 'cancelled' | 'ended' }
  | { readonly kind: 'failed'; readonly exitCode: number };

export interface EndedJob {
  readonly id: number;
  readonly name: string;
  readonly kind: JobKind;
  readonly result: Result;
  /** No page has been told of it yet. */
  readonly news: boolean;
}

export interface Jobs {
  readonly running: readonly RunningJob[];
  readonly ended: readonly EndedJob[];
}

/** Milliseconds before a command counts as a wait. Builds and tests count at once. */
export const BRIEF = 3000;
/** A command that runs on like this, and was never seen to end, is taken for a server. */
const ENDLESS = 30 * 60_000;

export function isWorthShowing(
  { kind, expected }: Pick<RunningJob, 'kind' | 'expected'>,
  elapsed: number,
): boolean {
  return kind !== 'command' || (elapsed >= BRIEF && (elapsed < ENDLESS || expected !== undefined));
}

/** Shells report Ctrl+C and a kill as 128 plus the signal, and Windows as STATUS_CONTROL_C_EXIT. */
export function resultOf(exitCode: number | undefined): Result {
  if (exitCode === undefined || [129, 130, 143, 0xc000013a, 0xc000013a | 0].includes(exitCode))
    return { kind: 'cancelled' };
  return exitCode === 0 ? { kind: 'succeeded' } : { kind: 'failed', exitCode };
}

const WATCH_FLAG = /(^|\s)--watch(all)?(?![= ]false)\b|\b(tsc|webpack|rollup|mocha|sass|babel)\b.* -w\b/;
const WATCH_SCRIPT = /(^\S+ |:\s?| run )watch\b|:watch\b/;
const FINITE = /\b(build|install|compile)\b/;
const SERVERS = [
  /\b(npm|pnpm|yarn|bun|deno|npx)( run| task)?:? (dev|start|serve|preview|storybook)\b/,
  /\b(next|nuxt|astro|ng|hugo|jekyll|mkdocs|webpack|rails|flask|artisan|expo) (dev|serve|server|start|run|s)\b/,
  /\b(runserver|http\.server|http-server|nodemon|uvicorn|gunicorn|jupyter|bootrun|spring-boot:run|port-forward)\b/,
  /^(node|python3?) \S*\b(server|app)\.\w+|^php -s /,
  /\bvite( dev| serve| preview| --|$)|\bvitest$/,
  /\b(tail|logs|journalctl)\b.* (-f|--follow)\b/,
  /^(bash|zsh|fish|sh|pwsh|node|python3?|irb)$/,
];
const RESIDENTS =
  /\bcompose up\b(?!.* (-d|--detach)\b)|^(sudo )?(vim?|nvim|nano|emacs|less|more|man|h?top|ssh|tmux|screen|psql|mysql|sqlite3|git (log|diff|show))( |$)/;

/** Whether a command or a task's name reads as a watcher, a server or an interactive program. */
export function neverEnds(command: string): boolean {
  const text = command.slice(0, 500).trim().toLowerCase();
  if ([WATCH_FLAG, WATCH_SCRIPT, RESIDENTS].some((pattern) => pattern.test(text))) return true;
  return !FINITE.test(text) && SERVERS.some((pattern) => pattern.test(text));
}

/** How long the last few successful runs of each job took, the most recently used last. */
export type Timings = readonly (readonly [key: string, runs: readonly number[]])[];

export function withRun(timings: Timings, key: string, duration: number): Timings {
  const runs = timings.find(([other]) => other === key)?.[1] ?? [];
  return [...timings.filter(([other]) => other !== key).slice(-49), [key, [...runs.slice(-4), duration]]];
}

export function expectedFor(timings: Timings, key: string): number | undefined {
  const runs = timings.find(([other]) => other === key)?.[1].toSorted((a, b) => a - b);
  return runs?.at(runs.length >> 1);
}

/**
 * What a task's timings are stored under. Its name may be a command line, and that may hold a
 * secret: 20 bits tell tasks apart and are too few to give one away.
 */
export function keyFor(name: string): string {
  let hash = 0x811c9dc5;
  for (let i = 0; i < name.length; i++) hash = Math.imul(hash ^ name.charCodeAt(i), 0x01000193);
  return (((hash >>> 20) ^ hash) & 0xfffff).toString(36);
}
