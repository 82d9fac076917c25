import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import ts from 'typescript-eslint';

const barring = (...group) => ({
  'no-restricted-imports': ['error', { patterns: [{ group, message: 'See docs/architecture.md.' }] }],
});
const OUTSIDE = ['vscode', 'node:*', '**/host/**', '**/webview/**'];
/** The pure rooms. Each may import only from those before it. */
const ROOMS = ['engine', 'notation', 'reader', 'coach', 'game', 'builds', 'words', 'protocol', 'session'];
const filesOf = (room) => (room === 'protocol' ? 'src/protocol.ts' : `src/${room}/**`);
const importsOf = (room) => (room === 'protocol' ? '**/protocol' : `**/${room}/**`);
const BROWSER = ['window', 'document', 'navigator'];
const NODE = ['process', 'require', 'Buffer'];
const NETWORK = ['fetch', 'XMLHttpRequest', 'WebSocket'];
const globals = (...names) => ({ 'no-restricted-globals': ['error', ...names] });

export default defineConfig(
  { ignores: ['dist', 'out', '.vscode-test'] },
  js.configs.recommended,
  {
    files: ['**/*.ts'],
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  {
    files: ['esbuild.js', 'scripts/*.js'],
    languageOptions: {
      sourceType: 'commonjs',
      globals: { process: 'readonly', console: 'readonly', __dirname: 'readonly' },
    },
  },
  {
    files: ROOMS.map(filesOf),
    rules: {
      ...globals(...BROWSER, ...NODE, ...NETWORK, 'performance', 'setTimeout', 'setInterval'),
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random' },
        { object: 'Date', property: 'now' },
      ],
      'no-restricted-syntax': ['error', 'NewExpression[callee.name="Date"][arguments.length=0]'],
    },
  },
  ...ROOMS.map((room, i) => ({
    files: [filesOf(room)],
    rules: barring(...OUTSIDE, ...ROOMS.slice(i + 1).map(importsOf)),
  })),
  {
    files: ['src/host/**', 'src/extension.ts'],
    rules: { ...barring('node:*', '**/webview/**'), ...globals(...BROWSER, ...NODE, ...NETWORK) },
  },
  {
    files: ['src/cli/**', 'src/cli.ts'],
    rules: { ...barring('vscode', '**/host/**', '**/webview/**'), ...globals(...BROWSER, ...NETWORK) },
  },
  {
    files: ['webview/**'],
    rules: {
      ...barring('vscode', 'node:*', '**/src/host/**', '**/src/session/**', '**/src/reader/**'),
      ...globals(...NODE, ...NETWORK),
    },
  },
);
