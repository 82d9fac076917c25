import type { Refusal } from '../notation/refusal';
import { outOfItem } from './bullets';
import { JOINED } from './frames';
import { ABOUT, ARROW, type Line, type RowLine } from './lines';
import { BAR, chunksOf, sizeOf, usualWidth, type Rows } from './row';
import { census, GAP, isDigit, NO_VALUE, withPartners } from './symbols';

/* Passing over a damaged row would silently give a smaller board, so whatever touches a board must be no row. */

const CELL = '\0';
/** "Level 101" and "#10". */
const NUMBERED =
  /^((?:(?:\W\W?|([-#*=~/])\2+|<!--|\/\*\*) +){1,3}|\d+ rem |[#/]*|\[+(?=.*\]))[a-z#]+(?!:\d)[ #.:=_-]{0,3}[1-9]\d{0,2}([.:)\]]?| \W{1,9})\s*$/i;

/** A date and a legend hold no cells, and a last row has more closing brackets than the others. */
const NOISE = /\d{4}-\d\d-\d\d|\b[01] = (on|off)?|\]/g;
/** Nor do a place and an index, beside rows that have no brackets. */
const PLACES = new RegExp(String.raw`\(\d, ?\d\)|(?<=\w)(\[\d\]){1,2}|${NOISE.source}`, 'g');

/** An operator that joins a line's string to another's. */
const JOINING = /^[+.|]{1,2} ["']|["'] ?[+\\.|]{1,2}$/;

/** Whether a line opens or closes a string of several lines. */
const isUnpaired = (line: string) => ['"', "'"].some((mark) => line.split(mark, 99).length % 2 === 0);

/** What may stand in for a cell: a letter but a Roman one, or among separate cells a word. */
const [STAND_IN, STAND_IN_WORD] = [/^[?!a-zA-HJ-Z]/, /^([?!]{1,3}|[a-z]{1,12})/i];

/** Tests of a text against the make of a board's rows: their text with one mark for any cell. */
function likeness(rows: Rows, model: RowLine) {
  const usual = [...census(rows.slice(0, 9)).keys()].filter((symbol) => symbol !== GAP).slice(0, 4);
  const symbols = withPartners(usual).sort((a, b) => b.length - a.length);
  const escaped = symbols.map((one) => one.slice(0, 99).replace(/[$(-+.?[-^{-}]/g, '\\$&'));
  // The board's other symbol may be in the lost row alone.
  if (symbols.length === 1) escaped.push('[*#@.x]');
  const pattern = new RegExp([NO_VALUE.source, ':\\w{4,20}:', ...escaped].join('|'), 'gi');
  const width = rows[0].cells.length;
  const longest = /^:\w/.test(symbols.at(0) ?? '') ? 20 : (symbols.at(0)?.length ?? 0);
  const most = 200 + 2 * model.raw.length;
  const noise = /[([]/.test(model.raw) ? NOISE : PLACES;
  const blur = (text: string) => text.trim().slice(0, most).replace(noise, '').replace(pattern, CELL);
  const count = (blurred: string) => blurred.split(CELL).length - 1;
  const rest = (blurred: string) => chunksOf(blurred.replaceAll(CELL, '')).join('').length;
  const [make, whole] = [blur(model.text), blur(model.raw)];
  const varied = (text: string) =>
    usual.some(isDigit) || usual.filter((one) => text.toLowerCase().includes(one)).length > 1;

  /** A whole row is in it. A longer run of one mark is a rule, and three dots after a word are an ellipsis. */
  function holds(text: string): boolean {
    // A sheet's rows differ in their gaps, but not in their fields.
    const fields = rows[0].cells.includes(GAP) ? blur(text).split(/[,;\t]/) : [];
    if (fields.length === width && fields.lastIndexOf(CELL) > 0) return true;
    if (fields.length > 0 && text.split('&', 999).length >= width) return true;
    if (count(make) < 3 || !blur(text).includes(make)) return false;
    return varied(text) || !(blur(text).includes(make + CELL) || /[a-z]\.{3}(?!\.)/.test(text));
  }
  /** It lacks only a cell, or the two words that one slip can spoil. */
  function nears(text: string): boolean {
    const [own, least] = [blur(text), longest > 2 ? Math.max(1, width - 2) : Math.max(2, width - 1)];
    if (count(own) >= least && rest(own) <= rest(whole) + 2 * longest) return true;
    const remarked = own.replaceAll(' ', '').split(/[#/;%]/, 1)[0] === CELL.repeat(width);
    if (remarked && usual.every(isDigit)) return true;
    if (make.includes(CELL + CELL)) return width > 4 && own.includes(CELL.repeat(least)) && varied(text);
    return chunksOf(own).filter((chunk) => chunk === CELL).length >= Math.max(2, width - 1);
  }
  /** A string that goes on to the next line, or comes from the last, has a row's cells at its end. */
  function quotes(text: string): boolean {
    const open = isUnpaired(text) || [text, model.raw].some((line) => JOINING.test(line.trim()));
    const cells = make.slice(make.indexOf(CELL), make.lastIndexOf(CELL) + 1);
    const pieces = open && count(make) > 2 ? blur(text).split(/["']/) : [];
    return pieces.length > 1 && pieces.some((piece) => piece.replace(/(\\n)?\\?$/, '').trim() === cells);
  }
  /** It is how a row begins, with any number for its label. */
  function begins(text: string): boolean {
    const [own, row] = [blur(text), whole].map((part) => part.replace(/\d/g, CELL));
    const cells = own.slice(0, own.lastIndexOf(CELL) + 1);
    if (symbols.some((one) => one.startsWith(text.trim().toLowerCase()))) return true;
    return cells !== '' && row.startsWith(cells) && (longest > 2 || !/[a-z]{3}[.!?]?$/.test(own));
  }
  /** It is a row, but for one stand-in that takes the place of any number of cells: `??10` or `TBD,TBD,1`. */
  function mirrors(text: string): boolean {
    if (count(make) < 3) return false;
    const labelled = whole.indexOf(make);
    const [own, row] = [text, model.raw.replace(model.remark, '')].map((part) =>
      blur(part)
        .replace(/\d/g, (digit, at: number) => (at < labelled ? CELL : digit))
        .replace(/\s+/g, ' '),
    );
    const at = row.split('').findIndex((char, i) => char !== own[i]);
    const standIn = (make.includes(CELL + CELL) ? STAND_IN : STAND_IN_WORD).exec(
      at < 0 ? '' : own.slice(at),
    )?.[0];
    const [mended, wanted] = [own, row].map((part) => (standIn ? part.replaceAll(standIn, CELL) : part));
    return mended.startsWith(wanted) && /^$|^ [#;/%]/.test(mended.slice(wanted.length));
  }
  return { holds, nears, quotes, begins, mirrors };
}

const leftover = ({ raw, line }: Line) => ({ cause: 'leftover', found: raw.trim(), line }) as const;

/** The fault in a board's extent, which runs from just above its lines to just below them, if there is one. */
export function leftoverIn(lines: Line[], from: number, to: number, rows: Rows): Refusal | undefined {
  // In a double-spaced or framed board, the next row would be two lines away.
  const spaced = rows.length > 1 ? to - from >= 2 * (rows.length - 1) : lines.at(to + 1)?.kind === 'frame';
  const extent = lines.slice(Math.max(0, from - (spaced ? 2 : 1)), to + (spaced ? 3 : 2));
  const own = lines.slice(from, to + 1).filter((line) => line.kind === 'row');
  const astray = outOfItem(lines, from, to);
  if (astray) return leftover(astray);
  const isSuspect = ({ kind, raw, line }: Line) => {
    if (kind === 'frame') return /^[^|]*\| -+ \|(?!.*\|)/.test(raw);
    if (kind !== 'prose') return kind === 'numbers' && /[01]{3}(?![,;\t]{2})|\//.test(raw);
    if (ARROW.test(raw.trim())) return false;
    // A field above the board may have swallowed its first row.
    if (/^\s*```[a-z]+$/.test(raw) || (line > own[0].line && ABOUT.test(raw))) return false;
    const lookalike = /^\s*[#a-z]/i.test(own[0].raw) && Math.abs(own[0].raw.length - raw.length) < 2;
    const title = raw
      .trimStart()
      .slice(0, 99)
      .replace(rows[0].cells.length > 3 ? /\b\.{3}$/ : '', '');
    return line === lines.at(-1)?.line || lookalike || !NUMBERED.test(title);
  };
  const [suspects, remarked] = [extent.filter(isSuspect), own.filter(({ remark }) => remark)];
  if (sizeOf(rows) <= rows.length || suspects.length + remarked.length === 0)
    return frameFault(extent, own, rows);

  const { holds, nears, quotes, begins, mirrors } = likeness(rows, own[own.length >> 1]);
  // A lost line end puts a row into the remark of the row before, or beside a rule of the frame.
  const swallowing = remarked.filter(({ remark }) => holds(remark));
  if (/^[-=→]/.test(swallowing.at(0)?.remark ?? '')) return { cause: 'side-by-side', line: own[0].line };
  if (swallowing.length === 1) return leftover(swallowing[0]);
  const stray = suspects.find((suspect) => {
    const text = ('rest' in suspect && suspect.rest) || suspect.raw;
    const last = suspect.line === lines.at(-1)?.line;
    return (
      (JOINED.test(text) && BAR.test(text)) ||
      holds(text) ||
      nears(text) ||
      quotes(text) ||
      mirrors(text) ||
      (last && begins(text))
    );
  });
  return stray ? leftover(stray) : frameFault(extent, own, rows);
}

/** In a frame with corners, all rows have the same sides and all rules the same length, and the last closes it. */
function frameFault(extent: readonly Line[], own: readonly RowLine[], rows: Rows): Refusal | undefined {
  const rules = extent.filter(({ kind, raw }) => kind === 'frame' && /[+┌╔╭┏├╠┣└╚╰┗]/.test(raw));
  // The labels over the columns need no sides.
  const sided = own.filter(({ line, text }) => line >= rows[0].line || BAR.test(text));
  const fields = rules.length > 0 ? sided.map((row) => ({ ...row, cells: row.text.split(BAR, 2000) })) : [];
  const { width } = usualWidth(fields);
  if (width < 2) return undefined;
  const [top, bottom, { line }] = [rules[0], rules[rules.length - 1], own[own.length - 1]];
  const topped = top.line < own[0].line;
  const uneven = rules.find(({ raw }) => Math.abs(raw.length - top.raw.length) > 1);
  const outside = extent.filter(
    (other) => topped && other.kind !== 'frame' && (other.line < own[0].line || other.line > line),
  );
  const odd =
    fields.find(({ cells }) => cells.length !== width) ?? uneven ?? outside.find(({ raw }) => BAR.test(raw));
  const open = topped && (bottom.line < line || /[├╠┣]/.test(bottom.raw));
  return odd ? leftover(odd) : open ? { cause: 'open-frame', line } : undefined;
}

/**
 * Zeros and ones where the next row would be are what is left of one, if they are more than the text
 * has `sized` a board with. A 0 closes the text only if a line end follows, and the board is as high as the last.
 */
export function shortRowUnder(
  lines: Line[],
  to: number,
  sized: number,
  rows: Rows,
  previous?: Rows,
): Refusal | undefined {
  const step = rows.length > 1 ? Math.min(2, rows[1].line - rows[0].line) : 2;
  const at =
    [to + 1, to + step, lines.length - 1].find((i) => lines.at(i)?.kind === 'numbers' && i < to + 4) ?? -1;
  const under = lines[at] as Line | undefined;
  if (
    under?.kind !== 'numbers' ||
    !/^(\s*rem)?[\W01]+( [^\w\s]{1,3} .*)?$/i.test(under.raw) ||
    under.numbers.length <= sized
  )
    return undefined;
  const ended = !under.raw.includes('1') && lines.at(at + 1)?.kind === 'blank';
  return ended && rows.length === previous?.length ? undefined : { cause: 'short-row', line: under.line };
}
