import assert from 'node:assert/strict';
import fc from 'fast-check';
import { finish } from '../../src/engine/work';
import { toHeading } from '../../src/notation/heading';
import { read, type Options } from '../../src/reader/read';
import { cut } from '../../src/reader/row';
import { FILES } from '../support/files';
import { anyBoards, exactly, outcome } from '../support/reading';
import { as, lines, nest, numbered, PACKS, pictures, rowsOf, type Rows } from '../support/spellings';

const BOARDS = ['101/010/110', '011/101/001', '110/011/100'].map(rowsOf);

/** A level with no brackets round it, from the lines before and after its board. */
const RECORDS: Record<string, (rows: Rows, before: string, after: string) => string> = {
  'YAML lists': (rows, before, after) =>
    `- ${before}\n  grid:\n${nest(rows, '    - [', ']', '\n')}\n  ${after}`,
  'YAML strings': (rows, before, after) =>
    `- ${before}\n  grid:\n${lines(rows, '', '    - "', '"')}\n  ${after}`,
  'a YAML block': (rows, before, after) =>
    `---\n${before}\nboard: |\n${lines(as(rows, '.', '#'), '', '  ')}\n${after}`,
  'YAML on one line': (rows, before, after) => `- ${before}\n  grid: [${nest(rows)}]\n  ${after}`,
  INI: (rows, before, after) =>
    `[level]\n${before}\nboard: ${rows.flat().join('')}\n${after}\n`.replaceAll(': ', '='),
  'numbered keys': (rows, before, after) =>
    `[level]\n${before}\n${rows.map((row, i) => `row${i + 1}: ${row.join('')}`).join('\n')}\n${after}\n`,
};

function names(text: string): string {
  const reading = finish(read(text));
  assert.ok(reading.kind === 'boards', text);
  return reading.boards.map(({ title }) => title).join();
}

describe('a record’s solution', () => {
  const json = (records: object) => JSON.stringify(records, undefined, 1);
  const xml =
    (field: (key: string, value: string) => string, record: (fields: string) => string) =>
    (records: object[]) =>
      `<levels>${records
        .map((one) =>
          record(
            Object.entries(one)
              .map(([key, value]) => field(key, String(value)))
              .join(''),
          ),
        )
        .join('\n')}</levels>`;
  const yaml = (one: object) => Object.entries(one).map(([key, value]) => `${key}: ${JSON.stringify(value)}`);
  const notations = [
    json,
    (records: object[]) => records.map((one) => JSON.stringify(one)).join('\n'),
    (records: object[]) => json(Object.fromEntries(records.map((one, i) => [`l${i}`, one]))),
    xml(
      (key, value) => `<${key}>${value}</${key}>`,
      (fields) => `<level>${fields}</level>`,
    ),
    xml(
      (key, value) => ` ${key}="${value}"`,
      (fields) => `<level${fields}/>`,
    ),
  ];

  it('is not found in a pack’s counts', () =>
    assert.equal(
      outcome(
        json([
          { title: 'Mine', parMoves: [3, 4, 5, 5, 6, 7, 8, 9, 9] },
          { grid: '010111010' },
          { grid: '110100000' },
        ]),
      ),
      '010/111/010 110/100/000',
    ));

  it('is no board, even where the board is missing', () =>
    fc.assert(
      fc.property(
        anyBoards(3, 3, true),
        fc.constantFrom(...notations),
        fc.constantFrom({}, { id: 2 }, { grid: '' }, { grid: null }, { grid: 'TODO' }),
        (boards, write, rest) => {
          const [first, solution, last] = boards.map((rows) => rows.flat().join(''));
          const whole = [first, last].map((grid) => ({ grid, solution }));
          const good = pictures([boards[0], boards[2]]);
          assert.equal(outcome(write(whole)), good);
          const text = write([whole[0], { ...rest, solution }, whole[1]]);
          assert.match(outcome(text), new RegExp(`^${good} broken: [^:]+: [^:]+$`), text);
        },
      ),
    ));

  it('is named where its board is missing from YAML, whichever comes first', () =>
    fc.assert(
      fc.property(anyBoards(3, 3, true), fc.nat(2), fc.boolean(), (boards, at, reversed) => {
        const [first, solution, last] = boards.map((rows) => rows.map((row) => row.join('')));
        const whole = [first, last].map((grid) => ({ grid, solution, hint: solution }));
        const write = (records: object[]) =>
          records.map((one) => `- ${(reversed ? yaml(one).reverse() : yaml(one)).join('\n  ')}\n`).join('');
        const good = pictures([boards[0], boards[2]]);
        assert.equal(outcome(write(whole)), good);
        const text = write([...whole.slice(0, at), { solution }, ...whole.slice(at)]);
        assert.match(outcome(text), new RegExp(`^${good} broken: [^:]+: [^:]+$`), text);
      }),
    ));

  it('is a remark in YAML in any order, and however many hints there are', () => {
    const [grid, solution] = ['grid: ["010", "111", "010"]', 'solution: ["000", "010", "000"]'];
    const hint = solution.replace('solution', 'hint');
    for (const fields of [
      [solution, grid],
      [grid, solution, hint, hint],
      [grid, solution, 'other:', `  ${solution}`],
    ]) {
      const text = [[grid, solution], fields, [grid, solution]]
        .map((one) => `- ${one.join('\n  ')}\n`)
        .join('');
      assert.equal(outcome(text), '010/111/010 010/111/010 010/111/010', text);
    }
  });

  it('is a remark as an item of a YAML list, however the item is written', () => {
    const items = [
      (rows: Rows) => `[${nest(rows)}]`,
      (rows: Rows) => lines(rows).replaceAll('\n', '/'),
      (rows: Rows) => `|\n${lines(rows, '', '      ')}`,
      (rows: Rows) => nest(rows, '      - [', ']', '\n').trimStart(),
      (rows: Rows) => lines(rows, '', '      - "', '"').trimStart(),
    ];
    const lists = fc.array(fc.integer({ min: 1, max: 3 }), { minLength: 2, maxLength: 3 });
    fc.assert(
      fc.property(anyBoards(6, 6), lists, fc.constantFrom(...items), (boards, counts, write) => {
        const levels = counts.map((count, i) => {
          const answers = boards.slice(-count).map((rows) => `\n    - ${write(rows)}`);
          return RECORDS['YAML lists'](boards[i], 'name: Zoo', `solutions:${answers.join('')}`);
        });
        const text = `${levels.join('\n')}\n`;
        const good = pictures(boards.slice(0, counts.length));
        assert.equal(outcome(text), good, text);
        const lost = `${text}- solutions:\n    - ${write(boards[5])}\n`;
        assert.match(outcome(lost), new RegExp(`^${good} broken: [^:]+: [^:]+`), lost);
      }),
    );
  });

  it('is a remark in a record of its own beside the board', () => {
    for (const key of ['grid', 'puzzle'])
      assert.equal(
        outcome(json({ [key]: '010111010', best: { count: 1, presses: '000010000' } })),
        '010/111/010',
      );
  });

  it('does not stand in for an empty element', () => {
    for (const grid of ['<grid/>', '<board></board>'])
      assert.match(outcome(`<level>${grid}<solution>000010000</solution></level>`), /holds no board/);
  });
});

