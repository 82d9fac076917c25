import assert from 'node:assert/strict';
import { play, toDigits, type Board } from '../../src/engine/board';
import { chase } from '../../src/engine/chase';
import { below, seeded } from '../../src/engine/random';
import { current } from '../../src/game/history';
import { loadGame } from '../../src/game/saved/game';
import { board } from '../support/boards';
import { Player } from '../support/player';
import { Lag } from '../support/lag';
import { PROJECT } from '../support/project';
import { writeFiles } from '../support/server';
import { useWindow, type Scene } from '../support/stage';
import { storedState } from '../support/stored';
import { until } from '../support/until';
import { RELOAD_KEY, Workbench } from '../support/workbench';

/** Unwinnable, so that no run of presses ends the game. */
const BOARD = '10000/00000/00000/00000/00000';

const state = async ({ player }: Scene) => `${await player.cells()} after ${await player.text('#moves')}`;
const stateOf = (position: { board: Board; moves: number }) =>
  `${toDigits(position.board.cells)} after ${position.moves}`;

async function savedState({ workbench }: Scene): Promise<string> {
  const loaded = loadGame((await storedState(workbench.page))?.['game.2']);
  return loaded.kind === 'loaded' ? stateOf(current(loaded.value.history)) : loaded.kind;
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
    await workbench.command('View: Join All Editor Groups');
    await player.open(BOARD);
    await player.keys('Control+Home');
    const tab = (await workbench.page.locator('.tab').allInnerTexts()).findIndex((name) =>
      name.includes('Lights Out'),
    );
    const random = seeded(1);
    const positions = [{ board: board(BOARD), moves: 0 }];
    const last = () => positions[positions.length - 1];
    let [row, column] = [0, 0];
    const send = (key: string, presses: number[] = []) => {
      if (presses.length > 0)
        positions.push({
          board: play(last().board, presses) ?? assert.fail(),
          moves: last().moves + presses.length,
        });
      if (key === 'Control+z') positions.pop();
      return player.keys(key);
    };
    for (let i = 1; i <= 1000; i++) {
      const way = below(4, random);
      row = Math.max(0, Math.min(4, row + [-1, 1, 0, 0][way]));
      column = Math.max(0, Math.min(4, column + [0, 0, -1, 1][way]));
      await send(['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight'][way]);
      await send('Space', [5 * row + column]);
      if (random() < 0.1) await send('Control+z');
      if (random() < 0.05) await send('c', chase(last().board));
      if (i % 250 !== 125) continue;
      await send(`Alt+${2 - tab}`);
      await until(() => workbench.focusIsIn('.editor-instance .monaco-editor'));
      await send(`Alt+${1 + tab}`);
      await until(() => player.cursor(), 5 * row + column);
    }
    await until(() => state(scene), stateOf(last()));
    await until(() => savedState(scene), stateOf(last()));
    await workbench.command('Lights Out: Copy Board');
    await until(async () => (await workbench.clipboard()).replaceAll('\n', ''), stateOf(last()).slice(0, 25));
  });

  it('to Reload Window straight after a press, and its history is kept', async () => {
    const { workbench, player } = scene;
    await player.open(BOARD);
    await player.click(6);
    const earlier = await state(scene);
    await Promise.all([workbench.page.waitForEvent('load'), player.keys('Space', RELOAD_KEY)]);
    await until(() => state(scene), `${BOARD.replaceAll('/', '')} after 2`);
    await player.view.locator('.scores h1').click();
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

  it('to a browser refresh straight after a press, and its clock is kept', async () => {
    const { workbench, player } = scene;
    await player.open(BOARD);
    await player.click(9);
    await player.sees('#time', /^0:(0[3-9]|[1-5]\d)$/);
    for (const moves of [2, 3]) {
      await player.keys('Space');
      await workbench.page.reload();
      await workbench.ready();
      await resume(scene);
      await player.sees('#moves', String(moves));
      assert.ok((await player.text('#time')) >= '0:03');
    }
  });

  it('to a dead extension host: the page says so, and its presses are in the game when the host is back', async () => {
    const { workbench, player } = scene;
    await player.open(BOARD);
    const presses = Array.from({ length: 30 }, (_, i) => (7 * i) % 25);
    const wanted = stateOf({ board: play(board(BOARD), presses) ?? assert.fail(), moves: 30 });
    const frame = await player.frame();
    // From here on nothing that the page sends arrives, so the host dies without these presses.
    await frame.parentFrame()?.evaluate(() => void (MessagePort.prototype.postMessage = () => undefined));
    for (const cell of presses) await player.light(cell).dispatchEvent('click');
    await player.sees('.notice', /extension host is not answering/);
    assert.equal(await state(scene), wanted);
    await workbench.server.killExtensionHosts();
    await until(() => savedState(scene), wanted, 60_000);
    await workbench.run('lightsOut.undo');
    await player.sees('#moves', '29');
    assert.equal(await workbench.gameTabs.count(), 1);
  });

  it('to another window on the same folder, whose game is not lost either', async () => {
    const { workbench, player } = scene;
    await player.open(BOARD);
    await player.click(1, 2, 3);
    await until(() => savedState(scene), /after 3$/);
    const second = await Workbench.inContext(workbench.server, workbench.context, {});
    await second.page.goto(workbench.page.url());
    await second.ready();
    const other = { workbench: second, player: new Player(second) };
    await resume(other);
    await workbench.page.bringToFront();
    await player.click(4, 5, 6, 7, 8, 9, 10);
    const ours = await state(scene);
    await until(() => savedState(scene), ours);
    await second.page.bringToFront();
    await other.player.click(24);
    const theirs = await state(other);
    await until(() => savedState(other), theirs);
    await second.page.goto('about:blank');
    await second.page.close();
    await workbench.reload();
    await resume(scene);
    await until(() => state(scene), ours);
    await player.keys(...new Array<string>(11).fill('Control+z'));
    await until(() => state(scene), theirs);
  });

  it('to damage: the save is kept aside, and play goes on', async () => {
    const { workbench, player } = scene;
    const before = await state(scene);
    const address = workbench.page.url();
    await workbench.page.goto(`${workbench.server.url}/healthz`);
    await storedState(workbench.page, { 'game.2': { version: 2, rounds: 'garbled' } });
    await workbench.page.goto(address);
    await workbench.ready();
    await resume(scene);
    await until(() => workbench.notifications.allInnerTexts(), /damaged save/);
    // The page's own backup still has the position.
    await until(() => state(scene), before);
    await player.click(0);
    await until(() => savedState(scene), await state(scene));
    await workbench.page.getByRole('button', { name: 'Show File' }).click();
    await until(() => workbench.page.locator('.editor-instance .view-lines').allInnerTexts(), /garbled/);
  });
});

