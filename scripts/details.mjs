// Writes the extension's details page, dist/details.md, from media/details.md.
// VS Code shows only pictures that are on the web. So relative pictures and links point into the
// repository that REPOSITORY or the manifest names, and without one their paragraphs are left out.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { posix } from 'node:path';
import process from 'node:process';

const RELATIVE = /(!?)\[([^\]]*)\]\((?!\w+:|#)([^)]+)\)/g;
const ADDRESS =
  /^(?:(?:(?:git\+)?(?:https?|ssh):\/\/)?(?:git@|www\.)?(github|gitlab)(?:\.com[/:]|:))?([\w-]+(?:\/[\w.-]+?)+)(?:\.git)?\/?(?:#readme)?$/;

function fail(message) {
  process.stderr.write(`${message}\n`);
  process.exit(1);
}

function withoutLinks(page) {
  return page
    .trim()
    .split(/\n{2,}/)
    .filter((paragraph) => paragraph.search(RELATIVE) < 0)
    .join('\n\n')
    .concat('\n');
}

function withLinks(page, repository) {
  const [, host = 'github', project] = ADDRESS.exec(repository) ?? [];
  // Only GitLab has groups within groups. Anything longer is a page of the repository.
  if (!project || (host === 'github' ? /\/.*\// : /\/-\//).test(project))
    fail(
      `The repository must be on GitHub or GitLab, as in https://github.com/OWNER/NAME, not "${repository}".`,
    );
  const base = `https://${host}.com/${project}${host === 'gitlab' ? '/-' : ''}`;
  return page.replace(RELATIVE, (_, picture, text, target) => {
    const path = posix.join('media', target);
    if (!existsSync(path.replace(/#.*/, ''))) fail(`media/details.md points to ${path}, which is missing.`);
    return `${picture}[${text}](${base}/${picture ? 'raw' : 'blob'}/HEAD/${path})`;
  });
}

const named = JSON.parse(readFileSync('package.json', 'utf8')).repository;
const repository = process.env.REPOSITORY || (named?.url ?? named);
const page = readFileSync('media/details.md', 'utf8').replaceAll('\r\n', '\n');
mkdirSync('dist', { recursive: true });
writeFileSync('dist/details.md', repository ? withLinks(page, repository) : withoutLinks(page));
