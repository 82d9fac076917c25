// An extension for the benchmark alone. It gives the baselines, from inside the same extension host.
import { writeFileSync } from 'node:fs';
import { Session } from 'node:inspector/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import * as vscode from 'vscode';
import { until } from '../support/until';

function openEmpty(): void {
  vscode.window.createWebviewPanel('empty', 'Empty', vscode.ViewColumn.Active, {
    enableScripts: true,
  }).webview.html = '<!DOCTYPE html><p id="empty">Empty</p>';
}

/** One element that changes on a key, with a fade as long as the game's or with none. */
function openBare(fade: unknown): void {
  const { webview } = vscode.window.createWebviewPanel('bare', 'Bare', vscode.ViewColumn.Active, {
    enableScripts: true,
  });
  webview.html = `<!DOCTYPE html>
    <style>#bare { width: 50px; height: 50px; background: #000; transition: background-color ${fade ? 0.11 : 0}s ease-out } #bare.on { background: #ff0 }</style>
    <main><div id="bare"></div></main>
    <script>document.onkeydown = (event) => { event.preventDefault(); event.stopPropagation(); bare.classList.toggle('on'); };</script>`;
}

function answer(name: string, value: unknown): void {
  writeFileSync(
    `${vscode.workspace.workspaceFolders?.[0].uri.fsPath ?? '.'}/${name}.json`,
    JSON.stringify(value),
  );
}

/** The bytes of heap before and after a tab is opened and closed 100 times. */
async function churn(open: () => unknown): Promise<number[]> {
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc') as () => void;
  const tabs = () => vscode.window.tabGroups.all.flatMap((group) => group.tabs);
  const heap: number[] = [];
  for (const cycles of [20, 100]) {
    for (let i = 0; i < cycles; i++) {
      await open();
      await until(() => tabs().length, 1);
      await vscode.window.tabGroups.close(tabs());
      await until(() => tabs().length, 0);
    }
    collect();
    collect();
    heap.push(process.memoryUsage().heapUsed);
  }
  return heap;
}

/** Counts the game's function calls from now on. Started before the game loads, it misses none. */
function countCalls(): () => Promise<number> {
  const session = new Session();
  session.connect();
  void session.post('Profiler.enable');
  void session.post('Profiler.startPreciseCoverage', { callCount: true });
  return async () =>
    (await session.post('Profiler.takePreciseCoverage')).result
      .filter(({ url }) => url.includes('lights-out.lights-out'))
      .flatMap(({ functions }) => functions)
      .reduce((sum, { ranges }) => sum + ranges[0].count, 0);
}

export function activate(): void {
  let calls: (() => Promise<number>) | undefined;
  const commands = {
    empty: async () =>
      (await vscode.window.showQuickPick(['9'], { placeHolder: 'Please select a size:' })) && openEmpty(),
    bare: openBare,
    churn: async () =>
      answer('churn', [
        await churn(() => vscode.commands.executeCommand('lightsOut.resume')),
        await churn(openEmpty),
      ]),
    calls: async () => answer('calls', await (calls ??= countCalls())()),
  };
  for (const [name, run] of Object.entries(commands)) vscode.commands.registerCommand(`probe.${name}`, run);
}
