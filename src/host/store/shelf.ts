import * as vscode from 'vscode';
import { t } from '@vscode/l10n';
import type { Loaded } from '../../game/saved/check';
import { warn } from '../notices';

const FIRST_RETRY = 500;
const LAST_RETRY = 30_000;

/** How a shelf reaches the player and the disk. */
export interface Keeper {
  /** Where data that cannot be read is kept aside. */
  readonly folder: vscode.Uri;
  warn(message: string, file?: vscode.Uri): void;
}

export function keeperFor(context: vscode.ExtensionContext): Keeper {
  return {
    folder: context.globalStorageUri,
    warn(message, file) {
      warn(message, file && { [t('Show File')]: () => vscode.window.showTextDocument(file) });
    },
  };
}

/** One stored value. It never overwrites what it cannot read, and never gives up on a write. */
export class Shelf<T> implements vscode.Disposable {
  /** Unreadable data, until a copy of it is safe. */
  private unread: { readonly data: unknown; readonly newer: boolean } | undefined;
  /** The value that the memento has yet to accept. */
  private pending: { readonly value: unknown } | undefined;
  /** The last data read, so that the same is not checked twice. */
  private last: { readonly data: unknown; readonly value: T } | undefined;
  private keeping = false;
  private failures = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly memento: vscode.Memento,
    private readonly key: string,
    private readonly parse: (stored: unknown) => Loaded<T>,
    private readonly keeper: Keeper,
  ) {}

  read(): T | undefined {
    const data = this.pending ? this.pending.value : this.memento.get(this.key);
    if (this.last && this.last.data === data) return this.last.value;
    const loaded = this.parse(data);
    if (loaded.kind === 'loaded') return (this.last = { data, value: loaded.value }).value;
    if (loaded.kind !== 'none') {
      this.unread = { data, newer: loaded.kind === 'newer' };
      void this.write(undefined);
    }
    return undefined;
  }

  /** Resolves when the memento has it, or it waits to be tried again. */
  write(value: unknown): Promise<void> {
    this.pending = { value };
    return this.flush();
  }

  dispose(): void {
    clearTimeout(this.timer);
  }

  private async flush(): Promise<void> {
    if (this.keeping) return;
    clearTimeout(this.timer);
    try {
      if (this.unread) await this.keepAside(this.unread);
      const { pending } = this;
      if (pending) await this.memento.update(this.key, pending.value);
      if (this.pending === pending) this.pending = undefined;
      this.failures = 0;
    } catch (error) {
      if (this.failures === 0) {
        this.keeper.warn(
          t(
            'Lights Out could not save, and will keep trying: {0}',
            error instanceof Error ? error.message : String(error),
          ),
        );
      }
      clearTimeout(this.timer);
      this.timer = setTimeout(
        () => void this.flush(),
        Math.min(LAST_RETRY, FIRST_RETRY * 2 ** this.failures++),
      );
    }
  }

  private async keepAside({ data, newer }: { data: unknown; newer: boolean }): Promise<void> {
    // Two stores may have the same key.
    const name = `${this.key}-${Date.now()}-${Math.random().toString(36).slice(2, 8)}.json`;
    const file = vscode.Uri.joinPath(this.keeper.folder, name);
    this.keeping = true;
    try {
      await vscode.workspace.fs.writeFile(file, new TextEncoder().encode(JSON.stringify(data)));
    } finally {
      this.keeping = false;
    }
    this.unread = undefined;
    this.keeper.warn(
      newer
        ? t('Lights Out found a save from a newer version. It is kept aside in a file, and you can play on.')
        : t('Lights Out found a damaged save. It is kept aside in a file, and you can play on.'),
      file,
    );
  }
}
