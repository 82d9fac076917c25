import type { Work } from '../engine/work';

/** Milliseconds of work between breaks. Other extensions share this thread. */
const SLICE = 8;

/** Runs one piece of work at a time, in slices. Starting another cancels it. */
export class Slices {
  private timer: ReturnType<typeof setTimeout> | undefined;

  get busy(): boolean {
    return this.timer !== undefined;
  }

  /** The first slice runs at once, so small work is done on return. `later` follows longer work. */
  start(work: Work<void>, later: () => void): void {
    this.cancel();
    const slice = (done?: () => void) => {
      this.timer = undefined;
      const deadline = performance.now() + SLICE;
      while (!work.next().done) {
        if (performance.now() < deadline) continue;
        this.timer = setTimeout(slice, 0, later);
        return;
      }
      done?.();
    };
    slice();
  }

  cancel(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }
}

/** The result of work that nothing cancels. */
export function inSlices<T>(work: Work<T>): Promise<T> {
  return new Promise((resolve) => {
    function* deliver() {
      resolve(yield* work);
    }
    new Slices().start(deliver(), () => undefined);
  });
}
