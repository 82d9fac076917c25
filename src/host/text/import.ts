import * as vscode from 'vscode';
import { t } from '@vscode/l10n';
import { packOf } from '../../game/pack';
import { savePack } from '../../game/saved/stores';
import { whyUnplayable } from '../../game/size';
import { SHARE_CODE } from '../../notation/code';
import type { Refusal } from '../../notation/refusal';
import { read, type Found, type Options } from '../../reader/read';
import { capitalised, explain, quote } from '../../words/refusals';
import type { App } from '../app';
import { inform, warn } from '../notices';
import { asLabel, pick } from '../pickers/pick';
import { inSlices } from '../slices';
import { invitation } from './export';
import { showLine, showText } from './show';

/** Where a text came from: its name as a pack, and its document if it has one. */
type Source = Readonly<{ name: string; uri?: string }>;

/** It has no lines to show. */
const LINK: Source = { name: '' };

const EXAMPLE = 'Plus\n0 1 0\n1 1 1\n0 1 0\n\nCorners\n* . . *\n. . . .\n. . . .\n* . . *\n';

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
    { name: document.uri.path.split('/').at(-1) ?? '', uri: document.uri.toString() },
  );
}

export async function openClipboard(app: App): Promise<void> {
  await openText(app, uninvited(await vscode.env.clipboard.readText()), { name: t('Clipboard') });
}

/** An invitation's sentence is no title, and its code is still one puzzle where a reply quotes it. */
function uninvited(text: string): string {
  const code = SHARE_CODE.exec(text)?.[0];
  if (!code) return text;
  const [before, ...after] = text.replaceAll(invitation(), '').split(code);
  return before + code + after.join(SHARE_CODE.test(after.join(' ')) ? code : '');
}

/** A link opens a share code and nothing else. */
export async function openLink(app: App, uri: vscode.Uri): Promise<void> {
  const code = SHARE_CODE.exec(new URLSearchParams(uri.query).get('code') ?? '');
  if (code) await openText(app, code[0], LINK);
  else warn(t('The link holds no Lights Out share code.'));
}

/** One board opens at once. Several play as a pack. */
async function openText(app: App, text: string, source: Source, told: Options = {}): Promise<void> {
  const reading = await inSlices(read(text, { ...told, countColours: true, limits: 'editor' }));
  if (reading.kind === 'unclear' && told.on === undefined) {
    const lit = await askLit(reading.symbols, explain({ ...reading.refusal, line: undefined }, 'editor'));
    if (lit !== undefined) await openText(app, text, source, { ...told, on: lit });
  } else if (reading.kind !== 'boards') {
    warnOf(source === LINK ? { ...reading.refusal, line: undefined } : reading.refusal, text, source);
  } else {
    await openFound(app, source, reading, (more) => openText(app, text, source, { ...told, ...more }));
  }
}

/** What the text may have meant instead is offered, and read `again`. */
async function openFound(
  app: App,
  source: Source,
  found: Found,
  again: (more: Options) => unknown,
): Promise<void> {
  const { boards, broken, unheeded } = found;
  const apart = apartIn(boards);
  const offer = apart && {
    [t('Open as {0} Boards of {1}×{1}', apart.count, apart.side)]: () =>
      again({ size: [apart.side, apart.side] }),
  };
  const only = boards.length + broken.length === 1 ? boards[0].board : undefined;
  const obstacle = only && whyUnplayable(only);
  if (obstacle) warn(obstacle, offer);
  else if (only) app.act({ type: 'import', board: only });
  else await openPack(app, source, found);
  if (apart && !obstacle)
    inform(
      t('A {0}×{1} board was read here. Is each row a board of its own?', apart.rows, apart.side ** 2),
      offer,
    );
  if (unheeded)
    inform(
      t('“{0}” on line {1} was not taken as a rule. Do the edges wrap?', unheeded.found, unheeded.line),
      {
        [t('Open with Wrapping')]: () => again({ rules: { wrap: true } }),
      },
    );
}

/** The first board whose rows could each be a square. A size holds for a whole text, so all others must fit it. */
function apartIn(boards: Found['boards']) {
  const first = boards.find(({ orSide }) => orSide);
  const side = first?.orSide;
  const counts = boards.map(({ orSide, board }) => {
    const { rows, columns } = board.rules.shape;
    return orSide === side ? rows : Number(rows === side && columns === side);
  });
  if (!side || counts.includes(0)) return undefined;
  return { side, rows: first.board.rules.shape.rows, count: counts.reduce((a, b) => a + b) };
}

async function openPack(app: App, { name, uri }: Source, { boards, broken }: Found): Promise<void> {
  const unread = broken.map(({ title, line, refusal }) => ({
    title,
    line: refusal.line ?? line,
    why: explain(refusal, 'editor'),
  }));
  const pack = await inSlices(packOf(name, boards, unread, uri));
  // Only one pack is kept, and an empty one is not worth the last.
  if (pack.puzzles.length === 0) {
    warn(t('No board here can be played. {0}', pack.broken[0]), example());
    return;
  }
  app.act({ type: 'pack', pack });
  if (!savePack(pack))
    warn(t('This pack is too large to keep after a reload. Its stars are kept, for when you open it again.'));
}

/** VS Code cuts a notice off after one line, unless it has a button. */
function warnOf(refusal: Refusal, text: string, { uri }: Source): void {
  const { line } = refusal;
  warn(
    t('Cannot open a board: {0}.', explain(refusal, 'editor')),
    line
      ? { [t('Show Line {0}', line)]: () => (uri ? showLine(uri, line) : showText(text, line)) }
      : example(),
  );
}

const example = () => ({ [t('Show an Example')]: () => showText(EXAMPLE, 1) });

async function askLit(symbols: readonly string[], question: string): Promise<string | undefined> {
  const items = symbols.map((symbol) => ({ label: asLabel(t('{0} is lit', quote(symbol))), on: symbol }));
  if (symbols.length === 1) items.push({ label: asLabel(t('{0} is dark', quote(symbols[0]))), on: '' });
  return (await pick(items, { title: t('Open Board'), placeHolder: capitalised(question) }))?.on;
}
