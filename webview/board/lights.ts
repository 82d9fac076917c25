import { t } from '@vscode/l10n';
import { due, mayPress } from '../../src/engine/board';
import { isCustom, reach, sameRules, type Rules } from '../../src/engine/rules';
import { describeShape } from '../../src/game/size';
import { h, setAttribute, svg } from '../dom';
import type { Layout } from '../layout';
import type { View } from '../link/prediction';
import { Light } from './light';
import { markAt } from './marks';
import { glyphRadius, outline, threadsOf } from './picture';

export interface Scene extends Pick<View, 'board' | 'aid' | 'marks' | 'cursor' | 'editing'> {
  /** Whether presses are taken. */
  readonly live: boolean;
  readonly layout: Layout;
}

export interface Touch {
  press(cell: number): void;
  mark(cell: number): void;
  point(cell: number): void;
}

/** The border of a board that scrolls, as in the styles. */
const BORDER = 8;

/**
 * The board. Only the lights in view exist, and the cursor's, so a large one costs no more than a
 * screenful. To make screen readers pass the arrows and letters on, it is a `toolbar` in an `application`:
 * Orca stays in focus mode inside an application, but does not enter it for one.
 */
export class Lights {
  private readonly table = h('div', { role: 'toolbar', class: 'grid', 'aria-roledescription': t('board') });
  readonly element = h('div', { role: 'application', class: 'scroller', tabindex: '-1' }, this.table);
  /** Outlines, over the lights. One path serves any shape. */
  private readonly rings = {
    area: svg('path', { class: 'area' }),
    reached: svg('path', { class: 'reached' }),
    reachedLit: svg('path', { class: 'reached lit' }),
    halo: svg('path', { class: 'halo' }),
    cursor: svg('path', { class: 'cursor' }),
  };
  private readonly lights = new Map<number, Light>();
  private scene: Scene | undefined;
  private radius = 1;
  private scroll = { left: 0, top: 0 };
  private window = '';
  private hovered: number | undefined;
  private pointing = false;
  private stop: Light | undefined;

  constructor(touch: Touch) {
    const on = (type: string, handle: (cell: number, event: Event) => void) =>
      this.table.addEventListener(type, (event) => {
        const cell = (event.target as Element).closest<HTMLElement>('.light')?.dataset.cell;
        if (cell !== undefined) handle(Number(cell), event);
      });
    on('click', (cell) => touch.press(cell));
    on('contextmenu', (cell, event) => {
      event.preventDefault();
      event.stopPropagation();
      touch.mark(cell);
    });
    // A screen reader moves focus by itself.
    on('focusin', (cell) => {
      if (cell !== this.scene?.cursor && !this.pointing) touch.point(cell);
    });
    on('pointerover', this.hover.bind(this));
    on('pointerout', () => this.hover(undefined));
    this.element.addEventListener('scroll', () => {
      this.scroll = { left: this.element.scrollLeft, top: this.element.scrollTop };
      this.patch();
    });
  }

  draw(scene: Scene): void {
    const before = this.scene;
    const focused = this.table.contains(document.activeElement);
    this.scene = scene;
    const { rules } = scene.board;
    const fresh = !before || !sameRules(before.board.rules, rules);
    if (fresh) this.reset(rules);
    if (fresh || before.layout.light !== scene.layout.light)
      this.table.style.fontSize = `${scene.layout.light}px`;
    setAttribute(this.table, 'data-due', scene.editing ? undefined : scene.live ? due(scene.board) : 'none');
    if (fresh || before.cursor !== scene.cursor) this.reveal(scene, before === undefined);
    this.patch();
    if (focused) this.focus();
  }

  /** Never takes focus from the rest of VS Code. */
  focus(): void {
    if (document.hasFocus() && document.activeElement !== this.stop?.element)
      this.stop?.element.focus({ preventScroll: true });
  }

  /** With the pointer the preview follows it, and with keys the cursor. */
  setPointing(pointing: boolean): void {
    if (!pointing) this.hovered = undefined;
    if (pointing === this.pointing) return;
    this.pointing = pointing;
    this.drawRings();
  }

  at(cell: number): HTMLElement | undefined {
    return this.lights.get(cell)?.element;
  }

  private hover(cell: number | undefined): void {
    this.hovered = cell;
    this.drawRings();
  }

  /** Scrolls the cursor into view, by arithmetic: asking the browser where it is would force a layout. */
  private reveal({ board, cursor, layout }: Scene, first: boolean): void {
    if (!layout.scrolls || (first && cursor === 0)) return;
    const { x, y } = board.rules.shape.centre(cursor);
    const near = (offset: number, at: number, room: number) => {
      const [middle, margin] = [BORDER + at * layout.light, Math.min(1.6 * layout.light, room / 2 - BORDER)];
      return Math.max(0, Math.min(middle - margin, Math.max(offset, middle + margin + 2 * BORDER - room)));
    };
    const scroll = {
      left: near(this.scroll.left, x, layout.width),
      top: near(this.scroll.top, y, layout.height),
    };
    if (scroll.left !== this.scroll.left || scroll.top !== this.scroll.top)
      this.element.scrollTo((this.scroll = scroll));
  }

