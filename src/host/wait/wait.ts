import * as vscode from 'vscode';
import { t } from '@vscode/l10n';
import type { Jobs } from '../../builds/jobs';
import { inform } from '../notices';
import type { Panel } from '../tab/panel';
import { defaultBuild, isListed, Needs, PATIENCE, startBuild } from './build';
import { Desk, isOrigin } from './desk';
import { titleOf, variablesOf } from './facts';
import { Monitor } from './monitor';
import { Offer } from './offer';

export interface WaitHooks {
  /** Resumes the game, and shows its tab. */
  play(): void;
  /** Posts to the page. */
  jobs(jobs: Jobs): void;
}

/** Milliseconds for the focus to return to the page from the palette, and for the page to say so. */
const REFOCUS = 150;
/** Milliseconds for a task to read the editor, and for a person to answer its question. */
const [READING, ANSWERING] = [5000, 120_000];

/** The wait: what is running, and the ways from work to the game and back. */
export class Wait implements vscode.Disposable {
  readonly commands: Record<string, (...args: unknown[]) => unknown> = {
    toggle: (origin) => this.toggle(origin),
    backToWork: () => this.backToWork(),
    playWhileBuilding: () => this.playWhileBuilding(),
    dismissJobs: () => {
      this.monitor.dismiss();
      this.draw();
    },
  };

  private readonly monitor: Monitor;
  private readonly desk: Desk;
  private readonly offer = new Offer(() => (this.panel.visible ? [] : this.jobs().running));
  private readonly settings: vscode.Disposable;
  /** Those of the build that was last started from here. */
  private needs: Needs | undefined;
  private focused = false;
  /** A page is listening. News that is posted before then would never be announced. */
  private listening = false;

  constructor(
    context: vscode.ExtensionContext,
    private readonly panel: Panel,
    private readonly hooks: WaitHooks,
  ) {
    this.desk = new Desk(() => panel.arriving);
    this.monitor = new Monitor(context.workspaceState, this.draw.bind(this));
    this.monitor.configure();
    this.settings = vscode.workspace.onDidChangeConfiguration((event) => {
      if (!event.affectsConfiguration('lightsOut')) return;
      this.monitor.configure();
      this.draw();
    });
  }

  /** The page's last word on whether it has the keyboard. An active tab may not. */
  get hasFocus(): boolean {
    return this.focused;
  }

  jobs(): Jobs {
    return this.monitor.jobs();
  }

  /** Whether the page has the keyboard, or gets it back from the palette. */
  async isPlaying(): Promise<boolean> {
    if (this.panel.active && !this.focused) await new Promise((done) => setTimeout(done, REFOCUS));
    return this.focused;
  }

  tabMoved(): void {
    const { visible, isOpen } = this.panel;
    this.listening &&= visible;
    this.setFocused(this.focused && visible);
    this.monitor.setGame(visible ? 'visible' : isOpen ? 'hidden' : 'closed');
    this.offer.draw();
  }

  pageReady(): void {
    this.listening = true;
    this.draw();
  }

  focusChanged(focused: boolean): void {
    this.setFocused(focused);
    // No event tells of a group being resized, but to close the tab one leaves the page.
    this.panel.remember();
  }

  dispose(): void {
    vscode.Disposable.from(this.settings, this.monitor, this.desk, this.offer).dispose();
    this.needs?.dispose();
  }

  private setFocused(focused: boolean): void {
    if (this.focused && !focused) this.desk.forgetSize();
    this.focused = focused;
  }

  private draw(): void {
    this.offer.draw();
    if (!this.listening) return;
    this.hooks.jobs(this.jobs());
    this.monitor.told();
  }

  /** The default keys say where they were pressed. What the host knows of that may be out of date. */
  private async toggle(origin: unknown): Promise<void> {
    if (origin === 'game' || (!isOrigin(origin) && (await this.isPlaying()))) return this.desk.back();
    await this.desk.leave(isOrigin(origin) ? origin : 'editor');
    this.hooks.play();
  }

  private backToWork(): Promise<void> {
    const lead = this.monitor.take();
    this.draw();
    return lead ? this.desk.follow(lead) : this.desk.back();
  }

  private async playWhileBuilding(): Promise<void> {
    const task = await defaultBuild(this.desk.file);
    const running = task && (this.monitor.isRunning(titleOf(task).key) ?? isListed(task));
    const abandoned = task && !running && !(await this.build(task));
    const variable = task && this.needs?.next;
    if (abandoned) this.tabMoved();
    else if (!variable) this.hooks.play();
    else
      inform(t('A later step of the build needs {0}, so the game keeps out of its way.', variable), {
        [t('Play Anyway')]: () => this.hooks.play(),
      });
  }

  /** Resolves to false if a question was not answered. */
  private async build(task: vscode.Task): Promise<boolean> {
    const variables = variablesOf(task, true);
    const editor = variables.some(({ kind }) => kind !== 'input');
    // VS Code may ask what to do about a task that it takes to be running.
    const asks = variables.some(({ kind }) => kind !== 'editor') || isListed(task);
    if (editor && this.panel.active) await this.desk.toEditor();
    // A step may fail before the tab opens.
    if (!this.panel.isOpen) this.monitor.setGame('hidden');
    this.needs?.dispose();
    const needs = (this.needs = new Needs(task));
    // The game comes after: a task opens the terminal panel, which would move the board, and may take focus.
    const begun = await startBuild(task, needs, asks ? ANSWERING : editor ? READING : PATIENCE);
    if (!begun) needs.dispose();
    return begun || !asks;
  }
}
