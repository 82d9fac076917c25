/** A set of up to 81 cells, 27 to a word, so that each word stays a small integer. */
export type Bits = readonly [number, number, number];

export const WORD = 27;
export const FULL = 2 ** WORD - 1;

export function bitsOf(cells: Iterable<number>): Bits {
  const bits: [number, number, number] = [0, 0, 0];
  for (const cell of cells) bits[Math.floor(cell / WORD)] ^= 1 << (cell % WORD);
  return bits;
}

/** The cells whose value is not 0. */
export function bitsWhere(values: Uint8Array): Bits {
  return bitsOf([...values.keys()].filter((cell) => values[cell]));
}

export function has(bits: Bits, cell: number): boolean {
  return ((bits[Math.floor(cell / WORD)] >> (cell % WORD)) & 1) === 1;
}

export function xor(a: Bits, b: Bits): Bits {
  return [a[0] ^ b[0], a[1] ^ b[1], a[2] ^ b[2]];
}

export function count(bits: Bits): number {
  return ones(bits[0]) + ones(bits[1]) + ones(bits[2]);
}

/** How many cells are in both. */
export function shared(a: Bits, b: Bits): number {
  return ones(a[0] & b[0]) + ones(a[1] & b[1]) + ones(a[2] & b[2]);
}

/** The place of a word's lowest one. */
export function lowest(word: number): number {
  return 31 - Math.clz32(word & -word);
}

function ones(word: number): number {
  word -= (word >> 1) & 0x55555555;
  word = (word & 0x33333333) + ((word >> 2) & 0x33333333);
  return Math.imul((word + (word >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}
