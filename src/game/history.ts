import { isNamed, keyOf, type Named } from './origin';
import { fold, restarted, seek, stepBack, stepForward, type Round } from './round';
import { isWon } from './table';

/** Rounds in the order they were last begun. Undo runs back through one round and on into the one before. */
export interface History {
  readonly rounds: readonly Round[];
  readonly at: number;
}

export function current({ rounds, at }: History): Round {
  return rounds[at];
}

export function canUndo(history: History): boolean {
  return current(history).played > 0 || history.at > 0;
}

export function canRedo(history: History): boolean {
  return current(history).played < current(history).log.length || history.at < history.rounds.length - 1;
}

/** Replaces the round in play. Later rounds stay, so playing in an earlier puzzle destroys nothing. */
export function revise(history: History, round: Round): History {
  return { ...history, rounds: history.rounds.with(history.at, round) };
}

export function undo(history: History): History {
  if (current(history).played > 0) return revise(history, stepBack(current(history)));
  return canUndo(history) ? { ...history, at: history.at - 1 } : history;
}

export function redo(history: History): History {
  const round = current(history);
  if (round.played < round.log.length) return revise(history, stepForward(round));
  return canRedo(history) ? { ...history, at: history.at + 1 } : history;
}

/** Makes a round the one in play, straight after the one that is left. It may be one that is already there. */
export function enter(history: History, round: Round): History {
  const left = current(history);
  if (round === left) return history;
  const others = history.rounds.filter((other) => other !== left && other !== round);
  // A puzzle that was undone to its start keeps its moves for Redo. Otherwise Redo leads on to the new round.
  const log =
    left.played === 0 && history.at < history.rounds.length - 1 ? left.log : left.log.slice(0, left.played);
  return { rounds: [...others, { ...left, log }, round], at: others.length + 1 };
}

export function restart(history: History): History {
  const round = current(history);
  if (round.moves === 0 && round.elapsed === 0 && round.marks.length === 0) return history;
  const attempts = history.rounds
    .filter(({ puzzle }) => puzzle === round.puzzle)
    .map(({ attempt }) => attempt);
  return enter(history, restarted(round, Math.max(...attempts) + 1));
}

/** Raises a mark on a puzzle, in all its restarts. No undo takes it away. */
export function raise<K extends 'help' | 'credit'>(
  history: History,
  field: K,
  value: Round[K],
  puzzle = current(history).puzzle,
): History {
  const isBelow = (round: Round) => round.puzzle === puzzle && round[field] < value;
  if (!history.rounds.some(isBelow)) return history;
  const rounds = history.rounds.map((round) => (isBelow(round) ? { ...round, [field]: value } : round));
  return { ...history, rounds };
}

export function attemptsAt({ rounds }: History, named: Named): Round[] {
  return rounds.filter(({ origin }) => isNamed(origin) && keyOf(origin) === keyOf(named));
}

export const isHalfPlayed = (round: Round) => round.moves + round.marks.length > 0 && !isWon(round);

/** Undo has taken back all its moves on the way to an earlier round. */
const isPassed = ({ played, log }: Round) => played === 0 && log !== '';

export const isUnfinished = (round: Round) => isHalfPlayed(round) || isPassed(round);

/** Gives the attempts that Undo has passed their moves back, and makes them the latest, unless one was played since. */
export function resume(history: History, named: Named): History {
  const playing = current(history);
  const attempts = attemptsAt(history, named);
  const since = attempts.slice(
    attempts.findLastIndex((round) => !isPassed(round) && round.moves + round.marks.length > 0) + 1,
  );
  const passed = since.filter((round) => round !== playing && isPassed(round));
  if (passed.length === 0) return history;
  const others = history.rounds.filter((round) => !passed.includes(round));
  const resumed = passed.map((round) => seek(round, round.log.length));
  return { rounds: [...others, ...resumed], at: others.indexOf(playing) };
}

/** The most characters that a saved history takes, and the most rounds that it holds. */
export const BUDGET = 160_000;
const MOST_ROUNDS = 200;
/** An upper bound on the characters of a save around its rounds. */
const FRAME = 1000;
/** The most half-played levels and the like that outlast newer rounds. */
const MOST_PARKED = 50;

/** An upper bound on the characters that a round takes, apart from its log. */
const overhead = ({ code, way, marks, folded }: Round) =>
  330 + code.length + way.length + 5 * marks.length + (folded?.board.cells.length ?? 0);
const sizeOf = (round: Round) => overhead(round) + round.log.length;

function leastNeeded({ rounds, at }: History): number {
  const latest = new Map(
    rounds.flatMap((round) => (isNamed(round.origin) ? [[keyOf(round.origin), round] as const] : [])),
  );
  const kept = new Set(latest.values());
  const parked = rounds.filter((round) => kept.has(round) && isUnfinished(round)).slice(-MOST_PARKED);
  const spare = rounds.findIndex((round, i) => i !== at && !parked.includes(round));
  return spare >= 0 ? spare : at > 0 ? 0 : rounds.length - 1;
}

/** The history within its budget. The oldest round loses its oldest steps, and goes when that is not enough. */
export function fit(history: History): History {
  let size = history.rounds.reduce((sum, round) => sum + sizeOf(round), FRAME);
  while (size > BUDGET || history.rounds.length > MOST_ROUNDS) {
    const { rounds, at } = history;
    // A round that is most of the budget gives way itself, and spares the half-played ones.
    const spare = leastNeeded(history);
    const oldest =
      rounds[at].log.length > BUDGET / 2 && isNamed(rounds[spare].origin) && size > BUDGET ? at : spare;
    const round = rounds[oldest];
    size -= sizeOf(round);
    const room = BUDGET - size - overhead(round) - round.board.cells.length;
    if (oldest === at || (room > 0 && rounds.length <= MOST_ROUNDS)) {
      // Fold an eighth more than is needed, so that the next press does not fold again.
      return { at, rounds: rounds.with(oldest, fold(round, Math.max(0, (room * 7) >> 3))) };
    }
    history = { rounds: rounds.toSpliced(oldest, 1), at: oldest < at ? at - 1 : at };
  }
  return history;
}
