import { build, dailyDesign, levelDesign } from '../engine/levels';
import type { Work } from '../engine/work';
import { dayOf, weekOf } from '../game/calendar';
import { current, type History } from '../game/history';
import { CHAPTERS } from '../game/journey/chapters';
import {
  chaptersOpen,
  puzzlesIn,
  resumeStop,
  stopsIn,
  WINS_TO_OPEN,
  CHAPTER_LENGTH,
} from '../game/journey/path';
import { isNamed, keyOf, type Named } from '../game/origin';
import { isInPack, packStop, type Pack } from '../game/pack';
import { isDayWon, levelReached, standingOf, sumOf, type Progress } from '../game/progress';
import { starsFor } from '../game/round';
import { longestStreak } from '../game/streak';
import { toCode } from '../notation/code';
import type { Page, Tile } from '../protocol';
import { isYesterdayOpen, streakOf } from './daily';
import type { World } from './events';
import { halfPlayed } from './opening';
import type { Atlas, State } from './state';

/* What the pages that take the board's place show. */

/** The map shows this many of the newest levels. The picker has them all. */
const LEVELS_SHOWN = 10;
const WEEKS_SHOWN = 12;

function tilesFor(history: History, progress: Progress) {
  const begun = halfPlayed(history, progress);
  return (origin: Named, title: string, code: string): Tile => ({
    origin,
    title,
    code,
    stars: standingOf(progress, origin).stars,
    halfPlayed: begun.has(keyOf(origin)),
  });
}

/** The tile that was played last, if it is half played and has never been won. */
function interrupted(history: History, tiles: readonly Tile[]): Tile | undefined {
  // Of a board that a pack has twice, the first.
  const byKey = new Map(tiles.toReversed().map((tile) => [keyOf(tile.origin), tile]));
  const last = [...history.rounds, current(history)]
    .map(({ origin }) => (isNamed(origin) ? byKey.get(keyOf(origin)) : undefined))
    .findLast(Boolean);
  return last?.halfPlayed && last.stars === undefined ? last : undefined;
}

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

function journey(history: History, progress: Progress, { chapters, level, levels }: Atlas): Page {
  const [open, tile] = [chaptersOpen(progress), tilesFor(history, progress)];
  // Of a chapter that is still shut, the first puzzle is a glimpse.
  const tiles = chapters.map((puzzles, chapter) =>
    puzzles
      .slice(0, chapter < open ? undefined : 1)
      .map(({ title, code }, index) => tile({ kind: 'journey', chapter, index }, title, code)),
  );
  return {
    kind: 'journey',
    next: interrupted(history, tiles.slice(0, open).flat())?.origin ?? resumeStop(progress),
    winsToOpen: WINS_TO_OPEN,
    chapters: CHAPTERS.map(({ name, idea }, chapter) => ({
      name: name(),
      idea: idea(),
      open: chapter < open,
      tiles: tiles[chapter],
    })),
    levels: levels.map((code, i) => tile({ kind: 'level', level: level - levels.length + 1 + i }, '', code)),
  };
}

function packPage(history: History, progress: Progress, pack: Pack): Page {
  const tile = tilesFor(history, progress);
  const tiles = pack.puzzles.map(({ title, code, winnable }, i) => ({
    ...tile(packStop(pack, i), title, code),
    unwinnable: !winnable,
  }));
  const winnable = tiles.filter(({ unwinnable }) => !unwinnable);
  const unwon = winnable.filter(({ stars }) => stars === undefined);
  const { origin } = current(history);
  const inPlay = origin.kind === 'pack' && isInPack(pack, origin) ? tiles[origin.index] : undefined;
  const next = unwon.find((one) => one === inPlay) ?? interrupted(history, winnable) ?? unwon.at(0);
  return {
    kind: 'pack',
    name: pack.name,
    next: next && tiles.findIndex((one) => one === next),
    tiles,
    broken: pack.broken,
    lines: pack.source?.lines,
  };
}

function calendar(history: History, progress: Progress, { now }: World): Page {
  const today = dayOf(now);
  const begun = halfPlayed(history, progress);
  const played = history.rounds.flatMap((round) => (round.origin.kind === 'daily' ? round.origin.day : []));
  const results = Object.entries(progress.dailies).map(
    ([day, { moves, help }]) => [day, starsFor(moves, dailyDesign(Number(day)).par, help)] as const,
  );
  return {
    kind: 'calendar',
    today,
    code: toCode(build(dailyDesign(today))),
    par: dailyDesign(today).par,
    results: Object.fromEntries(results),
    halfPlayed: [...new Set(played)].filter((day) => begun.has(keyOf({ kind: 'daily', day }))),
    days: progress.days,
    streak: streakOf(history, progress, now),
    done: isDayWon(progress, today),
    unfinished: isYesterdayOpen(history, progress, now),
  };
}

function records(history: History, progress: Progress, { now }: World): Page {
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
    streak: streakOf(history, progress, now),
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
      return known.atlas && journey(game.history, progress, known.atlas);
    case 'calendar':
      return calendar(game.history, progress, world);
    case 'records':
      return records(game.history, progress, world);
    case 'games':
      return {
        kind: page,
        rush: progress.rush,
        hasPack: pack !== undefined,
        offer: known.offer?.rules === considered ? known.offer?.offer : undefined,
      };
    case 'pack':
      return pack && packPage(game.history, progress, pack);
  }
}
