// npm run screenshots: takes the pictures in media/ from the installed extension.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser } from 'playwright-core';
import { drawIcon } from './icon';
import { Player } from './player';
import { findCodeServer, packageExtension, ROOT, VSIX } from './programs';
import { PROJECT } from './project';
import { startServer, writeFiles } from './server';
import { until } from './until';
import { launchBrowser, Workbench } from './workbench';

const BOARD = '00100/01110/11011/01110/00100';

/** The walkthrough's pictures must be small, for the package to stay under 200 KB. */
async function toWebp(browser: Browser, png: Buffer): Promise<Buffer> {
  const page = await browser.newPage();
  const bytes = await page.evaluate(
    async (given) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(given)]));
      const canvas = new OffscreenCanvas(image.width, image.height);
      canvas.getContext('2d')?.drawImage(image, 0, 0);
      return [
        ...new Uint8Array(
          await (await canvas.convertToBlob({ type: 'image/webp', quality: 0.92 })).arrayBuffer(),
        ),
      ];
    },
    [...png],
  );
  await page.close();
  return Buffer.from(bytes);
}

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
    const png = await workbench.page.locator('.part.editor').screenshot();
    writeFileSync(join(ROOT, 'media', name), name.endsWith('.png') ? png : await toWebp(browser, png));
  };

  await workbench.command('View: Toggle Primary Side Bar Visibility');
  await player.open(BOARD);
  await player.click(12, 12);
  await player.keys('h', 't');
  await player.sees('.sheet', /Quiet patterns/);
  await shoot('coach.png');

  await player.keys('Escape');
  await workbench.page.setViewportSize({ width: 560, height: 620 });
  await player.newPuzzle('5');
  await shoot('play.webp');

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
  await shoot('build.webp');

  writeFiles(workbench.folder, { 'compile.exit': '0' });
  await player.button('Dismiss').click();
  await player.choose('Puzzle Square');
  await player.dealt(() => player.view.getByLabel('Colour mode').selectOption('4'));
  await shoot('games.webp');

  await browser.close();
  await server.stop();
}

void main();
