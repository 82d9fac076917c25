import { t } from '@vscode/l10n';
import { LIMITS } from '../notation/limits';
import { Refusal } from '../notation/refusal';
import { tokenise } from './tokens';

interface Range {
  readonly from: number;
  readonly to: number;
}

interface Group extends Range {
  /** The brackets directly inside this one that hold none themselves. */
  readonly rows: Range[];
}

/** A list that is made of cells, as opposed to the arguments of a call or the words of an aside. */
const CELL_LIST =
  /^(?:[^a-z=:]|\b(?:true|false|on|off|yes|no|lit|dark|[tfxo]+)\b|(?<=["'])[a-z]{1,1000}(?=["'])|(?<=\d)[ulfb]|_[iu]\d+)*$/i;

/** The strings of `["010", "111"]`, if a list holds nothing else and each is several cells. */
function stringRows(text: string, { from, to }: Range): Range[] | undefined {
  const rows: Range[] = [];
  const next = /[\s,]*(["'])([^"'\n]{2,})\1/y;
  let end = (next.lastIndex = from + 1);
  for (let match = next.exec(text); match && next.lastIndex <= to; match = next.exec(text)) {
    end = next.lastIndex;
    rows.push({ from: end - match[2].length - 2, to: end - 1 });
    if (rows.length <= 3 && (tokenise(match[2])?.length ?? 0) < 2) return undefined;
  }
  return rows.length > 1 && /^[\s,]*$/.test(text.slice(end, to)) ? rows : undefined;
}

/** Brackets that directly hold lists of cells: `[[0, 1], [1, 0]]` and its kin in other languages. */
export function findArrays(text: string): Group[] {
  const arrays: Group[] = [];
  const open: { from: number; rows: Range[]; nested: boolean }[] = [];
  for (const { 0: bracket, index } of text.matchAll(/[[\](){}]/g)) {
    if ('[({'.includes(bracket)) {
      if (open.push({ from: index, rows: [], nested: false }) <= LIMITS.nesting) continue;
      throw new Refusal(
        t('brackets nest more than {0} deep on line {1}', LIMITS.nesting, lineAt(text, index)),
      );
    }
    const closed = open.pop();
    if (!closed) continue;
    const { from, rows, nested } = closed;
    const parent = open.at(-1);
    if (parent) parent.nested = true;
    if (!nested) parent?.rows.push({ from, to: index });
    const holdsArray = from < (arrays.at(-1)?.from ?? -1);
    const group = {
      from,
      to: index + 1,
      rows: nested ? rows : (stringRows(text, { from, to: index }) ?? []),
    };
    if (nested ? !holdsArray && isArrayOfRows(text, group) : group.rows.length > 0) arrays.push(group);
  }
  return arrays;
}

const lineAt = (text: string, index: number) => text.slice(0, index).split('\n').length;

function holdsCells(list: string): boolean {
  const start = list.length > 200 ? list.slice(0, 200).replace(/["']?\w*$/, '') : list;
  return /[^\s,]/.test(start) && CELL_LIST.test(start);
}

function isArrayOfRows(text: string, { from, to, rows }: Group): boolean {
  const lists = rows.map((row) => text.slice(row.from + 1, row.to).trim());
  if (lists.filter(holdsCells).length * 2 <= rows.length) return false;
  // `array([...])` and `{"rows": [...]}` wrap one flat list; only `[[...]]` is a single row.
  if (rows.length === 1) return text[from] === '[' && !/["';\n]/.test(lists[0]);
  const subscripts = rows[0].to + 1 === rows[1].from && lists.every((list) => list.length < 2);
  const between = [from, ...rows.map((row) => row.to + 1)].map((start, i) =>
    text.slice(start, rows.at(i)?.from ?? to),
  );
  const statements = between.slice(1, -1).some((gap) => !/^[^=]{0,200}$/.test(gap.replace(/\s+/g, '')));
  if (subscripts || statements) return false;
  const hole = /[[,]\s*(null|none|nil|undefined)\s*[,\]]/i.exec(between.join('_'));
  if (hole) throw new Refusal(t('line {0}: a row of this array is {1}', lineAt(text, from), hole[1]));
  return true;
}

/** YAML may put each cell on a line of its own. The lines that they leave stay, empty, for the numbering. */
export function joinYaml(text: string): string {
  return text.replace(
    /^[ -]{0,40}- - \S+(\n +- [^\s-]+$){1,1000}/gm,
    (row) => row.replace(/\s*- /g, ' ') + row.replace(/[^\n]/g, ''),
  );
}
