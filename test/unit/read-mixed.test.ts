import assert from 'node:assert/strict';
import fc from 'fast-check';
import { anyBoards, outcome } from '../support/reading';
import { as, lines, pictureOf, type Rows } from '../support/spellings';

/* The notations are tried one by one elsewhere. Here a board wears several at once. */

type Dress = (rows: string[]) => string[];

const each = (wrap: (row: string, i: number) => string) => (rows: string[]) => rows.map(wrap);
const ruleFor = (rows: string[], mark: string) =>
  mark === '+' ? `+${'-'.repeat(rows[rows.length - 1].length)}+` : mark.repeat(rows[rows.length - 1].length);

/** Each kind of dress, from the inside out. */
const DRESSES: Record<string, Dress[]> = {
  sides: ['|@|', '[@]', '(@)', '"@",', '@;'].map((form) => each((row) => form.replace('@', row))),
  labels: [each((row, i) => `${i + 1}: ${row}`), each((row, i) => `Row ${i + 1}: ${row}`)],
  remark: [' // top', ' # top', ' <- here', '  (first)'].map((remark) =>
    each((row, i) => (i === 0 ? row + remark : row)),
  ),
  rules: Array.from('-=─~+', (mark) => (rows) => rows.flatMap((row) => [ruleFor(rows, mark), row]).slice(1)),
  caps: Array.from('-=~+', (mark) => (rows) => [ruleFor(rows, mark), ...rows, ruleFor(rows, mark)]),
  margin: ['    ', '\t', '// ', '> ', '; '].map((margin) => each((row) => margin + row)),
  title: ['Level 1', '**Level 1**', 'Board:', '--- Level 1 ---'].map((title) => (rows) => [title, ...rows]),
  closing: ['Thanks!', 'Par 5', 'END'].map((closing) => (rows) => [...rows, closing]),
};

const anyCells = fc.tuple(
  // With rows of one colour alone, nothing tells them from the rules.
  anyBoards(1, 1).filter(([rows]) => rows.some((row) => new Set(row).size > 1)),
  fc.constantFrom('0 1', '. *', '. X', '0 X', '□ ■', 'F T'),
  fc.constantFrom('', ' ', ', '),
);

function dressed([[rows], symbols, between]: [Rows[], string, string], dresses: Dress[]): string {
  const [dark, lit] = symbols.split(' ');
  const bare = lines(as(rows, dark, lit), between).split('\n');
  return dresses.reduce((text, dress) => dress(text), bare).join('\n');
}