describe('a record in loose text', () => {
  const fields = ['id: 101', 'best: 110', 'version: 1.0', 'code: 0110', 'color: "#110011"', 'author: Bob'];

  for (const [name, write] of Object.entries(RECORDS))
    it(`keeps its other fields out of the board, in ${name}`, () =>
      fc.assert(
        fc.property(anyBoards(3, 3, true), fc.constantFrom(...fields), (boards, field) => {
          const text = boards.map((rows) => write(rows, 'name: Zoo', field)).join('\n');
          assert.equal(outcome(text), pictures(boards), text);
        }),
        { numRuns: 30 },
      ));

  it('may have each bullet of its board on a line of its own', () =>
    fc.assert(
      fc.property(anyBoards(1, 3), (boards) => {
        const cells = (rows: Rows) => rows.map((row) => `  -\n    - ${row.join('\n    - ')}`).join('\n');
        for (const write of [cells, (rows: Rows) => lines(rows, '', "  - '", "'")])
          for (const head of ['-', 'grid:']) {
            const text = `---\n${boards.map((rows) => `${head}\n${write(rows)}\n`).join('')}`;
            assert.equal(outcome(text), pictures(boards), text);
          }
      }),
    ));

  it('ends at the next document or bullet, in YAML with a cell on each line', () =>
    fc.assert(
      fc.property(anyBoards(1, 3), (boards) => {
        const dump = (rows: Rows) =>
          rows.flatMap((row) => row.map((cell, i) => `  ${i ? ' ' : '-'} - ${cell}\n`)).join('');
        for (const text of [
          boards.map((rows) => `grid:\n${dump(rows)}---\n`).join(''),
          boards.map((rows) => `---\n${dump(rows).replace(/^ {2}/gm, '')}`).join(''),
          boards.map((rows) => `-\n  name: Zoo\n  grid:\n${dump(rows)}`).join(''),
        ])
          assert.equal(outcome(text), pictures(boards), text);
      }),
      { numRuns: 30 },
    ));

  it('never takes a named line for one more row', () => {
    for (const text of ['101\n010\n110\nfoo: 101', 'foo=101\nrow1=101\nrow2=010\nrow3=110'])
      assert.match(outcome(text), /^refused: .*looks like a row.*foo/);
    assert.equal(outcome('101\n010\n110\nfoo: 101\n---\n011\n101\n001'), '101/010/110 011/101/001');
    assert.equal(outcome('top: 101\nmiddle: 010\nbottom: 110'), '101/010/110');
    assert.equal(outcome('A: 101010110\nB: 011101001'), '101010110/011101001');
  });

  it('keeps a board whole under labels that differ, or beside its middle row', () => {
    const rows = '10110/01001/11010/00111/10001';
    for (const labels of [
      ['    ', '    ', 'A = ', '    ', '    '],
      ['First row: ', 'Second row: ', '3rd row: ', '4th row: ', '5th row: '],
      ['Row 1: ', 'Row 2: ', 'Row 3: ', 'Row 4: ', 'Last row: '],
    ])
      assert.equal(
        outcome(
          rowsOf(rows)
            .map((row, i) => labels[i] + row.join(' '))
            .join('\n'),
        ),
        rows,
      );
    for (const score of ['timeLimit: 100', 'maxMoves: 100', 'Score:  110'])
      assert.equal(outcome(`${score}\n101\n010\n110`), '101/010/110', score);
  });

  it('keeps a board whole when one row has lost its label', () =>
    assert.equal(outcome('[1,] 1 0 1\n[,] 0 1 0\n[3,] 1 1 0\n[4,] 0 0 1'), '101/010/110/001'));

  it('is refused if a field has swallowed a row', () => {
    for (const text of ['Best: 7101\n010\n110', '101\n010\n110Best: 7', '*-*\n-*-\n**-Best: 7'])
      assert.match(outcome(text), /^refused/, text);
  });

  it('starts a board at a label under plain rows, or at a word before a square', () => {
    for (const label of [(i: number) => `${i + 1}. `, (i: number) => `Board ${'ABC'[i]}: `])
      assert.equal(outcome(BOARDS.map((rows, i) => label(i) + lines(rows)).join('\n')), pictures(BOARDS));
    const named = 'hook: 1010011000011100\narch: 0110100110010000';
    assert.equal(outcome(named), '1010/0110/0001/1100 0110/1001/1001/0000');
    assert.equal(names(named), 'hook,arch');
  });

  it('starts a board where the labels of the rows begin again', () => {
    const labels = [
      (i: number) => `${i + 1}. `,
      (i: number) => `Row ${i + 1}: `,
      (i: number) => `${'ABCDEF'[i]}: `,
      (i: number) => `grid[${i}] = `,
    ];
    fc.assert(
      fc.property(anyBoards(2, 4), fc.constantFrom(...labels), (boards, label) => {
        const text = boards.map((rows) => numbered(rows, label)).join('\n');
        assert.equal(outcome(text), pictures(boards), text);
      }),
    );
    const tall = BOARDS.concat(BOARDS).flat();
    for (const label of [
      () => 'row: ',
      (i: number) => `row ${i % 2}: `,
      (i: number) => `row ${i === 10 ? 1 : i + 1}: `,
    ])
      assert.equal(outcome(numbered(tall, label)), pictures([tall]));
  });

  it('is parted from the next by a line that is only indented', () => {
    for (const mark of ['\t', '\t\t', '\t// '])
      for (const dark of '0.') {
        const text = BOARDS.map((rows) => lines(as(rows, dark, '1'), '', mark)).join('\n\t\n');
        assert.equal(outcome(text), pictures(BOARDS), text);
      }
  });

  it('is parted from the next by any arrow, even among dashes', () => {
    for (const arrow of ['->', '-->', '--->', '===>', '--(2, 2)-->', '-- press -->'])
      assert.equal(
        outcome(BOARDS.map((rows) => lines(as(rows, '-', 'x'))).join(`\n${arrow}\n`)),
        pictures(BOARDS),
        arrow,
      );
  });

  it('has no board in its solution', () => {
    const answers = [
      `\n${nest(BOARDS[0], '    - [', ']', '\n')}`,
      '\n    - [0, 1]\n    - [2, 2]',
      ' [[0, 1], [1, 1]]',
    ];
    for (const answer of answers) {
      const text = BOARDS.map((rows) => RECORDS['YAML lists'](rows, 'par: 6', `solution:${answer}`)).join(
        '\n',
      );
      assert.equal(outcome(text), pictures(BOARDS), text);
    }
    const ini = BOARDS.map((rows) => RECORDS.INI(rows, 'par: 6', 'solution: 100000001')).join('\n');
    assert.equal(outcome(ini), pictures(BOARDS));
    assert.equal(outcome('My board:\n101\n010\n110\nNo solution:\n011\n101\n001'), '101/010/110 011/101/001');
    assert.equal(outcome('board:\n101\n010\n110\nsolution:\n011\n101\n001'), '101/010/110 011/101/001');
  });
});

