import { rowsOf } from '../../src/engine/board';
import { dealByLights } from '../../src/engine/deal';
import { seeded } from '../../src/engine/random';
import { classic } from '../../src/engine/rules';
import { LIMITS } from '../../src/notation/limits';
import { read } from '../../src/reader/read';
import { peakMegabytes } from './memory';
import { medianTime, report, section } from './report';

function grid(cells: number): number[][] {
  const side = Math.round(Math.sqrt(cells));
  return rowsOf(dealByLights(classic(side), seeded(1)).cells, side).map((row) => [...row]);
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
  '- - 1\n',
  ':a',
  '1 # ',
  '.',
  '\t',
  '+-',
  'on\n',
];

export function benchReader(): void {
  section('Reader: 16 times the text should cost about 16 times as much');
  const time = (text: string) => medianTime(3, () => read(text));
  for (const [name, write] of Object.entries(BOARDS))
    report(`1,000×1,000 as ${name}, against 250×250`, time(write(1e6)), time(write(62_500)), 'ms', 32);

  // Below a millisecond, a ratio is noise.
  const growth = AWKWARD.map((piece) => {
    const [small, big] = [2e4, 32e4].map((length) => time(`[${piece.repeat(length / piece.length)}x`));

    return { small: Math.max(1, small), big };
  }).reduce((a, b) => (b.big / b.small > a.big / a.small ? b : a));
  report(
    `The worst of ${AWKWARD.length} awkward texts, 320 KB against 20 KB`,
    growth.big,
    growth.small,
    'ms',
    48,
  );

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
}
