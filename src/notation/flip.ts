import { listPresses, press, type Board } from '../engine/board';
import { cellsOf, classic, customPattern, reach } from '../engine/rules';
import type { Work } from '../engine/work';
import { listsOf } from './code';
import { checkReach, checkSize, LIMITS } from './limits';
import { refuse, type FlipPart } from './refusal';

/* Game IDs of Simon Tatham's Flip: WxH:MATRIX,GRID, in hexadecimal, high bit first. */

/** Finds an ID, whole or damaged, in a line of text or a link. */
export const FLIP_ID = /(?<!\d)(\d{1,9})x(\d{1,9})[cr]?:([0-9a-z]+),([0-9a-z]*)(?!,?[0-9a-z])/i;

export function fromFlip(id: string): Board {
  const [, width, height, matrix, grid] = FLIP_ID.exec(id) ?? [];
  const rules = classic(Number(height), Number(width));
  const size = rules.shape.size;
  checkSize(rules.shape.rows, rules.shape.columns, LIMITS.side);

  const shapes = cellsOf(rules).map((): number[] => []);
  let reached = 0;
  eachOne(matrix, size * size, 'matrix', (bit) => {
    checkReach(++reached);
    shapes[Math.floor(bit / size)].push(bit % size);
  });
  const cells = new Uint8Array(size);
  eachOne(grid, size, 'grid', (bit) => (cells[bit] = 1));

  const plus = listsOf(rules).every((list, cell) => list.join() === shapes[cell].join());
  return { rules: plus ? rules : { ...rules, pattern: customPattern(shapes) }, cells };
}

function eachOne(hex: string, bits: number, part: FlipPart, visit: (bit: number) => void): void {
  const stray = /[^0-9a-f]/i.exec(hex);
  if (stray) refuse({ cause: 'flip-digit', part, symbol: stray[0], place: stray.index + 1 });
  const digits = Math.ceil(bits / 4);
  if (hex.length !== digits) refuse({ cause: 'flip-length', part, found: hex.length, expected: digits });
  for (const { 0: digit, index } of hex.matchAll(/[^0]/g)) {
    for (let i = 0; i < 4; i++) {
      if (!(parseInt(digit, 16) & (8 >> i))) continue;
      if (4 * index + i >= bits) refuse({ cause: 'flip-padding', part });
      visit(4 * index + i);
    }
  }
}

/** A game that any of Simon Tatham's puzzles has saved. It ends at the next, at a fence, or at a paragraph of something else. */
export const FLIP_SAVE =
  /^[ \t]{0,40}SAVEFILE {0,9}:[^]*?(?=\n[ \t]{0,40}(?:SAVEFILE|```|~~~)|\n\n(?![ \t]{0,40}(?:[A-Z]{1,8} {0,9}:|\n))|(?![^]))/gm;

/** The current position of a saved game: lines of KEY:LENGTH:VALUE, with a line for each move. */
export function* fromFlipSave(lines: Iterable<string>, first: number): Work<Board> {
  const fields = new Map<string, string>();
  const field = (key: string) => fields.get(key) ?? refuse({ cause: 'flip-save', found: key });
  /** A restart holds a description of the start, so the moves before it no longer count. */
  let played: [x: number, y: number][] = [];
  let [line, states] = [first - 1, 1];
  for (const text of lines) {
    if (++line % 500 === 0) yield;
    // A seed is the player's own text, and the description says all that it does.
    if (/^\s*(SEED *:|$)/.test(text)) continue;
    const damaged = () => refuse({ cause: 'flip-save', found: text, line });
    const [, key, length, value] = /^\s*([A-Z]+) *:(\d+):(\S*(?: \S+){0,9})\s*$/.exec(text) ?? damaged();
    if (value.length !== Number(length)) damaged();
    if (key === 'GAME' && value !== 'Flip') refuse({ cause: 'flip-game', found: value, line });
    if (!['MOVE', 'SOLVE', 'RESTART'].includes(key)) fields.set(key, value);
    else if (++states > Number(field('STATEPOS'))) continue;
    if (key === 'RESTART') played = [];
    // Solve only marks the cells to press.
    if (key !== 'MOVE' || value.startsWith('S')) continue;
    const [, x, y] = /^M(\d+),(\d+)$/.exec(value) ?? damaged();
    played.push([Number(x), Number(y)]);
  }
  const position = Number(field('STATEPOS'));
  if (Number(field('NSTATES')) !== states || !(position >= 1 && position <= states))
    refuse({ cause: 'flip-save', found: `NSTATES ${field('NSTATES')}` });
  const id = `${field('CPARAMS')}:${field('DESC')}`;
  const start = FLIP_ID.test(id) ? fromFlip(id) : refuse({ cause: 'flip-save', found: id });
  const { rows, columns } = start.rules.shape;
  const odd = new Uint8Array(rows * columns);
  for (const [x, y] of played) {
    if (x >= columns || y >= rows) refuse({ cause: 'flip-save', found: `M${x},${y}` });
    odd[y * columns + x] ^= 1;
  }
  return press(start, listPresses(odd));
}

export function toFlip({ rules, cells }: Board): string {
  const size = cells.length;
  const hex = (bits: number, ones: number[]) => {
    const digits = new Uint8Array(Math.ceil(bits / 4));
    for (const bit of ones) digits[bit >> 2] |= 8 >> (bit & 3);
    return new TextDecoder().decode(digits.map((digit) => digit + (digit < 10 ? 48 : 87)));
  };
  const all = cellsOf(rules);
  const matrix = all.flatMap((cell) => reach(rules, cell).map((reached) => cell * size + reached));
  return `${rules.shape.columns}x${rules.shape.rows}:${hex(size * size, matrix)},${hex(
    size,
    all.filter((cell) => cells[cell]),
  )}`;
}