describe('a flat board', () => {
  const SIZED: Record<string, (height: number, width: number, cells: string[]) => string> = {
    'YAML fields': (height, width, cells) =>
      `rows: ${height}\ncolumns: ${width}\ncells: [${cells.join(', ')}]`,
    'YAML fields, a cell a line': (height, width, cells) =>
      `width: ${width}\nheight: ${height}\ncells:\n- ${cells.join('\n- ')}`,
    constants: (height, width, cells) =>
      `const ROWS = ${height};\nconst COLS = ${width};\nconst cells = [${cells.join(', ')}];`,
    'its width alone': (_, width, cells) => `{"width": ${width}, "cells": [${cells.join()}]}`,
    'R’s nrow': (height, _, cells) => `m <- matrix(c(${cells.join()}), nrow = ${height}, byrow = TRUE)`,
  };
  for (const [name, write] of Object.entries(SIZED))
    it(`takes its size from ${name}`, () =>
      fc.assert(
        fc.property(anyBoards(1, 1), ([rows]) => {
          const text = write(rows.length, rows[0].length, rows.flat());
          assert.equal(outcome(text), pictures([rows]), text);
        }),
        { numRuns: 30, examples: [[[rowsOf('000101100/011111001/111100000/010010111')]]] },
      ));

  it('takes its own record’s size, whether that comes first or last', () =>
    fc.assert(
      fc.property(anyBoards(1, 1), fc.boolean(), ([rows], last) => {
        const turned = rows[0].map((_, column) => rows.map((row) => row[column]));
        const text = [rows, turned, rows].map((board) => {
          const fields = [
            `  rows: ${board.length}\n  cols: ${board[0].length}`,
            `  cells: "${board.flat().join('')}"`,
          ];
          return `- name: The hook\n${(last ? fields.toReversed() : fields).join('\n')}`;
        });
        assert.equal(outcome(text.join('\n')), pictures([rows, turned, rows]), text.join('\n'));
      }),
    ));

  it('has its width first only where the text says so, and the numbers have no names', () =>
    fc.assert(
      fc.property(anyBoards(1, 3), (boards) => {
        const each = (write: (width: number, height: number, cells: string) => string) =>
          boards.map((rows) => write(rows[0].length, rows.length, rows.flat().join(''))).join('\n');
        for (const text of [
          `width,height,cells\n${each((w, h, cells) => `${w},${h},${cells}`)}`,
          `struct Level { int w; int h; char *cells; };\nLevel all[] = {\n${each((w, h, cells) => `{${w}, ${h}, "${cells}"},`)}\n};`,
          `# columns, rows\n${each((w, h, cells) => `${w} ${h}\n${cells}\n`)}`,
          `void draw(int w, int h);\n// The window has a width and height of 400.\n${each((w, h, cells) => `{${h}, ${w}, "${cells}"},`)}`,
          each((w, h, cells) => `{"size": "${h}x${w}", "x": ${h}, "y": ${w}, "cells": "${cells}"}`),
          `height,width,cells\n${each((w, h, cells) => `${h},${w},${cells}`)}`,
          `// draw(width, height)\n${each((w, h, cells) => `{"rows": ${h}, "columns": ${w}, "cells": "${cells}"}`)}`,
        ])
          assert.equal(outcome(text), pictures(boards), text);
      }),
      { numRuns: 30 },
    ));

  it('may be strings that a call joins, or have several rows on a line', () => {
    assert.equal(outcome('new Puzzle(3, 3, "101" +\n "011" +\n "100");'), '101/011/100');
    assert.equal(outcome('board = [1,0,0,0, 1,0,1,0,\n 0,1,1,1, 1,1,0,1]'), '1000/1010/0111/1101');
  });

  it('may be a list with no commas, however its lines run', () => {
    const cells = '1 0 1 0 1 1 0 0 1 1 1 0 0 1 0 1 1 0 0 0 1 1 0 1 0';
    const picture = '10101/10011/10010/11000/11010';
    for (const name of ['', 'board = '])
      for (const list of [cells.replaceAll(' ', '\n'), `${cells.slice(0, 25)}\n${cells.slice(26)}`])
        assert.equal(outcome(`${name}[\n${list}\n]`), picture, list);
    assert.equal(
      outcome(`[\n${nest(BOARDS[0], '[\n', '\n]', '\n').replaceAll(', ', '\n')}\n]`),
      '101/010/110',
    );
    assert.match(outcome('b = [\n1 0 1\n% 1 1 1\n0 1 0\n1 1 0\n]'), /^refused/);
  });

  it('has no second board in a dark goal', () => {
    assert.equal(outcome('{"start": "101011100", "target": "000000000"}'), '101/011/100');
    assert.equal(outcome('{"start": "101011100", "target": "000010000"}'), '101/011/100 000/010/000');
  });

  it('takes none from a window’s', () =>
    assert.equal(outcome('WIDTH = 800\nHEIGHT = 600\ncells = [1,0,1,0,1,0,1,1,0]'), '101/010/110'));

  it('may be a property list of booleans', () => {
    const cells = lines(as(BOARDS[0], '<false/>', '<true/>'), '\n');
    assert.equal(outcome(`<plist>\n<array>\n${cells}\n</array>\n</plist>`), '101/010/110');
  });
});

