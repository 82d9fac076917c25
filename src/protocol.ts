import * as v from 'valibot';
import type { Lesson } from './game/coach';
import type { Jobs } from './builds/jobs';
import { count, type Origin } from './game/origin';
import type { Summary } from './game/summary';

/* Every message between the page and the host. Cells travel as strings of digits. */

/** Commands on the game in play. A button, a key and the palette all run `lightsOut.<name>`. */
export const GAME_COMMANDS = [
  'chaseLights',
  'undo',
  'redo',
  'restart',
  'randomize',
  'next',
  'hint',
  'showSolution',
  'solve',
  'stopSolving',
  'showWhy',
  'makeWinnable',
  'edit',
  'clearBoard',
  'playBoard',
  'cancelEdit',
  'help',
  'strategy',
  'records',
  'closeSheet',
] as const;
export type GameCommand = (typeof GAME_COMMANDS)[number];

/** The other commands that the page has buttons for. */
const HOST_COMMANDS = [
  'copyResult',
  'backToWork',
  'dismissJobs',
  'resetRecords',
  'pickLevel',
  'daily',
  'chooseGame',
] as const;
export type PageCommand = GameCommand | (typeof HOST_COMMANDS)[number];

const PressSchema = v.object({
  type: v.literal('press'),
  /** Rises with each press of one page, and comes back as a snapshot's `ack`. */
  seq: count,
  /** The puzzle that the player was looking at, and the revision of the game that the page expected. */
  deal: count,
  revision: count,
  cells: v.pipe(v.array(count), v.maxLength(30_000)),
});
export type Press = v.InferOutput<typeof PressSchema>;

const PageMessageSchema = v.variant('type', [
  /** `recent` is the last presses of the tab's previous page, which a reload may have cut off. */
  v.object({ type: v.literal('ready'), focused: v.boolean(), recent: v.fallback(v.array(PressSchema), []) }),
  v.object({ type: v.literal('focus'), focused: v.boolean() }),
  PressSchema,
  v.object({ type: v.literal('colours'), colours: v.picklist([2, 3, 4]) }),
  v.object({ type: v.literal('command'), name: v.picklist([...GAME_COMMANDS, ...HOST_COMMANDS]) }),
]);
export type PageMessage = v.InferOutput<typeof PageMessageSchema>;

export function parsePageMessage(data: unknown): PageMessage | undefined {
  const parsed = v.safeParse(PageMessageSchema, data);
  return parsed.success ? parsed.output : undefined;
}

export type Par =
  | { readonly kind: 'pending' | 'unwinnable' }
  | { readonly kind: 'known'; readonly count: number; readonly shortest: boolean };

/** What the coach has marked on the board. */
export type Aid =
  | { readonly kind: 'none' }
  | { readonly kind: 'hint'; readonly cell: number; readonly remaining: number; readonly shortest: boolean }
  | {
      readonly kind: 'solution';
      readonly presses: string;
      readonly shortest: boolean;
      readonly playing: boolean;
    }
  | { readonly kind: 'proof'; readonly weights: string }
  | { readonly kind: 'repaired'; readonly cells: readonly number[] };

export type Sheet =
  | { readonly kind: 'help' }
  | { readonly kind: 'strategy'; readonly lesson?: Lesson }
  | { readonly kind: 'records'; readonly summary: Summary };

export interface Snapshot {
  readonly revision: number;
  readonly deal: number;
  readonly origin: Origin;
  /** The share code of the rules and the starting position. */
  readonly code: string;
  readonly cells: string;
  readonly moves: number;
  readonly elapsed: number;
  readonly running: boolean;
  readonly helped: boolean;
  readonly par: Par;
  readonly aid: Aid;
  /** The solver is still at work. */
  readonly busy: boolean;
  readonly sheet?: Sheet;
  /** Given with a daily puzzle. */
  readonly streak?: number;
  /** The last thing done, to animate and announce once. The note says why it changed nothing. */
  readonly event: {
    readonly id: number;
    readonly name: GameCommand | 'press' | 'open';
    readonly note?: string;
  };
}

export interface Settings {
  readonly themeColours: boolean;
  readonly animations: boolean;
}

export type HostMessage =
  | { readonly type: 'snapshot'; readonly ack: number; readonly snapshot: Snapshot }
  | { readonly type: 'settings'; readonly settings: Settings }
  | { readonly type: 'jobs'; readonly jobs: Jobs }
  | { readonly type: 'perform'; readonly what: 'demo' | 'readRow' | 'focusBoard' };

/** What the page is born with. */
export interface Boot {
  readonly strings?: Record<string, string>;
  /** The game as the tab was opened. It is out of date for any later page of that tab. */
  readonly snapshot: Snapshot;
  readonly settings: Settings;
}
