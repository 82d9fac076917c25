import assert from 'node:assert/strict';
import fc from 'fast-check';
import { press, type Board } from '../../src/engine/board';
import { classicOn, isCustom, PATTERNS } from '../../src/engine/rules';
import { listsOf, toCode } from '../../src/notation/code';
import { decode } from '../../src/reader/decode';
import { toFlip } from '../../src/notation/flip';
import { LIMITS } from '../../src/notation/limits';
import { read, type Options } from '../../src/reader/read';
import { writeBoard } from '../../src/notation/write';
import { finish } from '../../src/engine/work';
import { explain } from '../../src/words/refusals';
import { anyBoard, anyRules, board, picture } from '../support/boards';
import { FILES } from '../support/files';
import { anyBoards, anyPosition, exactly, only, outcome } from '../support/reading';
import { PACKS, pictureOf, rowsOf, SAMPLES, SPELLINGS } from '../support/spellings';

describe('reading a board', () => {
  for (const [name, spell] of Object.entries(SPELLINGS)) {
    it(`takes ${name}`, () => {
      for (const sample of SAMPLES) {
        const text = spell(rowsOf(sample));
        assert.equal(outcome(text), sample, `${outcome(text)} from\n${text}`);
      }
    });
  }

  it('takes any board in any notation as it is, or refuses it', () => {
    // Spaces and doubled blocks can be told from cells only by a board's other rows.
    const open = ['a frame round the board', 'symbols ░█'];
    for (const [name, spell] of Object.entries(SPELLINGS).filter(([name]) => !open.includes(name))) {
      const tried = fc.sample(anyBoards(1, 1), 20).map(([rows]) => [outcome(spell(rows)), pictureOf(rows)]);
      const taken = tried.filter(([found]) => !found.startsWith('refused'));
      for (const [found, wanted] of taken) assert.equal(found, wanted, name);
      assert.ok(taken.length > tried.length / 2, name);
    }
  });

  const SPECIAL: [text: string, wanted: string, options?: Options][] = [
    ['110001011', '110/001/011'],
    ['np.array([1,0,1,1,0,0,1,1,0,0,0,1]).reshape(3, 4)', '1011/0011/0001'],
    ['np.array([1,0,1,1,0,0,1,1,0,0,0,1,1,1,1,0]).reshape((2, 8))', '10110011/00011110'],
    ['int b[2][8] = {1,0,1,1,0,0,1,1,0,0,0,1,1,1,1,0};', '10110011/00011110'],
    ['Puzzle\n---\n\n*-*\n-*-\n**-', '101/010/110'],
    ['Puzzle\n---\n\n*-*\n\n-*-', '000/101/010'],
    ['#### Level 101...\n#.#..\n..#..\n##..#', '10100/00100/11001'],
    ['1: on, off, on\n2: off, on, off\n3: on, on, off', '101/010/110'],
    ['O for off and # for on\n#O#\nO#O\n##O', '101/010/110'],
    ['b = [[0,1,0],[1,0,1],[0,0,1]] // 0 = on', '101/010/110'],
    ...['0: on\n1: off', '(0 means the light is on, 1 means it is off)', 'Here 0 is lit.'].map(
      (legend): [string, string] => [`${legend}\n010\n101\n001`, '101/010/110'],
    ),
    ...['Light 1 is off and I am stuck', 'row 1 is off by one', 'The 0 is on the left.'].map(
      (sentence): [string, string] => [`${sentence}\n\n101\n010\n110`, '101/010/110'],
    ),
    ...['# [1,1,1],', '-- [1,1,1],', '/* [1,1,1], */', '/*\n[1,1,1],\n*/'].map((off): [string, string] => [
      `board = [\n  [1,0,1],\n  ${off}\n  /* middle */ [0,1,0],\n  [1,1,0],\n]`,
      '101/010/110',
    ]),
    ['/* [[1,0,1],\n    [0,1,0],\n    [1,1,0]] */', '101/010/110'],
    ['██░░░░\n████░░\n░░██░░', '100/110/010'],
    ['A,B,C\n,x,x\n,x,x\n,x,x', '011/011/011'],
    ['|   * * |\n|   * * |\n|   * * |', '011/011/011'],
    ['1', '1'],
    ['var b = new int[10, 10] {{1,0,1},{0,1,0},{1,1,0}};', '101/010/110'],
    ['1 0 1\n0 1 0\n1 1 0\n\n0\n', '101/010/110'],
    ["3'b101,\n3'b010,\n3'b110", '101/010/110'],
    ['\tdc.b\t%101\n\tdc.b\t%010\n\tdc.b\t%110', '101/010/110'],
    ['lvl: db %101000111\n     db %010000000\n     db %110000001', '101000111/010000000/110000001'],
    ['{"size":{"rows":2,"cols":8},"cells":"1011001100011110"}', '10110011/00011110'],
    [
      '|   | A | B | C |\n|---|---|---|---|\n| 1 |   | x |   |\n| 2 |   |   | x |\n| 3 | x | x |   |',
      '010/001/110',
    ],
    ['So here it is...\n.X.\nX.X\n.X.', '010/101/010'],
    ['[\n1,\n1,\n0,\n0,\n0,\n1,\n0,\n1,\n1\n]', '110/001/011'],
    ['cells:\n- 1\n- 1\n- 0\n- 0\n- 0\n- 1\n- 0\n- 1\n- 1', '110/001/011'],
    ['{"Id":1,"Side":3,"Cells":[1,1,0,0,0,1,0,1,1]}', '110/001/011'],
    ['{"size":3.0,"cells":[1.0,1.0,0.0,0.0,0.0,1.0,0.0,1.0,1.0]}', '110/001/011'],
    ['LIMIT = 500;\nLEVEL = ["110", "001", "011"]', '110/001/011'],
    ['3,4,7,110000101011', '1100/0010/1011'],
    ['10 DATA 1,1,0\n20 DATA 0,0,1\n30 DATA 0,1,1', '110/001/011'],
    ['db 110b\ndb 001b\ndb 011b', '110/001/011'],
    ['# [[1,1,0],\n#  [0,0,1],\n#  [0,1,1]]', '110/001/011'],
    ['rows = ["110" +\n"001" +\n"011"]', '110/001/011'],
    ['[[" ","x"," "],["x","x"," "],[" "," ","x"]]', '010/110/001'],
    ['1 0 0\n1 1 0\n0 1 0 (stuck here)', '100/110/010'],
    ['0\t1\t1\n1\t1\t0', '011/110'],
    ['Lights Out: level 3\n110\n001\n011', '110/001/011'],
    ['+-+-+-+\n|*| |*|\n+-+-+-+\n| | | |\n+-+-+-+\n| |*|*|\n+-+-+-+', '101/000/011'],
    ['#10\n1#1\n###', '_10/1_1/___', { rules: { hole: '#' } }],
    ['[[1,null,0],[0,0,1],[0,1,1]]', '1_0/001/011', { rules: { hole: 'null' } }],
    ['1 0\n0 1 1\n0 0', '10/011/00', { rules: { form: 'hexagon' } }],
    ['[[1,0],[0,1,1],[0,0]]', '10/011/00', { rules: { form: 'hexagon' } }],
    ['.*\n*..\n**\n..\n***\n.*', '01/100/11 00/111/01', { rules: { form: 'hexagon' } }],
    [
      '100\n000\n000\n\n100 010 001 111\n000 000 000 000\n000 000 000 001\n\n000\n000\n011',
      '100/000/000/100010001111/000000000000/000000000001/000/000/011',
      { rules: { form: 'cube' } },
    ],
    ['1\n0\n1', '1/0/1'],
    ['[[1,0,1]]', '101'],
    ['3 2\n1 0\n1 1\n0 1', '10/11/01'],
    ['10\n11\n10', '10/11/10'],
    ['****\n****\n****', '1111/1111/1111'],
    ['---\n---\n---', '000/000/000'],
    ['#..\n#..\n#.#', '100/100/101'],
    ['# . .\n# . .\n# . #', '100/100/101'],

    ['xX.\n.Xx\n...', '110/011/000'],
    ['0 1 2\n1 2 0\n2 0 1', '012/120/201', { countColours: true }],
    ['0 1 2 3\n1 2 3 0\n2 3 0 1\n3 0 1 2', '0123/1230/2301/3012', { rules: { colours: 4 } }],
    ['.12\n2.1\n..1', '012/201/001', { countColours: true }],
    ['abb\nbab\naab', '011/101/001', { on: 'B' }],
    ['OoO\nooO\nOOo', '101/001/110', { on: 'O' }],
    ['red blue red\nred red red\nblue blue red', '101/111/001', { on: 'red' }],
    ['110\n001\n011', '001/110/100', { on: '0' }],
    ['###\n###\n###', '000/000/000', { on: '' }],
  ];
  for (const [text, wanted, options] of SPECIAL) {
    it(`takes ${JSON.stringify(text)}`, () => assert.equal(outcome(text, options), wanted));
  }

  it('gives the same by the short cut for plain text as by the long way', () => {
    const plain = anyBoard(anyRules(14, 20).map(({ shape }) => classicOn(shape)));
    fc.assert(
      fc.property(
        plain,
        fc.constantFrom('', ' ', ',', '\t'),
        fc.constantFrom('\n', '\r\n'),
        (start, between, end) => {
          const text = picture(start).replace(/\B/g, between).replaceAll('/', end);
          assert.deepEqual([only(text), only(`Title\n${text}`)], [start, start]);
        },
      ),
      { numRuns: 40 },
    );
  });

  it('finds brackets far into a text, also in the editor', () =>
    assert.equal(
      outcome(`${'some more words '.repeat(30_000)}\n{"side":3,"cells":"110001011"}`, { limits: 'editor' }),
      '110/001/011',
    ));

  it('takes UTF-8, UTF-16, UTF-32 and Windows-1252', () => {
    const text = 'Größe\n•··\n·•·\n••·\n';
    const wide = (marked: string) =>
      Buffer.from(Uint32Array.from(marked, (char) => char.charCodeAt(0)).buffer);
    const files = [text, `\ufeff${text}`].flatMap((marked) => [
      Buffer.from(marked),
      Buffer.from(marked, 'utf16le'),
      Buffer.from(marked, 'utf16le').swap16(),
      wide(marked),
      wide(marked).swap32(),
    ]);
    for (const bytes of [...files, Buffer.from(text.replaceAll('•', '\x95'), 'latin1')])
      assert.equal(outcome(decode(bytes)), '100/010/110', bytes.toString('hex'));
  });
});

