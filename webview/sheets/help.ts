import { t } from '@vscode/l10n';
import { blank, press } from '../../src/engine/board';
import { chaseable } from '../../src/engine/chase';
import { cellsOf, isCustom, orderMatters, reach, type Rules } from '../../src/engine/rules';
import { isNamed, isRandomizable, variantFor } from '../../src/game/origin';
import { canPunch } from '../../src/game/table';
import { colourName, describeGoal, hueOf } from '../board/colours';
import { isKeypad } from '../board/light';
import { diagram, picture } from '../board/picture';
import { button } from '../controls/buttons';
import { h, type Child } from '../dom';
import { hasKeypad, keyOf, spell } from '../keys';
import type { View } from '../link/prediction';
import { sampleOf } from '../pages/samples';

export function help(view: View): Child[] {
  const { rules } = view.board;
  const order = {
    any: t('The order of presses never matters.'),
    lit: t('Only a lit light may be pressed, so order matters.'),
    alternate: t('Press a lit light, then an unlit one, in turn.'),
  }[rules.moves];
  const par =
    view.par.kind === 'known' && !view.par.shortest
      ? t('This par is the fewest presses that were found, and there may be a shorter way.')
      : t('Par is the fewest presses that win.');
  const stars =
    isNamed(view.origin) && t('Matching it earns three stars. A nudge costs one, and a hint all three.');
  return [
    h('p', {}, view.editing ? editing(view) : `${describeGoal(rules)} ${order}`),
    ...pattern(rules),
    ...(rules.colours > 2 || rules.goal === 'any' ? cycle(rules) : []),
    ...(view.editing ? [] : [stars ? `${par} ${stars}` : par, mode(view)]).map(
      (text) => text && h('p', {}, text),
    ),
    !view.editing &&
      !view.rush &&
      h(
        'div',
        { class: 'offers' },
        button(t('Strategy'), 'strategy'),
        button(t('Show Solution'), 'showSolution'),
        button(t('Edit Board'), 'edit'),
      ),
    h('h3', {}, t('Keys')),
    h(
      'dl',
      { class: 'keys' },
      ...keys(view).flatMap(([key = '', does]) => [
        h('dt', {}, ...key.split(', ').map((part) => h('kbd', {}, part))),
        h('dd', {}, does),
      ]),
    ),
    h(
      'p',
      { class: 'muted' },
      t('These are the default keys. Rebind the letters under “Lights Out” in Keyboard Shortcuts.'),
    ),
  ];
}

function editing({ board }: View): string {
  const holes = canPunch(board) ? t('A right click or M punches a hole, or fills one.') : '';
  return `${t('You are editing: a click sets one light, and the line under the board says whether it can be won. Play starts it, and Cancel returns to your game.')} ${holes}`;
}

/** A chapter's idea is under the board already. */
function mode({ origin, board }: View): string {
  switch (origin.kind) {
    case 'journey':
      return '';
    case 'level':
      return t('Endless levels grow to 15×15, and never run out.');
    case 'pack':
      return t('This puzzle is from a pack that you opened.');
    case 'daily':
      return t(
        'Everyone gets the same puzzle for a day, and your first win is the result. Winning on the day with no hint keeps your streak, and weekends may be missed.',
      );
    case 'rush':
      return t(
        'Solve as many as you can before time runs out or the job ends. There is no help, and your own game waits for you.',
      );
    case 'own':
      return t('This puzzle is your own: drawn, read from text, or made winnable.');
    case 'dealt':
      return variantFor(origin, board.rules).chancy
        ? t(
            'Each light is dealt by chance, so the board may be unwinnable. If it is, the game says so and can show why.',
          )
        : t('This board was dealt winnable.');
  }
}

