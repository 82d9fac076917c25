import type { Work } from '../engine/work';
import type { Variation } from '../notation/heading';
import type { Budget } from './budget';
import type { Line, RowLine } from './lines';
import { beside, compare, plainOf, symbolsIn } from './neighbours';
import { isRagged, isSided, usualWidth } from './row';
import { census, isDigit, isKnown, withPartners } from './symbols';

/* The lines of a frame. Most could be nothing else, but a run of one mark could as well be a row. */

/** `+--+--+`, `|:-:|:-:|`, `├──┼──┤`, `=====`, and the head of R's tables. */
export const FRAME =
  /^(\$\$$|(\*[/)]|-\})$|\\hline$|(\[,\d+\]\s*){1,1000}$|(?=.*[─━═])([#;*] )?[\u2500-\u257f\s]+$|(?!\|[-+]+\|$)(?=.*[=:]|.{0,99}(--.{0,99}\||\|.{0,99}--))[-+=|:\s]+$)/;
/** A piece of a frame that shares its line with something else. */
export const JOINED = /──|\+-[-+]{2,99}\+\|(?![-+]*\|?$)|\|\+-[-+]{2,99}\+$/;
/** `-----`, `|-|-|-|`, `+-+-+` and `---+---`. */
const RULE =
  /^\s*(([-_~*#+])\2{1,4000}|\|?-(\|-){1,2000}\|?|\+(-{1,4000}\+){1,2000}|\+-{6,4000}|-{3,99}(\+-{3,99}){1,2000})\s*$/;
/** After a mark that could be a cell, and so is still there. */
const COMMENTED_RULE = /^\s*[#;*-] (([-_*#=~])\2{4,4000}|\+[-+]{2,4000}\+)\s*$/;

export const looksRuled = (text: string) => RULE.test(text) || COMMENTED_RULE.test(text);

/**
 * One line that recurs between rows of two other symbols is a rule, and they are rows. That is settled for
 * the whole run, since near any one line there may be rows of a single colour alone.
 */
export function* markRules(lines: Line[], given: Variation, budget: Budget): Work<void> {
  const isRow = (at: number) => lines[at]?.kind === 'row';
  const recurs = (at: number) =>
    isRow(at + 1) && lines[at + 2]?.raw === lines[at]?.raw && lines[at + 1].raw !== lines[at]?.raw;
  for (let at = 0; at < lines.length; at++) {
    if (budget.tired()) yield;
    const rule = lines[at];
    // In a hexagon or a cube, a short run of one mark is as likely a row.
    if (isRagged(rule.kind === 'rules' && !('cause' in rule.said) ? rule.said : given)) return;
    if (!(rule.kind === 'row' ? rule.ruled : rule.kind === 'frame') || !recurs(at) || recurs(at - 2))
      continue;
    const places = [at - 1, at + 1];
    for (let next = at; recurs(next); next += 2) places.push(next + 3);
    const rows = places.filter(isRow).map((place) => lines[place] as RowLine);
    const symbols = symbolsIn(rows.slice(0, 999));
    if (budget.tired(200 * rows.length)) yield;
    if (symbols.length !== 2 || symbols.some((symbol) => rule.raw.includes(symbol))) continue;
    if (!plainOf(rows).some((row) => symbolsIn([row]).length === 2)) continue;
    for (const place of places) {
      if (isRow(place)) lines[place] = { ...(lines[place] as RowLine), ruled: false };
      if (place > at) lines[place - 1] = { kind: 'frame', line: lines[place - 1].line, raw: rule.raw };
    }
  }
}

/** Whether a line that looks like a rule is one: by its place, or else by the `plain` rows near it. */
export function isRule(lines: readonly Line[], at: number, plain: readonly RowLine[]): boolean {
  const row = lines[at] as RowLine;
  const near = lines.slice(Math.max(0, at - 2), at + 3);
  const alternates = at > 1 && near[0].kind === 'frame' && near[0].raw === row.raw;
  const sided = plain.some((other) => (row.text.includes('|') ? other.text.includes('| ') : isSided(other)));
  const fence = row.cells[0] === '~' && !symbolsIn(plain).includes('~');
  if (alternates || sided || fence || underlines(lines, at)) return true;
  const above = lines[at - 1] as Line | undefined;
  // It is the row above with one cell lost.
  if (above?.kind === 'row' && above.raw === row.raw + row.cells[0]) return false;
  if (isInBoard(lines, at)) return false;
  const told = bySymbols(lines, at);
  if (told !== undefined) return told;
  if (isStacked(row, near, plain)) return false;
  if (plain.length > 0) return differs(lines, at, plain);
  // By itself it may be a flat board, if it has lights and neither parts two lines of prose nor edges a banner.
  const prose = near.filter(({ kind }) => kind === 'prose').length;
  const banner = lines.slice(Math.max(0, at - 8), at + 9).filter(({ raw }) => raw === row.raw).length > 1;
  const parts = touching(lines, at).length === 0 && prose > Number(!banner && !/[-_~]/.test(row.text));
  return parts || near.some(({ kind }) => kind === 'drafts');
}

const touching = (lines: readonly Line[], at: number) =>
  [at - 1, at + 1].flatMap((i) => (lines[i]?.kind === 'row' ? lines[i] : []));

/** Dashes under a heading, with an empty line between them and a board, or as long as the heading and over digits or a square. */
function underlines(lines: readonly Line[], at: number): boolean {
  const kinds = lines.slice(Math.max(0, at - 1), at + 4).map(({ kind }) => kind);
  const { raw, cells, line } = lines[at] as RowLine;
  if (at === 0 || kinds[0] !== 'prose' || cells[0] !== '-') return false;
  const below = beside(lines, at, 1);
  const width = below.at(0)?.cells.length;
  const run = below.filter((row, i) => row.line === line + 1 + i && row.cells.length === width);
  const square = run.length === width && /^\p{L}/u.test(lines[at - 1].raw);
  const whole = below.length > 2 && (square || symbolsIn(below).every(isDigit));
  const fitted = lines[at - 1].raw.length === raw.length && whole;
  return fitted || kinds.join() === 'prose,row,blank,row,row';
}

/** Three lines of a kind are rows if two of them touch. They outweigh a single scrap. */
function isStacked(row: RowLine, near: readonly Line[], plain: readonly RowLine[]): boolean {
  const scrap = plain.length < 2 && plain.at(0)?.cells.length !== row.cells.length;
  const like = ({ raw }: Line) => raw.length === row.raw.length && (scrap ? RULE.test(raw) : raw === row.raw);
  return /11.*1|1.*11/.test(near.map((one) => Number(like(one))).join(''));
}

/** Where the boards round it are drawn in two symbols, a rule has another, and a row the width of one that it touches. */
function bySymbols(lines: readonly Line[], at: number): boolean | undefined {
  const row = lines[at] as RowLine;
  const round = [-1, 1]
    .flatMap((step) => beside(lines, at, step, true))
    .filter(({ cells }) => cells.length > 2);
  const shown = symbolsIn(plainOf(round));
  // The second symbol may be only in rows that look like rules, and is then likely the commonest of those.
  const amid = touching(lines, at).length === 2 && !/[-_~]/.test(row.text);
  const lone = (amid ? shown : withPartners(shown)).length === 1;
  const symbols = lone ? [...new Set([...shown, ...symbolsIn([row, ...round])])].slice(0, 2) : shown;
  const isDrawn = ({ cells }: RowLine) =>
    cells.slice(0, 99).every((cell) => symbols.includes(cell.toLowerCase()));
  const touched = touching(lines, at).filter(isDrawn);
  if (symbols.length !== 2 || !symbols.every(isKnown) || touched.length === 0 || row.cells[0] === '.')
    return undefined;
  if (!isDrawn(row)) return lone ? undefined : true;
  return touched.some(({ cells }) => cells.length === row.cells.length) ? false : undefined;
}

/** With the lines of its width that touch it, it makes three rows or more, of two symbols at most. */
function isInBoard(lines: readonly Line[], at: number): boolean {
  const row = lines[at] as RowLine;
  const run = [-1, 1].flatMap((step) => {
    const rows = beside(lines, at, step);
    const end = rows.findIndex(
      ({ line, text, cells }, i) =>
        line !== row.line + step * (i + 1) ||
        text.trim().includes(' ') !== row.text.trim().includes(' ') ||
        cells.length !== row.cells.length,
    );
    return end < 0 ? rows : rows.slice(0, end);
  });
  // Rows of 0 alone imply a 1, unless a line of lights makes them a square and no 1 or twin of it is near.
  const tells = (other: Line) => (other.kind === 'row' ? other.text.includes('1') : other.raw === row.raw);
  const square =
    run.length + 1 === row.cells.length &&
    /[#*+]/.test(row.text) &&
    !lines.slice(Math.max(0, at - run.length - 4), at + run.length + 5).some(tells);
  const shown = symbolsIn([row, ...run]);
  const symbols = square ? shown : withPartners(shown);
  // The rarest may be a stray in another row.
  const strayed =
    symbols.findIndex((one) => !isKnown(one)) === 2 && census(plainOf(run)).get(symbols[2]) === 1;
  return run.length > 1 && symbols.length <= 2 + Number(strayed);
}

/** A rule brings a third symbol, or has another width or spacing than the rows. */
function differs(lines: readonly Line[], at: number, plain: readonly RowLine[]): boolean {
  const row = lines[at] as RowLine;
  // Scraps may outnumber the rows that it is like, or be as many as those of nearly its width.
  const like = plain.filter(({ cells }) => cells.length === row.cells.length && cells.includes(row.cells[0]));
  const away = ({ cells }: RowLine) => Math.abs(cells.length - row.cells.length);
  const others = plain.filter(({ cells }) => cells.length > 0).sort((a, b) => away(a) - away(b));
  const { width } = usualWidth(like.length > 0 ? like : others);
  const usual = plain.filter(({ cells }) => cells.length === width);
  const { symbols, strangers, off } = compare(row, usual);
  // Ones may stand beside any dark symbol.
  const third = strangers.length > 0 && symbols.join() !== '1' && withPartners(symbols).length > 1;
  // Between rows, an ellipsis stands for more of them.
  if (row.cells[0] === '.') return third && touching(lines, at).length < 2;
  if (third || !RULE.test(row.text)) return third;
  // Twice the width is two rows that have run together.
  const unlike = off > 1 && off !== width && !(plain.length === 1 && off === row.cells.length);
  if (strangers.length > 0) return unlike;
  if (width > 2 && plain.every(({ text }) => text.trim().includes(' '))) return off > 0 || width > 3;
  // Directly under a board, a few of its own dashes are a row that was cut short.
  const last = lines[at - 1]?.kind === 'row' && beside(lines, at, 1).length === 0;
  return unlike && !(last && row.cells.length < width);
}
