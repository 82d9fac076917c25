import { build, dailyDesign, levelDesign } from '../engine/levels';
import type { Work } from '../engine/work';
import { dayOf, includes, weekOf } from '../game/calendar';
import { current } from '../game/history';
import { CHAPTERS } from '../game/journey/chapters';
import {
  chaptersOpen,
  puzzlesIn,
  resumeStop,
  stopsIn,
  WINS_TO_OPEN,
  CHAPTER_LENGTH,
} from '../game/journey/path';
import type { Named } from '../game/origin';
import { packStop } from '../game/pack';
import { isDayWon, levelReached, standingOf, sumOf, type Progress } from '../game/progress';
import { HELP, starsFor, type Round } from '../game/round';
import { isOnTime, longestStreak, streak } from '../game/streak';
import { toCode } from '../notation/code';
import type { Page, Tile } from '../protocol';
import type { World } from './events';
import type { Atlas, State } from './state';

/* What the pages that take the board's place show. */

/** The map shows this many of the newest levels. The picker has them all. */
const LEVELS_SHOWN = 10;
const WEEKS_SHOWN = 12;

const tile = (progress: Progress, origin: Named, title: string, code: string): Tile => ({
  origin,
  title,
  code,
  stars: standingOf(progress, origin).stars,
});

/** Reads the chapters and builds the newest levels, which is too much for one turn of the thread. */
export function* drawMap(level: number): Work<Atlas> {
  const chapters: Atlas['chapters'][number][] = [];
  for (const chapter of CHAPTERS.keys()) {
    chapters.push(puzzlesIn(chapter).map(({ title, board }) => ({ title, code: toCode(board) })));
    yield;
  }
  const levels: string[] = [];
  for (let number = Math.max(1, level - LEVELS_SHOWN + 1); number <= level; number++) {
    levels.push(toCode(build(levelDesign(number))));
    yield;
  }
  return { chapters, level, levels };
}

function journey(progress: Progress, { chapters, level, levels }: Atlas): Page {
  const open = chaptersOpen(progress);
  return {
    kind: 'journey',
    next: resumeStop(progress),
    winsToOpen: WINS_TO_OPEN,
    chapters: CHAPTERS.map(({ name, idea }, chapter) => ({
      name: name(),
      idea: idea(),
      open: chapter < open,
      // Of a chapter that is still shut, the first puzzle is a glimpse.
      tiles: chapters[chapter]
        .slice(0, chapter < open ? undefined : 1)
        .map(({ title, code }, index) => tile(progress, { kind: 'journey', chapter, index }, title, code)),
    })),
    levels: levels.map((code, i) =>
      tile(progress, { kind: 'level', level: level - levels.length + 1 + i }, '', code),
    ),
  };
}

function calendar(progress: Progress, { origin, help }: Round, { now }: World): Page {
  const today = dayOf(now);
  const open = origin.kind === 'daily' && origin.day === today - 1 && !includes(progress.days, origin.day);
  const results = Object.entries(progress.dailies).map(
    ([day, { moves, help }]) => [day, starsFor(moves, dailyDesign(Number(day)).par, help)] as const,
  );
  return {
    kind: 'calendar',
    today,
    code: toCode(build(dailyDesign(today))),
    par: dailyDesign(today).par,
    results: Object.fromEntries(results),
    days: progress.days,
    streak: streak(progress, now),
    done: isDayWon(progress, today),
    unfinished: open && isOnTime(origin, now) && help < HELP.helped,
  };
}

function records(progress: Progress, { now }: World): Page {
  const starsOf = (origin: Named) => standingOf(progress, origin).stars;
  const level = levelReached(progress);
  const week = weekOf(dayOf(now));
  return {
    kind: 'records',
    lines: Object.entries(progress.games).map(([line, { best, by }]) => ({ line, best, ...sumOf(by) })),
    journey: CHAPTERS.map(({ name }, chapter) => ({
      name: name(),
      stars: stopsIn(chapter).flatMap((stop) => starsOf(stop) ?? []),
      most: 3 * CHAPTER_LENGTH,
    })),
    level,
    levelStars: Array.from(
      { length: level - 1 },
      (_, i) => starsOf({ kind: 'level', level: i + 1 }) ?? 0,
    ).reduce((a, b) => a + b, 0),
    streak: streak(progress, now),
    longestStreak: longestStreak(progress),
    rush: progress.rush,
    weeks: Array.from({ length: WEEKS_SHOWN }, (_, i) => week - 7 * (WEEKS_SHOWN - 1 - i)).map((day) => ({
      day,
      ...sumOf(progress.weeks[day]),
    })),
  };
}

export function pageOf({ page, pack, known, considered, game }: State, world: World): Page | undefined {
  if (!page) return undefined;
  const progress = world.progress();
  switch (page) {
    case 'journey':
      return known.atlas && journey(progress, known.atlas);
    case 'calendar':
      return calendar(progress, current(game.history), world);
    case 'records':
      return records(progress, world);
    case 'games':
      return {
        kind: page,
        rush: progress.rush,
        pars: known.offer?.rules === considered ? known.offer?.pars : undefined,
      };
    case 'pack':
      return (
        pack && {
          kind: page,
          name: pack.name,
          broken: pack.broken,
          tiles: pack.puzzles.map(({ title, code, winnable }, i) => ({
            ...tile(progress, packStop(pack, i), title, code),
            unwinnable: !winnable,
          })),
        }
      );
  }
}
