import { listPresses, total } from '../engine/board';
import { orderMatters, sameRules } from '../engine/rules';
import type { Solution, Verdict } from '../engine/solver/solve';
import type { Lesson } from '../coach/lesson';
import { advance } from '../coach/route';
import { pressesIn, type Round } from '../game/round';
import { draftOf, puzzleOf, roundOf, type Anchor, type State } from './state';

/* What the session can say at once, from what has been worked out. */

export function parOf(state: State): Verdict | undefined {
  const { par } = state.known;
  return par?.of === puzzleOf(state) ? par.verdict : undefined;
}

export function lessonOf(state: State): Lesson | undefined {
  const { lesson } = state.known;
  return lesson && sameRules(lesson.rules, puzzleOf(state).rules) ? lesson.lesson : undefined;
}

export function wayOf({ order, presses }: Solution): readonly number[] {
  return order ?? listPresses(presses);
}

export function anchorAt(round: Round, verdict: Verdict): Anchor {
  return { from: round.folded?.board ?? round.start, log: round.log.slice(0, round.played), verdict };
}

/** Unless it is `settled`, the solver may better it. */
export interface Outlook {
  readonly verdict: Verdict;
  readonly settled: boolean;
}

function fromAnchor(round: Round, { from, log, verdict }: Anchor): Outlook | undefined {
  const here = anchorAt(round, verdict);
  if (from !== here.from) return undefined;
  if (log === here.log) return { verdict, settled: true };
  const onward = here.log.startsWith(log);
  if (verdict.kind === 'unwinnable' && onward) return { verdict, settled: true };
  if (verdict.kind !== 'winnable' || (!onward && !log.startsWith(here.log))) return undefined;
  const between = pressesIn(round, onward ? here.log.slice(log.length) : log.slice(here.log.length));
  const route = advance(verdict, between, round.start.rules.colours, onward ? 1 : -1);
  return route && { verdict: route.solution, settled: route.followed };
}

/** The verdict on the present position. While the player follows a solution it is only counted down. */
export function outlookOf(state: State): Outlook | undefined {
  const par = parOf(state);
  if (!par || draftOf(state)) return par && { verdict: par, settled: true };
  if (par.kind === 'unwinnable') return { verdict: par, settled: true };
  const round = roundOf(state);
  const latest = state.known.route && fromAnchor(round, state.known.route);
  if (latest?.settled) return latest;
  const first = fromAnchor(round, { from: round.start, log: '', verdict: par });
  const length = (outlook?: Outlook) =>
    outlook?.verdict.kind === 'winnable' ? total(outlook.verdict.presses) : Infinity;
  return first?.settled || length(first) < length(latest) ? first : latest;
}

/** The puzzle could be won, but the order of the presses so far has lost it. */
export function isDeadEnd(state: State): boolean {
  if (!orderMatters(puzzleOf(state).rules) || parOf(state)?.kind === 'unwinnable') return false;
  return outlookOf(state)?.verdict.kind === 'unwinnable';
}
