import type { Deal } from '../engine/deal';
import { grown } from '../game/progress';
import { startRound } from '../game/round';
import { RUSH_TIME, rushPuzzle } from '../game/rush';
import type { World } from './events';
import { newId, roundOf, type State } from './state';

function dealFor(state: State, score: number): State {
  return { ...state, dealing: { origin: { kind: 'rush' }, variant: 'classic', ...rushPuzzle(score) } };
}

export function startRush(state: State): State {
  return state.rush && !state.rush.over
    ? { ...state, page: undefined }
    : dealFor({ ...state, rush: undefined }, 0);
}

/** One clock runs through all of a Rush's puzzles. */
export function rushOn(state: State, { board, way }: Deal, { random }: World): State {
  const elapsed = state.rush ? roundOf(state).elapsed : 0;
  const history = {
    rounds: [{ ...startRound(newId(random), { kind: 'rush' }, board, way), elapsed }],
    at: 0,
  };
  return { ...state, page: undefined, rush: { score: 0, job: state.awaited, ...state.rush, history } };
}

export function scoreRush(state: State): State {
  const { rush } = state;
  return rush ? dealFor({ ...state, rush: { ...rush, score: rush.score + 1 } }, rush.score + 1) : state;
}

export function isTimeUp(state: State): boolean {
  return state.rush !== undefined && state.rush.job === undefined && roundOf(state).elapsed >= RUSH_TIME;
}

/** Only a Rush of three minutes can set the best score, since jobs differ. */
export function endRush(state: State, world: World): State {
  const { rush } = state;
  if (!rush || rush.over) return state;
  const progress = state.earned ?? world.progress();
  const record = rush.job === undefined && rush.score > progress.rush;
  return {
    ...state,
    dealing: state.dealing?.origin.kind === 'rush' ? undefined : state.dealing,
    rush: { ...rush, over: { record } },
    earned: record ? grown(progress, { rush: rush.score }) : state.earned,
  };
}

export function leaveRush(state: State, world: World): State {
  return { ...endRush(state, world), rush: undefined };
}
