import { t } from '@vscode/l10n';
import type { Cells } from '../engine/board';
import { litBy, type Legend } from './legend';
import { quote, Refusal } from '../notation/refusal';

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

/** The text is fine, but does not say which of its one or two symbols is lit. */
export class Unclear extends Refusal {
  constructor(readonly symbols: readonly string[]) {
    const [first, second] = symbols.map(quote);
    super(
      symbols.length > 1 ? t('which of {0} and {1} is lit?', first, second) : t('is {0} lit or dark?', first),
    );
  }
}

/** How often each symbol occurs, commonest first, in lower case. */
export function census(rows: readonly (readonly string[])[]): Map<string, number> {
  const exact = new Map<string, { count: number }>();
  for (const row of rows) {
    for (const symbol of row) {
      const tally = exact.get(symbol);
      if (tally) tally.count++;
      else exact.set(symbol, { count: 1 });
    }
  }
  const folded = new Map<string, number>();
  for (const [symbol, { count }] of exact)
    folded.set(symbol.toLowerCase(), (folded.get(symbol.toLowerCase()) ?? 0) + count);
  return new Map([...folded].sort((a, b) => b[1] - a[1]));
}

export interface Meaning {
  /** Digits must be below this. */
  readonly colours: number;
  /** The symbol that the user says is lit. */
  readonly on: string | undefined;
  readonly legend: Legend;
  /** The symbols of all boards in the text, which settle a board that shows only one. */
  readonly everywhere: readonly string[];
}

/** Turns rows of symbols into colours. `place` names a cell for a refusal. */
export function toCells(
  rows: readonly (readonly string[])[],
  meaning: Meaning,
  place: (row: number, column: number) => string,
): Cells {
  const valueOf = interpret(rows, meaning);
  const values = new Map<string, number | undefined>();
  const cells = new Uint8Array(rows.length * rows[0].length);
  let at = 0;
  rows.forEach((symbols, row) => {
    symbols.forEach((symbol, column) => {
      const value = values.get(symbol) ?? values.set(symbol, valueOf(symbol)).get(symbol);
      if (value === undefined) {
        throw new Refusal(
          symbol === GAP
            ? t('the cell at {0} is empty', place(row, column))
            : t('the {0} at {1} is not one of this board’s symbols', quote(symbol), place(row, column)),
        );
      }
      if (value >= meaning.colours) {
        throw new Refusal(
          t('the {0} at {1} is too high for {2} colours', value, place(row, column), meaning.colours),
        );
      }
      cells[at++] = value;
    });
  });
  return cells;
}

function interpret(
  rows: readonly (readonly string[])[],
  { on, legend, everywhere }: Meaning,
): (symbol: string) => number | undefined {
  const counts = census(rows);
  const symbols = [...counts.keys()];
  const digits = symbols.filter(isDigit);
  const answers = on === undefined ? litBy(legend, symbols) : [on.toLowerCase()];
  if (answers.length > 1) throw new Unclear(symbols.sort());
  const told = answers.at(0);
  const mostlyDigits = digits.length > 1 && isDigit(symbols[0]);
  if (
    (mostlyDigits || digits.length === symbols.length) &&
    (told === undefined || told === '1' || digits.length > 2)
  ) {
    return (symbol) => (isDigit(symbol) ? Number(symbol) : undefined);
  }
  // Dots for dark among numbered colours.
  const others = symbols.filter((symbol) => !isDigit(symbol));
  if (
    told === undefined &&
    others.length === 1 &&
    EMPTY.has(others[0]) &&
    digits.length > 0 &&
    !counts.has('0')
  ) {
    return (symbol) => (isDigit(symbol) ? Number(symbol) : 0);
  }
  if (symbols.length === 1) {
    // "OoO": nothing but the case tells the cells apart.
    const cases = [...new Set(rows.flat())];
    if (cases.length === 2 && cases[0].length === 1) {
      if (on === undefined || !cases.includes(on)) throw new Unclear(cases.sort());
      return (symbol) => Number(symbol === on);
    }
  }
  // With a third symbol there is a stray: take the rarest, or among equals the least familiar.
  const count = (symbol: string) => (counts.get(symbol) ?? 0) + (isKnown(symbol) ? 0.5 : 0);
  const pair = symbols
    .toSorted((a, b) => count(b) - count(a))
    .slice(0, 2)
    .sort();
  if (symbols.length > 2) return (symbol) => (pair.includes(symbol.toLowerCase()) ? 0 : undefined);
  if (told !== undefined && pair.length === 2 && !pair.includes(told)) {
    throw new Refusal(
      t(
        '{0} is said to be lit, but the board has only {1} and {2}',
        quote(told),
        quote(pair[0]),
        quote(pair[1]),
      ),
    );
  }
  const lit = told ?? litOf(pair.length === 1 && everywhere.length === 2 ? everywhere.toSorted() : pair);
  return (symbol) => Number(symbol.toLowerCase() === lit);
}

/** Which of one or two sorted symbols is lit. The empty string if neither is. */
function litOf(symbols: readonly string[]): string {
  const [a, b] = symbols;
  if (symbols.length === 1) {
    if (LIT.has(a) || a === 'x') return a;
    if (EMPTY.has(a) || DARK.has(a)) return '';
    throw new Unclear(symbols);
  }
  if (a + b === '#o') return 'o';
  const beats = (lit: string, dark: string) => {
    if (EMPTY.has(dark)) return !EMPTY.has(lit) && !DARK.has(lit) && lit !== '?';
    return DARK.has(dark) ? LIT.has(lit) || EITHER.has(lit) : EITHER.has(dark) && LIT.has(lit) && lit !== '1';
  };
  if (!UNCLEAR.has(a + b) && (beats(a, b) || beats(b, a))) return beats(a, b) ? a : b;
  throw new Unclear(symbols);
}
