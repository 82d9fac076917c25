import assert from 'node:assert/strict';
import fc from 'fast-check';
import { dayOf, formatDay, formatTime, type Moment } from '../../src/game/calendar';
import type { Origin } from '../../src/game/origin';
import {
  loadRecords,
  merge,
  noRecords,
  recordWin,
  starsFor,
  streak,
  type Records,
} from '../../src/game/records';
import { startRound, type Round } from '../../src/game/round';
import { summarise } from '../../src/game/summary';
import { dailyResult } from '../../src/game/words';
import fixture from '../fixtures/records-1.json';
import { board } from '../support/boards';

/** A moment from an ISO time with its zone, such as 2026-03-08T23:30-07:00. */
function at(iso: string): Moment {
  const time = Date.parse(iso);
  return { time, offset: (time - Date.parse(`${iso.slice(0, 16)}Z`)) / 60_000 };
}

const NOON = at('2026-12-25T12:00Z');
const round = (
  change: Partial<Round> = {},
  origin: Origin = { kind: 'dealt', variant: 'classic' },
): Round => ({ ...startRound(1, origin, board('110/100/000')), moves: 4, elapsed: 9000, ...change });
const win = (records: Records, won: Round, writer = 'a') => recordWin(records, won, 4, writer, NOON);
const dailies = (...times: string[]) =>
  times
    .map(at)
    .reduce(
      (records, now) => recordWin(records, round({}, { kind: 'daily', day: dayOf(now) }), 4, 'a', now),
      noRecords(),
    );

describe('records', () => {
  it('count wins and par matches, and keep the best time', () => {
    const records = win(win(noRecords(), round()), round({ moves: 6, elapsed: 5000 }));
    assert.deepEqual(summarise(records, NOON).games, [{ name: 'Classic 3×3', wins: 2, pars: 1, best: 5000 }]);
  });

  it('take nothing from a helped game, or from a win counted already', () => {
    assert.deepEqual(win(noRecords(), round({ helped: true }, { kind: 'level', level: 1 })), noRecords());
    assert.deepEqual(win(noRecords(), round({ counted: true })), noRecords());
  });

  it('take no time from a win in one step, no win from a solved board, and one win from a day', () => {
    assert.equal(summarise(win(noRecords(), round({ elapsed: 0 })), NOON).games[0].best, undefined);
    assert.deepEqual(win(noRecords(), round({ start: board('000/000/000') })), noRecords());
    assert.equal(summarise(dailies('2026-06-01T12:00Z', '2026-06-01T13:00Z'), NOON).games[0].wins, 1);
  });

  it('give a level one to three stars, and keep the most', () => {
    assert.deepEqual(
      [4, 5, 6, 7].map((moves) => starsFor(moves, 4)),
      [3, 2, 2, 1],
    );
    const level = (moves: number) => round({ moves }, { kind: 'level', level: 2 });
    assert.equal(win(win(win(noRecords(), level(9)), level(5)), level(9)).stars, '02');
  });

  it('merge from any windows, in any order and any number of times, with no win lost', () => {
    const history = (writer: string) =>
      fc.array(fc.record({ moves: fc.integer({ min: 4, max: 9 }), elapsed: fc.nat() })).map((wins) => ({
        count: wins.length,
        records: wins.reduce((records, change) => win(records, round(change), writer), noRecords()),
      }));
    fc.assert(
      fc.property(history('a'), history('b'), (a, b) => {
        const both = merge(a.records, b.records);
        assert.deepEqual(merge(merge(b.records, both), a.records), both);
        assert.equal(summarise(both, NOON).games.at(0)?.wins ?? 0, a.count + b.count);
      }),
    );
  });

  it('stay reset when an older copy comes back', () =>
    assert.deepEqual(merge(win(noRecords(), round()), noRecords(5)), noRecords(5)));

  it('open from the fixture of version 1', () => {
    const loaded = loadRecords(fixture);
    assert.ok(loaded.kind === 'loaded');
    assert.deepEqual(summarise(loaded.value, NOON), {
      games: [
        { name: 'Classic 5×5', wins: 5, pars: 1, best: 41_200 },
        { name: 'Levels', wins: 3, pars: 2, best: undefined },
        { name: 'Puzzle Square 3×3, 4 colours', wins: 1, pars: 0, best: 90_000 },
      ],
      level: 4,
      stars: 8,
      streak: 2,
      longestStreak: 5,
    });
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
    assert.equal(
      streak(
        dailies('2026-03-07T23:50-08:00', '2026-03-08T23:50-07:00', '2026-03-09T00:10-07:00'),
        at('2026-03-09T12:00-07:00'),
      ),
      3,
    );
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

  it('ends when a day is missed', () => {
    assert.equal(streak(dailies('2026-06-01T12:00Z', '2026-06-02T12:00Z'), at('2026-06-04T00:01Z')), 0);
    assert.equal(streak(dailies('2026-06-01T12:00Z', '2026-06-03T12:00Z'), at('2026-06-03T13:00Z')), 1);
  });

  it('is shared without the board', () => {
    assert.equal(
      dailyResult(dayOf(NOON), round({ moves: 6 }), 4, 7),
      'Lights Out daily 2026-12-25 (3×3)\n★★☆ · 6 moves · par 4 · 0:09\nStreak: 7',
    );
    assert.equal(formatTime(3_723_000), '1:02:03');
  });
});
