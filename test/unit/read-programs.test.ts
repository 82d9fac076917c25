import assert from 'node:assert/strict';
import fc from 'fast-check';
import { cut } from '../../src/reader/row';
import { anyBoards, outcome } from '../support/reading';
import { lines, rowsOf, type Rows } from '../support/spellings';

const picture = (rows: Rows) => lines(rows, '', '', '', '/');
const FIVES = ['10111/11101/00100/00111/10100', '01101/10100/11000/01001/11100'];
const flat = (board: string) => board.replaceAll('/', '');

describe('a flat list from a program', () => {
  it('fills the columns first in R and MATLAB, unless it is told not to or turned over', () =>
    fc.assert(
      fc.property(anyBoards(1, 1), ([rows]) => {
        const [height, width] = [rows.length, rows[0].length];
        const [across, down] = [rows.flat(), rows[0].flatMap((_, i) => rows.map((row) => row[i]))];
        for (const text of [
          `m <- matrix(c(${down.join()}), nrow = ${height}, ncol = ${width})`,
          `matrix(c(${across.join()}), nrow = ${height}, byrow = TRUE)`,
          `t(matrix(c(${across.join()}), nrow = ${width}))`,
          `B = reshape([${down.join(' ')}], ${height}, ${width});`,
          `B = reshape([${across.join(' ')}], ${width}, ${height})';`,
          `np.array([${across.join()}]).reshape(${height}, ${width})`,
        ])
          assert.equal(outcome(text), picture(rows), text);
      }),
      { numRuns: 30 },
    ));

  it('takes its size from the preprocessor', () => {
    const cells = Array.from('110010001010010011101010100100100100');
    const text = `#define WIDTH 9\n#define HEIGHT 4\nint board[WIDTH * HEIGHT] = {${cells.join()}};`;
    assert.equal(outcome(text), picture(cut(cells, 9)));
  });

  it('is a square when a printer has wrapped it, and left more than a cell off its last line', () => {
    const printed = (cells: string, each: number) =>
      `[\n${lines(cut(Array.from(cells), each), ', ', '  ', '', ',\n')}\n]`;
    assert.equal(outcome(printed(flat(FIVES[0]), 8)), FIVES[0]);
    assert.equal(outcome(printed('0010000101111100', 6)), '0010/0001/0111/1100');
    assert.match(outcome(printed('101011100', 5)), /^refused: .*4 cells, not 5/);
  });

  it('is a level, under a count of them', () => {
    assert.equal(outcome(`2\n${FIVES.map(flat).join('\n')}`), FIVES.join(' '));
    assert.equal(outcome(`2 25\n${FIVES.map(flat).join('\n')}`), FIVES.map(flat).join('/'));
  });
});

describe('a table of levels', () => {
  const table = (...boards: string[]) =>
    `id,board,par\n${boards.map((board, i) => `${i + 1},${board},3`).join('\n')}\n`;

  it('names each record that it cannot read, wherever that stands', () => {
    for (const slip of ['1011', 'n/a', '', `${flat(FIVES[0])},0`])
      for (const at of [0, 1, 2]) {
        const text = table(...FIVES.map(flat).toSpliced(at, 0, slip));
        assert.match(
          outcome(text),
          new RegExp(`^${FIVES.join(' ')} broken: line ${at + 2}: (?!.*broken)`),
          text,
        );
      }
  });

  it('is one board if its records are rows', () => {
    for (const header of ['row,cells', 'id,cells'])
      assert.equal(
        outcome(
          `${header}\n${FIVES[0].replace(/(\d+)\/?/g, (_, row: string, at: number) => `${at / 6 + 1},${row}\n`)}`,
        ),
        FIVES[0],
      );
  });

  it('is not the rows of a board, though a database calls its records so', () => {
    const rows = FIVES.map((board, id) => ({ id, board: flat(board) }));
    assert.equal(outcome(JSON.stringify({ rows })), FIVES.join(' '));
  });
});

describe('what stands round a board', () => {
  const BOARD = '101\n011\n100';

  it('is no second board if it lists presses', () => {
    for (const steps of [
      'Press:\n(0, 0)\n(0, 1)\n(1, 1)',
      '1. (0, 0)\n2. (0, 1)\n3. (1, 1)',
      'Solution\n- (1, 1)\n- (2, 3)\n- (3, 1)',
    ])
      assert.equal(outcome(`${BOARD}\n\n${steps}\n`), '101/011/100', steps);
  });

  it('may be a chessboard’s letters, or a remark after a dash', () => {
    assert.equal(outcome('3 | 1 0 1\n2 | 0 1 1\n1 | 1 0 0\n  +------\n    a b c'), '101/011/100');
    assert.equal(outcome('--+++--\n+------\n+++----'), '0011100/1000000/1110000');
    assert.equal(outcome('1 0 1\n0 1 1 - press here\n1 0 0'), '101/011/100');
    assert.equal(outcome(`3 - Corners\n\n${BOARD}`), '101/011/100');
  });
});

describe('a damaged last row', () => {
  it('is not passed over for its remark', () => {
    for (const text of [
      '0 0 1  # one\n1 0 1  # two\n0 0 1  # three\n 0 0  # four',
      '0010\n0010\n1000\n110 0# 2 presses left',
    ])
      assert.match(outcome(text), /^refused: line 4: /);
    assert.match(outcome('id,width,height,board,par\n1,4,3,100011110'), /^refused: line 2: /);
  });
});

describe('a lost bracket', () => {
  it('is blamed on its own line, in a list with a row on each', () => {
    const rows = rowsOf(FIVES[0]).map((row) => `  [${row.join(', ')}],`);
    for (const bracket of '[]')
      for (const at of [1, 2, 3]) {
        const text = `[\n${rows.with(at, rows[at].replace(bracket, '')).join('\n')}\n]`;
        assert.match(outcome(text), new RegExp(`^refused: line ${at + 2}: the brackets`), text);
      }
  });
});
