import type { Cells } from '../../board';
import { reach, type Rules } from '../../rules';
import type { Work } from '../../work';

/**
 * Of two solutions, the lighter in each patch where they differ. Presses that change the same light
 * are in one patch, so each patch's difference is a quiet pattern by itself.
 */
export function* bestOfBoth(a: Cells, b: Cells, rules: Rules): Work<Cells> {
  if (a === b) return a;
  /** For each light, a press that changes it; and for each press, the next towards the one that names its patch. */
  const [owners, next] = [new Int32Array(a.length).fill(-1), new Int32Array(a.length).map((_, cell) => cell)];
  const patchOf = (cell: number) => {
    while (next[cell] !== cell) cell = next[cell] = next[next[cell]];
    return cell;
  };
  for (let cell = 0; cell < a.length; cell++) {
    if (cell % 2048 === 0) yield;
    if (a[cell] === b[cell]) continue;
    for (const light of reach(rules, cell)) {
      if (owners[light] >= 0) next[patchOf(owners[light])] = cell;
      owners[light] = cell;
    }
  }
  const gains = new Int32Array(a.length);
  for (let cell = 0; cell < a.length; cell++) gains[patchOf(cell)] += a[cell] - b[cell];
  return a.map((times, cell) => (gains[patchOf(cell)] > 0 ? b[cell] : times));
}
