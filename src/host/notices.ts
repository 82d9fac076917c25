import * as vscode from 'vscode';

type Buttons = Record<string, () => unknown>;

/** Notifications turn `[text](command:…)` into a link, and a message may quote the user's text. */
const plain = (message: string) => message.replaceAll('](', '] (');

function offer(shown: Thenable<string | undefined>, buttons: Buttons): void {
  void shown.then((choice) => choice && buttons[choice]());
}

export function inform(message: string, buttons: Buttons = {}): void {
  offer(vscode.window.showInformationMessage(plain(message), ...Object.keys(buttons)), buttons);
}

export function warn(message: string, buttons: Buttons = {}): void {
  offer(vscode.window.showWarningMessage(plain(message), ...Object.keys(buttons)), buttons);
}
