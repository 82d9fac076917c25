import { t } from '@vscode/l10n';
import { h, redraw, setHidden } from '../dom';
import type { View } from '../link/prediction';
import { endLines, isPerfect } from './ending';

export function starRow(stars: number): HTMLElement {
  const star = (i: number) => h('span', { class: i < stars ? 'earned' : '' }, i < stars ? '★' : '☆');
  return h(
    'span',
    { class: 'stars', role: 'img', 'aria-label': t('{0} of 3 stars', stars) },
    ...[0, 1, 2].map(star),
  );
}

/** The card over a board that has been won. */
export class Banner {
  readonly element = h('div', { class: 'banner', hidden: '' });

  draw(view: View, shown: boolean): void {
    const lines = shown ? endLines(view) : undefined;
    if (lines && this.element.hidden) this.element.classList.add('rise');
    setHidden(this.element, !lines);
    if (!lines) return;
    const { cheer, stars } = lines;
    this.element.classList.toggle('perfect', view.rush?.over?.record ?? isPerfect(view));
    this.element.classList.toggle('new', view.last.newStars === true);
    redraw(this.element, [cheer, stars], () => [h('h2', {}, cheer), stars > 0 && starRow(stars)]);
  }
}
