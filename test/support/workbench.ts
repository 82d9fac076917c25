import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import {
  chromium,
  type Browser,
  type BrowserContext,
  type BrowserContextOptions,
  type Locator,
  type Page,
} from 'playwright-core';
import { findChromium } from './programs';
import { writeFiles, type Server } from './server';
import { until } from './until';

export function launchBrowser(): Promise<Browser> {
  return chromium.launch({
    executablePath: findChromium(),
    args: ['--disable-background-networking', '--disable-component-update'],
    ignoreDefaultArgs: ['--hide-scrollbars'],
  });
}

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
  'terminal.integrated.gpuAcceleration': 'off',
  'terminal.integrated.defaultProfile.linux': 'bash',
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

/** One VS Code window in a browser profile of its own, driven by real clicks and keys. */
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
      permissions: ['clipboard-read', 'clipboard-write'],
      ...setup.context,
    });
    context.setDefaultTimeout(20_000);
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
    await prepare?.(workbench.page);
    const remote = (path: string) => `vscode-remote://${new URL(server.url).host}${path}`;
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

  /** Waits until the palette knows the extension's commands. */
  async ready(): Promise<void> {
    await this.page.locator('.monaco-workbench .part.editor').waitFor({ timeout: 60_000 });
    await until(() => this.offers('Lights Out: New Puzzle'), Boolean, 60_000);
  }

  get picker(): Locator {
    return this.page.locator('.quick-input-widget');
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

  /** Opens the palette on a command, and says whether it is there. */
  private async search(title: string): Promise<boolean> {
    const input = this.picker.locator('.quick-input-box input');
    await this.page.keyboard.press('F1');
    await input.fill(`>${title}`, { timeout: 2000 });
    return this.pickerRow(title)
      .waitFor({ timeout: 1500 })
      .then(
        () => true,
        () => false,
      );
  }

  async offers(title: string): Promise<boolean> {
    const found = await this.search(title);
    await this.page.keyboard.press('Escape');
    return found;
  }

  async command(title: string): Promise<void> {
    // A webview that is still taking focus closes the palette, so the whole step is tried again.
    await until(
      async () => (await this.search(title)) && this.pick(title, 2000).then(() => true),
      Boolean,
      40_000,
    );
  }

  /** Runs one of VS Code's own commands and picks from its list, which focus on its way back may close. */
  async commandWith(title: string, placeholder: RegExp, typed: string): Promise<void> {
    const attempt = async () => {
      await this.command(title);
      await this.picker.getByPlaceholder(placeholder).fill(typed, { timeout: 8000 });
      await this.picker.locator('.monaco-list-row', { hasText: typed }).first().click({ timeout: 8000 });
      await this.page.mouse.move(1, 1);
      return true;
    };
    await until(attempt, Boolean, 60_000);
  }

  runTask(name: string): Promise<void> {
    return this.commandWith('Tasks: Run Task', /Select the task/, name);
  }

  async pick(label: string, timeout?: number): Promise<void> {
    await this.pickerRow(label).click({ timeout });
    // Left there, the pointer would hover over whatever opens next.
    await this.page.mouse.move(1, 1);
  }

  async openFile(name: string): Promise<void> {
    await this.page.locator('.explorer-item', { hasText: name }).dblclick();
    await until(() => this.focusIsIn('.editor-instance .monaco-editor'));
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
