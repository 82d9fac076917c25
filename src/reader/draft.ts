import type { Board } from '../engine/board';
import type { Variation } from '../notation/heading';
import type { Refusal } from '../notation/refusal';
import { haveOwnNames, heightFrom, isRagged, sizeOf, usualWidth, type Row, type Rows } from './row';
import { sizeFor, type Size } from './shapes';
import { census, isColour, isKnown } from './symbols';

/** One or two numbers on a line above a board: its size, its number, or a count of boards. */
export type Stated = Readonly<{ line: number; numbers: readonly number[]; raw?: string }>;

/** A program's `N = 5`, which may be about anything. */
export const isVariable = (stated?: Stated) => stated?.raw?.includes('=') ?? false;

/** How much a draft looks like a board. A likely one is read or reported, but in a document it must be clear. */
export const [FIGURES, DOUBTFUL, LIKELY, CLEAR] = [0, 1, 2, 3];

/** A number that no cell has, as in a program's `dx = {0, 1, -1}` or `WHITE = (255, 255, 255)`. */
const FIGURE = /[,([{] ?(-\d|\d[4-9]|[4-9]\d)/;

/** What a contest calls its answers. */
const OUTPUT = /output|answer|result/i;

/** `1. (0, 1)` or `- (0, 1)`, in a list of presses. */
const isStep = ({ text }: Row) => /^[\s*-]*\(\d+, ?\d+\)\W?$/.test(text);

/** A call whose arguments are a place, a colour or a claim. */
const CALL =
  /^\s*[\w.]{0,40}(set_?(cell|light|pixel)|(assert|expect|\beq)[\w.]{0,30}|(vertex|normal|colou?r|translate|rotate)\w{0,2})\(\w[^"',]{0,40},/i;

/** What may be a board, with all that the text says of it. */
export interface Draft {
  line: number;
  /** The line above it, or its name in a record. */
  title: string;
  /** What the player sees it as. */
  name?: string;
  rows: Rows;
  stated: readonly Stated[];
  /** A size in its record, label or title. It may be about something else, so it only shapes flat boards. */
  hint?: Size;
  /** The rows and columns that the text last named, as in `ROWS = 4`. They shape a flat board that they fit. */
  constants?: readonly number[];
  /** The text gives sizes that have no names as columns and then rows. */
  widthFirst?: boolean;
  /** The rows and columns in its own record's fields. Empty if that has none. */
  named?: readonly number[];
  /** If it is flat, its cells fill the columns in turn. */
  byColumn?: boolean;
  said: Variation;
  /** It has rules above it, or is a code. */
  sure?: boolean;
  /** Its share code or Flip ID, as written. */
  code?: string;
  /** It was found in brackets. */
  listed?: boolean;
  /** The text of a board that was in one piece. */
  flat?: string;
  /** The name of the list that its rows are in. Even a single one is then a row, and no flat board. */
  nested?: string;
  /** What it shares with the other boards of its list. If one of them is a board, all count. */
  pack?: object;
  /** It is the answer in a record that has no board. */
  answer?: boolean;
  /** The outcome, where that is known without the rows. */
  known?: Board | Refusal;
}

export function draftOf(rows: Rows, rest: Partial<Draft> = {}): Draft {
  return { line: rows.at(0)?.line ?? 1, title: '', rows, stated: [], said: {}, ...rest };
}

/** It stands where a board should, and what was `found` there is none. */
export const noBoardAt = (line: number, found: string) =>
  draftOf([], { line, sure: true, known: { cause: 'not-a-board', found } });

/** It is under a contest's heading for answers. */
export const isOutput = (draft?: Draft) => /output/i.test(draft?.title ?? '');

/** Tells boards from stray punctuation, data and figures in prose. A clear board has a slip or two at most. */
export function rankOf(draft: Draft): number {
  const [{ rows, flat }, [height = 0, columns = 0]] = [draft, sizeFor(draft)];
  const [size, { width, alike }, counts] = [sizeOf(rows), usualWidth(rows), census(rows)];
  if (draft.sure || (height * columns === size && size > 3)) return CLEAR;
  counts.delete(draft.said.hole ?? '');
  if (
    isRagged(draft.said) &&
    size > 6 &&
    rows.length === heightFrom(rows[0], draft.said) &&
    [...counts.keys()].every(isColour)
  )
    return CLEAR;
  const few = flat && size < 16 ? [flat] : rows.length < 3 || width === 2 ? rows.map(({ text }) => text) : [];
  const constant = size < 5 && (/^[A-Z_]{3,} =$/.test(draft.title) || /\(\d, ?\d\)/.test(flat ?? ''));
  const constants = rows.filter(({ label = '', text }) =>
    /^[A-Z_]+ ?= ?(0|-?[1-9]\d*);?$/.test(label + text.slice(0, 9)),
  ).length;
  if (
    (constants >= (rows.length === 2 ? 1 : rows.length) && haveOwnNames(rows)) ||
    (width === 1 && OUTPUT.test(draft.title))
  )
    return FIGURES;
  if (
    constant ||
    (rows.every(isStep) && (rows[0].label || /press|click|solution|moves|steps/i.test(draft.title)))
  )
    return FIGURES;
  if (draft.nested === undefined && width < 5 && rows.every(({ raw = '' }) => CALL.test(raw))) return FIGURES;
  if (few.some((text) => FIGURE.test(text))) return FIGURES;
  // Beside a 0, a dot is part of a number and no cell, unless spaces set each apart.
  const dotted =
    counts.has('.') && rows.some(({ text }) => !/^[0.]( [0.])+$/.test(text.replace(/^.*\|/, '')));
  const numeric = counts.has('0') && (dotted || [...counts.keys()].filter(isColour).length > 2);
  const usual = [...counts.keys()].filter((symbol, i) => isColour(symbol) || (i < 2 && !numeric));
  const strays = [...counts].reduce((sum, [symbol, count]) => sum + (usual.includes(symbol) ? 0 : count), 0);
  // Rules and ellipses are made of one symbol.
  const [known, drawn] = [usual.every(isKnown), usual.every(isColour) || usual.length === 2];
  const clean = alike === rows.length && strays === 0;
  if (strays > size / 4 || rows.length < 2 || size < 2 * rows.length) return DOUBTFUL;
  if (flat && (size < 9 ? !known || !/[/;].*\S/.test(flat) : !known && !clean)) return DOUBTFUL;
  // Pairs in brackets may be coordinates, steps or a call's arguments.
  const numbers = counts.has('-') || [...counts.keys()].some((cell) => Number(cell) > 1);
  if (width < 3)
    return draft.nested !== undefined && (numbers || /\w$/.test(draft.nested)) ? DOUBTFUL : LIKELY;
  const binary = clean && known && !usual.some((symbol) => Number(symbol) > 1);
  if (rows.filter(({ cells }) => cells.length > 0).length === 2)
    return drawn && binary && !/^[a-z]{2}$/.test(usual.join('')) ? CLEAR : LIKELY;
  // A board of one symbol is in one list or on lines that touch, and one of unknown symbols has rows that differ.
  const together =
    draft.nested !== undefined || rows[rows.length - 1].line - rows[0].line === rows.length - 1;
  if (!drawn) return binary && together ? CLEAR : LIKELY;
  if (!known) return clean && new Set(rows.map(({ cells }) => cells.join())).size > 1 ? CLEAR : LIKELY;
  const even = alike >= rows.length - 1 || rows.every(({ cells }) => Math.abs(cells.length - width) < 3);
  return even && alike * 2 > rows.length && strays <= (flat ? 0 : Math.max(1, size / 10)) ? CLEAR : LIKELY;
}
