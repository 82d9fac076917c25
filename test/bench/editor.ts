import { readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import type { Page } from 'playwright-core';
import { Lag } from '../support/lag';
import { Player } from '../support/player';
import { findCodeServer, packageExtension, VSIX } from '../support/programs';
import { startServer, writeFiles } from '../support/server';
import { storedState } from '../support/stored';
import { until } from '../support/until';
import { launchBrowser, Workbench, type Setup } from '../support/workbench';
import { median, quantile, report, section } from './report';

const PROBE = {
  name: 'probe',
  publisher: 'bench',
  version: '0.0.0',
  engines: { vscode: '^1.99.0' },
  main: 'probe.js',
  contributes: {
    commands: ['empty', 'churn', 'calls'].map((name) => ({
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

async function opening(workbench: Workbench): Promise<void> {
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
  report('Size accepted to 9×9 drawn, against an empty webview', small, empty, 'ms', 1.25);
  report('The same for 100×100', large, empty, 'ms', 2);
}

async function painting(player: Player, lag: Lag): Promise<void> {
  for (const [size, most] of [
    [9, 1.5],
    [100, 2],
  ]) {
    await player.newPuzzle(String(size));
    await player.sees('#par', /\d/);
    await player.keys('ArrowDown', 'ArrowRight');
    // The workbench is still starting its other extensions.
    await setTimeout(10_000);
    const frame = await player.frame();
    const idle = await frame.evaluate(async () => {
      const stamps: number[] = [];
      while (stamps.length < 61) stamps.push(await new Promise(requestAnimationFrame));
      return (stamps[60] - stamps[0]) / 60;
    });
    const samples = await frame.evaluateHandle(() => {
      const times: number[] = [];
      // A message posted in an animation frame is handled straight after that frame is painted.
      addEventListener(
        'keydown',
        ({ timeStamp }) =>
          requestAnimationFrame(() => {
            const { port1, port2 } = new MessageChannel();
            port1.onmessage = () => times.push(performance.now() - timeStamp);
            port2.postMessage(0);
          }),
        true,
      );
      return times;
    });
    for (lag.milliseconds of [0, 200]) {
      for (let i = 0; i < 200; i++) {
        await player.keys('Space');
        // From a frantic pace to a calm one.
        await setTimeout(50 + ((i * 37) % 300));
      }
      await player.settled();
      const times = await samples.evaluate((all) => all.splice(0));
      report(
        `Press to paint at ${size}×${size}, 95th percentile${lag.milliseconds ? ', host 200 ms late' : ''}, against an idle frame`,
        quantile(times, 0.95),
        idle,
        'ms',
        most,
      );
    }
    lag.milliseconds = 0;
    await player.workbench.command('View: Close Editor');
    await until(() => player.workbench.gameTabs.count(), 0);
  }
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
    const replies = await presses(20);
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
  await presses(9960);
  const old = await sample();
  report('Host’s reply at move 10,000, against move 10', old.reply, young.reply, 'ms', 1.5);
  report('Size of that reply', old.bytes, young.bytes, 'B', 1.1);
  report(
    'Press to disk at move 10,000, against move 10',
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

export async function benchEditor(): Promise<void> {
  packageExtension();
  const codeServer = findCodeServer();
  const [server, browser] = await Promise.all([startServer(codeServer, [VSIX]), launchBrowser()]);
  const extension = writeFiles(join(server.home, 'probe'), {
    'package.json': PROBE,
    'probe.js': readFileSync(join(__dirname, 'probe.js'), 'utf8'),
  });
  const inWindow = async (run: (workbench: Workbench) => Promise<void>, prepare?: Setup['prepare']) => {
    const workbench = await Workbench.open(server, browser, {
      files: { 'notes.txt': 'work' },
      develop: { extension },
      prepare,
    });
    await run(workbench);
    // Ends this window's extension host, which would otherwise wait for it to come back.
    await workbench.page.goto('about:blank');
    await workbench.context.close();
  };
  section(`Editor: ${codeServer.name}, Chromium ${browser.version()}`);
  const lag = new Lag();
  await inWindow((workbench) => painting(new Player(workbench), lag), lag.prepare);
  await inWindow(opening, stamp);
  await inWindow((workbench) => ageing(new Player(workbench)));
  await inWindow(resting);
  await inWindow((workbench) => leaking(new Player(workbench)));
  report('Size of the .vsix', statSync(VSIX).size / 1000, 200, 'KB', 1);
  await browser.close();
  await server.stop();
}
