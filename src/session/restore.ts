import { revisionOf } from '../game/game';
import { current } from '../game/history';
import { CREDIT } from '../game/round';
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
  let state = others.reduce((taken, backup) => behind(taken, backup, world), before);
  // This host has the inputs that wait, and the backup would play them a second time.
  if (own && !(own.line === state.line && state.waiting.length > 0)) {
    // Whatever the player has asked of this host since it started stays in view.
    const front = state.stage !== 'touched' || own.line === state.line || own.puzzle === state.game.draft?.id;
    state = front ? { ...state, game: recover(state.game, own, true) } : behind(state, own, world);
  }
  if (state.stage !== 'empty') return state;
  const { game } = state;
  const rounds = game.history.rounds.filter(({ puzzle }) => puzzle !== current(before.game.history).puzzle);
  if (rounds.length === 0) return before;
  return { ...state, stage: 'loaded', game: { ...game, history: { rounds, at: rounds.length - 1 } } };
}

/** Puts a backup's play where Undo leads to it. Undo counts no win, so one that no host has seen counts now. */
function behind(before: State, backup: Backup, world: World): State {
  const state = { ...before, game: recover(before.game, backup, false) };
  const won =
    !backup.credit &&
    backup.revision > revisionOf(before.game, backup.line) &&
    state.game.history.rounds.find((round) => round.puzzle === backup.puzzle && isWon(round));
  return won && won.credit === CREDIT.none ? countWin(state, won, backup.par ?? 0, world) : state;
}
