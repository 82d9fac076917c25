import assert from 'node:assert/strict';
import fc from 'fast-check';
import { blank, type Board } from '../../src/engine/board';
import { classic, PATTERNS, type Rules } from '../../src/engine/rules';
import type { Offset } from '../../src/engine/shapes/form';
import { hexagon } from '../../src/engine/shapes/shape';
import { fromCode, listsOf, toCode } from '../../src/notation/code';
import { writeBoard, writeSolution } from '../../src/notation/write';
import codes1 from '../fixtures/codes-1.json';
import codes2 from '../fixtures/codes-2.json';
import { board, picture } from '../support/boards';
import { anyPosition } from '../support/reading';

function decoded(code: string): Board {
  const result = fromCode(code);
  assert.ok(!('cause' in result), JSON.stringify(result));
  return result;
}

describe('share codes', () => {
  it('keep their meaning and their spelling in version 1', () => {
    for (const { code, cells, rules } of codes1) {
      const opened = decoded(code);
      const { colours, pattern, wrap, goal } = opened.rules;
      assert.deepEqual([picture(opened), `${colours} ${pattern.name} ${wrap} ${goal}`], [cells, rules]);
      assert.equal(toCode(opened), code);
    }
  });

  it('keep their meaning and their spelling in version 2', () => {
    for (const { code, text } of codes2) assert.deepEqual([writeBoard(decoded(code)), toCode(decoded(code))], [text, code]);
  });

  it('carry any position of any game, in version 1 where it can say it', () => {
    fc.assert(
      fc.property(anyPosition(1, 7), (start) => {
        const code = toCode(start);
        assert.deepEqual(decoded(code.toLowerCase()), start);
        assert.equal(code.startsWith('LO1-'), start.rules.shape.isRectangle && start.rules.moves === 'any');
      }),
    );
  });

  it('carry the reach of any offsets, on a board of any size', () => {
    const same = (rules: Rules) => {
      assert.deepEqual(listsOf(decoded(toCode(blank(rules))).rules), listsOf(rules));
    };
    const step = fc.integer({ min: -3, max: 3 });
    fc.assert(
      fc.property(fc.array(fc.tuple(step, step)), fc.boolean(), fc.nat(5), (offsets, wrap, rows) => {
        same({ ...classic(rows + 1, 4), pattern: { name: 'own', offsets }, wrap });
      }),
    );
    const offsets: Offset[] = [...PATTERNS.knight.offsets, [0, -1]];
    for (const wrap of [false, true]) same({ ...classic(100), pattern: { name: 'own', offsets }, wrap });
  });

  it('refuse another version number on the same bits', () => {
    const code = toCode(board('10/01', { moves: 'lit' }));
    assert.deepEqual(fromCode(code.replace('LO2', 'LO1')), { cause: 'code-mistyped' });
    assert.deepEqual(fromCode(code.replace('LO2', 'LO3')), { cause: 'code-newer', prefix: 'LO3' });
  });
});

describe('writing', () => {
  it('states each rule, and whose turn it is', () => {
    const start: Board = {
      ...board('10/0_1/11', { shape: hexagon(2), moves: 'alternate' }),
      unlitNext: true,
    };
    assert.equal(
      writeBoard(start),
      'Lights Out: hexagon, hole _, alternate moves, unlit next\n 1 0\n0 _ 1\n 1 1\n',
    );
    assert.equal(writeBoard(board('12/01', { colours: 3 })), 'Lights Out: 3 colors\n2x2\n12\n01\n');
  });

  it('numbers the steps of a solution that has an order', () => {
    const start = board('_1/11', { moves: 'lit' });
    assert.equal(
      writeSolution(start, { kind: 'winnable', presses: Uint8Array.of(0, 0, 1), shortest: true, order: [2] }),
      'Lights Out: hole _, lit moves\n2x2\n_0\n01\n\n1. row 2, column 2\n',
    );
  });
});
