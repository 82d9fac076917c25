/** Some tests are about what a shell does. Windows has bash from Git. */
export const BASH =
  process.platform === 'win32' ? `${process.env.ProgramFiles ?? ''}\\Git\\bin\\bash.exe` : 'bash';

/** A task that runs until a file of its name appears, and exits with the code in it. */
export const waiting = (label: string, rest: object) => ({
  label,
  type: 'shell',
  command: `node wait.js ${label.replace(/\W.*/, '')}`,
  problemMatcher: [],
  ...rest,
});

export const MARKUP = 'markup <img src=x> $(zap) **b**';

/** A folder with real tasks, for the tests of build watching. */
export const PROJECT = {
  'notes.txt': 'some work\n',
  'watch-app/notes.txt': '',
  'wait.js': `const fs = require('node:fs');
    const file = process.argv[2] + '.exit';
    setInterval(() => {
      const code = fs.existsSync(file) && fs.readFileSync(file, 'utf8');
      if (!code) return;
      fs.rmSync(file);
      process.exit(Number(code));
    }, 50);`,
  'package.json': { scripts: { link: 'node wait.js link', types: 'tsc -w -p .', stamp: 'git log -1' } },
  '.vscode/tasks.json': {
    version: '2.0.0',
    windows: { options: { shell: { executable: BASH, args: ['-c'] } } },
    tasks: [
      waiting('compile', { group: { kind: 'build', isDefault: true } }),
      waiting('check', { group: 'test' }),
      waiting('rebuild', { group: 'build', isBackground: true }),
      waiting('chore', {}),
      waiting(MARKUP, { group: 'build' }),
      waiting('generate', {}),
      waiting('client', {
        command: undefined,
        ...Object.fromEntries(
          ['linux', 'osx', 'windows'].map((os) => [os, { command: 'node wait.js client' }]),
        ),
      }),
      waiting('server', {}),
      { label: 'in turn', group: 'build', dependsOn: ['generate', 'npm: link'], dependsOrder: 'sequence' },
      { label: 'at once', group: 'build', dependsOn: ['client', 'server'] },
      waiting('preview', { command: 'npm', args: ['run', 'dev'], dependsOn: 'prepare' }),
      waiting('prepare', { group: 'build' }),
      { label: 'prepare and preview', dependsOn: ['prepare', 'preview'] },
      waiting('build', { group: 'build' }),
      waiting('stoppable', { command: 'sleep 60 && echo BUILT', group: 'build' }),
      waiting('sleeper', { type: 'process', command: 'node', args: ['wait.js', 'sleeper'], group: 'build' }),
      waiting('no program', { type: 'process', command: 'no-such-program', group: 'build' }),
      waiting('no folder', { options: { cwd: '${workspaceFolder}/missing' }, group: 'build' }),
      waiting('watch-app', { command: 'cd watch-app && sleep 0.1 && exit 5' }),
      waiting('closing', { group: 'build', presentation: { panel: 'new', close: true } }),
      {
        label: 'typo',
        type: 'shell',
        command: 'echo "notes.txt:1: oops"; exit 2',
        group: 'build',
        problemMatcher: {
          owner: 'typo',
          fileLocation: 'relative',
          pattern: { regexp: '^(.*):(\\d+): (.*)$', file: 1, line: 2, message: 3 },
        },
      },
    ],
  },
};
