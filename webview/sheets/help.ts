import { t } from '@vscode/l10n';
import { cellsOf, isCustom, reach, type Rules } from '../../src/engine/rules';
import { colourName, describeGoal, hueOf } from '../colours';
import { diagram, radiusOf, surroundings } from '../diagram';
import { h, type Child } from '../dom';
import { button } from '../host';
import { isKeypad } from '../light';

export function help(rules: Rules): Child[] {
  return [
    h(
      'p',
      {},
      describeGoal(rules),
      ' ',
      t('The order of presses never matters, and par is the fewest that win.'),
    ),
    ...pattern(rules),
    ...(rules.colours > 2 || rules.goal === 'any' ? cycle(rules) : []),
    h('h3', {}, t('Keys')),
    h(
      'dl',
      { class: 'keys' },
      ...keys(rules).flatMap(([key, action]) => [
        h('dt', {}, ...key.split(' ').map((part) => h('kbd', {}, part))),
        h('dd', {}, action),
      ]),
    ),
    h(
      'p',
      { class: 'muted' },
      t('These are the default keys. Rebind them under “Lights Out” in Keyboard Shortcuts.'),
    ),
    h(
      'div',
      { class: 'offers' },
      button(t('Strategy'), 'strategy'),
      button(t('Records'), 'records'),
      button(t('More Games…'), 'chooseGame'),
    ),
  ];
}

function pattern(rules: Rules): Child[] {
  if (isCustom(rules.pattern))
    return [
      h(
        'p',
        {},
        t('Each light has a shape of its own, drawn on it: a press changes the lights in that shape.'),
      ),
    ];
  if (isKeypad(rules)) {
    const drawings = cellsOf(rules).map((cell) => {
      const reached = reach(rules, cell);
      const hues = cellsOf(rules).map((other) => (reached.includes(other) ? 'on' : 'off'));
      const label = t('Square {0} changes {1}', cell + 1, reached.map((other) => other + 1).join(', '));
      return diagram({
        columns: 3,
        hues,
        captions: hues.map((_, other) => (other === cell ? String(cell + 1) : '')),
        scale: 18,
        label,
      });
    });
    return [
      h('p', {}, t('Each square changes the ones lit here:')),
      h('div', { class: 'keypad' }, ...drawings),
    ];
  }
  const radius = radiusOf(rules);
  const side = 2 * radius + 1;
  const drawing = surroundings(
    { ...rules, rows: side, columns: side, wrap: false },
    (side * side) >> 1,
    radius,
  );
  const words: Partial<Record<string, string>> = {
    plus: t('A press changes a light and the four beside, above and below it.'),
    diagonal: t('A press changes a light and its four diagonal neighbours.'),
    knight: t('A press changes a light and those a knight’s move away.'),
  };
  const text = words[rules.pattern.name] ?? t('A press on the middle light changes these.');
  return [
    h(
      'div',
      { class: 'figure' },
      diagram({ ...drawing, scale: 60 / side }),
      h('p', {}, text, rules.wrap && ` ${t('Each edge touches the opposite one.')}`),
    ),
  ];
}

function cycle(rules: Rules): Child[] {
  const steps = Array.from({ length: rules.colours }, (_, colour) =>
    h('li', {}, h('span', { class: 'light', 'data-hue': hueOf(rules, colour) }), colourName(rules, colour)),
  );
  return [
    h('p', {}, t('Each change is a step to the next colour, and round again:')),
    h('ol', { class: 'cycle' }, ...steps),
  ];
}

function keys({ rows, columns }: Rules): (readonly [string, string])[] {
  const mod = navigator.userAgent.includes('Mac') ? 'Cmd' : 'Ctrl';
  return [
    ['← ↑ ↓ →', t('Move the cursor')],
    ['Space Enter', t('Press')],
    ...(rows === 3 && columns === 3 ? [['1–9', t('Press that square')] as const] : []),
    ['C', t('Chase Lights')],
    ['H', t('Hint')],
    ['S', t('Show Solution')],
    ['Shift+S', t('Solve')],
    ['T', t('Strategy')],
    [`${mod}+Z`, t('Undo')],
    [`${mod}+Shift+Z`, t('Redo')],
    ['R', t('Restart')],
    ['Shift+R', t('Randomize')],
    ['N', t('Next puzzle')],
    ['E', t('Edit the board')],
    ['L', t('Read the row aloud')],
    ['B', t('Back to work after a build')],
  ];
}
