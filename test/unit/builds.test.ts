import assert from 'node:assert/strict';
import fc from 'fast-check';
import { BETWEEN_STEPS, HELD_UP, type Plan } from '../../src/builds/compound';
import type { TaskFacts, WorkEvent } from '../../src/builds/events';
import { habitOf } from '../../src/builds/habit';
import { BRIEF, ENDLESS } from '../../src/builds/job';
import { awaited, byUrgency, type JobKind } from '../../src/builds/jobs';
import type { Signals } from '../../src/builds/scanner';
import { expectedFor, keyFor, withRun, type Timings } from '../../src/builds/timings';
import { LAUNCHING, Watch } from '../../src/builds/watch';
import { announce, describeOffer, describeProgress, describeResult, nameBeside } from '../../src/words/jobs';

/** A window with the game in view, in which time passes only when told to. */
class Window {
  now = 0;
  stored: Timings = [];
  hasErrors = true;
  readonly watch = new Watch<object>(
    { read: () => this.stored, write: (all) => (this.stored = all) },
    0,
    () => this.hasErrors,
  );

  constructor() {
    this.watch.game = 'visible';
  }

  get jobs() {
    return this.watch.jobs(this.now);
  }

  get strip(): string[] {
    const { calls, ended, running } = this.jobs;
    return [
      ...calls.map(({ name, message }) => `${name} needs you ${message}`),
      ...ended.map((job) => `${nameBeside(job)} ${describeResult(job)}`),
      ...running.map((job) => `${job.name} ${describeProgress(job)}`),
    ].map((line) => line.trim());
  }

  tell(event: WorkEvent<object>) {
    this.watch.handle(event, this.now);
  }

  task(
    name: string,
    facts: Partial<TaskFacts> = {},
    { launch = true, terminal = {}, late = false, whole = '' } = {},
  ) {
    const usual = {
      name,
      key: name,
      kind: 'build',
      labels: [name],
      plans: [],
      habit: 'ends',
      findsProblems: false,
    } as const;
    const run = {};
    this.tell({ type: 'task', run, task: { ...usual, ...facts }, late, terminal, whole });
    if (!late) this.tell({ type: 'command', run: {}, line: 'its shell', late, terminal, powerShell: false });
    if (launch) this.tell({ type: 'launched', run });
    return this.handle(run, terminal);
  }

  command(line: string, { powerShell = false, terminal = {} } = {}) {
    const run = {};
    this.tell({ type: 'command', run, line, late: false, terminal, powerShell });
    return this.handle(run, terminal);
  }

  private handle(run: object, terminal: object) {
    const print = (signals: Signals) => this.tell({ type: 'output', terminal, signals });
    const exit = (exitCode: number | undefined, after = 0, typed = true) => {
      this.now += after;
      this.tell({ type: 'exit', run, exitCode, typed });
    };
    return { run, terminal, print, exit };
  }
}

const plan = (name: string, steps: string[], kind: JobKind = 'build'): Plan => ({
  name,
  key: name,
  kind,
  steps,
});

