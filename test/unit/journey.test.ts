import assert from 'node:assert/strict';
import fc from 'fast-check';
import { isSolved, listPresses, play, total, type Board } from '../../src/engine/board';
import { classic, PATTERNS, type Rules } from '../../src/engine/rules';
import { CUBE, grid, hexagon } from '../../src/engine/shapes/shape';
import { solve } from '../../src/engine/solver/solve';
import { finish } from '../../src/engine/work';
import { CHAPTERS } from '../../src/game/journey/chapters';
import { toCode } from '../../src/notation/code';
import { writeBoard } from '../../src/notation/write';
import { read } from '../../src/reader/read';
import released from '../fixtures/journey-1.json';
import { chasingMakesPar, isLopsided, measurer, type Measure } from '../journey/measure';
import { isRoutine, LATER, PLANS } from '../journey/plans';
import { candidatesFor } from '../journey/search';
import { likeness, symmetriesOf } from '../journey/symmetry';
import { anyBoard, board } from '../support/boards';

const MOST_PAR = 9;

function measured({ rules, cells }: Board): Measure {
  const measure = measurer(rules)(cells, MOST_PAR);
  assert.ok(measure, `No way out in ${MOST_PAR} presses`);
  return measure;
}

describe('the journey', () => {
  type Puzzle = Measure & { readonly title: string };
  const chapters = new Map<string, Puzzle[]>();
  const puzzlesOf = (id: string) => chapters.get(id) ?? [];
  const all = () => [...chapters.values()].flat();

  before(() => {
    for (const { id, text } of CHAPTERS) {
      const reading = finish(read(text, {}));
      assert.equal(reading.kind, 'boards', id);
      assert.deepEqual(reading.broken, [], id);
      chapters.set(
        id,
        reading.boards.map(({ title, board }) => ({ title, ...measured(board) })),
      );
    }
  });

  it('has 14 chapters of 10 puzzles, and opens with one press', () => {
    assert.deepEqual(
      [...chapters.values()].map(({ length }) => length),
      new Array(14).fill(10),
    );
    assert.equal(all()[0].par, 1);
  });

  it('keeps each released puzzle in its place, with its par', () => {
    assert.equal(released.length, 140);
    for (const { chapter, place, par, code } of released) {
      const puzzle = puzzlesOf(chapter)[place];
      assert.deepEqual([toCode(puzzle.board), puzzle.par], [code, par], puzzle.title);
    }
    const order = [...new Set(released.map(({ chapter }) => chapter))];
    assert.deepEqual([...chapters.keys()].slice(0, order.length), order);
  });

  it('has a median par of at most 7', () => {
    const pars = all().map(({ par }) => par);
    assert.ok(pars.sort((a, b) => a - b)[pars.length >> 1] <= 7);
  });

  it('repeats no title, and no picture under any symmetry', () => {
    const seen = new Map<string, string>();
    for (const { title, board } of all()) {
      assert.ok(board.rules.shape.rows <= board.rules.shape.columns, title);
      for (const key of new Set([
        title,
        likeness(board),
        likeness({ ...board, rules: { ...board.rules, wrap: false } }),
      ])) {
        assert.equal(seen.get(key), undefined, title);
        seen.set(key, title);
      }
    }
  });

  it('has a symmetric way to par wherever the lights are symmetric', () => {
    assert.ok(isLopsided(measured(board('01010/11111/01110/01110/00000', { pattern: PATTERNS.diagonal }))));
    assert.deepEqual(
      all()
        .filter(isLopsided)
        .map(({ title }) => title),
      [],
    );
  });

  for (const { id, name, idea, text } of CHAPTERS) {
    describe(name(), () => {
      it('is written as the game writes boards', () => {
        const written = puzzlesOf(id).map(({ title, board }) => `${title}\n${writeBoard(board)}`);
        assert.equal(written.join('\n'), text.replaceAll('\r\n', '\n'));
      });

      it('has pars that the solver proves too', () => {
        for (const { title, board, par } of puzzlesOf(id)) {
          const verdict = finish(solve(board));
          assert.equal(verdict.kind, 'winnable', title);
          assert.deepEqual([total(verdict.presses), verdict.shortest], [par, true], title);
          assert.ok(isSolved(play(board, verdict.order ?? listPresses(verdict.presses)) ?? board), title);
        }
      });

      it('opens with one sentence and a par of 3 or less, and keeps to its idea', () => {
        const { steps, suits = () => true } = PLANS[id];
        const game = ({ rules }: Pick<Board, 'rules'>) => [
          rules.shape.form.kind,
          rules.shape.holes.length > 0,
          rules.colours,
          rules.pattern.name,
          rules.wrap,
          rules.moves,
        ];
        assert.match(idea(), /^[^.]+\.$/);
        assert.ok(puzzlesOf(id)[0].par <= 3);
        puzzlesOf(id).forEach((puzzle, place) => {
          assert.deepEqual(game(puzzle.board), game({ rules: steps[place][0] }), puzzle.title);
          assert.ok(suits(puzzle, place), puzzle.title);
        });
      });

      it('climbs at every step, to puzzles that no routine wins in par', () => {
        puzzlesOf(id).forEach((puzzle, place, puzzles) => {
          assert.ok(place === 0 || puzzle.difficulty > puzzles[place - 1].difficulty, puzzle.title);
          assert.ok(place < LATER || !isRoutine(id, puzzle), puzzle.title);
        });
      });
    });
  }
});

