import assert from 'node:assert/strict';
import { useWindow } from '../support/stage';
import { until } from '../support/until';

describe('boards as text, on screen', () => {
  const scene = useWindow({
    files: {
      'levels.txt': 'Easy \u202e$(zap) <b>\n010\n111\n010\n\nHopeless\n10000\n00000\n00000\n00000\n00000\n',
    },
  });
  const paste = async (text: string) => {
    await scene.workbench.copy(text);
    await scene.workbench.command('Lights Out: Open Board from Clipboard');
  };

  it('lays a document’s boards out as a pack, each marked, and opens an unwinnable one with its proof on offer', async () => {
    const { workbench, player } = scene;
    await workbench.openFile('levels.txt');
    await workbench.command('Lights Out: Open Board from Selection');
    await player.sees(
      '.page',
      /^levels\.txt Boards: 2 · unwinnable: 1 .* Easy \$\(zap\) <b> .*unwinnable Hopeless/,
    );
    assert.doesNotMatch(await player.view.locator('.page').innerHTML(), /\u202e/);
    await player.dealt(() => player.button('2. Hopeless, unwinnable').click());
    await player.button('Show why').waitFor();
  });

  it('asks which symbol is lit', async () => {
    const { workbench, player } = scene;
    await paste('abb\nbab\naab');
    await player.dealt(() => workbench.pick('a is lit'));
    assert.equal(await player.cells(), '100010110');
  });

  it('names the cause of a refusal, and leaves the game alone', async () => {
    const { workbench, player } = scene;
    await paste('1010\n101\n0101');
    await until(() => workbench.notifications.allInnerTexts(), /line 2: row 2 has 3 cells, not 4/);
    await paste('101\n'.repeat(101));
    await until(() => workbench.notifications.allInnerTexts(), /101×3.*100/);
    assert.equal(await player.cells(), '100010110');
    await workbench.command('Notifications: Clear All Notifications');
  });

  it('opens a share code’s link', async () => {
    const { workbench, player } = scene;
    await player.click(4);
    await workbench.command('Lights Out: Copy Share Code');
    await workbench.page.getByRole('button', { name: 'Copy as Link' }).click();
    const link = await until(
      () => workbench.clipboard(),
      /^[\w-]+:\/\/lights-out\.lights-out\/open\?code=LO1-\w{8,16}$/,
    );
    await player.newPuzzle('4');
    await workbench.command('Developer: Open URL');
    await workbench.picker.getByText(/URL to open/).waitFor();
    await workbench.picker.locator('.quick-input-box input').fill(link);
    await player.keys('Enter');
    const confirm = workbench.page.locator('.monaco-dialog-box').getByRole('button', { name: 'Open' });
    await until(async () => {
      if (await confirm.isVisible()) await confirm.click();
      return player.cells();
    }, '100010110');
  });
});
