import { t } from '@vscode/l10n';
import { pressRules } from '../src/game/origin';
import type { HostMessage, Settings } from '../src/protocol';
import { Autoplay } from './autoplay';
import { Banner } from './banner';
import { Demo } from './demo';
import { h, setAttribute } from './dom';
import { Effects } from './effects';
import { drawFooter, Modes } from './footer';
import { Grid } from './grid';
import { restored, sendPress } from './host';
import { layOut } from './layout';
import { noticeFor, NoticeLine, type Notice } from './notice';
import { Prediction, type View } from './prediction';
import { Score } from './score';
import { SheetPane } from './sheets/sheet';
import { describeChange, describeRow, Voice } from './speech';
import { Strip } from './controls/strip';

/** Puts the parts together, and draws each view on them. */
export class Page {
  readonly grid = new Grid(restored.cursor, (cell) => {
    this.press([cell]);
  });
  readonly demo = new Demo(this.draw.bind(this));
  readonly autoplay = new Autoplay(this.press.bind(this));
  view: View | undefined;

  private readonly prediction = new Prediction();
  private readonly score = new Score();
  private readonly strip = new Strip();
  private readonly banner = new Banner();
  private readonly notice = new NoticeLine();
  private readonly modes = new Modes(this.startDemo.bind(this));
  private readonly sheet = new SheetPane();
  private readonly voice = new Voice();
  private readonly progress = h('div', {
    class: 'progress',
    role: 'progressbar',
    'aria-label': t('Solving'),
    hidden: '',
  });
  private readonly field = h(
    'div',
    { class: 'field' },
    this.grid.element,
    this.banner.element,
    this.progress,
  );
  private readonly footer = h('div', { class: 'footer' });
  private readonly stage = h(
    'div',
    { class: 'stage' },
    h('div', { class: 'above' }, this.score.element),
    h('div', { class: 'play' }, this.field, this.footer),
    h('div', { class: 'below' }, this.modes.element, this.notice.element),
    this.strip.element,
  );
  readonly effects = new Effects(this.field);
  readonly element = h(
    'main',
    { class: 'unseen' },
    this.stage,
    this.sheet.element,
    this.voice.element,
    this.strip.voice.element,
  );

  private receivedAt = 0;
  private room: { width: number; height: number } | undefined;
  private spoken: { view: View; notice: Notice } | undefined;
  private demoWanted = false;

  constructor() {
    new ResizeObserver(([{ contentRect }]) => {
      this.room = contentRect;
      this.draw();
    }).observe(this.stage);
  }

  receive(message: HostMessage): void {
    switch (message.type) {
      case 'snapshot':
        this.prediction.confirm(message.snapshot, message.ack);
        this.receivedAt = performance.now();
        if (message.snapshot.event.id !== this.view?.event.id) this.demo.stop();
        this.draw();
        if (this.demoWanted) this.startDemo();
        break;
      case 'settings':
        this.configure(message.settings);
        break;
      case 'jobs':
        this.strip.draw(message.jobs);
        break;
      case 'perform':
        if (message.what === 'demo') this.startDemo();
        else if (message.what === 'focusBoard') this.focusBoard();
        else if (this.view) this.voice.say(describeRow(this.view.board, this.grid.cursor));
    }
  }

  configure({ themeColours, animations }: Settings): void {
    this.element.classList.toggle('themed', themeColours);
    this.element.classList.toggle('still', !animations);
  }

  /** Draws the press now. The host's snapshot will confirm it. */
  press(cells: number[]): void {
    if (!this.view || this.view.won) return;
    sendPress(this.prediction.press(this.view, cells));
    this.draw();
  }

  /** Someone who steps through the colour modes with the arrows stays in that control. */
  private focusBoard(): void {
    if (document.activeElement?.matches('main:not(.pointing) select') !== true) this.grid.focus();
  }

  private startDemo(): void {
    this.demoWanted = !this.view;
    if (!this.view) return;
    this.demo.start(this.view.board.rules);
    this.voice.say(t('Demo Mode. Any key or click stops it.'));
  }

  private draw(): void {
    const before = this.view;
    const view = (this.view = this.prediction.view());
    if (!view) return;
    const { frame } = this.demo;
    this.effects.show(before, view);
    const openedSheet = this.sheet.draw(view);
    this.drawBoard(view);
    this.score.draw(view, this.receivedAt);
    this.banner.draw(view, view.won && !frame);
    drawFooter(this.footer, view);
    this.modes.draw(view);
    const notice = noticeFor(view);
    this.notice.draw(frame ? { text: `${frame.caption} ${t('Any key stops it.')}` } : notice);
    this.progress.hidden = !view.busy;
    this.element.classList.toggle('unseen', false);
    setAttribute(this.element, 'data-confirmed', String(view.confirmed));
    setAttribute(this.element, 'data-deal', String(view.deal));

    this.autoplay.follow(view);
    if (view.aid.kind === 'hint' && (before?.aid.kind !== 'hint' || before.event.id !== view.event.id))
      this.grid.moveTo(view.aid.cell);
    else if (document.activeElement === document.body || document.activeElement?.closest('[hidden]'))
      this.grid.focus();
    if (openedSheet) this.voice.say(t('{0} is open after the board. Escape closes it.', openedSheet));
    if (view.confirmed) this.speak(view, notice);
  }

  private drawBoard(view: View): void {
    const { frame } = this.demo;
    const { rules } = view.board;
    const { width, height } = (this.room ??= this.stage.getBoundingClientRect());
    const layout = layOut(rules, width, height);
    this.field.style.width = `${layout.width}px`;
    this.field.style.setProperty('--height', `${layout.height}px`);
    this.field.classList.toggle('scrolls', layout.scrolls);
    this.field.classList.toggle('dense', rules.rows * rules.columns > 400);
    this.stage.classList.toggle('compact', layout.compact);
    this.stage.classList.toggle('editing', view.origin.kind === 'draft');
    this.stage.classList.toggle('demo', frame !== undefined);
    this.grid.draw(
      frame
        ? {
            layout,
            board: frame.board,
            aid: { kind: 'repaired', cells: frame.pressed === undefined ? [] : [frame.pressed] },
            pressing: undefined,
          }
        : {
            layout,
            board: view.board,
            aid: view.aid,
            pressing: view.won ? undefined : pressRules(view.origin, rules),
          },
    );
  }

  private speak(view: View, notice: Notice): void {
    const text = describeChange(this.spoken?.view, view, notice, this.spoken?.notice);
    this.spoken = { view, notice };
    if (text) this.voice.say(text);
  }
}
