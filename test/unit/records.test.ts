import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { blank, press, total } from '../../src/engine/board';
import { build, dailyDesign, levelDesign } from '../../src/engine/levels';
import { classic } from '../../src/engine/rules';
import { solve } from '../../src/engine/solver/solve';
import { finish } from '../../src/engine/work';
import { DAY, dayOf, formatDay, formatTime, type Moment } from '../../src/game/calendar';
import { withHelp, withWin } from '../../src/game/earn';
import type { Named, Origin } from '../../src/game/origin';
import { packOf, packStop } from '../../src/game/pack';
import {
  helpWith,
  levelReached,
  merge,
  noProgress,
  resultOn,
  standingOf,
  sumOf,
  type Progress,
} from '../../src/game/progress';
import { HELP, starsFor, startRound, type Round } from '../../src/game/round';
import { isWon } from '../../src/game/table';
import { longestStreak, streak } from '../../src/game/streak';
import { dailyResult } from '../../src/words/names';
import { endLines } from '../../webview/controls/ending';
import { board, picture } from '../support/boards';
import { CLASSIC, Machine, pageOf, Session, sessionOn, Tab, TODAY, type Deed } from '../support/session';

/** A moment from an ISO time with its zone, such as 2026-03-08T23:30-07:00. */
function at(iso: string): Moment {
  const time = Date.parse(iso);
  return { time, offset: (time - Date.parse(`${iso.slice(0, 16)}Z`)) / 60_000 };
}

const NOON = at('2026-12-25T12:00Z');
const ONE_PRESS = board('110/100/000');
const DAILY = { kind: 'daily', day: TODAY } as const;
const level = (number: number) => ({ kind: 'level', level: number }) as const;
const stop = (chapter: number, index: number) => ({ kind: 'journey', chapter, index }) as const;

const round = (change: Partial<Round> = {}, origin: Origin = CLASSIC): Round => ({
  ...startRound('p', origin, ONE_PRESS),
  moves: 4,
  elapsed: 9000,
  ...change,
});
const win = (progress: Progress, won: Round, writer = 'a', now = NOON) =>
  withWin(progress, won, 4, writer, now).progress;
const dailies = (...times: string[]) =>
  times
    .map(at)
    .reduce(
      (progress, now) => win(progress, round({}, { kind: 'daily', day: dayOf(now) }), 'a', now),
      noProgress(),
    );
const lines = ({ games }: Progress) => Object.values(games).map(({ best, by }) => ({ best, ...sumOf(by) }));

const played = (...deeds: Deed[]) => sessionOn(ONE_PRESS).do(...deeds);
const starsOf = ({ machine }: Session, named: Named) => standingOf(machine.progress, named).stars;

describe('records', () => {
  it('count wins and par matches, and keep the best time', () => {
    const progress = win(
      win(win(noProgress(), round()), round({ moves: 6, elapsed: 5000 })),
      round({ moves: 5 }),
    );
    assert.deepEqual(lines(progress), [{ wins: 3, pars: 1, best: 5000 }]);
  });

  it('take no time from a win in one step or after a nudge, no win from a solved board, and one win from a day', () => {
    for (const change of [{ elapsed: 0 }, { help: HELP.nudged }])
      assert.equal(lines(win(noProgress(), round(change)))[0].best, undefined);
    assert.deepEqual(win(noProgress(), round({ start: board('000/000/000') })), noProgress());
    assert.equal(lines(dailies('2026-06-01T12:00Z', '2026-06-01T13:00Z'))[0].wins, 1);
  });

  it('give one to three stars, less one for a nudge, and keep the most', () => {
    const stars = (help: Round['help']) => [4, 5, 6, 7].map((moves) => starsFor(moves, 4, help)).join('');
    assert.deepEqual([stars(HELP.none), stars(HELP.nudged), stars(HELP.helped)], ['3221', '2111', '0000']);
    const best = [9, 5, 9].reduce(
      (progress, moves) => win(progress, round({ moves }, level(2))),
      noProgress(),
    );
    assert.equal(standingOf(best, level(2)).stars, 2);
  });

  it('merge from any windows, in any order and any number of times, with no win lost', () => {
    const origin = fc.constantFrom<Origin>(CLASSIC, level(1), { kind: 'daily', day: dayOf(NOON) });
    const wins = fc.array(fc.record({ moves: fc.integer({ min: 4, max: 9 }), elapsed: fc.nat(), origin }));
    const history = (writer: string) =>
      wins.map((all) => all.reduce((progress, change) => win(progress, round(change), writer), noProgress()));
    const count = (progress: Progress) => lines(progress).reduce((sum, line) => sum + line.wins, 0);
    fc.assert(
      fc.property(history('a'), history('b'), (a, b) => {
        const both = merge(a, b);
        assert.deepEqual(merge(b, a), both);
        assert.deepEqual(merge(merge(b, both), a), both);
        assert.equal(count(both), count(a) + count(b));
      }),
    );
  });

  it('keep a day’s first win, whichever window had it', () => {
    const [first, second] = [9, 4].map((moves, i) =>
      win(noProgress(), round({ moves }, DAILY), 'a', { time: i, offset: 0 }),
    );
    assert.equal(resultOn(merge(second, first), TODAY)?.moves, 9);
  });

  it('keep the better Rush', () => {
    const [a, b] = [3, 5].map((rush) => ({ ...noProgress(), rush }));
    assert.deepEqual([merge(a, b), merge(b, a)], [b, b]);
  });

  it('keep help and wins in their order, though the clock goes back', () => {
    const helped = withHelp(
      win(noProgress(), round({}, level(1))),
      level(1),
      HELP.helped,
      at('2026-01-01T12:00Z'),
    );
    const won = win(helped, round({}, level(1)), 'a', at('2025-01-01T12:00Z'));
    assert.deepEqual([helpWith(helped, level(1)), helpWith(won, level(1))], [HELP.helped, HELP.none]);
  });

  it('stay reset when an older copy comes back', () =>
    assert.deepEqual(merge(win(noProgress(), round()), noProgress(5)), noProgress(5)));

  it('show lines, levels, the journey and weeks', () => {
    const session = played(0, level(1), 4, stop(0, 0), 0, 0, 4);
    const page = pageOf(session.wait(7 * DAY), 'records');
    assert.deepEqual(
      [
        page.lines.map(({ line }) => line),
        page.level,
        page.levelStars,
        page.journey[0].stars,
        page.weeks.at(-2),
      ],
      [['classic 3 3 2 plus 0', 'journey', 'level'], 2, 3, [2], { day: TODAY - 2, wins: 3, pars: 2 }],
    );
  });
});

