import type { Result } from './jobs';

/** All that is known of how a process ended. The exit code alone misleads. */
export interface Evidence {
  readonly isTask: boolean;
  /** Missing if a task was terminated, or if a line that was typed ahead ran straight after a command. */
  readonly exitCode: number | undefined;
  /** Someone has typed in its terminal. */
  readonly typed: boolean;
  /** Its output was scanned. */
  readonly heard: boolean;
  /** Milliseconds since the terminal echoed Ctrl+C, and since anything was printed. */
  readonly sinceInterrupt: number;
  readonly sinceText: number;
  /** The command line, if PowerShell ran it. That shell reports only 0 or 1. */
  readonly powerShell?: string;
}

/** Shells report Ctrl+C and a kill as 128 plus the signal, and Windows as STATUS_CONTROL_C_EXIT. */
const STOPPED = [129, 130, 143, 0xc000013a, 0xc000013a | 0];
/** The same for Ctrl+Z, on macOS and on Linux. */
const SUSPENDED = [146, 148];
/** How long a program may take to tidy up after Ctrl+C. */
const TIDYING = 15_000;
const CMDLET = /(^|[;|]\s*)([A-Z][a-z]+-[A-Z]|(start|wait|invoke|read)-)[^;|]*$/;

export function resultOf(evidence: Evidence): Result {
  const { isTask, exitCode, typed, heard, sinceInterrupt, sinceText, powerShell } = evidence;
  if (exitCode && SUSPENDED.includes(exitCode)) return { kind: isTask ? 'cancelled' : 'suspended' };
  if (typed && sinceInterrupt < TIDYING) return { kind: 'cancelled' };
  if (exitCode === undefined) return { kind: isTask ? 'cancelled' : 'ended' };
  if (STOPPED.includes(exitCode)) return { kind: 'cancelled' };
  // VS Code reports 0 for a task that Ctrl+C ended, and only its output tells the two apart.
  if (exitCode === 0) return { kind: isTask && typed && !heard ? 'ended' : 'succeeded' };
  if (powerShell === undefined || exitCode !== 1) return { kind: 'failed', exitCode };
  // Ctrl+C in a cmdlet is not echoed, but a cmdlet that fails says why.
  return { kind: heard && sinceText > 1000 && CMDLET.test(powerShell) ? 'cancelled' : 'failed' };
}
