import * as vscode from 'vscode';
import type { Lead } from '../../builds/inbox';
import { allTabs, focusGroup, isGameTab } from '../tab/groups';

/** The workbench's actions that `focus` a part, and for one that fills the window, that `resize` it either way. */
const PARTS = {
  sideBar: { focus: 'focusSideBar' },
  panel: { focus: 'focusPanel' },
  auxiliaryBar: { focus: 'focusAuxiliaryBar' },
  fullPanel: { focus: 'focusPanel', resize: 'toggleMaximizedPanel' },
  fullAuxiliaryBar: { focus: 'focusAuxiliaryBar', resize: 'toggleMaximizedAuxiliaryBar' },
};
type Part = keyof typeof PARTS;

/** No API says where the focus is. Each default keybinding has a `when` clause, and passes one of these. */
export type Origin = Part | 'terminal' | 'editor';

export function isOrigin(value: unknown): value is Origin {
  return [...Object.keys(PARTS), 'terminal', 'editor'].some((origin) => origin === value);
}

const run = (command: string, ...args: unknown[]) => vscode.commands.executeCommand(command, ...args);

async function act(part: Part, what: 'focus' | 'resize'): Promise<void> {
  const actions: Partial<Record<typeof what, string>> = PARTS[part];
  if (actions[what]) await run(`workbench.action.${actions[what]}`);
}

async function enter(part: Part): Promise<void> {
  await act(part, 'focus');
  await act(part, 'resize');
}

const fileIn = ({ input }: vscode.Tab) => (input instanceof vscode.TabInputText ? input.uri : undefined);

export function hasErrors(): boolean {
  const isError = ({ severity }: vscode.Diagnostic) => severity === vscode.DiagnosticSeverity.Error;
  return vscode.languages.getDiagnostics().some(([, found]) => found.some(isError));
}

/** Where the player was working, and the way back there. */
export class Desk implements vscode.Disposable {
  /** A tab's label can change, and VS Code makes new objects for all tabs when a group opens or closes. */
  private editor: { tab: vscode.Tab; label: string; column: vscode.ViewColumn } | undefined;
  private part: vscode.Terminal | Part | undefined;
  private inGame = false;
  private readonly listeners: vscode.Disposable;

  constructor(private readonly isArriving: () => boolean) {
    const { tabGroups } = vscode.window;
    const note = this.note.bind(this);
    this.listeners = vscode.Disposable.from(
      tabGroups.onDidChangeTabs(note),
      tabGroups.onDidChangeTabGroups(note),
    );
    note();
  }

  /** The file that the player came from, while it is open. */
  get file(): vscode.Uri | undefined {
    const file = this.editor && fileIn(this.editor.tab);
    return allTabs().some((tab) => fileIn(tab)?.path === file?.path) ? file : undefined;
  }

  /** Notes the way back, and makes room for the game. */
  async leave(origin: Origin): Promise<void> {
    this.part =
      origin === 'editor' ? undefined : origin === 'terminal' ? vscode.window.activeTerminal : origin;
    if (typeof this.part === 'string') await act(this.part, 'resize');
  }

  /** Makes the last editor the active one again, and then focuses what had the focus. */
  async back(): Promise<void> {
    const { part } = this;
    this.part = undefined;
    const found = await this.toEditor();
    if (typeof part === 'string') await enter(part);
    else if (part && vscode.window.terminals.includes(part)) part.show();
    else if (!found) await run('workbench.files.action.focusFilesExplorer');
  }

  /** Returns whether there is an editor to go to. */
  async toEditor(): Promise<boolean> {
    const { tab: last, label, column } = this.editor ?? {};
    const merit = (tab: vscode.Tab) =>
      [tab === last, tab.label === label, tab.group.viewColumn === column, tab.isActive].reduce(
        (sum, holds) => 2 * sum + Number(holds),
        0,
      );
    const tab = allTabs()
      .filter((other) => !isGameTab(other))
      .sort((a, b) => merit(b) - merit(a))
      .at(0);
    if (!tab) return false;
    const { isActive, group } = tab;
    const covered = group.activeTab !== undefined && isGameTab(group.activeTab);
    await focusGroup(group.viewColumn);
    if (covered) await run('workbench.action.openPreviousRecentlyUsedEditorInGroup');
    else if (!isActive) await run('workbench.action.openEditorAtIndex', group.tabs.indexOf(tab));
    return true;
  }

  /** Goes to a call, or to the errors of a failure. */
  async follow({ terminal, problems }: Lead<vscode.Terminal>): Promise<void> {
    const toProblems = problems && hasErrors();
    if (!toProblems && !(terminal && vscode.window.terminals.includes(terminal))) return this.back();
    // The panel would hide a terminal that is among the editors.
    const tabbed = allTabs().some(({ input }) => input instanceof vscode.TabInputTerminal);
    const fills = this.part === 'fullPanel' && (toProblems || !tabbed);
    if (toProblems) await run('workbench.action.problems.focus');
    else terminal?.show();
    if (fills) await enter('fullPanel');
  }

  /** The focus has left the game, and the player may lay the window out anew. */
  forgetSize(): void {
    if (this.part === 'fullPanel') this.part = 'panel';
    else if (this.part === 'fullAuxiliaryBar') this.part = 'auxiliaryBar';
  }

  dispose(): void {
    this.listeners.dispose();
  }

  private note(): void {
    const tab = vscode.window.tabGroups.activeTabGroup.activeTab;
    if (!tab || (!isGameTab(tab) && this.isArriving())) return;
    if (!isGameTab(tab)) {
      this.editor = { tab, label: tab.label, column: tab.group.viewColumn };
      // The player left by some other way.
      if (this.inGame) this.part = undefined;
    }
    this.inGame = isGameTab(tab);
  }
}
