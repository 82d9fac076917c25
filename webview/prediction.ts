import { fromDigits, toDigits, type Board, type Cells } from '../src/engine/board';
import type { Rules } from '../src/engine/rules';
import { fromCode } from '../src/notation/code';
import { pressIn } from '../src/game/origin';
import { advance } from '../src/game/plan';
import { isWon } from '../src/game/round';
import type { Aid, Press, Snapshot } from '../src/protocol';

/** What to draw: the host's last word, and on top of it the presses that it has yet to confirm. */
export interface View extends Snapshot {
  readonly board: Board;
  readonly won: boolean;
  /** No press is on its way. */
  readonly confirmed: boolean;
}

export class Prediction {
  private last: { snapshot: Snapshot; rules: Rules } | undefined;
  private pending: Press[] = [];
  private seq = 0;

  confirm(snapshot: Snapshot, ack: number): void {
    const rules =
      this.last?.snapshot.code === snapshot.code ? this.last.rules : fromCode(snapshot.code).rules;
    this.last = { snapshot, rules };
    this.pending = this.pending.filter(({ seq, deal }) => seq > ack && deal === snapshot.deal);
  }

  /** Returns the message that tells the host. */
  press({ deal, revision }: Snapshot, cells: number[]): Press {
    const press: Press = {
      type: 'press',
      seq: ++this.seq,
      deal,
      revision: revision + this.pending.length,
      cells,
    };
    this.pending.push(press);
    return press;
  }

  view(): View | undefined {
    if (!this.last) return undefined;
    const { snapshot, rules } = this.last;
    const { origin } = snapshot;
    let board: Board = { rules, cells: fromDigits(snapshot.cells) };
    let { moves } = snapshot;
    const made = new Uint8Array(board.cells.length);
    for (const { cells } of this.pending) {
      if (isWon({ origin, board, moves })) break;
      board = pressIn(origin, board, cells);
      moves += cells.length;
      for (const cell of cells) made[cell] = (made[cell] + 1) % rules.colours;
    }
    const confirmed = this.pending.length === 0;
    const aid = confirmed ? snapshot.aid : aidAfter(snapshot.aid, made, rules);
    return { ...snapshot, board, moves, aid, confirmed, won: isWon({ origin, board, moves }) };
  }
}

function aidAfter(aid: Aid, made: Cells, { colours }: Rules): Aid {
  if (aid.kind !== 'solution') return aid.kind === 'proof' ? aid : { kind: 'none' };
  const { solution } = advance(
    { kind: 'winnable', presses: fromDigits(aid.presses), shortest: aid.shortest },
    made,
    colours,
  );
  return { ...aid, presses: toDigits(solution.presses), shortest: solution.shortest };
}
