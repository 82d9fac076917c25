import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { withWin } from '../../src/game/earn';
import type { Game } from '../../src/game/game';
import { current } from '../../src/game/history';
import { levelReached, sumOf } from '../../src/game/progress';
import { saveGame } from '../../src/game/saved/game';
import { Storage } from '../../src/host/store/storage';
import { Wishes } from '../../src/host/store/wishes';
import game1 from '../fixtures/game-1.json';
import pack from '../fixtures/pack-1.json';
import records1 from '../fixtures/records-1.json';
import { board } from '../support/boards';
import { gameOn } from '../support/session';
import { until } from '../support/until';
import { inProject, memories } from './project';

const GAME = gameOn(board('110/100/000'));
const NOW = { time: 1e12, offset: 0 };

function window(mementos = memories(), { hasFolder = true, folder = 'kept' } = {}) {
  const warnings: { message: string; file?: vscode.Uri }[] = [];
  const storage = new Storage(
    mementos,
    { folder: inProject(folder), warn: (message, file) => warnings.push({ message, file }) },
    hasFolder,
  );
  const win = () => {
    const won = { ...current(GAME.history), moves: 1 };
    storage.saveProgress(withWin(storage.progress(), won, 1, storage.writer(), NOW).progress);
  };
  return {
    ...mementos,
    storage,
    warnings,
    win,
    wins: () => Object.values(storage.progress().games).reduce((sum, { by }) => sum + sumOf(by).wins, 0),
  };
}

describe('storage', () => {
  it('keeps the game in workspace state, or in global state with no folder', () => {
    const [inFolder, bare] = [window(), window(memories(), { hasFolder: false })];
    for (const { storage } of [inFolder, bare]) storage.saveGame(GAME);
    assert.deepEqual(
      [inFolder.workspaceState.keys(), inFolder.globalState.keys(), bare.globalState.keys()],
      [['game.2'], [], ['game.2']],
    );
    assert.deepEqual(window(inFolder).storage.loadGame(), GAME);
  });

  it('offers the size and the colours that the first release stored', () => {
    const { globalState } = memories();
    globalState.data = { 'choice.size.knight': '7', 'choice.colours.square': '4' };
    const wishes = new Wishes(globalState);
    assert.deepEqual([wishes.of('knight').size, wishes.of('square').colours], ['7', 4]);
  });

  it('keeps the last pack', () => {
    const first = window();
    const { name, puzzles, broken } = pack;
    first.storage.savePack({ name, puzzles, broken });
    assert.deepEqual(window(first).storage.loadPack(), { name, puzzles, broken });
  });

  for (const [kind, data] of [
    ['damaged', { ...saveGame(GAME), at: 7 }],
    ['newer', { version: 3, future: true }],
  ] as const) {
    it(`keeps a ${kind} save aside, says so once, and plays on`, async () => {
      const first = window();
      first.workspaceState.data['game.2'] = data;
      assert.equal(first.storage.loadGame(), undefined);
      first.storage.saveGame(GAME);
      await until(() => first.workspaceState.data['game.2'], saveGame(GAME));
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

  it('keeps the damaged records of both stores, each in a file of its own', async () => {
    const { globalState, workspaceState, storage, warnings } = window();
    [globalState.data['records.2'], workspaceState.data['records.2']] = ['one', 'two'];
    storage.progress();
    await until(() => new Set(warnings.map(({ file }) => file?.path)).size, 2);
  });

  it('leaves an unreadable save in place while no copy of it can be made', async () => {
    const { storage, workspaceState, warnings } = window(memories(), { folder: 'notes.txt/kept' });
    workspaceState.data['game.2'] = 'garbled';
    storage.loadGame();
    storage.saveGame(GAME);
    await until(() => warnings.at(0)?.message, /could not save/);
    assert.equal(workspaceState.data['game.2'], 'garbled');
    storage.dispose();
  });

  it('reports a failed write once, and tries again', async () => {
    const { storage, workspaceState, warnings } = window();
    workspaceState.failure = new Error('disk full');
    storage.saveGame(GAME);
    storage.saveGame(GAME);
    await until(() => warnings.at(0)?.message, /disk full/);
    workspaceState.failure = undefined;
    await until(() => workspaceState.data['game.2'], saveGame(GAME));
    assert.equal(warnings.length, 1);
  });

  it('has one save on its way at a time, and sends the latest after it, with a win or on closing', async () => {
    const games = [1, 2, 3].map((revision): Game => ({ ...GAME, seen: [['a', revision]] }));
    for (const then of ['accepted', 'won', 'closed']) {
      const { storage, workspaceState, win } = window();
      const sent: { key: string; value: unknown; accept: () => void }[] = [];
      workspaceState.update = (key, value) => new Promise((accept) => sent.push({ key, value, accept }));
      const saves = () => sent.flatMap(({ key, value }) => (key === 'game.2' ? [value] : []));
      for (const game of games) storage.saveGame(game);
      assert.equal(saves().length, 1);
      if (then === 'accepted') sent[0].accept();
      else if (then === 'won') win();
      else storage.dispose();
      await until(saves, [saveGame(games[0]), saveGame(games[2])]);
    }
  });

  it('syncs the records, and mends them when another window overwrites a win', async () => {
    const a = window();
    const b = window(memories(a.globalState));
    assert.deepEqual(a.globalState.synced, ['records.2', 'records.1']);
    a.win();
    await Promise.resolve();
    a.globalState.data = {};
    b.win();
    await until(a.wins, 2);
    await until(b.wins, 2);
    a.storage.resetProgress(NOW.time);
    await until(b.wins, 0);
  });
});

describe('storage after an update', () => {
  function updated() {
    const mementos = memories();
    const rounds = [...game1.rounds, { ...game1.rounds[1], origin: { kind: 'level', level: 7 } }];
    mementos.workspaceState.data = { game: { ...game1, rounds }, writer: 'wk3j9x1' };
    mementos.globalState.data = { 'records.1': records1 };
    return window(mementos);
  }

  it('takes over the game and the records, and leaves the old ones as they were', () => {
    const first = updated();
    const old = () => [first.workspaceState.data.game, first.globalState.data['records.1']];
    const before = structuredClone(old());
    const game = first.storage.loadGame();
    first.win();
    assert.deepEqual([game?.history.rounds.length, old(), first.warnings], [5, before, []]);
    const second = window(first);
    assert.deepEqual(
      [second.storage.loadGame(), levelReached(second.storage.progress()), second.wins()],
      [game, 8, 10],
    );
  });

  it('is not harmed by a window of the old release, and counts its wins', () => {
    const first = updated();
    first.storage.loadGame();
    first.storage.saveGame(GAME);
    first.win();
    // That window writes back all that it knew, which leaves out the new keys.
    first.globalState.data = {
      'records.1': { ...records1, games: { ...records1.games, own: { by: { wk3j9x1: [1, 0] } } } },
    };
    first.workspaceState.data.game = game1;
    const second = window(first);
    assert.deepEqual(
      [second.storage.loadGame(), levelReached(second.storage.progress()), second.wins()],
      [GAME, 8, 11],
    );
  });

  it('does not bring back what a reset erased', () => {
    const { storage, wins } = updated();
    storage.resetProgress(NOW.time);
    storage.loadGame();
    assert.deepEqual([wins(), levelReached(storage.progress())], [0, 1]);
  });
});
