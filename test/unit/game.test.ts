import assert from 'node:assert/strict';
import fc from 'fast-check';
import { blank, due, total } from '../../src/engine/board';
import { classic, PATTERNS } from '../../src/engine/rules';
import { playable, positionOn } from '../../src/game/position';
import { HELP } from '../../src/game/round';
import type { GameCommand } from '../../src/protocol';
import { tableOf } from '../../src/session/state';
import { board, picture } from '../support/boards';
import { Session, sessionOn, TODAY, type Deed } from '../support/session';

const START = '110/100/001';
const ONE_PRESS = '110/100/000';
const played = (...deeds: Deed[]) => sessionOn(board(START)).do(...deeds);
const times = (count: number, deed: Deed) => new Array<Deed>(count).fill(deed);
const punch = (cell: number): Deed => ({ type: 'mark', cells: [cell] });

describe('a game', () => {
  it('counts a chase’s presses as moves, and undoes it in one step', () => {
    assert.equal(played('chaseLights').position, '000/000/010 after 4');
    assert.equal(played('chaseLights', 'undo').position, `${START} after 0`);
    assert.equal(played('chaseLights', 'undo', 'redo').position, '000/000/010 after 4');
  });

  it('has its cursor on the last press after a reload', () => {
    const cursorAfter = (...deeds: Deed[]) => new Session(played(...deeds).machine).snapshot.cursor;
    assert.deepEqual([cursorAfter(), cursorAfter(5, 7), cursorAfter(5, 7, 'undo')], [0, 7, 5]);
    assert.deepEqual([cursorAfter(5, 'undo'), cursorAfter('chaseLights')], [0, 8]);
  });

  it('says why an act changed nothing', () => {
    assert.deepEqual(
      [played('undo'), played('redo'), played('chaseLights', 'chaseLights'), played('review')].map(
        (s) => s.note,
      ),
      ['nothingToUndo', 'nothingToRedo', 'chased', 'winFirst'],
    );
    assert.equal(sessionOn(board(START, { wrap: true })).do('chaseLights').note, 'noChase');
  });

  it('takes no presses once it is won, outside the board, or behind a page', () => {
    assert.equal(sessionOn(board(ONE_PRESS)).do(0, 4, 'chaseLights').position, '000/000/000 after 1');
    assert.equal(played(9).position, `${START} after 0`);
    assert.equal(played('games', 4).position, `${START} after 0`);
  });

  it('starts the score afresh on Randomize, even after a win', () => {
    const { round } = sessionOn(board(ONE_PRESS)).do(0, 'randomize');
    assert.ok(round.moves === 0 && total(round.board.cells) > 0);
  });

  for (const deed of [
    'restart',
    'randomize',
    'next',
    { type: 'import', board: blank(classic(7)) },
  ] as const) {
    it(`comes back whole when ${typeof deed === 'string' ? deed : 'a new puzzle'} is undone`, () => {
      assert.equal(played(4, 5, deed).round.moves, 0);
      assert.deepEqual(played(4, 5, deed, 'undo').round, played(4, 5).round);
      assert.deepEqual(played(4, 5, deed, 'undo', 'redo').round, played(4, 5, deed).round);
    });
  }

  it('forgets what could be redone once something else is done', () => {
    assert.equal(played(4, 5, 'undo', 1, 'redo').position, played(4, 1).position);
    assert.equal(played(4, 5, 'undo', 'restart', 'undo', 'redo').position, `${START} after 0`);
  });

  it('stays helped through undo and restart, but not in the next puzzle', () => {
    const helped = (...deeds: Deed[]) => played(4, 'restart', 5, 'hint', ...deeds).round.help === HELP.helped;
    assert.deepEqual([helped('restart'), helped('undo', 'undo'), helped('next')], [true, true, false]);
  });

  it('undoes any history back to its start', () => {
    const commands = 'chaseLights undo redo restart randomize next edit cancelEdit clearBoard'.split(' ');
    const deed = fc.oneof(fc.nat(8), fc.constantFrom(...(commands as GameCommand[])));
    fc.assert(
      fc.property(fc.array(deed, { maxLength: 30, size: 'max' }), (deeds) => {
        const session = played(...deeds);
        while (session.snapshot.canUndo) session.do('undo');
        const { rounds, at } = session.state.game.history;
        assert.deepEqual([at, session.round.moves], [0, 0]);
        assert.ok(rounds.some(({ start }) => picture(start) === START));
      }),
      { numRuns: 60 },
    );
  });

  it('puts the cursor back on the board when its shape changes', () => {
    const session = played({ type: 'import', board: blank(classic(7)) }, { type: 'point', cells: [48] });
    assert.deepEqual([session.snapshot.cursor, session.do('undo').snapshot.cursor], [48, 0]);
  });
});

