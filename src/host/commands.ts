import * as vscode from 'vscode';
import { t } from '@vscode/l10n';
import { variantFor } from '../game/origin';
import { GAME_COMMANDS } from '../protocol';
import { roundOf } from '../session/state';
import type { App } from './app';
import { inform } from './notices';
import { chooseGame, pickLevel, startVariant } from './pickers/choose';
import { copyBoard, copyResult, copyShareCode, copySolution } from './text/export';
import { openClipboard, openSelection } from './text/import';

type Handler = (...args: unknown[]) => unknown;

/** The game's commands, by their names without `lightsOut.`. */
export function commandsOf(app: App, extensionId: string): Record<string, Handler> {
  // The tab's menu passes its resource, and gives the focus back to the page's frame and not to the page.
  const inMenu = (run: () => unknown) => (resource: unknown) => {
    if (resource instanceof vscode.Uri) app.show();
    return run();
  };
  return {
    ...Object.fromEntries(
      GAME_COMMANDS.map((name) => [name, () => app.act({ type: 'command', name, typed: app.keyTyped })]),
    ),
    newPuzzle: (size) => startVariant(app, 'classic', size),
    resume: () => app.show(),
    // A keybinding passes its `args` as one argument.
    chooseGame: (...args) => chooseGame(app, ...args.flat()),
    pickLevel: (level) => pickLevel(app, level),
    daily: () => app.act({ type: 'open', origin: 'today' }),
    openSelection: () => openSelection(app),
    openClipboard: () => openClipboard(app),
    copyBoard: inMenu(() => copyBoard(app)),
    copySolution: inMenu(() => copySolution(app)),
    copyShareCode: inMenu(() => copyShareCode(app, extensionId)),
    copyResult: () => copyResult(app),
    resetRecords: () => resetRecords(app),
    demo: () => demo(app),
    readRow: () => app.post({ type: 'perform', what: 'readRow' }),
  };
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
  const inGame = await app.wait.isPlaying();
  const question = t('Reset your Lights Out records?');
  const agreed = await vscode.window.showWarningMessage(question, { modal: true, detail }, t('Reset'));
  // A dialog leaves the focus as the tab's menu does.
  if (inGame) app.show();
  if (!agreed) return;
  app.storage.resetProgress(Math.max(Date.now(), app.storage.progress().epoch + 1));
  app.send({ type: 'sync' });
}
