import type * as vscode from 'vscode';
import type { Game } from '../../game/game';
import type { Pack } from '../../game/pack';
import { merge, noProgress, type Progress } from '../../game/progress';
import { loadGame, saveGame } from '../../game/saved/game';
import { loadPack, loadProgress, savePack } from '../../game/saved/stores';
import { loadGame1, loadRecords1, recovered, type Game1 } from '../../game/saved/version1';
import { Shelf, type Keeper } from './shelf';

/** The version is in the key, so that neither Settings Sync nor another window hands one release another's data. */
const [PROGRESS, RECORDS_1] = ['records.2', 'records.1'];

export type Mementos = Pick<vscode.ExtensionContext, 'globalState' | 'workspaceState'>;

/** The game and the player's progress, and where they are stored. See docs/formats.md. */
export class Storage implements vscode.Disposable {
  private readonly game: Shelf<Game>;
  private readonly game1: Shelf<Game1>;
  private readonly pack: Shelf<Pack>;
  /** The shared progress, and this workspace's own copy, which mends it if another window overwrites it. */
  private readonly copies: readonly Shelf<Progress>[];
  private readonly records1: readonly Shelf<Progress>[];
  private unsaved: Game | undefined;
  private merged: { from: readonly (Progress | undefined)[]; progress: Progress } | undefined;

  constructor(
    private readonly mementos: Mementos,
    keeper: Keeper,
    hasFolder: boolean,
  ) {
    const { globalState, workspaceState } = mementos;
    globalState.setKeysForSync([PROGRESS, RECORDS_1]);
    // VS Code deletes the workspace state of a closed window that had no folder.
    const home = hasFolder ? workspaceState : globalState;
    const both = [globalState, workspaceState];
    this.game = new Shelf(home, 'game.2', loadGame, keeper);
    this.game1 = new Shelf(home, 'game', loadGame1, keeper);
    this.pack = new Shelf(home, 'pack.1', loadPack, keeper);
    this.copies = both.map((memento) => new Shelf(memento, PROGRESS, loadProgress, keeper));
    this.records1 = both.map((memento) => new Shelf(memento, RECORDS_1, loadRecords1, keeper));
  }

  loadGame(): Game | undefined {
    const game = this.game.read();
    const earlier = game ? undefined : this.game1.read();
    if (!earlier) return game;
    const records = this.records1.map((shelf) => shelf.read() ?? noProgress()).reduce(merge);
    this.saveProgress(recovered(records, earlier));
    this.saveGame(earlier.game);
    return earlier.game;
  }

  /**
   * VS Code sends all of a memento at each write, so a held key could choke a remote's link. One save is on
   * its way at a time, and the page's backup covers the one that waits.
   */
  saveGame(game: Game): void {
    const sending = this.unsaved !== undefined;
    this.unsaved = game;
    if (sending) return;
    void this.game.write(saveGame(game)).then(() => {
      const { unsaved } = this;
      this.unsaved = undefined;
      if (unsaved && unsaved !== game) this.saveGame(unsaved);
    });
  }

  loadPack(): Pack | undefined {
    return this.pack.read();
  }

  savePack(pack: Pack): void {
    void this.pack.write(savePack(pack));
  }

  /** Every copy, merged. Wins in a window of the last release still count. */
  progress(): Progress {
    const from = [...this.copies, ...this.records1].map((shelf) => shelf.read());
    if (this.merged?.from.every((copy, i) => copy === from[i])) return this.merged.progress;
    const progress = from.reduce<Progress>((all, copy) => merge(all, copy ?? noProgress()), noProgress());
    this.merged = { from, progress };
    if (from.some(Boolean)) this.write(progress);
    return progress;
  }

  /** Reads again and merges just before writing: another window may have won since. */
  saveProgress(progress: Progress): void {
    // A win that is in the records and not in the game would count again, out of the backup.
    this.saveGameNow();
    this.write(merge(this.progress(), progress));
  }

  resetProgress(epoch: number): void {
    this.write(noProgress(epoch));
  }

  /** Not that of the last release, whose counts go on in its own windows. */
  writer(): string {
    const { workspaceState } = this.mementos;
    const stored = workspaceState.get('writer.2');
    if (typeof stored === 'string') return stored;
    const writer = `w${Math.random().toString(36).slice(2, 8)}`;
    void workspaceState.update('writer.2', writer);
    return writer;
  }

  dispose(): void {
    this.saveGameNow();
    for (const shelf of [this.game, this.game1, this.pack, ...this.copies, ...this.records1]) shelf.dispose();
  }

  private saveGameNow(): void {
    if (this.unsaved) void this.game.write(saveGame(this.unsaved));
  }

  private write(progress: Progress): void {
    for (const shelf of this.copies) {
      const stored = shelf.read();
      if (!stored || JSON.stringify(merge(stored, stored)) !== JSON.stringify(progress))
        void shelf.write(progress);
    }
  }
}
