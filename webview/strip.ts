import { t } from '@vscode/l10n';
import { formatTime } from '../src/game/calendar';
import { isWorthShowing, type EndedJob, type Jobs, type RunningJob } from '../src/game/jobs';
import { h, reconcile, redraw, setText } from './dom';
import { button, closeButton } from './host';
import { Voice } from './speech';
import { Ticker } from './ticker';

function describeResult({ kind, result }: EndedJob): string {
  const subject = { build: t('Build'), test: t('Tests'), command: t('Command') }[kind];
  switch (result.kind) {
    case 'succeeded':
      return t('{0} succeeded', subject);
    case 'failed':
      return t('{0} failed (exit code {1})', subject, result.exitCode);
    case 'cancelled':
      return t('{0} cancelled', subject);
    case 'ended':
      return t('{0} finished', subject);
  }
}

function describeProgress({ late, expected }: RunningJob, elapsed: number): string {
  const time = late ? `${formatTime(elapsed)}+` : formatTime(elapsed);
  if (expected === undefined) return time;
  const left = expected - elapsed;
  return `${time} · ${left > -2000 ? t('about {0} left', formatTime(Math.max(1000, left + 500))) : t('longer than usual')}`;
}

/** What is running and what has ended, along the top of the tab. */
export class Strip {
  private readonly list = h('ul');
  private readonly offers = h('div', { class: 'offers' });
  readonly element = h(
    'section',
    { class: 'strip', 'aria-label': t('Builds'), hidden: '' },
    this.list,
    this.offers,
  );
  readonly voice = new Voice();
  private readonly chips = new Map<number, { element: HTMLElement; name: HTMLElement; state: HTMLElement }>();

  private readonly ticker = new Ticker();

  draw({ running, ended }: Jobs): void {
    const news = ended.filter((job) => job.news);
    if (news.length > 0) {
      this.voice.say(
        `${news.map((job) => `${describeResult(job)}: ${job.name}.`).join(' ')} ${t('Press B to go back to work.')}`,
      );
    }
    const failed = ended.some(({ result }) => result.kind === 'failed');
    redraw(this.offers, [ended.length > 0, failed], () =>
      ended.length === 0
        ? []
        : [
            button(failed ? t('Show Errors') : t('Back to Work'), 'backToWork', 'primary', 'B'),
            closeButton(t('Dismiss'), 'dismissJobs'),
          ],
    );

    const since = performance.now();
    const tick = () => {
      const passed = performance.now() - since;
      const lines = [
        ...ended.map((job) => ({ ...job, look: job.result.kind, text: describeResult(job) })),
        ...running
          .filter((job) => isWorthShowing(job, job.elapsed + passed))
          .map((job) => ({ ...job, look: 'running', text: describeProgress(job, job.elapsed + passed) })),
      ].sort((a, b) => a.id - b.id);
      reconcile(
        this.list,
        this.chips,
        lines.map(({ id }) => id),
        () => {
          const [name, state] = [h('span', { class: 'name' }), h('span', { class: 'state' })];
          return { element: h('li', {}, name, ' ', state), name, state };
        },
      );
      for (const { id, name, look, text } of lines) {
        const chip = this.chips.get(id);
        if (!chip) continue;
        chip.element.className = look;
        setText(chip.name, (chip.name.title = name));
        setText(chip.state, text);
      }
      this.element.hidden = lines.length === 0;
      if (running.length > 0) this.ticker.after(1000 - ((running[0].elapsed + passed) % 1000), tick);
      else this.ticker.stop();
    };
    tick();
  }
}
