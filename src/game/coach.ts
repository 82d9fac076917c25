import { toDigits, total, type Board, type Cells } from '../engine/board';
import { sameRules, type Rules } from '../engine/rules';
import { repair } from '../engine/solver/repair';
import { solve, type Solution, type Verdict } from '../engine/solver/solve';
import { Strategy } from '../engine/solver/strategy';
import { System } from '../engine/solver/system';
import { subtract } from '../engine/solver/vector';
import type { Work } from '../engine/work';
import { advance } from './plan';
import type { Round } from './round';

export interface Lesson {
  /** One position in this many is winnable, in decimal. */
  readonly oneIn: string;
  readonly nullity: number;
  /** The first few independent quiet patterns. */
  readonly quiet: readonly string[];
  /** Absent where chasing does not work. */
  readonly method?: {
    readonly kind: 'rows' | 'lights';
    readonly entries: readonly { readonly bottom: string; readonly top: string }[];
    /** What a chase of the present position leaves, and the answer to it if there is one. */
    readonly bottom: string;
    readonly top?: string;
  };
}

/** The position that par is measured from. A draft's is whatever has been drawn so far. */
const puzzleOf = (round: Round) => (round.origin.kind === 'draft' ? round.board : round.start);

/** What has been worked out about the round in play. Asking is instant; finding out is `Work`. */
export class Coach {
  private system: System | undefined;
  private readonly verdicts = new WeakMap<Board, Verdict>();
  /** The best way out known, from the position in which `pressed` had been made. */
  private route: { start: Board; pressed: Cells; solution: Solution } | undefined;
  private teaching: { system: System; strategy: Strategy | undefined; quiet: string[] } | undefined;

  /** The verdict on the round's starting position. */
  par(round: Round): Verdict | undefined {
    return this.verdicts.get(puzzleOf(round));
  }

  /** A way out from the present position. Unless it is `settled`, a search may shorten it. */
  plan(round: Round): { solution: Solution; settled: boolean } | undefined {
    const par = this.par(round);
    if (par?.kind !== 'winnable' || round.origin.kind === 'draft') return undefined;
    const { colours } = round.start.rules;
    const known = this.route?.start === round.start ? [this.route] : [];
    const options = [...known, { pressed: new Uint8Array(round.pressed.length), solution: par }].map(
      ({ pressed, solution }) => advance(solution, subtract(round.pressed, pressed, colours), colours),
    );
    const best =
      options.find(({ followed }) => followed) ??
      options.toSorted((a, b) => total(a.solution.presses) - total(b.solution.presses))[0];
    return { solution: best.solution, settled: best.followed };
  }

  lesson({ board }: Round): Lesson | undefined {
    if (!this.teaching || !sameRules(this.teaching.system.rules, board.rules)) return undefined;
    const { system, strategy, quiet } = this.teaching;
    const lesson = { oneIn: String(system.oneIn), nullity: system.nullity, quiet };
    if (!strategy) return lesson;
    const { bottom, top } = strategy.advise(board);
    const entries = strategy.table.entries.map((entry) => ({
      bottom: toDigits(entry.bottom),
      top: toDigits(entry.top),
    }));
    return {
      ...lesson,
      method: { kind: strategy.table.kind, entries, bottom: toDigits(bottom), top: top && toDigits(top) },
    };
  }

  *findPar(round: Round): Work<void> {
    const puzzle = puzzleOf(round);
    this.verdicts.set(puzzle, yield* solve(puzzle, yield* this.systemFor(puzzle.rules)));
  }

  *findPlan(round: Round): Work<void> {
    const verdict = yield* solve(round.board, yield* this.systemFor(round.board.rules));
    if (verdict.kind === 'unwinnable') return;
    const known = this.plan(round)?.solution;
    // Of two equally short ways keep the one on show, so that the marks do not jump.
    const presses = known && total(known.presses) <= total(verdict.presses) ? known.presses : verdict.presses;
    this.route = { start: round.start, pressed: round.pressed, solution: { ...verdict, presses } };
  }

  /** The best solution from the present position, if there is one: the same that hints follow. */
  *wayOut(round: Round): Work<Solution | undefined> {
    if (!this.par(round)) yield* this.findPar(round);
    if (this.plan(round)?.settled === false) yield* this.findPlan(round);
    const verdict = this.plan(round)?.solution ?? this.par(round);
    return verdict?.kind === 'winnable' ? verdict : undefined;
  }

  *findLesson({ board }: Round): Work<void> {
    const system = yield* this.systemFor(board.rules);
    const quiet: string[] = [];
    for (const { vector } of system.quietPatterns()) {
      if (quiet.push(toDigits(vector)) >= (board.cells.length <= 400 ? 8 : 2)) break;
      yield;
    }
    this.teaching = { system, quiet, strategy: yield* Strategy.of(board.rules) };
  }

  *findRepair(board: Board): Work<Board> {
    return yield* repair(board, yield* this.systemFor(board.rules));
  }

  private *systemFor(rules: Rules): Work<System> {
    if (!this.system || !sameRules(this.system.rules, rules)) this.system = yield* System.of(rules);
    return this.system;
  }
}
