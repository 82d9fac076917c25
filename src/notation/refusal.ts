import type { Clash } from '../engine/rules';
import type { Work } from '../engine/work';

export type Limit =
  | 'text'
  | 'lines'
  | 'rows'
  | 'items'
  | 'brackets'
  | 'nesting'
  | 'boards'
  | 'cells'
  | 'side'
  | 'reach'
  | 'offsets';

/** A cell of a board, from 1, and what stands there. */
interface Spot {
  row: number;
  column: number;
  symbol: string;
}

type Cause =
  | { cause: 'limit'; of: Limit; most: number }
  | { cause: 'size'; rows: number; columns: number; most: number }
  | { cause: 'clash'; clash: Clash; pattern: string; rows: number; columns: number }
  | { cause: 'code-mistyped' }
  | { cause: 'code-newer'; prefix: string }
  | { cause: 'flip-digit'; part: FlipPart; symbol: string; place: number }
  | { cause: 'flip-length'; part: FlipPart; found: number; expected: number }
  | { cause: 'flip-padding'; part: FlipPart }
  | { cause: 'flip-seed' }
  | { cause: 'flip-save'; found: string }
  | { cause: 'flip-game'; found: string }
  | { cause: 'rule' | 'rule-twice' | 'rule-unplaced'; found: string }
  | { cause: 'rule-alone' }
  | { cause: 'no-board'; document: boolean }
  | { cause: 'brackets'; found: string }
  | { cause: 'leftover' | 'not-a-board' | 'not-a-row'; found: string }
  /** Notations that do not say where the lights are. */
  | { cause: 'masks' | 'coordinates' | 'numbers'; found: string }
  | { cause: 'ragged'; row: number; found: number; expected: number }
  | { cause: 'stated'; of: 'rows' | 'columns' | 'cells' | 'boards'; found: number; expected: number }
  | { cause: 'form'; form: 'hexagon' | 'cube'; found: number; expected: number }
  | { cause: 'flat'; found: number }
  | { cause: 'short-row' | 'open-frame' | 'side-by-side' | 'answer-only' | 'spaces' | 'all-holes' }
  | ({ cause: 'symbol' | 'empty' } & Spot)
  | ({ cause: 'too-high'; colours: number; needed: number } & Spot)
  | { cause: 'colours'; colours: number }
  | { cause: 'unclear'; symbols: readonly string[] }
  | { cause: 'not-lit'; told: string; symbols: readonly string[] };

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
function caught(error: unknown): Refusal {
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

export function* attemptWork<T>(work: Work<T>): Work<T | Refusal> {
  try {
    return yield* work;
  } catch (error) {
    return caught(error);
  }
}
