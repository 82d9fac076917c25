import type { Board } from '../engine/board';
import { COLOURS, GOALS, patternNamed, PATTERNS, type Rules } from '../engine/rules';

/* The line above a copied board that carries its rules, such as "Lights Out: 3 colours, wrap". */

export type Variation = Partial<Pick<Rules, 'colours' | 'pattern' | 'wrap' | 'goal'>>;

/** How a hole is written. */
export const HOLE = '_';

/** Nothing for the classic rules. */
export function toHeading({ rules, unlitNext }: Board): string | undefined {
  const { shape, colours, pattern, wrap, goal, moves } = rules;
  const parts = [
    shape.form.kind !== 'grid' && shape.form.kind,
    shape.holes.length > 0 && `hole ${HOLE}`,
    colours !== 2 && `${colours} colors`,
    pattern !== PATTERNS.plus && `${pattern.name} pattern`,
    wrap && 'wrap',
    goal !== 'off' && `goal ${goal}`,
    moves !== 'any' && `${moves} moves`,
    unlitNext && 'unlit next',
  ].filter(Boolean);
  return parts.length > 0 ? `Lights Out: ${parts.join(', ')}` : undefined;
}

/** Nothing unless all of the line is understood: "Lights Out: level 3" is just a title. */
export function fromHeading(line: string): Variation | undefined {
  const parts = /^\W{0,9}lights out: (.{1,80})$/.exec(line.trim().toLowerCase())?.[1].split(/, ?/);
  if (!parts) return undefined;
  let variation: Variation = {};
  for (const part of parts) {
    const colours = COLOURS.find((count) => [`${count} colours`, `${count} colors`].includes(part));
    const pattern = patternNamed(part.replace(/ pattern$/, ''));
    const goal = GOALS.find((name) => part === `goal ${name}`);
    const meaning = colours
      ? { colours }
      : pattern
        ? { pattern }
        : goal
          ? { goal }
          : part === 'wrap' && { wrap: true };
    if (!meaning) return undefined;
    variation = { ...variation, ...meaning };
  }
  return variation;
}
