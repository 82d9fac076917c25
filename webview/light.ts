import { t } from '@vscode/l10n';
import { isCustom, reach, type Rules } from '../src/engine/rules';
import type { Aid } from '../src/protocol';
import { colourName, hueOf, isPainted } from './colours';
import { diagram, surroundings } from './diagram';
import { h, setAttribute } from './dom';

export interface Mark {
  readonly kind: Exclude<Aid['kind'], 'none'>;
  readonly count: number;
}

export function markAt(aid: Aid, cell: number): Mark | undefined {
  if (aid.kind === 'none') return undefined;
  const count =
    aid.kind === 'hint'
      ? aid.cell === cell
      : aid.kind === 'repaired'
        ? aid.cells.includes(cell)
        : (aid.kind === 'proof' ? aid.weights : aid.presses)[cell];
  return Number(count) > 0 ? { kind: aid.kind, count: Number(count) } : undefined;
}

export function placeOf({ columns }: Rules, cell: number): string {
  return t('Row {0}, column {1}', Math.floor(cell / columns) + 1, (cell % columns) + 1);
}

/** Patterns with a shape for each of nine cells number them like a keypad. */
export function isKeypad({ pattern }: Rules): boolean {
  return 'shapes' in pattern && !isCustom(pattern);
}

function describeMark({ kind, count }: Mark): string {
  if (kind === 'solution') return count > 1 ? t('press {0} times', count) : t('press once');
  if (kind === 'proof') return count > 1 ? t('counts {0} times in the proof', count) : t('in the proof');
  return kind === 'hint' ? t('hint') : t('changed');
}

/** Shapes that reach farther than this are too fine to draw in a light. Hovering shows them. */
const WIDEST_GLYPH = 4;

/** One cell of the grid, and its button. */
export class Light {
  readonly element: HTMLElement;
  readonly button: HTMLButtonElement;
  private shown = '';

  constructor(
    private readonly rules: Rules,
    private readonly cell: number,
    radius: number,
  ) {
    const column = cell % rules.columns;
    this.button = h('button', { type: 'button', class: 'light', tabindex: '-1', 'data-cell': String(cell) });
    this.element = h(
      'div',
      {
        role: 'gridcell',
        'aria-colindex': String(column + 1),
        'data-number': isKeypad(rules) ? String(cell + 1) : undefined,
      },
      this.button,
    );
    this.element.style.left = `${column}em`;
    if (isCustom(rules.pattern)) {
      this.button.append(diagram(surroundings(rules, cell, Math.min(radius, WIDEST_GLYPH))));
      const places = reach(rules, cell)
        .slice(0, 25)
        .map((other) => placeOf(rules, other));
      this.button.setAttribute('aria-description', t('Changes: {0}', places.join('; ')));
    }
  }

  draw(colour: number, mark: Mark | undefined): void {
    const state = mark ? `${colour} ${mark.kind} ${mark.count}` : String(colour);
    if (state === this.shown) return;
    this.shown = state;
    const { rules, cell, button } = this;
    let name = placeOf(rules, cell);
    if (isKeypad(rules)) name += `, ${t('square {0}', cell + 1)}`;
    if (isPainted(rules) || rules.colours > 2) name += `, ${colourName(rules, colour)}`;
    if (mark) name += `, ${describeMark(mark)}`;
    setAttribute(button, 'aria-label', name);
    setAttribute(button, 'aria-pressed', isPainted(rules) ? undefined : String(colour > 0));
    setAttribute(button, 'data-hue', hueOf(rules, colour));
    setAttribute(button, 'data-mark', mark?.kind);
    setAttribute(button, 'data-count', mark && mark.count > 1 ? String(mark.count) : undefined);
  }
}
