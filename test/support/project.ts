/** A task that runs until a file of its name appears, and exits with the code in it. */
const waiting = (label: string, rest: object) => ({
  label,
  type: 'shell',
  command: `sh wait.sh ${label.replace(/\W.*/, '')}`,
  problemMatcher: [],
  ...rest,
});

export const MARKUP = 'markup <img src=x> $(zap) **b**';

/** A folder with real tasks, for the tests of build watching. */
export const PROJECT = {
  'notes.txt': 'some work\n',
  'wait.sh':
    'until [ -s "$1.exit" ]; do sleep 0.05; done\ncode=$(cat "$1.exit")\nrm "$1.exit"\nexit "$code"\n',
  '.vscode/tasks.json': {
    version: '2.0.0',
    tasks: [
      waiting('compile', { group: { kind: 'build', isDefault: true } }),
      waiting('check', { group: 'test' }),
      waiting('rebuild', { group: 'build', isBackground: true }),
      waiting('chore', {}),
      waiting(MARKUP, { group: 'build' }),
      {
        label: 'everything',
        group: 'build',
        dependsOn: ['chore', 'check'],
        dependsOrder: 'sequence',
        problemMatcher: [],
      },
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
