import { t } from '@vscode/l10n';
import type { Chaseable } from '../engine/chase';
import { DIFFICULTIES, type Difficulty } from '../engine/deal';
import { dailyDesign } from '../engine/levels';
import {
  classicOn,
  COLOURS,
  customPattern,
  isCustom,
  MOVES,
  patternNamed,
  type Moves,
  type Rules,
} from '../engine/rules';
import type { Form, Place } from '../engine/shapes/form';
import { CUBE, grid, hexagon, Shape } from '../engine/shapes/shape';
import { formatDay, formatTime } from '../game/calendar';
import { VARIANT_IDS, VARIANTS } from '../game/catalog';
import { variantFor, type Origin } from '../game/origin';
import type { Result } from '../game/progress';
import { HELP, starsFor } from '../game/round';
import { describeShape, GRIDS, sizesAllowed } from '../game/size';
import { sizesFor, type Obstacle, type Wish } from '../game/wish';
import { explainClash } from './refusals';

/* What games, cells and results are called, in the host and the page alike. */

export function countMoves(moves: number): string {
  return moves === 1 ? t('1 move') : t('{0} moves', moves);
}

/** A count that is not proven the least says "at most". One press needs no proof. */
export function countPresses(count: number, shortest: boolean): string {
  const presses = count === 1 ? t('1 press') : t('{0} presses', count);
  return shortest || count === 1 ? presses : t('at most {0}', presses);
}

export function faceName(face: NonNullable<Place['face']>): string {
  const faces = {
    top: t('Top'),
    left: t('Left'),
    front: t('Front'),
    right: t('Right'),
    back: t('Back'),
    bottom: t('Bottom'),
  };
  return t('{0} face', faces[face]);
}

export function placeOf(shape: Shape, cell: number): string {
  const { face, row, column } = shape.place(cell);
  return face
    ? t('{0}, row {1}, column {2}', faceName(face), row + 1, column + 1)
    : t('Row {0}, column {1}', row + 1, column + 1);
}

export function nameOf(origin: Origin, rules: Rules, title = ''): string {
  switch (origin.kind) {
    case 'level':
      return t('Level {0}', origin.level);
    case 'daily':
      return t('Daily {0}', formatDay(origin.day));
    case 'journey':
      return `${origin.chapter + 1}.${origin.index + 1} ${title}`.trim();
    case 'pack':
      return origin.title || t('Board {0}', origin.index + 1);
    case 'rush':
      return t('Rush');
    case 'own':
      return t('Your Puzzle');
    case 'dealt':
      return variantFor(origin, rules).name();
  }
}

export function difficultyName(difficulty: Difficulty | undefined): string {
  return { easy: t('Easy'), medium: t('Medium'), hard: t('Hard'), full: t('Scramble') }[difficulty ?? 'full'];
}

export function formName(kind: Form['kind']): string {
  return { grid: t('grid'), hexagon: t('hexagon'), cube: t('cube') }[kind];
}

export function movesName(moves: Moves): string {
  return { any: t('any light'), lit: t('lit only'), alternate: t('lit and unlit in turn') }[moves];
}

export function patternName(name: string): string {
  const names: Partial<Record<string, string>> = {
    plus: t('plus'),
    diagonal: t('diagonal'),
    knight: t('knight'),
    merlin: t('Merlin'),
    square: t('Puzzle Square'),
  };
  return names[name] ?? t('odd shapes');
}

/** The size, and whatever else the game's name leaves unsaid. */
export function detailOf(origin: Origin, rules: Rules): string {
  const { rules: usual, varies } = VARIANTS[origin.kind === 'dealt' ? origin.variant : 'classic'];
  const { shape, colours, pattern, wrap, moves } = rules;
  return [
    describeShape(shape),
    shape.form.kind !== usual.shape.form.kind && formName(shape.form.kind),
    shape.holes.length > 0 && varies?.part !== 'shape' && t('holes'),
    colours !== usual.colours && t('{0} colors', colours),
    pattern !== usual.pattern &&
      varies?.part !== 'pattern' &&
      !(isCustom(pattern) && isCustom(usual.pattern)) &&
      patternName(pattern.name),
    wrap !== usual.wrap && t('wrapping'),
    moves !== usual.moves && movesName(moves),
    origin.kind === 'dealt' && origin.difficulty && difficultyName(origin.difficulty),
  ]
    .filter(Boolean)
    .join(', ');
}

/** The name of a line of the records. See `lineOf`. */
export function nameOfLine(line: string): string {
  const [id, rows, columns, colours, pattern, wrap, kind, moves, holes, level] = line.split(' ');
  const variant = VARIANT_IDS.find((known) => known === id);
  if (!variant)
    return (
      {
        level: t('Levels'),
        daily: t('Daily puzzles'),
        journey: t('Journey'),
        pack: t('Packs'),
        own: t('Your puzzles'),
      }[id] ?? line
    );
  const { form } =
    kind === 'cube'
      ? CUBE
      : kind === 'hexagon'
        ? hexagon((Number(rows) + 1) / 2)
        : grid(Number(rows), Number(columns));
  const rules: Rules = {
    ...classicOn(new Shape(form, holes === 'holes' ? [0] : [])),
    colours: COLOURS.find((count) => count === Number(colours)) ?? 2,
    pattern: patternNamed(pattern) ?? customPattern([]),
    wrap: wrap === '1',
    moves: MOVES.find((known) => known === moves) ?? 'any',
  };
  const origin = {
    kind: 'dealt',
    variant,
    difficulty: DIFFICULTIES.find((known) => known === level),
  } as const;
  return `${nameOf(origin, rules)} ${detailOf(origin, rules)}`;
}

export function explainObstacle(obstacle: Obstacle, wish: Wish): string {
  if (obstacle === 'size') return sizesAllowed(sizesFor(wish) ?? GRIDS);
  if (obstacle === 'holes-form')
    return t('Holes are dealt only on a grid. Go without here, and punch them in the editor.');
  if (obstacle === 'holes-pattern') return t('Holes need a pattern that is the same for every light.');
  return explainClash(obstacle);
}

export function whyNoChase(reason: Chaseable): string | undefined {
  return {
    yes: undefined,
    wraps: t('Chasing does not work here: with wrapping edges, the last row disturbs the first.'),
    pattern: t('Chasing does not work here: a press disturbs lights other than the one above it.'),
    goal: t('Chasing does not work here: there is no one color to chase away.'),
    shape: t('Chasing does not work here: it needs a plain rectangle.'),
    order: t('Chasing does not work here: the light below may not be yours to press.'),
  }[reason];
}

export function drawStars(stars: number): string {
  return '★'.repeat(stars) + '☆'.repeat(3 - stars);
}

/** A few lines to share. They show neither the board nor a press. */
export function dailyResult(day: number, { moves, elapsed, help }: Result, streak: number): string {
  const { size, par } = dailyDesign(day);
  const mark = help === HELP.helped ? t('With help') : drawStars(starsFor(moves, par, help));
  return [
    t('Lights Out daily {0} ({1})', formatDay(day), `${size}×${size}`),
    `${mark} · ${countMoves(moves)} · ${t('par {0}', par)} · ${formatTime(elapsed)}`,
    t('Streak: {0}', streak),
  ].join('\n');
}
