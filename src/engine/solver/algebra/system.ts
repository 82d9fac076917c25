import type { Cells } from '../../board';
import { customPattern, isSymmetric, reachedBy, sameRules, type Rules } from '../../rules';
import type { Work } from '../../work';
import { reduce, type Reduction } from './reduction';
import { Span, type Cycle } from './span';

/** The linear algebra of one set of rules. It serves every position under them. */
export class System {
  private mirror: System | undefined;

  private constructor(
    readonly rules: Rules,
    private readonly reduction: Reduction,
    private readonly span: Span,
  ) {}

  /** `last` serves again if it has these rules. */
  static *of(rules: Rules, last?: System): Work<System> {
    if (last && sameRules(last.rules, rules)) return last;
    const reduction = yield* reduce(rules);
    const { seeds } = reduction;
    return new System(rules, reduction, yield* Span.of(reduction.effects(), seeds, seeds, rules.colours));
  }

  /** How many quiet patterns there are, the empty one included. One position in as many is winnable. */
  get oneIn(): bigint {
    return this.span.relations.reduce((product, { order }) => product * BigInt(order), 1n);
  }

  /** How many independent quiet patterns there are. */
  get nullity(): number {
    return this.span.relations.length;
  }

  /** Some presses that add `need` to the board, if any do. */
  pressesFor(need: Cells): Cells | undefined {
    const { left } = this.reduction.run(new Uint8Array(this.reduction.seeds), need);
    const { recipe, complete } = this.span.cancel(left);
    return complete ? this.reduction.run(recipe, need).presses : undefined;
  }

  /** The independent quiet patterns, one at a time: on a large board each takes a megabyte. */
  *quietPatterns(): Generator<Cycle> {
    const nothing = new Uint8Array(this.rules.shape.size);
    for (const { vector, order } of this.span.relations) {
      yield { vector: this.reduction.run(vector, nothing).presses, order };
    }
  }

  /**
   * The system with pressing and being pressed swapped. Its quiet patterns are the weightings
   * whose sum no press changes here. A symmetric pattern is its own transpose.
   */
  *transposed(): Work<System> {
    const { rules } = this;
    if (isSymmetric(rules)) return this;
    return (this.mirror ??= yield* System.of({ ...rules, pattern: customPattern(reachedBy(rules)) }));
  }
}
