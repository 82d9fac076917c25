import * as v from 'valibot';
import { fromDigits, type Board } from '../../engine/board';
import { fromCode } from '../../notation/code';
import { count } from '../origin';
import { whyUnplayable } from '../size';

export type Loaded<T> =
  { readonly kind: 'loaded'; readonly value: T } | { readonly kind: 'none' | 'damaged' | 'newer' };

/** Checks stored data of a versioned format against its schema, and then whether it makes sense. */
export function check<S extends v.GenericSchema, T>(
  schema: S,
  version: number,
  stored: unknown,
  revive: (checked: v.InferOutput<S>) => T | undefined,
): Loaded<T> {
  if (stored === undefined) return { kind: 'none' };
  const parsed = v.safeParse(schema, stored);
  const value = parsed.success ? revive(parsed.output) : undefined;
  if (value !== undefined) return { kind: 'loaded', value };
  return {
    kind: v.is(v.object({ version: count }), stored) && stored.version > version ? 'newer' : 'damaged',
  };
}

export const Digits = v.pipe(v.string(), v.regex(/^[0-3]+$/));

export function playable(code: string): Board | undefined {
  const board = fromCode(code);
  return 'cause' in board || whyUnplayable(board) ? undefined : board;
}

/** Some colours on the board of a start, with the turn that so many moves lead to. Nothing if they do not fit it. */
export function positionOn(start: Board, digits: string, moves: number): Board | undefined {
  const { rules } = start;
  const cells = fromDigits(digits);
  if (cells.length !== rules.shape.size || cells.some((colour) => colour >= rules.colours)) return undefined;
  const unlitNext = rules.moves === 'alternate' && (moves % 2 === 1) !== (start.unlitNext ?? false);
  return unlitNext ? { rules, cells, unlitNext } : { rules, cells };
}
