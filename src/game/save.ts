import * as v from 'valibot';
import { fromDigits, toDigits } from '../engine/board';
import { fromCode } from '../notation/code';
import { Refusal } from '../notation/refusal';
import type { Game } from './game';
import { isLog } from './log';
import { count, OriginSchema } from './origin';
import { fold, seek, startRound, withFolded, type Round } from './round';
import { whyUnplayable } from './size';

/* The saved form of a game. See docs/formats.md. */

const VERSION = 1;
/** The most characters that a save takes, and the most rounds that it holds. */
export const BUDGET = 160_000;
const MOST_ROUNDS = 200;

const SavedRound = v.object({
  deal: count,
  origin: OriginSchema,
  code: v.string(),
  folded: v.optional(v.object({ pressed: v.pipe(v.string(), v.regex(/^[0-3]+$/)), moves: count })),
  log: v.string(),
  cursor: count,
  elapsed: count,
  helped: v.boolean(),
  counted: v.boolean(),
});
const Saved = v.object({
  version: v.literal(VERSION),
  revision: count,
  at: count,
  helpedDay: v.optional(count),
  rounds: v.array(SavedRound),
});

export type Loaded<T> =
  { readonly kind: 'loaded'; readonly value: T } | { readonly kind: 'none' | 'damaged' | 'newer' };

/** Checks stored data of a versioned format against its schema. */
export function check<S extends v.GenericSchema>(
  schema: S,
  stored: unknown,
  version: number,
): Loaded<v.InferOutput<S>> {
  if (stored === undefined) return { kind: 'none' };
  const parsed = v.safeParse(schema, stored);
  if (parsed.success) return { kind: 'loaded', value: parsed.output };
  return {
    kind: v.is(v.object({ version: count }), stored) && stored.version > version ? 'newer' : 'damaged',
  };
}

export function save({ rounds, ...rest }: Game): v.InferOutput<typeof Saved> {
  return {
    version: VERSION,
    ...rest,
    rounds: rounds.map(({ deal, origin, code, folded, log, cursor, elapsed, helped, counted }) => ({
      deal,
      origin,
      code,
      log,
      cursor,
      elapsed,
      helped,
      counted,
      ...(folded && { folded: { pressed: toDigits(folded.pressed), moves: folded.moves } }),
    })),
  };
}

export function load(stored: unknown): Loaded<Game> {
  const checked = check(Saved, stored, VERSION);
  if (checked.kind !== 'loaded') return checked;
  const { at, revision, helpedDay } = checked.value;
  const rounds = checked.value.rounds.map(replay);
  return at < rounds.length && rounds.every((round) => round !== undefined)
    ? { kind: 'loaded', value: { rounds, at, revision, ...(helpedDay !== undefined && { helpedDay }) } }
    : { kind: 'damaged' };
}

function replay({
  deal,
  origin,
  code,
  folded,
  cursor,
  ...rest
}: v.InferOutput<typeof SavedRound>): Round | undefined {
  let round: Round;
  try {
    round = { ...startRound(deal, origin, fromCode(code), code), ...rest };
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
  const { log, start } = round;
  const size = start.cells.length;
  if (
    whyUnplayable(start) ||
    cursor > log.length ||
    !isLog(log.slice(0, cursor), size) ||
    !isLog(log.slice(cursor), size)
  )
    return undefined;
  if (folded) {
    const pressed = fromDigits(folded.pressed);
    if (pressed.length !== size || pressed.some((times) => times >= start.rules.colours)) return undefined;
    round = withFolded(round, { pressed, moves: folded.moves });
  }
  return seek(round, cursor);
}

/** An upper bound on the characters that a round takes, apart from its log. */
const overhead = (round: Round) => 250 + round.code.length + (round.folded?.pressed.length ?? 0);
const sizeOf = (round: Round) => overhead(round) + round.log.length;

/** The game within its budget. The oldest round loses its oldest steps, and goes when that is not enough. */
export function fit(game: Game): Game {
  let { rounds, at } = game;
  let size = rounds.reduce((sum, round) => sum + sizeOf(round), 0);
  while (size > BUDGET || rounds.length > MOST_ROUNDS) {
    const oldest = at > 0 ? 0 : rounds.length - 1;
    const round = rounds[oldest];
    size -= sizeOf(round);
    const room = BUDGET - size - overhead(round) - round.pressed.length;
    if (rounds.length === 1 || (room > 0 && rounds.length <= MOST_ROUNDS)) {
      // Fold an eighth more than is needed, so that the next press does not fold again.
      return { ...game, at, rounds: rounds.with(oldest, fold(round, (room * 7) >> 3)) };
    }
    rounds = rounds.toSpliced(oldest, 1);
    at = Math.max(0, at - 1);
  }
  return rounds === game.rounds ? game : { ...game, rounds, at };
}
