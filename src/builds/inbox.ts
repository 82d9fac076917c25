import type { Title } from './compound';
import { BRIEF } from './job';
import { isFailure, leading, type Call, type EndedJob, type RunningJob } from './jobs';

/** Where to go about a call or a failure. `Terminal` is whatever the host knows one by. */
export interface Lead<Terminal> {
  readonly terminal: Terminal | undefined;
  /** It is a failed task that puts its errors in the Problems view. */
  readonly problems: boolean;
}

export interface Report<Terminal> extends Pick<EndedJob, 'id' | 'name' | 'kind' | 'result'>, Lead<Terminal> {
  readonly key: string;
  readonly isTask: boolean;
  readonly began: number;
  readonly at: number;
}

const MOST_ENDED = 20;
/** A result that waited this long in a hidden tab is no longer worth showing. */
const STALE = 15 * 60_000;

/** The results and calls that the player has not dealt with yet. */
export class Inbox<Terminal> {
  /** `listed` is when it was last given out as news. */
  private reports: (Report<Terminal> & { news: boolean; passed: boolean; listed?: number })[] = [];
  private readonly calls = new Map<Terminal, Call>();

  /** A result that was shown before a `running` job began would say that the wait is over. Only a failure stays. */
  list(
    now: number,
    running: readonly RunningJob[],
    hasErrors: () => boolean,
  ): { ended: EndedJob[]; calls: Call[] } {
    this.reports = this.reports.filter(({ at, news, result, listed = at }) =>
      news ? now - at < STALE : isFailure(result) || running.every(({ elapsed }) => now - elapsed < listed),
    );
    for (const report of this.reports) if (report.news) report.listed = now;
    const ended = this.reports.map(({ id, name, kind, result, news, passed, terminal, problems }) => {
      const traceable = isFailure(result) && (terminal !== undefined || (problems && hasErrors()));
      return { id, name, kind, result, news, passed, traceable };
    });
    return { ended, calls: [...this.calls.values()] };
  }

  /** A result takes the place of those that were shown before its job began, but not of a failed task. */
  report(report: Report<Terminal>): void {
    const kept = this.reports.filter(
      ({ news, at, result, isTask }) => news || at > report.began || (isTask && isFailure(result)),
    );
    this.reports = [...kept.slice(1 - MOST_ENDED), { ...report, news: true, passed: false }];
    this.pass(report.began);
  }

  withdraw(which: (report: Report<Terminal>) => boolean): void {
    this.reports = this.reports.filter((report) => !which(report));
  }

  rename(id: number, { name, key }: Title): void {
    this.reports = this.reports.map((report) => (report.id === id ? { ...report, name, key } : report));
  }

  /** A terminal has one call at a time. A bell adds nothing to it, and nor do the same words again. */
  call(terminal: Terminal, call: Omit<Call, 'news'>): boolean {
    const earlier = this.calls.get(terminal);
    if (earlier && (call.message === '' || call.message === earlier.message)) return false;
    this.calls.delete(terminal);
    this.calls.set(terminal, { ...call, news: true });
    return true;
  }

  /** The program in a terminal has ended. Its call stands, but no longer for its job, which may go on. */
  part(terminal: Terminal): void {
    const call = this.calls.get(terminal);
    if (call) this.calls.set(terminal, { ...call, job: undefined });
  }

  /** A terminal is gone, and its output with it. */
  lose(terminal: Terminal): void {
    this.hangUp(terminal);
    this.reports = this.reports.map((report) =>
      report.terminal === terminal ? { ...report, terminal: undefined } : report,
    );
  }

  hangUp(terminal: Terminal): void {
    this.calls.delete(terminal);
  }

  /** A page has all of it, so the next one does not announce it again. */
  told(): void {
    this.reports = this.reports.map((report) => ({ ...report, news: false }));
    for (const [terminal, call] of this.calls) this.calls.set(terminal, { ...call, news: false });
  }

  /**
   * Takes out what is most urgent: the latest call, or else the first result if that failed and no job is
   * `running` before it. Failures elsewhere wait their turn. With nowhere to lead, it takes everything.
   */
  take(running: boolean): Lead<Terminal> | undefined {
    const caller = [...this.calls.keys()].at(-1);
    if (caller !== undefined) {
      this.hangUp(caller);
      this.withdraw(({ terminal, result }) => terminal === caller || !isFailure(result));
      return { terminal: caller, problems: false };
    }
    const first = leading(this.reports, running);
    if (!first || !isFailure(first.result)) {
      this.clear();
      return undefined;
    }
    const { terminal, problems } = first;
    this.withdraw((one) => !isFailure(one.result) || one.terminal === terminal);
    return { terminal, problems };
  }

  clear(): void {
    this.reports = [];
    this.calls.clear();
  }

  /** A job that `began` straight after a failure was started by a script, and not by the player. */
  pass(began: number): void {
    for (const report of this.reports)
      report.passed ||= isFailure(report.result) && began - report.at >= BRIEF;
  }
}