describe('a win', () => {
  it('counts once, however often it is undone or restarted', () =>
    assert.deepEqual(played(0, 'undo', 0, 'restart', 0, 'undo', 'redo').machine.tally, [1, 1]));

  it('counts when a chase makes it', () =>
    assert.deepEqual(sessionOn(board('100/110/100')).do('chaseLights').machine.tally, [1, 1]));

  it('is not earned again by coming back to it', () => {
    const session = played(level(1), 4);
    session.machine.progress = noProgress(1);
    session.do('undo', 'redo', 'edit', 'cancelEdit', 'rush', 'endRush', 'rush', 0).wait(DAY).do('rush');
    assert.deepEqual(session.machine.progress.puzzles, {});
  });

  it('counts before par is known, and as a par match once it is', () => {
    const session = played();
    session.slow = true;
    session.do({ type: 'import', board: press(blank(classic(9)), [5, 70]) }, 5, 70);
    assert.deepEqual([session.snapshot.par.kind, session.machine.tally], ['pending', [1, 0]]);
    assert.deepEqual(session.think().machine.tally, [1, 1]);
  });

  it('gets its stars though the player has moved on before par is known', () => {
    const [session, level] = [played(), { kind: 'level', level: 1 } as const];
    const { way } = played(level);
    session.slow = true;
    session.do(level, ...way, 'next').think();
    assert.deepEqual([starsOf(session, level), session.round.origin], [3, { kind: 'level', level: 2 }]);
  });

  it('with help leads by Restart to a try for stars, though before the win Restart keeps the help', () => {
    const session = played(level(1), 'hint', 0, 'restart');
    assert.equal(session.snapshot.help, HELP.helped);
    const { moves, help } = session.win().do('restart').snapshot;
    assert.deepEqual([moves, help, starsOf(session.win(), level(1))], [0, HELP.none, 3]);
  });

  it('names the chapter that it opens', () => {
    const session = played({ kind: 'journey', chapter: 0, index: 0 });
    const opened = Array.from(
      { length: 7 },
      (_, i) => session.do(...(i ? ['next' as const] : [])).win().snapshot.last.opened ?? '',
    );
    assert.equal(opened.join(), ',,,,,Overlaps,');
  });

  it('tells of each chapter that it completes, and of the journey, and then leads to stars to gain', () => {
    const session = played(stop(0, 0));
    const told = Array.from({ length: 140 }, (_, i) => {
      if (i > 0) session.do('next');
      // One puzzle has a star less.
      const { last } = session.do(...(i === 33 ? ['nudge' as const] : [])).win().snapshot;
      return last.completed ? `${i + 1} ${last.completed}` : [];
    }).flat();
    assert.deepEqual(told, [
      ...Array.from({ length: 13 }, (_, i) => `${10 * i + 10} chapter`),
      '140 journey',
    ]);
    assert.equal(endLines(new Tab(session).view)?.cheer, 'JOURNEY WON!');
    assert.equal(session.do('next').state.page, 'journey');
    assert.equal(session.do(stop(1, 2)).win().snapshot.last.completed, undefined);
    assert.deepEqual(session.do('next').round.origin, stop(3, 3));
    assert.equal(session.win().do('next').state.page, 'journey');
  });

  it('leads from the one puzzle that is left to the map, and not to one that is won', () => {
    const session = played();
    const won = Array.from(
      { length: 139 },
      (_, i) => [`journey ${Math.floor((i + 1) / 10)} ${(i + 1) % 10}`, { stars: 2 }] as const,
    );
    session.machine.progress = { ...noProgress(), puzzles: Object.fromEntries(won) };
    assert.equal(session.do(stop(0, 0), 'next').state.page, 'journey');
  });

  it('shows beforehand the help that another attempt has had', () => {
    const level = { kind: 'level', level: 1 } as const;
    const session = played(level, 'hint').win().do(level, 'undo', 'undo', 'hint', 'redo', 'redo');
    const { moves, help, ownHelp } = session.snapshot;
    assert.equal(ownHelp, HELP.none);
    assert.deepEqual([moves, help, session.win().snapshot.help], [0, HELP.helped, HELP.helped]);
  });

  it('of a day stays clean after later help, and a helped win in the same moves and time does not', () => {
    const today = { kind: 'daily', day: TODAY } as const;
    const session = played(today).win().do('restart', 'hint', 'undo');
    assert.deepEqual([session.snapshot.moves > 0, session.snapshot.help], [true, HELP.none]);
    const { snapshot } = session.do('redo').win();
    assert.deepEqual([snapshot.moves, snapshot.help], [snapshot.firstWin?.moves, HELP.helped]);
  });

  for (const help of ['hint', 'showSolution', 'solve', 'pointer'] as const) {
    it(`sets no record after ${help}`, () => {
      const { snapshot, machine } = played(help, 0);
      assert.deepEqual([snapshot.help, machine.progress.games], [HELP.helped, {}]);
    });
  }

  it('after a nudge is a win, one star short', () => {
    const session = played(level(1), 'nudge', 'nudge', 4);
    assert.deepEqual([starsOf(session, level(1)), session.machine.tally], [2, [1, 0]]);
  });

  it('tells of stars only when they are new', () => {
    const session = played(level(1), 4);
    assert.deepEqual(
      [session.snapshot.last.newStars, session.do('restart', 4).snapshot.last.newStars],
      [true, false],
    );
  });
});

