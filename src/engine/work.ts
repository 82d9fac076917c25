/** A computation that pauses every few milliseconds, so that its caller can share the thread. */
export type Work<T> = Generator<undefined, T, undefined>;

/** Runs work to its end without a break. */
export function finish<T>(work: Work<T>): T {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}
