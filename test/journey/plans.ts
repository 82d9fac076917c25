import { listPresses, total } from '../../src/engine/board';
import { withOddShapes } from '../../src/engine/deal/oddShapes';
import { seeded, type Random } from '../../src/engine/random';
import { cellsOf, classic, classicOn, PATTERNS, reach, type Rules } from '../../src/engine/rules';
import { CUBE, hexagon } from '../../src/engine/shapes/shape';
import { board } from '../support/boards';
import { chasingMakesPar, type Measure } from './measure';

/** What to look for in each place of a chapter. */
export interface Plan {
  readonly steps: readonly (readonly [rules: Rules, par: number])[];
  /** Whether a puzzle shows the chapter's idea, as this place needs. */
  readonly suits?: (puzzle: Measure, place: number) => boolean;
}

/** From this place in a chapter on, counting from 0, no routine may make par. */
export const LATER = 6;

export function isRoutine(chapter: string, puzzle: Measure): boolean {
  return puzzle.greedy || (chapter !== 'chasing' && chasingMakesPar(puzzle));
}

/** Steps such as "4x5:3": rows, columns and par. */
function grids(steps: string, rules: Partial<Rules> = {}): Plan['steps'] {
  return steps.split(' ').map((step) => {
    const [rows, columns, par] = step.split(/\D/).map(Number);
    return [{ ...classic(rows, columns), ...rules }, par];
  });
}

const holed = (picture: string) => board(picture).rules;
const pressesOf = ({ ways }: Measure) => listPresses(ways[0]);

function onEdge({ shape }: Rules, cell: number): boolean {
  const { row, column } = shape.place(cell);
  return row % (shape.rows - 1) === 0 || column % (shape.columns - 1) === 0;
}

/** Small shapes leave lights that few presses reach, which is where reasoning can start. */
function withLeanShapes(rules: Rules, random: Random): Rules {
  const bulk = (dealt: Rules) => cellsOf(dealt).flatMap((cell) => reach(dealt, cell)).length;
  return Array.from({ length: 500 }, () => withOddShapes(rules, random)).reduce((a, b) =>
    bulk(b) < bulk(a) ? b : a,
  );
}

export const PLANS: Record<string, Plan> = {
  press: {
    steps: grids('3x3:1 5x5:2 5x5:2 5x5:4 5x5:3 4x4:4 3x6:4 4x5:4 4x5:4 4x6:5'),
    suits: ({ overlap }) => overlap === 0,
  },
  overlaps: {
    steps: grids('3x5:2 4x4:2 5x5:3 5x5:4 5x5:4 5x5:4 5x5:5 5x5:5 5x5:6 5x5:6'),
    suits: (puzzle, place) =>
      puzzle.overlap > place / 2 &&
      (place >= LATER || pressesOf(puzzle).every((cell) => !onEdge(puzzle.board.rules, cell))),
  },
  edges: {
    steps: grids('4x4:2 4x5:4 3x4:4 4x5:4 3x4:4 4x5:4 5x5:6 4x5:6 5x5:6 5x5:7'),
    suits: (puzzle) => pressesOf(puzzle).every((cell) => onEdge(puzzle.board.rules, cell)),
  },
  chasing: {
    steps: grids('3x3:3 4x4:4 4x5:5 5x5:6 5x5:7 5x5:8 4x5:7 4x5:7 5x5:8 5x5:9'),
    suits: ({ board, ways, greedy }, place) => {
      const top = Math.min(...ways.map((way) => total(way.subarray(0, board.rules.shape.columns))));
      return (place === 0 || !greedy) && top === (place < LATER ? 0 : place < 9 ? 1 : 2);
    },
  },
  diagonals: {
    steps: grids('5x5:1 5x5:2 5x5:3 4x5:4 5x5:4 5x5:5 5x5:5 5x5:5 5x6:6 5x5:7', {
      pattern: PATTERNS.diagonal,
    }),
  },
  knights: {
    steps: grids('5x5:1 4x4:2 5x5:3 5x5:3 5x5:4 4x4:4 5x5:4 4x5:5 4x5:5 5x5:6', { pattern: PATTERNS.knight }),
  },
  wrapping: {
    steps: grids('5x5:1 5x5:2 5x5:2 5x5:4 4x5:3 5x5:4 5x5:5 4x5:6 5x5:6 5x5:7', { wrap: true }),
    suits: (puzzle) =>
      2 * pressesOf(puzzle).filter((cell) => onEdge(puzzle.board.rules, cell)).length > puzzle.par,
  },
  holes: {
    steps: [
      [holed('000/0_0/000'), 2],
      [holed('0000/0__0/0__0/0000'), 4],
      [holed('__0__/_000_/00000/_000_/__0__'), 3],
      [holed('00000/0_0_0/00000'), 4],
      [holed('00_00/00_00/00000/00_00/00_00'), 5],
      [holed('_000_/00000/00_00/00000/_000_'), 5],
      [holed('00000/0_0_0/00000/0_0_0/00000'), 6],
      [holed('_00_00_/0000000/0000000/_00000_/__000__/___0___'), 6],
      [holed('0_0_0/00000/00000/00_00/00_00'), 7],
      [holed('_00000_/0000000/0_000_0/0000000/_0_0_0_'), 8],
    ],
  },
  colors: {
    steps: grids('3x7:3 3x5:3 4x4:4 5x5:5 3x3:4 5x5:5 4x4:6 4x4:6 4x5:7 5x5:8', { colours: 3 }),
    suits: ({ ways }, place) => place > 0 || ways[0].includes(2),
  },
  shapes: {
    steps: grids('3x3:1 3x3:2 3x4:2 3x3:3 3x4:3 4x4:3 3x4:4 4x4:4 3x5:5 4x4:6').map(([rules, par], place) => [
      withLeanShapes(rules, seeded(place)),
      par,
    ]),
  },
  hexagons: {
    steps: [3, 3, 2, 3, 4, 4, 3, 3, 4, 4].map((side, place) => [
      classicOn(hexagon(side)),
      [1, 2, 2, 3, 4, 4, 5, 5, 6, 7][place],
    ]),
  },
  lit: {
    steps: grids('3x5:3 3x3:3 4x4:4 4x4:6 5x5:4 4x5:5 4x5:5 5x5:6 5x5:6 5x5:8', { moves: 'lit' }),
    // Some press must wait for its light, and in some places one must be made twice.
    suits: (puzzle, place) =>
      pressesOf(puzzle).some((cell) => !puzzle.board.cells[cell]) &&
      [2, 3, 9].includes(place) === total(puzzle.ways[0]) < puzzle.par,
  },
  toggle: {
    steps: grids('5x5:3 3x5:3 5x5:3 4x5:5 5x5:5 5x5:5 5x5:5 4x5:7 5x5:7 5x5:7', { moves: 'alternate' }),
  },
  cube: {
    steps: [1, 2, 3, 4, 4, 5, 6, 6, 7, 8].map((par) => [classicOn(CUBE), par]),
    suits: (puzzle) => {
      const faces = (cell: number) =>
        new Set(reach(puzzle.board.rules, cell).map((light) => CUBE.place(light).face));
      return 2 * pressesOf(puzzle).filter((cell) => faces(cell).size > 1).length > puzzle.par;
    },
  },
};
