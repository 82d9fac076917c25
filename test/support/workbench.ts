import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Browser, BrowserContext, BrowserContextOptions, Locator, Page } from 'playwright-core';
import { focusSettled, watchFocus } from './focus';
import { writeFiles, type Server } from './server';
import { begin, execute, exposeServices, offered, started, tasksReady } from './services';
import { until } from './until';

const QUIET = {
  'workbench.startupEditor': 'none',
  'workbench.colorTheme': 'Default Dark Modern',
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'workbench.tips.enabled': false,
  'workbench.welcomePage.walkthroughs.openOnInstall': false,
  'window.confirmBeforeClose': 'never',
  'security.workspace.trust.enabled': false,
  'chat.disableAIFeatures': true,
  'files.autoSave': 'off',
  'git.enabled': false,
  'remote.autoForwardPorts': false,
  'editor.cursorBlinking': 'solid',
  'editor.minimap.enabled': false,
  'extensions.ignoreRecommendations': true,
  'terminal.integrated.gpuAcceleration': 'off',
  'terminal.integrated.defaultProfile.linux': 'bash',
  'terminal.integrated.defaultProfile.osx': 'bash',
  'terminal.integrated.enablePersistentSessions': false,
};

/** Bound to Reload Window, which no palette could run straight after a press. */
export const RELOAD_KEY = 'F4';

export interface Setup {
  readonly files?: Record<string, string | object>;
  readonly settings?: object;
  readonly context?: BrowserContextOptions;
  readonly noFolder?: boolean;
  /** Folders on the server to load as extensions under development, and a suite to run in them. */
  readonly develop?: { readonly extension: string; readonly tests?: string };
  readonly prepare?: (page: Page) => Promise<unknown>;
}

/** One VS Code window in a browser profile of its own, driven by real clicks and keys. Nothing is tried twice. */
export class Workbench {
  private constructor(
    readonly server: Server,
    readonly context: BrowserContext,
    readonly page: Page,
    readonly folder: string,
  ) {}

  static async open(server: Server, browser: Browser, setup: Setup = {}): Promise<Workbench> {
    const context = await browser.newContext({
      viewport: { width: 1280, height: 860 },
      // Firefox has no such permissions, and is started with a preference instead.
      permissions: browser.browserType().name() === 'chromium' ? ['clipboard-read', 'clipboard-write'] : [],
      // Over loopback, compressing the workbench takes longer than sending it.
      extraHTTPHeaders: { 'accept-encoding': 'identity' },
      ...setup.context,
    });
    context.setDefaultTimeout(20_000);
    await exposeServices(context);
    await watchFocus(context);
    await context.request.post(`${server.url}/login`, {
      form: { password: server.password },
      maxRedirects: 0,
    });
    return Workbench.inContext(server, context, setup);
  }

  /** Another window of the same user. */
  static async inContext(
    server: Server,
    context: BrowserContext,
    { files = {}, settings, noFolder, develop, prepare }: Setup,
  ): Promise<Workbench> {
    const folder = writeFiles(join(mkdtempSync(join(server.home, 'window-')), 'project'), files);
    const workbench = new Workbench(server, context, await context.newPage(), folder);
    writeFiles(server.home, {
      'data/User/settings.json': { ...QUIET, ...settings },
      'data/User/keybindings.json': [{ key: RELOAD_KEY, command: 'workbench.action.reloadWindow' }],
    });
    // Answering a picker sends focus back, so nothing touches one before focus has fully left.
    await workbench.page.addLocatorHandler(workbench.picker, () => workbench.focusSettled(), {
      noWaitAfter: true,
    });
    await prepare?.(workbench.page);
    const remote = (path: string) =>
      `vscode-remote://${new URL(server.url).host}${pathToFileURL(path).pathname}`;
    const payload = develop && [
      ['extensionDevelopmentPath', remote(develop.extension)],
      ...(develop.tests ? [['extensionTestsPath', remote(develop.tests)]] : []),
    ];
    const query = new URLSearchParams({
      ...(noFolder ? { ew: 'true' } : { folder }),
      ...(payload && { payload: JSON.stringify(payload) }),
    });
    await workbench.page.goto(`${server.url}/?${query.toString()}`);
    if (!develop?.tests) await workbench.ready();
    return workbench;
  }

