import * as vscode from 'vscode';
import type { WorkEvent } from '../../builds/events';
import { factsOf, terminalNames, titleOf } from './facts';

export type Tell = (event: WorkEvent<vscode.Terminal>) => void;

/** A new terminal has its name in its options at first, and a reused one never there. */
function terminalNamedFor(task: vscode.Task): vscode.Terminal | undefined {
  const names = terminalNames(task);
  return vscode.window.terminals.findLast(({ name, creationOptions }) =>
    names.includes(name || (creationOptions.name ?? '')),
  );
}

/** Events that reach a busy extension host together can overtake the start of their task. */
function afterStart<Event>(listener: (event: Event) => void): (event: Event) => void {
  return (event) => void setTimeout(listener, 0, event);
}

/** Tells of tasks. Each is matched to its terminal by its process id, and by name until it has one. */
export function followTasks(tell: Tell): vscode.Disposable {
  const { tasks, window } = vscode;
  const terminals = new WeakMap<vscode.TaskExecution, vscode.Terminal | undefined>();

  const start = (run: vscode.TaskExecution, late: boolean, terminal: vscode.Terminal | undefined) => {
    const task = factsOf(run.task);
    // A compound task is listed only if an extension started it.
    const listed = tasks.taskExecutions.map((execution) => titleOf(execution.task).key);
    const whole = task.plans.findLast(({ key }) => listed.includes(key))?.key;
    terminals.set(run, terminal);
    tell({ type: 'task', run, task, late, whole, terminal });
  };

  for (const run of tasks.taskExecutions) {
    // One with no terminal never started.
    const terminal = terminalNamedFor(run.task);
    if (!terminal) continue;
    start(run, true, terminal);
    void terminal.processId.then(() => tell({ type: 'launched', run }));
  }

  const launch = ({ execution: run, processId }: vscode.TaskProcessStartEvent) => {
    // This also comes for a task that could not launch.
    if ((processId as number | undefined) === undefined) return;
    tell({ type: 'launched', run });
    // Terminals that an extension drives all have the id -1.
    for (const terminal of processId > 0 ? window.terminals : []) {
      void terminal.processId.then((id) => {
        if (id !== processId) return;
        terminals.set(run, terminal);
        tell({ type: 'located', run, terminal });
      });
    }
  };
  const exit = ({ execution: run, exitCode }: vscode.TaskProcessEndEvent) =>
    tell({ type: 'exit', run, exitCode, typed: terminals.get(run)?.state.isInteractedWith ?? false });

  return vscode.Disposable.from(
    tasks.onDidStartTask(({ execution }) => start(execution, false, terminalNamedFor(execution.task))),
    tasks.onDidStartTaskProcess(afterStart(launch)),
    tasks.onDidEndTaskProcess(afterStart(exit)),
    tasks.onDidEndTask(
      afterStart(({ execution }) => tell({ type: 'over', run: execution, key: titleOf(execution.task).key })),
    ),
  );
}
