import assert from 'node:assert/strict';
import { build, dailyDesign } from '../../src/engine/levels';
import { DAY } from '../../src/game/calendar';
import { audit } from '../support/audit';
import { faults } from '../support/geometry';
import { useWindow } from '../support/stage';
import { collectThemes, contrast, wear } from '../support/themes';
import { until } from '../support/until';

describe('at 200% zoom, with forced colours and reduced motion,', () => {
  const scene = useWindow({
    context: {
      viewport: { width: 640, height: 430 },
      deviceScaleFactor: 2,
      forcedColors: 'active',
      reducedMotion: 'reduce',
    },
  });
  it('a 9×9 board and its footer fit, also in a 300 px split', async () => {
    const { workbench, player } = scene;
    await workbench.command('View: Toggle Primary Side Bar Visibility');
    await player.newPuzzle('9');
    const frame = await player.frame();
    assert.deepEqual([await faults(frame), await audit(frame)], [[], []]);
    await workbench.command('View: New Editor Group to the Left');
    await until(
      () => player.view.locator('main').evaluate(() => innerWidth),
      (width) => width <= 300,
    );
    await until(() => faults(frame), []);
    assert.deepEqual(await audit(frame), []);
  });

  it('lit and dark differ, and a win does not flash', async () => {
    const { player } = scene;
    await scene.workbench.gameTabs.click();
    await player.open('110/100/000');
    const colour = (cell: number) =>
      player.light(cell).evaluate((light) => getComputedStyle(light).backgroundColor);
    assert.deepEqual([await colour(0), await colour(8)], ['rgb(255, 255, 0)', 'rgb(0, 0, 0)']);
    assert.equal(await player.fade(0), undefined);
    await player.sees('.banner h2', 'YOU WIN!');
    assert.equal(await player.view.locator('main').evaluate(() => document.getAnimations().length), 0);
  });

  it('a chosen option and a day of the streak stand out', async () => {
    const { workbench, player } = scene;
    const look = (selector: string) =>
      player.view
        .locator(selector)
        .first()
        .evaluate((part) => getComputedStyle(part).backgroundColor);
    await player.dealt(() => workbench.run('lightsOut.daily'));
    const date = (await player.sees('h1', /^Daily/)).split(' ')[1];
    await player.win(build(dailyDesign(Date.parse(date) / DAY)).rules);
    await player.keys('d');
    assert.notEqual(await look('.day.counts'), await look('.day:not(.counts)'));
    await player.keys('g');
    await player.card('Classic').click();
    assert.notEqual(await look('.chip[aria-pressed=true]'), await look('.chip[aria-pressed=false]'));
  });
});

describe('by touch,', () => {
  const scene = useWindow({ context: { hasTouch: true } });

  it('a tap beside the last press of a large board presses its own light', async () => {
    const { workbench, player } = scene;
    await player.start('classic', 21);
    for (const cell of [1, 2, 3]) {
      const { x, y, width, height } = (await player.light(cell - 1).boundingBox()) ?? assert.fail();
      await workbench.page.touchscreen.tap(x + 1.3 * width, y + height / 2);
      await player.sees('#moves', String(cell));
      assert.equal(await player.view.locator('.light[tabindex="0"]').getAttribute('data-cell'), String(cell));
    }
  });

  it('a tapped button looks as it did before', async () => {
    const { player } = scene;
    await player.start('classic', 5);
    const button = player.button('Randomize');
    const colour = () => button.evaluate((element) => getComputedStyle(element).backgroundColor);
    const before = await colour();
    await player.dealt(() => button.tap());
    assert.equal(await colour(), before);
  });
});

describe('the settings', () => {
  const scene = useWindow({
    settings: {
      'lightsOut.defaultSize': '4x7',
      'lightsOut.boardColours': 'theme',
      'lightsOut.animations': false,
    },
  });

  it('set the size, the colours and the animations, and apply at once', async () => {
    const { workbench, player } = scene;
    await player.dealt(() => workbench.command('Lights Out: Resume'));
    await player.sees('h1', 'Classic 4×7');
    const lit = player.view.locator('.light[aria-pressed=true]').first();
    const colour = () => lit.evaluate((light) => getComputedStyle(light).backgroundColor);
    assert.equal(await player.fade(0), undefined);
    assert.notEqual(await colour(), 'rgb(255, 255, 0)');
    assert.deepEqual(await audit(await player.frame()), []);
    workbench.configure({ 'lightsOut.boardColours': 'classic', 'lightsOut.animations': true });
    await until(colour, 'rgb(255, 255, 0)');
    assert.equal((await player.fade(0))?.left, 110);
  });

  it('leave a mark clear on a lit light and an unlit one, in each theme’s colours', async () => {
    const { workbench, player } = scene;
    const themes = await collectThemes(player);
    workbench.configure({ 'lightsOut.boardColours': 'theme' });
    await player.view.locator('main.themed').waitFor();
    await player.open('101/010/010');
    await player.keys('s');
    const marked = player.view.locator('.light[data-mark]');
    await marked.first().waitFor();
    for (const theme of themes) {
      await wear(await player.frame(), theme);
      const looks = await marked.evaluateAll((lights) =>
        lights.map((light) => {
          const { borderTopColor: ring, boxShadow: edge } = getComputedStyle(light, '::after');
          return { hue: light.dataset.hue, face: getComputedStyle(light).backgroundColor, ring, edge };
        }),
      );
      assert.equal(new Set(looks.map(({ hue }) => hue)).size, 2);
      for (const { face, ring, edge } of looks)
        assert.ok(Math.max(contrast(face, ring), contrast(face, edge)) >= 4.5, `${theme.name}: on ${face}`);
    }
  });
});
