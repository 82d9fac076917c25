import * as vscode from 'vscode';
import { config } from '@vscode/l10n';
import { App } from './app';
import { commandsOf } from './commands';
import type { Panel } from './tab/panel';
import { openLink } from './text/import';
import type { Wait } from './wait/wait';

/** The door to all that is not needed for watching builds. Nothing behind it is loaded before it is wanted. */
export function openGame(context: vscode.ExtensionContext, panel: Panel, wait: Wait) {
  // On the desktop this is another bundle, with its own copy of the library.
  if (vscode.l10n.bundle) config({ contents: vscode.l10n.bundle });
  const app = new App(context, panel, wait);
  return {
    app,
    commands: commandsOf(app, context.extension.id),
    openLink: (uri: vscode.Uri) => openLink(app, uri),
  };
}
