import type { Line } from './lines';
import { cellsOf, retold, type Row, type Rows } from './row';

/* YAML's lists: a bullet for each board, for each row, or for each cell. */

const NESTED = /^( {0,80}- {1,3})(?=(- {1,3})(- )?(.{1,40}))/;
/** The bullet above a string of several lines. */
const BLOCK = /^ *- (?=\|-?$)/;
const CELL = /^ {2,40}- (\d|true|false)$/;

const indentOf = (line: string) => line.search(/\S/);
const opensRow = (line: string, next = '') =>
  line.trim() === '-' && /^ *-.{1,7}$/.test(next) && indentOf(next) > indentOf(line);
const isRow = (item: string) => cellsOf(item, true).length > 1;

/** The bullet of a board in a list, which stands before its first row's. The `next` line shows that neither is a cell. */
export function boardBullet(line: string, next = ''): string {
  const [, bullet = '', second = '', third = '', item = ''] = NESTED.exec(line) ?? [];
  const aligned = bullet && next.startsWith(`${' '.repeat(bullet.length + (third ? second.length : 0))}- `);
  return aligned && (third || isRow(item.replace(/ +# ?[a-z]{2}.*/i, ''))) ? bullet : '';
}

export const bulletAt = (lines: readonly Line[], at: number) =>
  boardBullet(lines[at].raw, lines.at(at + 1)?.raw);

/** A line that is out of its place in a board's list, or just under it. It may be what is left of the next board's beginning. */
export function outOfItem(lines: readonly Line[], from: number, to: number): Line | undefined {
  const bullet = bulletAt(lines, from) || BLOCK.exec(lines[from - 1]?.raw ?? '')?.[0];
  if (!bullet && !opensRow(lines[from].raw, lines.at(from + 1)?.raw)) return undefined;
  const indent = bullet ? bullet.length : indentOf(lines[from].raw);
  const under = lines.slice(to + 1, to + 3).find(({ kind }) => kind !== 'blank');
  if (
    under &&
    (bullet ? under.kind === 'prose' && under.raw.startsWith(`${bullet}- `) : indentOf(under.raw) > indent)
  )
    return under;
  return lines
    .slice(from + 1, to + 1)
    .find(({ kind, raw }) => kind !== 'prose' && /\S/.test(raw.slice(0, indent)));
}

/** `---` beside a list of lists, or a bullet above a record's fields, a board's rows or a string's lines. */
export function beginsRecord(lines: readonly Line[], at: number): boolean {
  const [{ raw }, next] = [lines[at], lines.at(at + 1)?.raw ?? ''];
  if (raw.trim() === '-') {
    const item = indentOf(next) > indentOf(raw) && /^ *-(?: (.{1,40})|$)/.exec(next);
    return item ? !item[1] || isRow(item[1]) : /^ {2,40}[a-z]\w{1,30}:/i.test(next);
  }
  if (BLOCK.test(raw)) return indentOf(next) >= raw.indexOf('|');
  const nested = () => /^-( +- \w{1,5})?$/.test(next) || boardBullet(next, lines.at(at + 2)?.raw) !== '';
  return raw === '---' && (CELL.test(lines[at - 1]?.raw ?? '') || nested());
}

/** Rows without their bullets, where their board has one too, where only some need quotes, or where each cell has a line of its own. */
export function withoutBullets(rows: Rows): Rows {
  const quoted = ({ label }: Row) => label?.trim() === '-';
  const itemOf = ({ text }: Row) => /^\s*(?:(-\s*$)|- {1,9}((?:- {1,9}){0,2})(?!-\s*$)(\S*)\s*$)/.exec(text);
  const [first = '', second = ''] = rows.slice(0, 2).map(({ raw }) => raw);
  const { length: indent } = boardBullet(first, second);
  if (indent > 0 && indent === indentOf(second))
    return rows.map((row) => (quoted(row) ? row : retold(row, row.text.replace(/^\s*- /, ''))));
  const lone = rows.length > 1 && opensRow(rows[0].text, rows[1].text);
  if (!lone && !rows.every((row) => quoted(row) || itemOf(row))) return rows;
  // A further bullet, or one on a line of its own, begins a row.
  const items = rows.map((row) => {
    const [, alone, further, text = alone ? '' : row.text] = itemOf(row) ?? [];
    return { begins: Boolean(alone || further), text };
  });
  const starts = items.flatMap(({ begins }, i) => (begins ? i : []));
  if (rows.some(quoted))
    return starts.length > 0 ? rows : rows.map((row, i) => (quoted(row) ? row : retold(row, items[i].text)));
  if (!lone && (rows.length < 2 || starts[0] !== 0 || starts[1] === 1)) return rows;
  const texts = items.map(({ text }) => text);
  return starts.map((start, i) => retold(rows[start], texts.slice(start, starts[i + 1]).join(' ')));
}
