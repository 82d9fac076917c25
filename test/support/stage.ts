import { join } from 'node:path';
import type { Browser } from 'playwright-core';
import { Lag } from './lag';
import { Player } from './player';
import { ROOT, type CodeServer } from './programs';
import type { Server } from './server';
import { Workbench, type Setup } from './workbench';

/** Set by the runner. Each test file is a bundle of its own, so they meet in a global. */
export const stage = globalThis as unknown as { codeServer: CodeServer; server: Server; browser: Browser };

/** Milliseconds by which the server is held back. It brings out tests that count on a quick host. */
const LAG = Number(process.env.LAG);

export interface Scene {
  readonly workbench: Workbench;
  readonly player: Player;
}

/** A fresh window for the tests of one `describe`. A failure leaves a screenshot in .vscode-test. */
export function useWindow(setup: Setup = {}): Scene {
  const scene = {} as { workbench: Workbench; player: Player };
  const crashes: string[] = [];
  before(async () => {
    const prepare = LAG > 0 ? new Lag(LAG).prepare : undefined;
    scene.workbench = await Workbench.open(stage.server, stage.browser, { prepare, ...setup });
    scene.player = new Player(scene.workbench);
    scene.workbench.page.on('pageerror', ({ stack = '' }) => {
      if (/fake\.html|about:/.test(stack)) crashes.push(stack);
    });
  });
  afterEach(async function () {
    if (this.currentTest?.state === 'failed') {
      await scene.workbench.page.screenshot({
        path: join(
          ROOT,
          '.vscode-test',
          'failures',
          `${this.currentTest.title.replace(/\W+/g, '-').slice(0, 60)}.png`,
        ),
      });
    }
  });
  after(async () => {
    // A window that never opened has been reported already.
    if ('player' in (scene as object)) await scene.workbench.close();
    if (crashes.length > 0) throw new Error(`The page threw: ${crashes[0]}`);
  });
  return scene;
}