describe('what was earned', () => {
  it('keeps the day’s first win through Undo, another game and a replay', () => {
    const session = played(DAILY, 0, 0).wait(3000).win();
    const first = resultOn(session.machine.progress, TODAY);
    assert.deepEqual([first?.moves, first?.elapsed], [dailyDesign(TODAY).par + 2, 3000]);
    session
      .do('undo', level(1), DAILY, 'restart')
      .wait(-DAY / 4)
      .win();
    assert.deepEqual(resultOn(session.machine.progress, TODAY), first);
  });

  it('keeps that win unhelped after Restart and a hint', () => {
    const { machine } = played(DAILY).win().do('restart', 'hint').win();
    assert.equal(resultOn(machine.progress, TODAY)?.help, HELP.none);
  });

  it('keeps a level reached with a hint through Undo and 200 other deals', () => {
    const session = played(level(1), 'hint', 4, 'next', 'undo', 'undo', 0);
    session.do({ type: 'import', board: ONE_PRESS }, ...new Array<Deed>(205).fill('next'), level(2));
    assert.deepEqual([session.round.origin, starsOf(session, level(1))], [level(2), 0]);
  });

  it('remembers a hint on a level that was undone out of, or that left the history', () => {
    assert.equal(starsOf(played(level(1), 'hint', 'undo', 4, level(1), 4), level(1)), 0);
    const { machine } = played(level(1), 'hint');
    machine.saved = undefined;
    assert.equal(new Session(machine).do(level(1)).round.help, HELP.helped);
  });

  it('offers no new try for stars that are already won', () => {
    assert.equal(played(level(1), 'hint', 4).snapshot.helpSpent, true);
    assert.equal(played(level(1), 4, level(1), 'hint', 4).snapshot.helpSpent, undefined);
  });

  it('restarts without help that a win has ended, wherever Undo has led since', () => {
    const deeds = fc.array(fc.constantFrom<Deed>('undo', 'redo', 'restart', 0), { maxLength: 6 });
    fc.assert(
      fc.property(deeds, (between) => {
        const session = played(stop(0, 5), 'hint')
          .win()
          .do(...between);
        fc.pre(session.round.origin.kind === 'journey');
        assert.equal(starsOf(session.do('restart').win(), stop(0, 5)), 3);
      }),
      { numRuns: 60 },
    );
  });

  it('spares a finished puzzle the help with its copy, though it was once restarted', () => {
    const session = played(stop(0, 5), 0, 'restart').win();
    session.do({ type: 'import', board: session.round.start }, 'hint');
    assert.equal(helpWith(session.machine.progress, stop(0, 5)), HELP.none);
  });

  it('tells apart the drawings that one edit has left', () => {
    const twice = [
      'edit',
      8,
      'cancelEdit',
      level(1),
      'restoreEdit',
      'undo',
      'undo',
      'restoreEdit',
      level(1),
    ] as const;
    const drawings = played(...twice).state.game.history.rounds.filter(({ origin }) => origin.kind === 'own');
    assert.equal(new Set(drawings.map(({ code }) => code)).size, 2);
    assert.equal(new Set(drawings.map(({ puzzle }) => puzzle)).size, 2);
  });

  it('says nothing of the day under a drawing', () => {
    const session = played(DAILY).win().do('restart');
    assert.deepEqual([session.snapshot.streak, session.snapshot.firstWin?.help], [1, HELP.none]);
    const { streak, firstWin } = session.do('edit').snapshot;
    assert.deepEqual([streak, firstWin], [undefined, undefined]);
  });

  it('counts help that another window gave', () => {
    const session = played(level(1));
    session.machine.progress = withHelp(noProgress(), level(1), HELP.helped, NOON);
    assert.equal(starsOf(session.do(4), level(1)), 0);
  });

  it('forgives help with a level once it is won, and never help with a day', () => {
    const session = played(level(1), 'hint', 4, level(1), 4);
    assert.equal(starsOf(session, level(1)), 3);
    assert.equal(session.do(level(1), 'hint').wait(-DAY).do(4, level(1)).round.help, HELP.none);
    const { machine } = played(DAILY, 'hint').win();
    machine.saved = undefined;
    assert.deepEqual(
      [new Session(machine).do(DAILY).win().round.help, machine.progress.days],
      [HELP.helped, []],
    );
  });

  it('is one win and its best result, from the list or after Restart', () => {
    const session = played(level(1), 0, 0, 4);
    assert.deepEqual(session.machine.tally, [1, 0]);
    assert.deepEqual(session.do(level(1), 4, level(1), 4).machine.tally, [1, 1]);
    assert.deepEqual(played(4, 4, 0, 'restart', 0).machine.tally, [1, 1]);
  });

  it('is all gone after a reset', () => {
    const session = played(level(1), 4, 'next').win().do(DAILY).win();
    session.machine.progress = merge(session.machine.progress, noProgress(1));
    assert.deepEqual([session.do(level(2)).note, pageOf(session, 'calendar').done], ['locked', false]);
    assert.deepEqual([session.do(DAILY).round.moves, levelReached(session.machine.progress)], [0, 1]);
  });
});

