import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import type { Mementos } from '../../src/host/store/storage';

export function inProject(name: string): vscode.Uri {
  return vscode.Uri.joinPath(vscode.workspace.workspaceFolders?.[0].uri ?? assert.fail('no folder'), name);
}

/** A store that the test can fill, inspect and make fail. */
export class Memory implements vscode.Memento {
  data: Record<string, unknown> = {};
  synced: readonly string[] = [];
  failure: Error | undefined;

  keys = () => Object.keys(this.data);
  get = ((key: string) => this.data[key]) as vscode.Memento['get'];
  setKeysForSync = (keys: readonly string[]) => void (this.synced = keys);

  update(key: string, value: unknown): Promise<void> {
    if (this.failure) return Promise.reject(this.failure);
    this.data = JSON.parse(JSON.stringify({ ...this.data, [key]: value })) as Record<string, unknown>;
    return Promise.resolve();
  }
}

export function memories(globalState = new Memory()) {
  return { globalState, workspaceState: new Memory() } satisfies Mementos;
}
