import { t } from '@vscode/l10n';
import { due, mayPress } from '../../src/engine/board';
import { cellsOf, isCustom, reach, sameRules, type Rules } from '../../src/engine/rules';
import { describeShape } from '../../src/game/size';
import { h, setAttribute, svg } from '../dom';
import { BORDER, MOST_BUTTONS, type Layout } from '../layout';
import type { View } from '../link/prediction';
import { Afterglow } from './afterglow';
import { hueOf } from './colours';
import { Light } from './light';
import { markAt } from './marks';
import { glyphRadius, outline, threadsOf } from './picture';
import { Tiles } from './tiles';
import { Viewport } from './viewport';

export interface Scene extends Pick<
  View,
  'board' | 'aid' | 'marks' | 'cursor' | 'editing' | 'last' | 'line' | 'puzzle'
> {
  /** Whether presses are taken. */
  readonly live: boolean;
  readonly layout: Layout;
}

export interface Touch {
  press(cell: number): void;
  mark(cell: number): void;
  point(cell: number): void;
}

/**
 * The board. Its lights are buttons or, if they are many, `Tiles`.
 * To make screen readers pass the arrows and letters on, it is a `toolbar` in an `application`:
 * Orca stays in focus mode inside an application, but does not enter it for one.
 */
export class Lights {
  private readonly table = h('div', { role: 'toolbar', class: 'grid', 'aria-roledescription': t('board') });
  readonly element = h('div', { role: 'application', class: 'scroller', tabindex: '-1' }, this.table);
  readonly viewport = new Viewport(this.element, () => {
    // Another light is under the pointer now.
    this.hovered = undefined;
    this.patch();
  });
  readonly afterglow = new Afterglow();
  /** Outlines, over the lights. One path serves any shape. */
  private readonly rings = {
    reached: svg('path', { class: 'reached' }),
    reachedColour: svg('path', { class: 'reached colour' }),
    areaHalo: svg('path', { class: 'area-halo' }),
    area: svg('path', { class: 'area' }),
    halo: svg('path', { class: 'halo' }),
    cursor: svg('path', { class: 'cursor' }),
  };
  private readonly lights = new Map<number, Light>();
  private scene: Scene | undefined;
  private radius = 1;
  private tiles: Tiles | undefined;
  private hovered: number | undefined;
  private pointing = false;
  /** The board must not scroll to it, or another light would come under the pointer. */
  private clicked: number | undefined;
  private stop: Light | undefined;

  constructor(touch: Touch) {
    const on = (type: string, handle: (cell: number, event: Event) => void) =>
      this.table.addEventListener(type, (event) => {
        const cell = this.cellUnder(event);
        if (cell !== undefined) handle(cell, event);
      });
    on('click', (cell) => touch.press((this.clicked = cell)));
    on('contextmenu', (cell, event) => {
      event.preventDefault();
      event.stopPropagation();
      touch.mark((this.clicked = cell));
    });
    // A screen reader moves focus by itself.
    on('focusin', (cell) => {
      if (cell !== this.scene?.cursor && !this.pointing) touch.point(cell);
    });
    for (const type of ['pointermove', 'pointerleave'])
      this.table.addEventListener(type, (event) =>
        this.hover(type === 'pointermove' ? this.cellUnder(event) : undefined),
      );
  }

  draw(scene: Scene): void {
    const before = this.scene;
    const focused = this.element.contains(document.activeElement);
    this.scene = scene;
    const { rules } = scene.board;
    const fresh = !before || !sameRules(before.board.rules, rules);
    if (fresh) this.reset(rules);
    else this.afterglow.show(before.board, scene.board, scene.cursor);
    if (fresh || before.layout.light !== scene.layout.light)
      this.table.style.fontSize = `${scene.layout.light}px`;
    setAttribute(this.table, 'data-due', scene.editing ? undefined : scene.live ? due(scene.board) : 'none');
    const marked = scene.last.name === 'mark' && scene.last.id !== before?.last.id;
    const moved = (marked || before?.cursor !== scene.cursor) && scene.cursor !== this.clicked;
    this.viewport.follow(scene, before ? fresh || moved : scene.cursor > 0);
    if (moved) this.clicked = undefined;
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
    if (!pointing) this.hovered = this.clicked = undefined;
    if (pointing === this.pointing) return;
    this.pointing = pointing;
    this.drawRings();
  }

