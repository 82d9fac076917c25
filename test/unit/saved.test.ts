import assert from 'node:assert/strict';
import fc from 'fast-check';
import * as v from 'valibot';
import { blank, press } from '../../src/engine/board';
import { classic } from '../../src/engine/rules';
import { BUDGET } from '../../src/game/history';
import { helpWith, levelReached, noProgress, resultOn, standingOf } from '../../src/game/progress';
import { CREDIT, HELP } from '../../src/game/round';
import { BackupSchema } from '../../src/game/saved/backup';
import type { Loaded } from '../../src/game/saved/check';
import { loadGame, saveGame } from '../../src/game/saved/game';
import { loadPack, loadProgress, savePack } from '../../src/game/saved/stores';
import { loadGame1, loadRecords1, recovered } from '../../src/game/saved/version1';
import { toCode } from '../../src/notation/code';
import { nameOfLine } from '../../src/words/names';
import backup1 from '../fixtures/backup-1.json';
import game1 from '../fixtures/game-1.json';
import game2 from '../fixtures/game-2.json';
import pack1 from '../fixtures/pack-1.json';
import records1 from '../fixtures/records-1.json';
import records2 from '../fixtures/records-2.json';
import { board, picture } from '../support/boards';
import { loaded, Machine, Session, sessionOn, Tab, throughJson, TODAY, type Deed } from '../support/session';

const valueOf = <T>(result: Loaded<T>) =>
  result.kind === 'loaded' ? result.value : assert.fail(result.kind);
const sessionFrom = (saved: unknown, progress = noProgress()) =>
  new Session(Object.assign(new Machine(), { saved, progress }));
const roundsIn = (saved: unknown) =>
  loaded(saved).history.rounds.map(({ origin, board, moves }) => `${origin.kind} ${picture(board)} ${moves}`);
const times = (count: number, deed: Deed) => new Array<Deed>(count).fill(deed);
const level = (number: number) => ({ kind: 'level', level: number }) as const;

describe('a saved game', () => {
  it('opens from the fixture of version 2', () => {
    assert.deepEqual(roundsIn(game2), [
      'dealt 000/000/000 8',
      'level 000/000/000 1',
      'daily 00000/00000/00000/00000/00000 10',
      'daily 01111/00111/10111/00110/11000 0',
      'journey 000/000/000 1',
      'pack 000/000/000 1',
      'dealt 000/011/100 1',
      'own 001/2_0/001 2',
    ]);
    assert.equal(picture(loaded(game2).draft?.puzzle ?? assert.fail()), '002/2_0/00_');
    assert.deepEqual(throughJson(saveGame(loaded(game2))), game2);
  });

  it('is told apart when damaged or newer', () => {
    const round = game2.rounds[7];
    const changes = [
      { code: round.code.slice(0, -1) },
      { code: toCode(blank(classic(101))) },
      { log: '~~' },
      { log: `${round.log}(` },
      { played: 3 },
      { played: 99 },
      { way: '~' },
      { marks: [8] },
      { marks: [2, 2] },
      { elapsed: -1 },
      { origin: { kind: 'other' } },
      { folded: { cells: '1', moves: 1 } },
      { folded: { cells: '33333333', moves: 1 } },
      { ...game2.rounds[6], log: '!&' },
    ];
    const drafts = [{ holes: [9] }, { holes: [0, 1, 2, 3, 4, 5, 6, 7, 8] }, { played: 9 }, { code: '' }];
    const damaged = [
      null,
      'text',
      [],
      { ...game2, at: 8 },
      { ...game2, rounds: [] },
      ...changes.map((change) => ({ ...game2, at: 0, rounds: [{ ...round, ...change }] })),
      ...drafts.map((change) => ({ ...game2, draft: { ...game2.draft, ...change } })),
    ];
    for (const data of damaged)
      assert.equal(loadGame(data).kind, 'damaged', JSON.stringify(data).slice(0, 200));
    assert.deepEqual([loadGame({ version: 3 }).kind, loadGame(undefined).kind], ['newer', 'none']);
    const loaders = [loadGame, loadGame1, loadProgress, loadRecords1, loadPack];
    fc.assert(fc.property(fc.jsonValue(), (data) => loaders.every((load) => load(data).kind !== 'loaded')));
  });

  it('can be shown even if its chapter is not in this release', () => {
    const rounds = [{ ...game2.rounds[4], origin: { kind: 'journey', chapter: 99, index: 0 } }];
    const session = sessionFrom({ ...game2, at: 0, rounds, draft: undefined });
    assert.deepEqual([session.snapshot.title, session.do('next').snapshot.title], [undefined, 'First Light']);
  });
});

