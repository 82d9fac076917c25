import * as v from 'valibot';
import { press, sameCells, toDigits } from '../../engine/board';
import { toCode } from '../../notation/code';
import { revisionOf, withRevision, type Game } from '../game';
import { enter, type History } from '../history';
import { isLog, readPresses, widthFor } from '../log';
import { count, OriginSchema } from '../origin';
import { HelpSchema } from '../progress';
import { CREDIT, pressesIn, seek, type Round } from '../round';
import { Digits, playable, positionOn } from './check';
import { replay, reviveDraft } from './game';

/*
 * A save can miss the last presses: the host may be dead, a refresh may outrun it, or another window
 * may overwrite it. So each page keeps what it last showed in the browser's own storage, which is
 * written at once. A backup is a whole position, so it can never land on a game that it was not made in.
 */

export const BackupSchema = v.object({
  version: v.literal(1),
  line: v.string(),
  revision: count,
  editing: v.boolean(),
  puzzle: v.string(),
  attempt: count,
  origin: OriginSchema,
  code: v.string(),
  cells: Digits,
  moves: count,
  /** The last steps that led here, as a log. */
  tail: v.string(),
  marks: v.array(count),
  elapsed: count,
  help: HelpSchema,
});
export type Backup = v.InferOutput<typeof BackupSchema>;

const isAt = ({ board, moves }: Round, other: Round) =>
  moves === other.moves && sameCells(board.cells, other.board.cells);

/** The round that a backup shows, with as much of its past as the tail holds. */
function roundOf({
  puzzle,
  attempt,
  origin,
  code,
  cells,
  tail,
  marks,
  elapsed,
  help,
  ...backup
}: Backup): Round | undefined {
  const start = playable(code);
  const board = start && positionOn(start, cells, backup.moves);
  if (!board || !isLog(tail, cells.length)) return undefined;
  const presses = readPresses(tail, widthFor(cells.length));
  const moves = backup.moves - presses.length;
  const folded = moves > 0 ? { cells: toDigits(press(board, presses, -1).cells), moves } : undefined;
  const saved = {
    puzzle,
    attempt,
    origin,
    code,
    way: '',
    folded,
    log: tail,
    played: tail.length,
    marks,
    elapsed,
    help,
  };
  const round = replay({ ...saved, credit: CREDIT.none });
  return round && moves >= 0 && sameCells(round.board.cells, board.cells) ? round : undefined;
}

/** A saved round, played on to where a backup is, if the backup passed through its position. */
function caughtUp(saved: Round, shown: Round): Round | undefined {
  const missing = shown.moves - saved.moves;
  if (missing < 0 || missing > pressesIn(shown, shown.log).length) return undefined;
  let earlier = shown;
  for (let at = shown.played; earlier.moves > saved.moves && at-- > 0;) {
    if (isLog(shown.log.slice(at), shown.board.cells.length)) earlier = seek(earlier, at);
  }
  if (!isAt(saved, earlier)) return undefined;
  const log = missing > 0 ? saved.log.slice(0, saved.played) + shown.log.slice(earlier.played) : saved.log;
  return {
    ...seek({ ...saved, log }, missing > 0 ? log.length : saved.played),
    marks: shown.marks,
    elapsed: Math.max(saved.elapsed, shown.elapsed),
    help: shown.help > saved.help ? shown.help : saved.help,
  };
}

function withRound(history: History, shown: Round, fresh: boolean, front: boolean): History {
  const kin = history.rounds.filter(({ puzzle, code }) => puzzle === shown.puzzle && code === shown.code);
  for (const saved of kin.filter(({ attempt }) => attempt === shown.attempt).reverse()) {
    const round = fresh
      ? caughtUp(saved, shown)
      : isAt(saved, shown)
        ? { ...saved, elapsed: Math.max(saved.elapsed, shown.elapsed) }
        : undefined;
    if (!round) continue;
    const at = history.rounds.indexOf(saved);
    return { rounds: history.rounds.with(at, round), at: front ? at : history.at };
  }
  if (!fresh) return history;
  const round = { ...shown, way: kin.at(0)?.way ?? '', credit: kin.at(0)?.credit ?? shown.credit };
  return front
    ? enter(history, round)
    : { rounds: history.rounds.toSpliced(history.at, 0, round), at: history.at + 1 };
}

/**
 * The game with a backup's play in it. With `front` that becomes the game in view. Otherwise, as
 * for another window's, Undo leads to it.
 */
export function recover(game: Game, backup: Backup, front: boolean): Game {
  const { line, revision } = backup;
  const fresh = revision > revisionOf(game, line);
  const noted = fresh ? withRevision(game, line, revision) : game;
  if (backup.editing) {
    const start = playable(backup.code);
    const board = start && fresh && (front || !game.draft) && positionOn(start, backup.cells, 0);
    const draft =
      board &&
      reviveDraft({
        id: backup.puzzle,
        code: toCode(board),
        holes: backup.marks,
        log: '',
        played: 0,
        help: backup.help,
      });
    return draft && front ? { ...noted, draft } : game;
  }
  const shown = roundOf(backup);
  if (!shown) return game;
  // A backup that holds nothing new leads only if another window has written since.
  const leads = front && (fresh || (game.seen.at(-1)?.[0] !== line && !game.draft));
  const history = withRound(game.history, shown, fresh, leads);
  return leads ? { history, seen: noted.seen } : { ...noted, history };
}
