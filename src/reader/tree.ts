import type { Work } from '../engine/work';
import { refuse } from '../notation/refusal';
import type { Budget } from './budget';
import type { Draft } from './draft';
import { cellsOf } from './row';
import { isKnown } from './symbols';
import { CHILD, STRING, valueOf, type Group, type Value } from './values';

/* One pass over brackets, tags, strings and comments. Each group becomes a value as it closes. */

/** A stretch of the text that is data, and the boards in it. */
export type Claim = Readonly<{ from: number; to: number; drafts: readonly Draft[] }>;

interface Open extends Group {
  readonly from: number;
  /** It opened in a comment, so the comment's marks on its further lines hide nothing. */
  readonly commented: boolean;
  /** It holds statements or paragraphs: its boards stand on their own, and its brackets are not ours to match. */
  code: boolean;
  /** A mark in it that has no partner. */
  flaw?: { readonly found: string; readonly line: number };
}

const CLOSERS = new Map(Object.entries({ '[': ']', '(': ')', '{': '}' }));
const TAG = /<(\/?)([a-z][\w:-]{0,30})(\s[^<>]{0,20000}?)?(\/?)>/;
/** A `#`, `%` or `--` could be a cell, so it starts a comment only before a bracket, or a word after a space. */
const COMMENT =
  /(?<!:)\/\/|\/\*(?![^\s\w[({*])|<!--|(?<![^\s,[({])(?:#|%|--)(?= ?[[({"']| ?[a-z]{3}| [a-z]+ | ?r\d| \d+\s*\n| [\d,]{4})/;
/** Whatever else there is comes in short stretches, so that the reader can pause. */
const TOKEN = String.raw`(?<!\s:-?)\(|${TAG.source}|(${COMMENT.source})|(?<!\w\w|[^\Wbfru])(?:${STRING})|\\[^\n]|[^[\](){}<"'\x60/#%\\-]{1,9999}|[^]`;

export function* claimsIn(text: string, budget: Budget): Work<Claim[]> {
  const [claims, stack, token]: [Claim[], Open[], RegExp] = [[], [], new RegExp(TOKEN, 'iy')];
  /** `<int>` is a tag only if it is closed somewhere, or the text opens with it. */
  const elements = new Set(['table', /^\s*(?:<\?.*\s*)?<(\w+)/.exec(text.slice(0, 999))?.[1]]);
  for (const [, name] of text.matchAll(/<\/([\w:-]{1,31})>/g)) {
    if (elements.size < 99) elements.add(name);
    if (budget.tired()) yield;
  }
  /** `cellsEnd` is where the last group ended, if it held cells. */
  let [line, commentEnd, cellsEnd] = [1, 0, 0];

  function* close(to: number, matched: boolean): Work<void> {
    const [group, parent] = [stack.pop() as Open, stack.at(-1)];
    const { closer, children, from } = group;
    group.code ||=
      closer === '}' &&
      children.length > 0 &&
      group.text.includes(';') &&
      (matched || /\w\s*$/.test(group.before));
    group.code ||= !matched && /[^,\s] *\n\n+\S/.test(group.text);
    const value: Value = group.code ? { line: group.line, drafts: [] } : yield* valueOf(group, budget);
    const tag = closer.length > 1;
    if (!matched || (tag && group.text.includes('<')))
      group.flaw ??= { found: tag ? closer.replace('/', '') : text[from], line: group.line };
    const cells =
      [value, ...children].some(holdsCells) || (tag && children.some((one) => isKnown(one.text ?? '')));
    if (group.flaw && !group.code && (cells || endsInCells(group.text, matched || closer === ')' ? 6 : 1)))
      refuse({ cause: 'brackets', ...group.flaw });
    cellsEnd = cells && !group.code ? to : 0;
    for (const draft of value.drafts) draft.list = value.drafts;
    if (matched && value.drafts.length > 0)
      claims.splice(claims.findLastIndex((claim) => claim.from < from) + 1, Infinity, {
        from,
        to,
        drafts: value.drafts,
      });
    if (!parent || (parent.code ||= group.code)) return;
    parent.flaw ??= group.flaw;
    parent.children.push(value);
    parent.text += CHILD + '\n '.repeat(line - group.line);
  }

  for (let match = token.exec(text); match; match = token.exec(text)) {
    const [{ 0: found, index: from }, top] = [match, stack.at(-1)];
    const [, slash, name, attributes = '', empty, comment] = match as (string | undefined)[];
    const closer = name ? !slash && (empty || elements.has(name)) && `</${name}>` : CLOSERS.get(found);
    let kept = found;
    if (comment && !isOperator(text.slice(from, from + 200), top, line)) {
      const ender = { '/*': '*/', '<!--': '-->' }[comment] ?? '';
      if (from >= commentEnd)
        commentEnd = (text.indexOf(ender || '\n', token.lastIndex) + 1 || Infinity) + ender.length - 1;
      if (top && !top.code && !top.commented) token.lastIndex = Math.min(commentEnd, text.length);
      kept = ' ' + '\n '.repeat(countLines(text.slice(from, token.lastIndex)));
    } else if (closer) {
      budget.spend('brackets');
      if (stack.length >= budget.limits.nesting)
        refuse({ cause: 'limit', of: 'nesting', most: stack.length, line });
      const before = text.slice(Math.max(0, from - 60), from + (name ? Math.min(found.length, 99) : 0));
      const code = closer === '}' && /(\)|=>)\s*$/.test(before);
      stack.push({ closer, before, line, from, text: '', children: [], code, commented: from < commentEnd });
      kept = attributes && `${attributes}>`;
    } else if (slash || ')]}'.includes(found)) {
      const depth = stack.findLastIndex((group) => group.closer === found);
      while (depth >= 0 && stack.length > depth) yield* close(token.lastIndex, stack.length === depth + 1);
      if (depth < 0) {
        budget.spend('brackets');
        const since = cellsEnd > 0 ? text.slice(cellsEnd, from) : ';';
        const ends = !since.includes(';') || (!top && endsInCells(text.slice(Math.max(0, from - 60), from)));
        if (found === ')' || slash ? since.trim() === '' : ends) refuse({ cause: 'brackets', found, line });
        cellsEnd = 0;
        if (top && found !== ')') top.flaw ??= { found, line };
      } else kept = '';
    } else if (found === '"' && top)
      top.flaw = top.flaw?.found === '"' ? undefined : (top.flaw ?? { found, line });
    const holder = stack.at(-1);
    if (holder && !holder.code) holder.text += kept;
    if ((line += countLines(kept)) > budget.limits.lines) budget.spend('lines', line);
    if (closer && empty) yield* close(token.lastIndex, true);
    if (budget.tired(kept.length)) yield;
  }
  while (stack.length > 0) yield* close(text.length, false);
  return claims;
}

/** In `(a // 2)`, `f("%s" % a)` and `[link](#part)` the mark starts no comment: that would hide the closer. */
function isOperator(text: string, group: Open | undefined, line: number): boolean {
  const closes = group && text.split('\n', 1)[0].includes(group.closer) && !/^(\/\*|<!)/.test(text);
  return Boolean(
    closes &&
    ((text[0] === '%' && group.closer === ')') || (group.line === line && !/^\S\S?\s*[[({]/.test(text))),
  );
}

const holdsCells = ({ drafts, strip }: Value) =>
  drafts.some(({ rank }) => rank > 0) ||
  ((strip ?? drafts.at(0)?.rows.at(0))?.cells.slice(0, 9).filter(isKnown).length ?? 0) > (strip ? 2 : 8);

function endsInCells(text: string, least = 6): boolean {
  const cells = cellsOf(text.slice(-60).replace(/^[^]*>/, ''));
  return cells.filter(isKnown).length >= Math.max(least, 0.7 * cells.length);
}

export function countLines(text: string): number {
  let count = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) count++;
  return count;
}
