import type { Board } from '../engine/board';
import type { Deal } from '../engine/deal';
import type { Random } from '../engine/random';
import type { Rules } from '../engine/rules';
import type { Verdict } from '../engine/solver/solve';
import type { System } from '../engine/solver/algebra/system';
import type { Work } from '../engine/work';
import type { Lesson } from '../coach/lesson';
import type { Moment } from '../game/calendar';
import type { Game } from '../game/game';
import type { Named, Origin } from '../game/origin';
import type { Pack } from '../game/pack';
import type { Progress } from '../game/progress';
import type { Backup } from '../game/saved/backup';
import type { Move } from '../game/table';
import type { Wish } from '../game/wish';
import type { GameCommand, Offer } from '../protocol';
import type { Anchor, Atlas } from './state';

/** What the player does. It takes effect in the order that it was done, however long an earlier deal takes. */
export type Act = (
  | Move
  | { readonly type: 'command'; readonly name: GameCommand; readonly typed?: boolean }
  | { readonly type: 'deal'; readonly wish: Wish; readonly edit?: boolean }
  | { readonly type: 'consider'; readonly wish: Wish }
  | { readonly type: 'open'; readonly origin: Named | 'today' }
  | { readonly type: 'import'; readonly board: Board }
  | { readonly type: 'pack'; readonly pack: Pack }
  /** A solution left the game by other means. */
  | { readonly type: 'helped' }
  | { readonly type: 'escape' }
  | { readonly type: 'sync' }
) & {
  /** Its number among the page's inputs. */
  readonly seq?: number;
  /** The puzzle that it was meant for, such as the one that was clicked on. */
  readonly puzzle?: string;
  /** Nobody asked for it: there was no game to show. */
  readonly unasked?: boolean;
};

/** The result of work that the session asked for. */
export type Finding = { readonly system?: System } & (
  | { readonly type: 'par'; readonly of: Board; readonly verdict: Verdict }
  | { readonly type: 'route'; readonly anchor: Anchor }
  | { readonly type: 'lesson'; readonly rules: Rules; readonly lesson: Lesson }
  | { readonly type: 'atlas'; readonly atlas: Atlas }
  | { readonly type: 'offer'; readonly rules: Rules; readonly offer: Offer }
  | { readonly type: 'repaired'; readonly board: Board | undefined }
  | { readonly type: 'dealt'; readonly origin: Origin; readonly deal: Deal }
);

export type Event =
  | Act
  | { readonly type: 'found'; readonly finding: Finding }
  /** The work threw. */
  | { readonly type: 'failed' }
  | { readonly type: 'presence'; readonly visible: boolean; readonly focused: boolean }
  /** A new page, with the backups that it found: those of other windows, and that of its own. */
  | { readonly type: 'ready'; readonly others: readonly Backup[]; readonly own?: Backup };

export type Effect =
  | { readonly type: 'store'; readonly game: Game }
  | { readonly type: 'earn'; readonly progress: Progress }
  | { readonly type: 'keepPack'; readonly pack: Pack }
  /** In place of any work that is running. */
  | { readonly type: 'think'; readonly work: Work<Finding> | undefined };

/** All that a session needs from outside, as it is when an event arrives. */
export interface World {
  readonly random: Random;
  readonly now: Moment;
  /** Milliseconds on a clock that never jumps. */
  readonly ticks: number;
  /** The id under which this workspace counts its wins. */
  writer(): string;
  progress(): Progress;
  /** The jobs that are running, and the one that a Rush would last for. */
  jobs(): { readonly running: readonly number[]; readonly awaited?: number };
}
