import * as vscode from 'vscode';
import type { Moment } from '../game/calendar';
import type { Game } from '../game/game';
import { loadRecords, merge, noRecords, recordWin, type Records } from '../game/records';
import type { Round } from '../game/round';
import { load, save } from '../game/save';
import { Shelf, type Keeper } from './shelf';

/** The version is in the key, so that Settings Sync never hands one release another's records. */
const RECORDS = 'records.1';

export type Mementos = Pick<vscode.ExtensionContext, 'globalState' | 'workspaceState'>;

/** Everything that is stored, and where. See docs/formats.md. */
export class Storage implements vscode.Disposable {
  private readonly game: Shelf<Game>;
  /** The shared records, and this workspace's own copy, which mends them if another window overwrites them. */
  private readonly recordShelves: readonly Shelf<Records>[];

  constructor(
    private readonly mementos: Mementos,
    keeper: Keeper,
    hasFolder: boolean,
  ) {
    const { globalState, workspaceState } = mementos;
    globalState.setKeysForSync([RECORDS]);
    // VS Code deletes the workspace state of a closed window that had no folder.
    this.game = new Shelf(hasFolder ? workspaceState : globalState, 'game', load, keeper);
    this.recordShelves = [globalState, workspaceState].map(
      (memento) => new Shelf(memento, RECORDS, loadRecords, keeper),
    );
  }

  loadGame(): Game | undefined {
    return this.game.read();
  }

  saveGame(game: Game): void {
    this.game.write(save(game));
  }

  records(): Records {
    return this.changeRecords((records) => records);
  }

  recordWin(round: Round, par: number, now: Moment): void {
    this.changeRecords((records) => recordWin(records, round, par, this.writer(), now));
  }

  resetRecords({ time }: Moment): void {
    this.changeRecords(({ epoch }) => noRecords(Math.max(time, epoch + 1)));
  }

  /** The last answer to a picker, such as a size. */
  choice(name: string): string | undefined {
    const stored = this.mementos.globalState.get(`choice.${name}`);
    return typeof stored === 'string' ? stored : undefined;
  }

  remember(name: string, choice: string): void {
    if (this.choice(name) !== choice) void this.mementos.globalState.update(`choice.${name}`, choice);
  }

  dispose(): void {
    for (const shelf of [this.game, ...this.recordShelves]) shelf.dispose();
  }

  /** Reads again and merges just before writing: another window may have won since. */
  private changeRecords(change: (records: Records) => Records): Records {
    const copies = this.recordShelves.map((shelf) => shelf.read() ?? noRecords());
    const records = change(copies.reduce(merge));
    this.recordShelves.forEach((shelf, i) => {
      if (JSON.stringify(copies[i]) !== JSON.stringify(records)) shelf.write(records);
    });
    return records;
  }

  private writer(): string {
    const { workspaceState } = this.mementos;
    const stored = workspaceState.get('writer');
    if (typeof stored === 'string') return stored;
    const writer = `w${Math.random().toString(36).slice(2, 8)}`;
    void workspaceState.update('writer', writer);
    return writer;
  }
}
