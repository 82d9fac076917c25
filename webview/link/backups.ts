import type { Backup } from '../../src/game/saved/backup';

/* The page's own copy of what it shows, in the browser's storage. See src/game/saved/backup.ts. */

const PREFIX = 'lightsOut.backup ';
/** A browser tab's own storage outlives a refresh, so it tells this window's backup from the others. */
const OWN = 'lightsOut.own';
/** For one workspace, and for all. */
const [MOST_HERE, MOST] = [8, 40];

interface Kept {
  readonly time: number;
  readonly backup: Backup;
  /** Its window has had a later run. Firefox may hand a tab that returns an old `OWN`. */
  readonly passed?: true;
}

/** Storage may be full or forbidden. The host's save does not depend on it. */
function attempt<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

const keptAt = (key: string) => attempt(() => JSON.parse(localStorage.getItem(key) ?? '') as Partial<Kept>);

/** While an earlier extension host holds a workspace's folder, as after a dropped link, the next gets `FOLDER-1`. */
const workspaceOf = (home: string) => home.replace(/(?<=.)-\d$/, '');

/** This workspace's backups, oldest first. Those past the limits are dropped, the ones with no play in them first. */
export function findBackups(home: string): { own?: Backup; others: Backup[] } {
  const found = attempt(() => {
    const all = Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => ({ key, kept: keptAt(key) }))
      .sort((a, b) => (a.kept?.time ?? 0) - (b.kept?.time ?? 0));
    const here = all.filter(({ key }) => workspaceOf(key.split(' ')[1]) === workspaceOf(home));
    const own =
      here.find(({ key, kept }) => key === sessionStorage.getItem(OWN) && !kept?.passed) ?? here.at(-1);
    const others = here.filter((entry) => entry !== own && entry.kept?.backup?.revision).slice(-MOST_HERE);
    const dropped = [...all.slice(0, -MOST), ...here.filter((entry) => !others.includes(entry))];
    for (const entry of dropped) if (entry !== own) localStorage.removeItem(entry.key);
    return { own: own?.kept?.backup, others: others.flatMap(({ kept }) => kept?.backup ?? []) };
  });
  return found ?? { others: [] };
}

export function keepBackup(home: string, backup: Backup): void {
  attempt(() => {
    const key = `${PREFIX}${home} ${backup.line}`;
    localStorage.setItem(key, JSON.stringify({ time: Date.now(), backup } satisfies Kept));
    const last = sessionStorage.getItem(OWN) ?? '';
    if (last === key) return;
    sessionStorage.setItem(OWN, key);
    const earlier = keptAt(last);
    if (earlier) localStorage.setItem(last, JSON.stringify({ ...earlier, passed: true }));
  });
}
