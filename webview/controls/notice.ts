import { t } from '@vscode/l10n';
import { due, fromDigits, goalsOf, isSolved, total } from '../../src/engine/board';
import { chaseable } from '../../src/engine/chase';
import { dot } from '../../src/engine/solver/algebra/vector';
import { HELP, starsFor } from '../../src/game/round';
import type { Note, PageCommand } from '../../src/protocol';
import { explainReason, speaksOfOutline } from '../../src/words/advice';
import { countPresses, placeOf, whyNoChase } from '../../src/words/names';
import { colourName, describeGoal } from '../board/colours';
import { advised, markedIn } from '../board/marks';
import type { View } from '../link/prediction';
import { describeStake, endLines } from './ending';

type Offer = readonly [label: string, command: PageCommand, look?: string];

/** The line under the board. */
export interface Notice {
  readonly text: string;
  /** What the board shows with it, for someone who cannot see that. It is worked out only when spoken. */
  readonly unseen?: () => string | false;
  readonly offers?: readonly Offer[];
  /** It is about something that the player has left, and has a line of its own. */
  readonly aside?: View['aside'];
  /** `quiet` is not worth interrupting a screen reader for. A `warning` must be seen. */
  readonly tone?: 'quiet' | 'warning';
}

/** The most lights that are named in one breath. */
const MOST_NAMED = 12;

function listPlaces({ board }: View, cells: readonly number[], most = MOST_NAMED): string {
  const places = cells.slice(0, most).map((cell) => placeOf(board.rules.shape, cell));
  return [...places, ...(cells.length > most ? [t('and {0} more', cells.length - most)] : [])].join('; ');
}

/** Names the lights that a proof or a repair has marked. */
function nameMarked(view: View): string | false {
  const { aid } = view;
  const cells = aid.kind === 'proof' || aid.kind === 'repaired' ? advised(aid, view.board) : [];
  // A repair's own sentence names a single light.
  return (
    cells.length > (aid.kind === 'proof' ? 0 : 1) && !view.note && t('Marked: {0}.', listPlaces(view, cells))
  );
}

function describeNote(note: Note, { board, origin }: View): string {
  if (note.kind === 'said') return note.text;
  if (note.kind === 'wanted')
    return board.rules.moves === 'lit'
      ? t('Only a lit light may be pressed.')
      : note.light === 'lit'
        ? t('Not that one: it is the turn of a lit light.')
        : t('Not that one: it is the turn of an unlit light.');
  return {
    nothingToUndo: t('Nothing to undo.'),
    nothingToRedo: t('Nothing to redo.'),
    noChase: whyNoChase(chaseable(board.rules)) ?? '',
    chased: t('Nothing to chase: only the bottom row is left.'),
    solved: t('This board is already solved.'),
    winnable: t('This board is winnable.'),
    noWayFound: t('No way out was found from here, though one may exist.'),
    noRepair: t('No winnable board was found near this one.'),
    noHoles: t('These rules allow no hole here.'),
    playFirst: t('Play the puzzle first.'),
    drawFirst: t('This board is already solved. Change a light first.'),
    winFirst: t('Win the puzzle first, and then review it.'),
    tooLong: t('This game was too long to review.'),
    locked:
      origin.kind === 'level' ? t('Win this level to reach the next.') : t('That puzzle is not open yet.'),
    fixed: t('This puzzle is always the same. Games has random ones.'),
    notInRush: t('A Rush does not allow that. Escape ends it.'),
    failed: t(
      'The solver failed, which is a bug. Your game is kept. The extension host’s log has the cause.',
    ),
  }[note.kind];
}

/** `elapsed` is the page's clock, which has a win's time before the host does. */
export const noticeFor = (view: View, elapsed: number, punching = false): Notice => ({
  ...(view.editing ? aboutDraft(view, punching) : aboutBoard(view, elapsed)),
  aside: view.aside,
});

