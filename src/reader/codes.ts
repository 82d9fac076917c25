import type { Board } from '../engine/board';
import { fromCode, SHARE_CODE, toCode } from '../notation/code';
import { FLIP_ID, fromFlip } from '../notation/flip';
import { attempt, refuse } from '../notation/refusal';
import type { Budget } from './budget';
import { draftOf, type Draft } from './draft';

const [SHARE_CODES, FLIP_IDS] = [SHARE_CODE, FLIP_ID].map(({ source }) => new RegExp(source, 'gi'));

/** Flip's seed, or a part of its ID. */
const FLIP_SEED = /^[1-9]\d?x\d\d?[cr]?(#\w+|:(?![01]+$)[0-9a-f,:]{9,}|[0-9a-f:]{9,},\w*)$/i;

/** The share codes or Flip IDs in a line or a string, whole or damaged. */
export function codesIn(text: string, line: number, budget: Budget): Draft[] {
  if (!/LO\d|\dx\d/i.test(text)) return [];
  if (!SHARE_CODE.test(text)) return ofOneKind(text, false, line, budget);
  // Beside a share code, `5x5:easy,` is no damaged ID, and an ID of the same board adds nothing.
  const codes = ofOneKind(text, true, line, budget);
  const seen = new Set(codes.map(({ code }) => code?.toUpperCase()));
  const ids = ofOneKind(text.replace(SHARE_CODES, ' '), false, line, budget);
  return [...codes, ...ids.filter((id) => isWhole(id) && !seen.has(toCode(id.known)))];
}

function ofOneKind(text: string, shared: boolean, line: number, budget: Budget): Draft[] {
  const matches = shared
    ? text.matchAll(SHARE_CODES)
    : text.replace(/%3a|%2c/gi, decodeURIComponent).matchAll(FLIP_IDS);
  const codes: string[] = [];
  // A link may show its code too.
  const [seen, linked] = [new Set<string>(), text.includes('/')];
  let count = 0;
  for (const [code, columns, rows, matrix] of matches) {
    if (++count > budget.limits.boards) refuse({ cause: 'limit', of: 'boards', most: budget.limits.boards });
    if (linked ? seen.has(code.toUpperCase()) : code === codes.at(-1)) continue;
    seen.add(code.toUpperCase());
    if (shared || matrix.length > 1 || Number(columns) * Number(rows) <= 2) codes.push(code);
  }
  if (codes.length === 0 && FLIP_SEED.test(text))
    return [draftOf([], { line, sure: true, known: { cause: 'flip-seed' } })];
  if (shared) budget.checkPiece(codes.join().length, line);
  const drafts = codes.map((code) => {
    const known = shared ? fromCode(code) : attempt(() => fromFlip(code));
    // A board or a refusal costs as much as many rows.
    budget.spend('rows', 20);
    if ('cells' in known) budget.spend('cells', known.cells.length);
    return draftOf([], { line, sure: true, code, known });
  });
  const [whole] = linked && drafts.length === 2 ? drafts.filter(isWhole).map(({ code = '' }) => code) : [];
  if (!whole) return drafts;
  // An address may have a name that is made from the code, or only begins as codes do.
  const isName = (code: string) => code.startsWith(whole) || whole.startsWith(code) || code.startsWith('lo');
  return drafts.filter((draft) => isWhole(draft) || !isName(draft.code ?? ''));
}

export const isWhole = (draft: Draft): draft is Draft & { known: Board } =>
  draft.known !== undefined && 'cells' in draft.known;
