import { t } from '@vscode/l10n';
import type { Page } from '../../src/protocol';
import { byId, h, redraw, setAttribute, setHidden, type Child } from '../dom';
import { handOver, takeOver } from '../link/handover';
import { link } from '../link/link';
import type { View } from '../link/prediction';
import { Ticker } from '../ticker';
import { Calendar } from './calendar';
import { Gallery } from './gallery';
import { journey, pack, tileId } from './map';
import { records } from './records';

const MINUTE = 60_000;

/** Another pack is another page, and so is another day's calendar. */
function keyOf(page?: Page): string {
  if (page?.kind === 'pack') return [page.name, page.tiles.length, page.tiles.at(0)?.code.slice(-9)].join();
  return page?.kind === 'calendar' ? String(page.today) : (page?.kind ?? '');
}

/** The pages that take the place of the board. */
export class Pages {
  private readonly body = h('div', { class: 'column' });
  readonly element = h('section', { class: 'page', tabindex: '0', hidden: '' }, this.body);
  readonly gallery = new Gallery(this.refresh.bind(this));
  private readonly calendar = new Calendar(this.refresh.bind(this));
  private readonly midnight = new Ticker();
  private key: string | undefined;
  private outerScroll = 0;
  /** The `data-id` that had the focus last. The palette, or a visit to the code, takes it off the page. */
  private focused: string | undefined;

  constructor() {
    this.body.addEventListener('focusin', ({ target }) => {
      this.focused = (target as HTMLElement).dataset.id;
      this.handOver();
    });
    this.element.addEventListener('scrollend', () => this.handOver());
  }

  /** A puzzle has been chosen, and the host has yet to show it. */
  get leaving(): boolean {
    return link.view?.leaving ?? false;
  }

  /** Goes back a step within the page, if there is one to go. */
  back(): boolean {
    return this.gallery.back();
  }

  focus(): void {
    if (this.body.contains(document.activeElement)) return;
    const target = byId(this.body, this.focused) ?? this.body.querySelector<HTMLElement>('[data-first]');
    // Firefox goes by how the focus last moved, and not by the key that opened the page.
    const focusVisible = this.element.closest('.pointing') ? undefined : true;
    (target ?? this.element).focus({ preventScroll: true, focusVisible });
  }

  draw(view: View): void {
    const { page } = view;
    const key = keyOf(page);
    const [entered, left] = [key !== this.key, takeOver('page', key)];
    this.key = key;
    setHidden(this.element, !page);
    // The host has no timer, and the day may end while the calendar is on show.
    if (page?.kind !== 'calendar') this.midnight.stop();
    else this.midnight.after(MINUTE - (Date.now() % MINUTE), () => link.send({ type: 'sync' }));
    if (entered) {
      this.gallery.chosen = left?.chosen;
      this.calendar.monthsBack = left?.monthsBack ?? 0;
      [this.focused, this.outerScroll] = [left?.focused, left?.outerScroll ?? 0];
    }
    if (!page) {
      redraw(this.body, undefined, () => []);
      if (entered) handOver({ page: undefined });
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
    // As on the board, a screen reader then passes the arrows on. Records is read and not walked.
    const ifWalked = (value: string) => (page.kind === 'records' ? undefined : value);
    setAttribute(this.element, 'role', ifWalked('application'));
    setAttribute(this.body, 'role', ifWalked('toolbar'));
    setAttribute(this.body, 'aria-roledescription', ifWalked(t('page')));
    setAttribute(this.body, 'aria-label', ifWalked(name));
    const scroll = entered ? (left?.top ?? 0) : this.element.scrollTop;
    if (page.kind === 'games') this.gallery.showPars(page.offer);
    redraw(this.body, [{ ...page, offer: undefined }, this.gallery.chosen, this.calendar.monthsBack], () =>
      this.contents(page),
    );
    this.element.scrollTop = scroll;
    if (entered && !left) this.showIfFar(this.placeOn(page, view));
    this.handOver();
  }

  /** The `data-id` of where the player is on a page: the game last chosen, or the puzzle in play. */
  private placeOn(page: Page, { origin, last, won }: View): string | undefined {
    if (page.kind === 'games') return this.body.querySelector<HTMLElement>('[data-first]')?.dataset.id;
    if (origin.kind === 'pack') return last.name === 'pack' ? tileId(origin, origin.index + 1) : undefined;
    if (origin.kind !== 'journey' || page.kind !== 'journey') return undefined;
    // After a win Enter leads on, as Continue would, unless that is far from here.
    const { next } = page;
    const onward = won && next?.kind === 'journey' && [0, 1].includes(next.chapter - origin.chapter);
    const stop = onward ? next : origin;
    return tileId(stop, stop.index + 1);
  }

  private showIfFar(id: string | undefined): void {
    const control = byId(this.body, id);
    if (!control || control.getBoundingClientRect().bottom <= innerHeight) return;
    control.scrollIntoView({ block: 'center' });
    this.focused = id;
  }

  private handOver(): void {
    const { key = '', focused, outerScroll, element, gallery, calendar } = this;
    handOver({
      page: {
        key,
        top: element.scrollTop,
        outerScroll,
        focused,
        monthsBack: calendar.monthsBack,
        chosen: gallery.chosen,
      },
    });
  }

  private contents(page: Page): Child[] {
    switch (page.kind) {
      case 'journey':
        return journey(page);
      case 'pack':
        return pack(page);
      case 'calendar':
        return this.calendar.draw(page);
      case 'games':
        return this.gallery.draw(page);
      case 'records':
        return records(page);
    }
  }

  /** Draws again after a choice within the page. A step leads in to another view of it, or out again. */
  private refresh(step?: 'in' | 'out'): void {
    if (step === 'in') this.outerScroll = this.element.scrollTop;
    if (step) this.focused = undefined;
    if (link.view) this.draw(link.view);
    if (step) this.element.scrollTop = step === 'in' ? 0 : this.outerScroll;
    this.focus();
  }
}
