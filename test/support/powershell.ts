import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';

/** The one on the PATH, or else conda-forge's. It does not block, since it runs in an extension host. */
export async function findPowerShell(): Promise<string> {
  const prefix = join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'lights-out', 'powershell');
  const folders = [...(process.env.PATH ?? '').split(delimiter), join(prefix, 'bin')];
  const found = folders
    .flatMap((folder) => [join(folder, 'pwsh'), join(folder, 'pwsh.exe')])
    .find(existsSync);
  if (found) return found;
  const args = ['create', '-y', '-q', '-p', prefix, '--override-channels', '-c', 'conda-forge', 'powershell'];
  await promisify(execFile)('micromamba', args).catch((cause: unknown) => {
    throw new Error('There is no PowerShell. Put pwsh or micromamba on the PATH.', { cause });
  });
  return join(prefix, 'bin', 'pwsh');
}
