import { t } from '@vscode/l10n';
import { MOST_ORDERED, type Clash } from '../engine/rules';
import type { FlipPart, Limit, Refusal } from '../notation/refusal';

/** Who reads the message. Only the shell has flags. */
export type Where = 'editor' | 'shell';

/** A piece of the user's text, made short and printable for a message. */
export function quote(text: string): string {
  const shown = text.length > 20 ? `${text.slice(0, 20)}…` : text;
  return shown.replace(
    /[\p{C}\p{Zl}\p{Zp}]/gu,
    (char) => `U+${(char.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}`,
  );
}

/** One line with the place and the cause. It follows a colon, so it has no capital and no full stop. */
export function explain(refusal: Refusal, where: Where): string {
  const cause = causeOf(refusal, where);
  return refusal.line === undefined ? cause : t('line {0}: {1}', refusal.line, cause);
}

/** A sentence on why two choices make no game together. */
export function explainClash(clash: Clash): string {
  const reason = clashOf(clash);
  return `${reason[0].toUpperCase()}${reason.slice(1)}.`;
}

function clashOf(clash: Clash): string {
  switch (clash) {
    case 'form-pattern':
      return t('on a hexagon or the cube, a press can only change a light and its neighbors');
    case 'form-wrap':
      return t('a hexagon or the cube has no opposite edges to wrap');
    case 'shapes-wrap':
      return t('a board with shapes of its own cannot wrap');
    case 'keypad':
      return t('this pattern needs a 3×3 board with no holes');
    case 'ring':
      return t('the ring goal needs a rectangle with no holes');
    case 'order-colours':
      return t('Lit Only and Toggle need two colors');
    case 'order-goal':
      return t('Lit Only and Toggle are won with all lights off');
    case 'order-size':
      return t('Lit Only and Toggle take at most {0} lights', MOST_ORDERED);
  }
}

function limitOf(limit: Limit, most: number): string {
  switch (limit) {
    case 'text':
      return t('the text is longer than {0} characters, which is the limit', most);
    case 'lines':
      return t('the text has more than {0} lines, which is the limit', most);
    case 'nesting':
      return t('brackets are nested more than {0} deep, which is the limit', most);
    case 'boards':
      return t('the text has more than {0} boards, which is the limit', most);
    case 'cells':
      return t('the text has more than {0} cells, which is the limit', most);
    case 'reach':
      return t('the presses reach more than {0} cells in all, which is the limit', most);
    case 'offsets':
      return t('a press reaches more than {0} cells, which is the limit', most);
  }
}

function partOf(part: FlipPart): string {
  return part === 'matrix' ? t('matrix') : t('grid');
}

function causeOf(why: Refusal, where: Where): string {
  switch (why.cause) {
    case 'limit':
      return limitOf(why.of, why.most);
    case 'size':
      return t(
        'the board is {0}×{1}, and the limit for these rules is {2}×{2}',
        why.rows,
        why.columns,
        why.most,
      );
    case 'clash':
      return why.clash === 'keypad' && (why.rows !== 3 || why.columns !== 3)
        ? t('the {0} pattern needs a 3×3 board, not {1}×{2}', why.pattern, why.rows, why.columns)
        : clashOf(why.clash);
    case 'code-mistyped':
      return t('the share code fails its check: it is mistyped or cut short');
    case 'code-newer':
      return where === 'editor'
        ? t(
            'the share code is from a newer version of Lights Out ({0}): update the extension',
            quote(why.prefix),
          )
        : t('the share code is from a newer version of Lights Out ({0})', quote(why.prefix));
    case 'flip-digit':
      return t(
        'the {0} at place {1} of the Flip {2} is not a hexadecimal digit',
        quote(why.symbol),
        why.place,
        partOf(why.part),
      );
    case 'flip-length':
      return t('the Flip {0} has {1} digits, not {2}', partOf(why.part), why.found, why.expected);
    case 'flip-padding':
      return t('the Flip {0} is not padded with zeros', partOf(why.part));
  }
}
