// npm start: opens a VS Code with the extension loaded, by the first route that this machine has.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { downloadAndUnzipVSCode } from '@vscode/test-electron';
import { findCodeServer, onPath, packageExtension, ROOT, Unavailable, VSIX } from './programs';
import { startServer, writeFiles } from './server';

const STATE = join(ROOT, '.vscode-test');
const NEXT = 'Press F1 there and run "Lights Out: New Puzzle".';

function openDesktop(program: string, ...flags: string[]): void {
  console.log(NEXT);
  const command = [program, '--new-window', `--extensionDevelopmentPath=${ROOT}`, ...flags];
  // On Windows `code` is a batch file, which only a shell can run.
  const { status } = program.endsWith('.cmd')
    ? spawnSync(command.map((part) => `"${part}"`).join(' '), { shell: true, stdio: 'inherit' })
    : spawnSync(program, command.slice(1), { stdio: 'inherit' });
  process.exitCode = status ?? 1;
}

async function openInBrowser(): Promise<void> {
  const codeServer = findCodeServer();
  packageExtension();
  const { url, password, home } = await startServer(codeServer, [VSIX], join(STATE, 'code-server'));
  const folder = writeFiles(join(home, 'playground'), {});
  console.log(
    `Open ${url}/?folder=${encodeURIComponent(folder)}\nPassword: ${password}\n${NEXT} Ctrl+C here stops it.`,
  );
}

async function main(): Promise<void> {
  const code = onPath('code');
  if (code) {
    openDesktop(code);
    return;
  }
  try {
    await openInBrowser();
  } catch (error) {
    if (!(error instanceof Unavailable)) throw error;
    console.log(`${error.message} Downloading VS Code instead.`);
    openDesktop(await downloadAndUnzipVSCode(), `--user-data-dir=${join(STATE, 'user-data')}`);
  }
}

main().catch((error: unknown) => {
  console.error(
    `Could not open a VS Code: ${String(error)}\nPut code, code-server or micromamba on the PATH.`,
  );
  process.exit(1);
});
