import assert from 'node:assert/strict';
import fc from 'fast-check';
import { anyBoards, outcome } from '../support/reading';
import { as, lines, numbered, pictureOf, type Rows } from '../support/spellings';

/* A board must not come out a row short. */

const RECORDS: Record<string, (rows: Rows, height: number, width: number) => string> = {
  JSON: (rows, height, width) =>
    JSON.stringify({ rows: height, cols: width, cells: rows.map((row) => row.map(Number)) }),
  strings: (rows, height, width) => JSON.stringify({ width, height, grid: rows.map((row) => row.join('')) }),
  XML: (rows, height, width) =>
    `<level rows="${height}" cols="${width}">${rows.map((row) => `<row>${row.join('')}</row>`).join('')}</level>`,
};

describe('a record that names its size', () => {
  for (const [name, write] of Object.entries(RECORDS))
    it(`is read in ${name}, and refused if it has lost a row or a column`, () => {
      fc.assert(
        fc.property(anyBoards(1, 1), ([rows]) => {
          const [height, width] = [rows.length, rows[0].length];
          assert.equal(outcome(write(rows, height, width)), pictureOf(rows));
          assert.match(
            outcome(write(rows, height + 1, width)),
            new RegExp(`says ${height + 1} rows, but .* ${height}`),
          );
          assert.match(outcome(write(rows, height, width + 1)), new RegExp(`says ${width + 1} columns`));
        }),
      );
    });

  it('is read if that is the size of something else, or the largest allowed', () => {
    for (const fields of [
      '"width": 400, "height": 300',
      '"maxRows": 5, "maxCols": 3',
      '"borderWidth": 2, "rows": 3, "cols": 3',
    ])
      assert.equal(outcome(`{${fields}, "grid": ["101", "010", "110"]}`), '101/010/110');
  });

  it('is not held to a default, or to the size of a text area', () => {
    for (const text of [
      '{"rows": 3, "cols": 3, "levels": [{"rows": 4, "grid": ["101", "010", "110", "001"]}]}',
      'ROWS = 3\nCOLS = 3\nboard = ["101", "010", "110", "001"]',
      '<textarea rows="4" cols="20">\n101\n010\n110\n001\n</textarea>',
    ])
      assert.equal(outcome(text), '101/010/110/001', text);
  });

  it('fills the columns of R’s matrix first, however one line groups the cells', () => {
    assert.equal(outcome('matrix(c(1,1,0, 0,0,1, 0,0,0), nrow=3)'), '100/100/010');
  });
});

describe('a labelled table with empty cells', () => {
  const anyLabels = fc.constantFrom('012345', '123456', 'ABCDEF', ['r1', 'r2', 'r3', 'r4', 'r5', 'r6']);
  const anyLook = fc.record({
    corner: fc.constantFrom('', 'row', '#'),
    across: anyLabels,
    down: anyLabels,
    lit: fc.constantFrom('x', '1'),
    mark: fc.constantFrom('|', ',', ';', '\t'),
  });

  it('is refused past 100,000 rows', () => {
    assert.match(outcome(',1,\n'.repeat(100_001)), /^refused: .*100,?000/);
  });

  it('may have a name, a remark or a bold cell', () => {
    for (const text of [
      'Level 1,A,B,C\n1,1,0,1\n2,0,1,0\n3,1,1,0',
      ',A,B,C\n1,1,0,1\n2,0,1,0,\n3,1,1,0',
      ',A,B,C\n1,1,0,1\n2,0,1,0 # hard\n3,1,1,0',
      '| |A|B|C|\n|-|-|-|-|\n|1|**1**|0|1|\n|2|0|1|0|\n|3|1|1|0|',
    ])
      assert.equal(outcome(text), '101/010/110', text);
  });

  it('keeps its dark rows', () => {
    fc.assert(
      fc.property(anyBoards(1, 3), anyLook, (boards, { corner, across, down, lit, mark }) => {
        const tables = boards.map((rows) => {
          const head = [corner, ...rows[0].map((_, i) => across[i])];
          const body = as(rows, '', lit).map((row, i) => [down[i], ...row]);
          if (mark !== '|') return [head, ...body].map((row) => row.join(mark));
          return [head, head.map(() => '-'), ...body].map((row) => `| ${row.join(' | ')} |`);
        });
        const text = tables.map((lines) => lines.join('\n')).join('\n\n');
        assert.equal(outcome(text), boards.map(pictureOf).join(' '), text);
      }),
      { numRuns: 1000 },
    );
  });
});

describe('dark cells that are left empty', () => {
  const WRITERS: Record<string, (rows: Rows) => string> = {
    HTML: (rows) =>
      `<table>\n${as(rows, '', '●')
        .map((row) => `<tr><td>${row.join('</td><td>')}</td></tr>\n`)
        .join('')}</table>`,
    LaTeX: (rows) =>
      `\\begin{tabular}{ccc}\n${as(rows, '', '1')
        .map((row) => `${row.join(' & ')} \\\\\n`)
        .join('')}\\end{tabular}`,
    'LaTeX on one line': (rows) =>
      `\\begin{pmatrix} ${lines(as(rows, '', '1'), ' & ', '', '', ' \\\\ ')} \\end{pmatrix}`,
    R: (rows) =>
      `    ${rows[0].map((_, i) => ` [,${i + 1}]`).join('')}\n${numbered(as(rows, '  ""', ' "x"'), (i) => `[${i + 1},] `)}`,
    strings: (rows) =>
      `board = ${JSON.stringify(
        as(rows, ' ', '*').map((row) => row.join('')),
        null,
        2,
      )}`,
  };

  for (const [name, write] of Object.entries(WRITERS))
    it(`keep their places in ${name}`, () => {
      // Lights in every other column could be a narrower board with spaces between its cells.
      const plain = anyBoards(1, 1).filter(([rows]) => rows.some((row) => row[1] === '1'));
      fc.assert(
        fc.property(plain, ([rows]) => assert.equal(outcome(write(rows)), pictureOf(rows), write(rows))),
      );
    });

  it('are refused where a row would be lost', () => {
    for (const text of [
      'Level 1,x,,x\n,,x,\n,x,,x',
      ' &  &  \\\\\n &  &  \\\\\n &  &  \\\\\n & $\\bullet$ &  \\\\',
    ])
      assert.match(outcome(text), /^refused/, text);
  });

  it('are not a sheet’s empty row after a lit board', () => {
    assert.equal(
      outcome('Level 1,,\n1,1,1\n1,1,1\n1,1,1\n,,\nLevel 2,,\n0,1,0\n0,1,0\n0,1,0'),
      '111/111/111 010/010/010',
    );
  });
});
