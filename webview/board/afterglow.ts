import type { Board } from '../../src/engine/board';
import { h, setAttribute } from '../dom';
import { hueOf } from './colours';

/** A change of more lights than this does not fade. */
const MOST = 26;

/**
 * The fade of a press: the lights change at once, under copies in their old colours that fade away.
 * The compositor does that alone. Fading the lights themselves would paint them and their glow in every frame.
 */
export class Afterglow {
  readonly element = h('div', { class: 'afterglow' });
  private readonly copies: HTMLElement[] = [];
  private turn = false;

  /** `pressed` is the light that dips. */
  show({ rules, cells }: Board, after: Board, pressed: number): void {
    if (cells === after.cells) return;
    const changed: number[] = [];
    for (let cell = 0; cell < cells.length && changed.length <= MOST; cell++)
      if (cells[cell] !== after.cells[cell]) changed.push(cell);
    if (changed.length === 0 || changed.length > MOST) return;
    while (this.copies.length > changed.length) this.copies.pop()?.remove();
    changed.forEach((cell, i) => {
      const copy = (this.copies[i] ??= this.element.appendChild(h('div')));
      const { x, y } = rules.shape.centre(cell);
      copy.style.translate = `${x - 0.5}em ${y}em`;
      copy.classList.toggle('dip', cell === pressed);
      setAttribute(copy, 'data-hue', hueOf(rules, cells[cell]));
    });
    // An animation starts again when its name changes.
    this.turn = !this.turn;
    this.element.dataset.fade = this.turn ? 'odd' : 'even';
  }

  clear(): void {
    delete this.element.dataset.fade;
  }
}