describe('reading several boards', () => {
  const [a, b] = ['101\n010\n110', '111\n000\n011'];
  const framed = (rows: string) => `+---+\n${rows.replace(/^|$/gm, '|')}\n+---+`;
  const TEXTS = [
    `${a}\n\n${b}`,
    `Level 1\n${a}\nLevel 2\n${b}`,
    `${a}\n---\n${b}`,
    `2\n${a}\n${b}`,
    `2\n3 3\n${a}\n3 3\n${b}\n0 0`,
    `3\n${a}\n3\n${b}\n0`,
    `${a}\n\n${b}\n0\n`,
    `#1\n${a}\n#2\n${b}`,
    `1.\n${a}\n2.\n${b}`,
    `${a}\n\n${b}`.replace(/\B(?=\d)/g, ',').replace('\n\n', '\n,,\n'),
    `# one\n${a}\n# two\n${b}`,
    `${framed(a)}\n${framed(b)}`,
    `${a}\n\n${b}`.replaceAll('\n', '\n\n'),
    `${a.replaceAll('\n', '/')}\n${b.replaceAll('\n', '/')}`,
    JSON.stringify([a, b].map((rows) => rows.split('\n').map((row) => Array.from(row, Number)))),
    JSON.stringify([a, b].map((rows) => rows.split('\n'))),
    JSON.stringify([a, b].map((rows, id) => ({ id, rows: rows.split('\n') }))),
    [a, b].map((rows) => toCode(board(rows.replaceAll('\n', '/')))).join('\n'),
  ];
  for (const text of TEXTS)
    it(`splits ${JSON.stringify(text)}`, () => assert.equal(outcome(text), '101/010/110 111/000/011'));

  for (const [name, spell] of Object.entries(PACKS)) {
    it(`takes ${name}`, () => {
      const boards = ['1011/0100/1110', '0001/1101/0110', '1111/0000/1001'];
      const text = spell(boards.map(rowsOf));
      assert.equal(outcome(text), boards.join(' '), text);
    });
  }

  for (const [name, write] of Object.entries(FILES)) {
    it(`takes every level of a file: ${name}`, () => {
      for (const [count, side] of [
        [1, 9],
        [2, 3],
        [3, 9],
        [9, 3],
        [25, 5],
        [240, 5],
      ]) {
        const cell = fc.constantFrom('0', '1');
        const boards = fc.sample(fc.noBias(exactly(side, exactly(side, cell))), count);
        const wanted = boards.map(pictureOf);
        assert.equal(outcome(write(boards)), wanted.join(' '), `${count} of side ${side}`);
      }
    });
  }

  it('takes a count of cases that equals a side', () =>
    assert.equal(outcome(`3\n${a}\n${b}\n${a}`), '101/010/110 111/000/011 101/010/110'));

  it('takes a count of cases whose square is a side', () => {
    const nine = Array.from({ length: 9 }, () => Array.from('110100100'));
    assert.equal(outcome(PACKS['a count of cases']([nine, nine, nine])).split(' ').length, 3);
  });

  it('takes boards that are two cells wide', () => {
    const narrow = ['10', '01', '11', '00', '10'].map((row) => Array.from(row));
    assert.equal(outcome(PACKS['one-line boards']([narrow, narrow])), '10/01/11/00/10 10/01/11/00/10');
    assert.equal(outcome(SPELLINGS.assembler(narrow)), '10/01/11/00/10');
  });

  it('takes sixty lists of 25 cells as levels, unless a size says that they are rows', () => {
    const text = JSON.stringify(Array.from({ length: 60 }, () => '1'.padEnd(25, '0')));
    assert.deepEqual(
      [outcome(text), outcome(`60x25\n${text}`)].map((all) => all.split(' ').length),
      [60, 1],
    );
  });

  it('takes long lists as rows under the name of one board', () => {
    const text = JSON.stringify(Array.from({ length: 3 }, () => Array.from('1'.padEnd(25, '0'), Number)));
    assert.deepEqual(
      [text, `grid = ${text}`, `{"cells":${text}}`].map((all) => outcome(all).split(' ').length),
      [3, 1, 1],
    );
  });

  it('takes a square matrix as one board, also if its rows are in groups', () => {
    const rows = new Array<string>(9).fill('[1,1,0, 1,0,0, 0,0,1]');
    assert.equal(outcome(`matrix = [${rows.join(',\n')}]`), rows.map(() => '110100001').join('/'));
  });

  it('takes fifty lists of 25 cells as levels by their name, or by a title that counts them', () => {
    const text = JSON.stringify(Array.from({ length: 50 }, () => '1'.padEnd(25, '0')));
    const leads = ['GAME1 = ', '// 50 puzzles\nconst A = ', '// 3 puzzles\nconst A = ', 'gameBoard = '];
    assert.deepEqual(
      leads.map((lead) => outcome(lead + text).split(' ').length),
      [50, 50, 1, 1],
    );
  });

  it('takes named constants for cells, and numbers of cells for none', () => {
    const text = `T = [${Array.from('101011100', (cell) => (cell === '1' ? 'LAMP_UP' : 'LAMP_DOWN')).join()}]`;
    assert.equal(outcome(text, { on: 'LAMP_UP' }), '101/011/100');
    assert.match(outcome('{"columns":4,"rows":4,"on":[0,5,10,15]}'), /the numbers of cells/);
  });

  it('offers the good boards, and names the others', () => {
    const levels = [a, '101\n01\n110', b].map((rows, i) => ({ name: `L${i}`, rows: rows.split('\n') }));
    const texts = [
      levels.map(({ name, rows }) => `${name} (easy)\n${rows.join('\n')}`).join('\n\n'),
      `[${levels.map((level) => JSON.stringify(level)).join(',\n')}]`,
    ];
    const named = texts.map((text) => {
      const reading = finish(read(text));
      assert.ok(reading.kind === 'boards');
      return [reading.boards, reading.broken].map((all) =>
        all.map(({ title, line }) => `${title} at ${line}`).join(),
      );
    });
    assert.deepEqual(named, [
      ['L0 (easy) at 2,L2 (easy) at 12', 'L1 (easy) at 7'],
      ['L0 at 1,L2 at 3', 'L1 at 2'],
    ]);
    for (const item of ['null', '"not yet made"'])
      assert.match(
        outcome(`["101/010/110",\n${item},\n"111/000/011"]`),
        /011 broken: line 2: .* holds no board$/,
      );
  });

  it('lets one board settle what the symbol of another means', () =>
    assert.equal(outcome('###\n###\n###\n\n#.#\n...\n###'), '111/111/111 101/000/111'));
});

