import assert from 'node:assert/strict';
import fc from 'fast-check';
import { hintFor, nudgeFor, type Hint, type Reason } from '../../src/coach/hint';
import { reviewOf } from '../../src/coach/review';
import {
  blank,
  fromDigits,
  goalsOf,
  isSolved,
  listPresses,
  mayPress,
  play,
  press,
  total,
  type Board,
} from '../../src/engine/board';
import { below, seeded } from '../../src/engine/random';
import { cellsOf, classic, orderMatters, PATTERNS, type Rules } from '../../src/engine/rules';
import { solve, type Solution } from '../../src/engine/solver/solve';
import { finish } from '../../src/engine/work';
import { CHAPTERS } from '../../src/game/journey/chapters';
import { puzzlesIn } from '../../src/game/journey/path';
import { fromCode } from '../../src/notation/code';
import { explainReason, explainReview, speaksOfOutline } from '../../src/words/advice';
import { anyGame, board } from '../support/boards';

function solutionOf(rules: Rules, presses: readonly number[], shortest = false): Solution {
  const counts = blank(rules).cells;
  for (const cell of presses) counts[cell]++;
  return { kind: 'winnable', presses: counts, shortest, ...(orderMatters(rules) && { order: presses }) };
}

function best(start: Board): Solution {
  const verdict = finish(solve(start));
  assert.equal(verdict.kind, 'winnable');
  return verdict;
}

/** An unsolved position and allowed presses that win it, found by walking back from a goal. */
function anyWin(games: fc.Arbitrary<Rules>, most: number) {
  return fc
    .tuple(games, fc.integer({ min: 1, max: most }), fc.integer())
    .map(([rules, length, seed]) => {
      const random = seeded(seed);
      const goals = goalsOf(rules);
      let start: Board = { rules, cells: goals[below(goals.length, random)] };
      if (rules.moves === 'alternate') start = { ...start, unlitNext: true };
      const presses: number[] = [];
      while (presses.length < length) {
        const ways = cellsOf(rules).filter((cell) => mayPress(press(start, [cell], -1), cell));
        if (ways.length === 0) break;
        presses.unshift(ways[below(ways.length, random)]);
        start = press(start, [presses[0]], -1);
      }
      return { start, presses };
    })
    .filter(({ start }) => !isSolved(start));
}

const anySolved = anyWin(anyGame(1, 6), 12).map(({ start, presses }) => {
  const solution = solutionOf(start.rules, presses);
  const net = solution.presses.map((count) => count % start.rules.colours);
  return { start, solution: solution.order ? solution : { ...solution, presses: net } };
});

