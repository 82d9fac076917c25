import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync, symlinkSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, dirname, join, resolve } from 'node:path';
import { chromium } from 'playwright-core';

/** Every bundle in out/ is two folders below the project. */
export const ROOT = resolve(__dirname, '..', '..');
export const VSIX = join(ROOT, 'lights-out.vsix');
const CACHE = join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'lights-out');
const RELEASED = '3f74aa9';
export const NEWEST_CODE_SERVER = '4.114.0';

/** A program that a suite needs cannot be had. The message says how to get it. */
export class Unavailable extends Error {}

export function onPath(name: string): string | undefined {
  const endings = process.platform === 'win32' ? ['.exe', '.cmd'] : [''];
  return (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => endings.map((ending) => join(folder, name + ending)))
    .find((file) => existsSync(file));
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
  if (installed) return { name: 'code-server', command: [installed] };
  version ??= NEWEST_CODE_SERVER;
  const prefix = join(CACHE, `code-server-${version}`);
  const entry = join(prefix, 'share', 'code-server', 'out', 'node', 'entry.js');
  if (!existsSync(entry)) {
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

export function findChromium(): string {
  const find = () =>
    [
      process.env.CHROMIUM,
      ...['chromium', 'chromium-browser', 'google-chrome'].map(onPath),
      '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
      chromium.executablePath(),
    ].find((file) => file !== undefined && existsSync(file));
  if (!find()) {
    console.log('Installing Chromium…');
    const cli = join(dirname(require.resolve('playwright-core/package.json')), 'cli.js');
    if (process.getuid?.() === 0 && onPath('apt-get')) {
      spawnSync('apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium', {
        shell: true,
        stdio: 'inherit',
      });
    } else {
      spawnSync(process.execPath, [cli, 'install', '--no-shell', 'chromium'], { stdio: 'inherit' });
    }
  }
  const found = find();
  if (!found)
    throw new Unavailable('There is no Chromium. Install it, or set CHROMIUM to a Chrome executable.');
  return found;
}

/** Runs a program to its end and gives what it printed. A failure throws that instead. */
function output([program, ...args]: readonly string[], cwd: string, env?: NodeJS.ProcessEnv): string {
  const { status, error, stdout, stderr } = spawnSync(program, args, {
    cwd,
    env: { ...process.env, ...env },
    encoding: 'utf8',
  });
  if (status !== 0)
    throw new Error(`${[program, ...args].join(' ')} failed:\n${error?.message ?? stdout + stderr}`);
  return stdout + stderr;
}

function vsce(folder: string, ...args: string[]): void {
  const said = output([process.execPath, require.resolve('@vscode/vsce/vsce'), 'package', ...args], folder);
  if (/\bWARNING\b/.test(said)) throw new Error(`Packaging was not clean:\n${said}`);
}

/** Packages what is built in dist/. */
export function packageExtension(): void {
  vsce(ROOT, '--no-rewrite-relative-links', '--out', VSIX);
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
    const index = { GIT_INDEX_FILE: join(folder, 'index') };
    output(['git', 'read-tree', RELEASED], ROOT, index);
    output(['git', 'checkout-index', '--all', `--prefix=${folder}/`], ROOT, index);
    symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'), 'junction');
    output([process.execPath, 'esbuild.js'], folder);
    vsce(folder, '--no-rewrite-relative-links', '--out', 'released.vsix');
    renameSync(join(folder, 'released.vsix'), file);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
  return file;
}
