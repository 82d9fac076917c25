export type Colours = 2 | 3 | 4;
export const COLOURS: readonly Colours[] = [2, 3, 4];

/** What wins: all 0, all 1, all of any one colour, or all 1 around a dark centre. */
export const GOALS = ['off', 'on', 'any', 'ring'] as const;
export type Goal = (typeof GOALS)[number];

type Offset = readonly [rows: number, columns: number];

/** The cells that a press reaches: the same offsets everywhere, or a list for each cell. */
export type Pattern =
  | { readonly name: string; readonly offsets: readonly Offset[] }
  | { readonly name: string; readonly shapes: readonly (readonly number[])[] };

export interface Rules {
  readonly rows: number;
  readonly columns: number;
  readonly colours: Colours;
  readonly pattern: Pattern;
  readonly wrap: boolean;
  readonly goal: Goal;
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

export function isCustom(pattern: Pattern): boolean {
  return pattern.name === 'custom';
}

export function classic(rows: number, columns = rows): Rules {
  return { rows, columns, colours: 2, pattern: PATTERNS.plus, wrap: false, goal: 'off' };
}

export function cellCount({ rows, columns }: Pick<Rules, 'rows' | 'columns'>): number {
  return rows * columns;
}

export function cellsOf(rules: Rules): number[] {
  return Array.from({ length: cellCount(rules) }, (_, cell) => cell);
}

/** The cells that pressing `cell` changes. One reached by two routes round the edge counts once. */
export function reach(rules: Rules, cell: number): readonly number[] {
  const { rows, columns, pattern, wrap } = rules;
  if ('shapes' in pattern) return pattern.shapes[cell];
  const reached: number[] = [];
  for (const [down, right] of pattern.offsets) {
    const row = Math.floor(cell / columns) + down;
    const column = (cell % columns) + right;
    if (!wrap && (row < 0 || row >= rows || column < 0 || column >= columns)) continue;
    const target = modulo(row, rows) * columns + modulo(column, columns);
    if (!reached.includes(target)) reached.push(target);
  }
  return reached;
}

/** For each cell, the presses that change it, in rising order. */
export function reachedBy(rules: Rules): number[][] {
  const presses = cellsOf(rules).map((): number[] => []);
  for (const press of cellsOf(rules)) {
    for (const cell of reach(rules, press)) presses[cell].push(press);
  }
  return presses;
}

export function sameRules(a: Rules, b: Rules): boolean {
  return (Object.keys(a) as (keyof Rules)[]).every((key) => a[key] === b[key]);
}

export function modulo(value: number, modulus: number): number {
  return ((value % modulus) + modulus) % modulus;
}
