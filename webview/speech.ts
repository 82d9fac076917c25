import { t } from '@vscode/l10n';
import { goalsOf, rowsOf, type Board } from '../src/engine/board';
import { countMoves, detailOf, nameOf } from '../src/game/words';
import { winLines } from './banner';
import { colourName, describeGoal, isPainted, listLit } from './colours';
import { h } from './dom';
import type { Notice } from './notice';
import type { View } from './prediction';

/** A live region. Each message is a new node, so the same words twice are spoken twice. */
export class Voice {
  readonly element = h('div', { class: 'spoken', role: 'status', 'aria-live': 'polite' });

  say(text: string): void {
    this.element.replaceChildren(h('p', {}, text));
  }
}

function describePosition({ rules, cells }: Board): string {
  if (isPainted(rules)) {
    const counts = Array.from(
      { length: rules.colours },
      (_, colour) => `${cells.filter((cell) => cell === colour).length} ${colourName(rules, colour)}`,
    );
    return `${counts.join(', ')}.`;
  }
  const [goal] = goalsOf(rules);
  const wrong = cells.reduce((sum, colour, cell) => sum + Number(colour !== goal[cell]), 0);
  return rules.goal === 'off' ? t('{0} lit.', wrong) : t('{0} still to change.', wrong);
}

export function describeRow({ rules, cells }: Board, cursor: number): string {
  const row = Math.floor(cursor / rules.columns);
  const lights = listLit(rules, rowsOf(cells, rules.columns)[row]);
  return lights.length > 0
    ? t('Row {0}: columns {1}.', row + 1, lights.join(', '))
    : t('Row {0} is dark.', row + 1);
}

const isSolving = ({ aid }: View) => aid.kind === 'solution' && aid.playing;

/** What changed between two views, for someone who cannot see it. */
export function describeChange(
  before: View | undefined,
  view: View,
  notice: Notice,
  lastNotice: Notice | undefined,
): string {
  const { origin, board, event } = view;
  const happened = event.id !== before?.event.id;
  if (view.won && !(before?.won && before.deal === view.deal)) {
    const { cheer, stars, score, verdict } = winLines(view);
    return [cheer, stars > 0 && t('{0} of 3 stars', stars), score, verdict, t('Press N for the next puzzle.')]
      .filter(Boolean)
      .join(' ');
  }
  const parts: string[] = [];
  if (view.deal !== before?.deal) {
    parts.push(
      `${nameOf(origin, board.rules)} ${detailOf(origin, board.rules)}.`,
      describeGoal(board.rules),
      describePosition(board),
    );
  } else if (
    !isSolving(view) &&
    (view.cells !== before.cells || view.moves !== before.moves || isSolving(before))
  ) {
    const verbs: Partial<Record<typeof event.name, string>> = {
      undo: t('Undone.'),
      redo: t('Redone.'),
      restart: t('Restarted.'),
      chaseLights: t('Chased.'),
      stopSolving: t('Stopped.'),
    };
    parts.push(
      verbs[event.name] ?? '',
      describePosition(board),
      origin.kind === 'draft' ? '' : `${countMoves(view.moves)}.`,
    );
  }
  if (!notice.quiet && (notice.text !== lastNotice?.text || (happened && event.name !== 'press')))
    parts.push(notice.text);
  return parts.filter(Boolean).join(' ');
}