describe('reading a whole document', () => {
  /** Each piece has lines that would pass for rows on their own. */
  const PIECES = [
    'const FIRST_RETRY = 500;\nconst LAST_RETRY = 30_000;',
    'const LIMIT = 2_000_000;',
    String.raw`rules = [(r'"[^"]*"', Text), (r"\^-][", Mark)]`,
    String.raw`var enclosure = /[\{\[].*[\}\]]$/;`,
    'half = (size // 2)\nfail("no %s" % (name,))',
    'See [the options](#options) and [the site](https://example.com).',
    'RANGES = [(0x0020, 0x007e), (0x00a0, 0x00ff)]\nwait([5000, 10000, 20000])',
    "button.setAttribute('tabindex', '-1');\nother.setAttribute('tabindex', '0');",
    's1 = os.stat(f1)\ns2 = os.stat(f2)',
    'n = n + 1\nself.file.seek(n, 1)',
    '/**********\n*  FIELD  *\n**********/',
    'rmSync(folder, { recursive: true, force: true });',
    "const sizes = [\n  '10',\n];",
    '{\n  "name": "demo",\n  "version": "1.0.0",\n  "port": 9000\n}',
  ];
  const WORDS = 'import nothing from somewhere;\nexport function describeThings() {\n  return things;\n}';
  const documentOf = (pieces: readonly string[]) => ['', ...pieces, ''].join(`\n\n${WORDS}\n\n`);

  it('says so when there is no board in it', () =>
    assert.match(
      outcome(documentOf(PIECES.filter((piece) => !piece.includes('0x')))),
      /^refused: no board found/,
    ));

  it('finds a board in any spelling, wherever it stands', () => {
    const [sample] = SAMPLES;
    for (const [name, spell] of Object.entries(SPELLINGS)) {
      const text = spell(rowsOf(sample));
      for (let at = 0; at <= PIECES.length; at++)
        assert.equal(outcome(documentOf(PIECES.toSpliced(at, 0, text))), sample, `${name}, at ${at}`);
    }
  });

  const TEXTS: [text: string, wanted: RegExp][] = [
    [
      'L = ["101/010/110", null, "111/000/011", "111/0?0/011"]',
      /011 broken: .* no board broken: .*the \? at/,
    ],
    ['***\n***\n***', /^111\/111\/111$/],
    ['10110\n01001', /^10110\/01001$/],
    ['101\n010\n110\n\n111\n000\n011', /^101\/010\/110 111\/000\/011$/],
    ['abb\nbab\naab', /which of a and b/],
    ['1010\n101\n0101', /row 2 has 3 cells, not 4/],
    ['1010\n1!11\n0101', /the ! at row 2, column 2/],
    ['4 3\n101\n010\n110', /says 4 rows/],
    ['01010\n11011\n00100\n10001\n01', /row 5 has 2 cells/],
    ['100\n110\n011\n010 thanks!', /looks like a row/],
    ['1010\n0101\n1100\n11', /shorter than the other|row 4 has 2/],
  ];
  for (const [text, wanted] of TEXTS) {
    it(`neither loses nor mends ${JSON.stringify(text)}`, () =>
      assert.match(outcome(documentOf([...PIECES, text])), wanted));
  }
});

