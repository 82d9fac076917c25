import { t } from '@vscode/l10n';
import type { Rules } from '../../src/engine/rules';

/** Where any colour may win, none of them is "off". */
export function isPainted({ goal }: Rules): boolean {
  return goal === 'any';
}

/** The name that the styles know a cell's colour by. */
export function hueOf(rules: Rules, colour: number): string {
  if (!isPainted(rules) && (colour === 0 || rules.colours === 2)) return colour === 0 ? 'off' : 'on';
  return ['red', 'yellow', 'green', 'blue'][colour];
}

export function colourName(rules: Rules, colour: number): string {
  const names: Record<string, string> = {
    off: t('off'),
    on: t('on'),
    red: t('red'),
    yellow: t('yellow'),
    green: t('green'),
    blue: t('blue'),
  };
  return names[hueOf(rules, colour)];
}

export function describeGoal(rules: Rules): string {
  switch (rules.goal) {
    case 'off':
      return t('Turn all the lights off.');
    case 'on':
      return t('Turn all the lights {0}.', colourName(rules, 1));
    case 'any':
      return t('Make all the squares one color.');
    case 'ring':
      return rules.colours === 2
        ? t('Light all but the center.')
        : t('Turn the center off, and all the rest {0}.', colourName(rules, 1));
  }
}

/** The lights of a row that are not off, by their place in it, each with its colour if there is a choice. */
export function listLit(rules: Rules, row: ArrayLike<number | undefined>): string[] {
  const named = rules.colours > 2 || isPainted(rules);
  return Array.from(row).flatMap((colour, column) => {
    if (colour === undefined || hueOf(rules, colour) === 'off') return [];
    return named ? `${column + 1} ${colourName(rules, colour)}` : String(column + 1);
  });
}
