import type { Work } from '../engine/work';
import { FLIP_SAVE, fromFlipSave } from '../notation/flip';
import type { Variation } from '../notation/heading';
import { attemptWork, refuse } from '../notation/refusal';
import { withoutAnswers } from './answers';
import { toDrafts } from './blocks';
import type { Budget } from './budget';
import { CLEAR, DOUBTFUL, draftOf, FIGURES, isVariable, rankOf, type Draft } from './draft';
import { withGaps } from './gaps';
import { linesOf, toLines } from './lines';
import { opaque } from './opaque';
import type { Options } from './read';
import { bulkOf, sizeOf, usualWidth } from './row';
import { boardsIn, isWidthFirst, sizesLike } from './shapes';
import { census, isColour, isKnown, withPartners } from './symbols';
import { claimsIn, countLines, type Finder } from './tree';

/** The fewest lines of prose or code that make a text a document. */
const DOCUMENT = 6;

const touch = (a: Draft, b: Draft) =>
  a.line - 1 === b.rows.at(-1)?.line || b.line - 1 === a.rows.at(-1)?.line;

/** A text's saved games, and what `find` finds between them. */
function* besideSaves(text: string, find: Finder, budget: Budget): Work<Draft[]> {
  const parts: Draft[][] = [];
  let [at, line] = [0, 1];
  for (const { 0: save, index } of text.matchAll(FLIP_SAVE)) {
    budget.spend('rows', 10);
    const before = text.slice(at, index);
    parts.push(yield* find(before, line));
    line += countLines(before);
    const known = yield* attemptWork(fromFlipSave(linesOf(save), line));
    if ('cells' in known) budget.spend('cells', known.cells.length);
    parts.push([draftOf([], { line, sure: true, known })]);
    [at, line] = [index + save.length, line + countLines(save)];
  }
  return [...parts, yield* find(text.slice(at), line)].flat();
}

