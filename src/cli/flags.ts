import { parseArgs } from 'node:util';
import { COLOURS, MOVES, NAMED_PATTERNS } from '../engine/rules';
import { FORM_KINDS } from '../engine/shapes/shape';
import type { Options } from '../reader/read';
import { chunksOf } from '../reader/row';
import { quote } from '../words/refusals';

export const USAGE = `Usage: lights-out-solve [FILE] [options]

Finds the fewest presses that solve each Lights Out board in FILE, or on standard input.

  --colors K      2 (the default), 3 or 4; also spelled --colours
  --wrap          the edges wrap around
  --pattern NAME  plus (the default), diagonal, knight, merlin or square
  --goal GOAL     off (the default), on, or any one color
  --moves RULE    any (the default), lit lights only, or alternate lit and unlit
  --shape NAME    grid (the default), hexagon or cube
  --hole SYMBOL   the symbol that stands for a missing cell
  --on SYMBOL     the symbol that stands for a lit cell
  --check FILE    judge the answers in FILE: a grid of presses for each board
  --json          one line of JSON for each board

Exit status: 0 solved, 1 unwinnable, 2 bad input, 3 the search gave up.
With --check: 0 every answer wins, 1 one does not, 2 they do not fit, 3 the search gave up.`;

/** Bad input. The message is one line for the user. */
export class Misuse extends Error {}

const [string, boolean] = [{ type: 'string' }, { type: 'boolean' }] as const;
const FLAGS = {
  colours: string,
  colors: string,
  pattern: string,
  goal: string,
  moves: string,
  shape: string,
  hole: string,
  on: string,
  check: { ...string, multiple: true },
  wrap: boolean,
  json: boolean,
  help: { ...boolean, short: 'h' },
} as const;

export function parseFlags(args: readonly string[]) {
  // A symbol may begin with a dash, as in --hole -1.
  const symbolAt = (i: number) => ['--hole', '--on'].includes(args[i - 1]) && /^-\d*$/.test(args[i]);
  const joined = args.flatMap((arg, i) =>
    symbolAt(i) ? [] : symbolAt(i + 1) ? `${arg}=${args[i + 1]}` : arg,
  );
  try {
    return parseArgs({ args: joined, options: FLAGS, allowPositionals: true });
  } catch (error) {
    throw new Misuse(`${(error as Error).message.split(/\.\s/)[0]}; see --help`);
  }
}

export function toOptions(values: ReturnType<typeof parseFlags>['values']): Options {
  function oneOf<T>(flag: keyof typeof FLAGS, choices: readonly T[], name: (choice: T) => string = String) {
    const value = values[flag];
    if (typeof value !== 'string') return undefined;
    const choice = choices.find((candidate) => name(candidate) === value.toLowerCase());
    if (choice !== undefined) return choice;
    throw new Misuse(`--${flag} must be one of ${choices.map(name).join(', ')}, not "${quote(value)}"`);
  }
  const { on, wrap, hole } = values;
  if (hole !== undefined && (chunksOf(hole)[0] !== hole || hole === on))
    throw new Misuse(`--hole must be a symbol of its own, and no space or separator, not "${quote(hole)}"`);
  const [colours, colors] = [oneOf('colours', COLOURS), oneOf('colors', COLOURS)];
  if (colours && colors && colours !== colors)
    throw new Misuse('--colors and --colours are one flag, but disagree');
  const rules = {
    colours: colours ?? colors,
    pattern: oneOf('pattern', NAMED_PATTERNS, ({ name }) => name),
    goal: oneOf('goal', ['off', 'on', 'any'] as const),
    moves: oneOf('moves', MOVES),
    form: oneOf('shape', FORM_KINDS),
    hole,
    wrap,
  };
  return { on, rules: Object.fromEntries(Object.entries(rules).filter(([, value]) => value !== undefined)) };
}
