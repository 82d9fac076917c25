import assert from 'node:assert/strict';
import fc from 'fast-check';
import { BETWEEN_STEPS, Compound } from '../../src/game/compound';
import type { Result } from '../../src/game/jobs';

const SUCCESS: Result = { kind: 'succeeded' };

describe('a build made of several tasks', () => {
  it('waits for its next step, and then no longer', () => {
    const build = new Compound(['a', 'npm: b', 'c']);
    assert.ok(build.join(['a'], 0));
    assert.equal(build.end(SUCCESS, 10), 10 + BETWEEN_STEPS);
    assert.deepEqual([build.join(['a'], 20), build.join(['b', 'npm: b'], 20)], [false, true]);
    assert.equal(build.end(SUCCESS, 30), 30 + BETWEEN_STEPS);
    assert.equal(build.join(['c'], 31 + BETWEEN_STEPS), false);
  });

  it('with steps at once is reported once: at the first failure, or else the last step', () => {
    fc.assert(
      fc.property(fc.array(fc.boolean(), { minLength: 2 }), (failures) => {
        const steps = failures.map((_, i) => String(i));
        const build = new Compound(steps);
        for (const step of steps) build.join([step], 0);
        const reports = failures.flatMap(
          (fails, time) => build.end(fails ? { kind: 'failed', exitCode: 1 } : SUCCESS, time) ?? [],
        );
        assert.deepEqual(reports, [failures.includes(true) ? failures.indexOf(true) : failures.length - 1]);
      }),
    );
  });
});
