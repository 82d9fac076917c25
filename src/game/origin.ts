import * as v from 'valibot';
import { DIFFICULTIES } from '../engine/deal';
import type { Rules } from '../engine/rules';
import { VARIANT_IDS, variantOf, VARIANTS, type Variant, type VariantId } from './catalog';

export const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

const Level = v.object({ kind: v.literal('level'), level: v.pipe(count, v.minValue(1)) });
/** A `late` one was opened after its day, and does nothing for the streak. */
const Daily = v.object({ kind: v.literal('daily'), day: count, late: v.optional(v.boolean()) });
const Journey = v.object({ kind: v.literal('journey'), chapter: count, index: count });
/** `mark` is a hash of the board, so that its stars outlast changes to the rest of its pack. */
const Packed = v.object({ kind: v.literal('pack'), index: count, mark: v.string(), title: v.string() });

export const NamedSchema = v.variant('kind', [Level, Daily, Journey, Packed]);
/** A puzzle that can be found again, and so has a place in the player's progress. */
export type Named = v.InferOutput<typeof NamedSchema>;

export const OriginSchema = v.variant('kind', [
  ...NamedSchema.options,
  v.object({
    kind: v.literal('dealt'),
    variant: v.picklist(VARIANT_IDS),
    difficulty: v.optional(v.picklist(DIFFICULTIES)),
  }),
  /** Read from text, or made in the editor. */
  v.object({ kind: v.literal('own') }),
  v.object({ kind: v.literal('rush') }),
]);

/** Where a puzzle came from. It decides the title, the next puzzle and the record, never the play. */
export type Origin = v.InferOutput<typeof OriginSchema>;

export function isNamed(origin: Origin): origin is Named {
  return ['level', 'daily', 'journey', 'pack'].includes(origin.kind);
}

export function keyOf(origin: Named): string {
  switch (origin.kind) {
    case 'level':
      return `level ${origin.level}`;
    case 'daily':
      return `daily ${origin.day}`;
    case 'journey':
      return `journey ${origin.chapter} ${origin.index}`;
    case 'pack':
      return `pack ${origin.mark}`;
  }
}

export function variantIdFor(origin: Origin, rules: Rules): VariantId {
  return origin.kind === 'dealt' ? origin.variant : variantOf(rules);
}

export function variantFor(origin: Origin, rules: Rules): Variant {
  return VARIANTS[variantIdFor(origin, rules)];
}