/** The drafts that are meant as boards, in order, and all the symbols in them. */
export function* findDrafts(
  text: string,
  given: Variation,
  budget: Budget,
  { counts, size: known }: Options,
): Work<{ drafts: Draft[]; symbols: string[] }> {
  let [prose, last] = [0, 0];
  function* find(part: string, line: number): Work<Draft[]> {
    const lines = yield* toLines(part, line, yield* claimsIn(part, line, find, budget), given, budget);
    prose += lines.filter(({ kind }) => kind === 'prose').length;
    last = lines.at(-1)?.line ?? 0;
    return yield* toDrafts(lines, given, budget);
  }
  const ranks = new Map<Draft, number>();
  const widthFirst = isWidthFirst(text);
  const all = yield* besideSaves(text, find, budget);
  const settled = sizesLike(all.map(({ hint }) => hint));
  // Where half the records are oblong by two numbers that fit their cells, one that has none is no square by default.
  const sized = all.filter(({ hint }) => hint?.bare && hint[0] !== hint[1]).length * 2 >= all.length;
  for (const found of all) {
    const whole = {
      ...found,
      widthFirst,
      stated: counts || known ? found.stated.filter(({ numbers }) => numbers.length > 1) : found.stated,
      hint:
        settled(found.hint) ??
        (known && Object.assign([...known], { each: true } as const)) ??
        (sized && found.listed ? [] : undefined),
    };
    for (const draft of boardsIn(whole)) {
      budget.checkPiece(bulkOf(draft.rows), draft.line);
      ranks.set(draft, rankOf(draft));
      if (budget.tired(9 * sizeOf(draft.rows))) yield;
    }
  }
  const drafts = yield* withoutAnswers(text, [...ranks.keys()], budget);
  const drawn = drafts.filter((draft) => (ranks.get(draft) ?? 0) > DOUBTFUL);
  const document =
    prose >= DOCUMENT &&
    prose >= drawn.reduce((sum, { rows, flat }) => sum + (flat ? 1 : rows.length), 0) / 2;
  const [chosen, symbols] = [new Set<Draft>(), new Set<string>()];
  let smallest = Infinity;
  const choose = (draft: Draft) => {
    chosen.add(draft);
    budget.spend('boards');
    smallest = Math.min(smallest, sizeOf(draft.rows) || Infinity);
    for (const symbol of census(draft.rows).keys()) if (symbol !== draft.said.hole) symbols.add(symbol);
  };
  for (const draft of drafts) {
    const rank = ranks.get(draft) ?? 0;
    const announced = draft.stated.some((stated) => stated.numbers[0] > 0 && !isVariable(stated));
    if (document ? rank === CLEAR : rank > DOUBTFUL || announced) choose(draft);
    if (budget.tired(4 * sizeOf(draft.rows))) yield;
  }
  if (chosen.size === 0) {
    // With no likely board, the largest thing that might be one is read, or refused with its cause.
    const best = drafts.reduce((a, b) => (a && sizeOf(a.rows) >= sizeOf(b.rows) ? a : b), drafts.at(0));
    const digits = drafts.length === 1 && best?.rows.every(({ cells }) => cells.every(isColour));
    // Of several alike, any one would be a guess.
    const alike = ({ rows }: Draft) => best && sizeOf(best.rows) - sizeOf(rows) < 2;
    const tied = best?.flat && drafts.filter(alike).length > 1;
    if (!best || document || tied || (sizeOf(best.rows) < 4 && !digits))
      refuse(opaque(text, 1) ?? { cause: 'no-board', document });
    choose(best);
  }
  // What is made of the boards' own symbols is one of them, or a piece of one, the more so under a
  // title like theirs. The text may end in any piece.
  const packs = new Set([...chosen].map(({ pack }) => pack));
  const series = ({ title }: Draft) => title.replace(/\d+/g, '0');
  const heights = new Map([...chosen].map((draft) => [series(draft), draft.rows.length]));
  const kin = new Set(withPartners(symbols));
  for (const [i, draft] of drafts.entries()) {
    const size = sizeOf(draft.rows);
    if (budget.tired(4 * size)) yield;
    if (chosen.has(draft) || (ranks.get(draft) === FIGURES && !draft.pack)) continue;
    const touches = [i - 1, i + 1].some((at) => chosen.has(drafts[at]) && touch(draft, drafts[at]));
    // The board's other symbol may be in this piece alone.
    const isOwn = (symbol: string) => kin.has(symbol) || (touches && kin.size === 1 && isKnown(symbol));
    const own = [...census(draft.rows)].filter(([symbol]) => isOwn(symbol));
    const share = own.reduce((sum, [, count]) => sum + count, 0) / size;
    const telling =
      own.length >= Math.min(2, kin.size) || own.some(([symbol]) => isColour(symbol)) || draft.line === last;
    const height = heights.get(series(draft));
    const next =
      height && (height === draft.rows.length || i === drafts.length - 1 ? /\w/ : /\d/).test(draft.title);
    const large = next || size >= smallest / 2 || !(document || draft.listed);
    const tabular = !document && !draft.listed && usualWidth(draft.rows).alike > 2;
    const piece = large && share >= (touches || tabular ? 0.5 : document && !next ? 0.9 : 0.75);
    // Whatever else has stuck to it, it holds a whole board.
    const clean = draft.rows.filter(
      ({ cells, text }) =>
        cells.length > 2 && cells.every((cell, at) => kin.has(cell) || (at === 0 && /^\s*- /.test(text))),
    );
    const whole = smallest >= 9 && sizeOf(clean) >= smallest;
    if (((telling || next) && (piece || whole)) || (draft.pack && packs.has(draft.pack))) choose(draft);
  }
  const boards = drafts.filter((draft) => chosen.has(draft));
  return { drafts: yield* withGaps(text, boards, document, budget), symbols: [...symbols] };
}
