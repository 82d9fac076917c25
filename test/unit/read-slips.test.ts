import assert from 'node:assert/strict';
import fc from 'fast-check';
import { finish } from '../../src/engine/work';
import { read } from '../../src/reader/read';
import { picture } from '../support/boards';
import { FILES } from '../support/files';
import { anyBoards } from '../support/reading';
import { lines, PACKS, rowsOf, SPELLINGS } from '../support/spellings';

type Boards = string[][][];
type Notation = (boards: Boards) => string;

const SLIPS = {
  drop: (text: string[], at: number) => text.toSpliced(at, 1),
  double: (text: string[], at: number) => text.toSpliced(at, 0, text[at]),
  swap: (text: string[], at: number) => text.toSpliced(at, 2, text.at(at + 1) ?? '', text[at]),
  cut: (text: string[], at: number) => text.slice(0, at),
};
type Slip = keyof typeof SLIPS;

/** Slips that make a clean text in some other notation: for each notation, how to know that text. */
const ALSO_CLEAN: Record<string, RegExp> = {
  // A row that is now commented out
  JavaScript: /a row +\[/,
  'a row that is commented out': /\/\/.*\].*\[/,
  'JSON strings, one a line': /#"/,
  'YAML in a list, with quotes only where a row needs them': /^#/m,
  // A mark that is now a column of cells, or the reverse
  'hashes in a hash comment': /^ ?#[#.]/m,
  'a block comment': /^(?!\/\*\*\n \* The board:\n \*)|\n \* ?$/,
  'stars in a plain block comment': /^\/\*(\*|\n \*)/,
  'a border of hashes': /^#+(\n#(0+|1+)#?)+\n?$/,
  // An empty cell beside ones
  'a separator after each row': /^[1,\n]+$/,
  'empty columns of a spreadsheet': /^[1,\n]+$/,
  'hyphens between cells': /^[1 \n-]+$/,
  // An ellipsis
  'a legend for symbols': /= on\.{3}\n/,
  // A board's number
  'symbols .1': /^1\.$/m,
  // Two characters for each cell
  'symbols ░█': /^((░░|██)+(\n|$))+$/,
  // Nine cells in one line
  'a frame round each cell': /^\+(-\+){4}\n?$/,
  // No size any more, or another
  Julia: /^[^]*\n[ 01]*$/,
  'a count of cases': /^\n|\n0( 0)? ?$|^(?:2(\n.+){2}|3(\n.+){3}|4(\n.+){4})\n?$/,
  'under "Q2"': /^2/,
  'sizes and cells in one record': /"([01]{9}|[01]{16}|[01]{25}|[01]{36})"/,
  'a flat array beside a row and a col': /"w:/,
  'flat arrays under one size': /^(?!{"size":\[\d,\d\],)/,
  // Cut between two rows or two cells, with nothing to say what was lost
  'an assembler’s labels on first rows': /lev\d db %[01]$/,
  'a browser’s console': /\]\s*$/,
  'a legend for digits': /^[01\n]+$/,
  'YAML, a value a line': /^grid:\n {2}- - [01](\n {4}- [01]){3}[\s-]*$/,
  'YAML in a list, a value a line': /^- - - [01](\n {4}- [01]){3}[\s-]*$/,
  'YAML with wide bullets': /^---\n- {3}- {3}- [01](\n {8}- [01]){3}[\s-]*$/,
  'decimal commas': /(^|\n)[01],0?(;[01],0?)*;?$/,
  'empty rows of a spreadsheet': /^[1,\n]+$/,
  'ones and blanks in a spreadsheet': /^[1,\n]+$/,
};

/** The boards of a text, or nothing if any part of it is refused. */
function boardsIn(text: string): Boards | undefined {
  const reading = finish(read(text));
  if (reading.kind !== 'boards' || reading.broken.length > 0) return undefined;
  return reading.boards.map(({ board }) => rowsOf(picture(board)));
}

const sizes = (boards: Boards) => boards.map((rows) => `${rows.length}×${rows[0].length}`).join();
const solid = (text: string) => text.replace(/\s/g, '');

/** Whether a text is just how this notation writes these boards, but for white space and what follows the last cell. */
function isClean(text: string, boards: Boards, write: Notation, slip: Slip, original: string): boolean {
  const [given, written] = [solid(text), solid(write(boards))];
  // An empty line parts two boards.
  if (slip !== 'cut')
    return given === written || (slip === 'double' && text.includes('\n\n') && given === solid(original));
  const flatSquare =
    boards.length === 1 &&
    text.split('\n').filter((line) => /[^\s,]/.test(line)).length < 4 &&
    boards[0].length < 3;
  return (
    written.startsWith(given) ||
    (given.startsWith(written) && !/[01]/.test(given.slice(written.length))) ||
    (flatSquare && boards[0][0].length < 3)
  );
}

describe('one slip in a text', () => {
  const notations = [
    ...Object.entries(SPELLINGS).map(
      ([name, spell]) => [name, (boards: Boards) => boards.map(spell).join('\n\n'), anyBoards(1, 1)] as const,
    ),
    ...Object.entries(PACKS).map(([name, write]) => [name, write, anyBoards(2, 4)] as const),
  ];
  const anySlip = fc.tuple(fc.constantFrom(...(Object.keys(SLIPS) as Slip[])), fc.noBias(fc.nat()));

  it('gives a refusal, boards of the same number and size, or another clean text', () => {
    const wrong = notations.flatMap(([name, write, boards]) =>
      fc.sample(fc.tuple(boards, anySlip), Number(process.env.SLIPS ?? 40)).flatMap(([meant, [slip, at]]) => {
        const clean = Array.from(write(meant));
        const text = SLIPS[slip](clean, at % clean.length).join('');
        const found = boardsIn(text);
        const fine =
          !found ||
          sizes(found) === sizes(meant) ||
          isClean(text, found, write, slip, clean.join('')) ||
          (name in ALSO_CLEAN && ALSO_CLEAN[name].test(text));
        return fine ? [] : `${name}, ${slip}: ${sizes(found)} from ${JSON.stringify(text)}`;
      }),
    );
    assert.equal(wrong.length, 0, wrong.join('\n'));
  });

  it('is refused, or harmless, in the rare places that a long search finds', () => {
    for (const text of [
      '11100\n01010\n11110\n\n1\n0001',
      '# #..\n# ##.\n# ###\n ...',
      ' ...\n# ###\n# .#.\n# #.#\n# .#.',
      '101\n...\n011',
      '1111\n1111\n...',
      'OOO\nOOO\n######\n###',
      ':black_large_square::black_large_square::bulb:\n'.slice(1) + ':bulb::bulb::bulb:\n'.repeat(2),
      '{"5","3","000111000100101"},\n{"5","3","0000001000000111"}',
      'lev1 db %111\n db %000\n db %010\nlev2 db %00',
      '* * \n** . .\n. . .',
      'lev1 db %111\n db %000\n db %010\nlev2 db% 011\n db %111\n db %000',
      '["3,3,000110111,""3,3,111000001"]',
      '["3,5,100101011100111"",3,5,010011011011111"]',
      '{"9","4","9","000000001010110100001010111111111111"}',
      '0 0 0 -> press here first\n0 1 0\n1 1 0\n0  0 -> press here first',
      '*.**\n**.*\n.***\nLevel \n3.**.\n....\n....',
      'Level 1*....*\n......\n......\nLevel 2\n......\n*...**\n......',
      'board: |\n  ..#\n  ###\n  ###\n??\n42\nboard: |\n  ###\n  ###\n  ...',
      'board = """*\n***\n****\n....\n"""',
      '*\n***\n****\n.*..',
      '{"rows": [\n  "...",\n  "##.",\n  "...",\n  "###\n"  ]}',
      '___\n___\n__\nXXXX',
      'X X \nX_ _ _\n_ _ _',
      'grid:\n  - - 1\n    - 1\n    - 1\n  - -',
      'X = off, . = onXXXXXX\n......\n......',
      '  A B C D E\n1 * * * * *\n2 * * * * *\n3.  * . . .',
      'Level 3\n...\n**.\n***\n.**\n...\nLevel \n4...\n***\n***\n***\n***',
      '-----\n######-###\n-----\n-----\n-----',
      '...\n*****\n****',
      'd b %000\ndb %010\ndb %110\ndb %110',
    ])
      assert.equal(boardsIn(text), undefined, text);
    for (const text of ['111\n...\n111', '...\n111\n111', '  A B C\n1 . . .\n2 . . .\n3 *. *'])
      assert.equal(sizes(boardsIn(text) ?? []), '3×3', text);
    assert.equal(sizes(boardsIn('* 1 *\n.#..\n#...\n..#.') ?? []), '3×4');
    assert.equal(sizes(boardsIn('░ ░ ░ ░ ░ ░\n' + '█ █ █ █ █ █\n'.repeat(2)) ?? []), '3×6');
    assert.equal(sizes(boardsIn('+-+-+-+-+\n| | | | |\n'.repeat(2) + '+-+-+-+-+') ?? []), '2×4');
  });

  it('loses no board of a level file, and resizes none, when a cell or a bracket is dropped or doubled', () => {
    const squares = anyBoards(2, 4, true);
    const slipped = fc.tuple(squares, fc.constantFrom<Slip>('drop', 'double'), fc.noBias(fc.nat()));
    const wrong = Object.entries(FILES).flatMap(([name, write]) =>
      fc.sample(slipped, Number(process.env.SLIPS ?? 40)).flatMap(([meant, slip, at]) => {
        const clean = Array.from(write(meant));
        const inverse = write(meant.map((rows) => rows.map((row) => row.map((cell) => String(1 - +cell)))));
        const isCell = (i: number) => '01.#'.includes(clean[i]) && inverse[i] !== clean[i];
        const places = [...clean.keys()].filter((i) => isCell(i) || '[]{}()'.includes(clean[i]));
        const text = SLIPS[slip](clean, places[at % places.length]).join('');
        const found = sizes(boardsIn(text) ?? meant);
        return found === sizes(meant) ? [] : `${name}, ${slip}: ${found} from ${JSON.stringify(text)}`;
      }),
    );
    assert.equal(wrong.length, 0, wrong.join('\n'));
  });
});

describe('one stand-in for any cells of a row', () => {
  const LAYOUTS = [
    [''],
    [' '],
    [','],
    ['\t'],
    [', ', '[', '],'],
    ['', '// '],
    [',', 'DATA '],
    [' ', '', '  # a row'],
  ];

  it('is refused, in the first row, the last or any other', () =>
    fc.assert(
      fc.property(
        anyBoards(1, 1),
        fc.constantFrom(...LAYOUTS),
        fc.constantFrom('?', '!', 'z'),
        fc.nat(),
        fc.integer({ min: 1, max: 63 }),
        ([rows], layout, standIn, at, mask) => {
          const row = rows[at % rows.length].map((cell, i) => ((mask >> i) & 1 ? standIn : cell));
          // `zz1` is as likely a title.
          fc.pre(row.includes(standIn) && !/^z+1[01]{0,2}$/.test(row.join(layout[0])));
          const text = lines(rows.with(at % rows.length, row), ...layout);
          assert.equal(boardsIn(text), undefined, text);
        },
      ),
      { numRuns: 400 },
    ));
});
