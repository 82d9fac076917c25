import { readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import type { Page } from 'playwright-core';
import { launchBrowser } from '../support/browsers';
import { Lag } from '../support/lag';
import { Player } from '../support/player';
import { findCodeServer, packageExtension, VSIX } from '../support/programs';
import { PROJECT } from '../support/project';
import { startServer, writeFiles } from '../support/server';
import { storedState } from '../support/stored';
import { until } from '../support/until';
import { Workbench, type Setup } from '../support/workbench';
import { whileBusy } from './load';
import { idling, painting, paintingLate, typing } from './painting';
import { median, report, section } from './report';

const PROBE = {
  name: 'probe',
  publisher: 'bench',
  version: '0.0.0',
  engines: { vscode: '^1.99.0' },
  main: 'probe.js',
  contributes: {
    commands: ['empty', 'bare', 'churn', 'calls'].map((name) => ({
      command: `probe.${name}`,
      title: `Probe ${name}`,
    })),
  },
};

async function askProbe<T>(workbench: Workbench, name: string): Promise<T> {
  const file = join(workbench.folder, `${name}.json`);
  rmSync(file, { force: true });
  await workbench.command(`Probe ${name}`);
  return JSON.parse(await until(() => readFileSync(file, 'utf8'), Boolean, 300_000)) as T;
}

/** In every frame: logs when Enter goes down, and when a webview has painted its board or its text. */
function stamp(page: Page) {
  return page.addInitScript(() => {
    const now = () => performance.timeOrigin + performance.now();
    addEventListener('keydown', ({ key }) => key === 'Enter' && console.log('accepted', now()), true);
    if (!location.pathname.endsWith('/pre/index.html')) return;
    const poll = () => {
      const inner = document.querySelector<HTMLIFrameElement>('#active-frame')?.contentDocument;
      if (inner?.querySelector('main:not(.unseen) .light, #empty'))
        requestAnimationFrame(() => console.log('drawn', now()));
      else requestAnimationFrame(poll);
    };
    poll();
  });
}

async function opening(workbench: Workbench, condition = ''): Promise<void> {
  const { page } = workbench;
  const logged = async (word: string) =>
    Number(
      (await page.waitForEvent('console', (message) => message.text().startsWith(word))).text().split(' ')[1],
    );
  const cases = [
    ['Probe empty', '9'],
    ['Lights Out: New Puzzle', '9'],
    ['Lights Out: New Puzzle', '100'],
  ];
  const times = cases.map((): number[] => []);
  for (let run = 0; run < 15; run++) {
    for (const [i, [command, size]] of cases.entries()) {
      await workbench.command(command);
      await workbench.picker.getByPlaceholder('Please select a size:').fill(size);
      await until(() => workbench.picker.locator('.monaco-list-row').count(), 1);
      await setTimeout(300);
      const [accepted, drawn] = await Promise.all([
        logged('accepted'),
        logged('drawn'),
        page.keyboard.press('Enter'),
      ]);
      times[i].push(drawn - accepted);
      await page.locator('.tab.active .codicon-close').click();
      await until(() => page.locator('.tab').count(), 0);
    }
  }
  const [empty, small, large] = times.map(median);
  report(`Opening 9×9${condition}, against an empty webview`, small, empty, 'ms', 1.15);
  report(`Opening 100×100${condition}`, large, empty, 'ms', 1.15);
}

async function ageing(player: Player): Promise<void> {
  const { page } = player.workbench;
  await player.open(`1${'0'.repeat(80)}`);
  const frame = await player.frame();
  /** Makes presses one after another, and gives the time and size of each reply. */
  const presses = (count: number) =>
    frame.evaluate(async (wanted) => {
      const replies: number[][] = [];
      while (replies.length < wanted) {
        const start = performance.now();
        document.querySelector<HTMLElement>('.light')?.click();
        const { data } = await new Promise<MessageEvent<unknown>>((resolve) =>
          addEventListener('message', resolve, { once: true }),
        );
        replies.push([performance.now() - start, JSON.stringify(data).length]);
      }
      return replies;
    }, count);
  const sample = async () => {
    await presses(20);
    const replies: number[][] = [];
    // In a stream of presses, a reply may or may not wait behind the frame of an earlier one.
    while (replies.length < 32) replies.push(...(await setTimeout(250).then(() => presses(1))));
    const saving: number[] = [];
    for (let i = 0; i < 10; i++) {
      await setTimeout(400);
      const [before, start] = [JSON.stringify(await storedState(page)), performance.now()];
      await presses(1);
      await until(async () => JSON.stringify(await storedState(page)) !== before);
      saving.push(performance.now() - start);
    }
    return {
      reply: median(replies.map(([time]) => time)),
      bytes: median(replies.map(([, bytes]) => bytes)),
      saving,
      stored: JSON.stringify(await storedState(page)).length,
    };
  };
  await presses(500);
  await player.open(`1${'0'.repeat(80)}`);
  const young = await sample();
  await presses(9900);
  const old = await sample();
  report('Host’s reply at move 10,000, against move 50', old.reply, young.reply, 'ms', 1.5);
  report('Size of that reply', old.bytes, young.bytes, 'B', 1.1);
  report(
    'Press to disk at move 10,000, against move 50',
    median(old.saving),
    median(young.saving),
    'ms',
    1.5,
  );
  report('Slowest press to disk', Math.max(...young.saving, ...old.saving), 250, 'ms', 1);
  report('Stored state at move 10,000', old.stored / 1000, 256, 'KB', 1);
}

async function resting(workbench: Workbench): Promise<void> {
  const player = new Player(workbench);
  const calls = () => askProbe<number>(workbench, 'calls');
  await calls();
  for (const [state, leave] of [
    ['hidden', () => workbench.openFile('notes.txt')],
    ['closed', () => workbench.command('View: Close All Editors')],
  ] as const) {
    // The solver is still at work on this size when the player leaves.
    await player.newPuzzle('79');
    await player.keys('Space');
    await leave();
    await until(() => workbench.page.frames().filter((frame) => frame.url().includes('fake.html')).length, 0);
    // Leaving saves the game, and VS Code takes a moment to confirm that.
    await setTimeout(1000);
    const playing = await calls();
    await setTimeout(5000);
    report(
      `Calls into the extension in 5 s ${state}, against opening a game`,
      await calls(),
      playing,
      'calls',
      0,
    );
  }
}

async function leaking(player: Player): Promise<void> {
  const { workbench } = player;
  await player.newPuzzle('9');
  const [game, empty] = await askProbe<number[][]>(workbench, 'churn');
  report('Host’s heap after 100 opens and closes, against before', game[1] / 1e6, game[0] / 1e6, 'MB', 1.02);
  report('The same with an empty webview', empty[1] / 1e6, empty[0] / 1e6, 'MB');
  report(
    'Webviews left, of those opened',
    await workbench.page.locator('iframe.webview').count(),
    240,
    'frames',
    0,
  );
}

export const MEASURES = ['painting', 'typing', 'idling', 'opening', 'ageing', 'resting', 'leaking'] as const;

export async function benchEditor(wanted: readonly string[]): Promise<void> {
  packageExtension();
  const codeServer = findCodeServer();
  const [server, browser] = await Promise.all([startServer(codeServer, [VSIX]), launchBrowser()]);
  const extension = writeFiles(join(server.home, 'probe'), {
    'package.json': PROBE,
    'probe.js': readFileSync(join(__dirname, 'probe.js'), 'utf8'),
  });
  const inWindow = async (run: (workbench: Workbench) => Promise<void>, prepare?: Setup['prepare']) => {
    const workbench = await Workbench.open(server, browser, {
      files: PROJECT,
      settings: { 'lightsOut.statusBar': false },
      develop: { extension },
      prepare,
    });
    // The workbench is still starting its own parts.
    await setTimeout(10_000);
    await workbench.run('notifications.clearAll');
    await run(workbench);
    await workbench.close();
  };
  section(`Editor: ${codeServer.name}, Chromium ${browser.version()}`);
  const lag = new Lag();
  const parts: Record<(typeof MEASURES)[number], () => Promise<void>> = {
    async painting() {
      await inWindow((workbench) => painting(new Player(workbench)));
      await inWindow((workbench) => paintingLate(new Player(workbench), lag), lag.prepare);
    },
    typing: () => inWindow((workbench) => typing(new Player(workbench))),
    idling: () => inWindow((workbench) => idling(new Player(workbench), browser)),
    opening: () =>
      inWindow(async (workbench) => {
        await opening(workbench);
        await whileBusy(() => opening(workbench, ', every core busy'));
      }, stamp),
    ageing: () => inWindow((workbench) => ageing(new Player(workbench))),
    resting: () => inWindow(resting),
    leaking: () => inWindow((workbench) => leaking(new Player(workbench))),
  };
  const named = MEASURES.filter((name) => wanted.includes(name));
  for (const name of named.length > 0 ? named : MEASURES) await parts[name]();
  report('Size of the .vsix', statSync(VSIX).size / 1000, 250, 'KB', 1);
  await browser.close();
  await server.stop();
}
