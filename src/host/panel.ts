import * as vscode from 'vscode';
import { parsePageMessage, type HostMessage, type PageMessage, type Snapshot } from '../protocol';
import { pageHtml } from './html';

export const VIEW_TYPE = 'lightsOut';
const OPTIONS: vscode.WebviewOptions = { enableScripts: true, localResourceRoots: [] };

export interface PanelListener {
  received(message: PageMessage): void;
  /** The tab was opened, shown, hidden, entered, left or closed. */
  moved(): void;
  snapshot(): Snapshot;
}

/** The one tab. Creating and restoring both end in `adopt`. */
export class Panel implements vscode.WebviewPanelSerializer, vscode.Disposable {
  private panel: vscode.WebviewPanel | undefined;

  constructor(
    private readonly extensionUri: vscode.Uri,
    private readonly listener: PanelListener,
  ) {}

  get isOpen(): boolean {
    return this.panel !== undefined;
  }

  get visible(): boolean {
    return this.panel?.visible ?? false;
  }

  get active(): boolean {
    return this.panel?.active ?? false;
  }

  /** Shows the tab and gives it focus. */
  show(): void {
    if (this.panel) {
      this.panel.reveal();
      return;
    }
    // A restored tab in the background is not handed over until it is clicked, and no API reveals
    // it. So a new tab takes its place.
    const dormant = vscode.window.tabGroups.all
      .flatMap((group) => group.tabs)
      .filter(
        ({ input }) => input instanceof vscode.TabInputWebview && input.viewType.endsWith(`-${VIEW_TYPE}`),
      );
    const column = dormant.at(0)?.group.viewColumn ?? vscode.ViewColumn.Active;
    if (dormant.length > 0) vscode.window.tabGroups.close(dormant, true).then(undefined, () => undefined);
    this.adopt(vscode.window.createWebviewPanel(VIEW_TYPE, 'Lights Out', column, OPTIONS));
  }

  deserializeWebviewPanel(panel: vscode.WebviewPanel): Promise<void> {
    if (this.panel) panel.dispose();
    else this.adopt(panel);
    return Promise.resolve();
  }

  /** A hidden page does not exist. It asks for everything again when it returns. */
  post(message: HostMessage): void {
    if (this.panel?.visible) void this.panel.webview.postMessage(message);
  }

  dispose(): void {
    // The tab itself stays, for VS Code to restore.
    this.panel = undefined;
  }

  private adopt(panel: vscode.WebviewPanel): void {
    this.panel = panel;
    panel.webview.options = OPTIONS;
    panel.iconPath = vscode.Uri.joinPath(this.extensionUri, 'media', 'tab.svg');
    const listeners = vscode.Disposable.from(
      panel.webview.onDidReceiveMessage((data) => {
        const message = parsePageMessage(data);
        if (message) this.listener.received(message);
      }),
      panel.onDidChangeViewState(() => {
        this.listener.moved();
      }),
      panel.onDidDispose(() => {
        listeners.dispose();
        this.panel = undefined;
        this.listener.moved();
      }),
    );
    this.listener.moved();
    panel.webview.html = pageHtml(this.listener.snapshot());
  }
}
