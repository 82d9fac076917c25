import assert from 'node:assert/strict';
import fc from 'fast-check';
import { blank, press } from '../../src/engine/board';
import { cellsOf, classicOn, reach } from '../../src/engine/rules';
import type { Offset } from '../../src/engine/shapes/form';
import { CUBE, grid, hexagon, Shape } from '../../src/engine/shapes/shape';
import { anyShape, board, picture } from '../support/boards';
import { range } from '../support/solving';

const ARROWS: Offset[] = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
];
const neighbours = (shape: Shape, cell: number) =>
  reach(classicOn(shape), cell).filter((other) => other !== cell);
const after = (shape: Shape, cell: number) => picture(press(blank(classicOn(shape)), [cell]));

/** Any form with any holes, up to all but one light. */
const anyRiddled = anyShape(1, 7).chain(({ form }) => {
  const slots = cellsOf({ shape: new Shape(form) });
  return fc.subarray(slots, { maxLength: slots.length - 1 }).map((holes) => new Shape(form, holes));
});

function forAnyShape(check: (shape: Shape, cells: number[]) => void): void {
  const shapes = fc.oneof(anyShape(1, 7), anyRiddled);
  fc.assert(
    fc.property(shapes, (shape) => check(shape, cellsOf({ shape }))),
    { examples: [[CUBE], [hexagon(12)], [board('0_/_0/0_').rules.shape]] },
  );
}

describe('any shape', () => {
  it('numbers its cells row by row, around the holes', () => {
    forAnyShape((shape, cells) => {
      const rows = range(0, shape.rows - 1).map((row) => shape.row(row).filter((cell) => cell !== undefined));
      assert.deepEqual(rows.flat(), cells);
      for (const cell of cells)
        assert.ok(rows[shape.rowOf(cell)].includes(cell) && shape.cellIn(shape.slotOf(cell)) === cell);
    });
  });

  it('has mutual neighbors, each listed once, and a press reaches its own light', () => {
    forAnyShape((shape, cells) => {
      for (const cell of cells) {
        const reached = reach(classicOn(shape), cell);
        assert.ok(reached.includes(cell) && new Set(reached).size === reached.length);
        assert.ok(reached.every((other) => reach(classicOn(shape), other).includes(cell)));
      }
    });
  });

  it('gives each light a name and a place of its own, inside the drawing', () => {
    forAnyShape((shape, cells) => {
      assert.equal(new Set(cells.map((cell) => JSON.stringify(shape.place(cell)))).size, shape.size);
      const centres = cells.map((cell) => shape.centre(cell));
      centres.forEach(({ x, y }, cell) => {
        assert.ok(Math.min(x, y, shape.form.width - x, shape.form.height - y) > 0.499);
        assert.ok(centres.slice(0, cell).every((other) => Math.hypot(other.x - x, other.y - y) > 0.999));
      });
    });
  });

  it('lets the arrow keys lead from every light to every other', () => {
    forAnyShape((shape, cells) => {
      const steps = cells.map((cell) => ARROWS.map((arrow) => shape.toward(cell, arrow)));
      for (const start of cells) {
        const reached = new Set([start]);
        for (const cell of reached) for (const next of steps[cell]) reached.add(next);
        assert.equal(reached.size, shape.size, `from ${start} on ${picture(blank(classicOn(shape)))}`);
      }
    });
  });

  it('keeps the cursor on the board, and never moves it backwards, however far it goes', () => {
    forAnyShape((shape, cells) => {
      for (const cell of cells.slice(0, 60)) {
        for (const far of [-100, -3, 3, 100]) {
          const [down, across] = [shape.toward(cell, [far, 0]), shape.toward(cell, [0, far])];
          assert.ok(down in cells && (down - cell) * far >= 0);
          assert.ok(
            across in cells && (across - cell) * far >= 0 && shape.rowOf(across) === shape.rowOf(cell),
          );
        }
      }
    });
  });
});

describe('a grid', () => {
  const { shape } = board('000/0_0/000').rules;
  it('has no press that reaches across a hole', () => assert.equal(after(shape, 3), '100/1_0/100'));
  it('has a cursor that hops a hole', () =>
    assert.deepEqual([shape.toward(3, [0, 1]), shape.toward(1, [1, 0])], [4, 6]));
  it('has a cursor that stops at its edges', () =>
    assert.deepEqual(
      ARROWS.map((arrow) => grid(3).toward(0, arrow)),
      [0, 3, 0, 1],
    ));
});

describe('a hexagon', () => {
  it('has rows that grow by one to the middle', () => {
    assert.deepEqual(
      range(2, 7).map((side) => hexagon(side).size),
      [7, 19, 37, 61, 91, 127],
    );
    assert.equal(after(hexagon(3), 9), '000/0110/01110/0110/000');
  });

  it('has as neighbors just the lights that are drawn touching', () => {
    for (const shape of range(2, 12).map(hexagon)) {
      const centres = cellsOf({ shape }).map((cell) => shape.centre(cell));
      centres.forEach(({ x, y }, cell) => {
        const touching = centres.flatMap((other, i) =>
          i !== cell && Math.hypot(other.x - x, other.y - y) < 1.01 ? i : [],
        );
        assert.deepEqual(neighbours(shape, cell), touching);
      });
    }
  });
});

describe('the cube', () => {
  const cells = cellsOf({ shape: CUBE });

  it('has 54 lights with four neighbors each', () => {
    assert.deepEqual(
      cells.map((cell) => neighbours(CUBE, cell).length),
      new Array<number>(54).fill(4),
    );
  });

  it('has three lights that all touch at each of eight corners', () => {
    const inTriangle = (cell: number) =>
      neighbours(CUBE, cell).some((next) =>
        neighbours(CUBE, next).some((last) => neighbours(CUBE, last).includes(cell)),
      );
    assert.equal(cells.filter(inTriangle).length, 24);
  });

  it('reaches round the edges that its net cuts', () => {
    assert.equal(after(CUBE, 0), '110/100/000/100000000001/000000000000/000000000000/000/000/000');
  });
});
