import assert from 'node:assert/strict';
import { blank, fromDigits, isSolved, listPresses, play, press } from '../../src/engine/board';
import { chaseable } from '../../src/engine/chase';
import { DIFFICULTIES } from '../../src/engine/deal';
import { seeded } from '../../src/engine/random';
import { cellsOf, classic, MOVES, orderMatters, reach, sameRules } from '../../src/engine/rules';
import { FORM_KINDS, Shape } from '../../src/engine/shapes/shape';
import { System } from '../../src/engine/solver/algebra/system';
import { anySolutions } from '../../src/engine/solver/solve';
import { finish } from '../../src/engine/work';
import { RECIPE_PATTERNS, VARIANT_IDS, variantOf, VARIANTS, type VariantId } from '../../src/game/catalog';
import { lineOf, scrambleLine } from '../../src/game/earn';
import { playable } from '../../src/game/position';
import { HELP } from '../../src/game/round';
import { GRIDS, HEXAGONS, parseSize } from '../../src/game/size';
import { deal, PLAIN, rulesFor, type Wish } from '../../src/game/wish';
import { toCode } from '../../src/notation/code';
import { explainObstacle, nameOfLine } from '../../src/words/names';
import { board, picture } from '../support/boards';
import { CLASSIC, Machine, pageOf, Session, sessionOn } from '../support/session';

const dealt = (wish: Wish) => new Session(new Machine()).do({ type: 'deal', wish });
const parOf = ({ snapshot: { par } }: Session) => (par.kind === 'known' ? par.count : NaN);

describe('the catalog', () => {
  it('has a shape for each square in Merlin and Puzzle Square', () => {
    const shapes = (id: VariantId) =>
      cellsOf(classic(3)).map((cell) =>
        reach(VARIANTS[id].rules, cell)
          .map((other) => other + 1)
          .join(''),
      );
    assert.equal(shapes('merlin').join(' '), '1245 123 2356 147 24568 369 4578 789 5689');
    assert.equal(shapes('square').join(' '), '1245 1235 2356 1457 24568 3569 4578 5789 5689');
  });

  it('offers chasing only where it works', () => {
    const chased = VARIANT_IDS.filter((variant) => chaseable(dealt({ variant }).round.start.rules) === 'yes');
    assert.deepEqual(chased, ['classic', 'colours', 'random', 'custom']);
  });

  it('can hold a game with a pattern of its own', () => {
    const pattern = {
      name: 'hook',
      offsets: [
        [0, 0],
        [0, 1],
        [1, 1],
      ],
    } as const;
    const rules = { ...classic(4), pattern, wrap: true };
    const session = sessionOn(board('110/100/000'));
    session.do({ type: 'import', board: finish(deal('custom', rules, 'medium', seeded(1))).board }, 3, 15);
    const again = new Session(session.machine);
    assert.deepEqual([again.do(7).position, parOf(again)], [session.do(7).position, parOf(session)]);
    const origin = { kind: 'dealt', variant: 'custom' } as const;
    const line = lineOf(origin, { ...rules, wrap: false });
    assert.equal(lineOf(origin, again.round.start.rules), line);
  });

  it('names each line of the records', () => {
    const wishes: Wish[] = [
      { variant: 'classic', size: '4x7' },
      { variant: 'hexagons', size: '4', difficulty: 'hard' },
      { variant: 'square', colours: 4 },
      { variant: 'holes' },
      { variant: 'odd' },
      {
        variant: 'custom',
        recipe: { form: 'cube', holes: false, pattern: 'plus', wrap: false, moves: 'lit' },
        difficulty: 'easy',
      },
    ];
    const names = wishes
      .map((wish) => dealt(wish).round)
      .map(({ origin, start }) => nameOfLine(lineOf(origin, start.rules)));
    assert.deepEqual(names, [
      'Classic 4×7',
      'Hexagons 4 a side, Hard',
      'Puzzle Square 3×3, 4 colors',
      'Holes 6×6',
      'Odd Shapes 5×5',
      'Custom Game 3×3×3, cube, lit only, Easy',
    ]);
  });
});

