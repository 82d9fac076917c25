/* A key beside a board, such as "X = off, . = on". */

const SYMBOL = `["']?(?<symbol>[^\\s"'])["']?`;
const STATE = '(?<state>on|lit|off|dark|unlit)\\b';
const THING = '(?:light|cell|square|tile|button|bulb|lamp)s?';
const OF_A_THING = `(?:(?:that )?(?:the |an? )?(?:${THING} is |it is )?)`;
/** "Light 1 is off" and "the 0 is on the left" explain no symbol, and "1: on, off, on" is a row. */
const NOT_A_PLACE = `(?<!\\b(?:${THING}|row|column|number|level|step) )`;
const PHRASE_ENDS = `(?: ${THING})?(?=[ \\t]{0,9}(?:$|[,;.()|/]|and\\b|\\S ?(?:[=:]|is )))(?![ \\t,;|/]{1,9}(?:on|lit|off|dark)\\b)`;

const KEYS = [
  `${SYMBOL} ?(?:=|->|→|means|represents|stands for) ?${OF_A_THING}${STATE}`,
  `${NOT_A_PLACE}${SYMBOL}(?: ?: ?| is | for )${OF_A_THING}${STATE}${PHRASE_ENDS}`,
].map((source) => new RegExp(`(?<![^\\s,;(])${source}`, 'gimu'));

/** What a text says of its symbols, in lower case. */
export class Legend {
  private readonly lit = new Set<string>();
  private readonly dark = new Set<string>();

  /** Takes in what a line says, and tells whether it said anything. */
  learn(line: string): boolean {
    const start = line.slice(0, 2000);
    if (!/\b(on|lit|off|dark|unlit)\b/i.test(start)) return false;
    const keys = KEYS.flatMap((key) => [...start.matchAll(key)]);
    for (const { groups: { state, symbol } = {} } of keys)
      this[['on', 'lit'].includes(state.toLowerCase()) ? 'lit' : 'dark'].add(symbol.toLowerCase());
    return keys.length > 0;
  }

  /** Which of a board's one or two symbols is lit, or the empty string for neither. Two answers contradict. */
  litOf(symbols: readonly string[]): string[] {
    if (symbols.length > 2) return [];
    const answers = symbols.flatMap((symbol) => [
      ...(this.lit.has(symbol) ? [symbol] : []),
      ...(this.dark.has(symbol) ? [symbols.find((other) => other !== symbol) ?? ''] : []),
    ]);
    return [...new Set(answers)];
  }
}
