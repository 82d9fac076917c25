import { t } from '@vscode/l10n';
import type { Entry, Row } from './entries';
import { hasLegend } from './legend';
import { quote, Refusal } from '../notation/refusal';
import { census, isDigit, isKnown } from './symbols';
import { chunksOf } from './tokens';

/* Passing over a damaged row would silently give a smaller board. These checks refuse it instead. */

function strayRow({ line, text }: Pick<Row, 'line' | 'text'>): Refusal {
  return new Refusal(
    t('line {0}: this looks like a row of the board, but has other text on it: {1}', line, quote(text)),
  );
}

/** A row with a word on it reads as prose. */
export function checkProse(entries: readonly Entry[]): void {
  entries.forEach((entry, i) => {
    if (
      entry.kind !== 'prose' ||
      hasLegend(entry.text) ||
      /^\W*[a-z]+\W{1,3}[1-9]\d{0,3}\W*$/i.test(entry.text)
    )
      return;
    const chunks = chunksOf(entry.text.toLowerCase());
    for (const row of [entries[i - 1], entries[i + 1]] as (Entry | undefined)[]) {
      if (
        row?.kind !== 'row' ||
        row.cells.length < 3 ||
        row.group !== undefined ||
        Math.abs(row.line - entry.line) > 1
      )
        continue;
      const symbols = census([row.cells, row.cells.some(isDigit) ? ['0', '1'] : []]);
      const width = row.cells.length;
      const whole = chunks.some(
        (chunk) =>
          Array.from(chunk).length === width && Array.from(chunk).every((symbol) => symbols.has(symbol)),
      );
      const spaced =
        chunksOf(row.text).length === width &&
        chunks.filter((chunk) => symbols.has(chunk)).length >= width - 1;
      if (
        (whole || spaced || holdsRun(entry.text, symbols, width)) &&
        row.cells.every(isKnown) &&
        symbols.size <= 4
      )
        throw strayRow(entry);
    }
  });
}

/** Whether about a row's worth of the symbols stand together in a text. A run of one mark is a rule or an ellipsis. */
function holdsRun(text: string, symbols: ReadonlyMap<string, number>, width: number): boolean {
  const masked = Array.from(text.toLowerCase(), (char) => (symbols.has(char) || isDigit(char) ? char : ' '));
  return masked
    .join('')
    .split(' ')
    .map((run) => Array.from(run))
    .some(
      (run) =>
        (run.length === width || (run.length > 3 && Math.abs(run.length - width) === 1)) &&
        run.every((char) => symbols.has(char)) &&
        (isDigit(run[0]) || new Set(run).size > 1),
    );
}

/** A short last row reads as a size. Only contest formats close with one: "0" or "0 0". */
export function checkLastNumbers(entries: readonly Entry[]): void {
  if (!entries.some(({ kind }) => kind === 'row')) return;
  const last = entries.findLastIndex(({ kind }) => kind === 'row' || kind === 'board');
  const sized = entries.slice(0, last).some(({ kind }) => kind === 'numbers');
  const loose = entries
    .slice(last + 1)
    .filter((entry) => entry.kind === 'numbers')
    .find(({ numbers }) => (!sized && numbers.length > 1) || numbers.some((number) => number > 0));
  if (loose)
    throw new Refusal(t('line {0}: this is too short for a row, and no board follows it', loose.line));
}

/** A row with a stray symbol may have become a block of its own, next to its board. */
export function checkNeighbours<T extends { readonly rows: readonly Row[] }>(
  blocks: readonly T[],
  chosen: ReadonlySet<T>,
): void {
  blocks.forEach((block, i) => {
    if (chosen.has(block)) return;
    for (const [other, stray, edge] of [
      [i - 1, 0, -1],
      [i + 1, -1, 0],
    ]) {
      const row = block.rows.at(stray);
      const neighbour = chosen.has(blocks[other]) ? blocks[other].rows.at(edge) : undefined;
      if (!row || !neighbour || Math.abs(row.line - neighbour.line) !== 1) continue;
      const symbols = census([neighbour.cells]);
      const alike = row.cells.filter((cell) => symbols.has(cell.toLowerCase())).length;
      if (alike >= Math.max(2, neighbour.cells.length - 1)) throw strayRow(row);
    }
  });
}
