import type { Work } from '../engine/work';
import type { Variation } from '../notation/heading';
import { refuse, type Refusal } from '../notation/refusal';
import { toDrafts } from './blocks';
import type { Budget } from './budget';
import { isConvincing, sizeOf, standsOut, type Draft } from './draft';
import type { Legend } from './legend';
import { toLines } from './lines';
import { census, isColour } from './symbols';
import { claimsIn } from './tree';

/** The fewest lines of prose or code that make a text a document. */
const DOCUMENT = 6;
/** In a document, a size or a count stands at most this many lines above its board, or the next size. */
const NEAR = 3;

/** Notations that give numbers and no picture, each known by a few of its items. */
const OPAQUE = [
  ['masks', /(?:\b0x|\$)[\da-f]{2,16}\b|\b0x[\da-f]\W{1,3}0x[\da-f]\b/i],
  ['coordinates', /(?:[[({"']\s{0,40}(?:\W?[a-z]+\W{1,3})?\d\d?(?:-|,\s{0,40})(?:\W?[a-z]+\W{1,3})?\d\d?\s{0,40}[\])}"'][\s,;]{0,40}){2}|^(?: ?\d\d?[ ,]+\d\d? ?(?:\n|;|$)){3}/],
  ['numbers', /(?:\b(?=\d*[2-9])(?:[4-9]|[1-9]\d{1,9})[\s,]{1,40}(?:\d{1,2}[\s,]{1,40}){0,3}){2}\d+/],
] as const;

/** A better reason, if a text that could not be read is in a notation that does not say where the lights are. */
export function opaque(text: string, line: number): Refusal | undefined {
  for (const [cause, notation] of OPAQUE) {
    const match = notation.exec(text.slice(0, 20_000));
    if (match) return { cause, found: match[0].trim().replace(/\s+/g, ' '), line: line + text.slice(0, match.index).split('\n').length - 1 };
  }
  return undefined;
}

/** The drafts that are meant as boards, in order, and all the symbols in them. */
export function* findDrafts(text: string, given: Variation, budget: Budget, legend: Legend): Work<{ drafts: Draft[]; symbols: string[] }> {
  const lines = yield* toLines(text, yield* claimsIn(text, budget), budget, legend);
  const drafts = yield* toDrafts(lines, given, budget);
  const count = (kind: string) => lines.reduce((sum, line) => sum + Number(line.kind === kind), 0);
  const prose = count('prose');
  yield;
  const document = prose >= DOCUMENT && prose >= count('row') / 2;
  const symbols = new Set<string>();
  let least = Infinity;
  for (const draft of drafts) {
    const { rows, stated, said } = draft;
    if (budget.tired(200 + 4 * sizeOf(rows))) yield;
    if (document) draft.stated = stated.slice(stated.findLastIndex(({ line, hint }, i) => !hint && (stated.at(i + 1) ?? draft).line - line > NEAR) + 1);
    if (rows.length === 0) {
      if (draft.sure) budget.spend('boards');
      continue;
    }
    const cells = rows.map((row) => ({ ...row, cells: said.hole ? row.cells.map((cell) => (cell === said.hole ? '0' : cell)) : row.cells }));
    const sized = draft.stated.some(({ numbers: [height, width] }) => height === rows.length && width === rows[0].cells.length);
    const small = draft.nested && rows[0].cells.length < 3;
    if (small && (document || rows.some((row) => row.cells.some((cell) => cell > '1' && cell <= '9'))) && !said.colours) draft.sure = false;
    else draft.sure ||= sized || (isConvincing({ ...draft, rows: cells }) && (!document || said.form !== undefined || standsOut({ ...draft, rows: cells })));
    if (!draft.sure) continue;
    budget.spend('boards');
    least = Math.min(least, rows.length > 1 ? rows[0].cells.length : Math.sqrt(sizeOf(rows)));
    for (const symbol of census(rows).keys()) if (symbol !== said.hole && symbols.size < 99) symbols.add(symbol);
  }
  // What is made of the boards' own symbols is one of them, or a piece of one.
  for (const draft of drafts) {
    if (draft.sure) continue;
    const size = sizeOf(draft.rows);
    if (budget.tired(size)) yield;
    if (size < Math.max(3, document || draft.nested ? least ** 2 / 2 : least - 1)) continue;
    const own = [...census(draft.rows)].filter(([symbol]) => symbols.has(symbol));
    draft.sure = (own.length > 1 || isColour(own.at(0)?.[0] ?? '')) && own.reduce((sum, [, n]) => sum + n, 0) >= 0.75 * size;
    if (draft.sure) budget.spend('boards');
  }
  const sure = drafts.filter((draft) => draft.sure);
  if (sure.length > 0) return { drafts: sure, symbols: [...symbols] };

  // With no clear board, the largest thing that might be one is read, or refused with its cause.
  const best = drafts.reduce((a, b) => (a && sizeOf(a.rows) >= sizeOf(b.rows) ? a : b), drafts.at(0));
  const digits = drafts.length === 1 && best?.rows.every(({ cells }) => cells.every(isColour));
  if (!best || document || (sizeOf(best.rows) < 4 && !digits)) return refuse(opaque(text, 1) ?? { cause: 'no-board', document });
  return { drafts: [best], symbols: [] };
}
