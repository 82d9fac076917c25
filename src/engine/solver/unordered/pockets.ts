import type { Work } from '../../work';
import type { Cycle } from '../algebra/span';

export type Pocket = readonly Cycle[];

/**
 * The quiet patterns in groups that share no cell, as where holes cut a board up.
 * What is best in one group does not depend on any other.
 */
export function* pocketsOf(quiet: readonly Cycle[]): Work<Pocket[]> {
  /** For each cell, the last pattern that pressed it; and for each pattern, the name of its group. */
  const owners = new Int32Array(quiet.at(0)?.vector.length ?? 0).fill(-1);
  let names: number[] = [];
  for (const [i, { vector }] of quiet.entries()) {
    const met = new Set<number>();
    for (let cell = 0; cell < owners.length; cell++) {
      if (vector[cell] === 0) continue;
      if (owners[cell] >= 0) met.add(names[owners[cell]]);
      owners[cell] = i;
    }
    names = [...names.map((name) => (met.has(name) ? i : name)), i];
    yield;
  }
  const pockets = quiet.map((): Cycle[] => []);
  names.forEach((name, i) => pockets[name].push(quiet[i]));
  return pockets.filter((pocket) => pocket.length > 0);
}
