import * as vscode from 'vscode';
import type { Settings } from '../protocol';

const section = () => vscode.workspace.getConfiguration('lightsOut');

export function pageSettings(): Settings {
  return {
    themeColours: section().get('boardColours') === 'theme',
    animations: section().get('animations') !== false,
  };
}

export function watchesBuilds(): boolean {
  return section().get('watchBuilds') !== false;
}

/** As the user typed it. Empty means the last size used. */
export function defaultSize(): string {
  return String(section().get<string | number | null>('defaultSize') ?? '');
}
