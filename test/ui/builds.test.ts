import assert from 'node:assert/strict';
import { MARKUP, PROJECT } from '../support/project';
import { writeFiles } from '../support/server';
import { useWindow } from '../support/stage';
import { until } from '../support/until';

describe('playing while building', () => {
  const scene = useWindow({ files: PROJECT });
  const finish = (name: string, code: number) =>
    writeFiles(scene.workbench.folder, { [`${name}.exit`]: String(code) });
  const startBuild = async () => {
    await scene.workbench.command('Lights Out: Play While Building');
    await scene.player.sees('.strip', /^compile \d/);
  };

  it('shows a task that began before the extension woke, as text', async () => {
    const { workbench, player } = scene;
    await workbench.openFile('notes.txt');
    await workbench.runTask('markup');
    await workbench.page.locator('.terminal-wrapper').getByText('Executing task').waitFor();
    await player.dealt(() => workbench.command('Lights Out: Resume'));
    await player.sees('.strip .name', MARKUP);
    await player.sees('.strip .state', /^0:\d\d\+$/);
    finish('markup', 0);
    await player.sees('.strip .state', 'Build succeeded');
    await player.button('Dismiss').click();
    await player.view.locator('.strip').waitFor({ state: 'hidden' });
  });

  it('starts the build, reports its end without moving the board or focus, and leads back to the editor', async () => {
    const { workbench, player } = scene;
    await workbench.openFile('notes.txt');
    await workbench.command('Lights Out: Play While Building');
    await player.sees('.strip', /^compile 0:0\d$/);
    await player.focused();
    await player.keys('Space');
    await player.sees('.strip', /^compile 0:0[2-9]$/);
    const place = await player.light(0).boundingBox();
    finish('compile', 0);
    await player.sees('.strip', /^compile Build succeeded Back to Work/);
    await player.sees('.spoken + .spoken', /^Build succeeded: compile/);
    assert.deepEqual([await player.light(0).boundingBox(), await player.cursor()], [place, 0]);
    await player.keys('b');
    await until(() => workbench.focusIsIn('.editor-instance .monaco-editor'));
  });

  it('says how long is left the second time, and leads to the terminal after a failure', async () => {
    const { workbench, player } = scene;
    await workbench.command('Lights Out: Play While Building');
    await player.sees('.strip', /^compile 0:\d\d · (about 0:\d\d left|longer than usual)$/);
    await player.sees('#moves', '1');
    finish('compile', 3);
    await player.sees('.strip .state', 'Build failed (exit code 3)');
    await player.keys('b');
    await until(() => workbench.focusIsIn('.terminal-wrapper'));
    const stopped = await player.text('#time');
    await workbench.runTask('check');
    await player.sees('.strip', /^check 0:0[2-9]/);
    assert.equal(await player.text('#time'), stopped);
    finish('check', 0);
    await player.sees('.strip .state', 'Tests succeeded');
  });

  it('leads to the problems when the build found some', async () => {
    const { workbench, player } = scene;
    await workbench.runTask('typo');
    await player.sees('.strip', /Build failed \(exit code 2\)/);
    await player.button('Show Errors').click();
    await until(() => workbench.focusIsIn('.markers-panel'));
  });

  it('leads to the terminal, and not to problems that another task found', async () => {
    const { workbench, player } = scene;
    await startBuild();
    finish('compile', 1);
    await player.button('Show Errors').click();
    await until(() => workbench.focusIsIn('.terminal-wrapper'));
  });

  it('leads back to the editor beside it on a click', async () => {
    const { workbench, player } = scene;
    await startBuild();
    await workbench.command('View: Move Editor into Right Group');
    await workbench.page.locator('.editor-instance .view-lines').click();
    finish('compile', 0);
    await player.button('Back to Work').click();
    await player.view.locator('.strip').waitFor({ state: 'hidden' });
    await until(() => workbench.focusIsIn('.editor-instance .monaco-editor'));
  });

  it('reports a step of a build that is run alone', async () => {
    finish('generate', 0);
    await scene.workbench.runTask('generate');
    await scene.player.sees('.strip', /^generate Build succeeded/);
  });
});

describe('playing with no build task', () => {
  const scene = useWindow();

  it('says so, offers to set one up, and still opens the game', async () => {
    const { workbench, player } = scene;
    await player.dealt(() => workbench.command('Lights Out: Play While Building'));
    await until(() => workbench.notifications.allInnerTexts(), /no build task/);
    await workbench.page.getByRole('button', { name: 'Set Up a Build Task' }).click();
    await workbench.picker.getByText(/tasks\.json/).waitFor();
  });
});
