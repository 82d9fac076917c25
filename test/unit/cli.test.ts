import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { closeSync, openSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { asJson, asProse } from '../../src/cli/output';
import { isSolved, play } from '../../src/engine/board';
import { board } from '../support/boards';
import { ROOT } from '../support/programs';
import { temporaryFolder, writeFiles } from '../support/server';

function solve(input: string, ...args: string[]) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [join(ROOT, 'dist', 'solve.js'), ...args], {
    input,
    encoding: 'utf8',
  });
  const json = () =>
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line) as Record<string, unknown>);
  return { status, stdout, stderr, json };
}

const LOST = '10000\n00000\n00000\n00000\n00000\n';

describe('the command line', () => {
  it('prints a solution for people', () => {
    const { status, stdout } = solve('010\n111\n010\n');
    assert.equal(status, 0);
    assert.match(stdout, /^Solved in 1 press, the fewest possible\..*\n000\n010\n000\n/);
  });

  it('says so when its answer cannot be written', () => {
    const readOnly = openSync(__filename, 'r');
    const { status, stderr } = spawnSync(process.execPath, [join(ROOT, 'dist', 'solve.js')], {
      input: LOST,
      stdio: ['pipe', readOnly, 'pipe'],
      encoding: 'utf8',
    });
    closeSync(readOnly);
    assert.equal(status, 2);
    assert.match(stderr, /^lights-out: cannot write the answer: .*\n$/);
  });

  it('warns when the rows of a board could each be one', () => {
    const rows = `${'0110'.repeat(4)}\n${'1001'.repeat(4)}\n`.repeat(3);
    assert.match(solve(rows).stderr, /^lights-out: read as one 6×16 board; .* 4x4 above them\n$/);
    const [whole, apart] = ['6x16', '4x4'].map((size) => solve(`${size}\n${rows}`, '--json'));
    assert.deepEqual([whole.json().length, apart.json().length, whole.stderr + apart.stderr], [1, 6, '']);
  });

  it('warns of such rows among other boards, and of a list that could be 3×3 boards', () => {
    const rows = `${'0110'.repeat(4)}\n${'1001'.repeat(4)}\n`;
    assert.match(solve(`010\n111\n010\n\n${rows}`).stderr, /^lights-out: line 5: read as one 2×16 board/);
    assert.equal(solve(`010\n111\n010\n\n4x4\n${rows}`, '--json').json().length, 3);
    const list = JSON.stringify(Array(4).fill([1, 1, 0, 1, 0, 0, 0, 0, 0]));
    assert.match(solve(list).stderr, /^lights-out: read as one 4×9 board; .* 3x3 above them\n$/);
    assert.deepEqual(
      [solve(`3x3\n${list}`, '--json').json().length, solve(`[${list},${list}]`).stderr],
      [4, ''],
    );
  });

  it('warns of a column that could be a square, and takes its size', () => {
    const column = '1\n0\n1\n0\n1\n1\n1\n0\n0\n';
    assert.match(
      solve(column).stderr,
      /^lights-out: line 1: read as a board of one column; .* 3x3 above it\n$/,
    );
    const sized = solve(`3x3\n${column}`, '--json');
    assert.deepEqual(
      [JSON.stringify(sized.json()[0].cells), sized.stderr],
      ['[[1,0,1],[0,1,1],[1,0,0]]', ''],
    );
  });

  it('warns of a wrap that it did not take as a rule', () => {
    const text = '[Level]\nWrap = true\n\n[Board]\n010\n111\n010\n';
    assert.match(solve(text).stderr, /^lights-out: line 2: "Wrap" was not taken as a rule; .* --wrap\n$/);
    assert.equal(solve(text, '--wrap').stderr, '');
  });

  it('prints JSON', () => {
    assert.deepEqual(solve('11\n10\n', '--json').json(), [
      {
        cells: [
          [1, 1],
          [1, 0],
        ],
        solvable: true,
        presses: [
          [1, 0],
          [0, 0],
        ],
        count: 1,
        optimal: true,
        oneIn: '1',
      },
    ]);
  });

  it('gives a witness in place of presses, and exits with 1', () => {
    const { status, json } = solve(LOST, '--json');
    const [{ solvable, oneIn, witness, presses }] = json();
    assert.deepEqual(
      [status, solvable, oneIn, presses, (witness as number[][])[0][0]],
      [1, false, '4', undefined, 1],
    );
  });

  it('says “at most” of a count that it has not proven', () => {
    assert.match(solve(`${'1'.repeat(39)}\n`.repeat(39)).stdout, /^Solved in at most 561 presses/);
  });

  it('takes the rules as flags, and reads a file', () => {
    const folder = writeFiles(temporaryFolder(), { 'a board.txt': '002\n002\n222\n' });
    const count = (...flags: string[]) =>
      solve(
        '',
        join(folder, 'a board.txt'),
        '--json',
        '--colours',
        '3',
        '--pattern',
        'merlin',
        ...flags,
      ).json()[0].count;
    assert.equal(count('--goal', 'any'), 2);
    assert.notEqual(count(), 2);
    rmSync(folder, { recursive: true });
    assert.equal(solve('0010\n0111\n1111\n0111\n', '--wrap', '--goal=on', '--json').json()[0].count, 1);
  });

  it('solves several boards in turn', () => {
    const { status, json } = solve(`${LOST}\n010\n111\n010\n`, '--json');
    assert.deepEqual([status, json().map(({ solvable }) => solvable)], [1, [false, true]]);
  });

  it('gives an order where it matters, and no witness where only the order is at fault', () => {
    const [lit] = solve('011\n000\n111\n', '--moves', 'lit', '--json').json();
    const order = (lit.order as number[][]).map(([row, column]) => 3 * row + column);
    const end = play(board('011/000/111', { moves: 'lit' }), order);
    assert.deepEqual([lit.count, order.length, end && isSolved(end)], [7, 7, true]);
    const { status, json } = solve('011\n000\n111\n', '--moves', 'alternate', '--json');
    assert.deepEqual([status, json()[0].solvable, 'witness' in json()[0]], [1, false, false]);
  });

  it('never calls a board unwinnable because a search gave up', () => {
    const outcome = {
      board: board('1', { moves: 'lit' }),
      verdict: { kind: 'unknown' },
      oneIn: 1n,
      check: undefined,
    } as const;
    assert.equal(asJson(outcome), '{"cells":[[1]],"solvable":null,"count":null,"optimal":false,"oneIn":"1"}');
    assert.match(asProse(outcome), /^Undecided/);
  });

  it('keeps the rows of a hexagon, the cube and a board with holes', () => {
    const all = (lengths: number[], shape: string) => {
      const text = lengths.map((length) => '1'.repeat(length)).join('\n');
      const [{ count, oneIn, presses }] = solve(text, '--shape', shape, '--json').json();
      assert.deepEqual(
        (presses as number[][]).map(({ length }) => length),
        lengths,
      );
      return [count, oneIn];
    };
    assert.deepEqual(all([3, 4, 5, 4, 3], 'hexagon'), [8, '8']);
    assert.deepEqual(all([3, 3, 3, 12, 12, 12, 3, 3, 3], 'cube'), [14, '64']);
    const [{ cells, presses, order }] = solve(
      '0 -1 1\n0 1 1\n0 0 1',
      '--hole',
      '-1',
      '--moves',
      'lit',
      '--json',
    ).json();
    assert.equal(
      JSON.stringify([cells, presses, order]),
      '[[[0,null,1],[0,1,1],[0,0,1]],[[0,null,0],[0,0,1],[0,0,0]],[[1,2]]]',
    );
  });

  describe('with --check', () => {
    const CROSS = '010\n111\n010\n';
    function check(boards: string, answers: string, ...flags: string[]) {
      const folder = writeFiles(temporaryFolder(), { answers });
      const { status, stderr, json } = solve(boards, '--json', '--check', join(folder, 'answers'), ...flags);
      rmSync(folder, { recursive: true });
      return status === 2
        ? stderr
        : `${status} ${json()
            .map((line) => Object.values(line.check as object).join())
            .join(' ')}`;
    }

    it('judges each answer, and counts its presses', () => {
      assert.equal(check(CROSS, '200\n030\n000'), '0 true,5');
      assert.equal(check(`${CROSS}\n${CROSS}`, '...\n.x.\n...\n\nx..\n.x.\n...'), '1 true,1 false,2');
      assert.equal(check('0#1\n011\n001', '[[0,null,0],[0,0,1],[0,0,0]]', '--hole', '#'), '0 true,1');
    });

    it('gives answers their boards’ size, if they are stacked, flat or under a count of presses', () => {
      assert.equal(check(`${CROSS}\n${CROSS}`, '000\n010\n000\n100\n010\n000'), '1 true,1 false,2');
      assert.equal(check('0100\n1110\n0100', '[0,0,0,0,0,1,0,0,0,0,0,0]'), '0 true,1');
      assert.equal(check(`${CROSS}\n${CROSS}`, 'YES\n000\n010\n000\nYES\n100\n010\n000'), '1 true,1 false,2');
      for (const between of [',', ', ', '\t', ' | ', '    | ', ',    ']) {
        const table = `id,board,solution \n1,010111010,000010000`.replaceAll(',', between);
        assert.equal(check(CROSS, table), '0 true,1', table);
      }
      assert.equal(
        check(`${CROSS}\n0100\n1110\n0100`, '5\n200\n030\n000\n7\n2000\n0500\n0000'),
        '0 true,5 true,7',
      );
      assert.equal(check(CROSS, 'YES\n5\n200\n030\n000'), '0 true,5');
      assert.match(check(CROSS, '000\n010\n000\n100\n010\n000'), /answers is 2, and of boards 1/);
    });

    it('takes its own answers to hexagons', () => {
      const boards = '000\n0110\n01110\n0110\n000\n\n11\n111\n11\n\n110\n1100\n00000\n0000\n000\n';
      for (const form of [[], ['--json']]) {
        const { stdout } = solve(boards, '--shape', 'hexagon', ...form);
        assert.equal(check(boards, stdout, '--shape', 'hexagon'), '0 true,1 true,1 true,1');
      }
    });

    it('takes its own answers to boards of several shapes', () => {
      const boards = `${CROSS}\nLights Out: hexagon\n000\n0110\n01110\n0110\n000\n`;
      for (const form of [[], ['--json']])
        assert.equal(check(boards, solve(boards, ...form).stdout), '0 true,1 true,1');
    });

    it('takes plain grids and records for boards of several shapes, and a count above a hexagon', () => {
      const [hexagon, answer] = ['000\n0110\n01110\n0110\n000\n', '400\n0400\n00300\n0000\n002\n'];
      const grids = ['000\n010\n000\n', answer];
      const records = grids.map((grid) => JSON.stringify({ presses: grid.trim().split('\n') }));
      for (const answers of [
        ['', ...grids],
        ['Mine\n', `${grids[0]}Lights Out: hexagon\n${answer}`],
        records,
        [`1\n${grids[0]}`, `13\n${answer}`],
      ])
        assert.equal(
          check(`${CROSS}\nLights Out: hexagon\n${hexagon}`, answers.join('\n')),
          '0 true,1 true,13',
        );
      assert.equal(
        check(hexagon + hexagon, `13\n${answer}13\n${answer}`, '--shape', 'hexagon'),
        '0 true,13 true,13',
      );
    });

    it('never takes a record’s board for its answer, though that would win', () => {
      const [start, cells] = ['101\n000\n101\n', ['101', '000', '101']];
      const record = (more: object) => JSON.stringify({ cells, ...more });
      for (const more of [{}, { solvable: false }, { moves: ['000', '010', '000'] }])
        assert.match(check(start, record(more)), /only repeats its board/);
      for (const text of [
        '{board: ["101", "000", "101"]}',
        '{"state": "101000101", "moves": "000010000"}',
        'board,my_solution\n101000101,000010000',
        '- grid:\n    - [1, 0, 1]\n    - [0, 0, 0]\n    - [1, 0, 1]\n',
        '[one]\nboard=101000101\n',
        'map: 101/000/101',
      ])
        assert.match(check(start, text), /only repeats its board/, text);
      for (const text of [`Board: 3x3\n${start}`, record({ presses: cells, state: 'solved' })])
        assert.equal(check(start, text), '0 true,4', text);
      assert.equal(
        check(start, '<r><board>101000101</board><solution>000010000</solution></r>'),
        '1 false,1',
      );
      for (const presses of [null, [], 'none'])
        assert.match(check(start, record({ presses })), /holds no board/);
      assert.match(
        check(`${start}\n${start}`, `${record({ presses: cells })}\n${record({})}`),
        /line 2: this record has no answer/,
      );
      for (const answer of [
        `Press these cells:\n${start}\nThat turns off all the lights, in 4 moves.`,
        record({ rows: 3, pattern: 'plus', presses: cells }),
        'id,rows,board,solution\n1,3,101000101,101000101',
      ])
        assert.equal(check(start, answer), '0 true,4', answer);
    });

    it('takes one file of answers', () =>
      assert.match(check(CROSS, CROSS, '--check', 'more'), /one file, not 2/));

    it('takes 0 for no press, though it is the board’s hole', () =>
      assert.equal(check('0#.\n###\n.#.\n', '000\n010\n000\n', '--hole', '0'), '0 true,1'));

    it('refuses an answer that states another size', () => {
      for (const answer of ['{"rows":4,"columns":3,"presses":"000001000000"}', '4x3\n000001000000'])
        assert.match(check('0100\n1110\n0100', answer), /is 4×3, but its board is 3×4/);
      assert.match(check(CROSS, '5 5\n000\n010\n000'), /says 5 rows/);
      assert.match(check(`${CROSS}\n${CROSS}`, `6x3\n${CROSS}${CROSS}`), /answers is 1/);
    });

    it('takes the answer from a record that has the board too', () => {
      assert.equal(check(CROSS, solve(CROSS, '--json').stdout), '0 true,1');
      assert.equal(
        check(CROSS, '{grid: ["010", "111", "010"], solution: ["000", "010", "000"]}'),
        '0 true,1',
      );
    });

    it('refuses answers that do not fit', () => {
      assert.match(check(CROSS, 'ooo\noxo\nooo'), /as a digit, not as o and x/);
      assert.match(check(CROSS, '0000\n0100\n0000'), /answer 1 is 3×4, but its board is 3×3/);
      assert.match(check(`${CROSS}\n${CROSS}`, CROSS), /answers is 1, and of boards 2/);
      assert.match(check('0#1\n011\n001', CROSS, '--hole', '#'), /presses a hole/);
      assert.match(
        check(CROSS, '000\n010\n000\n\n1. row 1, column 2', '--moves', 'lit'),
        /steps that differ/,
      );
    });

    it('plays steps as given, in whatever words', () => {
      const [start, grid] = ['0111\n1010\n0111\n0000\n', '0000\n0111\n0000\n0000\n\n'];
      const spellings = [
        '@) row 2, column #.',
        'Step @: Row 2 col #',
        '@. press column #, row 2',
        '@. r2c#',
        '@. row 2, column # (r2c#)',
        '@. (2, #)',
        '@. Press the light at row 2, column #',
        '@. Press cell (2, #)',
        '@.r2c#',
        '- Step @: row 2, column #',
        '* Step @: Then press the lit light at row 2, column #',
        'Press @: row 2, column #',
        '@.\u00a0**row 2, column #**',
      ];
      const answers = (columns: number[]) => [
        ...spellings.map(
          (step) =>
            grid +
            columns.map((column, i) => step.replace('@', `${i + 1}`).replace('#', `${column}`)).join('\n'),
        ),
        grid + columns.map((column, i) => `${i + 1}. row 2, column ${column}`).join(' '),
        `${grid}${columns.map((column, i) => `${i + 1}. r2c${column}\n`).join('')}\nOrder: C2 -> B2 -> D2`,
        JSON.stringify({ presses: grid.trim().split('\n'), order: columns.map((column) => [1, column - 1]) }),
        ...['r2c#', '(2, #)', 'row 2, column #'].flatMap((step) => {
          const order = columns.map((column) => step.replace('#', `${column}`)).join('; ');
          const presses = grid.trim().split('\n');
          return [
            ...[
              `Order: ${order}`,
              `**Order:** ${order}. That turns r1c2 off.`,
              `Order: ${order.replace(/; (?!.*;)/, ', followed by ')}\nRow 1, column 2 is off now.`,
              `Order: ${order} is mine`,
              `Order: ${order}\n**r2c3** matters most`,
              ...['\n- ', '.\n* ', ' (lit)\n- '].map((end) => `Order:\n- ${order.replaceAll('; ', end)}`),
            ].map((line) => grid + line),
            ...[order, order.split('; ')].map((order) => JSON.stringify({ order, presses })),
          ];
        }),
        `{"presses" : ["0000", "0111", "0000", "0000"], "Order" :\n [${columns.map((column) => `(2, ${column})`).join()}]}`,
      ];
      for (const answer of answers([3, 2, 4]))
        assert.equal(check(start, answer, '--moves', 'lit'), '0 true,3', answer);
      for (const answer of answers([2, 3, 4]))
        assert.equal(check(start, answer, '--moves', 'lit'), '1 false,3', answer);
    });

    it('refuses an order that it cannot read, and takes no row’s number for a step’s', () => {
      const [start, rows] = ['0111\n1010\n0111\n0000\n', ['0000', '0111', '0000', '0000']];
      for (const answer of [
        `${rows.join('\n')}\n\n1. the light called B2\n2. the light called C2\n3. the light called D2`,
        JSON.stringify({ presses: rows, order: [5, 6, 7] }),
        JSON.stringify({ presses: rows, order: 'B2 C2 D2' }),
        `${rows.join('\n')}\n\nOrder: 6 -> 7 -> 8`,
        JSON.stringify({ presses: rows, order: [1, 2, 3].map((column) => ({ row: 1, column })) }),
      ])
        assert.match(check(start, answer, '--moves', 'lit'), /an order that cannot be read/, answer);
      const unmarked = `${rows.join('\n')}\n\n**Order**\n- (2,2)\n- (2,3)\n- (2,4)`;
      assert.match(check(start, unmarked, '--moves', 'lit'), /the number of answers is 2/);
      for (const answer of [
        ...[0, 1].map((first) => rows.map((row, i) => `Row ${first + i}: ${row}`).join('\n')),
        rows.map((row, i) => `${i + 1}: ${row}`).join('\n'),
        ...[[], null, 'row-major', 1].map((order) => JSON.stringify({ order, count: 3, presses: rows })),
        JSON.stringify({ board: 'A', moves: rows }),
        `{order: 1, rows: 4, presses: ${JSON.stringify(rows)}}`,
        `${rows.join('\n')}\n\nPressed cells, in reading order: r2c2, r2c3, r2c4`,
        `${rows.join('\n')}\n\nOrder: r2c3, r2c2, and then r2c4`,
        `${rows.join('\n')}\n\nOrder: any (r2c2, r2c3, r2c4)`,
        `${rows.join('\n')}\n\nThe lights go out in this order: row 1, row 2, row 3.`,
        `${rows.join('\n')}\n\nOrder: (any)\n1. It takes 3 presses.\n2. The hard light is at row 3, column 2.`,
      ])
        assert.equal(check(start, answer, '--moves', 'lit'), '0 true,3', answer);
    });

    it('takes no other mention of a light for a step, and gives each record its own order', () => {
      const [start, grid] = ['0111\n1010\n0111\n0000\n', '0000\n0111\n0000\n0000\n\n'];
      for (const remark of ['Start at row 2, column 3.', 'Pressed cells: (2,2) (2,3) (2,4)'])
        assert.equal(check(start, grid + remark, '--moves', 'lit'), '0 true,3', remark);
      const two = `${start}\n0100\n1110\n0100\n0000\n`;
      const records = solve(two, '--moves', 'lit', '--json').stdout.trim().split('\n');
      assert.equal(check(two, `[${records.join()}]`, '--moves', 'lit'), '0 true,3 true,1');
    });

    it('holds an answer to an allowed order', () => {
      const start = '011\n000\n111\n';
      const [free, lit] = [solve(start).stdout, solve(start, '--moves', 'lit').stdout];
      assert.equal(check(start, free, '--moves', 'lit'), '1 false,5');
      assert.equal(check(start, lit, '--moves', 'lit'), '0 true,7');
      const twice = (...steps: string[]) => ['000\n030\n000\n', ...steps].join('\n');
      assert.equal(check(CROSS, twice(), '--moves', 'alternate'), '0 true,3');
      assert.equal(check(CROSS, twice(), '--moves', 'lit'), '1 false,3');
      const steps = ['1. row 1, column 1', '2. row 1, column 1', '3. row 2, column 2'];
      assert.equal(
        check(CROSS, ['200\n010\n000\n', ...steps].join('\n'), '--moves', 'alternate'),
        '1 false,3',
      );
    });
  });

  const BAD: [string, string[], RegExp][] = [
    ['abb\nbab\naab', [], /which of a and b is lit.*--on/],
    ['010\n11\n010', [], /line 2/],
    ['', [], /no board/],
    ['', ['missing.txt'], /cannot read "missing.txt": no such file/],
    ['', ['a', 'b'], /one file/],
    ['010', ['--colours', '5'], /--colours must be one of 2, 3, 4/],
    ['010', ['--colors', '5'], /--colors must be one of/],
    ['010\n111', ['--on='], /"" is said to be lit/],
    ['010', ['--hole', ' '], /--hole must be a symbol/],
    ['011\n100\n001\n\n012\n100\n001', [], /1 of 2 boards cannot be read: line 5: .*--colours 3/],
    ['012\n100\n001\n\n013\n100\n001', [], /line 1: .*--colours 4/],
    ['010', ['--colours'], /--colours/],
    ['010', ['--pattern', 'star'], /--pattern must be one of plus/],
    ['010', ['--fast'], /--fast/],
    ['010\n'.repeat(101), ['--pattern', 'knight'], /101×3.*100×100/],
    ['010\n'.repeat(1001), [], /1000×1000/],
  ];
  for (const [input, args, message] of BAD) {
    it(`exits with 2 and one line: ${message.source}`, () => {
      const { status, stdout, stderr } = solve(input, ...args);
      assert.deepEqual([status, stdout, stderr.split('\n').length], [2, '', 2]);
      assert.match(stderr, message);
    });
  }
});
