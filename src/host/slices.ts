import type { Work } from '../engine/work';

/** Milliseconds of work between breaks. Other extensions share this thread. */
const SLICE = 8;

/** Runs one piece of work at a time, in slices. Starting another cancels it. */
export class Slices {
  private timer: ReturnType<typeof setTimeout> | undefined;

  /** The first slice runs at once, so small work is done on return. */
  start(work: Work<void>): void {
    this.cancel();
    const slice = () => {
      const deadline = performance.now() + SLICE;
      while (!work.next().done) {
        if (performance.now() < deadline) continue;
        this.timer = setTimeout(slice, 0);
        return;
      }
    };
    slice();
  }

  cancel(): void {
    clearTimeout(this.timer);
  }
}

/** The result of work that nothing cancels. */
export function inSlices<T>(work: Work<T>): Promise<T> {
  return new Promise((resolve) => {
    function* deliver() {
      resolve(yield* work);
    }
    new Slices().start(deliver());
  });
}
