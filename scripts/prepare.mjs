// Builds dist/ when npm installs or packs the project, also under `npm install -g` from a git URL.
import { execFileSync } from 'node:child_process';
import { existsSync, lstatSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';
import process from 'node:process';

const { env } = process;

// The build may have to install its tools, and must not do that globally.
const local = Object.entries(env).filter(([name]) => !/^npm_config_(global|location|prefix)$/i.test(name));
execFileSync(process.execPath, ['esbuild.js'], { env: Object.fromEntries(local), stdio: 'inherit' });

// npm prepares a git URL by installing a temporary clone, and with -g that links the clone in the
// package's place. It would then unpack through the link and delete the clone, so put a folder back.
if (env._PACOTE_NO_PREPARE_ && env.npm_config_global_prefix) {
  const lib = process.platform === 'win32' ? '' : 'lib';
  const place = join(env.npm_config_global_prefix, lib, 'node_modules', env.npm_package_name);
  if (existsSync(place) && lstatSync(place).isSymbolicLink() && realpathSync(place) === realpathSync('.')) {
    unlinkSync(place);
    mkdirSync(place);
  }
}
