import type { View } from './prediction';

/** The host's clock, which the page starts and stops by itself until it hears again: a dead host does neither. */
export class Clock {
  private before = 0;
  private since: number | undefined;

  constructor(private readonly now: () => number) {}

  get running(): boolean {
    return this.since !== undefined;
  }

  get elapsed(): number {
    return this.before + (this.since === undefined ? 0 : this.now() - this.since);
  }

  /** Takes the host's reading. */
  set({ elapsed, running, won }: View): void {
    this.before = elapsed;
    this.since = running && !won ? this.now() : undefined;
  }

  /** Does what the host will, after a move or a change of focus. */
  follow({ moves, won, editing, page, rush }: View, playing: boolean): void {
    this.before = this.elapsed;
    const started = moves > 0 || this.before > 0;
    this.since = playing && started && !won && !editing && !page && !rush?.over ? this.now() : undefined;
  }
}
