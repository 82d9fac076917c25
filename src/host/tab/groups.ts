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
 * Newer versions show Settings in a dialog: a last group with a layout of its own. Any editor that takes
 * the focus closes it. A webview that opens without doing so is drawn over it, or stays blank.
 */
export async function closeDialog(): Promise<void> {
  const { all } = vscode.window.tabGroups;
  if (all.length < 2 || all[all.length - 1].tabs.some(isGameTab)) return;
  if (countGroups(await getLayout()) === all.length) return;
  await vscode.commands.executeCommand('workbench.action.closeModalEditor').then(undefined, () => undefined);
}

export function countGroups({ groups }: Layout): number {
  return groups?.reduce((sum, group) => sum + countGroups(group), 0) ?? 1;
}
