import { due, mayPress, total, type Board } from '../engine/board';
import { chaseable } from '../engine/chase';
import { cellsOf, isSymmetric, reach, reachedBy } from '../engine/rules';
import type { Solution } from '../engine/solver/solve';

/** Why to make a press. A light is right when it has the colour that the solution leaves it with. */
export type Reason =
  /** It wins. About the lights that it reaches. */
  | { readonly kind: 'wins' }
  /** No other press is allowed. */
  | { readonly kind: 'allowed' }
  /** About a wrong light, which only so many presses change: this is one. */
  | { readonly kind: 'few'; readonly presses: number }
  /** About two lights that are out of step. Only so many presses change just one of them: this is one. */
  | { readonly kind: 'apart'; readonly presses: number }
  /** Made so many times, it puts right all the lights that it reaches. About those. */
  | { readonly kind: 'clears'; readonly times: number }
  /** With one more press, it puts right all the lights that the two change. About those, which are several. */
  | { readonly kind: 'overlaps' }
  /** About the wrong light above it. The solution presses nothing in that row or any higher. */
  | { readonly kind: 'chases' }
  /** It puts right most of the lights that it reaches. About those. */
  | { readonly kind: 'gains'; readonly right: number; readonly of: number }
  /** About a later press of the solution, which is allowed in its turn only as this one changes its light. */
  | { readonly kind: 'opens'; readonly lit: boolean }
  /** The solution presses it again later. About the presses in between that it changes. */
  | { readonly kind: 'returns' }
  /** All that can be said: it belongs to a solution. */
  | { readonly kind: 'plan'; readonly shortest: boolean };

export interface Because {
  readonly reason: Reason;
  /** The cells that the reason speaks of. */
  readonly about: readonly number[];
}

/** A way to account for one of a solution's presses, if it fits. */
export type Account = (cell: number) => Because | undefined;

/** Any of a solution's presses can be accounted for so. */
export function planned({ shortest }: Solution): Because {
  return { reason: { kind: 'plan', shortest }, about: [] };
}

/** The ways to account for a press, the easiest to follow first. */
export function accountsOf(board: Board, solution: Solution): Account[] {
  const { rules, cells } = board;
  const { colours, goal } = rules;
  const { presses, order = [] } = solution;
  const reaches = remembering((cell) => reach(rules, cell));
  const table = isSymmetric(rules) ? undefined : reachedBy(rules);
  const changers = (light: number) => table?.[light] ?? reaches(light);
  /** How many steps a light is from being right. */
  const need = remembering(
    (light) => changers(light).reduce((sum, cell) => sum + presses[cell], 0) % colours,
  );
  const nearby = (cell: number, first: typeof changers, then: typeof changers) => [
    ...new Set(first(cell).flatMap((other) => then(other))),
  ];
  const length = total(presses);
  const topmost = presses.findIndex((count) => count > 0);

  const wins: Account = (cell) =>
    length === 1 ? { reason: { kind: 'wins' }, about: reaches(cell) } : undefined;

  const allowed: Account = () =>
    due(board) && cellsOf(rules).filter((cell) => mayPress(board, cell)).length === 1
      ? { reason: { kind: 'allowed' }, about: [] }
      : undefined;

  // Where any colour wins, no light is bound to change.
  const few =
    (count: number): Account =>
    (cell) => {
      const light = reaches(cell).find((other) => changers(other).length === count && need(other) > 0);
      return light === undefined || goal === 'any'
        ? undefined
        : { reason: { kind: 'few', presses: count }, about: [light] };
    };

  const apart =
    (count: number): Account =>
    (cell) => {
      for (const light of reaches(cell)) {
        const other = nearby(light, changers, reaches).find(
          (other) =>
            !reaches(cell).includes(other) &&
            need(other) !== need(light) &&
            unshared(changers(light), changers(other)).length === count,
        );
        if (other !== undefined) return { reason: { kind: 'apart', presses: count }, about: [light, other] };
      }
      return undefined;
    };

  const clears: Account = (cell) => {
    const times = presses[cell];
    const about = reaches(cell);
    return times < colours && about.length > 0 && about.every((light) => need(light) === times)
      ? { reason: { kind: 'clears', times }, about }
      : undefined;
  };

  const overlaps: Account = (cell) => {
    for (const other of nearby(cell, reaches, changers)) {
      if (other === cell || presses[other] === 0) continue;
      const both = [...reaches(cell), ...reaches(other)];
      const steps = (light: number) => both.filter((reached) => reached === light).length % colours;
      const about = [...new Set(both)].filter((light) => steps(light) > 0);
      if (about.length > 1 && both.every((light) => need(light) === steps(light)))
        return { reason: { kind: 'overlaps' }, about };
    }
    return undefined;
  };

  const chases: Account = (cell) => {
    const above = cell - rules.shape.columns;
    return cell === topmost && above >= 0 && need(above) > 0 && chaseable(rules) === 'yes'
      ? { reason: { kind: 'chases' }, about: [above] }
      : undefined;
  };

  const gains: Account = (cell) => {
    const about = reaches(cell).filter((light) => need(light) === 1);
    const of = reaches(cell).length;
    return about.length < of && 3 * about.length > 2 * of
      ? { reason: { kind: 'gains', right: about.length, of }, about }
      : undefined;
  };

  const opens: Account = (cell) => {
    const later = order.find(
      (other, turn) =>
        other !== cell &&
        reaches(cell).includes(other) &&
        order.slice(1, turn).every((between) => !reaches(between).includes(other)),
    );
    return later === undefined
      ? undefined
      : { reason: { kind: 'opens', lit: cells[later] === 0 }, about: [later] };
  };

  const returns: Account = (cell) => {
    const between = order.slice(1, Math.max(1, order.indexOf(cell, 1)));
    const about = reaches(cell).filter((light) => between.includes(light));
    return about.length > 0 ? { reason: { kind: 'returns' }, about } : undefined;
  };

  return [
    ...[wins, allowed, returns, opens],
    ...[few(1), clears, apart(1), overlaps, few(2), chases, few(3), gains],
    ...(goal === 'any' ? [2, 3, 4].map(apart) : [4, 5].map(few)),
  ];
}

function unshared(a: readonly number[], b: readonly number[]): number[] {
  return [...a.filter((cell) => !b.includes(cell)), ...b.filter((cell) => !a.includes(cell))];
}

function remembering<T>(find: (cell: number) => T): (cell: number) => T {
  const known: (T | undefined)[] = [];
  return (cell) => (known[cell] ??= find(cell));
}
