// @ts-check
// node esbuild.js [--tests] [--debug]: bundles the extension and the command line into dist/.
const { readdirSync, rmSync } = require('node:fs');

process.chdir(__dirname);
require('./scripts/install.js');
const esbuild = require('esbuild');

const debug = process.argv.includes('--debug');

/** @type {import('esbuild').BuildOptions} */
const common = {
  bundle: true,
  target: 'es2023',
  minify: !debug,
  logLevel: 'warning',
  loader: { '.txt': 'text' },
};

/**
 * Provides the page's script and styles to the extension as two strings.
 * @type {import('esbuild').Plugin}
 */
const page = {
  name: 'page',
  setup(build) {
    build.onResolve({ filter: /^page:bundle$/ }, ({ path }) => ({ path, namespace: 'page' }));
    build.onLoad({ filter: /./, namespace: 'page' }, async () => {
      const entryPoints = ['webview/main.ts', 'webview/index.css'];
      const { outputFiles } = await esbuild.build({
        ...common,
        entryPoints,
        outdir: 'page',
        write: false,
        sourcemap: debug && 'inline',
      });
      const [script, style] = outputFiles.map(({ text }) => text);
      return { contents: JSON.stringify({ script, style }), loader: 'json' };
    });
  },
};

/**
 * Leaves the game out of the bundle that wakes with a terminal. It is loaded from the web's bundle.
 * @type {import('esbuild').Plugin}
 */
const gameApart = {
  name: 'game apart',
  setup(build) {
    build.onResolve({ filter: /^\.\/door$/ }, () => ({ path: './game.js', external: true }));
  },
};

/**
 * Imports the API once. Each module's own import would copy its hundreds of members, as the extension wakes.
 * @type {import('esbuild').Plugin}
 */
const api = {
  name: 'api',
  setup(build) {
    build.onResolve({ filter: /^vscode$/ }, ({ path, namespace }) =>
      namespace === 'api' ? { path, external: true } : { path, namespace: 'api' },
    );
    build.onLoad({ filter: /./, namespace: 'api' }, () => ({ contents: "export * from 'vscode';" }));
  },
};

async function main() {
  rmSync('dist', { recursive: true, force: true });
  /** @type {import('esbuild').BuildOptions} */
  const hosted = { ...common, format: 'cjs', sourcemap: debug };
  const contents = "export * from './src/extension'; export * from './src/host/door';";
  await Promise.all([
    esbuild.build({
      ...hosted,
      entryPoints: ['src/extension.ts'],
      outfile: 'dist/extension.js',
      plugins: [api, gameApart],
    }),
    // The web can load only one file, so this one has everything. It has no Node modules.
    esbuild.build({
      ...hosted,
      stdin: { contents, resolveDir: '.' },
      outfile: 'dist/game.js',
      plugins: [api, page],
    }),
    esbuild.build({ ...common, entryPoints: ['src/cli.ts'], outfile: 'dist/solve.js', platform: 'node' }),
  ]);
  if (!process.argv.includes('--tests')) return;
  rmSync('out', { recursive: true, force: true });
  await esbuild.build({
    ...common,
    entryPoints: readdirSync('test', { recursive: true, encoding: 'utf8' })
      .filter((file) => file.endsWith('.ts'))
      .map((file) => `test/${file}`),
    outdir: 'out',
    outbase: 'test',
    platform: 'node',
    packages: 'external',
    minify: false,
    sourcemap: 'inline',
    plugins: [page],
  });
}

main().catch((error) => {
  // esbuild has already printed the errors of a build.
  if (!error.errors) console.error(error);
  process.exit(1);
});
