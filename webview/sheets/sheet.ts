import { t } from '@vscode/l10n';
import { h, redraw, setText } from '../dom';
import { closeButton } from '../host';
import type { View } from '../prediction';
import { help } from './help';
import { records } from './records';
import { isChased, strategy } from './strategy';

/** The page beside the board. It leaves the board in play, so that a lesson can be tried at once. */
export class SheetPane {
  private readonly title = h('h2', { id: 'sheet-title' });
  private readonly body = h('div', {
    class: 'body',
    tabindex: '0',
    role: 'document',
    'aria-labelledby': 'sheet-title',
  });
  readonly element = h(
    'section',
    { class: 'sheet', 'aria-labelledby': 'sheet-title', hidden: '' },
    h('div', { class: 'head' }, this.title, closeButton(t('Close'), 'closeSheet')),
    this.body,
  );

  /** Returns the title if the sheet has just been opened. */
  draw({ sheet, board, code }: View): string | undefined {
    const title =
      sheet && { help: t('How to Play'), strategy: t('Strategy'), records: t('Records') }[sheet.kind];
    const opened = this.element.hidden || title !== this.title.textContent;
    this.element.hidden = !sheet;
    if (!sheet || !title) return undefined;
    setText(this.title, title);
    const chased = sheet.kind === 'strategy' && isChased(board, sheet.lesson);
    redraw(this.body, [sheet, code, chased], () => {
      if (sheet.kind === 'strategy') return strategy(board.rules, sheet.lesson, chased);
      return sheet.kind === 'help' ? help(board.rules) : records(sheet.summary);
    });
    if (opened) this.body.scrollTop = 0;
    return opened ? title : undefined;
  }
}
