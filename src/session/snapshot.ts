import { blank, toDigits, total } from '../engine/board';
import { reviewOf } from '../coach/review';
import { revisionOf } from '../game/game';
import { canRedo, canUndo } from '../game/history';
import { CHAPTERS } from '../game/journey/chapters';
import { puzzlesIn } from '../game/journey/path';
import type { Origin } from '../game/origin';
import { leadsOn } from '../game/pack';
import { resultOn } from '../game/progress';
import { pressesIn, tailOf } from '../game/round';
import { isRecord, RUSH_TIME } from '../game/rush';
import { isOnTime } from '../game/streak';
import { toCode } from '../notation/code';
import type { Par, Sheet, Snapshot } from '../protocol';
import { aidOf } from './advice';
import { elapsedAt } from './clock';
import { isDailyNext, streakOf } from './daily';
import type { World } from './events';
import { isDeadEnd, lessonOf, parOf } from './knowledge';
import { isHelpSpent } from './opening';
import { pageOf } from './pages';
import { helpShown } from './rewards';
import { draftOf, historyOf, puzzleIdOf, roundOf, tableOf, type State } from './state';
import { isHolding } from './thinking';

/** Characters of the log that a page's backup holds. */
const TAIL = 32;

function parFor(state: State): Par {
  const verdict = parOf(state);
  if (verdict?.kind !== 'winnable') return { kind: verdict?.kind ?? 'pending' };
  return { kind: 'known', count: total(verdict.presses), shortest: verdict.shortest };
}

function sheetOf(state: State): Sheet | undefined {
  const [kind, round] = [state.sheet, roundOf(state)];
  if (kind === 'strategy') return { kind, lesson: lessonOf(state) };
  if (kind !== 'review') return kind && { kind };
  const par = parOf(state);
  const presses = pressesIn(round, round.log.slice(0, round.played));
  return { kind, review: par?.kind === 'winnable' ? reviewOf(round.start, presses, par) : undefined };
}

export function snapshotOf(state: State, world: World): Snapshot {
  const { line, rush, ack, cursor, last, aside, pack } = state;
  const [round, draft, history] = [roundOf(state), draftOf(state), historyOf(state)];
  const { board, moves, marks, editing } = tableOf(state);
  const origin: Origin = draft ? { kind: 'own' } : round.origin;
  return {
    ack,
    line,
    revision: revisionOf(state.game, line),
    puzzle: puzzleIdOf(state),
    attempt: round.attempt,
    origin,
    title: origin.kind === 'journey' ? puzzlesIn(origin.chapter).at(origin.index)?.title : undefined,
    idea: origin.kind === 'journey' ? CHAPTERS.at(origin.chapter)?.idea() : undefined,
    code: draft ? toCode({ ...board, ...blank(board.rules) }) : round.code,
    cells: toDigits(board.cells),
    moves,
    marks,
    cursor,
    editing,
    tail: draft ? '' : tailOf(round, TAIL),
    elapsed: elapsedAt(state, world.ticks),
    running: state.since !== undefined,
    help: draft?.help ?? helpShown(history, world.progress()),
    ownHelp: (draft ?? round).help,
    credit: round.credit,
    canUndo: draft !== undefined || canUndo(history),
    canRedo: draft ? draft.played < draft.log.length : canRedo(history),
    earlier: !draft && history.rounds.slice(history.at).some(({ puzzle }) => puzzle !== round.puzzle),
    aside: aside && !rush ? { text: aside.text, drawing: aside.draft !== undefined } : undefined,
    dailyNext: isDailyNext(state, world) || undefined,
    par: parFor(state),
    deadEnd: isDeadEnd(state),
    aid: aidOf(state),
    busy: state.thinking !== undefined,
    holding: isHolding(state),
    packSize: origin.kind === 'pack' && pack && leadsOn(pack, origin) ? pack.puzzles.length : undefined,
    page: pageOf(state, world),
    sheet: sheetOf(state),
    streak:
      origin.kind === 'daily' && isOnTime(origin, world.progress(), world.now)
        ? streakOf(state.game.history, world.progress(), world.now)
        : undefined,
    helpSpent: isHelpSpent(state, world) || undefined,
    firstWin: origin.kind === 'daily' ? resultOn(world.progress(), origin.day) : undefined,
    rush: rush && {
      score: rush.score,
      best: world.progress().rush,
      limit: rush.job === undefined ? RUSH_TIME : undefined,
      over: rush.over && { record: isRecord(rush, world.progress().rush) },
    },
    last,
  };
}
