import type { Work } from '../engine/work';

/** A file's bytes as text: UTF-8, UTF-16 or UTF-32 with or without a mark, else Windows-1252. */
export function decode(bytes: Uint8Array): string {
  const zeros = [0, 0, 0, 0];
  const sample = bytes.subarray(0, 4096);
  sample.forEach((byte, i) => (zeros[i % 4] += Number(byte === 0)));
  const units = sample.length / 4;
  const wide = units >= 1 && bytes.length % 4 === 0 && zeros[1] + zeros[2] > units;
  if (wide && (zeros[0] === units || zeros[3] === units)) return fromUtf32(bytes, zeros[3] === units);
  const mark = (bytes[0] << 8) | bytes[1];
  const [even, odd] = [zeros[0] + zeros[2], zeros[1] + zeros[3]];
  if (mark === 0xfffe || (mark !== 0xfeff && odd > units / 4 && odd > even))
    return new TextDecoder('utf-16le').decode(bytes);
  if (mark === 0xfeff || even > units / 4) return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

function fromUtf32(bytes: Uint8Array, littleEndian: boolean): string {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const points = new Uint32Array(bytes.length / 4).map((_, i) =>
    Math.min(view.getUint32(4 * i, littleEndian), 0x10ffff),
  );
  let text = '';
  for (let at = 0; at < points.length; at += 4096)
    text += String.fromCodePoint(...points.subarray(at, at + 4096));
  return text;
}

/** Invisible marks, terminal colour codes and the end-of-file mark of DOS, and then what has a plain relative. */
const UNUSUAL =
  // eslint-disable-next-line no-control-regex -- these are the characters to remove
  /((?:[\u200b-\u200f\u2060\ufeff\uffff\u00ad\x1a]|\p{Variation_Selector}|\u20e3|\p{Emoji_Modifier}){1,999}|\x1b\[[\d;]{0,20}m)|[‘’“”\uff01-\uff5e]/gu;
const STRETCH = 30_000;

const NOTEBOOK = /^\{\s+"cells": \[\s+\{[^]*"cell_type"/;

/** Jupyter keeps each line of a cell as a string on a line of its own. Any other line becomes a word of prose. */
const inNotebook = (line: string) =>
  /^ *"((?:[^"\\]|\\.)*?)(?:\\n)?",?$/.exec(line)?.[1].replace(/\\(["\\])/g, '$1') ?? 'field';

/** A backtick that ends every row opens no string. */
const TICKED = /^[ \t]{0,80}[^\s`=(,][^`=(\r\n\u2028\u2029]{0,999}`$(?<! `)/gm;
const TICKED_ROWS = new RegExp(`(?:${TICKED.source}\\r?\\n){3}`, 'm');

/** Plain characters in place of their typographic, full-width and invisible relatives. */
export function* normalise(text: string): Work<string> {
  const [parts, notebook] = [[] as string[], NOTEBOOK.test(text.slice(0, 999))];
  const ticked = TICKED_ROWS.test(`${text.slice(0, STRETCH)}\n`);
  for (let from = 0, to: number; from < text.length; from = to) {
    // A stretch ends after a line where it can, so that it splits no line end and no character.
    to = from + STRETCH;
    to += text.slice(to, to + STRETCH).indexOf('\n') + 1 || Number((text.codePointAt(to - 1) ?? 0) > 0xffff);
    const own = text.slice(from, to);
    const stretch = ticked ? own.replace(TICKED, (row) => row.slice(0, -1)) : own;
    parts.push(
      (notebook ? stretch.replace(/.+/g, inNotebook) : stretch)
        .replace(/\r\r?\n|[\r\v\f\u0085\u2028\u2029]/g, '\n')
        .replace(/[^\S \t\n\ufeff]/g, ' ')
        // Replacing by a string leaves a tree of pieces, many times the text's size. This one comes last, and joins them.
        .replace(UNUSUAL, (char, invisible) =>
          invisible ? '' : char < '\uff01' ? '"' : String.fromCharCode(char.charCodeAt(0) - 0xfee0),
        ),
    );
    yield;
  }
  return parts.join('');
}
