import assert from 'node:assert/strict';
import axe from 'axe-core';
import type { Frame } from 'playwright-core';
import { until } from './until';

/** What axe-core finds wrong with a page, once it is still. */
export async function audit(frame: Frame): Promise<string[]> {
  await until(
    () => frame.evaluate(() => document.getAnimations().some((one) => one.playState === 'running')),
    false,
  );
  if (!(await frame.evaluate(() => 'axe' in window))) await frame.evaluate(axe.source);
  const { violations, passed } = await frame.evaluate(async () => {
    const results = await (window as unknown as { axe: typeof axe }).axe.run({ resultTypes: ['violations'] });
    return { violations: results.violations, passed: results.passes.length };
  });
  assert.ok(passed > 10);
  // Axe passes over hidden elements, though a label may be taken from one.
  const ids = await frame.evaluate(() => Array.from(document.querySelectorAll('[id]'), ({ id }) => id));
  return [
    ...violations.map(({ id, nodes }) => `${id} ${nodes[0].html} ${nodes[0].failureSummary ?? ''}`),
    ...ids.filter((id, i) => ids.indexOf(id) < i).map((id) => `a second #${id}`),
  ];
}
