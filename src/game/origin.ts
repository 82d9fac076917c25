import * as v from 'valibot';
import { press, type Board } from '../engine/board';
import type { Pattern, Rules } from '../engine/rules';
import { VARIANT_IDS, variantOf, VARIANTS, type Variant } from './catalog';

export const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

export const OriginSchema = v.variant('kind', [
  v.object({ kind: v.literal('dealt'), variant: v.picklist(VARIANT_IDS) }),
  v.object({ kind: v.literal('level'), level: v.pipe(count, v.minValue(1)) }),
  v.object({ kind: v.literal('daily'), day: count }),
  /** Read from text, or made in edit mode. */
  v.object({ kind: v.literal('own') }),
  /** Still in edit mode. */
  v.object({ kind: v.literal('draft') }),
]);

/** Where a puzzle came from. It decides the title, the next puzzle and the record, never the play. */
export type Origin = v.InferOutput<typeof OriginSchema>;

export function variantIdFor(origin: Origin, rules: Rules) {
  return origin.kind === 'dealt' ? origin.variant : variantOf(rules);
}

export function variantFor(origin: Origin, rules: Rules): Variant {
  return VARIANTS[variantIdFor(origin, rules)];
}

const SINGLE: Pattern = { name: 'single', offsets: [[0, 0]] };

/** The rules that presses follow. Editing is a game in which a press reaches only its own light. */
export function pressRules(origin: Origin, rules: Rules): Rules {
  return origin.kind === 'draft' ? { ...rules, pattern: SINGLE } : rules;
}

export function pressIn(origin: Origin, { rules, cells }: Board, presses: Iterable<number>, step = 1): Board {
  return { rules, cells: press({ rules: pressRules(origin, rules), cells }, presses, step).cells };
}
