import type { Budget } from './budget';
import { codesIn, isWhole } from './codes';
import { noBoardAt, type Draft } from './draft';
import { BOARD_KEY } from './names';
import { PLACEHOLDER } from './symbols';
import type { Value } from './values';

/* Share codes and Flip IDs among the fields of a record, or the items of a list. */

type Fields = readonly Value[];

/** A string such as `lo1-cross` or `640x480:24,60` is no damaged code. */
const LIKE_A_CODE = /^LO\d-[\dA-Z]|LO\d-[\dA-Z]{7}|:\w{16}/;

export function codesInString(text: string, line: number, budget: Budget): Draft[] {
  return codesIn(text, line, budget).filter((draft) => isWhole(draft) || LIKE_A_CODE.test(text));
}

const isCode = (field?: Value) => field !== undefined && field.drafts.at(0)?.code === field.text;
/** The one code in a string, alone or in a link. */
const codeIn = ({ text, drafts }: Value) =>
  text !== '=' && drafts.length === 1 ? drafts[0].code : undefined;

/** Among codes, a string that begins as they do is a damaged one. So is a placeholder between two. */
export function withLostCodes(fields: Fields): Fields {
  if (!fields.some(isCode)) return fields;
  return fields.map((field, i) => {
    const { text: found, line, label, drafts } = field;
    const between = isCode(fields[i - 1]) && isCode(fields[i + 1]);
    const lost =
      ((between || !label) && /^(LO\d\w{7}|\d\d?x\d\d?\w?[:#]\w{5})/.test(found)) ||
      (between && PLACEHOLDER.exec(found)?.[0] === found);
    if (!lost || drafts.length > 0) return field;
    return { ...field, cells: [], drafts: [noBoardAt(line, found)] };
  });
}

/** A record may have its code in a link as well. Among several codes, a level may repeat. */
export function withoutLinks(fields: Fields): Fields {
  if (!fields.some(codeIn)) return fields;
  const bare = new Set(fields.filter((field) => codeIn(field) === field.text).map(codeIn));
  const [several, seen] = [bare.size > 1, bare.size > 1 ? bare : new Set()];
  return fields.filter((field) => {
    const code = codeIn(field);
    return !code || (several && field.text === code) || (!seen.has(code) && seen.add(code));
  });
}

/** A record may draw the board that its code holds. */
export function withoutDrawing(fields: Fields): Fields {
  const known = fields.find(codeIn)?.drafts[0].known;
  if (!known || 'cause' in known) return fields;
  const digitsOf = ({ drafts }: Value) => drafts.flatMap(({ rows }) => rows.flatMap(({ cells }) => cells));
  const digits = known.cells.join();
  return fields.filter((field) => !BOARD_KEY.test(field.label ?? '') || digitsOf(field).join() !== digits);
}
