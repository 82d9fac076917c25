import type { Result } from './jobs';
import { expectedFor, withRun, type Timings } from './timings';

export interface TimingStore {
  read(): Timings;
  write(timings: Timings): void;
}

/** What earlier runs have taught. Command lines can hold secrets, so only tasks reach the store. */
export class Memory {
  private commands: Timings = [];
  private stopped: Timings = [];

  constructor(private readonly tasks: TimingStore) {}

  expected(key: string, isTask: boolean, least?: number): number | undefined {
    return expectedFor(isTask ? this.tasks.read() : this.commands, key, least);
  }

  /** Once may be a change of mind. */
  isAlwaysStopped(key: string): boolean {
    return this.stopped.some(([other, runs]) => other === key && runs.length > 1);
  }

  /** A failure usually stops early, so its time counts only while there is no better guide. */
  learn(key: string, isTask: boolean, duration: number, { kind }: Result): void {
    if (kind === 'cancelled') this.stopped = withRun(this.stopped, key, duration);
    if (kind !== 'succeeded' && (kind !== 'failed' || this.expected(key, isTask) !== undefined)) return;
    if (isTask) this.tasks.write(withRun(this.tasks.read(), key, duration));
    else this.commands = withRun(this.commands, key, duration);
  }
}