describe('an earlier puzzle', () => {
  it('says that it is one, though an earlier attempt does not', () => {
    const earlier = (...deeds: Deed[]) => played(4, ...deeds).snapshot.earlier;
    assert.deepEqual(
      [earlier('next'), earlier('next', 'undo'), earlier('restart', 'undo')],
      [false, true, false],
    );
  });

  it('takes presses, and the puzzle that one came from stays', () => {
    const later = played(4, 'next', 1).position;
    assert.equal(played(4, 'next', 1, 'undo', 'undo', 7, 'redo', 'redo').position, later);
  });

  it('keeps its undone moves when it is left from its start', () =>
    assert.equal(played(4, 'next', 'undo', 'undo', 'next', 'undo', 'redo').position, played(4).position));

  it('still leads on to the later one after an edit is cancelled', () => {
    const session = played(4, 'next', 1, 'undo', 'undo', 'edit', 2, 'cancelEdit', 'redo', 'redo');
    assert.equal(session.position, played(4, 'next', 1).position);
  });
});

describe('a half-played puzzle', () => {
  for (const origin of [
    { kind: 'daily', day: TODAY },
    { kind: 'level', level: 1 },
    { kind: 'journey', chapter: 0, index: 3 },
  ] as const) {
    it(`of kind ${origin.kind} is found as it was left, 250 deals and a reload later`, () => {
      const session = played(origin, 0, punch(2)).wait(7000).do('board');
      const { position } = session;
      session.do({ type: 'import', board: board(START) }, ...times(250, 'next'));
      const again = new Session(session.machine).do(origin);
      assert.deepEqual([again.position, again.round.marks, again.round.elapsed], [position, [2], 7000]);
    });
  }

  it('outlasts any number of attempts that were given up', () => {
    const session = played({ kind: 'daily', day: TODAY }, 0, { kind: 'level', level: 1 });
    for (let i = 0; i < 210; i++) session.do(1, 'restart');
    assert.equal(session.do({ kind: 'daily', day: TODAY }).round.moves, 1);
  });

  it('keeps its moves when Undo has led through it to an earlier puzzle', () => {
    const level = { kind: 'level', level: 1 } as const;
    const session = played(level, 0, 1);
    const { position } = session;
    assert.equal(session.do(...times(3, 'undo')).position, `${START} after 0`);
    assert.equal(session.do(level).position, position);
    assert.equal(session.do('undo', 'undo', level).round.moves, 0);
  });

  it('keeps them behind an empty restart, an earlier win and 250 deals', () => {
    const stop = { kind: 'journey', chapter: 0, index: 3 } as const;
    assert.equal(played(stop, 0, 'restart', 'undo', 1, ...times(3, 'undo'), stop).round.moves, 2);
    assert.equal(
      played(stop)
        .win()
        .do(stop, 0, 0, ...times(3, 'undo'), stop).round.moves,
      2,
    );
    assert.equal(played(stop, 0, 1, ...times(3, 'undo'), ...times(250, 'next'), stop).round.moves, 2);
  });

  it('is never an attempt that was given up before Undo passed it', () => {
    const daily = { kind: 'daily', day: TODAY } as const;
    const session = played(daily, 0, 'restart', 1, 2, ...times(5, 'undo'), daily, 3);
    assert.equal(session.do('next', daily).round.moves, 3);
  });

  it('does not stand between a helped win and a try for stars', () => {
    const level = { kind: 'level', level: 1 } as const;
    const { round } = played(level, 'hint')
      .win()
      .do('restart', 8, 8, ...times(3, 'undo'), level);
    assert.deepEqual([round.moves, round.help], [0, HELP.none]);
  });

  it('may be a second try at a day that is won', () => {
    const daily = { kind: 'daily', day: TODAY } as const;
    assert.equal(played(daily, 3, 3).win().do('restart', 0, 'next', daily).round.moves, 1);
  });

  it('is the attempt in play, and not a restart that was undone', () => {
    const daily = { kind: 'daily', day: TODAY } as const;
    assert.equal(played(daily, 0, 'restart', 'undo', 1, daily).round.moves, 2);
  });

  it('is no longer helped once it is won, and then restarted or opened anew', () => {
    const level = { kind: 'level', level: 1 } as const;
    for (const deeds of [['restart'], [level], ['undo', 'restart', level]] as const)
      assert.equal(
        played(level, 'hint')
          .win()
          .do(...deeds).round.help,
        HELP.none,
      );
    assert.equal(played(level, 'hint', 'restart', level).round.help, HELP.helped);
  });

  it('is not left by Randomize', () => {
    const session = played({ kind: 'level', level: 1 }, 0, 'randomize');
    assert.deepEqual([session.note, session.round.moves], ['fixed', 1]);
  });

  it('is, for a day that is won, its first win', () => {
    const daily = { kind: 'daily', day: TODAY } as const;
    const session = played(daily, 3, 3).win();
    const { position } = session;
    assert.equal(session.do('restart').win().do('next', daily).position, position);
  });
});

