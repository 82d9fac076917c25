import * as vscode from 'vscode';
import { Scanner } from '../../builds/scanner';
import type { Tell } from './tasks';

/**
 * Passes on a stream's chunks, and has VS Code let go of them. Its streams can be replayed, so each
 * holds all its output until the command ends, which for a server is never.
 */
export async function* dropping(stream: AsyncIterable<string>): AsyncGenerator<string> {
  const held = Object.values(stream).find((field): field is unknown[] => Array.isArray(field));
  let index = 0;
  for await (const chunk of stream) {
    if (held?.[index] === chunk) held[index] = '';
    index++;
    yield chunk;
  }
}

/** Tells of the commands that shell integration reports, and of what their output signals. */
export function followTerminals(tell: Tell): vscode.Disposable {
  const { window } = vscode;
  const seen = new WeakSet<vscode.TerminalShellExecution>();
  let following = true;

  const start = ({ execution, terminal }: vscode.TerminalShellExecutionStartEvent, late: boolean) => {
    seen.add(execution);
    const line = execution.commandLine.value.trim();
    tell({
      type: 'command',
      run: execution,
      line,
      late,
      terminal,
      powerShell: terminal.state.shell === 'pwsh',
    });
  };
  const scan = async ({ execution, terminal }: vscode.TerminalShellExecutionStartEvent) => {
    const scanner = new Scanner();
    for await (const chunk of dropping(execution.read()))
      if (following) tell({ type: 'output', terminal, signals: scanner.scan(chunk) });
  };

  return vscode.Disposable.from(
    { dispose: () => (following = false) },
    window.onDidStartTerminalShellExecution((event) => {
      start(event, false);
      void scan(event);
    }),
    window.onDidEndTerminalShellExecution((event) => {
      if (!seen.has(event.execution)) start(event, true);
      const typed = event.terminal.state.isInteractedWith;
      tell({ type: 'exit', run: event.execution, exitCode: event.exitCode, typed });
    }),
    window.onDidCloseTerminal((terminal) => {
      const { exitStatus, state } = terminal;
      const byItself = exitStatus?.reason === vscode.TerminalExitReason.Process;
      const exit = byItself ? { exitCode: exitStatus.code, typed: state.isInteractedWith } : undefined;
      tell({ type: 'closed', terminal, exit });
    }),
  );
}
