import { WORD, type Bits } from './bits';

/** A positive number for each pair of a set and a turn. It is exact, since proofs rest on it. */
export class Table {
  private slots = new Int32Array(4 << 8);
  private used = 0;

  /** 0 if nothing was set. */
  get(bits: Bits, turn: number): number {
    return this.slots[this.find(bits[0], bits[1], bits[2] | (turn << WORD)) + 3];
  }

  set(bits: Bits, turn: number, value: number): void {
    if (this.put(bits[0], bits[1], bits[2] | (turn << WORD), value)) this.used++;
    if (this.used * 6 < this.slots.length) return;
    const old = this.slots;
    this.slots = new Int32Array(old.length * 2);
    for (let at = 0; at < old.length; at += 4) {
      if (old[at + 3] > 0) this.put(old[at], old[at + 1], old[at + 2], old[at + 3]);
    }
  }

  private put(a: number, b: number, c: number, value: number): boolean {
    const { slots } = this;
    const at = this.find(a, b, c);
    const isNew = slots[at + 3] === 0;
    slots[at] = a;
    slots[at + 1] = b;
    slots[at + 2] = c;
    slots[at + 3] = value;
    return isNew;
  }

  private find(a: number, b: number, c: number): number {
    const { slots } = this;
    const hash = Math.imul(Math.imul(Math.imul(c, 0x85ebca6b) ^ b, 0xc2b2ae35) ^ a, 0x9e3779b1);
    let at = (hash >>> (Math.clz32(slots.length) + 1)) & ~3;
    while (slots[at + 3] > 0 && (slots[at] !== a || slots[at + 1] !== b || slots[at + 2] !== c)) {
      at = (at + 4) & (slots.length - 1);
    }
    return at;
  }
}
