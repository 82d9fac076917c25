import type { Page } from 'playwright-core';

/** Holds back all that the server sends, extension host included, as a slow link would. */
export class Lag {
  constructor(public milliseconds = 0) {}

  readonly prepare = (page: Page) =>
    page.routeWebSocket(/./, (socket) => {
      let queue = Promise.resolve();
      socket.connectToServer().onMessage((message) => {
        const due = new Promise((resolve) => setTimeout(resolve, this.milliseconds));
        queue = queue.then(() => due).then(() => socket.send(message));
      });
    });
}
