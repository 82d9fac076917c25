import type { View } from './prediction';

const MOST_FLASHES = 9;
/** Presses closer together than this skip the fade, whose frames would hold up the next press. */
const HURRY = 200;

/** The sweep of a chase and the flash of a win, derived from before and after. Looks are in the CSS. */
export class Effects {
  private lastMove = -Infinity;

  constructor(private readonly field: HTMLElement) {
    field.addEventListener('animationend', ({ animationName }) => {
      field.classList.remove(animationName);
    });
  }

  show(before: View | undefined, view: View): void {
    const { field } = this;
    if (!before) return;
    const { event, board } = view;
    // A dense board has no fade to skip, and the class would restyle all its lights.
    if (view.moves !== before.moves && !field.classList.contains('dense')) {
      field.classList.toggle('hurried', !view.confirmed && performance.now() - this.lastMove < HURRY);
      this.lastMove = performance.now();
    }
    if (event.id !== before.event.id && event.name === 'chaseLights' && view.moves > before.moves)
      field.classList.add('sweep');
    if (!view.won) {
      field.classList.remove('flash');
    } else if (!before.won && before.deal === view.deal) {
      field.style.setProperty(
        '--flashes',
        String(Math.min(MOST_FLASHES, Math.max(board.rules.rows, board.rules.columns))),
      );
      field.classList.add('flash');
    }
  }

  stop(): void {
    this.field.classList.remove('sweep', 'flash');
  }
}
