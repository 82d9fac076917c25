#!/usr/bin/env node
import { createReadStream } from 'node:fs';
import { parseArgs } from 'node:util';
import { rowsOf, total, type Board, type Cells } from './engine/board';
import { COLOURS, NAMED_PATTERNS, sameRules } from './engine/rules';
import { solve, type Verdict } from './engine/solver/solve';
import { System } from './engine/solver/algebra/system';
import { decode } from './reader/decode';
import { LIMITS } from './notation/limits';
import { read, type Options } from './reader/read';
import { quote, Refusal } from './notation/refusal';
import { toGrid } from './notation/write';
import { finish } from './engine/work';

const USAGE = `Usage: lights-out-solve [FILE] [options]

Finds the fewest presses that solve each Lights Out board in FILE, or on standard input.

  --colours K     2 (the default), 3 or 4
  --wrap          the edges wrap around
  --pattern NAME  plus (the default), diagonal, knight, merlin or square
  --goal GOAL     off (the default), on, or any one colour
  --on SYMBOL     the symbol that stands for a lit cell
  --json          one line of JSON for each board

Exit status: 0 solved, 1 unwinnable, 2 bad input.`;

function parseFlags(args: string[]) {
  const [string, boolean] = [{ type: 'string' }, { type: 'boolean' }] as const;
  const options = {
    colours: string,
    colors: string,
    pattern: string,
    goal: string,
    on: string,
    wrap: boolean,
    json: boolean,
    help: { ...boolean, short: 'h' },
  };
  try {
    return parseArgs({ args, options, allowPositionals: true });
  } catch (error) {
    throw new Refusal(`${(error as Error).message.split(/\.\s/)[0]}; see --help`);
  }
}

function oneOf<T>(
  flag: string,
  value: string,
  choices: readonly T[],
  name: (choice: T) => string = String,
): T {
  const choice = choices.find((candidate) => name(candidate) === value.toLowerCase());
  if (choice !== undefined) return choice;
  throw new Refusal(`--${flag} must be one of ${choices.map(name).join(', ')}, not "${quote(value)}"`);
}

function toOptions({
  colors,
  colours = colors,
  pattern,
  goal,
  wrap,
  on,
}: ReturnType<typeof parseFlags>['values']): Options {
  const rules = {
    ...(colours !== undefined && { colours: oneOf('colours', colours, COLOURS) }),
    ...(pattern !== undefined && { pattern: oneOf('pattern', pattern, NAMED_PATTERNS, ({ name }) => name) }),
    ...(goal !== undefined && { goal: oneOf('goal', goal, ['off', 'on', 'any'] as const) }),
    ...(wrap && { wrap }),
  };
  return { rules, on };
}

async function readInput(file = '-'): Promise<string> {
  if (file === '-' && process.stdin.isTTY) throw new Refusal('give a file, or pipe a board in; see --help');
  const chunks: Buffer[] = [];
  let length = 0;
  try {
    for await (const chunk of (file === '-'
      ? process.stdin
      : createReadStream(file)) as AsyncIterable<Buffer>) {
      chunks.push(chunk);
      if ((length += chunk.length) > LIMITS.text) break;
    }
  } catch (error) {
    throw new Refusal(
      `cannot read ${JSON.stringify(file)}: ${(error as Error).message.replace(/^\w+: |,.*$/gs, '')}`,
    );
  }
  if (length > LIMITS.text)
    throw new Refusal(`the input is larger than ${LIMITS.text / 1e6} MB, which is the limit`);
  return decode(Buffer.concat(chunks));
}

function asJson({ rules, cells }: Board, verdict: Verdict, oneIn: bigint): string {
  const grid = (values: Cells) =>
    `[${rowsOf(values, rules.columns)
      .map((row) => `[${row.join()}]`)
      .join()}]`;
  const answer =
    verdict.kind === 'winnable'
      ? `"solvable":true,"presses":${grid(verdict.presses)},"count":${total(verdict.presses)},"optimal":${verdict.shortest}`
      : `"solvable":false,"witness":${grid(verdict.witness)},"count":null,"optimal":false`;
  return `{"cells":${grid(cells)},${answer},"oneIn":"${oneIn}"}`;
}

function asProse({ rules }: Board, verdict: Verdict, oneIn: bigint): string {
  const share = oneIn === 1n ? 'Every position is winnable' : `One position in ${oneIn} is winnable`;
  const odds = rules.goal === 'any' && oneIn > 1n ? `${share} for each colour` : share;
  const footer = `${odds} on this ${rules.rows}×${rules.columns} board.`;
  if (verdict.kind === 'unwinnable') {
    return [
      'Unwinnable. Multiply each cell by its weight below, and add up.',
      `No press changes that sum modulo ${rules.colours}, and it differs from the goal's.`,
      toGrid({ rules, cells: verdict.witness }),
      footer,
    ].join('\n');
  }
  const count = total(verdict.presses);
  if (count === 0) return `Already solved.\n${footer}`;
  const presses = `${count} ${count === 1 ? 'press' : 'presses'}`;
  const headline = verdict.shortest
    ? `Solved in ${presses}, the fewest possible.`
    : `Solved in at most ${presses}; a shorter way may exist.`;
  return [
    `${headline} Press each cell this many times:`,
    toGrid({ rules, cells: verdict.presses }),
    footer,
  ].join('\n');
}

/** Unlike `console.log`, a failed write is reported. */
function print(line: string): void {
  process.stdout.write(`${line}\n`);
}

function fail(cause: string): void {
  console.error(`lights-out: ${cause}`);
  process.exit(2);
}

async function main(args: string[]): Promise<number> {
  const { values, positionals } = parseFlags(args);
  if (values.help) {
    print(USAGE);
    return 0;
  }
  if (positionals.length > 1) throw new Refusal(`give one file, not ${positionals.length}`);
  const options = toOptions(values);
  const reading = read(await readInput(positionals.at(0)), options);
  if (reading.kind === 'unclear')
    throw new Refusal(`${reading.message} Name the lit symbol with --on SYMBOL`);
  if (reading.kind === 'refused') throw new Refusal(reading.message);

  let status = 0;
  let system: System | undefined;
  for (const [index, { board, line }] of reading.boards.entries()) {
    if (!system || !sameRules(system.rules, board.rules)) system = finish(System.of(board.rules));
    const verdict = finish(solve(board, system));
    if (verdict.kind === 'unwinnable') status = 1;
    if (!values.json && reading.boards.length > 1)
      print(`${index > 0 ? '\n' : ''}Board ${index + 1}, from line ${line}`);
    print((values.json ? asJson : asProse)(board, verdict, system.oneIn));
  }
  return status;
}

process.stdout.on('error', ({ code, message }: NodeJS.ErrnoException) => {
  // A reader such as `head` may stop listening.
  if (code !== 'EPIPE') fail(`cannot write the answer: ${message}`);
});

main(process.argv.slice(2)).then(
  (status) => (process.exitCode = status),
  (error: unknown) => {
    fail(error instanceof Refusal ? error.message : String(error));
  },
);
