#!/usr/bin/env node
import { answersIn, judge } from './cli/check';
import { Misuse, parseFlags, toOptions, USAGE } from './cli/flags';
import { boardsIn, doubtsOn, textIn } from './cli/input';
import { asJson, asProse } from './cli/output';
import { System } from './engine/solver/algebra/system';
import { solve } from './engine/solver/solve';
import { finish } from './engine/work';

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
  if (positionals.length > 1) throw new Misuse(`give one file, not ${positionals.length}`);
  const [[file = '-'], { check: checked = [] }] = [positionals, values];
  if (checked.length > 1) throw new Misuse(`--check takes one file, not ${checked.length}`);
  if (file === '-' && checked[0] === '-')
    throw new Misuse('the boards and the answers cannot both come from standard input');
  const options = toOptions(values);
  const reading = boardsIn(await textIn(file), options);
  for (const doubt of doubtsOn(reading)) console.error(`lights-out: ${doubt}`);
  const found = reading.boards;
  const boards = found.map(({ board }) => board);
  const answers = checked.length === 0 ? [] : answersIn(await textIn(checked[0]), boards, options);

  /** For each board: won, lost, or null where a search gave up. */
  const results = new Set<boolean | null>();
  let system: System | undefined;
  for (const [index, { board, line }] of found.entries()) {
    system = finish(System.of(board.rules, system));
    const answer = answers.at(index);
    const verdict = finish(solve(board, system, answer?.order));
    const check = answer && judge(board, answer, verdict.kind === 'winnable' ? verdict : undefined);
    results.add(check ? check.wins : verdict.kind === 'unknown' ? null : verdict.kind === 'winnable');
    if (!values.json && found.length > 1)
      print(`${index > 0 ? '\n' : ''}Board ${index + 1}, from line ${line}`);
    print((values.json ? asJson : asProse)({ board, verdict, oneIn: system.oneIn, check }));
  }
  return results.has(false) ? 1 : results.has(null) ? 3 : 0;
}

process.stdout.on('error', ({ code, message }: NodeJS.ErrnoException) => {
  // A reader such as `head` may stop listening.
  if (code !== 'EPIPE') fail(`cannot write the answer: ${message}`);
});

main(process.argv.slice(2)).then(
  (status) => (process.exitCode = status),
  (error: unknown) => {
    fail(error instanceof Misuse ? error.message : String(error));
  },
);
