import assert from 'node:assert/strict';
import fc from 'fast-check';
import { Scanner, type Signals } from '../../src/builds/scanner';

const osc = (body: string, end = '\x07') => `\x1b]${body}${end}`;

/** What all the chunks amount to, as if they were one. */
function scan(...chunks: string[]): Signals {
  const scanner = new Scanner();
  return chunks
    .map((chunk) => scanner.scan(chunk))
    .reduce(
      (all, next) => ({ ...all, ...next, ...(next.call === '' && all.call && { call: all.call }) }),
      {},
    );
}

const EXAMPLES: [string, Signals][] = [
  ['\x07', { call: '' }],
  [osc('0;a title') + osc('633;C') + osc('9;9;C:\\') + osc('777;precmd'), {}],
  ['\x1bPq\x07\x1b\\', {}],
  [osc('9;Done; really', '\x1b\\'), { call: 'Done; really' }],
  [osc('9;3 tests failed') + '\x07', { call: '3 tests failed' }],
  [osc('777;notify;Agent;May I; please?'), { call: 'Agent: May I; please?' }],
  [osc('99;;Hello'), { call: 'Hello' }],
  [osc('99;i=1:d=0;Agent') + osc('99;i=1:p=body:e=1;w6Fyb2w='), { call: 'Agent: árol' }],
  [osc('99;i=1:p=?;') + osc('99;i=1:p=close;'), {}],
  [osc('99;e=1;!!'), { call: '' }],
  [osc('9;a\u202eb\r\n\tc'), { call: 'a b c' }],
  [osc('9;never', '\x18'), {}],
  [osc('9;4;1;42'), { progress: 42 }],
  [osc('9;4;1;420'), { progress: 100 }],
  [osc('9;4;3;0'), { progress: 'busy' }],
  [osc('9;4;0;'), { progress: 'none' }],
  ['\x1b[?25;1049h', { fullScreen: true }],
  ['\x1b[?1049h\x1b[?1049l', { fullScreen: false }],
  ['\x1b[?25l\x1b[?1h\x1b[31m \r\n', {}],
  ['^C', { text: true, interrupt: true }],
  ['Compiling... ^Cmake: ***', { text: true, interrupt: true }],
  ['file8 file9 ^CInterrupted', { text: true, interrupt: true }],
  ['Waiting /^C\n', { text: true, interrupt: true }],
  [`Expected /^Cannot/, grep '^CONFIG_' or (^Cat|^Cow)`, { text: true }],
  ['ctest -R ^Core; go test -run=^Cache', { text: true }],
  ['Press ^C to stop, or "^C". 2^8', { text: true }],
];

describe('scanning output', () => {
  it('finds bells, notifications, progress, the alternate screen and Ctrl+C', () => {
    for (const [output, signals] of EXAMPLES) assert.deepEqual(scan(output), signals, JSON.stringify(output));
  });

  it('takes Ctrl+C for an echo after anything, if it ends its chunk or begins it', () => {
    for (const before of ['Building /', '|', 'Compiling... ', '"'])
      for (const chunks of [[before, '^C'], [`${before}^C`], [before, '^Ccanceled'], [`${before}^`, 'C now']])
        assert.equal(scan(...chunks).interrupt, true, chunks.join());
  });

  it('finds the same however the output is split, but for a mention of ^C that is cut', () => {
    const piece = fc.constantFrom(...EXAMPLES.map(([output]) => output), ...'\x1b\x07[]^C h9;\\'.split(''));
    fc.assert(
      fc.property(fc.array(piece), fc.array(fc.nat(200)), (pieces, cuts) => {
        const output = pieces.join('');
        const edges = [0, ...cuts.toSorted((a, b) => a - b)];
        const whole = scan(output);
        for (const chunks of [edges.map((from, i) => output.slice(from, edges[i + 1])), output.split('')]) {
          const split = scan(...chunks);
          if (output.includes('^C') && !whole.interrupt) delete split.interrupt;
          assert.deepEqual(split, whole);
        }
      }),
      { numRuns: 500 },
    );
  });

  it('keeps little of a sequence that never ends', () => {
    for (const opener of ['\x1b]9;', '\x1b[', '\x1bP']) {
      const scanner = new Scanner();
      for (const chunk of [opener, ...Array<string>(100).fill('7'.repeat(5000))]) scanner.scan(chunk);
      assert.ok(JSON.stringify(scanner).length < 1200);
      assert.ok((scanner.scan('\x07').call ?? '').length <= 200);
    }
  });
});
