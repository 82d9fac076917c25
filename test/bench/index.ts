// npm run bench [-- solver|session|reader|editor|wait]: each measure beside its baseline. A missed target fails.
import { cpus } from 'node:os';
import { benchEditor, MEASURES } from './editor';
import { benchReader } from './reader';
import { benchSession } from './session';
import { benchSolver } from './solver';
import { benchWait } from './wait';

const PARTS = {
  solver: benchSolver,
  session: benchSession,
  reader: benchReader,
  editor: benchEditor,
  wait: benchWait,
};

async function main(wanted: string[]): Promise<void> {
  const names = [...Object.keys(PARTS), ...(wanted.includes('editor') ? MEASURES : [])];
  const unknown = wanted.find((name) => !names.includes(name));
  if (unknown !== undefined) {
    console.error(`There is no "${unknown}" to measure. Give any of ${names.join(', ')}.`);
    process.exit(1);
  }
  console.log(`Node ${process.versions.node}, ${cpus()[0].model}`);
  for (const [name, bench] of Object.entries(PARTS)) {
    if (wanted.length === 0 || wanted.includes(name)) await bench(wanted);
  }
}

void main(process.argv.slice(2));
