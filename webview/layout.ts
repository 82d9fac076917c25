import type { Size } from '../src/game/size';

const LIGHT = 50;
/** Each light brings this much of the grey field with it. */
const PITCH = 60;
const FOOTER = 60;
const LEAST_WIDTH = 250;
/** Boards up to this side always fit. Larger ones stop shrinking at a size that can be clicked. */
const ALWAYS_FITS = 9;
const CLICKABLE = 24;
const GUTTER = 8;
/** The border of a grid that scrolls, and a scroll bar. */
const SCROLLING_MARGIN = 2 * 12 + 18;

export interface Layout {
  /** The side of a light, and the size of the grey field, in pixels. */
  readonly light: number;
  readonly width: number;
  readonly height: number;
  readonly scrolls: boolean;
  /** There is room above the board for no more than a line of score. */
  readonly compact: boolean;
}

/**
 * Fits the play area into a stage. It depends on nothing but the two sizes: the space for the
 * score, the notices and the build strip is always set aside, so they never move the board.
 */
export function layOut({ rows, columns }: Size, stageWidth: number, stageHeight: number): Layout {
  const reserve = Math.min(stageWidth < 440 ? 92 : 54, stageHeight / 5);
  const roomX = Math.max(1, stageWidth - 2 * GUTTER);
  const roomY = Math.max(1, stageHeight - FOOTER - 2 * reserve);
  const sized = (light: number, width: number, height: number, scrolls = false): Layout => ({
    light,
    width: Math.floor(Math.min(roomX, Math.max(LEAST_WIDTH, width))),
    height: Math.floor(Math.min(roomY, height)),
    scrolls,
    compact: (stageHeight - FOOTER - height) / 2 < 100,
  });
  if (columns * PITCH <= roomX && rows * PITCH <= roomY) return sized(LIGHT, columns * PITCH, rows * PITCH);

  // In lights. A large board that must shrink gives up its wide margin first.
  const span = (count: number) => count + (Math.min(count, ALWAYS_FITS) * (PITCH - LIGHT)) / LIGHT;
  const fitting = Math.max(1, Math.floor(Math.min(LIGHT, roomX / span(columns), roomY / span(rows))));
  const light = Math.max(rows, columns) <= ALWAYS_FITS ? fitting : Math.max(CLICKABLE, fitting);
  const scrolls = light > fitting;
  const side = (count: number) =>
    Math.max(light * span(count), scrolls ? light * count + SCROLLING_MARGIN : 0);
  return sized(light, side(columns), side(rows), scrolls);
}
