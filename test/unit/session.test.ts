import assert from 'node:assert/strict';
import fc from 'fast-check';
import { blank, fromDigits, isSolved, listPresses, press, total, type Board } from '../../src/engine/board';
import { dealByPresses } from '../../src/engine/deal';
import { seeded } from '../../src/engine/random';
import { classic } from '../../src/engine/rules';
import { solve } from '../../src/engine/solver/solve';
import { finish } from '../../src/engine/work';
import { parsePageMessage } from '../../src/protocol';
import { layOut } from '../../webview/layout';
import { Prediction } from '../../webview/prediction';
import { anyRules, board, picture } from '../support/boards';
import { sessionOn } from '../support/session';
import { until } from '../support/until';

async function idle({ session }: ReturnType<typeof sessionOn>) {
  return until(
    () => session.snapshot(),
    ({ busy }) => !busy,
    60_000,
  );
}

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
    const { session, world } = sessionOn(board('110/100/001'));
    const after = (milliseconds: number) => {
      world.time += milliseconds;
      return session.snapshot().elapsed;
    };
    assert.equal(after(5000), 0);
    session.press([4]);
    assert.equal(after(2000), 2000);
    session.setPresence(true, false);
    assert.equal(after(9000), 2000);
    assert.equal(world.stored?.rounds[0].elapsed, 2000);
    session.setPresence(true, true);
    assert.equal(after(1000), 3000);
    session.run('randomize');
    assert.equal(after(1000), 0);
    session.run('undo');
    assert.equal(after(0), 3000);
  });
});

describe('the coach', () => {
  it('gives hints that win in exactly the number promised, after any false start', async () => {
    await fc.assert(
      fc.asyncProperty(anyDeal, fc.array(fc.nat(8), { maxLength: 3 }), async (start, slips) => {
        const table = sessionOn(start);
        for (const cell of slips) table.session.press([cell]);
        for (let left = fewest(table.session.round.board); left > 0; left--) {
          table.session.run('hint');
          const { aid } = await idle(table);
          assert.ok(aid.kind === 'hint' && aid.remaining === left);
          table.session.press([aid.cell]);
        }
        assert.ok(isSolved(table.session.round.board));
      }),
      { numRuns: 60 },
    );
  });

  it('keeps that promise where it can only say “at most”', async () => {
    const table = sessionOn(dealByPresses(classic(39), seeded(1)));
    assert.ok(table.session.snapshot().busy);
    const { par } = await idle(table);
    assert.ok(par.kind === 'known' && !par.shortest);
    for (let left = par.count; left > 0; left--) {
      table.session.run('hint');
      const { aid } = table.session.snapshot();
      assert.ok(aid.kind === 'hint' && aid.remaining === left && !aid.shortest);
      table.session.press([aid.cell]);
    }
    assert.ok(isSolved(table.session.round.board));
  });

  it('keeps the solution’s marks right through wrong presses and undo', async () => {
    await fc.assert(
      fc.asyncProperty(anyDeal, fc.array(fc.option(fc.nat(8))), async (start, steps) => {
        const table = sessionOn(start);
        table.session.run('showSolution');
        for (const step of steps) {
          if (step === null) table.session.run('undo');
          else table.session.press([step]);
          const { aid } = await idle(table);
          const position = table.session.round.board;
          if (isSolved(position)) return;
          assert.ok(aid.kind === 'solution');
          const presses = listPresses(fromDigits(aid.presses));
          assert.ok(isSolved(press(position, presses)) && presses.length === fewest(position));
        }
      }),
      { numRuns: 60 },
    );
  });

  it('drops long work for a newer puzzle, and while out of sight', async () => {
    const table = sessionOn(dealByPresses(classic(79), seeded(1)));
    table.session.press([0]);
    assert.deepEqual([table.session.snapshot().moves, table.session.snapshot().busy], [1, true]);
    table.session.setPresence(false, false);
    assert.ok(!table.session.snapshot().busy);
    table.session.setPresence(true, true);
    table.session.open({ kind: 'own' }, board('110/100/000'));
    assert.deepEqual((await idle(table)).par, { kind: 'known', count: 1, shortest: true });
  });

  it('explains an unwinnable board, mends it, and lets that be undone', async () => {
    const table = sessionOn(board('10000/00000/00000/00000/00000'));
    table.session.run('hint');
    assert.deepEqual([(await idle(table)).aid.kind, table.session.round.helped], ['proof', false]);
    table.session.run('showWhy');
    assert.equal(table.session.snapshot().aid.kind, 'none');
    table.session.press([12]);
    table.session.run('makeWinnable');
    const { aid, par } = await idle(table);
    assert.ok(aid.kind === 'repaired' && aid.cells.length === 1 && par.kind === 'known');
    table.session.run('undo');
    assert.ok(table.session.unwinnable);
  });

  it('never mends a board into a solved one', async () => {
    const table = sessionOn(board('00000/00000/00000/00000/00001'));
    await idle(table);
    table.session.run('makeWinnable');
    const { par } = await idle(table);
    assert.ok(par.kind === 'known' && par.count > 0);
  });
});

