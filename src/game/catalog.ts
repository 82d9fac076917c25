import { t } from '@vscode/l10n';
import type { Board } from '../engine/board';
import { dealByLights, dealByPresses, dealSquare } from '../engine/deal';
import type { Random } from '../engine/random';
import { classic, PATTERNS, sameRules, type Rules } from '../engine/rules';

/** A named game. An entry here is all that it takes to add one. */
export interface Variant {
  readonly name: () => string;
  readonly about: () => string;
  /** Its rules, at its usual size. */
  readonly rules: Rules;
  /** The shortest side that the player may choose. Without it the size is fixed. */
  readonly leastSide?: number;
  /** How it is dealt, if not by random presses from the goal. */
  readonly deal?: (rules: Rules, random: Random) => Board;
  /** The page offers a choice of colours and a demonstration, and Randomize deals anew. */
  readonly modes?: true;
  /** What a win says, if not "YOU WIN!". */
  readonly cheer?: () => string;
}

const variants = {
  classic: {
    name: () => t('Classic'),
    about: () => t('A press toggles a light and its four neighbours. Turn them all off.'),
    rules: classic(5),
    leastSide: 3,
  },
  random: {
    name: () => t('Random Lights'),
    about: () => t('Each light is on or off by chance, so the board may be unwinnable.'),
    rules: classic(5),
    leastSide: 5,
    deal: dealByLights,
  },
  square: {
    name: () => t('Puzzle Square'),
    about: () => t('Nine squares in two to four colours. Make them all the same.'),
    rules: { ...classic(3), pattern: PATTERNS.square, goal: 'any' },
    deal: dealSquare,
    modes: true,
    cheer: () => t('You WON!!!'),
  },
  colours: {
    name: () => t('Three Colours'),
    about: () => t('Each light steps through two colours and off, as in Lights Out 2000.'),
    rules: { ...classic(5), colours: 3 },
  },
  wrap: {
    name: () => t('Wrapping Edges'),
    about: () => t('Each edge touches the opposite one, as in Mini Lights Out.'),
    rules: { ...classic(4), wrap: true },
    leastSide: 3,
  },
  diagonal: {
    name: () => t('Diagonal'),
    about: () => t('A press toggles a light and its diagonal neighbours, as in Lights Out Deluxe.'),
    rules: { ...classic(6), pattern: PATTERNS.diagonal },
    leastSide: 3,
  },
  knight: {
    name: () => t('Knight'),
    about: () => t('A press toggles a light and those a knight’s move away, as in XL-25.'),
    rules: { ...classic(5), pattern: PATTERNS.knight },
    leastSide: 3,
  },
  merlin: {
    name: () => t('Merlin’s Magic Square'),
    about: () => t('Corners, edges and the centre each have a shape. Light all but the centre.'),
    rules: { ...classic(3), pattern: PATTERNS.merlin, goal: 'ring' },
  },
  custom: {
    name: () => t('Custom Game'),
    about: () => t('Combine a size, colours, a pattern and wrapping.'),
    rules: classic(5),
    leastSide: 3,
  },
} satisfies Record<string, Variant>;

export type VariantId = keyof typeof variants;
export const VARIANTS: Readonly<Record<VariantId, Variant>> = variants;
export const VARIANT_IDS = Object.keys(variants) as VariantId[];

export function deal(id: VariantId, rules: Rules, random: Random): Board {
  return (VARIANTS[id].deal ?? dealByPresses)(rules, random);
}

/** The named game that has these rules, at any size that it allows. */
export function variantOf(rules: Rules): VariantId {
  const fits = ({ rules: usual, leastSide, modes }: Variant) =>
    sameRules(rules, {
      ...usual,
      ...(leastSide && { rows: rules.rows, columns: rules.columns }),
      ...(modes && { colours: rules.colours }),
    });
  return VARIANT_IDS.find((id) => fits(VARIANTS[id])) ?? 'custom';
}
