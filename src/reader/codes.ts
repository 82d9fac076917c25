import { fromCode, SHARE_CODE } from '../notation/code';
import { FLIP_ID, fromFlip } from '../notation/flip';
import { attempt, refuse } from '../notation/refusal';
import type { Budget } from './budget';
import { draftOf, type Draft } from './draft';

const [SHARE_CODES, FLIP_IDS] = [SHARE_CODE, FLIP_ID].map(({ source }) => new RegExp(source, 'gi'));

/** The share codes or Flip IDs in a line or a string, whole or damaged. A link may have the same one twice. */
export function codesIn(text: string, line: number, budget: Budget): Draft[] {
  if (!/LO\d|\dx\d/i.test(text)) return [];
  const shared = SHARE_CODE.test(text);
  const matches = shared
    ? text.matchAll(SHARE_CODES)
    : text.replace(/%3a|%2c/gi, decodeURIComponent).matchAll(FLIP_IDS);
  const codes = new Set<string>();
  let count = 0;
  for (const [code, columns, rows, matrix] of matches) {
    if (++count > budget.limits.boards) refuse({ cause: 'limit', of: 'boards', most: budget.limits.boards });
    if (shared || matrix.length > 1 || Number(columns) * Number(rows) <= 2) codes.add(code);
  }
  if (shared) budget.checkPiece([...codes].join().length, line);
  return Array.from(codes, (code) => {
    const known = shared ? fromCode(code) : attempt(() => fromFlip(code));
    budget.spend('rows');
    if ('cells' in known) budget.spend('cells', known.cells.length);
    return draftOf([], { line, sure: true, code, known });
  });
}
