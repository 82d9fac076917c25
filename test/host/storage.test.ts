import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { current, newGame } from '../../src/game/game';
import { save } from '../../src/game/save';
import { summarise } from '../../src/game/summary';
import { Storage } from '../../src/host/storage';
import { board } from '../support/boards';
import { until } from '../support/until';
import { inProject, memories } from './project';

const GAME = newGame({ kind: 'dealt', variant: 'classic' }, board('110/100/000'));
const NOW = { time: 1, offset: 0 };

function window(mementos = memories(), { hasFolder = true, folder = 'kept' } = {}) {
  const warnings: { message: string; file?: vscode.Uri }[] = [];
  const storage = new Storage(
    mementos,
    { folder: inProject(folder), warn: (message, file) => warnings.push({ message, file }) },
    hasFolder,
  );
  const win = () => storage.recordWin({ ...current(GAME), moves: 1 }, 1, NOW);
  return {
    ...mementos,
    storage,
    warnings,
    win,
    wins: () => summarise(storage.records(), NOW).games.at(0)?.wins ?? 0,
  };
}

describe('storage', () => {
  it('keeps the game in workspace state, or in global state with no folder', () => {
    const [inFolder, bare] = [window(), window(memories(), { hasFolder: false })];
    for (const { storage } of [inFolder, bare]) storage.saveGame(GAME);
    assert.deepEqual(
      [inFolder.workspaceState.keys(), inFolder.globalState.keys(), bare.globalState.keys()],
      [['game'], [], ['game']],
    );
    assert.deepEqual(window(inFolder).storage.loadGame(), GAME);
  });

  for (const [kind, data] of [
    ['damaged', { ...save(GAME), at: 7 }],
    ['newer', { version: 2, future: true }],
  ] as const) {
    it(`keeps a ${kind} save aside, says so once, and plays on`, async () => {
      const first = window();
      first.workspaceState.data.game = data;
      assert.equal(first.storage.loadGame(), undefined);
      first.storage.saveGame(GAME);
      await until(() => first.workspaceState.data.game, save(GAME));
      assert.equal(first.warnings.length, 1);
      const [{ message, file }] = first.warnings;
      assert.match(message, new RegExp(kind));
      assert.deepEqual(
        JSON.parse(Buffer.from(await vscode.workspace.fs.readFile(file ?? assert.fail())).toString()),
        data,
      );
      const second = window(first);
      assert.deepEqual([second.storage.loadGame(), second.warnings], [GAME, []]);
    });
  }

  it('leaves an unreadable save in place while no copy of it can be made', async () => {
    const { storage, workspaceState, warnings } = window(memories(), { folder: 'notes.txt/kept' });
    workspaceState.data.game = 'garbled';
    storage.loadGame();
    storage.saveGame(GAME);
    await until(() => warnings.at(0)?.message, /could not save/);
    assert.equal(workspaceState.data.game, 'garbled');
    storage.dispose();
  });

  it('reports a failed write once, and tries again', async () => {
    const { storage, workspaceState, warnings } = window();
    workspaceState.failure = new Error('disk full');
    storage.saveGame(GAME);
    storage.saveGame(GAME);
    await until(() => warnings.at(0)?.message, /disk full/);
    workspaceState.failure = undefined;
    await until(() => workspaceState.data.game, save(GAME));
    assert.equal(warnings.length, 1);
  });

  it('syncs the records, and mends them when another window overwrites a win', async () => {
    const a = window();
    const b = window(memories(a.globalState));
    assert.deepEqual(a.globalState.synced, ['records.1']);
    a.win();
    await Promise.resolve();
    a.globalState.data = {};
    b.win();
    await until(a.wins, 2);
    await until(b.wins, 2);
    a.storage.resetRecords(NOW);
    await until(b.wins, 0);
  });
});
