import { refuse } from './refusal';

/* Bits as text: Crockford's base 32, and then a check. */

const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const CHECK_SYMBOLS = 4;

export function mistyped(): never {
  return refuse({ cause: 'code-mistyped' });
}

export class BitWriter {
  private readonly symbols: number[] = [];
  private at = 0;

  put(value: number, width: number): void {
    for (; width > 0; this.at++) {
      if (this.at % 5 === 0) this.symbols.push(0);
      this.symbols[this.symbols.length - 1] |= ((value >> --width) & 1) << (4 - (this.at % 5));
    }
  }

  /** Elias gamma, for numbers from 1 that are mostly small. */
  putSmall(value: number): void {
    const width = 32 - Math.clz32(value);
    this.put(0, width - 1);
    this.put(value, width);
  }

  putSigned(value: number): void {
    this.put(Number(value < 0), 1);
    this.putSmall(Math.abs(value) + 1);
  }

  /** `seed` goes into the check, and is not written. */
  toText(seed: number): string {
    return [...this.symbols, ...check(this.symbols, seed)].map((symbol) => ALPHABET[symbol]).join('');
  }
}

export class BitReader {
  private readonly symbols: Int8Array;
  private at = 0;

  constructor(text: string, seed: number) {
    const symbols = new Int8Array(text.length);
    let length = 0;
    for (const char of text.toUpperCase()) {
      if (char !== '-')
        symbols[length++] = char === 'O' ? 0 : 'IL'.includes(char) ? 1 : ALPHABET.indexOf(char);
    }
    this.symbols = symbols.subarray(0, Math.max(0, length - CHECK_SYMBOLS));
    const given = symbols.subarray(this.symbols.length, length);
    if (symbols.includes(-1) || check(this.symbols, seed).join() !== given.join()) mistyped();
  }

  take(width: number): number {
    if (this.at + width > this.symbols.length * 5) mistyped();
    let value = 0;
    for (; width > 0; width--, this.at++)
      value = 2 * value + ((this.symbols[Math.floor(this.at / 5)] >> (4 - (this.at % 5))) & 1);
    return value;
  }

  takeSmall(): number {
    let zeros = 0;
    while (this.take(1) === 0) if (++zeros > 15) mistyped();
    return 2 ** zeros + this.take(zeros);
  }

  takeSigned(): number {
    return this.take(1) ? 1 - this.takeSmall() : this.takeSmall() - 1;
  }
}

/** A 20-bit CRC. It catches every error that stays within four neighbouring symbols. */
function check(symbols: Iterable<number>, seed: number): number[] {
  let crc = 0xfffff ^ seed;
  for (const symbol of symbols) {
    crc ^= symbol << 15;
    for (let bit = 0; bit < 5; bit++) crc = ((crc << 1) ^ (crc & 0x80000 ? 0xc1acf : 0)) & 0xfffff;
  }
  return [15, 10, 5, 0].map((shift) => (crc >> shift) & 31);
}
