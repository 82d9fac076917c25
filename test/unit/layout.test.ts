import assert from 'node:assert/strict';
import fc from 'fast-check';
import { CUBE, grid, hexagon } from '../../src/engine/shapes/shape';
import { layOut, SMALLEST } from '../../webview/layout';

describe('the layout', () => {
  it('is max(250, 60n) by 60n when there is room', () => {
    for (let n = 3; n <= 9; n++) {
      const { arrangement, light, width, height } = layOut(grid(n).form, 1400, 1000);
      assert.deepEqual([arrangement, light, width, height], ['tall', 50, Math.max(250, 60 * n), 60 * n]);
    }
  });

  it('shows 5×5 whole in the smallest stage, and the whole cube in a short or a narrow one', () =>
    assert.deepEqual(
      [
        layOut(grid(5).form, 220, 171).scrolls,
        layOut(CUBE.form, 465, 271).scrolls,
        layOut(CUBE.form, 275, 446).scrolls,
      ],
      [false, false, false],
    ));

  it('never has lights under 20 px, leaves room for the tools, and scrolls only what does not fit', () => {
    const side = fc.oneof(fc.integer({ min: 3, max: 9 }), fc.integer({ min: 3, max: 100 }));
    const shape = fc.oneof(
      fc.tuple(side, side).map((sides) => grid(...sides)),
      fc.integer({ min: 2, max: 12 }).map(hexagon),
      fc.constant(CUBE),
    );
    fc.assert(
      fc.property(
        shape,
        fc.integer({ min: 220, max: 2000 }),
        fc.integer({ min: 171, max: 1400 }),
        ({ form }, across, down) => {
          const { arrangement, light, width, height, scrolls } = layOut(form, across, down);
          assert.ok(light >= SMALLEST && light <= 50);
          assert.ok(
            arrangement === 'wide'
              ? width + 180 <= across && height <= down
              : width <= across && height + 60 <= down,
          );
          assert.ok(scrolls ? light <= 24 : light * form.width <= width && light * form.height <= height);
        },
      ),
      { numRuns: 2000 },
    );
  });
});
