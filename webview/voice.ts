import { orderMatters } from '../src/engine/rules';
import type { Notice } from './controls/notice';
import { h } from './dom';
import { link } from './link/link';
import type { View } from './link/prediction';
import { describeChange } from './speech';
import { Ticker } from './ticker';

/** Milliseconds. Screen readers miss what is said while a page loads, and cut it short when focus moves. */
const PAUSE = { load: 1000, focus: 200 };
/** Milliseconds that a move's line waits for what the host may add. Of two lines in quick turn, the first is lost. */
const ADDITIONS = 120;

/** A live region. Each message is a new node, and differs from the last by a space at least: Orca drops a repeat. */
export class Voice {
  readonly element = h('div', { class: 'spoken', role: 'status', 'aria-live': 'polite' });
  private waiting: number | undefined;

  /** A message that is still waiting out its `delay` gives way to the next. */
  say(text: string, delay = 0): void {
    clearTimeout(this.waiting);
    if (delay > 0) this.waiting = window.setTimeout(() => this.say(text), delay);
    else this.element.replaceChildren(h('p', {}, text === this.element.textContent ? `${text}\u00a0` : text));
  }
}

type Shown = Readonly<{ view: View; notice: Notice }>;

/** How a view came on screen. */
interface Drawn {
  /** Nothing while the board is out of view. */
  readonly notice: Notice | undefined;
  /** What the player has asked to hear. */
  readonly asked: string;
  readonly moved: boolean;
  readonly fading: boolean;
  readonly refocused: boolean;
}

/** Decides when what has changed is said. */
export class Narrator {
  readonly voice = new Voice();
  private readonly patience = new Ticker();
  private spoken: Shown | undefined;
  private unspoken: Shown | undefined;

  /** A view that the player has just `moved` to is spoken even if the host is late or busy, unless it is a win, whose score is the host's. */
  tell(view: View, { notice, asked, moved, fading, refocused }: Drawn): void {
    const delay = !this.spoken ? PAUSE.load : refocused ? PAUSE.focus : 0;
    if (notice && (view.confirmed || link.silent || (moved && !view.blind && !view.won)))
      this.unspoken = { view, notice };
    // With no fade, a later line would cost a frame of its own. So it waits only for a verdict.
    const judged = view.editing || view.aid.kind === 'solution' || orderMatters(view.board.rules);
    const prompt = moved && !judged && !fading;
    if (asked || prompt || link.silent || (view.confirmed && !view.busy)) this.speak(delay, asked);
    else if (this.unspoken && !this.patience.pending) this.patience.after(ADDITIONS, () => this.speak(delay));
  }

  /** Says what has changed and what was `asked` for, in one line. */
  private speak(delay: number, asked = ''): void {
    const { spoken, unspoken } = this;
    this.patience.stop();
    [this.spoken, this.unspoken] = [unspoken ?? spoken, undefined];
    const change = unspoken && describeChange(spoken?.view, unspoken.view, unspoken.notice, spoken?.notice);
    if (change || asked) this.voice.say(`${change ?? ''} ${asked}`.trim(), delay);
  }
}
