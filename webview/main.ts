import { config } from '@vscode/l10n';
import type { HostMessage } from '../src/protocol';
import { boot, host, isFirstPage, restored } from './host';
import { listen } from './input';
import { Page } from './page';

if (boot.strings) config({ contents: boot.strings });

const page = new Page();
page.configure(boot.settings);
document.body.append(page.element);
listen(page);
if (isFirstPage) page.receive({ type: 'snapshot', ack: 0, snapshot: boot.snapshot });
window.addEventListener('message', ({ data }: MessageEvent<HostMessage>) => {
  page.receive(data);
});
host.postMessage({ type: 'ready', focused: document.hasFocus(), recent: restored.recent });
