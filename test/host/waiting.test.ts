import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { setImmediate, setTimeout } from 'node:timers/promises';
import * as vscode from 'vscode';
import { factsOf } from '../../src/host/wait/facts';
import { Monitor } from '../../src/host/wait/monitor';
import { dropping } from '../../src/host/wait/terminals';
import { findPowerShell } from '../support/powershell';
import { BASH } from '../support/project';
import { until } from '../support/until';
import { inProject, Memory } from './project';

const { tasks, window } = vscode;
const finish = (name: string, code: number) => writeFileSync(inProject(`${name}.exit`).fsPath, String(code));
/** The monitor takes a task's events one timer's turn after VS Code does, so a read must wait for that. */
const monitorsTurn = () => setTimeout(0);
const next = <T>(event: vscode.Event<T>) =>
  new Promise<void>((resolve) => {
    const listener = event(() => resolve(void listener.dispose()));
  }).then(monitorsTurn);

async function execute(name: string): Promise<vscode.TaskExecution> {
  return tasks.executeTask(
    (await tasks.fetchTasks()).find((task) => task.name === name) ?? assert.fail(name),
  );
}

async function start(name: string): Promise<vscode.TaskExecution> {
  return (await Promise.all([execute(name), next(tasks.onDidStartTaskProcess)]))[0];
}

const QUIET = { POWERSHELL_TELEMETRY_OPTOUT: '1', POWERSHELL_UPDATECHECK: 'Off' };

/** Runs a line in a new terminal. */
async function shell(line: string, shellPath = BASH): Promise<vscode.TerminalShellExecutionStartEvent> {
  const terminal = window.createTerminal({ shellPath, env: QUIET });
  const starts: vscode.TerminalShellExecutionStartEvent[] = [];
  const listener = window.onDidStartTerminalShellExecution((event) => {
    if (event.terminal === terminal) starts.push(event);
  });
  terminal.show();
  await until(() => terminal.shellIntegration !== undefined, true, 60_000);
  terminal.sendText(line, false);
  // PowerShell takes Enter for a line break until its line editor is up, and nothing tells when that is.
  while (starts.length === 0) {
    terminal.sendText('');
    await setTimeout(250);
  }
  listener.dispose();
  return starts[0];
}

