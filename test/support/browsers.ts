import { spawnSync } from 'node:child_process';
import { dirname, join } from 'node:path';
import { chromium, firefox, type Browser } from 'playwright-core';
import { isProgram, onPath, Unavailable } from './programs';

/** A program in the folders that Windows and macOS install to. */
function installed(windows: string, mac: string): string[] {
  const { ProgramFiles, LOCALAPPDATA, 'ProgramFiles(x86)': older } = process.env;
  return [
    ...[ProgramFiles, older, LOCALAPPDATA].flatMap((folder) => (folder ? join(folder, windows) : [])),
    join('/Applications', mac),
  ];
}

const first = (...files: (string | undefined)[]) =>
  files.find((file) => file !== undefined && isProgram(file));

/** Installs one of Debian's packages, where this user may. */
function aptInstall(name: string): boolean {
  if (process.getuid?.() !== 0 || !onPath('apt-get')) return false;
  console.log(`Installing ${name}…`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  return [['update'], ['install', '-y', name]].every(
    (args) => spawnSync('apt-get', ['-qq', ...args], { env, stdio: 'inherit' }).status === 0,
  );
}

function findChromium(): string {
  const find = () =>
    first(
      process.env.CHROMIUM,
      ...['chromium', 'chromium-browser', 'google-chrome'].map((name) => onPath(name)),
      ...installed('Google/Chrome/Application/chrome.exe', 'Google Chrome.app/Contents/MacOS/Google Chrome'),
      chromium.executablePath(),
    );
  if (!find() && !aptInstall('chromium')) {
    const cli = join(dirname(require.resolve('playwright-core/package.json')), 'cli.js');
    spawnSync(process.execPath, [cli, 'install', '--no-shell', 'chromium'], { stdio: 'inherit' });
  }
  const found = find();
  if (!found)
    throw new Unavailable('There is no Chromium. Install it, or set CHROMIUM to a Chrome executable.');
  return found;
}

function findFirefox(): string {
  const find = () =>
    first(
      process.env.FIREFOX,
      ...['firefox-esr', 'firefox'].map((name) => onPath(name)),
      ...installed('Mozilla Firefox/firefox.exe', 'Firefox.app/Contents/MacOS/firefox'),
    );
  const found = find() ?? (aptInstall('firefox-esr') ? find() : undefined);
  if (!found) throw new Unavailable('There is no Firefox. Install it, or set FIREFOX to its executable.');
  return found;
}

/** Chromium, or with BROWSER=firefox an ordinary Firefox over WebDriver BiDi. Desktops set BROWSER too, so other values are ignored. */
export function launchBrowser(): Promise<Browser> {
  if (process.env.BROWSER === 'firefox')
    return firefox.launch({
      channel: 'moz-firefox',
      executablePath: findFirefox(),
      firefoxUserPrefs: { 'dom.events.testing.asyncClipboard': true },
    });
  return chromium.launch({
    executablePath: findChromium(),
    args: ['--disable-background-networking', '--disable-component-update'],
    ignoreDefaultArgs: ['--hide-scrollbars'],
  });
}
