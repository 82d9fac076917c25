import { t } from '@vscode/l10n';
import type { Board } from '../engine/board';
import { cutHoles, dealByLights, dealSquare, withOddShapes } from '../engine/deal';
import type { Random } from '../engine/random';
import { clashIn, classic, classicOn, isCustom, PATTERNS, sameRules, type Rules } from '../engine/rules';
import { CUBE, hexagon, Shape } from '../engine/shapes/shape';
import type { Work } from '../engine/work';
import { GRIDS, HEXAGONS, type Sizes } from './size';

/** A named game. Any shape, pattern and moves that the engine has need only an entry here. */
export interface Variant {
  readonly name: () => string;
  readonly about: () => string;
  /** Its rules, at its usual size. */
  readonly rules: Rules;
  /** Without them the size is fixed. */
  readonly sizes?: Sizes;
  /** The part of its rules that is drawn anew for each puzzle, and how to tell rules that were. */
  readonly varies?: {
    readonly draw: (rules: Rules, random: Random) => Work<Rules>;
    readonly drawn: (rules: Rules) => boolean;
    readonly part: 'shape' | 'pattern';
  };
  /** Its full scramble, if that is not random presses from the goal. */
  readonly scramble?: (rules: Rules, random: Random) => Board;
  /** Its boards come by chance, so it has no difficulties. */
  readonly chancy?: true;
  /** The page offers a choice of colours and a demonstration. */
  readonly modes?: true;
  /** What a win says, if not "YOU WIN!". */
  readonly cheer?: () => string;
}

const ORDERED: Sizes = { ...GRIDS, most: 9 };

function* drawOddShapes(rules: Rules, random: Random): Work<Rules> {
  yield;
  return withOddShapes(rules, random);
}

const variants = {
  classic: {
    name: () => t('Classic'),
    about: () => t('A press toggles a light and its four neighbors.'),
    rules: classic(5),
    sizes: GRIDS,
  },
  hexagons: {
    name: () => t('Hexagons'),
    about: () => t('A press toggles a cell and its six neighbors.'),
    rules: classicOn(hexagon(3)),
    sizes: HEXAGONS,
  },
  holes: {
    name: () => t('Holes'),
    about: () => t('Cells are missing, and a press does not reach across.'),
    rules: classic(6),
    sizes: { ...GRIDS, least: 4 },
    varies: { draw: cutHoles, drawn: ({ shape }) => shape.holes.length > 0, part: 'shape' },
  },
  lit: {
    name: () => t('Lit Only'),
    about: () => t('Only a lit light may be pressed, so order matters.'),
    rules: { ...classic(5), moves: 'lit' },
    sizes: ORDERED,
  },
  toggle: {
    name: () => t('Toggle'),
    about: () => t('Press a lit light, then an unlit one, in turn.'),
    rules: { ...classic(5), moves: 'alternate' },
    sizes: ORDERED,
  },
  odd: {
    name: () => t('Odd Shapes'),
    about: () => t('Each light toggles the shape that is drawn on it.'),
    rules: classic(5),
    sizes: { ...GRIDS, most: 30 },
    varies: { draw: drawOddShapes, drawn: ({ pattern }) => isCustom(pattern), part: 'pattern' },
  },
  cube: {
    name: () => t('Cube'),
    about: () => t('Six faces, unfolded. A press reaches round the edges.'),
    rules: classicOn(CUBE),
  },
  wrap: {
    name: () => t('Wrapping Edges'),
    about: () => t('Each edge touches the opposite one.'),
    rules: { ...classic(4), wrap: true },
    sizes: GRIDS,
  },
  diagonal: {
    name: () => t('Diagonal'),
    about: () => t('A press toggles a light and its diagonal neighbors.'),
    rules: { ...classic(6), pattern: PATTERNS.diagonal },
    sizes: GRIDS,
  },
  knight: {
    name: () => t('Knight'),
    about: () => t('A press toggles a light and those a knight’s move away.'),
    rules: { ...classic(5), pattern: PATTERNS.knight },
    sizes: GRIDS,
  },
  colours: {
    name: () => t('Three Colors'),
    about: () => t('Each light steps through two colors and off.'),
    rules: { ...classic(5), colours: 3 },
  },
  square: {
    name: () => t('Puzzle Square'),
    about: () => t('Nine squares in two to four colors. Make them all the same.'),
    rules: { ...classic(3), pattern: PATTERNS.square, goal: 'any' },
    scramble: dealSquare,
    modes: true,
    cheer: () => t('You WON!!!'),
  },
  merlin: {
    name: () => t('Merlin’s Magic Square'),
    about: () => t('Corners, edges and the center each have a shape.'),
    rules: { ...classic(3), pattern: PATTERNS.merlin, goal: 'ring' },
  },
  random: {
    name: () => t('Random Lights'),
    about: () => t('Each light is on or off by chance, so the board may be unwinnable.'),
    rules: classic(5),
    sizes: { ...GRIDS, least: 5 },
    scramble: dealByLights,
    chancy: true,
  },
  custom: {
    name: () => t('Custom Game'),
    about: () => t('Combine a shape, colors, a pattern and moves.'),
    rules: classic(5),
    sizes: GRIDS,
  },
} satisfies Record<string, Variant>;

export type VariantId = keyof typeof variants;
export const VARIANTS: Readonly<Record<VariantId, Variant>> = variants;
export const VARIANT_IDS = Object.keys(variants) as VariantId[];

/** The patterns that a custom game can have. */
export const RECIPE_PATTERNS = ['plus', 'diagonal', 'knight', 'odd', 'merlin', 'square'] as const;

/** The game that draws the holes or the shapes of these rules, whatever their colours and moves. */
export function drawnBy(rules: Rules): Variant {
  const { shape, pattern } = rules;
  // With fewer holes it might have more lights than its moves allow.
  if (clashIn({ ...rules, shape: new Shape(shape.form) })) return VARIANTS.custom;
  return VARIANTS[variantOf({ ...classicOn(shape), ...(isCustom(pattern) && { pattern }) })];
}

/** The named game that has these rules. */
export function variantOf(rules: Rules): VariantId {
  const { shape } = rules;
  const fits = ({ rules: usual, sizes, varies, modes }: Variant) =>
    shape.form.kind === usual.shape.form.kind &&
    (varies?.part === 'shape' || shape.holes.length === 0) &&
    (varies?.drawn(rules) ?? true) &&
    (!varies ||
      !sizes ||
      (shape.rows >= sizes.least &&
        Math.max(shape.rows, shape.columns) <= sizes.most &&
        shape.columns >= sizes.least)) &&
    sameRules(rules, {
      ...usual,
      ...(sizes && { shape }),
      ...(varies && { [varies.part]: rules[varies.part] }),
      ...(modes && { colours: rules.colours }),
    });
  return VARIANT_IDS.find((id) => fits(VARIANTS[id])) ?? 'custom';
}
