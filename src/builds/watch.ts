import { Compound } from './compound';
import type { Exit, WorkEvent } from './events';
import { habitOf, withoutVariables } from './habit';
import { Inbox } from './inbox';
import { BRIEF, clockOf, conclude, ENDLESS, titleOf, type Job } from './job';
import { isFailure, type Jobs, type Result } from './jobs';
import { Memory, type TimingStore } from './memory';
import { plainText, type Signals } from './scanner';
import { takeSignals, verdictOn, type Run } from './run';

/** A task that fails to launch in a reused terminal never ends. This long without a process says so. */
export const LAUNCHING = 5000;
/** A step may still start this long after its job has ended: beside one that failed, or after Ctrl+C. */
const AT_ONCE = 1000;

type Event<Terminal, Type> = Extract<WorkEvent<Terminal>, { type: Type }>;

/** Follows tasks and terminal commands: events in, jobs out. */
export class Watch<Terminal extends object> {
  readonly inbox = new Inbox<Terminal>();
  /** Results are kept while the game is open, and calls are taken while it is in view. */
  game: 'closed' | 'hidden' | 'visible' = 'closed';

  private readonly memory: Memory;
  private readonly runs = new Map<object, Run<Terminal>>();
  /** The jobs with no result yet. */
  private readonly live = new Set<Job>();
  /** Compounds whose next step may yet start: the last step to end, how and when, and how long to wait. */
  private readonly pauses = new Map<Job, { run: Run<Terminal>; result: Result; at: number; until: number }>();
  /** A task is also a command in its terminal, and no person gets a prompt there. */
  private readonly taskTerminals = new WeakSet<Terminal>();
  /** The terminals in which a command was seen to start, so that its output was scanned. */
  private readonly heard = new WeakSet<Terminal>();
  /** Where a command last began, and the job that last failed or was cancelled. */
  private latest: { terminal: Terminal; at: number } | undefined;
  private halted: { job: Job; at: number } | undefined;
  private lastId = 0;

  constructor(
    timings: TimingStore,
    private readonly woke: number,
    /** Whether the Problems view has any. */
    private readonly hasErrors: () => boolean,
  ) {
    this.memory = new Memory(timings);
  }

  /** Returns false if the jobs are sure to be as they were. */
  handle(event: WorkEvent<Terminal>, now: number): boolean {
    this.expire(now);
    if (event.type === 'output') return this.hear(event.terminal, event.signals, now);
    if (event.type === 'task') this.startTask(event, now);
    else if (event.type === 'command') this.startCommand(event, now);
    else if (event.type === 'closed') this.close(event, now);
    else this.follow(event, now);
    return true;
  }

  jobs(now: number): Jobs {
    this.expire(now);
    const running = [...this.live].flatMap((job) => clockOf(job, this.memory, now) ?? []);
    for (const { id, began } of this.live) if (running.some((job) => job.id === id)) this.inbox.pass(began);
    return { running, ...this.inbox.list(now, running, this.hasErrors) };
  }

  /** When time alone may next change the jobs. Infinity if never. */
  due(now: number): number {
    const times = [
      ...[...this.live].flatMap(({ began, leftScreen = began }) => [
        began + BRIEF,
        leftScreen + BRIEF,
        began + ENDLESS,
      ]),
      ...[...this.runs.values()].flatMap(({ launch, began }) =>
        launch === 'awaited' ? began + LAUNCHING : [],
      ),
      ...[...this.pauses.values()].map(({ until }) => until),
    ];
    return Math.min(...times.filter((time) => time > now));
  }

  /** Whether a task is really running. VS Code also lists those that could not start. */
  isRunning(key: string): boolean {
    return [...this.live].some((job) => job.step.key === key || titleOf(job).key === key);
  }

  private startTask(event: Event<Terminal, 'task'>, now: number): void {
    const { run, task, late, whole } = event;
    // In a reused terminal the command comes just before its task, and the name changes only on a launch.
    const { latest } = this;
    const terminal = event.terminal ?? (latest && now - latest.at < BRIEF ? latest.terminal : undefined);
    this.drop((_, key) => key === run);
    const halted = this.halted && now - this.halted.at < AT_ONCE ? [this.halted.job] : [];
    let job = [...this.live, ...halted].find(({ compound }) => compound?.join(task.labels));
    if (job) {
      job.step = task;
      this.pauses.delete(job);
      this.inbox.rename(job.id, titleOf(job));
      if (job.stopped) this.revive(job);
    } else {
      const known = task.plans.filter(({ key }) => key === whole);
      const compound = new Compound(known.length > 0 ? known : task.plans, known.length > 0);
      const isStep = compound.join(task.labels);
      job = this.begin(
        { isTask: true, late, habit: task.habit, step: task, ...(isStep && { compound }) },
        now,
      );
      // VS Code does not start a step again that is still running from a build that failed.
      for (const other of isStep ? this.runs.values() : [])
        if (!this.live.has(other.job) && other.launch === 'done' && compound.join(other.labels))
          other.job = job;
    }
    const [current, keys] = [job.id, [task.key, titleOf(job).key]];
    this.inbox.withdraw(({ id, key }) => id !== current && keys.includes(key));
    if (terminal) {
      this.drop((other) => other.terminal === terminal && !other.job.isTask && now - other.began < BRIEF);
      this.inbox.hangUp(terminal);
    }
    const { labels, findsProblems: problems } = task;
    this.runs.set(run, { job, labels, terminal, problems, launch: 'awaited', began: now });
  }

