import * as v from 'valibot';
import { press, sameBoard, sameCells, toDigits } from '../../engine/board';
import { sameRules } from '../../engine/rules';
import { toCode } from '../../notation/code';
import { changeTo, worthKeeping, type Draft } from '../draft';
import { revisionOf, withRevision, type Game } from '../game';
import { current, enter, raise, revise, type History } from '../history';
import { isLog, readPresses, widthFor } from '../log';
import { isNamed } from '../origin';
import { playable, positionOn } from '../position';
import { CreditSchema, HelpSchema } from '../progress';
import { CREDIT, seek, stepBack, type Round } from '../round';
import { count, OriginSchema } from '../schemas';
import { Digits } from './check';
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
  credit: v.optional(CreditSchema),
  /** It shows a win that the host has yet to confirm. `par` is 0 if it is unknown. */
  owed: v.optional(v.object({ par: count })),
});
export type Backup = v.InferOutput<typeof BackupSchema>;

const isAt = ({ board, moves }: Round, other: Round) =>
  moves === other.moves && sameCells(board.cells, other.board.cells);

/** The round that a backup shows, with as much of its past as the tail holds. */
function roundOf(backup: Backup): Round | undefined {
  const { puzzle, attempt, origin, code, cells, tail, marks, elapsed, help, credit = CREDIT.none } = backup;
  const start = playable(code);
  const board = start && positionOn(start, cells, backup.moves);
  if (!board || !isLog(tail, cells.length)) return undefined;
  const presses = readPresses(tail, widthFor(cells.length));
  const moves = backup.moves - presses.length;
  const folded = moves > 0 ? { cells: toDigits(press(board, presses, -1).cells), moves } : undefined;
  const steps = { way: '', folded, log: tail, played: tail.length };
  const round = replay({ puzzle, attempt, origin, code, ...steps, marks, elapsed, help, credit });
  return round && moves >= 0 && sameCells(round.board.cells, board.cells) ? round : undefined;
}

function draftOf({ puzzle, code, cells, marks, help }: Backup): Draft | undefined {
  const start = playable(code);
  const board = start && positionOn(start, cells, 0);
  return board && reviveDraft({ id: puzzle, code: toCode(board), holes: marks, log: '', played: 0, help });
}

/** A saved round, played on to where a backup is, if the backup passed through its position. */
function caughtUp(saved: Round, shown: Round): Round | undefined {
  let earlier = shown;
  while (earlier.moves > saved.moves && earlier.played > 0) earlier = stepBack(earlier);
  if (!isAt(saved, earlier)) return undefined;
  const missing = shown.log.slice(earlier.played);
  const log = missing ? saved.log.slice(0, saved.played) + missing : saved.log;
  return {
    ...seek({ ...saved, log }, saved.played + missing.length),
    marks: shown.marks,
    elapsed: Math.max(saved.elapsed, shown.elapsed),
  };
}

/** A backup has no steps of its edit, so the saved edit is drawn on to where it is. */
function drawnOn(saved: Draft | undefined, shown: Draft): Draft {
  if (saved?.id !== shown.id || !sameRules(saved.board.rules, shown.board.rules)) return shown;
  const draft = { ...changeTo(saved, shown), help: shown.help };
  return sameBoard(draft.puzzle, shown.puzzle) ? draft : shown;
}

/** Puts a round in the history: as the sequel of one that is there, or else beside them. */
function withRound(before: History, shown: Round, front: boolean): History {
  // Help and credit belong to the puzzle, and so to all its attempts.
  const helped = raise(before, 'help', shown.help, shown.puzzle);
  const history = raise(helped, 'credit', shown.credit, shown.puzzle);
  const { rounds, at } = history;
  const kin = rounds.filter(({ puzzle, code }) => puzzle === shown.puzzle && code === shown.code);
  const nearest = kin.filter(({ attempt }) => attempt === shown.attempt).sort((a, b) => b.moves - a.moves);
  for (const saved of nearest) {
    const [round, place] = [caughtUp(saved, shown), rounds.indexOf(saved)];
    if (round) return { rounds: rounds.with(place, round), at: front ? place : at };
  }
  const { way, help, credit } = kin.at(0) ?? shown;
  const round = { ...shown, way, help, credit };
  return front ? enter(history, round) : { rounds: rounds.toSpliced(at, 0, round), at: at + 1 };
}

