// Reaches the workbench's own services from outside, so that neither the game nor VS Code needs a hook.
import type { BrowserContext, Page } from 'playwright-core';

type Words = string | { readonly value: string };

interface MenuAction {
  readonly enabled: boolean;
  readonly item?: { readonly id: string; readonly title: Words; readonly category?: Words };
}

/** The little that is used of VS Code's internals, by the names that it registers them under. */
interface Services {
  readonly commandService: { executeCommand(id: string, ...args: unknown[]): Promise<unknown> };
  readonly contextKeyService: { getContextKeyValue(key: string): unknown };
  readonly extensionService: { whenInstalledExtensionsRegistered(): Promise<boolean> };
  readonly lifecycleService: { when(phase: number): Promise<void> };
  readonly menuService: { getMenuActions(menu: object, context: object): [string, MenuAction[]][] };
  readonly taskService: { readonly isReconnected: boolean };
  readonly CommandPalette: object;
}

declare const workbenchServices: Promise<Services>;

/** The workbench files each service and menu in a Map as it starts. This listens until it has them all. */
export async function exposeServices(context: BrowserContext): Promise<void> {
  await context.addInitScript(() => {
    if (window !== top) return;
    const found = new Map<string, unknown>();
    const wanted = ['instantiationService', 'CommandPalette'];
    const names = ['command', 'contextKey', 'extension', 'lifecycle', 'menu', 'task'].map(
      (name) => `${name}Service`,
    );
    const set = Reflect.get(Map.prototype, 'set') as (key: unknown, value: unknown) => Map<unknown, unknown>;
    const filed = new Promise<void>((resolve) => {
      Map.prototype.set = function (key: unknown, value: unknown) {
        // A service's key is a function that prints as its name.
        const name = typeof key === 'function' || key === 'CommandPalette' ? String(key) : undefined;
        if (name && !found.has(name)) {
          if (names.includes(name)) set.call(found, name, key);
          if (wanted.includes(name)) set.call(found, name, value);
          if (found.size === names.length + wanted.length) {
            Map.prototype.set = set;
            resolve();
          }
        }
        return set.call(this, key, value);
      };
    });
    const get = (name: string) =>
      (
        found.get('instantiationService') as {
          invokeFunction(use: (accessor: { get(id: unknown): unknown }) => unknown): unknown;
        }
      ).invokeFunction((accessor) => accessor.get(found.get(name)));
    // A service is made when first asked for, so asking early would change how the window starts.
    const services = filed.then(() =>
      Object.defineProperties(
        { CommandPalette: found.get('CommandPalette') },
        Object.fromEntries(names.map((name) => [name, { get: () => get(name) }])),
      ),
    );
    Object.assign(window, { workbenchServices: services });
  });
}

/** Resolves once the window has restored its editors, registered its extensions and bound its terminal's keys. */
export function started(page: Page): Promise<void> {
  return page.evaluate(async () => {
    const RESTORED = 3;
    const { lifecycleService, extensionService, contextKeyService } = await workbenchServices;
    await lifecycleService.when(RESTORED);
    await extensionService.whenInstalledExtensionsRegistered();
    // On a busy machine this comes later, and until then those keys do nothing.
    while (!contextKeyService.getContextKeyValue('terminalProcessSupported'))
      await new Promise((resolve) => setTimeout(resolve, 15));
  });
}

/** Until this holds, Run Task does nothing and says nothing. */
export function tasksReady(page: Page): Promise<boolean> {
  return page.evaluate(async () => (await workbenchServices).taskService.isReconnected);
}

/** The id of the command that the palette would now list under this title. */
export function offered(page: Page, title: string): Promise<string | undefined> {
  return page.evaluate(async (wanted) => {
    const { menuService, contextKeyService, CommandPalette } = await workbenchServices;
    const text = (words?: Words) => (typeof words === 'object' ? words.value : words);
    return menuService
      .getMenuActions(CommandPalette, contextKeyService)
      .flatMap(([, actions]) => actions)
      .find(
        ({ enabled, item }) =>
          enabled && [text(item?.category), text(item?.title)].filter(Boolean).join(': ') === wanted,
      )?.item?.id;
  }, title);
}

/** Runs a command to its end. What it returns comes back if JSON can carry it. */
export function execute(page: Page, id: string, args: readonly unknown[]): Promise<unknown> {
  return page.evaluate(
    async ([command, given]) => {
      const result = await (await workbenchServices).commandService.executeCommand(command, ...given);
      try {
        return JSON.parse(JSON.stringify(result)) as unknown;
      } catch {
        return undefined;
      }
    },
    [id, args] as const,
  );
}

/** Starts a command and leaves it running, as the palette does. If it fails, the page logs why. */
export function begin(page: Page, id: string): Promise<void> {
  return page.evaluate(async (command) => {
    void (await workbenchServices).commandService.executeCommand(command);
  }, id);
}

export function contextKey(page: Page, key: string): Promise<unknown> {
  return page.evaluate(
    async (name) => (await workbenchServices).contextKeyService.getContextKeyValue(name),
    key,
  );
}
