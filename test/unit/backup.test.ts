import assert from 'node:assert/strict';
import fc from 'fast-check';
import { blank, press } from '../../src/engine/board';
import { classic } from '../../src/engine/rules';
import { noProgress } from '../../src/game/progress';
import { HELP } from '../../src/game/round';
import type { GameCommand } from '../../src/protocol';
import { board, picture } from '../support/boards';
import { Machine, Session, sessionOn, Tab, TODAY, type Deed } from '../support/session';

/** No presses win it. */
const ENDLESS = board('10000/00000/00000/00000/00000');
const tabOn = (start = ENDLESS) => new Tab(sessionOn(start));
const beside = (tab: Tab) => new Tab(new Session(tab.session.machine), tab.backup);

/** The save stays as it was before these things were done. */
function unsaved(tab: Tab, act: () => unknown): Tab {
  const { machine } = tab.session;
  const { saved, progress } = machine;
  act();
  tab.settle();
  Object.assign(machine, { saved, progress });
  return tab;
}

/** Every position that Undo and Redo lead to. It leaves the store alone. */
function reachable({ session }: Tab): string[] {
  const walker = new Session(Object.assign(new Machine(), { saved: session.machine.saved }));
  walker.slow = true;
  walker.do('cancelEdit');
  while (walker.snapshot.canRedo) walker.do('redo');
  const positions = [walker.position];
  while (walker.snapshot.canUndo) positions.push(walker.do('undo').position);
  return positions;
}