describe('the daily streak', () => {
  it('goes by the local date', () => {
    assert.deepEqual(
      ['2026-12-25T00:01+14:00', '2026-12-25T23:59-11:00'].map((iso) => formatDay(dayOf(at(iso)))),
      ['2026-12-25', '2026-12-25'],
    );
  });

  it('holds over days of 23 and 25 hours', () => {
    const spring = dailies('2026-03-07T23:50-08:00', '2026-03-08T23:50-07:00', '2026-03-09T00:10-07:00');
    assert.equal(streak(spring, at('2026-03-09T12:00-07:00')), 3);
    assert.equal(
      streak(dailies('2026-10-31T00:10-07:00', '2026-11-01T23:50-08:00'), at('2026-11-02T23:00-08:00')),
      2,
    );
  });

  it('holds when a flight skips a date, or repeats one', () => {
    assert.equal(streak(dailies('2026-06-01T21:00-07:00'), at('2026-06-03T07:00+10:00')), 1);
    for (const won of ['2026-06-03T07:00+10:00', '2026-06-03T23:00+10:00'])
      assert.equal(streak(dailies('2026-06-01T21:00-07:00', won), at(won)), 3);
    assert.equal(
      streak(dailies('2026-06-01T09:00+12:00', '2026-06-02T09:00+12:00'), at('2026-06-01T20:00-10:00')),
      2,
    );
  });

  it('holds when the puzzle after a skipped date is won past midnight', () => {
    const [day, now] = [dayOf(at('2026-06-03T23:00+10:00')), at('2026-06-04T00:01+10:00')];
    const won = win(dailies('2026-06-01T21:00-07:00'), round({}, { kind: 'daily', day }), 'a', now);
    assert.equal(streak(won, now), 3);
  });

  it('holds when a half-played puzzle is finished after such a flight', () => {
    const [day, landed] = [dayOf(at('2026-06-02T21:00-07:00')), at('2026-06-04T07:00+10:00')];
    const finished = (now: Moment) =>
      win(dailies('2026-06-01T21:00-07:00'), round({}, { kind: 'daily', day }), 'a', now);
    assert.equal(streak(finished(landed), landed), 3);
    assert.equal(longestStreak(finished(at('2026-06-04T18:00+10:00'))), 1);
  });

  it('allows for one flight once, and not for a clock of long ago', () => {
    const [day, now] = [dayOf(at('2026-06-03T12:00+10:00')), at('2026-06-05T07:00+10:00')];
    for (const last of ['2026-06-01T12:00-07:00', '2026-01-05T12:00-08:00'])
      assert.equal(streak(win(dailies(last), round({}, { kind: 'daily', day }), 'a', now), now), 0);
  });

  it('allows for a flight though a day far ahead was won under a wrong clock', () => {
    const wrong = { ...dailies('2027-06-01T12:00-07:00'), lastDaily: undefined };
    const progress = merge(wrong, dailies('2026-06-01T21:00-07:00'));
    assert.equal(streak(progress, at('2026-06-03T07:00+10:00')), 1);
  });

  it('holds over the weekend when the skipped date is a Friday', () => {
    const [thursday, monday] = ['2026-06-11T21:00-07:00', '2026-06-15T09:00+10:00'];
    for (const day of [13, 14, 15])
      assert.equal(streak(dailies(thursday), at(`2026-06-${day}T09:00+10:00`)), 1);
    assert.equal(streak(dailies(thursday, monday), at(monday)), 3);
    assert.equal(streak(dailies(thursday), at('2026-06-16T09:00+10:00')), 0);
  });

  it('ends when a weekday is missed', () => {
    assert.equal(streak(dailies('2026-06-01T12:00Z', '2026-06-02T12:00Z'), at('2026-06-04T00:01Z')), 0);
    assert.equal(streak(dailies('2026-06-01T12:00Z', '2026-06-03T12:00Z'), at('2026-06-03T13:00Z')), 1);
  });

  it('outlasts a weekend, whose days count only if they are won', () => {
    const june = (...days: number[]) => dailies(...days.map((day) => `2026-06-${day}T12:00Z`));
    const monday = at('2026-06-15T13:00Z');
    assert.deepEqual(
      [june(11, 12), june(11, 12, 15), june(12, 14, 15), june(11, 15), june(11)].map((won) =>
        streak(won, monday),
      ),
      [2, 3, 3, 1, 0],
    );
    assert.equal(streak(june(11, 12), at('2026-06-16T00:01Z')), 0);
    assert.equal(longestStreak(june(11, 12, 15, 17)), 3);
  });

  it('takes a win just after midnight, or of a half-played day, but no day that was begun later', () => {
    const days = (session: Session) => session.win().machine.progress.days;
    assert.deepEqual(days(played(DAILY).wait(DAY)), [[TODAY, TODAY]]);
    assert.deepEqual(days(played(DAILY, 0).wait(DAY).do('calendar', DAILY)), [[TODAY, TODAY]]);
    assert.deepEqual(days(played(DAILY).wait(2 * DAY)), []);
    assert.deepEqual(days(played().wait(DAY).do(DAILY, DAILY)), []);
    assert.deepEqual(days(played(DAILY, level(1)).wait(DAY).do(DAILY)), []);
    assert.deepEqual(days(played(DAILY, 0, level(1)).wait(DAY).do(DAILY)), [[TODAY, TODAY]]);
    const tomorrow = { ...DAILY, day: TODAY + 1 };
    assert.deepEqual(days(played(DAILY, 0).wait(DAY).do(tomorrow, 0, DAILY)), [[TODAY, TODAY]]);
    assert.deepEqual(
      days(
        played(DAILY, 0, level(1))
          .wait(2 * DAY)
          .do(DAILY),
      ),
      [],
    );
    assert.deepEqual(days(played().wait(DAY).do(DAILY, 0, level(1), DAILY)), []);
  });

  it('is today’s when the calendar on show is yesterday’s', () => {
    const session = played('calendar').wait(DAY).do({ type: 'open', origin: 'today' }).win();
    assert.deepEqual(session.machine.progress.days, [[TODAY + 1, TODAY + 1]]);
  });

  it('is shared without the board', () => {
    const result = { at: 0, moves: 12, elapsed: 9000, help: HELP.none };
    assert.equal(
      dailyResult(dayOf(NOON), result, 7),
      'Lights Out daily 2026-12-25 (6×6)\n★★☆ · 12 moves · par 10 · 0:09\nStreak: 7',
    );
    assert.match(dailyResult(dayOf(NOON), { ...result, help: HELP.helped }, 0), /\nWith help · /);
    assert.equal(formatTime(3_723_000), '1:02:03');
  });
});

