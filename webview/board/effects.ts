import type { View } from '../link/prediction';
import type { Lights } from './lights';

const MOST_FLASHES = 9;

/** The motions of a refusal, a chase and a win, derived from before and after. Looks are in the CSS. */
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
    const same = before.puzzle === view.puzzle;
    if (happened && last.name === 'chaseLights' && view.moves > before.moves) field.classList.add('sweep');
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
    this.lights.afterglow.clear();
  }
}
