import * as v from 'valibot';
import type { Jobs } from './builds/jobs';
import type { Reason } from './coach/hint';
import type { Lesson } from './coach/lesson';
import type { Review } from './coach/review';
import type { Runs } from './game/calendar';
import { type Named, type Origin } from './game/origin';
import type { Credit, Help } from './game/round';
import { BackupSchema } from './game/saved/backup';
import { count, MOVE_SCHEMAS, NamedSchema, OffsetSchema, WishSchema } from './game/schemas';
import { type Wish } from './game/wish';

/* Every message between the page and the host. Cells travel as strings of digits. */

/** Commands on the session. A button, a key and the palette all become the same event. */
export const GAME_COMMANDS = [
  'chaseLights',
  'undo',
  'redo',
  'restart',
  'randomize',
  'next',
  'mark',
  'nudge',
  'hint',
  'showSolution',
  'solve',
  'stopSolving',
  'pointer',
  'showWhy',
  'makeWinnable',
  'edit',
  'clearBoard',
  'playBoard',
  'cancelEdit',
  'restoreEdit',
  'help',
  'strategy',
  'review',
  'closeSheet',
  'board',
  'journey',
  'calendar',
  'games',
  'records',
  'pack',
  'rush',
  'endRush',
] as const;
export type GameCommand = (typeof GAME_COMMANDS)[number];

/** The other commands that the page has buttons for. */
const HOST_COMMANDS = [
  'copyResult',
  'backToWork',
  'dismissJobs',
  'resetRecords',
  'pickLevel',
  'openClipboard',
] as const;
export type PageCommand = GameCommand | (typeof HOST_COMMANDS)[number];

const InputSchema = v.variant('type', [
  ...MOVE_SCHEMAS,
  v.object({ type: v.literal('command'), name: v.picklist([...GAME_COMMANDS, ...HOST_COMMANDS]) }),
  /** Only the host knows what day it is by now. */
  v.object({ type: v.literal('open'), origin: v.union([NamedSchema, v.literal('today')]) }),
  v.object({ type: v.literal('deal'), wish: WishSchema, edit: v.optional(v.boolean()) }),
  /** The gallery shows this game, and wants the par of each difficulty. */
  v.object({ type: v.literal('consider'), wish: WishSchema }),
  /** A key that the page left to the workbench. If it is bound, its command arrives next. */
  v.object({ type: v.literal('key') }),
  /** What it leaves depends on the keys before it, which the page may not have heard back about. */
  v.object({ type: v.literal('escape') }),
  /** It only asks for a snapshot. */
  v.object({ type: v.literal('sync') }),
]);
export type Input = v.InferOutput<typeof InputSchema>;

/** An `offset` is the page's time zone. */
const PageMessageSchema = v.variant('type', [
  v.object({
    type: v.literal('ready'),
    focused: v.boolean(),
    offset: v.optional(OffsetSchema),
    own: v.fallback(v.optional(BackupSchema), undefined),
    others: v.array(v.fallback(v.optional(BackupSchema), undefined)),
  }),
  /** In Demo Mode the page has the focus, but the player is not `playing`. */
  v.object({ type: v.literal('focus'), focused: v.boolean(), playing: v.boolean() }),
  /** A line of the pack's document. */
  v.object({ type: v.literal('showLine'), line: count }),
  /** `seq` rises with each input of one page, and comes back as a snapshot's `ack`. A click names the `puzzle` that it was made on. */
  v.object({
    type: v.literal('input'),
    seq: count,
    input: InputSchema,
    puzzle: v.optional(v.string()),
    offset: v.optional(OffsetSchema),
  }),
]);
export type PageMessage = v.InferOutput<typeof PageMessageSchema>;

export function parsePageMessage(data: unknown): PageMessage | undefined {
  const parsed = v.safeParse(PageMessageSchema, data);
  return parsed.success ? parsed.output : undefined;
}

export type Par =
  | { readonly kind: 'pending' | 'unwinnable' | 'unknown' }
  | { readonly kind: 'known'; readonly count: number; readonly shortest: boolean };

/** What the coach has marked on the board. */
export type Aid =
  | { readonly kind: 'none' }
  | { readonly kind: 'nudge' | 'repaired'; readonly cells: readonly number[] }
  | {
      readonly kind: 'hint';
      readonly cell: number;
      readonly reason: Reason;
      readonly about: readonly number[];
      readonly remaining: number;
      readonly shortest: boolean;
    }
  | {
      readonly kind: 'solution';
      readonly presses: string;
      readonly order?: readonly number[];
      readonly shortest: boolean;
      /** The strategy's pointer shows only its top row. */
      readonly mode: 'shown' | 'playing' | 'pointer';
    }
  /** Without weights, the proof is that every allowed order fails. */
  | { readonly kind: 'proof'; readonly weights?: string };

export type PlainNote =
  | 'nothingToUndo'
  | 'nothingToRedo'
  | 'noChase'
  | 'chased'
  | 'solved'
  | 'winnable'
  | 'noWayFound'
  | 'noRepair'
  | 'noHoles'
  | 'playFirst'
  | 'drawFirst'
  | 'winFirst'
  | 'tooLong'
  | 'locked'
  | 'fixed'
  | 'notInRush'
  | 'failed';

/** Why an act changed nothing. */
export type Note =
  | { readonly kind: PlainNote }
  | { readonly kind: 'wanted'; readonly light: 'lit' | 'unlit' }
  | { readonly kind: 'said'; readonly text: string };

/** The last thing done, to animate and announce once. */
export interface Happening {
  readonly id: number;
  readonly name: GameCommand | 'press' | 'open';
  readonly note?: Note;
  readonly newStars?: boolean;
  /** The name of the chapter that a win opened. */
  readonly opened?: string;
  /** It was the last win that either lacked. */
  readonly completed?: 'chapter' | 'journey';
}