describe('the rows of one list', () => {
  const list = (boards: Rows[], between: string) =>
    `data = [\n${boards.map((rows) => nest(rows, '  [', '],', '\n')).join(between)}\n]`;

  it('are parted into boards by empty lines and comments, unless they are a square', () =>
    fc.assert(
      fc.property(
        anyBoards(2, 4),
        fc.constantFrom('\n\n', '\n  # next\n', '\n\n/* next */\n'),
        (boards, between) => {
          const square = boards.flat().length === boards[0][0].length;
          assert.equal(outcome(list(boards, between)), pictures(square ? [boards.flat()] : boards));
        },
      ),
    ));

  it('leave out an element that is a field', () => {
    const rows = lines(BOARDS[0], '', '<Row>', '</Row>');
    for (const text of [`<Id>101</Id>\n${rows}`, `${rows}\n<Id>101</Id>`, `<Moves>11</Moves>${rows}`])
      assert.equal(outcome(`<Level>\n${text}\n</Level>`), '101/010/110', text);
  });

  it('are one board with a doubt, if each could be a board and nothing says which', () =>
    fc.assert(
      fc.property(exactly(9, exactly(25, fc.constantFrom('0', '1'))), fc.boolean(), (some, many) => {
        const rows = many ? [...some, ...some] : some;
        const doubts = (text: string) => {
          const reading = finish(read(text));
          return reading.kind === 'boards' && reading.boards.map(({ orSide }) => orSide);
        };
        for (const text of [`[${nest(rows)}]`, lines(rows)]) {
          assert.deepEqual([doubts(text), doubts(`${rows.length}x25\n${text}`)], [[5], [undefined]]);
          const apart = pictures(rows.map((row) => cut(row, 5)));
          assert.deepEqual([outcome(`5x5\n${text}`), outcome(text, { size: [5, 5] })], [apart, apart]);
        }
        assert.deepEqual(doubts(`grid = [${nest(rows)}]`), [undefined]);
      }),
      { numRuns: 20 },
    ));

  it('may stand a board to a line', () => {
    const text = `byte data[] = {\n${BOARDS.map((rows) => lines(rows, '', '0b', ',', ' ')).join('\n')}\n};`;
    assert.equal(outcome(text), pictures(BOARDS));
  });

  it('are no comments for starting with a mark that is a cell', () => {
    const rows = rowsOf('01110/00111/10101/01111/11000');
    for (const [dark, lit] of ['#O', '-x'])
      for (const between of ['', ' '])
        assert.equal(outcome(`<level>\n${lines(as(rows, dark, lit), between)}\n</level>`), pictures([rows]));
  });

  it('may be drawn in a comment', () =>
    assert.equal(outcome(`masks = [\n${lines(as(BOARDS[0], '.', '#'), '', '  # ')}\n]`), '101/010/110'));

  it('stay one board round a comment, or under their size', () => {
    const rows = BOARDS.flat();
    for (const at of [1, 2, 4])
      assert.equal(outcome(list([rows.slice(0, at), rows.slice(at)], '\n  # the rest\n')), pictures([rows]));
    const halves = list(['0101/1100/0011', '1001/0110/1110'].map(rowsOf), '\n  // the bottom half\n');
    for (const name of ['int board[6][4]', 'ROWS = 6\nCOLS = 4\ndata'])
      assert.equal(outcome(halves.replace('data', name)), '0101/1100/0011/1001/0110/1110');
    assert.equal(outcome(`9x3\n${list(BOARDS, '\n\n')}`), pictures([rows]));
  });
});

