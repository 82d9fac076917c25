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

/** WCAG's contrast ratio of two computed values that each begin with an `rgb()` color. */
export function contrast(...colours: [string, string]): number {
  const linear = (part: number) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4);
  const [a, b] = colours.map((colour) => {
    const [red, green, blue] = (colour.match(/\d+/g) ?? []).map((part) => linear(Number(part) / 255));
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  });
  return Math.max(a / b, b / a);
}
