import { host, keepCursor, run } from './host';
import { consume, cursorAfter, isPlain, keypadCell } from './keys';
import type { Page } from './page';

/**
 * The keys of the grid, and what any input interrupts. The letters and Ctrl+Z are not here: they
 * are keybindings, which VS Code turns into commands.
 */
export function listen(page: Page): void {
  const { grid, demo, autoplay, element } = page;
  let interrupting = false;

  /** Returns whether the input had something to stop, in which case it does nothing else. */
  const interrupt = () => {
    const busy = demo.frame !== undefined || autoplay.playing;
    page.effects.stop();
    demo.stop();
    autoplay.stop();
    return busy;
  };

  document.addEventListener('pointerdown', () => {
    element.classList.add('pointing');
    interrupting = interrupt();
  });
  document.addEventListener('wheel', interrupt, { passive: true });
  document.addEventListener(
    'click',
    (event) => {
      if (interrupting || interrupt()) consume(event);
      interrupting = false;
    },
    true,
  );
  // After a click on a button the arrows should still play.
  document.addEventListener('click', (event) => {
    if (event.detail > 0 && !(event.target as Element).closest('select, .sheet .body')) grid.focus();
    keepCursor(grid.cursor);
  });

  document.addEventListener('keydown', (event) => {
    if (['Shift', 'Control', 'Meta', 'Alt'].includes(event.key)) return;
    element.classList.remove('pointing');
    interrupting = false;
    const gameKey = isPlain(event) ? !/^(F\d+|Tab)$/.test(event.key) : /^[zy]$/i.test(event.key);
    if ((interrupt() && gameKey) || onKey(page, event)) consume(event);
  });
  // Firefox clicks a button when Space comes up, even if its going down was consumed.
  grid.element.addEventListener('keyup', (event) => {
    if (event.key === ' ') event.preventDefault();
  });

  window.addEventListener('focus', () => {
    host.postMessage({ type: 'focus', focused: true });
    if (document.activeElement === document.body) grid.focus();
  });
  window.addEventListener('blur', () => {
    host.postMessage({ type: 'focus', focused: false });
    interrupt();
  });
}

/** Returns whether the key was the page's own. */
function onKey(page: Page, event: KeyboardEvent): boolean {
  const { grid, view } = page;
  if (!view) return false;
  const { rules } = view.board;
  const target = event.target as Element;
  if (target.matches('select') && keypadCell(event, rules) === undefined) return false;
  // The keybinding is Shift+/, which is not where every layout has its question mark.
  if (event.key === '?' && event.code !== 'Slash') {
    run('help');
    return true;
  }
  if (event.key === 'Escape' && (view.sheet ?? view.origin.kind === 'draft')) {
    run(view.sheet ? 'closeSheet' : 'cancelEdit');
    return true;
  }
  const moved = target.closest('.sheet') ? undefined : cursorAfter(event, grid.cursor, rules);
  const onBoard = target === document.body || grid.element.contains(target);
  const pressed = !isPlain(event)
    ? undefined
    : onBoard && [' ', 'Enter'].includes(event.key)
      ? grid.cursor
      : keypadCell(event, rules);
  const cell = moved ?? pressed;
  if (cell === undefined) return false;
  if (moved === undefined && !event.repeat) page.press([cell]);
  grid.moveTo(cell, 'shapes' in rules.pattern);
  keepCursor(cell);
  return true;
}
