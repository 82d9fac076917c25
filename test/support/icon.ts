import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser } from 'playwright-core';
import { PNG } from 'pngjs';
import { ROOT } from './programs';

/** Draws the Marketplace icon: the five lights of one press. */
export async function drawIcon(browser: Browser): Promise<void> {
  const lights = Array.from('010111010', (lit) => `<i class="${lit === '1' ? 'on' : ''}"></i>`).join('');
  const page = await browser.newPage({ viewport: { width: 128, height: 128 } });
  await page.setContent(`<style>
    body { margin: 0 }
    div { display: grid; grid-template: repeat(3, 32px) / repeat(3, 32px); gap: 4px; padding: 12px; border-radius: 22px; background: #555 }
    i { border-radius: 7px; background: #000 }
    .on { position: relative; background: #ff0; box-shadow: 0 0 9px #ff09, inset 0 -2px 5px #0003, inset 0 1px 3px #fffb }
  </style><div>${lights}</div>`);
  const picture = PNG.sync.read(await page.screenshot({ omitBackground: true }));
  // The browser compresses for speed, and the package has few bytes to spare.
  writeFileSync(
    join(ROOT, 'media', 'icon.png'),
    PNG.sync.write(picture, { filterType: 2, deflateStrategy: 0 }),
  );
  await page.close();
}
