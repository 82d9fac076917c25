import { t } from '@vscode/l10n';
import { isCustom, reach, type Rules } from '../../src/engine/rules';
import { placeOf } from '../../src/words/names';
import { h, setAttribute } from '../dom';
import { colourName, hueOf, isPainted } from './colours';
import type { Mark } from './marks';
import { glyph } from './picture';

/** Patterns with a shape for each of nine cells number them like a keypad. */
export function isKeypad({ pattern }: Rules): boolean {
  return 'shapes' in pattern && !isCustom(pattern);
}

/** One cell of the board: a toggle button, placed where its shape draws it. */
export class Light {
  readonly element = h('button', { type: 'button', class: 'light', tabindex: '-1' });
  private readonly name: string;
  private colour = -1;
  private mark: Mark | undefined;

  /** `radius` is that of the glyph, on a light that has a shape of its own. */
  constructor(
    private readonly rules: Rules,
    cell: number,
    radius: number,
  ) {
    const { element } = this;
    const { shape } = rules;
    const { x, y } = shape.centre(cell);
    element.dataset.cell = String(cell);
    element.style.cssText = `left:${x - 0.5}em;top:${y}em;--depth:${y / shape.form.height}`;
    this.name = placeOf(shape, cell);
    if (isKeypad(rules)) {
      this.name += `, ${t('square {0}', cell + 1)}`;
      element.append(h('span', { class: 'number', 'aria-hidden': 'true', 'data-number': String(cell + 1) }));
    } else if (isCustom(rules.pattern)) {
      element.append(glyph(rules, cell, radius));
      const places = reach(rules, cell)
        .slice(0, 25)
        .map((other) => placeOf(shape, other));
      element.setAttribute('aria-description', t('Changes: {0}', places.join('; ')));
    }
  }

  draw(colour: number, mark: Mark | undefined): void {
    if (colour === this.colour && mark?.words === this.mark?.words) return;
    [this.colour, this.mark] = [colour, mark];
    const { rules, element } = this;
    const hue = (isPainted(rules) || rules.colours > 2) && colourName(rules, colour);
    setAttribute(element, 'aria-label', [this.name, hue, mark?.words].filter(Boolean).join(', '));
    setAttribute(
      element,
      'aria-pressed',
      isPainted(rules) ? undefined : String(colour > 0 && mark?.kind !== 'hole'),
    );
    setAttribute(element, 'data-hue', hueOf(rules, colour));
    setAttribute(element, 'data-mark', mark?.kind);
    setAttribute(element, 'data-count', mark?.text);
  }
}