describe('the rules in a record', () => {
  const rules = (text: string, options?: Options) => {
    const reading = finish(read(text, options));
    assert.ok(reading.kind === 'boards' && reading.broken.length === 0, outcome(text, options));
    return reading.boards.map(({ board }) => toHeading(board)?.replace('Lights Out: ', '') ?? 'classic');
  };
  type Level = Readonly<{ rows: Rows; colours: number; wrap: boolean }>;
  const flat = ({ rows }: Level) => rows.flat().join('');
  const WRITTEN: Record<string, (levels: Level[]) => string> = {
    JSON: (levels) =>
      JSON.stringify(
        levels.map(({ rows, colours, wrap }) => ({
          colors: colours,
          grid: rows.map((row) => row.map(Number)),
          wrap,
        })),
      ),
    'a program': (levels) =>
      levels
        .map((one) => `add({ cells: '${flat(one)}', numColours: ${one.colours}, torus: ${one.wrap} });`)
        .join('\n'),
    XML: (levels) =>
      levels
        .map((one) => `<level colors="${one.colours}" wrap="${+one.wrap}">${flat(one)}</level>`)
        .join('\n'),
    'XML with elements': (levels) =>
      levels
        .map(
          (one) =>
            `<level><colors>${one.colours}</colors><wrap>${one.wrap}</wrap><grid>${flat(one)}</grid></level>`,
        )
        .join('\n'),
    'loose text': (levels) =>
      levels
        .map(
          (one, i) =>
            `Level ${i + 1}\ncolors: ${one.colours}\nwrap: ${one.wrap}\n${one.rows.map((row) => row.join('')).join('\n')}\n`,
        )
        .join('\n'),
    CSV: (levels) =>
      `name,colors,board,wrap\n${levels.map((one) => `Hook,${one.colours},${flat(one)},${one.wrap ? 'yes' : 'no'}`).join('\n')}`,
    YAML: (levels) =>
      `levels:\n${levels.map((one) => `  - colors: ${one.colours}\n    grid:\n${one.rows.map((row) => `    - "${row.join('')}"\n`).join('')}    wrap: ${one.wrap}\n`).join('')}`,
    'YAML with keys': (levels) =>
      levels
        .map(
          (one, i) =>
            `level${i}:\n  wrap: ${one.wrap ? 'yes' : 'no'}  # a torus\n  grid: |\n${one.rows.map((row) => `    ${row.join('')}\n`).join('')}  colours: ${one.colours}\n`,
        )
        .join('\n'),
    INI: (levels) =>
      levels
        .map((one, i) => `[Level ${i + 1}]\nColors=${one.colours}\ngrid=${flat(one)}\nwrap=${+one.wrap}\n`)
        .join('\n'),
    TOML: (levels) =>
      levels
        .map(
          (one) =>
            `[[level]]\nwrap = ${one.wrap}\ngrid = [\n${one.rows.map((row) => `  [${row.join(', ')}],\n`).join('')}]\nnum_colors = ${one.colours}\n`,
        )
        .join('\n'),
  };
  for (const [name, write] of Object.entries(WRITTEN))
    it(`are each level’s own, in ${name}`, () => {
      const level = fc.record({
        rows: anyBoards(1, 1, true).map(([rows]) => rows),
        colours: fc.integer({ min: 2, max: 4 }),
        wrap: fc.boolean(),
      });
      const words = ({ colours, wrap }: Level) =>
        [colours > 2 && `${colours} colors`, wrap && 'wrap'].filter(Boolean).join(', ') || 'classic';
      fc.assert(
        fc.property(fc.array(level, { minLength: 1, maxLength: 4 }), fc.boolean(), (levels, countColours) =>
          assert.deepEqual(rules(write(levels), { countColours }), levels.map(words), write(levels)),
        ),
        { numRuns: 30 },
      );
    });

  it('pass from a pack to its levels, and yield to a level’s own and to flags', () => {
    const pack =
      '{"colors": 3, "wrap": true, "levels": [{"grid": "010/111/010"}, {"wrap": false, "grid": "110/101/011"}]}';
    assert.deepEqual(rules(pack), ['3 colors, wrap', '3 colors']);
    assert.deepEqual(rules(pack, { rules: { colours: 4, wrap: true } }), [
      '4 colors, wrap',
      '4 colors, wrap',
    ]);
  });

  it('pass from the top of a file to its levels, in YAML and TOML', () => {
    const yaml = 'wrap: true\nlevels:\n- grid: 010/111/010\n- grid: 110/101/011\n  wrap: false\ncolors: 3\n';
    const toml =
      'wrap = true\ncolors = 3\n[a]\ngrid = "010/111/010"\n[b]\ngrid = "110/101/011"\nwrap = false';
    for (const text of [yaml, toml]) assert.deepEqual(rules(text), ['3 colors, wrap', '3 colors']);
    assert.deepEqual(rules(yaml, { rules: { colours: 4 } }), ['4 colors, wrap', '4 colors']);
    assert.deepEqual(rules('Hook\nwrap: true\n\n010\n111\n010'), ['wrap']);
    assert.match(outcome('colors: 5\ngrid: 010/111/010'), /^refused: line \d: "5 colors" is no/);
  });

  it('stay within their document, fence or section, however that is headed', () => {
    const [a, b] = ['grid = "010/111/010"', 'grid = "110/101/011"'];
    for (const text of [
      `${a}\nwrap: true\n---\n${b}`,
      `Two packs:\n\`\`\`\nwrap = true\n[a]\n${a}\n\`\`\`\nand\n\`\`\`\n${b}\n\`\`\``,
      `wrap = true\n[a]\n${a}\n[b]\n"wrap" = false\n${b}`,
      `[a]\n${a}\ntags:\n  [easy]\nwrap = true\n[b]\n${b}`,
      ...['  [[level]]', '[level] # first', '[Über]', '[level."b c"]'].map(
        (head) => `${head}\n${a}\nwrap = true\n${head}\n${b}`,
      ),
    ])
      assert.deepEqual(rules(text), ['wrap', 'classic'], text);
  });

  it('refuse too many colors only where nothing else gives them', () => {
    assert.deepEqual(rules('COLORS = 8\nboard = [[0,1,0],[1,1,1],[0,1,0]]'), ['classic']);
    assert.deepEqual(rules('colors: 5\nlevels:\n- {"colors": 3, "grid": "010/111/010"}'), ['3 colors']);
    assert.deepEqual(rules('colors: 5\ngrid: 010/111/010', { rules: { colours: 2 } }), ['classic']);
  });

  it('pass from front matter, and from a record of settings, to the levels', () => {
    const [a, b] = ['"010/111/010"', '"110/101/011"'];
    const elements = '<level>010/111/010</level><level>110/101/011</level></pack>';
    for (const text of [
      `{"rules": {"colors": 3, "wrap": true}, "levels": [{"grid": ${a}}, {"grid": ${b}}]}`,
      `{ levels: [${a}, ${b}], wrap: true, gameSettings: { colors: 3, wrap: false } }`,
      `<pack><settings colors="3" wrap="true"/>${elements}`,
      `<pack><rules><colors>3</colors><wrap>true</wrap></rules>${elements}`,
      `defaults:\n  colors: 3\n  wrap: true\nlevels:\n- grid: ${a}\n- grid: ${b}`,
      `[General] ; for all\ncolors=3\nwrap=1\n[a]\ngrid=${a}\n[b]\ngrid=${b}`,
      '---\ncolors: 3\nwrap: true\n---\n# One\n010\n111\n010\n\n---\n\n# Two\n110\n101\n011',
    ])
      assert.deepEqual(rules(text), ['3 colors, wrap', '3 colors, wrap'], text);
    for (const text of [
      `{"game": {"wrap": true, "grid": ${a}}, "other": {"grid": ${b}}}`,
      `[game]\nwrap = true\ngrid = ${a}\n[other]\ngrid = ${b}`,
      `- rules:\n    wrap: true\n  grid: ${a}\n- grid: ${b}`,
    ])
      assert.deepEqual(rules(text), ['wrap', 'classic'], text);
    for (const head of [
      'editor:\n  wrap: true',
      ...['editor.options', 'Editor Settings'].map((name) => `[${name}]\nwrap = true\n[levels]`),
    ])
      assert.deepEqual(rules(`${head}\na: ${a}\nb: ${b}`), ['classic', 'classic'], head);
  });

  it('are a record’s own before its settings’, and may be said twice or by two records of settings', () => {
    for (const head of [
      'defaults:\n  colors: 2\n  wrap: false\ncolors: 3\nwrap: true',
      'Hook\ncolors: 3\nwrap: true\ntoroidal: true',
      'colors: 8\nnum_colors: 3\nwrap: true\ntoroidal: true',
    ])
      assert.deepEqual(rules(`${head}\ngrid: "010/111/010"`), ['3 colors, wrap'], head);
    const json = '{"meta": {"colors": 3}, "rules": {"wrap": true}, "grid": "010/111/010"}';
    assert.deepEqual(rules(json), ['3 colors, wrap']);
  });

  it('reach no board that they are not for, and do not trouble a program', () => {
    const [a, b] = ['010\n111\n010', '110\n101\n011'];
    const list = '[[0,1,0],[1,1,1],[0,1,0]]';
    for (const [text, ...wanted] of [
      [`# Torus\nwrap: true\n\n---\n\n# Classic\n${a}`, 'classic'],
      ['[[game]]\nwrap=true\n[[game]]\ngrid="110/101/011"', 'classic'],
      [`colors = 3\n[easy]\ncolors = 2\n${a}\n\n${b}\n[main]\n${a}`, 'classic', 'classic', '3 colors'],
      [`colors = 3\n[easy]\ncolors = 3\n${a}\n\n${b}`, '3 colors', '3 colors'],
      ['[\n{\n"grid": "010/111/010",\n"wrap": true\n},\n{\n"grid": "110/101/011"\n}\n]', 'wrap', 'classic'],
      [`def test():\n    wrap = False\n    board = ${list}\n    check(board)\n    wrap = True`, 'classic'],
    ])
      assert.deepEqual(rules(text), wanted, text);
    const excepted = `---\nwrap: true\n---\nLevel 1\nwrap: false\n${a}\n\nLevel 2\n${b}`;
    assert.match(outcome(excepted), /^refused: line 2: nothing shows which boards/);
  });

  it('are pointed out where they seem to say wrap, and no board takes them', () => {
    const unheeded = (text: string, options?: Options) => {
      const reading = finish(read(text, options));
      assert.ok(reading.kind === 'boards', text);
      return reading.unheeded;
    };
    const places = [
      ['[Level]\nWrap = true\n\n[Board]', 'Wrap'],
      ['## One\n- **Wrap:** yes\n', 'Wrap'],
      ['base: &torus\n  wrap_around: on\nlevel:\n  <<: *torus', 'wrap_around'],
      ['import sys\nTOROIDAL = True', 'TOROIDAL'],
      ['const config = {\r  "wrap": true,\r};', 'wrap'],
      ['<options>\n<torus>1</torus></options>', 'torus'],
      ['Today\nLights Out (5x5, wrap)', 'wrap'],
      ['Today\nLights Out: torus', 'torus'],
    ];
    fc.assert(
      fc.property(anyBoards(1, 3), fc.constantFrom(...places), (boards, [place, found]) => {
        const text = [place, ...boards.map((rows) => lines(rows))].join('\n\n');
        assert.equal(outcome(text), pictures(boards));
        assert.deepEqual(unheeded(text), { found, line: 2 });
        assert.equal(unheeded(text, { rules: { wrap: true } }), undefined);
      }),
    );
    const titles = ['Lights Out does not wrap', 'Lights Out (no-wrap)', 'Lights Out wrap-up'];
    for (const other of [
      'wrap: true',
      'wrap: false',
      'word-wrap: on',
      'flexWrap = true',
      'wrapper = 1',
      ...titles,
    ])
      assert.equal(unheeded(`${other}\n\n${lines(BOARDS[0])}`), undefined, other);
  });

  it('are refused where nothing shows which boards wrap, unless a flag or a heading says', () => {
    for (const text of [
      'Level 1\nwrap: true\n010\n111\n010\n\nLevel 2\n110\n101\n011',
      'name: a\nwrap: true\ngrid: 010/111/010\nname: b\ngrid: 110/101/011',
      'Level 1\nwrap: true\nwrap: false\n010\n111\n010\n\nLevel 2\n110\n101\n011',
    ]) {
      assert.match(outcome(text), /^refused: line 2: nothing shows which boards "wrap: true" is for/);
      assert.deepEqual(rules(text, { rules: { wrap: true } }), ['wrap', 'wrap']);
      assert.deepEqual(rules(text.replace('true', 'no')), ['classic', 'classic']);
    }
    assert.deepEqual(rules('wrap = True\nLights Out: wrap\n010\n111\n010\nwrap = False'), ['wrap']);
  });

  it('do not spread from one level of an article or a script to the others', () => {
    const fenced = (rows: string, fence = '```') => `${fence}\n${rows.replaceAll('/', '\n')}\n${fence}\n`;
    const [two, three] = ['010/111/010', '012/120/201'];
    for (const text of [
      `# One\n${fenced(two)}# Two\ncolors: 3\n${fenced(three)}`,
      `# One\ncolors: 2\n${fenced(two)}# Two\n${fenced(three)}`,
      'a = [[0,1,0],[1,1,1],[0,1,0]]\ncolors = 3\nb = [[0,1,2],[1,2,0],[2,0,1]]',
    ])
      assert.deepEqual(rules(text, { countColours: true }), ['classic', '3 colors'], text);
    const article = (top: string, second: string) =>
      `# Pack\n${top}\n## One\n${fenced(two)}## Two\n${second}\n${fenced(two)}`;
    assert.deepEqual(rules(article('', 'wrap: true')), ['classic', 'wrap']);
    assert.deepEqual(rules(article('wrap: true', 'colors: 3')), ['wrap', '3 colors, wrap']);
    for (const text of [
      `${fenced(two)}wrap: true\n${fenced(two)}`,
      'name: a\ngrid: [[0,1,0],[1,1,1],[0,1,0]]\nname: b\nwrap: true\ngrid: [[1,1,0],[1,0,1],[0,1,1]]',
    ])
      assert.match(outcome(text), /^refused: line \d: nothing shows which boards/, text);
    for (const text of [
      'board = [[0,1,0],[1,1,1],[0,1,0]]\nn_colors = 4\ncmap = palette("gray", n_colors)',
      'board = [[0,1,0],[1,1,1],[0,1,0]]\nprint(solve(board))\nwrap = True',
      '## Options\n- wrap: true\n## Classic\n010\n111\n010',
      'settings: { word-wrap: true }\ngrid: [[0,1,0],[1,1,1],[0,1,0]]',
      'def test():\n    wrap = True\n    board = [[0,1,0],[1,1,1],[0,1,0]]',
      'B = [0 1 0; 1 1 1; 0 1 0];\nncolors = 8;\nimagesc(B);',
      `${fenced('wrap: true', '~~~')}A classic board:\n${fenced(two, '~~~')}`,
      `1. Set:\n   \`\`\`\n   wrap: true\n   \`\`\`\n2. A classic board:\n\n   010\n   111\n   010`,
    ])
      assert.deepEqual(rules(text), ['classic'], text);
  });

  it('are found in dotted sections, in braces, in a first paragraph and in TOML’s front matter', () => {
    const [a, b] = ['grid = "010/111/010"', 'grid = "110/101/011"'];
    for (const text of [
      `[[level]]\n${a}\n[level.rules]\nwrap = true\n[[level]]\n${b}`,
      `[one]\nwrap = true\n[one.board]\n${a}\n[two.board]\n${b}`,
      `[levels]\n  [levels.one]\n  wrap = true\n  ${a}\n  [levels.two]\n  ${b}`,
      `["Level 1"]\nwrap-around = true\n${a}\n["Level 2"]\n${b}`,
      `[one]\nrules = { size = 3, wrap = true }\n${a}\n[two]\ntext = { wrap = true }\n${b}`,
      `[[level]]\n  wrap = true\n  [level.board]\n    ${a}\n[[level]]\n  ${b}`,
      `[Level 1]\nwrap=true; a torus\n${a}\n[Level 1.5]\n${b}`,
    ])
      assert.deepEqual(rules(text), ['wrap', 'classic'], text);
    for (const text of [
      `[[pack]]\nwrap = true\n[[pack.level]]\n${a}\n[[pack.level]]\n${b}`,
      `[Game Settings]\nwrap = true ; a torus\n[one]\n${a}\n[two]\n${b}`,
      `título = "Toro"\nwrap = true\n[one]\n${a}\n[two]\n${b}`,
      '+++\nwrap = true\n+++\n010\n111\n010\n\n110\n101\n011',
      'wrap: true\n\nOne\n010\n111\n010\n\nTwo\n110\n101\n011',
      `${a}\nwrap = true\nsolution = "110/101/011"\nnote = over GF(2);`,
    ])
      assert.deepEqual(rules(text), ['wrap', 'wrap'], text);
  });

  it('are obeyed in C, beside a palette and on a narrow board, or else refused', () => {
    assert.deepEqual(rules('{ .colors = 3, .wrap = true, .grid = "010/111/010" }'), ['3 colors, wrap']);
    assert.deepEqual(rules('{"colors": ["red"], "numColors": 3, "grid": "010/111/010"}'), ['3 colors']);
    assert.deepEqual(rules('{"colors": 3, "grid": ["10", "01", "11"]}'), ['3 colors']);
    for (const text of ['{"colors": 5, "grid": "010/111/010"}', 'colors,board\n5,010/111/010'])
      assert.match(outcome(text), /^refused: line \d: "5 colors" is no/);
  });

  it('may count states, but not those of a search', () => {
    const grid = '"grid": "010/111/010"';
    for (const key of ['stateCount', 'color_count']) {
      assert.deepEqual(rules(`{"${key}": 3, ${grid}}`), ['3 colors'], key);
      assert.deepEqual(rules(`${key}: 3\ngrid: "010/111/010"`), ['3 colors'], key);
    }
    for (const field of ['"states": 3', '"num_states": 4', '"stateCount": 7'])
      assert.deepEqual(rules(`{${field}, ${grid}}`), ['classic'], field);
    assert.deepEqual(rules(`{"stateCount": 19683, "colors": 3, ${grid}}`), ['3 colors']);
  });

  it('are not a palette, another record’s, or a reason to take coordinates for rows', () => {
    assert.deepEqual(rules('{"colors": ["red", "tan", "blue"], "grid": "010/111/010"}'), ['classic']);
    assert.equal(outcome('{"config": {"colors": ["#000", "#ff0"]}, "grid": "010/111/010"}'), '010/111/010');
    assert.deepEqual(rules('{"text": {"wrap": true}, "grid": "010/111/010"}'), ['classic']);
    assert.match(outcome('{"colors": 3, "lit": [[0, 1], [2, 2], [1, 1]]}'), /^refused: .*coordinates/);
  });
});

