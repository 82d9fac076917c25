import { t } from '@vscode/l10n';
import { BRIEF } from '../builds/job';
import type { Deal } from '../engine/deal';
import { grown } from '../game/progress';
import { startRound } from '../game/round';
import { isRecord, RUSH_TIME, rushPuzzle, type Rush } from '../game/rush';
import type { World } from './events';
import { newId, progressOf, roundOf, type State } from './state';

function dealFor(state: State, score: number): State {
  return { ...state, dealing: { origin: { kind: 'rush' }, ...rushPuzzle(score) } };
}

export function startRush(state: State): State {
  return state.rush && !state.rush.over
    ? { ...state, page: undefined }
    : dealFor({ ...state, rush: undefined, aside: state.aside?.draft && state.aside }, 0);
}

/** One clock runs through all of a Rush's puzzles. */
export function rushOn(state: State, { board, way }: Deal, world: World): State {
  const elapsed = state.rush ? roundOf(state).elapsed : 0;
  const history = {
    rounds: [{ ...startRound(newId(world.random), { kind: 'rush' }, board, way), elapsed }],
    at: 0,
  };
  const rush = state.rush ?? {
    score: 0,
    toBeat: progressOf(state, world).rush,
    job: world.jobs().awaited,
    began: world.ticks,
  };
  return { ...state, page: undefined, rush: { ...rush, history } };
}

/** A best score is earned at once, however the Rush ends. Jobs differ, so only three minutes can set one. */
export function scoreRush(state: State, rush: Rush, world: World): State {
  const scored = { ...rush, score: rush.score + 1 };
  const progress = progressOf(state, world);
  const earned = isRecord(scored, progress.rush) ? grown(progress, { rush: scored.score }) : state.earned;
  return dealFor({ ...state, rush: scored, earned }, scored.score);
}

/** Ends a Rush whose time is up. A command is no job until it has run for a while, so a young Rush may yet take one. */
export function timeRush(state: State, world: World): State {
  const { rush } = state;
  if (!rush || rush.over) return state;
  const job = rush.job ?? (world.ticks - rush.began <= BRIEF ? world.jobs().awaited : undefined);
  const up = job === undefined ? roundOf(state).elapsed >= RUSH_TIME : !world.jobs().running.includes(job);
  if (up) return stopRush(state, rush);
  return job === rush.job ? state : { ...state, rush: { ...rush, job } };
}

/** The Rush stays on show, with its score. */
function stopRush(state: State, rush: Rush): State {
  const { dealing } = state;
  return {
    ...state,
    dealing: dealing?.origin.kind === 'rush' ? undefined : dealing,
    rush: { ...rush, over: true },
  };
}

/** A Rush's score may not have been seen, unless the player answers the banner that shows it. */
export function sayScore({ rush, page }: State, state: State, world: World): State {
  if (!rush || state.rush || rush.score === 0) return state;
  if (rush.over && !page && ['endRush', 'next', 'rush'].includes(state.last.name)) return state;
  const best = isRecord(rush, progressOf(state, world).rush) ? t('A new best!') : '';
  const offer = state.aside?.draft && state.aside;
  const text = [t('Rush: {0} solved.', rush.score), best, offer?.text].filter(Boolean).join(' ');
  return { ...state, aside: { ...offer, text } };
}
