import type { PageCommand } from '../src/protocol';
import { run } from './controls/buttons';
import { arrowOf, consume, isPlain, keypadCell, stepFor } from './keys';
import { link } from './link/link';
import type { View } from './link/prediction';
import { focusEnd, focusToward } from './pages/walk';
import type { Screen } from './screen';

/** A double click on one of these would undo itself, or skip a puzzle. */
const ONCE: readonly PageCommand[] = [
  'help',
  'strategy',
  'review',
  'showSolution',
  'showWhy',
  'pointer',
  'next',
];

/**
 * The keys of the board, and what any input interrupts. The letters and Ctrl+Z are not here: they
 * are keybindings, which VS Code turns into commands. The page only vouches that they were typed in it.
 */
export function listen(screen: Screen): void {
  const { stage, element } = screen;
  let interrupting = false;
  /** The button or the puzzle that a run of clicks began on. */
  let clicked: string | undefined;

  document.addEventListener('pointerdown', () => {
    stage.lights.setPointing(true);
    element.classList.add('pointing');
    interrupting = stage.interrupt();
  });
  document.addEventListener('contextmenu', (event) => interrupting && consume(event), true);
  document.addEventListener('wheel', () => stage.interrupt(), { passive: true });
  document.addEventListener(
    'click',
    (event) => {
      const target = event.target as Element;
      const id = stage.lights.element.contains(target)
        ? link.view?.puzzle
        : target.closest<HTMLElement>('[data-id]')?.dataset.id;
      if (event.detail < 2) clicked = id;
      // A double click's second half is not meant for whatever has taken its place.
      const strayed =
        event.detail > 1 && clicked !== undefined && (clicked !== id || ONCE.some((name) => name === id));
      if (strayed) screen.focus();
      if (interrupting || stage.interrupt() || strayed) consume(event);
      // Nor is it meant to stop the demo that its first half began.
      if (event.detail > 1 && clicked === 'demo') stage.startDemo();
      interrupting = false;
    },
    true,
  );
  // After a click on a button the arrows should still play.
  document.addEventListener('click', (event) => {
    const target = event.target as Element;
    const reading = target.closest('select, .sheet .body') && !target.closest('button');
    if (event.detail > 0 && !link.view?.page && !reading) stage.lights.focus();
  });

  document.addEventListener('keydown', (event) => {
    if (['Shift', 'Control', 'Meta', 'Alt'].includes(event.key)) return;
    stage.lights.setPointing(false);
    element.classList.remove('pointing');
    interrupting = false;
    const gameKey = isPlain(event) ? !/^(F\d+|Tab)$/.test(event.key) : /^[zy]$/i.test(event.key);
    if (
      (event.target as Element).matches('input') &&
      gameKey &&
      !/^(Escape|ArrowUp|ArrowDown)$/.test(event.key)
    )
      event.stopPropagation();
    else if ((stage.interrupt() && gameKey) || (link.view && onKey(screen, link.view, event))) consume(event);
    else link.leaveKey();
  });
  // Firefox clicks a button when Space comes up, even if its going down was consumed.
  stage.lights.element.addEventListener('keyup', (event) => {
    if (event.key === ' ') event.preventDefault();
  });

  window.addEventListener('focus', () => {
    stage.tellFocus();
    if (document.activeElement === document.body) screen.focus();
  });
  window.addEventListener('blur', () => {
    stage.interrupt();
    stage.tellFocus(false);
  });

  // Edit ▸ Undo and Redo reach a webview as these commands of its document.
  const edit = (Reflect.get(document, 'execCommand') as (name: string) => boolean).bind(document);
  Reflect.set(document, 'execCommand', (name: string) => {
    if ((name !== 'undo' && name !== 'redo') || document.activeElement?.matches('input')) return edit(name);
    run(name);
    return true;
  });
}

/** Returns whether the key was the page's own. */
function onKey({ stage, pages }: Screen, view: View, event: KeyboardEvent): boolean {
  const target = event.target as Element;
  const digit = isPlain(event) ? keypadCell(event, view.board.rules) : undefined;
  // There is nothing to find, though the tab has a find widget for the sake of its keybindings.
  if ((event.ctrlKey || event.metaKey) && !event.shiftKey && !event.altKey && event.key === 'f') return true;
  if (event.key === 'Escape') {
    // On the bare board it is the workbench's too, even while a key before it may be opening something.
    const covered = Boolean(view.page ?? view.sheet ?? view.rush) || view.editing;
    if ((covered || view.blind) && !(view.page && pages.back())) link.send({ type: 'escape' });
    return covered;
  }
  // The keybinding is Shift+/, which is not where every layout has its question mark.
  if (event.key === '?' && event.code !== 'Slash') {
    run('help');
    return true;
  }
  if (target.matches('select') && (view.page ?? digit === undefined)) return false;
  // A page that is on its way out takes no keys: they are meant for what follows it.
  if (view.page && !pages.leaving) {
    // Records is read and not walked, so its arrows scroll.
    if (view.page.kind === 'records' || !isPlain(event)) return false;
    if (['Home', 'End'].includes(event.key)) return focusEnd(pages.element, event.key === 'End');
    const arrow = arrowOf(event);
    return arrow ? focusToward(pages.element, arrow) : false;
  }

  const step = target.closest('.sheet') ? undefined : stepFor(event);
  const onBoard =
    target === document.body || view.page !== undefined || stage.lights.element.contains(target);
  const presses = digit !== undefined || (onBoard && isPlain(event) && [' ', 'Enter'].includes(event.key));
  if (step) link.send(step);
  else if (!presses) return false;
  else if (!event.repeat) stage.press(digit, true);
  stage.lights.viewport.reveal();
  stage.lights.focus();
  return true;
}
