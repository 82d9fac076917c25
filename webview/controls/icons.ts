import { svg } from '../dom';

/** Strokes on a square of 16. */
const PATHS = {
  board: 'M2.5 2.5h4v4h-4zM9.5 2.5h4v4h-4zM2.5 9.5h4v4h-4zM9.5 9.5h4v4h-4z',
  journey: 'M3.5 14V2.5M3.5 3h9l-2 3 2 3h-9',
  calendar: 'M2.5 3.5h11v10h-11zM2.5 6.5h11M5.5 2v2.5M10.5 2v2.5',
  games: 'M8 1.8l5.4 3.1v6.2L8 14.2l-5.4-3.1V4.9zM2.8 5L8 8l5.2-3M8 8v6',
  records: 'M3.5 13.5V9M8 13.5v-11M12.5 13.5V6',
  help: 'M8 1.5a6.5 6.5 0 100 13 6.5 6.5 0 000-13M6 6.3C6 3.7 10 3.8 10 6.2 10 7.6 8 7.7 8 9.2M8 11.4v.1',
  undo: 'M5.5 3L2.5 6l3 3M2.5 6h7a3.5 3.5 0 010 7h-3',
  redo: 'M10.5 3l3 3-3 3M13.5 6h-7a3.5 3.5 0 000 7h3',
  restart: 'M13.3 9A5.4 5.4 0 1112 4.3l1.3 1.4M13.5 2.3v3.5H10',
  nudge: 'M1.5 8C4.5 2.7 11.5 2.7 14.5 8 11.5 13.3 4.5 13.3 1.5 8zM8 6.3a1.7 1.7 0 100 3.4 1.7 1.7 0 000-3.4',
  hint: 'M6 11.5c0-2-2.2-2.6-2.2-5.3a4.2 4.2 0 018.4 0c0 2.7-2.2 3.3-2.2 5.3zM6.5 14h3',
  close: 'M4 4l8 8M12 4l-8 8',
  back: 'M10 3L5 8l5 5',
  on: 'M6 3l5 5-5 5',
  lock: 'M3.5 7.5h9v6h-9zM5.5 7.5V5a2.5 2.5 0 015 0v2.5',
  rush: 'M9 1.5L3.5 9H8l-1 5.5L12.5 7H8z',
  pencil: 'M2.5 13.5l.8-3.3 7.7-7.7 2.5 2.5-7.7 7.7zM9.5 4l2.5 2.5',
  paste: 'M5.5 3.5h-2v10.5h9V3.5h-2M5.5 2h5v3h-5z',
};
export type IconName = keyof typeof PATHS;

export function icon(name: IconName): SVGElement {
  return svg(
    'svg',
    { class: 'icon', viewBox: '0 0 16 16', 'aria-hidden': 'true' },
    svg('path', { d: PATHS[name] }),
  );
}
