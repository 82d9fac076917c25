import { classic, PATTERNS, type Rules } from '../../src/engine/rules';

/** Rectangles with very many solutions, or very many unknowns. */
export const HARD_GRIDS: readonly Rules[] = [
  classic(30),
  classic(39),
  classic(79),
  { ...classic(80), wrap: true },
  { ...classic(17), colours: 3 },
  { ...classic(19), colours: 4 },
  { ...classic(100), colours: 4, wrap: true, pattern: PATTERNS.knight },
  { ...classic(99), pattern: PATTERNS.diagonal },
];
