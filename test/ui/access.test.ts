import assert from 'node:assert/strict';
import axe from 'axe-core';
import { PROJECT } from '../support/project';
import { writeFiles } from '../support/server';
import { useWindow, type Scene } from '../support/stage';
import { until } from '../support/until';

const THEMES = {
  'Default Dark Modern': /vscode-dark/,
  'Default Light Modern': /vscode-light/,
  'Default High Contrast': /^(?!.*-light).*vscode-high-contrast/,
  'Default High Contrast Light': /vscode-high-contrast-light/,
};

async function audit({ player }: Scene, where: string): Promise<void> {
  const frame = await player.frame();
  await until(() => frame.evaluate(() => document.getAnimations().length), 0);
  if (!(await frame.evaluate(() => 'axe' in window))) await frame.evaluate(axe.source);
  const { violations, passes } = await frame.evaluate(() =>
    (window as unknown as { axe: typeof axe }).axe.run({ resultTypes: ['violations'] }),
  );
  assert.ok(passes.length > 10);
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${where}: ${id} ${nodes[0].html} ${nodes[0].failureSummary ?? ''}`),
    [],
  );
}

describe('axe-core finds nothing, in four themes,', () => {
  const scene = useWindow({ files: PROJECT });
  const shown = (selector: string, text: RegExp) => scene.player.sees(selector, text);
  const VIEWS: Record<string, () => Promise<unknown>> = {
    'a game with a hint, the rules and two builds': async () => {
      await scene.player.dealt(() => scene.workbench.command('Lights Out: Play While Building'));
      await shown('.strip', /compile/);
      await scene.workbench.runTask('check');
      writeFiles(scene.workbench.folder, { 'compile.exit': '1' });
      await shown('.strip', /failed.*check/);
      await scene.workbench.command('View: Toggle Panel Visibility');
      await scene.workbench.command('Lights Out: Hint');
      await scene.workbench.command('Lights Out: Rules and Keys');
      await shown('.sheet', /Keys/);
    },
    'a proof, and the strategy': async () => {
      await scene.player.open('10000/00000/00000/00000/00000');
      await scene.player.keys('h', 't');
      await shown('.sheet', /Quiet patterns/);
    },
    'a won level, and the records': async () => {
      await scene.player.choose('Levels');
      await scene.player.click(4);
      await scene.workbench.command('Lights Out: Records');
      await shown('.sheet', /Levels 1 1/);
    },
    'Puzzle Square with its solution and help': async () => {
      await scene.player.choose('Puzzle Square');
      await scene.player.keys('s', 'Shift+Slash');
      await shown('.sheet', /Each square changes/);
    },
    'a large board in edit mode': async () => {
      await scene.player.keys('Escape');
      await scene.player.newPuzzle('3x60');
      await scene.player.dealt(() => scene.player.keys('e'));
    },
  };
  for (const [name, arrange] of Object.entries(VIEWS)) {
    it(`in ${name}`, async () => {
      await arrange();
      for (const [theme, look] of Object.entries(THEMES)) {
        scene.workbench.configure({ 'workbench.colorTheme': theme });
        await until(() => scene.player.view.locator('body').getAttribute('class'), look);
        await audit(scene, theme);
      }
    });
  }
});

describe('at 200% zoom, with forced colours and reduced motion,', () => {
  const scene = useWindow({
    context: {
      viewport: { width: 640, height: 430 },
      deviceScaleFactor: 2,
      forcedColors: 'active',
      reducedMotion: 'reduce',
    },
  });
  const cutOff = () =>
    scene.player.view
      .locator('.light, .footer button, .score')
      .evaluateAll(
        (elements) =>
          elements
            .map((element) => element.getBoundingClientRect())
            .filter(
              ({ left, top, right, bottom }) =>
                left < 0 || top < -1 || right > innerWidth || bottom > innerHeight,
            ).length,
      );

  it('a 9×9 board and its footer fit, also in a 300 px split', async () => {
    const { workbench, player } = scene;
    await workbench.command('View: Toggle Primary Side Bar Visibility');
    await player.newPuzzle('9');
    assert.equal(await cutOff(), 0);
    await audit(scene, 'zoomed');
    await workbench.command('View: New Editor Group to the Left');
    await until(
      () => player.view.locator('main').evaluate(() => innerWidth),
      (width) => width <= 300,
    );
    await until(cutOff, 0);
    await audit(scene, 'narrow');
  });

  it('lit and dark differ, and a win does not flash', async () => {
    const { player } = scene;
    await scene.workbench.gameTabs.click();
    await player.open('110/100/000');
    const colour = (cell: number) =>
      player.light(cell).evaluate((light) => getComputedStyle(light).backgroundColor);
    assert.deepEqual([await colour(0), await colour(8)], ['rgb(255, 255, 0)', 'rgb(0, 0, 0)']);
    await player.click(0);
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
    const look = () =>
      player.view
        .locator('[aria-pressed=true]')
        .first()
        .evaluate(
          (light) =>
            `${getComputedStyle(light).backgroundColor} ${getComputedStyle(light).transitionDuration}`,
        );
    assert.match(await look(), /^rgb\((?!255, 255, 0).*\) 0s$/);
    await audit(scene, 'theme colours');
    workbench.configure({ 'lightsOut.boardColours': 'classic', 'lightsOut.animations': true });
    await until(look, /^rgb\(255, 255, 0\) 0\.11s/);
  });
});
