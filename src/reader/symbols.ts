import { refuse } from '../notation/refusal';
import type { Legend } from './legend';
import type { Row } from './row';

/** What an empty place in a frame or a table stands for. */
export const GAP = ' ';

const list = (symbols: string) => new Set(symbols.split(' '));

const LIT = list(
  '1 * + @ ■ █ ▓ ▣ ◼ ◾ ▪ ● • ◉ ◆ ★ ☒ ☑ ✓ ✔ ✅ 💡 🟨 🟡 🟧 🟠 🟩 🟢 🟥 🔴 🟦 🔵 🟪 🟣 ⭐ 🌟 ☀ 🌞 🌕 🔆 🔥 t y on true yes lit light bright :bulb: :yellow_square: :yellow_circle:',
);
/** Signs of emptiness: whatever stands beside one of these is lit. */
const EMPTY = list('. - _ · ∙ ⋅ – — − ░ □ ▢ ◻ ◽ ▫ ○ ◯ ◦ ◇ ☆ ☐ 🌑').add(GAP);
const DARK = list('0 f n off false no dark unlit none null ✗ ✘ ❌ ⬛ ⚫ :black_large_square: :black_circle:');
/** Lit beside a dark symbol, dark beside a lit one. */
const EITHER = list('# o x × ⬜ ⚪ 🔲 🔳 :white_large_square: :white_circle:');
/** Either may be the lit one, depending on the writer's habit or theme. */
const UNCLEAR = list(
  '⬛⬜ ⚪⚫ 0o #* 🔴🟢 :black_large_square::white_large_square: :black_circle::white_circle:',
);

export const isDigit = (symbol: string) => symbol.length === 1 && symbol >= '0' && symbol <= '9';

const KNOWN = new Set([...LIT, ...EMPTY, ...DARK, ...EITHER]);

export function isKnown(symbol: string): boolean {
  return isDigit(symbol) || KNOWN.has(symbol) || KNOWN.has(symbol.toLowerCase());
}

export const isColour = (symbol: string) => isDigit(symbol) && symbol < '4';

/** How often each symbol occurs, commonest first, in lower case. */
export function census(rows: readonly Pick<Row, 'cells'>[]): Map<string, number> {
  const exact = new Map<string, { count: number }>();
  for (const { cells } of rows) {
    for (const symbol of cells) {
      const tally = exact.get(symbol);
      if (tally) tally.count++;
      // No board has this many, and a table of them all would outgrow the text.
      else if (exact.size < 1000) exact.set(symbol, { count: 1 });
    }
  }
  const folded = new Map<string, number>();
  for (const [symbol, { count }] of exact)
    folded.set(symbol.toLowerCase(), (folded.get(symbol.toLowerCase()) ?? 0) + count);
  return new Map([...folded].sort((a, b) => b[1] - a[1]));
}

/** What settles the meaning of a board's symbols. */
export interface Key {
  /** The symbol that the user says is lit. */
  readonly on: string | undefined;
  readonly legend: Legend;
  /** The symbols of all boards in the text, which settle a board that shows only one. */
  readonly everywhere: readonly string[];
}

const unclear = (symbols: readonly string[]) => refuse({ cause: 'unclear', symbols: symbols.toSorted() });

/** The colour of each of these cells' symbols, and nothing for a stray. */
export function interpret(
  cells: readonly string[],
  { on, legend, everywhere }: Key,
): (symbol: string) => number | undefined {
  const counts = census([{ cells }]);
  const symbols = [...counts.keys()];
  const [digits, others] = [symbols.filter(isDigit), symbols.filter((symbol) => !isDigit(symbol))];
  const answers = on === undefined ? legend.litOf(symbols) : [on.toLowerCase()];
  if (answers.length > 1) unclear(symbols);
  const told = answers.at(0);
  const numeric = others.length === 0 || (digits.length > 1 && isDigit(symbols[0]));
  if (numeric && (told === undefined || told === '1' || digits.length > 2))
    return (symbol) => (isDigit(symbol) ? Number(symbol) : undefined);
  // Dots for dark among numbered colours.
  if (
    told === undefined &&
    others.length === 1 &&
    EMPTY.has(others[0]) &&
    digits.length > 0 &&
    !counts.has('0')
  )
    return (symbol) => (isDigit(symbol) ? Number(symbol) : 0);
  // "OoO": nothing but the case tells the cells apart.
  const cases = symbols.length === 1 ? [...new Set(cells)] : [];
  if (cases.length === 2 && cases[0].length === 1)
    return on !== undefined && cases.includes(on) ? (symbol) => Number(symbol === on) : unclear(cases);
  // With a third symbol there is a stray: take the rarest, or among equals the least familiar.
  const count = (symbol: string) => (counts.get(symbol) ?? 0) + (isKnown(symbol) ? 0.5 : 0);
  const pair = symbols.toSorted((a, b) => count(b) - count(a)).slice(0, 2);
  const mistake = pair.find((symbol) => symbol === 'n/a' || /^#\w/.test(symbol));
  if (symbols.length > 2 || mistake)
    return (symbol) =>
      pair.includes(symbol.toLowerCase()) && symbol.toLowerCase() !== mistake ? 0 : undefined;
  if (told !== undefined && pair.length === 2 && !pair.includes(told))
    refuse({ cause: 'not-lit', told, symbols: pair.sort() });
  const lit = told ?? litOf((pair.length === 1 && everywhere.length === 2 ? everywhere : pair).toSorted());
  return (symbol) => Number(symbol.toLowerCase() === lit);
}

/** Which of one or two sorted symbols is lit. The empty string if neither is. */
function litOf(symbols: readonly string[]): string {
  const [a, b] = symbols;
  if (symbols.length === 1) {
    if (LIT.has(a) || a === 'x') return a;
    if (EMPTY.has(a) || DARK.has(a)) return '';
    return unclear(symbols);
  }
  if (a + b === '#o') return 'o';
  const beats = (lit: string, dark: string) => {
    if (EMPTY.has(dark)) return !EMPTY.has(lit) && !DARK.has(lit) && lit !== '?';
    return DARK.has(dark) ? LIT.has(lit) || EITHER.has(lit) : EITHER.has(dark) && LIT.has(lit) && lit !== '1';
  };
  if (!UNCLEAR.has(a + b) && (beats(a, b) || beats(b, a))) return beats(a, b) ? a : b;
  return unclear(symbols);
}
