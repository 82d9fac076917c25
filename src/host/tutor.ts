import { toDigits, total, type Board } from '../engine/board';
import type { Work } from '../engine/work';
import { Coach } from '../game/coach';
import type { Round } from '../game/round';
import type { Aid, Par } from '../protocol';
import { Slices } from './slices';

/** The help that the player has asked for. */
export type Request =
  | { readonly kind: 'none' | 'hint' | 'solution' | 'solve' | 'proof' | 'repair' }
  | { readonly kind: 'repaired'; readonly cells: readonly number[] };

interface Job {
  /** The work goes on for as long as these stay the same. */
  readonly key: readonly unknown[];
  readonly work: () => Work<void>;
}

/** Keeps the coach working on what is needed now, and on nothing else. */
export class Tutor {
  readonly coach = new Coach();
  request: Request = { kind: 'none' };
  /** A finished repair, for the session to open. */
  repaired: { from: Board; to: Board } | undefined;
  private readonly slices = new Slices();
  private running: Job | undefined;

  /** `progressed` is called when work ends that took more than one slice. */
  constructor(private readonly progressed: () => void) {}

  get busy(): boolean {
    return this.slices.busy;
  }

  study(round: Round, teach: boolean): void {
    for (let job = this.nextJob(round, teach); job; job = this.nextJob(round, teach)) {
      const { key } = job;
      if (this.busy && this.running?.key.every((part, i) => part === key[i])) return;
      this.running = job;
      this.slices.start(job.work(), this.progressed);
      if (this.busy) return;
    }
    this.rest();
  }

  rest(): void {
    this.slices.cancel();
  }

  par(round: Round): Par {
    const verdict = this.coach.par(round);
    if (verdict?.kind !== 'winnable') return { kind: verdict?.kind ?? 'pending' };
    return { kind: 'known', count: total(verdict.presses), shortest: verdict.shortest };
  }

  aid(round: Round): Aid {
    const { request, coach } = this;
    const verdict = coach.par(round);
    if (request.kind === 'repaired') return { kind: 'repaired', cells: request.cells };
    if (request.kind === 'none' || request.kind === 'repair' || !verdict) return { kind: 'none' };
    if (verdict.kind === 'unwinnable') return { kind: 'proof', weights: toDigits(verdict.witness) };
    const plan = coach.plan(round);
    if (!plan || request.kind === 'proof') return { kind: 'none' };
    const { presses, shortest } = plan.solution;
    if (request.kind !== 'hint') {
      return {
        kind: 'solution',
        presses: toDigits(presses),
        shortest,
        playing: request.kind === 'solve' && plan.settled,
      };
    }
    const cell = presses.findIndex((times) => times > 0);
    return plan.settled && cell >= 0
      ? { kind: 'hint', cell, remaining: total(presses), shortest }
      : { kind: 'none' };
  }

  private nextJob(round: Round, teach: boolean): Job | undefined {
    const { coach, request } = this;
    const { board } = round;
    if (!coach.par(round)) {
      return {
        key: ['par', round.origin.kind === 'draft' ? board : round.start],
        work: () => coach.findPar(round),
      };
    }
    if (teach && !coach.lesson(round))
      return { key: ['lesson', round.start], work: () => coach.findLesson(round) };
    if (request.kind === 'repair' && this.repaired?.from !== board)
      return { key: ['repair', board], work: () => this.repair(board) };
    if (['hint', 'solution', 'solve'].includes(request.kind) && coach.plan(round)?.settled === false) {
      return { key: ['plan', board], work: () => coach.findPlan(round) };
    }
    return undefined;
  }

  private *repair(from: Board): Work<void> {
    this.repaired = { from, to: yield* this.coach.findRepair(from) };
  }
}
