import type { View } from '../link/prediction';
import type { Lights } from './lights';

const MOST_FLASHES = 9;

/** The motions of a press, a chase and a win, derived from before and after. Looks are in the CSS. */
export class Effects {
  constructor(
    private readonly field: HTMLElement,
    private readonly lights: Lights,
  ) {
    field.addEventListener('animationend', ({ animationName, target }) => {
      field.classList.remove(animationName);
      (target as Element).classList.remove(animationName);
    });
  }

  show(before: View | undefined, view: View): void {
    const { field } = this;
    if (!before) return;
    const { last, board } = view;
    const happened = last.id !== before.last.id;
    const same = before.puzzle === view.puzzle && before.board.cells.length === board.cells.length;
    const chased = happened && last.name === 'chaseLights' && view.moves > before.moves;
    if (chased) field.classList.add('sweep');
    else if (same && board !== before.board)
      this.lights.afterglow.show(before.board, board, view.moves > before.moves ? view.cursor : undefined);
    if (view.note?.kind === 'wanted' && before.note?.kind !== 'wanted')
      this.lights.at(view.cursor)?.classList.add('shake');
    if (view.rush && before.rush && view.rush.score > before.rush.score) field.classList.add('score');
    if (!view.won || view.rush) {
      field.classList.remove('flash');
    } else if (!before.won && same) {
      const { rows, columns } = board.rules.shape;
      field.style.setProperty('--flashes', String(Math.min(MOST_FLASHES, Math.max(rows, columns))));
      field.classList.add('flash');
    }
  }

  stop(): void {
    this.field.classList.remove('sweep', 'flash');
  }
}
