import assert from 'node:assert/strict';
import { join } from 'node:path';
import { classic, PATTERNS, reach, type Rules } from '../../src/engine/rules';
import { playable } from '../../src/game/position';
import { toFlip } from '../../src/notation/flip';
import { VARIANTS } from '../../src/game/catalog';
import codes from '../fixtures/codes-1.json';
import { ROOT } from '../support/programs';
import { useWindow } from '../support/stage';
import { until } from '../support/until';

describe('the family', () => {
  const scene = useWindow();
  const photograph = (name: string) =>
    scene.workbench.page.screenshot({ path: join(ROOT, '.vscode-test', 'games', `${name}.png`) });

  const NAMED = [
    'colours',
    'wrap',
    'diagonal',
    'knight',
    'merlin',
    'lit',
    'toggle',
    'hexagons',
    'holes',
    'odd',
    'cube',
  ] as const;
  for (const id of NAMED) {
    const name = VARIANTS[id].name();
    it(`${name} is chosen in the gallery, previews a press, and is won at its easy par`, async () => {
      const { workbench, player } = scene;
      await workbench.run('lightsOut.games');
      await player.card(name).click();
      const offer = await player.view
        .getByRole('button', { name: /^Easy( par \d+)?$/, pressed: true })
        .innerText();
      await player.dealt(() => player.keys('Enter'));
      await player.sees('h1', new RegExp(`^${name} .*Easy$`));
      const par = Number(await player.sees('#par', /^\d+$/));
      assert.equal(offer.trim(), VARIANTS[id].varies ? 'Easy' : `Easy par ${par}`);
      await photograph(id);
      assert.equal(await player.button('Chase Lights').count(), Number(id === 'colours'));
      await workbench.run('lightsOut.copyShareCode');
      const { rules } = playable(await workbench.clipboard()) ?? assert.fail();
      await workbench.run('notifications.clearAll');
      const [first] = await player.solution(rules);
      await player.light(first).hover();
      await until(() => player.previewed(), reach(rules, first).length);
      assert.equal(await player.win(rules), par);
      await player.sees('.notice', /Perfect/);
    });
  }

  it('Toggle refuses a press out of turn at no cost, numbers its solution, and calls a dead end', async () => {
    const { player } = scene;
    await player.open('Lights Out: alternate moves\n101\n100\n110');
    await player.click(1);
    await player.sees('.notice', /it is the turn of a lit light/);
    await player.sees('#moves', '0');
    await player.keys('s');
    await until(
      () =>
        player.view
          .locator('[data-count]')
          .evaluateAll((all) => all.map(({ dataset }) => dataset.count).sort()),
      ['1', '2', '3'],
    );
    // A press that reaches its own light can always be taken back, so this board has some that do not.
    await player.open('LO2-DKR87VS8JJ8CBF6Q56AJJJRG8NRG8S525');
    await player.click(5);
    await player.sees('.notice', /^Dead end/);
    await player.view.locator('.notice').getByRole('button', { name: 'Undo' }).click();
    await player.sees('#moves', '0');
  });

  it('the gallery says why choices make no game, and takes a size and rules for a puzzle of one’s own', async () => {
    const { player } = scene;
    await player.keys('g');
    await player.card('Your Own Puzzle').click();
    await player.button('hexagon').click();
    await player.button('knight').click();
    await player.sees('.hero [role=status]', /hexagon/);
    await player.button('grid').click();
    await player.view.getByLabel('Another size').pressSequentially('4x11');
    await player.dealt(() => player.keys('Enter'));
    await player.sees('h1', 'Editing 4×11, knight');
    await player.button('Punch Holes').click();
    await player.sees('.notice', /punch a hole/);
    await player.click(43);
    await player.button('Punch Holes').click();
    await player.sees('.notice', 'Click single lights to set them.');
    await player.click(0, 13, 23);
    await player.dealt(() => player.keys('e'));
    await player.sees('.scores', /^Your Puzzle 4×11, holes, knight Moves 0 Par 1 /);
  });

  it('a click sets a light in a drawing that can have no holes, though the last one was being punched', async () => {
    const { player } = scene;
    await player.start('classic', 5);
    await player.keys('e');
    await player.button('Punch Holes').click();
    await player.keys('g');
    await player.card('Your Own Puzzle').click();
    await player.button('odd shapes').click();
    await player.dealt(() => player.button('Draw').click());
    await player.click(0);
    await until(() => player.view.locator('.light[aria-pressed=true]').count(), 1);
  });

  it('a drawing’s holes are spoken as holes, and Your Own Puzzle keeps it open', async () => {
    const { player } = scene;
    const hears = (words: RegExp) => player.sees('main > .spoken:nth-last-child(2)', words);
    await player.open('000/000/001');
    await player.dealt(() => player.keys('e'));
    await player.click(0);
    await player.keys('m');
    await hears(/^Hole at Row 1, column 1\./);
    await player.keys('l');
    await hears(/^Row 1 is dark\. Holes: 1\.$/);
    await player.keys('ArrowDown', 'Space');
    await hears(/^2 lit\./);
    await player.keys('Control+z');
    await hears(/^Undone\. 1 lit\./);
    await player.keys('Control+z');
    await hears(/^Cleared Row 1, column 1\./);
    await player.keys('g');
    await player.card('Your Own Puzzle').waitFor();
    await player.workbench.command('Lights Out: Choose Game…');
    await player.workbench.picker.getByPlaceholder('Choose a game').fill('Your Own Puzzle');
    await player.workbench.pick('Your Own Puzzle');
    await player.light(0).waitFor();
    await player.sees('.scores h1', /^Editing/);
  });

  it('a goal other than dark has its own proof and strategy, whose opening is spoken over a notice', async () => {
    const { player } = scene;
    await player.open('Lights Out: goal on\n1000\n0000\n0000\n0000');
    await player.button('Show why').click();
    await player.sees('.notice p', /An odd number of them are on, and a win needs an even number\.$/);
    await player.keys('t');
    await player.sees('main > .spoken:nth-last-child(2)', /^Strategy is open/);
    await player.sees('.sheet', /“lit” means unlike the goal/);
    await photograph('goal-on');
    await player.keys('Escape');
  });

  it('a custom game is played to a win', async () => {
    const { player } = scene;
    const rules: Rules = { ...classic(4, 5), colours: 4, pattern: PATTERNS.diagonal, wrap: true };
    await player.choose('Custom Game', '4x5', '4 colors', 'diagonal', 'Edges wrap around');
    await player.sees('h1', 'Custom Game 4×5, 4 colors, diagonal, wrapping');
    await photograph('custom');
    await player.win(rules);
  });

  it('Random Lights asks for at least 5, and an unwinnable board says so, shows why and is mended', async () => {
    const { workbench, player } = scene;
    await workbench.command('Lights Out: Choose Game…');
    await workbench.picker.getByPlaceholder('Choose a game').fill('Random');
    await workbench.pick('Random Lights');
    await player.typeSize('4');
    await workbench.picker.getByText('Sides run from 5 to 100').waitFor();
    await player.dealt(() => player.typeSize('5'));
    const lost = async () =>
      (await player.settled(), await player.text('.notice')).startsWith('This board cannot be won');
    while (!(await lost())) await player.dealt(() => player.keys('n'));
    assert.doesNotMatch(await player.text('.scores'), /Par/);
    await player.button('Show why').press('Enter');
    await player.button('Hide why').and(player.view.locator(':focus')).waitFor();
    await player.sees('.notice', /even number of the marked lights, but an odd number/);
    await photograph('random');
    const before = await player.cells();
    assert.equal((await player.marked('proof')).filter((cell) => before[cell] === '1').length % 2, 1);
    await player.dealt(() => player.button('Make it winnable').click());
    const after = await player.cells();
    assert.deepEqual(
      await player.marked('repaired'),
      Array.from(after).flatMap((colour, cell) => (colour === before[cell] ? [] : cell)),
    );
    await player.win(classic(5));
  });

  it('Puzzle Square is won with the digit keys in each mode, and remembers the mode', async () => {
    const { player } = scene;
    const mode = player.view.getByLabel('Color mode');
    await player.choose('Puzzle Square');
    assert.equal(await mode.inputValue(), '2');
    for (const colours of [2, 3, 4] as const) {
      if (colours > 2) await player.dealt(() => mode.selectOption(`${colours} Color Mode`));
      assert.equal(new Set(await player.cells()).size, colours);
      assert.match(
        (await player.light(4).getAttribute('aria-label')) ?? '',
        /^Row 2, column 2, square 5, (red|yellow|green|blue)$/,
      );
      await photograph(`square-${colours}`);
      await player.keys(
        ...(await player.solution({ ...VARIANTS.square.rules, colours })).map((cell) => String(cell + 1)),
      );
      await player.sees('.banner', 'You WON!!!');
    }
    await player.newPuzzle('3');
    await player.choose('Puzzle Square');
    assert.equal(await mode.inputValue(), '4');
  });

  it('Demo Mode deals until any input, and leaves the game untouched', async () => {
    const { player } = scene;
    await player.choose('Puzzle Square');
    await player.click(0);
    const [before, began] = [await player.cells(), performance.now()];
    let shown = 0;
    for (const [deal, stop] of [
      [2, () => player.keys('5')],
      [1, () => player.light(4).click({ force: true })],
      [1, () => player.light(4).click({ force: true, button: 'right' })],
      [1, () => player.keys('Control+z')],
    ] as const) {
      await player.button('Demo Mode').click({ clickCount: deal });
      const from = performance.now();
      await player.sees('.notice', new RegExp(`deal ${deal}, press`));
      assert.equal(await player.view.locator('#par').isVisible(), false);
      shown += performance.now() - from;
      await stop();
      await player.sees('.notice', /^Make all the squares/);
      await player.sees('main > .spoken >> nth=0', /^Stopped/);
    }
    await player.keys('Shift+Slash');
    await player.view.getByLabel('Square 5 changes 2, 4, 5, 6, 8').waitFor();
    assert.deepEqual(
      [await player.cells(), await player.text('#moves'), await player.marked('pencil')],
      [before, '1', []],
    );
    const seconds = Number((await player.text('#time')).slice(-2));
    assert.ok(seconds * 1000 < performance.now() - began - shown / 2, 'the demo ran the clock');
    await player.keys('Escape');
  });

  it('edit mode sets single lights, tells whether they can be won, and plays them', async () => {
    const { player } = scene;
    await player.newPuzzle('5');
    await player.dealt(() => player.keys('e'));
    await player.button('Clear').click();
    await player.click(0);
    await player.sees('.notice', /^Not winnable/);
    await player.click(1, 5);
    await player.sees('.notice', 'Winnable in 1 press.');
    assert.equal(await player.button('Redo').isDisabled(), true);
    await photograph('edit');
    await player.dealt(() => player.button('Play').click());
    assert.equal(await player.win(classic(5)), 1);
  });

  it('a double click on Cancel does nothing to the game, and the drawing can be brought back', async () => {
    const { workbench, player } = scene;
    await player.newPuzzle('5');
    const game = await player.cells();
    await player.dealt(() => player.keys('e'));
    await player.click(0, 1, 5);
    const drawing = await player.cells();
    await player.dealt(() => player.button('Cancel').click());
    await player.button('Chase Lights').hover();
    await workbench.page.mouse.down({ clickCount: 2 });
    await workbench.page.mouse.up({ clickCount: 2 });
    await player.settled();
    await player.focused();
    assert.equal(await player.cells(), game);
    await player.sees('.notice', /^Your drawing was dropped/);
    await photograph('dropped');
    await player.dealt(() => player.button('Bring It Back').click());
    assert.equal(await player.cells(), drawing);
    await player.dealt(() => player.keys('Escape'));
  });

  it('a double click on Help leaves it open', async () => {
    const { player } = scene;
    await player.button('Help').dblclick({ delay: 60 });
    await player.settled();
    await player.sees('.sheet h2', /How to Play/);
    await player.keys('Escape');
    await player.settled();
  });

  it('a Flip board shows each light’s shape, and is won', async () => {
    const { player } = scene;
    const board = playable(codes[5].code) ?? assert.fail();
    await player.open(toFlip(board));
    assert.equal(await player.view.locator('.light svg').count(), 12);
    await photograph('flip');
    await player.win(board.rules);
  });

  it('a large board, which is drawn in tiles, takes a click and a right click on the light under the pointer', async () => {
    const { workbench, player } = scene;
    await player.open(`${'0'.repeat(1599)}1`);
    await player.keys('Control+End');
    await player.settled();
    const { x, y } = (await player.light(1599).boundingBox()) ?? assert.fail();
    await workbench.page.mouse.click(x - 3 * 24 + 2, y - 2 * 24 + 22);
    await workbench.page.mouse.click(x - 24 + 22, y + 2, { button: 'right' });
    await until(() => player.cursor(), 1598);
    await workbench.page.mouse.move(x - 5 * 24, y - 5 * 24);
    await until(() => player.previewed(), 5);
    await workbench.run('lightsOut.copyBoard');
    const rows = (await workbench.clipboard()).trim().split('\n').slice(-4);
    assert.deepEqual(
      rows.map((row) => row.slice(-5)),
      ['01000', '11100', '01000', '00001'],
    );
    const lit = await player.view
      .locator('.face[data-hue=on]')
      .evaluateAll((paths) => paths.map((path) => path.getAttribute('d')));
    assert.deepEqual(
      [lit.join().split('M').length - 1, await player.view.locator('.mark[data-mark=pencil]').count()],
      [6, 1],
    );
  });

  it('a long, thin board scrolls only along its length', async () => {
    const { player } = scene;
    for (const [size, scrolls] of [
      ['3x100', [true, false]],
      ['100x3', [false, true]],
    ] as const) {
      await player.start('classic', size);
      const overflow = await player.view
        .locator('.scroller')
        .evaluate((box) => [box.scrollWidth > box.clientWidth, box.scrollHeight > box.clientHeight]);
      assert.deepEqual(overflow, scrolls);
    }
  });

  it('a 100×100 board scrolls with the cursor, and is won by ear and keys', async () => {
    const { player } = scene;
    const lit = [0, 1, 100, 9899, 9998, 9999];
    await player.open(`${Array.from({ length: 1e4 }, (_, cell) => Number(lit.includes(cell))).join('')}\n`);
    await player.keys('Control+End', 'l');
    await player.sees('[role=status]', 'Row 100: columns 99, 100.');
    const [light, field] = [
      await player.light(9999).boundingBox(),
      await player.view.locator('.field').boundingBox(),
    ];
    assert.ok(
      light &&
        field &&
        light.width === 24 &&
        light.y + 24 <= field.y + field.height &&
        light.x + 24 <= field.x + field.width,
    );
    await player.keys('Space');
    await player.sees('[role=status]', '3 lit. 1 move.');
    await player.keys('h');
    await player.sees('[role=status]', /^Hint: Row 1, column 1\./);
    await player.keys('Space');
    await player.sees('[role=status]', /^YOU WIN!/);
  });
});
