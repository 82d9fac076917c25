import type { Offset } from './shapes/form';
import { grid, type Shape } from './shapes/shape';

export type Colours = 2 | 3 | 4;
export const COLOURS: readonly Colours[] = [2, 3, 4];

/** What wins: all 0, all 1, all of any one colour, or all 1 around a dark centre. */
export const GOALS = ['off', 'on', 'any', 'ring'] as const;
export type Goal = (typeof GOALS)[number];

/** Which lights may be pressed: any, only lit ones, or lit and unlit in turn. Share codes hold a place in this list. */
export const MOVES = ['any', 'lit', 'alternate'] as const;
export type Moves = (typeof MOVES)[number];

/** The cells that a press reaches: the same offsets everywhere, or a list for each cell. */
export type Pattern =
  | { readonly name: string; readonly offsets: readonly Offset[] }
  | { readonly name: string; readonly shapes: readonly (readonly number[])[] };

export interface Rules {
  readonly shape: Shape;
  readonly colours: Colours;
  readonly pattern: Pattern;
  readonly wrap: boolean;
  readonly goal: Goal;
  readonly moves: Moves;
}

/** A cell itself, and the given offset in all four quarter turns. */
function turned(...arms: Offset[]): Offset[] {
  const turns = ([r, c]: Offset): Offset[] => [
    [r, c],
    [c, -r],
    [-r, -c],
    [-c, r],
  ];
  return [[0, 0], ...arms.flatMap(turns)];
}

/** Shapes of a 3×3 board whose cells are numbered 1 to 9. */
function keypad(shapes: string): number[][] {
  return shapes.split(' ').map((shape) => Array.from(shape, (digit) => Number(digit) - 1));
}

/** Share codes and saves hold a pattern's place in this table: add new ones at the end. */
export const PATTERNS = {
  plus: { name: 'plus', offsets: turned([0, 1]) },
  diagonal: { name: 'diagonal', offsets: turned([1, 1]) },
  knight: { name: 'knight', offsets: turned([1, 2], [2, 1]) },
  merlin: { name: 'merlin', shapes: keypad('1245 123 2356 147 24568 369 4578 789 5689') },
  square: { name: 'square', shapes: keypad('1245 1235 2356 1457 24568 3569 4578 5789 5689') },
} as const satisfies Record<string, Pattern>;

export const NAMED_PATTERNS: readonly Pattern[] = Object.values(PATTERNS);

export function patternNamed(name: string): Pattern | undefined {
  return NAMED_PATTERNS.find((pattern) => pattern.name === name);
}

export function customPattern(shapes: readonly (readonly number[])[]): Pattern {
  return { name: 'custom', shapes };
}

/** Any pattern but the named ones is written out in full, cell by cell. */
export function isCustom(pattern: Pattern): boolean {
  return !NAMED_PATTERNS.includes(pattern);
}

/** The classic rules on any shape. */
export function classicOn(shape: Shape): Rules {
  return { shape, colours: 2, pattern: PATTERNS.plus, wrap: false, goal: 'off', moves: 'any' };
}

export function classic(rows: number, columns = rows): Rules {
  return classicOn(grid(rows, columns));
}

export function cellsOf({ shape }: Pick<Rules, 'shape'>): number[] {
  return Array.from({ length: shape.size }, (_, cell) => cell);
}

/** The cells that pressing `cell` changes. */
export function reach({ shape, pattern, wrap }: Rules, cell: number): readonly number[] {
  return 'shapes' in pattern ? pattern.shapes[cell] : shape.around(cell, pattern.offsets, wrap);
}

/** Whether every press changes its own light. */
export function isReflexive(rules: Rules): boolean {
  return cellsOf(rules).every((cell) => reach(rules, cell).includes(cell));
}

/** Whether a press on one cell changes another exactly when a press on the other changes it. */
export function isSymmetric(rules: Rules): boolean {
  const { pattern } = rules;
  return 'offsets' in pattern
    ? pattern.offsets.every(([r, c]) => pattern.offsets.some(([down, right]) => down === -r && right === -c))
    : pattern.shapes.every((shape, cell) => shape.every((other) => pattern.shapes[other].includes(cell)));
}

/** Where some presses are not allowed, a solution is a sequence and no longer a set. */
export function orderMatters({ moves }: Rules): boolean {
  return moves !== 'any';
}

/** The most cells on which the solver searches for an order. */
export const MOST_ORDERED = 81;

/** Two choices that make no game together. */
export type Clash =
  | 'form-pattern'
  | 'form-wrap'
  | 'shapes-wrap'
  | 'keypad'
  | 'ring'
  | 'order-colours'
  | 'order-goal'
  | 'order-size';

export function clashIn(rules: Rules): Clash | undefined {
  const { shape, pattern, wrap, goal, colours } = rules;
  const isGrid = shape.form.kind === 'grid';
  const clashes: [Clash, boolean][] = [
    ['form-pattern', !isGrid && pattern !== PATTERNS.plus],
    ['form-wrap', !isGrid && wrap],
    ['shapes-wrap', wrap && 'shapes' in pattern && isCustom(pattern)],
    ['keypad', 'shapes' in pattern && !isCustom(pattern) && !shape.equals(grid(3))],
    ['ring', goal === 'ring' && !shape.isRectangle],
    ['order-colours', orderMatters(rules) && colours !== 2],
    ['order-goal', orderMatters(rules) && goal !== 'off'],
    ['order-size', orderMatters(rules) && shape.size > MOST_ORDERED],
  ];
  return clashes.find(([, holds]) => holds)?.[0];
}

/** For each cell, the presses that change it, in rising order. */
export function reachedBy(rules: Rules): number[][] {
  const presses = cellsOf(rules).map((): number[] => []);
  for (const press of cellsOf(rules)) {
    for (const cell of reach(rules, press)) presses[cell].push(press);
  }
  return presses;
}

const reaches = new WeakMap<Rules, string>();

/** A custom pattern is made anew each time that it is read, so it goes by what it does. */
function reachesOf(rules: Rules): string {
  const text = reaches.get(rules) ?? reachedBy(rules).join(';');
  reaches.set(rules, text);
  return text;
}

export function sameRules(a: Rules, b: Rules): boolean {
  const alike = (Object.keys(a) as (keyof Rules)[]).every((key) =>
    key === 'shape' ? a.shape.equals(b.shape) : key === 'pattern' || a[key] === b[key],
  );
  if (!alike || a.pattern === b.pattern) return alike;
  return isCustom(a.pattern) && isCustom(b.pattern) && reachesOf(a) === reachesOf(b);
}

export function modulo(value: number, modulus: number): number {
  return ((value % modulus) + modulus) % modulus;
}
