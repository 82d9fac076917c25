import { boardBullet } from './bullets';

/* Marks down the left of a text, which are no part of it. */

/** What a mail, a comment, a diff or a prompt puts before a line, and then before the lines that continue it. */
const MARGINS = [
  [/^\s*(>|In \[\d+\]:|\.\.\. )/, /\n *(?:(?:> ?){1,9}|\.\.\.:?|\+ )/g],
  [/^\s*\* /, /\n *\*(?=\s)/g],
  [/^\s*#'? /, /\n *#(?:'|(?=\s))/g],
  [/^\s*(?:--|\/\/|[%;]+ )/, /\n[ \t]*(?:--|\/\/[/!]?|%+|;+)/g],
  [/^\+/, /\n\+/g],
  [/^-\s/, /\n-(?=\s)/g],
];

export const marginOf = (line: string) => MARGINS.find(([first]) => first.test(line))?.[1];

/** A mark that could be a cell. Rows that begin otherwise, directly under its lines, show that it is one. */
const MARK =
  /([ \t]{0,40}(?:###(?= .*\n[ \t]*### \S)|##?|;+|%+|--|\*))(?! .*\n(?:\1(?: .*)?\n){0,999} *[^\s#;%*-] \S \S)/;
/** It is none if it also stands alone, or before 0 and 1. Alone at the very end, it may be a row cut short. */
const PROOF = String.raw` ?\n|(?<=[;%]) ?$| (?=.*0)(?=.*1)[01 ,]{3,}\n\1 `;
const COMMENTED = new RegExp(String.raw`${MARK.source} .*\n(?:\1 .*\n){0,999}?\1(?:${PROOF})`, 'y');

/** A block comment's later lines keep the marks before its opening, and have a star under its star. */
const starUnder = (before: string) => `${before.replace(/[^\s#/;%>-].*/, '').padEnd(before.length)} *`;

/** Gives each line of loose text in turn its margin: a block comment's star, a comment's mark and a space, or a board's bullet. */
export function margins(text: string): (at: number, line: string) => string {
  let [mark, star, above] = ['', '', ''];
  return (at, line) => {
    if (at > 0 && text[at - 1] !== '\n') return '';
    if (!mark || !`${line} `.startsWith(mark)) {
      const fresh = !above.startsWith(/^\s*\S?/.exec(line)?.[0] ?? '');
      COMMENTED.lastIndex = at;
      mark = (fresh && COMMENTED.exec(text)?.[1].concat(' ')) || '';
    }
    if (line.includes('*/') || !line.startsWith(star)) star = '';
    // Under a comment's words, its mark alone is an empty line.
    const empty =
      /^\s*([#-]{1,2}|[;%]+) [a-z]{3}/i.test(above) && above.startsWith(`${line} `) && !/\w/.test(line);
    const end = at + line.length + 1;
    const margin = star || mark || (empty ? line : boardBullet(line, text.slice(end, end + 99)));
    const opened = line.includes('*/') ? -1 : line.indexOf('/*');
    if (!star && opened >= 0) star = starUnder(line.slice(0, opened));
    above = line;
    return margin;
  };
}
