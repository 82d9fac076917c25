import { t } from '@vscode/l10n';
import type { Chaseable } from '../engine/chase';
import { isCustom, PATTERNS, type Rules } from '../engine/rules';
import { formatDay, formatTime } from './calendar';
import { VARIANTS } from './catalog';
import { variantFor, type Origin } from './origin';
import { starsFor } from './records';
import type { Round } from './round';
import { formatSize } from './size';

/* Wording that the host and the page share. */

export function countMoves(moves: number): string {
  return moves === 1 ? t('1 move') : t('{0} moves', moves);
}

/** A count that is not proven the least always says "at most". */
export function countPresses(count: number, shortest: boolean): string {
  const presses = count === 1 ? t('1 press') : t('{0} presses', count);
  return shortest ? presses : t('at most {0}', presses);
}

export function nameOf(origin: Origin, rules: Rules): string {
  switch (origin.kind) {
    case 'level':
      return t('Level {0}', origin.level);
    case 'daily':
      return t('Daily {0}', formatDay(origin.day));
    case 'draft':
      return t('Editing');
    case 'own':
      return isCustom(rules.pattern) ? t('Random Shapes') : t('Your Puzzle');
    case 'dealt':
      return isCustom(rules.pattern) ? t('Random Shapes') : variantFor(origin, rules).name();
  }
}

/** The size, and whatever else the game's name leaves unsaid. */
export function detailOf(origin: Origin, rules: Rules): string {
  const usual = (origin.kind === 'dealt' ? variantFor(origin, rules) : VARIANTS.classic).rules;
  return [
    formatSize(rules),
    rules.colours !== usual.colours && t('{0} colours', rules.colours),
    rules.pattern !== usual.pattern && !isCustom(rules.pattern) && patternName(rules.pattern.name),
    rules.wrap !== usual.wrap && t('wrapping'),
  ]
    .filter(Boolean)
    .join(', ');
}

export function patternName(name: string): string {
  const names: Partial<Record<string, string>> = {
    [PATTERNS.plus.name]: t('plus'),
    [PATTERNS.diagonal.name]: t('diagonal'),
    [PATTERNS.knight.name]: t('knight'),
    [PATTERNS.merlin.name]: t('Merlin'),
    [PATTERNS.square.name]: t('Puzzle Square'),
  };
  return names[name] ?? name;
}

export function whyNoChase(reason: Chaseable): string | undefined {
  return {
    yes: undefined,
    wraps: t('Chasing does not work here: with wrapping edges, the last row disturbs the first.'),
    pattern: t('Chasing does not work here: a press disturbs lights other than the one above it.'),
    goal: t('Chasing does not work here: there is no one colour to chase away.'),
  }[reason];
}

export function drawStars(stars: number): string {
  return '★'.repeat(stars) + '☆'.repeat(3 - stars);
}

/** A few lines to share. They show neither the board nor a press. */
export function dailyResult(
  day: number,
  { board, moves, elapsed, helped }: Round,
  par: number,
  streak: number,
): string {
  return [
    t('Lights Out daily {0} ({1})', formatDay(day), formatSize(board.rules)),
    `${helped ? t('With help') : drawStars(starsFor(moves, par))} · ${countMoves(moves)} · ${t('par {0}', par)} · ${formatTime(elapsed)}`,
    t('Streak: {0}', streak),
  ].join('\n');
}
