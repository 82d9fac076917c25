import { spawn, spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import type { CodeServer } from './programs';

export interface Server {
  readonly url: string;
  readonly password: string;
  /** Holds its profile, and any folders that are opened in it. */
  readonly home: string;
  readonly pid: number;
  stop(): Promise<void>;
}

export function temporaryFolder(): string {
  return realpathSync(mkdtempSync(join(tmpdir(), 'lights-out-')));
}

export function writeFiles(folder: string, files: Record<string, string | object>): string {
  mkdirSync(folder, { recursive: true });
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(
      join(folder, name),
      typeof contents === 'string' ? contents : JSON.stringify(contents, null, 2),
    );
  }
  return folder;
}

/** Starts code-server on loopback with a password, in a clean profile with these packages installed. */
export async function startServer(
  { command, bin }: CodeServer,
  packages: readonly string[],
  home = temporaryFolder(),
): Promise<Server> {
  const password = randomBytes(12).toString('hex');
  writeFiles(home, { 'config.yaml': 'auth: password\n' });
  const [program, ...args] = [
    ...command,
    '--config',
    join(home, 'config.yaml'),
    '--user-data-dir',
    join(home, 'data'),
    '--extensions-dir',
    join(home, 'extensions'),
  ];
  // Inside a VS Code terminal, these would send code-server to the window that is already open.
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(VSCODE_|CODE_SERVER_|PORT$|npm_)/.test(name),
  );
  const env = {
    ...Object.fromEntries(inherited),
    PATH: [bin, process.env.PATH].filter(Boolean).join(delimiter),
    PASSWORD: password,
    EXTENSIONS_GALLERY: '{}',
  };
  for (const file of packages) {
    const { status, stdout, stderr } = spawnSync(program, [...args, '--install-extension', file, '--force'], {
      env,
      encoding: 'utf8',
    });
    if (status !== 0) throw new Error(`Could not install ${file}:\n${stdout}${stderr}`);
  }

  const child = spawn(
    program,
    [...args, '--bind-addr', '127.0.0.1:0', '--disable-telemetry', '--disable-update-check'],
    { env, detached: true, stdio: ['ignore', 'pipe', 'pipe'] },
  );
  const exited = new Promise((resolve) => child.once('exit', resolve));
  const pid = child.pid ?? NaN;
  const kill = () => {
    process.off('exit', kill);
    // It starts children, so its whole process group goes.
    if (child.exitCode === null) process.kill(-pid, 'SIGKILL');
  };
  process.once('exit', kill);
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'])
    if (process.listenerCount(signal) === 0) process.once(signal, () => process.exit(130));

  const url = await new Promise<string>((resolve, reject) => {
    let output = '';
    const read = (chunk: Buffer) => {
      output = output.slice(-4000) + chunk.toString();
      const address = /listening on (http:\/\/127\.0\.0\.1:\d+)\//.exec(output);
      if (address) resolve(address[1]);
    };
    child.stdout.on('data', read);
    child.stderr.on('data', read);
    void exited.then(() => {
      reject(new Error(`code-server stopped:\n${output}`));
    });
  });
  const stop = async () => {
    kill();
    await exited;
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  };
  return { url, password, home, pid, stop };
}
