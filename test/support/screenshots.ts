// npm run screenshots: takes the pictures in media/ from the installed extension.
import { join } from 'node:path';
import { drawIcon } from './icon';
import { Player } from './player';
import { findCodeServer, packageExtension, ROOT, VSIX } from './programs';
import { PROJECT } from './project';
import { startServer, writeFiles } from './server';
import { until } from './until';
import { launchBrowser, Workbench } from './workbench';

const BOARD = '01010/11011/01110/10101/00100';

async function main(): Promise<void> {
  const browser = await launchBrowser();
  await drawIcon(browser);
  packageExtension();
  const server = await startServer(findCodeServer(), [VSIX]);
  const workbench = await Workbench.open(server, browser, {
    files: PROJECT,
    context: { viewport: { width: 920, height: 700 } },
  });
  const player = new Player(workbench);
  const shoot = async (name: string) => {
    await until(() => player.view.locator('main').evaluate(() => document.getAnimations().length), 0);
    await workbench.page.locator('.part.editor').screenshot({ path: join(ROOT, 'media', `${name}.png`) });
  };

  await workbench.command('View: Toggle Primary Side Bar Visibility');
  await player.open(BOARD);
  await player.click(12, 12);
  await player.keys('h', 't');
  await player.sees('.sheet', /Quiet patterns/);
  await shoot('coach');

  await player.keys('Escape');
  await workbench.page.setViewportSize({ width: 560, height: 620 });
  await player.newPuzzle('5');
  await shoot('play');

  await workbench.command('Lights Out: Play While Building');
  await player.sees('.strip', /^compile 0:09/);
  writeFiles(workbench.folder, { 'compile.exit': '0' });
  await player.sees('.strip', /succeeded/);
  await workbench.command('Lights Out: Play While Building');
  await player.sees('.strip', /left/);
  await workbench.command('View: Toggle Panel Visibility');
  await player.click(6, 18);
  await player.sees('.strip', /0:0[3-6] · about/);
  await workbench.page.mouse.move(1, 1);
  await shoot('build');

  writeFiles(workbench.folder, { 'compile.exit': '0' });
  await player.button('Dismiss').click();
  await player.choose('Puzzle Square');
  await player.dealt(() => player.view.getByLabel('Colour mode').selectOption('4'));
  await shoot('games');

  await browser.close();
  await server.stop();
}

void main();
