import * as v from 'valibot';
import { fromDigits, listPresses, press, toDigits } from '../../engine/board';
import { includes } from '../calendar';
import { beginDraft, change, undoDraft, type Draft } from '../draft';
import type { Game } from '../game';
import { readSteps, widthFor } from '../log';
import { keyOf } from '../origin';
import { playable } from '../position';
import { grown, noProgress, RECORD_FIELDS, type Progress } from '../progress';
import { CREDIT, HELP, startRound, type Round } from '../round';
import { count, OriginSchema } from '../schemas';
import { isWon, setLights } from '../table';
import { check, Digits, type Loaded } from './check';
import { replay, splits } from './game';

/* Game 1 and records 1. They are read and never written, so a window that still runs them harms nothing. */

const Records = v.object({
  version: v.literal(1),
  ...RECORD_FIELDS,
  stars: v.pipe(v.string(), v.regex(/^[0-3]*$/)),
});

export function loadRecords1(stored: unknown): Loaded<Progress> {
  return check(Records, 1, stored, ({ stars, ...records }) => {
    const levels = Array.from(
      stars,
      (digit, i) => [keyOf({ kind: 'level', level: i + 1 }), { stars: Number(digit) }] as const,
    );
    return { ...noProgress(), ...records, version: 2, puzzles: Object.fromEntries(levels) };
  });
}

const SavedRound = v.object({
  deal: count,
  origin: v.union([OriginSchema, v.object({ kind: v.literal('draft') })]),
  code: v.string(),
  folded: v.optional(v.object({ pressed: Digits, moves: count })),
  log: v.string(),
  cursor: count,
  elapsed: count,
  helped: v.boolean(),
  counted: v.boolean(),
});
type SavedRound = v.InferOutput<typeof SavedRound>;

const Saved = v.object({
  version: v.literal(1),
  at: count,
  helpedDay: v.optional(count),
  rounds: v.array(SavedRound),
});

export interface Game1 {
  readonly game: Game;
  readonly helpedDay?: number;
}

function draftOf({ deal, code, folded, log, cursor }: SavedRound): Draft | undefined {
  const start = playable(code);
  if (!start || !splits(log, cursor, start.cells.length)) return undefined;
  if (folded && folded.pressed.length !== start.cells.length) return undefined;
  const steps = (text: string) => readSteps(text, widthFor(start.cells.length));
  const begun = beginDraft(
    `d${deal}`,
    setLights(start, listPresses(fromDigits(folded?.pressed ?? ''))),
    HELP.none,
  );
  const whole = steps(log).reduce((draft, lights) => change(draft, lights), begun);
  return steps(log.slice(cursor)).reduce(undoDraft, whole);
}

/** An edit that is not the one in progress becomes the puzzle that was drawn. */
function roundOf(saved: SavedRound, attempt: number): Round | undefined {
  const { deal, origin, code, folded, log, cursor, elapsed } = saved;
  if (origin.kind === 'draft') {
    const draft = draftOf(saved);
    return draft && { ...startRound(String(deal), { kind: 'own' }, draft.board), attempt };
  }
  const start = playable(code);
  if (!start || (folded && folded.pressed.length !== start.cells.length)) return undefined;
  return replay({
    ...{ puzzle: String(deal), attempt, origin, code, way: '', log, played: cursor, marks: [], elapsed },
    help: saved.helped ? HELP.helped : HELP.none,
    credit: saved.counted ? CREDIT.par : CREDIT.none,
    folded: folded && {
      cells: toDigits(press(start, listPresses(fromDigits(folded.pressed))).cells),
      moves: folded.moves,
    },
  });
}

export function loadGame1(stored: unknown): Loaded<Game1> {
  return check(Saved, 1, stored, ({ at, helpedDay, rounds: saved }) => {
    const rounds = saved.map(roundOf);
    if (at >= rounds.length || !rounds.every((round) => round !== undefined)) return undefined;
    const draft = saved[at].origin.kind === 'draft' ? draftOf(saved[at]) : undefined;
    // Cancel leads to the last round that was no edit.
    const before = saved.findLastIndex(({ origin }, i) => i < at && origin.kind !== 'draft');
    const history = draft && before >= 0 ? { rounds: rounds.toSpliced(at, 1), at: before } : { rounds, at };
    return { game: { history, seen: [], ...(draft && { draft }) }, helpedDay };
  });
}

/** Records 1, and with them what game 1 knew only from its history: levels reached, daily results and help. */
export function recovered(records: Progress, { game, helpedDay }: Game1): Progress {
  const gains: Partial<Progress>[] = game.history.rounds.flatMap((round, i) => {
    const { origin, moves, elapsed } = round;
    if (origin.kind !== 'level' && origin.kind !== 'daily') return [];
    // Times are unknown, but their order is: a round's help came before its win.
    const standing = { ...(round.help && { helped: 2 * i + 1 }), ...(isWon(round) && { won: 2 * i + 2 }) };
    if (origin.kind === 'level') {
      const previous = origin.level > 1 && { [keyOf({ ...origin, level: origin.level - 1 })]: { stars: 0 } };
      return {
        puzzles: { ...previous, [keyOf(origin)]: { ...standing, ...(isWon(round) && { stars: 0 }) } },
      };
    }
    // A hint after a restart marked the first win too. The streak's days know better.
    const help = includes(records.days, origin.day) ? HELP.none : round.help;
    return {
      puzzles: { [keyOf(origin)]: standing },
      dailies: isWon(round) ? { [origin.day]: { at: i, moves, elapsed, help } } : {},
    };
  });
  if (helpedDay !== undefined)
    gains.push({ puzzles: { [keyOf({ kind: 'daily', day: helpedDay })]: { helped: 1 } } });
  return gains.reduce<Progress>(grown, records);
}