  /** Changes settings while the window runs. It watches the folder's file, and not the user's. */
  configure(settings: object): void {
    writeFiles(this.folder, { '.vscode/settings.json': settings });
  }

  /** Waits until the window has started and knows its extensions' commands. */
  async ready(): Promise<void> {
    await this.page.locator('.monaco-workbench .part.editor').waitFor({ timeout: 60_000 });
    await started(this.page);
  }

  /** Closes every window of this user. Leaving the page first ends its extension host and terminals. */
  async close(): Promise<void> {
    for (const page of this.context.pages()) await page.goto('about:blank');
    await this.context.close();
  }

  /** Matches only while it shows: a closed picker keeps its last rows. */
  get picker(): Locator {
    return this.page.locator('.quick-input-widget:visible');
  }

  get notifications(): Locator {
    return this.page.locator('.notification-list-item-message');
  }

  get gameTabs(): Locator {
    return this.page.locator('.tab', { hasText: 'Lights Out' });
  }

  pickerRow(label: string): Locator {
    return this.picker
      .locator('.monaco-list-row')
      .filter({ has: this.page.locator('.label-name').getByText(label, { exact: true }) })
      .first();
  }

  /** Whether the palette would list a command now. */
  async offers(title: string): Promise<boolean> {
    return (await offered(this.page, title)) !== undefined;
  }

  /** Does what the palette does, without its keys: closes any picker, and starts a command once it is listed. */
  async command(title: string): Promise<void> {
    if (await this.picker.isVisible()) await this.run('workbench.action.closeQuickOpen');
    const { id = '' } = await until(
      async () => ({ title, id: await offered(this.page, title) }),
      (listed) => listed.id !== undefined,
    );
    await this.focusSettled();
    await begin(this.page, id);
  }

  /** Runs any command to its end, and gives its result. One that asks a question ends when it is answered. */
  run(id: string, ...args: unknown[]): Promise<unknown> {
    return execute(this.page, id, args);
  }

  /** Starts a command and picks from its list. */
  async commandWith(title: string, placeholder: RegExp, typed: string): Promise<void> {
    await this.command(title);
    await this.picker.getByPlaceholder(placeholder).fill(typed);
    await this.picker.locator('.monaco-list-row', { hasText: typed }).first().click();
    await this.page.mouse.move(1, 1);
  }

  async runTask(name: string): Promise<void> {
    await until(() => tasksReady(this.page));
    await this.commandWith('Tasks: Run Task', /Select the task/, name);
  }

  async pick(label: string): Promise<void> {
    await this.pickerRow(label).click();
    // Left there, the pointer would hover over whatever opens next.
    await this.page.mouse.move(1, 1);
  }

  /** Opens a file of the folder. On a busy machine, a double click can count as two single ones. */
  async openFile(name: string): Promise<void> {
    const path = decodeURIComponent(pathToFileURL(join(this.folder, name)).pathname);
    const file = { scheme: 'vscode-remote', authority: new URL(this.server.url).host, path };
    await this.focusSettled();
    await this.run('_workbench.open', file, [undefined, { pinned: true }]);
    await until(() => this.focusIsIn('.editor-instance .monaco-editor'));
  }

  /** Waits until VS Code has finished moving focus into or out of a webview. */
  focusSettled(): Promise<void> {
    return focusSettled(this.page);
  }

  focusIsIn(selector: string): Promise<boolean> {
    return this.page.evaluate((inside) => Boolean(document.activeElement?.closest(inside)), selector);
  }

  async reload(): Promise<void> {
    await Promise.all([this.page.waitForEvent('load'), this.command('Developer: Reload Window')]);
    await this.ready();
  }

  clipboard(): Promise<string> {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  async copy(text: string): Promise<void> {
    await this.page.evaluate((value) => navigator.clipboard.writeText(value), text);
  }
}
