import * as vscode from 'vscode';
import { config } from '@vscode/l10n';
import { Shell } from './host/shell';

export function activate(context: vscode.ExtensionContext): void {
  if (vscode.l10n.bundle) config({ contents: vscode.l10n.bundle });
  context.subscriptions.push(new Shell(context));
}
