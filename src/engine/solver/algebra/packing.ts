import type { Cells } from '../../board';
import type { Colours } from '../../rules';

/** Vectors packed into 32-bit words, so that one operation adds 32 bits or 8 larger digits. */
export class Packing {
  private readonly bits: number;
  private readonly mask: number;
  private readonly shift: number;

  constructor(private readonly colours: Colours) {
    this.bits = colours === 2 ? 1 : 4;
    this.mask = colours === 2 ? 1 : 3;
    this.shift = colours === 2 ? 5 : 3;
  }

  pack(vector: Cells, length: number): Int32Array {
    const words = new Int32Array((length >> this.shift) + 1);
    for (let i = 0; i < vector.length; i++) this.put(words, i, vector[i]);
    return words;
  }

  unpack(words: Int32Array, from: number, length: number): Cells {
    const vector = new Uint8Array(length);
    for (let i = 0; i < length; i++) vector[i] = this.get(words, from + i);
    return vector;
  }

  get(words: Int32Array, index: number): number {
    return (words[index >> this.shift] >> ((index * this.bits) & 31)) & this.mask;
  }

  /** Writes into a place that holds 0. */
  put(words: Int32Array, index: number, value: number): void {
    words[index >> this.shift] |= value << ((index * this.bits) & 31);
  }

  add(to: Int32Array, from: Int32Array): void {
    if (this.colours === 2) {
      for (let i = 0; i < from.length; i++) to[i] ^= from[i];
    } else if (this.colours === 4) {
      for (let i = 0; i < from.length; i++) to[i] = (to[i] + from[i]) & 0x33333333;
    } else {
      for (let i = 0; i < from.length; i++) {
        const sum = to[i] + from[i];
        const threeOrMore = ((sum + 0x11111111) >> 2) & 0x11111111;
        to[i] = sum - 3 * threeOrMore;
      }
    }
  }
}
