import { t } from '@vscode/l10n';
import { fromDigits, toDigits } from '../../src/engine/board';
import { bottomAfterChase, chaseable } from '../../src/engine/chase';
import { isReflexive, type Rules } from '../../src/engine/rules';
import { grid } from '../../src/engine/shapes/shape';
import type { Lesson } from '../../src/coach/lesson';
import { whyNoChase } from '../../src/words/names';
import { hueOf, listLit } from '../board/colours';
import { diagram, drawPresses } from '../board/picture';
import { button } from '../controls/buttons';
import { h, type Child } from '../dom';
import type { View } from '../link/prediction';

type Table = NonNullable<Lesson['table']>;

/** What this board needs: the top row of a shortest solution, and the bottom row that a chase would leave. */
export interface Pointer {
  readonly top: string;
  readonly bottom: string;
}

/** Wider rows are written as column numbers. */
const WIDEST_DRAWN = 10;

/** Nothing unless the player has asked for it. It is read off the solution, so it never loses its place. */
export function pointerOf({ aid, board }: View): Pointer | undefined {
  if (aid.kind !== 'solution' || aid.mode !== 'pointer') return undefined;
  return { top: aid.presses.slice(0, board.rules.shape.columns), bottom: toDigits(bottomAfterChase(board)) };
}

export function strategy(rules: Rules, lesson: Lesson | undefined, pointer: Pointer | undefined): Child[] {
  if (!lesson) return [h('p', {}, t('Working it out…'))];
  return [
    ...(lesson.table ? chasing(rules, lesson.table, pointer, lesson.nullity > 0) : reasoning(rules)),
    ...odds(rules, lesson),
  ];
}

/** What holds where there is no table. */
function reasoning(rules: Rules): Child[] {
  const order = {
    any:
      rules.colours === 2
        ? t('Order never matters, and two presses of one light cancel. At par, no light is pressed twice.')
        : t('Order never matters, and {0} presses of one light cancel.', rules.colours),
    lit: t(
      'First find the presses that would win in any order. If none of them is lit, press another light to light one, and press that again later: a detour costs two.',
    ),
    alternate: t(
      'First find the presses that would win in any order, and then an order that alternates. If none does, also press some light twice: a detour costs two.',
    ),
  }[rules.moves];
  const endsLit = rules.moves === 'alternate' && rules.goal === 'off' && isReflexive(rules);
  return [
    h('p', {}, whyNoChase(chaseable(rules))),
    h('h3', {}, t('The way to par')),
    h(
      'ol',
      { class: 'steps' },
      h('li', {}, order),
      endsLit && h('li', {}, t('The last press must be on a lit light, so plan from the end.')),
      h(
        'li',
        {},
        t(
          'Start with one light, at an edge if there is one, and decide the presses that change it. Each decision leaves its neighbors fewer choices.',
        ),
      ),
      h('li', {}, t('Plan with pencil marks, by right click or M. They cost nothing.')),
    ),
  ];
}

function listColumns(digits: string): string {
  return Array.from(digits)
    .flatMap((digit, i) => (digit === '0' ? [] : digit === '1' ? String(i + 1) : `${i + 1} (×${digit})`))
    .join(', ');
}

function drawEntry(rules: Rules, { bottom, top }: Pointer): Child[] {
  const { columns } = rules.shape;
  const lights = listLit(rules, fromDigits(bottom)).join(', ');
  if (columns > WIDEST_DRAWN) return [lights, listColumns(top)];
  const [shape, scale] = [grid(1, columns), Math.min(16, 84 / columns)];
  const hues = Array.from(bottom, (digit) => hueOf(rules, Number(digit)));
  const captions =
    rules.colours > 2 ? Array.from(bottom, (digit) => ['', '▲', '■', '◆'][Number(digit)]) : undefined;
  return [
    diagram({ shape, hues, captions, scale, label: t('Columns {0}', lights) }),
    drawPresses(shape, top, scale, t('Columns {0}', listColumns(top))),
  ];
}

/** How to use a table that has a rule for each of `count` bottom lights. */
function explainRules({ colours, shape }: Rules, count: number): string {
  const use =
    colours === 2
      ? t('Follow the rule of each lit bottom light. Two presses of one top light cancel.')
      : t('Follow the rule of each lit bottom light, once for each step that it is past the goal.');
  return count < shape.columns ? `${use} ${t('A light with no rule goes out by itself.')}` : use;
}

