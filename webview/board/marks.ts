import { t } from '@vscode/l10n';
import type { Board } from '../../src/engine/board';
import type { Aid } from '../../src/protocol';
import type { View } from '../link/prediction';

/** What is drawn on one light, and how a screen reader says it. */
export interface Mark {
  readonly kind: 'hint' | 'solution' | 'proof' | 'repaired' | 'nudge' | 'pencil' | 'hole';
  readonly text?: string;
  readonly words: string;
}

export type Marked = Pick<View, 'aid' | 'marks' | 'editing' | 'board'>;

function coachMark({ aid, board }: Marked, cell: number): Mark | undefined {
  const counted = (kind: Mark['kind'], count: number, once: string, often: string) =>
    count > 0
      ? { kind, text: count > 1 ? String(count) : undefined, words: count > 1 ? often : once }
      : undefined;
  switch (aid.kind) {
    case 'none':
      return undefined;
    case 'hint':
      return aid.cell === cell ? { kind: 'hint', words: t('hint') } : undefined;
    case 'nudge':
      return aid.cells.includes(cell) ? { kind: 'nudge', words: t('look here') } : undefined;
    case 'repaired':
      return aid.cells.includes(cell) ? { kind: 'repaired', words: t('changed') } : undefined;
    case 'proof': {
      const weight = Number(aid.weights?.[cell] ?? 0);
      return counted('proof', weight, t('in the proof'), t('counts {0} times in the proof', weight));
    }
    case 'solution': {
      const count = Number(aid.presses[cell]);
      if (count === 0 || (aid.mode === 'pointer' && board.rules.shape.rowOf(cell) > 0)) return undefined;
      const turns = aid.order?.flatMap((other, i) => (other === cell ? i + 1 : []));
      if (turns)
        return {
          kind: 'solution',
          text: String(turns[0]) + (turns.length > 1 ? '+' : ''),
          words: t('press number {0}', turns.join(', ')),
        };
      return counted('solution', count, t('press once'), t('press {0} times', count));
    }
  }
}

/** The cells whose digit is not 0. */
export const markedIn = (digits: string) =>
  Array.from(digits, (_, cell) => cell).filter((cell) => digits[cell] > '0');

/** The lights that the coach has marked. */
export function advised(aid: Aid, { rules }: Board): readonly number[] {
  if ('cell' in aid) return [aid.cell];
  if ('cells' in aid) return aid.cells;
  if (aid.kind === 'none') return [];
  const counts = aid.kind === 'proof' ? (aid.weights ?? '') : aid.presses;
  const shown = aid.kind === 'solution' && aid.mode === 'pointer' ? rules.shape.columns : counts.length;
  return markedIn(counts.slice(0, shown));
}

export function markAt(view: Marked, cell: number): Mark | undefined {
  const own = view.marks.includes(cell);
  if (own && view.editing) return { kind: 'hole', words: t('hole') };
  const mark = coachMark(view, cell);
  if (!own || (mark && mark.kind !== 'nudge')) return mark;
  return { kind: 'pencil', words: [mark?.words, t('pencil mark')].filter(Boolean).join(', ') };
}
