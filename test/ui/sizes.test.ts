import assert from 'node:assert/strict';
import { audit } from '../support/audit';
import { faults, resize } from '../support/geometry';
import { PROJECT } from '../support/project';
import { useWindow } from '../support/stage';
import { collectThemes, wear, type Theme } from '../support/themes';
import { VIEWS } from '../support/views';

/** From the smallest up, with sizes on either side of each change of arrangement. */
const WIDTHS = [220, 300, 390, 465, 650, 960];
const HEIGHTS = [200, 214, 300, 425, 565, 740];

describe('every page and state fits from 220×200 up, and axe-core finds nothing in four themes:', () => {
  const scene = useWindow({ files: PROJECT, settings: { 'lightsOut.animations': false } });
  let themes: Theme[] | undefined;

  for (const [name, arrange] of Object.entries(VIEWS)) {
    it(name, async () => {
      const { player } = scene;
      await arrange(player);
      const frame = await player.frame();
      const found: string[] = [];
      for (const width of WIDTHS) {
        for (const height of HEIGHTS) {
          await resize(frame, [width, height]);
          found.push(...(await faults(frame)).map((fault) => `${width}×${height}: ${fault}`));
        }
      }
      await resize(frame);
      for (const theme of (themes ??= await collectThemes(player))) {
        await wear(frame, theme);
        found.push(...(await audit(frame)).map((violation) => `${theme.name}: ${violation}`));
      }
      assert.deepEqual(found, []);
    });
  }

  it('and the check sees each kind of fault', async () => {
    const frame = await scene.player.frame();
    await frame.evaluate(() => {
      const style = (selector: string) => (document.querySelector(selector) as HTMLElement).style;
      style('.grid').fontSize = '12px';
      style('.footer button').translate = '60px';
      style('.tools').translate = '-2000px';
    });
    assert.match((await faults(frame)).join(), /under 20 px.*cut off.*overlaps/);
  });
});
