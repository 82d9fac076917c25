import * as vscode from 'vscode';
import { config } from '@vscode/l10n';
import { App } from './host/app';
import { registerCommands } from './host/commands';
import { openLink } from './host/import';
import { VIEW_TYPE } from './host/tab/panel';
import { keeperFor } from './host/shelf';
import { Storage } from './host/storage';

export function activate(context: vscode.ExtensionContext): void {
  if (vscode.l10n.bundle) config({ contents: vscode.l10n.bundle });
  const storage = new Storage(
    context,
    keeperFor(context),
    Boolean(vscode.workspace.workspaceFolders?.length),
  );
  const app = new App(context, storage);
  context.subscriptions.push(
    app,
    storage,
    ...registerCommands(app, context.extension.id),
    vscode.window.registerWebviewPanelSerializer(VIEW_TYPE, app.panel),
    vscode.window.registerUriHandler({ handleUri: (uri) => openLink(app, uri) }),
    vscode.workspace.onDidChangeConfiguration((event) => {
      if (event.affectsConfiguration('lightsOut')) app.settingsChanged();
    }),
  );
}