describe('pencil marks', () => {
  it('come and go, are saved, and are neither moves nor help', () => {
    const { machine } = played(punch(7), punch(2), punch(5), punch(5), { type: 'point', cells: [0] }, 'mark');
    const { marks, moves, help } = new Session(machine).snapshot;
    assert.deepEqual([marks, moves, help], [[0, 2, 7], 0, HELP.none]);
  });

  it('go when their light is pressed, and on Restart', () => {
    assert.deepEqual(played(punch(2), punch(7), 7).round.marks, [2]);
    assert.deepEqual(played(punch(2), 'restart').round.marks, []);
  });
});

describe('the editor', () => {
  it('sets single lights, then plays them or goes back', () => {
    assert.equal(played('edit', 4).position, '110/110/001 after 0');
    assert.equal(played('edit', 'clearBoard', 4, 'playBoard', 4).position, '010/101/010 after 1');
    assert.deepEqual(played(2, 'edit', 4, 'clearBoard', 'cancelEdit').round, played(2).round);
  });

  it('is left by its key for the same game if nothing was changed, and else played', () => {
    const level = () => played({ kind: 'level', level: 1 }, 0);
    for (const deeds of [[], [4, 4]]) {
      const { round, snapshot } = level().do('edit', ...deeds, 'edit');
      assert.deepEqual([round, snapshot.editing], [level().round, false]);
    }
    assert.deepEqual(level().do('edit', 4, 'edit').round.origin, { kind: 'own' });
  });

  it('offers a canceled drawing back, with its undo, until the next move', () => {
    const canceled = () => played('edit', 'clearBoard', 4, 'cancelEdit');
    assert.deepEqual(canceled().snapshot.aside, { text: 'Your drawing was dropped.', drawing: true });
    for (const deeds of [[], ['undo'], ['edit'], ['games', 'board'], ['cancelEdit']] as const) {
      const back = canceled().do(...deeds, 'restoreEdit');
      const { editing, aside } = back.snapshot;
      assert.deepEqual([editing, aside, back.position], [true, undefined, '000/010/000 after 0']);
      assert.equal(back.do('undo').position, '000/000/000 after 0');
    }
    assert.equal(canceled().do(2, 'restoreEdit').position, played(2).position);
    for (const deeds of [[], [4, 4], ['clearBoard']] as const)
      assert.equal(played('edit', ...deeds, 'cancelEdit').snapshot.aside, undefined);
  });

  it('begins with a lit light’s turn in Toggle once it is cleared', () => {
    const session = sessionOn(board(START, { moves: 'alternate' })).do(8, 'edit', 'clearBoard', 0, 1, 3);
    assert.deepEqual(session.snapshot.par, { kind: 'known', count: 1, shortest: true });
  });

  it('says why it punches no hole', () => {
    const merlin = sessionOn(board(START, { pattern: PATTERNS.merlin })).do('edit', 'mark');
    assert.deepEqual([merlin.note, played('edit', 'mark').note], ['noHoles', undefined]);
  });

  it('keeps whose turn it is in Toggle, in the host and the page', () => {
    const session = sessionOn(board('101/100/110', { moves: 'alternate' })).do(0);
    for (const deed of ['edit', 4, punch(8), 'undo', 'undo', 'playBoard'] as const) {
      const { code, cells, moves } = session.do(deed).snapshot;
      const boards = [
        tableOf(new Session(session.machine).state).board,
        positionOn(playable(code) ?? assert.fail(), cells, moves),
      ];
      assert.deepEqual(
        boards.map((one) => one && due(one)),
        ['unlit', 'unlit'],
      );
    }
    assert.equal(session.snapshot.par.kind, 'known');
  });

  it('passes help with a copy of a copy back to the game', () => {
    const daily = { kind: 'daily', day: TODAY } as const;
    const session = played(daily, 0, 'edit', 'playBoard', 1, 'edit', 'playBoard', 'hint');
    assert.equal(session.do(daily).round.help, HELP.helped);
  });

  it('offers it back as it was before a Clear', () =>
    assert.equal(
      played('edit', 4, 'clearBoard', 'cancelEdit', 'restoreEdit').position,
      '110/110/001 after 0',
    ));

  it('offers back a drawing of holes alone, however it is left', () => {
    const draw = { type: 'deal', wish: { variant: 'classic', size: '3' }, edit: true } as const;
    const carved = () => played(draw, 'mark');
    for (const deeds of [
      ['cancelEdit'],
      ['undo', 'undo'],
      [draw],
      [{ kind: 'daily', day: TODAY }],
    ] as const) {
      const { editing, marks } = carved().do(...deeds, 'restoreEdit').snapshot;
      assert.deepEqual([editing, marks], [true, [0]]);
    }
  });

  it('offers it back after one Undo too many', () => {
    const session = played('edit', 4, 7, ...times(5, 'undo'));
    assert.deepEqual([session.position, session.snapshot.aside?.drawing], [`${START} after 0`, true]);
    assert.equal(session.do('restoreEdit').position, '110/110/011 after 0');
  });

  it('brings it back with the help that its position has had meanwhile, and with no other’s', () => {
    const help = (session: Session) =>
      session.do('cancelEdit', 'hint', 'restoreEdit', 'playBoard').round.help;
    assert.equal(help(played('edit', 4)), HELP.helped);
    assert.equal(help(played({ type: 'deal', wish: { variant: 'classic' }, edit: true }, 4)), HELP.none);
  });

  it('has an undo of its own, which ends by leaving', () => {
    const session = played('edit', 4, 'clearBoard', 'undo');
    assert.equal(session.position, '110/110/001 after 0');
    assert.equal(session.do('redo').position, '000/000/000 after 0');
    assert.deepEqual(
      [session.do('undo', 'undo').snapshot.editing, session.do('undo').snapshot.editing],
      [true, false],
    );
  });

  it('takes back a Restart', () =>
    fc.assert(
      fc.property(fc.array(fc.oneof(fc.nat(8), fc.nat(4).map(punch)), { minLength: 1 }), (deeds) => {
        const session = sessionOn(board(START, { colours: 3 })).do('edit', ...deeds);
        const seen = (...more: Deed[]) => [session.do(...more).position, session.snapshot.marks];
        const [drawn, fresh] = [seen(), [`${START} after 0`, []]];
        assert.deepEqual(seen('restart'), fresh);
        if (String(drawn) !== String(fresh)) assert.deepEqual(seen('undo'), drawn);
      }),
    ));

  it('takes back a step through three colours', () =>
    assert.equal(sessionOn(board(START, { colours: 3 })).do('edit', 4, 'undo').position, `${START} after 0`));

  it('leaves what could be redone', () =>
    assert.equal(played(4, 5, 'undo', 'edit', 1, 'cancelEdit', 'redo').position, played(4, 5).position));

  it('plays no solved board, and gives no hint', () => {
    assert.equal(played('edit', 'clearBoard', 'playBoard').note, 'drawFirst');
    assert.equal(played('edit', 'hint').note, 'playFirst');
  });

  it('keeps the help of the position that it began from', () =>
    assert.equal(played('showSolution', 'edit', 'playBoard').round.help, HELP.helped));

  it('passes help with a copy back to its game, and to no other', () => {
    const level: Deed = { type: 'open', origin: { kind: 'level', level: 1 } };
    const helpAfter = (...copying: Deed[]) => {
      const session = played(level, 0, ...copying, 'showSolution', 'undo');
      assert.equal(session.round.origin.kind, 'level');
      return [session.round.help, session.state.game.history.rounds[0].help];
    };
    const { start } = played(level).round;
    assert.deepEqual(helpAfter('edit', 'playBoard'), [HELP.helped, HELP.none]);
    assert.deepEqual(helpAfter({ type: 'import', board: start }), [HELP.helped, HELP.none]);
    assert.deepEqual(helpAfter({ type: 'import', board: board(ONE_PRESS) }), [HELP.none, HELP.none]);
  });

  it('passes help on to the game, unless the drawing is another puzzle', () => {
    const help = (...deeds: Deed[]) =>
      played(4, 'edit', ...deeds).do(
        { type: 'helped', puzzle: played(4, 'edit').snapshot.puzzle },
        'cancelEdit',
      ).round.help;
    assert.deepEqual([help(), help(1, 3, 4, 5, 7), help(0)], [HELP.helped, HELP.helped, HELP.none]);
  });

  const deal = { type: 'deal', wish: { variant: 'classic' } } as const;
  const leavings: Record<string, Deed[]> = {
    'a deal': [deal],
    'a new drawing': [{ ...deal, edit: true }, 'cancelEdit', 'next'],
    'a board from text': [{ type: 'import', board: board(ONE_PRESS) }],
    'a level': [{ kind: 'level', level: 1 }],
    'a Rush and a deal': ['rush', deal],
  };
  for (const [name, deeds] of Object.entries(leavings))
    it(`keeps a drawing that is left for ${name}, one Undo away`, () => {
      const session = new Session(played(2, 'edit', 'clearBoard', 4, ...deeds).machine);
      assert.equal(session.do('undo').position, '000/010/000 after 0');
      assert.equal(session.do('undo').position, played(2).position);
      assert.equal(played(2, 'edit', ...deeds, 'undo').position, played(2).position);
    });

  it('returns to a puzzle that is opened over its own edit', () => {
    const level = { kind: 'level', level: 1 } as const;
    const session = played(level, 'edit', 4, level);
    assert.deepEqual(
      session.state.game.history.rounds.map(({ origin }) => origin.kind),
      ['dealt', 'own', 'level'],
    );
  });

  it('punches holes, and fills them again', () => {
    const session = played('edit', punch(4), punch(0), 0, 'playBoard');
    assert.equal(session.position, '110/1_0/001 after 0');
    assert.equal(session.do(1).position, '001/1_0/001 after 1');
    assert.equal(session.do('edit', 4, 4, 'playBoard').position, '001/110/001 after 0');
  });

  it('leaves one light at least', () =>
    assert.equal(played('edit', ...[0, 1, 2, 3, 4, 5, 6, 7, 8].map(punch)).snapshot.marks.length, 8));

  it('punches none where a save could not hold them', () => {
    const offsets = [...PATTERNS.plus.offsets, [1, 1] as const];
    const crowded = `${'__________/'.repeat(2)}${'1000000000/'.repeat(7)}1000000000`;
    for (const start of [
      board(START, { pattern: { name: 'own', offsets } }),
      board(crowded, { moves: 'lit' }),
    ]) {
      const session = sessionOn(start);
      session.slow = true;
      session.do({ type: 'import', board: start }, 'edit', punch(1), 2);
      const again = new Session(session.machine);
      assert.deepEqual([again.position, again.snapshot.marks], [session.position, []]);
    }
  });

  it('mends an unwinnable drawing, around its holes', () => {
    const session = sessionOn(board('_1000/00000/00000/00000/00000')).do('edit');
    for (let cell = 2; session.snapshot.par.kind !== 'unwinnable'; cell++)
      session.do(punch(cell + 2), cell + 10);
    const before = session.snapshot.cells;
    const { aid, par, cells } = session.do('makeWinnable').snapshot;
    const changed = Array.from(cells).flatMap((colour, cell) => (colour === before[cell] ? [] : cell));
    assert.deepEqual([aid, par.kind], [{ kind: 'repaired', cells: changed }, 'known']);
  });
});
