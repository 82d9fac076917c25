import { t } from '@vscode/l10n';

/** Text that cannot be used. The message is one line for the user, with the cause and the place. */
export class Refusal extends Error {}

/** A piece of the user's text, made short and printable for a message. */
export function quote(text: string): string {
  const shown = text.length > 20 ? `${text.slice(0, 20)}…` : text;
  return shown.replace(
    /\p{C}/gu,
    (char) => `U+${(char.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}`,
  );
}

/** Runs `read`, and starts any refusal from it with the line's number. */
export function atLine<T>(line: number, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (error instanceof Refusal) error.message = t('line {0}: {1}', line, error.message);
    throw error;
  }
}
