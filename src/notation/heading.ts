import type { Board } from '../engine/board';
import { COLOURS, GOALS, MOVES, NAMED_PATTERNS, PATTERNS, type Rules } from '../engine/rules';
import type { Form } from '../engine/shapes/form';
import { FORM_KINDS } from '../engine/shapes/shape';
import { refuse } from './refusal';

/* The line above a copied board that carries its rules, such as "Lights Out: 3 colors, wrap". */

export interface Variation extends Partial<Omit<Rules, 'shape'>> {
  readonly form?: Form['kind'];
  /** The symbol that stands for a hole. */
  readonly hole?: string;
  readonly unlitNext?: true;
}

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

const saying = (meaning: Variation, ...phrases: string[]) =>
  phrases.map((phrase) => [phrase, meaning] as const);

const PHRASES = new Map([
  ...COLOURS.flatMap((colours) =>
    saying(
      { colours },
      ...['color', 'colour'].flatMap((word) => [`${colours} ${word}`, `${colours} ${word}s`]),
    ),
  ),
  ...NAMED_PATTERNS.flatMap((pattern) => saying({ pattern }, pattern.name, `${pattern.name} pattern`)),
  ...GOALS.flatMap((goal) => saying({ goal }, `goal ${goal}`)),
  ...MOVES.flatMap((moves) => saying({ moves }, `${moves} moves`, `moves ${moves}`)),
  ...FORM_KINDS.flatMap((form) => saying({ form }, form, `${form} shape`, `shape ${form}`)),
  ...saying({ moves: 'lit' }, 'lit only'),
  ...saying({ moves: 'alternate' }, 'toggle'),
  ...saying({ wrap: true }, 'wrap'),
  ...saying({ wrap: false }, 'no wrap'),
  ...saying({ unlitNext: true }, 'unlit next'),
]);
const WORDS = new Set(['hole', ...[...PHRASES.keys()].flatMap((phrase) => phrase.split(' '))]);
const KEYWORDS = [...WORDS].filter((word) => word.length > 3 && !['only', 'next'].includes(word));
/** A phrase that is a rule even with no colon before it. */
const TELLING = /\w \w|wrap/;
const COMMON = ['grid', 'square', 'shape', 'moves', 'toggle', 'plus'];

/** Whether two words are the same, but for one letter that is added, lost, changed or swapped. */
function near(a: string, b: string): boolean {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  const same = (skipA: number, skipB: number) => a.slice(at + skipA) === b.slice(at + skipB);
  return same(1, 0) || same(0, 1) || same(1, 1) || (same(2, 2) && a[at] === b[at + 1] && a[at + 1] === b[at]);
}

function meaningOf(part: string): Variation | undefined {
  const hole = /^holes? (\S+)$/.exec(part)?.[1];
  return hole ? { hole } : PHRASES.get(part);
}

function merged(parts: readonly string[], meanings: readonly Variation[]): Variation {
  const all = Object.assign({}, ...meanings) as Variation;
  const overruled = meanings.findIndex((meaning) =>
    Object.entries(meaning).some(([rule, value]) => all[rule as keyof Variation] !== value),
  );
  return overruled < 0 ? all : refuse({ cause: 'rule-twice', found: parts[overruled] });
}

/** Nothing for a title, such as "Lights Out: level 3". A line that comes close to a rule is refused. */
export function fromHeading(line: string): Variation | undefined {
  const text = /^\W{0,9}([il]?[gilh]{2}.{8,160})$/i.exec(line.trim())?.[1].toLowerCase();
  const length = [11, 10, 12].find(
    (end) => text && [':', ' '].some((mark) => near(`lights out${mark}`, text.slice(0, end))),
  );
  if (!text || !length) return undefined;
  const parts = text
    .slice(length)
    .replace(/(?<=\w{2})!$/, '')
    .replace(/^ ?[-–—] /, '')
    .replace(/^ ?[([](?!hole)(.*)[)\]]$/, '$1')
    .split(',')
    .map((part) => part.trim().replace(/\s+|\b-\b/g, ' '));
  const meanings = parts.map(meaningOf);
  // "Lights Out Cube" is the name of a toy.
  if (meanings.every(Boolean) && (text.slice(0, 11).includes(':') || TELLING.test(parts.join())))
    return merged(parts, meanings as Variation[]);
  const close = (word: string) =>
    KEYWORDS.some((known) => near(known, word) || (known.length > 5 && word.includes(known)));
  // "A grid puzzle" is a title, and "bishop pattern" or "the knight game" a try at a rule.
  const nearsRule = (part: string) => {
    const words = part.replace(/\d moves|\dx\d+ grid/g, '').match(/[a-z]+/g) ?? [];
    const titled = words.filter((word) => !WORDS.has(word) && !close(word)).length > 1;
    return words.some((word) => close(word) && !(titled && COMMON.some((known) => near(known, word))));
  };
  // "Lights Out Trap" is a title too.
  const misspelled = (part: string) =>
    !PHRASES.has(part) &&
    [...PHRASES.keys()].some((known) => TELLING.test(known) && near(known, part)) &&
    !/^[^w]rap$/.test(part);
  const tried = text.slice(0, 13).includes(':')
    ? meanings.some(Boolean) || nearsRule(text.slice(10)) || parts.join() === 'lit'
    : parts.length > 1 && meanings[0] && !/^.{11}[-–—([]/.test(text);
  if (!tried && !parts.some(misspelled)) return undefined;
  return refuse({ cause: 'rule', found: parts.find((part) => !meaningOf(part)) ?? text });
}
