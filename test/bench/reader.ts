import { dealByLights } from '../../src/engine/deal';
import { seeded } from '../../src/engine/random';
import { classic } from '../../src/engine/rules';
import { finish } from '../../src/engine/work';
import { LIMITS } from '../../src/notation/limits';
import { read } from '../../src/reader/read';
import { costOf, costOfSolving, peakMegabytes, type Cost } from './memory';
import { longestStep, report, section, stopwatch } from './report';

function grid(cells: number): number[][] {
  const side = Math.round(Math.sqrt(cells));
  const { cells: lights } = dealByLights(classic(side), seeded(1));
  return Array.from({ length: side }, (_, row) => [...lights.subarray(row * side, (row + 1) * side)]);
}

const BOARDS: Record<string, (cells: number) => string> = {
  digits: (cells) =>
    grid(cells)
      .map((row) => row.join(''))
      .join('\n'),
  JSON: (cells) => JSON.stringify(grid(cells)),
  'a table of words': (cells) =>
    grid(cells)
      .map((row) => `| ${row.map((lit) => (lit ? 'on' : 'off')).join(' | ')} |`)
      .join('\n'),
};

/** Repeated, these would make a careless pattern or loop quadratic. */
const AWKWARD = [
  'SAVEFILE:\n',
  'SAVEFILE:\n\n\n A',
  'width height ',
  '010`\n',
  'count: 3\n',
  'setCell(0, 1, 1);\n',
  '["1 |0 .","2 |. 0"],',
  '- wrap: on\n',
  'id,board\n1,010111010\n',
  'id,board\n,"',
  'id,board\n',
  'Level 1\n',
  'grid: 0\n',
  'solutions:\n- 0\n',
  'grid: "010" + ',
  '"010" ',
  ',"010\n111\n',
  `-${' '.repeat(50_000)}0 1\n`,
  '"01" + "10" + "11",',
  '- - 010\n  - 111\n',
  '-\n  - 0\n',
  '\nn/a\n',
  'id,board\n1,0\n',
  ',A,B,C\n1,,,\n2,x,,\n',
  ',A,B,C\n',
  'one two\n1,0\n',
  'the quick brown fox, once more\n1,0\n',
  '<row a="010"/>',
  'X.X\n---\n',
  '***\n---\n',
  '# -----\n# *****\n',
  ' ',
  '\n',
  '0',
  '0 ',
  '0\n',
  '0\n\n',
  '10\n\n1\n',
  ',',
  '|',
  '-',
  '#',
  'a',
  'a ',
  'a=',
  '"',
  '"01",',
  '[]',
  '[0,1]',
  '[[0,1],[1,0]]',
  '(a)',
  '/',
  '/* ',
  '<',
  '> ',
  '1x',
  '1x1:',
  'LO1',
  '"LO1-0",',
  '"3x3:d074191345d1644c17058",',
  '"LO1-DG0BMCFKV","TODO",',
  '- - 1\n',
  ':a',
  '1 # ',
  '.',
  '\t',
  '+-',
  '1_',
  '& \\\\ ',
  'on\n',
  '[],',
  '{a:1}',
  '<a></a>',
  '`\n10`',
  '"""\n',
  '<pre>1',
  "'[[0]]'",
  '> [0,\n',
  '# 0 0\n',
  '# a\n; a\n',
  '{-\n',
  '[\n0 1\n]\n',
  '// [0,\n',
  'x is on\n',
  'q3.\n.#\n#.\nq4.\n.#\n#.\n',
  'A line of prose, with 3 (or so) things in it.\n',
  'the quick brown fox. ',
  '0 1 0 1 0 1 0 1\n',
  'one, two\n1,0,1\n1,1,0\n',
  '010:',
  '`[[',
  '[0, n) ',
  '(\na = []',
  '<a b={[',
  `<a${' b=">"'.repeat(3000)}`,
  '<br>',
  '"| x | |",\n',
  'Lights Out (wrap)\n',
  `${' '.repeat(5000)}1\n`,
];

/** Those that cost the most when there are millions of them. */
const HEAVY = [
  '1',
  '1\n',
  '[],',
  '{a:1}',
  '"01",',
  '`\n10`',
  '\n',
  'A line of prose, with 3 (or so) things in it.\n',
  'the quick brown fox. ',
  'word and more words, 1 0 of them.\n',
  'a line: of words - and 12, that is as long as most\n',
  '\u2003',
  '\\n',
  '0<br>',
];

