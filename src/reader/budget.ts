import { LIMITS } from '../notation/limits';
import { refuse } from '../notation/refusal';

const LIMITS_IN = {
  /** `piece` is the most characters in a row, or cells in a run of rows: what is handled without a pause. */
  shell: { ...LIMITS, side: LIMITS.plainSide, piece: Infinity },
  editor: { ...LIMITS, text: 2_000_000, rows: 100_000, brackets: 400_000, piece: 120_000 },
};

/** The work between two pauses, in characters. Each step counts for a few, however short. */
const SLICE = 20_000;
const STEP = 40;

/** Counts what a text uses, so that it is refused as soon as it passes a limit, and says when to pause. */
export class Budget {
  readonly limits;
  private readonly used = { text: 0, lines: 0, rows: 0, brackets: 0, cells: 0, boards: 0 };
  private work = 0;

  constructor(where: keyof typeof LIMITS_IN) {
    this.limits = LIMITS_IN[where];
  }

  spend(of: keyof Budget['used'], amount = 1): void {
    if ((this.used[of] += amount) > this.limits[of]) refuse({ cause: 'limit', of, most: this.limits[of] });
  }

  checkPiece(size: number, line: number): void {
    if (size > this.limits.piece) refuse({ cause: 'limit', of: 'side', most: this.limits.side, line });
  }

  tired(work = 0): boolean {
    if ((this.work += STEP + work) < SLICE) return false;
    this.work = 0;
    return true;
  }
}
