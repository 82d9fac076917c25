import { Lag } from '../support/lag';
import { useWindow } from '../support/stage';
import { until } from '../support/until';

const SPOKEN = '.spoken[role=status]';

describe('what a screen reader is told', () => {
  const lag = new Lag();
  const scene = useWindow({ prepare: lag.prepare });
  afterEach(() => (lag.milliseconds = 0));
  const hears = (wanted: string | RegExp) => scene.player.sees(SPOKEN, wanted);
  const open = async (text: string) => {
    await scene.player.open(text);
    await hears(/Turn all the lights off/);
  };

  it('is one line for a press, what the host adds to it, and what the next key asks', async () => {
    const { player } = scene;
    await open('11000\n10000\n00000\n00000\n00000');
    await player.keys('e');
    await hears(/Winnable/);
    // With the page's timers held, only the host's answer can bring the line, however slow the machine.
    const frame = await player.frame();
    const held = await frame.evaluateHandle(() => {
      const real = window.setTimeout.bind(window);
      Reflect.set(window, 'setTimeout', (run: () => void, delay = 0) => real(run, delay && delay + 20_000));
      return real;
    });
    await player.keys('Space');
    await hears('2 lit. Not winnable.');
    lag.milliseconds = 2000;
    await player.keys('Space', 'l');
    await hears('3 lit. Winnable in 1 press. Row 1: columns 1, 2.');
    lag.milliseconds = 0;
    await held.evaluate((real) => Reflect.set(window, 'setTimeout', real));
    await player.keys('Escape');
  });

  it('has par with a new puzzle, the keys of the editor, and a verdict on each change there', async () => {
    const { player } = scene;
    await open('11000\n10000\n00000\n00000\n00000');
    await player.keys('e');
    await hears(/^Editing, .* Space sets one light, and E plays the puzzle\. 3 lit\./);
    await player.click(0);
    await hears('2 lit. Not winnable.');
    await player.click(1);
    await hears('1 lit. Not winnable.');
    await player.keys('Escape');
    await player.dealt(() => scene.workbench.run('lightsOut.pickLevel', 1));
    await hears(/^Level 1, .* 5 lit\. Par: 1 press\.$/);
  });

  it('has the presses that cancelled out, and the face of the Cube’s row', async () => {
    const { player } = scene;
    await open('110\n100\n000');
    await player.click(4, 4, 0);
    await player.keys('v');
    await until(
      () => player.view.locator('.sheet .body').getAttribute('aria-description'),
      /column 2, pressed 2 times\..* Presses that cancelled out \(Row 2, column 2, pressed 2 times\)/,
    );
    await player.keys('Escape');
    await player.start('cube');
    await player.keys('l');
    await hears(/Top face\. Row 1/);
  });

  it('differs from the last line when it has the same words', async () => {
    const { player } = scene;
    await open('010\n111\n010');
    const line = () => player.view.locator(SPOKEN).first().textContent();
    for (const ending of ['', '\u00a0', '']) {
      await player.keys('l');
      await until(line, `Row 1: column 2.${ending}`);
    }
  });

  it('has the new color of a pressed light, where there are several', async () => {
    const { player } = scene;
    await open('120\n012\n200');
    await player.keys('Control+Home', 'Space');
    await hears('Now green. 5 lit. 1 move.');
  });

  it('names the lights that a hint outlines, and those that a solution or a proof marks', async () => {
    const { player } = scene;
    await open('100\n000\n000');
    await player.keys('h');
    await hears(/^Hint: .*outlined.* Outlined: Row \d, column \d[.;]/);
    await player.keys('s');
    await hears(/Marked: Row 1, column 1; Row 1, column 3; Row 2, column 3; and 2 more\.$/);
    await player.keys('m');
    await hears(/^Marked Row \d, column \d\.$/);
    await open('10000\n00000\n00000\n00000\n00000');
    await player.keys('h');
    await hears(/stays on\. This board cannot be won\. Marked: Row 1, column 1; /);
  });

  it('has the idea of a chapter, and the way to the next', async () => {
    const { player } = scene;
    await player.keys('j');
    const name = /^1\. First Presses .{9,} Win \d+ puzzles of a chapter to open the next\.$/;
    await player.view
      .getByRole('application')
      .getByRole('toolbar', { name: 'Journey' })
      .getByRole('group', { name })
      .waitFor();
  });

  it('offers Restart once to a beginner who is lost', async () => {
    const { player } = scene;
    await player.dealt(() => player.button('Begin').click());
    await player.click(0, 0, 0, 0);
    await hears(/4 moves\. Restart is free, and from there it takes 1 press\.$/);
    await player.click(0);
    await hears(/5 moves\.$/);
  });

  it('has Help and Records to their ends, and word of a copy', async () => {
    const { workbench, player } = scene;
    const described = (selector: string) => player.view.locator(selector).getAttribute('aria-description');
    await workbench.run('lightsOut.help');
    await until(
      () => described('.sheet .body'),
      /^Turn all the lights off\. .* H, Hint\. .* in Keyboard Shortcuts\.$/,
    );
    await workbench.run('lightsOut.copyBoard');
    await hears('Board copied');
    await workbench.run('lightsOut.records');
    await until(
      () => described('.page :focus'),
      /^Journey stars, 0\. Endless level, 1\. .*First Presses .*Cube/,
    );
  });

  it('has the limit of a Rush', async () => {
    await scene.workbench.run('lightsOut.rush');
    await hears(/^Rush, three minutes\. /);
  });
});