  private reset(rules: Rules): void {
    const { table } = this;
    const { shape } = rules;
    const { width, height, corners } = shape.form;
    const layer = (...paths: (SVGElement | undefined)[]) =>
      svg('svg', { class: 'layer', viewBox: `0 0 ${width} ${height}`, 'aria-hidden': 'true' }, ...paths);
    this.lights.clear();
    table.replaceChildren(layer(threadsOf(shape)), layer(...Object.values(this.rings)));
    [this.window, this.hovered] = ['', undefined];
    this.radius = isCustom(rules.pattern) ? glyphRadius(rules) : 1;
    table.style.cssText = `width:${width}em;height:${height}em`;
    table.classList.toggle('cut', corners !== undefined);
    if (corners) {
      const tall = 2 * Math.max(...corners.map(({ y }) => y));
      table.style.setProperty('--tall', String(tall));
      table.style.setProperty(
        '--cut',
        `polygon(${corners.map(({ x, y }) => `${50 + 95 * x}% ${50 + (95 * y) / tall}%`).join()})`,
      );
    }
    table.setAttribute('aria-label', t('Lights, {0}', describeShape(shape)));
  }

  private patch(): void {
    const { scene } = this;
    if (!scene) return;
    this.populate(scene);
    const marked = scene.aid.kind !== 'none' || scene.marks.length > 0;
    for (const [cell, light] of this.lights)
      light.draw(scene.board.cells[cell], marked ? markAt(scene, cell) : undefined);
    const stop = this.lights.get(scene.cursor);
    if (stop !== this.stop) {
      this.stop?.element.setAttribute('tabindex', '-1');
      stop?.element.setAttribute('tabindex', '0');
      this.stop = stop;
    }
    this.drawRings();
  }

  private populate({ board: { rules }, layout, cursor }: Scene): void {
    const { shape } = rules;
    const span = (offset: number, room: number) =>
      layout.scrolls
        ? [Math.floor(offset / layout.light) - 2, Math.ceil((offset + room) / layout.light) + 1]
        : [0, Infinity];
    const [[left, right], [top, bottom]] = [
      span(this.scroll.left, layout.width),
      span(this.scroll.top, layout.height),
    ];
    const window = [left, right, top, bottom].join();
    if (window === this.window && this.lights.has(cursor)) return;
    this.window = window;
    const wanted = new Set([cursor]);
    for (let row = 0; row < shape.rows; row++) {
      const { y } = shape.form.centre(shape.form.rowStart(row));
      if (y < top || y > bottom) continue;
      for (const cell of shape.row(row))
        if (cell !== undefined && shape.centre(cell).x > left && shape.centre(cell).x < right)
          wanted.add(cell);
    }
    for (const [cell, { element }] of this.lights) {
      if (wanted.has(cell) || element === document.activeElement) continue;
      element.remove();
      this.lights.delete(cell);
    }
    let next: Element | null = null;
    for (const cell of [...wanted].sort((a, b) => b - a)) {
      let light = this.lights.get(cell);
      if (!light) {
        this.lights.set(cell, (light = new Light(rules, cell, this.radius)));
        this.table.insertBefore(light.element, next);
      }
      next = light.element;
    }
  }

  private drawRings(): void {
    if (!this.scene) return;
    const { board, aid, cursor, live, editing } = this.scene;
    const { rules, cells } = board;
    const draw = (ring: SVGElement, list: readonly number[], scale: number) =>
      setAttribute(
        ring,
        'd',
        list.map((cell) => (this.lights.has(cell) ? outline(rules.shape, cell, scale) : '')).join(''),
      );
    const from = this.hovered ?? (this.pointing ? undefined : cursor);
    const reached =
      from === undefined || !live ? [] : editing ? [from] : mayPress(board, from) ? reach(rules, from) : [];
    const isDark = (cell: number) => cells[cell] === 0 && rules.goal !== 'any';
    this.table.classList.toggle('hovered', this.hovered !== undefined);
    draw(this.rings.reached, reached.filter(isDark), 0.74);
    draw(
      this.rings.reachedLit,
      reached.filter((cell) => !isDark(cell)),
      0.74,
    );
    draw(this.rings.area, aid.kind === 'nudge' ? aid.cells : aid.kind === 'hint' ? aid.about : [], 0.96);
    draw(this.rings.halo, [cursor], 1.02);
    draw(this.rings.cursor, [cursor], 1.02);
  }
}
