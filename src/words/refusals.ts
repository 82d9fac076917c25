import { t } from '@vscode/l10n';
import { MOST_ORDERED, type Clash } from '../engine/rules';
import type { FlipPart, Limit, Refusal } from '../notation/refusal';

/** Who reads the message. Only the shell has flags. */
export type Where = 'editor' | 'shell';

/** A piece of the user's text, made short and printable for a message. */
export function quote(text: string): string {
  const shown = text.length > 20 ? `${text.slice(0, 20)}…` : text;
  return shown
    .replaceAll('\t', ' ')
    .replace(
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
  return `${capitalised(clashOf(clash))}.`;
}

export const capitalised = (text: string) => text[0].toUpperCase() + text.slice(1);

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
    case 'rows':
      return t('the text has more than {0} rows or records, which is the limit', most);
    case 'items':
      return t('a list has more than {0} strings or lists in it, which is the limit', most);
    case 'brackets':
      return t('the text has more than {0} pairs of brackets, which is the limit', most);
    case 'side':
      return t('the board is larger than {0}×{0}, which is the limit', most);
    case 'nesting':
      return t('brackets nest more than {0} deep, which is the limit', most);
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

function counted(of: 'boards' | 'cells' | 'columns' | 'digits' | 'rows', count: number): string {
  const [one, many] = {
    boards: [t('1 board'), t('{0} boards', count)],
    cells: [t('1 cell'), t('{0} cells', count)],
    columns: [t('1 column'), t('{0} columns', count)],
    digits: [t('1 digit'), t('{0} digits', count)],
    rows: [t('1 row'), t('{0} rows', count)],
  }[of];
  return count === 1 ? one : many;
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
      return t('the Flip {0} has {1}, not {2}', partOf(why.part), counted('digits', why.found), why.expected);
    case 'flip-padding':
      return t('the Flip {0} is not padded with zeros', partOf(why.part));
    case 'flip-seed':
      return t('this is a Flip seed or part of an ID. A game ID is WxH:MATRIX,GRID on one line');
    case 'flip-save':
      return t('the saved Flip game is damaged or cut short, at "{0}"', quote(why.found));
    case 'flip-game':
      return t('this is a saved game of {0}, not of Flip', quote(why.found));
    case 'rule':
      return t(
        '"{0}" is no pattern or other rule. Rules read like "Lights Out: 3 colors, knight pattern, wrap"',
        quote(why.found),
      );
    case 'rule-twice':
      return t('"{0}" and a later rule cannot both hold. Give one of them', quote(why.found));
    case 'rule-unplaced':
      return t(
        'nothing shows which boards "{0}" is for. Write "Lights Out: wrap" above each of them instead',
        quote(why.found),
      );
    case 'rule-alone':
      return t('no board follows these rules. Put them above their board');
    case 'no-board':
      return why.document ? t('no board found. If there is one, give its lines alone') : t('no board found');
    case 'brackets':
      return why.found === '"'
        ? t('the quotation marks do not match')
        : t('the brackets do not match: this {0} has no partner', quote(why.found));
    case 'leftover':
      return t('this looks like a row of the board, but is not a clean one: {0}', quote(why.found));
    case 'not-a-board':
      return t('this item of a list of boards holds no board');
    case 'answer-only':
      return t('this record has a solution but no board');
    case 'not-a-row':
      return why.found
        ? t('a row of this array is {0}', quote(why.found))
        : t('a row of this array has no cells');
    case 'masks':
      return t(
        '{0} is a hexadecimal mask, which does not say the width or the order of its bits. Give rows of 0 and 1',
        quote(why.found),
      );
    case 'coordinates':
      return t(
        '{0} looks like a list of coordinates, which leaves the board’s size or numbering open. Give rows of 0 and 1',
        quote(why.found),
      );
    case 'numbers':
      return t(
        '{0} looks like masks or the numbers of cells, which leave the board’s size or numbering open. Give rows of 0 and 1',
        quote(why.found),
      );
    case 'ragged':
      return t('row {0} has {1}, not {2}', why.row, counted('cells', why.found), why.expected);
    case 'stated':
      return why.of === 'boards'
        ? t('the text says {0}, but has {1}', counted(why.of, why.expected), why.found)
        : t('the text says {0}, but the board has {1}', counted(why.of, why.expected), why.found);
    case 'form':
      return why.form === 'cube'
        ? t('the cube has {0} rows, not {1}', why.expected, why.found)
        : t('a hexagon with this first row has {0}, not {1}', counted('rows', why.expected), why.found);
    case 'flat':
      return t(
        '{0} cells in one line, so the width is unknown. Put each row on a line of its own',
        why.found,
      );
    case 'short-row':
      return t('this is shorter than the other rows, and is no size or board by itself');
    case 'open-frame':
      return t('the frame is not closed below this row, so rows may be missing');
    case 'side-by-side':
      return t('these look like boards side by side. Put one under the other');
    case 'spaces':
      return t('spaces seem to stand for dark cells. Write a dot for each');
    case 'all-holes':
      return t('the board is nothing but holes');
    case 'symbol':
      return t(
        'the {0} at row {1}, column {2} is not one of this board’s symbols. Give a lit or a dark cell there',
        quote(why.symbol),
        why.row,
        why.column,
      );
    case 'empty':
      return t('the cell at row {0}, column {1} is empty', why.row, why.column);
    case 'too-high': {
      const cause = t(
        'the {0} at row {1}, column {2} is too high for {3} colors',
        why.symbol,
        why.row,
        why.column,
        why.colours,
      );
      return where === 'shell' && why.needed <= 4
        ? t('{0}. If there are more, give --colours {1}', cause, why.needed)
        : cause;
    }
    case 'colours':
      return t('the board has more than {0} colors', why.colours);
    case 'unclear': {
      const [first, second] = why.symbols.map(quote);
      const question =
        why.symbols.length > 1
          ? t('which of {0} and {1} is lit?', first, second)
          : t('is {0} lit or dark?', first);
      return where === 'shell' ? t('{0} Name the lit symbol with --on SYMBOL', question) : question;
    }
    case 'not-lit':
      return t(
        '{0} is said to be lit, but the board has only {1} and {2}',
        ...[why.told || '""', ...why.symbols].map(quote),
      );
  }
}
