import type { Work } from '../engine/work';
import type { Budget } from './budget';
import type { Line, RowLine } from './lines';
import { cellsOf, symbolsOf } from './row';
import { isDigit } from './symbols';
import { countsTo } from './tidy';

/* A spreadsheet with labels along both edges. Its dark rows may be nothing but a label, so it is known as a whole. */

/** A corner, and the labels of the first two columns. */
const HEAD =
  /^\|?[^,;|\t&]{0,12}([,;|\t&])[" ]{0,9}[a-z]{0,4}[01a][" ]{0,9}\1[" ]{0,9}[a-z]{0,4}[12b][" ]{0,9}\1/i;
/** In characters. A wider table is left to the rules for loose rows. */
const LONGEST = 2000;

function fieldsOf({ raw }: Line, separator: string): string[] {
  const inner =
    separator === '|' ? raw.trim().replace(/^\|(.*)\|$/, '$1') : raw.replace(/\\\\( \\hline)? ?$/, '');
  return inner.split(separator).map((field) => field.replace(/[" ]/g, ''));
}

/** Its rows without their labels, if the labels count and its fields are single cells or empty. */
function rowsUnder(head: Line, body: readonly Line[], separator: string): RowLine[] | undefined {
  const [[corner, ...columns], ...records] = [head, ...body].map((line) => fieldsOf(line, separator));
  if (isDigit(corner) || columns.length < 3 || !countsTo(columns)) return undefined;
  if (!countsTo(records.map(([label]) => label))) return undefined;
  const fields = records.flatMap((record) => record.slice(1, columns.length + 1));
  const fits = ({ length }: readonly string[]) => length === columns.length + 1;
  // Among empty cells, a row of another length has lost or gained one.
  const even = fields.includes('') ? records.some(fits) : records.every(fits);
  if (!even || fields.some((field) => symbolsOf(field).length > 1)) return undefined;
  return body.map(({ line, raw }, i) => {
    const text = `|${records[i]
      .slice(1)
      .map((field) => field || ' ')
      .join('|')}|`;
    return {
      kind: 'row',
      line,
      raw,
      text,
      cells: cellsOf(text),
      label: '',
      remark: '',
      ruled: false,
      sure: true,
    };
  });
}

export function* markSheets(lines: Line[], budget: Budget): Work<void> {
  for (let at = 0; at < lines.length; at++) {
    if (budget.tired()) yield;
    const head = lines[at];
    const separator = head.raw.length < LONGEST && HEAD.exec(head.raw)?.[1];
    if (!separator) continue;
    const from = at + (/^[|: ]*-[-|: ]*$/.test(lines[at + 1]?.raw.slice(0, LONGEST) ?? '') ? 2 : 1);
    let [to, size] = [from, 0];
    while (lines[to]?.raw.includes(separator) && lines[to].raw !== head.raw) size += lines[to++].raw.length;
    const rows = to > from + 1 && size < 20 * LONGEST && rowsUnder(head, lines.slice(from, to), separator);
    if (rows) {
      lines.fill({ kind: 'blank', line: head.line, raw: '' }, at, from);
      rows.forEach((row, i) => (lines[from + i] = row));
    }
    at = to - 1;
    if (budget.tired(5 * size)) yield;
  }
}
