import assert from 'node:assert/strict';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { createVSIX } from '@vscode/vsce';
import { Scanner } from '../../src/builds/scanner';
import { launchBrowser } from '../support/browsers';
import { findCodeServer, packageExtension, VSIX } from '../support/programs';
import { startServer, temporaryFolder, writeFiles } from '../support/server';
import { until } from '../support/until';
import { Workbench } from '../support/workbench';
import { median, medianTime, report, section } from './report';

const CHUNK = 50_000;
const OUTPUTS = {
  'a colored build log': '\x1b[32m   Compiling\x1b[0m lights-out v1.0.0 (/home/me/src/lights-out/engine)\r\n',
  'nothing but escapes': '\x1b[1;31m\x1b[2K\x1b]0;title\x07\x1b[?25h',
  'a notification that never ends': 'endless ',
};

/** Feeds a new string each time, as a terminal does, so that one that is kept shows in the heap. */
function feed(megabytes: number, sample: string, read: (chunk: string) => unknown): void {
  const bytes = Buffer.alloc(CHUNK, sample);
  for (let i = 0; i < (megabytes * 1e6) / CHUNK; i++) read(bytes.toString('latin1'));
}

/** The least that a scanner does: look at each character. */
function countBells(chunk: string): number {
  let bells = 0;
  for (let i = 0; i < chunk.length; i++) if (chunk.charCodeAt(i) === 7) bells++;
  return bells;
}

function scanning(): void {
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc') as () => void;
  const heap = () => (collect(), process.memoryUsage().heapUsed / 1e6);
  const scanners: Scanner[] = [];
  const before = heap();
  for (const [name, sample] of Object.entries(OUTPUTS)) {
    const time = (megabytes: number) =>
      medianTime(3, () => {
        const scanner = new Scanner();
        scanners.push(scanner);
        if (!sample.includes('\x1b')) scanner.scan('\x1b]9;');
        feed(megabytes, sample, (chunk) => scanner.scan(chunk));
      });
    const [tenth, whole] = [time(10), time(100)];
    const least = medianTime(3, () => feed(100, sample, countBells));
    report(`Scanning 100 MB of ${name}, against counting its bells`, whole, least, 'ms', 10);
    report('The same, against ten times 10 MB', whole, 10 * tenth, 'ms', 1.5);
  }
  report(`Heap with all ${scanners.length} scanners alive, against before`, heap(), before, 'MB', 1.05);
}

const manifest = (name: string, activationEvents: string[]) => ({
  name,
  publisher: 'bench',
  version: '0.0.0',
  engines: { vscode: '^1.99.0' },
  main: 'main.js',
  activationEvents,
});

/**
 * Once the window is at rest, wakes the extensions in order.json, and notes how long each took. It reads a
 * setting first, as the built-in extensions that tests leave out do: the first to read one merges them all.
 */
const PROBE = `
const vscode = require('vscode');
const fs = require('node:fs');
const rest = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
exports.activate = () => void rest(5000).then(async () => {
  const folder = vscode.workspace.workspaceFolders[0].uri.fsPath;
  const times = {};
  vscode.workspace.getConfiguration('files');
  for (const id of JSON.parse(fs.readFileSync(folder + '/order.json', 'utf8'))) {
    const extension = vscode.extensions.getExtension(id);
    const [asleep, start] = [!extension.isActive, performance.now()];
    await extension.activate();
    if (asleep) times[id] = performance.now() - start;
    await rest(500);
  }
  fs.writeFileSync(folder + '/times.json', JSON.stringify(times));
});`;

/** The milliseconds that waking takes, and that it may. */
async function waking(): Promise<[number, number]> {
  packageExtension();
  const home = temporaryFolder();
  const packagePath = join(home, 'empty.vsix');
  const cwd = writeFiles(join(home, 'empty'), {
    'package.json': { ...manifest('empty', ['onUri']), files: ['main.js'] },
    'main.js': 'exports.activate = () => require("vscode");',
  });
  await createVSIX({
    cwd,
    packagePath,
    dependencies: false,
    allowMissingRepository: true,
    skipLicense: true,
  });
  const extension = writeFiles(join(home, 'probe'), {
    'package.json': manifest('probe', ['onStartupFinished']),
    'main.js': PROBE,
  });
  const [server, browser] = await Promise.all([
    startServer(findCodeServer(), [VSIX, packagePath]),
    launchBrowser(),
  ]);
  const ids = ['lights-out.lights-out', 'bench.empty'];
  const [game, empty, frames]: number[][] = [[], [], []];
  for (let run = 0; run < 12; run++) {
    const files = { 'order.json': run % 2 ? ids : ids.toReversed() };
    const workbench = await Workbench.open(server, browser, {
      files,
      develop: { extension },
    });
    const { page, folder } = workbench;
    const text = await until(() => readFileSync(join(folder, 'times.json'), 'utf8'), Boolean, 60_000);
    const times = JSON.parse(text) as Record<string, number>;
    assert.ok(ids[0] in times, 'The game woke at start-up.');
    game.push(times[ids[0]]);
    empty.push(times[ids[1]]);
    frames.push(
      await page.evaluate(async () => {
        const stamps: number[] = [];
        while (stamps.length < 31) stamps.push(await new Promise(requestAnimationFrame));
        return (stamps[30] - stamps[0]) / 30;
      }),
    );
    await workbench.close();
  }
  await browser.close();
  await server.stop();
  rmSync(home, { recursive: true });
  return [median(game), median(empty) + Math.min(...frames)];
}

export async function benchWait(): Promise<void> {
  const [woke, allowed] = await waking();
  section('Waiting');
  report('Waking, against an empty extension and an idle frame', woke, allowed, 'ms', 1);
  scanning();
}