describe('the reach of undo', () => {
  const LARGE = press(blank(classic(100)), [5050]);
  const size = ({ machine }: Session) => JSON.stringify(machine.saved).length;
  function onLarge(...before: Deed[]): Session {
    const session = sessionOn(board('110/100/001')).do(...before);
    return session.do({ type: 'presence', visible: false, focused: false }, { type: 'import', board: LARGE });
  }

  it('keeps to its budget, with the position, the score and a half-played level exact', () => {
    const presses = Array.from({ length: 90_000 }, (_, i) => (i * 7919) % 9973);
    const session = onLarge(4, level(1), 0);
    for (let i = 0; i < presses.length; i += 1500) {
      session.do({ type: 'press', cells: presses.slice(i, i + 1500) });
      assert.ok(size(session) <= BUDGET);
    }
    assert.deepEqual([session.round.board, session.round.moves], [press(LARGE, presses), 90_000]);
    assert.deepEqual(loaded(session.machine.saved), session.state.game);
    while (session.round.played > 0) session.do('undo');
    const oldest = session.round;
    assert.ok(oldest.moves > 0 && oldest.moves < 50_000);
    assert.deepEqual(oldest.board, press(LARGE, presses.slice(0, oldest.moves)));
    assert.deepEqual(session.do('restart').round.board, LARGE);
    assert.equal(session.do(level(1)).round.moves, 1);
  });

  it('keeps a game that fills the budget when the next puzzle is begun', () => {
    const session = onLarge().do(...times(52, { type: 'press', cells: new Array<number>(995).fill(7) }));
    const { position, round } = session;
    assert.equal(round.folded, undefined);
    session.do('next', 'next');
    assert.ok(session.state.game.history.rounds[0].folded && size(session) <= BUDGET);
    assert.deepEqual(loaded(session.machine.saved), session.state.game);
    assert.equal(session.do('undo', 'undo').position, position);
  });

  it('in the editor starts afresh before it outgrows a save', () => {
    const session = onLarge().do(
      'edit',
      ...times(21, { type: 'press', cells: new Array<number>(3001).fill(7) }),
    );
    assert.ok(size(session) < 80_000);
    assert.deepEqual([session.snapshot.cells[7], session.do('undo').snapshot.cells[7]], ['1', '0']);
  });

  it('is the last 200 puzzles', () => {
    const { rounds, at } = sessionOn(board('110/100/001')).do(...times(210, 'next')).state.game.history;
    assert.deepEqual([rounds.length, at], [200, 199]);
  });
});

describe('the other fixtures', () => {
  it('of records 2, pack 1 and backup 1 open together', () => {
    const session = sessionFrom(game2, valueOf(loadProgress(records2)));
    const pack = valueOf(loadPack(pack1));
    assert.deepEqual([session.machine.progress, savePack(pack)], [records2, pack1]);
    assert.equal(new Tab(session, v.parse(BackupSchema, backup1)).position, '001/0_1/122 after 4');
    const { page } = session.do({ type: 'pack', pack }).snapshot;
    assert.deepEqual(page?.kind === 'pack' && page.tiles.map(({ stars }) => stars), [3, undefined]);
    const { progress } = session.machine;
    assert.deepEqual(
      [session.machine.tally, levelReached(progress), helpWith(progress, { kind: 'daily', day: TODAY - 1 })],
      [[5, 2], 2, HELP.helped],
    );
  });

  it('leave out a pack that would slow every save', () =>
    assert.equal(savePack({ ...pack1, broken: ['?'.repeat(100_000)] }), undefined));
});

