import { fromDigits, listPresses } from '../src/engine/board';
import { run } from './controls/buttons';
import type { View } from './link/prediction';
import { Ticker } from './ticker';

/** Under three changes a second, for photosensitivity. A long solution goes several presses a step. */
const PACE = 340;
const MOST_STEPS = 24;

/** Plays out the solution while the host says that Solve is on. */
export class Autoplay {
  private readonly ticker = new Ticker();
  private stride: number | undefined;
  private next: number[] = [];
  /** The player has stopped it, and the host has yet to say so. */
  private stopping = false;

  constructor(private readonly press: (cells: number[]) => void) {}

  get playing(): boolean {
    return this.stride !== undefined;
  }

  follow({ aid, won, page }: View): void {
    const asked = aid.kind === 'solution' && aid.mode === 'playing' && !won && !page;
    this.stopping &&= asked;
    if (!asked || this.stopping) {
      this.halt();
      return;
    }
    const presses = aid.order ?? listPresses(fromDigits(aid.presses));
    this.stride ??= Math.ceil(presses.length / MOST_STEPS);
    this.next = presses.slice(0, this.stride);
    if (!this.ticker.pending)
      this.ticker.after(PACE, () => {
        this.press(this.next);
      });
  }

  stop(): void {
    if (!this.playing) return;
    this.stopping = true;
    this.halt();
    run('stopSolving');
  }

  private halt(): void {
    this.ticker.stop();
    this.stride = undefined;
  }
}
