// VS Code moves focus in and out of a webview by timers, and a test is quick enough to act between them.
import type { BrowserContext, Page } from 'playwright-core';

/** Marks each time that focus comes back from a frame to the workbench. */
export async function watchFocus(context: BrowserContext): Promise<void> {
  await context.addInitScript(() => {
    if (window === top) addEventListener('focus', () => performance.mark('focus is back'));
  });
}

/**
 * Ends after whichever of two steps is under way, since timers fire in order, and so do messages.
 * - Going in, the webview's outer frame gets focus at once, and its page 50 ms later. Keys typed between
 *   the two are lost, and a picker opened between them closes.
 * - Coming out, the webview looks every 250 ms whether it has lost focus. If its report crosses a request
 *   to go back in, the page never gets focus.
 */
export function focusSettled(page: Page): Promise<void> {
  return page.evaluate(async () => {
    const [GOING_IN, COMING_OUT] = [50, 250];
    if (!document.querySelector('iframe.webview')) return;
    const back = performance.getEntriesByName('focus is back').at(-1)?.startTime ?? -Infinity;
    const left = document.activeElement?.matches('iframe.webview')
      ? GOING_IN
      : back + COMING_OUT - performance.now();
    await new Promise((resolve) => setTimeout(resolve, Math.max(0, Math.ceil(left))));
    const { port1, port2 } = new MessageChannel();
    await new Promise((resolve) => {
      port1.onmessage = resolve;
      port2.postMessage(0);
    });
    port1.close();
  });
}
