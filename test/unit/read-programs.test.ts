import assert from 'node:assert/strict';
import fc from 'fast-check';
import { cut } from '../../src/reader/row';
import { anyBoards, outcome } from '../support/reading';
import { lines, pictureOf, pictures, rowsOf } from '../support/spellings';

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
          `matrix(c(${across.join()}), ${height}, ${width}, TRUE)`,
          `matrix(c(${down.join()}),\n  nrow = ${height}, byrow = FALSE)`,
          `m <- t( matrix(c(${across.join()}), ${width}, ${height}) )`,
          `m <- matrix(c(${across.join()}), ${width}, ${height}) |> t()`,
          `B = transpose(reshape([${across.join(' ')}], ${width}, ${height}));`,
          `const board = reshape([${across.join()}], ${height}, ${width});`,
          `np.array([${across.join()}]).reshape(${height}, ${width})`,
        ])
          assert.equal(outcome(text), pictureOf(rows), text);
      }),
      { numRuns: 30 },
    ));

  it('takes its size from the preprocessor', () => {
    const cells = Array.from('110010001010010011101010100100100100');
    const text = `#define WIDTH 9\n#define HEIGHT 4\nint board[WIDTH * HEIGHT] = {${cells.join()}};`;
    assert.equal(outcome(text), pictureOf(cut(cells, 9)));
    for (const other of ['LCD_', 'CELL_', 'SCREEN_'])
      assert.equal(outcome(text.replaceAll('#define ', `$&${other}`)), pictureOf(cut(cells, 6)), other);
  });

  it('is a square when a printer has wrapped it, and left more than a cell off its last line', () => {
    const printed = (cells: string, each: number) =>
      `[\n${lines(cut(Array.from(cells), each), ', ', '  ', '', ',\n')}\n]`;
    assert.equal(outcome(printed(flat(FIVES[0]), 8)), FIVES[0]);
    assert.equal(outcome(printed('0010000101111100', 6)), '0010/0001/0111/1100');
    assert.match(outcome(printed('101011100', 5)), /^refused: .*4 cells, not 5/);
  });

  it('may have a decimal on each line', () =>
    assert.equal(
      outcome(`[\n${Array.from(flat(FIVES[0]), (cell) => `  ${cell}.0`).join(',\n')}\n]`),
      FIVES[0],
    ));

  it('is a level of one symbol, under its rows and columns in a long file', () => {
    const level = (cells: string, i: number) => `[level${i + 1}]\nrows=3\ncols=3\ncells=${cells}\n`;
    assert.equal(outcome(['#########', '#.#.#.#..'].map(level).join('\n')), '111/111/111 101/010/100');
  });

  it('is a level, under a count of them', () => {
    assert.equal(outcome(`2\n${FIVES.map(flat).join('\n')}`), FIVES.join(' '));
    assert.equal(outcome(`2 25\n${FIVES.map(flat).join('\n')}`), FIVES.map(flat).join('/'));
  });
});

