import assert from 'node:assert/strict';
import type { Board } from '../../src/engine/board';
import { seeded } from '../../src/engine/random';
import { finish, type Work } from '../../src/engine/work';
import { DAY } from '../../src/game/calendar';
import type { Game } from '../../src/game/game';
import type { Named } from '../../src/game/origin';
import type { Pack } from '../../src/game/pack';
import { noProgress, sumOf } from '../../src/game/progress';
import { startRound } from '../../src/game/round';
import type { Backup } from '../../src/game/saved/backup';
import { loadGame, saveGame } from '../../src/game/saved/game';
import { GAME_COMMANDS, type GameCommand, type Input, type Page, type Snapshot } from '../../src/protocol';
import type { Event, Finding, World } from '../../src/session/events';
import { wayOf } from '../../src/session/knowledge';
import { snapshotOf } from '../../src/session/snapshot';
import { begin, roundOf, tableOf, type State } from '../../src/session/state';
import { step } from '../../src/session/step';
import { verdictOn } from '../../src/session/thinking';
import { backupOf, Prediction } from '../../webview/link/prediction';
import { picture } from './boards';

export const CLASSIC = { kind: 'dealt', variant: 'classic' } as const;
/** A Wednesday. */
export const TODAY = 20_810;

export const throughJson = (data: unknown): unknown => JSON.parse(JSON.stringify(data));

export function gameOn(start: Board): Game {
  return { history: { rounds: [startRound('first', CLASSIC, start)], at: 0 }, seen: [] };
}

export function loaded(stored: unknown): Game {
  const game = loadGame(stored);
  assert.ok(game.kind === 'loaded', game.kind);
  return game.value;
}

/** All that outlasts a window: the stores, and a clock that the test turns. */
export class Machine {
  time = (TODAY + 0.5) * DAY;
  progress = noProgress();
  saved: unknown;
  pack: Pack | undefined;
  jobs: readonly number[] = [];
  private readonly random = seeded(1);

  constructor(start?: Board) {
    this.saved = start && saveGame(gameOn(start));
  }

  /** Wins and par matches on all lines of the records. */
  get tally(): [wins: number, pars: number] {
    const sums = Object.values(this.progress.games).map(({ by }) => sumOf(by));
    return sums.reduce<[number, number]>(([w, p], { wins, pars }) => [w + wins, p + pars], [0, 0]);
  }

  world(): World {
    const { random, time } = this;
    return {
      random,
      now: { time, offset: 0 },
      ticks: time,
      writer: () => 'test',
      progress: () => this.progress,
      jobs: () => ({ running: this.jobs, awaited: this.jobs.at(0) }),
    };
  }
}

/** A cell to press, a command, a puzzle to open, or any event. */
export type Deed = number | GameCommand | Named | Event;

function eventFor(deed: Deed): Event {
  if (typeof deed === 'number') return { type: 'press', cells: [deed] };
  if (typeof deed === 'string') return { type: 'command', name: deed };
  return 'kind' in deed ? { type: 'open', origin: deed } : deed;
}

/** One run of a window's session, in sight and in focus. */
export class Session {
  state: State;
  /** While it is slow, work waits for `think`. */
  slow = false;
  work: Work<Finding> | undefined;
  changed: (snapshot: () => Snapshot) => void = () => undefined;

  constructor(readonly machine: Machine) {
    this.state = begin(
      machine.world().random,
      machine.saved === undefined ? undefined : loaded(machine.saved),
      machine.pack,
    );
    this.do({ type: 'presence', visible: true, focused: true });
  }

  get snapshot(): Snapshot {
    return snapshotOf(this.state, this.machine.world());
  }

  get round() {
    return roundOf(this.state);
  }

  get position(): string {
    const { board, moves } = tableOf(this.state);
    return `${picture(board)} after ${moves}`;
  }

  get note(): string | undefined {
    return this.state.last.note?.kind;
  }