for (const variant of VARIANT_IDS.filter((id) => !VARIANTS[id].chancy)) {
  describe(`the game ${variant}`, () => {
    it('is dealt winnable and unsolved, and is known by its rules', () => {
      const random = seeded(1);
      for (let i = 0; i < 30; i++) {
        const rules = rulesFor({ variant }, random);
        assert.ok(typeof rules !== 'string');
        const { board: start, way } = finish(deal(variant, rules, undefined, random));
        assert.ok(!isSolved(start) && anySolutions(start, finish(System.of(rules))).length > 0);
        if (orderMatters(rules)) assert.ok(isSolved(play(start, way ?? []) ?? start));
        assert.equal(
          variantOf(playable(toCode(start))?.rules ?? assert.fail()),
          variant === 'custom' ? 'classic' : variant,
        );
      }
    });

    it('has pars that rise with the difficulty, which Next keeps', () => {
      const sessions = DIFFICULTIES.map((difficulty) => dealt({ variant, difficulty }));
      const [easy, medium, hard] = sessions.map(parOf);
      assert.ok(easy < medium && medium < hard, [easy, medium, hard].join());
      const { origin } = sessions[0].do('next').round;
      assert.deepEqual(
        [origin, parOf(sessions[0]) < medium],
        [{ kind: 'dealt', variant, difficulty: 'easy' }, true],
      );
    });

    it('is whole: par, records, undo, saving, hints, a solution and the editor', () => {
      let session = dealt({ variant, difficulty: 'medium' });
      const [par, { start }] = [parOf(session), session.round];
      assert.deepEqual(session.win().machine.tally, [1, 1]);
      const { position } = session.do('undo');
      session = new Session(session.machine);
      assert.equal(session.position, position);

      session.do('restart');
      for (let i = 0; i < par; i++) session.do('hint', { type: 'press' });
      assert.ok(isSolved(session.round.board));

      const { aid } = session.do('restart', 'solve').snapshot;
      assert.ok(aid.kind === 'solution' && aid.mode === 'playing');
      assert.equal(aid.order !== undefined, orderMatters(start.rules));
      const cells = [...(aid.order ?? listPresses(fromDigits(aid.presses)))];
      assert.ok(isSolved(session.do({ type: 'press', cells }).round.board));

      session = new Session(session.do('restart', 'edit').machine).do('playBoard');
      assert.deepEqual([session.round.code, parOf(session)], [toCode(start), par]);
    });
  });
}

describe('dealing afresh', () => {
  const pars = (session: Session) =>
    new Set(Array.from({ length: 30 }, () => session.do('randomize').snapshot.par.kind));

  it('gives Random Lights new chances, and an unwinnable import a winnable board', () => {
    assert.deepEqual(
      pars(dealt({ variant: 'random', difficulty: 'easy' })),
      new Set(['known', 'unwinnable']),
    );
    const session = new Session(new Machine()).do({
      type: 'import',
      board: board('10000/00000/00000/00000/00000'),
    });
    assert.deepEqual([pars(session), session.round.origin], [new Set(['known']), CLASSIC]);
  });

  it('keeps the holes on Next where others might leave more lights than the moves allow', () => {
    const shape = new Shape(classic(10).shape.form, cellsOf(classic(10)).slice(15, 85));
    const rules = { ...classic(10), shape, moves: 'lit' } as const;
    const session = sessionOn(board('111/111/111')).do(
      { type: 'import', board: press(blank(rules), [0]) },
      'next',
    );
    assert.deepEqual(
      [session.round.origin.kind, sameRules(session.round.start.rules, rules)],
      ['dealt', true],
    );
  });

  it('knows its odd shapes again in their share code, so that help with the copy counts', () => {
    const session = dealt({ variant: 'odd' });
    const copy = playable(session.round.code) ?? assert.fail();
    assert.equal(session.do({ type: 'import', board: copy }, 'hint', 'undo').round.help, HELP.helped);
    assert.equal(session.round.origin.kind, 'dealt');
  });

  it('keeps holes and shapes on Randomize, and draws new ones on Next', () => {
    for (const wish of [
      { variant: 'holes' },
      { variant: 'odd' },
      { variant: 'custom', colours: 3, recipe: { ...PLAIN, holes: true, pattern: 'knight' } },
      { variant: 'custom', colours: 3, recipe: { ...PLAIN, pattern: 'odd' } },
    ] as const) {
      const session = dealt({ ...wish, size: '9' });
      const { origin, start } = session.round;
      assert.ok(sameRules(session.do('randomize').round.start.rules, start.rules));
      const { rules } = session.do('next').round.start;
      assert.ok(!sameRules(rules, start.rules));
      assert.equal(lineOf(session.round.origin, rules), lineOf(origin, start.rules));
    }
  });
});