describe('refusing a text', () => {
  const REFUSALS: [text: string, message: RegExp, options?: Options][] = [
    ['', /no board found/],
    ['100\n110\n010 thanks!', /line 3: this looks like a row/],
    ['Here it is 10100\n11001\n11010', /line 1: this looks like a row/],
    ['101\n010\n110...', /line 3/],
    ['111    010\n111 -> 101\n111    111', /side by side/],
    ['0 1 0             1 1 1\n1 1 1  -- 2 -->   0 1 0\n0 1 0             1 1 1', /side by side/],
    ['01010\n11011\n00100\n01110. Any ideas?', /line 4: this looks like a row/],
    ['01010\n11011\n00100\n0111O thanks', /line 4: this looks like a row/],
    ['X.X..\n..XX.\n.X..X\nX...X? Any ideas', /line 4: this looks like a row/],
    ['Board:01010\n11011\n00100\n01110', /line 1: this looks like a row/],
    ['A (X = on)\nX.X\n.X.\nXX.\nB (X = off)\nXXX\n.X.\n..X', /unclear: .*which of \. and x/],
    ['true,false,true\nfalse,true,false\ntrue,flase,false', /line 3/],
    ['1,0,1\n#N/A,1,0\n1,1,0\n0,0,1', /line 2/],
    ['[[1,0,1],[0,1,0],[1,"N/A",0]]', /row 3/],
    ['[[1,0,1],null,[1,1,0]]', /a row of this array is null/],
    ['100    010\n110    110\n010    100', /side by side/],
    ['1,0,0,,0,1,0\n1,1,0,,1,1,0\n0,1,0,,1,0,0', /side by side/],
    ['255 0 0\n255 255 0\n0 255 0', /255/],
    ['[[1,0,1,[0,1,0],[1,1,0]]', /^refused: line 1: the brackets do not match/],
    ['[1,0,1],\n[0,1,0],\n[1,1,0]]', /^refused: line 3: the brackets do not match/],
    ['["101","010,"110"]', /^refused: line 1: the quotation marks do not match/],
    ['1. 10110\n2. 01001\n3 11100\n4. 00101', /^refused: line 3/],
    ['1 0 1\n0 1 0\n1 1 0\n0', /^refused: line 4: this is shorter/],
    ['1 0 1\n0 1 0\n1 1 0\n0\n', /^refused: line 4: this is shorter/],
    ['101\n010\n110\n\n111\n000\n0\n', /^refused: line 7: this is shorter/],
    ['1.0,0.01,.0\n0.0,1.0,0.0\n1.0,0.0,1.0', /^refused: line 1/],
    ['X000X0\nXXX\nXXX', /^refused: line 1/],
    ['00\n1\n000\n000', /^refused|broken/],
    [' 0 1\n1 1 1\n0 1 0', /^refused: line 1/],
    ['Board:101\n101\n111\n110', /^refused: line 1/],
    ['off off off\noff off o', /^unclear/],
    ['+----+\n|* * ||\n|*  *|\n|**  |\n+----+', /^refused: line 2/],
    ['+-----+\n|   * |\n|   * |\n|     |\n+-----+', /^refused/],
    ['<table>\n<tr>\n<td>0</td>\n<td>1</td>', /brackets do not match/],
    ['10001\n01010\n0\n00100\n11000\n11001', /^refused: line 3/],
    ['1\t0\t1\n0\t1\t0\n#REF!\t#REF!\t#REF!', /^refused: line 3: the #REF!/],
    ['1,0,1\n0,n/a,0\n1,1,0', /the n\/a at row 2, column 2 .* Give/],
    ['1,0,1\n0,\u202e\x07,0\n1,1,0', /the U\+202EU\+0007 at row 2/],
    ['Level 1.*.\n***\n..*\n.*.', /line 1: this looks like a row/],
    ['+---+\n|   |\n|** |\n** |\n+---+', /^refused: line 4/],
    ['+-+-+-+\n|*| |*|\n+-+-+-+|*|*|*|\n+-+-+-+\n| |*| |\n+-+-+-+', /^refused/],
    ['100/010/100\n010/100/1', /broken: line 2: row 3 has 1 cell,/],
    ['.*.\n*..\n...Level 3\n.**\n..*\n***', /^refused: line 3/],
    ['011 -> 111\n100 -> 000\n001 -> 101', /side by side/],
    ['+---+\n|101|\n|010|\n|110|', /line 4: the frame is not closed/],
    ['levels = [0x1F, 0x11, 0x0A]', /0x1F is a hexadecimal mask.* Give rows/],
    ['[[0,0],[1,2],[2,2]]', /list of coordinates.* Give rows/, { countColours: true }],
    ['{"size":5,"on":[0,3,7,12,24]}', /numbers of cells.* Give rows/],
    ['{"side":5,"cells":[0,1,1,0,1,0,0,1,0,0,1,0,1,1,0,0]}', /says 25 cells, but the board has 16/],
    ['3\n3 4\n1010\n0101\n1100\n3 4\n1010\n0101\n1100', /says 3 boards, but has 2/],
    ...['kinght pattern', 'warp', '5 colors', 'goal al', 'hexgon', 'lit moves, unlit nxt'].map(
      (rule): [string, RegExp] => [
        `Lights Out: ${rule}\n011\n100\n001`,
        /^refused: line 1: .* is no pattern or other rule/,
      ],
    ),
    ['011\n100\n001\nLights Out: wrap', /line 4: no board follows these rules/],
    ['01\n100\n00\n', /line 1: .*two colors/, { rules: { form: 'hexagon', moves: 'lit', colours: 3 } }],
    ['01\n1001\n00\n', /line 2: row 2 has 4 cells, not 3/, { rules: { form: 'hexagon' } }],
    ['011\n1001\n00101\n', /has 5 rows, not 3/, { rules: { form: 'hexagon' } }],
    ['0\n'.repeat(999_000), /more than 100000 rows/, { limits: 'editor' }],
    ['010\n'.repeat(101), /101×3.*100×100/, { limits: 'editor' }],
    ['1'.repeat(3e6), /larger than 1000×1000/],
    ['4x4#12345', /Flip seed/],
    ['Nothing here but words.\nAnd more of them.', /no board found/],
    ['abb\nbab\naab', /unclear: .*which of a and b is lit/],
    ['xox\noxo\nxxo', /unclear: .*which of o and x/],
    ['⬛⬜⬛\n⬜⬜⬛\n⬛⬛⬜', /unclear/],
    ['OoO\nooO\nOOo', /unclear: .*which of O and o/],
    ['###\n###\n###', /unclear: .*is # lit or dark/],
    ['abb\nbab\naab', /z is said to be lit/, { on: 'z' }],
    ['1010\n101\n0101', /line 2: row 2 has 3 cells, not 4/],
    ['[[1,0,1],[1],[0,0,1]]', /row 2 has 1 cell, not 3/],
    ['{"size":5,"lit":[[0,1],[1,1],[1,0]]}', /\(0, 1\) looks like a list of coordinates/],
    ['[{"x":0,"y":1},{"x":2,"y":3},{"x":4,"y":4}]', /looks like a list of coordinates/],
    ['{"size":5,"on":[0,4,12,20,24]}', /line 1: .*the numbers of cells/],
    ['["011|100|001","n/a","110|010|101"]', /broken: line 1: this item .* holds no board/],
    ['1 3\n101\n010\n110', /says 1 row, but the board has 3/],
    ['3x3:d074191345d1644c17058,c', /Flip grid has 1 digit, not 3/],
    ['110\n1011\n0101', /row 1 has 3 cells, not 4/],
    ['1010\n\n101\n\n0101', /row 2 has 3 cells, not 4/],
    ['[[1,0,1],[1,0],[0,0,1]]', /row 2 has 2 cells, not 3/],
    ['101\n010\n11', /line 3/],
    ['Title\n1010\n1!11\n0101', /line 3: the ! at row 2, column 2/],
    ['1010\n1O11\n0101', /the O at row 2, column 2/],
    ['1 0 1 0\n1 foo 1 1\n0 1 0 1', /the foo at row 2, column 2/],
    ['1,0,1\n1,,1\n0,1,0', /row 2, column 2 .*is empty/],
    ['*.*\n.?.\n**.', /the \? at row 2, column 2/],
    ['101\n020\n110', /the 2 at row 2, column 2 .*too high for 2 colors/],
    ['1 0 1\n0 -1 0\n1 1 0', /the -1 at row 2, column 2/],
    ['1 0 1\n0 0.5 0\n1 1 0', /the 0.5 at row 2, column 2/],
    ['* *\n **\n** ', /spaces seem to stand for dark cells/],
    ['10110010110', /11 cells in one line/],
    ['4 3\n101\n010\n110', /says 4 rows, but the board has 3/],
    ['3 4\n101\n010\n110', /says 4 columns, but the board has 3/],
    ['1010\n0101\n1100', /merlin pattern needs a 3×3/, { rules: { pattern: PATTERNS.merlin } }],
    ['3x3:d07,c90', /Flip matrix has 3 digits, not 21/],
    ['3x3:d074191345d1644c1705g,c90', /the g at place 21/],
    ['3x3:d074191345d1644c17058,c91', /not padded with zeros/],
    ['999999x999999:00,00', /limit/],
    ['LO3-ABCDEFGH', /newer version/],
    ['['.repeat(LIMITS.nesting + 1), /nest more than 32 deep/],
    ['0'.repeat(LIMITS.text + 1), /longer than/],
    ['010\n'.repeat(1001), /1001×3/],
    ['010\n'.repeat(101), /limit for these rules is 100×100/, { rules: { colours: 3 } }],
    ['010\n111\n000\n\n'.repeat(1001), /more than 1000 boards/],
  ];
  for (const [text, message, options] of REFUSALS) {
    it(`names the cause in ${JSON.stringify(text.slice(0, 40))}`, () =>
      assert.match(outcome(text, options), message));
  }

  it('is the worst that any text brings', () => {
    const pieces = [
      '0',
      '1',
      '2',
      '10',
      '101',
      ' ',
      '\n',
      '\n',
      '\n\n',
      ',',
      '|',
      '[',
      ']',
      '{',
      '(',
      ')',
      '#',
      '*',
      '.',
      '-',
      '+',
      '"',
      '//',
      '/*',
      'x',
      'on',
      'Level',
      ':',
      '3x3',
      ';',
      '\t',
      '/',
      '💡',
      'LO1-',
      '=',
    ];
    const texts = fc.oneof(
      fc.string({ unit: 'binary' }),
      ...[8, 60].map((maxLength) => fc.string({ unit: fc.constantFrom(...pieces), maxLength, size: 'max' })),
    );
    const mutated = fc
      .tuple(fc.constantFrom(...Object.values(SPELLINGS)), fc.nat(), fc.nat(4), texts)
      .map(([spell, at, cut, insert]) => {
        const text = spell(rowsOf(SAMPLES[0]));
        return text.slice(0, at % text.length) + insert.slice(0, 3) + text.slice((at % text.length) + cut);
      });
    fc.assert(
      fc.property(fc.oneof(texts, mutated), (text) => {
        const reading = finish(read(text, { countColours: true }));
        if (reading.kind !== 'boards') return !explain(reading.refusal, 'editor').includes('\n');
        return reading.boards.every(
          ({ board: { rules, cells } }) =>
            cells.length > 0 &&
            cells.length === rules.shape.size &&
            cells.every((colour) => colour < rules.colours),
        );
      }),
      { numRuns: 5000 },
    );
  });
});

describe('a Flip game ID', () => {
  it('with crosses is a classic board', () =>
    assert.deepEqual(only('3x3:d074191345d1644c17058,c90'), board('110/010/010')));

  it('is width first, and its matrix runs from the press to the cell', () => {
    // Pressing 0 toggles 0 and 1. Every other press toggles only itself.
    const lopsided = only('3x2:c10204081,00');
    assert.ok(isCustom(lopsided.rules.pattern));
    assert.deepEqual([picture(press(lopsided, [0])), picture(press(lopsided, [1]))], ['110/000', '010/000']);
    assert.equal(toFlip(lopsided), '3x2:c10204081,00');
  });
});

describe('a game saved by Flip', () => {
  const save = (position: number, ...moves: string[]) =>
    [
      "SAVEFILE Simon Tatham's Portable Puzzle Collection",
      ...['VERSION 1', 'GAME Flip', 'PARAMS 5x5r', 'CPARAMS 3x3c', 'DESC d074191345d1644c17058,c90'],
      ...[`NSTATES ${moves.length + 1}`, `STATEPOS ${position}`, ...moves],
    ]
      .map((entry) =>
        entry.replace(
          /^(\w+) (.*)/,
          (_, key: string, value: string) => `${key.padEnd(8)}:${value.length}:${value}\r\n`,
        ),
      )
      .join('');
  const start = board('110/010/010');

  it('opens at its current position, after undo, restart and solve', () => {
    const moves = [
      'MOVE M2,0',
      'SOLVE S010000000',
      'RESTART d074191345d1644c17058,c90',
      'MOVE M0,1',
      'MOVE M1,1',
    ];
    assert.deepEqual(
      [1, 2, 3, 4, 5, 6].map((position) => only(save(position, ...moves))),
      [[], [2], [2], [], [3], [3, 4]].map((presses) => press(start, presses)),
    );
  });

  it('stands among other saves, boards and prose, and is named if it is damaged', () => {
    const [fresh, played] = [save(1), save(2, 'MOVE M2,0')];
    const both = '110/010/010 101/011/010';
    assert.equal(outcome(fresh + played), both);
    assert.equal(
      outcome(`My game:\n\`\`\`\n${fresh}\`\`\`\nAnd later:\n${played}\n010\n111\n010`),
      `${both} 010/111/010`,
    );
    assert.match(outcome(fresh + played.replace('M2,0', 'M2')), /^110\/010\/010 broken: line 17: /);
  });

  it('shows what Flip showed when it wrote the file', () => {
    // Played and saved in Debian's sgt-puzzles 20230122, and read off its window.
    const id =
      'c4000e4000330003880018400c6000e2100019801984008c200421802318010c2004e500c21003100021c0008e0002700063,e04c6';
    const text = `SAVEFILE:41:Simon Tatham's Portable Puzzle Collection
VERSION :1:1
GAME    :4:Flip
PARAMS  :4:5x4r
CPARAMS :4:5x4r
SEED    :15:150356103491170
DESC    :106:${id}
NSTATES :1:8
STATEPOS:1:7
MOVE    :4:M0,0
MOVE    :4:M2,1
RESTART :106:${id}
MOVE    :4:M1,2
SOLVE   :21:S00000010000001001010
MOVE    :4:M3,0
MOVE    :4:M4,3
`;
    assert.equal(outcome(text), '11011/01011/11110/11110');
    assert.equal(outcome(text.replace('STATEPOS:1:7', 'STATEPOS:1:3')), '00100/10111/01010/00110');
    assert.equal(outcome(text.replace('15:150356103491170', '12:two  spaces ')), outcome(text));
  });

  it('is refused if it is cut short, or of another puzzle', () => {
    const text = save(3, 'MOVE M2,0', 'MOVE M0,1').trim();
    for (let end = 9; end < text.length; end++)
      assert.match(outcome(text.slice(0, end)), /^refused: .*damaged/);
    assert.match(outcome(text.replace('M0,1', 'M3,1')), /damaged.*M3,1/);
    assert.match(outcome(text.replace('Flip', 'Pegs')), /line 3: .*saved game of Pegs/);
  });
});

describe('rules whose colon is lost', () => {
  const rulesUnder = (line: string) => only(`${line}\n011\n100\n001`).rules;

  it('are obeyed, unless they could be the name of a toy', () => {
    for (const rules of ['wrap', 'knight pattern', 'wrap, goal on'])
      for (const form of [
        'Lights Out @',
        'Lights Out; @',
        'Lights Out - @',
        'Lights Out (@)',
        'Lights Out [@]',
      ])
        assert.deepEqual(rulesUnder(form.replace('@', rules)), rulesUnder(`Lights Out: ${rules}`));
    for (const title of [
      'Lights Out Cube',
      'Lights Out - Cube',
      'Lights Out - Square, 3x3',
      'Lights Out (Cube)',
      'Lights Out (square, 3x3)',
      'Lights Out board, square',
      'Lights Out Trap',
      'Lights Out: 5x5 grid',
      'Lights Out: puzzle 4 (7 moves)',
      'Lights Out: no wrap',
    ])
      assert.deepEqual(rulesUnder(title), rulesUnder(''));
  });

  it('are refused if they are misspelled', () => {
    for (const line of ['Lights Out kinght pattern', 'Lights Out - lit movse', 'Lights Out (gaol on)'])
      assert.match(outcome(`${line}\n011\n100\n001`), /^refused: line 1:/, line);
  });

  it('are obeyed or refused after any one slip, and never dropped', () => {
    const text = (heading: string) => `${heading}\n011\n100\n001`;
    for (const rules of ['wrap', 'lit only', 'lit moves', 'goal on', '3 colors', 'knight pattern'])
      for (const form of ['Lights Out: @', 'Lights Out - @', 'Lights Out (@)']) {
        const heading = form.replace('@', rules);
        for (let at = 0; at < heading.length; at++) {
          const [before, [char, next = ''], after] = [
            heading.slice(0, at),
            heading.slice(at),
            heading.slice(at + 2),
          ];
          // A digit may become another rule, and the marks are tried above.
          if (!/[a-z]/i.test(char) || !/[a-z ]|^$/i.test(next)) continue;
          for (const slip of [next, char + char + next, next + char].map((two) => before + two + after))
            if (!outcome(text(slip)).startsWith('refused'))
              assert.deepEqual(rulesUnder(slip), rulesUnder(heading), slip);
        }
      }
    for (const title of ['Lights Out 3-colors', 'Lights Out 3-color', 'Lights Out 3 Colors!'])
      assert.deepEqual(rulesUnder(title), rulesUnder('Lights Out: 3 colors'));
  });

  it('are refused if they contradict each other', () =>
    assert.match(
      outcome('Lights Out: knight pattern, wrap, diagonal pattern\n011\n100\n001'),
      /^refused: line 1: "knight pattern" and a later rule cannot both hold/,
    ));

  it('are refused in a field with a slip in its key or its value', () => {
    for (const field of ['warp: true', 'wrap: ture', 'colrs: 3', 'colors: three']) {
      const record = JSON.stringify({ [field.split(': ')[0]]: field.split(': ')[1], grid: '011/100/001' });
      for (const text of [record, `${field}\n011\n100\n001`])
        assert.ok(outcome(text).includes(`"${field}" is no pattern or other rule`), text);
    }
    for (const field of ['"warp": 7', '"cols": 3', '"color": 3', '"wrap": "word"'])
      assert.equal(outcome(`{${field}, "grid": "011/100/001"}`), '011/100/001', field);
  });
});

describe('writing, then reading', () => {
  it('is the identity for Copy Board, alone or in a chapter of mixed games', () => {
    const titles = [
      'First light',
      '2. On and off',
      'Level 101',
      'Zoo',
      'The 5x5 again',
      'Lights Out at last',
    ];
    const essence = ({ rules, ...position }: Board) => [
      position,
      { ...rules, pattern: listsOf(rules), wrap: null },
    ];
    fc.assert(
      fc.property(
        fc.array(anyPosition(1, 12), { minLength: 1, maxLength: 10 }),
        fc.nat(5),
        (boards, first) => {
          assert.deepEqual(essence(only(writeBoard(boards[0]))), essence(boards[0]));
          const title = (i: number) => titles[(first + i) % titles.length];
          const text = boards.map((start, i) => `${title(i)}\n${writeBoard(start)}`).join('\n');
          const reading = finish(read(text));
          assert.ok(
            reading.kind === 'boards' && reading.broken.length === 0,
            `${outcome(text)} from\n${text}`,
          );
          assert.deepEqual(
            reading.boards.map((found) => [found.title, essence(found.board)]),
            boards.map((start, i) => [title(i), essence(start)]),
          );
        },
      ),
    );
  });

  it('is the identity for a share code, also in lower case or inside a link', () => {
    fc.assert(
      fc.property(anyBoard(anyRules(1, 12)), (start) => {
        assert.deepEqual(only(toCode(start)), start);
        assert.deepEqual(
          only(`Try vscode://lights-out.lights-out/open?code=${toCode(start).toLowerCase()}!`),
          start,
        );
      }),
    );
  });

  it('catches every wrong, swapped or dropped character in a share code', () => {
    const code = toCode(board('10110/01001/11100/00101/11011'));
    for (let at = 4; at < code.length; at++) {
      const slips = [
        ...Array.from('0123456789ABCDEFGHJKMNPQRSTVWXYZ', (char) => char + code.slice(at + 1)),
        code.slice(at + 1),
        (code.at(at + 1) ?? '') + code[at] + code.slice(at + 2),
      ];
      for (const slip of slips.map((rest) => code.slice(0, at) + rest))
        if (slip !== code) assert.match(outcome(slip), /fails its check/, slip);
    }
  });
});
