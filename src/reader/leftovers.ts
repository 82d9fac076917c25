import type { Refusal } from '../notation/refusal';
import type { Line, RowLine } from './lines';
import { chunksOf, type Row } from './row';
import { census, isDigit, isKnown } from './symbols';

/* Passing over a damaged row would silently give a smaller board, so what touches a board must be no row. */

/** Whether about a row's worth of the symbols stand together in a text. A run of one mark is a rule. */
function holdsRow(text: string, symbols: ReadonlyMap<string, number>, { cells, text: model }: Row): boolean {
  const [width, chunks] = [cells.length, chunksOf(text)];
  const spaced = chunksOf(model).length >= width;
  if (spaced && chunks.filter((chunk) => symbols.has(chunk)).length >= Math.max(2, width - 1)) return true;
  const masked = Array.from(text, (char) => (symbols.has(char) || isDigit(char) ? char : ' '));
  return chunksOf(masked.join('')).some((chunk) => {
    const run = Array.from(chunk);
    const fits = run.length === width || (run.length > 3 && Math.abs(run.length - width) === 1);
    return fits && run.every((char) => symbols.has(char)) && (isDigit(run[0]) || new Set(run).size > 1 || chunks.includes(chunk));
  });
}

/** Whether a text is how a row would begin: its label, and then nothing but cells, the last perhaps in part. */
function beginsRow(text: string, symbols: ReadonlyMap<string, number>, { raw, text: cells }: RowLine): boolean {
  const blur = (part: string) => part.toLowerCase().replace(/\d+/g, '0').trim();
  const lead = raw.slice(0, Math.max(0, raw.lastIndexOf(cells)));
  if (!blur(text).startsWith(blur(lead))) return false;
  const chunks = chunksOf(text.slice(lead.length));
  const names = [...symbols.keys()];
  return chunks.length > 0 && chunks.every((chunk) => names.some((name) => name.startsWith(chunk)) || Array.from(chunk).every((char) => symbols.has(char)));
}

/** The fault in the lines from just above a board to just below it, if there is one. */
export function leftoverBeside(lines: readonly Line[], from: number, to: number, rows: readonly Row[]): Refusal | undefined {
  const model = rows[rows.length >> 1];
  const symbols = census([...rows.slice(0, 9), { cells: model.cells.some(isDigit) ? ['0', '1'] : [] }]);
  if (model.cells.length < 2 || [...symbols.keys()].slice(0, 2).some((symbol) => !isKnown(symbol))) return undefined;
  const kept = new Set(rows.map(({ line }) => line));
  // In a double-spaced or framed board, the next row would be two lines away.
  const step = rows.length > 1 && to - from >= 2 * (rows.length - 1) ? 2 : 1;
  for (let at = Math.max(0, from - step); at <= Math.min(lines.length - 1, to + step); at++) {
    const line = lines[at];
    if (line.kind !== 'prose' && line.kind !== 'numbers' && (line.kind !== 'row' || kept.has(line.line) || at < from || at > to)) continue;
    const text = line.raw.slice(0, 99 + 2 * model.text.length).toLowerCase();
    // A title may end in a number such as 101, a header is no row, and nor is one that is commented out.
    if (/^\W*[a-z]+\W{1,3}[1-9]\d{0,3}\W*$/.test(text) && at < from) continue;
    if (line.kind === 'row' && (at === from || text.trimStart().startsWith('//'))) continue;
    const cut = line.kind !== 'numbers' && at > to - Number(line.kind === 'row') && beginsRow(text, symbols, lines[from + Number(line.kind === 'row' && from + 1 < to && lines[from + 1].kind === 'row')] as RowLine);
    if (cut || (model.cells.length > 2 && !(line.kind === 'numbers' && line.numbers.length + model.cells.length < 6 && line.numbers.every((n) => n < 100)) && holdsRow(text, symbols, model))) return { cause: 'leftover', found: line.raw.trim(), line: line.line };
  }
  const [top, bottom] = [lines[from - 1], lines[to + 1]] as (Line | undefined)[];
  const boxed = top?.kind === 'frame' && /^\s*[+┌╔╭┏]/.test(top.raw) && model.text.trim().length > model.cells.length;
  return boxed && bottom?.kind !== 'frame' && /^\s*[|│┃║]/.test((lines[to] as RowLine).text) ? { cause: 'open-frame', line: rows[rows.length - 1].line } : undefined;
}
