import type { Board } from '../engine/board';
import { classic } from '../engine/rules';

/** Smaller boards are left to the full reader, which knows a size line from a row. */
const LEAST_SIDE = 16;

/**
 * A short cut for what programs write: nothing but equal rows of 0 and 1, with one separator or
 * none. It gives what the full reader would, without a string for each of a million cells.
 */
export function readPlain(text: string, most: number): Board | undefined {
  const separator = /^[01]([ ,\t]?)/.exec(text)?.[1];
  if (separator === undefined) return undefined;
  const lines = text
    .trimEnd()
    .split('\n', most + 1)
    .map((line) => line.trimEnd());
  const step = 1 + separator.length;
  const [rows, columns] = [lines.length, (lines[0].length + separator.length) / step];
  if (![rows, columns].every((side) => Number.isInteger(side) && side >= LEAST_SIDE && side <= most))
    return undefined;
  const row = new RegExp(`^[01](?:${separator}[01]){${columns - 1}}$`);
  if (!lines.every((line) => row.test(line))) return undefined;
  const cells = new Uint8Array(rows * columns);
  lines.forEach((line, i) => {
    for (let column = 0; column < columns; column++)
      cells[i * columns + column] = line.charCodeAt(column * step) & 1;
  });
  return { rules: classic(rows, columns), cells };
}
