import assert from 'node:assert/strict';
import { build, dailyDesign } from '../../src/engine/levels';
import { dayOf } from '../../src/game/calendar';
import { Player } from '../support/player';
import { releasedPackage, VSIX } from '../support/programs';
import { startServer, type Server } from '../support/server';
import { stage } from '../support/stage';
import { until } from '../support/until';
import { Workbench } from '../support/workbench';

describe('an update in place from the released package', () => {
  let server: Server | undefined;
  after(() => server?.stop());

  it('keeps the game, levels reached, daily results and help, with an old window still open', async () => {
    server = await startServer(stage.codeServer, [releasedPackage()]);
    const workbench = await Workbench.open(server, stage.browser, { files: { 'notes.txt': '' } });
    const stale = await Workbench.inContext(server, workbench.context, {});
    const [player, old] = [new Player(workbench), new Player(stale)];
    const show = async (who: Player, heading: RegExp, command: string, ...args: unknown[]) => {
      await who.workbench.page.bringToFront();
      await who.workbench.run(`lightsOut.${command}`, ...args);
      await who.sees('h1', heading);
    };
    await show(old, /^Level 1/, 'pickLevel', 1);

    await show(player, /^Daily/, 'daily');
    const date = new Date();
    const moves = await player.win(
      build(dailyDesign(dayOf({ time: date.getTime(), offset: date.getTimezoneOffset() }))).rules,
    );
    for (const command of ['restart', 'hint']) await workbench.run(`lightsOut.${command}`);
    await show(player, /^Level 1/, 'pickLevel', 1);
    await workbench.run('lightsOut.hint');
    await player.click(4);
    await show(player, /^Level 2/, 'next');
    await workbench.run('lightsOut.hint');
    await player.click(0, 8);
    const cells = await player.cells();

    await workbench.openFile('notes.txt');
    await workbench.run('workbench.action.previousEditor');
    await workbench.run('workbench.action.moveEditorToRightGroup');
    const groups = () => workbench.page.locator('.editor-group-container .tabs-container').allInnerTexts();
    await until(groups, ['notes.txt', 'Lights Out']);

    await server.install(VSIX);
    await workbench.reload();
    await show(player, /^Level 2 3×3 · helped$/, 'resume');
    await player.button('Journey').waitFor();
    assert.deepEqual([await player.cells(), await player.text('#moves')], [cells, '2']);
    await workbench.run('lightsOut.undo');
    await player.sees('#moves', '1');
    await player.focused();
    await player.keys('j');
    await player.sees('.page h1', 'Journey');
    assert.deepEqual(await groups(), ['notes.txt', 'Lights Out']);
    await player.keys('Escape');

    await stale.page.bringToFront();
    await old.click(4);
    assert.equal(await old.button('Journey').count(), 0);
    await workbench.page.bringToFront();
    await workbench.run('lightsOut.copyResult');
    assert.match(await workbench.clipboard(), new RegExp(`\n★★★ · ${moves} moves .*\nStreak: 1$`));
    // The other window's win arrives in VS Code's own time, with no event, so only a fresh look shows it.
    const records = async () => {
      await workbench.run('lightsOut.records');
      return player.text('.figures');
    };
    await until(records, /Endless level 2 Level stars 3 Streak 1/);
    await workbench.close();
  });
});
