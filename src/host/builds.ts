import * as vscode from 'vscode';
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
import { isTaskTerminal, isWatchTask } from './tasks';

interface Run {
  readonly id: number;
  readonly name: string;
  readonly kind: JobKind;
  readonly key: string;
  readonly began: number;
  readonly late: boolean;
  readonly terminal?: vscode.Terminal;
}

type Execution = vscode.TaskExecution | vscode.TerminalShellExecution;

const MOST_ENDED = 20;
/** A result that waited this long in a hidden tab is no longer worth showing. */
const STALE = 15 * 60_000;

/** Follows tasks and terminal commands, by their events alone: it has no timer. */
export class Builds implements vscode.Disposable {
  private readonly runs = new Map<Execution, Run>();
  private ended: (EndedJob & { readonly at: number; readonly terminal?: vscode.Terminal })[] = [];
  /** Command lines can hold secrets, so their timings stay in memory. */
  private commandTimings: Timings = [];
  private readonly seen = new WeakSet<Execution>();
  private readonly began = Date.now();
  private steps = new Set<string>();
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

  jobs(): Jobs {
    this.ended = this.ended.filter(({ at, news }) => !news || Date.now() - at < STALE);
    if (!watchesBuilds()) return { running: [], ended: [] };
    return {
      running: [...this.runs.values()].map(({ id, name, kind, key, began, late, terminal }) => ({
        id,
        name,
        kind,
        late,
        elapsed: Date.now() - began,
        expected: late
          ? undefined
          : expectedFor(terminal ? this.commandTimings : this.storage.timings(), key),
      })),
      ended: this.ended.map(({ id, name, kind, result, news }) => ({ id, name, kind, result, news })),
    };
  }

  /** A page has the results, so the next one does not announce them again. */
  told(): void {
    this.ended = this.ended.map((job) => ({ ...job, news: false }));
  }

  /** A build made of these tasks is starting. It is reported once: at its first failure, or its end. */
  expect(steps: readonly string[]): void {
    this.steps = new Set(steps);
  }

  /** Only what ends while the game is open is reported. */
  setWatched(watched: boolean): void {
    this.watched = watched;
    if (!watched) this.dismiss();
  }

  /** Forgets the results on show, and returns the latest failure among them. */
  dismiss(): { readonly name: string; readonly terminal?: vscode.Terminal } | undefined {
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
    if (isWatchTask(task)) {
      this.steps.delete(task.name);
      return;
    }
    const group = task.group?.id;
    const kind = this.steps.has(task.name)
      ? 'build'
      : group === vscode.TaskGroup.Test.id
        ? 'test'
        : group === vscode.TaskGroup.Build.id || group === vscode.TaskGroup.Rebuild.id
          ? 'build'
          : 'command';
    this.start(execution, { name: task.name, kind, key: keyFor(`${task.source} ${task.name}`), late });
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
    if (this.runs.has(execution)) return;
    const name = run.name.slice(0, 200);
    this.runs.set(execution, { ...run, name, id: ++this.lastId, began: run.late ? this.began : Date.now() });
    this.ended = this.ended.filter((job) => job.name !== name);
  }

  private end(execution: Execution, result: Result): void {
    const run = this.runs.get(execution);
    if (!run) return;
    this.runs.delete(execution);
    const duration = Date.now() - run.began;
    const midway = this.steps.delete(run.name) && this.steps.size > 0;
    if (midway && result.kind !== 'succeeded') this.steps.clear();
    const failedTask = result.kind === 'failed' && !run.terminal;
    if (watchesBuilds() && (run.kind !== 'command' || duration >= BRIEF || failedTask)) {
      if (!run.late) this.learn(run, duration, result);
      if (this.watched && !(midway && result.kind === 'succeeded')) {
        this.ended = [...this.ended.slice(1 - MOST_ENDED), { ...run, result, news: true, at: Date.now() }];
      }
    }
    this.changed();
  }

  /** A failure usually stops early, so its time counts only while there is no better guide. */
  private learn({ key, terminal }: Run, duration: number, { kind }: Result): void {
    const timings = terminal ? this.commandTimings : this.storage.timings();
    if (kind === 'cancelled' || (kind === 'failed' && expectedFor(timings, key) !== undefined)) return;
    if (terminal) this.commandTimings = withRun(timings, key, duration);
    else this.storage.saveTimings(withRun(timings, key, duration));
  }
}
