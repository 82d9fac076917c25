import { t } from '@vscode/l10n';
import { formatTime } from '../../src/game/calendar';
import type { Summary } from '../../src/game/summary';
import { h, type Child } from '../dom';
import { button } from '../host';

export function records({ games, level, stars, streak, longestStreak }: Summary): Child[] {
  const tile = (label: string, value: number) => h('div', {}, h('dt', {}, label), h('dd', {}, String(value)));
  const head = [t('Game'), t('Wins'), t('On par'), t('Best')].map((label) =>
    h('th', { scope: 'col' }, label),
  );
  const rows = games.map(({ name, wins, pars, best }) =>
    h(
      'tr',
      {},
      h('th', { scope: 'row' }, name),
      ...[String(wins), String(pars), best === undefined ? '–' : formatTime(best)].map((text) =>
        h('td', {}, text),
      ),
    ),
  );
  return [
    h(
      'dl',
      { class: 'tiles' },
      tile(t('Level'), level),
      tile(t('Stars'), stars),
      tile(t('Streak'), streak),
      tile(t('Longest'), longestStreak),
    ),
    rows.length > 0
      ? h('table', { class: 'records' }, h('thead', {}, h('tr', {}, ...head)), h('tbody', {}, ...rows))
      : h('p', {}, t('No wins yet.')),
    h('p', { class: 'muted' }, t('Games won with a hint, the solution or Solve set no record.')),
    h(
      'div',
      { class: 'offers' },
      button(t('Levels…'), 'pickLevel'),
      button(t('Daily Puzzle'), 'daily'),
      button(t('Reset…'), 'resetRecords'),
    ),
  ];
}
