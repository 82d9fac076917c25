import type { Board } from '../engine/board';
import { classicOn, COLOURS } from '../engine/rules';
import { Shape } from '../engine/shapes/shape';
import type { Work } from '../engine/work';
import type { Variation } from '../notation/heading';
import { checkRules, checkSize } from '../notation/limits';
import { attempt, attemptWork, refuse, type Refusal } from '../notation/refusal';
import { Budget } from './budget';
import { normalise } from './decode';
import { draftOf, type Draft } from './draft';
import { obeyFields, wrapIn, type Mention } from './fields';
import { findDrafts } from './find';
import { coordinateIn, formOf, toGrids } from './grids';
import { linesOf } from './lines';
import { reasonFor } from './opaque';
import { readPlain } from './plain';
import { sizeOf, type Rows } from './row';
import { sideOfEach } from './shapes';
import { GAP, interpret, isColour, isDigit, legendIn, type Key } from './symbols';

export interface Options {
  /** Rules that the user gave. They win over those in the text. */
  readonly rules?: Variation;
  /** The symbol that is lit. */
  readonly on?: string;
  /** Where nothing says how many colours there are, take as many as the digits need, and not two. */
  readonly countColours?: boolean;
  /** The digits count presses, so any is allowed, and only the shape of the rules applies. A lone number above them is their total. */
  readonly counts?: boolean;
  /** The rows and columns that every board is known to have. A lone number above a board then says nothing. */
  readonly size?: readonly [number, number];
  /** The shell's by default. */
  readonly limits?: 'editor' | 'shell';
}

/** A title is the user's own text, and raw. With `orSide`, each row could as well be a square board of that side. */
export type Decoded = Readonly<{ title: string; line: number; board: Board; orSide?: number }>;
export type Broken = Omit<Decoded, 'board'> & { readonly refusal: Refusal };

/** At least one board, those of the same text that could not be read, and a `wrap` that no board took. */
export type Found = Readonly<{ boards: readonly Decoded[]; broken: readonly Broken[]; unheeded?: Mention }>;

export type Reading =
  | ({ readonly kind: 'boards' } & Found)
  | { readonly kind: 'unclear'; readonly symbols: readonly string[]; readonly refusal: Refusal }
  | { readonly kind: 'refused'; readonly refusal: Refusal };

/** Finds the boards in a text: those in brackets, then those in the lines that are left, then their colours. */
export function* read(text: string, options: Options = {}): Work<Reading> {
  const found = yield* attemptWork(readAll(text, options));
  if ('cause' in found) return { kind: 'refused', refusal: found };
  if (found.boards.length > 0) return { kind: 'boards', ...found };
  const { refusal } = found.broken.find((one) => one.refusal.cause === 'unclear') ?? found.broken[0];
  if (refusal.cause === 'unclear') return { kind: 'unclear', symbols: refusal.symbols, refusal };
  return { kind: 'refused', refusal };
}

