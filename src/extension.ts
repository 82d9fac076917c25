import * as vscode from 'vscode';
import { config } from '@vscode/l10n';
import { App } from './host/app';
import { registerCommands, warmCommands } from './host/commands';
import { keeperFor } from './host/store/shelf';
import { Storage } from './host/store/storage';
import { VIEW_TYPE } from './host/tab/panel';
import { openLink } from './host/text/import';

export function activate(context: vscode.ExtensionContext): void {
  if (vscode.l10n.bundle) config({ contents: vscode.l10n.bundle });
  const storage = new Storage(
    context,
    keeperFor(context),
    Boolean(vscode.workspace.workspaceFolders?.length),
  );
  const app = new App(context, storage, warmCommands);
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
