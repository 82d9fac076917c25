import { t } from '@vscode/l10n';
import { fromDigits, type Board } from '../../src/engine/board';
import { chase, chaseable } from '../../src/engine/chase';
import type { Rules } from '../../src/engine/rules';
import type { Lesson } from '../../src/game/coach';
import { formatSize } from '../../src/game/size';
import { whyNoChase } from '../../src/game/words';
import { hueOf, listLit } from '../colours';
import { diagram } from '../diagram';
import { h, type Child } from '../dom';

type Method = NonNullable<Lesson['method']>;

/** Wider rows are written as column numbers. */
const WIDEST_DRAWN = 10;

/** Whether the board is chased, so that its bottom row can be read. */
export function isChased(board: Board, lesson: Lesson | undefined): boolean {
  return lesson?.method !== undefined && chase(board).length === 0;
}

export function strategy(rules: Rules, lesson: Lesson | undefined, chased: boolean): Child[] {
  if (!lesson) return [h('p', {}, t('Working it out…'))];
  const unchaseable = [
    h('p', {}, whyNoChase(chaseable(rules))),
    h('p', {}, t('Work from a corner, and remember that the order of presses never matters.')),
  ];
  return [...(lesson.method ? method(rules, lesson.method, chased) : unchaseable), ...odds(rules, lesson)];
}

function listColumns(digits: string): string {
  return Array.from(digits)
    .flatMap((digit, i) => (digit === '0' ? [] : digit === '1' ? String(i + 1) : `${i + 1} (×${digit})`))
    .join(', ');
}

/** Presses, with a count where one is not enough. */
function drawPresses(digits: string, columns: number, scale: number, label: string): SVGElement {
  const counts = Array.from(digits);
  const captions = scale >= 10 ? counts.map((digit) => (digit > '1' ? digit : '')) : undefined;
  return diagram({
    columns,
    hues: counts.map((digit) => (digit === '0' ? 'off' : 'press')),
    captions,
    scale,
    label,
  });
}

function drawEntry(rules: Rules, { bottom, top }: Method['entries'][number]): Child[] {
  const { columns } = rules;
  if (columns > WIDEST_DRAWN) return [listLights(rules, bottom), listColumns(top)];
  const scale = Math.min(18, 124 / columns);
  const hues = Array.from(bottom, (digit) => hueOf(rules, Number(digit)));
  const captions =
    rules.colours > 2 ? Array.from(bottom, (digit) => ['', '▲', '■', '◆'][Number(digit)]) : undefined;
  return [
    diagram({ columns, hues, captions, scale, label: t('Columns {0}', listLights(rules, bottom)) }),
    drawPresses(top, columns, scale, t('Columns {0}', listColumns(top))),
  ];
}

function listLights(rules: Rules, digits: string): string {
  return listLit(rules, fromDigits(digits)).join(', ');
}

/** How to use a table that has a rule for each of `count` bottom lights. */
function explainRules({ colours, columns }: Rules, count: number): string {
  if (count === 0) return t('With four colours this size has no short table.');
  const use =
    colours === 2
      ? t('Follow the rule of each lit bottom light. Two presses of one top light cancel.')
      : t('Follow the rule of each lit bottom light, once for each step of its colour.');
  return count < columns ? `${use} ${t('A light with no rule goes out by itself.')}` : use;
}

function method(rules: Rules, { kind, entries, bottom, top }: Method, chased: boolean): Child[] {
  const clear = !/[^0]/.test(bottom);
  const applies = (entry: Method['entries'][number]) =>
    top !== undefined &&
    (kind === 'rows' ? entry.bottom === bottom : bottom[entry.bottom.indexOf('1')] !== '0');
  const step = (text: string, now: boolean) => h('li', { 'aria-current': now ? 'step' : undefined }, text);
  const now =
    top === undefined
      ? t('No top row answers this board: it cannot be won.')
      : clear
        ? chased
          ? t('This board is solved.')
          : t('Now: chase, and the board is solved.')
        : chased
          ? t('Now: in the top row, press {0}. Then chase.', listColumns(top))
          : t('Now: chase. That will leave {0} in the bottom row.', listLights(rules, bottom));
  return [
    h(
      'ol',
      { class: 'steps' },
      step(t('Chase: from the top row down, press the light below each lit one.'), !chased && !clear),
      step(t('Read the bottom row, and press the top lights that the table gives.'), chased && !clear),
      step(t('Chase again, and the board goes out.'), !chased && clear),
    ),
    h('p', { class: 'now', role: 'status' }, now),
    kind === 'lights' && h('p', {}, explainRules(rules, entries.length)),
    kind === 'rows' &&
      entries.length === 0 &&
      h('p', {}, t('This size needs no table: one chase wins every winnable board.')),
    entries.length > 0 &&
      h(
        'table',
        { class: 'chase' },
        h(
          'thead',
          {},
          h(
            'tr',
            {},
            h('th', { scope: 'col' }, kind === 'rows' ? t('Bottom row') : t('Bottom light')),
            h('th', { scope: 'col' }, t('Press on top')),
          ),
        ),
        h(
          'tbody',
          {},
          ...entries.map((entry) =>
            h(
              'tr',
              { 'aria-current': applies(entry) ? 'true' : undefined },
              ...drawEntry(rules, entry).map((part) => h('td', {}, part)),
            ),
          ),
        ),
      ),
  ];
}

function odds(rules: Rules, { oneIn, nullity, quiet }: Lesson): Child[] {
  const size = formatSize(rules);
  if (nullity === 0) {
    return [
      h('h3', {}, t('Winnable positions')),
      h(
        'p',
        {},
        t(
          'Every {0} position is winnable. There are no quiet patterns: sets of presses that change nothing.',
          size,
        ),
      ),
    ];
  }
  const scale = Math.min(16, (quiet.length > 2 ? 130 : 270) / Math.max(rules.rows, rules.columns));
  return [
    h('h3', {}, t('Winnable positions')),
    h('p', {}, t('One {0} position in {1} is winnable.', size, BigInt(oneIn).toLocaleString())),
    h('h3', {}, t('Quiet patterns')),
    h(
      'p',
      {},
      t(
        'Pressing one of these, or any mix of them, changes nothing. That is why a board has more than one solution.',
      ),
    ),
    h(
      'div',
      { class: 'patterns' },
      ...quiet.map((digits, i) => drawPresses(digits, rules.columns, scale, t('Quiet pattern {0}', i + 1))),
    ),
    nullity > quiet.length && h('p', { class: 'muted' }, t('And {0} more.', nullity - quiet.length)),
  ];
}
