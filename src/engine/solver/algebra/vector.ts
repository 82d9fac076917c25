import type { Cells } from '../../board';

/** Remainders of 0 to 63 for each number of colours: in a hot loop a look-up beats a division. */
const REMAINDERS = [0, 1, 2, 3, 4].map((colours) =>
  Uint8Array.from({ length: 64 }, (_, value) => value % colours),
);

export function remainders(colours: number): Uint8Array {
  return REMAINDERS[colours];
}

/** `a + times × b`, for `times` from 0 to `colours`. */
export function combine(a: Cells, times: number, b: Cells, colours: number): Cells {
  const mod = remainders(colours);
  const sum = new Uint8Array(a.length);
  for (let i = 0; i < sum.length; i++) sum[i] = mod[a[i] + times * b[i]];
  return sum;
}

export function subtract(a: Cells, b: Cells, colours: number): Cells {
  return combine(a, colours - 1, b, colours);
}

export function dot(a: Cells, b: Cells, colours: number): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i] * b[i];
  return sum % colours;
}

export function unit(length: number, index: number): Cells {
  const vector = new Uint8Array(length);
  vector[index] = 1;
  return vector;
}

/** The `times` for which `value + times × pivot` is 0, if there is one. */
export function cancelling(value: number, pivot: number, colours: number): number | undefined {
  for (let times = 0; times < colours; times++) {
    if ((value + times * pivot) % colours === 0) return times;
  }
  return undefined;
}
