/*
 * A round's moves as text, so that a press appends a character or two and saving re-encodes
 * nothing. A step is one cell number of fixed width, or several in parentheses.
 */

const DIGITS = Array.from({ length: 94 }, (_, i) => String.fromCharCode(33 + i))
  .filter((char) => !'"\\()'.includes(char))
  .join('');

export function widthFor(cells: number): number {
  return cells <= DIGITS.length ? 1 : cells <= DIGITS.length ** 2 ? 2 : 3;
}

export function writeStep(presses: readonly number[], width: number): string {
  let text = '';
  for (const cell of presses) {
    for (let place = width - 1; place >= 0; place--) {
      text += DIGITS[Math.floor(cell / DIGITS.length ** place) % DIGITS.length];
    }
  }
  return presses.length > 1 ? `(${text})` : text;
}

/** The presses in a run of whole steps. A character that is no digit gives NaN. */
export function readPresses(steps: string, width: number): number[] {
  const text = steps.replace(/[()]/g, '');
  return Array.from({ length: Math.ceil(text.length / width) }, (_, i) => {
    let cell = 0;
    for (let at = i * width; at < (i + 1) * width; at++) {
      const digit = at < text.length ? DIGITS.indexOf(text[at]) : -1;
      cell = cell * DIGITS.length + (digit < 0 ? NaN : digit);
    }
    return cell;
  });
}

/** The presses of each step in turn. */
export function readSteps(log: string, width: number): number[][] {
  const steps: number[][] = [];
  for (let at = 0; at < log.length;)
    steps.push(readPresses(log.slice(at, (at = stepEnd(log, at, width))), width));
  return steps;
}

export function stepEnd(log: string, start: number, width: number): number {
  return log[start] === '(' ? log.indexOf(')', start) + 1 : start + width;
}

export function stepStart(log: string, end: number, width: number): number {
  return log[end - 1] === ')' ? log.lastIndexOf('(', end - 1) : end - width;
}

/** Whether the text is whole steps on a board of this many cells. */
export function isLog(steps: string, cells: number): boolean {
  const width = widthFor(cells);
  for (let at = 0; at < steps.length;) {
    const end = stepEnd(steps, at, width);
    const inside = steps[at] === '(' ? steps.slice(at + 1, end - 1) : steps.slice(at, end);
    if (end <= at || inside === '' || inside.length % width !== 0 || /[()]/.test(inside)) return false;
    at = end;
  }
  return readPresses(steps, width).every((cell) => cell < cells);
}
