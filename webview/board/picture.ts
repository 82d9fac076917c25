import type { Board } from '../../src/engine/board';
import { cellsOf, reach, type Rules } from '../../src/engine/rules';
import type { Point } from '../../src/engine/shapes/form';
import { grid, type Shape } from '../../src/engine/shapes/shape';
import { svg } from '../dom';
import { hueOf } from './colours';

const round = (value: number) => Math.round(value * 1000) / 1000;

/** A path from where the top edge begins. `side` is the straight part of an edge. */
export function roundedSquare(side: number, r: number): string {
  const turn = (x: number, y: number) => `a${r} ${r} 0 0 1 ${x * r} ${y * r}`;
  return `h${side}${turn(1, 1)}v${side}${turn(-1, 1)}h${-side}${turn(-1, -1)}v${-side}${turn(1, -1)}z`;
}

/** The edge of a light as an SVG path, at `scale` times its size. */
export function outline(shape: Shape, cell: number, scale: number): string {
  const { x, y } = shape.centre(cell);
  const { corners } = shape.form;
  if (corners)
    return `M${corners.map((corner) => `${round(x + scale * corner.x)} ${round(y + scale * corner.y)}`).join('L')}z`;
  const [r, side] = [round(scale / 5), round(scale * 0.6)];
  return `M${round(x - side / 2)} ${round(y - scale / 2)}${roundedSquare(side, r)}`;
}

export function threadsOf({ form }: Shape): SVGElement | undefined {
  return form.threads && svg('path', { class: 'threads', d: form.threads.join('') });
}

export interface Drawing {
  readonly shape: Shape;
  /** The hue of each cell. */
  readonly hues: readonly string[];
  /** A short text in each cell that needs more than a colour. */
  readonly captions?: readonly string[];
  /** Cells with a dot on them. */
  readonly dots?: readonly number[];
  /** Pixels for a light. Without them the styles give the size. */
  readonly scale?: number;
  /** What a screen reader says. Without it the drawing is hidden from one. */
  readonly label?: string;
}

/** A board in miniature, with one path for each hue however many cells there are. */
export function diagram({ shape, hues, captions = [], dots = [], scale, label }: Drawing): SVGElement {
  const { width, height } = shape.form;
  const paths = new Map<string, string>();
  hues.forEach((hue, cell) => paths.set(hue, (paths.get(hue) ?? '') + outline(shape, cell, 0.88)));
  const at = (cell: number) => shape.centre(cell);
  return svg(
    'svg',
    {
      class: 'diagram',
      viewBox: `0 0 ${width} ${height}`,
      ...(scale && { width: width * scale, height: height * scale }),
      ...(label === undefined ? { 'aria-hidden': 'true' } : { role: 'img', 'aria-label': label }),
    },
    threadsOf(shape),
    ...[...paths].map(([hue, d]) => svg('path', { 'data-hue': hue, d })),
    ...dots.map((cell) => svg('circle', { cx: at(cell).x, cy: at(cell).y, r: 0.17, 'data-hue': hues[cell] })),
    ...captions.map(
      (caption, cell) =>
        caption !== '' &&
        svg('text', { x: at(cell).x, y: at(cell).y + 0.22, 'data-hue': hues[cell] }, caption),
    ),
  );
}

export function picture({ rules, cells }: Board, more: Partial<Drawing> = {}): SVGElement {
  return diagram({ shape: rules.shape, hues: Array.from(cells, (colour) => hueOf(rules, colour)), ...more });
}

/** Presses, with a count where one is not enough. */
export function drawPresses(shape: Shape, digits: string, scale: number, label: string): SVGElement {
  const counts = Array.from(digits);
  const captions = scale >= 10 ? counts.map((digit) => (digit > '1' ? digit : '')) : undefined;
  return diagram({
    shape,
    hues: counts.map((digit) => (digit === '0' ? 'off' : 'press')),
    captions,
    scale,
    label,
  });
}

/** Shapes that reach farther than this are too fine to draw in a light. The preview shows them. */
const WIDEST_GLYPH = 4;

/** Where the lights that a press reaches lie, from its own, as far as `radius` rows and columns. */
export function offsetsOf(rules: Rules, cell: number, radius = Infinity): Point[] {
  const { x, y } = rules.shape.centre(cell);
  return reach(rules, cell)
    .map((other) => ({ x: rules.shape.centre(other).x - x, y: rules.shape.centre(other).y - y }))
    .filter((offset) => Math.max(Math.abs(offset.x), Math.abs(offset.y)) <= radius);
}

/** How far the farthest press reaches, in rows or columns. */
export function glyphRadius(rules: Rules): number {
  const distances = cellsOf(rules).flatMap((cell) =>
    offsetsOf(rules, cell).map(({ x, y }) => Math.max(Math.abs(x), Math.abs(y))),
  );
  return Math.min(
    WIDEST_GLYPH,
    distances.reduce((a, b) => Math.max(a, b), 1),
  );
}

/** The square around a cell, with what its press reaches lit. */
export function glyph(rules: Rules, cell: number, radius: number): SVGElement {
  const side = 2 * radius + 1;
  const hues = new Array<string>(side * side).fill('off');
  for (const { x, y } of offsetsOf(rules, cell, radius)) hues[(y + radius) * side + x + radius] = 'on';
  return diagram({ shape: grid(side), hues });
}
