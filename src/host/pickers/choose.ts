import * as vscode from 'vscode';
import { t } from '@vscode/l10n';
import { levelDesign } from '../../engine/levels';
import { COLOURS } from '../../engine/rules';
import type { Shape } from '../../engine/shapes/shape';
import { RECIPE_PATTERNS, VARIANT_IDS, VARIANTS, type VariantId } from '../../game/catalog';
import { scrambleLine } from '../../game/earn';
import { keyOf } from '../../game/origin';
import { levelReached, standingOf } from '../../game/progress';
import { parseSize, sizesAllowed } from '../../game/size';
import { fixedRulesFor, PLAIN, sizesFor, type Wish } from '../../game/wish';
import { halfPlayed } from '../../session/opening';
import { draftOf } from '../../session/state';
import { drawStars, patternName } from '../../words/names';
import { quote } from '../../words/refusals';
import type { App } from '../app';
import { warn } from '../notices';
import { pick } from './pick';
import { pickSize } from './size';

/* The ways to start a game from the palette. */

const asText = (argument: unknown) => (typeof argument === 'string' ? argument : JSON.stringify(argument));

/** Deals a named game's full scramble. A size given as an argument skips the picker. */
export async function startVariant(app: App, variant: VariantId, given?: unknown): Promise<void> {
  const usual = app.wishes.of(variant);
  let wish: Wish | undefined = { variant, size: usual.size, colours: usual.colours };
  const sizes = sizesFor(wish);
  if (sizes) {
    // Menus pass the resource that they were opened on, which is no size.
    const asked = given === undefined || given === null || given instanceof vscode.Uri;
    const bestAt = (shape: Shape) => {
      const [{ games }, line] = [app.storage.progress(), scrambleLine(variant, shape)];
      return line in games ? games[line].best : undefined;
    };
    const size = asked ? await pickSize(usual.size ?? '', sizes, bestAt) : asText(given);
    if (size === undefined) return;
    if (!parseSize(size, sizes)) {
      warn(`${t('“{0}” is not a size.', quote(size))} ${sizesAllowed(sizes)}`);
      return;
    }
    wish = { ...wish, size };
  }
  if (variant === 'custom') wish = await customise(wish);
  if (wish) app.act({ type: 'deal', wish });
}

/** Offers the choices that still make a game, and asks only if there are several. */
async function ask(
  question: string,
  choices: readonly (readonly [label: string, wish: Wish])[],
): Promise<Wish | undefined> {
  const items = choices
    .filter(([, wish]) => typeof fixedRulesFor(wish) !== 'string')
    .map(([label, wish]) => ({ label, wish }));
  return (
    items.length > 1 ? await pick(items, { title: t('Custom Game'), placeHolder: question }) : items.at(0)
  )?.wish;
}

/** The gallery has the further choices: shapes, holes and moves. */
async function customise(plain: Wish): Promise<Wish | undefined> {
  const coloured = await ask(
    t('How many colors, counting off?'),
    COLOURS.map((colours) => [t('{0} colors', colours), { ...plain, colours, recipe: PLAIN }]),
  );
  const patterned =
    coloured &&
    (await ask(
      t('Which lights does a press reach?'),
      RECIPE_PATTERNS.map((pattern) => [
        patternName(pattern),
        { ...coloured, recipe: { ...PLAIN, pattern } },
      ]),
    ));
  if (!patterned?.recipe) return undefined;
  return ask(t('What happens at the edges?'), [
    [t('Edges stop a press'), patterned],
    [t('Edges wrap around'), { ...patterned, recipe: { ...patterned.recipe, wrap: true } }],
  ]);
}

/** With a game's id, and perhaps a size, as arguments it skips the pickers. */
export async function chooseGame(app: App, id?: unknown, size?: unknown): Promise<void> {
  if (typeof id === 'string') {
    const named = VARIANT_IDS.find((known) => known === id);
    if (named) await startVariant(app, named, size);
    else warn(t('“{0}” is not a game. The games are: {1}.', quote(id), VARIANT_IDS.join(', ')));
    return;
  }
  const item = (label: string, detail: string, start: () => unknown) => ({ label, detail, start });
  const items = [
    ...VARIANT_IDS.map((variant) =>
      item(VARIANTS[variant].name(), VARIANTS[variant].about(), () => startVariant(app, variant)),
    ),
    item(t('Journey'), t('One idea to a chapter, from a single press to the Cube.'), () =>
      app.act({ type: 'command', name: 'journey' }),
    ),
    item(t('Levels'), t('From one press on a small board, gently upwards. Earn three stars on each.'), () =>
      pickLevel(app),
    ),
    item(t('Daily Puzzle'), t('The same puzzle for everyone today. Keep a streak.'), () =>
      app.act({ type: 'open', origin: 'today' }),
    ),
    item(t('Your Own Puzzle'), t('Set single lights, see whether they can be won, then play.'), () =>
      app.act({ type: 'command', name: draftOf(app.resume()) ? 'board' : 'edit' }),
    ),
  ];
  const chosen = await pick(items, {
    title: t('Lights Out Games'),
    placeHolder: t('Choose a game'),
    matchOnDetail: true,
  });
  await chosen?.start();
}

/** Offers every level reached, the newest first. A level given as an argument skips the picker. */
export async function pickLevel(app: App, given?: unknown): Promise<void> {
  const progress = app.storage.progress();
  const [reached, begun] = [levelReached(progress), halfPlayed(app.state.game.history, progress)];
  const items = Array.from({ length: reached }, (_, i) => {
    const origin = { kind: 'level', level: reached - i } as const;
    const { size, par } = levelDesign(origin.level);
    const { stars } = standingOf(progress, origin);
    const marks = [stars === 0 ? '✓' : drawStars(stars ?? 0), begun.has(keyOf(origin)) && '◐'].filter(
      Boolean,
    );
    return {
      origin,
      label: t('Level {0}', origin.level),
      description: `${marks.join(' ')}  ${size}×${size}, ${t('par {0}', par)}`,
    };
  });
  const asked = typeof given !== 'number' && typeof given !== 'string';
  const chosen = !asked
    ? items.find(({ origin }) => origin.level === Number(given))
    : reached === 1
      ? items[0]
      : await pick(items, { title: t('Lights Out Levels'), placeHolder: t('Choose a level') });
  if (chosen) app.act({ type: 'open', origin: chosen.origin });
  else if (!asked)
    warn(
      t(
        '“{0}” is not a level that you have reached. Those run from 1 to {1}.',
        quote(String(given)),
        reached,
      ),
    );
}
