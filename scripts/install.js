// Installs the project's tools if they are missing, so that a fresh clone needs nothing but Node.
const { execSync } = require('node:child_process');
const { existsSync } = require('node:fs');
const { resolve } = require('node:path');

const { dependencies, devDependencies } = require(resolve('package.json'));
// npm makes the folders first and this file last, so an install that was cut short lacks it.
const needed = ['.package-lock.json', ...Object.keys({ ...dependencies, ...devDependencies })];
if (needed.some((name) => !existsSync(`node_modules/${name}`)))
  execSync('npm ci --ignore-scripts --include=dev', { stdio: 'inherit' });
