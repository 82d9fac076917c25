import { isSolved } from '../engine/board';
import { customPattern, isCustom, type Rules } from '../engine/rules';
import { Shape } from '../engine/shapes/shape';
import { dayOf, includes, weekOf, type Moment } from './calendar';
import { VARIANTS, type VariantId } from './catalog';
import { isNamed, keyOf, type Named, type Origin } from './origin';
import { grown, standingOf, type Counts, type Progress } from './progress';
import { CREDIT, HELP, starsFor, type Credit, type Help, type Round } from './round';
import { isOnTime, withDay } from './streak';

/* What help and a win add to the player's progress. */

/** The line of the records that a puzzle counts on. Its first six words are those of records version 1. */
export function lineOf(origin: Origin, { shape, colours, pattern, wrap, moves }: Rules): string {
  if (origin.kind !== 'dealt') return origin.kind;
  // A save keeps the reach of a game's own pattern, but not its name.
  const reach = isCustom(pattern) ? 'custom' : pattern.name;
  const words = [origin.variant, shape.rows, shape.columns, colours, reach, Number(wrap)];
  const more = [
    shape.form.kind,
    moves,
    shape.holes.length > 0 ? 'holes' : 'solid',
    origin.difficulty ?? 'full',
  ];
  return [...words, ...(more.join() === 'grid,any,solid,full' ? [] : more)].join(' ');
}

/** The line of a game's full scrambles in this shape, whatever holes or shapes are drawn for them. */
export function scrambleLine(variant: VariantId, shape: Shape): string {
  const { rules, varies } = VARIANTS[variant];
  const drawn = { shape: new Shape(shape.form, [0]), pattern: customPattern([]) };
  return lineOf(
    { kind: 'dealt', variant },
    { ...rules, shape, ...(varies && { [varies.part]: drawn[varies.part] }) },
  );
}

/** A time after all that a standing has, whatever the clocks of other machines said. */
function later(progress: Progress, named: Named, { time }: Moment): number {
  const { won = 0, nudged = 0, helped = 0 } = standingOf(progress, named);
  return Math.max(time, won + 1, nudged + 1, helped + 1);
}

export function withHelp(progress: Progress, named: Named, help: Help, now: Moment): Progress {
  const field = help === HELP.helped ? 'helped' : 'nudged';
  return grown(progress, { puzzles: { [keyOf(named)]: { [field]: later(progress, named, now) } } });
}

const creditOf = (stars = 0): Credit => (stars === 3 ? CREDIT.par : stars > 0 ? CREDIT.win : CREDIT.none);

function creditFor(progress: Progress, { origin, credit }: Round): Credit {
  if (!isNamed(origin)) return credit;
  const { stars } = standingOf(progress, origin);
  // Records version 1 knew that a day was won, but not how well.
  if (stars === undefined && origin.kind === 'daily' && includes(progress.days, origin.day))
    return CREDIT.par;
  return creditOf(stars);
}

/** A puzzle counts as one win, with its best result, however often it is won. `par` is 0 while it is unknown. */
export function withWin(
  progress: Progress,
  round: Round,
  par: number,
  writer: string,
  now: Moment,
): { progress: Progress; credit: Credit } {
  const { origin, moves, elapsed, help } = round;
  const before = creditFor(progress, round);
  if (isSolved(round.start)) return { progress, credit: before };
  const stars = starsFor(moves, par, help);
  const credit = creditOf(stars);
  const gain: Partial<Progress> = {};
  if (credit > CREDIT.none) {
    const add = (counts: Counts = {}): Counts => {
      const [wins, pars] = counts[writer] ?? [0, 0];
      const rose = (to: Credit) => Number(before < to && credit >= to);
      return { [writer]: [wins + rose(CREDIT.win), pars + rose(CREDIT.par)] };
    };
    // Levels and made puzzles differ too much for their times to compare, and a win in one step has none.
    const timed = (origin.kind === 'dealt' || origin.kind === 'daily') && elapsed > 0 && help === HELP.none;
    const [line, week] = [lineOf(origin, round.start.rules), weekOf(dayOf(now))];
    const known = progress.games[line] as Progress['games'][string] | undefined;
    if (known ?? credit > before)
      gain.games = { [line]: { ...(timed && { best: elapsed }), by: add(known?.by) } };
    if (credit > before) gain.weeks = { [week]: add(progress.weeks[week]) };
  }
  if (isNamed(origin)) gain.puzzles = { [keyOf(origin)]: { stars, won: later(progress, origin, now) } };
  if (origin.kind === 'daily') {
    if (!(origin.day in progress.dailies))
      gain.dailies = { [origin.day]: { at: now.time, moves, elapsed, help } };
    if (stars > 0 && isOnTime(origin, progress, now)) Object.assign(gain, withDay(progress, origin.day, now));
  }
  return { progress: grown(progress, gain), credit };
}
