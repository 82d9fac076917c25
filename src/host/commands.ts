import * as vscode from 'vscode';
import { t } from '@vscode/l10n';
import { variantFor } from '../game/origin';
import { GAME_COMMANDS } from '../protocol';
import { roundOf } from '../session/state';
import { now, type App } from './app';
import { inform } from './notices';
import { chooseGame, pickLevel, startDaily, startVariant } from './pickers/choose';
import { copyBoard, copyResult, copyShareCode, copySolution } from './text/export';
import { openClipboard, openSelection } from './text/import';

const DRY_RUN = Symbol('dry run');
/** The argument of the game's own keybindings. Such a key counts only if the page saw it typed. */
const TYPED = 'typed';

type Handler = (...args: unknown[]) => unknown;

export function registerCommands(app: App, extensionId: string): vscode.Disposable[] {
  const handlers: Record<string, Handler> = {
    ...Object.fromEntries(
      GAME_COMMANDS.map((name) => [name, () => app.act({ type: 'command', name, typed: app.keyTyped })]),
    ),
    ...app.wait.commands,
    newPuzzle: (size) => startVariant(app, 'classic', size),
    resume: () => app.show(),
    chooseGame: (id, size) => chooseGame(app, id, size),
    pickLevel: (level) => pickLevel(app, level),
    daily: () => startDaily(app),
    openSelection: () => openSelection(app),
    openClipboard: () => openClipboard(app),
    copyBoard: () => copyBoard(app),
    copySolution: () => copySolution(app),
    copyShareCode: () => copyShareCode(app, extensionId),
    copyResult: () => copyResult(app),
    resetRecords: () => resetRecords(app),
    demo: () => demo(app),
    readRow: () => app.post({ type: 'perform', what: 'readRow' }),
  };
  // Once a page is live, commands must not wait even a moment, or the presses after a key would overtake it.
  let revival: Promise<void> | undefined = app.panel.revived().then(() => (revival = undefined));
  return Object.entries(handlers).map(([name, handler]) =>
    vscode.commands.registerCommand(`lightsOut.${name}`, (...args: unknown[]) => {
      if (args[0] === DRY_RUN || (args[0] === TYPED && !app.keyTyped)) return undefined;
      return revival ? revival.then(() => handler(...args)) : handler(...args);
    }),
  );
}

let warm = false;

/**
 * The first time that a command runs, the workbench waits for its activation event, and a press
 * made just after the key overtakes it. A dry run gets that wait over with.
 */
export function warmCommands(): void {
  if (!warm)
    for (const name of [...GAME_COMMANDS, 'readRow', 'backToWork'])
      void vscode.commands.executeCommand(`lightsOut.${name}`, DRY_RUN);
  warm = true;
}

function demo(app: App): void {
  const { origin, board } = roundOf(app.resume());
  if (!variantFor(origin, board.rules).modes) {
    inform(t('Demo Mode is part of Puzzle Square. Choose that game first.'));
    return;
  }
  app.act({ type: 'command', name: 'board' });
  app.post({ type: 'perform', what: 'demo' });
}

async function resetRecords(app: App): Promise<void> {
  const detail = t(
    'Your wins, best times, journey, levels, dailies and streak are erased, on every machine that syncs them.',
  );
  if (
    !(await vscode.window.showWarningMessage(
      t('Reset your Lights Out records?'),
      { modal: true, detail },
      t('Reset'),
    ))
  )
    return;
  app.storage.resetProgress(Math.max(now().time, app.progress().epoch + 1));
  app.send({ type: 'sync' });
}
