import assert from 'node:assert/strict';
import { join } from 'node:path';
import { writeFiles } from '../support/server';
import { contextKey } from '../support/services';
import { stage, useWindow } from '../support/stage';
import { until } from '../support/until';

const RELEASED_CLAUSE =
  "activeWebviewPanelId == 'lightsOut' && (!lightsOut.blurred || webviewFindWidgetEnabled =~ /false/) && !inputFocus && !sideBarFocus && !panelFocus && !auxiliaryBarFocus && !terminalFocus";

/** Another extension, with a text box in a webview of the side bar, and a key bound as the manual says. */
const NEIGHBOUR = {
  'package.json': {
    name: 'neighbour',
    publisher: 'test',
    version: '0.0.0',
    engines: { vscode: '^1.99.0' },
    main: 'main.js',
    contributes: {
      views: { explorer: [{ id: 'neighbour', name: 'Neighbour', type: 'webview' }] },
      keybindings: [
        {
          key: 'q',
          command: 'lightsOut.newPuzzle',
          args: 'typed',
          when: "activeWebviewPanelId == 'lightsOut' && webviewFindWidgetEnabled",
        },
        // Keyboard Shortcuts copies the clause of a key that is changed. This was B's in version 1.
        { key: 'w', command: 'lightsOut.restart', when: `${RELEASED_CLAUSE} && lightsOut.jobEnded` },
      ],
    },
  },
  'main.js': `exports.activate = () => require('vscode').window.registerWebviewViewProvider('neighbour', {
    resolveWebviewView: ({ webview }) => void (webview.html = '<textarea id="box"></textarea>'),
  });`,
};

describe('the game’s keys', () => {
  const develop = { extension: '' };
  before(() => void (develop.extension = writeFiles(join(stage.server.home, 'neighbour'), NEIGHBOUR)));
  const scene = useWindow({ develop });

  it('include VS Code’s own Undo and Redo commands', async () => {
    const { workbench, player } = scene;
    await player.open('10000/00000/00000/00000/00000');
    await player.click(6, 7);
    for (const [command, moves] of Object.entries({ undo: '1', redo: '2' })) {
      await workbench.run(command);
      await player.sees('#moves', moves);
    }
  });

  it('say that Undo has reached an earlier puzzle, and a press there destroys nothing', async () => {
    const { player } = scene;
    await player.start('classic', 4);
    const later = await player.cells();
    await player.dealt(() => player.keys('Control+z'));
    await player.click(8);
    await player.dealt(() => player.keys('Control+y'));
    assert.equal(await player.cells(), later);
    await player.start('classic', 3);
    await player.dealt(() => player.keys('Control+z'));
    await player.sees('.notice', /^This is an earlier puzzle/);
  });

  it('may be bound anew, also to a command that takes arguments', async () => {
    const { workbench, player } = scene;
    await player.open('10000/00000/00000/00000/00000');
    await player.keys('q');
    await workbench.pickerRow('4').click();
    await player.sees('h1', /4×4/);
  });

  it('work as they were bound in version 1, in the game and only there', async () => {
    const { workbench, player } = scene;
    await player.open('10000/00000/00000/00000/00000');
    await player.click(6);
    await workbench.run('workbench.action.focusStatusBar');
    await workbench.focusSettled();
    await until(() => contextKey(workbench.page, 'lightsOut.blurred'), true);
    await player.keys('w');
    await player.click(7);
    await player.sees('#moves', '2');
    await until(() => contextKey(workbench.page, 'lightsOut.blurred'), false);
    await player.focused();
    await player.keys('w');
    await player.sees('#moves', '0');
  });

  it('go on after a choice in the tab’s menu', async () => {
    const { workbench, player } = scene;
    await player.open('01000/11100/01000/00000/00011');
    for (const [i, name] of ['Copy Board', 'Copy Share Code', 'Strategy'].entries()) {
      await workbench.page
        .locator('.editor-group-container.active .editor-actions .codicon-toolbar-more')
        .click();
      // A menu ignores clicks at first.
      await workbench.page.getByRole('menuitem', { name }).hover();
      await player.keys('Enter');
      await until(() => player.view.locator('main').evaluate(() => document.hasFocus()));
      await workbench.focusSettled();
      await player.keys('Space');
      await player.sees('#moves', String(i + 1));
    }
    await player.keys('Escape');
  });

  it('come back from the side bar with a command of the game, and stay there after a cancelled reset', async () => {
    const { workbench, player } = scene;
    await workbench.run('workbench.view.explorer');
    await until(() => workbench.focusIsIn('.part.sidebar'));
    await workbench.focusSettled();
    const reset = workbench.run('lightsOut.resetRecords');
    await workbench.page.locator('.monaco-dialog-box').getByRole('button', { name: 'Cancel' }).click();
    await reset;
    await workbench.focusSettled();
    assert.ok(await workbench.focusIsIn('.part.sidebar'));
    await workbench.run('lightsOut.games');
    await until(() => player.view.locator('main').evaluate(() => document.hasFocus()));
    await workbench.focusSettled();
    await player.keys('Escape');
    await player.light(0).waitFor();
  });

  it('do nothing when they are typed in another extension’s webview', async () => {
    const { workbench, player } = scene;
    await player.open('10000/00000/00000/00000/00000');
    await player.click(6);
    const game = await player.frame();
    await workbench.run('neighbour.focus');
    const box = await until(async () => {
      for (const frame of workbench.page.frames())
        if ((await frame.locator('#box').count()) > 0) return frame.locator('#box');
      return undefined;
    });
    await box?.click();
    await workbench.page.keyboard.type('chrng');
    await player.keys('Control+z');
    // Once this is answered, so is anything that those keys sent.
    await workbench.run('lightsOut.copyBoard');
    assert.equal(await workbench.clipboard(), '11000\n11100\n01000\n00000\n00000\n');
    assert.equal(await game.locator('.page').isVisible(), false);
  });
});