/** With `several` solutions, the pointer's need not be the table's. */
function chasing(
  rules: Rules,
  { kind, entries }: Table,
  pointer: Pointer | undefined,
  several: boolean,
): Child[] {
  const applies = ({ bottom }: Pointer) =>
    pointer !== undefined &&
    (kind === 'rows' ? bottom === pointer.bottom : pointer.bottom[bottom.indexOf('1')] !== '0');
  const now =
    pointer &&
    (/[^0]/.test(pointer.top)
      ? t('Now: in the top row, press {0}. Then chase.', listColumns(pointer.top))
      : t('Now: chase, and the board is solved.'));
  const steps = (...texts: string[]) =>
    h('ol', { class: 'steps' }, ...texts.map((text) => h('li', {}, text)));
  const head = [kind === 'rows' ? t('Bottom row') : t('Bottom light'), t('Press on top')].map((label) =>
    h('th', { scope: 'col' }, label),
  );
  const rows = entries.map((entry) =>
    h(
      'tr',
      { 'aria-current': applies(entry) ? 'true' : undefined },
      ...drawEntry(rules, entry).map((part) => h('td', {}, part)),
    ),
  );
  return [
    h('p', { class: now ? 'now' : 'spoken', role: 'status' }, now),
    several && pointer && h('p', { class: 'muted' }, t('The table may give other presses. They win too.')),
    h(
      'div',
      { class: 'offers' },
      button(pointer ? t('Stop Pointing') : t('Point at This Board'), 'pointer'),
      !pointer && h('span', { class: 'muted' }, t('Counts as help')),
    ),
    h('h3', {}, t('The way to win')),
    rules.goal !== 'off' &&
      h(
        'p',
        {},
        t('Below, “lit” means unlike the goal, and “out” means like it. The table is drawn that way too.'),
        rules.colours > 2 && ` ${t('In it, yellow is one step past the goal, green two, and so on.')}`,
      ),
    steps(
      rules.colours === 2
        ? t('Chase: from the top row down, press the light below each lit one.')
        : t('Chase: from the top row down, press below each lit light until it goes out.'),
      kind === 'lights' && entries.length === 0
        ? t(
            'With four colors this size has no short table. Learn what each top light and a chase do to the bottom row, and press a mix that puts it out.',
          )
        : t('Read the bottom row, and press the top lights that the table gives.'),
      t('Chase again, and a winnable board goes out.'),
    ),
    kind === 'lights' && entries.length > 0 && h('p', {}, explainRules(rules, entries.length)),
    kind === 'rows' &&
      entries.length === 0 &&
      h('p', {}, t('This size needs no table: one chase wins every winnable board.')),
    entries.length > 0 &&
      h('table', { class: 'chase' }, h('thead', {}, h('tr', {}, ...head)), h('tbody', {}, ...rows)),
    h('h3', {}, t('The way to par')),
    steps(
      t('Two chases undo much of each other. A solution is only its top row and one chase.'),
      t('So find the top presses, restart, make them first, and chase once.'),
      t(
        'If the board has quiet patterns, each gives another top row that wins. The best win is the shortest of those.',
      ),
    ),
  ];
}

function odds(rules: Rules, { oneIn, nullity, quiet }: Lesson): Child[] {
  if (nullity === 0) {
    return [
      h('h3', {}, t('Winnable positions')),
      h(
        'p',
        {},
        t(
          'With presses in any order, every position of this board is winnable. There are no quiet patterns: sets of presses that change nothing.',
        ),
      ),
    ];
  }
  const count = BigInt(oneIn).toLocaleString(document.documentElement.lang);
  const scale = Math.min(
    16,
    (quiet.length > 2 ? 130 : 270) / Math.max(rules.shape.form.width, rules.shape.form.height),
  );
  return [
    h('h3', {}, t('Winnable positions')),
    h(
      'p',
      {},
      rules.goal === 'any'
        ? t('With presses in any order, one position in {0} can be turned to a given color.', count)
        : t('With presses in any order, one position in {0} is winnable.', count),
    ),
    h('h3', {}, t('Quiet patterns')),
    h(
      'p',
      {},
      t(
        'Pressing one of these, or any mix of them, changes nothing. That is why a board has more than one solution.',
      ),
      ' ',
      rules.colours === 2 &&
        rules.moves === 'any' &&
        t(
          'If your presses cover more than half of one, swap them for the rest of it, and you come closer to par.',
        ),
    ),
    h(
      'div',
      { class: 'patterns' },
      ...quiet.map((digits, i) => drawPresses(rules.shape, digits, scale, t('Quiet pattern {0}', i + 1))),
    ),
    nullity > quiet.length && h('p', { class: 'muted' }, t('And {0} more.', nullity - quiet.length)),
  ];
}
