import { isCustom, type Rules } from '../../src/engine/rules';
import { svg } from '../dom';
import { hueOf } from './colours';
import { markAt, type Marked } from './marks';
import { offsetsOf, roundedSquare } from './picture';

const SIDE = 8;

/** Paths from a light's top left corner. */
const square = (inset: number, r: number) => `m${inset + r} ${inset}${roundedSquare(1 - 2 * (inset + r), r)}`;
const FACE = square(0.04, 0.17);
const SYMBOLS: Partial<Record<string, string>> = {
  red: square(0.34, 0.16),
  yellow: 'm.5 .34l.17 .3h-.34z',
  green: 'm.36 .36h.28v.28h-.28z',
  blue: 'm.5 .32l.18 .18l-.18 .18l-.18-.18z',
};
const [RING, FRAME] = [square(0.22, 0.28), square(0.16, 0.1)];

/** The part of a board that is in view, in lights. */
export interface Window {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** A large grid as small pictures, each of a few paths. Only those in view exist, and only one that changed is drawn again. */
export class Tiles {
  readonly element = document.createElement('div');
  private readonly tiles = new Map<number, { element: SVGElement; shown: string }>();

  constructor(private readonly radius: number) {
    this.element.ariaHidden = 'true';
  }

  draw(scene: Marked, { left, top, right, bottom }: Window): void {
    const { rows, columns } = scene.board.rules.shape;
    const wanted = new Set<number>();
    const first = (at: number) => Math.max(0, SIDE * Math.floor(at / SIDE));
    for (let y = first(top); y < Math.min(rows, bottom); y += SIDE) {
      for (let x = first(left); x < Math.min(columns, right); x += SIDE) {
        wanted.add(y * columns + x);
        this.drawTile(scene, x, y);
      }
    }
    for (const [corner, { element }] of this.tiles) {
      if (wanted.has(corner)) continue;
      element.remove();
      this.tiles.delete(corner);
    }
  }

  private drawTile(scene: Marked, left: number, top: number): void {
    const { rules, cells } = scene.board;
    const { shape } = rules;
    const marked = scene.aid.kind !== 'none' || scene.marks.length > 0;
    // A tile that hung over the board's edge would be more to scroll through.
    const [width, height] = [Math.min(SIDE, shape.columns - left), Math.min(SIDE, shape.rows - top)];
    const lights = [];
    let shown = '';
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        const cell = shape.cellIn((top + y) * shape.columns + left + x);
        if (cell === undefined) continue;
        const mark = marked ? markAt(scene, cell) : undefined;
        lights.push({ cell, x, y, mark });
        shown += String(cells[cell]) + (mark?.words ?? '');
      }
    }
    const corner = top * shape.columns + left;
    const before = this.tiles.get(corner);
    if (shown === before?.shown) return;

    const paths = new Map<string, string>();
    const texts: SVGElement[] = [];
    for (const { cell, x, y, mark } of lights) {
      const add = (look: string, path: string) =>
        paths.set(look, `${paths.get(look) ?? ''}M${x} ${y}${path}`);
      const hue = hueOf(rules, cells[cell]);
      if (mark?.kind === 'hole') {
        add('mark hole', FACE);
        continue;
      }
      add(`face ${hue}`, FACE);
      for (const path of isCustom(rules.pattern) ? this.glyph(rules, cell) : [SYMBOLS[hue] ?? []].flat())
        add(`ink ${hue}`, path);
      if (mark && mark.kind !== 'nudge')
        add(`mark ${mark.kind}`, mark.kind === 'proof' || mark.kind === 'repaired' ? FRAME : RING);
      if (mark?.text) texts.push(svg('text', { x: x + 0.5, y: y + 0.65 }, mark.text));
    }
    const element =
      before?.element ??
      this.element.appendChild(svg('svg', { class: 'tile-of-lights', viewBox: `0 0 ${width} ${height}` }));
    if (!before) element.style.cssText = `left:${left}em;top:${top}em;width:${width}em;height:${height}em`;
    // Faces come first, then ink, then marks.
    const layers = [...paths].sort(([a], [b]) => Number(a > b) - Number(a < b));
    element.replaceChildren(
      ...layers.map(([look, d]) => {
        const [layer, kind] = look.split(' ');
        return svg('path', { class: layer, [layer === 'mark' ? 'data-mark' : 'data-hue']: kind, d });
      }),
      ...texts,
    );
    this.tiles.set(corner, { element, shown });
  }

  private glyph(rules: Rules, cell: number): string[] {
    const step = 0.6 / (2 * this.radius + 1);
    const dot = `h${0.8 * step}v${0.8 * step}h${-0.8 * step}z`;
    return offsetsOf(rules, cell, this.radius).map(
      ({ x, y }) => `m${0.5 + (x - 0.4) * step} ${0.5 + (y - 0.4) * step}${dot}`,
    );
  }
}
