// Finds a desktop editor, or the command by which a remote terminal talks to its window.
import { existsSync, readdirSync } from 'node:fs';
import { basename, delimiter, dirname, join } from 'node:path';
import { downloadAndUnzipVSCode } from '@vscode/test-electron';
import { isProgram, onPath, THIS_MACHINE, type Machine } from './programs';

/** By command, in order of preference: the name of its app on macOS, and its folder on Windows. */
export const EDITORS = {
  code: ['Visual Studio Code', 'Microsoft VS Code'],
  'code-insiders': ['Visual Studio Code - Insiders', 'Microsoft VS Code Insiders'],
  codium: ['VSCodium', 'VSCodium'],
  cursor: ['Cursor', 'cursor/resources/app'],
} as const;

export type EditorName = keyof typeof EDITORS;

/** Where its installer puts the command, whether or not that is on the PATH. */
function usualPlaces(name: EditorName, { platform, env, root }: Machine): string[] {
  const [app, folder] = EDITORS[name];
  if (platform === 'win32')
    return [env.LOCALAPPDATA && join(env.LOCALAPPDATA, 'Programs'), env.ProgramFiles].flatMap((programs) =>
      programs ? join(programs, folder, 'bin', `${name}.cmd`) : [],
    );
  if (platform === 'darwin')
    return [root, env.HOME ?? root].flatMap((home) =>
      [name, 'code'].map((command) =>
        join(home, 'Applications', `${app}.app`, 'Contents/Resources/app/bin', command),
      ),
    );
  return [join(root, 'usr/share', name, 'bin', name), join(root, 'snap/bin', name)];
}

/** The first of these editors that is on the PATH, or else the first that is installed. */
export function findDesktop(names: readonly EditorName[], machine = THIS_MACHINE): string | undefined {
  return [
    ...names.flatMap((name) => onPath(name, machine) ?? []),
    ...names.flatMap((name) => usualPlaces(name, machine)),
  ].find((program) => basename(dirname(program)) !== 'remote-cli' && isProgram(program));
}

/** In the terminal of an SSH, container or browser window, the command that talks to that window. */
export function findRemote({ env } = THIS_MACHINE): string | undefined {
  if (!env.VSCODE_IPC_HOOK_CLI) return undefined;
  return (env.PATH ?? '')
    .split(delimiter)
    .filter((folder) => basename(folder) === 'remote-cli' && existsSync(folder))
    .flatMap((folder) => readdirSync(folder).map((name) => join(folder, name)))
    .find(isProgram);
}

/** @vscode/test-electron 2 names `Electron` on macOS, where newer apps have one executable of another name. */
export function realExecutable(named: string): string {
  const folder = dirname(named);
  if (existsSync(named) || basename(folder) !== 'MacOS') return named;
  const files = readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isFile());
  return files.length === 1 ? join(folder, files[0].name) : named;
}

export async function downloadDesktop(): Promise<string> {
  return realExecutable(await downloadAndUnzipVSCode());
}