const filled = (piece: string, length: number) => piece.repeat(length / Buffer.byteLength(piece));
const WRAPPINGS = [
  ['', '', ''],
  ['a list of ', '[', ']'],
];
const IN_A_STRING = ['a string of ', '["', '"]'];

const awkward = (pieces: readonly string[], length: number, wrappings = WRAPPINGS) =>
  pieces.flatMap((piece) =>
    wrappings.map(([kind, open, close]) => ({
      name: kind + JSON.stringify(piece.slice(0, 12)),
      text: () => open + filled(piece, length - 2 * open.length) + close,
    })),
  );

function worst<T>(items: readonly T[], measure: (item: T) => number): [T, number] {
  return items.map((item): [T, number] => [item, measure(item)]).reduce((a, b) => (b[1] > a[1] ? b : a));
}

/** The quickest of up to three runs, while they take over `enough`. Of many single runs, the slowest is mostly noise. */
function quickest(run: () => Cost, enough: number): Cost {
  let least = run();
  for (let again = 0; again < 2 && least.milliseconds > enough && least.milliseconds < Infinity; again++)
    least = [least, run()].reduce((a, b) => (b.milliseconds < a.milliseconds ? b : a));
  return least;
}

/** The longest step of reading in the editor. The least of three runs leaves out what other programs add. */
function longestInEditor(text: string): number {
  const run = () => longestStep(read(text, { limits: 'editor', countColours: true }));
  let least = run();
  for (let again = 0; again < 2 && least > 20; again++) least = Math.min(least, run());
  return least;
}

function benchLimits(): void {
  section('Reader: no text should cost much more than the largest honest one of its length');
  const lengths = [
    { length: 2e6, pieces: AWKWARD, honest: `${BOARDS.digits(1e6)}\n\n${BOARDS.digits(99e4)}` },
    {
      length: LIMITS.text,
      pieces: HEAVY,
      wrappings: [...WRAPPINGS, IN_A_STRING],
      honest: JSON.stringify([1e6, 1e6].map(grid)).replace(/\b\d\b/g, (cell) =>
        String(cell === '1').padStart(14),
      ),
    },
  ];
  for (const { length, pieces, wrappings, honest } of lengths) {
    const baseline = quickest(() => costOfSolving(honest), 0);
    const costs = awkward(pieces, length, wrappings).map(({ name, text }) => ({
      name,
      ...quickest(() => costOf(text()), 2 * baseline.milliseconds),
    }));
    const [[slow], [large]] = [
      worst(costs, (cost) => cost.milliseconds),
      worst(costs, (cost) => cost.megabytes),
    ];
    const among = `of ${costs.length} texts of ${length / 1e6} MB`;
    report(`The slowest ${among}: ${slow.name}`, slow.milliseconds, baseline.milliseconds, 'ms', 3);
    report(
      `The largest ${among}, in a 256 MB heap: ${large.name}`,
      large.megabytes,
      baseline.megabytes,
      'MB',
      3,
    );
  }
  const packs = Object.entries(BOARDS).map(([name, write]) => ({
    name: `100×100 boards as ${name}`,
    text: () => filled(`${write(1e4)}\n\n`, 2e6),
  }));
  const texts = [...awkward(AWKWARD, 2e6), ...packs];
  const [{ name }, step] = worst(texts, ({ text }) => longestInEditor(Buffer.from(text()).toString()));
  report(`The longest step in the editor, over ${texts.length} texts of 2 MB: ${name}`, step, 50, 'ms', 1);
}

function time(text: string): number {
  const run = () => {
    const elapsed = stopwatch();
    finish(read(text));
    return elapsed();
  };
  return Math.min(run(), run(), run());
}

export function benchReader(): void {
  section('Reader: 16 times the text should cost about 16 times as much');

  for (const [name, write] of Object.entries(BOARDS))
    report(`1,000×1,000 as ${name}, against 250×250`, time(write(1e6)), time(write(62_500)), 'ms', 32);

  const [least, quarter, whole] = [9, 25e4, 1e6].map((cells) => peakMegabytes(BOARDS.JSON(cells)));
  report('Memory beyond start-up, for 4 times the cells', whole - least, quarter - least, 'MB', 6);
  const tooLong = '0'.repeat(LIMITS.text + 1);
  report(
    'Refusing a text past the limit, against reading 250×250',
    time(tooLong),
    time(BOARDS.digits(62_500)),
    'ms',
    1,
  );
  benchLimits();
}
