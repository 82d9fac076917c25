import { t } from '@vscode/l10n';
import { formatTime } from '../../src/game/calendar';
import { isNamed, variantFor } from '../../src/game/origin';
import { HELP, starsFor } from '../../src/game/round';
import { countMoves } from '../../src/words/names';
import type { View } from '../link/prediction';

/* What is said of how a game ends. */

export function overPar({ par, moves }: View): number {
  return par.kind === 'known' ? moves - par.count : 0;
}

export const isPerfect = (view: View) =>
  view.par.kind === 'known' && overPar(view) <= 0 && view.help === HELP.none;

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
export function endLines(
  view: View,
  elapsed = view.elapsed,
): { cheer: string; stars: number; result: string } | undefined {
  const { origin, board, moves, par, help, rush } = view;
  if (rush?.over) {
    const unranked = rush.score > rush.best ? t('Only a three-minute Rush sets a best.') : '';
    const best = rush.over.record
      ? t('A new best!')
      : rush.limit
        ? t('Your best is {0}.', rush.best)
        : unranked;
    return {
      cheer: t('{0} solved', rush.score),
      stars: 0,
      result: `${rush.limit ? t('Time is up.') : t('The wait is over.')} ${best}`,
    };
  }
  if (!view.won || rush) return undefined;
  const { firstWin = view } = view;
  const streak = !view.streak
    ? ''
    : firstWin.help === HELP.helped
      ? t('not in your streak')
      : t('streak {0}', view.streak);
  const { opened, completed } = view.last;
  const line = [countMoves(moves), formatTime(elapsed), streak, compare(view)].filter(Boolean).join(' · ');
  const news = [
    completed === 'chapter' && t('Chapter complete.'),
    completed === 'journey' && t('Every chapter is complete.'),
    opened && t('New chapter: {0}', opened),
    (firstWin.moves !== moves || firstWin.help !== help) &&
      t('The day’s result stays {0}.', countMoves(firstWin.moves)),
  ].filter(Boolean);
  return {
    cheer:
      completed === 'journey'
        ? t('JOURNEY WON!')
        : (variantFor(origin, board.rules).cheer?.() ?? t('YOU WIN!')),
    stars: isNamed(origin) && par.kind === 'known' ? starsFor(moves, par.count, help) : 0,
    result: news.length > 0 ? `${line.replace(/\.$/, '')}. ${news.join(' ')}` : line,
  };
}

/** What a win of the day's puzzle would count for, if there is something to say. */
export function describeStake({ origin, streak, firstWin, help }: View): string | false {
  if (firstWin) return t('You have won this day in {0}, and that result stays.', countMoves(firstWin.moves));
  if (origin.kind === 'daily' && streak === undefined) return t('A past day earns stars, but no streak.');
  return (
    Boolean(streak) &&
    help !== HELP.helped &&
    t('A nudge keeps your streak, but with a hint the day does not count.')
  );
}
