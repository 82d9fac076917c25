import type { Refusal } from '../notation/refusal';
import type { Draft } from './draft';
import { countLines } from './tree';

/** Notations that give numbers and no picture, each known by a few of its items. */
const OPAQUE = {
  masks:
    /(?:\b0x|\$|&h)[\da-f]{2,16}[ul]{0,3}\b|\b\d[\da-f]{1,8}h, ?\d[\da-f]{1,8}h\b|\b0x[\da-f]\W{1,3}0x[\da-f]\b/i,
  coordinates:
    /(?:[[({"']\s{0,40}(?:\W?[a-z]+\W{1,3})?\d\d?(?:-|,\s{0,40})(?:\W?[a-z]+\W{1,3})?\d\d?\s{0,40}[\])}"'][\s,;]{0,40}){2}|^(?: ?\d\d?[ ,]+\d\d? ?(?:\n|;|$)){3}|^(?:(?:r\d\d?c|[A-J])\d\d?(?:[ ,]{1,9}|$)){3}/,
  numbers: /\b(?=\d*[2-9])(?:(?:[4-9]|[1-9]\d{1,9})[\s,]{1,40}(?:\d{1,2}[\s,]{1,40}){0,3}){2}\d+/,
};

export function opaque(text: string, line: number): Refusal | undefined {
  const refusals = (['masks', 'coordinates', 'numbers'] as const).flatMap((cause) => {
    const match = OPAQUE[cause].exec(text.slice(0, 20_000));
    if (!match) return [];
    const found = match[0].trim().replace(/\s+/g, ' ');
    return { cause, found, line: line + countLines(text.slice(0, match.index)) };
  });
  return refusals.sort((a, b) => a.line - b.line).at(0);
}

/** A better reason, if the cells that could not be read are in a notation that does not say where lights are. */
export function reasonFor(refusal: Refusal, { rows, line, nested, flat }: Draft): Refusal {
  if (!['flat', 'symbol', 'too-high', 'ragged', 'unclear', 'stated'].includes(refusal.cause)) return refusal;
  const texts = flat ? [flat.slice(0, 1800)] : rows.slice(0, 9).map(({ text }) => text.slice(0, 200));
  const better = opaque(nested === undefined ? texts.join('\n') : `[${texts.join('][')}]`, line);
  const precise =
    better?.cause === 'numbers' && rows.length > 1 && ['symbol', 'stated'].includes(refusal.cause);
  return better && !precise ? better : refusal;
}
