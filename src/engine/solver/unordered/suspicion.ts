import type { Cells } from '../../board';
import { reach, type Rules } from '../../rules';
import type { Work } from '../../work';

/** The odds of a press before any light is looked at. */
const PRIOR = 1 / 9;
const SWEEPS = 8;
/** A board is full of short loops, round which a belief would confirm itself. */
const TRUST = 0.9;

/**
 * For each cell, the logarithm of the odds that a sparse solution presses it, by belief propagation:
 * each light tells each press that reaches it what it should be, given what is believed of the others.
 */
export function* suspicion(solution: Cells, rules: Rules): Work<Float64Array> {
  const { colours } = rules;
  const presses: number[] = [];
  const lights: number[] = [];
  const need = new Uint8Array(solution.length);
  for (const [press, times] of solution.entries()) {
    for (const light of reach(rules, press)) {
      presses.push(press);
      lights.push(light);
      need[light] = (need[light] + times) % colours;
    }
    if (press % 1024 === 0) yield;
  }

  const odds = new Float64Array(solution.length).fill(PRIOR);
  const told = new Float64Array(presses.length).fill(1);
  // A bias is 1 for a press that is surely not made, and 0 for one that is anyone's guess. Biases multiply.
  const biases = new Float64Array(presses.length);
  const products = new Float64Array(solution.length);
  const sweep = () => {
    products.fill(1);
    for (let link = 0; link < presses.length; link++) {
      const chance = odds[presses[link]] / (odds[presses[link]] + told[link]);
      products[lights[link]] *= biases[link] = 1 - (chance * colours) / (colours - 1) || Number.EPSILON;
    }
    odds.fill(PRIOR);
    for (let link = 0; link < presses.length; link++) {
      const others = (TRUST * products[lights[link]]) / biases[link];
      odds[presses[link]] *= told[link] = need[lights[link]]
        ? (1 + others / (colours - 1)) / (1 - others)
        : (1 - others) / (1 + (colours - 1) * others);
    }
  };
  for (let i = 0; i < SWEEPS; i++) {
    sweep();
    yield;
  }
  return odds.map(Math.log);
}
