export type Child = Node | string | false | undefined;

/** An element. Strings become text nodes, so nothing here ever parses markup. */
export function h<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  attributes: Record<string, string | undefined> = {},
  ...children: Child[]
): HTMLElementTagNameMap[K] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) setAttribute(element, name, value);
  element.append(...present(children));
  return element;
}

function present(children: readonly Child[]): (Node | string)[] {
  return children.filter((child) => child !== false && child !== undefined);
}

export function setAttribute(element: Element, name: string, value: string | undefined): void {
  if (value === undefined) element.removeAttribute(name);
  else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

const drawn = new WeakMap<Element, string>();

/**
 * Rebuilds an element's children only when `key` changes, so that no button vanishes mid-click.
 * Focus stays with its command.
 */
export function redraw(element: Element, key: unknown, children: () => Child[]): void {
  const text = JSON.stringify([key]);
  if (drawn.get(element) === text) return;
  drawn.set(element, text);
  const command = element.querySelector<HTMLElement>(':focus')?.dataset.command;
  element.replaceChildren(...present(children()));
  if (command) element.querySelector<HTMLElement>(`[data-command=${command}]`)?.focus();
}

/** Makes `parent` hold one child for each key, in order, and leaves alone those that it has. */
export function reconcile<T extends { readonly element: Element }>(
  parent: Element,
  children: Map<number, T>,
  keys: readonly number[],
  create: (key: number) => T,
): void {
  const wanted = new Set(keys);
  for (const [key, child] of children) {
    if (wanted.has(key)) continue;
    child.element.remove();
    children.delete(key);
  }
  let next: Element | null = null;
  for (const key of keys.toReversed()) {
    let child = children.get(key);
    if (!child) {
      children.set(key, (child = create(key)));
      parent.insertBefore(child.element, next);
    }
    next = child.element;
  }
}