/** Checks a reason by making presses, and by nothing that the coach itself uses. */
function assertTrue(start: Board, solution: Solution, { cell, reason, about }: Hint): void {
  const { rules } = start;
  const all = cellsOf(rules);
  const way = solution.order ?? listPresses(solution.presses);
  const end = press(start, way).cells;
  const changed = (...presses: number[]) => {
    const { cells } = press(start, presses);
    return all.filter((light) => cells[light] !== start.cells[light]);
  };
  const rightAfter = (...presses: number[]) => {
    const { cells } = press(start, presses);
    return changed(...presses).filter((light) => cells[light] === end[light]);
  };
  const lights = about.toSorted((a, b) => a - b);
  const [light, other] = about;
  const gap = (cells: Uint8Array) => (cells[light] + rules.colours - cells[other]) % rules.colours;
  const before = (later: number) => press(start, way.slice(0, way.indexOf(later)));
  const reliesOnIt = (later: number) =>
    way.includes(later) &&
    mayPress(before(later), later) &&
    !mayPress({ ...before(later), cells: press(before(later), [cell]).cells }, later);
  switch (reason.kind) {
    case 'wins':
      assert.ok(isSolved(press(start, [cell])));
      assert.deepEqual(lights, changed(cell));
      break;
    case 'allowed':
      assert.deepEqual(
        all.filter((one) => play(start, [one])),
        [cell],
      );
      break;
    case 'few': {
      const changers = all.filter((one) => changed(one).includes(light));
      assert.ok(goalsOf(rules).every((goal) => goal[light] !== start.cells[light]));
      assert.ok(changers.includes(cell));
      assert.equal(changers.length, reason.presses);
      break;
    }
    case 'apart': {
      const parting = all.filter((one) => gap(press(start, [one]).cells) !== gap(start.cells));
      assert.ok(goalsOf(rules).every((goal) => gap(goal) !== gap(start.cells)));
      assert.ok(parting.includes(cell));
      assert.equal(parting.length, reason.presses);
      break;
    }
    case 'clears':
      assert.deepEqual(lights, changed(cell));
      assert.deepEqual(lights, rightAfter(...new Array<number>(reason.times).fill(cell)));
      break;
    case 'overlaps':
      assert.ok(lights.length > 1);
      assert.ok(
        way.some(
          (second) =>
            second !== cell &&
            changed(second).some((shared) => changed(cell).includes(shared)) &&
            changed(cell, second).join() === lights.join() &&
            rightAfter(cell, second).join() === lights.join(),
        ),
      );
      break;
    case 'chases': {
      const below = (one: number) => rules.shape.rowOf(one) > rules.shape.rowOf(light);
      assert.notEqual(start.cells[light], end[light]);
      assert.ok(way.every(below));
      assert.deepEqual(
        changed(cell).filter((one) => !below(one)),
        about,
      );
      break;
    }
    case 'gains':
      assert.deepEqual(lights, rightAfter(cell));
      assert.deepEqual([reason.right, reason.of], [lights.length, changed(cell).length]);
      break;
    case 'opens': {
      assert.ok(reliesOnIt(light));
      assert.deepEqual(
        [start, before(light)].map(({ cells }) => cells[light] > 0),
        [!reason.lit, reason.lit],
      );
      break;
    }
    case 'returns':
      assert.ok(way.includes(cell, 1) && about.length > 0);
      assert.ok(about.every((one) => way.indexOf(one) < way.indexOf(cell, 1) && reliesOnIt(one)));
      break;
    case 'plan':
      assert.equal(reason.shortest, solution.shortest);
      break;
  }
}

describe('a hint', () => {
  const said = (start: Board, solution = best(start)) => {
    const { cell, reason, about } = hintFor(start, solution);
    return [cell, about.toSorted((a, b) => a - b), explainReason(reason, start.rules)];
  };

  it('prefers a press that turns off all that it reaches', () => {
    assert.deepEqual(said(board('00110/01001/00110/10000/11000')).slice(2), [
      'It turns off every light that it reaches.',
    ]);
  });

  it('shows two presses that overlap', () => {
    assert.deepEqual(said(board('00000/01100/10010/01100/00000')), [
      11,
      [6, 7, 10, 13, 16, 17],
      'This press and one that overlaps it turn off the outlined lights together.',
    ]);
  });

  it('finds a light that one press alone reaches', () => {
    assert.deepEqual(said(board('110/010/000', { pattern: PATTERNS.knight })).slice(0, 2), [4, [4]]);
  });

  it('counts the presses that more colours need', () => {
    assert.equal(
      said(board('010/111/010', { colours: 3 }))[2],
      'Pressed 2 times, it turns off every light that it reaches.',
    );
  });

  it('says what a press makes possible, where order matters', () => {
    const lit = (picture: string, ...order: number[]) => {
      const start = board(picture, { moves: 'lit' });
      assert.ok(isSolved(play(start, order) ?? start));
      return said(start, solutionOf(start.rules, order));
    };
    assert.deepEqual(lit('010', 1, 0, 2), [1, [], 'It is the only press allowed.']);
    assert.deepEqual(lit('010011', 1, 0, 2, 4), [
      1,
      [0],
      'It turns on the outlined light, so that you can press that one later.',
    ]);
    assert.deepEqual(lit('100011', 0, 1, 0, 2, 4), [
      0,
      [1],
      'Press it now and again later: in between, it lets you press what is outlined when its turn comes.',
    ]);
  });

  it('says "only" of fewer presses than reach most lights', () => {
    const words = (presses: number) => explainReason({ kind: 'few', presses }, classic(5));
    assert.match(words(3), /^Only 3 /);
    assert.doesNotMatch(words(5), /only/i);
  });

  it('says "shortest" only of a solution that is proven so', () => {
    const words = (shortest: boolean) => explainReason({ kind: 'plan', shortest }, classic(5));
    assert.match(words(true), /shortest/);
    assert.doesNotMatch(words(false), /shortest/);
  });

  it('gives a press of the solution, for a reason that is true under any rules', () => {
    const seen = new Set<Reason['kind']>();
    fc.assert(
      fc.property(anySolved, ({ start, solution }) => {
        const hint = hintFor(start, solution);
        seen.add(hint.reason.kind);
        assert.ok(solution.order ? hint.cell === solution.order[0] : solution.presses[hint.cell] > 0);
        assertTrue(start, solution, hint);
        assert.match(explainReason(hint.reason, start.rules), /^[A-Z][^.{}]{9,100}\.$/);
        assert.equal(
          speaksOfOutline(hint.reason),
          explainReason(hint.reason, start.rules).includes('outlined'),
        );
      }),
      { numRuns: 3000 },
    );
    assert.equal(
      [...seen].sort().join(' '),
      'allowed apart chases clears few gains opens overlaps plan returns wins',
    );
  });
});

