import * as vscode from 'vscode';
import { t } from '@vscode/l10n';
import type { Shape } from '../../engine/shapes/shape';
import { formatTime } from '../../game/calendar';
import { describeShape, parseSize, sizesAllowed, sizeText, usualSides, type Sizes } from '../../game/size';
import { focusSettled } from './pick';

interface Item extends vscode.QuickPickItem {
  readonly size?: string;
}

/** Asks for a size: one of the small ones, or any other, typed straight in. `bestAt` gives the best time at a size. */
export async function pickSize(
  usual: string,
  sizes: Sizes,
  bestAt: (shape: Shape) => number | undefined,
): Promise<string | undefined> {
  const itemFor = (typed: string): Item | undefined => {
    const parsed = parseSize(typed, sizes);
    if (!parsed) return undefined;
    const shape = sizes.shape(parsed);
    const [size, best] = [sizeText(shape), bestAt(shape)];
    const description =
      describeShape(shape) + (best === undefined ? '' : ` · ${t('best {0}', formatTime(best))}`);
    return { label: size, description, alwaysShow: true, size };
  };
  const small = usualSides(sizes).flatMap((side) => itemFor(String(side)) ?? []);
  const last = itemFor(usual) ?? small[0];
  const first = small.find(({ size }) => size === last.size) ?? last;
  const another: Item = {
    label: t('Another size…'),
    description: sizes.regular ? t('up to {0}', sizes.most) : t('up to {0}×{0}, or a rectangle', sizes.most),
    alwaysShow: true,
  };
  const refusal: Item = {
    label: `$(info) ${t('Sides run from {0} to {1}', sizes.least, sizes.most)}`,
    detail: sizes.regular ? undefined : t('Type one, such as 8, or rows by columns, such as 5x7.'),
    alwaysShow: true,
  };

  await focusSettled();
  const picker = vscode.window.createQuickPick<Item>();
  picker.title = t('Lights Out Size');
  picker.placeholder = t('Please select a size:');
  picker.buttons = [{ iconPath: new vscode.ThemeIcon('play'), tooltip: t('Create Puzzle') }];
  const list = (typed: string) => {
    const empty = typed.trim() === '';
    picker.items = empty ? [...new Set([...small, first]), another] : [itemFor(typed) ?? refusal];
    picker.activeItems = [empty ? first : picker.items[0]];
  };
  list('');

  return new Promise((resolve) => {
    const accept = (item: Item | undefined) => {
      // Enter can arrive before the list has caught up with the typing.
      const empty = picker.value.trim() === '';
      const size = (empty ? item : itemFor(picker.value))?.size;
      if (size) {
        resolve(size);
        picker.hide();
      } else if (item === another && empty) {
        resolve(askSize(sizes));
      }
    };
    picker.onDidChangeValue(list);
    picker.onDidAccept(() => accept(picker.selectedItems.at(0) ?? picker.activeItems.at(0)));
    picker.onDidTriggerButton(() => accept(picker.activeItems.at(0)));
    picker.onDidHide(() => {
      resolve(undefined);
      picker.dispose();
    });
    picker.show();
  });
}

async function askSize(sizes: Sizes): Promise<string | undefined> {
  return vscode.window.showInputBox({
    title: t('Lights Out Size'),
    prompt: sizesAllowed(sizes),
    validateInput: (text) => (parseSize(text, sizes) ? undefined : sizesAllowed(sizes)),
  });
}
