import type { Cells } from '../../board';
import type { Work } from '../../work';
import type { Cycle } from '../algebra/span';
import { combine } from '../algebra/vector';

type Cycles = readonly Cycle[];

/** Slots between pauses. */
const CHUNK = 1 << 14;

export function mixesOf(cycles: Cycles): number {
  return cycles.reduce((mixes, { order }) => mixes * order, 1);
}

/**
 * The lightest of all the vectors that adding cycles to `start` can make.
 *
 * Cells that every cycle treats alike share a slot in a table with one slot for each way to mix
 * the cycles. One transform of that table then weighs every mix, whatever the board's size.
 */
export function* lightest(start: Cells, cycles: Cycles, colours: number): Work<Cells> {
  if (cycles.length === 0) return start;
  const slots = new Int32Array(start.length);
  let size = 1;
  for (const { vector, order } of cycles) {
    const scale = (size * order) / colours;
    for (let cell = 0; cell < slots.length; cell++) slots[cell] += vector[cell] * scale;
    size *= order;
    yield;
  }
  let mix = yield* colours === 2
    ? bestOfTwo(start, slots, size)
    : bestOfMany(start, slots, size, cycles, colours);
  let result = start;
  for (const { vector, order } of cycles) {
    if (mix % order > 0) result = combine(result, mix % order, vector, colours);
    mix = Math.floor(mix / order);
  }
  return result;
}

/** The Walsh–Hadamard transform leaves in each slot the mix's weight, doubled, less a constant. */
function* bestOfTwo(start: Cells, slots: Int32Array, size: number): Work<number> {
  const table = new Int32Array(size);
  for (let cell = 0; cell < slots.length; cell++) table[slots[cell]] += 2 * start[cell] - 1;
  for (let stride = 1; stride < size; stride *= 2) {
    butterflies(table, stride);
    yield;
  }
  return leastAt(table, 1);
}

function butterflies(table: Int32Array, stride: number): void {
  for (let block = 0; block < table.length; block += 2 * stride) {
    for (let i = block; i < block + stride; i++) {
      const a = table[i];
      const b = table[i + stride];
      table[i] = a + b;
      table[i + stride] = a - b;
    }
  }
}

/** With more colours a slot holds its cells' weight after each shift that they could all get. */
function* bestOfMany(
  start: Cells,
  slots: Int32Array,
  size: number,
  cycles: Cycles,
  colours: number,
): Work<number> {
  let table = new Int32Array(size * colours);
  let next = new Int32Array(table.length);
  for (let cell = 0; cell < slots.length; cell++) {
    for (let shift = 0; shift < colours; shift++) {
      table[slots[cell] * colours + shift] += (start[cell] + shift) % colours;
    }
  }
  let stride = colours;
  for (const { order } of cycles) {
    next.fill(0);
    for (let from = 0; from < table.length; from += CHUNK * colours) {
      const to = Math.min(table.length, from + CHUNK * colours);
      mixDigit(table, next, from, to, stride, order, colours);
      yield;
    }
    [table, next] = [next, table];
    stride *= order;
  }
  return leastAt(table, colours);
}

/** Turns one digit of the slots' numbers from "what this cycle adds" into "times it is used". */
function mixDigit(
  table: Int32Array,
  next: Int32Array,
  from: number,
  to: number,
  stride: number,
  order: number,
  colours: number,
): void {
  for (let slot = from; slot < to; slot += colours) {
    const times = Math.floor(slot / stride) % order;
    for (let digit = 0; digit < order; digit++) {
      const source = slot + (digit - times) * stride;
      let shifted = (digit * times * (colours / order)) % colours;
      for (let shift = 0; shift < colours; shift++) {
        next[slot + shift] += table[source + shifted];
        if (++shifted === colours) shifted = 0;
      }
    }
  }
}

function leastAt(table: Int32Array, step: number): number {
  let best = 0;
  for (let i = step; i < table.length; i += step) if (table[i] < table[best]) best = i;
  return best / step;
}
