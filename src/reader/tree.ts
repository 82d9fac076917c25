import type { Work } from '../engine/work';
import { refuse } from '../notation/refusal';
import type { Budget } from './budget';
import type { Draft } from './draft';
import { marginOf } from './margins';
import { CLOSERS, partsOf, TOKEN } from './marks';
import { elementsOf, holdsNoData, plainFor } from './markup';
import { cellsOf, isProse, type Row } from './row';
import { isKnown } from './symbols';
import { CHILD, draftOfList, orient, valueAt, valueOf, type Group, type Value } from './values';

/* One pass over brackets, tags, strings and comments. Each group becomes a value as it closes. */

/** A stretch of the text that is data, and the boards in it. */
export type Claim = Readonly<{ from: number; to: number; drafts: readonly Draft[] }>;

interface Open extends Group {
  readonly from: number;
  readonly margin: RegExp | undefined;
  /** It holds statements or paragraphs: its boards stand on their own, and its brackets are not ours to match. */
  code: boolean;
  /** A mark in it that has no partner. */
  flaw?: { readonly found: string; readonly line: number };
}

/** A brace with a quoted key, or that touches a value, opens data whatever stands before it. */
const DATA = /^\{(\s*"\w+":|["\d])/;
/** The marks that continue a line, in Python and C, Visual Basic and MATLAB. */
const CONTINUED = /(?:\\|_(?<=^, _)|\.{3}(?<=; ?...))(?=\n)/g;
const SHAPE_ABOVE = /(lights out:.*(?:hex|cube|hole).*\n).*$/i;

/** Finds the drafts in a text that starts on a given line. */
export type Finder = (text: string, line: number) => Work<Draft[]>;

export function* claimsIn(text: string, line: number, find: Finder, budget: Budget): Work<Claim[]> {
  const claims: Claim[] = [];
  const stack: Open[] = [];
  const token = new RegExp(TOKEN, 'iy');
  const elements = yield* elementsOf(text, budget);
  /** The groups have the text as far as `taken`. `cellsEnd` is where the last one ended, if it held cells. */
  let [lineStart, taken, commentEnd, blockEnd, cellsEnd] = [0, 0, 0, 0, 0];
  /** Where a pair of brackets is not laid out as a pair. If there is one such place, that is where a partner was lost. */
  let askew: number[] = [];
  const blame = (otherwise: number) => (askew.length === 1 ? askew[0] : otherwise);

  /** Hands the text before a mark to the open group, and something else in place of the mark. */
  function replace(from: number, instead = '') {
    const top = stack.at(-1);
    if (top && !top.code) {
      const own = text.slice(taken, from).replace(CONTINUED, '');
      top.text += (top.margin ? own.replace(top.margin, '\n') : own) + instead;
    }
    taken = token.lastIndex;
  }

  function* close(to: number, paired: boolean): Work<void> {
    const [group, parent] = [stack.pop() as Open, stack.at(-1)];
    const [{ closer, from }, spilt] = [group, isSpilt(group, paired)];
    const loose = paired && (!parent || parent.code) && isLoose(group);
    const [matched, code] = [paired && !spilt, !spilt && (group.code || loose || isCode(group, paired))];
    const value: Value = code ? valueAt(group.line, closer) : yield* valueOf(group, budget);
    if (matched && !code && closer.length === 1 && group.line < line && askew.length < 2) {
      const leads = text.slice(Math.max(lineStart, to - 99), to - 1).trim() === '';
      if (leads !== /^\s*\n/.test(group.text.slice(0, 99))) askew.push(leads ? group.line : line);
    }
    if (!matched || (closer.length > 1 && /<(?![-=] )/.test(group.text)))
      group.flaw ??= {
        found: closer.length > 1 ? closer.replace('/', '') : text[from],
        line: blame(lossIn(group)),
      };
    cellsEnd = !code && holdsCells(value, group, matched) ? to : 0;
    if (group.flaw && cellsEnd > 0) refuse({ cause: 'brackets', ...group.flaw });
    // `[[0, 1, 0]] * 3` has more rows than it shows.
    const sum =
      closer === ']' && value.drafts.length > 0 && /^ *(\* ?\w|\+ ?\[).*/.exec(text.slice(to, to + 40));
    if (sum) value.drafts[0].known ??= { cause: 'leftover', found: sum[0].trim(), line };
    if (closer === ')' && value.drafts.length === 1) orient(value.drafts[0], group, text.slice(to, to + 9));
    // On several lines, a list of cells can be a board by itself.
    const listing = closer === ')' ? value.text.includes(',') : /^.$|array>/.test(closer);
    const list = listing && value.cells.length > 3 && value.text.trim().includes('\n');
    if (matched && (list || value.drafts.length > 0)) {
      while ((claims.at(-1)?.from ?? -1) > from) claims.pop();
      claims.push({ from, to, drafts: list ? [draftOfList(value, group.before)] : value.drafts });
    }
    if (!parent || (parent.code ||= code)) return;
    // In markup, a flaw in one element's prose says nothing of another's cells.
    if (parent.closer.length === 1 || isKnown(value.text.charAt(0))) parent.flaw ??= group.flaw;
    parent.children.push(value);
    parent.text += CHILD + BREAK.repeat(line - group.line);
  }

  for (let match = token.exec(text); match; match = token.exec(text)) {
    const { found, passage, unclosed, slash, name, attributes, empty, comment } = partsOf(match);
    const [top, from] = [stack.at(-1), token.lastIndex - found.length];
    const closer = name ? !slash && (empty || elements.has(name)) && `</${name}>` : CLOSERS.get(found);
    if ((line += countLines(match[0])) > budget.limits.lines) budget.spend('lines', line);
    if (match[0].includes('\n')) lineStart = match.index + match[0].lastIndexOf('\n') + 1;
    if (name && !closer && !slash) budget.spend('brackets');
    const plain = name && !slash && plainFor(name, Boolean(closer));
    if (name && holdsNoData(name, found, stack)) {
      if (top) top.code = true;
    } else if (plain) {
      replace(from, plain + BREAK.repeat(countLines(found)));
    } else if (passage) {
      // Each is a whole reading of its own.
      budget.spend('rows', 10);
      const opened = line - countLines(found);
      // A shape changes how rows are read, so the rules just above go in with them.
      const rules = SHAPE_ABOVE.exec(text.slice(Math.max(0, from - 200), from))?.[1];
      const drafts = yield* find((rules ?? '') + passage, rules ? opened - 1 : opened);
      claims.push({ from, to: token.lastIndex, drafts });
      replace(from, CHILD + BREAK.repeat(line - opened));
      top?.children.push({ ...valueAt(opened, '"', '='), drafts });
    } else if (comment) {
      if (!closer && top && isOperator(text.slice(from, from + 200), top, line)) continue;
      budget.spend('brackets');
      // In a list that is itself commented out, a line's first mark hides nothing.
      const lead = text.slice(Math.max(lineStart - 1, from - 200), token.lastIndex + 1);
      const hides = top && !top.code && !(top.margin && lead.replace(top.margin, '').length < 3);
      const end = hides || from >= commentEnd ? endOf(text, token.lastIndex, closer || '') : commentEnd;
      if (hides) token.lastIndex = end;
      // The bracket in `-}` or `*)` has no other partner.
      if (closer && text.endsWith(closer, end)) blockEnd = end;
      const lines = countLines(text.slice(from, token.lastIndex));
      if (hides) replace(from, ' ' + BREAK.repeat(lines));
      [line, commentEnd] = [line + lines, Math.max(commentEnd, end)];
    } else if (closer) {
      budget.spend('brackets');
      const most = budget.limits.nesting;
      if (stack.length >= most) refuse({ cause: 'limit', of: 'nesting', most, line });
      const before = text.slice(Math.max(0, from - 60), from) + (name ? found.slice(0, 99) : '');
      const code = closer === '}' && /(\)|=>)\s*$/.test(before) && !DATA.test(text.slice(from, from + 60));
      const [opened, own] = [line - countLines(found), attributes ? `${attributes}>` : ''];
      const margin = top && !top.code ? top.margin : marginOf(text.slice(lineStart, lineStart + 60));
      if ((!top || top.code) && !(cellsEnd > 0 && /^[\s,]*$/.test(text.slice(cellsEnd, from)))) askew = [];
      replace(from);
      stack.push({ from, line: opened, text: own, closer, before, children: [], code, margin });
      if (empty) yield* close(token.lastIndex, true);
    } else if (slash || (found && ')]}'.includes(found) && token.lastIndex !== blockEnd)) {
      const depth = stack.findLastIndex((group) => group.closer === found);
      if (depth >= 0) replace(from);
      while (depth >= 0 && stack.length > depth) yield* close(token.lastIndex, stack.length === depth + 1);
      if (depth < 0) {
        budget.spend('brackets');
        const since = cellsEnd > 0 ? text.slice(cellsEnd, from) : ';';
        const last = text.slice(Math.max(0, from - 60), from);
        const follows = /^[\s,]*$/.test(since) || (!slash && /[01]{9}["']\s*$/.test(last));
        const ends = !since.includes(';') || (!top && (endsInCells(last) || /,"[01]{9,}"$/.test(last)));
        if (found === ')' || slash ? follows : ends) refuse({ cause: 'brackets', found, line: blame(line) });
        if (top && found !== ')') top.flaw ??= { found, line: blame(line) };
        cellsEnd = 0;
      }
    } else if (unclosed ?? (found === "'" && top && !top.code && from >= commentEnd)) {
      refuse({ cause: 'brackets', found, line });
    } else if (top && /^(?:"|``?)$/.test(found)) {
      top.flaw = found === '"' && top.flaw?.found === found ? undefined : (top.flaw ?? { found, line });
    }
    if (budget.tired(match[0].length)) yield;
  }
  replace(text.length);
  while (stack.length > 0) yield* close(text.length, false);
  return claims;
}

/** A line end that was inside something else, and so ends no paragraph. */
const BREAK = '\n ';

function endOf(text: string, from: number, closer: string): number {
  const at = text.indexOf(closer || '\n', from);
  return at < 0 ? text.length : at + closer.length;
}

/** In `(a // 2)`, `f("%s" % a)`, Lisp's `(f #(1 2))` and `[link](#part)` the mark starts no comment: that would hide the closer. */
function isOperator(text: string, { closer, line: opened }: Open, line: number): boolean {
  if (!text.split('\n', 1)[0].includes(closer)) return false;
  const plain = closer === ')' && /^(%|#\((#|\d+ [\d#]))/.test(text);
  return plain || (opened === line && !/^\S\S?\s*[[({]/.test(text));
}

const ENDED = new RegExp(String.raw`^[\s,${CHILD}]*;(?!\s*${CHILD})`);

/** A list of rows that is never closed, or that takes the brace of the block round it, runs on into code. */
function isSpilt({ closer, children, text }: Open, paired: boolean): boolean {
  const first = children.at(0);
  if (first?.kind !== closer || !text.trimStart().startsWith(CHILD) || !holds(first)) return false;
  return !paired || (closer === '}' && ENDED.test(text));
}

/** In a list of boards, the one that has lost a closer swallows the rest, and takes the list's. */
function lossIn({ children, line }: Open): number {
  const last = children.at(-1);
  return last && last.drafts.length > children[0].drafts.length && children[0].drafts.length > 0
    ? last.line
    : line;
}

const BARE = new RegExp(String.raw`^[\s01;${CHILD}]*$`);

/** Brackets on lines of their own, round lines that no comma joins, frame a loose text, unless they are a variable's or hold only cells. */
function isLoose({ closer, text, children, before }: Open): boolean {
  if (/= ?$/.test(before) || (BARE.test(text) && !text.includes('\n\n'))) return false;
  if (closer.length > 1 || !text.startsWith('\n') || !/\n[ \t]*$/.test(text.slice(-99))) return false;
  const joined = !text.startsWith('\n,') && /[,"'\\][ \t]{0,99}\n|\n[ \t]{0,99},/.test(text);
  return !joined && children.every(({ cells, drafts }) => cells.length < 4 && drafts.length === 0);
}

/** An opener in a comment or a pattern runs on into paragraphs or assignments. */
const RUNS_ON = new RegExp(String.raw`[^,\s] {0,9}\n\n+\S|\n[\w :${CHILD}]{1,60} = [\w .!]{0,20}${CHILD}`);

function isCode({ closer, children, text, before }: Open, matched: boolean): boolean {
  const statements = closer === '}' && children.length > 0 && text.includes(';');
  // A page's prose, or a paragraph that runs on over a whole board.
  const runsOn = !matched && children.some(({ drafts }) => drafts.length > 0);
  if (/^<\/(p|li)>$/i.test(closer) && (runsOn || isProse(text))) return true;
  return matched ? statements : (statements && /\w\s*$/.test(before)) || RUNS_ON.test(text);
}

const known = ({ cells }: Row) => cells.slice(0, 9).filter(isKnown).length > 2;
const holds = (one: Value) => known(one) || one.drafts.some(({ rows }) => rows.some(known));

/** Only in or around cells is a mark with no partner a fault. */
function holdsCells(value: Value, { closer, children, text, flaw }: Open, matched: boolean): boolean {
  if (holds(value) || children.some(holds)) return true;
  const cell = closer.length > 1 && children.some((child) => isKnown(child.text));
  return flaw !== undefined && (cell || endsInCells(text, matched || closer === ')' ? 6 : 1));
}

function endsInCells(text: string, least = 6): boolean {
  const cells = cellsOf(text.slice(-60).replace(/^[^]*>/, ''));
  return (
    cells.filter((cell) => isKnown(cell) && !/[4-9]/.test(cell)).length >= Math.max(least, 0.7 * cells.length)
  );
}

export function countLines(text: string): number {
  let count = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) count++;
  return count;
}