describe('the boards of one text', () => {
  it('take the colors that most of them need, where colors are counted and none are given', () => {
    const colours = (...texts: string[]) => {
      const reading = finish(read(texts.join('\n\n'), { countColours: true }));
      return reading.kind === 'boards' && reading.boards.map(({ board }) => board.rules.colours).join();
    };
    const [two, three] = ['101\n011\n110', '020\n222\n021'];
    assert.equal(colours(three, two, three), '3,3,3');
    assert.equal(colours(three, two), '3,2');
    assert.equal(colours(two, three, two), '2,3,2');
    assert.equal(
      colours(three, `Lights Out: 2 colors\n${two}`, `Lights Out: lit moves\n${two}`, three),
      '3,2,2,3',
    );
  });

  it('may be hexagons of several sizes, and a plain board after them', () => {
    const [small, large] = ['10/000/01', '000/0000/00100/0000/000'];
    const text = (...boards: string[]) => boards.join('\n\n').replaceAll('/', '\n');
    assert.equal(
      outcome(text(large, small, large), { rules: { form: 'hexagon' } }),
      `${large} ${small} ${large}`,
    );
    assert.equal(
      outcome(`Lights Out: hexagon\n${text(large, small, '010/111/010')}`),
      `${large} ${small} 010/111/010`,
    );
  });
});

