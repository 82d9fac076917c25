import assert from 'node:assert/strict';
import { classic } from '../../src/engine/rules';
import { resize } from '../support/geometry';
import { PROJECT } from '../support/project';
import { writeFiles } from '../support/server';
import { useWindow } from '../support/stage';
import { until } from '../support/until';

describe('in the web-worker extension host', () => {
  const requests: string[] = [];
  const scene = useWindow({
    files: PROJECT,
    settings: { 'remote.extensionKind': { 'lights-out.lights-out': ['web'] } },
    prepare: (page) =>
      Promise.resolve(
        page.context().on('request', (request) => requests.push(decodeURIComponent(request.url()))),
      ),
  });

  it('a game is won, and solved in slices', async () => {
    const { player } = scene;
    await player.newPuzzle('4');
    // Only a worker fetches the extension's code through the browser.
    assert.ok(requests.some((url) => /lights-out.*dist\/game\.js/.test(url)));
    await player.win(classic(4));
    await player.newPuzzle('30');
    await player.sees('#par', /^\d+$/);
  });

  it('builds and commands on the remote side are watched from there', async () => {
    const { workbench, player } = scene;
    await workbench.run('lightsOut.playWhileBuilding');
    await player.focused();
    await player.sees('.strip', /^compile/);
    await workbench.command('Terminal: Create New Terminal');
    await workbench.page.locator('.terminal-wrapper.active .terminal-command-decoration').first().waitFor();
    await workbench.page.keyboard.type('node wait.js manual\n');
    await player.sees('.strip', /^compile [\d:]+ \+1 /);
    // A narrow strip would leave out the exit code.
    await resize(await player.frame(), [560, 500]);
    writeFiles(workbench.folder, { 'compile.exit': '0', 'manual.exit': '1' });
    await player.sees(
      '.strip',
      /^node wait.js manual Command failed \(exit code 1\) .*(Build succeeded|\+1)/,
    );
  });
});

describe('with the host on a server in another time zone', () => {
  const scene = useWindow();

  it('an open calendar shows the player’s day, and turns to a new one by itself', async () => {
    const { workbench, player } = scene;
    const session = await workbench.context.newCDPSession(workbench.page);
    const moveTo = (timezoneId: string) => session.send('Emulation.setTimezoneOverride', { timezoneId });
    const showsDayIn = (timeZone: string) =>
      until(async () => {
        const day = new Date().toLocaleDateString('en', { timeZone, month: 'long', day: 'numeric' });
        return (await player.text('.hero')).includes(`, ${day} `);
      });
    await player.start('classic', 3);
    // For the page, a minute is always about to end.
    await (await player.frame()).evaluate(() => void (Date.now = () => 59_900));
    await moveTo('Etc/GMT+12');
    await player.keys('d');
    await showsDayIn('Etc/GMT+12');
    await player.settled();
    await moveTo('Etc/GMT-14');
    await showsDayIn('Etc/GMT-14');
    // With no page to ask, the host goes by the last one.
    await workbench.run('workbench.action.closeAllEditors');
    await player.dealt(() => workbench.run('lightsOut.daily'));
    const date = new Date().toLocaleDateString('en-CA', { timeZone: 'Etc/GMT-14' });
    await player.sees('h1', new RegExp(`^Daily ${date}`));
  });
});

describe('in Restricted Mode', () => {
  const scene = useWindow({
    files: PROJECT,
    settings: { 'security.workspace.trust.enabled': true, 'security.workspace.trust.startupPrompt': 'never' },
  });

  it('a game is won, and no task is run', async () => {
    const { workbench, player } = scene;
    await player.dealt(() => workbench.command('Lights Out: Play While Building'));
    await until(() => workbench.notifications.allInnerTexts(), /Restricted Mode/);
    await player.sees('h1', /^1\.1 /);
    await player.win(classic(3));
  });
});

describe('in a virtual workspace', () => {
  const scene = useWindow();

  it('a game is won', async () => {
    const { workbench, player } = scene;
    await workbench.page.goto(`${workbench.server.url}/?folder=tmp:/`);
    await workbench.ready();
    await player.newPuzzle('3');
    await player.win(classic(3));
  });
});

describe('the walkthrough', () => {
  const scene = useWindow();

  it('shows its pictures and starts a game', async () => {
    const { workbench, player } = scene;
    await workbench.commandWith(
      'Welcome: Open Walkthrough...',
      /walkthrough/i,
      'Get Started with Lights Out',
    );
    await until(() =>
      workbench.page
        .locator('.getting-started-media img')
        .evaluate((image: HTMLImageElement) => image.naturalWidth),
    );
    // VS Code focuses the step once it has slid in, which would close a picker.
    await workbench.page.locator('.getting-started-step:focus').getByText('New Puzzle').click();
    await player.typeSize('3');
    await player.sees('h1', 'Classic 3×3');
  });
});
