import * as vscode from 'vscode';
import { t } from '@vscode/l10n';
import type { App } from './app';
import { inform } from './notices';
import { isWatchTask, stepsOf } from './tasks';

/* Leaving work for the game, and going back. */

export async function playWhileBuilding(app: App): Promise<void> {
  app.show();
  if (!vscode.workspace.isTrusted) {
    inform(t('Tasks cannot run in Restricted Mode, so no build was started.'));
    return;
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
    return;
  }
  const running = vscode.tasks.taskExecutions.some(
    (execution) => execution.task.name === task.name && execution.task.source === task.source,
  );
  // A web extension may not execute a shell task itself, but the workbench may.
  const viaWorkbench = () => vscode.commands.executeCommand('workbench.action.tasks.build');
  if (!running) {
    app.builds.expect(stepsOf(task));
    await vscode.tasks.executeTask(task).then(undefined, viaWorkbench);
  }
  if (isWatchTask(task))
    inform(t('The default build task keeps watching for changes, so there is no end to wait for.'));
  // A task may be set to take focus for its terminal.
  if (task.presentationOptions.focus) app.show();
}

export async function backToWork(app: App): Promise<void> {
  const failure = app.builds.dismiss();
  const errors = vscode.languages
    .getDiagnostics()
    .some(([, found]) => found.some(({ severity }) => severity === vscode.DiagnosticSeverity.Error));
  const terminal =
    failure &&
    (failure.terminal ?? vscode.window.terminals.findLast(({ name }) => name.includes(failure.name)));
  if (!failure) await vscode.commands.executeCommand('workbench.action.openPreviousRecentlyUsedEditor');
  else if (errors && !failure.terminal)
    await vscode.commands.executeCommand('workbench.action.problems.focus');
  else if (terminal && vscode.window.terminals.includes(terminal)) terminal.show();
  else await vscode.commands.executeCommand('workbench.action.terminal.focus');
}
