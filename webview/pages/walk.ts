import type { Offset } from '../../src/engine/shapes/form';

const controlsOf = (page: HTMLElement) => [
  ...page.querySelectorAll<HTMLElement>('button:not(:disabled), input, select, summary'),
];

/** Moves the focus to a page's first control or its last. Returns whether there was one. */
export function focusEnd(page: HTMLElement, last: boolean): boolean {
  const control = controlsOf(page).at(last ? -1 : 0);
  control?.focus();
  return control !== undefined;
}

/** Moves the focus to the nearest control in one direction. Returns whether there was one. */
export function focusToward(page: HTMLElement, [down, right]: Offset): boolean {
  const controls = controlsOf(page);
  const at = controls.indexOf(document.activeElement as HTMLElement);
  let next = controls[at < 0 ? 0 : at + right] as HTMLElement | undefined;
  if (at >= 0 && down !== 0) {
    const from = controls[at].getBoundingClientRect();
    const distance = (control: HTMLElement) => {
      const { top, bottom, left, right: end } = control.getBoundingClientRect();
      const gap = down > 0 ? top - from.bottom : from.top - bottom;
      return gap < -1 ? Infinity : 10 * gap + Math.abs(left + end - from.left - from.right) / 2;
    };
    const nearest = controls.reduce((a, b) => (distance(b) < distance(a) ? b : a));
    next = distance(nearest) < Infinity ? nearest : undefined;
  }
  next?.focus();
  return next !== undefined;
}