describe('a page’s backup', () => {
  it('brings back presses that the save lacks, and never twice or after an undo', () => {
    const tab = tabOn().click(4).settle().click(5, 6);
    const again = tab.reload();
    assert.deepEqual([again.position, again.session.state.game.history.rounds.length], [tab.position, 1]);
    again.type('undo').settle();
    assert.equal(new Tab(again.session, tab.backup).view.moves, 2);
  });

  it('keeps the saved steps of an edit, and adds what the save lacks as one more', () => {
    const tab = tabOn().type('edit').settle();
    const states = [1, 2, 3].map((cell) => tab.click(cell).settle().position);
    const again = unsaved(tab, () => tab.click(7, 8)).reload();
    assert.equal(again.position, tab.position);
    for (const state of states.reverse())
      assert.deepEqual([again.type('undo').settle().position, again.view.editing], [state, true]);
  });

  it('brings back 30 presses made with a dead host, each with its undo', () => {
    for (const start of [ENDLESS, press(blank(classic(12)), [143])]) {
      const tab = tabOn(start).click(0, 1).type('chaseLights').settle();
      const before = tab.position;
      tab.click(...Array.from({ length: 30 }, (_, i) => (i * 7) % 25));
      const { session } = tab.reload();
      assert.equal(session.position, tab.position);
      for (let i = 0; i < 30; i++) session.do('undo');
      assert.equal(session.position, before);
    }
  });

  it('brings back any play whose saves were lost', () => {
    const names: GameCommand[] = ['undo', 'redo', 'restart', 'next', 'edit', 'mark', 'chaseLights', 'hint'];
    const deeds = fc.array(fc.oneof(fc.nat(24), fc.constantFrom(...names)), { maxLength: 8 });
    fc.assert(
      fc.property(deeds, deeds, fc.array(fc.nat(24)), (kept, lost, unsent) => {
        const tab = tabOn();
        const play = (all: typeof kept) => {
          for (const deed of all) (typeof deed === 'number' ? tab.click(deed) : tab.type(deed)).settle();
        };
        play(kept);
        unsaved(tab, () => play(lost)).click(...unsent);
        const seen = ({ position, view }: Tab) => [position, view.marks, view.editing, view.help, view.code];
        assert.deepEqual(seen(tab.reload()), seen(tab));
      }),
      { numRuns: 100 },
    );
  });

  it('brings back the game when there is no save at all', () => {
    const tab = tabOn().click(1, 2).settle();
    tab.session.machine.saved = undefined;
    const { position, session } = tab.reload();
    assert.deepEqual([position, session.state.game.history.rounds.length], [tab.position, 1]);
    assert.equal(session.do('next', 'undo').position, position);
  });

  it('brings back an edit to the same host, when only the page was lost', () => {
    const tab = tabOn().type('edit').settle().click(7);
    assert.equal(new Tab(tab.session, tab.backup).position, tab.position);
  });

  it('brings back a drawing that no Undo, Cancel or new puzzle then loses', () => {
    const tab = tabOn().type('edit').settle().click(7);
    assert.equal(tab.reload().session.do({ kind: 'level', level: 1 }, 'undo').position, tab.position);
    const other = tabOn().type('edit').settle().click(7);
    assert.equal(other.reload().session.do('undo', 'redo').position, other.position);
    const third = tabOn().type('edit').settle().click(7);
    assert.equal(third.reload().session.do('cancelEdit', 'restoreEdit').position, third.position);
  });

  it('does not repeat a press that waits behind a hint', () => {
    const tab = tabOn(board('110/100/001'));
    const { session } = tab;
    session.slow = true;
    session.do({ type: 'import', board: board('111/100/001') });
    tab.receive().send({ type: 'command', name: 'hint' }).click(4).deliver();
    assert.equal(session.state.waiting.length, 1);
    session.do(
      { type: 'presence', visible: false, focused: false },
      { type: 'presence', visible: true, focused: true },
    );
    assert.equal(new Tab(session, tab.backup).view.moves, 1);
  });

  it('does not bring back a win after the records are reset', () => {
    const tab = new Tab(sessionOn(ENDLESS).do({ kind: 'daily', day: TODAY }).win()).reload();
    tab.session.machine.progress = noProgress(1);
    assert.deepEqual(new Tab(tab.session, tab.backup).session.machine.tally, [0, 0]);
  });

  it('keeps the clock', () => {
    const tab = tabOn().click(1).settle();
    tab.session.wait(28_000).do(2).wait(30_000).do({ type: 'sync' });
    assert.equal(tab.receive().reload().view.elapsed, 58_000);
  });

  it('counts a win whose record was lost, once', () => {
    const tab = tabOn(board('110/100/000'));
    const again = unsaved(tab, () => tab.click(0)).reload();
    assert.deepEqual(again.reload().session.machine.tally, [1, 1]);
  });

  it('gives its help and its win to every attempt at the puzzle', () => {
    const hinted = tabOn(board('110/100/000')).click(8).settle();
    const { session } = unsaved(hinted, () => hinted.type('restart').settle().type('hint')).reload();
    session.do('undo').win();
    assert.deepEqual([session.round.help, session.machine.tally[1]], [HELP.helped, 0]);

    const a = tabOn(board('110/100/000')).click(8).settle();
    const b = beside(a);
    a.click(8, 0).settle().type('restart').settle();
    assert.equal(a.reload(b.click(7).settle()).session.do('undo').win().machine.tally[0], 1);
  });

  it('does not replace what the player has asked of a new host', () => {
    const tab = tabOn().click(1);
    const again = new Tab(new Session(tab.session.machine).do({ kind: 'level', level: 1 }), tab.backup);
    assert.equal(again.view.origin.kind, 'level');
    assert.equal(again.type('undo').settle().position, tab.position);
  });

  it('counts a win that no host saw, once and with its stars, though another puzzle is in view', () => {
    for (const named of [undefined, { kind: 'level', level: 1 }, { kind: 'daily', day: TODAY }] as const)
      for (const own of named ? [true, false] : [true]) {
        const session = sessionOn(board('110/100/000'));
        const tab = new Tab(named ? session.do(named) : session);
        const { backup } = tab.click(...session.way);
        const next = new Session(session.machine).do({ kind: 'journey', chapter: 0, index: 0 });
        const again = own ? new Tab(next, backup) : new Tab(next, undefined, [backup]);
        assert.deepEqual([again.view.origin.kind, session.machine.tally], ['journey', [1, 1]]);
        again.type('undo').settle().reload(tab).reload(tab);
        assert.deepEqual(session.machine.tally, [1, 1]);
      }
  });

  it('keeps a drawing that no host saw, whatever was asked of the new one', () => {
    const drawn = () => tabOn().type('edit').settle().click(7, 8);
    const [a, b, c] = [drawn(), drawn(), drawn()];
    const level = new Tab(new Session(a.session.machine).do({ kind: 'level', level: 1 }), a.backup);
    assert.deepEqual([level.view.origin.kind, reachable(level).includes(a.position)], ['level', true]);
    const records = new Tab(new Session(b.session.machine).do('records'), b.backup);
    assert.deepEqual([records.view.page?.kind, records.position], ['records', b.position]);
    assert.ok(reachable(new Tab(new Session(c.session.machine), undefined, [c.backup])).includes(c.position));
  });

  it('is passed over when it makes no sense', () => {
    const tab = tabOn().click(1, 2);
    const changes = [
      { code: 'LO1-' },
      { cells: '01' },
      { cells: '2'.repeat(25) },
      { tail: '(' },
      { moves: 1 },
      { moves: 0, tail: '' },
      { marks: [25] },
    ];
    for (const change of changes)
      assert.equal(
        new Tab(sessionOn(ENDLESS), { ...tab.backup, ...change }).position,
        `${picture(ENDLESS)} after 0`,
      );
  });
});

