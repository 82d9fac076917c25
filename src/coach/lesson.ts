import { toDigits } from '../engine/board';
import { chaseTable } from '../engine/solver/strategy';
import type { System } from '../engine/solver/algebra/system';
import type { Work } from '../engine/work';

/** What is true of every board under some rules, and so is free to read. */
export interface Lesson {
  /** Presses in any order can take one position in this many to a given one, in decimal. */
  readonly oneIn: string;
  readonly nullity: number;
  /** The first few independent quiet patterns. */
  readonly quiet: readonly string[];
  /** Absent where chasing does not work. */
  readonly table?: {
    readonly kind: 'rows' | 'lights';
    readonly entries: readonly { readonly bottom: string; readonly top: string }[];
  };
}

export function* lessonFor(system: System): Work<Lesson> {
  const { rules, nullity } = system;
  const quiet: string[] = [];
  for (const { vector } of system.quietPatterns()) {
    if (quiet.push(toDigits(vector)) >= (rules.shape.size <= 400 ? 8 : 2)) break;
    yield;
  }
  const table = yield* chaseTable(rules);
  const entries =
    table?.entries.map(({ bottom, top }) => ({ bottom: toDigits(bottom), top: toDigits(top) })) ?? [];
  return { oneIn: String(system.oneIn), nullity, quiet, table: table && { kind: table.kind, entries } };
}