  at(cell: number): HTMLElement | undefined {
    return this.lights.get(cell)?.element;
  }

  private hover(cell: number | undefined): void {
    if (cell === this.hovered) return;
    this.hovered = cell;
    this.drawRings();
  }

  private reset(rules: Rules): void {
    const { table } = this;
    const { shape } = rules;
    const { width, height, corners } = shape.form;
    const layer = (...paths: (SVGElement | undefined)[]) =>
      svg('svg', { class: 'layer', viewBox: `0 0 ${width} ${height}`, 'aria-hidden': 'true' }, ...paths);
    this.lights.clear();
    this.hovered = undefined;
    this.radius = isCustom(rules.pattern) ? glyphRadius(rules) : 1;
    this.tiles = shape.size > MOST_BUTTONS ? new Tiles(this.radius) : undefined;
    this.afterglow.clear();
    table.replaceChildren(
      layer(threadsOf(shape)),
      this.afterglow.element,
      layer(...Object.values(this.rings)),
    );
    if (this.tiles) table.append(this.tiles.element);
    else for (const cell of cellsOf(rules)) this.add(rules, cell);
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
    if (this.tiles) this.populate(scene, this.tiles);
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

  /** On a large board the cursor's button is the only one. */
  private populate(scene: Scene, tiles: Tiles): void {
    const [{ board, layout, cursor }, { scroll }] = [scene, this.viewport];
    const [left, top] = [scroll.left, scroll.top].map((offset) => (offset - BORDER) / layout.light);
    tiles.draw(scene, {
      left,
      top,
      right: left + layout.width / layout.light,
      bottom: top + layout.height / layout.light,
    });
    for (const [cell, { element }] of this.lights) {
      if (cell === cursor || element === document.activeElement) continue;
      element.remove();
      this.lights.delete(cell);
    }
    if (!this.lights.has(cursor)) this.add(board.rules, cursor);
  }

  private add(rules: Rules, cell: number): void {
    const light = new Light(rules, cell, this.radius);
    this.lights.set(cell, light);
    this.table.append(light.element);
  }

  private cellUnder(event: Event): number | undefined {
    const own = (event.target as Element).closest<HTMLElement>('.light')?.dataset.cell;
    if (own !== undefined) return Number(own);
    if (!this.tiles || !this.scene || !(event instanceof MouseEvent)) return undefined;
    const { shape } = this.scene.board.rules;
    const [column, row] = [event.offsetX, event.offsetY].map((at) =>
      Math.floor(at / (this.scene?.layout.light ?? 1)),
    );
    const inside = Math.min(row, column) >= 0 && row < shape.rows && column < shape.columns;
    return inside ? shape.cellIn(row * shape.columns + column) : undefined;
  }

  private drawRings(): void {
    if (!this.scene) return;
    const { board, aid, cursor, live, editing } = this.scene;
    const { rules, cells } = board;
    const draw = (ring: SVGElement, list: readonly number[], scale: number, atCursor = scale) =>
      setAttribute(
        ring,
        'd',
        list.map((cell) => outline(rules.shape, cell, cell === cursor ? atCursor : scale)).join(''),
      );
    const from = this.hovered ?? (this.pointing ? undefined : cursor);
    const reached =
      from === undefined || !live ? [] : editing ? [from] : mayPress(board, from) ? reach(rules, from) : [];
    const isColour = (cell: number) => !['off', 'on'].includes(hueOf(rules, cells[cell]));
    this.table.classList.toggle('hovered', this.hovered !== undefined);
    draw(
      this.rings.reached,
      reached.filter((cell) => !isColour(cell)),
      0.74,
    );
    draw(this.rings.reachedColour, reached.filter(isColour), 0.74);
    // The cursor would cover the outline of its own light.
    const area = aid.kind === 'nudge' ? aid.cells : aid.kind === 'hint' ? aid.about : [];
    for (const ring of [this.rings.areaHalo, this.rings.area])
      draw(ring, area, 0.96, this.pointing ? 0.96 : 0.78);
    draw(this.rings.halo, [cursor], 1.02);
    draw(this.rings.cursor, [cursor], 1.02);
  }
}
