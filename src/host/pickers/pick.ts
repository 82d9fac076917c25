import * as vscode from 'vscode';

/**
 * When the palette or a picker closes over a webview, VS Code hands focus back to it 50 ms later.
 * A picker that opens at that moment loses focus and closes, so it waits for that to pass.
 */
export async function focusSettled(): Promise<void> {
  if (vscode.window.tabGroups.activeTabGroup.activeTab?.input instanceof vscode.TabInputWebview) {
    await new Promise((resolve) => setTimeout(resolve, 90));
  }
}

export async function pick<T extends vscode.QuickPickItem>(
  items: readonly T[] | Promise<readonly T[]>,
  options: vscode.QuickPickOptions,
): Promise<T | undefined> {
  await focusSettled();
  return vscode.window.showQuickPick(items, options);
}

/** Pickers turn `$(name)` into an icon. */
export function asLabel(text: string): string {
  return text.replaceAll('$(', '\\$(');
}