describe('the calendar', () => {
  it('has past days to play and their results, but not tomorrow', () => {
    const session = played({ ...DAILY, day: TODAY - 1 }, 0, 0).win();
    assert.equal(session.snapshot.streak, undefined);
    assert.equal(session.do(DAILY).win().snapshot.streak, 1);
    const { results, days, done } = pageOf(session, 'calendar');
    assert.deepEqual([results, days, done], [{ [TODAY - 1]: 2, [TODAY]: 3 }, [[TODAY, TODAY]], true]);
    assert.equal(session.do({ ...DAILY, day: TODAY + 1 }).note, 'locked');
  });

  it('offers yesterday’s puzzle for as long as it can count for the streak', () => {
    const offered = (session: Session, days = 1) => pageOf(session.wait(days * DAY), 'calendar').unfinished;
    for (const session of [played(DAILY, 0), played(DAILY, 0, level(1))])
      assert.equal(offered(session), true);
    const spoilt = [played(DAILY).win(), played(DAILY, 'hint'), played(DAILY, level(1))];
    for (const session of spoilt) assert.equal(offered(session), false);
    assert.equal(offered(played({ ...DAILY, day: TODAY - 1 }), 0), false);
    for (const days of [0, 2]) assert.equal(offered(played(DAILY, 0), days), false);
  });

  it('keeps the streak on show until yesterday’s puzzle can no longer keep it', () => {
    const begun = () =>
      played(DAILY)
        .win()
        .wait(DAY)
        .do({ ...DAILY, day: TODAY + 1 }, 0)
        .wait(DAY)
        .do({ type: 'sync' });
    assert.deepEqual([begun().snapshot.streak, pageOf(begun(), 'records').streak], [1, 1]);
    assert.equal(begun().win().snapshot.streak, 2);
    assert.equal(
      begun()
        .do({ ...DAILY, day: TODAY + 2 })
        .win().snapshot.streak,
      2,
    );
    for (const lost of [begun().do('hint'), begun().wait(DAY)])
      assert.equal(pageOf(lost, 'records').streak, 0);
  });

  it('leads from an earlier day to today’s puzzle, until that is won', () => {
    const session = played(DAILY).win().wait(DAY);
    assert.equal(session.snapshot.dailyNext, true);
    assert.deepEqual(session.do('next').round.origin, { ...DAILY, day: TODAY + 1 });
    assert.equal(session.win().do(DAILY).snapshot.dailyNext, undefined);
    assert.equal(session.do('next').round.origin.kind, 'dealt');
  });

  it('takes a day as won that records version 1 has, with no result', () => {
    const session = played({ ...DAILY, day: TODAY - 1 });
    session.machine.progress = { ...session.machine.progress, days: [[TODAY, TODAY]] };
    assert.deepEqual([session.win().snapshot.dailyNext, pageOf(session, 'calendar').done], [undefined, true]);
  });
});

