import { refuse } from '../notation/refusal';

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

/** The letters of other scripts, for a class in a pattern. They make words, and no cells. */
export const SCRIPTS = String.raw`\u0370-\u1fff\u3040-\ud7a3`;

/** What a spreadsheet puts where it has no value. */
export const NO_VALUE = /#?n\/a|#[a-z][\w/]{2,4}[!?]|\bnan?\b/i;

/** What may stand where a whole board should. */
export const PLACEHOLDER = new RegExp(String.raw`${NO_VALUE.source}|\b(?:todo|tbd|0x[\da-f]{1,16})\b`, 'i');

export const isColour = (symbol: string) => isDigit(symbol) && symbol < '4';

const PARTNERS = ['0 1', 'false true', 'off on', 'no yes', 'dark lit'].map((pair) => pair.split(' '));

/** A board may show only one of a pair. */
export function withPartners(symbols: Iterable<string>): string[] {
  return [...new Set([...symbols].flatMap((one) => PARTNERS.find((pair) => pair.includes(one)) ?? one))];
}

/** How often each symbol occurs, commonest first, in lower case. */
export function census(rows: readonly { readonly cells: readonly string[] }[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { cells } of rows) {
    for (const cell of cells) {
      const symbol = isDigit(cell) ? cell : cell.toLowerCase();
      // No board has this many, and a table of them all would outgrow the text.
      if (counts.size < 1000) counts.set(symbol, (counts.get(symbol) ?? 0) + 1);
    }
  }
  return new Map([...counts].sort((a, b) => b[1] - a[1]));
}

const SYMBOL = `["']?(?<symbol>[^\\s"'])["']?`;
const THING = '(?:light|cell|square|tile|button|bulb|lamp)s?';
const STATE = `(?:that )?(?:the |an? )?(?:${THING} is |it is )?(?:(?<lit>on|lit)|off|dark|unlit)\\b`;
/** "Light 1 is off" and "the 0 is on the left" explain no symbol, and "1: on, off, on" is a row. */
const NOT_A_PLACE = `(?<!\\b(?:${THING}|row|column|number|level|step) )`;
const PHRASE_ENDS = `(?: ${THING})?(?=[ \\t]{0,9}(?:$|[,;.()|/]|and\\b|\\S ?(?:[=:]|is )))(?![ \\t,;|/]{1,9}(?:on|lit|off|dark)\\b)`;
const KEYS = [
  `${SYMBOL} ?(?:=|->|→|means|represents|stands for) ?${STATE}`,
  `${NOT_A_PLACE}${SYMBOL}(?: ?: ?| is | for )${STATE}${PHRASE_ENDS}`,
].map((source) => new RegExp(`(?<![^\\s,;(])${source}`, 'giu'));

/** What a line says of symbols, such as "X means dark", each in the form `x=off`. */
export function legendIn(line: string): string[] {
  const start = line.slice(0, 2000);
  const keys = /on|lit|off|dark/i.test(start) ? KEYS.flatMap((key) => [...start.matchAll(key)]) : [];
  return keys.map(({ groups: { symbol, lit } = {} }) => `${symbol.toLowerCase()}=${lit ? 'on' : 'off'}`);
}

/** What settles the meaning of a board's symbols. */
export interface Key {
  /** The symbol that the user says is lit. */
  readonly on: string | undefined;
  readonly legend: ReadonlySet<string>;
  /** The symbols of all boards in the text, which settle a board that shows only one. */
  readonly everywhere: readonly string[];
}

const unclear = (symbols: readonly string[]) => refuse({ cause: 'unclear', symbols: symbols.toSorted() });

/** The colour of each of these cells' symbols, and nothing for a stray. */
export function interpret(cells: readonly string[], key: Key): (symbol: string) => number | undefined {
  const [{ on, legend, everywhere }, counts] = [key, census([{ cells }])];
  const symbols = [...counts.keys()];
  const [digits, others] = [symbols.filter(isDigit), symbols.filter((symbol) => !isDigit(symbol))];
  const both = symbols.length > 2 ? [] : [symbols[0], symbols.at(1) ?? ''];
  const answers = both.filter((one, i) => legend.has(`${one}=on`) || legend.has(`${both[1 - i]}=off`));
  if (on === undefined && answers.length > 1) unclear(symbols);
  const told = on?.toLowerCase() ?? answers.at(0);
  const numeric = others.length === 0 || (digits.length > 1 && isDigit(symbols[0]));
  // Among numbered colours, dots may stand in for 0.
  const dotted = told === undefined && others.length === 1 && EMPTY.has(others[0]) && !counts.has('0');
  if (dotted || (numeric && (told === undefined || told === '1' || digits.length > 2)))
    return (symbol) => (isDigit(symbol) ? Number(symbol) : dotted ? 0 : undefined);
  // "OoO": nothing but the case tells the cells apart.
  const cases = symbols.length === 1 ? [...new Set(cells)] : [];
  if (cases.length === 2 && cases[0].length === 1)
    return on !== undefined && cases.includes(on) ? (symbol) => Number(symbol === on) : unclear(cases);
  // With a third symbol there is a stray: take the rarest, or among equals the least familiar.
  const count = (symbol: string) => (counts.get(symbol) ?? 0) + (isKnown(symbol) ? 0.5 : 0);
  const isPair = (symbol: string) =>
    symbol.length === 2 &&
    /[\W_]/.test(symbol) &&
    Array.from(symbol).some((one) => one !== symbol && counts.has(one));
  const isDoubled = (symbol: string) => /^(.)\1$/u.test(symbol) && counts.get(symbol) === 1;
  const usable = symbols.filter((symbol) => !NO_VALUE.test(symbol) && !isPair(symbol) && !isDoubled(symbol));
  const pair = usable.sort((a, b) => count(b) - count(a)).slice(0, 2);
  if (symbols.length > pair.length) return (symbol) => (pair.includes(symbol.toLowerCase()) ? 0 : undefined);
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
  // The o beside off is what is left of a word.
  if (!UNCLEAR.has(a + b) && !b.startsWith(a) && (beats(a, b) || beats(b, a))) return beats(a, b) ? a : b;
  return unclear(symbols);
}
