import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import * as vscode from 'vscode';
import { BRIEF } from '../../src/game/jobs';
import { Builds } from '../../src/host/builds';
import { Storage } from '../../src/host/storage';
import { until } from '../support/until';
import { inProject, memories } from './project';

const path = (name: string) => inProject(name).fsPath;
const finish = (name: string, code: number) => writeFileSync(path(`${name}.exit`), String(code));
const idle = () => until(() => vscode.tasks.taskExecutions.length, 0);

async function start(name: string): Promise<vscode.TaskExecution> {
  const task = (await vscode.tasks.fetchTasks()).find((found) => found.name === name) ?? assert.fail(name);
  const started = new Promise<void>((resolve) => {
    const listener = vscode.tasks.onDidStartTaskProcess(() => resolve(void listener.dispose()));
  });
  const execution = await vscode.tasks.executeTask(task);
  await started;
  return execution;
}

describe('watching real tasks and terminals', () => {
  let stores: ReturnType<typeof memories>;
  let builds: Builds;
  const watch = () => {
    builds = new Builds(
      new Storage(stores, { folder: inProject('kept'), warn: (message) => assert.fail(message) }, true),
      () => undefined,
    );
    builds.setWatched(true);
  };
  const running = () => builds.jobs().running.map(({ name, kind }) => `${kind} ${name}`);
  const ended = () =>
    builds.jobs().ended.map(({ name, result }) => `${name} ${Object.values(result).join(' ')}`);
  const outlastBrief = () => until(() => builds.jobs().running.every(({ elapsed }) => elapsed > BRIEF));

  beforeEach(() => {
    stores = memories();
    watch();
  });
  afterEach(async () => {
    builds.dispose();
    for (const execution of vscode.tasks.taskExecutions) execution.terminate();
    await idle();
  });

  it('reports a success once, and knows how long the second run will take', async () => {
    await start('compile');
    await until(running, ['build compile']);
    assert.equal(builds.jobs().running[0].expected, undefined);
    await outlastBrief();
    finish('compile', 0);
    await idle();
    assert.deepEqual([running(), ended()], [[], ['compile succeeded']]);
    await start('compile');
    await until(() => (builds.jobs().running.at(0)?.expected ?? 0) > BRIEF);
    assert.deepEqual(ended(), []);
    assert.doesNotMatch(JSON.stringify(stores), /compile|wait\.sh/);
  });

  it('accounts for two at once: a failure and a cancellation', async () => {
    const [, check] = [await start('compile'), await start('check')];
    await until(running, ['build compile', 'test check']);
    finish('compile', 3);
    await until(ended, ['compile failed 3']);
    check.terminate();
    await until(ended, ['compile failed 3', 'check cancelled']);
  });

  it('finds a task that began before it', async () => {
    builds.dispose();
    await start('compile');
    watch();
    assert.deepEqual([running(), builds.jobs().running[0].late], [['build compile'], true]);
    await outlastBrief();
    finish('compile', 0);
    await idle();
    assert.deepEqual([ended(), stores.workspaceState.keys()], [['compile succeeded'], []]);
  });

  it('does not take a watch task for a build', async () => {
    const execution = await start('rebuild');
    assert.deepEqual(running(), []);
    execution.terminate();
    await idle();
    assert.deepEqual(ended(), []);
  });

  it('reports a build of steps in turn once, at its end', async () => {
    await start('in turn');
    await until(running, ['build generate']);
    finish('generate', 0);
    await until(running, ['build link']);
    assert.deepEqual(ended(), []);
    finish('link', 0);
    await until(ended, ['link succeeded']);
  });

  it('reports a build of steps at once by its failure, and not by a later success', async () => {
    await start('at once');
    await until(() => running().sort(), ['build client', 'build server']);
    finish('client', 2);
    await until(ended, ['client failed 2']);
    finish('server', 0);
    await until(running, []);
    assert.deepEqual(ended(), ['client failed 2']);
  });

  it('reports a step that is run alone', async () => {
    await start('generate');
    finish('generate', 0);
    await until(ended, ['generate succeeded']);
  });

  it('lets a result replace an earlier one that was shown, unless that was a failure', async () => {
    for (const [name, code, shown] of [
      ['compile', 0, ['compile succeeded']],
      ['chore', 1, ['chore failed 1']],
      ['check', 0, ['chore failed 1', 'check succeeded']],
    ] as const) {
      await start(name);
      finish(name, code);
      await until(ended, [...shown]);
      builds.told(Date.now());
    }
  });

  it('reports any task that fails, however soon', async () => {
    finish('chore', 4);
    await start('chore');
    await until(ended, ['chore failed 4']);
  });

  it('follows a long terminal command, passes over a brief one, and stores neither', async () => {
    const terminal = vscode.window.createTerminal();
    terminal.show();
    await until(() => terminal.shellIntegration !== undefined);
    terminal.sendText('true');
    terminal.sendText('TOKEN=hunter2 sh wait.sh manual');
    await until(running, ['command TOKEN=hunter2 sh wait.sh manual']);
    await outlastBrief();
    finish('manual', 5);
    await until(ended, ['TOKEN=hunter2 sh wait.sh manual failed 5']);
    terminal.sendText('TOKEN=hunter2 sh wait.sh manual');
    await until(() => builds.jobs().running.at(0)?.expected);
    await outlastBrief();
    terminal.sendText('\x03', false);
    await until(ended, ['TOKEN=hunter2 sh wait.sh manual cancelled']);
    assert.deepEqual([stores.workspaceState.keys(), stores.globalState.keys()], [[], []]);
    terminal.dispose();
  });

  it('shows nothing when the setting is off', async () => {
    const set = (value?: boolean) =>
      vscode.workspace.getConfiguration('lightsOut').update('watchBuilds', value);
    await set(false);
    await start('compile');
    assert.deepEqual(running(), []);
    finish('compile', 0);
    await idle();
    await set(undefined);
    assert.deepEqual(ended(), []);
  });
});
