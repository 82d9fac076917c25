import assert from 'node:assert/strict';
import { customPattern } from '../../src/engine/rules';
import { DAY } from '../../src/game/calendar';
import { countPresses } from '../../src/words/names';
import { noticeFor } from '../../webview/controls/notice';
import { board } from '../support/boards';
import { Session, sessionOn, Tab, TODAY } from '../support/session';

const daily = (day: number) => ({ kind: 'daily', day }) as const;

function said(session: Session): string {
  const { view } = new Tab(session);
  return noticeFor(view, view.elapsed).text;
}

describe('the line under a daily puzzle', () => {
  const GOAL = 'Turn all the lights off.';
  const fresh = () => sessionOn(board('110/100/001')).do(daily(TODAY));
  const onStreak = () =>
    fresh()
      .win()
      .wait(DAY)
      .do(daily(TODAY + 1));

  it('warns of what a hint costs only while there is a streak to lose', () => {
    const warned = `${GOAL} A nudge keeps your streak, but with a hint the day does not count.`;
    const pressedAfter = (help: 'nudge' | 'hint') => onStreak().do(help, 0);
    assert.deepEqual([fresh(), onStreak(), pressedAfter('nudge'), pressedAfter('hint')].map(said), [
      GOAL,
      warned,
      warned,
      GOAL,
    ]);
  });

  it('says that a past day is played for its stars alone', () => {
    for (const session of [
      fresh().do(daily(TODAY - 3)),
      fresh().do(daily(TODAY - 1)),
      onStreak().do(daily(TODAY - 1)),
    ])
      assert.equal(said(session), `${GOAL} A past day earns stars, but no streak.`);
    assert.equal(said(fresh().wait(DAY).do(0)), GOAL);
  });

  it('says whether a win is in the streak', () => {
    assert.match(said(onStreak().do('nudge').win()), / · streak 2 · On par, with a nudge$/);
    assert.match(said(onStreak().do('hint').win()), / · not in your streak · On par, with help$/);
  });

  it('says in another workspace that the day is won', () => {
    const { machine, round } = fresh().win();
    machine.saved = undefined;
    assert.equal(
      said(new Session(machine).do(daily(TODAY))),
      `${GOAL} You have won this day in ${round.moves} moves, and that result stays.`,
    );
  });
});

describe('the line under a puzzle of the first chapter', () => {
  it('offers a restart once the moves are down to one star', () => {
    const session = sessionOn(board('110/100/001')).do({ kind: 'journey', chapter: 0, index: 0 }, 0, 0, 0);
    assert.doesNotMatch(said(session), /Restart/);
    assert.match(said(session.do(0)), /off\. Restart is free, and from there it takes 1 press\.$/);
    assert.match(said(session.do('restart').win()), /Perfect/);
  });
});

describe('the line under a board', () => {
  it('names the color that a proof counts', () => {
    const session = sessionOn(board('00010/11000/11000', { goal: 'any' })).do('showWhy');
    assert.match(said(session), /An odd number of them are yellow, and/);
  });

  it('speaks of one light, and names it, where that is the whole proof', () => {
    const pattern = customPattern([[1], [1], [2], [3], [4], [5], [6], [7], [8]]);
    const unreached = board('100/000/000', { pattern });
    const { view } = new Tab(sessionOn(unreached).do('showWhy'));
    const { text, unseen } = noticeFor(view, 0);
    assert.deepEqual(
      [text, unseen?.()],
      [
        'The marked light must change, and no press reaches it.',
        'This board cannot be won. Marked: Row 1, column 1.',
      ],
    );
  });

  it('puts no “at most” before a single press', () => {
    assert.deepEqual(
      [1, 2].map((count) => countPresses(count, false)),
      ['1 press', 'at most 2 presses'],
    );
  });
});
