import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { BRIEF } from '../../src/builds/job';
import { resize } from '../support/geometry';
import { MARKUP, PROJECT, waiting } from '../support/project';
import { writeFiles } from '../support/server';
import { useWindow } from '../support/stage';
import { until } from '../support/until';

declare const workbenchServices: Promise<{
  extensionService: { getExtensionsStatus(): Record<string, { activationTimes?: object }> };
}>;

const KEY = 'Control+Shift+9';
const [EDITOR, TERMINAL] = ['.editor-instance .monaco-editor', '.terminal-wrapper'];

const watcher = (command: string) =>
  waiting('watcher', {
    command,
    isBackground: true,
    problemMatcher: {
      pattern: { regexp: '^(never)$', file: 1 },
      background: { activeOnStart: true, beginsPattern: '^begin', endsPattern: '^ready' },
    },
  });

describe('the one key', () => {
  const scene = useWindow({ files: { ...PROJECT, 'left.txt': '', 'right.txt': '' } });
  const toggle = async () => {
    await scene.workbench.focusSettled();
    await scene.player.keys(KEY);
  };
  /** Goes to the game and back with its tab closed, and then with its tab behind a file. */
  async function thereAndBack(work: () => Promise<unknown>, isBack: () => Promise<boolean>): Promise<void> {
    const { workbench, player } = scene;
    await workbench.run('workbench.action.closeAllEditors');
    await workbench.openFile('left.txt');
    await workbench.run('workbench.action.newGroupRight');
    await workbench.openFile('right.txt');
    for (let turn = 0; turn < 2; turn++) {
      await work();
      await toggle();
      await player.focused();
      await toggle();
      await until(isBack);
      await workbench.run('workbench.action.focusFirstEditorGroup');
      await workbench.openFile('left.txt');
      await workbench.run('workbench.action.focusSecondEditorGroup');
    }
  }

  it('leads back to the file that one came from, and not to the one that the game covers', () =>
    thereAndBack(
      () => scene.workbench.openFile('right.txt'),
      () => scene.workbench.focusIsIn('.monaco-editor[data-uri$="right.txt"]'),
    ));

  it('opens the game from Settings, which may be a dialog', () =>
    thereAndBack(
      async () => {
        await scene.workbench.run('workbench.action.openSettings');
        await until(() => scene.workbench.focusIsIn('.settings-editor'));
      },
      () => scene.workbench.focusIsIn('.editor-instance'),
    ));

  it('keeps a file that is unsaved in such a dialog', async () => {
    const { workbench, player } = scene;
    await workbench.run('workbench.action.closeAllEditors');
    await workbench.openFile('left.txt');
    await workbench.run('workbench.action.openSettings');
    await until(() => workbench.focusIsIn('.settings-editor'));
    await workbench.run('settings.switchToJSON');
    await until(() => workbench.focusIsIn('.monaco-editor[data-uri$="settings.json"]'));
    await player.keys('Space');
    await toggle();
    await player.focused();
    await workbench.page.locator('.tab.dirty', { hasText: 'settings.json' }).click();
    await workbench.run('workbench.action.revertAndCloseActiveEditor');
  });

  const fills = async (part: string) =>
    (await scene.workbench.page.locator('.part.editor').isHidden()) && scene.workbench.focusIsIn(part);
  async function maximizeTerminal(): Promise<void> {
    await scene.workbench.run('workbench.action.terminal.focus');
    if (await scene.workbench.page.locator('.part.editor').isVisible())
      await scene.workbench.run('workbench.action.toggleMaximizedPanel');
    await until(() => fills(TERMINAL));
  }

  it('takes the keyboard from a terminal that fills the window, and gives both back', () =>
    thereAndBack(maximizeTerminal, () => fills(TERMINAL)));

  it('takes the keyboard from it with no file open', async () => {
    await scene.workbench.run('workbench.action.closeAllEditors');
    await maximizeTerminal();
    await toggle();
    await scene.player.focused();
    await toggle();
    await until(() => fills(TERMINAL));
  });

  it('leaves its size alone once the player has been there since', async () => {
    const { workbench, player } = scene;
    await maximizeTerminal();
    await toggle();
    await player.focused();
    await workbench.page.locator(TERMINAL).click();
    await workbench.focusSettled();
    await player.click(0);
    await toggle();
    await until(() => workbench.focusIsIn(TERMINAL));
    await setTimeout(500);
    assert.ok(await workbench.page.locator('.part.editor').isVisible());
  });

  it('gives the window back to such a terminal when its program calls', async () => {
    const { workbench, player } = scene;
    await maximizeTerminal();
    await workbench.page.locator('.terminal-command-decoration').first().waitFor({ state: 'attached' });
    await workbench.page.keyboard.type(String.raw`node wait.js ask; printf '\a'; read -r` + '\n');
    await toggle();
    await player.focused();
    writeFiles(workbench.folder, { 'ask.exit': '0' });
    await player.sees('.strip .call', /needs you/);
    await player.keys('b');
    await until(() => fills(TERMINAL));
    await player.keys('Enter');
  });
});

