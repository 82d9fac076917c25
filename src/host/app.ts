import * as vscode from 'vscode';
import { awaited, type Jobs } from '../builds/jobs';
import { GAME_COMMANDS, parsePageMessage, type HostMessage, type Input, type Settings } from '../protocol';
import type { Act, Event, World } from '../session/events';
import { snapshotOf } from '../session/snapshot';
import { begin, type State } from '../session/state';
import { Flags } from './flags';
import { Runner } from './runner';
import { keeperFor } from './store/shelf';
import { Storage } from './store/storage';
import { Wishes } from './store/wishes';
import { Zone } from './store/zone';
import { pageHtml } from './tab/html';
import type { Panel, PanelListener } from './tab/panel';
import { showLine } from './text/show';
import type { Wait } from './wait/wait';

const JOURNEY = { type: 'open', origin: { kind: 'journey', chapter: 0, index: 0 } } as const;

/** Joins the session to the tab, the store and the wait. It decides nothing about the game. */
export class App implements PanelListener, vscode.Disposable {
  readonly storage: Storage;
  readonly wishes: Wishes;
  readonly zone: Zone;
  /** The page's last message was of a key that it left to the workbench. */
  keyTyped = false;
  private readonly flags = new Flags();
  private readonly runner: Runner;
  private playing = false;
  private greeted = false;
  /** The snapshot that the page has. */
  private posted = '';

  constructor(
    private readonly context: vscode.ExtensionContext,
    readonly panel: Panel,
    readonly wait: Wait,
  ) {
    this.storage = new Storage(
      context,
      keeperFor(context),
      Boolean(vscode.workspace.workspaceFolders?.length),
    );
    this.wishes = new Wishes(context.globalState);
    this.zone = new Zone(context.globalState);
    this.runner = this.start();
  }

  get state(): State {
    return this.runner.state;
  }

  /** Resumes the game. With none yet, the journey begins. */
  play(): void {
    this.startWith(JOURNEY);
    this.show();
  }

  moved(): void {
    this.playing &&= this.panel.visible;
    this.send({ type: 'presence', visible: this.panel.visible, focused: this.playing });
  }

  /** The game in play: the stored one, or else a new classic puzzle. */
  resume(): State {
    this.startWith({ type: 'deal', wish: { ...this.wishes.of('classic'), difficulty: undefined } });
    return this.state;
  }

  /** The same, once any deal that is under way is done. */
  async dealt(): Promise<State> {
    while (this.resume().dealing) await new Promise((resolve) => setTimeout(resolve, 10));
    return this.resume();
  }

  send(event: Event): void {
    this.runner.send(event);
  }

  /** Does something to the game, and brings it into view. */
  act(act: Act): void {
    this.remember(act);
    if (act.type === 'command' && act.name === 'journey') this.startWith(JOURNEY);
    if (act.type === 'command' || act.type === 'pack' || (act.type === 'deal' && act.edit)) this.resume();
    this.send(act);
    if (!this.panel.active || !this.wait.hasFocus || act.type !== 'command') this.show();
  }

  show(): void {
    this.panel.show();
    this.post({ type: 'perform', what: 'focusBoard' });
  }

  post(message: HostMessage): void {
    this.panel.post(message);
  }

  settingsChanged(): void {
    if (this.panel.listening) this.post({ type: 'settings', settings: this.settings() });
  }

  dispose(): void {
    this.runner.send({ type: 'presence', visible: false, focused: false });
    this.runner.dispose();
    this.storage.dispose();
  }

  private start(): Runner {
    const { storage } = this;
    return new Runner(begin(Math.random, storage.loadGame(), storage.loadPack()), {
      world: this.world.bind(this),
      keep(effect) {
        if (effect.type === 'store') storage.saveGame(effect.game);
        else if (effect.type === 'earn') storage.saveProgress(effect.progress);
        else storage.savePack(effect.pack);
      },
      changed: (state) => {
        if (state.stage === 'empty') return;
        const snapshot = snapshotOf(state, this.world());
        const text = JSON.stringify(snapshot);
        if (this.panel.listening && text !== this.posted) this.post({ type: 'snapshot', snapshot });
        this.posted = text;
        this.flags.show(state, snapshot, this.panel.isOpen, this.wait.hasFocus);
      },
    });
  }

  private world(): World {
    const { storage } = this;
    return {
      random: Math.random,
      now: this.zone.now(),
      ticks: performance.now(),
      writer: () => storage.writer(),
      progress: () => storage.progress(),
      jobs: () => {
        const jobs = this.wait.jobs();
        return { running: jobs.running.map(({ id }) => id), awaited: awaited(jobs) };
      },
    };
  }

  private startWith(act: Act): void {
    const { stage, dealing } = this.state;
    if (stage === 'empty' && !dealing) this.send({ ...act, unasked: true });
  }

  private remember(act: Act | Input): void {
    if (act.type !== 'deal' || act.edit) return;
    this.wishes.remember(act.wish);
    this.settingsChanged();
  }

  private settings(): Settings {
    const section = vscode.workspace.getConfiguration('lightsOut');
    return {
      themeColours: section.get('boardColours') === 'theme',
      animations: section.get('animations') !== false,
      wishes: this.wishes.all(),
    };
  }

  html(): string {
    const home =
      this.context.storageUri && vscode.workspace.workspaceFolders?.length
        ? this.context.storageUri.path.split('/').at(-2)
        : '';
    return pageHtml({
      home: home ?? '',
      settings: this.settings(),
      snapshot: snapshotOf(this.resume(), this.world()),
    });
  }

  tellJobs(jobs: Jobs): void {
    this.post({ type: 'jobs', jobs });
    // A Rush may end with them.
    this.send({ type: 'sync' });
  }

  received(data: unknown): void {
    const message = parsePageMessage(data);
    if (!message) return;
    if ('offset' in message && message.offset !== undefined) this.zone.hear(message.offset);
    this.keyTyped = message.type === 'input' && message.input.type === 'key';
    if (message.type === 'input') {
      const { input, seq, puzzle } = message;
      if (input.type === 'key') return;
      this.remember(input);
      const name = input.type === 'command' ? GAME_COMMANDS.find((known) => known === input.name) : undefined;
      this.send(
        input.type !== 'command'
          ? { ...input, seq, puzzle }
          : name
            ? { type: 'command', name, seq }
            : { type: 'sync', seq },
      );
      if (input.type === 'command' && !name) void vscode.commands.executeCommand(`lightsOut.${input.name}`);
      return;
    }
    if (message.type === 'showLine') {
      const uri = this.state.pack?.source?.uri;
      if (uri) void showLine(uri, message.line);
      return;
    }
    if (message.type === 'ready') {
      // Other windows' games are taken in once. After that they would move the board under the player.
      const others = this.greeted ? [] : message.others.filter((backup) => backup !== undefined);
      this.greeted = true;
      this.posted = '';
      this.send({ type: 'ready', own: message.own, others });
      this.settingsChanged();
      this.wait.pageReady();
    }
    this.playing = message.type === 'focus' ? message.playing : message.focused;
    this.wait.focusChanged(message.focused);
    this.send({ type: 'presence', visible: this.panel.visible, focused: this.playing });
  }
}
