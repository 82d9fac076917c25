import type { Work } from '../engine/work';
import { refuse } from '../notation/refusal';
import type { Budget } from './budget';
import type { Draft } from './draft';
import { cellsOf } from './row';
import { isKnown } from './symbols';
import { CHILD, holdsCells, STRING, valueOf, type Group, type Value } from './values';

/* One pass over brackets, tags, strings and comments. Each group becomes a value as it closes. */

/** A stretch of the text that is data, and the boards in it. */
export interface Claim {
  readonly from: number;
  readonly to: number;
  readonly drafts: readonly Draft[];
}

interface Open extends Group {
  readonly from: number;
  /** Where the text begins that is not yet in `text`. */
  rest: number;
  /** It opened in a comment, so the comment's marks on its further lines hide nothing. */
  readonly commented: boolean;
  /** The claims that were made before it opened. */
  readonly claims: number;
  /** It holds statements: its boards stand on their own, and its brackets are not ours to match. */
  code: boolean;
  /** A quotation mark, and any other mark, that has no partner in it. */
  quote?: Flaw;
  flaw?: Flaw;
}

interface Flaw {
  readonly found: string;
  readonly line: number;
}

const CLOSERS: Partial<Record<string, string>> = { '[': ']', '(': ')', '{': '}' };
const TAG = /<(?=[/a-z])(\/?)([a-z][\w:-]{0,30})(\s[^<>]{0,20000}?)?(\/?)>/;
/** A `#`, `%` or `--` could be a cell, so it starts a comment only before a bracket, or a word after a space. */
const COMMENT =
  /\/\/|\/\*(?![^\s\w[({*])|<!--|(?<![^\s,[({])(?:#|%|--)(?= ?[[({"']| ?[a-z]{3}| [a-z]+ | ?r\d| \d+\s*\n| [\d,]{4})/;
const TOKEN = new RegExp(
  `[[\\]){}\\n]|(?<!\\s:-?)\\(|${TAG.source}|(${COMMENT.source})|(?<!\\w)(?:${STRING})|"`,
  'gi',
);

export function* claimsIn(text: string, budget: Budget): Work<Claim[]> {
  const claims: Claim[] = [];
  const stack: Open[] = [];
  const token = new RegExp(TOKEN);
  /** `<int>` is a tag only if it is closed somewhere, or the text opens with it. */
  const elements = new Set(['table', /^\s*(?:<\?.*\s*)?<(\w+)/.exec(text.slice(0, 999))?.[1]]);
  for (let at = text.indexOf('</'); at >= 0 && elements.size < 99; at = text.indexOf('</', at + 2)) {
    elements.add(text.slice(at + 2, at + 34).split('>', 1)[0]);
    if (budget.tired()) yield;
  }
  let [line, commentEnd, last] = [1, 0, 0];
  /** Where the last group with cells ended, if nothing has closed since. */
  let cellsEnd: number | undefined;

  const skip = (from: number, to: number, instead: string) => {
    const top = stack.at(-1);
    if (!top) return;
    if (!top.code) top.text += text.slice(top.rest, from) + instead;
    top.rest = to;
  };
  const open = (closer: string, from: number, to: number) => {
    budget.spend('brackets');
    if (stack.length >= budget.limits.nesting)
      refuse({ cause: 'limit', of: 'nesting', most: stack.length, line });
    const before = text.slice(Math.max(0, from - 60), closer.length > 1 ? Math.min(to, from + 99) : from);
    const code = closer === '}' && /(\)|=>)\s*$/.test(before);
    skip(from, to, '');
    stack.push({
      closer,
      before,
      line,
      from,
      rest: to,
      text: '',
      children: [],
      code,
      commented: from < commentEnd,
      claims: claims.length,
    });
  };
  function* close(from: number, to: number, matched: boolean): Work<void> {
    skip(from, to, '');
    const [group, parent] = [stack.pop() as Open, stack.at(-1)];
    const statements = group.closer === '}' && group.children.length > 0 && group.text.includes(';');
    group.code ||= statements && (matched || /\w\s*$/.test(group.before));
    const value: Value = group.code ? { line: group.line, drafts: [] } : yield* valueOf(group, budget);
    if (group.closer.length > 1 && group.text.includes('<')) group.flaw ??= { found: '<', line: group.line };
    const opener = group.closer.length > 1 ? group.closer.replace('/', '') : text[group.from];
    const flaw = group.flaw ?? (matched ? group.quote : { found: opener, line: group.line });
    const cells =
      !group.code &&
      (holdsCells(value) ||
        group.children.some(holdsCells) ||
        (flaw &&
          !group.text.trim().includes('\n\n') &&
          endsInCells(group.text, matched || group.closer === ')' ? 6 : 1)));
    if (flaw && cells) refuse({ cause: 'brackets', ...flaw });
    cellsEnd = cells ? to : undefined;
    for (const draft of value.drafts) draft.list = value.drafts;
    if (matched && value.drafts.length > 0)
      claims.splice(group.claims, Infinity, { from: group.from, to, drafts: value.drafts });
    if (!parent) return;
    parent.rest = to;
    parent.code ||= group.code;
    if (parent.code) return;
    parent.flaw ??= flaw;
    parent.children.push(value);
    parent.text += CHILD + '\n'.repeat(line - group.line);
  }

  const { piece } = budget.limits;
  while (token.lastIndex < text.length) {
    // A search looks only so far, so that it can pause. A match in the last piece of that might be cut short.
    const sure = token.lastIndex + piece;
    const match = token.exec(sure + piece < text.length ? text.slice(0, sure + piece) : text);
    if (!match || match.index > sure) {
      token.lastIndex = Math.min(sure, text.length);
      yield;
      continue;
    }
    const { 0: found, index: from } = match;
    const [, slash, name, attributes = '', empty, comment] = match as (string | undefined)[];
    const top = stack.at(-1);
    let to = token.lastIndex;
    if (budget.tired(to - last)) yield;
    last = to;
    if (comment) {
      const block = comment === '/*' ? '*/' : comment === '<!--' ? '-->' : '';
      // In `(a // 2)`, `f("%s" % a)` and `[link](#part)` the mark is no comment, and nor is it in a URL.
      const closes =
        top &&
        (top.line === line || comment === '%') &&
        text
          .slice(to, to + 200)
          .split('\n', 1)[0]
          .includes(top.closer);
      if (
        !block &&
        (text[from - 1] === ':' ||
          (closes && ((comment === '%' && top.closer === ')') || !/^\s*[[({]/.test(text.slice(to, to + 9)))))
      )
        continue;
      const hides = top && !top.code && !top.commented;
      if (from >= commentEnd) {
        const end = text.indexOf(block || '\n', to);
        commentEnd = end < 0 ? text.length : end + block.length;
      }
      if (block) budget.spend('brackets');
      if (hides) to = token.lastIndex = commentEnd;
      const lines = countLines(text.slice(from, to));
      if (hides || top?.commented) skip(from, to, ' ' + '\n'.repeat(lines));
      line += lines;
    } else if (name ? !slash && (empty || elements.has(name)) : CLOSERS[found]) {
      open(name ? `</${name}>` : (CLOSERS[found] ?? ''), from, to);
      stack[stack.length - 1].text = attributes && `${attributes}>`;
      line += countLines(found);
      if (empty) yield* close(to, to, true);
    } else if (slash || ')]}'.includes(found)) {
      const depth = stack.findLastIndex(({ closer }) => closer === found);
      if (depth < 0) {
        budget.spend('brackets');
        const since = cellsEnd === undefined ? ';' : text.slice(cellsEnd, from);
        const ends = () =>
          !since.includes(';') || (!top && endsInCells(text.slice(Math.max(0, from - 200), from)));
        if (found === ')' || slash ? since.trim() === '' : ends()) refuse({ cause: 'brackets', found, line });
        if (top && found !== ')') top.flaw ??= { found, line };
      }
      cellsEnd = undefined;
      while (depth >= 0 && stack.length > depth)
        yield* close(from, stack.length > depth + 1 ? from : to, stack.length === depth + 1);
    } else if (found === '"') {
      if (top) top.quote = top.quote ? undefined : { found, line };
    } else {
      line += found === '\n' ? 1 : countLines(found);
    }
    if (line > budget.limits.lines) budget.spend('lines', line);
  }
  while (stack.length > 0) yield* close(text.length, text.length, false);
  return claims;
}

function endsInCells(text: string, least = 6): boolean {
  const cells = cellsOf(text.slice(-60));
  return cells.filter(isKnown).length >= Math.max(least, 0.7 * cells.length);
}

export function countLines(text: string): number {
  let count = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) count++;
  return count;
}
