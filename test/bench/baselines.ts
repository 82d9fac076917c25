import type { Board, Cells } from '../../src/engine/board';
import { cellsOf, reach, type Rules } from '../../src/engine/rules';

/** The usual method: an equation for each cell, 32 to a word, eliminated forwards and substituted back. */
export function gauss({ rules, cells }: Board): Cells {
  const size = cells.length;
  const words = (size >> 5) + 1;
  const has = (row: Int32Array, bit: number) => (row[bit >> 5] >> (bit & 31)) & 1;
  const rows = Array.from(cells, (lit, cell) => {
    const row = new Int32Array(words);
    for (const bit of [...reach(rules, cell), ...(lit ? [size] : [])]) row[bit >> 5] |= 1 << (bit & 31);
    return row;
  });
  const pivots: number[] = [];
  for (let column = 0; column < size; column++) {
    const rank = pivots.length;
    let found = rank;
    while (found < size && !has(rows[found], column)) found++;
    if (found === size) continue;
    const pivot = rows[found];
    [rows[found], rows[rank]] = [rows[rank], pivot];
    for (let other = found + 1; other < size; other++) {
      const row = rows[other];
      if (has(row, column)) for (let word = column >> 5; word < words; word++) row[word] ^= pivot[word];
    }
    pivots.push(column);
  }
  const solution = new Int32Array(words);
  for (let rank = pivots.length - 1; rank >= 0; rank--) {
    let parity = has(rows[rank], size);
    for (let word = 0; word < words; word++) parity ^= rows[rank][word] & solution[word];
    for (let shift = 16; shift > 0; shift >>= 1) parity ^= parity >>> shift;
    solution[pivots[rank] >> 5] |= (parity & 1) << (pivots[rank] & 31);
  }
  return cells.map((_, cell) => has(solution, cell));
}

/** One chase, a byte for each cell. */
export function plainChase({ rules, cells }: Board): Cells {
  const { rows, columns } = rules.shape;
  const lights = cells.slice();
  for (let row = 1; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const cell = row * columns + column;
      if (!lights[cell - columns]) continue;
      lights[cell - columns] ^= 1;
      lights[cell] ^= 1;
      if (column > 0) lights[cell - 1] ^= 1;
      if (column < columns - 1) lights[cell + 1] ^= 1;
      if (row < rows - 1) lights[cell + columns] ^= 1;
    }
  }
  return lights;
}

/**
 * A breadth-first search back from the dark board, with a byte for each position and turn. It gives
 * each position's par, or −1. Every press must change its own light, so the last is on a lit one.
 */
export function breadthFirst(rules: Rules): (board: Board) => number {
  const { size } = rules.shape;
  const alternates = Number(rules.moves === 'alternate');
  const turn = alternates << size;
  const masks = Int32Array.from(cellsOf(rules), (cell) =>
    reach(rules, cell).reduce((mask, other) => mask | (1 << other), turn),
  );
  const pars = new Int8Array(2 ** (size + alternates)).fill(-1);
  const queue = new Int32Array(2 ** size);
  queue[0] = turn;
  pars[0] = pars[turn] = 0;
  for (let head = 0, tail = 1; head < tail; head++) {
    const position = queue[head];
    for (let cell = 0; cell < size; cell++) {
      const earlier = position ^ masks[cell];
      if (((earlier >> cell) & 1) === earlier >> size || pars[earlier] >= 0) continue;
      pars[earlier] = pars[position] + 1;
      queue[tail++] = earlier;
    }
  }
  return ({ cells }) => pars[cells.reduce((bits, lit, cell) => bits | (lit << cell), 0)];
}
