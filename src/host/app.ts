import * as vscode from 'vscode';
import type { Board } from '../engine/board';
import type { Rules } from '../engine/rules';
import type { Moment } from '../game/calendar';
import { deal, VARIANTS, type VariantId } from '../game/catalog';
import { canRedo, canUndo, newGame, type Game } from '../game/game';
import { variantFor, variantIdFor, type Origin } from '../game/origin';
import { isWon } from '../game/round';
import { formatSize, parseSize, type Size } from '../game/size';
import { GAME_COMMANDS, parsePageMessage, type GameCommand, type PageMessage } from '../protocol';
import { pageHtml } from './html';
import { Panel } from './tab/panel';
import { Wait } from './wait/wait';
import { Session } from './session';
import { defaultSize, pageSettings } from './settings';
import type { Storage } from './storage';

export function now(): Moment {
  const date = new Date();
  return { time: date.getTime(), offset: date.getTimezoneOffset() };
}

/** Joins the session to the tab, the store and the workbench. */
export class App implements vscode.Disposable {
  readonly panel: Panel;
  readonly wait: Wait;
  private live: Session | undefined;
  /** The last press of the present page that has been handled. */
  private ack = 0;
  private focused = false;
  private readonly flags = new Map<string, boolean>();

  constructor(
    context: vscode.ExtensionContext,
    readonly storage: Storage,
  ) {
    this.panel = new Panel(context, {
      received: (data) => {
        const message = parsePageMessage(data);
        if (message) this.received(message);
      },
      moved: this.moved.bind(this),
      html: () => pageHtml(this.session.snapshot()),
    });
    this.wait = new Wait(context, this.panel, {
      play: this.show.bind(this),
      jobs: (jobs) => this.panel.post({ type: 'jobs', jobs }),
    });
  }

  /** The game in play: the stored one, or else a new classic puzzle. */
  get session(): Session {
    const earlier = this.resumed();
    if (earlier) return earlier;
    const rules = { ...VARIANTS.classic.rules, ...this.usualSize('classic') };
    return this.begin(newGame({ kind: 'dealt', variant: 'classic' }, deal('classic', rules, Math.random)));
  }

  /** The size to offer first: the setting for a classic game, or else the last one used. */
  usualSize(id: VariantId): Size {
    const { rules, leastSide } = VARIANTS[id];
    const chosen = id === 'classic' ? parseSize(defaultSize()) : undefined;
    return (
      chosen ??
      parseSize(this.storage.choice(`size.${id}`) ?? '', leastSide) ?? {
        rows: rules.rows,
        columns: rules.columns,
      }
    );
  }

  show(): void {
    this.setFlags({ blurred: false });
    this.panel.show();
    this.panel.post({ type: 'perform', what: 'focusBoard' });
  }

  open(origin: Origin, board: Board): void {
    const earlier = this.resumed();
    if (earlier) earlier.open(origin, board);
    else this.begin(newGame(origin, board));
    this.show();
  }

  deal(variant: VariantId, rules: Rules): void {
    const { leastSide, modes } = VARIANTS[variant];
    this.open({ kind: 'dealt', variant }, deal(variant, rules, Math.random));
    if (leastSide) this.storage.remember(`size.${variant}`, formatSize(rules));
    if (modes) this.storage.remember(`colours.${variant}`, String(rules.colours));
  }

  run(name: GameCommand): void {
    if (!this.panel.active) this.show();
    this.session.run(name);
  }

  settingsChanged(): void {
    this.panel.post({ type: 'settings', settings: pageSettings() });
  }

  dispose(): void {
    this.panel.dispose();
    this.live?.setPresence(false, false);
    this.wait.dispose();
  }

  /** The game in play or in store, if there is one. */
  resumed(): Session | undefined {
    const stored = this.live ? undefined : this.storage.loadGame();
    return stored ? this.begin(stored) : this.live;
  }

  private begin(game: Game): Session {
    const { storage } = this;
    const world = {
      random: Math.random,
      now,
      ticks: () => performance.now(),
      store: storage.saveGame.bind(storage),
      records: storage.records.bind(storage),
      changed: this.draw.bind(this),
    };
    return (this.live = new Session(
      {
        ...world,
        recordWin: (round, par) => {
          storage.recordWin(round, par, now());
        },
      },
      game,
    ));
  }

  private received(message: PageMessage): void {
    const { session } = this;
    switch (message.type) {
      case 'ready':
        this.ack = 0;
        session.recover(message.recent);
        this.settingsChanged();
        this.wait.pageReady();
        this.setFocus(message.focused);
        break;
      case 'focus':
        this.setFlags({ blurred: !message.focused });
        this.setFocus(message.focused);
        break;
      case 'press':
        this.ack = message.seq;
        if (message.deal === session.round.deal) session.press(message.cells);
        else this.draw();
        break;
      case 'colours': {
        const { origin, board } = session.round;
        if (variantFor(origin, board.rules).modes)
          this.deal(variantIdFor(origin, board.rules), { ...board.rules, colours: message.colours });
        break;
      }
      case 'command': {
        const name = GAME_COMMANDS.find((known) => known === message.name);
        if (name) session.run(name);
        else void vscode.commands.executeCommand(`lightsOut.${message.name}`);
      }
    }
  }

  private setFocus(focused: boolean): void {
    this.focused = focused;
    this.wait.focusChanged(focused);
    this.moved();
  }

  private moved(): void {
    const { panel } = this;
    // A hidden page is destroyed, and the next one numbers its presses from the start.
    if (!panel.visible) {
      [this.ack, this.focused] = [0, false];
    }
    // Keys must work the moment that the player is back, without waiting for the page to say so.
    if (!panel.active) this.setFlags({ blurred: false });
    this.wait.tabMoved();
    this.session.setPresence(panel.visible, this.focused);
  }

  private draw(): void {
    const { panel, session } = this;
    if (panel.visible) panel.post({ type: 'snapshot', ack: this.ack, snapshot: session.snapshot() });
    const { round, game } = session;
    const won = isWon(round);
    this.setFlags({
      open: panel.isOpen,
      playing: !won && round.origin.kind !== 'draft',
      editing: round.origin.kind === 'draft',
      unwinnable: session.unwinnable,
      canUndo: canUndo(game),
      canRedo: canRedo(game),
      dailyWon: won && round.origin.kind === 'daily',
      hasDemo: variantFor(round.origin, round.board.rules).modes === true,
    });
  }

  /** Context keys, for the `when` clauses of the manifest. */
  private setFlags(flags: Record<string, boolean>): void {
    for (const [name, value] of Object.entries(flags)) {
      if (this.flags.get(name) === value) continue;
      this.flags.set(name, value);
      void vscode.commands.executeCommand('setContext', `lightsOut.${name}`, value);
    }
  }
}