describe('the way through the journey', () => {
  it('begins a new game, with nothing to undo', () => {
    const { snapshot } = new Session(new Machine()).do(stop(0, 0));
    assert.deepEqual([snapshot.title, snapshot.canUndo], ['First Light', false]);
  });

  it('opens the next chapter after six wins, with help or without', () => {
    const session = played(stop(0, 0), 'hint');
    for (let wins = 0; wins < 5; wins++) session.win().do('next');
    assert.equal(session.do(stop(1, 0)).note, 'locked');
    const { chapters, next } = pageOf(session.win(), 'journey');
    assert.deepEqual(
      chapters.slice(0, 3).map(({ open, tiles }) => [open, tiles.length]),
      [
        [true, 10],
        [true, 10],
        [false, 1],
      ],
    );
    assert.deepEqual([next, session.do(stop(1, 0)).round.origin], [stop(0, 6), stop(1, 0)]);
    assert.equal(session.do(stop(1, 10)).note, 'locked');
  });

  it('has a map that waits for its boards, and keeps up with the levels', () => {
    const session = played();
    session.slow = true;
    assert.deepEqual([session.do('journey').snapshot.page, session.snapshot.holding], [undefined, true]);
    session.think().slow = false;
    const { levels } = pageOf(session.do(level(1), 4), 'journey');
    assert.deepEqual(
      levels.map(({ origin, stars }) => [origin, stars]),
      [
        [level(1), 3],
        [level(2), undefined],
      ],
    );
  });

  it('passes over what is won, and comes round to what was skipped', () => {
    const session = played(stop(0, 1)).win().do(stop(0, 0), 'next');
    assert.deepEqual(session.round.origin, stop(0, 2));
    assert.deepEqual(session.do(stop(0, 9), 'next').round.origin, stop(0, 0));
  });
});

