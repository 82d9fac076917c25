import assert from 'node:assert/strict';
import { mock } from 'node:test';
import fc from 'fast-check';
import { fromDigits, isSolved, listPresses, press, total, type Board } from '../../src/engine/board';
import { dealByPresses } from '../../src/engine/deal';
import { seeded } from '../../src/engine/random';
import { classic, customPattern } from '../../src/engine/rules';
import { solve } from '../../src/engine/solver/solve';
import { finish } from '../../src/engine/work';
import { HELP, startRound } from '../../src/game/round';
import { saveGame } from '../../src/game/saved/game';
import type { Wish } from '../../src/game/wish';
import { Runner } from '../../src/host/runner';
import { inSlices } from '../../src/host/slices';
import { parsePageMessage } from '../../src/protocol';
import { begin, roundOf } from '../../src/session/state';
import { anyRules, board } from '../support/boards';
import { CLASSIC, gameOn, loaded, Machine, Session, sessionOn, type Deed } from '../support/session';
import { until } from '../support/until';

const START = '110/100/001';
const UNWINNABLE = '10000/00000/00000/00000/00000';
const presence = (visible: boolean, focused = visible): Deed => ({ type: 'presence', visible, focused });

const fewest = (position: Board) => {
  const verdict = finish(solve(position));
  return verdict.kind === 'winnable' ? total(verdict.presses) : NaN;
};

const anyDeal = fc
  .tuple(anyRules(3, 6), fc.nat())
  .map(([rules, seed]) => dealByPresses(rules, seeded(seed)))
  .filter((start) => !isSolved(start));

describe('the clock', () => {
  it('starts at the first press, and runs only while the game has focus', () => {
    const session = sessionOn(board(START));
    const after = (milliseconds: number, ...deeds: Deed[]) =>
      session.do(...deeds).wait(milliseconds).snapshot.elapsed;
    assert.equal(after(5000), 0);
    assert.equal(after(2000, 4), 2000);
    assert.equal(after(9000, presence(true, false)), 2000);
    assert.equal(after(1000, presence(true)), 3000);
    assert.equal(after(1000, 'randomize'), 0);
    assert.equal(after(0, 'undo'), 3000);
    assert.equal(after(1000, 'undo'), 4000);
  });

  for (const [name, deed] of Object.entries<Deed>({
    'the focus goes': presence(true, false),
    'the tab hides': presence(false, true),
    'a page opens': 'records',
    'the editor opens': 'edit',
    'a Rush begins': 'rush',
  })) {
    it(`stops and is saved when ${name}`, () => {
      const { machine, state } = sessionOn(board(START))
        .do(4)
        .wait(2000)
        .do(deed)
        .wait(500)
        .do({ type: 'sync' });
      for (const { history } of [state.game, loaded(machine.saved)])
        assert.equal(history.rounds[0].elapsed, 2000);
    });
  }

  it('stops at a win', () =>
    assert.equal(sessionOn(board(START)).do(4).wait(2000).win().wait(500).snapshot.elapsed, 2000));
});

