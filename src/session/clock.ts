import { revise } from '../game/history';
import { isWon } from '../game/table';
import type { World } from './events';
import { historyOf, roundOf, tableOf, withHistory, type State } from './state';

export function elapsedAt(state: State, ticks: number): number {
  return roundOf(state).elapsed + (state.since === undefined ? 0 : Math.floor(ticks - state.since));
}

/** Puts the time that has passed on the round in play, before an event can change which that is. */
export function readClock(state: State, { ticks }: World): State {
  if (state.since === undefined) return state;
  const round = roundOf(state);
  const elapsed = elapsedAt(state, ticks);
  return {
    ...withHistory(state, revise(historyOf(state), { ...round, elapsed })),
    since: state.since + elapsed - round.elapsed,
  };
}

/** The clock starts at the first press, and runs only while the board has the player's attention. */
export function setClock(state: State, { ticks }: World): State {
  const table = tableOf(state);
  const started = table.moves > 0 || roundOf(state).elapsed > 0 || (state.rush?.score ?? 0) > 0;
  const runs =
    state.focused && !state.page && started && !table.editing && !isWon(table) && !state.rush?.over;
  return { ...state, since: runs ? (state.since ?? ticks) : undefined };
}
