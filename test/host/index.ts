import * as vscode from 'vscode';
import { runSuite } from '../support/mocha';
import { inProject } from './project';

/** VS Code calls this inside the extension host. The runner reads the report. */
export async function run(): Promise<void> {
  const lines: string[] = [];
  const tallies = await runSuite(__dirname, 60_000, (line) => lines.push(line));
  await vscode.workspace.fs.writeFile(
    inProject('report.json'),
    Buffer.from(JSON.stringify({ lines, tallies })),
  );
}
