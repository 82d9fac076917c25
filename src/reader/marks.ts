import { SCRIPTS } from './symbols';
import { STRING } from './strings';

/* What gives a text its structure: brackets, tags, strings and comments. */

export const CLOSERS = new Map(
  Object.entries({ '[': ']', '(': ')', '{': '}', '/*': '*/', '<!--': '-->', '{-': '-}', '(*': '*)' }),
);
const IN_VALUE = String.raw`\s[\w:@.-]{1,30}="[^"]{1,99}>`;
/** A `>` in an attribute's value does not end it. JSX with a list in it is left to its brackets. */
const TAG = String.raw`<(\/?)([a-z][\w:-]{0,30})(?![^<>]{0,99}=\{\[)(\s(?:[^<>]|>(?<=${IN_VALUE})){0,20000}?)?(\/?)>(?<!${IN_VALUE})`;
/** A `#`, `%` or `--` could be a cell, so it starts a comment only before a bracket, or a word after a space. */
const COMMENT = String.raw`\/\/(?<!:..)|\/\*(?![^\s\w[({*])|<!--|(?:\{-|\(\*)(?=[|*]?(?:\n| [a-z]{4}))|(?<![^\s,[({])(?:#|%|--)(?! ?[ox][-ox# ]{2})(?= ?[[({"']| ?[a-z]{3}| [${SCRIPTS}]{2}| [a-z]+ | ?r\d| \d+\s*\n| [\d,]{4}| [.#*]{3})`;
/** A quotation mark that starts no string. Those that prose also uses count only beside cells. */
const UNPAIRED =
  /"|(?<!\w)'(?=[01]{6})|'(?<=[01]{9}')(?!\w)|(?<!`)``?(?=\n?[01.#]{3})|`(?<=[01.#]{3}\n?`)`?(?!`)/;
/** A text within the text: a string of several lines or with a list in it, or what markup sets apart. */
const PASSAGES = [
  /"""(?=(?:(?!""").){0,999}\n)([^]+?)"""(?!")/,
  /'''(?=(?:(?!''').){0,999}\n)([^]+?)'''/,
  /(?<!`)`(?=[[{][[{"]|[^`\n]{0,999}(?:\n|\[\[))([^`]{3,})`(?!`)/,
  /(?<=\bR)"\(([^"\n]{0,999}\n[^"]+)\)"/,
  /(?<=[(=] ?|r#{1,3})"(\\?\n[^"]+)"(?=[#);\n])/,
  /\[\[(\n[^[\]]+)\]\]/,
  /"((?:\w[\w =(]{0,40})?\[\[[^"\n\\]+)"/,
  /'([[{][[{"][^'\n\\]+)'/,
  /<pre[^<>]{0,200}>(?:<code[^<>]{0,200}>)?([^<]+)(?:<\/code>)?<\/pre>/,
  /<!\[CDATA\[([^<]+)\]\]>/,
].map(({ source }) => source);
/** One end of such a string, beside cells. */
const UNCLOSED =
  /(?:"""|'''|(?<=[=:] ?)`)(?=\\?\s{0,40}[01.#*][01.#*, ]{0,999}(?:\n|$))|(?:"""|''')(?<=[01#*]\n?...)/;
/** `[0, n)` has no partner to find. */
const INTERVAL = /\[\w{1,20}, ?[\w.*+ -]{1,20}\)/;
const MARK = String.raw`${PASSAGES.join('|')}|(${UNCLOSED.source})|${TAG}|(${COMMENT})|${INTERVAL.source}|[[\]){}]|\((?<!\s:-?.)|(?<!\w\w|[^\Wbfru])(?:${STRING})|${UNPAIRED.source}|(?:\\.){1,999}`;
/** The next mark, or else a stretch of text that is short enough to pause after. */
export const TOKEN = String.raw`[^]{0,9999}?(?=[[\](){}<"'\x60/#%\\-])(${MARK})|[^]{1,9999}`;

export function partsOf(token: readonly (string | undefined)[]) {
  const [unclosed, slash, name, attributes, empty, comment] = token.slice(2 + PASSAGES.length);
  const passage = token.slice(2, 2 + PASSAGES.length).find(Boolean);
  return { found: token[1] ?? '', passage, unclosed, slash, name, attributes, empty, comment };
}
