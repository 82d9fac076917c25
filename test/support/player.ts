import assert from 'node:assert/strict';
import type { Frame, FrameLocator, Locator } from 'playwright-core';
import { fromDigits, listPresses } from '../../src/engine/board';
import type { Rules } from '../../src/engine/rules';
import { solve } from '../../src/engine/solver/solve';
import { finish } from '../../src/engine/work';
import { until } from './until';
import type { Workbench } from './workbench';

/** The game's page, as a player meets it. */
export class Player {
  readonly view: FrameLocator;

  constructor(readonly workbench: Workbench) {
    this.view = workbench.page.frameLocator('iframe.webview.ready').frameLocator('#active-frame');
  }

  async frame(): Promise<Frame> {
    const frame = await (await this.view.locator('main').elementHandle()).ownerFrame();
    assert.ok(frame);
    return frame;
  }

  light(cell: number): Locator {
    return this.view.locator(`[data-cell="${cell}"]`);
  }

  button(name: string): Locator {
    return this.view.getByRole('button', { name, exact: true });
  }

  card(name: string): Locator {
    return this.view.locator('.card').filter({ has: this.view.getByText(name, { exact: true }) });
  }

  async text(selector: string): Promise<string> {
    return (await this.view.locator(selector).first().innerText()).replace(/\s+/g, ' ').trim();
  }

  /** Waits until a part of the page reads as wanted. */
  sees(selector: string, wanted: string | RegExp): Promise<string> {
    return until(() => this.text(selector), wanted);
  }

  /** The colours on show, as digits. */
  cells(): Promise<string> {
    return this.view.locator('.grid .light').evaluateAll((lights) => {
      const digits: Record<string, number> = { off: 0, red: 0, on: 1, yellow: 1, green: 2, blue: 3 };
      return lights.map((light) => digits[light.dataset.hue ?? '']).join('');
    });
  }

  /** The cells with a mark of one kind, each as often as its mark says. */
  marked(kind: string): Promise<number[]> {
    return this.view
      .locator(`[data-mark=${kind}]`)
      .evaluateAll((lights) =>
        lights.flatMap(({ dataset }) =>
          new Array<number>(Number(dataset.count ?? 1)).fill(Number(dataset.cell)),
        ),
      );
  }

  /** How many lights show that a press would change them. */
  async previewed(): Promise<number> {
    const paths = await this.view
      .locator('.reached')
      .evaluateAll((rings) =>
        rings
          .filter((ring) => getComputedStyle(ring).display !== 'none')
          .map((ring) => ring.getAttribute('d')),
      );
    return paths.join().split('M').length - 1;
  }

  cursor(): Promise<number> {
    return this.view
      .locator('body')
      .evaluate(() =>
        document.hasFocus() ? Number((document.activeElement as HTMLElement).dataset.cell) : NaN,
      );
  }

  async focused(): Promise<void> {
    await until(() => this.cursor(), Number.isInteger);
    await this.workbench.focusSettled();
  }

  /** Waits until the host has confirmed every press. */
  async settled(): Promise<void> {
    await this.drawn();
    await this.view.locator('main[data-confirmed=true]').waitFor();
  }

  /** The page draws in a frame or a timer, whichever is first. */
  async drawn(): Promise<void> {
    await this.view
      .locator('main')
      .evaluate(() => new Promise((done) => window.setTimeout(() => requestAnimationFrame(done))));
  }

  async keys(...keys: string[]): Promise<void> {
    for (const key of keys) await this.workbench.page.keyboard.press(key);
  }

  async click(...cells: number[]): Promise<void> {
    for (const cell of cells) await this.light(cell).click();
    await this.settled();
  }

  /** Presses a light, and gives the fade that this starts, if any: its colours, its time left and which animation it is. */
  async fade(cell: number): Promise<{ hues: string; left: number; id: string } | undefined> {
    await this.settled();
    return this.light(cell).evaluate((light: HTMLElement) => {
      light.click();
      const afterglow = document.querySelector('.afterglow');
      const animation = afterglow?.getAnimations().find(({ playState }) => playState === 'running');
      return (
        animation && {
          hues: [...(afterglow?.children ?? [])].map((copy) => copy.getAttribute('data-hue')).join(),
          left: Number(animation.effect?.getTiming().duration) - Number(animation.currentTime),
          id: (animation.id ||= String(Math.random())),
        }
      );
    });
  }

  /** Does something that brings up another puzzle, and waits for it. */
  async dealt(act: () => Promise<unknown>): Promise<void> {
    const deal = () => this.view.locator('main').getAttribute('data-puzzle');
    const showing = (await this.workbench.page.locator('.tab.active', { hasText: 'Lights Out' }).count()) > 0;
    // An earlier key that is still on its way may bring up a puzzle too, as leaving the editor does.
    const before = showing ? await until(() => this.settled().then(deal)) : null;
    await act();
    await until(deal, (now) => now !== null && now !== before);
    await this.focused();
  }

  /** Deals a game's full scramble, with no picker. */
  start(id: string, size?: number | string): Promise<void> {
    return this.dealt(() => this.workbench.run('lightsOut.chooseGame', id, size));
  }

  newPuzzle(size: string): Promise<void> {
    return this.dealt(async () => {
      await this.workbench.command('Lights Out: New Puzzle');
      await this.typeSize(size);
    });
  }

  async typeSize(size: string): Promise<void> {
    await this.workbench.picker.getByPlaceholder('Please select a size:').fill(size);
    await this.keys('Enter');
  }

  /** Chooses a game, and answers its size picker if it has one. */
  choose(name: string, size?: string, ...answers: string[]): Promise<void> {
    return this.dealt(async () => {
      await this.workbench.command('Lights Out: Choose Game…');
      await this.workbench.picker.getByPlaceholder('Choose a game').fill(name);
      await this.workbench.pick(name);
      if (size) await this.typeSize(size);
      for (const answer of answers) await this.workbench.pick(answer);
    });
  }

  open(text: string): Promise<void> {
    return this.dealt(async () => {
      await this.workbench.copy(text);
      await this.workbench.command('Lights Out: Open Board from Clipboard');
    });
  }

  /** A shortest solution of the board on show, worked out here and not by the game. */
  async solution(rules: Rules): Promise<number[]> {
    const verdict = finish(solve({ rules, cells: fromDigits(await this.cells()) }));
    assert.ok(verdict.kind === 'winnable');
    return [...(verdict.order ?? listPresses(verdict.presses))];
  }

  async win(rules: Rules): Promise<number> {
    const presses = await this.solution(rules);
    await this.click(...presses);
    await this.view.locator('.banner').waitFor();
    return presses.length;
  }
}
