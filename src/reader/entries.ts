import { t } from '@vscode/l10n';
import type { Board } from '../engine/board';
import { fromCode, SHARE_CODE } from '../notation/code';
import { FLIP_ID, fromFlip } from '../notation/flip';
import { fromHeading, type Variation } from '../notation/heading';
import { LIMITS } from '../notation/limits';
import type { Line } from './lines';
import { atLine, Refusal } from '../notation/refusal';
import { hasLegend } from './legend';
import { splitRows, tokenise } from './tokens';
import { isDecoration, unwrap } from './wrappings';

export interface Row {
  readonly kind: 'row';
  readonly line: number;
  readonly text: string;
  readonly cells: readonly string[];
  /** Rows with the same group are one board for certain, and with different groups are not. */
  readonly group?: string;
  readonly disabled?: boolean;
}

/** What a line of text is. */
export type Entry =
  | Row
  | { readonly kind: 'board'; readonly line: number; readonly board: Board }
  | { readonly kind: 'numbers'; readonly line: number; readonly numbers: readonly number[] }
  | { readonly kind: 'rules'; readonly variation: Variation }
  | { readonly kind: 'prose'; readonly line: number; readonly text: string; readonly comment: boolean }
  | { readonly kind: 'frame'; readonly underHeader: boolean }
  | { readonly kind: 'blank' };

export function toEntries(lines: readonly Line[]): Entry[] {
  let cells = 0;
  return lines.flatMap((line) =>
    atLine(line.number, () => {
      const found = classify(line);
      for (const entry of found)
        cells +=
          entry.kind === 'row' ? entry.cells.length : entry.kind === 'board' ? entry.board.cells.length : 0;
      if (cells > LIMITS.cells)
        throw new Refusal(t('the text has more than {0} cells, which is the limit', LIMITS.cells));
      return found;
    }),
  );
}

const BLANK: Entry = { kind: 'blank' };
const SIZE =
  /^[\s#]*(?:(?:size|grid|board|dimensions?)\W{0,3})?([1-9]\d{0,6}) ?(?:[x×]|by) ?([1-9]\d{0,6})[\s:]*$/i;

function classify({ text, number: line, array, comment = false, disabled, shape }: Line): Entry[] {
  if (!/[^ ]/.test(text)) return [BLANK];
  const row = (part: string, group?: string): Row | undefined => {
    const cells = tokenise(part, group !== undefined);
    return cells && { kind: 'row', line, text: part, cells, group, disabled };
  };
  if (array !== undefined) return [row(unwrap(text), `array ${array}`) ?? BLANK];
  const code = SHARE_CODE.exec(text);
  if (code) return [{ kind: 'board', line, board: fromCode(code[0]) }];
  const id = FLIP_ID.exec(text.replace(/%3a/i, ':').replace(/%2c/i, ','));
  if (id && (id[3].length > 1 || Number(id[1]) * Number(id[2]) <= 2))
    return [{ kind: 'board', line, board: fromFlip(id[0]) }];
  if (/^\s*\d+x\d+[cr]?(#\w+|:[0-9a-f]{9,})\s*$/i.test(text))
    throw new Refusal(t('this is a Flip seed or part of an ID. A game ID is WxH:MATRIX,GRID on one line'));
  const variation = fromHeading(text);
  if (variation) return [{ kind: 'rules', variation }];
  const size = SIZE.exec(text);
  if (size) return [{ kind: 'numbers', line, numbers: [Number(size[1]), Number(size[2])] }];
  if (/^\s*(```|~~~)/.test(text)) return [{ kind: 'prose', line, text: '', comment: false }];
  if (isDecoration(text)) return [{ kind: 'frame', underHeader: !text.includes('+') && /[|┼]/.test(text) }];

  const bare = unwrap(text);
  const entry = row(bare);
  const assigned = bare !== text && /^[^=:]{0,80}?[a-z]{2}/i.test(text);
  const hollow = entry?.cells.length === 0 && !/[|│,;\t].*[|│,;\t]|\t/.test(bare);
  const numbering = /^\s*(#\d\d?|\d\.|\d{1,3}\))\s*$/.test(text);
  if (!entry || numbering || hasLegend(text) || (assigned && entry.cells.length < 3))
    return [{ kind: 'prose', line, text: text.slice(0, 9000).trim(), comment }];
  if (hollow) return [BLANK];
  if (shape && shape[0] * shape[1] === entry.cells.length)
    return [{ kind: 'numbers', line, numbers: shape }, entry];
  const parts = /\/|^\s*[[({]/.test(bare) ? splitRows(bare) : undefined;
  return parts?.flatMap((part) => row(part, `line ${line}`) ?? []) ?? [entry];
}
