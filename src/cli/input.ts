import { createReadStream } from 'node:fs';
import { finish } from '../engine/work';
import { LIMITS } from '../notation/limits';
import { decode } from '../reader/decode';
import { read, type Found, type Options } from '../reader/read';
import { isSquare } from '../reader/row';
import { explain, quote } from '../words/refusals';
import { Misuse } from './flags';

/** The text of a file, or of standard input for `-`. */
export async function textIn(file: string): Promise<string> {
  if (file === '-' && process.stdin.isTTY) throw new Misuse('give a file, or pipe a board in; see --help');
  const chunks: Buffer[] = [];
  let length = 0;
  try {
    for await (const chunk of (file === '-'
      ? process.stdin
      : createReadStream(file)) as AsyncIterable<Buffer>) {
      chunks.push(chunk);
      if ((length += chunk.length) > LIMITS.text) break;
    }
  } catch (error) {
    throw new Misuse(
      `cannot read ${JSON.stringify(file)}: ${(error as Error).message.replace(/^\w+: |,.*$/gs, '')}`,
    );
  }
  if (length > LIMITS.text)
    throw new Misuse(`the input is larger than ${LIMITS.text / 1e6} MB, which is the limit`);
  return decode(Buffer.concat(chunks));
}

/** All the boards of a text, or none: output with one missing would be taken for the whole. */
export function boardsIn(text: string, options: Options, where = ''): Found {
  const reading = finish(read(text, options));
  if (reading.kind === 'unclear' && options.counts)
    throw new Misuse(
      `${where}an answer gives each cell's presses as a digit, not as ${reading.symbols.map(quote).join(' and ')}`,
    );
  if (reading.kind !== 'boards') throw new Misuse(where + explain(reading.refusal, 'shell'));
  const { boards, broken } = reading;
  if (broken.length === 0) return reading;
  const [{ title, refusal }] = broken;
  if (options.counts && refusal.cause === 'answer-only')
    throw new Misuse(
      `${where}line ${refusal.line}: this record has no answer; give it under the key "presses"`,
    );
  const tally = `${broken.length} of ${broken.length + boards.length} boards cannot be read`;
  throw new Misuse(`${where}${tally}: ${title && `"${quote(title)}", `}${explain(refusal, 'shell')}`);
}

/** What the text may have meant instead, and how to say so. */
export function doubtsOn({ boards, unheeded }: Found): string[] {
  const { board, line, orSide: side } = boards.find(({ orSide }) => orSide) ?? boards[0];
  const { rows, columns } = board.rules.shape;
  const column = boards.find(
    ({ board: { rules } }) => rules.shape.columns === 1 && isSquare(rules.shape.rows),
  );
  const root = column && Math.sqrt(column.board.cells.length);
  return [
    root &&
      `line ${column.line}: read as a board of one column; if it is a square, put the line ${root}x${root} above it`,
    side &&
      `${boards.length > 1 ? `line ${line}: ` : ''}read as one ${rows}×${columns} board; if each row is a board, put the line ${side}x${side} above them`,
    unheeded &&
      `line ${unheeded.line}: "${unheeded.found}" was not taken as a rule; if it is one, give --wrap`,
  ].filter((doubt) => typeof doubt === 'string');
}
