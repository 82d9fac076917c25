import { t } from '@vscode/l10n';
import { press, type Board } from '../src/engine/board';
import { mixSquare } from '../src/engine/deal';
import type { Rules } from '../src/engine/rules';
import { Ticker } from './ticker';

export interface Frame {
  readonly board: Board;
  readonly pressed?: number;
  readonly caption: string;
  readonly milliseconds: number;
}

/** The presses of a deal that are shown: all 101 at a calm pace would take a minute. */
const SHOWN = [1, 2, 3, 25, 50, 75];

function* frames(rules: Rules): Generator<Frame, never> {
  for (let deal = 1; ; deal++) {
    const { from, presses } = mixSquare(rules, Math.random);
    yield { board: from, caption: t('Demo: deal {0} starts from red and yellow.', deal), milliseconds: 700 };
    for (const count of SHOWN) {
      const caption = t('Demo: deal {0}, press {1} of {2}.', deal, count, presses.length);
      yield {
        board: press(from, presses.slice(0, count)),
        pressed: presses[count - 1],
        caption,
        milliseconds: 450,
      };
    }
    yield { board: press(from, presses), caption: t('Demo: deal {0} is ready.', deal), milliseconds: 1500 };
  }
}

/** Demo Mode lives in the page alone, so it cannot touch the game in play. */
export class Demo {
  frame: Frame | undefined;
  private readonly ticker = new Ticker();

  constructor(private readonly changed: () => void) {}

  start(rules: Rules): void {
    const film = frames(rules);
    const next = () => {
      this.frame = film.next().value;
      this.ticker.after(this.frame.milliseconds, next);
      this.changed();
    };
    next();
  }

  stop(): void {
    if (!this.frame) return;
    this.ticker.stop();
    this.frame = undefined;
    this.changed();
  }
}
