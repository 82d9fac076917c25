import { t } from '@vscode/l10n';
import { isSolved, toDigits, type Board } from '../engine/board';
import { chaseable } from '../engine/chase';
import type { Random } from '../engine/random';
import { cellsOf } from '../engine/rules';
import type { Solution } from '../engine/solver/solve';
import type { Work } from '../engine/work';
import type { Moment } from '../game/calendar';
import { apply, current, mark, revise, type Action, type Game } from '../game/game';
import type { Origin } from '../game/origin';
import { streak, type Records } from '../game/records';
import { isWon, type Round } from '../game/round';
import { fit } from '../game/save';
import { summarise } from '../game/summary';
import { whyNoChase } from '../game/words';
import type { GameCommand, Press, Sheet, Snapshot } from '../protocol';
import { Tutor, type Request } from './tutor';

/** All that a session needs from outside. */
export interface World {
  readonly random: Random;
  now(): Moment;
  /** Milliseconds on a clock that never jumps. */
  ticks(): number;
  store(game: Game): void;
  records(): Records;
  recordWin(round: Round, par: number): void;
  /** There is a new snapshot to draw. */
  changed(): void;
}

type Simple = Exclude<Action, { type: 'press' | 'open' }>['type'];

type Effect =
  | { readonly act: Simple }
  | { readonly ask: Exclude<Request['kind'], 'repaired'> }
  | { readonly sheet: Sheet['kind'] | undefined };

const EFFECTS: Record<GameCommand, Effect> = {
  chaseLights: { act: 'chase' },
  undo: { act: 'undo' },
  redo: { act: 'redo' },
  restart: { act: 'restart' },
  randomize: { act: 'randomize' },
  next: { act: 'next' },
  edit: { act: 'edit' },
  clearBoard: { act: 'clearDraft' },
  playBoard: { act: 'playDraft' },
  cancelEdit: { act: 'cancelDraft' },
  hint: { ask: 'hint' },
  showSolution: { ask: 'solution' },
  solve: { ask: 'solve' },
  stopSolving: { ask: 'none' },
  showWhy: { ask: 'proof' },
  makeWinnable: { ask: 'repair' },
  help: { sheet: 'help' },
  strategy: { sheet: 'strategy' },
  records: { sheet: 'records' },
  closeSheet: { sheet: undefined },
};

/** The game in play, with its clock and its coach. */
export class Session {
  private readonly tutor = new Tutor(() => {
    this.refresh();
  });
  private sheet: Sheet['kind'] | undefined;
  private event: Snapshot['event'] = { id: 0, name: 'open' };
  private visible = false;
  private focused = false;
  /** When the clock was last read, while it runs. */
  private since: number | undefined;
  private stored: Game | undefined;
  /** The position came from a move, and has not been to the records. A replay may earn more stars. */
  private fresh = false;

  constructor(
    private readonly world: World,
    public game: Game,
  ) {}

  get round(): Round {
    return current(this.game);
  }

  get busy(): boolean {
    return this.tutor.busy;
  }

  get unwinnable(): boolean {
    return this.tutor.par(this.round).kind === 'unwinnable';
  }

  open(origin: Origin, board: Board): void {
    this.act('open', { type: 'open', origin, board });
    this.refresh();
  }

  press(cells: readonly number[]): void {
    this.act('press', { type: 'press', cells });
    this.refresh();
  }

  /** Plays the presses that a page made just before a reload, if the save does not have them. */
  recover(recent: readonly Press[]): void {
    for (const { deal, revision, cells } of recent) {
      if (deal === this.round.deal && revision === this.game.revision) this.press(cells);
    }
  }

  run(name: GameCommand): void {
    const effect = EFFECTS[name];
    if ('act' in effect) {
      this.act(name, { type: effect.act });
    } else if ('ask' in effect) {
      this.announce(name, this.ask(effect.ask));
    } else {
      this.sheet = this.sheet === effect.sheet && name !== 'records' ? undefined : effect.sheet;
    }
    this.refresh();
  }

  wayOut(): Work<Solution | undefined> {
    return this.tutor.coach.wayOut(this.round);
  }

  markHelped(): void {
    this.game = mark(this.game, 'helped');
    this.refresh();
  }

  /** Out of sight, the clock, the solver and Solve all stop. */
  setPresence(visible: boolean, focused: boolean): void {
    if (!visible && this.tutor.request.kind === 'solve') this.tutor.request = { kind: 'none' };
    this.visible = visible;
    this.focused = visible && focused;
    this.refresh();
  }