describe('over a slow link', () => {
  const lag = new Lag();
  const scene = useWindow({ prepare: lag.prepare, files: PROJECT });
  afterEach(() => (lag.milliseconds = 0));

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
    lag.milliseconds = 2000;
    await player.keys('Space');
    await player.drawn();
    await player.keys('Space');
    await player.drawn();
    await player.keys('Space');
    await player.drawn();
    assert.deepEqual(
      [await player.text('#moves'), await player.view.locator('main').getAttribute('data-confirmed')],
      ['3', 'false'],
    );
    await player.settled();
    assert.deepEqual(await changes.jsonValue(), ['true', 'false', 'true']);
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

  it('keys take effect in the order typed', async () => {
    const { player } = scene;
    await player.open('00000/00000/00010/00111/00010');
    lag.milliseconds = 200;
    await player.keys('h', 'Space');
    await player.sees('.notice', /^1 move .* On par, with help/);
    await player.dealt(() => player.keys('n', 'Space', 'ArrowUp', 'Space', 'Control+z', 'ArrowLeft'));
    await player.settled();
    assert.deepEqual([await player.text('#moves'), await player.cursor()], ['1', 12]);
  });

  it('Escape leaves what the key before it opens', async () => {
    const { player } = scene;
    await player.open(BOARD);
    lag.milliseconds = 500;
    await player.keys('j', 'Escape', 'Space');
    await player.sees('#moves', '1');
  });

  it('a job has no clock while the host does not answer', async () => {
    const { workbench, player } = scene;
    await workbench.run('lightsOut.playWhileBuilding');
    await player.focused();
    await player.sees('.strip .state', /^0:/);
    lag.milliseconds = 6000;
    await player.keys('ArrowDown');
    await player.sees('.strip .state', 'no news');
    lag.milliseconds = 0;
    await player.sees('.strip .state', /^0:/);
    writeFiles(workbench.folder, { 'compile.exit': '0' });
    await player.sees('.strip .state', 'Build succeeded');
  });

  it('a win shows the clock’s time before the host answers', async () => {
    const { player } = scene;
    await player.open('110/100/000');
    await player.click(8, 8);
    await player.sees('#time', /0:0[2-9]|0:[1-5]\d/);
    lag.milliseconds = 2000;
    await player.light(0).click();
    const line = await player.sees('.notice', /^3 moves/);
    assert.doesNotMatch(line, /0:0[01]/);
  });

  it('a refresh keeps the last press, though the old host lives on and holds the workspace’s folder', async () => {
    const { workbench, player } = scene;
    await player.open(BOARD);
    await player.click(9);
    await player.keys('Space');
    await workbench.page.reload();
    await workbench.ready();
    await resume(scene);
    await player.sees('#moves', '2');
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
