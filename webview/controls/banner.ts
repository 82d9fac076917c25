import { t } from '@vscode/l10n';
import { formatTime } from '../../src/game/calendar';
import { isNamed, variantFor } from '../../src/game/origin';
import { HELP, starsFor } from '../../src/game/round';
import { countMoves } from '../../src/words/names';
import { h, redraw, setHidden } from '../dom';
import { link } from '../link/link';
import type { View } from '../link/prediction';

export function overPar({ par, moves }: View): number {
  return par.kind === 'known' ? moves - par.count : 0;
}

const isPerfect = (view: View) => view.par.kind === 'known' && overPar(view) <= 0 && view.help === HELP.none;

function compare(view: View): string {
  const { par, help } = view;
  if (par.kind !== 'known') return '';
  const over = overPar(view);
  if (isPerfect(view) && par.shortest) return t('Perfect! You matched par.');
  const against = par.shortest
    ? over === 0
      ? t('On par')
      : t('{0} over par', over)
    : over > 0
      ? t('{0} over a par of at most {1}', over, par.count)
      : t('Within a par of at most {0}', par.count);
  return help === HELP.helped
    ? t('{0}, with help', against)
    : help === HELP.nudged
      ? t('{0}, with a nudge', against)
      : against;
}

/** The words of a win or a finished Rush, in the order that they are shown and spoken. Nothing before that. */
export function endLines(view: View): { cheer: string; stars: number; result: string } | undefined {
  const { origin, board, moves, par, help, rush } = view;
  if (rush?.over) {
    const best = rush.over.record ? t('A new best!') : rush.limit ? t('Your best is {0}.', rush.best) : '';
    return {
      cheer: t('{0} solved', rush.score),
      stars: 0,
      result: `${rush.limit ? t('Time is up.') : t('The job has ended.')} ${best}`,
    };
  }
  if (!view.won || rush) return undefined;
  const { firstWin = view } = view;
  const streak = !view.streak
    ? ''
    : firstWin.help === HELP.helped
      ? t('not in your streak')
      : t('streak {0}', view.streak);
  const opened = view.last.opened && t('New chapter: {0}', view.last.opened);
  const line = [countMoves(moves), formatTime(link.clock.elapsed), streak, compare(view), opened]
    .filter(Boolean)
    .join(' · ');
  return {
    cheer: variantFor(origin, board.rules).cheer?.() ?? t('YOU WIN!'),
    stars: isNamed(origin) && par.kind === 'known' ? starsFor(moves, par.count, help) : 0,
    result:
      firstWin.moves === moves && firstWin.help === help
        ? line
        : t('{0}. The day’s result stays {1}.', line.replace(/\.$/, ''), countMoves(firstWin.moves)),
  };
}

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
