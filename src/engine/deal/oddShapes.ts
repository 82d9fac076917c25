import { below, shuffled, type Random } from '../random';
import { cellsOf, customPattern, type Rules } from '../rules';
import type { Offset } from '../shapes/form';

const BLOCK = [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((right): Offset => [down, right]));

/** Gives each light a shape of its own: itself and two to five others of its 3×3, with no two alike. */
export function withOddShapes(rules: Rules, random: Random): Rules {
  const taken = new Set<string>();
  const shapes = cellsOf(rules).map((cell) => {
    const others = rules.shape.around(cell, BLOCK, false).filter((other) => other !== cell);
    for (let tries = 0; ; tries++) {
      // In a cramped corner, all the usual shapes may be taken.
      const count = tries < 20 ? 2 + below(Math.min(4, others.length - 1), random) : below(3, random);
      const shape = [cell, ...shuffled(others, random).slice(0, count)].sort((a, b) => a - b);
      if (taken.has(shape.join())) continue;
      taken.add(shape.join());
      return shape;
    }
  });
  return { ...rules, wrap: false, pattern: customPattern(shapes) };
}
