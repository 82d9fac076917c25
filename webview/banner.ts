import { t } from '@vscode/l10n';
import { formatTime } from '../src/game/calendar';
import { variantFor } from '../src/game/origin';
import { starsFor } from '../src/game/records';
import { countMoves, drawStars } from '../src/game/words';
import { h, redraw, setText } from './dom';
import { button } from './host';
import type { View } from './prediction';

function isPerfect({ par, moves, helped }: View): boolean {
  return par.kind === 'known' && moves <= par.count && !helped;
}

function compare(view: View): string {
  const { par, moves } = view;
  if (par.kind !== 'known') return '';
  const over = moves - par.count;
  if (isPerfect(view) && par.shortest) return t('Perfect! You matched par.');
  const against = par.shortest
    ? over === 0
      ? t('On par')
      : t('{0} over par', over)
    : over > 0
      ? t('{0} over a par of at most {1}', over, par.count)
      : t('Within a par of at most {0}', par.count);
  return view.helped ? t('{0}, with help', against) : against;
}

/** The words of a win, in the order that they are shown and spoken. */
export function winLines(view: View): { cheer: string; stars: number; score: string; verdict: string } {
  const { origin, board, moves, par } = view;
  const starred =
    (origin.kind === 'level' || origin.kind === 'daily') && !view.helped && par.kind === 'known';
  const streak = view.streak && !view.helped ? ` · ${t('streak {0}', view.streak)}` : '';
  return {
    cheer: variantFor(origin, board.rules).cheer?.() ?? t('YOU WIN!'),
    stars: starred ? starsFor(moves, par.count) : 0,
    score: `${countMoves(moves)} · ${formatTime(view.elapsed)}${streak}`,
    verdict: compare(view),
  };
}

/** The card over a board that has been won. */
export class Banner {
  private readonly cheer = h('h2');
  private readonly stars = h('p', { class: 'stars', role: 'img' });
  private readonly score = h('p');
  private readonly verdict = h('p', { class: 'verdict' });
  private readonly offers = h('div', { class: 'offers' });
  readonly element = h(
    'div',
    { class: 'banner', hidden: '' },
    this.cheer,
    this.stars,
    this.score,
    this.verdict,
    this.offers,
  );

  draw(view: View, shown: boolean): void {
    this.element.hidden = !shown;
    if (!shown) return;
    const { cheer, stars, score, verdict } = winLines(view);
    this.element.classList.toggle('perfect', isPerfect(view));
    setText(this.cheer, cheer);
    setText(this.stars, drawStars(stars));
    this.stars.hidden = stars === 0;
    this.stars.ariaLabel = t('{0} of 3 stars', stars);
    setText(this.score, score);
    setText(this.verdict, verdict);
    const { kind } = view.origin;
    redraw(this.offers, kind, () => [
      kind === 'daily' && button(t('Copy Result'), 'copyResult'),
      button(kind === 'level' ? t('Next Level') : t('Next Puzzle'), 'next', 'primary', 'N'),
    ]);
  }
}
