import * as vscode from 'vscode';
import { t } from '@vscode/l10n';
import { variantFor } from '../game/origin';
import { GAME_COMMANDS } from '../protocol';
import { now, type App } from './app';
import { chooseGame, pickLevel, startDaily, startVariant } from './choose';
import { copyBoard, copyResult, copyShareCode, copySolution } from './export';
import { openClipboard, openSelection } from './import';
import { inform } from './notices';

const DRY_RUN = Symbol('dry run');

type Handler = (app: App, ...args: unknown[]) => unknown;

export function registerCommands(app: App, extensionId: string): vscode.Disposable[] {
  const handlers: Record<string, Handler> = {
    ...Object.fromEntries(GAME_COMMANDS.map((name) => [name, app.run.bind(app, name)])),
    newPuzzle: (_, size) => startVariant(app, 'classic', size),
    resume: app.show.bind(app),
    chooseGame,
    pickLevel,
    daily: startDaily,
    ...Object.fromEntries(
      Object.entries(app.wait.commands).map(([name, run]): [string, Handler] => [
        name,
        (_, ...args) => run(...args),
      ]),
    ),
    openSelection,
    openClipboard,
    copyBoard,
    copySolution,
    copyShareCode: () => copyShareCode(app, extensionId),
    copyResult,
    resetRecords,
    demo,
    readRow: app.panel.post.bind(app.panel, { type: 'perform', what: 'readRow' }),
  };
  const registered = Object.entries(handlers).map(([name, handler]) =>
    vscode.commands.registerCommand(
      `lightsOut.${name}`,
      (...args: unknown[]) => args[0] === DRY_RUN || handler(app, ...args),
    ),
  );
  // The first time that a command runs, the workbench waits for its activation event, and a press
  // made just after the key overtakes it. A dry run gets that wait over with.
  for (const name of GAME_COMMANDS) void vscode.commands.executeCommand(`lightsOut.${name}`, DRY_RUN);
  return registered;
}

function demo(app: App): void {
  const { origin, board } = app.session.round;
  if (!variantFor(origin, board.rules).modes) {
    inform(t('Demo Mode is part of Puzzle Square. Choose that game first.'));
    return;
  }
  app.show();
  app.panel.post({ type: 'perform', what: 'demo' });
}

async function resetRecords(app: App): Promise<void> {
  const detail = t('Your wins, best times, levels and streak are erased, on every machine that syncs them.');
  if (
    !(await vscode.window.showWarningMessage(
      t('Reset your Lights Out records?'),
      { modal: true, detail },
      t('Reset'),
    ))
  )
    return;
  app.storage.resetRecords(now());
  app.resumed()?.refresh();
}
