import type { Result } from './jobs';

/** Milliseconds to wait for the next step, before a step is taken to have been run on its own. */
export const BETWEEN_STEPS = 3000;

/** One run of a build that is made of several tasks. VS Code tells only of the steps. */
export class Compound {
  private readonly waiting: Set<string>;
  private running = 0;
  private reported = false;
  private closes = Infinity;

  constructor(steps: readonly string[]) {
    this.waiting = new Set(steps);
  }

  /** Takes a task that starts, by any of its labels, if it is one of the steps still to come. */
  join(labels: readonly string[], now: number): boolean {
    if (now > this.closes || !labels.some((label) => this.waiting.delete(label))) return false;
    this.running++;
    this.closes = Infinity;
    return true;
  }

  /** When to report a step's result as the build's, if at all: at the first failure, or at the end. */
  end({ kind }: Result, now: number): number | undefined {
    if (--this.running === 0) this.closes = now + BETWEEN_STEPS;
    if (this.reported) return undefined;
    this.reported = kind === 'failed' || kind === 'cancelled';
    if (this.reported) return now;
    if (this.running > 0) return undefined;
    return this.waiting.size > 0 ? this.closes : now;
  }
}
