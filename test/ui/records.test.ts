import assert from 'node:assert/strict';
import { build, dailyDesign } from '../../src/engine/levels';
import { classic } from '../../src/engine/rules';
import { dayOf } from '../../src/game/calendar';
import { Player } from '../support/player';
import { useWindow } from '../support/stage';
import { until } from '../support/until';
import { Workbench } from '../support/workbench';

describe('levels, the daily puzzle and records', () => {
  const scene = useWindow();

  it('earn stars, lead on with N, and can be replayed', async () => {
    const { workbench, player } = scene;
    await player.dealt(() => workbench.command('Lights Out: Play Levels…'));
    await player.click(0, 0, 4);
    await player.sees('.stars', '★★☆');
    await player.dealt(() => player.keys('n'));
    await player.sees('h1', 'Level 2 3×3');
    await player.win(classic(3));
    await workbench.command('Lights Out: Play Levels…');
    await until(
      () => workbench.picker.locator('.quick-input-list').innerText(),
      /Level 3\s*☆☆☆[^]*Level 2\s*★★★[^]*Level 1\s*★★☆/,
    );
    await player.dealt(() => workbench.pick('Level 1'));
    await player.click(4);
    await player.sees('.stars', '★★★');
  });

  it('start a streak, and copy a result', async () => {
    const { workbench, player } = scene;
    await player.dealt(() => workbench.command('Lights Out: Daily Puzzle'));
    const date = (await player.sees('h1', /^Daily/)).split(' ')[1];
    const daily = build(dailyDesign(dayOf({ time: Date.parse(date), offset: 0 })));
    assert.equal(await player.cells(), daily.cells.join(''));
    await player.win(daily.rules);
    await player.sees('.banner', /streak 1/);
    await player.button('Copy Result').click();
    await until(
      () => workbench.clipboard(),
      new RegExp(`^Lights Out daily ${date} .*\n★★★ · \\d+ moves .*\nStreak: 1$`),
    );
  });

  it('add up the wins of two windows, and ask before a reset', async () => {
    const { workbench, player } = scene;
    const other = new Player(await Workbench.inContext(workbench.server, workbench.context, {}));
    for (const winner of [other, player, other]) {
      await winner.workbench.page.bringToFront();
      await winner.newPuzzle('3');
      await winner.win(classic(3));
    }
    await workbench.page.bringToFront();
    await workbench.command('Lights Out: Records');
    await player.sees('.records', /Classic 3×3 3 3 0:\d\d Daily puzzles 1 1 0:\d\d Levels 3 2/);
    await other.workbench.page.close();
    await player.sees('.tiles', 'Level 3 Stars 6 Streak 1 Longest 1');
    for (const [answer, left] of [
      ['Cancel', /Classic/],
      ['Reset', /No wins yet/],
    ] as const) {
      await player.button('Reset…').click();
      await workbench.page.locator('.monaco-dialog-box').getByRole('button', { name: answer }).click();
      await player.sees('.sheet', left);
    }
  });
});
