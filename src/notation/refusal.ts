import type { Clash } from '../engine/rules';

export type Limit = 'text' | 'lines' | 'nesting' | 'boards' | 'cells' | 'reach' | 'offsets';

type Cause =
  | { cause: 'limit'; of: Limit; most: number }
  | { cause: 'size'; rows: number; columns: number; most: number }
  | { cause: 'clash'; clash: Clash; pattern: string; rows: number; columns: number }
  | { cause: 'code-mistyped' }
  | { cause: 'code-newer'; prefix: string }
  | { cause: 'flip-digit'; part: FlipPart; symbol: string; place: number }
  | { cause: 'flip-length'; part: FlipPart; found: number; expected: number }
  | { cause: 'flip-padding'; part: FlipPart };

export type FlipPart = 'matrix' | 'grid';

/** Why a text cannot be used, and on which line, from 1. Its strings are the user's own, and raw. */
export type Refusal = Readonly<Cause & { line?: number }>;

class Refused extends Error {
  constructor(readonly refusal: Refusal) {
    super(refusal.cause);
  }
}

/** Leaves for the nearest `attempt`. */
export function refuse(refusal: Refusal): never {
  throw new Refused(refusal);
}

/** The refusal that was thrown. Anything else is a fault, and goes on its way. */
export function caught(error: unknown): Refusal {
  if (error instanceof Refused) return error.refusal;
  throw error;
}

export function attempt<T>(read: () => T): T | Refusal {
  try {
    return read();
  } catch (error) {
    return caught(error);
  }
}
