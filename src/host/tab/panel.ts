import * as vscode from 'vscode';
import {
  allTabs,
  countGroups,
  focusGroup,
  getLayout,
  isGameTab,
  leaveDialog,
  setLayout,
  VIEW_TYPE,
} from './groups';
import { Place } from './place';

const OPTIONS: vscode.WebviewOptions = { enableScripts: true, localResourceRoots: [] };
/** Milliseconds for VS Code to hand over a tab that it has restored, and for a new page to speak. */
const [HANDOVER, LOADING] = [1500, 10_000];

export interface PanelListener {
  received(data: unknown): void;
  /** The tab was opened, shown, hidden, entered, left or closed. */
  moved(): void;
  html(): string;
}

/**
 * The one tab. Creating and restoring both end in `adopt`.
 *
 * A webview that is focused while it loads takes the focus again once loaded, from whatever has it by
 * then. So the focus waits in the tab's group, and is passed on when the page has spoken.
 */
export class Panel implements vscode.WebviewPanelSerializer, vscode.Disposable {
  private panel: vscode.WebviewPanel | undefined;
  private readonly place: Place;
  private readonly tabs: vscode.Disposable;
  private loaded = false;
  private owesFocus = false;
  /** What was posted while the tab's group is being found. */
  private held: unknown[] | undefined;
  private revival = Promise.resolve();
  private endRevival: (() => void) | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly context: vscode.ExtensionContext,
    private readonly listener: PanelListener,
  ) {
    this.place = new Place(context.workspaceState);
    const remember = this.remember.bind(this);
    const { tabGroups } = vscode.window;
    this.tabs = vscode.Disposable.from(
      tabGroups.onDidChangeTabs(remember),
      tabGroups.onDidChangeTabGroups(remember),
    );
    if (!allTabs().some((tab) => tab.isActive && isGameTab(tab))) return;
    this.revival = new Promise((resolve) => (this.endRevival = resolve));
    this.timer = setTimeout(this.revive.bind(this), HANDOVER);
  }

  get isOpen(): boolean {
    return this.panel !== undefined;
  }

  get visible(): boolean {
    return this.panel?.visible ?? false;
  }

  /** There is a page, and it has spoken. */
  get listening(): boolean {
    return this.visible && this.loaded;
  }

  get active(): boolean {
    return this.panel?.active ?? false;
  }

  /** The focus is on its way to the page, through the file that the tab will cover. */
  get arriving(): boolean {
    return this.held !== undefined || (this.owesFocus && this.visible);
  }

  /** Shows the tab and gives it focus. A tab that is out of view appears a moment later. */
  show(): void {
    if (this.panel?.visible && (this.loaded || !this.panel.active)) this.panel.reveal();
    else if (this.panel?.visible) this.owesFocus = true;
    else if (!this.held) void this.open();
  }

  /** A hidden page does not exist. It asks for everything again when it returns. */
  post(message: unknown): void {
    if (this.panel?.visible) void this.panel.webview.postMessage(message);
    else this.held?.push(message);
  }

  /** Waits, if the extension host has restarted under a page, until a live page has taken its place. */
  revived(): Promise<void> {
    return this.revival;
  }

  /** Notes where the tab is, for the next one. */
  remember(): void {
    if (this.panel) void this.place.remember();
  }

  deserializeWebviewPanel(panel: vscode.WebviewPanel): Promise<void> {
    if (this.panel) panel.dispose();
    // The keybindings need this option. A tab that version 1 opened lacks it, and cannot gain it.
    else if (!panel.options.enableFindWidget) {
      // The panel's own column is one too low until its first change of state.
      const { isActive = false, viewColumn = vscode.ViewColumn.Active } =
        allTabs().find(isGameTab)?.group ?? {};
      this.owesFocus = isActive;
      this.create(viewColumn);
    } else {
      this.adopt(panel);
      this.settle();
    }
    return Promise.resolve();
  }

  dispose(): void {
    this.settle();
    this.tabs.dispose();
    // The tab itself stays, for VS Code to restore.
    this.panel = undefined;
  }

  private async open(): Promise<void> {
    const held: unknown[] = (this.held = []);
    let column: number | undefined;
    try {
      await leaveDialog();
      column = allTabs().find(isGameTab)?.group.viewColumn;
      if (column === undefined) column = await this.place.enter();
      else await focusGroup(column);
    } finally {
      this.held = undefined;
      this.owesFocus = true;
      if (this.panel) this.panel.reveal(undefined, true);
      else this.create(column ?? vscode.ViewColumn.Beside);
      for (const message of held) this.post(message);
    }
  }

  /** A page that outlived its extension host is never handed over. */
  private revive(): void {
    const orphan = allTabs().find((tab) => tab.isActive && isGameTab(tab));
    this.timer = setTimeout(this.settle.bind(this), orphan ? LOADING : 0);
    if (!orphan || this.panel) return;
    this.owesFocus = true;
    this.create(orphan.group.viewColumn);
  }

  private settle(): void {
    clearTimeout(this.timer);
    this.endRevival?.();
  }

  /** The new tab replaces any that VS Code has not handed over. No API reveals or revives one of those. */
  private create(viewColumn: number): void {
    const dormant = allTabs().filter(isGameTab);
    const where = { viewColumn, preserveFocus: true };
    const panel = vscode.window.createWebviewPanel(VIEW_TYPE, 'Lights Out', where, {
      ...OPTIONS,
      enableFindWidget: true,
    });
    if (dormant.length > 0) vscode.window.tabGroups.close(dormant, true).then(undefined, () => undefined);
    this.adopt(panel);
  }

  private adopt(panel: vscode.WebviewPanel): void {
    this.panel = panel;
    this.loaded = false;
    panel.webview.options = OPTIONS;
    const listeners = vscode.Disposable.from(
      panel.webview.onDidReceiveMessage((data) => {
        this.loaded = panel.visible;
        if (this.owesFocus) void this.passFocus();
        this.listener.received(data);
        this.settle();
      }),
      panel.onDidChangeViewState(() => {
        if (!panel.visible) this.loaded = false;
        this.listener.moved();
      }),
      panel.onDidDispose(() => {
        listeners.dispose();
        this.panel = undefined;
        this.owesFocus = false;
        this.settle();
        this.listener.moved();
      }),
    );
    this.listener.moved();
    panel.webview.html = this.listener.html();
    panel.iconPath = vscode.Uri.joinPath(this.context.extensionUri, 'media', 'tab.svg');
  }

  /**
   * Setting the layout, even to what it is, focuses the active editor unless the focus has left the
   * editors. Every other way takes it from a picker, a terminal or a view as well.
   */
  private async passFocus(): Promise<void> {
    this.owesFocus = false;
    const layout = await getLayout();
    if (!this.active) return;
    // With editors in a window of their own, the layout is not the whole.
    if (countGroups(layout) === vscode.window.tabGroups.all.length) await setLayout(layout);
    else this.panel?.reveal();
  }
}
