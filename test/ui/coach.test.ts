import assert from 'node:assert/strict';
import { classic } from '../../src/engine/rules';
import { useWindow } from '../support/stage';
import { until } from '../support/until';

const ALL_LIT = '11111\n'.repeat(5);

describe('the coach, on screen', () => {
  const scene = useWindow();

  it('shows par, and hints that win in exactly that many', async () => {
    const { player } = scene;
    await player.open(ALL_LIT);
    await player.sees('#par', '15');
    for (let left = 15; left > 0; left--) {
      await player.keys('h');
      await player.sees(
        '.notice',
        new RegExp(`^Hint: Row \\d, column \\d\\. .{12,}\\. To win from here: ${left} press`),
      );
      assert.deepEqual(await player.marked('hint'), [await player.cursor()]);
      await player.keys('Space');
    }
    await player.sees('.notice', /15 moves .* On par, with help/);
  });

  it('marks the solution, with counts, and keeps it right after wrong presses', async () => {
    const { player } = scene;
    await player.open('010\n121\n010');
    await player.keys('s');
    await until(
      () => player.marked('solution'),
      (marks) => marks.length > new Set(marks).size,
    );
    await player.click(0, 5);
    await player.click(...(await player.marked('solution')));
    await player.sees('.notice', /over par, with help|On par, with help/);
  });

  it('plays the solution out, and stops at any key', async () => {
    const { player } = scene;
    await player.open(ALL_LIT);
    await player.keys('Shift+S');
    await player.sees('#moves', /^[2-9]$/);
    await player.keys('Space');
    await player.sees('.notice', /^Turn all the lights off/);
    await player.sees('[role=status]', /^Stopped\. \d+ lit\./);
    assert.equal(Number(await player.text('#moves')) + (await player.solution(classic(5))).length, 15);
    await player.keys('Shift+S');
    await player.sees('.notice', /15 moves/);
  });

  it('teaches for free, and as help points the way to par without losing its place', async () => {
    const { player } = scene;
    await player.open(ALL_LIT);
    await player.keys('t');
    await player.sees('.sheet', /one position in 4 is winnable/);
    const count = (selector: string) => player.view.locator(selector).count();
    assert.deepEqual(
      [
        await count('.chase tbody tr'),
        await count('.patterns svg'),
        await count('tr[aria-current], .now'),
        await player.text('h1'),
      ],
      [7, 2, 0, 'Your Puzzle 5×5'],
    );
    await player.button('Point at This Board').click();
    const columns =
      (await player.sees('.now', /in the top row, press \d, \d/)).match(/\d/g)?.map(Number) ?? [];
    assert.deepEqual(
      [await count('tr[aria-current]'), await player.text('h1')],
      [1, 'Your Puzzle 5×5 · helped'],
    );
    await player.click(columns[0] - 1);
    await player.sees('.now', `Now: in the top row, press ${columns.slice(1).join(', ')}. Then chase.`);
    await player.click(...columns.slice(1).map((column) => column - 1));
    await player.keys('c');
    await player.sees('.notice', /^15 moves .* On par, with help/);
    await player.keys('Escape');
  });

  it('teaches only what holds under the board’s own rules', async () => {
    const { workbench, player } = scene;
    for (const [rules, rows, holds, fails] of [
      ['3 colors, goal on', '111/111/211', /until it goes out[^]*past the goal/, /each lit one/],
      ['3 colors, knight pattern, goal any', '012/000/100', /in 3 can be turned to a given/, /is winnable/],
      ['4 colors', '0000000/0001000/0011100/0001000/0000000', /no short table/, /table gives/],
      [
        'alternate moves',
        '11111/01110/01010/00000',
        /a detour costs two[^]*last press/,
        /none of them is lit/,
      ],
      ['lit moves', '0111/1111/1111/1000', /Quiet patterns/, /closer to par/],
      ['3 colors, goal ring', '222/202/222', /all the rest yellow/, /Light all but/],
    ] as const) {
      await player.open(`Lights Out: ${rules}\n${rows}`);
      await workbench.run(rules.endsWith('ring') ? 'lightsOut.help' : 'lightsOut.strategy');
      assert.doesNotMatch(await player.sees('.sheet .body', holds), fails);
      await workbench.run('lightsOut.closeSheet');
    }
  });

  it('nudges for a star, takes pencil marks for nothing, reviews a win and offers a try for par', async () => {
    const { workbench, player } = scene;
    await player.dealt(() => workbench.run('lightsOut.pickLevel', 1));
    await player.light(8).click({ button: 'right' });
    await player.keys('ArrowUp', 'm');
    await until(() => player.marked('pencil'), [5, 8]);
    await player.click(8, 8, 4);
    await player.sees('.banner .stars', /^★\s*★\s*☆$/);
    await player.keys('v');
    await player.sees('.sheet', /Yours: 3 presses 2 Par: 1 press.*2 presses cancelled out/);
    await player.keys('r');
    await player.view.locator('.sheet').waitFor({ state: 'hidden' });
    await player.sees('[role=status]', /^Restarted/);
    await (
      await player.frame()
    ).evaluate(() => document.querySelector('.spoken[role=status]')?.replaceChildren());
    await player.keys('r');
    await player.sees('[role=status]', 'Restarted. 5 lit. 0 moves.');
    await player.keys('u');
    const nudged = await until(
      () => player.marked('nudge'),
      (cells) => cells.length > 1,
    );
    assert.ok(nudged.includes(4));
    const places = nudged.map((cell) => `Row ${Math.floor(cell / 3) + 1}, column ${(cell % 3) + 1}`);
    await player.sees('[role=status]', new RegExp(`^Nudge: .* They are: ${places.join('; ')}\\.$`));
    await player.click(4);
    await player.sees('.notice', /On par, with a nudge/);
    await player.sees('.banner .stars', /^★\s*★\s*☆$/);
  });

  it('shows progress on long work, stays playable, and says “at most”', async () => {
    const { player } = scene;
    await player.start('classic', 79);
    await player.view.getByRole('progressbar').waitFor();
    await player.keys('Space');
    await player.sees('#moves', '1');
    await player.sees('#par', /^at most \d+$/);
    await player.view.getByRole('progressbar').waitFor({ state: 'hidden' });
  });
});
