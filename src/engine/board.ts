import { cellCount, reach, type Rules } from './rules';

/** One small number for each cell, row by row: colours, press counts or weights. */
export type Cells = Uint8Array;

export interface Board {
  readonly rules: Rules;
  readonly cells: Cells;
}

export function blank(rules: Rules): Board {
  return { rules, cells: new Uint8Array(cellCount(rules)) };
}

/** The one way a position changes: each press adds `step` to every cell that it reaches. */
export function press(board: Board, presses: Iterable<number>, step = 1): Board {
  const { rules } = board;
  const cells = board.cells.slice();
  for (const pressed of presses) {
    for (const cell of reach(rules, pressed)) {
      cells[cell] = (cells[cell] + rules.colours + step) % rules.colours;
    }
  }
  return { rules, cells };
}

/** Every position that wins. */
export function goalsOf(rules: Rules): Cells[] {
  const filled = (colour: number) => new Uint8Array(cellCount(rules)).fill(colour);
  switch (rules.goal) {
    case 'off':
      return [filled(0)];
    case 'on':
      return [filled(1)];
    case 'any':
      return Array.from({ length: rules.colours }, (_, colour) => filled(colour));
    case 'ring': {
      const ring = filled(1);
      ring[(rules.rows >> 1) * rules.columns + (rules.columns >> 1)] = 0;
      return [ring];
    }
  }
}

export function isSolved({ rules, cells }: Board): boolean {
  return goalsOf(rules).some((goal) => sameCells(goal, cells));
}

function sameCells(a: Cells, b: Cells): boolean {
  return a.length === b.length && a.every((value, cell) => value === b[cell]);
}

/** Counts for each cell, spelled out as single presses in reading order. */
export function listPresses(counts: Cells): number[] {
  const presses: number[] = [];
  counts.forEach((count, cell) => {
    for (let i = 0; i < count; i++) presses.push(cell);
  });
  return presses;
}

export function total(cells: Cells): number {
  let sum = 0;
  for (let cell = 0; cell < cells.length; cell++) sum += cells[cell];
  return sum;
}

export function toDigits(cells: Cells): string {
  return cells.join('');
}

export function fromDigits(digits: string): Cells {
  const cells = new Uint8Array(digits.length);
  for (let cell = 0; cell < cells.length; cell++) cells[cell] = digits.charCodeAt(cell) - 48;
  return cells;
}

export function rowsOf(cells: Cells, columns: number): Cells[] {
  return Array.from({ length: cells.length / columns }, (_, row) =>
    cells.subarray(row * columns, (row + 1) * columns),
  );
}
