import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { blank, press, total } from '../../src/engine/board';
import { build, dailyDesign, levelDesign } from '../../src/engine/levels';
import { seeded } from '../../src/engine/random';
import { classic } from '../../src/engine/rules';
import { solve } from '../../src/engine/solver/solve';
import { fromCode, toCode } from '../../src/notation/code';
import { finish } from '../../src/engine/work';
import { apply, current, mark, newGame, type Action, type Game } from '../../src/game/game';
import { isWon } from '../../src/game/round';
import { BUDGET, fit, load, save } from '../../src/game/save';
import codes from '../fixtures/codes-1.json';
import saved from '../fixtures/game-1.json';
import { anyBoard, anyRules, board, picture } from '../support/boards';

const CLASSIC = { kind: 'dealt', variant: 'classic' } as const;
const START = '110/100/001';

type Step = number | Action | Exclude<Action, { type: 'press' | 'open' }>['type'];
const toAction = (step: Step): Action =>
  typeof step === 'number'
    ? { type: 'press', cells: [step] }
    : typeof step === 'string'
      ? { type: step }
      : step;
const play = (game: Game, ...steps: Step[]) => {
  const random = seeded(1);
  return steps.reduce((next, step) => apply(next, toAction(step), random), game);
};
const played = (...steps: Step[]) => play(newGame(CLASSIC, board(START)), ...steps);
const state = (game: Game) => `${picture(current(game).board)} after ${current(game).moves}`;
const reloaded = (game: Game) => load(JSON.parse(JSON.stringify(save(game))));

const anySteps = fc.array(
  fc.oneof(
    { weight: 2, arbitrary: fc.nat(8) },
    fc.constantFrom<Step>(
      'chase',
      'undo',
      'undo',
      'redo',
      'restart',
      'randomize',
      'next',
      'edit',
      'playDraft',
      'cancelDraft',
      'clearDraft',
    ),
  ),
  { maxLength: 40, size: 'max' },
);

describe('a game', () => {
  it('counts a chase’s presses as moves, and undoes it in one step', () => {
    assert.equal(state(played('chase')), '000/000/010 after 4');
    assert.equal(state(played('chase', 'undo')), `${START} after 0`);
    assert.equal(state(played('chase', 'undo', 'redo')), '000/000/010 after 4');
  });

  it('takes no presses once it is won, or outside the board', () => {
    const won = play(newGame(CLASSIC, board('110/100/000')), 0);
    assert.ok(isWon(current(won)));
    assert.equal(play(won, 4, 'chase'), won);
    assert.equal(state(played(9)), state(played()));
  });

  it('starts the score afresh on Randomize, even after a win', () => {
    const round = current(play(newGame(CLASSIC, board('110/100/000')), 0, 'randomize'));
    assert.ok(round.moves === 0 && total(round.board.cells) > 0);
  });

  for (const step of [
    'restart',
    'randomize',
    'next',
    { type: 'open', origin: CLASSIC, board: blank(classic(7)) },
  ] as const) {
    it(`comes back whole when ${typeof step === 'string' ? step : 'a new puzzle'} is undone`, () => {
      assert.equal(current(played(4, 5, step)).moves, 0);
      assert.deepEqual(current(played(4, 5, step, 'undo')), current(played(4, 5)));
      assert.deepEqual(current(played(4, 5, step, 'undo', 'redo')), current(played(4, 5, step)));
    });
  }

  it('forgets what could be redone once something else is done', () => {
    assert.equal(state(played(4, 5, 'undo', 1, 'redo')), state(played(4, 1)));
    assert.equal(state(played(4, 5, 'undo', 'restart', 'undo', 'redo')), `${START} after 0`);
  });

  it('stays helped through undo and restart, but not in the next puzzle', () => {
    const helped = mark(played(4, 'restart', 5), 'helped');
    assert.deepEqual(
      [play(helped, 'restart'), play(helped, 'undo', 'undo'), play(helped, 'next')].map(
        (game) => current(game).helped,
      ),
      [true, true, false],
    );
  });

  it('sets single lights in edit mode, then plays them or goes back', () => {
    assert.equal(picture(current(played('edit', 4)).board), '110/110/001');
    assert.equal(state(played('edit', 'clearDraft', 4, 'playDraft', 4)), '010/101/010 after 1');
    assert.deepEqual(current(played(2, 'edit', 4, 'clearDraft', 'cancelDraft')), current(played(2)));
  });

  it('can still redo after an edit is cancelled', () =>
    assert.equal(state(played(4, 5, 'undo', 'edit', 1, 'cancelDraft', 'redo')), state(played(4, 5))));

  const daily = { type: 'open', origin: { kind: 'daily', day: 5 }, board: board('110/100/000') } as const;

  it('finds the day’s puzzle as it was left, or as it was first won', () => {
    assert.equal(state(played(daily, 3, 'next', daily)), state(played(daily, 3)));
    assert.equal(state(played(daily, 4, 4, 0, 'restart', 0, 'next', daily)), '000/000/000 after 3');
  });

  it('remembers help with the day’s puzzle, even when undo has dropped it', () => {
    const dropped = play(mark(played(daily), 'helped'), 'undo', 4);
    assert.deepEqual(reloaded(dropped), { kind: 'loaded', value: dropped });
    assert.deepEqual([dropped.rounds.length, current(play(dropped, daily)).helped], [1, true]);
  });

  it('undoes any history back to its start', () => {
    fc.assert(
      fc.property(anySteps, (steps) => {
        assert.equal(state(play(played(...steps), ...new Array<Step>(80).fill('undo'))), `${START} after 0`);
      }),
    );
  });
});

