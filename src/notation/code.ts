import type { Board } from '../engine/board';
import {
  cellsOf,
  COLOURS,
  customPattern,
  GOALS,
  isCustom,
  MOVES,
  NAMED_PATTERNS,
  reach,
  type Pattern,
  type Rules,
} from '../engine/rules';
import type { Offset } from '../engine/shapes/form';
import { CUBE, FORM_KINDS, grid, hexagon, Shape } from '../engine/shapes/shape';
import { BitReader, BitWriter, mistyped } from './bits';
import { checkReach, checkRules, checkSize, LIMITS } from './limits';
import { attempt, refuse, type Refusal } from './refusal';

/* The share code: rules and position as bits. Version 2 adds to version 1. See docs/formats.md. */

const PREFIXES = ['LO1', 'LO2'];
/** Patterns with no name: the same offsets for every cell, or a list for each. */
const OFFSETS = 14;
const LISTS = 15;

/** Finds a share code of any version in a line of text or a link. */
export const SHARE_CODE = /\bLO\d{1,3}-[0-9a-z-]+/i;

/** The code in the earliest version that can express the board. */
export function toCode({ rules, cells, unlitNext }: Board): string {
  const { shape, pattern } = rules;
  const lists = isCustom(pattern) ? listsOf(rules) : undefined;
  const offsets = lists && lists.flat().length > LIMITS.reach && 'offsets' in pattern && pattern.offsets;
  const extended = !shape.isRectangle || rules.moves !== 'any' || Boolean(offsets);
  const bits = new BitWriter();
  bits.putSmall(shape.rows);
  bits.putSmall(shape.columns);
  bits.put(rules.colours - 2, 2);
  bits.put(offsets ? OFFSETS : lists ? LISTS : NAMED_PATTERNS.indexOf(pattern), 4);
  // Lists have the wrapping in them.
  bits.put(Number(rules.wrap && (!lists || Boolean(offsets))), 1);
  bits.put(GOALS.indexOf(rules.goal), 2);
  if (extended) {
    bits.put(MOVES.indexOf(rules.moves), 3);
    bits.put(Number(unlitNext ?? false), 1);
    bits.put(FORM_KINDS.indexOf(shape.form.kind), 3);
    bits.putSmall(shape.holes.length + 1);
    putRising(bits, shape.holes, -1);
  }
  for (const colour of cells) bits.put(colour, rules.colours === 2 ? 1 : 2);
  if (offsets) {
    bits.putSmall(offsets.length);
    for (const step of offsets.flat()) bits.putSigned(step);
  } else {
    lists?.forEach((list, cell) => {
      bits.putSmall(list.length + 1);
      if (list.length > 0) bits.putSigned(list[0] - cell);
      putRising(bits, list.slice(1), list[0]);
    });
  }
  return `${PREFIXES[Number(extended)]}-${bits.toText(Number(extended))}`;
}

/** The cells that each press reaches, in rising order. */
export function listsOf(rules: Rules): number[][] {
  return cellsOf(rules).map((cell) => reach(rules, cell).toSorted((a, b) => a - b));
}

function putRising(bits: BitWriter, numbers: readonly number[], after: number): void {
  numbers.forEach((number, i) => {
    bits.putSmall(number - (i === 0 ? after : numbers[i - 1]));
  });
}

export function fromCode(code: string): Board | Refusal {
  return attempt(() => decode(code));
}

function decode(code: string): Board {
  const prefix = code.split('-', 1)[0].toUpperCase();
  const version = PREFIXES.indexOf(prefix);
  const newer = () => refuse({ cause: 'code-newer', prefix });
  if (version < 0) return SHARE_CODE.test(code) ? newer() : mistyped();
  if (code.length > LIMITS.cells) mistyped();
  const bits = new BitReader(code.slice(prefix.length), version);
  const added = (width: number) => (version > 0 ? bits.take(width) : 0);

  const [rows, columns] = [bits.takeSmall(), bits.takeSmall()];
  const colours = COLOURS.at(bits.take(2)) ?? mistyped();
  const [index, wrap, goal] = [bits.take(4), bits.take(1) === 1, GOALS[bits.take(2)]];
  const [moves, unlitNext] = [MOVES.at(added(3)) ?? newer(), added(1) === 1];
  const kind = FORM_KINDS.at(added(3)) ?? newer();
  checkSize(rows, columns, version > 0 ? LIMITS.side : LIMITS.plainSide);
  const { form, size } =
    kind === 'grid' ? grid(rows, columns) : kind === 'cube' ? CUBE : hexagon((rows + 1) >> 1);
  const shape = new Shape(form, version > 0 ? takeRising(bits, bits.takeSmall() - 1, -1, size) : []);
  if (form.rows !== rows || form.columns !== columns || shape.size === 0) mistyped();
  if (unlitNext && moves !== 'alternate') mistyped();

  const takePattern =
    index === LISTS ? takeLists : index === OFFSETS && version > 0 ? takeOffsets : undefined;
  const pattern = takePattern ? customPattern([]) : (NAMED_PATTERNS.at(index) ?? newer());
  const rules = { shape, colours, pattern, wrap: wrap && index !== LISTS, goal, moves };
  checkRules({ ...rules, wrap: wrap && !takePattern });
  const cells = new Uint8Array(shape.size).map(() => bits.take(colours === 2 ? 1 : 2));
  if (cells.some((colour) => colour >= colours)) mistyped();
  return {
    rules: { ...rules, pattern: takePattern?.(bits, shape.size) ?? pattern },
    cells,
    ...(unlitNext && { unlitNext }),
  };
}

function takeRising(bits: BitReader, count: number, after: number, below: number): number[] {
  const numbers = Array.from({ length: count }, () => (after += bits.takeSmall()));
  return after < below ? numbers : mistyped();
}

function takeLists(bits: BitReader, size: number): Pattern {
  let reached = 0;
  const lists = Array.from({ length: size }, (_, cell) => {
    const length = bits.takeSmall() - 1;
    checkReach((reached += length));
    if (length === 0) return [];
    const first = cell + bits.takeSigned();
    return first < 0 ? mistyped() : [first, ...takeRising(bits, length - 1, first, size)];
  });
  return customPattern(lists);
}

function takeOffsets(bits: BitReader): Pattern {
  const length = bits.takeSmall();
  if (length > LIMITS.offsets) refuse({ cause: 'limit', of: 'offsets', most: LIMITS.offsets });
  return {
    name: 'custom',
    offsets: Array.from({ length }, (): Offset => [bits.takeSigned(), bits.takeSigned()]),
  };
}
