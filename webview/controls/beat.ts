import { Ticker } from '../ticker';

const ticker = new Ticker();
const waiting = new Set<() => void>();
let due = Infinity;

/** Calls `tick` when a clock at `elapsed` next turns a second, or sooner. The page's clocks share one timer, and so one frame. */
export function onBeat(elapsed: number, tick: () => void): void {
  waiting.add(tick);
  // A timer can be a little early.
  const wait = 1002 - (elapsed % 1000);
  if (performance.now() + wait >= due) return;
  due = performance.now() + wait;
  ticker.after(wait, () => {
    const ticks = [...waiting];
    waiting.clear();
    due = Infinity;
    for (const call of ticks) call();
  });
}
