import type { Size } from '../src/game/size';

const PAGE = 10;

/** Where a key moves the cursor, or nothing if it is not a key that moves it. */
export function cursorAfter(
  { key, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent,
  cursor: number,
  { rows, columns }: Size,
): number | undefined {
  const [row, column] = [Math.floor(cursor / columns), cursor % columns];
  const plain: Partial<Record<string, [number, number]>> = {
    ArrowUp: [row - 1, column],
    ArrowDown: [row + 1, column],
    ArrowLeft: [row, column - 1],
    ArrowRight: [row, column + 1],
    Home: [row, 0],
    End: [row, columns],
    PageUp: [row - PAGE, column],
    PageDown: [row + PAGE, column],
  };
  const shifted: typeof plain = {
    ArrowUp: plain.PageUp,
    ArrowDown: plain.PageDown,
    ArrowLeft: [row, column - PAGE],
    ArrowRight: [row, column + PAGE],
  };
  const corners: typeof plain = { Home: [0, 0], End: [rows, columns] };
  const target = altKey ? undefined : (ctrlKey || metaKey ? corners : shiftKey ? shifted : plain)[key];
  const clamp = (value: number, count: number) => Math.max(0, Math.min(count - 1, value));
  return target && clamp(target[0], rows) * columns + clamp(target[1], columns);
}

/** The cell that a digit key presses on a 3×3 board. The top row's keys work in any layout. */
export function keypadCell({ key, code }: KeyboardEvent, { rows, columns }: Size): number | undefined {
  const digit = /^[1-9]$/.exec(key)?.[0] ?? /^Digit([1-9])$/.exec(code)?.[1];
  return digit && rows === 3 && columns === 3 ? Number(digit) - 1 : undefined;
}

export function isPlain({ ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  return !ctrlKey && !metaKey && !altKey;
}

/** Keeps a key from the browser and from the workbench, which is otherwise sent every key too. */
export function consume(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}
