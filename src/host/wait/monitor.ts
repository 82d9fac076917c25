import * as vscode from 'vscode';
import * as v from 'valibot';
import type { WorkEvent } from '../../builds/events';
import type { Lead } from '../../builds/inbox';
import { NO_JOBS, type Jobs } from '../../builds/jobs';
import { Watch } from '../../builds/watch';
import { hasErrors } from './desk';
import { followTasks } from './tasks';
import { followTerminals } from './terminals';

const TimingsSchema = v.array(v.tuple([v.string(), v.array(v.pipe(v.number(), v.minValue(0)))]));
/** However fast a program prints, its signals are passed on at this pace, in milliseconds. */
const PACE = 200;

/** Gives the watch VS Code's events, a clock and a store. With the setting off, it listens to nothing. */
export class Monitor implements vscode.Disposable {
  private watch: Watch<vscode.Terminal> | undefined;
  private following: vscode.Disposable | undefined;
  private game: Watch<vscode.Terminal>['game'] = 'closed';
  private timer: ReturnType<typeof setTimeout> | undefined;
  private due = Infinity;

  constructor(
    private readonly store: vscode.Memento,
    private readonly changed: () => void,
  ) {}

  /** Starts or stops, as the setting says. */
  configure(): void {
    if (vscode.workspace.getConfiguration('lightsOut').get('watchBuilds') === false) this.dispose();
    else if (!this.watch) this.start();
  }

  setGame(game: typeof this.game): void {
    this.game = game;
    if (this.watch) this.watch.game = game;
    if (game === 'closed') this.dismiss();
  }

  jobs(): Jobs {
    return this.watch?.jobs(Date.now()) ?? NO_JOBS;
  }

  /** Undefined if nothing is watched. */
  isRunning(key: string): boolean | undefined {
    return this.watch?.isRunning(key);
  }

  told(): void {
    this.watch?.inbox.told();
  }

  take(): Lead<vscode.Terminal> | undefined {
    return this.watch?.inbox.take(this.jobs().running.length > 0);
  }

  dismiss(): void {
    this.watch?.inbox.clear();
  }

  dispose(): void {
    this.following?.dispose();
    this.watch = this.following = undefined;
    this.wakeAt(Infinity);
  }

  private start(): void {
    const read = () => {
      const stored = this.store.get('timings');
      return v.is(TimingsSchema, stored) ? stored : [];
    };
    this.watch = new Watch(
      { read, write: (timings) => void this.store.update('timings', timings) },
      Date.now(),
      hasErrors,
    );
    this.watch.game = this.game;
    const tell = this.tell.bind(this);
    this.following = vscode.Disposable.from(followTasks(tell), followTerminals(tell));
  }

  private tell(event: WorkEvent<vscode.Terminal>): void {
    const now = Date.now();
    if (!this.watch?.handle(event, now)) return;
    if (event.type !== 'output') this.publish();
    else if (this.due > now + PACE) this.wakeAt(now + PACE);
  }

  private publish(): void {
    this.wakeAt(this.watch?.due(Date.now()) ?? Infinity);
    this.changed();
  }

  private wakeAt(time: number): void {
    clearTimeout(this.timer);
    this.due = time;
    if (time < Infinity) this.timer = setTimeout(this.publish.bind(this), time - Date.now());
  }
}
