import { t } from '@vscode/l10n';
import { formatTime } from '../src/game/calendar';
import { detailOf, nameOf } from '../src/game/words';
import type { Par } from '../src/protocol';
import { h, setText } from './dom';
import type { View } from './prediction';
import { Ticker } from './ticker';

function describePar(par: Par): string {
  if (par.kind !== 'known') return par.kind === 'pending' ? '…' : t('none');
  return par.shortest ? String(par.count) : t('at most {0}', par.count);
}

/** The game's name, moves, par and clock. */
export class Score {
  private readonly name = h('span');
  private readonly detail = h('span', { class: 'muted' });
  private readonly moves = h('dd', { id: 'moves' });
  private readonly par = h('dd', { id: 'par' });
  private readonly time = h('dd', { id: 'time' });
  private readonly figures = h(
    'dl',
    {},
    ...(
      [
        [t('Moves'), this.moves],
        [t('Par'), this.par],
        [t('Time'), this.time],
      ] as const
    ).map(([label, value]) => h('div', {}, h('dt', {}, label), value)),
  );
  readonly element = h('div', { class: 'score' }, h('h1', {}, this.name, ' ', this.detail), this.figures);
  private readonly ticker = new Ticker();

  /** `since` is when the view's clock was read. */
  draw(view: View, since: number): void {
    const { origin, board } = view;
    setText(this.name, nameOf(origin, board.rules));
    setText(this.detail, detailOf(origin, board.rules) + (view.helped ? ` · ${t('helped')}` : ''));
    setText(this.moves, String(view.moves));
    setText(this.par, describePar(view.par));
    const tick = () => {
      const elapsed = view.elapsed + (view.running ? performance.now() - since : 0);
      setText(this.time, formatTime(elapsed));
      if (view.running && !view.won) this.ticker.after(1000 - (elapsed % 1000), tick);
      else this.ticker.stop();
    };
    tick();
  }
}