describe('the coach', () => {
  it('gives hints that win in exactly the number promised, after any false start', () => {
    fc.assert(
      fc.property(anyDeal, fc.array(fc.nat(8), { maxLength: 3 }), (start, slips) => {
        const session = sessionOn(start).do(...slips);
        for (let left = fewest(session.round.board); left > 0; left--) {
          const { aid } = session.do('hint').snapshot;
          assert.ok(aid.kind === 'hint' && aid.remaining === left);
          assert.equal(session.do({ type: 'press' }).snapshot.aid.kind, 'none');
        }
        assert.ok(isSolved(session.round.board));
      }),
      { numRuns: 40 },
    );
  });

  it('keeps that promise, with no more work, where it can only say “at most”', () => {
    const session = sessionOn(dealByPresses(classic(39), seeded(1)));
    const { par } = session.snapshot;
    assert.ok(par.kind === 'known' && !par.shortest);
    session.slow = true;
    for (let left = par.count; left > 0; left = par.count - session.round.moves) {
      const { aid } = session.do('hint').snapshot;
      assert.ok(aid.kind === 'hint' && aid.remaining === left && !aid.shortest);
      const cells = session.do(aid.cell).way.slice(0, 80);
      if (cells.length > 0) session.do({ type: 'press', cells });
    }
    assert.ok(isSolved(session.round.board));
  });

  it('keeps the solution’s marks right through wrong presses and undo', () => {
    fc.assert(
      fc.property(anyDeal, fc.array(fc.option(fc.nat(8))), (start, steps) => {
        const session = sessionOn(start).do('showSolution');
        for (const step of steps) {
          const { aid } = session.do(step ?? 'undo').snapshot;
          const position = session.round.board;
          if (isSolved(position)) {
            assert.equal(aid.kind, 'none');
            return;
          }
          assert.ok(aid.kind === 'solution');
          const presses = listPresses(fromDigits(aid.presses));
          assert.ok(isSolved(press(position, presses)) && presses.length === fewest(position));
        }
      }),
      { numRuns: 40 },
    );
  });

  it('gives no hint from another puzzle that had the same presses', () => {
    const session = sessionOn(board(START)).do(4, 'hint', { type: 'import', board: board('000/001/011') }, 4);
    const { aid } = session.do('hint').snapshot;
    assert.equal(aid.kind === 'hint' && aid.remaining, 2);
  });

  it('starts from the way out that a puzzle was dealt with', () => {
    for (const way of [
      [0, 8],
      [8, 0],
    ]) {
      const round = startRound('dealt', CLASSIC, board('110/101/011', { moves: 'lit' }), way);
      const saved = saveGame({ history: { rounds: [round], at: 0 }, seen: [] });
      assert.deepEqual(new Session(Object.assign(new Machine(), { saved })).way, way);
    }
  });

  it('puts the solution away when asked again, and shows none for the next puzzle', () => {
    for (const deed of ['showSolution', 'next'] as const) {
      const { aid, help } = sessionOn(board(START)).do('showSolution', deed).snapshot;
      assert.deepEqual([aid.kind, help], ['none', deed === 'next' ? HELP.none : HELP.helped]);
    }
  });

  it('goes on solving through presses, and stops when told, on Undo and when the tab hides', () => {
    const solving = (...deeds: Deed[]) => {
      const { aid } = sessionOn(board(START)).do('solve', 0, ...deeds).snapshot;
      return aid.kind === 'solution' && aid.mode === 'playing';
    };
    assert.deepEqual(
      [
        solving(presence(true, false)),
        solving('stopSolving'),
        solving('undo'),
        solving(presence(false), presence(true)),
      ],
      [true, false, false, false],
    );
  });

  it('drops long work for a newer puzzle, and while out of sight', () => {
    const session = sessionOn(board(START));
    session.slow = true;
    session.do({ type: 'import', board: dealByPresses(classic(79), seeded(1)) });
    const { work } = session;
    assert.deepEqual(
      [session.do(0).round.moves, session.snapshot.busy, session.work === work],
      [1, true, true],
    );
    assert.deepEqual([session.do(presence(false)).snapshot.busy, session.work], [false, undefined]);
    session.do(presence(true), { type: 'import', board: board('110/100/000') }).think();
    assert.deepEqual(session.snapshot.par, { kind: 'known', count: 1, shortest: true });
  });

  it('explains an unwinnable board, mends it, and lets that be undone', () => {
    const session = sessionOn(board(UNWINNABLE)).do('hint');
    assert.deepEqual([session.snapshot.aid.kind, session.round.help], ['proof', HELP.none]);
    assert.equal(session.do(12).snapshot.aid.kind, 'proof');
    assert.equal(session.do('showWhy').snapshot.aid.kind, 'none');
    const { aid, par } = session.do('makeWinnable').snapshot;
    assert.ok(aid.kind === 'repaired' && aid.cells.length === 1 && par.kind === 'known');
    assert.equal(session.do('showWhy').note, 'winnable');
    assert.equal(session.do('undo').snapshot.par.kind, 'unwinnable');
  });

  it('counts a board that was mended in mid-play as the player’s own, with no best time', () => {
    const lines = (...deeds: Deed[]) =>
      Object.keys(
        sessionOn(board(UNWINNABLE))
          .do(...deeds, 'makeWinnable')
          .win().machine.progress.games,
      );
    assert.deepEqual([lines(), lines('chaseLights')], [['classic 5 5 2 plus 0'], ['own']]);
  });

  it('leads on from a mended or edited board to the game that it came from, and from other rules to theirs', () => {
    const after = (wish: Wish, ...deeds: Deed[]) =>
      new Session(new Machine()).do({ type: 'deal', wish }, ...deeds, 'next').round.origin;
    const [random, easy] = [{ variant: 'random' }, { variant: 'classic', difficulty: 'easy' }] as const;
    const opened = (text: string): Deed => ({ type: 'import', board: board(text) });
    const mended = after(random, opened(UNWINNABLE), 'chaseLights', 'makeWinnable');
    assert.deepEqual(mended, { kind: 'dealt', ...random });
    assert.deepEqual(after(easy, 'edit', 0, 'playBoard'), { kind: 'dealt', ...easy });
    assert.deepEqual(after(random, opened(START)), CLASSIC);
  });

  it('never mends a board into a solved one', () => {
    const { par } = sessionOn(board('00000/00000/00000/00000/00001')).do('makeWinnable').snapshot;
    assert.ok(par.kind === 'known' && par.count > 0);
  });

  it('nudges towards the hint’s press', () => {
    const session = sessionOn(board(START)).do('nudge');
    const { aid, help } = session.snapshot;
    assert.ok(aid.kind === 'nudge' && help === HELP.nudged);
    assert.ok(aid.cells.includes(session.do('hint').snapshot.cursor));
  });

  it('gives the strategy’s table free, and counts its pointer as help', () => {
    const session = sessionOn(dealByPresses(classic(5), seeded(1))).do('strategy');
    const { sheet, help, aid } = session.snapshot;
    assert.ok(sheet?.kind === 'strategy' && sheet.lesson?.table && help === HELP.none && aid.kind === 'none');
    const pointed = session.do('pointer', 0).snapshot;
    assert.ok(
      pointed.aid.kind === 'solution' && pointed.aid.mode === 'pointer' && pointed.help === HELP.helped,
    );
    assert.equal(session.do('closeSheet').snapshot.aid.kind, 'none');
    assert.equal(session.do('strategy', 'edit').snapshot.sheet, undefined);
  });

  it('reviews a win, until the player tries for par', () => {
    const session = sessionOn(board('110/100/000')).do(4, 4, 0, 'review');
    const { sheet } = session.snapshot;
    assert.ok(sheet?.kind === 'review' && sheet.review);
    assert.equal(session.do('restart').snapshot.sheet, undefined);
  });

  it('counts a copied solution as help with its own puzzle only', () => {
    const helped = (puzzle: string) => sessionOn(board(START)).do({ type: 'helped', puzzle }).round.help;
    assert.deepEqual([helped('first'), helped('other')], [HELP.helped, HELP.none]);
  });

  it('counts it though the player left the puzzle while it was solved', () => {
    for (const [away, back] of [
      ['next', 'undo'],
      ['rush', 'endRush'],
    ] as const) {
      const session = sessionOn(board(START)).do(away, { type: 'helped', puzzle: 'first' });
      assert.deepEqual([session.round.help, session.do(back).round.help], [HELP.none, HELP.helped]);
    }
  });
});

