import type { Line } from './lines';
import { cellsOf, retold, type Row, type Rows } from './row';

/* YAML's lists: a bullet for each board, for each row, or for each cell. */

const NESTED = /^( {0,80}- )(?=- (.{1,40}))/;
/** The bullet above a string of several lines. */
const BLOCK = /^ *- (?=\|-?$)/;
const CELL = /^ {2,40}- (\d|true|false)$/;

/** The bullet of a board in a list, which stands before its first row's. The `next` line shows that neither is a cell. */
export function boardBullet(line: string, next = ''): string {
  const [, bullet = '', row = ''] = NESTED.exec(line) ?? [];
  const aligned =
    bullet && next.startsWith(`${' '.repeat(bullet.length + (row.startsWith('- ') ? 2 : 0))}- `);
  return aligned && cellsOf(row, true).length > 1 ? bullet : '';
}

export const bulletAt = (lines: readonly Line[], at: number) =>
  boardBullet(lines[at].raw, lines.at(at + 1)?.raw);

/** What is left of the next board's beginning, among the lines of a board that has a bullet or just under them. */
export function outOfItem(lines: readonly Line[], from: number, to: number): Line | undefined {
  const bullet = bulletAt(lines, from) || BLOCK.exec(lines[from - 1]?.raw ?? '')?.[0];
  if (!bullet) return undefined;
  const under = lines.at(to + 1);
  if (under?.kind === 'prose' && under.raw.startsWith(`${bullet}- `)) return under;
  return lines
    .slice(from + 1, to + 1)
    .find(({ kind, raw }) => kind !== 'prose' && /\S/.test(raw.slice(0, bullet.length)));
}

/** `---` beside a list with a cell on each line, or a bullet above a record's fields or a string's lines. */
export function beginsRecord(lines: readonly Line[], at: number): boolean {
  const [{ raw }, next] = [lines[at], lines.at(at + 1)?.raw ?? ''];
  if (raw.trim() === '-') return /^ {2,40}[a-z]\w{1,30}:/i.test(next);
  if (BLOCK.test(raw)) return next.search(/\S/) >= raw.indexOf('|');
  return raw === '---' && (CELL.test(lines[at - 1]?.raw ?? '') || /^- - \w{1,5}$/.test(next));
}

/** Rows without their bullets, where only some need quotes, or where each cell has a line of its own. */
export function withoutBullets(rows: Rows): Rows {
  const quoted = ({ label }: Row) => label?.trim() === '-';
  const item = ({ text }: Row) => /^\s*((?:- ){1,3})(?!-\s*$)\S*\s*$/.exec(text)?.[1].length ?? 0;
  const bare = (row: Row) => row.text.trimStart().slice(item(row));
  if (rows.some(quoted) && rows.every((row) => quoted(row) || item(row) === 2))
    return rows.map((row) => (quoted(row) ? row : retold(row, bare(row))));
  // A further bullet begins a row.
  if (rows.length < 2 || item(rows[0]) < 4 || item(rows[1]) !== 2 || !rows.every(item)) return rows;
  const [starts, texts] = [rows.flatMap((row, i) => (item(row) > 2 ? i : [])), rows.map(bare)];
  return starts.map((start, i) => retold(rows[start], texts.slice(start, starts[i + 1]).join(' ')));
}
