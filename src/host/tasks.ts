import * as vscode from 'vscode';
import * as v from 'valibot';
import { neverEnds } from '../game/jobs';

/* What the task API does not say outright. */

export function isWatchTask({ isBackground, name, definition, execution }: vscode.Task): boolean {
  const words = (parts: readonly (string | vscode.ShellQuotedString | undefined)[]) =>
    parts.map((part) => (typeof part === 'object' ? part.value : part)).join(' ');
  const command =
    execution instanceof vscode.ShellExecution
      ? (execution.commandLine ?? words([execution.command, ...(execution.args ?? [])]))
      : execution instanceof vscode.ProcessExecution
        ? words([execution.process, ...execution.args])
        : '';
  return isBackground || neverEnds(`${definition.type}: ${name}`) || neverEnds(command);
}

/** No API tells. A task's shell is started to run one command, and a person's is not. */
export function isTaskTerminal({ creationOptions, name }: vscode.Terminal): boolean {
  const args = 'shellArgs' in creationOptions ? [creationOptions.shellArgs ?? []].flat() : [];
  return (
    args.some((arg) => /^(-c|-command|\/c|\/d \/c .*)$/i.test(arg)) ||
    vscode.tasks.taskExecutions.some(({ task }) => [name, creationOptions.name].includes(task.name))
  );
}

const Configured = v.object({
  label: v.string(),
  command: v.optional(v.unknown()),
  script: v.optional(v.unknown()),
  dependsOn: v.optional(v.union([v.string(), v.array(v.string())]), []),
});

/** The tasks that run a process when this one is started: its `dependsOn` in tasks.json, and itself. */
export function stepsOf({ name, scope }: vscode.Task): string[] {
  const entries = vscode.workspace
    .getConfiguration('tasks', typeof scope === 'object' ? scope : undefined)
    .get('tasks');
  const configured = (Array.isArray(entries) ? entries : []).flatMap((entry) =>
    v.is(Configured, entry) ? v.parse(Configured, entry) : [],
  );
  const find = (label: string) => configured.find((entry) => entry.label === label);
  const labels = new Set([name]);
  for (const label of labels) for (const step of [find(label)?.dependsOn ?? []].flat()) labels.add(step);
  return [...labels].filter((label) => (find(label)?.command ?? find(label)?.script) !== undefined);
}