describe('watching builds', () => {
  let window: Window;
  beforeEach(() => (window = new Window()));
  const shows = (...lines: string[]) => assert.deepEqual(window.strip, lines);

  it('guesses from a command’s words whether it ends', () => {
    const habits = {
      server: [
        ...['tsc -w', 'npm run dev', 'npm.cmd run dev', 'C:\\node\\npm.cmd start', 'npm run watch', 'vite'],
        ...['cargo watch -x test', 'jest --watchAll', 'python -m http.server', 'docker compose up --build'],
        ...['tail -f log', 'node server.js', 'npx serve', 'npm run build:watch', 'vite build --watch'],
        ...['npm install && PORT=1 npm run dev', '"./my tools/vite" dev', 'A="b c" npm run dev'],
        ...['esbuild a.ts --watch=forever', 'esbuild a.ts --serve=8000', 'esbuild a.ts --servedir=www'],
      ],
      session: [
        'vim a.ts',
        'ssh box',
        'ssh.exe -p 22 box',
        'sudo nano x',
        'psql shop',
        'claude',
        'python',
        'cd app && claude',
        'exec /bin/zsh -l',
        'top; ls',
        'git log',
        'make | less',
        'claude || true',
        'ssh box; echo done',
        'gdb -q build/app',
        'lldb app',
        'python3 -m pdb a.py',
      ],
      ends: [
        ...['vi m.c && make', 'seq 9 | less; make', 'bash -l build.sh'],
        ...['make watch-face', 'tsc -b && npm test -w api', 'psql -f big.sql', 'python app.py migrate'],
        ...['cd watch-app && sleep 4 && exit 5', 'npm run build', 'vite build', 'docker compose up -d'],
        ...['jest --watch=false', 'ng test --watch false', 'pytest test_stopwatch.py', 'npm run dev:build'],
        ...['vite --mode production build', 'pip install jupyter', 'cargo build -p server', 'ssh box make'],
        ...['git diff --exit-code && npm run build', 'git log -1 && cargo build', 'git diff --quiet'],
        ...['git diff --name-only | xargs eslint', 'cat setup.sh | bash', 'claude -p "fix it"'],
        ...['gdb -batch -ex run app', 'lldb -b -o run app', 'pytest --pdb', 'test.sh --server=x'],
        ...['make && gdb app', 'test.sh --serve=false'],
      ],
    };
    for (const [habit, lines] of Object.entries(habits))
      for (const line of lines) assert.equal(habitOf(line), habit, line);
  });

  it('expects the middle of the last five runs, under the keys already stored', () => {
    const timings = [900, 10, 11, 500, 12, 13].reduce<Timings>((all, time) => withRun(all, 'key', time), []);
    assert.deepEqual([expectedFor(timings, 'key'), expectedFor(timings, 'other')], [12, undefined]);
    assert.equal(keyFor('Workspace compile'), '36mb');
  });

  it('shows a build at once, a command after a few seconds, and neither twice', () => {
    window.task('compile');
    window.command('make');
    shows('compile 0:00');
    window.now = window.watch.due(0);
    shows('compile 0:03', 'make 0:03');
    window.now = ENDLESS;
    shows('compile 30:00');
  });

  it('learns from a success, and from a failure only until then', () => {
    for (const [code, time] of [
      [1, 4000],
      [0, 60_000],
      [1, 1000],
      [130, 1000],
    ])
      window.task('build').exit(code, time);
    assert.deepEqual(window.stored, [['build', [4000, 60_000]]]);
    window.task('build');
    window.now += 20_000;
    shows('build 0:20 · about 0:40 left');
    assert.equal(describeOffer(window.jobs.running[0]), 'Play · about 0:40 left');
  });

  it('drops a result that nobody has seen for 15 minutes', () => {
    window.task('build').exit(0, 5000);
    window.now += 14 * 60_000;
    shows('Build succeeded');
    window.now += 60_000;
    shows();
  });

  it('takes an echo of Ctrl+C for a cancellation, if someone typed, and not long ago', () => {
    for (const [after, typed, line] of [
      [100, true, 'Build cancelled'],
      [100, false, 'Build succeeded'],
      [60_000, true, 'Build succeeded'],
    ] as const) {
      const task = window.task('build');
      task.print({ interrupt: true });
      task.exit(0, after, typed);
      shows(line);
    }
  });

  it('claims no success for a task that was typed in and could not be heard', () => {
    window.task('build', {}, { late: true }).exit(0);
    shows('Build finished');
  });

  it('gives no exit code for PowerShell, and knows a stopped cmdlet by its silence', () => {
    for (const [line, prints, result] of [
      ['Start-Sleep 60', false, 'cancelled'],
      ['Start-Sleep 60', true, 'failed'],
      ['docker-compose build', false, 'failed'],
    ] as const) {
      window = new Window();
      const command = window.command(line, { powerShell: true });
      window.now = BRIEF;
      if (prints) command.print({ text: true });
      command.exit(1);
      shows(`${line} Command ${result}`);
    }
  });

  it('reports a task with no process, and takes that back if it was only slow', () => {
    const { run, exit } = window.task('build', {}, { launch: false });
    window.now = LAUNCHING;
    shows('Build failed to start');
    assert.equal(window.watch.isRunning('build'), false);
    window.tell({ type: 'launched', run });
    shows('build 0:05');
    exit(0);
    shows('Build succeeded');
  });

  it('takes a command for its task in either order, whatever its terminal is called', () => {
    const { terminal, exit } = window.command('pwsh -Command "make all"');
    const task = window.task('compile');
    window.tell({ type: 'located', run: task.run, terminal });
    task.exit(2, 5000);
    exit(2);
    window.command('the next task', { terminal }).exit(1, 5000);
    shows('compile Build failed (exit code 2)');
    assert.equal(window.watch.inbox.take(false)?.terminal, terminal);
  });

  it('never hides a failure, whatever it guessed', () => {
    const line = fc.constantFrom('npm run dev', 'ssh box', 'make', 'tsc -w');
    fc.assert(
      fc.property(
        line,
        fc.boolean(),
        fc.integer({ min: BRIEF, max: 2 * ENDLESS }),
        (text, fullScreen, time) => {
          window = new Window();
          const command = window.command(text);
          if (fullScreen) command.print({ fullScreen });
          command.exit(5, time);
          shows(`${text} Command failed (exit code 5)`);
        },
      ),
    );
  });

  it('goes by what a command does, over what it is called', () => {
    const hasClock = (line: string, code: number, signals: Signals = {}) => {
      const command = window.command(line);
      command.print(signals);
      window.now += BRIEF;
      const { running } = window.jobs;
      command.exit(code);
      return running.length > 0;
    };
    assert.deepEqual([hasClock('npm start', 0), hasClock('npm start', 0)], [false, true]);
    assert.deepEqual([hasClock('ssh box', 0), hasClock('ssh box', 0)], [false, false]);
    assert.deepEqual(
      [130, 130, 130].map((code) => hasClock('./listen', code)),
      [true, true, false],
    );
    assert.equal(hasClock('./edit', 0, { fullScreen: true }), false);
    assert.deepEqual(window.stored, []);
  });

  it('gives a clock to what runs on after an editor, and none to the editor as it closes', () => {
    const command = window.command('git commit && npm test');
    command.print({ fullScreen: true });
    window.now += 10_000;
    command.print({ fullScreen: false });
    shows();
    window.now = window.watch.due(window.now);
    shows('git commit && npm test 0:13');
    command.print({ fullScreen: false });
    shows('git commit && npm test 0:13');
    // The time in the editor says nothing of the next run.
    command.exit(0);
    window.command('git commit && npm test');
    window.now += BRIEF;
    shows('git commit && npm test 0:03');
  });

  it('drops the call of an editor that is closed, and of a session that is over', () => {
    const [commit, shell] = [window.command('git commit && npm test'), window.command('zsh')];
    commit.print({ fullScreen: true });
    for (const { print } of [commit, shell]) print({ call: '' });
    shows('git commit && npm test needs you', 'zsh needs you');
    commit.print({ fullScreen: false });
    shell.exit(0, 1000);
    shows();
  });

  it('claims no result for a command whose exit code is lost, unless it was stopped', () => {
    window.command('make').exit(undefined, BRIEF);
    shows('make Command finished');
    const stopped = window.command('make');
    stopped.print({ interrupt: true });
    stopped.exit(undefined, BRIEF);
    shows('make Command cancelled');
  });

  it('leaves no success standing over a brief failure in its terminal', () => {
    const { terminal, exit } = window.command('make');
    exit(0, BRIEF);
    window.command('ls', { terminal }).exit(0);
    window.command('make quick').exit(2);
    shows('make Command succeeded');
    window.command('make quick', { terminal }).exit(2);
    shows();
  });

  it('leaves none over a brief failure of its name in another terminal', () => {
    window.task('make').exit(0, BRIEF);
    window.command('make').exit(2);
    shows();
  });

  it('calls a command by its program, and not by the variables before that', () => {
    const names = {
      'CI=1 FLAGS="-O -g" NAME=\'a b\' EMPTY= make CC=clang': 'make CC=clang',
      'A=1 B=2': 'A=1 B=2',
      'A=1 && make': 'A=1 && make',
      'A=$(which cc) make': 'A=$(which cc) make',
      'A=b\\ c make': 'A=b\\ c make',
    };
    for (const [line, name] of Object.entries(names)) {
      window = new Window();
      window.command(line).exit(0, BRIEF);
      shows(`${name} Command succeeded`);
    }
  });

  it('keeps a build of steps as one job, from its first step to its last', () => {
    const plans = [plan('all', ['a', 'b'])];
    window.task('a', { plans, kind: 'command' }).exit(0, 1000);
    const id = awaited(window.jobs);
    const last = window.task('b', { plans, kind: 'command' });
    shows('all 0:01');
    assert.equal(awaited(window.jobs), id);
    last.exit(0, 1000);
    shows('all Build succeeded');
    assert.deepEqual([window.stored, awaited(window.jobs)], [[['all', [2000]]], undefined]);
  });

  it('claims no success for a last step that may have been interrupted', () => {
    window.task('a', { plans: [plan('all', ['a', 'b'])] }, { late: true }).exit(0, 5000);
    window.now += BETWEEN_STEPS;
    shows('a Build finished');
  });

  it('reports steps that were run by hand under their own names', () => {
    const plans = [plan('all', ['a', 'b', 'c'])];
    window.task('a', { plans }).exit(0);
    window.task('b', { plans }).exit(0);
    window.now += BETWEEN_STEPS;
    shows('b Build succeeded');
  });

  it('reports steps that run at once by the first failure, or else once at the end', () => {
    fc.assert(
      fc.property(fc.array(fc.nat(2), { minLength: 2 }), fc.boolean(), (codes, quick) => {
        window = new Window();
        const plans = [
          plan(
            'all',
            codes.map((_, i) => String(i)),
          ),
        ];
        const start = (i: number) => window.task(String(i), { plans });
        const steps = quick ? [] : codes.map((_, i) => start(i));
        codes.forEach((code, i) => (steps.at(i) ?? start(i)).exit(code));
        const first = codes.find(Boolean);
        shows(first ? `all Build failed (exit code ${first})` : 'all Build succeeded');
      }),
    );
  });

  it('takes over a step that is still running from the build that failed before', () => {
    for (const code of [0, 3]) {
      window = new Window();
      const plans = [plan('all', ['a', 'b'])];
      const [a, b] = ['a', 'b'].map((name) => window.task(name, { plans }));
      a.exit(1, 2000);
      window.now += 5000;
      window.task('a', { plans }).exit(0, 2000);
      window.now += BETWEEN_STEPS;
      shows('all 0:05 · longer than usual');
      b.exit(code);
      shows(code ? 'all Build failed (exit code 3)' : 'all Build succeeded');
    }
  });

  it('follows the steps that go on after one is cancelled, and never calls that a success', () => {
    fc.assert(
      fc.property(fc.boolean(), fc.nat(2), (atOnce, code) => {
        window = new Window();
        const start = (name: string) => window.task(name, { plans: [plan('all', ['a', 'b'])] });
        const [first, second] = [start('a'), atOnce && start('b')];
        first.exit(130, 2000);
        const last = second || start('b');
        shows('all 0:02');
        last.exit(code, 2000);
        shows(code ? `all Build failed (exit code ${code})` : 'all Build cancelled');
      }),
    );
  });

  it('waits out a watcher or a question in a build that is known to have begun', () => {
    const start = (name: string) =>
      window.task(name, { plans: [{ ...plan('all', ['a', 'b']), stalls: true }] }, { whole: 'all' });
    start('a').exit(0);
    window.now += 30_000;
    shows('all 0:30');
    start('b').exit(0);
    shows('all Build succeeded');
    start('a').exit(0);
    window.now += HELD_UP;
    shows('all Build finished');
    start('a').exit(0);
    window.tell({ type: 'over', run: {}, key: 'all' });
    shows('all Build finished');
  });

  it('claims no success for such a build if a step never ran', () => {
    window.task('a', { plans: [plan('all', ['a', 'b'])] }, { whole: 'all' }).exit(0);
    window.now += BETWEEN_STEPS;
    shows('all Build finished');
  });

  it('takes a step that tests share with a build for building', () => {
    const plans = [plan('check', ['a', 'b'], 'test'), plan('all', ['a', 'c'])];
    window.task('a', { plans, kind: 'command' }).exit(1);
    shows('a Build failed (exit code 1)');
  });

  it('keeps a failure when another task or a command of its name runs', () => {
    window.task('make').exit(1, 10);
    window.task('make', { key: 'npm make' }).exit(0, 10);
    window.task('lint', { key: 'Workspace lint' }).exit(2, 10);
    window.command('lint');
    shows('make Build failed (exit code 1)', 'make Build succeeded', 'lint Build failed (exit code 2)');
  });

  it('does not take a command that Ctrl+Z suspends for a failure', () => {
    for (const code of [146, 148]) window.command(`sleep ${code}`).exit(code, 5000);
    shows('sleep 146 Command suspended', 'sleep 148 Command suspended');
  });

  it('learns nothing from Ctrl+Z, and drops its result at the next command there', () => {
    const terminal = {};
    for (let run = 0; run < 3; run++) {
      const command = window.command('ninja', { terminal });
      window.now += BRIEF;
      shows('ninja 0:03');
      command.exit(148);
      window.command('ls').exit(0);
      shows('ninja Command suspended');
      window.command('bg', { terminal }).exit(0);
      shows();
    }
  });

  it('expects a build that is at work to take as long as those that had work to do', () => {
    for (const time of [60_000, 200, 300]) window.task('build').exit(0, time);
    window.task('build');
    shows('build 0:00 · about 0:01 left');
    window.now = window.watch.due(window.now);
    shows('build 0:03 · about 0:57 left');
  });

  it('lets a result replace an earlier one that was shown, unless that was a failed task', () => {
    for (const [name, code] of [
      ['compile', 0],
      ['chore', 1],
      ['tests', 0],
    ] as const) {
      window
        .task(name, { kind: name === 'chore' ? 'command' : name === 'tests' ? 'test' : 'build' })
        .exit(code, 10);
      window.watch.inbox.told();
    }
    shows('chore Command failed (exit code 1)', 'Tests succeeded');
  });

  it('puts a running job in the place of a success that was shown before it began', () => {
    const early = window.task('lint');
    window.task('compile').exit(0, 10);
    window.watch.inbox.told();
    assert.deepEqual(
      window.jobs.ended.map(({ name }) => name),
      ['compile'],
    );
    window.task('tests', { kind: 'test' });
    assert.deepEqual(window.jobs.ended, []);
    early.exit(1, 10);
    assert.match(announce(window.jobs), /failed.* Press B to see the errors\.$/);
    window.watch.inbox.told();
    window.task('bundle');
    assert.deepEqual(
      window.jobs.ended.map(({ name }) => name),
      ['lint'],
    );
  });

  it('puts a job that the player began after a failure before it, and B with it', () => {
    const after = (pause: number) => {
      window = new Window();
      window.task('tests', { kind: 'test' }).exit(1, 10);
      window.now += pause;
      const build = window.task('compile');
      const [{ passed }] = window.jobs.ended;
      window.watch.inbox.told();
      build.exit(0, 10);
      const { jobs } = window;
      const leads = window.watch.inbox.take(false) !== undefined;
      return [
        passed,
        byUrgency(jobs.ended)
          .map(({ name }) => name)
          .join(),
        announce(jobs).split('. ')[1],
        leads,
      ];
    };
    assert.deepEqual(after(BRIEF), [true, 'compile,tests', 'Press B to go back to work.', false]);
    assert.deepEqual(after(BRIEF - 1), [false, 'tests,compile', 'Press B to see the errors of tests.', true]);
  });

  it('leads back to work while that job runs, and takes no server’s progress for such a job', () => {
    const server = window.command('npm run dev');
    window.task('tests', { kind: 'test' }).exit(1, 10);
    window.now += BRIEF;
    server.print({ progress: 10 });
    assert.deepEqual([window.jobs.running.length, window.jobs.ended[0].passed], [1, false]);
    window.task('compile');
    assert.equal(announce(window.jobs), 'Tests failed (exit code 1). Press B to go back to work.');
    assert.deepEqual([window.jobs.ended[0].passed, window.watch.inbox.take(true)], [true, undefined]);
  });

  it('offers a failure’s errors only while they are somewhere to be seen', () => {
    const tasks = [false, true].map((findsProblems) => window.task(String(findsProblems), { findsProblems }));
    const traceable = () => window.jobs.ended.map((job) => job.traceable);
    for (const task of tasks) task.exit(1, 10);
    assert.deepEqual(traceable(), [true, true]);
    for (const { terminal } of tasks) window.tell({ type: 'closed', terminal });
    assert.deepEqual(traceable(), [false, true]);
    window.hasErrors = false;
    assert.deepEqual(traceable(), [false, false]);
  });

  it('keeps a success that is first shown while a later job runs', () => {
    window.task('compile').exit(0, 10);
    window.task('tests', { kind: 'test' });
    window.task('lint').exit(0, 10);
    const ended = () => window.jobs.ended.map(({ name }) => name).join();
    assert.equal(ended(), 'compile,lint');
    window.watch.inbox.told();
    assert.equal(ended(), 'compile,lint');
  });

  it('takes a call only while the game is in view, and announces it once', () => {
    const agent = window.command('claude');
    window.watch.game = 'hidden';
    agent.print({ call: 'Earlier' });
    shows();
    window.watch.game = 'visible';
    agent.print({ call: 'May I?' });
    assert.equal(announce(window.jobs), 'claude needs you: May I? Press B to go to its terminal.');
    window.watch.inbox.told();
    agent.print({ call: '' });
    assert.equal(announce(window.jobs), '');
    shows('claude needs you May I?');
  });

  it('lets a call stand for its job only while the step that called is running', () => {
    const task = window.task('build');
    task.print({ call: '' });
    assert.equal(window.jobs.calls[0].job, window.jobs.running[0].id);
    task.exit(0);
    assert.deepEqual(
      window.jobs.calls.map(({ name, job }) => [name, job]),
      [['build', undefined]],
    );
  });

  it('leads to a call before a failure', () => {
    const [agent, task] = [window.command('claude'), window.task('build')];
    agent.print({ call: '' });
    task.exit(1);
    const leads = [1, 2, 3].map(() => window.watch.inbox.take(false)?.terminal);
    assert.deepEqual(
      leads.map((lead) => [agent.terminal, task.terminal].indexOf(lead ?? {})),
      [0, 1, -1],
    );
  });

  it('leads to each failure in turn, and leaves no success behind', () => {
    const tasks = ['compile', 'check', 'lint'].map((name) => window.task(name));
    tasks.forEach((task, i) => task.exit(Number(i < 2), 10));
    const take = () => [
      window.watch.inbox.take(false)?.terminal,
      window.jobs.ended.map(({ name }) => name).join(),
    ];
    for (const [terminal, left] of [
      [tasks[1].terminal, 'compile'],
      [tasks[0].terminal, ''],
      [undefined, ''],
    ]) {
      const [lead, names] = take();
      assert.ok(lead === terminal);
      assert.equal(names, left);
    }
  });

  it('waits on a program that stays only while it reports progress, and on a build before that', () => {
    const agent = window.command('claude');
    window.now = 60_000;
    agent.print({ progress: 'busy' });
    window.now += 2000;
    shows('claude 0:02 · working');
    const build = window.task('build');
    build.print({ progress: 40 });
    shows('claude 0:02 · working', 'build 0:00 · 40%');
    assert.equal(awaited(window.jobs), window.jobs.running[1].id);
    agent.print({ progress: 'none' });
    window.tell({ type: 'closed', terminal: build.terminal });
    shows('Build cancelled');
  });

  it('reports nothing that ends while the game is closed, but learns from it', () => {
    window.watch.game = 'closed';
    window.task('build').exit(0, 1000);
    assert.deepEqual([window.strip, window.stored.length, window.watch.due(window.now)], [[], 1, Infinity]);
  });
});
