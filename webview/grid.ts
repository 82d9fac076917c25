import { t } from '@vscode/l10n';
import type { Board } from '../src/engine/board';
import { cellCount, reach, sameRules, type Rules } from '../src/engine/rules';
import type { Aid } from '../src/protocol';
import { radiusOf } from './diagram';
import { h, reconcile, setAttribute } from './dom';
import type { Layout } from './layout';
import { Light, markAt } from './light';

export interface Scene {
  readonly board: Board;
  readonly aid: Aid;
  /** The rules that a press follows now, for the preview. Absent when presses are not taken. */
  readonly pressing: Rules | undefined;
  readonly layout: Layout;
}

interface Row {
  readonly element: HTMLElement;
  readonly lights: Map<number, Light>;
}

/** The lights. Only those in view exist, and the cursor's, so a large board costs no more than a screenful. */
export class Grid {
  private readonly table = h('div', { role: 'grid', class: 'grid' });
  readonly element = h('div', { class: 'scroller', tabindex: '-1' }, this.table);
  private readonly rows = new Map<number, Row>();
  private scene: Scene | undefined;
  private radius = 1;
  private scroll = { left: 0, top: 0 };
  private window = '';
  private hovered: number | undefined;
  private previewed: Light[] = [];
  private stop: Light | undefined;

  constructor(
    public cursor: number,
    pressed: (cell: number) => void,
  ) {
    const cellOf = ({ target }: Event) => {
      const cell = (target as Element).closest('[role=gridcell]')?.querySelector('button')?.dataset.cell;
      return cell === undefined ? undefined : Number(cell);
    };
    this.table.addEventListener('click', (event) => {
      const cell = cellOf(event);
      if (cell === undefined) return;
      this.cursor = cell;
      pressed(cell);
      this.patch();
      this.focus();
    });
    // A screen reader moves focus by itself.
    this.table.addEventListener('focusin', (event) => {
      const cell = cellOf(event);
      if (cell === undefined || cell === this.cursor) return;
      this.cursor = cell;
      this.patch();
    });
    for (const type of ['pointerover', 'pointerleave']) {
      this.table.addEventListener(type, (event) => {
        this.hovered = cellOf(event);
        this.preview();
      });
    }
    this.element.addEventListener('scroll', () => {
      this.scroll = { left: this.element.scrollLeft, top: this.element.scrollTop };
      this.patch();
    });
  }

  draw(scene: Scene): void {
    const before = this.scene;
    this.scene = scene;
    const { rules } = scene.board;
    const fresh = !before || !sameRules(before.board.rules, rules);
    if (fresh) this.reset(rules, before === undefined);
    if (fresh || before.layout.light !== scene.layout.light)
      this.table.style.fontSize = `${scene.layout.light}px`;
    setAttribute(this.table, 'aria-disabled', scene.pressing ? undefined : 'true');
    this.patch();
    if (fresh && scene.layout.scrolls && (before || this.cursor > 0)) this.reveal();
  }

  /** Moves the cursor and keeps it in view. With `preview`, shows what a press there would do. */
  moveTo(cell: number, preview = false): void {
    this.cursor = cell;
    this.hovered = preview ? cell : undefined;
    this.patch();
    this.reveal();
    this.focus();
  }

  /** Never takes focus from the rest of VS Code. */
  focus(): void {
    if (document.hasFocus()) this.stop?.button.focus({ preventScroll: true });
  }

  private reveal(): void {
    if (this.scene?.layout.scrolls)
      this.stop?.element.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }

  private reset(rules: Rules, first: boolean): void {
    const { table } = this;
    this.rows.clear();
    table.replaceChildren();
    this.window = '';
    this.hovered = undefined;
    this.radius = radiusOf(rules);
    if (!first || !(this.cursor < cellCount(rules))) this.cursor = 0;
    table.style.width = `${rules.columns}em`;
    table.style.height = `${rules.rows}em`;
    table.setAttribute('aria-label', t('Board, {0} rows by {1} columns', rules.rows, rules.columns));
    table.setAttribute('aria-rowcount', String(rules.rows));
    table.setAttribute('aria-colcount', String(rules.columns));
  }

  private patch(): void {
    if (!this.scene) return;
    const { board, aid } = this.scene;
    const { columns } = board.rules;
    this.populate(this.scene);
    for (const [row, { lights }] of this.rows) {
      for (const [column, light] of lights)
        light.draw(board.cells[row * columns + column], markAt(aid, row * columns + column));
    }
    const stop = this.lightAt(this.cursor);
    if (stop !== this.stop) {
      this.stop?.button.setAttribute('tabindex', '-1');
      stop?.button.setAttribute('tabindex', '0');
      this.stop = stop;
    }
    this.preview();
  }

  private populate({ board: { rules }, layout }: Scene): void {
    const inView = (count: number, offset: number, room: number, cursor: number) => {
      const first = layout.scrolls ? Math.floor(offset / layout.light) - 2 : 0;
      const last = layout.scrolls ? Math.ceil((offset + room) / layout.light) : count;
      return Array.from({ length: count }, (_, i) => i).filter(
        (i) => (i >= first && i <= last) || i === cursor,
      );
    };
    const rows = inView(rules.rows, this.scroll.top, layout.height, Math.floor(this.cursor / rules.columns));
    const columns = inView(rules.columns, this.scroll.left, layout.width, this.cursor % rules.columns);
    const window = `${rows.join()} ${columns.join()}`;
    if (window === this.window) return;
    this.window = window;
    reconcile(this.table, this.rows, rows, (row) => {
      const element = h('div', { role: 'row', 'aria-rowindex': String(row + 1) });
      element.style.top = `${row}em`;
      element.style.setProperty('--depth', String(row / rules.rows));
      return { element, lights: new Map<number, Light>() };
    });
    for (const [row, { element, lights }] of this.rows) {
      reconcile(
        element,
        lights,
        columns,
        (column) => new Light(rules, row * rules.columns + column, this.radius),
      );
    }
  }

  private lightAt(cell: number): Light | undefined {
    const columns = this.scene?.board.rules.columns ?? 1;
    return this.rows.get(Math.floor(cell / columns))?.lights.get(cell % columns);
  }

  private preview(): void {
    const rules = this.scene?.pressing;
    const lights =
      rules && this.hovered !== undefined
        ? reach(rules, this.hovered).flatMap((cell) => this.lightAt(cell) ?? [])
        : [];
    for (const light of this.previewed)
      if (!lights.includes(light)) light.element.classList.remove('reached');
    for (const light of lights) light.element.classList.toggle('reached', true);
    this.previewed = lights;
  }
}
