import { reach, type Rules } from '../src/engine/rules';

const SVG = 'http://www.w3.org/2000/svg';

function svg(tag: string, attributes: Record<string, string>): SVGElement {
  const element = document.createElementNS(SVG, tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

export interface Drawing {
  readonly columns: number;
  /** The hue of each cell. */
  readonly hues: readonly string[];
  /** A short text in each cell that needs more than a colour. */
  readonly captions?: readonly string[];
  /** Pixels for a cell. */
  readonly scale?: number;
  /** What a screen reader says. Without it the drawing is hidden from one. */
  readonly label?: string;
}

/** A board in miniature, with one path for each hue however many cells there are. */
export function diagram({ columns, hues, captions, scale, label }: Drawing): SVGElement {
  const rows = hues.length / columns;
  const picture = svg('svg', {
    class: 'diagram',
    viewBox: `0 0 ${columns * 10} ${rows * 10}`,
    ...(scale && { width: String(columns * scale), height: String(rows * scale) }),
    ...(label === undefined ? { 'aria-hidden': 'true' } : { role: 'img', 'aria-label': label }),
  });
  const corner = (cell: number) => [(cell % columns) * 10, Math.floor(cell / columns) * 10];
  for (const hue of new Set(hues)) {
    const squares = hues.flatMap((other, cell) =>
      other === hue
        ? [
            `M${corner(cell)
              .map((at) => at + 2)
              .join(' ')}h6v6h-6z`,
          ]
        : [],
    );
    picture.append(svg('path', { 'data-hue': hue, d: squares.join('') }));
  }
  captions?.forEach((caption, cell) => {
    if (!caption) return;
    const [x, y] = corner(cell);
    picture.appendChild(svg('text', { x: String(x + 5), y: String(y + 7.6) })).textContent = caption;
  });
  return picture;
}

/** How far the farthest press reaches, in rows or columns. */
export function radiusOf(rules: Rules): number {
  const { pattern, columns } = rules;
  const distance = (a: number, b: number) =>
    Math.max(
      Math.abs(Math.floor(a / columns) - Math.floor(b / columns)),
      Math.abs((a % columns) - (b % columns)),
    );
  const distances =
    'offsets' in pattern
      ? pattern.offsets.flat().map(Math.abs)
      : pattern.shapes.flatMap((shape, cell) => shape.map((other) => distance(cell, other)));
  return distances.reduce((a, b) => Math.max(a, b), 1);
}

/** The square around a cell, with what its press reaches lit. */
export function surroundings(rules: Rules, cell: number, radius: number): Drawing {
  const side = 2 * radius + 1;
  const hues = new Array<string>(side * side).fill('off');
  for (const other of reach(rules, cell)) {
    const row = Math.floor(other / rules.columns) - Math.floor(cell / rules.columns) + radius;
    const column = (other % rules.columns) - (cell % rules.columns) + radius;
    if (Math.min(row, column) >= 0 && Math.max(row, column) < side) hues[row * side + column] = 'on';
  }
  return { columns: side, hues };
}
