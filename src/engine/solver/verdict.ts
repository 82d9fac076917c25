import type { Cells } from '../board';

export interface Solution {
  readonly kind: 'winnable';
  /** How often to press each cell. */
  readonly presses: Cells;
  /** Whether it is proven that no solution is shorter. */
  readonly shortest: boolean;
  /** Where order matters: the same presses, in an order that the rules allow. */
  readonly order?: readonly number[];
}

export type Verdict =
  | Solution
  /** Without a witness, presses in any order would win, and it is proven that no allowed order does. */
  | { readonly kind: 'unwinnable'; readonly witness?: Cells }
  /** The search for an order gave up. */
  | { readonly kind: 'unknown' };
