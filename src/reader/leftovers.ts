import type { Refusal } from '../notation/refusal';
import { JOINED, type Line, type RowLine } from './lines';
import { chunksOf, sizeOf, usualWidth, type Rows } from './row';
import { BAR } from './tidy';
import { census, GAP, withPartners } from './symbols';

/* Passing over a damaged row would silently give a smaller board, so whatever touches a board must be no row. */

const CELL = '\0';
/** "Level 101" and "#10". */
const NUMBERED = /^(\W+ |[#/]*)[a-z#]+(?!:\d)[ #.:_-]{0,3}[1-9]\d{0,2}([.:)]?| \W{1,9})\s*$/i;

/** Tests of a text against the make of a board's rows: their text with one mark for any cell. */
function likeness(rows: Rows, model: RowLine) {
  const usual = [...census(rows.slice(0, 9)).keys()].filter((symbol) => symbol !== GAP).slice(0, 4);
  const symbols = withPartners(usual);
  const escaped = symbols
    .sort((a, b) => b.length - a.length)
    .map((one) => one.slice(0, 99).replace(/[$(-+.?[-^{-}]/g, '\\$&'));
  const pattern = new RegExp(['#?n/a', ':\\w{4,20}:', '#[\\w/]{3,5}[!?]', ...escaped].join('|'), 'gi');
  const blur = (text: string) =>
    text
      .slice(0, 200 + 2 * model.raw.length)
      .trim()
      .replace(pattern, CELL)
      .replaceAll(']', '');
  const count = (text: string) => text.split(CELL).length - 1;
  const rest = (text: string) => chunksOf(text.replaceAll(CELL, '')).join('').length;
  const [width, make, whole, longest] = [
    rows[0].cells.length,
    blur(model.text),
    blur(model.raw),
    symbols.at(0)?.length ?? 0,
  ];
  const varied = (text: string) =>
    /\d/.test(usual.join()) || usual.filter((one) => text.toLowerCase().includes(one)).length > 1;
  return {
    /** A whole row is in it. A run of one mark is a rule or an ellipsis, unless it is just as long as a row. */
    holds: (text: string) =>
      width > 2 &&
      count(make) > 2 &&
      blur(text).includes(make) &&
      (varied(text) || (!/[a-z]\.{3}(?!\.)/.test(text) && !blur(text).includes(make + CELL))),
    /** It lacks only a cell, or the two words that one slip can spoil. */
    nears(text: string) {
      const [own, least] = [blur(text), longest > 2 ? Math.max(1, width - 2) : Math.max(2, width - 1)];
      const inWords = make.includes(CELL + CELL)
        ? width > 4 && own.includes(CELL.repeat(least)) && varied(text)
        : chunksOf(own).filter((chunk) => chunk === CELL).length >= Math.max(2, width - 1);
      return inWords || (count(own) >= least && rest(own) <= rest(whole) + 2 * longest);
    },
    /** It is how a row begins. */
    begins(text: string) {
      const [own, row] = [blur(text), whole].map((part) => part.replace(/\d/g, CELL));
      return (
        symbols.some((one) => one.startsWith(text.trim().toLowerCase())) ||
        (own.includes(CELL) &&
          row.startsWith(own.slice(0, own.lastIndexOf(CELL) + 1)) &&
          own.length - own.lastIndexOf(CELL) <= longest + 9)
      );
    },
  };
}

/** The fault in a board's extent, which runs from just above its lines to just below them, if there is one. */
export function leftoverIn(
  lines: readonly Line[],
  from: number,
  to: number,
  rows: Rows,
): Refusal | undefined {
  const own = lines.slice(from, to + 1).filter((line) => line.kind === 'row');
  if (sizeOf(rows) <= rows.length && !BAR.test(own[0].text)) return undefined;
  let made: ReturnType<typeof likeness> | undefined;
  const like = () => (made ??= likeness(rows, own[own.length >> 1]));
  const leftover = ({ raw, line }: Line) => ({ cause: 'leftover', found: raw.trim(), line }) as const;
  // In a double-spaced or framed board, the next row would be two lines away.
  const step =
    (rows.length > 1 || lines.at(to + 1)?.kind === 'frame') && to - from >= 2 * (rows.length - 1) ? 2 : 1;
  const extent = lines.slice(Math.max(0, from - step), to + step + 1);
  const stray = extent.find(({ kind, raw, line }) => {
    if (kind !== 'prose' && (kind !== 'numbers' || !/\d{3}|\//.test(raw))) return false;
    const last = line === lines.at(-1)?.line;
    const lookalike = /^\s*[#a-z]/i.test(own[0].raw) && Math.abs(own[0].raw.length - raw.length) < 2;
    if (
      !last &&
      !lookalike &&
      NUMBERED.test(raw.slice(0, 99).replace(rows[0].cells.length > 3 ? /\b\.{3}$/ : '', ''))
    )
      return false;
    return (
      (JOINED.test(raw) && /[|│]/.test(raw)) ||
      like().holds(raw) ||
      like().nears(raw) ||
      (last && like().begins(raw))
    );
  });
  // A lost line end puts a row into the remark of the row before.
  const swallowing = own.filter(({ remark }) => remark && like().holds(remark));
  if (swallowing.length > 1 && /^[-=→]/.test(swallowing[0].remark))
    return { cause: 'side-by-side', line: swallowing[0].line };
  if (stray ?? swallowing.length === 1) return leftover(stray ?? swallowing[0]);

  // In a frame with corners, all rows have the same sides, and all rules the same length.
  const rules = extent.filter(({ kind, raw }) => kind === 'frame' && /[+┌╔╭┏├╠┣└╚╰┗]/.test(raw));
  const bars = usualWidth(own.map((row) => ({ ...row, cells: row.text.split(BAR, 2000) }))).width;
  if (rules.length === 0 || bars < 2) return undefined;
  const odd =
    own.find(({ text }) => text.split(BAR, 2000).length !== bars) ??
    rules.find(({ raw }) => Math.abs(raw.length - rules[0].raw.length) > 1);
  const [{ line }, last] = [own[own.length - 1], rules[rules.length - 1]];
  if (odd) return leftover(odd);
  return rules[0].line < own[0].line && (last.line < line || /[├╠┣]/.test(last.raw))
    ? { cause: 'open-frame', line }
    : undefined;
}

/**
 * In a text that gives no sizes, a 0 or 1 where the next row would be is what is left of one. It
 * closes the text only if a line end follows, and the board is as high as the one before.
 */
export function shortRowUnder(
  lines: readonly Line[],
  to: number,
  rows: Rows,
  previous?: Rows,
): Refusal | undefined {
  const step = rows.length > 1 ? Math.min(2, rows[1].line - rows[0].line) : 2;
  const at = [to + 1, to + step, lines.length - 1].find((i) => lines.at(i)?.kind === 'numbers' && i < to + 4);
  if (at === undefined || !/^[\s\W01]+$/.test(lines[at].raw)) return undefined;
  const closes =
    !lines[at].raw.includes('1') && lines.at(at + 1)?.kind === 'blank' && rows.length === previous?.length;
  return closes ? undefined : { cause: 'short-row', line: lines[at].line };
}