describe('a wish', () => {
  it('has no par on offer while its holes or shapes are yet to be drawn', () => {
    for (const recipe of [
      { ...PLAIN, pattern: 'odd' },
      { ...PLAIN, holes: true },
    ] as const) {
      const session = dealt({ variant: 'classic' }).do({
        type: 'consider',
        wish: { variant: 'custom', recipe },
      });
      assert.equal(pageOf(session, 'games').offer, undefined);
    }
  });

  it('is offered a par as proven only if the deal has it so', () => {
    const claims = ['30', '39'].map((size) => {
      const wish = { variant: 'classic', size, difficulty: 'easy' } as const;
      const session = dealt(wish).do({ type: 'consider', wish });
      const { par } = session.snapshot;
      return [pageOf(session, 'games').offer?.proven, par.kind === 'known' && par.shortest].join();
    });
    assert.deepEqual(claims, ['true,true', 'false,false']);
  });

  it('has its best time looked up on the line where its wins count', () => {
    for (const variant of VARIANT_IDS) {
      const { origin, start } = dealt({ variant }).round;
      assert.equal(scrambleLine(variant, new Shape(start.rules.shape.form)), lineOf(origin, start.rules));
    }
  });

  it('is offered the pars that it is then dealt, and never those of the wish before', () => {
    const session = dealt({ variant: 'classic' }).do('games');
    const offered = () => {
      const { page } = session.snapshot;
      return page?.kind === 'games' ? page.offer?.pars : assert.fail();
    };
    session.slow = true;
    for (const wish of [
      { variant: 'classic', size: '7' },
      { variant: 'toggle', size: '4' },
      { variant: 'square', colours: 3 },
    ] as const) {
      session.do({ type: 'consider', wish });
      assert.equal(offered(), undefined);
      session.think();
      assert.deepEqual(
        offered(),
        DIFFICULTIES.map((difficulty) => parOf(dealt({ ...wish, difficulty }))),
      );
    }
    session.do({ type: 'consider', wish: { variant: 'classic', size: '101' } }).think();
    assert.equal(offered(), undefined);
  });

  it('for any custom game is granted and can be saved, or is refused in a sentence', () => {
    const random = seeded(1);
    let granted = 0;
    for (const form of FORM_KINDS)
      for (const pattern of RECIPE_PATTERNS)
        for (const moves of MOVES)
          for (let flags = 0; flags < 16; flags++) {
            const recipe = { form, pattern, moves, holes: (flags & 1) > 0, wrap: (flags & 2) > 0 };
            const wish = {
              variant: 'custom',
              recipe,
              colours: flags & 4 ? 3 : 2,
              size: flags & 8 ? '3' : '10',
            } as const;
            const rules = rulesFor(wish, random);
            if (typeof rules === 'string') {
              assert.match(explainObstacle(rules, wish), /^[A-Z].+\.$/);
              continue;
            }
            granted++;
            const { board: start } = finish(deal('custom', rules, undefined, random));
            const saved = playable(toCode(start)) ?? assert.fail(JSON.stringify(wish));
            assert.equal(picture(press(saved, [0])), picture(press(start, [0])));
          }
    assert.ok(granted > 50);
  });

  it('that is refused leaves the game alone', () => {
    const session = sessionOn(board('110/100/000')).do({
      type: 'deal',
      wish: { variant: 'lit', size: '10' },
    });
    assert.deepEqual([session.note, session.position], ['said', '110/100/000 after 0']);
  });

  it('to draw opens the editor on a blank board', () => {
    const session = sessionOn(board('110/100/000')).do({
      type: 'deal',
      wish: { variant: 'hexagons', size: '2' },
      edit: true,
    });
    assert.deepEqual([session.snapshot.editing, session.position], [true, '00/000/00 after 0']);
  });
});

describe('a size', () => {
  it('is one side, or rows by columns', () => {
    for (const text of ['4x7', '4 × 7', '4 by 7', ' 4X7 ', '4*7', '４ｘ７'])
      assert.deepEqual(parseSize(text), { rows: 4, columns: 7 }, text);
    assert.deepEqual(parseSize('100'), { rows: 100, columns: 100 });
  });

  it('is nothing else', () => {
    for (const text of ['', '2', '101', '4x', '4x2', '4.5', '-5', '1e1', '4x4x4', 'five', '4 7'])
      assert.equal(parseSize(text), undefined, text);
    assert.equal(parseSize('4x9', { ...GRIDS, least: 5 }), undefined);
    assert.equal(parseSize('3x4', HEXAGONS), undefined);
  });
});
