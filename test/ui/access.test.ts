import assert from 'node:assert/strict';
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
