import * as vscode from 'vscode';
import { t } from '@vscode/l10n';
import type { App } from './app';
import { inform } from './notices';
import { focusSettled } from './pick';
import { findsProblems, isWatchTask } from './tasks';

/* Leaving work for the game, and going back. */

/** The longest that the game waits, in milliseconds, for VS Code to do something first. */
const PATIENCE = 1500;

/** Resolves when an event next fires, or patience runs out. */
function soon(event: vscode.Event<unknown>): Promise<void> {
  return new Promise((resolve) => {
    const done = () => {
      clearTimeout(timer);
      listener.dispose();
      resolve();
    };
    const timer = setTimeout(done, PATIENCE);
    const listener = event(done);
  });
}

export async function playWhileBuilding(app: App): Promise<void> {
  const started = soon(vscode.tasks.onDidStartTaskProcess);
  const starting = startBuild();
  // A task opens the terminal panel as it starts, which would move a board that was drawn before.
  if (!app.panel.visible) await Promise.race([started, starting.then((task) => task && started)]);
  app.show();
  // A task may be set to take focus for its terminal.
  if ((await starting)?.presentationOptions.focus) {
    await started;
    app.show();
  }
}

/** Returns the task, if it had to be started. */
async function startBuild(): Promise<vscode.Task | undefined> {
  if (!vscode.workspace.isTrusted) {
    inform(t('Tasks cannot run in Restricted Mode, so no build was started.'));
    return undefined;
  }
  const builds = (await vscode.tasks.fetchTasks()).filter(
    (task) => task.group?.id === vscode.TaskGroup.Build.id,
  );
  const task = builds.find(({ group }) => group?.isDefault) ?? (builds.length === 1 ? builds[0] : undefined);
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
    return undefined;
  }
  const running = vscode.tasks.taskExecutions.some(
    (execution) => execution.task.name === task.name && execution.task.source === task.source,
  );
  // A web extension may not execute a shell task itself, but the workbench may.
  const viaWorkbench = () => vscode.commands.executeCommand('workbench.action.tasks.build');
  if (!running) await vscode.tasks.executeTask(task).then(undefined, viaWorkbench);
  if (isWatchTask(task))
    inform(t('The default build task keeps watching for changes, so there is no end to wait for.'));
  return running ? undefined : task;
}

export async function backToWork(app: App): Promise<void> {
  const failure = app.builds.dismiss();
  const { tabGroups, terminals } = vscode.window;
  if (!app.panel.active && app.panel.visible) {
    // VS Code learns late of a click in a webview, and would then take the game for the last editor.
    const entered = soon(tabGroups.onDidChangeTabGroups);
    app.show();
    await entered;
    await focusSettled();
  }
  const errors = vscode.languages
    .getDiagnostics()
    .some(([, found]) => found.some(({ severity }) => severity === vscode.DiagnosticSeverity.Error));
  const terminal =
    failure && (failure.terminal ?? terminals.findLast(({ name }) => name.includes(failure.name)));
  const alone = tabGroups.all.flatMap(({ tabs }) => tabs).length < 2;
  const go = (place: string) => vscode.commands.executeCommand(`workbench.${place}`);
  if (!failure) await go(alone ? 'view.explorer' : 'action.openPreviousRecentlyUsedEditor');
  else if (errors && failure.task && findsProblems(failure.task)) await go('action.problems.focus');
  else if (terminal && terminals.includes(terminal)) terminal.show();
  else await go('action.terminal.focus');
}
