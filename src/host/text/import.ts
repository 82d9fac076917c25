import * as vscode from 'vscode';
import { t } from '@vscode/l10n';
import { packOf } from '../../game/pack';
import { whyUnplayable } from '../../game/size';
import { SHARE_CODE } from '../../notation/code';
import { read } from '../../reader/read';
import { explain, quote } from '../../words/refusals';
import type { App } from '../app';
import { warn } from '../notices';
import { asLabel, pick } from '../pickers/pick';
import { inSlices } from '../slices';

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
    document.uri.path.split('/').at(-1) ?? '',
  );
}

export async function openClipboard(app: App): Promise<void> {
  await openText(app, await vscode.env.clipboard.readText(), t('Clipboard'));
}

/** A link opens a share code and nothing else. */
export async function openLink(app: App, uri: vscode.Uri): Promise<void> {
  const code = SHARE_CODE.exec(new URLSearchParams(uri.query).get('code') ?? '');
  if (code) await openText(app, code[0], '');
  else warn(t('The link holds no Lights Out share code.'));
}

/** One board opens at once. Several play as a pack, under this name. */
async function openText(app: App, text: string, name: string, on?: string): Promise<void> {
  const reading = await inSlices(read(text, { on, countColours: true, limits: 'editor' }));
  if (reading.kind === 'unclear' && on === undefined) {
    const lit = await askLit(reading.symbols, explain(reading.refusal, 'editor'));
    if (lit !== undefined) await openText(app, text, name, lit);
  } else if (reading.kind !== 'boards') {
    warn(t('Cannot open a board: {0}.', explain(reading.refusal, 'editor')));
  } else if (reading.boards.length === 1 && reading.broken.length === 0) {
    const [{ board }] = reading.boards;
    const obstacle = whyUnplayable(board);
    if (obstacle) warn(obstacle);
    else app.act({ type: 'import', board });
  } else {
    const broken = reading.broken.map(({ title, refusal }) => ({ title, why: explain(refusal, 'editor') }));
    app.act({ type: 'pack', pack: await inSlices(packOf(name, reading.boards, broken)) });
  }
}

async function askLit(symbols: readonly string[], question: string): Promise<string | undefined> {
  const items = symbols.map((symbol) => ({ label: asLabel(t('{0} is lit', quote(symbol))), on: symbol }));
  if (symbols.length === 1) items.push({ label: asLabel(t('{0} is dark', quote(symbols[0]))), on: '' });
  return (await pick(items, { title: t('Open Board'), placeHolder: question }))?.on;
}
