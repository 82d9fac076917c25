import * as vscode from 'vscode';
import { t } from '@vscode/l10n';
import { build, dailyDesign, levelDesign } from '../engine/levels';
import { COLOURS, NAMED_PATTERNS, type Rules } from '../engine/rules';
import { quote } from '../notation/refusal';
import { dayOf } from '../game/calendar';
import { VARIANT_IDS, VARIANTS, type VariantId } from '../game/catalog';
import { nextLevel, starsAt } from '../game/records';
import { isWon } from '../game/round';
import { parseSize, sizesAllowed } from '../game/size';
import { drawStars, patternName } from '../game/words';
import { now, type App } from './app';
import { warn } from './notices';
import { pick } from './pick';
import { pickSize } from './sizePicker';

/* The ways to start a game. */

const asText = (argument: unknown) => (typeof argument === 'string' ? argument : JSON.stringify(argument));

/** Deals a named game. A size given as an argument skips the picker. */
export async function startVariant(app: App, id: VariantId, given?: unknown): Promise<void> {
  const { rules: usual, leastSide, modes } = VARIANTS[id];
  let rules: Rules | undefined = usual;
  if (leastSide) {
    // Menus pass the resource that they were opened on, which is no size.
    const asked = given === undefined || given === null || given instanceof vscode.Uri;
    const size = asked ? await pickSize(app.usualSize(id), leastSide) : parseSize(asText(given), leastSide);
    if (!size && !asked)
      warn(`${t('“{0}” is not a size.', quote(asText(given)))} ${sizesAllowed(leastSide)}`);
    rules = size && { ...rules, ...size };
  }
  if (rules && modes)
    rules = {
      ...rules,
      colours:
        COLOURS.find((count) => String(count) === app.storage.choice(`colours.${id}`)) ?? rules.colours,
    };
  if (rules && id === 'custom') rules = await customise(rules);
  if (rules) app.deal(id, rules);
}

async function pickOne<T>(
  title: string,
  choices: readonly (readonly [label: string, value: T])[],
): Promise<T | undefined> {
  const items = choices.map(([label, value]) => ({ label, value }));
  return (await pick(items, { title: t('Custom Game'), placeHolder: title }))?.value;
}

async function customise(rules: Rules): Promise<Rules | undefined> {
  const colours = await pickOne(
    t('How many colours, counting off?'),
    COLOURS.map((count) => [t('{0} colours', count), count]),
  );
  if (!colours) return undefined;
  const fitting = NAMED_PATTERNS.filter(
    (pattern) => 'offsets' in pattern || (rules.rows === 3 && rules.columns === 3),
  );
  const pattern = await pickOne(
    t('Which lights does a press reach?'),
    fitting.map((choice) => [patternName(choice.name), choice]),
  );
  if (!pattern) return undefined;
  const edges = [
    [t('Edges stop a press'), false],
    [t('Edges wrap around'), true],
  ] as const;
  const wrap = 'offsets' in pattern && (await pickOne(t('What happens at the edges?'), edges));
  return wrap === undefined ? undefined : { ...rules, colours, pattern, wrap };
}

/** With a game's id, and perhaps a size, as arguments it skips the pickers. */
export async function chooseGame(app: App, id?: unknown, size?: unknown): Promise<void> {
  if (typeof id === 'string') {
    const named = VARIANT_IDS.find((known) => known === id);
    if (named) await startVariant(app, named, size);
    else warn(t('“{0}” is not a game. The games are: {1}.', quote(id), VARIANT_IDS.join(', ')));
    return;
  }
  const items: (vscode.QuickPickItem & { start(): unknown })[] = [
    ...VARIANT_IDS.map((variant) => ({
      label: VARIANTS[variant].name(),
      detail: VARIANTS[variant].about(),
      start: () => startVariant(app, variant),
    })),
    {
      label: t('Levels'),
      detail: t('From one press on a small board, gently upwards. Earn three stars on each.'),
      start: () => pickLevel(app),
    },
    {
      label: t('Daily Puzzle'),
      detail: t('The same puzzle for everyone today. Keep a streak.'),
      start: () => {
        startDaily(app);
      },
    },
    {
      label: t('Your Own Puzzle'),
      detail: t('Set single lights, see whether they can be won, then play.'),
      start: () => {
        app.run('edit');
      },
    },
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
  const records = app.storage.records();
  // A level won with help sets no record, but still leads to the next.
  const played =
    app
      .resumed()
      ?.game.rounds.map((round) =>
        round.origin.kind === 'level' ? round.origin.level + Number(isWon(round)) : 0,
      ) ?? [];
  const reached = Math.max(nextLevel(records), ...played);
  const items = Array.from({ length: reached }, (_, i) => {
    const level = reached - i;
    const { size, par } = levelDesign(level);
    return {
      level,
      label: t('Level {0}', level),
      description: `${drawStars(starsAt(records, level))}  ${size}×${size}, ${t('par {0}', par)}`,
    };
  });
  const asked = typeof given !== 'number' && typeof given !== 'string';
  const chosen = !asked
    ? items.find(({ level }) => level === Number(given))
    : reached === 1
      ? items[0]
      : await pick(items, {
          title: t('Lights Out Levels'),
          placeHolder: t('Choose a level'),
        });
  if (chosen) app.open({ kind: 'level', level: chosen.level }, build(levelDesign(chosen.level)));
  else if (!asked)
    warn(
      t(
        '“{0}” is not a level that you have reached. Those run from 1 to {1}.',
        quote(String(given)),
        reached,
      ),
    );
}

export function startDaily(app: App): void {
  const day = dayOf(now());
  app.open({ kind: 'daily', day }, build(dailyDesign(day)));
}
