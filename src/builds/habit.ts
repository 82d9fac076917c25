/**
 * What a command's words suggest. A server runs until it is stopped, and a session until the person
 * leaves it. This is only a guess, so it may hide a clock and never a failure.
 */
export type Habit = 'ends' | 'server' | 'session';

/** Those that a command is run with, as in `CI=1 FLAGS="-O -g" make`. */
const VARIABLES = /^(\w+=("[^"\\]*"|'[^']*'|[^\s"'`\\(;&|]){0,999} +){1,99}(?=[\w./~])(?!\w+=)/;
const WRAPPERS = /^((\w+=\S*|sudo|time|env|exec|npx|bunx|(pnpm|bundle) exec|(uv|poetry) run|[&.]) )+/;
/** The folder and the ending of a program, as in `C:\bin\npm.cmd` or `"./my tools/vite"`. */
const PROGRAM = /^(?:"(?:[^"]*[\\/])?([^"]*)"|(?:\S*[\\/])?(\S*))/;
const ENDING = /\.(exe|cmd|bat|ps1)$/;

const SERVERS = [
  / --watch(all)?(=true|=forever)?( (?!false)|$)| --serve(dir)?(=(?!false)| |$)/,
  /^(tsc|webpack|rollup|mocha|sass|babel)\b.* -w( |$)/,
  /^(\S+ (run |task )?)?(\S+:)?watch(:\S+)?( |$)/,
  /^(npm|pnpm|yarn|bun|deno)( run| task)? (dev|start|serve|preview|storybook)(?!\S*(build|compile))\b/,
  /^(next|nuxt|astro|ng|hugo|jekyll|mkdocs|webpack|rails|flask|php artisan|expo) (dev|serve|server|start|run|s)( |$)/,
  /^(serve|http-server|nodemon|uvicorn|gunicorn|jupyter (lab|notebook)|php -s)( |$)/,
  / (runserver|http\.server|bootrun|spring-boot:run|port-forward)( |$)/,
  /^(node|python3?) (\S*[\\/])?(server|app)\.\w+( -.*)?$/,
  /^vite(?!.* build)( dev| serve| preview| --|$)|^vitest$/,
  /\b(tail|logs|journalctl)\b.* (-f|--follow)\b/,
  /\bcompose up\b(?!.* (-d|--detach|--abort-on-container-exit|--exit-code-from)\b)/,
];
/** The alternate screen tells when these are over, so any work after them keeps its clock. */
const FULL_SCREEN = /^(vim?|nvim|nano|emacs|less|man|htop|tmux|screen)( |$)/;
const SESSIONS = [
  /^(more|top)( |$)/,
  /^ssh( -[bcdfijlop] \S+| -\S+)* \S+$/,
  /^(claude|codex|gemini|aider|copilot|opencode)(?!.* (-p|--print|--prompt|exec)( |$))( |$)/,
];
/** In a pipe, or before other work, these wait for nobody. */
const SESSIONS_IF_LAST = [
  /^(bash|zsh|fish|sh|pwsh|powershell|cmd|wsl|node|python3?|irb)( -[il]+| --login)*$/,
  /^git (log|diff|show)(?!.* --(exit-code|quiet|check))( |$)/,
  /^(psql|mysql|sqlite3)(?!.*( -[cef]| --(command|execute|file)|<| ["']))( |$)/,
];

/** A build before one of these keeps its clock. */
const DEBUGGER = /^((rust-)?(gdb|lldb)|pdb3?|python3? -m i?pdb)(?!.* (--?batch|-b|-ex|-x|-o|-c)\b)( |$)/;

export const withoutVariables = (line: string) => line.replace(VARIABLES, '');

function plain(command: string): string {
  return withoutVariables(command.trim())
    .replace(WRAPPERS, '')
    .replace(PROGRAM, (_, quoted?: string, bare?: string) => (quoted ?? bare ?? '').replace(ENDING, ''));
}

export function habitOf(line: string): Habit {
  const pipes = line
    .slice(0, 500)
    .toLowerCase()
    .replace(/[ \t]+/g, ' ')
    .split(/&&|\|\||[;\n]/)
    .filter((pipe) => pipe.trim() !== '')
    .map((pipe) => pipe.split('|').map(plain));
  const any = (patterns: readonly RegExp[], commands: readonly string[]) =>
    commands.some((command) => patterns.some((pattern) => pattern.test(command)));
  if (any(SERVERS, pipes.flat())) return 'server';
  if (pipes.length === 1 && any([DEBUGGER], pipes[0])) return 'session';
  const last = pipes.at(-1) ?? [];
  const stays = any([FULL_SCREEN, ...(last.length === 1 ? SESSIONS_IF_LAST : [])], last);
  return stays || any(SESSIONS, pipes.flat()) ? 'session' : 'ends';
}