  /** The best way out of the position. Asking is not help. */
  get way(): readonly number[] {
    const verdict = finish(verdictOn(this.state));
    assert.ok(verdict.kind === 'winnable');
    return wayOf(verdict);
  }

  do(...deeds: Deed[]): this {
    for (const deed of deeds) {
      this.turn(eventFor(deed));
      if (!this.slow) this.think();
    }
    return this;
  }

  win(): this {
    return this.do(...this.way);
  }

  wait(milliseconds: number): this {
    this.machine.time += milliseconds;
    return this;
  }

  /** The session is not told. */
  building(...jobs: number[]): this {
    this.machine.jobs = jobs;
    return this;
  }

  /** Finishes the work in hand, and all that it leads to. */
  think(): this {
    for (let turns = 0; this.work; turns++) {
      assert.ok(turns < 200, 'the session never comes to rest');
      const finding = finish(this.work);
      this.work = undefined;
      this.turn({ type: 'found', finding });
    }
    return this;
  }

  /** The work in hand throws. */
  fail(): this {
    this.work = undefined;
    return this.do({ type: 'failed' });
  }

  private turn(event: Event): void {
    const { machine } = this;
    const { state, effects } = step(this.state, event, machine.world());
    this.state = state;
    for (const effect of effects) {
      if (effect.type === 'store') machine.saved = throughJson(saveGame(effect.game));
      else if (effect.type === 'earn') machine.progress = effect.progress;
      else if (effect.type === 'keepPack') machine.pack = effect.pack;
      else this.work = effect.work;
    }
    this.changed(() => this.snapshot);
  }
}

export const sessionOn = (start: Board) => new Session(new Machine(start));

export function pageOf<K extends Page['kind']>(session: Session, kind: K) {
  const { page } = session.do('board', kind).snapshot;
  assert.equal(page?.kind, kind);
  return page as Extract<Page, { kind: K }>;
}

/** A page and its line to a session. Messages wait in both directions until the test lets them through. */
export class Tab {
  readonly prediction = new Prediction();
  readonly outbox: Event[] = [];
  readonly inbox: Snapshot[] = [];

  constructor(
    readonly session: Session,
    own?: Backup,
    others: readonly Backup[] = [],
  ) {
    session.changed = (snapshot) => this.inbox.push(snapshot());
    session.do({ type: 'ready', own, others });
    this.settle();
  }

  get view() {
    return this.prediction.view ?? assert.fail('nothing is drawn');
  }

  get position(): string {
    return `${picture(this.view.board)} after ${this.view.moves}`;
  }

  get backup(): Backup {
    return backupOf(this.view, this.view.elapsed) ?? assert.fail('a Rush has no backup');
  }

  send(input: Input, typed = false): this {
    const { seq, puzzle } = this.prediction.add(input, typed);
    if (input.type === 'command') {
      const name = GAME_COMMANDS.find((known) => known === input.name) ?? assert.fail(input.name);
      this.outbox.push({ type: 'command', name, seq });
    } else if (input.type !== 'key') this.outbox.push({ ...input, seq, puzzle });
    return this;
  }

  click(...cells: number[]): this {
    for (const cell of cells) this.send({ type: 'press', cells: [cell] });
    return this;
  }

  /** A bound key: its command reaches the host by way of the workbench. */
  type(name: GameCommand): this {
    this.send({ type: 'key' }).outbox.push({ type: 'command', name, typed: true });
    return this.send({ type: 'sync' });
  }

  deliver(count = Infinity): this {
    this.session.do(...this.outbox.splice(0, count));
    return this;
  }

  receive(count = Infinity): this {
    for (const snapshot of this.inbox.splice(0, count)) this.prediction.confirm(snapshot);
    return this;
  }

  settle(): this {
    this.deliver().session.think();
    return this.receive();
  }

  /** A new host and a new page. Messages on their way are lost. */
  reload(...others: Tab[]): Tab {
    const backups = others.map(({ backup }) => backup);
    return new Tab(new Session(this.session.machine), this.backup, backups);
  }
}
