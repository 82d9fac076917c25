/** A source of numbers in [0, 1). */
export type Random = () => number;

/**
 * A Weyl sequence through MurmurHash3's finaliser. Levels and daily puzzles are drawn from it,
 * so its output may never change.
 */
export function seeded(seed: number): Random {
  let state = scatter(seed);
  return () => {
    state = (state + 0x9e3779b9) | 0;
    return scatter(state) / 2 ** 32;
  };
}

function scatter(value: number): number {
  value = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  value = Math.imul(value ^ (value >>> 13), 0xc2b2ae35);
  return (value ^ (value >>> 16)) >>> 0;
}

export function below(limit: number, random: Random): number {
  return Math.floor(random() * limit);
}

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const result = [...items];
  for (let i = result.length - 1; i > 0; i--) {
    const j = below(i + 1, random);
    [result[i], result[j]] = [result[j], result[i]];
  }
  return result;
}
