import { execFile, spawn, spawnSync } from 'node:child_process';
import { createHash, randomBytes } from 'node:crypto';
import { cpSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';
import type { CodeServer } from './programs';
import { until } from './until';

export interface Server {
  readonly url: string;
  readonly password: string;
  /** Holds its profile, and any folders that are opened in it. */
  readonly home: string;
  /** Installs a package over any version of it. Windows run the old one until they reload. */
  install(file: string): Promise<void>;
  /** Kills the extension hosts that this server started, as a crash would, and waits until they are gone. */
  killExtensionHosts(): Promise<void>;
  stop(): Promise<void>;
}

/** The built-in extensions that tests need: themes, file icons and npm's tasks. The other 90 only cost time. */
const NEEDED = ['theme-defaults', 'theme-seti', 'npm'];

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

/**
 * Starts code-server on loopback with a password and these packages installed. Given no `lasting` home,
 * it is for tests: its profile is clean, and it has few built-in extensions.
 */
export async function startServer(
  { command, bin, builtIn }: CodeServer,
  packages: readonly string[],
  lasting?: string,
): Promise<Server> {
  const home = lasting ?? temporaryFolder();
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
  if (builtIn && !lasting) {
    for (const name of NEEDED) cpSync(join(builtIn, name), join(home, 'built-in', name), { recursive: true });
    args.push('--builtin-extensions-dir', join(home, 'built-in'));
  }
  // Inside a VS Code terminal, these would send code-server to the window that is already open.
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(VSCODE_|CODE_SERVER_|PORT$|npm_)/.test(name),
  );
  const env = {
    ...Object.fromEntries(inherited),
    PATH: [bin, process.env.PATH].filter(Boolean).join(delimiter),
    // Given a plain password, it runs Argon2 on every request: ten seconds a window. A random one needs none.
    HASHED_PASSWORD: createHash('sha256').update(password).digest('hex'),
    EXTENSIONS_GALLERY: '{}',
  };
  const install = async (file: string) => {
    await promisify(execFile)(program, [...args, '--install-extension', file, '--force'], { env });
  };
  for (const file of packages) await install(file);

  const child = spawn(
    program,
    [...args, '--bind-addr', '127.0.0.1:0', '--disable-telemetry', '--disable-update-check'],
    { env, detached: true, stdio: ['ignore', 'pipe', 'pipe'] },
  );
  const exited = new Promise((resolve) => child.once('exit', resolve).once('error', resolve));
  const pid = child.pid ?? NaN;
  const kill = () => {
    process.off('exit', kill);
    if (child.pid === undefined || child.exitCode !== null || child.signalCode !== null) return;
    // It starts children, and they go too.
    if (process.platform === 'win32') spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
    else process.kill(-pid, 'SIGKILL');
  };
  process.once('exit', kill);
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, () => process.exit(130));

  const hosts = new Set<number>();
  const url = await new Promise<string>((resolve, reject) => {
    let output = '';
    const read = (line: string) => {
      output = `${output.slice(-4000)}${line}\n`;
      const address = /listening on (http:\/\/127\.0\.0\.1:\d+)\//.exec(line);
      if (address) resolve(address[1]);
      const host = /<(\d+)> (Launched )?Extension Host Process(?:\.| exited)/.exec(line);
      if (host?.[2]) hosts.add(Number(host[1]));
      else if (host) hosts.delete(Number(host[1]));
    };
    for (const input of [child.stdout, child.stderr]) createInterface({ input }).on('line', read);
    void exited.then((cause) => {
      reject(new Error(`code-server stopped (${String(cause)}):\n${output}`));
    });
  });
  const killExtensionHosts = async () => {
    const doomed = [...hosts];
    if (doomed.length === 0) throw new Error('The server has no extension host to kill.');
    for (const host of doomed) {
      try {
        process.kill(host, 'SIGKILL');
      } catch (error) {
        // The host of a window that has just closed may end by itself first.
        if ((error as NodeJS.ErrnoException).code !== 'ESRCH') throw error;
      }
    }
    await until(() => doomed.filter((host) => hosts.has(host)), []);
  };
  const stop = async () => {
    kill();
    await exited;
    if (!lasting) rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  };
  return { url, password, home, install, killExtensionHosts, stop };
}
