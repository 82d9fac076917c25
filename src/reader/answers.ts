import type { Draft } from './draft';
import { ANSWER, BOARD_KEY } from './names';
import { sizeOf } from './row';

const keyOf = ({ nested, title }: Draft) =>
  /(?:^|\n)[ -]*([a-z]+)(?:: ?\|?|=)$/.exec(nested ?? title)?.[1] ?? '';

/**
 * In a file of levels in YAML or INI, as in brackets, a record's `solution` is a remark on its `grid`.
 * Among records that have boards, one that has only an answer has lost its board.
 */
export function withoutAnswers(drafts: Draft[]): Draft[] {
  const keys = drafts.map(keyOf);
  const keyed = keys.some((key) => BOARD_KEY.test(key));
  const isBoard = ({ answer, rows }: Draft, i: number) =>
    BOARD_KEY.test(keys[i]) || !(answer || ANSWER.test(keys[i]) || sizeOf(rows) < 9);
  const records = drafts.some((draft, i) => draft.named && isBoard(draft, i));
  // Answers come before their boards or after them, so those at the text's two ends count as one board's.
  const given = new Set(keys.slice(drafts.findLastIndex(isBoard) + 1));
  const rest = drafts.filter((draft, i) => {
    const key = keys[i];
    if (isBoard(draft, i)) given.clear();
    const answer = keyed && ANSWER.test(key);
    const lost = answer ? given.has(key) : records && draft.answer;
    given.add(key);
    if (lost) draft.known ??= { cause: 'answer-only' };
    return !answer || lost;
  });
  return rest.length > 1 ? rest : drafts;
}
