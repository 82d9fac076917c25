import { t } from '@vscode/l10n';
import { LIMITS } from './limits';
import { Refusal } from './refusal';
import { census, GAP, isKnown } from './symbols';

const SEPARATORS = /[\s,;|&/"'`[\](){}\\│┃║¦、]+/;
const MOST_CELLS = LIMITS.plainSide ** 2;

/** Frames and rules: `+--+--+`, `|:-:|:-:|`, `├──┼──┤`, `=====`, and code fences. */
export function isDecoration(text: string): boolean {
  const line = text.trim();
  return (
    /^(```|~~~|\\(hline|begin|end)|\$\$|\[,1\])/.test(line) ||
    (/^[\u2500-\u257f\s]+$/.test(line) && /[─━═]/.test(line)) ||
    (/^[-+=|:\s]+$/.test(line) && /=|:|--.*\||\|.*--/.test(line.slice(0, 99)) && !/^\|[-+]+\|$/.test(line))
  );
}

/** Takes away what may surround a row: `grid =`, `Row 3:`, `[2,]`, a list's bullet, table tags. */
export function unwrap(text: string): string {
  return text
    .replace(/^\d,0+([;\t]\d,0+){2,999}$/, (decimals) => decimals.replace(/,0+/g, ''))
    .replace(/(?<=^[\s|│"]{0,9})\(?(index|row)\)?(?=[\s"]{0,9}[|│,])/i, '')
    .replace(/\*\*(\w{1,5})\*\*(?= *\|)|\\hline/g, '$1')
    .replace(/^ *[01]+(-[01]+){2,999} *$/, (row) => (/[01]{2}|0/.test(row) ? row.replaceAll('-', ' ') : row))
    .replace(/<\/?(td|th|tr|tbody|table|br|pre|code)\b[^<>]{0,80}>/gi, ' ')
    .replace(/^ *(\[\d+,\]|\d{1,4}[.)](?= +(\S\S+\s*$|[^\s.]+ ))|[-*](?= +["'[]))(?<!\d\.(?= +\d\.))/, '')
    .replace(/^[^=:]{0,80}?[a-z\d\]"'>] {0,9}(:=|=|<-|:(?=[\s"'[{]))/i, '')
    .replace(/\b[a-z_][\w.:<>]{1,40}!?(?=\s?[([{])(?<!\b(on|off|true|false))/gi, '')
    .replace(/\\n|(?<=["']) ?\+(?=\s*$)|^\s*\+(?= ?["'])/g, (match) => (match === '\\n' ? '/' : ''))
    .replace(/(?<=,) {0,9}(["']) ?\1(?= {0,9}([,\]]|$))|^[ []{0,9}(["']) ?\3(?=,)|\[ \]|\( \)/g, ' . ');
}

function symbolsOf(chunk: string): string[] {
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

const isWord = (chunk: string) =>
  chunk.length > 1 && !isKnown(chunk) && new Set(chunk.slice(0, 99).toLowerCase().match(/\p{L}/gu)).size > 2;

/** The cells of a row, or nothing if the text is prose. */
export function tokenise(text: string, certain = false): string[] | undefined {
  // Full stops are cells, unless every other character is a digit's decimal point.
  const chunks = chunksOf(text.replace(/(?<=\S):(?=\S)/g, (colon) => (/^\s*:\w/.test(text) ? colon : ' ')));
  if (chunks.length === 1 && /^[.\d]+$/.test(chunks[0]) && !certain) return Array.from(chunks[0]);
  if (
    chunks.length > 1 &&
    chunks.every((chunk) => /^[.\d]{2,3}$/.test(chunk)) &&
    chunks.some((chunk) => chunk.startsWith('.'))
  ) {
    return Array.from(chunks.join(''));
  }
  const sample = chunks.slice(0, 200);
  const known = sample.filter(isKnown).length;
  const words = sample.filter((chunk) => isWord(chunk) && !chunk.startsWith(':'));
  if (words.length > 0 && chunks.length > 1) {
    const twoWords = new Set(sample.map((chunk) => chunk.toLowerCase())).size <= 2;
    const row =
      certain ||
      (chunks.length > 2 &&
        (twoWords ||
          (known > words.length &&
            known * 3 >= sample.length * 2 &&
            !/^\W*\p{L}{3}/u.test(text.replace(/^\W*(off|true|false|yes|lit|dark)\b/i, '')))));
    return row ? chunks : undefined;
  }
  if (
    words.length > 0 &&
    !certain &&
    Array.from(words[0].slice(0, 99)).filter((char) => /\P{L}/u.test(char) && isKnown(char)).length * 2 <
      Math.min(99, words[0].length)
  )
    return undefined;
  // Among single cells, a longer chunk is one stray and not several cells.
  const numeric = known > 0 && sample.every((chunk) => /^-?\d+$/.test(chunk));
  if ((numeric || known * 3 >= sample.length * 2) && chunks.length > 2)
    return chunks.map((chunk) =>
      isKnown(chunk) || symbolsOf(chunk).length > 1 ? chunk : symbolsOf(chunk)[0],
    );
  return chunks.length === 1 ? symbolsOf(chunks[0]) : chunks.flatMap(symbolsOf);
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

/** Rows in which an empty place between separators is a cell, or nothing if there is no such place. */
export function withGaps(texts: readonly string[]): string[][] | undefined {
  const framed = texts.every((text) => /^\s*[|│┃║].*[|│┃║]\s*$/.test(text));
  const separator = [/[|│┃║]/, /\t/, /;/, /,/].find((mark) => texts.every((text) => mark.test(text)));
  if (!separator) return undefined;
  const fields = texts.map((text) =>
    text.split(separator, LIMITS.plainSide + 9).slice(framed ? 1 : 0, framed ? -1 : undefined),
  );
  if (framed && fields.every((row) => row.length === 1)) return betweenSides(fields.flat());
  const rows = fields.map((row) => row.map((field) => chunksOf(field).join('') || GAP));
  const filled = (column: number) => rows.some((row) => (row[column] ?? GAP) !== GAP);
  // Where one symbol is all there is, the gaps are the dark cells, whole columns of them too.
  const lone = census(rows).size === 2 && !rows.some((row) => row.includes('0'));
  const counts = (column: number, row: readonly string[]) =>
    framed || filled(column) || (lone && column < row.length - 1);
  const inner = rows.some((row) => row.some((cell, column) => cell === GAP && counts(column, row)));
  if (!inner || rows.some((row) => row.some((cell) => symbolsOf(cell).length > 1))) return undefined;
  return rows.map((row) => row.map((cell) => symbolsOf(cell)[0]));
}

/** `| ** *|`: with one symbol between two sides, the spaces are the dark cells. */
function betweenSides(texts: readonly string[]): string[][] | undefined {
  if (
    new Set(texts.join('').replaceAll(' ', '')).size !== 1 ||
    (new Set(texts).size === 1 && !/^ {2}/.test(texts[0]) && !/ {2}$/.test(texts[0]))
  )
    return undefined;
  const rows = texts.map((text) => Array.from(text));
  const spacing = [0, 1].find((parity) =>
    rows.every((row) => row.every((cell, i) => i % 2 !== parity || cell === GAP)),
  );
  return rows.map((row) => row.filter((_, i) => i % 2 !== spacing));
}
