import type { Rules } from '../src/engine/rules';
import type { Move } from '../src/game/table';
import type { PageCommand } from '../src/protocol';

/** Spells out `Mod`, which is Cmd on a Mac and Ctrl elsewhere. */
export function spell(keys: string): string {
  return keys.replaceAll('Mod', navigator.userAgent.includes('Mac') ? 'Cmd' : 'Ctrl');
}

/** The default keybindings of the manifest, for tooltips and the help. */
export const KEYS: Partial<Record<PageCommand | 'readRow', string>> = {
  undo: 'Mod+Z',
  redo: 'Mod+Shift+Z',
  restart: 'R',
  randomize: 'Shift+R',
  next: 'N',
  chaseLights: 'C',
  mark: 'M',
  nudge: 'U',
  hint: 'H',
  showSolution: 'S',
  solve: 'Shift+S',
  strategy: 'T',
  review: 'V',
  edit: 'E',
  playBoard: 'E',
  journey: 'J',
  calendar: 'D',
  games: 'G',
  records: 'O',
  pack: 'P',
  rush: 'X',
  readRow: 'L',
  backToWork: 'B',
  help: '?',
};

export function keyOf(name: PageCommand | 'readRow'): string | undefined {
  return KEYS[name] && spell(KEYS[name]);
}

const [LEAP, EDGE] = [10, 100];
type Steps = Partial<Record<string, readonly [down: number, right: number]>>;
const ARROWS: Steps = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const JUMPS: Steps = { Home: [0, -EDGE], End: [0, EDGE], PageUp: [-LEAP, 0], PageDown: [LEAP, 0] };
const CORNERS: Steps = { Home: [-EDGE, -EDGE], End: [EDGE, EDGE] };

export function arrowOf({ key }: KeyboardEvent): Steps[string] {
  return ARROWS[key];
}

/** The move of the cursor that a key asks for, if any. */
export function stepFor({ key, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): Move | undefined {
  const step = altKey
    ? undefined
    : ctrlKey || metaKey
      ? CORNERS[key]
      : (ARROWS[key] ?? (shiftKey ? undefined : JUMPS[key]));
  const times = shiftKey && key in ARROWS ? LEAP : 1;
  return step && { type: 'step', down: step[0] * times, right: step[1] * times };
}

export function hasKeypad({ shape }: Rules): boolean {
  return shape.isRectangle && shape.rows === 3 && shape.columns === 3;
}

/** The cell that a digit key presses on a 3×3 board. The top row's keys work in any layout. */
export function keypadCell({ key, code }: KeyboardEvent, rules: Rules): number | undefined {
  const digit = /^[1-9]$/.exec(key)?.[0] ?? /^Digit([1-9])$/.exec(code)?.[1];
  return digit && hasKeypad(rules) ? Number(digit) - 1 : undefined;
}

export function isPlain({ ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  return !ctrlKey && !metaKey && !altKey;
}

/** Keeps a key from the browser and from the workbench, which is otherwise sent every key too. */
export function consume(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}