function pattern(rules: Rules): Child[] {
  const { shape } = rules;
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
        shape,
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
  const words: Partial<Record<string, string>> = {
    hexagon: t('A press changes a cell and the six around it.'),
    cube: t(
      'The cube is unfolded. A press changes a light and its four neighbors, round the edges too: threads and arrows join the lights that touch.',
    ),
    plus: t('A press changes a light and the four beside, above and below it.'),
    diagonal: t('A press changes a light and its four diagonal neighbors.'),
    knight: t('A press changes a light and those a knight’s move away.'),
  };
  const sample = sampleOf({ ...rules, colours: 2, goal: 'off', moves: 'any' });
  const more = [
    rules.wrap && t('Each edge touches the opposite one.'),
    shape.holes.length > 0 && t('A hole has no light, so a press that reaches one changes fewer lights.'),
  ];
  return [
    h(
      'div',
      { class: 'figure' },
      picture(press(blank(sample.rules), [sample.cell]), {
        dots: [sample.cell],
        scale: 84 / sample.rules.shape.form.width,
      }),
      h('p', {}, [words[shape.form.kind] ?? words[rules.pattern.name], ...more].filter(Boolean).join(' ')),
    ),
  ];
}

function cycle(rules: Rules): Child[] {
  const steps = Array.from({ length: rules.colours }, (_, colour) =>
    h('li', {}, h('span', { class: 'light', 'data-hue': hueOf(rules, colour) }), colourName(rules, colour)),
  );
  return [
    h('p', {}, t('Each change is a step to the next color, and round again:')),
    h('ol', { class: 'cycle' }, ...steps),
  ];
}

function keys({ board, editing, rush, origin }: View): (readonly [string | undefined, string])[] {
  const { rules } = board;
  const coached = !editing && !rush;
  const rows: (false | readonly [string | undefined, string])[] = [
    ['←, ↑, ↓, →', t('Move the cursor. With Shift, ten at a time')],
    ['Home, End', t('The ends of the row. With {0}, the corners', spell('Mod'))],
    ['Page Up, Page Down', t('Ten rows')],
    ['Space, Enter', editing ? t('Set the light') : t('Press')],
    hasKeypad(rules) && ['1–9', t('Press that square')],
    (!editing || canPunch(board)) && [
      keyOf('mark'),
      editing ? t('Punch or fill a hole') : t('Pencil mark, as a right click'),
    ],
    [keyOf('undo'), t('Undo')],
    [spell('Mod+Y, Mod+Shift+Z'), t('Redo')],
    [keyOf('restart'), t('Restart, or try for par')],
    coached && chaseable(rules) === 'yes' && [keyOf('chaseLights'), t('Chase Lights')],
    coached && [keyOf('nudge'), t('Nudge')],
    coached && [keyOf('hint'), t('Hint')],
    coached && [
      keyOf('showSolution'),
      orderMatters(rules) ? t('Show Solution, numbered') : t('Show Solution'),
    ],
    coached && [keyOf('solve'), t('Solve')],
    coached && [keyOf('strategy'), t('Strategy')],
    coached && [keyOf('review'), t('Review a win')],
    coached && [keyOf('next'), t('Next puzzle')],
    coached && isRandomizable(origin) && [keyOf('randomize'), t('Randomize')],
    !rush && [keyOf('edit'), editing ? t('Play the board') : t('Edit the board')],
    [keyOf('journey'), t('Journey')],
    [keyOf('calendar'), t('Daily')],
    [keyOf('games'), t('Games')],
    [keyOf('records'), t('Records')],
    origin.kind === 'pack' && [keyOf('pack'), t('Pack')],
    [keyOf('rush'), t('Rush')],
    [keyOf('readRow'), t('Read the row aloud')],
    [keyOf('help'), t('This help')],
    ['Escape', t('Close a page, cancel an edit or end a Rush')],
    [keyOf('backToWork'), t('Back to work')],
    ['Ctrl+Shift+9', t('Play, or back to work, from anywhere')],
  ];
  return rows.filter((row) => row !== false);
}