describe('a saved game', () => {
  it('loads as it was, history and all', () => {
    fc.assert(
      fc.property(anyBoard(anyRules(3, 12)), anySteps, (start, steps) => {
        const game = play(newGame(CLASSIC, start), ...steps);
        assert.deepEqual(reloaded(game), { kind: 'loaded', value: game });
      }),
      { numRuns: 100 },
    );
  });

  it('opens from the fixture of version 1', () => {
    const loaded = load(saved);
    assert.ok(loaded.kind === 'loaded');
    assert.deepEqual(
      loaded.value.rounds.map((round) => `${round.origin.kind} ${picture(round.board)} ${round.moves}`),
      [
        'dealt 000/000/010 4',
        'level 000/000/000 1',
        'own 110/010/010 8',
        'daily 11000/10000/00000/00000/00000 0',
        'draft 000/020/000 2',
      ],
    );
    assert.deepEqual(save(loaded.value), saved);
  });

  it('is told apart when damaged or newer', () => {
    const good = save(played(4, 'chase'));
    const round = good.rounds[0];
    const damaged = [
      null,
      'text',
      [],
      { ...good, at: 1 },
      { ...good, rounds: [] },
      ...[
        { code: round.code.slice(0, -1) },
        { log: '~' },
        { log: `${round.log}(` },
        { cursor: 2 },
        { cursor: 99 },
        { elapsed: -1 },
        { origin: { kind: 'other' } },
        { folded: { pressed: '1', moves: 1 } },
        { code: toCode(blank(classic(101))) },
      ].map((change) => ({ ...good, rounds: [{ ...round, ...change }] })),
    ];
    for (const data of damaged) assert.equal(load(data).kind, 'damaged', JSON.stringify(data).slice(0, 200));
    assert.deepEqual([load({ version: 2 }).kind, load(undefined).kind], ['newer', 'none']);
    fc.assert(fc.property(fc.jsonValue(), (data) => load(data).kind !== 'loaded'));
  });

  it('keeps to its budget, with the position and score exact', () => {
    const start = press(blank(classic(100)), [5050]);
    const presses = Array.from({ length: 90_000 }, (_, i) => (i * 7919) % 9973);
    let game = played(4, { type: 'open', origin: CLASSIC, board: start });
    for (let i = 0; i < presses.length; i += 300) {
      game = fit(play(game, { type: 'press', cells: presses.slice(i, i + 300) }));
      assert.ok(JSON.stringify(save(game)).length <= BUDGET);
    }
    assert.deepEqual([current(game).board, current(game).moves], [press(start, presses), 90_000]);
    assert.deepEqual(reloaded(game), { kind: 'loaded', value: game });
    const oldest = current(play(game, ...new Array<Step>(300).fill('undo')));
    assert.ok(oldest.moves > 0 && oldest.moves < 50_000);
    assert.deepEqual(oldest.board, press(start, presses.slice(0, oldest.moves)));
    assert.deepEqual(current(play(game, 'restart')).board, start);
  });

  it('keeps a game that fills the budget when the next puzzle is begun', () => {
    const start = newGame(CLASSIC, press(blank(classic(100)), [5050]));
    const steps = Array.from({ length: 525 }, (): Step => ({
      type: 'press',
      cells: new Array<number>(99).fill(7),
    }));
    const full = fit(play(start, ...steps));
    assert.equal(current(full).folded, undefined);
    const next = fit(play(full, 'next', 'next'));
    assert.ok(next.rounds[0].folded && JSON.stringify(save(next)).length <= BUDGET);
    assert.equal(state(play(next, 'undo', 'undo')), state(full));
    assert.deepEqual(reloaded(next), { kind: 'loaded', value: next });
  });

  it('keeps the last 200 puzzles', () => {
    const game = fit(played(...new Array<Step>(250).fill('next')));
    assert.deepEqual([game.rounds.length, current(game).deal], [200, 251]);
  });
});