describe('a pack', () => {
  const packed = (...pictures: string[]) =>
    finish(
      packOf(
        'Mine',
        pictures.map((text, i) => ({ title: `\u202e${i}`, board: board(text), line: i })),
        [],
      ),
    );
  const pack = packed('110/100/000', '10000/00000/00000/00000/00000', '11/11', '010/111/010');

  it('lists what can be played, and says why not of the rest', () => {
    const { tiles, broken } = pageOf(played({ type: 'pack', pack }, packStop(pack, 0), 0), 'pack');
    assert.deepEqual(
      tiles.map(({ title, stars, unwinnable }) => [title, stars, unwinnable]),
      [
        ['0', 3, false],
        ['1', undefined, true],
        ['3', undefined, false],
      ],
    );
    assert.match(broken.join(), /^2: line 2: A 2×2 board is too small/);
  });

  it('lists what it leaves out in the order of the text', () => {
    const unread = [1, 9].map((line) => ({ title: '', line, why: `line ${line}: ragged` }));
    const { broken } = finish(packOf('', [{ title: '', line: 5, board: board('11/11') }], unread));
    assert.deepEqual(
      broken.map((line) => line.slice(0, 6)),
      ['line 1', 'line 5', 'line 9'],
    );
  });

  it('offers its stars anew after a win with help, on a mended board too', () => {
    const session = played({ type: 'pack', pack }, packStop(pack, 0), 'hint');
    assert.equal(session.snapshot.helpSpent, undefined);
    assert.equal(session.win().snapshot.helpSpent, true);
    const { help, helpSpent } = session.do(packStop(pack, 0)).win().snapshot;
    assert.deepEqual([help, helpSpent], [0, undefined]);
    assert.equal(session.do(packStop(pack, 1), 'makeWinnable', 'hint').win().snapshot.helpSpent, true);
    const { start } = session.round;
    assert.deepEqual([session.do('restart').round.board, session.round.help], [start, HELP.none]);
  });

  it('is played in turn, past boards that cannot be won', () => {
    const session = new Session(played({ type: 'pack', pack }, packStop(pack, 0)).machine).do('next');
    assert.equal(session.position, '010/111/010 after 0');
    assert.equal(session.do('next').state.page, 'pack');
  });

  it('goes on from a board that was made winnable, whose tile stays unwinnable', () => {
    const mended = packed('11000/10000/00000/00000/00001', '010/111/010');
    const session = played({ type: 'pack', pack: mended }, packStop(mended, 0), 'makeWinnable', 0);
    assert.ok(isWon(session.round));
    assert.equal(session.do('next').position, '010/111/010 after 0');
    const [{ stars, unwinnable }] = pageOf(session, 'pack').tiles;
    assert.deepEqual([stars, unwinnable], [undefined, true]);
  });

  it('finds a mended board as it was left, when it is mended again', () => {
    const session = played({ type: 'pack', pack }, packStop(pack, 1), 'makeWinnable', 7, 8);
    const { position } = session;
    assert.match(position, / after 2$/);
    session.do(packStop(pack, 0), packStop(pack, 1), 'makeWinnable');
    assert.deepEqual([session.position, session.snapshot.aid.kind, session.note], [position, 'none', 'said']);
  });

  it('gives a puzzle its place only while that is in the pack that is kept', () => {
    const sizeAfter = (...deeds: Deed[]) => played({ type: 'pack', pack }, ...deeds).snapshot.packSize;
    assert.equal(sizeAfter(packStop(pack, 0)), 3);
    assert.equal(sizeAfter(packStop(pack, 1), 'makeWinnable'), 3);
    assert.equal(sizeAfter('board'), undefined);
    assert.equal(sizeAfter(packStop(pack, 0), 'edit'), undefined);
    assert.equal(sizeAfter(packStop(pack, 0), { type: 'pack', pack: packed('010/111/010') }), undefined);
  });

  describe('that is opened again after an edit', () => {
    const [A, B, C, D, E] = ['110/100/000', '010/111/010', '011/001/000', '000/100/110', '111/000/111'];
    const edit = (...pictures: string[]) => ({ type: 'pack', pack: packed(...pictures) }) as const;
    const onB = () => played(edit(A, B, C), packStop(edit(A, B, C).pack, 1), 0);

    it('gives the puzzles in hand their new places', () => {
      const session = onB();
      const { position } = session;
      const { origin, packSize } = session.do(edit(D, A, B, C), 'board').snapshot;
      assert.deepEqual([session.position, origin, packSize], [position, packStop(edit(D, A, B).pack, 2), 4]);
      assert.equal(session.do('next').position, `${C} after 0`);
    });

    it('puts a changed board in play and offers it first, with Undo leading to the old one', () => {
      const session = onB();
      const { position } = session;
      const { page } = session.do(edit(A, D, C)).snapshot;
      assert.deepEqual([page?.kind === 'pack' && page.next, session.position], [1, `${D} after 0`]);
      assert.match(session.do('board').snapshot.aside?.text ?? '', /^This puzzle has changed/);
      assert.equal(session.do('undo').position, position);
    });

    it('tells boards of one title by their places, and follows a title of its own to another', () => {
      const titled = (titles: string, ...pictures: string[]) => {
        const { pack } = edit(...pictures);
        const puzzles = pack.puzzles.map((puzzle, i) => ({ ...puzzle, title: titles[i] }));
        return { type: 'pack', pack: { ...pack, puzzles } } as const;
      };
      const after = (from: string, to: string, ...pictures: string[]) => {
        const first = titled(from, A, B, C);
        return played(first, packStop(first.pack, 2), titled(to, ...pictures)).position;
      };
      assert.equal(after('eee', 'eee', E, B, D), `${D} after 0`);
      assert.equal(after('abc', 'cab', D, A, B), `${D} after 0`);
    });

    it('follows a change past a typo that left the board out, and past an Undo', () => {
      assert.equal(onB().do(edit(A, '11/11', C), edit(A, D, C)).position, `${D} after 0`);
      assert.equal(onB().do(edit(A, D, C), 'undo', edit(A, E, C)).position, `${E} after 0`);
    });

    it('finds the moves again when a change is taken back, and promises nothing of Undo', () => {
      const session = onB();
      const { position } = session;
      session.do(edit(A, D, C), edit(A, B, C));
      assert.deepEqual([session.position, session.snapshot.aside], [position, undefined]);
    });

    it('keeps a dropped drawing on offer', () => {
      const session = onB().do('edit', 8, 'cancelEdit', edit(A, D, C));
      assert.deepEqual([session.position, session.snapshot.aside?.drawing], [`${D} after 0`, true]);
    });

    it('goes on from a mended board that has moved', () => {
      const lost = '10000/00000/00000/00000/00000';
      const session = played(edit(A, lost, C), packStop(edit(A, lost).pack, 1), 'makeWinnable');
      const { position } = session;
      assert.equal(session.do(edit(D, A, lost, C), 'board').position, position);
      assert.equal(session.do('next').position, `${C} after 0`);
    });

    it('leaves the game alone if the board is gone, the text is another, or an edit is open', () => {
      for (const deeds of [
        [edit(A, C)],
        [edit(D, E, '101/000/101')],
        [{ type: 'pack', pack: { ...edit(A, D, C).pack, name: 'Another' } }],
        ['edit', edit(A, D, C)],
      ] as const) {
        const session = onB();
        const { position } = session;
        assert.equal(session.do(...deeds, 'cancelEdit').position, position);
      }
    });
  });

  it('cuts a long title between characters, and says so', () => {
    const { name } = finish(packOf(`a${'💡'.repeat(70)}`, [], []));
    assert.equal(name, `a${'💡'.repeat(58)}…`);
  });

  it('keeps a board’s stars when it moves, and never mixes it up with the one in its place', () => {
    const other = packed('010/111/010', '110/100/000');
    const session = played({ type: 'pack', pack }, packStop(pack, 0), 0, { type: 'pack', pack: other });
    assert.deepEqual(
      pageOf(session, 'pack').tiles.map(({ stars }) => stars),
      [undefined, 3],
    );
    assert.equal(session.do(packStop(pack, 0)).note, 'locked');
    assert.equal(session.do('board', 'next').state.page, 'pack');
  });
});

