import { t } from '@vscode/l10n';
import { LIMITS } from '../notation/limits';
import { Refusal } from '../notation/refusal';
import { isKnown } from './symbols';

const SEPARATORS = /[\s,;|&/"'`[\](){}\\│┃║¦、]+/;
const MOST_CELLS = LIMITS.plainSide ** 2;

export function symbolsOf(chunk: string): string[] {
  if (chunk.length === 1 || isKnown(chunk)) return [chunk];
  const number = /^(\d)(?:\.0*|(?:\.0*)?e\+?0+|[ulf]|_?[iu]\d+)$/i.exec(chunk);
  if (number) return [number[1]];
  if (chunk.length > 2 * MOST_CELLS) throw tooLong();
  return /^(:\w+:)+$/.test(chunk)
    ? (chunk.match(/:\w+:/g) ?? [])
    : Array.from(chunk.replace(/^0b(?=[01]+$)/, ''));
}

const tooLong = () =>
  new Refusal(t('a line has more cells than the largest board, {0}×{0}', LIMITS.plainSide));

export function chunksOf(text: string): string[] {
  const chunks = text.split(SEPARATORS, MOST_CELLS + 3).filter(Boolean);
  if (chunks.length > MOST_CELLS) throw tooLong();
  return chunks;
}

/** Enough of a line to judge it by. */
const SAMPLE = 200;

/** Three different letters are a word, and two may be a row such as `bwwb`. */
function isWord(chunk: string): boolean {
  return (
    !isKnown(chunk) &&
    !chunk.startsWith(':') &&
    new Set(chunk.slice(0, SAMPLE).toLowerCase().match(/\p{L}/gu)).size > 2
  );
}

/** A line with words in it is still a row if it has just two, or if they are strays among cells. */
function isProse(chunks: readonly string[]): boolean {
  if (chunks.length === 1) {
    const characters = Array.from(chunks[0].slice(0, SAMPLE));
    return characters.filter((char) => /\P{L}/u.test(char) && isKnown(char)).length * 2 < characters.length;
  }
  const opensWithWord = isWord(chunks.find((chunk) => /\w/.test(chunk)) ?? '');
  const twoWords = new Set(chunks.map((chunk) => chunk.toLowerCase())).size <= 2;
  return chunks.length === 2 || !(twoWords || (mostlyKnown(chunks) && !opensWithWord));
}

const mostlyKnown = (chunks: readonly string[]) => chunks.filter(isKnown).length * 3 >= chunks.length * 2;

/** The cells of a row, or nothing if the text is prose. With `certain` it is known to be a row. */
export function tokenise(text: string, certain = false): string[] | undefined {
  const shortcodes = /^\s*:\w/.test(text);
  const chunks = chunksOf(shortcodes ? text : text.replace(/(?<=\S):(?=\S)/g, ' '));
  // In "1.0" and ".1. 1.0" the full stop is a cell, and in "1.0 0.0" a decimal point.
  const dotted = chunks.length === 1 ? !certain : chunks.some((chunk) => /^\.[.\d]/.test(chunk));
  if (dotted && chunks.every((chunk) => /^[.\d]+$/.test(chunk))) return Array.from(chunks.join(''));

  const sample = chunks.slice(0, SAMPLE);
  const wordy = sample.some(isWord);
  if (wordy && !certain && isProse(sample)) return undefined;
  if (chunks.length === 1) return symbolsOf(chunks[0]);
  // Among single cells, a longer chunk is one stray and not several cells.
  const numbers = sample.some(isKnown) && sample.every((chunk) => /^-?\d+$/.test(chunk));
  const single = wordy || (chunks.length > 2 && (numbers || mostlyKnown(sample)));
  return chunks.flatMap((chunk) => {
    const symbols = symbolsOf(chunk);
    return single && symbols.length > 1 ? chunk : symbols;
  });
}

/**
 * The rows of a board written on one line: `010/111`, `[0 1; 1 0]`, `["010", "111"]`, `010 111`.
 * Nothing if the line is a single row.
 */
export function splitRows(text: string): string[] | undefined {
  for (const separator of [/\//, /;/, /\|/, /,/, /\s+/]) {
    if (!separator.test(text.trim())) continue;
    const parts = text
      .split(separator, LIMITS.plainSide + 3)
      .filter((part) => /[^\s,;"'`[\](){}]/.test(part));
    const wide = parts.slice(0, 9).filter((part) => (tokenise(part.slice(0, 99), true)?.length ?? 0) > 1);
    if (parts.length > 1 && wide.length * 2 > Math.min(9, parts.length)) return parts;
  }
  return undefined;
}
