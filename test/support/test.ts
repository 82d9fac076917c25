// npm test [-- unit|host|ui…] [FILE…] [--grep PATTERN]: the three suites, and one line of totals.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { constants, setPriority } from 'node:os';
import { basename, join } from 'node:path';
import { parseArgs } from 'node:util';
import { runTests } from '@vscode/test-electron';
import { launchBrowser } from './browsers';
import { downloadDesktop } from './editors';
import { runSuite, SELECTION, testFiles, type Selection, type Tally } from './mocha';
import { findCodeServer, packageExtension, ROOT, Unavailable, VSIX } from './programs';
import { PROJECT } from './project';
import { startServer, temporaryFolder, writeFiles } from './server';
import { stage } from './stage';
import { Totals } from './totals';
import { Workbench } from './workbench';

const OUT = join(ROOT, 'out');
const SUITES = ['unit', 'host', 'ui'];
const totals = new Totals(console.log);

/** The suites that have something to run. The rest of the selection goes into the environment. */
function select(): string[] {
  const { positionals, values } = parseArgs({
    allowPositionals: true,
    options: { grep: { type: 'string' } },
  });
  const named = SUITES.filter((suite) => positionals.includes(suite));
  const suites = named.length > 0 ? named : SUITES;
  const files = positionals
    .filter((word) => !SUITES.includes(word))
    .map((file) => basename(file).replace(/\.ts$/, ''));
  for (const file of files)
    if (suites.every((suite) => testFiles(join(OUT, suite), { files: [file] }).length === 0))
      throw new Error(`No test file of ${suites.join(', ')} starts with "${file}".`);
  // A faulty pattern throws here, and not in each suite's process.
  const grep = values.grep && new RegExp(values.grep).source;
  process.env[SELECTION] = JSON.stringify({ files, grep } satisfies Selection);
  return suites.filter((suite) => testFiles(join(OUT, suite)).length > 0);
}

/** Starts the unit suite behind the others. Its lines wait until its tally is asked for. */
function startUnit(): () => Promise<Tally> {
  const child = fork(join(__dirname, 'unit.js'), { stdio: ['ignore', 'pipe', 'inherit', 'ipc'] });
  if (child.pid) setPriority(child.pid, constants.priority.PRIORITY_LOW);
  process.once('exit', () => child.kill());
  let [lines, tally]: [string, Tally?] = [''];
  let print = (text: string) => void (lines += text);
  child.stdout?.setEncoding('utf8').on('data', (text: string) => print(text));
  child.on('message', (message) => (tally = message as Tally));
  const closed = once(child, 'close');
  return async () => {
    print = (text) => void process.stdout.write(text);
    print(lines);
    await closed;
    if (!tally) throw new Unavailable('Its process ended before its tests did.');
    return tally;
  };
}

/** The host suite leaves its report in its workspace, which works the same under either host. */
function hostReport(folder: string): Tally {
  const file = join(folder, 'report.json');
  if (!existsSync(file)) throw new Unavailable('The extension host ended before its tests did.');
  const { lines, tallies } = JSON.parse(readFileSync(file, 'utf8')) as { lines: string[]; tallies: Tally };
  console.log(lines.join('\n'));
  return tallies;
}

async function hostInCodeServer(): Promise<Tally> {
  let exit: () => void;
  const exited = new Promise<void>((resolve, reject) => {
    exit = resolve;
    setTimeout(reject, 600_000, new Error('The host suite did not end.')).unref();
  });
  const workbench = await Workbench.open(stage.server, stage.browser, {
    files: PROJECT,
    develop: { extension: ROOT, tests: join(OUT, 'host', 'index.js') },
    prepare: (page) =>
      Promise.all([
        page.exposeFunction('codeAutomationLog', () => undefined),
        page.exposeFunction('codeAutomationExit', () => exit()),
      ]),
  });
  await exited;
  await workbench.close();
  return hostReport(workbench.folder);
}

async function hostInElectron(reason: string): Promise<Tally> {
  const folder = writeFiles(temporaryFolder(), PROJECT);
  // On Windows its arguments go through a shell as they are.
  const quoted = (path: string) => (process.platform === 'win32' ? `"${path}"` : path);
  const vscodeExecutablePath = await downloadDesktop().catch((error: unknown) => {
    throw new Unavailable(`${reason} VS Code could not be downloaded either: ${String(error)}`);
  });
  await runTests({
    vscodeExecutablePath,
    extensionDevelopmentPath: quoted(ROOT),
    extensionTestsPath: quoted(join(OUT, 'host', 'index.js')),
    launchArgs: [
      quoted(folder),
      '--disable-extensions',
      `--user-data-dir=${quoted(temporaryFolder())}`,
      `--extensions-dir=${quoted(temporaryFolder())}`,
    ],
  });
  return hostReport(folder);
}

async function inEditor(suites: readonly string[], version: string | undefined): Promise<void> {
  let name: string;
  try {
    const codeServer = findCodeServer(version);
    name = codeServer.name;
    stage.codeServer = codeServer;
    stage.browser = await launchBrowser();
    stage.server = await startServer(codeServer, [VSIX]);
  } catch (error) {
    if (!(error instanceof Unavailable)) throw error;
    if (suites.includes('host'))
      await totals.count('Extension host, in desktop VS Code', () => hostInElectron(error.message));
    if (suites.includes('ui')) await totals.count('UI', () => Promise.reject(error));
    return;
  }
  if (suites.includes('host')) await totals.count(`Extension host, in ${name}`, hostInCodeServer);
  if (suites.includes('ui'))
    await totals.count(`UI, in ${name} and ${stage.browser.browserType().name()}`, () =>
      runSuite(join(OUT, 'ui'), 240_000, console.log),
    );
  await stage.browser.close();
  await stage.server.stop();
}

/** The signs of these zones' names are the other way round. */
function zoneAtNoon(): string {
  const behind = new Date().getUTCHours() - 12;
  return `Etc/GMT${behind < 0 ? '' : '+'}${behind}`;
}

async function main(): Promise<void> {
  const suites = select();
  // Packaging may rebuild dist/, which the unit suite reads.
  const needsEditor = suites.some((suite) => suite !== 'unit');
  if (needsEditor) packageExtension();
  const unit = suites.includes('unit') && startUnit();
  process.env.TZ = zoneAtNoon();
  if (needsEditor)
    for (const version of process.env.CODE_SERVER_VERSIONS?.split(' ') ?? [undefined])
      await inEditor(suites, version);
  if (unit) await totals.count('Unit and property tests', unit);
}

// If Node runs out of things to wait for, that is no pass.
process.exitCode = 1;
main().then(
  () => {
    const { ok, line } = totals.verdict;
    console.log(`\n${line}, in ${process.uptime().toFixed(0)} s`);
    process.exit(ok ? 0 : 1);
  },
  (error: unknown) => {
    console.log(`\nFAILED. ${error instanceof Error ? error.message : String(error)}`);
    process.exit(1);
  },
);
