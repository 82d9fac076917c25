import type { JobKind } from './jobs';

/** Milliseconds to wait for the next step, before a step is taken to have been run on its own. */
export const BETWEEN_STEPS = 3000;
/** The same where a watcher or a question may hold the next step up. VS Code may never tell of the end. */
export const HELD_UP = 120_000;

export interface Title {
  readonly name: string;
  readonly kind: JobKind;
  /** What its timings are kept under. */
  readonly key: string;
}

/** A task that `dependsOn` others, with the labels of all the steps that end. */
export interface Plan extends Title {
  readonly steps: readonly string[];
  /** It depends on a watcher, or asks a question. */
  readonly stalls?: boolean;
}

/** One run of a task that is made of several. VS Code tells only of the steps, which plans may share. */
export class Compound {
  /** The plans that fit so far, each with the steps that it has left: the nearest to its end first. */
  private plans: readonly Plan[];
  private joined = 0;

  /** It is `certain` if its one plan is known to have been started. */
  constructor(
    plans: readonly Plan[],
    readonly certain: boolean,
  ) {
    this.plans = plans.toSorted((a, b) => a.steps.length - b.steps.length);
  }

  /** Takes a task that starts, by any of its labels, if it is one of the steps still to come. */
  join(labels: readonly string[]): boolean {
    const fitting = this.plans.flatMap((plan) => {
      const step = plan.steps.findIndex((label) => labels.includes(label));
      return step < 0 ? [] : { ...plan, steps: plan.steps.toSpliced(step, 1) };
    });
    if (fitting.length === 0) return false;
    this.plans = fitting;
    this.joined++;
    return true;
  }

  get likeliest(): Plan {
    return this.plans[0];
  }

  /** The whole, once there is more to go on than one step, which may have been run by itself. */
  get title(): Title | undefined {
    return this.certain || this.joined > 1 ? this.likeliest : undefined;
  }

  /** A step that a build shares with other tasks is building. */
  get kind(): JobKind {
    return this.plans.some(({ kind }) => kind === 'build') ? 'build' : this.likeliest.kind;
  }

  /** Milliseconds to wait for the next step. */
  get patience(): number {
    return this.certain && this.likeliest.stalls ? HELD_UP : BETWEEN_STEPS;
  }

  /** Every step of some plan has started. */
  get complete(): boolean {
    return this.likeliest.steps.length === 0;
  }

  get expectsMore(): boolean {
    return this.plans.some(({ steps }) => steps.length > 0);
  }
}
