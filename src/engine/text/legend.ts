/* A key beside a board, such as "X = off, . = on". */

const KEY = /(?<![^\s,;(])["']?([^\s"'])["']? ?(?:=|is|means) ?(on|lit|off|dark|unlit)\b/giu;

export function hasLegend(line: string): boolean {
  return readLegend([line]).size > 0;
}

/** Whether each symbol that the lines explain is lit, in lower case. */
export function readLegend(lines: readonly string[]): Map<string, boolean> {
  const keys = lines.flatMap((line) => [...line.slice(0, 200).toLowerCase().matchAll(KEY)]);
  return new Map(keys.map(([, symbol, state]) => [symbol, state === 'on' || state === 'lit']));
}

/** The lit one of a board's two symbols, if the legend explains either. */
export function litBy(legend: ReadonlyMap<string, boolean>, symbols: readonly string[]): string | undefined {
  const explained = symbols.length <= 2 && symbols.some((symbol) => legend.has(symbol));
  return explained
    ? (symbols.find((symbol) => legend.get(symbol)) ?? symbols.find((symbol) => !legend.has(symbol)) ?? '')
    : undefined;
}
