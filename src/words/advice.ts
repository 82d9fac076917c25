import { t } from '@vscode/l10n';
import type { Reason } from '../coach/hint';
import type { Review } from '../coach/review';
import { orderMatters, type Rules } from '../engine/rules';
import { countPresses } from './names';

/** One sentence, to follow the name of the press. The lights that it speaks of are outlined. */
export function explainReason(reason: Reason, rules: Rules): string {
  const { colours, goal } = rules;
  /** The wording for lights that go off, for lights that must all match, or for any other goal. */
  const byGoal = (off: string, any: string, other: string) =>
    goal === 'off' ? off : goal === 'any' ? any : other;
  switch (reason.kind) {
    case 'wins':
      return t('This press wins.');
    case 'allowed':
      return t('It is the only press allowed.');
    case 'few':
      if (reason.presses === 1) return t('The outlined light must change, and no other press reaches it.');
      // On many boards, five is as many as reach any light.
      if (reason.presses > 4)
        return t(
          'The outlined light must change, and this is one of the {0} presses that reach it.',
          reason.presses,
        );
      return colours === 2
        ? t('Only {0} presses reach the outlined light, and it needs an odd number of them.', reason.presses)
        : t('The outlined light must change, and only {0} presses reach it.', reason.presses);
    case 'apart':
      return reason.presses === 1
        ? t('The two outlined lights are out of step, and no other press changes just one of them.')
        : t(
            'The two outlined lights are out of step, and only {0} presses change just one of them.',
            reason.presses,
          );
    case 'clears':
      return reason.times === 1
        ? byGoal(
            t('It turns off every light that it reaches.'),
            t('It gives every light that it reaches the color that this solution ends on.'),
            t('It puts right every light that it reaches.'),
          )
        : byGoal(
            t('Pressed {0} times, it turns off every light that it reaches.', reason.times),
            t(
              'Pressed {0} times, it gives all its lights the color that this solution ends on.',
              reason.times,
            ),
            t('Pressed {0} times, it puts right every light that it reaches.', reason.times),
          );
    case 'overlaps':
      return byGoal(
        t('This press and one that overlaps it turn off the outlined lights together.'),
        t(
          'This press and one that overlaps it give the outlined lights the color that this solution ends on.',
        ),
        t('This press and one that overlaps it put the outlined lights right together.'),
      );
    case 'chases':
      return t('Chase down from here: it changes the outlined light and spares the rest of that row.');
    case 'gains':
      return byGoal(
        t(
          'It turns off {0} of the {1} lights that it reaches; later presses see to the rest.',
          reason.right,
          reason.of,
        ),
        t('It gives {0} of its {1} lights the color that this solution ends on.', reason.right, reason.of),
        t(
          'It puts right {0} of the {1} lights that it reaches; later presses see to the rest.',
          reason.right,
          reason.of,
        ),
      );
    case 'opens':
      return reason.lit
        ? t('It turns on the outlined light, so that you can press that one later.')
        : t('It turns off the outlined light, so that you can press that one on an unlit turn.');
    case 'returns':
      return t(
        'Press it now and again later: in between, it lets you press what is outlined when its turn comes.',
      );
    case 'plan':
      return reason.shortest ? t('It starts a shortest solution.') : t('It starts a solution.');
  }
}

export const speaksOfOutline = ({ kind }: Reason) =>
  ['few', 'apart', 'overlaps', 'chases', 'opens', 'returns'].includes(kind);

/** A sentence for each way in which the win could have been shorter. */
export function explainReview(review: Review, rules: Rules): string[] {
  const { cancelledCount, quiet, quietSaves, orderSaves } = review;
  const presses = (count: number) => countPresses(count, true);
  const rest = quietSaves + orderSaves;
  const cancelled = orderMatters(rules)
    ? t(
        '{0} cancelled out in pairs, and your other presses were allowed without them.',
        presses(cancelledCount),
      )
    : rules.colours === 2
      ? t(
          '{0} cancelled out: pressing a light twice, at any time, is like never pressing it.',
          presses(cancelledCount),
        )
      : t(
          '{0} cancelled out: pressing a light {1} times, in any order, is like never pressing it.',
          presses(cancelledCount),
          rules.colours,
        );
  return [
    cancelledCount > 0 && cancelled,
    quietSaves > 0 &&
      (quiet
        ? t(
            'A quiet pattern is a set of presses that changes nothing. Adding this one to yours saves {0}.',
            presses(quietSaves),
          )
        : t('This solution ends on another color, and saves {0}.', presses(quietSaves))),
    orderSaves > 0 && t('This solution repeats fewer presses, which saves {0}.', presses(orderSaves)),
    orderSaves < 0 &&
      rest > 0 &&
      t('But this solution repeats more presses, which costs {0}.', presses(-orderSaves)),
    rest === 0 &&
      (cancelledCount > 0
        ? t('Without them, your way is as short as this solution.')
        : t('Your way is as short as this solution.')),
    rest < 0 &&
      (cancelledCount > 0
        ? t('Without them, your way is shorter than this solution.')
        : t('Your way is shorter than this solution.')),
  ].filter((sentence) => sentence !== false);
}