/** A page beside the board. */
export type Sheet =
  | { readonly kind: 'help' }
  | { readonly kind: 'strategy'; readonly lesson?: Lesson }
  | { readonly kind: 'review'; readonly review?: Review };

/** A puzzle on a map. */
export interface Tile {
  readonly origin: Named;
  readonly title: string;
  readonly code: string;
  /** None until it is won, and 0 for a win with help. */
  readonly stars?: number;
  readonly halfPlayed: boolean;
  readonly unwinnable?: boolean;
}

/** The par of each difficulty. Unless it is `proven`, a deal may have a shorter way. */
export type Offer = Readonly<{ pars: readonly number[]; proven: boolean }>;

/** A page in place of the board. */
export type Page =
  | {
      readonly kind: 'journey';
      readonly next?: Named;
      readonly winsToOpen: number;
      readonly chapters: readonly {
        readonly name: string;
        readonly idea: string;
        readonly open: boolean;
        readonly tiles: readonly Tile[];
      }[];
      readonly levels: readonly Tile[];
    }
  | {
      readonly kind: 'pack';
      readonly name: string;
      /** The place of the board to play. None once all that can be won are. */
      readonly next?: number;
      readonly tiles: readonly Tile[];
      readonly broken: readonly string[];
      /** Where each of those is, if the pack came from a document. */
      readonly lines?: readonly number[];
    }
  | {
      readonly kind: 'calendar';
      readonly today: number;
      readonly code: string;
      readonly par: number;
      readonly done: boolean;
      /** Yesterday's puzzle is in play, and can still count for the streak. */
      readonly unfinished: boolean;
      /** The stars of each day's first win. */
      readonly results: Readonly<Partial<Record<number, number>>>;
      readonly halfPlayed: readonly number[];
      readonly days: Runs;
      readonly streak: number;
    }
  /** The `offer` is that of the game last considered, once it is worked out. */
  | {
      readonly kind: 'games';
      readonly rush: number;
      readonly hasPack: boolean;
      readonly offer?: Offer;
    }
  | {
      readonly kind: 'records';
      readonly lines: readonly {
        readonly line: string;
        readonly wins: number;
        readonly pars: number;
        readonly best?: number;
      }[];
      /** For each chapter, the stars of the puzzles that are won. */
      readonly journey: readonly {
        readonly name: string;
        readonly stars: readonly number[];
        readonly most: number;
      }[];
      readonly level: number;
      readonly levelStars: number;
      readonly streak: number;
      readonly longestStreak: number;
      readonly rush: number;
      readonly weeks: readonly { readonly day: number; readonly wins: number; readonly pars: number }[];
    };
export type PageName = Page['kind'];

export interface Snapshot {
  /** The last input that has taken effect. */
  readonly ack: number;
  readonly line: string;
  readonly revision: number;
  readonly puzzle: string;
  readonly attempt: number;
  readonly origin: Origin;
  readonly title?: string;
  /** On the journey: the sentence of the chapter. */
  readonly idea?: string;
  /** The share code of the rules and the starting position. */
  readonly code: string;
  readonly cells: string;
  readonly moves: number;
  readonly marks: readonly number[];
  readonly cursor: number;
  readonly editing: boolean;
  /** The last few steps, for the page's backup. */
  readonly tail: string;
  readonly elapsed: number;
  readonly running: boolean;
  /** The help that its win counts with, and that of the round alone, for the backup. */
  readonly help: Help;
  readonly ownHelp: Help;
  readonly credit: Credit;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  /** Undo has led back into a puzzle before the newest. */
  readonly earlier: boolean;
  /** What the player has left behind, until their next move. A `drawing` can be brought back. */
  readonly aside?: { readonly text: string; readonly drawing: boolean };
  /** The next puzzle is today's daily. */
  readonly dailyNext?: true;
  readonly par: Par;
  readonly deadEnd: boolean;
  readonly aid: Aid;
  /** The solver is at work. If it is `holding`, inputs wait for it. */
  readonly busy: boolean;
  readonly holding: boolean;
  /** How many boards the puzzle's pack has, while that pack is kept. */
  readonly packSize?: number;
  readonly page?: Page;
  readonly sheet?: Sheet;
  /** Given with a daily puzzle that counts for it. */
  readonly streak?: number;
  /** The puzzle was won with help, has stars to gain, and opens anew without it. */
  readonly helpSpent?: true;
  /** The win that is a daily puzzle's result. */
  readonly firstWin?: Readonly<{ moves: number; help: number }>;
  /** Without a `limit`, it lasts until a job ends. */
  readonly rush?: {
    readonly score: number;
    readonly best: number;
    readonly limit?: number;
    readonly over?: { readonly record: boolean };
  };
  readonly last: Happening;
}

export interface Settings {
  readonly themeColours: boolean;
  readonly animations: boolean;
  /** What was last asked of each game. */
  readonly wishes: Readonly<Partial<Record<string, Wish>>>;
}

export type HostMessage =
  | { readonly type: 'snapshot'; readonly snapshot: Snapshot }
  | { readonly type: 'settings'; readonly settings: Settings }
  | { readonly type: 'jobs'; readonly jobs: Jobs }
  /** For a screen reader alone. */
  | { readonly type: 'say'; readonly text: string }
  | { readonly type: 'perform'; readonly what: 'demo' | 'readRow' | 'focusBoard' };

/** What the page is born with. */
export interface Boot {
  readonly strings?: Record<string, string>;
  /** Tells this workspace's backups from those of others. */
  readonly home: string;
  /** The game as the tab was opened. It is out of date for any later page of that tab. */
  readonly snapshot: Snapshot;
  readonly settings: Settings;
}
