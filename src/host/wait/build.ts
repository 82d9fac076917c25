import * as vscode from 'vscode';
import { t } from '@vscode/l10n';
import { inform } from '../notices';
import { factsOf, folderOf, isPartOf, titleOf, variablesOf } from './facts';

/* Finding the default build task, and starting it. */

/** The longest that the game waits for a task's terminal, in milliseconds. */
export const PATIENCE = 1500;

/** Says why, if there is none. Of several folders' defaults, that of the file in use is taken, or of the one `left`. */
export async function defaultBuild(left: vscode.Uri | undefined): Promise<vscode.Task | undefined> {
  const { workspace, window, tasks } = vscode;
  if (!workspace.isTrusted) {
    inform(t('Tasks cannot run in Restricted Mode, so no build was started.'));
    return undefined;
  }
  const file = window.activeTextEditor?.document.uri ?? left ?? window.visibleTextEditors.at(0)?.document.uri;
  const folder = file && workspace.getWorkspaceFolder(file);
  const builds = (await tasks.fetchTasks()).filter(({ group }) => group?.id === vscode.TaskGroup.Build.id);
  const chosen = builds.filter(({ group }) => group?.isDefault);
  const task =
    chosen.find((other) => folderOf(other)?.index === folder?.index) ?? chosen.at(0) ?? onlyBuild(builds);
  if (!task) {
    inform(
      builds.length === 0
        ? t('There is no build task to run.')
        : t('There are several build tasks, and none is the default.'),
      {
        [t('Set Up a Build Task')]: () =>
          vscode.commands.executeCommand('workbench.action.tasks.configureDefaultBuildTask'),
      },
    );
  } else if (keepsWatching(task)) {
    inform(t('The default build task keeps watching for changes, so there is no end to wait for.'));
  }
  return task;
}

/** The only one, or the only one that ends: as a rule, a project's `build` has a `watch` beside it. */
function onlyBuild(builds: readonly vscode.Task[]): vscode.Task | undefined {
  const candidates = builds.length === 1 ? builds : builds.filter((task) => !keepsWatching(task));
  return candidates.length === 1 ? candidates[0] : undefined;
}

/** It is a watcher, or gathers nothing else. */
function keepsWatching(task: vscode.Task): boolean {
  const { habit, plans, key } = factsOf(task);
  return habit !== 'ends' || plans.some((plan) => plan.key === key && plan.steps.length === 0);
}

const isSame = (a: vscode.Task, b: vscode.Task) => titleOf(a).key === titleOf(b).key;

/** VS Code goes on listing a task that could not start. */
export function isListed(task: vscode.Task): boolean {
  return vscode.tasks.taskExecutions.some((execution) => isSame(execution.task, task));
}

/** What a build has yet to read from the editor, or to ask. VS Code resolves a variable as the first step that has it starts. */
export class Needs implements vscode.Disposable {
  private readonly pending: Set<string>;
  private readonly listeners: vscode.Disposable;

  constructor(task: vscode.Task) {
    // Few commands need the player.
    this.pending = new Set(
      variablesOf(task, true).flatMap(({ text, kind }) => (kind === 'command' ? [] : text)),
    );
    const started = (step: vscode.Task) => {
      if (isPartOf(step, task)) for (const { text } of variablesOf(step, false)) this.pending.delete(text);
    };
    // A watcher that is running is not started again.
    for (const { task: other } of vscode.tasks.taskExecutions) if (!isSame(other, task)) started(other);
    this.listeners = vscode.Disposable.from(
      vscode.tasks.onDidStartTask(({ execution }) => started(execution.task)),
      vscode.tasks.onDidEndTask(({ execution }) => {
        if (isSame(execution.task, task)) this.dispose();
      }),
    );
  }

  get next(): string | undefined {
    return [...this.pending].at(0);
  }

  dispose(): void {
    this.pending.clear();
    this.listeners.dispose();
  }
}

/** Resolves once its terminal is up, or to false if it has not begun within `patience` milliseconds. */
export function startBuild(task: vscode.Task, needs: Needs, patience: number): Promise<boolean> {
  const { tasks } = vscode;
  return new Promise((resolve) => {
    let begun = false;
    const finish = () => {
      clearTimeout(timer);
      listeners.dispose();
      resolve(begun);
    };
    let timer = setTimeout(finish, patience);
    const listeners = vscode.Disposable.from(
      tasks.onDidStartTask(({ execution }) => {
        if (!isPartOf(execution.task, task)) return;
        begun = true;
        clearTimeout(timer);
        timer = setTimeout(finish, PATIENCE);
      }),
      tasks.onDidStartTaskProcess(({ execution }) => {
        if (!isPartOf(execution.task, task)) return;
        begun = true;
        if (!needs.next) finish();
      }),
      tasks.onDidEndTask(({ execution }) => {
        if (isSame(execution.task, task)) finish();
      }),
    );
    // A web extension may not execute a shell task itself, but the workbench may.
    tasks
      .executeTask(task)
      .then(undefined, () => vscode.commands.executeCommand('workbench.action.tasks.build'));
  });
}