  private startCommand(event: Event<Terminal, 'command'>, now: number): void {
    const { run, line, late, terminal } = event;
    if (!late) this.heard.add(terminal);
    if (this.runIn(terminal)?.job.isTask) return;
    this.latest = { terminal, at: now };
    if (line === '' || this.taskTerminals.has(terminal)) return;
    const step = { name: plainText(withoutVariables(line)), kind: 'command', key: line } as const;
    const job = this.begin({ isTask: false, late, habit: habitOf(line), step }, now);
    const powerShell = event.powerShell ? line : undefined;
    this.runs.set(run, {
      job,
      labels: [],
      terminal,
      powerShell,
      problems: false,
      launch: 'done',
      began: now,
    });
    // It may be `fg`, `bg` or `kill`.
    this.inbox.withdraw(
      (one) => one.key === line || (one.terminal === terminal && one.result.kind === 'suspended'),
    );
    this.inbox.hangUp(terminal);
  }

  private begin(facts: Omit<Job, 'id' | 'began'>, now: number): Job {
    const job = { ...facts, id: ++this.lastId, began: facts.late ? this.woke : now };
    this.live.add(job);
    return job;
  }

  /** A job that has been reported turns out to go on. */
  private revive(job: Job): void {
    this.live.add(job);
    this.inbox.withdraw(({ id }) => id === job.id);
  }

  private follow(event: Event<Terminal, 'launched' | 'located' | 'exit' | 'over'>, now: number): void {
    const run = this.runs.get(event.run);
    for (const [job, pause] of this.pauses)
      if (event.type === 'over' && job.compound?.certain && titleOf(job).key === event.key)
        this.settle(pause.run, pause.result, now);
    if (!run) return;
    if (event.type === 'exit') this.end(event.run, run, this.verdictOn(run, event, now), now);
    else if (event.type === 'over') this.end(event.run, run, { kind: 'ended' }, now);
    else if (event.type === 'located') {
      this.taskTerminals.add((run.terminal = event.terminal));
      this.drop(({ terminal, job }) => terminal === event.terminal && !job.isTask);
    } else {
      if (run.launch === 'doubted') this.revive(run.job);
      run.launch = 'done';
    }
  }

  private close({ terminal, exit }: Event<Terminal, 'closed'>, now: number): void {
    for (const [key, run] of this.runs)
      if (run.terminal === terminal)
        this.end(key, run, exit ? this.verdictOn(run, exit, now) : { kind: 'cancelled' }, now);
    this.inbox.lose(terminal);
  }

  private hear(terminal: Terminal, signals: Signals, now: number): boolean {
    const run = this.runIn(terminal);
    if (!run) return false;
    const { job } = run;
    const [changed, { call, fullScreen }] = [takeSignals(run, signals, now), signals];
    // An editor rings at a wrong key, and needs nobody once it is closed.
    if (changed && fullScreen === false) this.inbox.hangUp(terminal);
    const called =
      call !== undefined &&
      this.game === 'visible' &&
      this.inbox.call(terminal, { id: ++this.lastId, name: titleOf(job).name, message: call, job: job.id });
    return called || changed;
  }

  private runIn(terminal: Terminal): Run<Terminal> | undefined {
    return [...this.runs.values()].findLast((run) => run.terminal === terminal);
  }

  /** Forgets runs that turn out to be another's double. */
  private drop(which: (run: Run<Terminal>, key: object) => boolean): void {
    for (const [key, run] of this.runs) {
      if (!which(run, key)) continue;
      this.runs.delete(key);
      this.live.delete(run.job);
    }
  }

  private expire(now: number): void {
    for (const run of this.runs.values()) {
      if (run.launch !== 'awaited' || now < run.began + LAUNCHING) continue;
      run.launch = 'doubted';
      this.settle(run, { kind: 'unlaunched' }, now);
    }
    for (const { run, result, at, until } of this.pauses.values())
      if (now >= until) this.settle(run, result, at);
  }

  /** A job ends with its first step that fails, or else with its last. */
  private end(key: object, run: Run<Terminal>, result: Result, now: number): void {
    const { job, terminal } = run;
    this.runs.delete(key);
    // A session that is over needs nobody, but a build may ring as it ends.
    if (terminal && job.habit === 'session') this.inbox.hangUp(terminal);
    else if (terminal) this.inbox.part(terminal);
    if (job.isTask && terminal) this.taskTerminals.add(terminal);
    const { compound } = job;
    job.stopped ||= result.kind === 'cancelled' && this.live.has(job);
    if (isFailure(result)) this.settle(run, result, now);
    else if ([...this.runs.values()].some((other) => other.job === job)) return;
    else if (job.stopped) this.settle(run, { kind: 'cancelled' }, now);
    else if (compound?.expectsMore)
      this.pauses.set(job, { run, result, at: now, until: now + compound.patience });
    else this.settle(run, result, now);
  }

  private settle({ job, terminal, problems }: Run<Terminal>, last: Result, at: number): void {
    this.pauses.delete(job);
    if (!this.live.delete(job)) return;
    const { id, isTask, began } = job;
    const { title, result, worth } = conclude(job, last, this.memory, at);
    job.stopped = result.kind === 'cancelled';
    if (isFailure(result) || job.stopped) this.halted = { job, at };
    if (worth && this.game !== 'closed') {
      const lead = { terminal, problems: problems && result.kind === 'failed' };
      this.inbox.report({ ...title, ...lead, id, result, isTask, began, at });
    } else if (isFailure(result)) {
      // A success from before must not stand over its errors.
      this.inbox.withdraw(
        (one) => (one.terminal === terminal || one.name === title.name) && !isFailure(one.result),
      );
    }
  }

  private verdictOn(run: Run<Terminal>, exit: Exit, now: number): Result {
    return verdictOn(run, exit, run.terminal !== undefined && this.heard.has(run.terminal), now);
  }
}
