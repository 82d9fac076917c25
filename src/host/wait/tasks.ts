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

  return vscode.Disposable.from(
    tasks.onDidStartTask(({ execution }) => start(execution, false, terminalNamedFor(execution.task))),
    tasks.onDidStartTaskProcess(({ execution: run, processId }) => {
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
    }),
    tasks.onDidEndTaskProcess(({ execution: run, exitCode }) =>
      tell({ type: 'exit', run, exitCode, typed: terminals.get(run)?.state.isInteractedWith ?? false }),
    ),
    tasks.onDidEndTask(({ execution }) => tell({ type: 'over', run: execution })),
  );
}
