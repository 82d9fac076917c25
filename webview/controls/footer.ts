import { t } from '@vscode/l10n';
import { chaseable } from '../../src/engine/chase';
import { COLOURS } from '../../src/engine/rules';
import { isRandomizable, variantFor, variantIdFor } from '../../src/game/origin';
import { canPunch } from '../../src/game/table';
import { byId, h, redraw, setAttribute, setHidden, type Child } from '../dom';
import { link } from '../link/link';
import { handOver, takeOver } from '../link/handover';
import type { View } from '../link/prediction';
import { overPar } from './ending';
import { action, button, iconButton, keyButton } from './buttons';

/* The buttons by the board. Each shows only where it makes sense. */

export function nextLabel({ origin, dailyNext }: View): string {
  return dailyNext ? t('Today’s Puzzle') : origin.kind === 'level' ? t('Next Level') : t('Next Puzzle');
}

/** The way to a better result after a win, if there is one. */
export function retry(view: View, look: string): Child {
  const label = view.helpSpent ? t('Try for Stars') : overPar(view) > 0 && t('Try for Par');
  return label && keyButton(label, 'restart', look);
}

/** A day's win has no result once the records are reset. */
const hasResult = ({ origin, firstWin, confirmed }: View) =>
  origin.kind === 'daily' && (firstWin !== undefined || !confirmed);

/** A button that has nothing to do for now keeps its place, and the focus. */
function enable(bar: Element, id: string, able: boolean): void {
  const element = byId(bar, id);
  if (element) setAttribute(element, 'aria-disabled', able ? undefined : 'true');
}

/** The footer: what changes the whole board. */
export class Footer {
  readonly element = h('div', { class: 'footer' });
  private chasing = { code: '', works: false };

  draw(view: View): void {
    const { origin, editing, rush, code } = view;
    if (code !== this.chasing.code) this.chasing = { code, works: chaseable(view.board.rules) === 'yes' };
    const random = isRandomizable(origin);
    // The journey's puzzles are made to be thought out.
    const chases = this.chasing.works && origin.kind !== 'journey' && !rush;
    const look = view.won || !random || view.par.kind === 'unwinnable' ? 'secondary' : 'primary';
    redraw(this.element, [editing, random, chases, look], () => {
      if (editing)
        return [
          button(t('Clear'), 'clearBoard'),
          button(t('Cancel'), 'cancelEdit'),
          button(t('Play'), 'playBoard', 'primary'),
        ];
      return [
        random && button(t('Randomize'), 'randomize', look),
        chases && button(t('Chase Lights'), 'chaseLights', look),
      ];
    });
    enable(this.element, 'chaseLights', !view.won);
  }
}

/** The tools: undo and help while playing, and the ways on after a win. */
export class Tools {
  readonly element = h('div', { class: 'tools' });
  /** In the editor, a press punches a hole. */
  punching = false;

  constructor(private readonly changed: () => void) {}

  draw(view: View): void {
    const { origin, editing, won, rush, par } = view;
    const punches = editing && canPunch(view.board);
    this.punching = (takeOver('punching', view.puzzle) !== undefined || this.punching) && punches;
    if (!this.punching) handOver({ punching: undefined });
    const over = won && overPar(view) > 0;
    const state = [
      punches,
      editing,
      won,
      over,
      view.helpSpent,
      origin.kind,
      view.dailyNext,
      won && hasResult(view),
      rush && Boolean(rush.over),
      par.kind === 'unwinnable',
    ];
    redraw(this.element, state, () => this.buttons(view, over));
    enable(this.element, 'undo', view.canUndo);
    enable(this.element, 'redo', view.canRedo);
    enable(this.element, 'restart', view.moves + view.marks.length + (rush ? 0 : view.elapsed) > 0);
  }

  private buttons(view: View, over: boolean): Child[] {
    const { rush } = view;
    const [undo, restart] = [
      iconButton('undo', t('Undo'), 'undo'),
      iconButton('restart', t('Restart'), 'restart'),
    ];
    if (view.editing)
      return [undo, iconButton('redo', t('Redo'), 'redo'), canPunch(view.board) && this.punch()];
    if (rush?.over)
      return [keyButton(t('Rush Again'), 'next', 'primary'), button(t('Back to Your Game'), 'endRush')];
    if (rush) return [undo, restart, iconButton('close', t('End Rush'), 'endRush')];
    if (view.won) {
      return [
        keyButton(nextLabel(view), 'next', 'primary'),
        retry(view, 'secondary'),
        over && keyButton(t('Review'), 'review'),
        hasResult(view) && button(t('Copy Result'), 'copyResult'),
      ];
    }
    const helps = view.par.kind !== 'unwinnable';
    const nudge = iconButton('nudge', t('Nudge'), 'nudge');
    nudge.title += `: ${t('where to look, for one star')}`;
    return [undo, restart, helps && nudge, helps && iconButton('hint', t('Hint'), 'hint')];
  }

  private punch(): HTMLElement {
    const toggle = action(
      'punch',
      'button quiet',
      () => {
        toggle.setAttribute('aria-pressed', String((this.punching = !this.punching)));
        handOver({ punching: this.punching ? { key: link.view?.puzzle ?? '' } : undefined });
        this.changed();
      },
      t('Punch Holes'),
    );
    toggle.setAttribute('aria-pressed', String(this.punching));
    toggle.title = t('A right click or M punches one too');
    return toggle;
  }
}

/** Puzzle Square's choice of colours, and its demonstration. */
export class Modes {
  private readonly select = h(
    'select',
    { 'aria-label': t('Color mode') },
    ...COLOURS.map((count) => h('option', { value: String(count) }, t('{0} Color Mode', count))),
  );
  readonly element: HTMLElement;
  private shown = '';

  constructor(startDemo: () => void) {
    this.element = h(
      'div',
      { class: 'modes', hidden: '' },
      this.select,
      action('demo', 'button secondary', startDemo, t('Demo Mode')),
    );
    this.select.addEventListener('change', () => {
      if (!link.view) return;
      const { origin, board } = link.view;
      const difficulty = origin.kind === 'dealt' ? origin.difficulty : undefined;
      link.send({
        type: 'deal',
        wish: {
          variant: variantIdFor(origin, board.rules),
          colours: COLOURS[this.select.selectedIndex],
          difficulty,
        },
      });
    });
  }

  draw({ origin, board: { rules }, code, editing }: View): void {
    setHidden(this.element, editing || !isRandomizable(origin) || !variantFor(origin, rules).modes);
    if (code !== this.shown) this.select.value = String(rules.colours);
    this.shown = code;
  }
}
