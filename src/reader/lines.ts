import { t } from '@vscode/l10n';
import { findArrays, joinYaml } from './arrays';
import { commentedOut, uncomment } from './comments';
import { LIMITS } from '../notation/limits';
import { Refusal } from '../notation/refusal';

export interface Line {
  readonly text: string;
  /** Its place in the user's text, from 1. */
  readonly number: number;
  readonly comment?: boolean;
  /** It is commented out, which counts only among rows that are not. */
  readonly disabled?: boolean;
  /** The rows and columns that the code on this line gives to a flat list. */
  readonly shape?: readonly number[];
  /** Set on the innermost lists of an array: rows for certain, of the board with this id. */
  readonly array?: number;
}

const INVISIBLE = /[\u200b-\u200f\u2060\ufeff\u00ad]|\p{Variation_Selector}|\u20e3|\p{Emoji_Modifier}/gu;
/** Terminal colour codes, and the end-of-file mark of DOS. */
// eslint-disable-next-line no-control-regex -- these are the characters to remove
const CONTROLS = /\x1b\[[\d;]{0,20}m|\x1a/g;

/** Plain characters in place of their typographic, full-width and invisible relatives. */
export function normalise(text: string): string {
  return text
    .replace(/\r\r?\n|[\r\v\f\u0085\u2028\u2029]/g, '\n')
    .replace(INVISIBLE, '')
    .replace(CONTROLS, '')
    .replace(/[^\S \t\n]/g, ' ')
    .replace(/[‘’“”]/g, '"')
    .replace(/[\uff01-\uff5e]/g, (char) => String.fromCharCode(char.charCodeAt(0) - 0xfee0));
}

/** `.reshape(4, 9)` at the end of a line, or `board[4][9] =` at its start. */
function shapeIn(line: string): number[] | undefined {
  const match =
    /\.reshape\(+(\d+), ?(\d+)\)/.exec(line.slice(-40)) ?? /\[(\d+)\]\[(\d+)\] ?=/.exec(line.slice(0, 80));
  return match?.slice(1).map(Number);
}

/** Cuts text into lines, with comments after cells removed and nested arrays laid out a row a line. */
export function toLines(normalised: string): Line[] {
  const raw = normalised.split('\n', LIMITS.lines + 1);
  if (raw.length > LIMITS.lines)
    throw new Refusal(t('the text has more than {0} lines, which is the limit', LIMITS.lines));
  const text = joinYaml(uncomment(raw).join('\n'));

  const lines: Line[] = [];
  let at = 0;
  let number = 1;
  const commented = commentedOut(raw);
  const advance = (to: number, keep: boolean) => {
    for (const piece of text.slice(at, to).split('\n')) {
      if (keep)
        lines.push({
          text: piece,
          number,
          comment: /^\s*(\/[/*]|#|--|;|%)/.test(raw[number - 1]),
          disabled: /^\s*\/\//.test(raw[number - 1]),
          shape: shapeIn(raw[number - 1]),
        });
      number++;
    }
    number--;
    at = to;
  };
  for (const { from, to, rows } of findArrays(text)) {
    // What shares a line with an array is the code around it.
    const before = text.slice(at, from).lastIndexOf('\n');
    if (before >= 0) advance(at + before, true);
    for (const row of rows) {
      advance(row.from, false);
      const inside = text.slice(row.from + 1, row.to);
      lines.push({
        text: inside.replace(/\n[ \t]*(\/\/+|#(?= +[\d"']))?/g, ' '),
        number,
        array: from,
        disabled: commented[number - 1],
      });
    }
    advance(to, false);
    const rest = /[^\n[({]*/y;
    rest.lastIndex = at;
    advance(at + (rest.exec(text)?.[0].length ?? 0), false);
  }
  advance(text.length, true);
  return lines;
}