describe('a damaged board in a level file', () => {
  it('is read or named, whatever has stuck to its last row', () => {
    const kinds = ['Markdown', 'YAML', 'YAML blocks', 'assembler', 'BASIC', 'titles with a score'];
    const junk = fc.constantFrom('Bob', 'x\nBob', 'ok\n* * *', 'by: Bob\n---', '??\n42');
    fc.assert(
      fc.property(anyBoards(3, 3, true), fc.constantFrom(...kinds), junk, (boards, kind, stuck) => {
        // Rows such as `...` and `###` alone could be ellipses and rules.
        fc.pre(boards[1].some((row) => new Set(row).size > 1));
        const all = FILES[kind](boards).split('\n');
        const other = FILES[kind](boards.with(1, as(boards[1], '1', '0'))).split('\n');
        const text = all
          .toSpliced(all.findLastIndex((line, i) => line !== other[i]) + 1, 0, stuck)
          .join('\n');
        const found = outcome(text);
        assert.ok(/broken|refused/.test(found) || found === pictures(boards), `${found} from\n${text}`);
      }),
    );
  });

  it('is named once for a short row of two digits, which above flat boards is a number', () => {
    assert.equal(
      outcome('101\n010\n111\n\n0101\n11\n0100\n0110'),
      '101/010/111 broken: line 6: row 2 has 2 cells, not 4',
    );
    const flat = '0110100100101100\n';
    assert.equal(
      names(Array.from({ length: 12 }, (_, i) => `${i + 1}\n${flat}`).join('')).split(',').length,
      12,
    );
  });

  it('is not one of a single color under a word for that color', () => {
    assert.equal(outcome('Dark\n000\n000\n000\n\nLit\n111\n111\n111'), '000/000/000 111/111/111');
  });

  it('has a stray where two of its symbols stick together', () =>
    assert.match(outcome('. o.  .\no . o\n. . o'), /^refused: line 1: the o\. at row 1, column 2 is not/));

  it('is no raw string for a doubled quotation mark', () =>
    assert.equal(outcome('grid:\n  - ""..#"\n  - "###"\n  - ".#."'), '001/111/010'));

  it('is the one that is named when it has lost a bracket', () => {
    const levels = BOARDS.concat(BOARDS).map((rows) => `[${nest(rows)}]`);
    const text = `[\n${levels.with(3, levels[3].replace(']', '')).join(',\n')}\n]`;
    assert.match(outcome(text), /^refused: line 5: the brackets do not match/);
  });

  it('costs no other board when a row of three loses a cell', () => {
    for (const between of ['', ' '])
      for (const row of [1, 2]) {
        const boards = BOARDS.with(1, BOARDS[1].with(row, ['1', '0']));
        assert.equal(
          outcome(boards.map((rows) => lines(rows, between)).join('\n\n')),
          `101/010/110 110/011/100 broken: line ${5 + row}: row ${row + 1} has 2 cells, not 3`,
        );
      }
  });
});

