import { t } from '@vscode/l10n';
import { fromDigits, goalsOf, isSolved, total } from '../src/engine/board';
import { dot } from '../src/engine/solver/vector';
import { countPresses } from '../src/game/words';
import type { PageCommand } from '../src/protocol';
import { describeGoal } from './colours';
import { h, redraw, setText } from './dom';
import { button } from './host';
import { placeOf } from './light';
import type { View } from './prediction';

type Offer = readonly [label: string, command: PageCommand, look?: string, key?: string];

/** The line under the board. */
export interface Notice {
  readonly text: string;
  readonly offers?: readonly Offer[];
  /** The goal, or nothing: not worth interrupting a screen reader for. */
  readonly quiet?: boolean;
}

export function noticeFor(view: View): Notice {
  const { aid, par, board, origin } = view;
  const note = view.confirmed ? view.event.note : undefined;
  if (origin.kind === 'draft') return draftNotice(view, note);
  if (view.won) return { text: note ?? '', quiet: !note };
  if (par.kind === 'unwinnable') {
    const text =
      note ?? (aid.kind === 'proof' ? explainProof(view, aid.weights) : t('This board cannot be won.'));
    return { text, offers: [...remedies(view), [t('New board'), 'next']] };
  }
  if (note) return { text: note };
  switch (aid.kind) {
    case 'hint':
      return {
        text: t(
          'Hint: {0}. To win from here: {1}.',
          placeOf(board.rules, aid.cell),
          countPresses(aid.remaining, aid.shortest),
        ),
      };
    case 'solution': {
      const presses = countPresses(total(fromDigits(aid.presses)), aid.shortest);
      if (aid.playing) return { text: t('Solving. Any key or click stops it.') };
      return {
        text: t('To win: {0} on the marked lights, in any order.', presses),
        offers: [[t('Hide'), 'showSolution', 'link']],
      };
    }
    case 'repaired':
      return { text: describeRepair(view, aid.cells) };
    default:
      if (isSolved(board))
        return { text: t('This board is already solved.'), offers: [[t('New board'), 'next']] };
      return { text: describeGoal(board.rules), offers: [[t('Help'), 'help', 'link', '?']], quiet: true };
  }
}

function remedies({ aid }: View): Offer[] {
  return [
    [aid.kind === 'proof' ? t('Hide why') : t('Show why'), 'showWhy'],
    [t('Make it winnable'), 'makeWinnable'],
  ];
}

function draftNotice(view: View, note: string | undefined): Notice {
  const { par, aid } = view;
  if (par.kind === 'unwinnable')
    return {
      text: aid.kind === 'proof' ? explainProof(view, aid.weights) : t('Not winnable.'),
      offers: remedies(view),
    };
  if (par.kind !== 'known') return { text: t('Checking…'), quiet: true };
  if (note ?? par.count === 0) return { text: note ?? t('Click single lights to set them.') };
  const verdict = t('Winnable in {0}.', countPresses(par.count, par.shortest));
  return { text: aid.kind === 'repaired' ? `${describeRepair(view, aid.cells)} ${verdict}` : verdict };
}

function describeRepair({ board }: View, cells: readonly number[]): string {
  return cells.length === 1
    ? t('Changed one light to make it winnable: {0}.', placeOf(board.rules, cells[0]))
    : t('Changed the {0} marked lights to make it winnable.', cells.length);
}

function explainProof({ board: { rules, cells } }: View, digits: string): string {
  const weights = fromDigits(digits);
  const wanted = dot(weights, goalsOf(rules)[0], rules.colours);
  if (rules.colours === 2 && wanted === 0) {
    return t(
      'Every press toggles an even number of the marked lights, but an odd number of them are lit. So one always stays on.',
    );
  }
  return t(
    'Add up the marked lights’ colours, each as often as its mark says. Divided by {0}, that leaves {1} whatever you press, and a win needs {2}.',
    rules.colours,
    dot(weights, cells, rules.colours),
    wanted,
  );
}

export class NoticeLine {
  private readonly text = h('p');
  private readonly offers = h('div', { class: 'offers' });
  readonly element = h('div', { class: 'notice' }, this.text, this.offers);

  draw({ text, offers = [], quiet = false }: Notice): void {
    setText(this.text, text);
    this.element.classList.toggle('muted', quiet);
    redraw(this.offers, offers, () => offers.map((offer) => button(...offer)));
  }
}
