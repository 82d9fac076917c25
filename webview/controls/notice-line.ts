import { t } from '@vscode/l10n';
import { h, redraw, setAttribute, setText } from '../dom';
import { button } from './buttons';
import type { Notice } from './notice';

export class NoticeLine {
  private readonly text = h('p');
  private readonly offers = h('div', { class: 'offers' });
  private readonly aside = h('div', { class: 'aside' });
  readonly element = h('div', { class: 'notice' }, this.aside, this.text, this.offers);
  private raised = false;

  /** Help that was `asked` for is scrolled into view while it lasts, as a warning and an aside are. */
  draw({ text, offers = [], tone, aside }: Notice, asked: boolean): void {
    const before = this.element.textContent;
    setText(this.text, text);
    redraw(this.aside, aside, () => [
      aside && h('span', {}, aside.text, ' '),
      aside?.drawing && button(t('Bring It Back'), 'restoreEdit', 'link'),
    ]);
    setAttribute(this.element, 'data-tone', tone);
    redraw(this.offers, offers, () => offers.map((offer) => button(...offer)));
    if (this.element.textContent === before) return;
    const raised = asked || tone === 'warning' || aside !== undefined;
    if (raised) this.element.scrollIntoView({ block: 'nearest' });
    else if (this.raised) this.element.parentElement?.scrollTo(0, 0);
    this.raised = raised;
  }
}
