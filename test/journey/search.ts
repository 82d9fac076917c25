import { blank, listPresses, press, toDigits, total, type Cells } from '../../src/engine/board';
import { below, seeded, shuffled, type Random } from '../../src/engine/random';
import { cellsOf, isCustom, type Rules } from '../../src/engine/rules';
import { isLopsided, looksOf, measurer, type Measure } from './measure';
import { isRoutine, LATER, PLANS } from './plans';
import { likeness, symmetriesOn, type Symmetry } from './symmetry';

const DRAWS = 12_000;
const ENOUGH = 500;

/** Lights made by about `par` presses, or by chance. One symmetry, which may be none at all, shapes either. */
function draw(rules: Rules, par: number, to: Symmetry, random: Random): Cells {
  const byLights = random() < (isCustom(rules.pattern) ? 0.9 : 0.3);
  const values = blank(rules).cells;
  const size = byLights
    ? below(values.length * (rules.colours - 1), random) + 1
    : par - 2 * below(rules.moves === 'any' ? 1 : 2, random);
  for (const first of shuffled(cellsOf(rules), random)) {
    if (total(values) >= size) break;
    const value = 1 + below(rules.colours - 1, random);
    for (let cell = first; values[cell] === 0; cell = to[cell]) values[cell] = value;
  }
  return byLights ? values : press(blank(rules), listPresses(values), -1).cells;
}

/** Puzzles for a place in a chapter, the best looking first. The later the place, the harder for their par. */
export function candidatesFor(chapter: string, place: number): Measure[] {
  const { steps, suits = () => true } = PLANS[chapter];
  const [rules, par] = steps[place];
  const random = seeded(place);
  const measure = measurer(rules);
  const symmetries = symmetriesOn(rules.shape);
  const tried = new Set<string>();
  const found = new Map<string, Measure>();
  for (let i = 0; i < DRAWS && found.size < ENOUGH; i++) {
    const cells = draw(rules, par, symmetries[below(symmetries.length, random)], random);
    if (tried.size === tried.add(toDigits(cells)).size) continue;
    const puzzle = measure(cells, par);
    if (puzzle?.par !== par || !suits(puzzle, place) || (place >= LATER && isRoutine(chapter, puzzle)))
      continue;
    if (isLopsided(puzzle)) continue;
    const key = likeness(puzzle.board);
    const twin = found.get(key);
    if (!twin || looksOf(puzzle.board) > looksOf(twin.board)) found.set(key, puzzle);
  }
  const ranked = [...found.values()].sort((a, b) => a.difficulty - b.difficulty);
  const wanted = 0.1 + 0.07 * place;
  return ranked
    .map((puzzle, rank) => ({
      puzzle,
      merit: looksOf(puzzle.board) - Math.abs(rank / ranked.length - wanted),
    }))
    .sort((a, b) => b.merit - a.merit)
    .map(({ puzzle }) => puzzle);
}
