import { t } from '@vscode/l10n';
import { Autoplay } from './autoplay';
import { Effects } from './board/effects';
import { Lights } from './board/lights';
import { Banner } from './controls/banner';
import { Footer, Modes, Tools } from './controls/footer';
import { noticeFor, type Notice } from './controls/notice';
import { NoticeLine } from './controls/notice-line';
import { Score } from './controls/score';
import { Demo } from './demo';
import { h, setAttribute, setHidden } from './dom';
import { isStripOnTop, layOut, type Layout } from './layout';
import { link } from './link/link';
import type { View } from './link/prediction';

/** The board, and all that stands by it. */
export class Stage {
  readonly lights = new Lights({
    press: (cell) => this.press(cell),
    mark: (cell) => link.send({ type: 'mark', cells: [cell] }),
    point: (cell) => link.send({ type: 'point', cells: [cell] }),
  });
  readonly demo: Demo;
  private readonly autoplay = new Autoplay((cells) => link.send({ type: 'press', cells }));
  private readonly score = new Score();
  private readonly banner = new Banner();
  private readonly footer = new Footer();
  private readonly tools: Tools;
  private readonly notice = new NoticeLine();
  private readonly modes = new Modes(this.startDemo.bind(this));
  private readonly progress = h('div', {
    class: 'progress',
    role: 'progressbar',
    'aria-label': t('Solving'),
    hidden: '',
  });
  private readonly field = h(
    'div',
    { class: 'field' },
    this.lights.element,
    this.banner.element,
    this.progress,
  );
  private readonly effects = new Effects(this.field, this.lights);
  private readonly above = h('div', { class: 'above' });
  private readonly play = h('div', { class: 'play' }, this.field);
  private readonly rail = h('div', { class: 'rail' });
  /** Where the build strip goes while the board is in view. */
  readonly berth = h('div', { class: 'berth' });
  readonly element = h('div', { class: 'stage' }, this.above, this.play, this.rail);
  private room: { width: number; height: number } | undefined;
  private arranged = '';
  private shown: View | undefined;
  /** What the lights show, which can be a frame ahead of the rest. */
  private lit: { view: View; layout: Layout } | undefined;

  constructor(
    redraw: () => void,
    private readonly say: (text: string) => void,
  ) {
    this.demo = new Demo(redraw);
    this.tools = new Tools(redraw);
    // The stage's padding follows from the layout, so the layout must not follow from its content box.
    new ResizeObserver(() => {
      const { width, height } = this.element.getBoundingClientRect();
      if (width === 0 || (width === this.room?.width && height === this.room.height)) return;
      this.room = { width, height };
      if (this.lit) this.draw(this.lit.view);
    }).observe(this.element);
    new ResizeObserver(([{ contentRect }]) =>
      this.rail.style.setProperty('--strip', `${contentRect.height}px`),
    ).observe(this.berth);
  }

  /** Presses a cell, or else the cursor's. */
  press(cell?: number, typed = false): void {
    link.send(
      {
        type: this.tools.punching ? 'mark' : 'press',
        cells: cell === undefined ? undefined : [cell],
      },
      typed,
    );
  }

  /** Returns whether there was something to stop, in which case the input that stopped it does nothing else. */
  interrupt(): boolean {
    const [demonstrating, solving] = [this.demo.frame !== undefined, this.autoplay.playing];
    this.effects.stop();
    this.demo.stop();
    this.autoplay.stop();
    if (demonstrating) {
      this.tellFocus();
      this.say(t('Stopped.'));
    }
    return demonstrating || solving;
  }

  startDemo(): void {
    if (!link.view) return;
    this.demo.start(link.view.board.rules);
    this.tellFocus();
    this.say(t('Demo Mode. Any key or click stops it.'));
  }

  tellFocus(focused = document.hasFocus()): void {
    link.tellFocus(focused, focused && !this.demo.frame);
  }

  /** Brings only the lights up to date, if they are those of the same puzzle. */
  showMove(): void {
    const [{ view }, { lit }] = [link, this];
    if (view && view !== lit?.view && view.puzzle === lit?.view.puzzle) this.drawLights(view, lit.layout);
  }

  /** Returns the notice on show. */
  draw(view: View): Notice {
    const { frame } = this.demo;
    const { board } = view;
    const { width, height } = (this.room ??= this.element.getBoundingClientRect());
    const layout = layOut(board.rules.shape.form, width, height);
    this.arrange(layout, width, isStripOnTop(layout, width, height), view.editing);
    this.element.classList.toggle('compact', height - layout.height < 236);
    this.element.classList.toggle('editing', view.editing);
    this.element.classList.toggle('demo', frame !== undefined);
    this.field.classList.toggle('dense', board.cells.length > 150);
    this.field.classList.toggle('tiny', layout.light < 30);
    this.drawLights(view, layout);
    this.effects.show(this.shown, view);
    this.shown = view;
    this.banner.draw(view, !frame);
    for (const part of [this.score, this.footer, this.tools, this.modes]) part.draw(view);
    const notice: Notice = link.silent
      ? {
          text: `${t('VS Code’s extension host is not answering.')} ${view.rush ? t('If it restarts, this Rush ends.') : t('Play on: your presses are kept until it is back.')}`,
          tone: 'warning',
        }
      : noticeFor(view, link.clock.elapsed, this.tools.punching);
    this.notice.draw(
      frame ? { text: `${frame.caption} ${t('Any key stops it.')}` } : notice,
      view.aid.kind !== 'none',
    );
    setHidden(this.progress, !view.busy);
    this.autoplay.follow(view);
    return notice;
  }

  private drawLights(view: View, layout: Layout): void {
    const { frame } = this.demo;
    const cells = frame?.pressed === undefined ? [] : [frame.pressed];
    this.lit = { view, layout };
    this.lights.draw(
      frame
        ? { ...view, layout, board: frame.board, aid: { kind: 'repaired', cells }, marks: [], live: false }
        : { ...view, layout, live: !view.won && !view.rush?.over },
    );
  }

  private arrange(
    { arrangement, width, height, scrolls }: Layout,
    stageWidth: number,
    onTop: boolean,
    editing: boolean,
  ): void {
    const { field, above, play, rail, berth } = this;
    field.style.width = `${width}px`;
    field.style.height = `${height}px`;
    this.element.style.setProperty('--beside', `${stageWidth - width}px`);
    field.classList.toggle('scrolls', scrolls);
    this.element.classList.toggle('narrow', (arrangement === 'wide' ? stageWidth - width : stageWidth) < 360);
    const key = [arrangement, onTop, editing].join();
    if (this.arranged === key) return;
    this.arranged = key;
    setAttribute(this.element, 'data-arrangement', arrangement);
    this.element.classList.toggle('berthed', onTop);
    const [score, footer, tools, notice, modes] = [
      this.score,
      this.footer,
      this.tools,
      this.notice,
      this.modes,
    ].map(({ element }) => element);
    const focused = this.element.querySelector<HTMLElement>(':focus');
    above.replaceChildren(...(onTop ? [berth] : []), ...(arrangement === 'wide' ? [] : [score]));
    if (arrangement === 'tall') play.append(footer);
    // The verdict on a drawing changes with each click, and must not move Play.
    const rest = editing ? [footer, notice] : [notice, footer];
    const parts = {
      tall: [tools, notice, modes],
      wide: [score, tools, ...rest, modes],
      small: [tools, ...rest, modes],
    };
    rail.replaceChildren(...parts[arrangement], ...(onTop ? [] : [berth]));
    focused?.focus({ preventScroll: true });
  }
}
