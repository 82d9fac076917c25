import { t } from '@vscode/l10n';
import type { Review } from '../../src/coach/review';
import { explainReview } from '../../src/words/advice';
import { countPresses, placeOf } from '../../src/words/names';
import { markedIn } from '../board/marks';
import { diagram, drawPresses } from '../board/picture';
import { keyButton } from '../controls/buttons';
import { nextLabel, retry } from '../controls/footer';
import { h, type Child } from '../dom';
import type { View } from '../link/prediction';

/** A drawing of more cells than this is named, but not read out cell by cell. */
const MOST_SPOKEN = 100;

export function review(view: View, found: Review | undefined): Child[] {
  const [{ moves, par }, { rules }] = [view, view.board];
  if (par.kind === 'unknown') return [h('p', {}, t('No par was found to compare your win with.'))];
  if (!found || par.kind !== 'known') return [h('p', {}, t('Working it out…'))];
  const { shape } = rules;
  const { mine, best, order, cancelled, quiet } = found;
  const side = Math.max(shape.form.width, shape.form.height);
  // The drawings stand side by side, unless their numbers would be too small to read.
  const scale = Math.min(24, (side > 10 && (order || rules.colours > 2) ? 264 : 120) / side);
  const list = (cells: readonly number[], digits = '') =>
    cells
      .slice(0, MOST_SPOKEN)
      .map((cell) =>
        digits[cell] > '1'
          ? t('{0}, pressed {1} times', placeOf(shape, cell), digits[cell])
          : placeOf(shape, cell),
      )
      .join('; ');
  const listed = (digits: string) => list(markedIn(digits), digits);
  const figure = (caption: string, drawing: SVGElement) =>
    h('figure', {}, h('figcaption', {}, caption), drawing);
  const yours = diagram({
    shape,
    scale,
    hues: Array.from(mine, (digit, cell) =>
      cancelled[cell] > '0' ? 'waste' : digit > '0' ? 'press' : 'off',
    ),
    captions: Array.from(mine, (digit) => (digit > '1' ? (order ? '×' : '') + digit : '')),
    label: listed(mine),
  });
  const shortest = order
    ? diagram({
        shape,
        scale,
        hues: Array.from(best, (digit) => (digit > '0' ? 'press' : 'off')),
        captions: Array.from(best, (digit, cell) =>
          digit > '0' ? String(order.indexOf(cell) + 1) + (digit > '1' ? '+' : '') : '',
        ),
        label: list(order),
      })
    : drawPresses(shape, best, scale, listed(best));
  return [
    h(
      'div',
      { class: 'figures' },
      figure(t('Yours: {0}', countPresses(moves, true)), yours),
      figure(t('Par: {0}', countPresses(par.count, par.shortest)), shortest),
    ),
    order && h('p', { class: 'muted' }, t('Par is numbered in the order of its presses.')),
    found.cancelledCount > 0 &&
      h(
        'p',
        { class: 'muted' },
        h('span', { class: 'swatch', 'data-hue': 'waste' }),
        t('Presses that cancelled out'),
        h('span', { class: 'spoken' }, ` (${listed(cancelled)})`),
      ),
    ...explainReview(found, rules).map((line) => h('p', {}, line)),
    quiet !== undefined &&
      h(
        'div',
        { class: 'figures' },
        figure(t('The quiet pattern'), drawPresses(shape, quiet, scale, listed(quiet))),
      ),
    h('div', { class: 'offers' }, retry(view, 'primary') || keyButton(nextLabel(view), 'next', 'primary')),
  ];
}
