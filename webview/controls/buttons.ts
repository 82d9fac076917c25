import type { PageCommand } from '../../src/protocol';
import { h } from '../dom';
import { icon, type IconName } from './icons';
import { keyOf } from '../keys';
import { link } from '../link/link';

export function run(name: PageCommand): void {
  link.send({ type: 'command', name });
}

/** A button that does something in the page. `id` lets it keep the focus through a redraw. */
export function action(
  id: string,
  look: string,
  click: () => void,
  ...children: Parameters<typeof h>[2][]
): HTMLButtonElement {
  const element = h('button', { type: 'button', class: look, 'data-id': id }, ...children);
  element.addEventListener('click', click);
  return element;
}

/** A button that runs a command. Its tooltip has the command's default key. */
export function button(label: string, name: PageCommand, look = 'secondary'): HTMLButtonElement {
  const element = action(name, `button ${look}`, () => run(name), h('span', {}, label));
  const shortcut = keyOf(name);
  if (shortcut) {
    element.title = `${label} (${shortcut})`;
    // Otherwise the tooltip is the description, and the label is read twice.
    element.setAttribute('aria-description', shortcut);
    element.setAttribute('aria-keyshortcuts', shortcut.replace('Ctrl', 'Control').replace('Cmd', 'Meta'));
  }
  return element;
}

/** One that shows the key on its face too. */
export function keyButton(label: string, name: PageCommand, look?: string): HTMLButtonElement {
  const element = button(label, name, look);
  element.append(h('kbd', { 'aria-hidden': 'true' }, keyOf(name)));
  return element;
}

export function iconButton(
  picture: IconName,
  label: string,
  name: PageCommand,
  look = 'quiet',
): HTMLButtonElement {
  const element = button(label, name, look);
  element.prepend(icon(picture));
  element.title ||= label;
  return element;
}

export function closeButton(label: string, name: PageCommand): HTMLButtonElement {
  return iconButton('close', label, name, 'quiet close');
}
