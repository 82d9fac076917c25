import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import manifest from '../../package.json';
import { isSolved, listPresses, fromDigits, play, type Board } from '../../src/engine/board';
import { finish } from '../../src/engine/work';
import { read } from '../../src/reader/read';
import { VARIANT_IDS, variantOf } from '../../src/game/catalog';
import { picture } from '../support/boards';
import { until } from '../support/until';

const { clipboard } = vscode.env;
const run = (name: string, ...args: unknown[]) =>
  vscode.commands.executeCommand(`lightsOut.${name}`, ...args);
const tabs = () =>
  vscode.window.tabGroups.all.flatMap((group) => group.tabs).filter(({ label }) => label === 'Lights Out');

async function copied(command = 'copyBoard') {
  await run(command);
  const reading = finish(read(await clipboard.readText(), {}));
  assert.ok(reading.kind === 'boards' && reading.boards.length === 1);
  return reading.boards[0].board;
}

/** The presses of a copied solution: its numbered steps, or else its grid of counts. */
function pressesIn(text: string, { rules: { shape } }: Board): number[] {
  const steps = [...text.matchAll(/^\d+\. row (\d+), column (\d+)$/gm)];
  if (steps.length > 0)
    return steps.map(([, row, column]) => shape.row(Number(row) - 1)[Number(column) - 1] ?? NaN);
  return listPresses(fromDigits(text.replace(/^.*[a-z].*$/gm, '').replace(/\D/g, '')));
}

async function open(text: string) {
  await clipboard.writeText(text);
  await run('openClipboard');
}

describe('in the extension host', () => {
  it('the extension sleeps until a command wakes it, and then has all its commands', async () => {
    const extension = vscode.extensions.getExtension('lights-out.lights-out');
    assert.equal(extension?.isActive, false);
    await run('newPuzzle', 4);
    const registered = await vscode.commands.getCommands();
    for (const { command } of [...manifest.contributes.commands, ...manifest.contributes.keybindings])
      assert.ok(registered.includes(command), command);
  });

  it('a size as the argument skips the picker, and there is never a second tab', async () => {
    await Promise.all([run('newPuzzle', 7), run('resume'), run('newPuzzle', '4x6')]);
    const { rules } = await copied();
    assert.deepEqual([rules.shape.rows, rules.shape.columns], [4, 6]);
    await until(() => tabs().length, 1);
  });

  it('a bad argument or text changes nothing', async () => {
    const before = await copied();
    for (const size of [2, 101, 4.5, 'big', {}]) await run('newPuzzle', size);
    await run('chooseGame', 'chess');
    await run('chooseGame', 'random', 4);
    await run('pickLevel', 99);
    for (const text of ['', '101\n01\n110', '01\n10', `${'1'.repeat(101)}\n`.repeat(3), '0'.repeat(3e6)])
      await open(text);
    assert.deepEqual(await copied(), before);
  });

  it('a keybinding’s list of arguments chooses a game and its size', async () => {
    await run('chooseGame', ['knight', 6]);
    const { rules } = await copied();
    assert.deepEqual([variantOf(rules), rules.shape.rows], ['knight', 6]);
  });

  it('chase, undo, redo and restart act on the game', async () => {
    await open('110\n100\n001');
    const seen = [];
    for (const command of ['chaseLights', 'undo', 'redo', 'restart', 'undo']) {
      await run(command);
      seen.push(picture(await copied()));
    }
    assert.deepEqual(seen, ['000/000/010', '110/100/001', '000/000/010', '110/100/001', '000/000/010']);
  });

  it('the game outlives its tab', async () => {
    const before = await copied();
    await vscode.window.tabGroups.close(tabs());
    await run('resume');
    await until(() => tabs().length, 1);
    assert.deepEqual(await copied(), before);
  });

  for (const id of VARIANT_IDS.filter((other) => other !== 'random' && other !== 'custom')) {
    it(`${id} is copied with a solution that wins, and a share code that opens it`, async () => {
      await run('chooseGame', id, 5);
      const start = await copied();
      assert.equal(variantOf(start.rules), id);
      await run('copySolution');
      assert.ok(isSolved(play(start, pressesIn(await clipboard.readText(), start)) ?? assert.fail()));
      await run('copyShareCode');
      const code = await clipboard.readText();
      await run('newPuzzle', 3);
      await open(code);
      assert.deepEqual(await copied(), start);
    });
  }

  it('a board opens from the selection, or from the whole document', async () => {
    const document = await vscode.workspace.openTextDocument({
      content: 'Stuck here:\n*..\n.*.\n..*\n**.\n',
    });
    await vscode.window.showTextDocument(document, { selection: new vscode.Range(2, 0, 5, 0) });
    await run('openSelection');
    assert.equal(picture(await copied()), '010/001/110');
    await vscode.window.showTextDocument(document, { selection: new vscode.Range(0, 0, 0, 0) });
    await run('openSelection');
    assert.equal(picture(await copied()), '100/010/001/110');
  });
});
