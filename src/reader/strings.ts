import type { Work } from '../engine/work';
import type { Budget } from './budget';
import { BOARD_KEY } from './names';
import { isKnown } from './symbols';
import type { Value } from './values';

/* A program's strings, and the ways in which it joins them. */

const ESCAPE = String.raw`[^\\]\\(?:\\\\){0,9}`;
export const STRING = String.raw`"""[^"]{1,99999}"""|(?<!\x60)\x60[^\x60]{1,99999}\x60(?!\x60)|"[^"\n]*"(?:(?<=${ESCAPE}")[^"\n]*"){0,99}|'[^'\n]*'(?:(?<=${ESCAPE}')[^'\n]*'){0,99}(?!\w)`;

const PIECE = String.raw`(?:"[^"'\n]{0,999}"|'[^"'\n]{0,999}')`;
const PLUS = String.raw`\s{0,99}\+{1,2}\s{0,99}`;
/** Strings that a program joins into one: all that follow a key, and others by a plus or by the end of a line. */
const KEYED = String.raw`(?<=(?:[=:]|=>)\s{0,99})(?:${PIECE}(?:${PLUS}|\s{1,99})){1,999}${PIECE}(?! {0,9}[=:])`;
const OTHERS = String.raw`(?:${PIECE}${PLUS}|(["'])[^"'\n]{2,15}\1 {0,9}\n\s{0,99}){1,99}${PIECE}`;
/** Spaces join short rows where commas part the boards. */
const SPACED = String.raw`(?:["'][^"'\n]{3,8}["'] ){2,99}${PIECE}`;
const PARTED = String.raw`${SPACED}(?=,)|(?<=["'],\s{0,99})${SPACED}`;
/** An item of a list that is a plain string of several lines. */
const LONG = String.raw`(?<=(?:^|,)\s{0,99})["'][^"'\n,]{3,99}(?:\n{1,2}[^"'\n,]{3,199}){2,101}["'](?=\s{0,99}(?:,|$))`;
/** Most strings end at a comma, which is quicker to see. */
const UNENDED = String.raw`(?=["'][^"'\n]{0,999}(?:["'][\s+]|\n))`;
const [KEYED_STRINGS, CONCATENATED] = [[KEYED], [KEYED, OTHERS, PARTED, LONG]].map(
  (ways) => new RegExp(`${UNENDED}(?:${ways.join('|')})`, 'gu'),
);

/** With one string for each run that is joined: those after a key, or else `all`. */
export function* joined(text: string, all: boolean, budget: Budget): Work<string> {
  const pattern = all ? CONCATENATED : KEYED_STRINGS;
  let [done, at] = ['', 0];
  // `matchAll` copies the pattern, which costs more than searching a small group.
  for (const { 0: run, index } of text.search(pattern) < 0 ? [] : text.matchAll(pattern)) {
    done += `${text.slice(at, index)}\`${run.replace(/["']\s*\++|'/g, '"')}\``;
    at = index + run.length;
    if (budget.tired(run.length)) yield;
  }
  return done + text.slice(at);
}

const STRINGS = new RegExp(
  String.raw`\s{0,99}(?=\x60?["'][^a-np-wyz]{3})(?:${STRING}|[^,;=:\n]|\n(?!\s{0,99}[a-z])){0,999}`,
  'y',
);

/** Where a board that is given as a string ends. A second string before that is a row which was not joined to it. */
export function endOfBoard(key: string, text: string, at: number): number {
  STRINGS.lastIndex = at;
  return BOARD_KEY.test(key.replace('.', '')) && STRINGS.test(text) ? STRINGS.lastIndex : 0;
}

/** A string of cells, or a cell after a quotation mark that has lost its partner. */
export const isUnjoined = ({ kind, text, cells, drafts }: Value, before: string) =>
  kind === '"' ? cells.length > 1 || drafts.length > 0 : !kind && before === '"' && isKnown(text);
