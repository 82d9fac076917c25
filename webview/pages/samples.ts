import { goalsOf, mayPress, press } from '../../src/engine/board';
import { seeded } from '../../src/engine/random';
import { cellsOf, orderMatters, type Rules } from '../../src/engine/rules';
import { grid, hexagon, Shape } from '../../src/engine/shapes/shape';
import type { Variant } from '../../src/game/catalog';
import { picture } from '../board/picture';

/** The rules on a board small enough to draw, and a press that shows them. */
export function sampleOf(given: Rules): { rules: Rules; cell: number } {
  const { form, holes, size } = given.shape;
  const small =
    form.kind === 'hexagon' ? hexagon(3) : new Shape(grid(5).form, holes.length > 0 ? [3, 7, 17, 21] : []);
  const rules = size > 54 && 'offsets' in given.pattern ? { ...given, shape: small } : given;
  const { shape } = rules;
  // Where lights touch that are drawn apart, a press at the edge shows it.
  if (rules.wrap || form.threads) return { rules, cell: 0 };
  const off = (cell: number) =>
    Math.hypot(shape.centre(cell).x - shape.form.width / 2, shape.centre(cell).y - shape.form.height / 2);
  return { rules, cell: cellsOf(rules).reduce((a, b) => (off(b) < off(a) ? b : a)) };
}

/** A game's picture, from its real rules: a dot on each press that made it or, where order matters, that is allowed. */
export function drawSample(given: Rules, { scramble }: Pick<Variant, 'scramble'>): SVGElement {
  const { rules, cell } = sampleOf(given);
  if (scramble) return picture(scramble(rules, seeded(4)));
  const twice = rules.colours > 2 || orderMatters(rules);
  const presses = twice ? [rules.shape.toward(cell, [-1, -1]), cell] : [cell];
  const board = press({ rules, cells: goalsOf(rules)[0] }, presses);
  if (rules.moves === 'alternate')
    return picture(board, {
      captions: cellsOf(rules).map(
        (other) => ['', '1', '2'][Number(other === presses[0]) + 2 * Number(other === presses[1] + 2)],
      ),
    });
  return picture(board, {
    dots: orderMatters(rules) ? cellsOf(rules).filter((other) => mayPress(board, other)) : presses,
  });
}
