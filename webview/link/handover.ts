import type { Chosen } from '../pages/gallery';
import { host } from './host';

/* VS Code makes a new page, from the same HTML, each time that the tab comes back into view. */

/** What only the page knows, and leaves for the next. Each part has a `key`, which says what it is about. */
export interface Handover {
  readonly board?: Readonly<{ key: string; left: number; top: number }>;
  readonly sheet?: Readonly<{ key: string; top: number }>;
  /** The game that was chosen last. */
  readonly gallery?: Readonly<{ key: string; card: string }>;
  readonly punching?: Readonly<{ key: string }>;
  readonly page?: Readonly<{
    key: string;
    top: number;
    outerScroll: number;
    focused: string | undefined;
    monthsBack: number;
    chosen: Chosen | undefined;
  }>;
}

const inherited = host.getState() as Handover | undefined;
export const isFirstPage = inherited === undefined;

let kept = inherited ?? {};
const asked = new Set<keyof Handover>();
host.setState(kept);

/** What the last page left, if this page's first question on that part is about the same thing. */
export function takeOver<Part extends keyof Handover>(part: Part, key: string): Handover[Part] {
  const first = !asked.has(part);
  asked.add(part);
  return first && kept[part]?.key === key ? kept[part] : undefined;
}

export function handOver(parts: Handover): void {
  const differs = ([part, value]: [string, unknown]) =>
    JSON.stringify(value) !== JSON.stringify(kept[part as keyof Handover]);
  if (Object.entries(parts).some(differs)) host.setState((kept = { ...kept, ...parts }));
}
