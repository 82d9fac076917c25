import assert from 'node:assert/strict';
import fc from 'fast-check';
import type { Board } from '../../src/engine/board';
import { finish } from '../../src/engine/work';
import { toCode } from '../../src/notation/code';
import { read } from '../../src/reader/read';
import { picture } from '../support/boards';
import { anyPosition, outcome } from '../support/reading';

/** Each `@` stands for a code. */
const PLACES = [
  '{"code":"@"}',
  '{\n  "name": "a",\n  "code": "@",\n  "size": [4, 4]\n}',
  '{"code":"@","solution":[[0,1,0],[1,1,1],[0,1,0]]}',
  '{"text":"Try this: @ It is fun"}',
  'const level = {id: 1, code: `@`};',
  '<level code="@"/>',
  '<a href="vscode://lights-out.lights-out/open?code=@">play</a>',
  '<tr><td>Hook</td><td>@</td></tr>',
  '["@","@"]',
  "['@',\n '@']",
  '[@, @]',
  '["easy","@","hard","@",""]',
  '<table>\n<tr><th>Name</th><th>Code</th></tr>\n<tr><td>A</td><td>@</td></tr>\n<tr><td>B</td><td>@</td></tr>\n</table>',
  '[{"user":"ann","text":"try @"},\n{"user":"bob","text":"nice one"},\n{"user":"ann","text":"and @"}]',
  'Try @ or @',
  '[{"name":"a","code":"@"},{"name":"b","code":"@"}]',
  '[{"name":"5x5: Cross","id":"LO001","code":"@"},{"name":"5x5#1","format":"LO1","code":"@"}]',
  '{"rows":[{"cells":"@"},{"cells":"@"}]}',
  '<levels><level>@</level><level>@</level></levels>',
  'name,code\na,"@"\nb,"@"',
  'codes:\n  - "@"\n  - "@"',
];
const FLIP = '3x3:d074191345d1644c17058,';

function boardsIn(place: string, codes: readonly string[]): Board[] {
  const text = codes.reduce((filled, code) => filled.replace('@', code), place);
  const reading = finish(read(text));
  assert.ok(reading.kind === 'boards' && reading.broken.length === 0, text);
  assert.equal(reading.boards.length, place.split('@').length - 1, text);
  return reading.boards.map(({ board }) => board);
}

describe('a code within other text', () => {
  it('is read wherever it stands, and so is the next', () => {
    const anyTwo = fc.uniqueArray(anyPosition(3, 6), { minLength: 2, maxLength: 2, selector: toCode });
    fc.assert(
      fc.property(anyTwo, (boards) => {
        const codes = boards.map(toCode);
        for (const place of PLACES)
          boardsIn(place, codes).forEach((board, i) => assert.equal(toCode(board), codes[i]));
      }),
      { numRuns: 20 },
    );
  });

  it('may have a Flip ID on its line, which is another board unless it is the same', () => {
    const code = toCode(boardsIn('@', [`${FLIP}c90`])[0]);
    assert.equal(outcome(`Try ${code} or ${FLIP}c80`), '110/010/010 110/010/000');
    for (const line of [`${code} (in Flip, ${FLIP}c90)`, `3x3:easy,${code}`])
      assert.equal(outcome(line), '110/010/010');
  });

  it('may be a Flip ID', () => {
    for (const place of PLACES)
      boardsIn(place, [`${FLIP}c90`, `${FLIP}c80`]).forEach((board, i) =>
        assert.equal(picture(board), ['110/010/010', '110/010/000'][i]),
      );
  });

  it('is one board where a link or a grid shows it too', () => {
    for (const place of [
      '[@](x://y?code=@)',
      '<a href="x://y?code=@">@</a>',
      '{"code":"@","link":"x://y?code=@"}',
      '{"link":"x://y?code=@","code":"@"}',
      '{"id":"@","name":"a","code":"@"}',
      '<a href="x://y/@" title="@">@</a>',
      '{"code":"@","grid":["0100","1100","0011","0010"]}',
      '[@](x://y#lo1-4400k1j0y3q)',
      '![@](img/@-thumb.png)',
      'Play @ or see x://y/lo1-help',
      '{"grid":["0100","1100","0011","0010"],\n"solution":"LO1-DG0BMCFKV"}',
    ])
      assert.equal(outcome(place.replaceAll('@', 'LO1-4400K1J0Y3Q')), '0100/1100/0011/0010', place);
  });

  it('is a board beside a grid, unless it only looks a little like a code', () => {
    const beside = (code: string) => outcome(`{"id":"${code}","grid":[[0,1,0],[1,1,1],[0,1,0]]}`);
    assert.equal(beside('LO1-4400K1J0Y3Q'), '0100/1100/0011/0010 010/111/010');
    for (const other of ['lo1-cross', 'LO1-01', 'LO1-Easy', '640x480:24,60'])
      assert.equal(beside(other), '010/111/010');
  });

  it('may be a level twice', () => {
    const codes = ['LO1-DG0BMCFKV', 'LO1-4400K1J0Y3Q', 'LO1-DG0BMCFKV'];
    for (const place of ['{"monday":"@",\n"tuesday":"@",\n"friday":"@"}', '@ @ @'])
      assert.deepEqual(boardsIn(place, codes).map(toCode), codes);
  });

  it('is named wherever it stands, however short it is cut', () => {
    for (const [whole, least] of [
      ['LO1-4400K1J0Y3Q', 5],
      [`${FLIP}c90`, 20],
    ] as const)
      for (let length = least; length < whole.length; length++)
        for (const place of [
          '["@",\n"@"]',
          '<a>\n<level>@</level>\n<level>@</level>\n</a>',
          '[{"name":"a","code":"@"},{"name":"b","code":"@"}]',
        ]) {
          const text = place.replace('@', whole).replace('@', whole.slice(0, length));
          assert.match(outcome(text), /^[01/]+ broken: line \d/, text);
        }
  });

  it('is named between two others, whatever is left of it', () => {
    for (const lost of [
      'LO14400K1J0Y3Q',
      '3x3:d0741913,ae0',
      '3x3:d074191.345d1644c17058,c90',
      '5x5c#12345',
      'TODO',
    ])
      for (const place of ['[\n"@",\n"!",\n"@"\n]', '{\n"easy":"@",\n"medium":"!",\n"hard":"@"\n}']) {
        const text = place.replace('@', 'LO1-DG0BMCFKV').replace('!', lost).replace('@', 'LO1-DG0T07BA8');
        assert.match(outcome(text), /^010\/111\/010 110\/100\/000 broken: line 3/, text);
      }
  });

  it('is named if it is damaged', () => {
    for (const text of [
      '["LO1-4400K1J0Y3Q", "LO1-4400K1J0Y3"]',
      'LO1-4400K1J0Y3Q LO1-4400K1J0Y3',
      'x://y/LO1-4400K1J0Y3Q x://y/LO1-DG0BMCFK',
    ])
      assert.match(outcome(text), /^0100\/1100\/0011\/0010 broken: line 1: the share code fails/);
  });
});
