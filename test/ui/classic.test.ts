import assert from 'node:assert/strict';
import { fromDigits, press, toDigits } from '../../src/engine/board';
import { classic } from '../../src/engine/rules';
import { useWindow } from '../support/stage';
import { until } from '../support/until';

const BOARD = '10110/01001/11100/00101/11011';
const pressed = (cells: string, ...presses: number[]) =>
  toDigits(press({ rules: classic(Math.sqrt(cells.length)), cells: fromDigits(cells) }, presses).cells);

describe('a classic game', () => {
  const scene = useWindow({
    files: { 'notes.txt': 'work' },
    context: { viewport: { width: 1280, height: 900 } },
  });
  const active = () =>
    scene.workbench.picker.locator('.monaco-list-row.focused .label-name').first().innerText();

  it('starts from a picker with 5 preselected, where Escape changes nothing', async () => {
    const { workbench, player } = scene;
    assert.equal(await workbench.offers('Lights Out: Hint'), false);
    await workbench.command('Lights Out: New Puzzle');
    await workbench.picker.getByPlaceholder('Please select a size:').waitFor();
    assert.equal(await workbench.picker.locator('.quick-input-title').innerText(), 'Lights Out Size');
    await until(
      () => workbench.picker.locator('.label-name').allInnerTexts(),
      ['3', '4', '5', '6', '7', '8', '9', 'Another size…'],
    );
    await until(active, '5');
    await player.keys('Escape');
    await workbench.picker.waitFor({ state: 'hidden' });
    assert.equal(await workbench.gameTabs.count(), 0);
  });

  it('opens on Create Puzzle with focus on the board, and remembers the size', async () => {
    const { workbench, player } = scene;
    await workbench.command('Lights Out: New Puzzle');
    await until(active, '5');
    await player.keys('ArrowDown');
    await until(active, '6');
    assert.doesNotMatch(await workbench.picker.locator('.quick-input-list').innerText(), /Create Puzzle/);
    await player.dealt(() =>
      workbench.picker.locator('.quick-input-titlebar').getByLabel('Create Puzzle').click(),
    );
    assert.equal((await player.cells()).length, 36);
    await workbench.command('Lights Out: New Puzzle');
    await until(active, '6');
    await player.keys('Escape');
  });

  it('keeps the picker open on a size that is not allowed', async () => {
    const { workbench, player } = scene;
    await workbench.command('Lights Out: New Puzzle');
    await player.typeSize('101');
    await until(active, /Sides run from 3 to 100/);
    await player.dealt(() => player.typeSize('4 by 7'));
    await player.sees('h1', 'Classic 4×7');
    await workbench.command('Lights Out: New Puzzle');
    await workbench.pick('Another size…');
    await workbench.picker.getByText(/^Sides run from 3 to 100/).waitFor();
    await workbench.page.keyboard.type('12');
    await player.dealt(() => player.keys('Enter'));
    await player.sees('h1', 'Classic 12×12');
  });

  it('has the measures and colours of its design', async () => {
    const { player } = scene;
    for (const n of [3, 9]) {
      await player.newPuzzle(String(n));
      const box = async (selector: string) =>
        (await player.view.locator(selector).first().boundingBox()) ?? assert.fail();
      const [main, play, field, grid, footer, light, left, right] = await Promise.all(
        [
          '.stage',
          '.play',
          '.field',
          '.grid',
          '.footer',
          '.light',
          '.footer button',
          '.footer button + button',
        ].map(box),
      );
      assert.deepEqual(
        [play.width, play.height, footer.height, light.width, light.height, grid.width],
        [Math.max(250, 60 * n), 60 * n + 60, 60, 50, 50, 50 * n],
      );
      const centred = (a: typeof main, b: typeof main) =>
        Math.abs(a.x + a.width / 2 - b.x - b.width / 2) <= 1 &&
        Math.abs(a.y + a.height / 2 - b.y - b.height / 2) <= 1;
      assert.ok(
        centred(play, main) &&
          centred(grid, field) &&
          centred({ ...left, width: right.x + right.width - left.x }, footer),
      );
      assert.equal(Math.round(right.x - left.x - left.width), 20);
    }
    const style = (selector: string) =>
      player.view
        .locator(selector)
        .first()
        .evaluate(
          (element) =>
            `${getComputedStyle(element).backgroundColor} ${getComputedStyle(element).borderRadius}`,
        );
    assert.deepEqual(await Promise.all(['[aria-pressed=true]', '[aria-pressed=false]'].map(style)), [
      'rgb(255, 255, 0) 10px',
      'rgb(0, 0, 0) 10px',
    ]);
    assert.match(await style('.field'), /^rgb\(85, 85, 85\)/);
    assert.match(
      (await player.view.locator('meta[http-equiv]').getAttribute('content')) ?? '',
      /^default-src 'none';.*script-src 'nonce-\w{32}'$/,
    );
  });

  it('fades the lights of a press from their old colours, afresh each time, by one animation', async () => {
    const { player } = scene;
    await player.open(BOARD);
    const afterglow = player.view.locator('.afterglow');
    const [first, second] = [await player.fade(0), await player.fade(0)];
    assert.deepEqual([first?.hues, second?.hues], ['on,off,off', 'off,on,on']);
    assert.deepEqual([first?.left, second?.left, second?.id], [110, 110, first?.id]);
    assert.deepEqual(await afterglow.locator('.dip').boundingBox(), await player.light(0).boundingBox());
  });

  it('paints a press’s lights alone, and its score in the next frame without waiting for the host', async () => {
    const { player } = scene;
    await player.open(BOARD);
    await player.settled();
    const seen = await player.light(0).evaluate(async (light: HTMLElement) => {
      const look = () => `${light.dataset.hue} ${document.querySelector('#moves')?.textContent}`;
      const unheard = new AbortController();
      addEventListener('message', (event) => event.stopImmediatePropagation(), {
        capture: true,
        signal: unheard.signal,
      });
      light.click();
      await new Promise(requestAnimationFrame);
      const first = look();
      await new Promise((resolve) => setTimeout(resolve));
      unheard.abort();
      return [first, look()];
    });
    assert.deepEqual(seen, ['off 0', 'off 1']);
    await player.click(0);
  });

  it('turns its clock while presses leave no pause', async () => {
    const { player } = scene;
    await player.open(BOARD);
    const frame = await player.frame();
    const shown = await frame.evaluate(async () => {
      const clock = () => document.querySelector('#time')?.textContent ?? '';
      for (let presses = 0; presses < 200 && clock() < '0:02'; presses++) {
        document.querySelector<HTMLElement>('.light')?.click();
        await new Promise((done) => window.setTimeout(done, 50));
      }
      return clock();
    });
    assert.match(shown, /^0:0[2-9]$/);
  });

  it('is won by clicks, flashes, takes no more presses, and deals again on N', async () => {
    const { player } = scene;
    await player.newPuzzle('5');
    await player.light(12).hover();
    assert.equal(await player.previewed(), 5);
    const moves = await player.win(classic(5));
    const flash = await player.light(0).evaluate((light) => getComputedStyle(light).animation);
    assert.match(flash, /0\.4s .*\b5\b.*flash/);
    await player.sees('.notice', new RegExp(`^${moves} moves? · \\d:\\d\\d · Perfect`));
    await player.sees('[role=status]', /^YOU WIN! .* matched par\. Press N/);
    assert.equal(
      await player.view.getByRole('application').getByRole('toolbar').locator('.light').count(),
      25,
    );
    await player.keys('Space');
    await player.settled();
    assert.deepEqual(
      [await player.cells(), await player.view.locator('.flash').count()],
      ['0'.repeat(25), 0],
    );
    assert.equal(await player.button('Chase Lights').isDisabled(), true);
    await player.dealt(() => player.keys('n'));
    assert.match(await player.cells(), /1/);
    assert.equal(await player.button('Chase Lights').isDisabled(), false);
  });

  it('is won by keys, with the grid as one tab stop', async () => {
    const { player } = scene;
    await player.newPuzzle('4');
    assert.equal(await player.view.locator('.grid [tabindex="0"]').count(), 1);
    assert.equal(await player.light(6).getAttribute('aria-label'), 'Row 2, column 3');
    for (const cell of await player.solution(classic(4))) {
      await player.keys(
        'Control+Home',
        ...new Array<string>(cell >> 2).fill('ArrowDown'),
        ...new Array<string>(cell % 4).fill('ArrowRight'),
        cell % 2 ? 'Space' : 'Enter',
      );
    }
    await player.sees('.banner h2', 'YOU WIN!');
  });

  it('raises the banner once, and not again after a look at a page', async () => {
    const { player } = scene;
    const banner = player.view.locator('.banner');
    await until(() => banner.evaluate((element) => element.getAnimations().length), 0);
    await player.keys('o');
    await banner.waitFor({ state: 'hidden' });
    await player.keys('Escape');
    await banner.waitFor();
    assert.equal(await banner.evaluate((element) => getComputedStyle(element).animationName), 'none');
  });

  it('chases on C and from the footer, undoes one step on Ctrl+Z, and randomizes', async () => {
    const { player } = scene;
    await player.open(BOARD);
    await player.click(0, 24);
    const before = await player.cells();
    await player.keys('c');
    const chased = await until(() => player.cells(), /^0{20}/);
    await player.keys('Control+z');
    await player.sees('#moves', '2');
    assert.equal(await player.cells(), before);
    await player.button('Chase Lights').click();
    await until(() => player.cells(), chased);
    await player.dealt(() => player.button('Randomize').click());
    await player.sees('#moves', '0');
    await player.keys('Control+z');
    await until(() => player.cells(), chased);
    await player.keys('Shift+Slash');
    await player.sees('.sheet h2', 'How to Play');
    await player.keys('Escape');
    await player.view.locator('.sheet').waitFor({ state: 'hidden' });
  });

  it('has its further actions in the title bar', async () => {
    const { workbench, player } = scene;
    const action = (name: string) =>
      workbench.page.locator('.editor-actions').getByRole('button', { name }).click();
    await action('New Puzzle');
    await player.dealt(() => player.typeSize('5'));
    await player.click(0);
    await action('Restart');
    await player.sees('#moves', '0');
    await action('Undo');
    await player.sees('#moves', '1');
  });

  it('leaves keys alone outside the game, and files alone inside it', async () => {
    const { workbench, player } = scene;
    const { page } = workbench;
    await workbench.command('View: Close Editor');
    await workbench.openFile('notes.txt');
    await player.open(BOARD);
    await player.click(7);
    await workbench.command('View: Move Editor into Right Group');
    await page.locator('.editor-group-container').nth(1).waitFor();
    await player.focused();
    await page.locator('.editor-instance .view-lines').click();
    await until(() => workbench.focusIsIn('.editor-instance .monaco-editor'));
    await page.keyboard.type('ch');
    await workbench.command('Lights Out: Resume');
    await player.focused();
    for (const [command, part] of [
      ['Explorer: Focus on Folders View', '.part.sidebar'],
      ['View: Focus Status Bar', '.part.statusbar'],
      ['Terminal: Create New Terminal', '.terminal-wrapper'],
      ['Go to File...', '.quick-input-widget'],
    ]) {
      await workbench.command(command);
      await until(() => workbench.focusIsIn(part));
      await page.keyboard.type('chr');
      await player.keys('Escape');
    }
    await workbench.command('View: Toggle Panel Visibility');
    await player.click(8);
    assert.deepEqual(
      [await player.cells(), await player.text('h1')],
      [pressed(BOARD.replaceAll('/', ''), 7, 8), 'Your Puzzle 5×5'],
    );
    await player.keys('Control+z');
    await player.sees('#moves', '1');
    assert.equal(await page.locator('.editor-instance .view-lines').innerText(), 'workch');
  });
});
