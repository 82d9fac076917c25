import { revisionOf } from '../game/game';
import { current } from '../game/history';
import { isNamed } from '../game/origin';
import { recover, type Backup } from '../game/saved/backup';
import { isWon } from '../game/table';
import type { Event, World } from './events';
import { countWin } from './rewards';
import type { State } from './state';

/** Takes in the backups that a new page has found. */
export function restore(
  before: State,
  { others, own }: Extract<Event, { type: 'ready' }>,
  world: World,
): State {
  let state = others.reduce((taken, backup) => behind(taken, backup, false, world), before);
  // This host has the inputs that wait, and the backup would play them a second time.
  if (own && !(own.line === state.line && state.waiting.length > 0)) {
    // Whatever the player has asked of this host since it started stays in view.
    const front = state.stage !== 'touched' || own.line === state.line || own.puzzle === state.game.draft?.id;
    state = front ? inView(state, own) : behind(state, own, true, world);
  }
  if (state.stage !== 'empty') return state;
  const { game } = state;
  const rounds = game.history.rounds.filter(({ puzzle }) => puzzle !== current(before.game.history).puzzle);
  if (rounds.length === 0) return before;
  return { ...state, stage: 'loaded', game: { ...game, history: { rounds, at: rounds.length - 1 } } };
}

/** Shows a backup's play. A win that a host confirmed and saved is only revisited, as by opening it. */
function inView(state: State, backup: Backup): State {
  const { game: before, last } = state;
  const game = recover(before, backup, true);
  const saved = !backup.owed && backup.revision <= revisionOf(before, backup.line);
  const counted = before.history.rounds.some(({ puzzle, credit }) => puzzle === backup.puzzle && credit);
  const revisits = saved && counted && game !== before && isWon(current(game.history));
  return { ...state, game, last: revisits ? { id: last.id + 1, name: 'open' } : last };
}

/**
 * Puts a backup's play where Undo leads to it. Undo counts no win, so one that no host has seen counts now.
 * Another window may yet count its own, and only with a named puzzle would the records notice.
 */
function behind(before: State, backup: Backup, own: boolean, world: World): State {
  const { line, revision, puzzle, attempt, origin, owed } = backup;
  const state = { ...before, game: recover(before.game, backup, false) };
  if (!owed || revision <= revisionOf(before.game, line) || !(own || isNamed(origin))) return state;
  const won = state.game.history.rounds.find(
    (one) => one.puzzle === puzzle && one.attempt === attempt && isWon(one),
  );
  return won ? countWin(state, won, owed.par, world) : state;
}