describe('a nudge', () => {
  it('is a few lights that hold the hint, and the same when asked again', () => {
    fc.assert(
      fc.property(anySolved, ({ start, solution }) => {
        const area = nudgeFor(start, solution);
        const { size, isRectangle } = start.rules.shape;
        assert.ok(area.includes(hintFor(start, solution).cell));
        assert.ok(area.length >= Math.min(4, size) && area.length <= (isRectangle ? 9 : 16));
        assert.ok(area.length <= Math.max(4, size / 2));
        assert.ok(area.every((cell) => cell >= 0 && cell < size));
        assert.deepEqual(nudgeFor(start, solution), area);
      }),
    );
  });

  it('leaves out half of the lights in each of the journey’s puzzles', () => {
    for (const { title, board: start } of CHAPTERS.flatMap((_, chapter) => puzzlesIn(chapter)))
      assert.ok(nudgeFor(start, best(start)).length <= Math.max(4, start.cells.length / 2), title);
  });

  it('has the press in every place of its area, in one position or another', () => {
    const rules = classic(13);
    const places = cellsOf(rules).map((cell) => {
      const area = nudgeFor(press(blank(rules), [cell]), solutionOf(rules, [cell]));
      return area.indexOf(cell);
    });
    for (let place = 0; place < 9; place++) {
      const share = places.filter((found) => found === place).length / places.length;
      assert.ok(share > 0.04 && share < 0.2, `${place}: ${share}`);
    }
  });
});

