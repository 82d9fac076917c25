import { t } from '@vscode/l10n';
import { goalsOf, sameCells } from '../src/engine/board';
import { countMoves, countPresses, faceName, placeOf } from '../src/words/names';
import { colourName, describeGoal, isPainted, listLit } from './board/colours';
import { describeStake, endLines } from './controls/ending';
import { describeTurn, encourage, type Notice } from './controls/notice';
import { titleOf } from './controls/score';
import { link } from './link/link';
import type { View } from './link/prediction';

/** A drawing keeps a light in each hole, which is not to be heard. */
const punchedIn = ({ editing, marks }: View) => new Set(editing ? marks : []);

function describePosition(view: View): string {
  const { rules } = view.board;
  const holes = punchedIn(view);
  const [cells, goal] = [view.board.cells, goalsOf(rules)[0]].map((all) =>
    holes.size > 0 ? all.filter((_, cell) => !holes.has(cell)) : all,
  );
  if (isPainted(rules)) {
    const counts = Array.from(
      { length: rules.colours },
      (_, colour) => `${cells.filter((cell) => cell === colour).length} ${colourName(rules, colour)}`,
    );
    return `${counts.join(', ')}.`;
  }
  const wrong = cells.reduce((sum, colour, cell) => sum + Number(colour !== goal[cell]), 0);
  return rules.goal === 'off' ? t('{0} lit.', wrong) : t('{0} still to change.', wrong);
}

/** The cursor's row: on the cube, that of its face. */
export function describeRow(view: View): string {
  const [{ rules, cells }, { cursor }] = [view.board, view];
  const { shape } = rules;
  const { face, row, column } = shape.place(cursor);
  const whole = shape.row(shape.rowOf(cursor));
  const first = whole.indexOf(cursor) - column;
  const punched = punchedIn(view);
  const slots = (face ? whole.slice(first, first + 3) : whole).map((cell) =>
    cell === undefined || punched.has(cell) ? undefined : cell,
  );
  const lit = listLit(
    rules,
    slots.map((cell) => (cell === undefined ? undefined : cells[cell])),
  );
  const holes = slots.flatMap((cell, i) => (cell === undefined ? i + 1 : []));
  const lights =
    lit.length > 1
      ? t('Row {0}: columns {1}.', row + 1, lit.join(', '))
      : lit.length === 1
        ? t('Row {0}: column {1}.', row + 1, lit[0])
        : t('Row {0} is dark.', row + 1);
  return [face && `${faceName(face)}.`, lights, holes.length > 0 && t('Holes: {0}.', holes.join(', '))]
    .filter(Boolean)
    .join(' ');
}

/** Acts that are spoken for otherwise, so that a standing notice is not said again. */
const ASIDES: readonly View['last']['name'][] = ['press', 'mark', 'help', 'strategy', 'review', 'closeSheet'];

const isSolving = ({ aid }: View) => aid.kind === 'solution' && aid.mode === 'playing';

/** What changed between two views, for someone who cannot see it. */
export function describeChange(
  before: View | undefined,
  view: View,
  notice: Notice,
  lastNotice: Notice | undefined,
): string {
  const { board, last, editing, par } = view;
  const happened = last.id !== before?.last.id;
  const same = view.puzzle === before?.puzzle;
  const aside = notice.aside?.text !== lastNotice?.aside?.text && notice.aside?.text;
  const end = endLines(view, link.clock.elapsed);
  if (end && !(same && endLines(before))) {
    const stars = end.stars > 0 && `${t('{0} of 3 stars', end.stars)}.`;
    const result = end.result.trim().replace(/[^.!]$/, '$&.');
    const next = view.rush ? t('Press N to rush again.') : t('Press N for the next puzzle.');
    return [aside, view.note && notice.text, end.cheer, stars, result, next].filter(Boolean).join(' ');
  }
  const parts = [aside];
  const position = [describePosition(view), editing ? '' : describeTurn(view)];
  if (!same) {
    const { name, detail } = titleOf(view);
    parts.push(
      view.rush?.score ? t('Rush: {0} solved.', view.rush.score) : `${name}, ${detail}.`,
      view.idea ?? describeGoal(board.rules),
      editing && t('Space sets one light, and E plays the puzzle.'),
      ...position,
      par.kind === 'known' &&
        !editing &&
        !view.rush &&
        `${t('Par: {0}', countPresses(par.count, par.shortest))}.`,
      describeStake(view),
    );
  } else if (
    !isSolving(view) &&
    (!sameCells(board.cells, before.board.cells) ||
      view.moves !== before.moves ||
      isSolving(before) ||
      (happened && last.name === 'restart' && !end))
  ) {
    const verbs: Partial<Record<typeof last.name, string>> = {
      undo: t('Undone.'),
      redo: t('Redone.'),
      restart: t('Restarted.'),
      chaseLights: t('Chased.'),
      stopSolving: t('Stopped.'),
    };
    // A screen reader says whether a light is pressed, but not that its name has another colour in it.
    const { rules, cells } = board;
    const recoloured =
      (rules.colours > 2 || isPainted(rules)) && cells[view.cursor] !== before.board.cells[view.cursor];
    parts.push(
      (happened ? verbs[last.name] : undefined) ??
        (recoloured ? t('Now {0}.', colourName(rules, cells[view.cursor])) : ''),
      position[0],
      editing ? '' : `${countMoves(view.moves)}.`,
      position[1],
    );
  } else if (view.marks.length !== before.marks.length) {
    const [fewer, more] = [view.marks, before.marks].sort((a, b) => a.length - b.length);
    const cell = more.find((mark, i) => mark !== fewer[i]) ?? view.cursor;
    const place = placeOf(board.rules.shape, cell);
    parts.push(
      more === view.marks
        ? editing
          ? t('Hole at {0}.', place)
          : t('Marked {0}.', place)
        : t('Cleared {0}.', place),
    );
  }
  const redrawn = editing && same && !sameCells(board.cells, before.board.cells);
  const again = redrawn || (happened && (!ASIDES.includes(last.name) || view.note !== undefined));
  if (notice.tone !== 'quiet' && (notice.text !== lastNotice?.text || again))
    parts.push(notice.text, notice.unseen?.());
  else if (same && !encourage(before)) parts.push(encourage(view));
  return parts.filter(Boolean).join(' ');
}
