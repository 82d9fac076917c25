import { t } from '@vscode/l10n';
import { DAY, includes, weekdayOf } from '../../src/game/calendar';
import type { Page } from '../../src/protocol';
import { starRow } from '../controls/banner';
import { action, button } from '../controls/buttons';
import { icon } from '../controls/icons';
import { h, unbroken, type Child } from '../dom';
import { halfMark, hero, open, resultOf, standing, thumbnail } from './map';

type Days = Extract<Page, { kind: 'calendar' }>;

export function dateOf(day: number, options: Intl.DateTimeFormatOptions): string {
  return new Date(day * DAY).toLocaleDateString(document.documentElement.lang, {
    ...options,
    timeZone: 'UTC',
  });
}

const openDay = (day: number) => open({ kind: 'daily', day });
const LONG = { weekday: 'long', month: 'long', day: 'numeric' } as const;

function dayButton(day: number, { today, results, halfPlayed, days }: Days): HTMLElement {
  const stars = results[day];
  const counts = includes(days, day);
  const won = stars === undefined ? counts && t('won') : resultOf(stars);
  const begun = !won && halfPlayed.includes(day);
  const mark = stars ? starRow(stars) : h('span', { class: 'stars' }, won ? '✓' : begun && halfMark());
  const element = action(
    `day ${day}`,
    'day',
    openDay(day),
    h('span', {}, dateOf(day, { day: 'numeric' })),
    mark,
  );
  element.setAttribute('aria-label', `${dateOf(day, LONG)}, ${standing(won, begun)}`);
  element.disabled = day > today;
  element.classList.toggle('counts', counts);
  if (day === today) element.setAttribute('aria-current', 'date');
  return element;
}

/** Today's puzzle, and a month of results. */
export class Calendar {
  monthsBack = 0;

  constructor(private readonly changed: () => void) {}

  draw(page: Days): Child[] {
    const { today, code, par, done, unfinished, streak, results, halfPlayed } = page;
    const now = new Date(today * DAY);
    const firstOf = (ahead: number) =>
      Date.UTC(now.getUTCFullYear(), now.getUTCMonth() - this.monthsBack + ahead) / DAY;
    const [first, end] = [firstOf(0), firstOf(1)];
    const turn = (by: number, label: string) => {
      const last = by > 0 ? first <= 0 : this.monthsBack === 0;
      const click = () => {
        if (last) return;
        this.monthsBack += by;
        this.changed();
      };
      const element = action(
        `turn ${by}`,
        'button quiet close',
        click,
        icon(by > 0 ? 'back' : 'on'),
        h('span', {}, label),
      );
      element.title = label;
      // It keeps the focus, and is read again with the new month.
      if (last) element.ariaDisabled = 'true';
      element.setAttribute('aria-describedby', 'month');
      return element;
    };
    const monday = first - weekdayOf(first);
    return [
      hero(
        thumbnail(code),
        [
          h('h1', {}, t('Daily')),
          h(
            'p',
            {},
            dateOf(today, LONG),
            h(
              'span',
              { class: 'muted' },
              ` · ${unbroken(t('par {0}', par))} · ${unfinished ? t('yesterday’s still counts for your streak') : unbroken(t('streak {0}', streak))}`,
            ),
          ),
        ],
        unfinished && action('yesterday', 'button primary', openDay(today - 1), t('Finish Yesterday’s')),
        action(
          'today',
          `button ${done || unfinished ? 'secondary' : 'primary'}`,
          open('today'),
          done ? t('See Today’s') : halfPlayed.includes(today) ? t('Finish Today’s') : t('Play Today’s'),
        ),
        today in results && button(t('Copy Result'), 'copyResult', unfinished ? 'secondary' : 'primary'),
      ),
      h(
        'div',
        { class: 'month', role: 'group', 'aria-labelledby': 'month' },
        h(
          'div',
          { class: 'heading' },
          turn(1, t('Earlier month')),
          h('h2', { id: 'month' }, dateOf(first, { month: 'long', year: 'numeric' })),
          turn(-1, t('Later month')),
        ),
        h(
          'div',
          { class: 'days' },
          ...Array.from({ length: 7 }, (_, i) =>
            h('span', { class: 'muted', 'aria-hidden': 'true' }, dateOf(monday + i, { weekday: 'narrow' })),
          ),
          ...Array.from({ length: end - monday }, (_, i) =>
            monday + i < first ? h('span') : dayButton(monday + i, page),
          ),
        ),
      ),
      h(
        'p',
        { class: 'muted small' },
        t(
          'Gold days count for your streak, and a missed Saturday or Sunday does not break it. Past days can be played for their stars.',
        ),
      ),
    ];
  }
}