describe('a share code of version 1', () => {
  for (const { code, cells, rules } of codes) {
    it(`opens as ${rules}`, () => {
      const opened = fromCode(code);
      const { colours, pattern, wrap, goal } = opened.rules;
      assert.deepEqual(
        [picture(opened), [colours, pattern.name, wrap, goal].join(' '), toCode(opened)],
        [cells, rules, code],
      );
    });
  }
});

describe('levels and daily puzzles', () => {
  const numbers = (count: number, first = 1) => Array.from({ length: count }, (_, i) => first + i);
  const digest = (pictures: string[]) =>
    createHash('sha256').update(pictures.join()).digest('hex').slice(0, 16);
  const level = (number: number) => picture(build(levelDesign(number)));

  it('are the same in every release', () => {
    assert.deepEqual(numbers(3).map(level), ['010/111/010', '111/000/111', '001/001/110']);
    assert.equal(digest([...numbers(400), 1e6].map(level)), '509955e1e2ac2312');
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

  it('climb gently from one press, and never repeat', () => {
    assert.deepEqual([levelDesign(1).size, levelDesign(1).par], [3, 1]);
    for (const number of numbers(400)) {
      const [a, b] = [levelDesign(number), levelDesign(number + 1)];
      assert.ok([0, 1].includes(b.par - a.par) && [0, 1].includes(b.size - a.size));
    }
    assert.equal(new Set(numbers(400).map(level)).size, 400);
  });

  it('are symmetric early on', () => {
    for (const rows of numbers(40).map((number) => level(number).split('/'))) {
      const mirrored = rows.map((row) => Array.from(row).reverse().join(''));
      const transposed = rows.map((_, column) => rows.map((row) => row[column]).join(''));
      assert.ok(
        [mirrored, mirrored.toReversed(), transposed].some((image) => image.join() === rows.join()),
        rows.join('/'),
      );
    }
  });

  it('lead to the next level only after a win', () => {
    const first = newGame({ kind: 'level', level: 1 }, build(levelDesign(1)));
    assert.equal(play(first, 'next'), first);
    assert.deepEqual(current(play(first, 4, 'next')).origin, { kind: 'level', level: 2 });
  });
});