describe('two windows on one save', () => {
  it('each come back to their own board, with the other’s behind it', () => {
    const a = tabOn().click(0, 1, 2).settle();
    const b = beside(a);
    a.click(3, 4, 5, 6, 7, 8, 9).settle();
    b.click(20).settle();
    const again = a.reload(b);
    assert.equal(again.position, a.position);
    assert.equal(b.reload(again).position, b.position);
    assert.ok(reachable(again).includes(a.position) && reachable(again).includes(b.position));
  });

  it('come back to no earlier puzzle, with the other’s game behind each', () => {
    const a = tabOn();
    const b = beside(a).type('next').settle().click(3).settle();
    const again = b.reload(a.click(4).settle().reload(b));
    assert.deepEqual([again.position, again.view.earlier], [b.position, false]);
    assert.ok(reachable(again).includes(a.position));
  });

  it('keep their moves for Redo when the other is reloaded', () => {
    const a = tabOn().click(1, 2).settle();
    const b = beside(a).type('next').settle().click(3, 4, 5).settle().type('undo').settle();
    const { log, played } = b.reload(a.reload(b)).session.round;
    assert.deepEqual([played, log.length], [2, 3]);
  });

  it('show no board that neither had, and lose neither game, in any interleaving', () => {
    const deed = fc.oneof(
      { weight: 2, arbitrary: fc.nat(3) },
      fc.constantFrom('undo' as const, 'undo' as const, 'next' as const, 'restart' as const, 'blur' as const),
      fc.constant('reload' as const),
    );
    fc.assert(
      fc.property(
        fc.array(fc.tuple(fc.nat(1), deed), { maxLength: 20, size: 'max' }),
        fc.nat(1),
        (deeds, last) => {
          const first = tabOn();
          const tabs = [first, beside(first)];
          const reload = (i: number) => {
            const { position } = tabs[i];
            tabs[i] = tabs[i].reload(tabs[1 - i]);
            assert.equal(tabs[i].position, position);
          };
          for (const [i, done] of deeds) {
            if (done === 'reload') reload(i);
            else if (done === 'blur') tabs[i].session.do({ type: 'presence', visible: true, focused: false });
            else (typeof done === 'number' ? tabs[i].click(done) : tabs[i].type(done)).settle();
          }
          reload(last);
          reload(1 - last);
        },
      ),
      { numRuns: 150 },
    );
  });

  it('keep the game of one that was closed, though the other overwrote it', () => {
    const a = tabOn();
    const b = beside(a).type('next').settle().click(1, 2).settle();
    const again = a.click(7).settle().reload(b);
    assert.deepEqual([again.position, reachable(again).includes(b.position)], [a.position, true]);
    const { length } = again.session.state.game.history.rounds;
    assert.equal(again.reload(b).session.state.game.history.rounds.length, length);
  });

  it('keep an edit that the other left', () => {
    const a = tabOn().type('edit').settle().click(7).settle();
    beside(a).type('cancelEdit').settle();
    const again = a.reload();
    assert.deepEqual([again.position, again.view.editing], [a.position, true]);
  });

  it('leave the other’s edit open, and go back to no board that the save has gone past', () => {
    const a = tabOn().click(1).settle();
    const { backup } = a;
    const b = beside(a).type('edit').settle();
    assert.ok(a.reload().view.editing);
    a.click(2).settle();
    const { position } = beside(a).click(3).settle();
    assert.equal(new Tab(new Session(b.session.machine), backup).position, position);
  });

  it('keep the other’s drawing behind a press that it overwrote', () => {
    const a = tabOn();
    const b = beside(a);
    a.click(1).settle();
    b.type('edit').settle().click(7).settle();
    const again = a.reload(b);
    assert.deepEqual([again.position, reachable(again).includes(b.position)], [a.position, true]);
  });

  it('leave a dealt puzzle’s win to the window whose link is stalled', () => {
    const a = tabOn(board('110/100/000'));
    const b = beside(a).type('next').settle();
    a.click(4)
      .settle()
      .reload(b.click(...b.session.way));
    assert.deepEqual(b.settle().session.machine.tally, [1, 1]);
  });

  it('do not bring back a helped win after the records are reset', () => {
    const a = tabOn();
    const b = beside(a);
    b.session.do({ kind: 'level', level: 1 }, 'hint').win();
    a.click(4).settle().session.machine.progress = noProgress(1);
    assert.deepEqual(a.reload(b.settle()).session.machine.progress, noProgress(1));
  });

  it('keep only the last state of a drawing that goes on in the other', () => {
    let a = tabOn();
    const b = beside(a).type('edit').settle();
    for (const cell of [5, 6, 7]) {
      b.click(cell).settle();
      a = a.click(cell).settle().reload(b);
    }
    const drawings = a.session.state.game.history.rounds.filter(({ origin }) => origin.kind === 'own');
    assert.deepEqual(
      drawings.map(({ board }) => `${picture(board)} after 0`),
      [b.position],
    );
  });

  it('keep both drawings where each went its own way from one draft', () => {
    const a = tabOn().type('edit').settle().click(1).settle();
    const b = beside(a);
    a.click(10).settle();
    const { position } = b.click(2, 3, 4).settle();
    b.session.do({ kind: 'level', level: 1 });
    const positions = reachable(b.settle().reload(a));
    assert.ok(positions.includes(position) && positions.includes(a.position));
  });

  it('keep both drawings while both are still drawing', () => {
    const a = tabOn().type('edit').settle().click(1).settle();
    const b = beside(a);
    a.click(10).settle();
    const again = a.reload(b.click(2, 3, 4).settle());
    assert.deepEqual([again.position, reachable(again).includes(b.position)], [a.position, true]);
  });

  it('keep both drawings, whichever window’s strokes were saved', () => {
    const stroke = fc.tuple(fc.nat(1), fc.nat(24), fc.boolean());
    fc.assert(
      fc.property(fc.array(stroke, { minLength: 2, maxLength: 6 }), (strokes) => {
        const a = tabOn().type('edit').settle().click(12).settle();
        const tabs = [a, beside(a)];
        for (const [i, cell, saved] of strokes) {
          tabs[i].click(cell);
          if (saved) tabs[i].settle();
        }
        const again = a.reload(tabs[1]);
        const kept = [again.position, ...reachable(again)];
        for (const i of new Set(strokes.map(([i]) => i)))
          assert.ok(kept.includes(tabs[i].position) || !tabs[i].position.includes('1'));
      }),
      { numRuns: 100 },
    );
  });

  it('count a level’s lost win, though the other took its backup in first', () => {
    for (const busy of [false, true]) {
      const a = new Tab(sessionOn(ENDLESS).do({ kind: 'level', level: 1 }));
      const b = beside(a);
      if (busy) b.click(8).settle();
      unsaved(a, () => a.click(...a.session.way));
      assert.deepEqual(a.reload(b.reload(a)).session.machine.tally, [1, 1]);
    }
  });

  it('keep the marks and help of a drawing that was taken up, and count each state of it as a puzzle', () => {
    const takenUp = () => {
      const a = tabOn(board('110/100/000'));
      const b = beside(a).type('edit').settle().click(8).settle();
      return [a.click(4).settle().reload(b).type('undo').type('undo').settle(), b];
    };
    const [a, b] = takenUp();
    a.send({ type: 'mark', cells: [3] })
      .type('hint')
      .type('redo')
      .settle();
    const { view } = a.reload(b.click(7, 7)).type('undo').settle();
    assert.deepEqual([view.origin.kind, view.marks, view.help], ['own', [3], HELP.helped]);

    const [c, d] = takenUp();
    const { rounds } = c.reload(d.click(7)).session.state.game.history;
    assert.equal(new Set(rounds.map(({ puzzle }) => puzzle)).size, 3);
  });

  it('do not weigh a saved win again, after a reset or after the other’s help', () => {
    const won = (...deeds: Deed[]) => {
      const a = tabOn();
      a.session.do({ kind: 'level', level: 1 }, 8, 8, 8, 8, 8, 8).win();
      const b = beside(a.settle());
      b.session.do(...deeds);
      return [a, b.settle()];
    };
    const [a, b] = won({ kind: 'journey', chapter: 0, index: 0 });
    a.session.machine.progress = noProgress(1);
    assert.deepEqual(a.reload(b).session.machine.progress, noProgress(1));

    const [c, d] = won({ kind: 'level', level: 1 }, 'showSolution');
    const { progress } = c.session.machine;
    assert.deepEqual(c.reload(d).session.machine.progress, progress);
  });

  it('count a win once, and share help', () => {
    const a = tabOn(board('110/100/000'));
    const b = beside(a);
    a.click(0).settle();
    b.click(4).settle();
    assert.deepEqual(a.reload(b).session.machine.tally, [1, 1]);

    const c = tabOn(board('110/100/000'));
    const d = beside(c);
    c.click(8).settle();
    d.click(4).type('hint').settle();
    assert.equal(c.reload(d).view.help, HELP.helped);
  });
});