describe('where order matters', () => {
  it('a press that is not allowed says why, and costs nothing', () => {
    const session = sessionOn(board(START, { moves: 'alternate' })).do(4);
    assert.deepEqual(session.state.last.note, { kind: 'wanted', light: 'lit' });
    assert.deepEqual([session.position, session.snapshot.running], [`${START} after 0`, false]);
    assert.deepEqual(session.do(8, 0).state.last.note, { kind: 'wanted', light: 'unlit' });
  });

  it('a dead end is told at once, gets no hint, and Undo leads out', () => {
    // Where a press changes its own light, Toggle lets it be pressed again, which takes it back.
    const rest = [2, 3, 4, 5, 6, 7, 8];
    const pattern = customPattern([[0, 1], rest, ...rest.map((cell) => [cell])]);
    const session = sessionOn(board('110/000/000', { moves: 'alternate', pattern })).do(1);
    assert.deepEqual([session.snapshot.deadEnd, session.snapshot.par.kind], [true, 'known']);
    assert.deepEqual([session.do('hint').snapshot.holding, session.round.help], [false, HELP.none]);
    const { deadEnd, aid } = session.do('showSolution', 'undo').snapshot;
    assert.deepEqual([deadEnd, aid.kind], [false, 'solution']);
  });
});

describe('acts', () => {
  const slow = (...deeds: Deed[]) => {
    const session = sessionOn(board(START));
    session.slow = true;
    return session.do(...deeds);
  };

  it('wait behind a slow deal, and then take effect in order', () => {
    const deeds: Deed[] = ['next', { type: 'step', down: 1, right: 1 }, { type: 'press', seq: 7 }, 1, 'undo'];
    const session = slow(...deeds);
    assert.deepEqual(
      [session.position, session.snapshot.holding, session.snapshot.ack],
      [`${START} after 0`, true, 0],
    );
    const { ack, revision } = session.think().snapshot;
    assert.deepEqual(
      [session.position, ack, revision],
      [sessionOn(board(START)).do('next', 4).position, 7, 4],
    );
  });

  it('wait behind a slow hint, so that Space presses its light', () => {
    const session = slow(4, 'hint', { type: 'press' });
    const left = fewest(session.round.board);
    assert.equal(session.round.moves, 1);
    assert.equal(fewest(session.think().round.board), left - 1);
  });

  it('of a page that is gone are not confirmed to the next', () => {
    for (const change of [presence(false), { type: 'ready', others: [] } as const]) {
      const session = slow({ type: 'sync', seq: 6 }, 'next', { type: 'press', seq: 7 }, change).think();
      assert.deepEqual([session.round.moves, session.snapshot.ack], [1, 0]);
    }
  });

  it('that waited for work that failed do nothing, and later ones go on', () => {
    for (const slowly of ['next', 'hint', 'nudge', 'journey'] as const) {
      const session = slow(4, slowly, { type: 'press', seq: 7 }).fail();
      const { holding, ack, page } = session.snapshot;
      assert.deepEqual([holding, ack, page, session.note], [false, 7, undefined, 'failed'], slowly);
      assert.equal(session.position, sessionOn(board(START)).do(4).position);
      assert.equal(session.do(0).think().round.moves, 2);
      assert.equal(session.do('hint').think().snapshot.aid.kind, 'hint');
    }
  });

  it('from a key do nothing to a board that is behind a page', () => {
    const after = (typed: boolean) =>
      sessionOn(board(START)).do(4, 'games', { type: 'command', name: 'undo', typed });
    assert.deepEqual([after(true).round.moves, after(true).state.page], [1, 'games']);
    assert.deepEqual([after(false).round.moves, after(false).state.page], [0, undefined]);
  });

  it('close the page that they open only from a key', () => {
    for (const name of ['journey', 'calendar', 'games', 'records'] as const) {
      const after = (typed: boolean) => sessionOn(board(START)).do(name, { type: 'command', name, typed });
      assert.deepEqual([after(false).state.page, after(true).state.page], [name, undefined]);
    }
  });

  it('put nothing away while it is out of sight', () => {
    for (const name of ['help', 'strategy', 'showSolution'] as const) {
      const shown = (...deeds: Deed[]) => {
        const { sheet, aid } = sessionOn(board(START)).do(name, ...deeds).snapshot;
        return [sheet?.kind, aid.kind];
      };
      assert.deepEqual(shown(presence(false), name, presence(true)), shown(), name);
      assert.deepEqual(shown(name), [undefined, 'none'], name);
    }
  });
});

