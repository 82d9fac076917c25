/** The one pending call of something that repeats only while it has a reason to. */
export class Ticker {
  private timer: number | undefined;

  get pending(): boolean {
    return this.timer !== undefined;
  }

  after(milliseconds: number, tick: () => void): void {
    this.stop();
    this.timer = window.setTimeout(() => {
      this.timer = undefined;
      tick();
    }, milliseconds);
  }

  stop(): void {
    window.clearTimeout(this.timer);
    this.timer = undefined;
  }
}
