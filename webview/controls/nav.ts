import { t } from '@vscode/l10n';
import { h, setAttribute } from '../dom';
import type { View } from '../link/prediction';
import { iconButton } from './buttons';

/** The bar that leads everywhere. */
export class Nav {
  private readonly places = {
    board: iconButton('board', t('Puzzle'), 'board'),
    journey: iconButton('journey', t('Journey'), 'journey'),
    calendar: iconButton('calendar', t('Daily'), 'calendar'),
    games: iconButton('games', t('Games'), 'games'),
    records: iconButton('records', t('Records'), 'records'),
  };
  private readonly help = iconButton('help', t('Help'), 'help');
  readonly element = h('nav', { 'aria-label': t('Lights Out') }, ...Object.values(this.places), this.help);

  draw({ page, sheet }: View): void {
    const here = page?.kind === 'pack' ? 'games' : (page?.kind ?? 'board');
    for (const [name, element] of Object.entries(this.places))
      setAttribute(element, 'aria-current', name === here ? 'page' : undefined);
    setAttribute(this.help, 'aria-expanded', String(sheet?.kind === 'help' && !page));
  }
}
