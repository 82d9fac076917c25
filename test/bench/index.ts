// npm run bench [-- solver|session|reader|editor|wait]: each measure beside its baseline. A missed target fails.
import { cpus } from 'node:os';
import { benchEditor } from './editor';
import { benchReader } from './reader';
import { benchSession } from './session';
import { benchSolver } from './solver';
import { benchWait } from './wait';

async function main(wanted: string[]): Promise<void> {
  console.log(`Node ${process.versions.node}, ${cpus()[0].model}`);
  for (const [name, bench] of Object.entries({
    solver: benchSolver,
    session: benchSession,
    reader: benchReader,
    editor: benchEditor,
    wait: benchWait,
  })) {
    if (wanted.length === 0 || wanted.includes(name)) await bench(wanted);
  }
}

void main(process.argv.slice(2));
