import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import ts from 'typescript-eslint';

/** Imports point one way: host and webview, then protocol, then game, then engine. */
const barring = (...group) => ({
  'no-restricted-imports': ['error', { patterns: [{ group, message: 'See docs/architecture.md.' }] }],
});
const OUTSIDE = ['vscode', 'node:*', '**/host/**', '**/webview/**'];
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
    files: ['esbuild.js'],
    languageOptions: { sourceType: 'commonjs', globals: { process: 'readonly', __dirname: 'readonly' } },
  },
  {
    files: ['src/engine/**', 'src/game/**', 'src/protocol.ts'],
    rules: {
      ...barring(...OUTSIDE),
      ...globals(...BROWSER, ...NODE, ...NETWORK, 'performance', 'setTimeout', 'setInterval'),
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random' },
        { object: 'Date', property: 'now' },
      ],
    },
  },
  { files: ['src/game/**'], rules: barring(...OUTSIDE, '**/protocol') },
  { files: ['src/engine/**'], rules: barring(...OUTSIDE, '**/protocol', '**/game/**') },
  {
    files: ['src/host/**', 'src/extension.ts'],
    rules: { ...barring('node:*', '**/webview/**'), ...globals(...BROWSER, ...NODE, ...NETWORK) },
  },
  {
    files: ['webview/**'],
    rules: { ...barring('vscode', 'node:*', '**/src/host/**'), ...globals(...NODE, ...NETWORK) },
  },
);
