import assert from 'node:assert/strict';
import { Compound, type Plan } from '../../src/builds/compound';

const plan = (name: string, ...steps: string[]): Plan => ({ name, kind: 'build', key: name, steps });

describe('a build made of several tasks', () => {
  it('takes each step once, by any of its labels', () => {
    const build = new Compound([plan('all', 'a', 'npm: b')], false);
    const joins = [['a'], ['a'], ['c'], ['b', 'npm: b']].map((labels) => build.join(labels));
    assert.deepEqual([joins, build.complete], [[true, false, false, true], true]);
  });

  it('is named once a second step shows which it is, or from the start if that is known', () => {
    const plans = [plan('release', 'a', 'b', 'c'), plan('all', 'a', 'b'), plan('other', 'a', 'd')];
    const build = new Compound(plans, false);
    const names = ['a', 'b', 'c'].map((step) => build.join([step]) && [build.title?.name, build.expectsMore]);
    assert.deepEqual(names, [
      [undefined, true],
      ['all', true],
      ['release', false],
    ]);
    assert.equal(new Compound([plans[2]], true).title?.name, 'other');
  });
});