const isUntouched = ({ attempt, log, marks, help }: Round) => !(attempt || log || marks.length || help);

/**
 * Two windows may share a draft, so a drawing replaces only an untouched earlier state from its own
 * `line`. The save does not say whose its draft is, and that one replaces none.
 */
function withDrawing(history: History, drawing: Round, line?: string): History {
  const { rounds, at } = history;
  const states = rounds.filter(({ puzzle }) => puzzle.startsWith(drawing.puzzle));
  const same = states.find(({ code }) => code === drawing.code);
  if (same) return raise(history, 'help', drawing.help, same.puzzle);
  const stem = `${drawing.puzzle}${line ?? ''}+`;
  const stale = states.find(
    (one) => line && one.puzzle.startsWith(stem) && one !== rounds[at] && isUntouched(one),
  );
  if (stale) return { rounds: rounds.with(rounds.indexOf(stale), { ...drawing, puzzle: stale.puzzle }), at };
  return withRound(history, { ...drawing, puzzle: `${stem}${states.length}` }, false);
}

/**
 * The game with a backup's play in it. With `front` that becomes the game in view. Otherwise, as
 * for another window's, Undo leads to it.
 */
export function recover(game: Game, backup: Backup, front: boolean): Game {
  const { line, revision } = backup;
  const held = revisionOf(game, line);
  const fresh = revision > held;
  const overtaken = (game.seen.at(-1)?.[0] ?? line) !== line;
  // A backup that holds nothing new leads only if another window has written since, and is not editing.
  const leads = front && (fresh || (revision === held && overtaken && !game.draft));
  const { seen } = fresh ? withRevision(game, line, revision) : game;
  const mine = backup.editing ? draftOf(backup) : undefined;
  // Another window's edit gives way, to where Undo leads to it.
  const alike = mine && game.draft && sameBoard(mine.puzzle, game.draft.puzzle);
  const theirs = overtaken && !alike ? game.draft : undefined;
  const drawing = leads && theirs && worthKeeping(theirs, current(game.history).board);
  const history = drawing ? withDrawing(game.history, drawing) : game.history;
  if (backup.editing) {
    if (mine && leads) return { history, seen, draft: theirs ? mine : drawnOn(game.draft, mine) };
    const drawn = mine && fresh && worthKeeping(mine, current(history).board);
    return drawn ? { ...game, seen, history: withDrawing(history, drawn, line) } : game;
  }
  // A write that was lost took the win's record with it, and one that was overwritten did not. Of a
  // named puzzle, the records themselves tell.
  const shown = roundOf(overtaken && !isNamed(backup.origin) ? backup : { ...backup, credit: CREDIT.none });
  if (!shown) return game;
  if (leads) {
    const taken = withRound(history, shown, true);
    // Another window's game is no later puzzle, wherever its save has put this one.
    if (!overtaken || taken.at >= history.at) return { seen, history: taken };
    const rounds = taken.rounds.toSpliced(taken.at, 1).toSpliced(history.at, 0, current(taken));
    return { seen, history: { rounds, at: history.at } };
  }
  if (fresh) return { ...game, seen, history: withRound(game.history, shown, false) };
  // Only the clock has run on.
  const round = current(game.history);
  const ranOn = round.puzzle === shown.puzzle && round.attempt === shown.attempt && isAt(round, shown);
  if (!ranOn || shown.elapsed <= round.elapsed) return game;
  return { ...game, history: revise(game.history, { ...round, elapsed: shown.elapsed }) };
}