describe('version 1', () => {
  const won = game1.rounds[1];
  const migrated = (changes: object[], records = noProgress()) => {
    const rounds = changes.map((change, deal) => ({ ...won, deal, ...change }));
    return recovered(records, valueOf(loadGame1({ ...game1, at: 0, rounds })));
  };

  it('of the game opens with its history, and its edit still in progress', () => {
    const saved = throughJson(saveGame(valueOf(loadGame1(game1)).game));
    assert.deepEqual(roundsIn(saved), [
      'dealt 000/000/010 4',
      'level 000/000/000 1',
      'own 110/010/010 8',
      'daily 11000/10000/00000/00000/00000 0',
    ]);
    const [first, second] = loaded(saved).history.rounds;
    assert.deepEqual(
      [first.help, first.elapsed, second.help, second.credit],
      [HELP.helped, 4200, HELP.none, CREDIT.par],
    );
    const session = sessionFrom(saved);
    assert.deepEqual(
      [session.position, session.do('redo').position],
      ['000/020/000 after 0', '100/020/000 after 0'],
    );
    assert.equal(session.do('cancelEdit').round.origin.kind, 'daily');
  });

  it('of the game is told apart when damaged', () => {
    for (const change of [{ cursor: 9 }, { log: '~' }, { folded: { pressed: '1', moves: 1 } }])
      for (const round of [won, game1.rounds[4]])
        assert.equal(loadGame1({ ...game1, at: 0, rounds: [{ ...round, ...change }] }).kind, 'damaged');
  });

  it('of the records keeps its lines, stars and days', () => {
    const session = sessionFrom(game2, valueOf(loadRecords1(records1))).wait(2 * 86_400_000);
    const { page } = session.do('records').snapshot;
    assert.ok(page?.kind === 'records');
    assert.deepEqual(
      page.lines.map(({ line, wins, pars, best }) => [nameOfLine(line), wins, pars, best]),
      [
        ['Classic 5×5', 5, 1, 41_200],
        ['Levels', 3, 2, undefined],
        ['Puzzle Square 3×3, 4 colors', 1, 0, 90_000],
      ],
    );
    assert.deepEqual([page.level, page.levelStars, page.streak, page.longestStreak], [4, 8, 2, 5]);
  });

  it('of the records counts no second win for a level or a day', () => {
    const session = sessionFrom(game2, valueOf(loadRecords1(records1)));
    assert.deepEqual(
      session.do(level(1), 'restart').win().do({ kind: 'daily', day: TODAY }, 'restart').win().machine.tally,
      [9, 3],
    );
  });

  it('gives back levels that were reached with help, and takes no stars away', () => {
    const progress = migrated(
      [{ origin: level(3) }, { origin: level(6), helped: true }],
      valueOf(loadRecords1(records1)),
    );
    assert.deepEqual([levelReached(progress), standingOf(progress, level(3)).stars], [7, 2]);
    assert.equal(levelReached(migrated([{ origin: level(9), cursor: 0 }])), 9);
  });

  it('gives back help with a level until it was won, and with a day', () => {
    const progress = migrated([
      { origin: level(1), helped: true },
      { origin: level(2), helped: true, cursor: 0 },
    ]);
    const named = [level(1), level(2), { kind: 'daily', day: game1.helpedDay } as const];
    assert.deepEqual(
      named.map((origin) => helpWith(progress, origin)),
      [HELP.none, HELP.helped, HELP.helped],
    );
  });

  it('gives back a day’s first win, unhelped if the streak has it', () => {
    const origin = { kind: 'daily', day: TODAY };
    const rounds = [
      { origin, log: '!!&', cursor: 3, helped: true },
      { origin, helped: true },
    ];
    const results = [noProgress(), valueOf(loadRecords1(records1))].map((records) =>
      resultOn(migrated(rounds, records), TODAY),
    );
    assert.deepEqual(
      results.map((result) => [result?.moves, result?.elapsed, result?.help]),
      [
        [3, 900, HELP.helped],
        [3, 900, HELP.none],
      ],
    );
  });
});