  /** Brings all that follows from the game up to date: solver, records, clock, store and page. */
  refresh(): void {
    this.readClock();
    this.study();
    const { round } = this;
    const par = this.tutor.par(round);
    if (par.kind === 'known') this.recordWin(par.count);
    const started = round.origin.kind !== 'draft' && (round.moves > 0 || round.elapsed > 0);
    this.since = this.focused && started && !isWon(round) ? (this.since ?? this.world.ticks()) : undefined;
    if (this.game !== this.stored) this.world.store((this.stored = this.game = fit(this.game)));
    this.world.changed();
  }

  snapshot(): Snapshot {
    const { round, tutor, event } = this;
    const { deal, origin, code, moves, helped } = round;
    return {
      deal,
      origin,
      code,
      moves,
      helped,
      event,
      revision: this.game.revision,
      cells: toDigits(round.board.cells),
      elapsed: round.elapsed + (this.since === undefined ? 0 : this.world.ticks() - this.since),
      running: this.since !== undefined,
      par: tutor.par(round),
      aid: tutor.aid(round),
      busy: this.busy,
      sheet: this.sheetContents(),
      streak: origin.kind === 'daily' ? streak(this.world.records(), this.world.now()) : undefined,
    };
  }

  private recordWin(par: number): void {
    const { round } = this;
    if (!isWon(round) || (round.counted && !this.fresh)) return;
    this.fresh = false;
    this.world.recordWin(round, par);
    if (!round.counted) this.game = mark(this.game, 'counted');
  }

  private sheetContents(): Sheet | undefined {
    const { sheet: kind, world } = this;
    if (kind === 'strategy') return { kind, lesson: this.tutor.coach.lesson(this.round) };
    if (kind === 'records') return { kind, summary: summarise(world.records(), world.now()) };
    return kind && { kind };
  }

  private act(name: Snapshot['event']['name'], action: Action): void {
    this.readClock();
    // A win that is left before its par is known still counts, though not as a par match.
    this.recordWin(0);
    const before = this.game;
    const { round, tutor } = this;
    if (action.type !== 'playDraft' || !isSolved(round.board))
      this.game = apply(before, action, this.world.random);
    if (this.game !== before) this.fresh = action.type === 'press' || action.type === 'chase';
    this.announce(name, this.game === before ? whyNothing(action, round) : undefined);
    // The solution and the proof stay on show while the same puzzle is played.
    const { kind } = tutor.request;
    const lasting =
      kind === 'solution' ||
      (kind === 'proof' && round.origin.kind !== 'draft') ||
      (kind === 'solve' && action.type === 'press');
    if (!lasting || this.round.deal !== round.deal || isWon(this.round)) tutor.request = { kind: 'none' };
  }

  /** Returns why there is no such help to give, if there is none. */
  private ask(kind: Exclude<Request['kind'], 'repaired'>): string | undefined {
    const { round, tutor } = this;
    const helps = kind === 'hint' || kind === 'solution' || kind === 'solve';
    if (kind === 'none' && tutor.request.kind !== 'solve') return undefined;
    if (helps && round.origin.kind === 'draft') return t('Play the puzzle first.');
    if (helps && isSolved(round.board)) return t('This board is already solved.');
    if (!helps && kind !== 'none' && !this.unwinnable) return t('This board is winnable.');
    const again = kind === tutor.request.kind && (kind === 'solution' || kind === 'proof');
    tutor.request = { kind: again ? 'none' : helps && this.unwinnable ? 'proof' : kind };
    if (helps && !this.unwinnable) this.game = mark(this.game, 'helped');
    return undefined;
  }

  private study(): void {
    const { tutor } = this;
    if (this.visible) tutor.study(this.round, this.sheet === 'strategy');
    else tutor.rest();
    const { board, origin } = this.round;
    if (tutor.request.kind !== 'repair' || tutor.repaired?.from !== board) return;
    const { to } = tutor.repaired;
    this.act('makeWinnable', { type: 'open', origin, board: to });
    tutor.request = {
      kind: 'repaired',
      cells: cellsOf(to.rules).filter((cell) => to.cells[cell] !== board.cells[cell]),
    };
    this.study();
  }

  private announce(name: Snapshot['event']['name'], note?: string): void {
    this.event = { id: this.event.id + 1, name, note };
  }

  private readClock(): void {
    if (this.since === undefined) return;
    const passed = Math.floor(this.world.ticks() - this.since);
    this.since += passed;
    this.game = revise(this.game, { ...this.round, elapsed: this.round.elapsed + passed });
  }
}

function whyNothing({ type }: Action, round: Round): string | undefined {
  if (type === 'undo') return t('Nothing to undo.');
  if (type === 'redo') return t('Nothing to redo.');
  if (round.origin.kind === 'draft')
    return type === 'playDraft' ? t('This board is already solved. Change a light first.') : undefined;
  if (type === 'next') return t('Win this level to reach the next.');
  if (type !== 'chase' || isWon(round)) return undefined;
  return whyNoChase(chaseable(round.board.rules)) ?? t('Nothing to chase: only the bottom row is left.');
}
