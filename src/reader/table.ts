import { draftOf, type Draft } from './draft';
import { BOARD_KEY } from './names';
import { cellsOf, isProse, isSquare } from './row';
import { sizeIn } from './shapes';

/* Levels as the records of a CSV file or a Markdown table, whose header names the column with the boards. */

const HEADER = /^(?=[^,;\t|]*([,;\t|]))[a-z #"_,;\t|]{6,200}$/i;
/** In characters: a board of 100×100 with room to spare. */
const LONGEST = 40_000;

function fieldsOf(line: string, separator: string): string[] {
  const field = new RegExp(`(?:^|[${separator}])( *"[^"]*"|[^${separator}]*)`, 'g');
  const fields = (line.startsWith(separator) ? ` ${line}` : line).matchAll(field);
  return Array.from(fields, ([, text]) => text.trim().replace(/^["`](.*)["`]$/, '$1'));
}

const damaged = (found: string, line: number) =>
  draftOf([], { line, sure: true, known: { cause: 'not-a-board', found } });

export class Table {
  readonly drafts: Draft[] = [];
  /** The first record, if it is no board. It is a damaged one if the second is. */
  private first: Draft | undefined;

  private constructor(
    private readonly separator: string,
    private readonly keys: readonly string[],
    private readonly column: number,
  ) {}

  /** The table that a line is the header of. One with a column for the row holds a single board, and is none. */
  static under(header: string): Table | undefined {
    const separator = HEADER.exec(header)?.[1];
    if (!separator) return undefined;
    const keys = fieldsOf(header, separator);
    const column = keys.findLastIndex((key) => BOARD_KEY.test(key) && !/^rows$/i.test(key));
    const rowed = keys.some((key) => /^(row|line|[ry])$/i.test(key));
    return column < 0 || rowed ? undefined : new Table(separator, keys, column);
  }

  /** Takes a line that is a record, whole or damaged. Any other `ends` the table, unless it is the first. */
  take(raw: string, line: number): Draft | 'ends' | undefined {
    const { keys, column, drafts, first } = this;
    const fields = raw.length > LONGEST ? [] : fieldsOf(raw, this.separator);
    const text = fields.length === keys.length ? fields[column] : '';
    const cells = isProse(text) ? [] : cellsOf(text);
    const hint = sizeIn(keys.map((key, i) => `${key}=${fields[i]?.slice(0, 9)}`).join(), cells.length);
    const whole =
      cells.length >= 9 && (drafts.length > 0 || isSquare(cells.length) || hint || /[/;]/.test(text));
    const miscounted = fields.length > 1 && fields.length !== keys.length && /[01]{9}/.test(raw);
    if (!whole && !miscounted && drafts.length === 0) {
      this.first = damaged(raw, line);
      return first && 'ends';
    }
    const touches = drafts.at(-1)?.line === line - 1 && /[,;\t|]|^\W*\d+$|[01]{8}/.test(raw);
    if (!whole && !miscounted && !touches) return 'ends';
    const [name, id = ''] = [/^(name|title)$/i, /^(id|level)$/i].map((named) =>
      fields.find((_, i) => named.test(keys[i])),
    );
    const draft = whole
      ? draftOf([{ line, text, cells }], { hint, name: name ?? id.replace(/^\d+$/, '#$&'), pack: this })
      : damaged(raw, line);
    if (first && drafts.length === 0) drafts.push(first);
    drafts.push(draft);
    return draft;
  }
}
