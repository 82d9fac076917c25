// npm run screenshots: takes the pictures in media/ from the installed extension.
// With `-- sheets`, it writes contact sheets of every page and state to .vscode-test/sheets instead.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { encode } from 'modern-gif';
import type { Browser } from 'playwright-core';
import { PNG } from 'pngjs';
import { classic, classicOn } from '../../src/engine/rules';
import { hexagon } from '../../src/engine/shapes/shape';
import { launchBrowser } from './browsers';
import { resize, type Size } from './geometry';
import { drawIcon } from './icon';
import { Player } from './player';
import { findCodeServer, packageExtension, ROOT, VSIX } from './programs';
import { PROJECT } from './project';
import { startServer, writeFiles } from './server';
import { collectThemes, wear } from './themes';
import { until } from './until';
import { VIEWS } from './views';
import { Workbench } from './workbench';

const CODE = `export function press(board, cell) {
  for (const other of reach(board, cell)) {
    board.cells[other] ^= 1;
  }
  return board;
}
`;

const media = (name: string) => join(ROOT, 'media', name);

/** The walkthrough's pictures must be small, as they are in the package. */
async function toWebp(browser: Browser, png: Buffer): Promise<Buffer> {
  const page = await browser.newPage();
  const address = await page.evaluate(
    async (given) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(given)]));
      const canvas = Object.assign(document.createElement('canvas'), {
        width: image.width,
        height: image.height,
      });
      canvas.getContext('2d')?.drawImage(image, 0, 0);
      return canvas.toDataURL('image/webp', 0.3);
    },
    [...png],
  );
  await page.close();
  const whole = Buffer.from(address.split(',')[1], 'base64');
  // The picture's own chunk is the last. Before it is a colour profile that only says sRGB.
  const bare = Buffer.concat([whole.subarray(0, 12), whole.subarray(whole.indexOf('VP8 '))]);
  bare.writeUInt32LE(bare.length - 8, 4);
  return bare;
}

/** The game in and out of a build, as a short animation. */
async function film(player: Player): Promise<void> {
  const { workbench } = player;
  const frames: { data: Uint8ClampedArray<ArrayBuffer>; delay: number; width: number; height: number }[] = [];
  const hold = async (delay: number) => {
    const { data, width, height } = PNG.sync.read(
      await workbench.page.locator('.part.editor').screenshot({ animations: 'disabled' }),
    );
    frames.push({ data: new Uint8ClampedArray(data), delay, width, height });
  };
  const win = async (presses: number[]) => {
    for (const cell of presses) {
      await player.light(cell).hover();
      await hold(450);
      await player.click(cell);
      await hold(350);
    }
    await hold(1100);
  };
  await workbench.runTask('compile');
  await until(() => workbench.focusIsIn('.editor-instance'));
  await workbench.page.locator('.terminal-wrapper').getByText('Executing task').waitFor();
  await workbench.run('workbench.action.closePanel');
  await player.open('01010/11011/00000/11011/01010');
  await player.sees('.strip', /compile/);
  await hold(900);
  await win(await player.solution(classic(5)));
  await player.open('Lights Out: hexagon\n110\n1011\n10101\n1101\n011');
  await hold(700);
  await win(await player.solution(classicOn(hexagon(3))));
  await player.keys('j');
  await player.sees('.page h1', 'Journey');
  await hold(1600);
  writeFiles(workbench.folder, { 'compile.exit': '0' });
  await player.sees('.strip', /succeeded/);
  await hold(2000);
  const [{ width, height }] = frames;
  writeFileSync(media('demo.gif'), Buffer.from(await encode({ width, height, frames })));
}

async function pictures(player: Player, browser: Browser): Promise<void> {
  const { workbench } = player;
  const shoot = async (name: string) => {
    await workbench.page.mouse.move(1, 1);
    await player.settled();
    const png = await player.view.locator('main').screenshot({ animations: 'disabled' });
    writeFileSync(media(name), await toWebp(browser, png));
  };
  await workbench.page.setViewportSize({ width: 1090, height: 690 });
  await workbench.openFile('press.js');
  await workbench.run('workbench.action.closeSidebar');
  await film(player);

  await player.button('Dismiss').click();
  await workbench.run('lightsOut.games');
  await shoot('games.webp');
  await player.open('00100/01110/11011/01110/00100');
  await player.keys('h');
  await shoot('play.webp');
  await workbench.command('Lights Out: Play While Building');
  await player.sees('.strip', /left/);
  await workbench.run('workbench.action.closePanel');
  await player.start('cube');
  await shoot('build.webp');
}

const SHEETS: readonly Size[] = [
  [220, 200],
  [465, 214],
  [465, 300],
  [320, 560],
  [640, 640],
];

async function sheets(player: Player, browser: Browser): Promise<void> {
  await player.start('classic', 5);
  const themes = await collectThemes(player);
  const shots = new Map<string, string[]>();
  for (const arrange of Object.values(VIEWS)) {
    await arrange(player);
    const frame = await player.frame();
    for (const theme of themes) {
      await wear(frame, theme);
      for (const size of SHEETS) {
        await resize(frame, size);
        const [name, png] = [`${theme.name} ${size.join('x')}`, await frame.locator('main').screenshot()];
        shots.set(name, [...(shots.get(name) ?? []), png.toString('base64')]);
      }
    }
    await resize(frame);
  }
  const page = await browser.newPage({ viewport: { width: 1980, height: 400 } });
  for (const [name, images] of shots) {
    const tags = images.map((data) => `<img src="data:image/png;base64,${data}" style="margin: 3px">`);
    await page.setContent(`<body style="margin: 0; background: #888">${tags.join('')}</body>`);
    await page.screenshot({ path: join(ROOT, '.vscode-test', 'sheets', `${name}.png`), fullPage: true });
  }
}

async function main(wanted: string[]): Promise<void> {
  const browser = await launchBrowser();
  await drawIcon(browser);
  packageExtension();
  const server = await startServer(findCodeServer(), [VSIX]);
  const player = new Player(
    await Workbench.open(server, browser, { files: { ...PROJECT, 'press.js': CODE } }),
  );
  await (wanted.includes('sheets') ? sheets : pictures)(player, browser);
  await browser.close();
  await server.stop();
}

void main(process.argv.slice(2));
