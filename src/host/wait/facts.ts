import * as vscode from 'vscode';
import * as v from 'valibot';
import type { Plan, Title } from '../../builds/compound';
import type { TaskFacts } from '../../builds/events';
import { habitOf, type Habit } from '../../builds/habit';
import type { JobKind } from '../../builds/jobs';
import { plainText } from '../../builds/scanner';
import { keyFor } from '../../builds/timings';

/* What the task API does not say outright. */

const Configured = v.looseObject({
  label: v.optional(v.string(), ''),
  type: v.optional(v.string(), 'process'),
  isBackground: v.optional(v.boolean()),
  problemMatcher: v.optional(v.unknown(), []),
  group: v.optional(v.union([v.string(), v.object({ kind: v.string() })])),
  dependsOn: v.optional(v.unknown(), []),
});
const Commanding = v.object({ command: v.nonNullish(v.unknown()) });
type Entry = v.InferOutput<typeof Configured>;

export function folderOf({ scope }: vscode.Task): vscode.WorkspaceFolder | undefined {
  return typeof scope === 'object' ? scope : undefined;
}

/** The entries of the tasks.json that a task belongs to. */
function configuredBeside(task: vscode.Task): Entry[] {
  const entries = vscode.workspace.getConfiguration('tasks', folderOf(task)).get('tasks');
  return (Array.isArray(entries) ? entries : []).flatMap((entry) =>
    v.is(Configured, entry) ? v.parse(Configured, entry) : [],
  );
}

/** What `dependsOn` may call a task: "build", or "npm: build". */
function labelsOf({ name, source }: vscode.Task): string[] {
  return [name, `${source}: ${name}`];
}

/** Where a workspace has several folders, each may have a task of the same name. Folders may share a name too. */
function qualify(label: string, task: vscode.Task): string {
  const [all = [], folder] = [vscode.workspace.workspaceFolders, folderOf(task)];
  if (!folder || all.length < 2) return label;
  const namesakes = all.slice(0, folder.index).filter(({ name }) => name === folder.name).length;
  return `${label} (${folder.name}${namesakes > 0 ? ` ${namesakes + 1}` : ''})`;
}

function titleFor(label: string, source: string, group: string | undefined, beside: vscode.Task): Title {
  const kind: JobKind =
    group === 'test' ? 'test' : group === 'build' || group === 'rebuild' ? 'build' : 'command';
  const name = qualify(label, beside);
  return { name: plainText(name), kind, key: keyFor(`${source} ${name}`) };
}

export function titleOf(task: vscode.Task): Title {
  return titleFor(task.name, task.source, task.group?.id, task);
}

/** What VS Code may call a task's terminal. */
export function terminalNames(task: vscode.Task): string[] {
  const folder = folderOf(task);
  return labelsOf(task).flatMap((label) => (folder ? [label, `${label} (${folder.name})`] : label));
}

function commandOf({ execution }: vscode.Task): string {
  const words = (parts: readonly (string | vscode.ShellQuotedString | undefined)[]) =>
    parts.map((part) => (typeof part === 'object' ? part.value : part)).join(' ');
  if (execution instanceof vscode.ShellExecution)
    return execution.commandLine ?? words([execution.command, ...(execution.args ?? [])]);
  return execution instanceof vscode.ProcessExecution ? words([execution.process, ...execution.args]) : '';
}

function habitOfTask(task: vscode.Task): Habit {
  // A task that npm provides has its script as its detail. In tasks.json that is free text.
  const watches = task.source === 'npm' && habitOf(task.detail ?? '') === 'server';
  return task.isBackground ? 'session' : watches ? 'server' : habitOf(commandOf(task));
}

/** A label, and all that it depends on. */
function closure(label: string, entries: readonly Entry[]): string[] {
  const labels = new Set([label]);
  for (const next of labels)
    for (const step of [entries.find((entry) => entry.label === next)?.dependsOn].flat())
      if (typeof step === 'string') labels.add(step);
  return [...labels];
}

/** A task may only gather others. A command can be given for each system, and other types of task need none. */
function runs(entry: Entry): boolean {
  const commands = [entry, entry.linux, entry.osx, entry.windows].some((part) => v.is(Commanding, part));
  return commands || !['shell', 'process'].includes(entry.type);
}

/** It reads as a server, and does not say that it runs in the background. */
function serves({ type, script, command, args, isBackground }: Entry): boolean {
  const words = type === 'npm' ? ['npm run', script] : [command, args].flat();
  return !isBackground && habitOf(words.filter((word) => typeof word === 'string').join(' ')) === 'server';
}

/**
 * The tasks of the same file that depend on others. Watchers do not count as steps. A task with a
 * server in it may never end, so its steps are each reported alone.
 */
function plansBeside(task: vscode.Task, entries: readonly Entry[]): Plan[] {
  const servers = entries.filter(serves).map(({ label }) => label);
  const entryFor = (label: string) => entries.find((entry) => entry.label === label);
  const ends = (label: string) => {
    const entry = entryFor(label);
    if (!entry) return habitOf(label.replace(': ', ' run ')) === 'ends';
    return !entry.isBackground && runs(entry);
  };
  const stalls = (label: string) => {
    const entry = entryFor(label);
    return entry ? entry.isBackground === true || JSON.stringify(entry).includes('${input:') : !ends(label);
  };
  return entries
    .filter(({ dependsOn }) => [dependsOn].flat().length > 0)
    .flatMap(({ label, group }) => {
      const parts = closure(label, entries);
      if (parts.some((step) => servers.includes(step))) return [];
      return {
        ...titleFor(label, 'Workspace', typeof group === 'object' ? group.kind : group, task),
        steps: parts.filter(ends).map((step) => qualify(step, task)),
        stalls: parts.some(stalls),
      };
    });
}

export function factsOf(task: vscode.Task): TaskFacts {
  const entries = configuredBeside(task);
  const entry = entries.find(({ label }) => labelsOf(task).includes(label));
  return {
    ...titleOf(task),
    labels: labelsOf(task).map((label) => qualify(label, task)),
    plans: plansBeside(task, entries),
    habit: habitOfTask(task),
    // The API lists only the matchers that have a name.
    findsProblems: [task.problemMatchers, entry?.problemMatcher ?? []].flat().length > 0,
  };
}

/** Whether one task is another, or one of its steps. */
export function isPartOf(step: vscode.Task, whole: vscode.Task): boolean {
  const labels = labelsOf(whole).flatMap((label) => closure(label, configuredBeside(whole)));
  return (
    folderOf(step)?.index === folderOf(whole)?.index && labelsOf(step).some((label) => labels.includes(label))
  );
}

/** One that reads the active editor, asks a question, or runs a command, which may do either. */
interface Variable {
  readonly text: string;
  readonly kind: 'editor' | 'input' | 'command';
}

const VARIABLE = /\$\{(?:file|relativeFile|lineNumber|columnNumber|selectedText|(input|command):)[^}]*\}/g;

/** Those of one task, or with `steps` of its steps too. */
export function variablesOf(task: vscode.Task, steps: boolean): Variable[] {
  const entries = configuredBeside(task);
  const labels = labelsOf(task).flatMap((label) => (steps ? closure(label, entries) : label));
  const all = commandOf(task) + JSON.stringify(entries.filter(({ label }) => labels.includes(label)));
  return [...all.matchAll(VARIABLE)].map(([text, kind = 'editor']) => ({ text, kind }) as Variable);
}
