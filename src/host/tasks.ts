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
  label: v.optional(v.string(), ''),
  command: v.optional(v.unknown()),
  script: v.optional(v.unknown()),
  isBackground: v.optional(v.boolean()),
  problemMatcher: v.optional(v.unknown(), []),
  group: v.optional(v.union([v.string(), v.object({ kind: v.string() })])),
  dependsOn: v.optional(v.unknown(), []),
});

/** The entries of the tasks.json that a task belongs to. */
function configuredBeside({ scope }: vscode.Task) {
  const entries = vscode.workspace
    .getConfiguration('tasks', typeof scope === 'object' ? scope : undefined)
    .get('tasks');
  return (Array.isArray(entries) ? entries : []).flatMap((entry) =>
    v.is(Configured, entry) ? v.parse(Configured, entry) : [],
  );
}

/** What `dependsOn` may call a task: "build", or "npm: build". */
export function labelsOf({ name, source }: vscode.Task): string[] {
  return [name, `${source}: ${name}`];
}

/** The steps of the largest build that a task is one of several steps of. Watchers do not count. */
export function stepsAround(task: vscode.Task): string[] | undefined {
  const configured = configuredBeside(task);
  const find = (label: string) => configured.find((entry) => entry.label === label);
  const ends = (label: string) => {
    const entry = find(label);
    if (!entry) return !neverEnds(label);
    return !entry.isBackground && (entry.command ?? entry.script) !== undefined;
  };
  return configured
    .filter(({ group }) => (typeof group === 'object' ? group.kind : group) === 'build')
    .map((build) => {
      const labels = new Set([build.label]);
      for (const label of labels)
        for (const step of [find(label)?.dependsOn].flat()) if (typeof step === 'string') labels.add(step);
      return [...labels].filter(ends);
    })
    .filter((steps) => steps.length > 1 && labelsOf(task).some((label) => steps.includes(label)))
    .sort((a, b) => b.length - a.length)
    .at(0);
}

/** Whether a task puts its errors in the Problems view. The API lists only matchers that have a name. */
export function findsProblems(task: vscode.Task): boolean {
  const entry = configuredBeside(task).find(({ label }) => labelsOf(task).includes(label));
  return [task.problemMatchers, entry?.problemMatcher ?? []].flat().length > 0;
}
