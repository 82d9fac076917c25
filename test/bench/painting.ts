import { setTimeout } from 'node:timers/promises';
import type { Browser, Frame } from 'playwright-core';
import { below, seeded } from '../../src/engine/random';
import type { Lag } from '../support/lag';
import type { Player } from '../support/player';
import { until } from '../support/until';
import { whileBusy } from './load';
import { median, quantile, report } from './report';

/* The game in play, in turn with a bare page that changes one element on a key. */

const BOARDS = {
  '9×9': ['classic', 9],
  '100×100': ['classic', 100],
  'the largest hexagon': ['hexagons', 12],
  'the Cube': ['cube'],
} as const;
const [TURNS, PRESSES] = [4, 50];
/** Milliseconds that a key is down. If it came up at once, Chromium would hold the timing's message for a frame. */
const HOLD = 45;
const LATE = 200;

async function closeAll({ workbench }: Player): Promise<void> {
  await workbench.run('workbench.action.closeAllEditors');
  await until(() => workbench.page.locator('iframe.webview').count(), 0);
}

async function showBare(player: Player, fade: boolean): Promise<Frame> {
  await closeAll(player);
  await player.workbench.run('probe.bare', fade);
  await player.view.locator('#bare').click();
  return player.frame();
}

async function showGame(player: Player, [id, size]: (typeof BOARDS)[keyof typeof BOARDS]): Promise<Frame> {
  await closeAll(player);
  await player.start(id, size);
  await player.sees('#par', /\d/);
  await player.keys('ArrowDown', 'ArrowRight');
  return player.frame();
}

/** From each key's time stamp to the end of the frame that shows it. */
async function timePresses(player: Player, frame: Frame): Promise<number[]> {
  const samples = await frame.evaluateHandle(() => {
    const times: number[] = [];
    // A message posted in an animation frame is handled straight after that frame is painted.
    const time = ({ timeStamp }: Event) =>
      requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => times.push(performance.now() - timeStamp);
        port2.postMessage(0);
      });
    addEventListener('keydown', time, true);
    return times;
  });
  await setTimeout(700);
  for (let i = 0; i < PRESSES; i++) {
    await player.workbench.page.keyboard.press('Space', { delay: HOLD });
    // From a frantic pace to a calm one.
    await setTimeout(5 + ((i * 37) % 240));
  }
  return samples.jsonValue();
}

async function compare(
  player: Player,
  condition: string,
  fade: boolean,
  most: number,
  lag?: Lag,
): Promise<void> {
  const boards = Object.entries(BOARDS).slice(0, lag ? 2 : undefined);
  const [bare, ...games] = [0, ...boards].map((): number[] => []);
  for (let turn = 0; turn < TURNS; turn++) {
    bare.push(...(await timePresses(player, await showBare(player, fade))));
    for (const [i, [, board]] of boards.entries()) {
      const frame = await showGame(player, board);
      if (lag) lag.milliseconds = LATE;
      games[i].push(...(await timePresses(player, frame)));
      if (lag) lag.milliseconds = 0;
    }
  }
  boards.forEach(([name], i) =>
    report(`Press to paint, ${name}${condition}`, quantile(games[i], 0.95), quantile(bare, 0.95), 'ms', most),
  );
}

/** It needs a window of its own: holding messages back runs each through a script in the page, which is slow. */
export function paintingLate(player: Player, lag: Lag): Promise<void> {
  return compare(player, `, host ${LATE} ms late`, true, 1.2, lag);
}

export async function painting(player: Player): Promise<void> {
  await compare(player, '', true, 1.2);
  await whileBusy(() => compare(player, ', every core busy', true, 1.3));
  player.workbench.configure({ 'lightsOut.animations': false });
  await showGame(player, BOARDS['9×9']);
  await player.view.locator('main.still').waitFor();
  await compare(player, ', no animations', false, 1.3);
}

export async function typing(player: Player): Promise<void> {
  const frame = await showGame(player, BOARDS['100×100']);
  const gaps = await frame.evaluateHandle(() => {
    const seen: number[] = [];
    let last = performance.now();
    const tick = () => {
      seen.push(-last + (last = performance.now()));
      requestAnimationFrame(tick);
    };
    requestAnimationFrame(tick);
    return seen;
  });
  const arrows = ['ArrowDown', 'ArrowRight', 'ArrowUp', 'ArrowLeft'];
  const keys = [
    ...arrows,
    ...arrows,
    'Space',
    'Space',
    'Space',
    'Enter',
    'PageDown',
    'PageUp',
    'End',
    'Home',
    'h',
    'm',
    'c',
    's',
    'r',
  ];
  const [random, start] = [seeded(1), performance.now()];
  const typed: Promise<void>[] = [];
  for (let i = 0; i < 75 * 8; i++) {
    await setTimeout(start + (i * 1000) / 75 - performance.now());
    typed.push(player.keys(keys[below(keys.length, random)]));
  }
  await Promise.all(typed);
  await player.settled();
  report(
    'Longest gap between frames, at 75 mixed keys a second on 100×100',
    Math.max(...(await gaps.jsonValue())),
    100,
    'ms',
    1,
  );
}

/** With a build running, and nobody touching anything. */
export async function idling(player: Player, browser: Browser): Promise<void> {
  const session = await browser.newBrowserCDPSession();
  const seconds = async () =>
    (await session.send('SystemInfo.getProcessInfo')).processInfo.reduce(
      (sum, { cpuTime }) => sum + cpuTime,
      0,
    );
  const percents = async () => {
    // For half a minute after a tab opens, the workbench collects its garbage.
    await setTimeout(30_000);
    const totals = [await seconds()];
    while (totals.length <= 3) totals.push(await setTimeout(8000).then(seconds));
    return totals.slice(1).map((total, i) => (100 * (total - totals[i])) / 8);
  };
  // A task would spin an icon of VS Code's own, whose cost varies by more than the target.
  const { workbench } = player;
  await workbench.run('workbench.action.terminal.new');
  await until(() => workbench.page.locator('.terminal-command-decoration').count(), Boolean);
  await workbench.run('workbench.action.terminal.sendSequence', { text: 'node wait.js compile\r' });
  await workbench.run('workbench.action.closePanel');
  const [game, bare]: number[][] = [[], []];
  for (let turn = 0; turn < 2; turn++) {
    await showGame(player, BOARDS['9×9']);
    await player.keys('Space');
    await player.sees('.strip', /compile/);
    game.push(...(await percents()));
    await showBare(player, true);
    bare.push(...(await percents()));
  }
  report(
    'Processor time with a job in the strip, against the bare page and 1% of a core',
    median(game),
    median(bare) + 1,
    '%',
    1,
  );
}
