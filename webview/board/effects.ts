import type { View } from '../link/prediction';
import type { Lights } from './lights';

const MOST_FLASHES = 9;
/** Presses closer together than this skip the fade, whose frames would hold up the next press. */
const HURRY = 200;

/** The motions of a press, a chase and a win, derived from before and after. Looks are in the CSS. */
export class Effects {
  private lastMove = -Infinity;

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
    // A dense board has no fade to skip, and the class would restyle all its lights.
    if (view.moves !== before.moves && !field.classList.contains('dense')) {
      const hurried = !view.confirmed && performance.now() - this.lastMove < HURRY;
      field.classList.toggle('hurried', hurried);
      this.lastMove = performance.now();
      if (!hurried && same && view.moves === before.moves + 1)
        this.lights.at(view.cursor)?.classList.add('dip');
    }
    if (view.note?.kind === 'wanted' && before.note?.kind !== 'wanted')
      this.lights.at(view.cursor)?.classList.add('shake');
    if (happened && last.name === 'chaseLights' && view.moves > before.moves) field.classList.add('sweep');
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
