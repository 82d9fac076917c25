import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { toDigits } from '../../src/engine/board';
import { below, seeded } from '../../src/engine/random';
import { apply, current, newGame, type Action, type Game } from '../../src/game/game';
import { load } from '../../src/game/save';
import { board } from '../support/boards';
import { Lag } from '../support/lag';
import { useWindow, type Scene } from '../support/stage';
import { storedState } from '../support/stored';
import { until } from '../support/until';
import { RELOAD_KEY } from '../support/workbench';

/** Unwinnable, so that no run of presses ends the game. */
const BOARD = '10000/00000/00000/00000/00000';

const state = async ({ player }: Scene) => `${await player.cells()} after ${await player.text('#moves')}`;
const stateOf = (game: Game) => `${toDigits(current(game).board.cells)} after ${current(game).moves}`;

async function savedState({ workbench }: Scene): Promise<string> {
  const loaded = load((await storedState(workbench.page))?.game);
  return loaded.kind === 'loaded' ? stateOf(loaded.value) : loaded.kind;
}

async function resume({ workbench, player }: Scene): Promise<void> {
  await workbench.command('Lights Out: Resume');
  await player.focused();
}

describe('a game is never lost', () => {
  const scene = useWindow({ files: { 'notes.txt': 'work' } });

  it('to a switch of tab, a move of the tab, or closing it', async () => {
    const { workbench, player } = scene;
    await player.open(BOARD);
    await player.click(3, 11);
    const before = await state(scene);
    await workbench.openFile('notes.txt');
    await workbench.gameTabs.click();
    await until(() => state(scene), before);
    await workbench.command('View: Move Editor into Right Group');
    await until(() => state(scene), before);
    await workbench.command('View: Close Editor');
    await until(() => workbench.gameTabs.count(), 0);
    await resume(scene);
    assert.equal(await state(scene), before);
  });

  it('to 1,000 presses at full speed, mixed with undo, chase and tab switches', async () => {
    const { workbench, player } = scene;
    await player.open(BOARD);
    await player.keys('Control+Home');
    const random = seeded(1);
    let game = newGame({ kind: 'own' }, board(BOARD));
    let [row, column] = [0, 0];
    const send = (key: string, action?: Action) => {
      if (action) game = apply(game, action, random);
      return player.keys(key);
    };
    for (let i = 1; i <= 1000; i++) {
      const way = below(4, random);
      row = Math.max(0, Math.min(4, row + [-1, 1, 0, 0][way]));
      column = Math.max(0, Math.min(4, column + [0, 0, -1, 1][way]));
      await send(['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight'][way]);
      await send('Space', { type: 'press', cells: [5 * row + column] });
      if (random() < 0.1) await send('Control+z', { type: 'undo' });
      if (random() < 0.05) await send('c', { type: 'chase' });
      if (i % 250 !== 125) continue;
      await send('Alt+1');
      await until(() => workbench.focusIsIn('.editor-instance .monaco-editor'));
      await send('Alt+2');
      await until(() => player.cursor(), 5 * row + column);
    }
    await until(() => state(scene), stateOf(game));
    await until(() => savedState(scene), stateOf(game));
    await workbench.command('Lights Out: Copy Board');
    await until(async () => (await workbench.clipboard()).replaceAll('\n', ''), stateOf(game).slice(0, 25));
  });

  it('to Reload Window straight after a press, and its history is kept', async () => {
    const { workbench, player } = scene;
    await player.open(BOARD);
    await player.click(6);
    const earlier = await state(scene);
    await Promise.all([workbench.page.waitForEvent('load'), player.keys('Space', RELOAD_KEY)]);
    await until(() => state(scene), `${BOARD.replaceAll('/', '')} after 2`);
    await player.view.locator('h1').click();
    await player.focused();
    await player.keys('Control+z');
    await until(() => state(scene), earlier);
  });

  it('to a restored background tab, which never becomes two', async () => {
    const { workbench } = scene;
    const before = await state(scene);
    await workbench.openFile('notes.txt');
    await workbench.reload();
    await until(() => workbench.gameTabs.count(), 1);
    await resume(scene);
    await until(() => workbench.gameTabs.count(), 1);
    assert.equal(await state(scene), before);
  });

  it('to a killed extension host or a browser refresh', async () => {
    const { workbench, player } = scene;
    await player.click(9);
    const before = await state(scene);
    await until(() => savedState(scene), before);
    // Only hosts in the process group of the server that this run started.
    const hosts = execFileSync('pgrep', ['-g', String(workbench.server.pid), '-f', 'type=extensionHost'], {
      encoding: 'utf8',
    });
    for (const pid of hosts.trim().split('\n')) process.kill(Number(pid), 'SIGKILL');
    await workbench.page.reload();
    await workbench.ready();
    await resume(scene);
    assert.equal(await state(scene), before);
  });

  it('to damage: the save is kept aside, and play goes on', async () => {
    const { workbench, player } = scene;
    const address = workbench.page.url();
    await workbench.page.goto(`${workbench.server.url}/healthz`);
    await storedState(workbench.page, { game: { version: 1, rounds: 'garbled' } });
    await workbench.page.goto(address);
    await workbench.ready();
    await resume(scene);
    await until(() => workbench.notifications.allInnerTexts(), /damaged save/);
    await player.keys('Space');
    await until(() => savedState(scene), /after 1$/);
    await workbench.page.getByRole('button', { name: 'Show File' }).click();
    await until(() => workbench.page.locator('.editor-instance .view-lines').innerText(), /garbled/);
  });
});

describe('over a slow link', () => {
  const lag = new Lag();
  const scene = useWindow({ prepare: lag.prepare });

  it('a press is drawn before the host answers, and never flickers', async () => {
    const { player } = scene;
    await player.open(BOARD);
    const changes = await (
      await player.frame()
    ).evaluateHandle(() => {
      const seen: (string | null)[] = [];
      const light = document.querySelector('.light') as Element;
      new MutationObserver((records) => seen.push(...records.map(({ oldValue }) => oldValue))).observe(
        light,
        { attributeFilter: ['aria-pressed'], attributeOldValue: true },
      );
      return seen;
    });
    lag.milliseconds = 3000;
    await player.keys('Space', 'Space', 'Space');
    assert.deepEqual(
      [await player.text('#moves'), await player.view.locator('main').getAttribute('data-confirmed')],
      ['3', 'false'],
    );
    await player.settled();
    assert.deepEqual(await changes.jsonValue(), ['true', 'false', 'true']);
    lag.milliseconds = 0;
  });

  it('a key works the moment that focus is back, before the host has heard', async () => {
    const { workbench, player } = scene;
    await workbench.command('View: Focus Status Bar');
    await until(() => workbench.focusIsIn('.part.statusbar'));
    // Once the host has answered this, it has also heard that the page lost focus.
    await workbench.command('Lights Out: Copy Board');
    await workbench.page.locator('.part.statusbar').getByText('Board copied').waitFor();
    lag.milliseconds = 3000;
    await player.light(0).click();
    await player.sees('#moves', '4');
    await player.keys('r');
    lag.milliseconds = 0;
    await player.sees('#moves', '0');
  });
});

describe('a window with no folder', () => {
  const scene = useWindow({ noFolder: true });

  it('keeps its game too', async () => {
    await scene.player.open(BOARD);
    await scene.player.click(7);
    const before = await state(scene);
    await scene.workbench.reload();
    await resume(scene);
    assert.equal(await state(scene), before);
  });
});