describe('a win', () => {
  it('counts once, however often it is undone or restarted', async () => {
    const table = sessionOn(board('110/100/000'));
    await idle(table);
    for (const back of ['undo', 'restart', 'undo'] as const) {
      table.session.press([0]);
      table.session.run(back);
    }
    table.session.run('redo');
    assert.deepEqual(
      Object.values(table.world.records().games).map(({ by }) => by),
      [{ test: [1, 1] }],
    );
  });

  it('counts even if the player moves on before par is known', () => {
    const { session, world } = sessionOn(press(blank(classic(39)), [5, 700]));
    session.press([5, 700]);
    assert.equal(session.snapshot().par.kind, 'pending');
    session.open({ kind: 'own' }, board('110/100/000'));
    assert.deepEqual(
      Object.values(world.records().games).map(({ by }) => by),
      [{ test: [1, 0] }],
    );
  });

  for (const help of ['hint', 'showSolution', 'solve'] as const) {
    it(`sets no record after ${help}`, async () => {
      const table = sessionOn(board('110/100/000'));
      await idle(table);
      table.session.run(help);
      table.session.press([0]);
      assert.deepEqual([table.session.snapshot().helped, table.world.records().games], [true, {}]);
    });
  }
});

describe('the page’s prediction', () => {
  it('never flickers back, however late the snapshots come', () => {
    fc.assert(
      fc.property(fc.array(fc.option(fc.nat(24), { freq: 2 }), { size: 'medium' }), (events) => {
        const start = board('10000/00000/00000/00000/00000');
        const { session } = sessionOn(start);
        const [prediction, replies] = [new Prediction(), [] as Parameters<Prediction['confirm']>[]];
        prediction.confirm(session.snapshot(), 0);
        let expected = start;
        for (const cell of events) {
          if (cell !== null) {
            const { seq, cells } = prediction.press(prediction.view() ?? assert.fail(), [cell]);
            session.press(cells);
            replies.push([session.snapshot(), seq]);
            expected = press(expected, cells);
          } else {
            for (const reply of replies.splice(0, 1)) prediction.confirm(...reply);
          }
          assert.equal(picture(prediction.view()?.board ?? blank(start.rules)), picture(expected));
        }
      }),
    );
  });
});

describe('the presses of a page that was reloaded', () => {
  it('are played if the save lacks them, and never twice or after an undo', () => {
    const { session } = sessionOn(board('110/100/001'));
    const prediction = new Prediction();
    prediction.confirm(session.snapshot(), 0);
    const recent = [4, 5, 6].map((cell) => prediction.press(session.snapshot(), [cell]));
    session.press([4]);
    session.recover(recent);
    assert.deepEqual(session.round.board, press(board('110/100/001'), [4, 5, 6]));
    session.run('undo');
    session.recover(recent);
    assert.equal(session.round.moves, 2);
  });
});

describe('a message from the page', () => {
  it('is ignored unless it is well formed', () => {
    const good = { type: 'press', seq: 1, deal: 1, revision: 0, cells: [3] };
    assert.deepEqual(parsePageMessage(good), good);
    const bad = [
      null,
      'press',
      { type: 'press' },
      { ...good, cells: [-1] },
      { ...good, cells: [1.5] },
      { ...good, cells: '3' },
      { type: 'command', name: 'workbench.action.quit' },
      { type: 'colours', colours: 9 },
    ];
    for (const message of bad) assert.equal(parsePageMessage(message), undefined);
  });
});

describe('the layout', () => {
  it('is max(250, 60n) by 60n when there is room', () => {
    for (let n = 3; n <= 12; n++) {
      const { light, width, height } = layOut(classic(n), 1400, 1000);
      assert.deepEqual([light, width, height], [50, Math.max(250, 60 * n), 60 * n]);
    }
  });

  it('always leaves the footer in view, and scrolls only large boards, at a size that can be clicked', () => {
    const [side, room] = [fc.integer({ min: 3, max: 100 }), fc.integer({ min: 200, max: 2000 })];
    fc.assert(
      fc.property(
        fc.oneof(side, fc.constant(9)),
        fc.oneof(side, fc.constant(9)),
        room,
        room,
        (rows, columns, across, down) => {
          const { light, width, height, scrolls } = layOut({ rows, columns }, across, down);
          assert.ok(light <= 50 && width <= across && height + 60 <= down);
          assert.ok(
            scrolls
              ? light === 24 && Math.max(rows, columns) > 9
              : light * rows <= height && light * columns <= width,
          );
        },
      ),
      { numRuns: 2000 },
    );
  });
});