describe('the names of a pack’s boards', () => {
  it('are the variables that hold them, without their types', () => {
    const [flat, nested] = ['0,1,0,1,1,1,0,1,0', '{0,1,0},{1,1,1},{0,1,0}'];
    const pair = (form: string) => names(`${form.replace('@', 'EASY')}\n${form.replace('@', 'HARD')}`);
    for (const form of [
      `int @[9] = {${flat}};`,
      `static const int @[3][3] = {${nested}};`,
      `const uint8_t @[] PROGMEM = {${flat}};`,
      `int[] @ = {${flat}};`,
      `let @: [u8; 9] = [${flat}];`,
      `var @ = []int{${flat}}`,
      `levels["@"] = [${flat}]`,
      'private static final String @ = "010111010";',
    ])
      assert.equal(pair(form), 'EASY,HARD', form);
    assert.equal(pair('Final boss @ = 010111010'), 'Final boss EASY,Final boss HARD');
    assert.equal(pair('Cross [@]\n010\n111\n010'), 'Cross [EASY],Cross [HARD]');
  });

  const all = { ...FILES, ...PACKS };

  it('are what the file calls them', () => {
    const wanted = {
      'Level 1,Level 2': [
        'TypeScript records',
        'TOML',
        'YAML',
        'YAML blocks',
        'CSV, a level a row',
        'titles with a score',
      ],
      'Level1,Level2': ['assembler', 'INI'],
      'level1,level2': ['a component', 'Elm', 'JSON by name'],
      'LEVEL 1,LEVEL 2': ['BASIC'],
      'Puzzle 1,Puzzle 2': ['Markdown'],
      '#1,#2': ['JSON lines', 'XML rows'],
    };
    for (const [titles, kinds] of Object.entries(wanted))
      for (const kind of kinds) assert.equal(names(all[kind](BOARDS.slice(0, 2))), titles, kind);
  });

  it('are the line above, whatever marks are in it', () => {
    const titles = ['Easy <b> $(zap)', 'Hint: corners first', 'Two (par = 7)'];
    assert.equal(
      names(`# Pack\n\n${BOARDS.map((rows, i) => `${titles[i]}\nBest: 9\n${lines(rows)}`).join('\n\n')}`),
      titles.join(),
    );
  });

  it('are left out where they could belong to either board', () => {
    const levels = BOARDS.map((rows, i) => `${lines(rows)}\nTitle: Number ${i}\n`).join('\n');
    assert.equal(names(levels), 'Number 0,Number 1,Number 2');
    assert.equal(names(`Title: My pack\n\n${levels}`), ',,');
  });

  it('may be an id that looks like cells', () => {
    const ids = ['4x4_2state_01', '4x4_2state_02'];
    assert.equal(
      names(JSON.stringify(ids.map((id, i) => ({ id, start: BOARDS[i].map((row) => row.map(Number)) })))),
      ids.join(),
    );
  });

  it('stay with a board that has its solution beside it', () => {
    for (const key of ['solution', 'sol', 'ans']) {
      const levels = BOARDS.map((grid, i) => ({
        id: i + 5,
        grid: grid.map((row) => row.map(Number)),
        [key]: lines(grid),
      }));
      assert.equal(names(JSON.stringify(levels)), '#5,#6,#7', key);
    }
  });

  it('may be words that a program uses too', () => {
    for (const title of ['if only', 'return of the cross'])
      assert.equal(names(`${title}\n010\n111\n010`), title);
    const grid = BOARDS[0].map((row) => row.map(Number));
    assert.equal(names(JSON.stringify({ sol: grid, luna: grid })), 'sol,luna');
  });

  it('are never the code above them', () => {
    for (const code of ['return qc', 'pass', 'if __name__ == "__main__":'])
      assert.equal(names(`    ${code}\n\n010\n111\n010`), '', code);
    for (const [kind, write] of Object.entries(all))
      assert.match(
        names(write(BOARDS)),
        /^(?:(?:(?:level|puzzle|case|#)\W?_?\d|First steps)?(?:,|$))+$/i,
        kind,
      );
  });

  it('are their own, whether a record gives the name first or last', () => {
    for (const [kind, write] of Object.entries(RECORDS))
      for (const first of [true, false]) {
        const text = BOARDS.map((rows, i) => {
          const name = `name: ${['The hook', 'Zoo', 'Step up'][i]}`;
          return first ? write(rows, name, 'par: 6') : write(rows, 'par: 6', name);
        });
        assert.equal(names(text.join('\n')), 'The hook,Zoo,Step up', `${kind}, ${first}`);
      }
  });
});