describe('levels and daily puzzles', () => {
  const numbers = (count: number, first = 1) => Array.from({ length: count }, (_, i) => first + i);
  const digest = (pictures: string[]) =>
    createHash('sha256').update(pictures.join()).digest('hex').slice(0, 16);
  const drawn = (number: number) => picture(build(levelDesign(number)));

  it('are the same in every release, and never repeat', () => {
    const levels = [...numbers(400), 1e6].map(drawn);
    assert.deepEqual(levels.slice(0, 3), ['010/111/010', '111/000/111', '001/001/110']);
    assert.deepEqual([digest(levels), new Set(levels).size], ['509955e1e2ac2312', 401]);
    assert.equal(
      digest(numbers(400, 20_800).map((day) => picture(build(dailyDesign(day))))),
      '6a74d6be46fe8e5e',
    );
  });

  it('have exactly their par, proven', () => {
    for (const design of [...numbers(300).map(levelDesign), ...numbers(14, 20_800).map(dailyDesign)]) {
      const verdict = finish(solve(build(design)));
      assert.ok(verdict.kind === 'winnable' && verdict.shortest && total(verdict.presses) === design.par);
    }
  });

  it('climb gently from one press', () => {
    assert.deepEqual([levelDesign(1).size, levelDesign(1).par], [3, 1]);
    for (const number of numbers(400)) {
      const [a, b] = [levelDesign(number), levelDesign(number + 1)];
      assert.ok([0, 1].includes(b.par - a.par) && [0, 1].includes(b.size - a.size));
    }
  });

  it('are symmetric early on', () => {
    for (const rows of numbers(40).map((number) => drawn(number).split('/'))) {
      const mirrored = rows.map((row) => Array.from(row).reverse().join(''));
      const transposed = rows.map((_, column) => rows.map((row) => row[column]).join(''));
      const images = [mirrored, mirrored.toReversed(), transposed];
      assert.ok(
        images.some((image) => image.join() === rows.join()),
        rows.join('/'),
      );
    }
  });

  it('lead to the next level only after a win', () => {
    assert.equal(played(level(1), 'next').note, 'locked');
    assert.equal(played(level(1), 4, 'next').position, '111/000/111 after 0');
  });
});
