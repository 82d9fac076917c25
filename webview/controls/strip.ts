import { t } from '@vscode/l10n';
import { byLikelihood, byUrgency, isFailure, NO_JOBS, type Jobs } from '../../src/builds/jobs';
import { announce, describeProgress, describeResult, nameBeside } from '../../src/words/jobs';
import { h, redraw, setAttribute, setHidden, setText } from '../dom';
import { onBeat } from './beat';
import { closeButton, keyButton } from './buttons';
import { link } from '../link/link';
import { Ticker } from '../ticker';
import { Voice } from '../voice';

interface Line {
  readonly id: number;
  readonly look: string;
  readonly name: string;
  readonly state: string;
  readonly message?: string;
  /** What B does while it is the first. */
  readonly offer?: string;
}

/** The pixels that a job needs to be read, and that the offers and the Rush button take. */
const [LINE, OFFERS, RUSH] = [270, 190, 90];
/** In a narrower strip, the Rush button gives way to the name of a job that needs the player. */
const ROOMY = 600;
/** In a narrower one, the offers may go on a line of their own, as strip.css has it. */
const WRAPPING = 480;
/** With less room, an exit code beside the count of other jobs would hide the name, or take a line from the game. */
const NARROW = 340;
/** Milliseconds that news waits for more, and for a terminal's own last words, which would silence it. */
const GATHERING = 600;

/** The most urgent first: calls, results, what is running and has not called, and failures from before that. */
function linesOf({ calls, ended, running }: Jobs, since: number, terse = false): Line[] {
  const results = (passed: boolean) =>
    byUrgency(ended)
      .filter((job) => job.passed === passed)
      .map((job) => ({
        id: job.id,
        look: isFailure(job.result) ? 'failed' : job.result.kind,
        name: nameBeside(job),
        state: describeResult(job, terse),
        offer: job.traceable ? t('Show Errors') : t('Back to Work'),
      }));
  return [
    ...calls
      .toReversed()
      .map((call) => ({ ...call, look: 'call', state: t('needs you'), offer: t('Go to Terminal') })),
    ...results(false),
    ...byLikelihood(running.filter(({ id }) => !calls.some(({ job }) => job === id))).map((job) => ({
      ...job,
      look: 'running',
      // A host that does not answer would not tell of the end either.
      state: link.silent ? t('no news') : describeProgress({ ...job, elapsed: job.elapsed + since }),
    })),
    ...results(true),
  ];
}

/** The lines that do not fit, and what matters most about them. */
function countOf(rest: readonly Line[]): string {
  const [failed, running, succeeded] = ['failed', 'running', 'succeeded'].map(
    (one) => rest.filter(({ look }) => look === one).length,
  );
  const some = failed || running || succeeded;
  const told = failed ? t('{0} failed', some) : running ? t('{0} running', some) : t('{0} succeeded', some);
  return some === rest.length ? `+${told}` : some ? `+${rest.length}, ${told}` : `+${rest.length}`;
}

/** What needs the player, what has ended and what is running, in one line. */
export class Strip {
  readonly voice = new Voice();
  readonly element: HTMLElement;
  private readonly list = h('ul');
  private readonly more = h('span', { class: 'more' });
  private readonly actions = h('div', { class: 'actions' });
  private readonly rush = h('div', { hidden: '' }, keyButton(t('Rush'), 'rush'));
  private readonly tick = () => this.paint(true);
  private readonly gathering = new Ticker();
  private readonly untold = new Set<number>();
  private jobs = NO_JOBS;
  private since = 0;
  private width = 0;
  /** All of the jobs but their clocks and progress. */
  private outline = '';

  constructor() {
    const offers = h('div', { class: 'offers' }, this.rush, this.actions);
    const line = h(
      'div',
      { class: 'line' },
      h('div', { class: 'jobs', id: 'jobs' }, this.list, this.more),
      offers,
    );
    // Tab passes over plain text, so the jobs are part of its name.
    const name = { id: 'strip', 'aria-label': t('Builds'), 'aria-labelledby': 'strip jobs' };
    this.element = h('section', { class: 'strip', ...name, hidden: '' }, line);
    new ResizeObserver(() => requestAnimationFrame(() => this.paint())).observe(this.element);
    // Someone who comes back to the game sees a failure that is still waiting.
    addEventListener('focus', () => this.tell(this.jobs.ended.filter((job) => job.traceable && !job.passed)));
  }

