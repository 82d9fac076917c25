import type { Boot, PageCommand, PageMessage } from '../src/protocol';
import { h } from './dom';

/** All that the page keeps for itself. */
interface ViewState {
  readonly cursor: number;
}

declare function acquireVsCodeApi(): {
  postMessage(message: PageMessage): void;
  getState(): ViewState | undefined;
  setState(state: ViewState): void;
};

export const host = acquireVsCodeApi();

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
    { type: 'button', class: `button ${look}`, 'aria-keyshortcuts': key },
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