function aboutBoard(view: View, elapsed: number): Notice {
  const { aid, par, board, earlier } = view;
  const note = view.note && describeNote(view.note, view);
  const result = endLines(view, elapsed)?.result;
  if (result !== undefined && !earlier) return { text: note ?? result, tone: note ? undefined : 'quiet' };
  if (par.kind === 'unwinnable') {
    const text =
      note ?? (aid.kind === 'proof' ? explainProof(view, aid.weights) : t('This board cannot be won.'));
    const unseen = () =>
      aid.kind === 'proof' &&
      !note &&
      [t('This board cannot be won.'), nameMarked(view)].filter(Boolean).join(' ');
    return {
      text,
      unseen,
      offers: [...remedies(view), [view.origin.kind === 'pack' ? t('Next Puzzle') : t('New board'), 'next']],
    };
  }
  if (note) return { text: note, tone: view.note.kind === 'wanted' ? 'warning' : undefined };
  if (view.deadEnd)
    return {
      text: t('Dead end: no order of presses wins from here.'),
      offers: [[t('Undo'), 'undo', 'primary']],
      tone: 'warning',
    };
  switch (aid.kind) {
    case 'nudge':
      return {
        text: t(
          'Nudge: a good press is among the outlined lights, near {0}.',
          placeOf(board.rules.shape, aid.cells[0]).toLowerCase(),
        ),
        unseen: () => t('They are: {0}.', listPlaces(view, aid.cells, Infinity)),
      };
    case 'hint': {
      const place = placeOf(board.rules.shape, aid.cell);
      return {
        text: t(
          'Hint: {0}. {1} To win from here: {2}.',
          place,
          explainReason(aid.reason, board.rules),
          countPresses(aid.remaining, aid.shortest),
        ),
        unseen: () => speaksOfOutline(aid.reason) && t('Outlined: {0}.', listPlaces(view, aid.about)),
      };
    }
    case 'solution': {
      if (aid.mode === 'pointer') break;
      if (aid.mode === 'playing') return { text: t('Solving. Any key or click stops it.') };
      const presses = countPresses(total(fromDigits(aid.presses)), aid.shortest);
      const text = aid.order
        ? t(
            'To win: {0}, in the order of the numbers. First: {1}.',
            presses,
            placeOf(board.rules.shape, aid.order[0] ?? 0),
          )
        : t('To win: {0} on the marked lights, in any order.', presses);
      const again = aid.order && /[2-9]/.test(aid.presses) && t('A + marks a light that is pressed again.');
      const unseen = () => !aid.order && t('Marked: {0}.', listPlaces(view, markedIn(aid.presses), 3));
      return {
        text: again ? `${text} ${again}` : text,
        unseen,
        offers: [[t('Hide'), 'showSolution', 'link']],
      };
    }
    case 'repaired':
      return { text: describeRepair(view, aid.cells), unseen: () => nameMarked(view) };
    default:
  }
  if (earlier)
    return {
      text: t('This is an earlier puzzle. The later one is kept: Redo leads back to it.'),
      offers: [[t('Redo'), 'redo', 'link']],
    };
  if (isSolved(board) && !view.rush)
    return { text: t('This board is already solved.'), offers: [[t('New board'), 'next']] };
  return {
    text: [view.idea ?? describeGoal(board.rules), describeTurn(view), describeStake(view), encourage(view)]
      .filter(Boolean)
      .join(' '),
    tone: 'quiet',
  };
}

/** A beginner who is lost asks for a hint, which costs the stars. */
export function encourage({ origin, moves, par }: View): string | false {
  const beginning = origin.kind === 'journey' && origin.chapter === 0;
  return (
    beginning &&
    par.kind === 'known' &&
    starsFor(moves, par.count, HELP.none) === 1 &&
    t('Restart is free, and from there it takes {0}.', countPresses(par.count, par.shortest))
  );
}

export function describeTurn({ board }: View): string {
  const light = due(board);
  return !light ? '' : light === 'lit' ? t('Press a lit light.') : t('Press an unlit light.');
}

function remedies({ aid }: View): Offer[] {
  return [
    [aid.kind === 'proof' ? t('Hide why') : t('Show why'), 'showWhy'],
    [t('Make it winnable'), 'makeWinnable'],
  ];
}

function aboutDraft(view: View, punching: boolean): Notice {
  const { par, aid } = view;
  const note = view.note && describeNote(view.note, view);
  const turn = view.board.unlitNext ? t('The first press is on an unlit light.') : '';
  if (par.kind === 'unwinnable')
    return {
      text:
        aid.kind === 'proof' && !note
          ? `${explainProof(view, aid.weights)} ${turn}`.trim()
          : `${t('Not winnable.')} ${note ?? turn}`.trim(),
      unseen: () => nameMarked(view),
      offers: remedies(view),
    };
  if (par.kind === 'unknown') return { text: note ?? describeNote({ kind: 'noWayFound' }, view) };
  if (par.kind !== 'known') return { text: t('Checking…'), tone: 'quiet' };
  if (note) return { text: note };
  if (par.count === 0)
    return {
      text: punching
        ? t('Click a light to punch a hole, or a hole to fill it.')
        : t('Click single lights to set them.'),
    };
  const verdict = `${t('Winnable in {0}.', countPresses(par.count, par.shortest))} ${turn}`.trim();
  return {
    text: aid.kind === 'repaired' ? `${describeRepair(view, aid.cells)} ${verdict}` : verdict,
    unseen: () => nameMarked(view),
  };
}

function describeRepair({ board }: View, cells: readonly number[]): string {
  return cells.length === 1
    ? t('Changed one light to make it winnable: {0}.', placeOf(board.rules.shape, cells[0]))
    : t('Changed the {0} marked lights to make it winnable.', cells.length);
}

function explainProof({ board: { rules, cells } }: View, digits: string | undefined): string {
  if (digits === undefined)
    return t(
      'Presses in any order could win, but no order that these rules allow does. That is proven, not guessed.',
    );
  const weights = fromDigits(digits);
  if (weights.filter(Boolean).length === 1)
    return t('The marked light must change, and no press reaches it.');
  const wanted = dot(weights, goalsOf(rules)[0], rules.colours);
  if (rules.colours === 2 && rules.goal === 'off')
    return t(
      'Every press toggles an even number of the marked lights, but an odd number of them are lit. So one always stays on.',
    );
  if (rules.colours === 2)
    return wanted === 0
      ? t(
          'Every press toggles an even number of the marked lights. An odd number of them are {0}, and a win needs an even number.',
          colourName(rules, 1),
        )
      : t(
          'Every press toggles an even number of the marked lights. An even number of them are {0}, and a win needs an odd number.',
          colourName(rules, 1),
        );
  return t(
    'Let {0}. Add up the marked lights, each as often as its mark says. Divided by {1}, that leaves {2} whatever you press, and a win needs {3}.',
    Array.from(
      { length: rules.colours },
      (_, colour) => `${colourName(rules, colour)}\u00a0=\u00a0${colour}`,
    ).join(', '),
    rules.colours,
    dot(weights, cells, rules.colours),
    wanted,
  );
}
