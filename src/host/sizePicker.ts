import * as vscode from 'vscode';
import { t } from '@vscode/l10n';
import { formatSize, MOST_SIDE, parseSize, sizesAllowed, type Size } from '../game/size';
import { focusSettled } from './pick';

interface Item extends vscode.QuickPickItem {
  readonly size?: Size;
}

/** Asks for a size: one of the small squares, or any other, typed straight in. */
export async function pickSize(usual: Size, least: number): Promise<Size | undefined> {
  const create = { iconPath: new vscode.ThemeIcon('play'), tooltip: t('Create Puzzle') };
  const itemFor = (size: Size): Item => ({
    label: size.rows === size.columns ? String(size.rows) : formatSize(size),
    // A QuickPick has no accept button with words on it, so each row says what accepting it does.
    description: `${create.tooltip} · ${formatSize(size)}`,
    alwaysShow: true,
    size,
  });
  const squares = Array.from({ length: 10 - least }, (_, i) =>
    itemFor({ rows: least + i, columns: least + i }),
  );
  const listed = squares.find(({ size }) => size && formatSize(size) === formatSize(usual));
  const first = listed ?? itemFor(usual);
  const another: Item = {
    label: t('Another size…'),
    description: t('up to {0}×{0}, or a rectangle', MOST_SIDE),
    alwaysShow: true,
  };

  await focusSettled();
  const picker = vscode.window.createQuickPick<Item>();
  picker.title = t('Lights Out Size');
  picker.placeholder = t('Please select a size:');
  picker.buttons = [create];
  const list = (typed: string) => {
    const size = parseSize(typed, least);
    const refusal = {
      label: `$(info) ${t('Sides run from {0} to {1}', least, MOST_SIDE)}`,
      detail: t('Type one, such as 12, or rows by columns, such as 5x7.'),
      alwaysShow: true,
    };
    picker.items =
      typed.trim() === ''
        ? [...squares, ...(listed ? [] : [first]), another]
        : [size ? itemFor(size) : refusal];
    picker.activeItems = [typed.trim() === '' ? first : picker.items[0]];
  };
  list('');

  return new Promise((resolve) => {
    const accept = (item: Item | undefined) => {
      // Enter can arrive before the list has caught up with the typing.
      const size = picker.value.trim() === '' ? item?.size : parseSize(picker.value, least);
      if (size) {
        resolve(size);
        picker.hide();
      } else if (item === another && picker.value.trim() === '') {
        resolve(askSize(least));
      }
    };
    picker.onDidChangeValue(list);
    picker.onDidAccept(() => {
      accept(picker.selectedItems.at(0) ?? picker.activeItems.at(0));
    });
    picker.onDidTriggerButton(() => {
      accept(picker.activeItems.at(0));
    });
    picker.onDidHide(() => {
      resolve(undefined);
      picker.dispose();
    });
    picker.show();
  });
}

async function askSize(least: number): Promise<Size | undefined> {
  const typed = await vscode.window.showInputBox({
    title: t('Lights Out Size'),
    prompt: sizesAllowed(least),
    validateInput: (text) => (parseSize(text, least) ? undefined : sizesAllowed(least)),
  });
  return parseSize(typed ?? '', least);
}
