import assert from 'node:assert/strict';
import { classic } from '../../src/engine/rules';
import { puzzlesIn } from '../../src/game/journey/path';
import { audit } from '../support/audit';
import { resize } from '../support/geometry';
import { useWindow } from '../support/stage';
import { until } from '../support/until';

describe('what the player acts on is in view:', () => {
  const scene = useWindow();
  const focus = () => scene.player.view.locator(':focus').getAttribute('data-id');
  const visible = (selector: string, wanted = true) =>
    until(() => scene.player.view.locator(selector).isVisible(), wanted);
  const scrollTo = (selector: string, left: number, top: number) =>
    scene.player.view.locator(selector).evaluate(
      async (part, to) => {
        part.scrollTo(to);
        await new Promise((resolve) => part.addEventListener('scrollend', resolve, { once: true }));
      },
      { left, top },
    );
  const scrollOf = (selector: string) =>
    scene.player.view.locator(selector).evaluate(({ scrollTop }) => scrollTop);
  const lookAway = async () => {
    const { workbench, player } = scene;
    const page = await player.frame();
    // A key for a new file follows the page's handover to the workbench. A command could overtake it.
    await player.keys('Control+Alt+n');
    await until(() => page.isDetached());
    await workbench.gameTabs.click();
    await player.settled();
    await workbench.focusSettled();
  };

  it('a board that Help covers in a small tab comes back for a hint, a press and Solve', async () => {
    const { player } = scene;
    await player.open('111/101/111');
    await resize(await player.frame(), [400, 400]);
    for (const [key, part, text] of [
      ['h', '.notice', /^Hint/],
      ['h', '.notice', /^Hint/],
      ['5', '#moves', '1'],
      ['Shift+S', '.banner', 'YOU WIN!'],
    ] as const) {
      await player.keys('Shift+Slash');
      await visible('.stage', false);
      await player.keys(key);
      await visible('.stage');
      await player.sees(part, text);
    }
  });

  it('and for the strategy’s pointer, after which the keys play', async () => {
    const { player } = scene;
    for (const size of [[400, 400], undefined] as const) {
      await player.open('111/101/111');
      await resize(await player.frame(), size);
      await player.keys('t');
      await player.button('Point at This Board').click();
      await until(() => player.marked('solution'), [0, 1, 2]);
      await visible('.stage');
      await player.keys('Space');
      await player.sees('#moves', '1');
      await player.keys('Shift+Slash');
      await player.settled();
      await player.settled();
      await player.sees('.sheet:not([hidden]) .head', /^How to Play/);
      await player.keys('Escape');
      await until(() => player.marked('solution'), []);
    }
  });

  it('a board that scrolls goes to a nudge, to a hint asked for again, to a solution, a mark and a typed press', async () => {
    const { player } = scene;
    const dark = '0'.repeat(60);
    await player.open([`11${dark.slice(2)}`, `1${dark.slice(1)}`, ...Array<string>(58).fill(dark)].join('/'));
    const scroller = player.view.locator('.scroller');
    const scrolled = () => scroller.evaluate(({ scrollTop }) => scrollTop > 200);
    for (const key of ['u', 'h', 'h', 's', 'm', 'Space']) {
      await scroller.evaluate(async (part) => {
        part.scrollTo(999, 999);
        await new Promise((resolve) => part.addEventListener('scroll', resolve, { once: true }));
      });
      assert.ok(await scrolled());
      await player.keys(key);
      await until(scrolled, false);
      await player.settled();
    }
  });

  it('it goes to the lights that a chase leaves', async () => {
    const { player } = scene;
    await player.open(['1'.padEnd(60, '0'), ...Array<string>(59).fill('0'.repeat(60))].join('/'));
    await player.keys('c');
    await until(
      () => scrollOf('.scroller'),
      (top) => top > 700,
    );
  });

  it('the tools stay beside the advice under a 9×9 board', async () => {
    const { player } = scene;
    await player.open(['110000011', '100000001', ...Array<string>(7).fill('000000000')].join('/'));
    await resize(await player.frame(), [930, 765]);
    await player.keys('h');
    await player.sees('.notice', /^Hint/);
    assert.equal(
      await player.view.locator('.rail').evaluate((rail) => rail.scrollHeight - rail.clientHeight),
      0,
    );
    await resize(await player.frame());
  });

  it('it stays still under a click at its edge', async () => {
    const { workbench, player } = scene;
    await player.start('classic', 60);
    const box = (await player.view.locator('.scroller').boundingBox()) ?? assert.fail();
    await workbench.page.mouse.click(box.x + 50, box.y + box.height - 20);
    await player.sees('#moves', '1');
    await player.settled();
    assert.equal(await scrollOf('.scroller'), 0);
  });

  it('it is found where it was scrolled to, after a look at another tab', async () => {
    const { player } = scene;
    await player.start('classic', 100);
    const scroller = player.view.locator('.scroller');
    await scrollTo('.scroller', 300, 500);
    await player.dealt(() => player.keys('n'));
    await lookAway();
    assert.deepEqual(await scroller.evaluate((part) => [part.scrollLeft, part.scrollTop]), [300, 500]);
  });

  it('it stays where it was left with a hint on show, and goes to the last press after a reload', async () => {
    const { workbench, player } = scene;
    await player.start('classic', 100);
    await player.keys('h');
    await player.sees('.notice', /^Hint/);
    await scrollTo('.scroller', 900, 1234);
    await lookAway();
    assert.equal(await scrollOf('.scroller'), 1234);
    await player.keys('Control+End', 'Space');
    await player.sees('#moves', '1');
    await player.settled();
    const bottom = await scrollOf('.scroller');
    await scrollTo('.scroller', 800, 1000);
    await workbench.reload();
    await player.sees('#moves', '1');
    await player.settled();
    assert.ok(bottom > 1500);
    assert.equal(await scrollOf('.scroller'), bottom);
  });

  it('Punch Holes stays on after a look at another tab, and Undo goes to the hole', async () => {
    const { player } = scene;
    await player.start('classic', 60);
    await player.dealt(() => player.keys('e'));
    await player.button('Punch Holes').click();
    await lookAway();
    assert.equal(await player.button('Punch Holes').getAttribute('aria-pressed'), 'true');
    await player.focused();
    await player.keys('Space');
    await player.settled();
    await scrollTo('.scroller', 500, 600);
    await player.keys('Control+z');
    await until(
      () => scrollOf('.scroller'),
      (top) => top < 50,
    );
    await player.dealt(() => player.keys('Escape'));
  });

  it('it goes to the lights that Undo changes', async () => {
    const { player } = scene;
    await player.start('classic', 60);
    await player.keys('Space', 'Control+End');
    await until(
      () => scrollOf('.scroller'),
      (top) => top > 500,
    );
    await player.keys('Control+z');
    await until(
      () => scrollOf('.scroller'),
      (top) => top < 50,
    );
  });

  it('a sheet, a month and a game’s choices outlast a look at another tab, and are then forgotten', async () => {
    const { player } = scene;
    await player.start('classic', 5);
    await player.keys('Shift+Slash');
    await visible('.sheet');
    await scrollTo('.sheet .body', 0, 120);
    await lookAway();
    assert.equal(await scrollOf('.sheet .body'), 120);
    await player.keys('Escape');

    await player.view.locator('nav [data-id=calendar]').click();
    const now = await player.text('#month');
    await player.button('Earlier month').click();
    const earlier = await until(
      () => player.text('#month'),
      (month) => month !== now,
    );
    await lookAway();
    assert.equal(await player.text('#month'), earlier);

    await player.view.locator('nav [data-id=games]').click();
    await player.card('Custom Game').click();
    await player.view.locator('[data-id="colours 2"]').click();
    await lookAway();
    await until(focus, 'colours 2');
    assert.equal(await player.view.locator(':focus').getAttribute('aria-pressed'), 'true');
    await player.keys('Escape');
    await until(focus, 'custom');
    await player.view.locator('nav [data-id=calendar]').click();
    await player.sees('#month', now);
  });

  it('a long pack keeps its place and its focus, returns to the board in play, and yields both to the next', async () => {
    const { workbench, player } = scene;
    const open = async (count: number) => {
      await workbench.copy(Array(count).fill('110\n100\n000').join('\n\n'));
      await workbench.command('Lights Out: Open Board from Clipboard');
      await player.sees('.hero', new RegExp(`Boards: ${count}`));
    };
    await open(200);
    const tile = player.view.locator('.tile').nth(150);
    const id = await tile.getAttribute('data-id');
    await tile.focus();
    await workbench.focusSettled();
    await player.keys('F1');
    await workbench.picker.waitFor();
    await workbench.focusSettled();
    await player.keys('Escape');
    await until(() => player.view.locator('body').evaluate(() => document.hasFocus()));
    await until(focus, id);
    const top = await scrollOf('.page');
    await lookAway();
    await until(focus, id);
    assert.deepEqual([await scrollOf('.page'), top > 500], [top, true]);

    await player.keys('Enter');
    await player.focused();
    await player.view.locator('nav [data-id=games]').click();
    await player.card('Your Pack').click();
    await until(focus, id);
    assert.ok((await scrollOf('.page')) > 500);
    await open(199);
    await until(focus, 'continue');
    assert.equal(await scrollOf('.page'), 0);
    await player.keys('Escape');
    await player.focused();
  });

  it('a large board scrolls no further than its last light, and shows whole when it fits again', async () => {
    const { player } = scene;
    await player.start('classic', 25);
    const [frame, scroller] = [await player.frame(), player.view.locator('.scroller')];
    await resize(frame, [500, 400]);
    await player.view.locator('.grid').hover({ position: { x: 50, y: 50 } });
    await player.view.locator('.grid.hovered').waitFor();
    await scroller.evaluate((part) => part.scrollTo(999, 999));
    await until(() => player.view.locator('.grid.hovered').count(), 0);
    await player.drawn();
    const beyond = await scroller.evaluate(
      (part) => part.scrollHeight - (part.firstElementChild as HTMLElement).offsetHeight,
    );
    assert.equal(beyond, 0);
    await resize(frame);
    await until(() => scroller.evaluate((part) => [part.scrollLeft, part.scrollTop]), [0, 0]);
  });

  it('the gallery is found where it was left for a game’s choices', async () => {
    const { player } = scene;
    await player.start('classic', 5);
    await resize(await player.frame(), [800, 450]);
    await player.keys('g');
    await player.card('Knight').evaluate((card) => card.scrollIntoView({ block: 'center' }));
    const scrolled = () => scrollOf('.page');
    const before = await scrolled();
    await player.card('Knight').click();
    await player.sees('.page h1', /^Knight/);
    await player.keys('Escape');
    await player.sees('.page h1', 'Games');
    assert.deepEqual([await scrolled(), before > 50], [before, true]);
    await player.keys('Escape');
    await player.light(0).waitFor();
    await resize(await player.frame());
  });

  const focusIsSeen = () =>
    until(() =>
      scene.player.view
        .locator(':focus')
        .evaluate((part) => part.getBoundingClientRect().bottom <= innerHeight),
    );

  it('the gallery opens at the game that was chosen last, and the map at the puzzle in play', async () => {
    const { player } = scene;
    await player.start('classic', 5);
    await resize(await player.frame(), [300, 200]);
    await player.keys('g');
    await player.card('Knight').click();
    await player.dealt(() => player.button('Play').click());
    await player.keys('g');
    await player.sees(':focus', /^Knight/);
    await focusIsSeen();
    await player.keys('Escape');
    await lookAway();
    await resize(await player.frame(), [300, 200]);
    await player.keys('g');
    await player.sees(':focus', /^Knight/);
    await player.keys('Escape', 'j');
    await until(focus, 'continue');
    const tile = player.view.locator('.tile').nth(8);
    const id = await tile.getAttribute('data-id');
    await player.dealt(() => tile.click());
    await player.keys('j');
    await until(focus, id);
    await focusIsSeen();
    await player.keys('Escape');
    await player.focused();
    await player.win(puzzlesIn(0)[8].board.rules);
    await player.keys('j');
    await player.sees('.tile.next:focus .spoken', /^10\./);
    await player.keys('Escape');
    await resize(await player.frame());
  });

  it('a level’s board stays still as it is won, and Play as a drawing becomes unwinnable', async () => {
    const { workbench, player } = scene;
    const stays = async (selector: string, act: () => Promise<unknown>) => {
      await player.drawn();
      const before = await player.view.locator(selector).boundingBox();
      await act();
      await player.drawn();
      assert.deepEqual(await player.view.locator(selector).boundingBox(), before);
    };
    await player.dealt(() => workbench.run('lightsOut.pickLevel', 1));
    await stays('.field', () => player.win(classic(3)));
    await player.open('11000/10000/00000/00000/00000');
    await resize(await player.frame(), [620, 250]);
    await player.keys('e');
    await player.sees('.notice', /1 press/);
    await stays('.footer', async () => {
      await player.click(0);
      await player.button('Make it winnable').waitFor();
    });
    await player.keys('Escape');
    await resize(await player.frame());
  });

  it('a narrow tab shows all three ways out of an unwinnable board', async () => {
    const { player } = scene;
    await player.open('10000/00000/00000/00000/00000');
    // A press ends any offer of an earlier drawing, which takes a line.
    await player.click(12);
    await resize(await player.frame(), [300, 560]);
    const overhang = (last: Element) => last.getBoundingClientRect().bottom > innerHeight;
    await until(() => player.button('New board').evaluate(overhang), false);
    await resize(await player.frame());
  });

  it('the board comes to rest at any size of tab', async () => {
    const { player } = scene;
    await player.start('classic', 5);
    const [frame, restless] = [await player.frame(), [] as string[]];
    for (const height of [200, 300, 400])
      for (let width = 290; width < 540; width += 7) {
        await resize(frame, [width, height]);
        const places = await player.light(24).evaluate(async (light) => {
          const place = () =>
            new Promise(requestAnimationFrame).then(() => JSON.stringify(light.getBoundingClientRect()));
          return [await place(), await place()];
        });
        if (places[0] !== places[1]) restless.push(`${width}×${height}`);
      }
    await resize(frame);
    assert.deepEqual(restless, []);
  });

  it('a button keeps the focus when the page is arranged anew', async () => {
    const { player } = scene;
    await player.open('111/101/111');
    await player.button('Hint').focus();
    await resize(await player.frame(), [700, 260]);
    await player.view.locator('[data-arrangement=wide]').waitFor();
    assert.equal(await focus(), 'hint');
    await resize(await player.frame());
  });

  it('the size box keeps its caret, and the arrows lead out of it', async () => {
    const { player } = scene;
    await player.keys('g');
    await player.card('Knight').click();
    const box = player.view.locator('input');
    await box.click();
    await player.keys('5', 'x', '7', 'Home', 'Delete', '1', '2');
    assert.equal(await box.inputValue(), '12x7');
    await player.keys('ArrowDown');
    await until(focus, /^difficulty/);
    await player.keys('Escape', 'Escape');
    await player.light(0).waitFor();
  });

  it('a custom game’s refusal shows wherever a low tab is scrolled to, and its form ends in Play', async () => {
    const { player } = scene;
    await resize(await player.frame(), [500, 360]);
    await player.keys('g');
    await player.card('Custom Game').click();
    await player.view.locator('input').fill('2');
    for (const scroll of [0, 999]) {
      await player.view.locator('.page').evaluate((page, top) => page.scrollTo(0, top), scroll);
      await player.sees('.foot', /^Sides run from/);
      const [page, line] = await Promise.all(
        ['.page', '.foot'].map((part) => player.view.locator(part).boundingBox()),
      );
      assert.ok(page && line && line.y >= page.y && line.y + line.height <= page.y + page.height + 1);
    }
    await player.view.locator('input').fill('6');
    assert.deepEqual(await audit(await player.frame()), []);
    await player.dealt(() => player.view.locator('.foot').getByRole('button', { name: 'Play' }).click());
    await player.sees('h1', /^Custom Game 6×6/);
    await resize(await player.frame());
  });

  it('the calendar’s last month keeps the focus on its button', async () => {
    const { player } = scene;
    await player.keys('d');
    await player.sees('.page h1', 'Daily');
    const month = await player.text('#month');
    await player.button('Earlier month').click();
    await player.button('Later month').click();
    await player.keys('Enter');
    assert.deepEqual([await focus(), await player.text('#month')], ['turn -1', month]);
  });

  it('the arrows scroll the records, and do not jump to Reset', async () => {
    const { player } = scene;
    await resize(await player.frame(), [500, 300]);
    await player.keys('o');
    await player.sees('.page h1', 'Records');
    await player.keys('ArrowDown');
    await until(() => player.view.locator('.page').evaluate(({ scrollTop }) => scrollTop > 0), true);
    assert.equal(await focus(), 'lead');
  });
});
