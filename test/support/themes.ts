import type { Frame } from 'playwright-core';
import type { Player } from './player';
import { until } from './until';

const THEMES = {
  'Default Light Modern': /vscode-light/,
  'Default High Contrast': /^(?!.*-light).*vscode-high-contrast/,
  'Default High Contrast Light': /vscode-high-contrast-light/,
  'Default Dark Modern': /vscode-dark/,
};

/** All that VS Code tells a page of its theme. */
export interface Theme {
  readonly name: string;
  readonly variables: string;
  readonly classes: string;
}

/** Switches the real editor through four themes, once: that is slow, and `wear` is not. */
export async function collectThemes(player: Player): Promise<Theme[]> {
  const themes: Theme[] = [];
  for (const [name, look] of Object.entries(THEMES)) {
    player.workbench.configure({ 'workbench.colorTheme': name });
    const classes = (await until(() => player.view.locator('body').getAttribute('class'), look)) ?? '';
    themes.push({
      name,
      classes,
      variables: (await player.view.locator('html').getAttribute('style')) ?? '',
    });
  }
  return themes;
}

export function wear(frame: Frame, theme: Theme): Promise<void> {
  return frame.evaluate(({ variables, classes }) => {
    document.documentElement.style.cssText = variables;
    document.body.className = classes;
  }, theme);
}
