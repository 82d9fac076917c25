import { t } from '@vscode/l10n';
import { chaseable } from '../src/engine/chase';
import { variantFor } from '../src/game/origin';
import { whyNoChase } from '../src/game/words';
import { h, redraw } from './dom';
import { button, host } from './host';
import type { View } from './prediction';

export function drawFooter(footer: HTMLElement, { origin, board, code }: View): void {
  const drafting = origin.kind === 'draft';
  redraw(footer, [drafting, 'shapes' in board.rules.pattern ? code.slice(-8) : board.rules], () => {
    if (drafting)
      return [
        button(t('Clear'), 'clearBoard'),
        button(t('Cancel'), 'cancelEdit'),
        button(t('Play'), 'playBoard', 'primary'),
      ];
    const chase = button(t('Chase Lights'), 'chaseLights', 'primary');
    const obstacle = whyNoChase(chaseable(board.rules));
    // It stays focusable and clickable, so that it can say why.
    if (obstacle) chase.setAttribute('aria-disabled', 'true');
    chase.title = obstacle ?? t('Press below each lit light, from the top row down');
    return [button(t('Randomize'), 'randomize', 'primary'), chase];
  });
}

/** Puzzle Square's choice of colours, and its demonstration. */
export class Modes {
  private readonly select = h(
    'select',
    { 'aria-label': t('Colour mode') },
    ...[2, 3, 4].map((count) => h('option', { value: String(count) }, t('{0} Color Mode', count))),
  );
  private readonly demo = h('button', { type: 'button', class: 'button secondary' }, t('Demo Mode'));
  readonly element = h('div', { class: 'modes', hidden: '' }, this.select, this.demo);
  private shown = '';

  constructor(startDemo: () => void) {
    this.demo.addEventListener('click', startDemo);
    this.select.addEventListener('change', () => {
      host.postMessage({ type: 'colours', colours: ([2, 3, 4] as const)[this.select.selectedIndex] });
    });
  }

  draw({ origin, board: { rules }, code }: View): void {
    this.element.hidden = origin.kind === 'draft' || !variantFor(origin, rules).modes;
    if (code !== this.shown) this.select.value = String(rules.colours);
    this.shown = code;
  }
}
