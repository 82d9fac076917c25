import assert from 'node:assert/strict';
import fc from 'fast-check';
import { press } from '../../src/engine/board';
import { dealByPresses } from '../../src/engine/deal';
import { seeded } from '../../src/engine/random';
import { classic } from '../../src/engine/rules';
import type { GameCommand, Input } from '../../src/protocol';
import { board, picture } from '../support/boards';
import { sessionOn, Tab } from '../support/session';

const START = '110/100/001';
const UNWINNABLE = '10000/00000/00000/00000/00000';
const SPACE = { type: 'press' } as const;
const tabOn = (start = board(START)) => new Tab(sessionOn(start));

describe('the page’s prediction', () => {
  it('never flickers back, however late the messages come', () => {
    const event = fc.oneof(fc.nat(24), fc.constantFrom('deliver' as const, 'receive' as const));
    fc.assert(
      fc.property(fc.array(event, { size: 'medium' }), (events) => {
        let expected = board(UNWINNABLE);
        const tab = tabOn(expected);
        for (const next of events) {
          if (typeof next === 'string') tab[next](1);
          else [expected] = [press(expected, [next]), tab.click(next)];
          assert.equal(picture(tab.view.board), picture(expected));
        }
        assert.ok(tab.settle().view.confirmed);
      }),
      { numRuns: 60 },
    );
  });

  it('shows a click only on the puzzle that it was made on, as the host does', () => {
    const tab = tabOn().type('next').click(4);
    assert.equal(tab.view.moves, 1);
    assert.deepEqual([tab.deliver(1).receive().view.moves, tab.view.confirmed], [0, false]);
    assert.equal(tab.settle().view.moves, 0);
  });

  it('does not guess where the cursor is after a key, or while the host holds', () => {
    assert.equal(tabOn().type('hint').send(SPACE).view.moves, 0);
    const tab = tabOn();
    tab.session.slow = true;
    assert.equal(tab.session.do('next').snapshot.holding, true);
    assert.equal(tab.receive().send(SPACE).view.moves, 0);
    assert.equal(tab.settle().view.moves, 1);
  });

  it('shows a win, and a press that is not allowed', () => {
    assert.ok(tabOn(board('110/100/000')).click(0, 4).view.won);
    const { view } = tabOn(board(START, { moves: 'lit' })).click(4);
    assert.deepEqual([view.moves, view.note], [0, { kind: 'wanted', light: 'lit' }]);
  });

  it('stays on a page until the map that follows it is drawn', () => {
    const tab = tabOn(board(START)).type('calendar').settle();
    tab.session.slow = true;
    assert.equal(tab.type('journey').deliver().receive().view.page?.kind, 'calendar');
    assert.equal(tab.settle().view.page?.kind, 'journey');
  });

  it('counts the solution down, keeps a proof, and drops a hint', () => {
    const games = [
      dealByPresses(classic(5), seeded(1)),
      dealByPresses({ ...classic(4), colours: 3 }, seeded(1)),
    ];
    const tabs = [...games, board('111/101/111', { moves: 'lit' })].map((start) =>
      tabOn(start).type('showSolution').settle(),
    );
    for (const tab of tabs) {
      const predicted = tab.click(...tab.session.way.slice(0, 2)).view.aid;
      assert.deepEqual([predicted.kind, predicted], ['solution', tab.settle().view.aid]);
    }
    assert.equal(tabOn(board(UNWINNABLE)).type('showWhy').settle().click(3).view.aid.kind, 'proof');
    assert.equal(
      tabOn(board(UNWINNABLE)).type('edit').type('showWhy').settle().click(3).view.aid.kind,
      'none',
    );
    assert.equal(tabOn().type('hint').settle().click(3).view.aid.kind, 'none');
  });

  it('knows whose turn it is in Toggle', () => {
    const tab = tabOn(board(START, { moves: 'alternate' }))
      .click(8)
      .settle();
    assert.deepEqual([tab.click(0).view.moves, tab.click(2).view.moves], [1, 2]);
  });

  it('no longer calls a solution the shortest after a wrong press', () => {
    const { aid } = tabOn().type('showSolution').settle().click(4).view;
    assert.ok(aid.kind === 'solution' && !aid.shortest);
  });

  it('plays on with no host, whatever was asked of it', () => {
    const tab = tabOn()
      .type('next')
      .send({ type: 'deal', wish: { variant: 'cube' } })
      .send(SPACE);
    tab.prediction.disregardKeys();
    assert.equal(tab.send(SPACE).view.moves, 2);
  });
});

describe('keys', () => {
  it('press the new puzzle after N, and the hint after H', () => {
    const { view } = tabOn()
      .type('next')
      .send(SPACE)
      .send({ type: 'press', cells: [4] }, true)
      .settle();
    assert.deepEqual([view.puzzle === 'first', view.moves], [false, 2]);
    assert.ok(tabOn(board('000/001/011')).type('hint').send(SPACE).settle().view.won);
  });

  it('leave with Escape what the key before it opened, and no more', () => {
    const ESCAPE: Input = { type: 'escape' };
    const tab = tabOn().type('edit').settle().type('help').type('journey');
    const seen = [1, 2, 3].map(() => {
      const { page, sheet, editing } = tab.send(ESCAPE).settle().view;
      return [page, sheet?.kind, editing];
    });
    assert.deepEqual(seen, [
      [undefined, 'help', true],
      [undefined, undefined, true],
      [undefined, undefined, false],
    ]);
  });

  it('take effect in the order typed, however late the host and its answers are', () => {
    const key = fc.oneof(
      fc.constantFrom<GameCommand>('next', 'hint', 'undo', 'redo', 'restart', 'edit', 'mark', 'chaseLights'),
      fc.constantFrom<GameCommand>('journey', 'help'),
      fc.constantFrom<Input>(
        { type: 'escape' },
        SPACE,
        SPACE,
        { type: 'step', down: 1, right: 0 },
        { type: 'step', down: 0, right: 1 },
      ),
    );
    const lag = fc.record({ delivered: fc.nat(3), received: fc.nat(3), thought: fc.boolean() });
    fc.assert(
      fc.property(fc.array(fc.tuple(key, lag), { maxLength: 20, size: 'max' }), (typing) => {
        const [prompt, late] = [tabOn(), tabOn()];
        late.session.slow = true;
        for (const [typed, { delivered, received, thought }] of typing) {
          for (const tab of [prompt, late])
            if (typeof typed === 'string') tab.type(typed);
            else tab.send(typed);
          prompt.settle();
          late.deliver(delivered).receive(received);
          if (thought) late.session.think();
        }
        const seen = ({ position, view }: Tab) => [
          position,
          view.cursor,
          view.marks,
          view.editing,
          view.help,
          view.page?.kind,
          view.sheet?.kind,
        ];
        assert.deepEqual(seen(late.settle()), seen(prompt));
      }),
      { numRuns: 60 },
    );
  });
});
