import type { Plan, Title } from './compound';
import type { Habit } from './habit';
import type { Signals } from './scanner';
import type { Evidence } from './verdict';

export interface TaskFacts extends Title {
  /** What `dependsOn` may call it. */
  readonly labels: readonly string[];
  /** The compound tasks that it is a step of. */
  readonly plans: readonly Plan[];
  readonly habit: Habit;
  readonly findsProblems: boolean;
}

export type Exit = Pick<Evidence, 'exitCode' | 'typed'>;

/**
 * What the host tells of. A `run` is any object that stands for one execution of a task or a command.
 * One that is `late` began before anything was watching.
 */
export type WorkEvent<Terminal> =
  | {
      readonly type: 'task';
      readonly run: object;
      readonly task: TaskFacts;
      readonly late: boolean;
      /** The key of the compound task that it belongs to, in the rare case that VS Code says. */
      readonly whole?: string;
      /** A guess, until its process is found. */
      readonly terminal?: Terminal;
    }
  | { readonly type: 'launched'; readonly run: object }
  | { readonly type: 'located'; readonly run: object; readonly terminal: Terminal }
  | {
      readonly type: 'command';
      readonly run: object;
      readonly line: string;
      readonly late: boolean;
      readonly terminal: Terminal;
      readonly powerShell: boolean;
    }
  | { readonly type: 'output'; readonly terminal: Terminal; readonly signals: Signals }
  | ({ readonly type: 'exit'; readonly run: object } & Exit)
  /** A task is over. If it had a process, `exit` came first. One that only gathers others never began. */
  | { readonly type: 'over'; readonly run: object; readonly key: string }
  /** It has an `exit` if its own process ended, and none if someone closed it. */
  | { readonly type: 'closed'; readonly terminal: Terminal; readonly exit?: Exit };