describe('a review', () => {
  const reviewed = (start: Board, presses: number[], solution = best(start)) => {
    assert.ok(isSolved(play(start, presses) ?? start));
    const review = reviewOf(start, presses, solution);
    return { ...review, words: explainReview(review, start.rules) };
  };

  it('shows the presses that cancelled out', () => {
    assert.deepEqual(reviewed(board('010/111/010'), [0, 4, 0]), {
      mine: '200010000',
      best: '000010000',
      cancelled: '200000000',
      cancelledCount: 2,
      quietSaves: 0,
      orderSaves: 0,
      words: [
        '2 presses cancelled out: pressing a light twice, at any time, is like never pressing it.',
        'Without them, your way is as short as this solution.',
      ],
    });
  });

  it('counts past the nine presses that a digit shows', () => {
    const { mine, cancelledCount } = reviewed(board('1'), new Array<number>(301).fill(0));
    assert.deepEqual([mine, cancelledCount], ['9', 300]);
  });

  it('shows the quiet pattern that would have saved the rest', () => {
    const pattern = '1010110101000001010110101';
    const start = press(blank(classic(5)), [0]);
    const { quiet, quietSaves } = reviewed(start, listPresses(fromDigits(pattern)).slice(1));
    assert.deepEqual([quiet, quietSaves], [pattern, 10]);
  });

  it('does not call it a quiet pattern when another colour wins sooner', () => {
    const { quiet, words } = reviewed(board('010/111/010', { goal: 'any' }), [0, 2, 6, 8]);
    assert.deepEqual(
      [quiet, words],
      [undefined, ['This solution ends on another color, and saves 3 presses.']],
    );
  });

  it('does not cancel a repeated press that the order relied on', () => {
    const start = board('100', { moves: 'lit' });
    const shortest = solutionOf(start.rules, [0, 1, 0, 2], true);
    const { mine, cancelled } = reviewed(start, [0, 1, 0, 1, 0, 1, 0, 2], shortest);
    assert.deepEqual([mine, cancelled], ['431', '220']);
  });

  it('credits a solution with the repeats that it avoids', () => {
    const start = board('0111', { moves: 'lit' });
    const { cancelledCount, words } = reviewed(start, [1, 0, 1, 2, 0], solutionOf(start.rules, [2], true));
    assert.deepEqual(
      [cancelledCount, words],
      [0, ['This solution repeats fewer presses, which saves 4 presses.']],
    );
  });

  it('says what a quiet pattern saves, and what its order then costs', () =>
    assert.deepEqual(reviewed(fromCode('LO2-44008D9T86460') as Board, [9, 11, 2, 14, 6, 0, 3]).words, [
      'A quiet pattern is a set of presses that changes nothing. Adding this one to yours saves 4 presses.',
      'But this solution repeats more presses, which costs 2 presses.',
    ]));

  it('accounts for every press over the solution, under any rules', () => {
    const small = anyGame(1, 4).filter(({ shape, moves }) => moves === 'any' || shape.size <= 16);
    fc.assert(
      fc.property(anyWin(small, 30), ({ start, presses }) => {
        const solution = best(start);
        const review = reviewOf(start, presses, solution);
        const { cancelledCount, quietSaves, orderSaves, quiet } = review;
        const { rules } = start;
        assert.equal(cancelledCount + quietSaves + orderSaves, presses.length - total(solution.presses));
        if (solution.shortest) assert.ok(Math.min(cancelledCount, quietSaves, quietSaves + orderSaves) >= 0);
        if (!orderMatters(rules)) assert.equal(orderSaves, 0);
        assert.ok(explainReview(review, rules).length > 0);

        const [mine, cancelled] = [review.mine, review.cancelled].map(fromDigits);
        if (!mine.includes(9)) {
          assert.equal(total(cancelled), cancelledCount);
          assert.ok(cancelled.every((count, cell) => count % rules.colours === 0 && count <= mine[cell]));
        }
        const ends = [presses, listPresses(solution.presses)].map((way) => press(start, way).cells.join());
        assert.equal(quiet !== undefined, quietSaves > 0 && ends[0] === ends[1]);
        if (!quiet) return;
        const added = listPresses(fromDigits(quiet));
        const netOf = (way: number[]) =>
          total(
            Uint8Array.from(
              cellsOf(rules),
              (cell) => way.filter((one) => one === cell).length % rules.colours,
            ),
          );
        assert.equal(netOf(presses) - netOf([...presses, ...added]), quietSaves);
        assert.deepEqual(press(start, added).cells, start.cells);
        const net = ({ presses }: Solution) => presses.map((count) => count % rules.colours);
        assert.deepEqual(net(solutionOf(rules, [...presses, ...added])), net(solution));
      }),
    );
  });
});