  draw(jobs: Jobs): void {
    const news = [...jobs.calls, ...jobs.ended].filter((one) => one.news);
    this.tell(news);
    if (jobs.ended.length + jobs.calls.length === 0) this.voice.element.replaceChildren();
    [this.jobs, this.since] = [jobs, performance.now()];
    const outline = JSON.stringify(
      linesOf(jobs, 0).map(({ id, look, name, offer }) => [id, look, name, offer]),
    );
    // Progress waits for the next tick of the clock.
    if (outline !== this.outline) this.paint();
    this.outline = outline;
    if (news.length > 0) this.element.scrollIntoView({ block: 'nearest' });
  }

  private tell(news: readonly { id: number }[]): void {
    for (const { id } of news) this.untold.add(id);
    if (news.length === 0 || this.gathering.pending) return;
    this.gathering.after(GATHERING, () => {
      const marked = <T extends { id: number }>(one: T) => ({ ...one, news: this.untold.has(one.id) });
      const { calls, ended } = this.jobs;
      const text = announce({ ...this.jobs, calls: calls.map(marked), ended: ended.map(marked) });
      this.untold.clear();
      if (text) this.voice.say(text);
    });
  }

  /** A `tick` of the clock does not measure the strip again, which would force a layout. */
  private paint(tick = false): void {
    const { jobs, list, more } = this;
    const passed = performance.now() - this.since;
    const count = jobs.calls.length + jobs.ended.length + jobs.running.length;
    setHidden(this.element, count === 0);
    if (!tick) this.width = this.element.clientWidth;
    const narrow = this.width - (this.width < WRAPPING ? 0 : OFFERS) < NARROW;
    const lines = linesOf(jobs, passed, narrow && count > 1);
    const room = this.width - this.drawOffers(lines.at(0)?.offer);
    const shown = lines.slice(0, Math.max(1, Math.floor(room / LINE)));
    const rest = lines.slice(shown.length);

    redraw(
      list,
      shown.map(({ id, look, name }) => [id, look, name]),
      () =>
        shown.map(({ look, name, message }) =>
          h(
            'li',
            { class: look },
            name && h('bdi', { class: 'name', title: name }, name),
            ' ',
            h('span', { class: 'state' }),
            ' ',
            message && h('bdi', { class: 'message', title: message }, message),
          ),
        ),
    );
    list.querySelectorAll('.state').forEach((element, i) => setText(element, shown[i].state));
    setHidden(more, rest.length === 0);
    setText(more, rest.length > 0 ? countOf(rest) : '');
    const titles = rest.map(({ look, name, state }) =>
      look === 'running' ? name : `${name} ${state}`.trim(),
    );
    setAttribute(more, 'title', titles.join('\n'));

    const clock = jobs.running.find(({ id }) => shown.some((line) => line.id === id));
    // It keeps in step with the game's clock, if that runs.
    if (clock) onBeat(link.clock.running ? link.clock.elapsed : clock.elapsed + passed, this.tick);
  }

  /** Returns about how wide the offers are. */
  private drawOffers(label: string | undefined): number {
    redraw(this.actions, label, () =>
      label ? [keyButton(label, 'backToWork', 'primary'), closeButton(t('Dismiss'), 'dismissJobs')] : [],
    );
    const gone = this.jobs.running.length === 0 || (Boolean(label) && this.width < ROOMY);
    // Left on nothing, Enter would press a light.
    if (gone && this.rush.querySelector(':focus')) this.actions.querySelector('button')?.focus();
    setHidden(this.rush, gone);
    return (label ? OFFERS : 0) + (this.rush.hidden ? 0 : RUSH);
  }
}
