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

  it('begin on the journey with no other game behind it', async () => {
    const { workbench, player } = scene;
    await workbench.command('Lights Out: Journey');
    await player.button('Begin').click();
    await player.light(4).waitFor();
    assert.equal(await player.button('Undo').getAttribute('aria-disabled'), 'true');
  });

  it('earn stars, lead on with N, and can be replayed', async () => {
    const { workbench, player } = scene;
    await player.dealt(() => workbench.command('Lights Out: Play Levels…'));
    await player.click(0, 0, 4);
    await player.sees('.banner .stars', /^★\s*★\s*☆$/);
    await player.dealt(() => player.keys('n'));
    await player.sees('h1', 'Level 2 3×3');
    assert.equal(await player.button('Randomize').count(), 0);
    await player.win(classic(3));
    await workbench.command('Lights Out: Play Levels…');
    await until(
      () => workbench.picker.locator('.quick-input-list').innerText(),
      /Level 3\s*☆☆☆[^]*Level 2\s*★★★[^]*Level 1\s*★★☆/,
    );
    await player.dealt(() => workbench.pick('Level 1'));
    await player.click(4);
    await player.sees('.banner .stars', /^★\s*★\s*★$/);
  });

  it('are tried again for stars after a win with help', async () => {
    const { workbench, player } = scene;
    await workbench.command('Lights Out: Play Levels…');
    await player.dealt(() => workbench.pick('Level 3'));
    await player.keys('h');
    await player.sees('.notice', /^Hint/);
    await player.win(classic(3));
    await workbench.command('Lights Out: Play Levels…');
    await until(() => workbench.picker.locator('.quick-input-list').innerText(), /Level 3\s*✓/);
    await player.keys('Escape');
    await player.dealt(() => player.button('Try for Stars').click());
    await player.win(classic(3));
    await player.sees('.banner .stars', /^★\s*★\s*★$/);
    await player.keys('v');
    await player.sees('.sheet .offers', /^Next Level/);
    await player.keys('Escape');
  });

  it('start a streak, and copy a result', async () => {
    const { workbench, player } = scene;
    await player.button('Daily').click();
    await player.dealt(() => player.button('Play Today’s').click());
    const date = (await player.sees('h1', /^Daily/)).split(' ')[1];
    const daily = build(dailyDesign(dayOf({ time: Date.parse(date), offset: 0 })));
    assert.equal(await player.cells(), daily.cells.join(''));
    await player.win(daily.rules);
    await player.sees('.notice', /streak 1/);
    await player.button('Copy Result').click();
    await until(
      () => workbench.clipboard(),
      new RegExp(`^Lights Out daily ${date} .*\n★★★ · \\d+ moves .*\nStreak: 1$`),
    );
    const first = /(\d+) moves/.exec(await player.text('.notice'))?.[1];
    await player.keys('r');
    await player.sees('.notice', new RegExp(`^Turn all.* You have won this day in ${first} moves`));
    await player.click(0, 0);
    await player.win(daily.rules);
    await player.sees('.notice', new RegExp(`2 over par. The day’s result stays ${first} moves.$`));
    await player.keys('r', 'h');
    await player.sees('.notice', /^Hint/);
    await player.win(daily.rules);
    await player.sees('.notice', new RegExp(`^${first} moves .* with help. The day’s result stays`));
  });

  it('show on the calendar, where a past day is played for stars and not for the streak', async () => {
    const { player } = scene;
    await player.keys('d');
    assert.match(
      (await player.view.locator('[aria-current=date]').getAttribute('aria-label')) ?? '',
      /3 of 3 stars$/,
    );
    await player.button('Earlier month').click();
    await player.dealt(() => player.view.locator('.day').last().click());
    await player.win(classic(Math.sqrt((await player.cells()).length)));
    await player.keys('d');
    await player.sees('.hero', /streak 1/);
    await player.button('Earlier month').click();
    await until(() => player.view.locator('.day').last().getAttribute('aria-label'), /3 of 3 stars$/);
  });

  it('lead through the journey by keys alone, and keep a half-played puzzle', async () => {
    const { player } = scene;
    await player.keys('j');
    await player.sees('.page h1', 'Journey');
    await player.dealt(() => player.keys('Enter'));
    await player.sees('.notice', /^A press changes a light and its neighbors/);
    await player.keys('5');
    await player.sees('.banner .stars', /^★\s*★\s*★$/);
    await player.dealt(() => player.keys('n'));
    await player.click(0);
    const half = await player.cells();
    await player.start('knight', 5);
    await player.keys('j');
    await player.sees('.chapter', /★ 3 of 30/);
    await player.sees('.tile:has(.half-played) .spoken', /^2\. .*, half played$/);
    await player.keys('ArrowDown');
    await player.view.locator('.tile:focus').waitFor();
    await player.keys('End');
    await player.view.locator('.page button:enabled').last().and(player.view.locator(':focus')).waitFor();
    await player.keys('Home');
    await player.sees(':focus', /^Continue/);
    await player.dealt(() => player.button('Continue').click());
    assert.deepEqual([await player.cells(), await player.text('#moves')], [half, '1']);
  });

  it('keep the best Rush, which leaves the game in play untouched', async () => {
    const { player } = scene;
    const before = await player.cells();
    await player.dealt(() => player.keys('x'));
    await player.sees('#time', '3:00');
    for (const solved of ['1', '2']) {
      await player.dealt(async () => player.click(...(await player.solution(classic(3)))));
      await player.sees('#solved', solved);
    }
    await player.dealt(() => player.keys('Escape'));
    assert.deepEqual([await player.cells(), await player.text('#moves')], [before, '1']);
  });

  it('let no double click that wins a Rush’s puzzle press the next', async () => {
    const { workbench, player } = scene;
    await player.dealt(() => player.keys('x'));
    await player.dealt(async () => player.click(...(await player.solution(classic(3)))));
    const next = await player.cells();
    await workbench.page.mouse.down({ clickCount: 2 });
    await workbench.page.mouse.up({ clickCount: 2 });
    await player.settled();
    assert.equal(await player.cells(), next);
    await player.dealt(() => player.keys('Escape'));
  });

  it('speak the score of a Rush that is left, over a game that is won', async () => {
    const { player } = scene;
    await player.open('010/111/010');
    await player.click(4);
    await player.dealt(() => player.keys('x'));
    await player.dealt(async () => player.click(...(await player.solution(classic(3)))));
    await player.sees('#solved', '1');
    await player.keys('Escape');
    await player.sees('.spoken:has(+ .spoken)', /^Rush: 1 solved\. YOU WIN!/);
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
    // VS Code passes a write on to other windows a moment later, and with no event.
    await until(
      () => workbench.run('lightsOut.records').then(() => player.text('.records')),
      /Classic 3×3 3 3 (0:\d\d|–) Daily puzzles 2 2 0:\d\d Journey 1 1 – Levels 3 3/,
    );
    await other.workbench.page.close();
    await player.sees(
      '.figures',
      /^Journey stars 3 Endless level 4 Level stars 9 Streak 1 Longest streak 1 Best Rush 2$/,
    );
    assert.match((await player.view.locator('.bars').getAttribute('aria-label')) ?? '', /10 won, 10 on par$/);
    await player.dealt(() => workbench.run('lightsOut.daily'));
    await player.button('Records').click();
    for (const [answer, left, tools] of [
      ['Cancel', /Classic/, /Copy Result$/],
      ['Reset', /No wins yet/, /^Next Puzzle(?!.*Copy Result)/],
    ] as const) {
      await player.button('Reset…').click();
      await workbench.page.locator('.monaco-dialog-box').getByRole('button', { name: answer }).click();
      await player.sees('.page', left);
      await until(() => player.view.locator('main').evaluate(() => document.hasFocus()), true);
      await player.keys('Escape');
      await player.sees('.tools', tools);
      await player.keys('o');
    }
  });
});