describe('the runner', () => {
  function running(start: Board, random?: () => number) {
    const machine = new Machine();
    const calls: string[] = [];
    const runner = new Runner(begin(seeded(1), gameOn(start)), {
      world: () => ({ ...machine.world(), ...(random && { random }) }),
      keep: ({ type }) => calls.push(type),
      changed: () => calls.push('changed'),
    });
    return { runner, calls };
  }
  const HARD = dealByPresses(classic(79), seeded(1));

  it('deals a classic puzzle on return, and draws it once', () => {
    const { runner, calls } = running(board(START));
    runner.send({ type: 'deal', wish: { variant: 'classic', size: '100' } });
    assert.deepEqual([roundOf(runner.state).board.cells.length, calls], [10_000, ['store', 'changed']]);
  });

  it('shares the thread during long work, and gives it up for newer', async () => {
    const { runner, calls } = running(HARD);
    runner.send({ type: 'presence', visible: true, focused: true });
    assert.ok(runner.state.thinking);
    runner.send({ type: 'import', board: board('110/100/000') });
    runner.send({ type: 'press', cells: [0] });
    await until(() => !runner.state.thinking);
    assert.equal(runner.state.known.par?.of, roundOf(runner.state).start);
    assert.ok(calls.includes('earn'));
  });

  it('logs work that throws, once, and plays on', () => {
    const fault = new Error('no dice');
    const { runner } = running(board(START), () => assert.fail(fault));
    const logged = mock.method(console, 'error', () => undefined);
    runner.send({ type: 'command', name: 'next' });
    logged.mock.restore();
    assert.deepEqual(
      [logged.mock.calls.map((call) => call.arguments), runner.state.last.note],
      [[[fault]], { kind: 'failed' }],
    );
    runner.send({ type: 'press', cells: [4] });
    assert.equal(roundOf(runner.state).moves, 1);
  });

  it('fails a command whose work throws after its first slice', async () => {
    function* late() {
      for (const end = performance.now() + 20; performance.now() < end;) yield;
      throw new Error('late');
    }
    await assert.rejects(inSlices(late()), /late/);
  });

  it('leaves no timer running while the game is out of sight', () => {
    const { runner } = running(HARD);
    const timers = () => process.getActiveResourcesInfo().filter((kind) => kind === 'Timeout').length;
    const idle = timers();
    runner.send({ type: 'presence', visible: true, focused: true });
    assert.equal(timers(), idle + 1);
    runner.send({ type: 'presence', visible: false, focused: false });
    assert.equal(timers(), idle);
  });
});

describe('a message from the page', () => {
  it('is ignored unless it is well formed', () => {
    const good = { type: 'input', seq: 1, input: { type: 'press', cells: [3] } };
    assert.deepEqual(parsePageMessage(good), good);
    const inputs = [
      ...[[-1], [1.5], '3', []].map((cells) => ({ type: 'press', cells })),
      { type: 'command', name: 'workbench.action.quit' },
      { type: 'deal', wish: { variant: 'square', colours: 9 } },
      { type: 'open', origin: { kind: 'level', level: 0 } },
    ];
    for (const message of [null, 'press', { type: 'input' }, ...inputs.map((input) => ({ ...good, input }))])
      assert.equal(parsePageMessage(message), undefined);
  });

  it('is heard without the backups that are damaged', () => {
    const ready = { type: 'ready', focused: true };
    assert.deepEqual(parsePageMessage({ ...ready, own: { version: 9 }, others: [3] }), {
      ...ready,
      own: undefined,
      others: [undefined],
    });
  });
});
