import * as vscode from 'vscode';
import { Compound } from '../game/compound';
import {
  BRIEF,
  expectedFor,
  keyFor,
  neverEnds,
  resultOf,
  withRun,
  type EndedJob,
  type JobKind,
  type Jobs,
  type Result,
  type Timings,
} from '../game/jobs';
import { watchesBuilds } from './settings';
import type { Storage } from './storage';
import { isTaskTerminal, isWatchTask, labelsOf, stepsAround } from './tasks';

interface Run {
  readonly id: number;
  readonly name: string;
  readonly kind: JobKind;
  readonly key: string;
  readonly began: number;
  readonly late: boolean;
  readonly terminal?: vscode.Terminal;
  readonly compound?: Compound;
  readonly task?: vscode.Task;
}

interface Report extends Run, EndedJob {
  /** When it is due. That of a step may lie ahead, and is withdrawn if another step follows. */
  readonly at: number;
}

type Execution = vscode.TaskExecution | vscode.TerminalShellExecution;

const MOST_ENDED = 20;
/** A result that waited this long in a hidden tab is no longer worth showing. */
const STALE = 15 * 60_000;

/** Follows tasks and terminal commands, by their events alone: it has no timer. */
export class Builds implements vscode.Disposable {
  private readonly runs = new Map<Execution, Run>();
  private ended: Report[] = [];
  /** Command lines can hold secrets, so their timings stay in memory. */
  private commandTimings: Timings = [];
  private readonly seen = new WeakSet<Execution>();
  private readonly began = Date.now();
  private compound: Compound | undefined;
  private watched = false;
  private lastId = 0;
  private readonly listeners: vscode.Disposable;

  constructor(
    private readonly storage: Storage,
    private readonly changed: () => void,
  ) {
    const { tasks, window } = vscode;
    for (const execution of tasks.taskExecutions) this.startTask(execution, true);
    this.listeners = vscode.Disposable.from(
      tasks.onDidStartTask(({ execution }) => {
        this.startTask(execution, false);
        this.changed();
      }),
      tasks.onDidEndTaskProcess(({ execution, exitCode }) => {
        this.end(execution, resultOf(exitCode));
      }),
      // A task with no process of its own gives no exit code.
      tasks.onDidEndTask(({ execution }) => {
        this.end(execution, { kind: 'ended' });
      }),
      window.onDidStartTerminalShellExecution((event) => {
        this.startCommand(event, false);
        this.changed();
      }),
      window.onDidEndTerminalShellExecution((event) => {
        if (!this.seen.has(event.execution)) this.startCommand(event, true);
        this.end(event.execution, resultOf(event.exitCode));
      }),
      window.onDidCloseTerminal((closed) => {
        for (const [execution, run] of this.runs)
          if (run.terminal === closed) this.end(execution, { kind: 'cancelled' });
      }),
    );
  }

  jobs(now = Date.now()): Jobs {
    this.ended = this.ended.filter(({ at, news }) => !news || now - at < STALE);
    if (!watchesBuilds()) return { running: [], ended: [] };
    return {
      running: [...this.runs.values()].map(({ id, name, kind, key, began, late, terminal }) => ({
        id,
        name,
        kind,
        late,
        elapsed: now - began,
        expected: late
          ? undefined
          : expectedFor(terminal ? this.commandTimings : this.storage.timings(), key),
      })),
      ended: this.ended
        .filter(({ at }) => at <= now)
        .map(({ id, name, kind, result, news }) => ({ id, name, kind, result, news })),
    };
  }

  /** A page has the results so far, so the next one does not announce them again. Returns when more are due. */
  told(now: number): number | undefined {
    this.ended = this.ended.map((job) => ({ ...job, news: job.news && job.at > now }));
    return this.ended.find(({ news }) => news)?.at;
  }

  /** Only what ends while the game is open is reported. */
  setWatched(watched: boolean): void {
    this.watched = watched;
    if (!watched) this.dismiss();
  }

  /** Forgets the results on show, and returns the latest failure among them. */
  dismiss(): Pick<Run, 'name' | 'terminal' | 'task'> | undefined {
    const failure = this.ended.findLast(({ result }) => result.kind === 'failed');
    this.ended = [];
    this.changed();
    return failure;
  }

  dispose(): void {
    this.listeners.dispose();
  }

  private startTask(execution: vscode.TaskExecution, late: boolean): void {
    const { task } = execution;
    if (isWatchTask(task) || this.runs.has(execution)) return;
    const follows = this.compound?.join(labelsOf(task), Date.now());
    const compound = follows ? this.compound : this.beginCompound(task);
    if (follows)
      this.ended = this.ended.filter((job) => job.compound !== compound || job.result.kind !== 'succeeded');
    const { Build, Rebuild, Test } = vscode.TaskGroup;
    const group = task.group?.id;
    const builds = compound !== undefined || group === Build.id || group === Rebuild.id;
    this.start(execution, {
      name: task.name,
      kind: group === Test.id && !follows ? 'test' : builds ? 'build' : 'command',
      key: keyFor(`${task.source} ${task.name}`),
      late,
      compound,
      task,
    });
  }

  private beginCompound(task: vscode.Task): Compound | undefined {
    const steps = stepsAround(task);
    if (!steps) return undefined;
    this.compound = new Compound(steps);
    this.compound.join(labelsOf(task), Date.now());
    return this.compound;
  }

  private startCommand(
    { execution, terminal }: vscode.TerminalShellExecutionStartEvent,
    late: boolean,
  ): void {
    this.seen.add(execution);
    const line = execution.commandLine.value.trim();
    // A shell task is also a command in its terminal. It is reported as the task.
    if (line === '' || neverEnds(line) || isTaskTerminal(terminal)) return;
    this.start(execution, { name: line, kind: 'command', key: line, late, terminal });
  }

  private start(execution: Execution, run: Omit<Run, 'id' | 'began'>): void {
    const name = run.name.slice(0, 200);
    this.runs.set(execution, { ...run, name, id: ++this.lastId, began: run.late ? this.began : Date.now() });
    this.ended = this.ended.filter((job) => job.name !== name);
  }

  private end(execution: Execution, result: Result): void {
    const run = this.runs.get(execution);
    if (!run) return;
    this.runs.delete(execution);
    const now = Date.now();
    const duration = now - run.began;
    const at = run.compound ? run.compound.end(result, now) : now;
    const failedTask = result.kind === 'failed' && !run.terminal;
    if (watchesBuilds() && (run.kind !== 'command' || duration >= BRIEF || failedTask)) {
      if (!run.late) this.learn(run, duration, result);
      if (this.watched && at !== undefined) this.report({ ...run, result, news: true, at });
    }
    this.changed();
  }

  /** A result takes the place of those that were shown before its job began, but not of a failed task. */
  private report(report: Report): void {
    const kept = this.ended.filter(
      ({ news, at, result, terminal }) =>
        news || at > report.began || (result.kind === 'failed' && !terminal),
    );
    this.ended = [...kept.slice(1 - MOST_ENDED), report];
  }

  /** A failure usually stops early, so its time counts only while there is no better guide. */
  private learn({ key, terminal }: Run, duration: number, { kind }: Result): void {
    const timings = terminal ? this.commandTimings : this.storage.timings();
    if (kind === 'cancelled' || (kind === 'failed' && expectedFor(timings, key) !== undefined)) return;
    if (terminal) this.commandTimings = withRun(timings, key, duration);
    else this.storage.saveTimings(withRun(timings, key, duration));
  }
}
