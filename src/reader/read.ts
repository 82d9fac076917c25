import { t } from '@vscode/l10n';
import type { Board, Cells } from '../engine/board';
import { classic, COLOURS, isCustom } from '../engine/rules';
import type { Decoded } from './blocks';
import { inContext } from './context';
import { toEntries } from './entries';
import { findBoards } from './find';
import { toGrids } from './grids';
import type { Variation } from '../notation/heading';
import { readLegend } from './legend';
import { checkRules, LIMITS } from '../notation/limits';
import { normalise, toLines } from './lines';
import { readPlain } from './plain';
import { Refusal } from '../notation/refusal';
import { census, toCells, Unclear } from './symbols';

export interface Options {
  /** Rules that the user gave. They win over those in the text. */
  readonly rules?: Variation;
  /** The symbol that is lit. */
  readonly on?: string;
  /** Where nothing says how many colours there are, take as many as the digits need, and not two. */
  readonly countColours?: boolean;
}

export type Reading =
  | { readonly kind: 'boards'; readonly boards: readonly Decoded[] }
  | { readonly kind: 'unclear'; readonly symbols: readonly string[]; readonly message: string }
  | { readonly kind: 'refused'; readonly message: string };

/** Finds the boards in a text: lines, then entries, then boards, then grids, then colours. */
export function read(text: string, options: Options = {}): Reading {
  try {
    return { kind: 'boards', boards: readBoards(text, options) };
  } catch (error) {
    if (error instanceof Unclear) return { kind: 'unclear', symbols: error.symbols, message: error.message };
    if (error instanceof Refusal) return { kind: 'refused', message: error.message };
    throw error;
  }
}

function readBoards(text: string, options: Options): Decoded[] {
  if (text.length > LIMITS.text)
    throw new Refusal(t('the text is longer than {0} characters, which is the limit', LIMITS.text));
  const plain = options.on === undefined ? readPlain(text) : undefined;
  if (plain) {
    const board = { rules: classic(plain.rows, plain.columns), cells: plain.cells };
    return [{ line: 1, title: '', board: vary(board, options.rules) }];
  }
  const normalised = normalise(text);
  const chosen = findBoards(inContext(toEntries(toLines(normalised))));
  const legend = readLegend(normalised);
  if (chosen.length > LIMITS.boards)
    throw new Refusal(t('the text has more than {0} boards, which is the limit', LIMITS.boards));

  const everywhere = [...census(chosen.flatMap(({ rows }) => rows.map((row) => row.cells))).keys()];
  const on = options.on === undefined ? undefined : normalise(options.on);
  return chosen.flatMap(({ piece, rows }, index) => {
    if ('board' in piece) return [{ ...piece, board: vary(piece.board, options.rules) }];
    const said = { ...piece.variation, ...options.rules };
    return toGrids(rows, piece, index, chosen.length, said.colours ?? 2).map((grid) => {
      const meaning = { colours: said.colours ?? (options.countColours ? 4 : 2), on, legend, everywhere };
      const place = (row: number, column: number) =>
        t('row {0}, column {1} (line {2})', row + 1, column + 1, grid[row].line);
      const cells = toCells(
        grid.map((row) => row.cells),
        meaning,
        place,
      );
      const rules = { ...classic(grid.length, grid[0].cells.length), colours: coloursIn(cells), ...said };
      checkRules(rules);
      return { line: grid[0].line, title: piece.title, board: { rules, cells } };
    });
  });
}

function coloursIn(cells: Cells) {
  return COLOURS.find((colours) => cells.every((colour) => colour < colours)) ?? 4;
}

function vary({ rules, cells }: Board, variation: Variation = {}): Board {
  const varied = { ...rules, ...variation };
  if (coloursIn(cells) > varied.colours)
    throw new Refusal(t('the board has more than {0} colours', varied.colours));
  if (varied.wrap && isCustom(varied.pattern))
    throw new Refusal(t('a board with shapes of its own cannot wrap'));
  checkRules(varied);
  return { rules: varied, cells };
}
