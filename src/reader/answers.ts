import type { Work } from '../engine/work';
import type { Budget } from './budget';
import type { Draft } from './draft';
import { linesOf } from './lines';
import { ANSWER, BOARD_KEY, LONE_ANSWER } from './names';
import { sizeOf } from './row';

const keyOf = ({ nested, title }: Draft) =>
  /(?:^|\n)[ -]*([a-z]+)(?:: ?\|?|=)$/.exec(nested ?? title)?.[1] ?? '';
/** The indentation of its key, or else of its first row. */
const depthOf = ({ nested, rows }: Draft) =>
  /^ *(- )?/.exec(nested?.slice(nested.lastIndexOf('\n') + 1) ?? rows.at(0)?.raw ?? '')?.[0].length;

const LIST = /^[ -]{0,80}(solutions|answers|hints): *$/m;
/** An item, or its continuation, with no key or name of its own. */
const ITEM = /^[ -][^:#]*$/;

/** Each draft's key. The items of a YAML list of `solutions` have the list's, and the first is its `solution`. */
function* keysOf(text: string, drafts: readonly Draft[], budget: Budget): Work<string[]> {
  const keys = drafts.map(keyOf);
  let [line, next, list, key, margin] = [0, 0, '', '', ''];
  for (const raw of LIST.test(text) ? linesOf(text) : []) {
    if (!list || !ITEM.test(raw) || !raw.startsWith(margin)) {
      list = LIST.exec(raw)?.[1] ?? '';
      [key, margin] = [list.slice(0, -1), ' '.repeat(raw.indexOf(list))];
    }
    for (line++; drafts.at(next) && drafts[next].line <= line; next++)
      if (['', list].includes(keys[next])) [keys[next], key] = [key, list];
    if (budget.tired(raw.length)) yield;
  }
  return keys;
}

/**
 * In a file of levels in YAML or INI, as in brackets, a record's `solution` is a remark on its `grid`.
 * Among records that have boards, one that has only an answer has lost its board.
 */
export function* withoutAnswers(text: string, drafts: Draft[], budget: Budget): Work<Draft[]> {
  const keys = yield* keysOf(text, drafts, budget);
  const boards = drafts.map(
    ({ answer, rows, code }, i) =>
      Boolean(code) || BOARD_KEY.test(keys[i]) || !(answer || ANSWER.test(keys[i]) || sizeOf(rows) < 9),
  );
  const keyed = keys.some((key) => BOARD_KEY.test(key));
  const records = drafts.some(({ named }, i) => named && boards[i]);
  // A record may have several hints, and another solution deeper in.
  const depths = drafts.map((draft, i) => (keys[i] === 'solution' ? depthOf(draft) : undefined));
  const depth = depths.find((one) => one !== undefined) ?? NaN;
  const surplus = depths.filter((one) => one === depth).length > boards.filter(Boolean).length;
  // Solutions come before their boards or after them, so those at the text's two ends count as one board's.
  let given = depths.includes(depth, boards.lastIndexOf(true));
  const rest = drafts.filter((draft, i) => {
    const beside = [i - 1, i + 1].some((at) => BOARD_KEY.test(keys[at]));
    const answer = keyed && (beside ? ANSWER : LONE_ANSWER).test(keys[i]);
    const lost = answer ? surplus && given && depths[i] === depth : records && draft.answer;
    given = !boards[i] && (given || depths[i] === depth);
    if (lost) draft.known ??= { cause: 'answer-only' };
    return !answer || lost;
  });
  return rest.length > 1 ? rest : drafts;
}
