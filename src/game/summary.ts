import { t } from '@vscode/l10n';
import { classic, COLOURS, customPattern, patternNamed } from '../engine/rules';
import type { Moment } from './calendar';
import { VARIANT_IDS } from './catalog';
import { nextLevel, streak, type Records } from './records';
import { detailOf, nameOf } from './words';

/** The records as the player sees them. */
export interface Summary {
  readonly games: readonly {
    readonly name: string;
    readonly wins: number;
    readonly pars: number;
    readonly best?: number;
  }[];
  readonly level: number;
  readonly stars: number;
  readonly streak: number;
  readonly longestStreak: number;
}

export function summarise(records: Records, now: Moment): Summary {
  const sum = (values: number[]) => values.reduce((a, b) => a + b, 0);
  const games = Object.entries(records.games).map(([key, { best, by }]) => ({
    name: nameOfKey(key),
    wins: sum(Object.values(by).map(([wins]) => wins)),
    pars: sum(Object.values(by).map(([, pars]) => pars)),
    best,
  }));
  return {
    games: games.sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true })),
    level: nextLevel(records),
    stars: sum(Array.from(records.stars, Number)),
    streak: streak(records, now),
    longestStreak: Math.max(0, ...records.days.map(([first, last]) => last - first + 1)),
  };
}

function nameOfKey(key: string): string {
  const [id, rows, columns, colours, pattern, wrap] = key.split(' ');
  const variant = VARIANT_IDS.find((known) => known === id);
  if (!variant) return { level: t('Levels'), daily: t('Daily puzzles'), own: t('Your puzzles') }[id] ?? key;
  const rules = {
    ...classic(Number(rows), Number(columns)),
    colours: COLOURS.find((count) => count === Number(colours)) ?? 2,
    pattern: patternNamed(pattern) ?? customPattern([]),
    wrap: wrap === '1',
  };
  const origin = { kind: 'dealt', variant } as const;
  return `${nameOf(origin, rules)} ${detailOf(origin, rules)}`;
}
