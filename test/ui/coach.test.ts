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
        new RegExp(`^Hint: Row \\d, column \\d\\. To win from here: ${left} press`),
      );
      assert.deepEqual(await player.marked('hint'), [await player.cursor()]);
      await player.keys('Space');
    }
    await player.sees('.banner', /15 moves .* On par, with help/);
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
    await player.sees('.banner', /over par, with help|On par, with help/);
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
    await player.sees('.banner', /15 moves/);
  });

  it('teaches a method that wins', async () => {
    const { player } = scene;
    await player.open(ALL_LIT);
    await player.keys('t', 'c');
    await player.sees('.sheet', /One 5×5 position in 4 is winnable/);
    const advice = await player.sees('.now', /in the top row, press/);
    const columns = advice.match(/\d/g)?.map(Number) ?? [];
    assert.equal(
      await player.view.locator('tr[aria-current] td:last-child svg').getAttribute('aria-label'),
      `Columns ${columns.join(', ')}`,
    );
    assert.deepEqual(
      [
        await player.view.locator('.chase tbody tr').count(),
        await player.view.locator('.patterns svg').count(),
      ],
      [7, 2],
    );
    await player.click(...columns.map((column) => column - 1));
    await player.keys('c');
    await player.sees('.banner', /over par$|over par Next|Perfect/);
    await player.keys('Escape');
  });

  it('shows progress on long work, stays playable, and says “at most”', async () => {
    const { player } = scene;
    await player.newPuzzle('79');
    await player.view.getByRole('progressbar').waitFor();
    await player.keys('Space');
    await player.sees('#moves', '1');
    await player.sees('#par', /^at most \d+$/);
    await player.view.getByRole('progressbar').waitFor({ state: 'hidden' });
  });
});
