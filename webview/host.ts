import type { Boot, PageCommand, PageMessage, Press } from '../src/protocol';
import { h } from './dom';

/** All that the page keeps for itself. */
interface ViewState {
  readonly cursor: number;
  /** VS Code saves this with the tab at once, while a press is still on its way to the host. */
  readonly recent: Press[];
}

declare function acquireVsCodeApi(): {
  postMessage(message: PageMessage): void;
  getState(): ViewState | undefined;
  setState(state: ViewState): void;
};

export const host = acquireVsCodeApi();

/** VS Code makes a new page, from the same HTML, each time that the tab comes back into view. */
export const isFirstPage = host.getState() === undefined;

let state: ViewState = { cursor: 0, recent: [], ...host.getState() };
host.setState(state);

export const restored = state;

export function keepCursor(cursor: number): void {
  host.setState((state = { ...state, cursor }));
}

export function sendPress(press: Press): void {
  host.postMessage(press);
  const earlier = state.recent.filter(
    ({ deal, revision }) => deal === press.deal && revision < press.revision,
  );
  host.setState((state = { ...state, recent: [...earlier.slice(-19), press] }));
}

export const boot = JSON.parse(document.getElementById('boot')?.textContent ?? '') as Boot;

export function run(name: PageCommand): void {
  host.postMessage({ type: 'command', name });
}

/** A button that runs a command. `key` is the command's default key, shown on it. */
export function button(
  label: string,
  name: PageCommand,
  look = 'secondary',
  key?: string,
): HTMLButtonElement {
  const element = h(
    'button',
    { type: 'button', class: `button ${look}`, 'aria-keyshortcuts': key, 'data-command': name },
    label,
    key && h('kbd', { 'aria-hidden': 'true' }, key),
  );
  element.addEventListener('click', () => {
    run(name);
  });
  return element;
}

export function closeButton(label: string, name: PageCommand): HTMLButtonElement {
  const element = button('', name, 'close');
  element.setAttribute('aria-label', (element.title = label));
  return element;
}
