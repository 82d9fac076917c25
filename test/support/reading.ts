import assert from 'node:assert/strict';
import fc from 'fast-check';
import type { Board } from '../../src/engine/board';
import { finish } from '../../src/engine/work';
import { read, type Options } from '../../src/reader/read';
import { explain } from '../../src/words/refusals';
import { anyBoard, anyGame, picture } from './boards';

/** The boards in a text with spaces between, and then those that are broken; or else the message. */
export function outcome(text: string, options?: Options): string {
  const reading = finish(read(text, options));
  if (reading.kind !== 'boards') return `${reading.kind}: ${explain(reading.refusal, 'editor')}`;
  const broken = reading.broken.map(({ refusal }) => `broken: ${explain(refusal, 'editor')}`);
  return [...reading.boards.map(({ board }) => picture(board)), ...broken].join(' ');
}

export function only(text: string): Board {
  const reading = finish(read(text));
  assert.ok(
    reading.kind === 'boards' && reading.boards.length + reading.broken.length === 1,
    `${outcome(text)} from\n${text}`,
  );
  return reading.boards[0].board;
}

export const exactly = <T>(length: number, item: fc.Arbitrary<T>) =>
  fc.array(item, { minLength: length, maxLength: length });

/** Some boards of one size, each with lit and dark cells. */
export function anyBoards(least: number, most: number, square = false): fc.Arbitrary<string[][][]> {
  const side = fc.integer({ min: 3, max: 6 });
  const mixed = (rows: string[][]) => new Set(rows.flat()).size > 1;
  // Real levels often have rows of one colour, which look like rules and ellipses.
  const row = (width: number) =>
    fc.oneof(
      ...[['0', '1'], ['0', '1'], ['0'], ['1']].map((cells) => exactly(width, fc.constantFrom(...cells))),
    );
  return fc
    .tuple(fc.integer({ min: least, max: most }), side, side)
    .chain(([count, rows, columns]) =>
      exactly(count, exactly(rows, row(square ? rows : columns)).filter(mixed)),
    );
}

/** A position of any game, on either turn. */
export function anyPosition(min: number, max: number): fc.Arbitrary<Board> {
  return fc.tuple(anyBoard(anyGame(min, max)), fc.boolean()).map(([{ rules, cells }, turn]) => ({
    rules: { ...rules },
    cells,
    ...(turn && rules.moves === 'alternate' && { unlitNext: true as const }),
  }));
}