function* readAll(raw: string, options: Options): Work<Found> {
  const budget = new Budget(options.limits ?? 'shell');
  budget.spend('text', raw.length);
  const [{ side }, given] = [budget.limits, { ...options.rules }];
  if (given.hole) given.hole = (yield* normalise(given.hole)).toLowerCase();
  const on = options.on && (yield* normalise(options.on));
  const plain = on === undefined && !given.form && !given.hole && !options.size && readPlain(raw, side);
  if (plain) return { boards: [decoded(draftOf([]), 1, vary(plain, given, side))], broken: [] };

  const text = yield* normalise(raw);
  const legend = new Set<string>();
  const { drafts, symbols } = yield* findDrafts(text, given, budget, options);
  yield* obeyFields(text, drafts, budget);
  for (const line of linesOf(text)) {
    for (const entry of legendIn(line)) legend.add(entry);
    if (budget.tired(line.length)) yield;
  }
  const key = { on, legend, everywhere: symbols };
  const pair = drafts.map(coordinateIn).find(Boolean);
  const [found, broken]: [Decoded[], Broken[]] = [[], []];
  const counted = new Set<Board>();
  for (const [index, draft] of drafts.entries()) {
    const { known, name: title = '', said } = draft;
    const parts = [known ?? attempt(() => toGrids(drafts, index, pair))].flat();
    budget.spend('boards', parts.length - 1);
    for (const part of parts) {
      const { line } = 'length' in part ? part[0] : draft;
      const board = attempt(() => {
        if ('length' in part) return toBoard(part, said, key, options, side);
        return 'cause' in part ? part : vary(part, given, side);
      });
      if ('cause' in board) broken.push({ title, line, refusal: { line, ...reasonFor(board, draft) } });
      else found.push(decoded(draft, line, board));
      if ('cells' in board && !known && !said.colours && options.countColours) counted.add(board);
      if (budget.tired(999 + ('length' in part ? 4 * sizeOf(part) : 0))) yield;
    }
  }
  // An easy level may not show all of its pack's colours.
  const colours = [...counted].map(({ rules }) => rules.colours).sort()[(counted.size - 1) >> 1];
  const boards = found.map((one) => {
    if (!counted.has(one.board) || one.board.rules.colours >= colours) return one;
    const board = attempt(() => vary(one.board, { colours }, side));
    return 'cause' in board ? one : { ...one, board };
  });
  const unheeded = !boards.some(({ board }) => board.rules.wrap) && wrapIn(text);
  return { boards, broken, ...(unheeded && { unheeded }) };
}

function decoded(draft: Draft, line: number, board: Board): Decoded {
  const orSide = sideOfEach(draft, board.rules.shape);
  return { title: draft.name ?? '', line, board, ...(orSide && { orSide }) };
}

function toBoard(rows: Rows, said: Variation, key: Key, options: Options, side: number): Board {
  const form = formOf(rows, said.form ?? 'grid', side);
  const slots = ([] as string[]).concat(...rows.map(({ cells }) => cells));
  const isHole = (symbol: string) => symbol.toLowerCase() === said.hole;
  const symbols = said.hole ? slots.filter((symbol) => !isHole(symbol)) : slots;
  if (symbols.length === 0) refuse({ cause: 'all-holes' });
  const shape = new Shape(form, said.hole ? [...slots.keys()].filter((slot) => isHole(slots[slot])) : []);
  const colourOf = interpret(symbols, key);
  const colours = options.counts ? 10 : (said.colours ?? (options.countColours ? 4 : 2));
  const cells = new Uint8Array(shape.size).map((_, cell) => {
    const [symbol, colour] = [symbols[cell], colourOf(symbols[cell])];
    if (colour !== undefined && colour < colours) return colour;
    const row = shape.rowOf(cell);
    const column = shape.slotOf(cell) - form.rowStart(row) + 1;
    const spot = { symbol, row: row + 1, column, line: rows[row].line };
    if (colour === undefined) refuse({ cause: symbol === GAP ? 'empty' : 'symbol', ...spot });
    // The advice on colours must do for all the boards.
    const digits = [...new Set(symbols), ...key.everywhere.filter(isColour)].filter(isDigit);
    const needed = 1 + Math.max(...digits.map(Number));
    return refuse({ cause: 'too-high', colours, needed, ...spot });
  });
  const board = { rules: { ...classicOn(shape), colours: coloursIn(cells) }, cells };
  return options.counts ? board : vary(board, said, side);
}

const coloursIn = (cells: Uint8Array) => COLOURS.find((most) => cells.every((colour) => colour < most)) ?? 4;

function vary({ rules: own, cells, unlitNext }: Board, said: Variation, side: number): Board {
  const { shape, colours, pattern, wrap, goal, moves } = { ...own, ...said };
  const rules = { shape, colours, pattern, wrap, goal, moves };
  if (coloursIn(cells) > colours) refuse({ cause: 'colours', colours });
  checkSize(shape.rows, shape.columns, side);
  checkRules(rules);
  const unlit = moves === 'alternate' && (said.unlitNext ?? unlitNext);
  return unlit ? { rules, cells, unlitNext: true } : { rules, cells };
}
