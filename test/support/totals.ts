import type { Tally } from './mocha';
import { Unavailable } from './programs';

/** Adds up the suites. A run passes only if every suite ran, some test did, and none failed. */
export class Totals {
  private passed = 0;
  private failed = 0;
  private readonly notRun: string[] = [];

  constructor(private readonly print: (line: string) => void) {}

  async count(title: string, run: () => Promise<Tally>): Promise<void> {
    this.print(`\n${title}`);
    try {
      const { passed, failed } = await run();
      this.passed += passed;
      this.failed += failed;
    } catch (error) {
      const known = error instanceof Unavailable || !(error instanceof Error);
      this.print(`  NOT RUN  ${known ? String(error).replace(/^Error: /, '') : (error.stack ?? '')}`);
      this.notRun.push(title);
    }
  }

  get verdict(): { readonly ok: boolean; readonly line: string } {
    const counts = `${this.passed} passed, ${this.failed} failed`;
    if (this.notRun.length > 0)
      return { ok: false, line: `FAILED. Could not run: ${this.notRun.join('; ')}. Of the rest, ${counts}` };
    if (this.passed + this.failed === 0) return { ok: false, line: 'FAILED. No test matches' };
    return { ok: this.failed === 0, line: counts };
  }
}