describe('watching real tasks and terminals', () => {
  let store: Memory;
  let monitor: Monitor;
  const watch = () => {
    monitor = new Monitor(store, () => undefined);
    monitor.configure();
    monitor.setGame('visible');
  };
  const running = () => monitor.jobs().running.map(({ name, kind }) => `${kind} ${name}`);
  const ended = () =>
    monitor.jobs().ended.map(({ name, result }) => `${name} ${Object.values(result).join(' ')}`);
  const terminalOf = (name: string) => window.terminals.find((terminal) => terminal.name === name);
  const closeTerminals = async () => {
    for (const terminal of window.terminals) terminal.dispose();
    await until(() => window.terminals.length, 0);
  };

  beforeEach(() => {
    store = new Memory();
    watch();
  });
  afterEach(() => monitor.dispose());
  after(closeTerminals);

  it('reports a success once, and knows how long the second run will take', async () => {
    await start('compile');
    assert.deepEqual([running(), monitor.jobs().running[0].expected], [['build compile'], undefined]);
    finish('compile', 0);
    await until(ended, ['compile succeeded']);
    await start('compile');
    assert.deepEqual([running(), ended()], [['build compile'], []]);
    assert.ok(monitor.jobs().running[0].expected);
    assert.doesNotMatch(JSON.stringify(store.data), /compile|wait\.js/);
    finish('compile', 0);
    await until(running, []);
  });

  it('takes Ctrl+C in a task for a cancellation, and does not learn its time', async () => {
    for (const name of ['stoppable', 'sleeper']) {
      await start(name);
      (await until(() => terminalOf(name)))?.sendText('\x03', false);
      await until(ended, [`${name} cancelled`]);
      monitor.dismiss();
    }
    assert.deepEqual(store.data, {});
  });

  it('reports a task that cannot launch, in a new terminal or a reused one, and leads there', async () => {
    for (const names of [
      ['no program', 'no folder'],
      ['no folder', 'no program'],
    ]) {
      await closeTerminals();
      for (const name of names) {
        await execute(name);
        await until(ended, [`${name} unlaunched`]);
        assert.deepEqual([running(), window.terminals.length], [[], 1]);
        assert.ok(monitor.take()?.terminal === window.terminals[0]);
      }
    }
    await closeTerminals();
  });

  it('accounts for two at once: a failure and a cancellation', async () => {
    const [, check] = [await start('compile'), await start('check')];
    await until(running, ['build compile', 'test check']);
    finish('compile', 3);
    await until(ended, ['compile failed 3']);
    check.terminate();
    await until(ended, ['compile failed 3', 'check cancelled']);
    assert.equal(monitor.take()?.terminal, terminalOf('compile'));
  });

  it('reports a step by itself if a server depends on it', async () => {
    await start('prepare');
    finish('prepare', 0);
    await until(ended, ['prepare succeeded']);
    const task = (await tasks.fetchTasks()).find(({ name }) => name === 'prepare') ?? assert.fail();
    assert.deepEqual(
      factsOf(task).plans.map(({ name }) => name),
      ['in turn', 'at once'],
    );
  });

  it('reports the failure of a task that reads as a watcher, is one, or closes its terminal', async () => {
    for (const name of ['watch-app', 'rebuild', 'closing']) {
      await start(name);
      if (name === 'rebuild') assert.deepEqual(running(), []);
      if (name !== 'watch-app') finish(name, 5);
      await until(ended, [`${name} failed 5`]);
      monitor.dismiss();
    }
    await closeTerminals();
  });

  it('finds a task that began before it', async () => {
    monitor.dispose();
    await start('compile');
    await until(() => terminalOf('compile'));
    watch();
    assert.deepEqual([running(), monitor.jobs().running[0].late], [['build compile'], true]);
    finish('compile', 0);
    await until(ended, ['compile succeeded']);
    assert.deepEqual(store.data, {});
  });

  it('reports a build of steps once, under its own name', async () => {
    // Until the tasks are loaded, the command asks which one is meant.
    await tasks.fetchTasks();
    void vscode.commands.executeCommand('workbench.action.tasks.runTask', 'in turn');
    await until(running, ['build generate']);
    finish('generate', 0);
    await until(running, ['build in turn']);
    finish('link', 0);
    await until(ended, ['in turn succeeded']);
    await start('at once');
    assert.deepEqual(running(), ['build at once']);
    finish('client', 2);
    finish('server', 0);
    // A busy host gets both ends together, and a read at the first chance comes before the monitor's turn.
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1000);
    while (tasks.taskExecutions.some(({ task }) => task.name === 'at once')) await setImmediate();
    await monitorsTurn();
    assert.deepEqual([running(), ended()], [[], ['in turn succeeded', 'at once failed 2']]);
  });

  it('follows long commands in bash and PowerShell, tells Ctrl+C from failure, and stores none', async function () {
    this.timeout(600_000);
    const pwsh = await findPowerShell();
    const commands = [
      [undefined, 'cd watch-app && sleep 4 && exit 5', 'failed 5'],
      [undefined, 'TOKEN=hunter2 sleep 61', 'cancelled'],
      [pwsh, 'node -e "setTimeout(process.exit, 4000, 5)"', 'failed'],
      [pwsh, 'sleep 60', 'cancelled'],
      [pwsh, 'Start-Sleep 60', 'cancelled'],
    ] as const;
    const follow = async ([path, line, result]: (typeof commands)[number]) => {
      const { terminal } = await shell(line, path);
      const name = line.replace('TOKEN=hunter2 ', '');
      if (result === 'cancelled') {
        await until(running, (all) => all.includes(`command ${name}`));
        terminal.sendText('\x03', false);
      }
      await until(ended, (all) => all.includes(`${name} ${result}`));
    };
    await Promise.all(commands.map(follow));
    assert.deepEqual([ended().length, store.data], [commands.length, {}]);
    await closeTerminals();
  });

  it('calls no command cancelled for a line that was typed ahead, and one whose terminal is killed', async () => {
    const lines = ['sleep 4; false', 'sleep 60'];
    const [first, second] = await Promise.all(lines.map((line) => shell(line)));
    first.terminal.sendText('true');
    // Whether VS Code loses the exit code is a race within it.
    await until(ended, ([result]) => /^sleep 4; false (ended|failed 1)$/.test(result));
    monitor.dismiss();
    await until(running, ['command sleep 60']);
    second.terminal.dispose();
    await until(ended, ['sleep 60 cancelled']);
    await closeTerminals();
  });

  it('knows an npm task for a watcher by its script', async () => {
    const scripts = (await tasks.fetchTasks({ type: 'npm' })).filter(
      ({ definition }) => definition.script !== 'install',
    );
    assert.deepEqual(scripts.map((task) => `${task.name} ${factsOf(task).habit}`).sort(), [
      'link ends',
      'stamp ends',
      'types server',
    ]);
  });

  it('reports a PowerShell task once, though its terminal tells of it too', async function () {
    this.timeout(600_000);
    const options = { executable: await findPowerShell(), shellArgs: ['-NoProfile', '-Command'], env: QUIET };
    const execution = new vscode.ShellExecution('Start-Sleep 3; exit 3', options);
    const told = next(window.onDidEndTerminalShellExecution);
    await tasks.executeTask(
      new vscode.Task({ type: 'shell' }, vscode.TaskScope.Workspace, 'script', 'test', execution),
    );
    await until(ended, ['script failed 3']);
    // VS Code 1.99 sends no such event.
    if (!vscode.version.startsWith('1.99.')) await told;
    await monitorsTurn();
    assert.deepEqual([running(), ended()], [[], ['script failed 3']]);
    await closeTerminals();
  });

  it('hears a program that stays, and has VS Code keep none of its output', async () => {
    const { terminal, execution } = await shell('sh');
    const stream = execution.read();
    let read = '';
    void (async () => {
      for await (const chunk of dropping(stream)) read += chunk;
    })();
    terminal.sendText(String.raw`printf '\033]0;title\007\033]9;4;1;40\007'`);
    await until(() => monitor.jobs().running.map(({ name, progress }) => [name, progress]), [['sh', 40]]);
    assert.deepEqual(monitor.jobs().calls, []);
    terminal.sendText(String.raw`printf '\033]9;4;0\007\033]777;notify;Agent;May I?\007'`);
    await until(
      () => monitor.jobs().calls.map(({ name, message }) => [name, message]),
      [['sh', 'Agent: May I?']],
    );
    assert.deepEqual([running(), monitor.take()?.terminal === terminal], [[], true]);
    terminal.sendText('exit');
    await next(window.onDidEndTerminalShellExecution);
    let replayed = '';
    for await (const chunk of stream) replayed += chunk;
    assert.deepEqual([read.includes('May I?'), replayed], [true, '']);
  });

  it('sees nothing when the setting is off', async () => {
    const set = (value?: boolean) =>
      vscode.workspace.getConfiguration('lightsOut').update('watchBuilds', value);
    await set(false);
    monitor.configure();
    await start('compile');
    assert.deepEqual(running(), []);
    finish('compile', 1);
    await next(tasks.onDidEndTask);
    await set(undefined);
    monitor.configure();
    assert.deepEqual(ended(), []);
  });
});