describe('the game’s place', () => {
  const scene = useWindow({ files: { 'left.txt': '', 'right.txt': '' } });
  const tabCounts = () =>
    scene.workbench.page
      .locator('.editor-group-container')
      .evaluateAll((all) => all.map((group) => group.querySelectorAll('.tab').length));
  const play = async () => {
    await scene.workbench.run('workbench.action.focusFirstEditorGroup');
    await scene.workbench.run('lightsOut.resume');
    await scene.player.focused();
  };
  beforeEach(async () => {
    await scene.workbench.run('workbench.action.closeAllEditors');
    await scene.workbench.openFile('left.txt');
    await scene.workbench.run('workbench.action.newGroupRight');
  });

  it('stays beside the code when a group before it closes', async () => {
    const { workbench } = scene;
    await workbench.openFile('right.txt');
    await play();
    await until(tabCounts, [1, 2]);
    await workbench.page.locator('.tab', { hasText: 'left.txt' }).click({ button: 'middle' });
    await until(tabCounts, [2]);
    await workbench.gameTabs.click({ button: 'middle' });
    await until(tabCounts, [1]);
    await play();
    await until(tabCounts, [1, 1]);
  });

  it('is not over a terminal among the editors', async () => {
    await scene.workbench.run('workbench.action.createTerminalEditor');
    await until(tabCounts, [1, 1]);
    await play();
    await until(tabCounts, [1, 1, 1]);
  });

  it('follows the group that it was put in', async () => {
    const { workbench } = scene;
    await workbench.openFile('right.txt');
    await play();
    await workbench.run('workbench.action.moveEditorToFirstGroup');
    await workbench.run('workbench.action.newGroupLeft');
    await workbench.run('workbench.action.files.newUntitledFile');
    await until(tabCounts, [1, 2, 1]);
    await workbench.gameTabs.click({ button: 'middle' });
    await until(tabCounts, [1, 1, 1]);
    await play();
    await until(tabCounts, [1, 2, 1]);
  });
});

