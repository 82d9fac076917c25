import { spawnSync } from 'node:child_process';
import { existsSync, rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, dirname, join, resolve } from 'node:path';
import { chromium } from 'playwright-core';

/** Every bundle in out/ is two folders below the project. */
export const ROOT = resolve(__dirname, '..', '..');
export const VSIX = join(ROOT, 'lights-out.vsix');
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
}

/** A given version comes from conda-forge. Without one, any on the PATH will do. */
export function findCodeServer(version?: string): CodeServer {
  const installed = version === undefined ? onPath('code-server') : undefined;
  if (installed) return { name: 'code-server', command: [installed] };
  version ??= NEWEST_CODE_SERVER;
  const prefix = join(
    process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'),
    'lights-out',
    `code-server-${version}`,
  );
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

export function packageExtension(): void {
  const { status, stdout, stderr } = spawnSync('npm run package', {
    cwd: ROOT,
    shell: true,
    encoding: 'utf8',
  });
  if (status !== 0 || /\bWARNING\b/.test(stdout + stderr))
    throw new Error(`Packaging was not clean:\n${stdout}${stderr}`);
}
