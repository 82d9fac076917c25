import { spawnSync, type SpawnSyncOptions } from 'node:child_process';
import {
  accessSync,
  constants,
  existsSync,
  mkdirSync,
  mkdtempSync,
  renameSync,
  rmSync,
  statSync,
  symlinkSync,
} from 'node:fs';
import { homedir } from 'node:os';
import { basename, delimiter, dirname, join, resolve } from 'node:path';

/** Every bundle in out/ is two folders below the project. */
export const ROOT = resolve(__dirname, '..', '..');
export const VSIX = join(ROOT, 'lights-out.vsix');
const CACHE = join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'lights-out');
export const RELEASED = '3f74aa9';
const NEWEST_CODE_SERVER = '4.114.0';

/** A program that a suite needs cannot be had. The message says how to get it. */
export class Unavailable extends Error {}

/** What decides where programs are. A test gives a stand-in. */
export interface Machine {
  readonly platform: NodeJS.Platform;
  readonly env: NodeJS.ProcessEnv;
  readonly root: string;
}

export const THIS_MACHINE: Machine = { platform: process.platform, env: process.env, root: '/' };

export function isProgram(file: string): boolean {
  try {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  } catch {
    return false;
  }
}

export function onPath(name: string, { platform, env } = THIS_MACHINE): string | undefined {
  const endings = platform === 'win32' ? ['.exe', '.cmd'] : [''];
  return (env.PATH ?? '')
    .split(delimiter)
    .filter(Boolean)
    .flatMap((folder) => endings.map((ending) => join(folder, name + ending)))
    .find(isProgram);
}

export interface CodeServer {
  readonly name: string;
  readonly command: readonly string[];
  /** What to put first on its PATH. */
  readonly bin?: string;
  /** The folder of its built-in extensions, where that is known. */
  readonly builtIn?: string;
}

/** A given version comes from conda-forge. Without one, any on the PATH will do. */
export function findCodeServer(version?: string): CodeServer {
  const installed = version === undefined ? onPath('code-server') : undefined;
  // In code-server's own terminal, that name only talks to the open window.
  if (installed && basename(dirname(installed)) !== 'remote-cli')
    return { name: 'code-server', command: [installed] };
  version ??= NEWEST_CODE_SERVER;
  const prefix = join(CACHE, `code-server-${version}`);
  const entry = join(prefix, 'share', 'code-server', 'out', 'node', 'entry.js');
  if (!existsSync(entry)) {
    if (process.platform === 'win32')
      throw new Unavailable('code-server has no build for Windows, but runs in WSL.');
    const advice = 'Put code-server or micromamba on the PATH.';
    const micromamba = onPath('micromamba');
    if (!micromamba) throw new Unavailable(`There is no code-server ${version}. ${advice}`);
    console.log(`Installing code-server ${version} from conda-forge…`);
    const args = [
      'create',
      '-y',
      '-q',
      '-p',
      prefix,
      '--override-channels',
      '-c',
      'conda-forge',
      `code-server=${version}`,
    ];
    if (spawnSync(micromamba, args, { stdio: 'inherit' }).status !== 0) {
      rmSync(prefix, { recursive: true, force: true });
      throw new Unavailable(
        `micromamba could not install code-server ${version}. Check the network, or put code-server on the PATH.`,
      );
    }
  }
  // Its launcher splits arguments at spaces, and it needs its own Node.
  return {
    name: `code-server ${version}`,
    command: [join(prefix, 'bin', 'node'), entry],
    bin: join(prefix, 'bin'),
    builtIn: join(prefix, 'share', 'code-server', 'lib', 'vscode', 'extensions'),
  };
}

/** Runs a program to its end and gives what it printed. If it fails or cannot start, this throws. */
export function output(command: readonly string[], options: SpawnSyncOptions = {}): string {
  const [program, ...args] = command;
  const settings = { cwd: ROOT, ...options, encoding: 'utf8' } as const;
  // Only a shell can run a batch file.
  const result = program.endsWith('.cmd')
    ? spawnSync(command.map((part) => `"${part}"`).join(' '), { ...settings, shell: true })
    : spawnSync(program, args, settings);
  if (result.error) throw new Error(`${program} could not be started: ${result.error.message}`);
  const said = result.output.join('');
  if (result.status !== 0)
    throw new Error(`${program} ended with ${String(result.signal ?? result.status)}.\n${said}`);
  return said;
}

function vsce(folder: string, ...args: string[]): void {
  const said = output([process.execPath, require.resolve('@vscode/vsce/vsce'), 'package', ...args], {
    cwd: folder,
  });
  if (/\bWARNING\b/.test(said)) throw new Error(`Packaging was not clean:\n${said}`);
}

export function packageExtension(): void {
  vsce(ROOT, '--out', VSIX);
}

/** The package as it was released, built once from git's history with the tools installed now. */
export function releasedPackage(): string {
  const file = join(CACHE, `released-${RELEASED}.vsix`);
  if (existsSync(file)) return file;
  if (spawnSync('git', ['cat-file', '-e', RELEASED], { cwd: ROOT }).status !== 0)
    throw new Unavailable(
      `The released commit ${RELEASED} is not here. Use a git clone with its whole history.`,
    );
  mkdirSync(CACHE, { recursive: true });
  const folder = mkdtempSync(join(CACHE, 'released-'));
  try {
    // An index of its own leaves the clone's alone.
    const index = { env: { ...process.env, GIT_INDEX_FILE: join(folder, 'index') } };
    output(['git', 'read-tree', RELEASED], index);
    output(['git', 'checkout-index', '--all', `--prefix=${folder}/`], index);
    symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'), 'junction');
    output([process.execPath, 'esbuild.js'], { cwd: folder });
    vsce(folder, '--no-rewrite-relative-links', '--out', 'released.vsix');
    renameSync(join(folder, 'released.vsix'), file);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
  return file;
}
