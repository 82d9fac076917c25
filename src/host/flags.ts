import * as vscode from 'vscode';
import { isRandomizable, variantFor } from '../game/origin';
import { isWon } from '../game/table';
import type { Snapshot } from '../protocol';
import { tableOf, type State } from '../session/state';

/** Context keys, for the `when` clauses of the manifest. */
export class Flags {
  private readonly values = new Map<string, boolean>();

  show(
    state: State,
    { origin, editing, par, canUndo, canRedo }: Snapshot,
    open: boolean,
    focused: boolean,
  ): void {
    const table = tableOf(state);
    const won = isWon(table);
    const flags = {
      open,
      editing,
      won,
      canUndo,
      canRedo,
      playing: !won && !editing,
      unwinnable: par.kind === 'unwinnable',
      random: !editing && isRandomizable(origin),
      hasPack: state.pack !== undefined,
      hasDemo: variantFor(origin, table.board.rules).modes === true,
      // A key that a player rebound in version 1 has these in its clause. B now works with no job too.
      blurred: !focused,
      jobEnded: open,
    };
    for (const [name, value] of Object.entries(flags)) {
      if (this.values.get(name) === value) continue;
      this.values.set(name, value);
      void vscode.commands.executeCommand('setContext', `lightsOut.${name}`, value);
    }
  }
}