describe('the search for puzzles', () => {
  it('rates overlapping presses above as many that are apart', () => {
    const [apart, overlapping] = ['0100010/1110111/0100010', '0011000/0100100/0011000'].map((picture) =>
      measured(board(picture)),
    );
    assert.deepEqual([apart.par, apart.overlap, overlapping.par, overlapping.overlap], [2, 0, 2, 2]);
    assert.ok(overlapping.difficulty > apart.difficulty);
  });

  it('knows when pressing what clears most makes par', () => {
    assert.ok(measured(board('11011/10001/00000/10001/11011')).greedy);
    assert.ok(!measured(board('1111/1111/1111/1111')).greedy);
  });

  it('knows when chasing makes par, from any side', () => {
    assert.ok(chasingMakesPar(measured(board('010/010/111'))));
    assert.ok(chasingMakesPar(measured(board('111/010/010'))));
    assert.ok(!chasingMakesPar(measured(board('11011/10001/00000/10001/11011'))));
  });

  it('agrees with the solver on par, and on there being none', () => {
    const games = fc
      .constantFrom<Partial<Rules>>(
        {},
        { colours: 3 },
        { moves: 'lit' },
        { moves: 'alternate' },
        { pattern: PATTERNS.knight },
      )
      .map((rules) => ({ ...classic(3), ...rules }));
    fc.assert(
      fc.property(
        anyBoard(games).filter((start) => !isSolved(start)),
        (start) => {
          const verdict = finish(solve(start));
          const par = verdict.kind === 'winnable' ? total(verdict.presses) : Infinity;
          assert.equal(measurer(start.rules)(start.cells, MOST_PAR)?.par, par <= MOST_PAR ? par : undefined);
        },
      ),
    );
  });

  it('counts the symmetries of each form', () => {
    const counts = [grid(3, 4), grid(5), hexagon(3), CUBE].map(({ form }) => symmetriesOf(form).length);
    assert.deepEqual([...counts, symmetriesOf(grid(5).form, true).length], [4, 8, 12, 48, 200]);
    assert.equal(likeness(board('110/000/00_')), likeness(board('_00/001/001')));
    assert.notEqual(likeness(board('110/000/000')), likeness(board('101/000/000')));
  });

  it('offers each puzzle of a place once', () => {
    const lit = candidatesFor('press', 0).map(({ board }) => total(board.cells));
    assert.deepEqual(lit.sort(), [3, 4, 5]);
  });
});
