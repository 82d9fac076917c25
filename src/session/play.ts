import { change } from '../game/draft';
import { revise } from '../game/history';
import { logged } from '../game/round';
import { move, type Move } from '../game/table';
import {
  draftOf,
  historyOf,
  noted,
  puzzleIdOf,
  roundOf,
  tableOf,
  withDraft,
  withHistory,
  type State,
} from './state';

/** Makes a move on the board in view, and writes it into the round or the draft. */
export function makeMove(before: State, made: Move & { readonly puzzle?: string }): State {
  const elsewhere = made.puzzle !== undefined && made.puzzle !== puzzleIdOf(before);
  if (elsewhere || before.page || before.rush?.over) return before;
  const { table, pressed, marked, wanted } = move(tableOf(before), made);
  const pointed = { ...before, cursor: table.cursor };
  if (wanted) return noted(pointed, { kind: 'wanted', light: wanted });
  if (!pressed && marked === undefined)
    return made.type === 'mark' && table.editing ? noted(pointed, { kind: 'noHoles' }) : pointed;

  const state = { ...pointed, aside: undefined };
  const draft = draftOf(state);
  if (draft) return withDraft(state, change(draft, pressed ?? [], marked === undefined ? [] : [marked]));
  const round = { ...roundOf(state), marks: table.marks };
  return withHistory(state, revise(historyOf(state), pressed ? logged(round, pressed, table) : round));
}
