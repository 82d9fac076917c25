import * as vscode from 'vscode';

export const VIEW_TYPE = 'lightsOut';
const ORDINALS = ['First', 'Second', 'Third', 'Fourth', 'Fifth', 'Sixth', 'Seventh', 'Eighth'];

/** The editor groups, as `vscode.getEditorLayout` gives them. */
export interface Layout {
  readonly groups?: readonly Layout[];
}

export function allTabs(): vscode.Tab[] {
  return vscode.window.tabGroups.all.flatMap(({ tabs }) => tabs);
}

export function isGameTab({ input }: vscode.Tab): boolean {
  return input instanceof vscode.TabInputWebview && input.viewType.endsWith(`-${VIEW_TYPE}`);
}

/** The column after the last is made. Under a maximized panel, a first try only brings the editors into view. */
export async function focusGroup(column: number): Promise<void> {
  const ordinal = ORDINALS.at(column - 1) ?? 'Last';
  const focus = () => vscode.commands.executeCommand(`workbench.action.focus${ordinal}EditorGroup`);
  await Promise.all([focus(), focus()]);
}

export async function getLayout(): Promise<Layout> {
  return vscode.commands.executeCommand<Layout>('vscode.getEditorLayout');
}

export async function setLayout(layout: Layout): Promise<void> {
  await vscode.commands.executeCommand('vscode.setEditorLayout', layout);
}

/**
 * Newer versions show Settings in a dialog: a last group with a layout of its own. A webview that opens
 * without the focus is drawn over it, or stays blank. Its files become tabs. Settings is closed, since
 * as a new tab it would take the focus.
 */
export async function leaveDialog(): Promise<void> {
  const { all } = vscode.window.tabGroups;
  const tabs = all.at(-1)?.tabs ?? [];
  if (all.length < 2 || tabs.some(isGameTab) || countGroups(await getLayout()) === all.length) return;
  const action = tabs.some(({ input, isDirty }) => isDirty || input)
    ? 'moveModalEditorToMain'
    : 'closeModalEditor';
  // Older versions have neither.
  await vscode.commands.executeCommand(`workbench.action.${action}`).then(undefined, () => undefined);
}

export function countGroups({ groups }: Layout): number {
  return groups?.reduce((sum, group) => sum + countGroups(group), 0) ?? 1;
}
