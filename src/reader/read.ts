import type { Board } from '../engine/board';
import { classicOn, COLOURS } from '../engine/rules';
import { Shape } from '../engine/shapes/shape';
import type { Work } from '../engine/work';
import { FLIP_SAVE, fromFlipSave } from '../notation/flip';
import type { Variation } from '../notation/heading';
import { checkRules, checkSize } from '../notation/limits';
import { attempt, caught, refuse, type Refusal } from '../notation/refusal';
import { Budget } from './budget';
import { normalise } from './decode';
import { sizeOf, type Draft } from './draft';
import { findDrafts, opaque } from './find';
import { formOf, toGrids } from './grids';
import { Legend } from './legend';
import { linesOf } from './lines';
import { readPlain } from './plain';
import type { Row } from './row';
import { GAP, interpret, isDigit, type Key } from './symbols';

export interface Options {
  /** Rules that the user gave. They win over those in the text. */
  readonly rules?: Variation;
  /** The symbol that is lit. */
  readonly on?: string;
  /** Where nothing says how many colours there are, take as many as the digits need, and not two. */
  readonly countColours?: boolean;
  /** The digits count presses, so any is allowed, and only the shape of the rules applies. */
  readonly counts?: boolean;
  /** The shell's by default. */
  readonly limits?: 'editor' | 'shell';
}

/** A title is the user's own text, and raw. */
interface Placed {
  readonly title: string;
  readonly line: number;
}
export type Decoded = Placed & { readonly board: Board };
export type Broken = Placed & { readonly refusal: Refusal };

export type Reading =
  /** At least one board, and those of the same text that could not be read. */
  | { readonly kind: 'boards'; readonly boards: readonly Decoded[]; readonly broken: readonly Broken[] }
  | { readonly kind: 'unclear'; readonly symbols: readonly string[]; readonly refusal: Refusal }
  | { readonly kind: 'refused'; readonly refusal: Refusal };

/** Finds the boards in a text: those in brackets, then those in the lines that are left, then their colours. */
export function* read(text: string, options: Options = {}): Work<Reading> {
  let found: (Decoded | Broken)[];
  try {
    found = yield* readAll(text, options);
  } catch (error) {
    return { kind: 'refused', refusal: caught(error) };
  }
  const [boards, broken] = [found.filter((one) => 'board' in one), found.filter((one) => 'refusal' in one)];
  if (boards.length > 0) return { kind: 'boards', boards, broken };
  const { refusal } = broken.find((one) => one.refusal.cause === 'unclear') ?? broken[0];
  return refusal.cause === 'unclear'
    ? { kind: 'unclear', symbols: refusal.symbols, refusal }
    : { kind: 'refused', refusal };
}

function* readAll(raw: string, options: Options): Work<(Decoded | Broken)[]> {
  const budget = new Budget(options.limits ?? 'shell');
  budget.spend('text', raw.length);
  const { side } = budget.limits;
  const given = { ...options.rules };
  if (given.hole) given.hole = (yield* normalise(given.hole)).toLowerCase();
  const plain = options.on === undefined && !given.form && !given.hole && readPlain(raw, side);
  if (plain) return [{ title: '', line: 1, board: vary(plain, given, side) }];
  const text = yield* normalise(raw);
  if (FLIP_SAVE.test(text))
    return [{ title: '', line: 1, board: vary(yield* fromFlipSave(linesOf(text)), given, side) }];

  const legend = new Legend();
  const { drafts, symbols } = yield* findDrafts(text, given, budget, legend);
  const key = {
    on: options.on === undefined ? undefined : yield* normalise(options.on),
    legend,
    everywhere: symbols,
  };
  const found: (Decoded | Broken)[] = [];
  for (const [index, draft] of drafts.entries()) {
    const { known, title } = draft;
    const add = (line: number, result: Board | Refusal) =>
      found.push(
        'cause' in result
          ? { title, line, refusal: { line, ...reason(result, draft) } }
          : { title, line, board: result },
      );
    const grids = known ?? attempt(() => toGrids(draft, index, drafts.length));
    if (!Array.isArray(grids))
      add(draft.line, 'cause' in grids ? grids : attempt(() => vary(grids, given, side)));
    else {
      budget.spend('boards', grids.length - 1);
      for (const rows of grids) {
        add(
          rows[0].line,
          attempt(() => toBoard(rows, draft.said, key, options, side)),
        );
        if (budget.tired(999 + 4 * sizeOf(rows))) yield;
      }
    }
    if (budget.tired(999)) yield;
  }
  return found;
}

function reason(refusal: Refusal, { rows, line, nested }: Draft): Refusal {
  if (!['flat', 'symbol', 'too-high', 'ragged', 'unclear', 'stated'].includes(refusal.cause)) return refusal;
  const text = rows
    .slice(0, 9)
    .map((row) => (nested ? `[${row.text.slice(0, 200)}]` : row.text.slice(0, 200)));
  const better = opaque(text.join('\n'), line);
  return better &&
    (better.cause !== 'numbers' || rows.length === 1 || !['symbol', 'stated'].includes(refusal.cause))
    ? { ...better, line }
    : refusal;
}

const STRAY = 255;

function toBoard(
  rows: readonly Row[],
  said: Variation,
  key: Key,
  { countColours, counts }: Options,
  side: number,
): Board {
  const form = formOf(rows, said.form ?? 'grid', side);
  const [holes, symbols]: [number[], string[]] = [[], []];
  for (const { cells } of rows) {
    for (const symbol of cells) {
      if (said.hole !== undefined && symbol.toLowerCase() === said.hole)
        holes.push(holes.length + symbols.length);
      else symbols.push(symbol);
    }
  }
  if (symbols.length === 0) refuse({ cause: 'all-holes' });
  const shape = new Shape(form, holes);
  const colourOf = interpret(symbols, key);
  const colours = counts ? 10 : (said.colours ?? (countColours ? 4 : 2));
  const values = new Map([...new Set(symbols)].map((symbol) => [symbol, colourOf(symbol) ?? STRAY]));
  const cells = new Uint8Array(shape.size);
  symbols.forEach((symbol, cell) => {
    if ((cells[cell] = values.get(symbol) ?? STRAY) < colours) return;
    const row = shape.rowOf(cell);
    const spot = {
      symbol,
      row: row + 1,
      column: shape.slotOf(cell) - form.rowStart(row) + 1,
      line: rows[row].line,
    };
    if (cells[cell] === STRAY) refuse({ cause: symbol === GAP ? 'empty' : 'symbol', ...spot });
    refuse({
      cause: 'too-high',
      colours,
      needed: 1 + Math.max(...[...values.keys()].filter(isDigit).map(Number)),
      ...spot,
    });
  });
  const board = { rules: { ...classicOn(shape), colours: coloursIn(cells) }, cells };
  return counts ? board : vary(board, said, side);
}

function coloursIn(cells: Uint8Array) {
  return COLOURS.find((colours) => cells.every((colour) => colour < colours)) ?? 4;
}

function vary(board: Board, said: Variation, side: number): Board {
  const { shape, ...own } = board.rules;
  const {
    colours = own.colours,
    pattern = own.pattern,
    wrap = own.wrap,
    goal = own.goal,
    moves = own.moves,
  } = said;
  const rules = { shape, colours, pattern, wrap, goal, moves };
  if (coloursIn(board.cells) > colours) refuse({ cause: 'colours', colours });
  checkSize(shape.rows, shape.columns, side);
  checkRules(rules);
  const unlitNext = moves === 'alternate' && (said.unlitNext ?? board.unlitNext);
  return { rules, cells: board.cells, ...(unlitNext && { unlitNext }) };
}
