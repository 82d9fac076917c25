import { listPresses, press, total, type Board, type Cells } from '../../src/engine/board';
import { chase, chaseable } from '../../src/engine/chase';
import { cellsOf, isCustom, PATTERNS, reach, type Rules } from '../../src/engine/rules';
import { anySolutions } from '../../src/engine/solver/solve';
import { chaseTable } from '../../src/engine/solver/strategy';
import { topBy } from '../support/solving';
import { System } from '../../src/engine/solver/algebra/system';
import { combine } from '../../src/engine/solver/algebra/vector';
import { finish } from '../../src/engine/work';
import { keeps, symmetriesOn } from './symmetry';

/** A puzzle whose goal is all off, as a person meets it. */
export interface Measure {
  readonly board: Board;
  readonly par: number;
  /** The sets of presses that make par, or would in an allowed order with some presses repeated. */
  readonly ways: readonly Cells[];
  /** How many lights the shortest of these changes more than once. */
  readonly overlap: number;
  /** Whether always pressing what clears most can make par, with luck in every tie. */
  readonly greedy: boolean;
  readonly difficulty: number;
}

/** How much likelier a player is to try a press for each lit light that it reaches, and less for each unlit. */
const APPEAL = 2;

/** Measures boards under one set of rules. It finds par by its own search, and gives up beyond `most`. */
export function measurer(rules: Rules): (cells: Cells, most: number) => Measure | undefined {
  const { colours, moves } = rules;
  const all = cellsOf(rules);
  const reaches = all.map((cell) => reach(rules, cell));
  const symmetries = symmetriesOn(rules.shape);
  const system = finish(System.of(rules));
  let quiet: Cells[] = [new Uint8Array(all.length)];
  for (const { vector } of system.quietPatterns())
    quiet = quiet.flatMap((sum) =>
      Array.from({ length: colours }, (_, times) => combine(sum, times, vector, colours)),
    );

  /** The chance that a player who goes by appeal wins in exactly `par` presses, and whether greed can. */
  function attempt(start: Cells, solutions: Cells[], par: number) {
    const seen = new Map<string, { chance: number; greedy: boolean }>();
    const from = (cells: Cells, ways: Cells[], left: number) => {
      const key = String.fromCharCode(left, ...cells);
      let outcome = left === 0 ? { chance: 1, greedy: true } : seen.get(key);
      if (outcome) return outcome;
      seen.set(key, (outcome = { chance: 0, greedy: false }));
      const due = moves === 'lit' || (par - left) % 2 === 0 ? 1 : 0;
      const allowed = all.filter((cell) => moves === 'any' || cells[cell] === due);
      const gains = allowed.map((cell) =>
        reaches[cell].reduce((sum, light) => sum + (cells[light] ? 1 : -1), 0),
      );
      const appeal = gains.reduce((sum, gain) => sum + APPEAL ** gain, 0);
      const spare = ways.map((way) => left - total(way));
      for (const [i, cell] of allowed.entries()) {
        const still = ways.filter((way, w) => way[cell] > 0 || spare[w] >= colours);
        if (still.length === 0) continue;
        const next = cells.slice();
        for (const light of reaches[cell]) next[light] = (next[light] + 1) % colours;
        const rest = still.map((way) => way.with(cell, (way[cell] + colours - 1) % colours));
        const { chance, greedy } = from(next, rest, left - 1);
        outcome.chance += (chance * APPEAL ** gains[i]) / appeal;
        outcome.greedy ||= greedy && gains[i] === Math.max(...gains);
      }
      return outcome;
    };
    return from(start, solutions, par);
  }

  return (cells, most) => {
    const board = { rules, cells };
    const solutions = anySolutions(board, system)
      .flatMap((one) => quiet.map((pattern) => combine(one, 1, pattern, colours)))
      .filter((way) => total(way) <= most)
      .sort((a, b) => total(a) - total(b));
    for (let par = 1; par <= most; par++) {
      const ways = solutions.filter((way) => total(way) <= par && (par - total(way)) % colours === 0);
      if (ways.length === 0) continue;
      const { chance, greedy } = attempt(cells, ways, par);
      if (chance === 0) continue;
      const pressed = all.filter((cell) => ways[0][cell] > 0);
      const overlap = all.filter(
        (light) => pressed.filter((cell) => reaches[cell].includes(light)).length > 1,
      ).length;
      // Presses that mirror each other are found together.
      const kept = symmetries.filter((to) => keeps(cells, to) && keeps(ways[0], to));
      const ideas = pressed.filter((cell) => kept.every((to) => to[cell] >= cell)).length;
      const difficulty = (par + overlap / 2 - Math.log2(chance)) * Math.sqrt(ideas / pressed.length);
      return { board, par, ways, overlap, greedy, difficulty };
    }
    return undefined;
  };
}

/** Whether chasing makes par: straight from any side, or down twice with Strategy's table. */
export function chasingMakesPar({ board, par, ways }: Measure): boolean {
  if (chaseable(board.rules) !== 'yes') return false;
  const { shape } = board.rules;
  const sparesSide = (way: Cells) => {
    const places = listPresses(way).map((cell) => shape.place(cell));
    return (
      [0, shape.rows - 1].some((side) => places.every(({ row }) => row !== side)) ||
      [0, shape.columns - 1].some((side) => places.every(({ column }) => column !== side))
    );
  };
  if (ways.some(sparesSide)) return true;
  const table = finish(chaseTable(board.rules));
  const first = [...chase(board), ...(table ? topBy(table, board) : [])];
  return first.length + chase(press(board, first)).length <= par;
}

/** Whether the lights promise a symmetry that no shortest solution has, which leaves a person no way in. */
export function isLopsided({ board: { rules, cells }, ways }: Measure): boolean {
  const kept = isCustom(rules.pattern) ? [] : symmetriesOn(rules.shape).filter((to) => keeps(cells, to));
  return kept.length > 1 && ways.every((way) => kept.filter((to) => keeps(way, to)).length === 1);
}

/** Higher for a board that is symmetric, best of all left to right, about half lit, and made of few pieces. */
export function looksOf({ rules: { shape }, cells }: Board): number {
  const all = cellsOf({ shape });
  const symmetries = symmetriesOn(shape).filter((to) => keeps(cells, to));
  const upright = symmetries.some(
    (to) =>
      to.some((image, cell) => image !== cell) &&
      to.every((image, cell) => shape.rowOf(image) === shape.rowOf(cell)),
  );
  const lit = all.filter((cell) => cells[cell] > 0);
  const alike = (cell: number) =>
    shape.around(cell, PATTERNS.plus.offsets, false).filter((other) => cells[other] === cells[cell]);
  const lone = lit.filter((cell) => alike(cell).length === 1).length;
  return (
    Math.min(symmetries.length, 2.2) +
    (upright ? 0.3 : 0) -
    lone / lit.length -
    Math.abs(lit.length / all.length - 0.5)
  );
}