describe('flat boards on lines that touch', () => {
  const DECLARED: ((name: string, cells: string[], rows: number) => string)[] = [
    (name, cells) => `let ${name}: [u8; ${cells.length}] = [${cells.join()}];`,
    (name, cells) => `const ${name}: readonly (0 | 1)[] = [${cells.join()}];`,
    (name, cells) => `${name}: List[int] = [${cells.join(', ')}]`,
    (name, cells) => `val ${name}: IntArray = intArrayOf(${cells.join()})`,
    (name, cells) => `char ${name}[${cells.length}] = {${cells.join()}};`,
    (name, cells) => `lights${name.length} = [${cells.join()}]`,
    (_, cells, rows) => `0${rows}:0${rows}:${cells.join('')}`,
  ];

  it('are read whatever their type and name', () =>
    fc.assert(
      fc.property(anyBoards(1, 2, true), fc.constantFrom(...DECLARED), (boards, declare) => {
        const text = boards.map((rows, i) => declare(['a', 'other'][i], rows.flat(), rows.length));
        assert.equal(outcome(text.join('\n')), pictures(boards), text.join('\n'));
      }),
    ));

  it('have no cells for a type', () =>
    assert.match(outcome('1: x . x = (2)\n2: . . x = (1)\n3: x x x = (3)'), /^refused/));

  it('are rows if they are numbered and make a square', () => {
    const rows = Array.from({ length: 9 }, (_, i) => `grid${i} = [0,1,0,1,1,1,0,1,0]`);
    assert.equal(outcome(rows.join('\n')), Array(9).fill('010111010').join('/'));
  });

  it('are not blamed on a color further down, if they are masks', () => {
    const code = `${'uses Forms, Graphics;\n'.repeat(6)}Levels = ((0, 0, 21, 0, 0), (21, 21, 0, 21, 21));`;
    assert.match(outcome(`${code}\nColorOn := $FFE761DD;`), /^refused: line 7: 21/);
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

  it('names a record that it cannot read after an empty line, and several before the first board', () => {
    assert.match(outcome(`${table(...FIVES.map(flat))}\n3,1011,3`), /^\S+ \S+ broken: line 5: /);
    assert.match(outcome(table('1011', '0110', flat(FIVES[0]))), /^\S+ broken: line 2: .*line 3: /);
  });

  it('keeps its small boards', () => {
    assert.equal(outcome(table('10/01', '101/010', FIVES[0])), `10/01 101/010 ${FIVES[0]}`);
  });

  it('goes on past a rule, a comment, an empty record, a title and its own header', () => {
    const [header, ...records] = table(...FIVES.map(flat)).split('\n');
    for (const idle of ['----+----', '# hard ones, by Ann', ',,', '\nHard ones', header])
      assert.equal(outcome([header, records[0], idle, records[1]].join('\n')), FIVES.join(' '), idle);
    const [first, second] = FIVES.map(flat);
    for (const text of [
      `| id | board |\n|-|-|\n| 1 | ${first} |\n| 2 | ${second} |`,
      ` id | board\n----+------\n  1 | ${first}\n  2 | ${second}\n(2 rows)`,
      `name,board\n"The ""X"", again",${first}\nB,${second},`,
      `name,board,state\nA,${first},new\nB,${second},done`,
      `name,board,goal,solution\nA,${first},${'0'.repeat(25)},${second}\nB,${second},,`,
    ])
      assert.equal(outcome(text), FIVES.join(' '), text);
  });

  it('does not choose between two boards in a record', () => {
    for (const header of ['board,pattern', 'start,state', 'board,goal', 'board,board'])
      assert.match(outcome(`${header}\n${FIVES.join()}`), /^refused: line 2: .*side by side/, header);
  });

  it('is one board if its records are rows', () => {
    assert.doesNotMatch(outcome('name,cells\nrow 1,101010101\nrow 2,010101010'), /^101\//);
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
    const unsized = ['101101011100', '101101011101'].map((start, id) => ({ id, start }));
    assert.match(outcome(JSON.stringify({ rows: unsized })), /^refused: .*width is unknown/);
  });
});

describe('what stands round a board', () => {
  it('is no board and no size, though it is spelled like one', () => {
    const [PLUS, BYTES] = ['010/111/010', 'level1:\n db %010\n db %111\n db %010\n'];
    for (const text of [
      `UP = %01\nDOWN = %10\n${BYTES}MASK = %11`,
      `x db 0\ny db 0\n${BYTES}`,
      '* -- means lit\n.*.\n***\n.*.',
      's = ""\n\n.#.\n###\n.#.',
      '&0&1&0\\\\&1&1&1\\\\&0&1&0',
      '  "grid": "010111010"\n}',
      '[123456789, "010111010"]',
      'unlit ; lit ; unlit\nlit ; lit ; lit\nunlit ; lit ; unlit',
    ])
      assert.equal(outcome(text), PLUS, text);
    assert.equal(outcome('[[3,3,"010111010"],[4,5,"010111010"]]'), `${PLUS} ${PLUS}`);
    assert.equal(
      outcome(`2\n${'010\n111\n010\n'.repeat(2)}\n010\n111\n010\n\n010\n111\n010`),
      Array(4).fill(PLUS).join(' '),
    );
    const grid = ['010111010', '110001011', '010111010'];
    assert.equal(outcome(JSON.stringify({ grid, lastMove: { row: 3, col: 3 } })), grid.join('/'));
  });

  it('may be a remark after any comment mark, or an arrow of two heads', () => {
    for (const remark of ['; all off', '-- tricky', '% note', '% строка', '<<< here'])
      assert.equal(outcome(`X X X\nX . . ${remark}\n. X .`), '111/100/010', remark);
    for (const arrow of ['<->', '<=>'])
      assert.equal(outcome(`101\n010\n110\n${arrow}\n011\n010\n100`), '101/010/110 011/010/100', arrow);
  });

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
    assert.match(outcome('101101011 - Corners\n011010110 - Diamond\n110011001 - Stripes'), /^refused/);
  });

  it('may be LaTeX with more on its first and last lines', () => {
    for (const [before, after] of [
      [String.raw`\begin{tabular}{|c|c|c|}\hline`, String.raw`\end{tabular}`],
      [String.raw`\begin{bmatrix}`, String.raw`\end{bmatrix}_{3\times 3}`],
    ])
      assert.equal(outcome(`${before}\n1&0&1\\\\\n0&1&1\\\\\n1&0&0\n${after}`), '101/011/100', before);
    assert.equal(outcome(String.raw`"101\\n011\\n100"`), '101/011/100');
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

describe('a board that one slip would hide', () => {
  const CASES = {
    'a vector with no opening bracket': [
      'a <- c(1,0,1, 0,1,1, 1,0,0)\nb <- c0,1,0, 1,1,0, 0,0,1)\nd <- c(1,1,1, 0,0,1, 0,1,0)',
      2,
    ],
    'a string that closes on the next line': ['[\n "x-x|-xx|x--",\n "-x-|xx-|--x\n"]', 3],
    'a record that opens inside a string': ['"{3","3","7","101011100"},\n{"3","3","7","010111010"}', 1],
    'a count with more rows after an empty line': [
      `3\n${'10100\n01101\n'.repeat(6)}\n10110\n01010\n11001`,
      1,
    ],
    'a first row of NaN': ['NaN,NaN,NaN,NaN\n1,0,0,1\n0,0,1,0\n1,1,0,0', 1],
    'a first column of #REF!': ['#REF!,1,1,0\n#REF!,0,0,1\n#REF!,1,0,0', 1],
    'cells under their numbers': [
      '[0 => 1, 1 => 0, 2 => 1, 3 => 0, 4 => 1, 5 => 1, 6 => 1, 7 => 0, 8 => 0]',
      1,
    ],
  } as const;

  for (const [name, [text, line]] of Object.entries(CASES))
    it(`is named by its line: ${name}`, () =>
      assert.match(outcome(text), new RegExp(`(refused|broken): line ${line}:`)));
});

describe('numbers that are no picture', () => {
  it('are called masks or coordinates in an assembler’s and a player’s spelling too', () => {
    for (const text of ['db 1Fh, 0Ah, 04h', 'DATA &H1F,&H0A,&H04'])
      assert.match(outcome(text), /hexadecimal mask/);
    for (const text of ['A1 B3 C2', 'r1c2 r3c3 r2c1\n']) assert.match(outcome(text), /coordinates/);
  });
});
