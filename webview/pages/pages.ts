import { t } from '@vscode/l10n';
import type { Page } from '../../src/protocol';
import { h, redraw, setAttribute, setHidden, type Child } from '../dom';
import { link } from '../link/link';
import type { View } from '../link/prediction';
import { Calendar } from './calendar';
import { Gallery } from './gallery';
import { journey, pack } from './map';
import { records } from './records';

/** The pages that take the place of the board. */
export class Pages {
  private readonly body = h('div', { id: 'page-body', class: 'column' });
  readonly element = h('section', { class: 'page', tabindex: '0', hidden: '' }, this.body);
  readonly gallery = new Gallery(this.refresh.bind(this));
  private readonly calendar = new Calendar(this.refresh.bind(this));
  private kind: Page['kind'] | undefined;
  private outerScroll = 0;

  /** A puzzle has been chosen, and the host has yet to show it. */
  get leaving(): boolean {
    return link.view?.leaving ?? false;
  }

  /** Goes back a step within the page, if there is one to go. */
  back(): boolean {
    return this.kind === 'games' && this.gallery.back();
  }

  focus(): void {
    if (this.body.contains(document.activeElement)) return;
    (this.body.querySelector<HTMLElement>('[data-first]') ?? this.element).focus({ preventScroll: true });
  }

  draw(view: View): void {
    const { page } = view;
    const entered = page?.kind !== this.kind;
    this.kind = page?.kind;
    setHidden(this.element, !page);
    if (entered) {
      this.gallery.chosen = undefined;
      this.calendar.monthsBack = 0;
    }
    if (!page) {
      redraw(this.body, undefined, () => []);
      return;
    }
    const name = {
      journey: t('Journey'),
      calendar: t('Daily'),
      games: t('Games'),
      records: t('Records'),
      pack: t('Pack'),
    }[page.kind];
    setAttribute(this.element, 'aria-label', name);
    // Records has nothing to walk through, so it is read out on focus.
    setAttribute(this.element, 'aria-describedby', page.kind === 'records' ? this.body.id : undefined);
    const scroll = entered ? 0 : this.element.scrollTop;
    if (page.kind === 'games') this.gallery.showPars(page.pars);
    redraw(
      this.body,
      [{ ...page, pars: undefined }, this.gallery.chosen, this.calendar.monthsBack, view.hasPack],
      () => this.contents(page, view),
    );
    this.element.scrollTop = scroll;
  }

  private contents(page: Page, view: View): Child[] {
    switch (page.kind) {
      case 'journey':
        return journey(page);
      case 'pack':
        return pack(page);
      case 'calendar':
        return this.calendar.draw(page);
      case 'games':
        return this.gallery.draw(page, view.hasPack);
      case 'records':
        return records(page);
    }
  }

  /** Draws again after a choice within the page. A step leads in to another view of it, or out again. */
  private refresh(step?: 'in' | 'out'): void {
    if (step === 'in') this.outerScroll = this.element.scrollTop;
    if (link.view) this.draw(link.view);
    if (step) this.element.scrollTop = step === 'in' ? 0 : this.outerScroll;
    this.focus();
  }
}
