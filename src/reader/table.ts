import type { Budget } from './budget';
import { draftOf, noBoardAt, type Draft } from './draft';
import type { Line } from './lines';
import { ANSWER, BOARD_KEY, obey, recordName, recordRules, type Field } from './names';
import { cellsOf, isProse, isSquare } from './row';
import { sizeIn } from './shapes';
import { isColour, isDigit, isKnown } from './symbols';

/* Levels as the records of a CSV file or a Markdown table, whose header names the column with the boards. */

const HEADER = /^(?=[^,;\t|]*([,;\t|]))[a-z #"_,;\t|]{6,200}$/i;
/** A rule, an empty record, or a comment. */
const IDLE = /^[-+:,;|\s]*$|^(#|\/\/) /;
/** In characters: a board of 100×100 with room to spare. */
const LONGEST = 40_000;
/** With no board in this many records, they are rows or something else. */
const PATIENCE = 9;

function fieldsOf(line: string, separator: string): string[] {
  if (!/["`]/.test(line)) return line.split(separator).map((text) => text.trim());
  const field = new RegExp(`[${separator}]( *(?:"[^"]*"){1,99}|[^${separator}]*)`, 'g');
  return Array.from((separator + line).matchAll(field), ([, text]) =>
    text.trim().replace(/^["`](.*)["`]$/, '$1'),
  );
}

const cellsIn = (field: string) => (isProse(field) ? [] : cellsOf(field));

/** An all-dark field is a goal. */
function isBoard(field: string): boolean {
  const cells = field.length < 9 ? [] : cellsIn(field);
  const known = cells.every((cell) => (isDigit(cell) ? isColour(cell) : isKnown(cell)));
  return known && cells.length >= 9 && cells.some((cell) => cell !== '0');
}

/** Takes the records of a text's tables, a line at a time. A table of levels stands among the `lines` as its drafts. */
export function tables(lines: Line[], budget: Budget): (found: Line, text: string) => boolean {
  let table: Table | undefined;
  return ({ kind, line, raw }, text) => {
    if (kind === 'frame' || kind === 'blank') return false;
    const [next, begun] = [Table.under(text, line), table?.begun];
    if (next) budget.spend('rows', 9);
    if (next || !table?.take(text, line, budget)) {
      // A title may stand among the records.
      table = next ?? (begun && kind === 'prose' ? table : undefined);
      return false;
    }
    if (table.begun) budget.spend('rows', 3);
    if (table.begun && !begun) {
      while ((lines.at(-1)?.line ?? 0) > table.line) lines.pop();
      lines.push({ kind: 'drafts', line, raw, drafts: table.drafts });
    }
    return table.begun;
  };
}

class Table {
  /** The records so far. They are levels once one of them is a board, and the table has then `begun`. */
  readonly drafts: Draft[] = [];
  begun = false;

  private constructor(
    readonly line: number,
    private readonly separator: string,
    private readonly keys: readonly string[],
    private readonly column: number,
  ) {}

  /** The table that a line is the header of. One with a column for the row holds a single board, and is none. */
  static under(header: string, line: number): Table | undefined {
    const separator = HEADER.exec(header)?.[1];
    if (!separator) return undefined;
    const keys = fieldsOf(header, separator);
    const named = keys.filter((key) => BOARD_KEY.test(key) && !/^rows$/i.test(key));
    if (named.length === 0 || keys.some((key) => /^(row|line|[ry])$/i.test(key) || isBoard(key)))
      return undefined;
    const key = named.find((one) => /board|grid|cells/i.test(one)) ?? named[0];
    return new Table(line, separator, keys, keys.indexOf(key));
  }

  /** Takes a line if it is the table's: a record, whole or damaged, or an idle line. */
  take(raw: string, line: number, budget: Budget): boolean {
    const { keys, column, drafts, begun } = this;
    const fields = raw.length > LONGEST ? [] : fieldsOf(raw, this.separator);
    while (fields.length > keys.length && fields.at(-1) === '') fields.pop();
    const text = fields.length === keys.length ? fields[column] : '';
    const cells = cellsIn(text);
    const hint = sizeIn(keys.map((key, i) => `${key}=${fields[i]?.slice(0, 9)}`).join(), cells.length);
    const sized = begun || isSquare(cells.length) || hint !== undefined;
    const whole = cells.length >= 9 ? sized || /[/;]/.test(text) : cells.length > 3 && text.includes('/');
    if (!whole && IDLE.test(raw)) return true;
    if (!begun && /^\W*row ?\d/i.test(raw)) return false;
    const miscounted = fields.length > 1 && fields.length !== keys.length && /[01]{9}|[01]{3}\//.test(raw);
    const touches = begun && drafts.at(-1)?.line === line - 1 && /[,;\t|]|^\W*\d+$|[01]{8}/.test(raw);
    const record = fields.length === keys.length && (begun ? !isProse(text) : drafts.length < PATIENCE);
    if (!whole && !miscounted && !touches && !record) return false;
    const field: Field = (key) => fields[keys.findIndex((one) => key.test(one.replace(/^level$/i, 'id')))];
    const rival = whole && fields.some((one, i) => i !== column && !ANSWER.test(keys[i]) && isBoard(one));
    let draft: Draft;
    if (!whole) draft = noBoardAt(line, raw);
    else if (rival) draft = draftOf([], { line, sure: true, known: { cause: 'side-by-side' } });
    else draft = draftOf([{ line, text, cells }], { hint, name: recordName(field), pack: this });
    obey(draft, recordRules(field));
    drafts.push(draft);
    this.begun ||= whole || miscounted;
    if (this.begun) budget.spend('cells', cells.length);
    return true;
  }
}