describe('waiting', () => {
  const scene = useWindow({ files: PROJECT });
  const finish = (name: string, code: number) =>
    writeFiles(scene.workbench.folder, { [`${name}.exit`]: String(code) });
  const focusIn = (selector: string) => until(() => scene.workbench.focusIsIn(selector));
  const play = async () => {
    await scene.workbench.focusSettled();
    await scene.player.keys(KEY);
    await scene.player.focused();
  };
  const type = async (line: string) => {
    await scene.workbench.page.keyboard.type(line);
    await scene.player.keys('Enter');
  };
  const groups = () =>
    scene.workbench.page
      .locator('.editor-group-container')
      .evaluateAll((all) =>
        all.map((group) => [...group.querySelectorAll('.tab')].map((tab) => tab.textContent).join()),
      );
  const closeGame = async () => {
    await scene.workbench.gameTabs.click({ button: 'middle' });
    await until(() => scene.workbench.gameTabs.count(), 0);
  };
  /** Opens something else in the same window. */
  const open = async (kind: 'folder' | 'workspace', name: string) => {
    const { page, server, folder } = scene.workbench;
    await page.goto(`${server.url}/?${new URLSearchParams({ [kind]: join(folder, name) }).toString()}`);
    await scene.workbench.ready();
  };
  const isAwake = () =>
    scene.workbench.page.evaluate(
      async () =>
        (await workbenchServices).extensionService.getExtensionsStatus()['lights-out.lights-out']
          .activationTimes !== undefined,
    );

  it('offers the game for a task that began first, and opens it beside the code', async () => {
    const { workbench, player } = scene;
    await workbench.openFile('notes.txt');
    await workbench.runTask('markup');
    const offer = workbench.page.locator('.statusbar-item', { hasText: 'Play' });
    await offer.click();
    await player.focused();
    await player.sees('.strip .jobs', /^markup <img src=x> \$\(zap\) \*\*b\*\* 0:[1-5]\d$/);
    await player.view.getByRole('region', { name: /^Builds markup .* 0:\d\d$/ }).waitFor();
    assert.deepEqual([await groups(), await offer.count()], [['notes.txt', 'Lights Out'], 0]);
    finish('markup', 0);
    await player.sees('.spoken + .spoken', `Build succeeded: ${MARKUP}. Press B to go back to work.`);
    await player.button('Dismiss').click();
    await player.view.locator('.strip').waitFor({ state: 'hidden' });
    await player.keys('b');
    await focusIn(EDITOR);
  });

  it('rushes until a job ends that began out of sight, and then for three minutes', async () => {
    const { workbench, player } = scene;
    await closeGame();
    await workbench.runTask('markup');
    await workbench.page.locator('.statusbar-item', { hasText: 'Play' }).waitFor();
    await workbench.command('Lights Out: Rush');
    await player.sees('h1', 'Rush until the job ends');
    finish('markup', 0);
    await player.sees('.banner', '0 solved');
    await player.sees('.notice', 'The wait is over.');
    await player.keys('r');
    await player.settled();
    await setTimeout(500);
    assert.doesNotMatch((await player.view.locator('.spoken').allInnerTexts()).join(), /Restarted/);
    await player.button('Rush Again').click();
    await player.sees('h1', 'Rush three minutes');
    await player.button('End Rush').click();
    await player.button('Dismiss').click();
    await player.view.locator('.strip').waitFor({ state: 'hidden' });
  });

  it('passes the focus from Rush to the job’s own button when the job ends', async () => {
    const { workbench, player } = scene;
    await workbench.runTask('check');
    await player.sees('.strip', /check/);
    await workbench.run('lightsOut.resume');
    await player.focused();
    await player.view.locator('.strip [data-id=rush]').focus();
    finish('check', 0);
    await player.sees('.strip :focus', /^Back to Work/);
    await player.button('Dismiss').click();
  });

  it('goes in and out with one key, from an editor, a view and a terminal', async () => {
    const { player } = scene;
    for (const [enter, place] of [
      ['Control+1', EDITOR],
      ['Control+Shift+F', '.search-view .search-container'],
      ['Control+Shift+E', '.explorer-folders-view'],
      ['Control+Shift+`', TERMINAL],
    ]) {
      await player.keys(enter);
      await focusIn(place);
      for (const key of [KEY, 'b']) {
        await play();
        await player.keys(key);
        await focusIn(place);
      }
    }
  });

  it('says that a program needs you, in one line at any width, and leads to its terminal', async () => {
    const { workbench, player } = scene;
    await type(
      String.raw`node wait.js ask; printf '\033]9;<b>May I edit this rather long list of files?\a'; read -r; echo $REPLY >answer`,
    );
    await play();
    await workbench.runTask('compile');
    await player.sees('.strip .jobs', /^compile 0:\d\d \+1 running$/);
    finish('ask', 0);
    await player.sees('.strip .call', /^node wait.js ask.* needs you <b>May I edit/);
    await player.sees('.strip .more', '+1 running');
    await player.sees('.spoken + .spoken', /needs you: <b>May I .*\? Press B to go to its terminal\.$/);
    for (const width of [150, 220, 299, 300, 479, 480, 700, 1200]) {
      const { height, spills } = await player.view.locator('.strip').evaluate((strip, pixels) => {
        strip.style.width = `${pixels}px`;
        dispatchEvent(new Event('resize'));
        const box = strip.getBoundingClientRect();
        const parts = [...strip.querySelectorAll('li > *, button, .more:not([hidden])')].filter((part) => {
          const { left, right, bottom } = part.getBoundingClientRect();
          const cut = part.matches('.state') && part.scrollWidth > part.clientWidth;
          const outside = left < box.left || right > box.right || bottom > box.bottom;
          return part.checkVisibility() && (cut || outside);
        });
        strip.style.width = '';
        return { height: box.height, spills: parts.map((part) => part.textContent) };
      }, width);
      assert.deepEqual([spills, width < 480 || height], [[], width < 480 || 30], `${width} px`);
    }
    await resize(await player.frame(), [500, 500]);
    await player.view.locator('.strip [data-id=rush]').waitFor({ state: 'hidden' });
    assert.ok(((await player.view.locator('.strip .name').boundingBox())?.width ?? 0) > 45);
    await resize(await player.frame());
    await player.button('Go to Terminal').click();
    await focusIn(TERMINAL);
    await type('yes');
    await until(() => readFileSync(join(workbench.folder, 'answer'), 'utf8'), 'yes\n');
    await player.sees('.strip', /Command succeeded \+1/);
    finish('compile', 0);
    await player.sees('.strip', /^compile Build succeeded \+1 succeeded/);
  });

  it('shows a later job, and then its result, before a failure that was left standing', async () => {
    const { workbench, player } = scene;
    await workbench.runTask('check');
    finish('check', 1);
    await player.sees('.strip .failed', /^check Tests failed/);
    await resize(await player.frame(), [500, 500]);
    await setTimeout(BRIEF);
    await workbench.runTask('chore');
    await player.sees('.strip .jobs', /^chore 0:\d\d \+1 failed$/);
    finish('chore', 0);
    await player.sees('.strip', /^chore Command succeeded \+1 failed Back to Work/);
    await resize(await player.frame());
    await player.button('Dismiss').click();
  });

  it('leads to each of two failures in turn, and has room for an exit code once one is left', async () => {
    const { workbench, player } = scene;
    for (const name of ['check', 'chore']) await workbench.runTask(name);
    await resize(await player.frame(), [300, 420]);
    finish('check', 1);
    await player.sees('.strip .failed', /^check/);
    finish('chore', 3);
    await player.sees('.strip .jobs', 'chore Command failed +1 failed');
    await resize(await player.frame(), [490, 420]);
    await player.sees('.strip .jobs', 'chore Command failed +1 failed');
    // However long a result is, it is cut short within its own place.
    const overflow = await player.view.locator('.strip li').evaluate((line) => {
      line.querySelector('.state')?.append(' at some length'.repeat(9));
      return line.scrollWidth - line.clientWidth;
    });
    assert.equal(overflow, 0);
    await resize(await player.frame(), [300, 420]);
    await player.button('Show Errors').click();
    await focusIn(TERMINAL);
    await player.sees('.strip .jobs', 'check Tests failed (exit code 1)');
    await play();
    await player.sees('.spoken + .spoken', 'Tests failed (exit code 1): check. Press B to see the errors.');
    await resize(await player.frame());
    await player.button('Dismiss').click();
  });

  it('starts the build with its time left, and leads to the terminal or the problems after a failure', async () => {
    const { workbench, player } = scene;
    await workbench.runTask('typo');
    await player.sees('.strip', /Build failed \(exit code 2\)/);
    await player.button('Show Errors').click();
    await focusIn('.markers-panel');
    await workbench.command('Lights Out: Play While Building');
    await player.sees('.strip .jobs', /^compile 0:\d\d · (about 0:\d\d left|longer than usual)$/);
    await player.focused();
    finish('compile', 3);
    await player.sees('.strip .state', 'Build failed (exit code 3)');
    // In a narrow split, advice leaves the result in view.
    await player.open('11000/10000/00100/01110/00100');
    const frame = await player.frame();
    await resize(frame, [275, 482]);
    await player.keys('h');
    await player.sees('.notice', /^Hint/);
    const topmost = (selector: string) =>
      frame.locator(selector).evaluate((part) => {
        const { left, top, width } = part.getBoundingClientRect();
        return part.contains(document.elementFromPoint(left + width / 2, top + 6));
      });
    assert.deepEqual([await topmost('.strip .state'), await topmost('.notice p')], [true, true]);
    // The strip puts no button where another was.
    const places = async () => {
      const tops = [];
      for (const size of [
        [330, 480],
        [330, 720],
        [275, 330],
        [640, 340],
      ] as const) {
        await resize(frame, size);
        tops.push(
          await player.view.locator('.tools [data-id=hint]').evaluate((hint: HTMLElement) => hint.offsetTop),
        );
      }
      await resize(frame);
      return tops;
    };
    const beside = await places();
    await player.keys('b');
    await focusIn(TERMINAL);
    await until(() => frame.locator('[role=status]', { hasText: 'Build failed' }).count(), 0);
    await player.view.locator('.strip').waitFor({ state: 'hidden' });
    assert.deepEqual(await places(), beside);
  });

  it('does not name a build twice', async () => {
    finish('build', 0);
    await scene.workbench.run('workbench.action.tasks.runTask', 'build');
    await scene.player.sees('.strip li', 'Build succeeded');
  });

  it('never takes the focus from a palette that opened while the page was loading', async () => {
    const { workbench, player } = scene;
    for (const delay of [0, 60]) {
      await closeGame();
      await player.keys(KEY);
      await workbench.gameTabs.waitFor({ state: 'attached' });
      await setTimeout(delay);
      await player.keys('F1');
      await player.light(0).waitFor();
      await setTimeout(500);
      assert.ok(await workbench.focusIsIn('.quick-input-widget'), `${delay} ms`);
      await player.keys('Escape');
    }
  });

  it('opens where the player last put it', async () => {
    const { workbench, player } = scene;
    // Against the editors' own corner: in Firefox the side bar may gain a pixel or two.
    const box = () =>
      workbench.page.locator('.editor-group-container', { has: workbench.gameTabs }).evaluate((group) => {
        const [own, all] = [group, group.closest('.part.editor') ?? group].map((part) =>
          part.getBoundingClientRect(),
        );
        return [own.x - all.x, own.y - all.y, own.width, own.height];
      });
    for (const move of ['View: Move Editor Group Up', 'View: Move Editor into Next Group']) {
      await player.light(0).click();
      await until(
        () => workbench.page.locator('.editor-group-container.active .tab.active').innerText(),
        /Lights Out/,
      );
      await workbench.command(move);
      await player.focused();
      // By its answer, the host has heard of the move and asked for the layout.
      await workbench.run('lightsOut.resume');
      const place = [await groups(), await box()];
      await closeGame();
      await play();
      assert.deepEqual([await groups(), await box()], place);
    }
    await player.keys('b');
    await focusIn(EDITOR);
  });

  it('leads back to the same step of the walkthrough', async () => {
    const { workbench, player } = scene;
    await closeGame();
    await workbench.commandWith('Welcome: Open Walkthrough...', /walkthrough/, 'Get Started with Lights Out');
    const step = workbench.page.locator('.getting-started-step', { hasText: 'Meet the family' });
    // VS Code focuses a step a moment after it is chosen, which would take the focus from the game.
    await step.evaluate(
      (element: HTMLElement) =>
        new Promise((focused) => {
          element.addEventListener('focus', focused);
          element.click();
        }),
    );
    await play();
    await player.keys('b');
    await focusIn('.gettingStartedContainer');
    await until(() => step.getAttribute('class'), /expanded/);
    await play();
    await workbench.run('workbench.action.moveEditorToRightGroup');
    await until(async () => (await groups()).at(1), 'Lights Out');
    await workbench.run('lightsOut.backToWork');
    await workbench.page.locator('.editor-group-container.active').filter({ has: step }).waitFor();
    assert.deepEqual(
      [await step.isVisible(), (await step.getAttribute('class'))?.includes('expanded')],
      [true, true],
    );
    // VS Code gives a command's key as a tip, unless its link has arguments. The letters work only in the game.
    assert.doesNotMatch(await step.innerText(), /Tip/);
    await step.getByText('Games', { exact: true }).click();
    await player.card('Hexagons').waitFor();
  });

  it('tells apart tasks of one name in two folders, and builds the folder of the file in view', async () => {
    const { workbench, player } = scene;
    const commands = {
      api: {},
      web: {},
      ask: { command: 'echo ${fileBasename} ${input:who} >built' },
      twin: {},
    };
    for (const [name, command] of Object.entries(commands)) {
      const tasks = [waiting('compile', { group: { kind: 'build', isDefault: true }, ...command })];
      const inputs = [{ id: 'who', type: 'promptString', description: 'Who for?' }];
      writeFiles(join(workbench.folder, name), {
        [`${name}.txt`]: '',
        'wait.js': PROJECT['wait.js'],
        '.vscode/tasks.json': { version: '2.0.0', tasks, inputs },
      });
    }
    const folders = Object.keys(commands).map((path) => ({ path, name: path.replace('twin', 'web') }));
    writeFiles(workbench.folder, { 'all.code-workspace': { folders } });
    // Now and then VS Code starts a remote workspace file with none of its folders. Only that start is tried again.
    const firstFolder = workbench.page.locator('.explorer-folders-view').getByText('api', { exact: true });
    await until(
      async () => {
        await open('workspace', 'all.code-workspace');
        await firstFolder.waitFor({ timeout: 10_000 });
        return true;
      },
      true,
      60_000,
    );
    for (const name of ['web', 'api']) {
      await workbench.openFile(`${name}/${name}.txt`);
      await workbench.command('Lights Out: Play While Building');
      await player.focused();
      await player.sees('.strip .name', `compile (${name})`);
      if (name === 'api') break;
      await player.keys(KEY);
      await focusIn(EDITOR);
    }
    finish('web/compile', 4);
    await player.sees('.strip', /^compile \(web\) Build failed \(exit code 4\) \+1/);
    await player.keys('b');
    await focusIn(TERMINAL);
    await until(() => workbench.page.locator('.terminal-wrapper.active').innerText(), /folder web/);
  });

  it('builds the file that one came from, and lets a question keep the keyboard', async () => {
    const { workbench, player } = scene;
    await workbench.run('workbench.action.focusFirstEditorGroup');
    await workbench.openFile('ask/ask.txt');
    const question = workbench.picker.getByText('Who for?').first();
    for (const answer of ['', 'hens']) {
      await play();
      await workbench.command('Lights Out: Play While Building');
      await question.waitFor();
      if (answer) break;
      await player.keys('Escape');
      await focusIn(EDITOR);
    }
    // Longer than the game waits for a task that asks nothing.
    await setTimeout(2000);
    await workbench.page.keyboard.type('hens\n');
    await until(() => readFileSync(join(workbench.folder, 'ask', 'built'), 'utf8'), 'ask.txt hens\n');
    await player.focused();
  });

  it('builds the folder of a file that the game covers, though another has its name', async () => {
    const { workbench, player } = scene;
    await workbench.run('workbench.action.joinAllGroups');
    await workbench.openFile('twin/twin.txt');
    await play();
    await workbench.command('Lights Out: Play While Building');
    await player.sees('.strip .name', 'compile (web 2)');
  });

  it('builds the first folder, and not that of a file that has been closed', async () => {
    const { workbench, player } = scene;
    finish('api/compile', 0);
    await player.sees('.strip', /compile \(api\) Build succeeded/);
    await workbench.openFile('ask/ask.txt');
    await play();
    await workbench.run('workbench.action.closeOtherEditors');
    await workbench.command('Lights Out: Play While Building');
    finish('api/compile', 7);
    await player.sees('.strip', /^compile \(api\) Build failed \(exit code 7\)/);
  });

  it('keeps out of the way of a later step that needs the file, and waits out a watcher between steps', async () => {
    const { workbench, player } = scene;
    const tasks = [
      waiting('first', {}),
      watcher('node wait.js watcher; echo ready; sleep 600'),
      waiting('last', {
        command: 'echo ${fileBasename} >built',
        group: { kind: 'build', isDefault: true },
        dependsOn: ['first', 'watcher'],
        dependsOrder: 'sequence',
      }),
    ];
    writeFiles(workbench.folder, {
      'later/later.txt': '',
      'later/wait.js': PROJECT['wait.js'],
      'later/.vscode/tasks.json': { version: '2.0.0', tasks },
    });
    await open('folder', 'later');
    await workbench.openFile('later/later.txt');
    await play();
    await closeGame();
    // A step that fails at once is reported, though the game was closed.
    finish('later/first', 2);
    await workbench.command('Lights Out: Play While Building');
    await player.sees('.strip', /^last Build failed/);
    await player.focused();
    for (let asked = 0; asked < 2; asked++) {
      await workbench.run('notifications.clearAll');
      await workbench.run('lightsOut.playWhileBuilding');
      await workbench.notifications.getByText(/needs \$\{fileBasename\}/).waitFor();
      await focusIn(EDITOR);
    }
    finish('later/first', 0);
    // Longer than a step that was run by itself waits for the next.
    await player.sees('.strip', /^last 0:(0[89]|[1-5])/);
    finish('later/watcher', 0);
    await player.sees('.strip', /^last Build succeeded/);
    assert.equal(readFileSync(join(workbench.folder, 'later', 'built'), 'utf8'), 'later.txt\n');
  });

  /** Opens a folder whose default build has these steps. Its watcher needs the file in view. */
  async function openBuildOf(...dependsOn: string[]): Promise<string> {
    const { workbench } = scene;
    const name = dependsOn.join('-');
    const tasks = [
      waiting('first', {}),
      watcher('echo ready ${fileBasename}; sleep 600'),
      { label: 'all', group: { kind: 'build', isDefault: true }, dependsOn, dependsOrder: 'sequence' },
    ];
    writeFiles(join(workbench.folder, name), {
      'notes.txt': '',
      'wait.js': PROJECT['wait.js'],
      '.vscode/tasks.json': { version: '2.0.0', tasks },
    });
    await open('folder', name);
    await workbench.openFile(`${name}/notes.txt`);
    return name;
  }

  it('does not wait for the file that a running watcher has had', async () => {
    const { workbench, player } = scene;
    const name = await openBuildOf('first', 'watcher');
    await workbench.runTask('watcher');
    await workbench.page
      .locator('.terminal-wrapper.active')
      .getByText(/^ready notes/)
      .waitFor();
    await workbench.command('Lights Out: Play While Building');
    await player.sees('.strip', /^all 0:/);
    finish(`${name}/first`, 0);
    await player.sees('.strip', /^all Build succeeded/);
  });

  it('says that a build of only watchers has no end', async () => {
    const { workbench, player } = scene;
    await openBuildOf('watcher');
    await workbench.command('Lights Out: Play While Building');
    await workbench.notifications.getByText(/keeps watching for changes/).waitFor();
    await player.focused();
  });

  it('starts the one build that ends, where a watcher is the only other', async () => {
    const { workbench, player } = scene;
    const tasks = [
      waiting('watch', { group: 'build', isBackground: true }),
      waiting('make', { group: 'build' }),
    ];
    writeFiles(join(workbench.folder, 'pair'), {
      'wait.js': PROJECT['wait.js'],
      '.vscode/tasks.json': { version: '2.0.0', tasks },
    });
    await open('folder', 'pair');
    await workbench.command('Lights Out: Play While Building');
    await player.sees('.strip .jobs', /^make 0:\d\d$/);
  });

  it('wakes with a terminal and not before, and opens the game even with no build task', async () => {
    const { workbench, player } = scene;
    await open('folder', 'watch-app');
    await workbench.openFile('watch-app/notes.txt');
    assert.equal(await isAwake(), false);
    const settings = workbench.page.locator('#vscode-workbench-web-configuration');
    // VS Code 1.99 has no activation event for terminals.
    if (!(await settings.getAttribute('data-settings'))?.includes('"codeServerVersion":"4.99.')) {
      await player.keys('Control+Shift+`');
      await until(isAwake);
      await focusIn(TERMINAL);
      await type('sleep 600');
      await play();
      await player.sees('.strip .jobs', /^sleep 600 0:\d\d$/);
    }
    await workbench.command('Lights Out: Play While Building');
    await until(() => workbench.notifications.allInnerTexts(), /no build task/);
    await workbench.page.getByRole('button', { name: 'Set Up a Build Task' }).waitFor();
    await player.focused();
  });

  it('replaces a page that outlived its extension host, and leaves the focus where it is', async () => {
    const { workbench, player } = scene;
    for (const inGame of [true, false]) {
      if (!inGame) await workbench.run('workbench.files.action.focusFilesExplorer');
      const [before, old] = [await groups(), await player.frame()];
      await workbench.server.killExtensionHosts();
      await until(() => old.isDetached(), true, 60_000);
      await player.light(0).waitFor();
      await (inGame ? player.focused() : setTimeout(500));
      assert.deepEqual(
        [await groups(), await workbench.focusIsIn('.explorer-folders-view')],
        [before, !inGame],
      );
    }
  });
});
