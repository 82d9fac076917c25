import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { chmodSync, readFileSync, rmSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { buildSync } from 'esbuild';
import { findDesktop, findRemote, realExecutable, type EditorName } from '../support/editors';
import { output, ROOT, Unavailable, type Machine } from '../support/programs';
import { temporaryFolder, writeFiles } from '../support/server';
import { Totals } from '../support/totals';

describe('the tooling', () => {
  let root: string;
  beforeEach(() => (root = temporaryFolder()));
  afterEach(() => rmSync(root, { recursive: true }));

  function program(path: string, text = ''): string {
    chmodSync(join(writeFiles(root, { [path]: text }), path), 0o755);
    return join(root, path);
  }
  const node = (script: string, args: string[], env: NodeJS.ProcessEnv) =>
    spawnSync(process.execPath, [join(ROOT, script), ...args], {
      cwd: root,
      env: { ...process.env, REPOSITORY: '', VSCODE_IPC_HOOK_CLI: '', ...env },
      encoding: 'utf8',
    });

  describe('finds an editor', () => {
    const ALL: EditorName[] = ['code', 'code-insiders', 'codium', 'cursor'];
    const machine = (platform: NodeJS.Platform, env?: object): Machine => ({
      platform,
      root,
      env: {
        PATH: ['bin', 'server/remote-cli'].map((folder) => join(root, folder)).join(delimiter),
        HOME: join(root, 'me'),
        LOCALAPPDATA: join(root, 'Local'),
        ProgramFiles: join(root, 'Program Files'),
        ...env,
      },
    });

    for (const [platform, path] of [
      ['linux', 'bin/codium'],
      ['linux', 'usr/share/code/bin/code'],
      ['linux', 'snap/bin/code-insiders'],
      ['darwin', 'Applications/Visual Studio Code.app/Contents/Resources/app/bin/code'],
      ['darwin', 'me/Applications/Visual Studio Code - Insiders.app/Contents/Resources/app/bin/code'],
      ['darwin', 'Applications/Cursor.app/Contents/Resources/app/bin/cursor'],
      ['win32', 'bin/code.cmd'],
      ['win32', 'Local/Programs/Microsoft VS Code/bin/code.cmd'],
      ['win32', 'Local/Programs/cursor/resources/app/bin/cursor.cmd'],
      ['win32', 'Program Files/VSCodium/bin/codium.cmd'],
    ] as const) {
      it(`on ${platform} at ${path}`, () => {
        assert.equal(findDesktop(ALL, machine(platform)), undefined);
        const file = program(path);
        assert.equal(findDesktop(ALL, machine(platform)), file);
      });
    }

    it('on the PATH first, unless another is asked for, and never takes a folder for one', () => {
      writeFiles(root, { 'bin/code/readme': '' });
      const [cursor, code] = [program('bin/cursor'), program('usr/share/code/bin/code')];
      assert.deepEqual(
        [findDesktop(ALL, machine('linux')), findDesktop(['code'], machine('linux'))],
        [cursor, code],
      );
    });

    it('that is remote only in a remote window’s terminal', () => {
      program('bin/code');
      const inside = machine('linux', { VSCODE_IPC_HOOK_CLI: 'socket' });
      assert.equal(findRemote(inside), undefined);
      const remote = program('server/remote-cli/cursor');
      assert.deepEqual([findRemote(inside), findRemote(machine('linux'))], [remote, undefined]);
      assert.equal(findDesktop(['cursor'], machine('linux')), undefined);
    });

    it('in a download for macOS, under its new name or its old one', () => {
      const [old, renamed] = [join(root, 'Contents/MacOS/Electron'), program('Contents/MacOS/Code')];
      assert.equal(realExecutable(old), renamed);
      assert.equal(realExecutable(program('Contents/MacOS/Electron')), old);
    });
  });

  it('keeps the validator and the solver’s searches out of the page, which pays for each byte as it opens', () => {
    const { metafile } = buildSync({
      absWorkingDir: ROOT,
      entryPoints: ['webview/main.ts'],
      bundle: true,
      write: false,
      metafile: true,
      loader: { '.txt': 'text' },
    });
    const [{ inputs }] = Object.values(metafile.outputs);
    const files = Object.keys(inputs).filter((file) => inputs[file].bytesInOutput > 0);
    assert.deepEqual(
      files.filter((file) => /valibot|solver/.test(file)),
      ['src/engine/solver/algebra/vector.ts'],
    );
  });

  it('installs its tools after an install that was cut short, and not after a whole one', () => {
    const manifest = { name: 'clone', devDependencies: { tool: 'file:tool' } };
    const packages = { '': manifest, 'node_modules/tool': { resolved: 'tool', link: true }, tool: {} };
    writeFiles(root, {
      'package.json': manifest,
      'package-lock.json': { lockfileVersion: 3, packages },
      'tool/package.json': {},
      'node_modules/tool/half': '',
    });
    const install = () =>
      node('scripts/install.js', [], { npm_config_audit: 'false', npm_config_offline: 'true' }).stdout;
    assert.match(install(), /added 1 package/);
    assert.equal(install(), '');
  });

  describe('npm start', () => {
    const start = (script: string, ...args: string[]) => {
      writeFiles(root, { 'editor.js': script });
      const run = `"${process.execPath}" "${join(root, 'editor.js')}"`;
      if (process.platform === 'win32') program('bin/codium.cmd', `@${run} %*`);
      else program('bin/codium', `#!/bin/sh\nexec ${run} "$@"`);
      return node('out/support/start.js', args, { PATH: join(root, 'bin') });
    };

    it('opens the editor on this clone', () => {
      const { status, stdout } = start('console.log(process.argv.slice(2).join("|"))');
      assert.equal(status, 0);
      assert.ok(stdout.includes(`--new-window|--extensionDevelopmentPath=${ROOT}`), stdout);
    });

    it('fails with the cause when the editor does, or is unknown', () => {
      const [ended, unknown] = [start('process.exit(3)'), start('', 'emacs')];
      assert.deepEqual([ended.status, unknown.status], [1, 1]);
      assert.match(ended.stderr, /codium\S* ended with 3/);
      assert.match(unknown.stderr, /"emacs" is not one of code, /);
      assert.throws(() => output([join(root, 'missing')]), /missing could not be started.*ENOENT/);
    });
  });

  describe('npm test', () => {
    async function verdict(...suites: (Error | [number, number])[]) {
      const totals = new Totals(() => undefined);
      for (const suite of suites)
        await totals.count('UI', () =>
          suite instanceof Error
            ? Promise.reject(suite)
            : Promise.resolve({ passed: suite[0], failed: suite[1] }),
        );
      return totals.verdict;
    }

    it('passes only if every suite ran, some test did, and none failed', async () => {
      assert.deepEqual(await verdict([2, 0], [3, 0]), { ok: true, line: '5 passed, 0 failed' });
      assert.deepEqual(await verdict([2, 1]), { ok: false, line: '2 passed, 1 failed' });
      assert.deepEqual(await verdict([0, 0]), { ok: false, line: 'FAILED. No test matches' });
      assert.deepEqual(await verdict([2, 0], new Unavailable('No browser.')), {
        ok: false,
        line: 'FAILED. Could not run: UI. Of the rest, 2 passed, 0 failed',
      });
    });

    it('refuses a name that no test file has', () => {
      const { status, stdout } = node('out/support/test.js', ['unit', 'nonesuch'], {});
      assert.deepEqual([status, stdout.trim()], [1, 'FAILED. No test file of unit starts with "nonesuch".']);
    });

    it('names a pattern that is no regular expression', () => {
      const { status, stdout } = node('out/support/test.js', ['unit', '--grep', '('], {});
      assert.match(`${status} ${stdout.trim()}`, /^1 FAILED\. Invalid regular expression.*$/);
    });
  });

  describe('the details page', () => {
    const PAGE =
      'Play.\n\n![A board](play.webp)\n\n[Web](https://example.com)\n\nSee [keys](../docs/keys.md#all).\n';
    function details(manifest: object, REPOSITORY = '', page = PAGE): string {
      writeFiles(root, {
        'package.json': manifest,
        'media/details.md': page,
        'media/play.webp': '',
        'docs/keys.md': '',
      });
      const { status, stderr } = node('scripts/details.mjs', [], { REPOSITORY });
      return status === 0 ? readFileSync(join(root, 'dist/details.md'), 'utf8') : `Refused: ${stderr}`;
    }

    it('leaves out what would be broken without a repository', () => {
      assert.equal(details({}), 'Play.\n\n[Web](https://example.com)\n');
      const real = details({}, '', readFileSync(join(ROOT, 'media/details.md'), 'utf8'));
      assert.match(real, /^# Lights Out/);
      assert.doesNotMatch(real, /\]\((?!https:)|\]\[|<img|^#.*\n\n(#|$(?![^]))/m);
    });

    it('has its pictures and links with one', () => {
      const linked = (base: string) =>
        `Play.\n\n![A board](${base}/raw/HEAD/media/play.webp)\n\n[Web](https://example.com)\n\nSee [keys](${base}/blob/HEAD/docs/keys.md#all).\n`;
      const github = linked('https://github.com/a/b');
      assert.equal(details({}, 'https://github.com/a/b/'), github);
      assert.equal(details({ repository: { url: 'git+https://github.com/a/b.git' } }), github);
      for (const repository of [
        'a/b',
        'github:a/b',
        'http://github.com/a/b#readme',
        'https://www.github.com/a/b',
        'git+ssh://git@github.com/a/b.git',
      ])
        assert.equal(details({ repository }), github);
      assert.equal(details({ repository: 'git@gitlab.com:a/b/c.git' }), linked('https://gitlab.com/a/b/c/-'));
    });

    it('refuses an unknown host, a repository’s inner page and a missing picture', () => {
      for (const address of ['example.com/a/b', 'github.com/a/b/tree/main', 'gitlab.com/a/b/-/tree/main'])
        assert.match(details({}, `https://${address}`), /^Refused: .*GitHub or GitLab/);
      assert.match(
        details({}, 'https://github.com/a/b', '![](gone.gif)'),
        /^Refused: .*media\/gone.gif, which is missing/,
      );
    });
  });
});