describe('a board in several notations at once', () => {
  it('is read with any one of them', () => {
    for (const dress of Object.values(DRESSES).flat())
      for (const cells of fc.sample(anyCells, 30)) {
        const text = dressed(cells, [dress]);
        assert.equal(outcome(text), pictureOf(cells[0][0]), text);
      }
  });

  it('is read as it is, or refused, with up to three', () => {
    const anyDresses = fc
      .subarray(Object.values(DRESSES), { minLength: 2, maxLength: 3 })
      .chain((kinds) => fc.tuple(...kinds.map((kind) => fc.constantFrom(...kind))));
    const texts = fc.sample(fc.tuple(anyCells, anyDresses), 3000);
    const read = texts.filter(([cells, dresses]) => {
      const text = dressed(cells, dresses);
      const found = outcome(text);
      if (/^refused|^unclear| broken: /.test(found)) return false;
      assert.equal(found, pictureOf(cells[0][0]), text);
      return true;
    });
    assert.ok(read.length > 0.9 * texts.length, `${read.length} were read`);
  });

  it('is read between rules, however many of its rows have one colour', () => {
    const anyRows = fc
      .tuple(fc.integer({ min: 3, max: 7 }), fc.array(fc.nat(1), { minLength: 2, maxLength: 12 }), fc.nat())
      .map(([width, colours, place]) =>
        colours
          .map((colour) => String(colour).repeat(width))
          .toSpliced(place % (colours.length + 1), 0, '1'.padEnd(width, '0')),
      );
    const anyLook = fc.tuple(
      fc.constantFrom('.*', '.#', '0*', 'o*', '.X'),
      fc.constantFrom('-', '_', '~', '='),
    );
    for (const [rows, [symbols, mark]] of fc.sample(fc.tuple(anyRows, anyLook), 1000)) {
      const drawn = rows.map((row) => row.replace(/./g, (cell) => symbols[Number(cell)]));
      const text = drawn.join(`\n${ruleFor(rows, mark)}\n`);
      assert.equal(outcome(text), rows.join('/'), text);
    }
  });

  it('is read in the mixtures that are easily taken for something else', () => {
    for (const [text, wanted] of [
      ['  A   B   C\n1 X | . | X\n ---+---+---\n2 . | X | .\n ---+---+---\n3 X | X | .', '101/010/110'],
      ['---+---\n-------\n---+---', '0001000/0000000/0001000'],
      ['# +-----+\n# | 101 |\n# | 011 |\n# | 001 |\n# +-----+', '101/011/001'],
      ['1 101\n-----\n2 010\n-----\n3 111\n-----\n4 100', '101/010/111/100'],
      ['A ###\n=====\nB #.#\n=====\nC ...', '111/101/000'],
      ['A ...\nB ***\nC ***\nD ***', '000/111/111/111'],
      ['- board = [\n-   [1, 0, 1],\n-   [0, 0, 0],\n-   [1, 1, 0],\n- ]', '101/000/110'],
      ['; OFF ON OFF <- here\n; OFF ON OFF\n; ON ON ON', '010/010/111'],
      ['### \n.## \n### \n### \n..# ', '111/011/111/111/001'],
      ['### Level 1\n###\n#.#\n..#', '111/101/001'],
      ['$ ./lights\n100\n111\n000\n$ \n$', '100/111/000'],
      ['assert solve([\n  [1, 1, 1],\n  [1, 0, 1],\n  [1, 0, 0],\n]) == 3\n$', '111/101/100'],
      ['=== 1 ===\nr1 [ 011 ]\nr2 [ 110 ]\nr3 [ 001 ]', '011/110/001'],
      ['**1**\n101\n001\n111', '101/001/111'],
      ['*.*' + '\n---\n...'.repeat(5), '101' + '/000'.repeat(5)],
      ['Row 1: (0000)\nRow 2: (XXXX)\nRow 3: (0XXX)', '0000/1111/0111'],
      ['; 1: XXXX\n; ───────\n; 2: XX..\n; ───────\n; 3: X...', '1111/1100/1000'],
      ['101 (too hard)\n010\n111', '101/010/111'],
      ['N = 5\n\n3x3\n010\n111\n100', '010/111/100'],
      ['111\n111\n---', '111/111/000'],
      ['000\n###\n000', '000/111/000'],
      ['000\n000\n000\n---', '000/000/000'],
      ['Level 1\n###\n000\n000\n000', '000/000/000'],
      ['###\n#0#\n###', '111/101/111'],
      ['1-1-11\n111-11\n--1-1-', '101011/111011/001010'],
      ['<pre>\n1 1 1 <- here\n0 1 0\n0 1 1\n</pre>', '111/010/011'],
    ])
      assert.equal(outcome(text), wanted, text);
  });

  it('is refused where a row could be a rule, or only the rules are clean', () => {
    for (const text of [
      '| --- |\n| ##- |\n| -#- |',
      '> | **- |\n> | *-* |\n> | -** |\n> | --- |',
      '$.$\n.$.\n$$.\n$',
      'XXXX\nand then\nXX..\nand then\nX...',
      'row 1 100\n+-------+\nrow 2 111\n+-------+\nrow 3 000',
    ])
      assert.match(outcome(text), /^refused/, text);
  });
});
