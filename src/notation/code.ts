import { t } from '@vscode/l10n';
import type { Board } from '../engine/board';
import { cellCount, COLOURS, customPattern, GOALS, isCustom, NAMED_PATTERNS, type Pattern } from '../engine/rules';
import { checkReach, checkRules } from './limits';
import { quote, Refusal } from './refusal';

/* The share code: rules and position as bits, in Crockford's base 32. See docs/formats.md. */

const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const CUSTOM = 15;
const CHECK_SYMBOLS = 4;

/** Finds a share code of any version in a line of text or a link. */
export const SHARE_CODE = /\bLO\d{1,3}-[0-9a-z-]+/i;

export function toCode({ rules, cells }: Board): string {
  const bits: number[] = [];
  const put = (value: number, width: number) => {
    while (width-- > 0) bits.push((value >> width) & 1);
  };
  /** Elias gamma, for numbers from 1 that are mostly small. */
  const putSmall = (value: number) => {
    put(value, 2 * (32 - Math.clz32(value)) - 1);
  };
  const { pattern } = rules;
  putSmall(rules.rows);
  putSmall(rules.columns);
  put(rules.colours - 2, 2);
  put(isCustom(pattern) ? CUSTOM : NAMED_PATTERNS.indexOf(pattern), 4);
  put(Number(rules.wrap), 1);
  put(GOALS.indexOf(rules.goal), 2);
  for (const colour of cells) put(colour, rules.colours === 2 ? 1 : 2);
  if (isCustom(pattern) && 'shapes' in pattern) {
    pattern.shapes.forEach((shape, cell) => {
      putSmall(shape.length + 1);
      shape.forEach((reached, i) => {
        if (i === 0) put(Number(reached < cell), 1);
        putSmall(i === 0 ? Math.abs(reached - cell) + 1 : reached - shape[i - 1]);
      });
    });
  }
  const symbols = new Array<number>(Math.ceil(bits.length / 5)).fill(0);
  bits.forEach((bit, i) => (symbols[Math.floor(i / 5)] |= bit << (4 - (i % 5))));
  return `LO1-${[...symbols, ...check(symbols)].map((symbol) => ALPHABET[symbol]).join('')}`;
}

export function fromCode(code: string): Board {
  const [prefix, ...groups] = code.toUpperCase().split('-');
  if (prefix !== 'LO1')
    throw new Refusal(t('the share code is from a newer version of Lights Out ({0})', quote(prefix)));
  const symbols = Array.from(groups.join('').replace(/O/g, '0').replace(/[IL]/g, '1'), (char) =>
    ALPHABET.indexOf(char),
  );
  const given = symbols.splice(-CHECK_SYMBOLS);
  const mistyped = () => new Refusal(t('the share code fails its check: it is mistyped or cut short'));
  if (symbols.includes(-1) || check(symbols).join() !== given.join()) throw mistyped();

  let at = 0;
  const take = (width: number) => {
    if (at + width > symbols.length * 5) throw mistyped();
    let value = 0;
    for (; width > 0; width--, at++)
      value = 2 * value + ((symbols[Math.floor(at / 5)] >> (4 - (at % 5))) & 1);
    return value;
  };
  const takeSmall = () => {
    let zeros = 0;
    while (take(1) === 0) if (++zeros > 15) throw mistyped();
    return 2 ** zeros + take(zeros);
  };
  const [rows, columns, colours] = [takeSmall(), takeSmall(), COLOURS.at(take(2))];
  const [index, wrap, goal] = [take(4), take(1) === 1, GOALS[take(2)]];
  const named = index === CUSTOM ? customPattern([]) : NAMED_PATTERNS.at(index);
  if (!named) throw new Refusal(t('the share code has a pattern from a newer version of Lights Out'));
  if (!colours) throw mistyped();
  const rules = { rows, columns, colours, pattern: named, wrap, goal };
  checkRules(rules);
  const cells = new Uint8Array(cellCount(rules)).map(() => take(colours === 2 ? 1 : 2));
  if (cells.some((colour) => colour >= colours)) throw mistyped();

  function takeShapes(): Pattern {
    let reached = 0;
    const shapes = Array.from(cells, (_, cell) => {
      const length = takeSmall() - 1;
      checkReach((reached += length));
      const shape: number[] = [];
      while (shape.length < length) {
        const last = shape.at(-1);
        shape.push(last === undefined ? cell + (take(1) ? -1 : 1) * (takeSmall() - 1) : last + takeSmall());
      }
      if (shape.some((other) => other < 0 || other >= cells.length)) throw mistyped();
      return shape;
    });
    return customPattern(shapes);
  }
  return { rules: index === CUSTOM ? { ...rules, pattern: takeShapes() } : rules, cells };
}

/** A 20-bit CRC. It catches every error that stays within four neighbouring symbols. */
function check(symbols: readonly number[]): number[] {
  let crc = 0xfffff;
  for (const symbol of symbols) {
    crc ^= symbol << 15;
    for (let bit = 0; bit < 5; bit++) crc = ((crc << 1) ^ (crc & 0x80000 ? 0xc1acf : 0)) & 0xfffff;
  }
  return [15, 10, 5, 0].map((shift) => (crc >> shift) & 31);
}
