import * as vscode from 'vscode';
import { t } from '@vscode/l10n';
import { sameRules } from '../engine/rules';
import { anySolutions } from '../engine/solver/solve';
import { System } from '../engine/solver/system';
import type { Decoded } from '../reader/blocks';
import { SHARE_CODE } from '../notation/code';
import { read } from '../reader/read';
import { quote } from '../notation/refusal';
import type { Work } from '../engine/work';
import { whyUnplayable } from '../game/size';
import { detailOf } from '../game/words';
import type { App } from './app';
import { warn } from './notices';
import { asLabel, pick } from './pick';
import { inSlices } from './slices';

/** Reading is not done in slices, so the editor takes less text than the command line. */
const LONGEST_TEXT = 2_000_000;

export async function openSelection(app: App): Promise<void> {
  const editor = vscode.window.activeTextEditor;
  if (!editor) {
    warn(t('Open a text file first, or use “Open Board from Clipboard”.'));
    return;
  }
  const { document } = editor;
  const selections = editor.selections
    .filter(({ isEmpty }) => !isEmpty)
    .sort((a, b) => a.start.compareTo(b.start));
  // Empty lines in front make a refusal's line numbers those of the document.
  const above = '\n'.repeat(selections.at(0)?.start.line ?? 0);
  await openText(
    app,
    selections.length > 0
      ? above + selections.map((range) => document.getText(range)).join('\n')
      : document.getText(),
  );
}

export async function openClipboard(app: App): Promise<void> {
  await openText(app, await vscode.env.clipboard.readText());
}

/** A link opens a share code and nothing else. */
export async function openLink(app: App, uri: vscode.Uri): Promise<void> {
  const code = SHARE_CODE.exec(new URLSearchParams(uri.query).get('code') ?? '');
  if (code) await openText(app, code[0]);
  else warn(t('The link holds no Lights Out share code.'));
}

async function openText(app: App, text: string, on?: string): Promise<void> {
  if (text.length > LONGEST_TEXT) {
    pointToCommandLine(
      t('The text is longer than {0} characters, which is the limit in the editor.', LONGEST_TEXT),
    );
    return;
  }
  const reading = read(text, { on, countColours: true });
  if (reading.kind === 'unclear' && on === undefined) {
    const lit = await askLit(reading.symbols, reading.message);
    if (lit !== undefined) await openText(app, text, lit);
  } else if (reading.kind !== 'boards') {
    warn(t('Cannot open a board: {0}.', reading.message));
  } else {
    const chosen = reading.boards.length === 1 ? reading.boards[0] : await pickBoard(reading.boards);
    const obstacle = chosen && whyUnplayable(chosen.board);
    if (obstacle) pointToCommandLine(obstacle);
    else if (chosen) app.open({ kind: 'own' }, chosen.board);
  }
}

function pointToCommandLine(cause: string): void {
  warn(`${cause} ${t('The command line can solve it: {0}', 'node dist/solve.js FILE')}`);
}

async function askLit(symbols: readonly string[], question: string): Promise<string | undefined> {
  const items = symbols.map((symbol) => ({ label: asLabel(t('{0} is lit', quote(symbol))), on: symbol }));
  if (symbols.length === 1) items.push({ label: asLabel(t('{0} is dark', quote(symbols[0]))), on: '' });
  return (await pick(items, { title: t('Open Board'), placeHolder: question }))?.on;
}

async function pickBoard(boards: readonly Decoded[]): Promise<Decoded | undefined> {
  function* describe(): Work<(vscode.QuickPickItem & { found: Decoded })[]> {
    const items = [];
    let system: System | undefined;
    for (const [i, found] of boards.entries()) {
      const { board, title, line } = found;
      if (!system || !sameRules(system.rules, board.rules)) system = yield* System.of(board.rules);
      const verdict =
        anySolutions(board, system).length > 0
          ? `$(check) ${t('winnable')}`
          : `$(circle-slash) ${t('unwinnable')}`;
      const description = `${verdict} · ${detailOf({ kind: 'own' }, board.rules)} · ${t('line {0}', line)}`;
      items.push({ label: asLabel(title.slice(0, 60)) || t('Board {0}', i + 1), description, found });
      yield;
    }
    return items;
  }
  const options = {
    title: t('Open Board'),
    placeHolder: t('The text holds {0} boards. Choose one', boards.length),
    matchOnDescription: true,
  };
  return (await pick(inSlices(describe()), options))?.found;
}
