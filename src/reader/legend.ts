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
export interface Legend {
  readonly lit: ReadonlySet<string>;
  readonly dark: ReadonlySet<string>;
}

export function hasLegend(line: string): boolean {
  const start = line.slice(0, 200);
  return KEYS.some((key) => start.search(key) >= 0);
}

export function readLegend(text: string): Legend {
  const legend = { lit: new Set<string>(), dark: new Set<string>() };
  for (const key of KEYS) {
    for (const { groups = {} } of text.matchAll(key))
      legend[/^(on|lit)$/i.test(groups.state) ? 'lit' : 'dark'].add(groups.symbol.toLowerCase());
  }
  return legend;
}

/**
 * Which of a board's one or two symbols the legend makes lit, or the empty string for neither.
 * More than one answer is a contradiction.
 */
export function litBy({ lit, dark }: Legend, symbols: readonly string[]): string[] {
  if (symbols.length > 2) return [];
  const answers = symbols.flatMap((symbol) => [
    ...(lit.has(symbol) ? [symbol] : []),
    ...(dark.has(symbol) ? [symbols.find((other) => other !== symbol) ?? ''] : []),
  ]);
  return [...new Set(answers)];
}
