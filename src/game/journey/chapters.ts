import { t } from '@vscode/l10n';
import press from './01-press.txt';
import overlaps from './02-overlaps.txt';
import edges from './03-edges.txt';
import chasing from './04-chasing.txt';
import diagonals from './05-diagonals.txt';
import knights from './06-knights.txt';
import wrapping from './07-wrapping.txt';
import holes from './08-holes.txt';
import colors from './09-colors.txt';
import shapes from './10-shapes.txt';
import hexagons from './11-hexagons.txt';
import lit from './12-lit.txt';
import toggle from './13-toggle.txt';
import cube from './14-cube.txt';

export interface Chapter {
  readonly id: string;
  readonly name: () => string;
  /** The one thing that the chapter teaches, in a sentence. */
  readonly idea: () => string;
  /** Its puzzles, each a title and a board, for the reader. */
  readonly text: string;
}

/** Stars are saved by place, so a released puzzle never moves or changes: add new ones at the end. */
export const CHAPTERS: readonly Chapter[] = [
  {
    id: 'press',
    name: () => t('First Presses'),
    idea: () => t('A press changes a light and its neighbors: turn every light off.'),
    text: press,
  },
  {
    id: 'overlaps',
    name: () => t('Overlaps'),
    idea: () => t('Where two presses overlap, a light changes twice and ends as it began.'),
    text: overlaps,
  },
  {
    id: 'edges',
    name: () => t('Edges and Corners'),
    idea: () =>
      t('A press changes four lights at an edge and three in a corner, and here those are all you need.'),
    text: edges,
  },
  {
    id: 'chasing',
    name: () => t('Chasing'),
    idea: () =>
      t('Press under each lit light, row by row; if any are left, the top row needed a press first.'),
    text: chasing,
  },
  {
    id: 'diagonals',
    name: () => t('Diagonals'),
    idea: () => t('A press now changes a light and the four at its corners, in an X.'),
    text: diagonals,
  },
  {
    id: 'knights',
    name: () => t('Knights'),
    idea: () => t('A press changes a light and all those a knight’s move away.'),
    text: knights,
  },
  {
    id: 'wrapping',
    name: () => t('Wrapping'),
    idea: () => t('A press that runs off one edge comes back in at the opposite one.'),
    text: wrapping,
  },
  {
    id: 'holes',
    name: () => t('Holes'),
    idea: () => t('A press does not reach across a hole, so start where few presses can reach.'),
    text: holes,
  },
  {
    id: 'colors',
    name: () => t('Three Colors'),
    idea: () => t('Each light steps through two colors before it goes off, so a press may be needed twice.'),
    text: colors,
  },
  {
    id: 'shapes',
    name: () => t('Odd Shapes'),
    idea: () => t('Each light shows the shape that pressing it changes.'),
    text: shapes,
  },
  {
    id: 'hexagons',
    name: () => t('Hexagons'),
    idea: () => t('A press changes a light and the six around it.'),
    text: hexagons,
  },
  {
    id: 'lit',
    name: () => t('Lit Only'),
    idea: () => t('Only a lit light may be pressed, so order matters, and you may need the same one twice.'),
    text: lit,
  },
  {
    id: 'toggle',
    name: () => t('Toggle'),
    idea: () => t('Press a lit light, then an unlit one, and so on in turn.'),
    text: toggle,
  },
  {
    id: 'cube',
    name: () => t('The Cube'),
    idea: () => t('The six faces fold into a cube, so a press reaches around its edges.'),
    text: cube,
  },
];
