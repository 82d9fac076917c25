import assert from 'node:assert/strict';
import fc from 'fast-check';
import { finish } from '../../src/engine/work';
import { isHalfPlayed } from '../../src/game/history';
import type { Named } from '../../src/game/origin';
import { packOf, packStop } from '../../src/game/pack';
import { board } from '../support/boards';
import { pageOf, Session, sessionOn, TODAY, type Deed } from '../support/session';

const PACK = finish(
  packOf(
    'Three',
    ['110/100/000', '010/111/010', '000/001/011'].map((text, line) => ({
      title: '',
      line,
      board: board(text),
    })),
    [],
  ),
);
const played = (...deeds: Deed[]) => sessionOn(board('110/100/000')).do(...deeds);
const packed = { type: 'pack', pack: PACK } as const;
const stop = (index: number) => ({ kind: 'journey', chapter: 0, index }) as const;
const daily = (day: number) => ({ kind: 'daily', day }) as const;
const LEVEL = { kind: 'level', level: 1 } as const;

/** All that the pages mark as half played. */
function marked(session: Session): Named[] {
  const { chapters, levels } = pageOf(session, 'journey');
  const tiles = [
    ...chapters[0].tiles,
    ...levels,
    ...(session.state.pack ? pageOf(session, 'pack').tiles : []),
  ];
  return [
    ...tiles.filter(({ halfPlayed }) => halfPlayed).map(({ origin }) => origin),
    ...pageOf(session, 'calendar').halfPlayed.map(daily),
  ];
}

describe('a half-played puzzle', () => {
  it('is marked on the map, in a pack and on the calendar', () => {
    const begun = [stop(1), LEVEL, packStop(PACK, 2), daily(TODAY - 3)];
    assert.deepEqual(marked(played(packed, stop(0), ...begun.flatMap((one) => [one, 0]))), begun);
  });

  it('is not marked once it is won, restarted or undone', () => {
    assert.deepEqual(marked(played(stop(1), 0).win()), []);
    assert.deepEqual(marked(played(stop(1), 0, 'restart')), []);
    assert.deepEqual(marked(played(stop(1), 0, 'undo')), []);
  });

  it('stays marked when Undo passes through it', () => {
    assert.deepEqual(marked(played(stop(1), 0, 'undo', 'undo')), [stop(1)]);
  });

  it('is where Continue leads, unless another was played since or it has been won', () => {
    const next = (session: Session) => pageOf(session, 'journey').next;
    assert.deepEqual(next(played(stop(4), 0, LEVEL)), stop(4));
    assert.deepEqual(next(played(stop(4), 0, stop(6)).win()), stop(7));
    assert.deepEqual(next(played(stop(4)).win().do(stop(4), 0)), stop(5));
    const places = [[], [packStop(PACK, 2), 0], [packStop(PACK, 2), 0, packStop(PACK, 0), 0]].map(
      (deeds) => pageOf(played(packed, ...deeds), 'pack').next,
    );
    assert.deepEqual(places, [0, 2, 1]);
  });

  it('opens as it was left, whatever Undo and Restart have abandoned', () => {
    const anyDeed = fc.constantFrom<Deed>(
      0,
      1,
      2,
      3,
      'undo',
      'undo',
      'undo',
      'redo',
      'restart',
      stop(0),
      daily(TODAY),
    );
    fc.assert(
      fc.property(fc.array(anyDeed, { minLength: 4, maxLength: 16 }), (deeds) => {
        const session = played(daily(TODAY), ...deeds, 4);
        const { position, round } = session;
        fc.pre(round.origin.kind === 'daily');
        assert.equal(session.do(LEVEL, daily(TODAY)).position, position);
      }),
      { numRuns: 300, examples: [[[3, 'restart', 4, 'undo', 'undo', 10]]] },
    );
  });

  it('is marked exactly when it opens so', () => {
    const all = [stop(0), LEVEL, packStop(PACK, 0), daily(TODAY)];
    const anyDeed = fc.constantFrom<Deed | 'win'>(
      ...all,
      0,
      1,
      1,
      'undo',
      'undo',
      'redo',
      'restart',
      'hint',
      'win',
    );
    fc.assert(
      fc.property(fc.array(anyDeed, { minLength: 8, maxLength: 25 }), (deeds) => {
        const session = played(packed, 'board');
        for (const deed of deeds) session.do(...(deed === 'win' ? session.way : [deed]));
        const [shown, { machine }] = [marked(session), session];
        const { saved } = machine;
        const opened = all.filter((named) => {
          machine.saved = saved;
          return isHalfPlayed(new Session(machine).do(named).round);
        });
        assert.deepEqual(
          shown.filter((one) => one.kind !== 'level' || one.level === 1),
          opened,
        );
      }),
    );
  });
});
