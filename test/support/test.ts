// npm test [-- unit|host|ui] [-- --grep TEXT]: the three suites, and one line of totals.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { runTests } from '@vscode/test-electron';
import type { Browser } from 'playwright-core';
import { runSuite, type Tallies } from './mocha';
import {
  findChromium,
  findCodeServer,
  packageExtension,
  ROOT,
  Unavailable,
  VSIX,
  type CodeServer,
} from './programs';
import { PROJECT } from './project';
import { startServer, temporaryFolder, writeFiles, type Server } from './server';
import { stage } from './stage';
import { launchBrowser, Workbench } from './workbench';

const { positionals, values } = parseArgs({ allowPositionals: true, options: { grep: { type: 'string' } } });
const wanted = (suite: string) => positionals.length === 0 || positionals.includes(suite);
const OUT = join(ROOT, 'out');
const totals = { passed: 0, failed: 0 };

/** A suite that cannot get its host says so. In CI that is a failure. */
async function count(title: string, run: () => Promise<Tallies>): Promise<void> {
  console.log(`\n${title}`);
  try {
    for (const { passed, failed } of Object.values(await run())) {
      totals.passed += passed;
      totals.failed += failed;
    }
  } catch (error) {
    const skipped = error instanceof Unavailable && !process.env.CI;
    console.log(
      `  ${skipped ? 'NOT RUN' : 'FAIL'}  ${error instanceof Error ? error.message : String(error)}`,
    );
    if (!skipped) totals.failed++;
  }
}

/** The host suite leaves its report in its workspace, which works the same under either host. */
function hostReport(folder: string): Tallies {
  const { lines, tallies } = JSON.parse(readFileSync(join(folder, 'report.json'), 'utf8')) as {
    lines: string[];
    tallies: Tallies;
  };
  console.log(lines.join('\n'));
  return tallies;
}

async function hostInCodeServer(server: Server, browser: Browser): Promise<Tallies> {
  let exit: () => void;
  const exited = new Promise<void>((resolve, reject) => {
    exit = resolve;
    setTimeout(reject, 600_000, new Error('The host suite did not end.')).unref();
  });
  const workbench = await Workbench.open(server, browser, {
    files: PROJECT,
    develop: { extension: ROOT, tests: join(OUT, 'host', 'index.js') },
    prepare: (page) =>
      Promise.all([
        page.exposeFunction('codeAutomationLog', () => undefined),
        page.exposeFunction('codeAutomationExit', () => exit()),
      ]),
  });
  await exited;
  await workbench.context.close();
  return hostReport(workbench.folder);
}

async function hostInElectron(reason: string): Promise<Tallies> {
  const folder = writeFiles(temporaryFolder(), PROJECT);
  const launchArgs = [folder, '--disable-extensions', `--user-data-dir=${temporaryFolder()}`];
  await runTests({
    extensionDevelopmentPath: ROOT,
    extensionTestsPath: join(OUT, 'host', 'index.js'),
    launchArgs,
  }).catch((error: unknown) => {
    throw new Unavailable(`${reason} VS Code could not be downloaded and run either: ${String(error)}`);
  });
  return hostReport(folder);
}

/** The workbench has focus races of its own, so a group that fails has one more try in a fresh window. */
async function ui(): Promise<Tallies> {
  const run = (grep?: string | RegExp) => runSuite(join(OUT, 'ui'), 240_000, console.log, grep);
  const first = await run(values.grep);
  const failed = Object.keys(first).filter((title) => first[title].failed > 0);
  if (failed.length === 0 || values.grep) return first;
  console.log(`\n  SECOND TRY  ${failed.join('; ')}`);
  const titles = failed.map((title) => title.replace(/[^\w ]/g, '.'));
  return { ...first, ...(await run(new RegExp(`^(${titles.join('|')}) `))) };
}

async function realHostSuites(version: string | undefined): Promise<void> {
  let codeServer: CodeServer;
  try {
    codeServer = findCodeServer(version);
    findChromium();
  } catch (error) {
    if (!(error instanceof Unavailable)) throw error;
    if (wanted('host'))
      await count('Extension host, in desktop VS Code', () => hostInElectron(error.message));
    if (wanted('ui')) await count('UI', () => Promise.reject(error));
    return;
  }
  const [server, browser] = await Promise.all([startServer(codeServer, [VSIX]), launchBrowser()]);
  Object.assign(stage, { server, browser });
  if (wanted('host'))
    await count(`Extension host, in ${codeServer.name}`, () => hostInCodeServer(server, browser));
  if (wanted('ui')) await count(`UI, in ${codeServer.name}`, ui);
  await browser.close();
  await server.stop();
}

async function main(): Promise<void> {
  if (wanted('unit'))
    await count('Unit and property tests', () =>
      runSuite(join(OUT, 'unit'), 120_000, console.log, values.grep),
    );
  if (!wanted('host') && !wanted('ui')) return;
  packageExtension();
  for (const version of process.env.CODE_SERVER_VERSIONS?.split(' ') ?? [undefined])
    await realHostSuites(version);
}

void main()
  .catch((error: unknown) => {
    console.log(error);
    totals.failed++;
  })
  .then(() => {
    console.log(`\n${totals.passed} passed, ${totals.failed} failed`);
    process.exit(totals.failed > 0 || totals.passed === 0 ? 1 : 0);
  });
