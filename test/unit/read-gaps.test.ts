import assert from 'node:assert/strict';
import fc from 'fast-check';
import { finish } from '../../src/engine/work';
import { read } from '../../src/reader/read';
import { picture } from '../support/boards';
import { anyBoards, outcome } from '../support/reading';
import { lines, pictures, rowsOf, type Rows } from '../support/spellings';

/* A level that is damaged beyond any likeness to a board is still named. */

type Level = string | number | null | (string | number | number[])[];

const json = (level: Level) => JSON.stringify(level);
const asLevel = (rows: Rows): Level => rows.map((row) => row.map(Number));
const loose = (level: Level) =>
  Array.isArray(level) ? level.map((row) => [row].flat().join(' ')).join('\n') : String(level);
const each = (write: (level: Level, number: number) => string) => (levels: Level[]) =>
  levels.map((level, i) => write(level, i + 1)).join('\n');
const keyed = (keys: readonly string[]) => (levels: Level[]) =>
  JSON.stringify(Object.fromEntries(levels.map((level, i) => [keys[i], level])));

const SERIES: Record<string, (levels: Level[]) => string> = {
  titles: each((level, n) => `Level ${n}\n${loose(level)}\n`),
  headings: each((level, n) => `## Puzzle ${n}: Another one\n\n${loose(level)}\n`),
  variables: each((level, n) => `const level${n} = ${json(level)};`),
  'the places of a list': each((level, n) => `levels[${n}] = ${json(level)}`),
  calls: each((level) => `addLevel(${json(level)});`),
  YAML: each((level, n) => `- name: L${n}\n  grid: ${json(level)}`),
  TOML: each((level) => `[[levels]]\ngrid = ${json(level)}\n`),
  'a map': keyed(['easy', 'medium', 'hard', 'expert']),
};
const PLACEHOLDERS = ['n/a', '#REF!', 'TODO', '0x1BA'];
const DAMAGE: Level[] = [...PLACEHOLDERS, 27052, ['0x6', '0x9', '0x2']];
/** At either end of a series, these may be no level at all. */
const NOTHING: Level[] = [null, [], ''];
const anyDamage = fc.oneof(
  fc.tuple(fc.constantFrom(...DAMAGE), fc.nat(3)),
  fc.tuple(fc.constantFrom(...NOTHING), fc.constantFrom(1, 2)),
);

/** The boards that were read, and how many others were named. */
function tally(text: string): [string, number] {
  const reading = finish(read(text));
  assert.ok(reading.kind === 'boards', text);
  return [reading.boards.map(({ board }) => picture(board)).join(' '), reading.broken.length];
}

const BOARDS = ['101/010/110', '011/101/001', '110/011/100'].map(rowsOf);
const [A, B, C] = BOARDS.map((rows) => lines(rows));

describe('a level with no board in it', () => {
  for (const [name, write] of Object.entries(SERIES))
    it(`is named in a series of ${name}`, () => {
      fc.assert(
        fc.property(anyBoards(3, 3, true), anyDamage, (boards, [damage, at]) => {
          const text = write(boards.map(asLevel).toSpliced(at, 0, damage));
          assert.deepEqual(tally(text), [pictures(boards), 1], text);
        }),
      );
    });

  it('is named by its title, with what was found', () =>
    assert.match(
      outcome(`Level 1\n${A}\n\nLevel 2\n0x1BA`),
      /^101\/010\/110 broken: line 7: 0x1BA is a hex/,
    ));

  it('is named among levels that have solutions', () =>
    assert.equal(
      tally(`Level 1\n${A}\nSolution\n${B}\n\nLevel 2\nTODO\n\nLevel 3\n${C}\nSolution\n${B}`)[1],
      1,
    ));

  it('is named at the end of levels that each have a note, and among levels of other names', () => {
    const noted = [A, B, '#REF!'].map(
      (level, i) => `Level ${i + 1}\n${level}\n\nLevel ${i + 1}: par seven\n`,
    );
    assert.equal(tally(noted.join('\n'))[1], 1);
    const flat = BOARDS.map((rows) => rows.flat().join(''));
    for (const damage of ['10011', '#REF!'])
      assert.equal(
        tally(keyed(['easy', 'bonus', 'medium', 'hard'])(flat.toSpliced(1, 0, damage)))[1],
        1,
        damage,
      );
  });

  it('is named between the boards of any map, if it is of their kind', () => {
    const text = keyed(['cross', 'hook', 'arch', 'ring'])(BOARDS.map(asLevel).toSpliced(1, 0, [6, 9, 2, 12]));
    assert.deepEqual(tally(text), [pictures(BOARDS), 1]);
  });

  it('is named where only a placeholder stands for it', () => {
    for (const mark of PLACEHOLDERS)
      for (const text of [
        [A, `${mark},${mark},${mark}\n`.repeat(2) + mark, B, C].join('\n\n'),
        pictures(BOARDS).split(' ').toSpliced(1, 0, mark).join('\n'),
        JSON.stringify(BOARDS.map(asLevel).toSpliced(1, 0, mark)),
      ])
        assert.deepEqual(tally(text), [pictures(BOARDS), 1], text);
  });

  it('is not seen in contents, answers, remarks or a program’s own variables', () => {
    const [a, b, c] = BOARDS.map((rows) => json(asLevel(rows)));
    const titled = `Level 1\n${A}\n\nLevel 2\n${B}\n\nLevel 3\n${C}\n`;
    for (const text of [
      `Level 1\nLevel 2\nLevel 3\n\n${titled}`,
      `${titled}\nAnswers\nLevel 1: the middle\nLevel 2: two corners`,
      `${titled}\nLevel 4 is left to the reader.`,
      `${A}\nLevel 1\n\n${B}\nLevel 2\n\n${C}\nLevel 3\n`,
      [A, B, C].map((board) => `${board}\n\n0x1BA\n`).join('\n'),
      `${titled}\nLevel 4\nGenerated at random each time.`,
      `${titled}\nLevel 4 - 10 are in the full version.`,
      `${titled}\nLevel 1: 12\nLevel 4: 30`,
      `${A}\n\n0xBA\n${B}\n\n${C}\n\nTODO\n- add more`,
      `${A}\n\nSolution:\n\nN/A\n\n${B}\n\n${C}`,
      `board:\n${A}\nboard:\n${B}\nboard: solved\nboard:\n${C}`,
      `board1 = ${a}\nboard2 = copy.deepcopy(board1)\nboard3 = ${b}\nboard4 = [row[:] for row in board3]\nboard5 = ${c}`,
      `levels[0] = null;\nlevels[1] = ${a};\nlevels[2] = ${b};\nlevels[3] = ${c};`,
      `setLevel(${a});\nsetLevel(1);\nsetLevel(${b});\nsetLevel(${c});`,
      `[{"before": ${a}, "press": [0, 0], "after": ${b}}, {"before": ${c}}]`,
      `{easy: ${a}, medium: ${b}, hard: generate(5), expert: ${c}}`,
      `[${a}, ${b}, ${c}, 0xff8800]`,
      `{"easy": ${a}, "medium": ${b}, "hard": ${c}, "expert": "coming soon", "normal": []}`,
      `{"a": ${a}, "b": ${b}, "tags": ["x", "y"], "c": ${c}}`,
      `${titled}\nLevel 4 - 12/05/2024`,
      `${titled}\nLevel 4 - see the wiki\n\n(c) 2027`,
      `${titled}\nLevel 4 - coming soon\n2027-01-04`,
      `${titled}\nBest scores\nLevel 1: 4\nLevel 2: 7\nLevel 4: n/a`,
      `${titled.replaceAll('Level ', 'Level 0')}\nAnswers\nLevel 1:\n1,2 3,4\nLevel 2:\n2,2 1,4`,
      ...['lights: [0, 3, 12]', 'cells: 100'].map((field) =>
        [a, b, c].map((grid) => `- name: L\n  grid: ${grid}\n  ${field}`).join('\n'),
      ),
      `{"easy": ${a}, "medium": ${b}, "stars": [5, 8, 12], "hard": ${c}}`,
      [A, B, C].join('\n⇓\n'),
      `grid = []\ngrid = ${a}\ngrid = ${b}\ngrid = ${c}\ngrid = None`,
      `{"size": [3, 3], "cross": ${a}, "par": 4, "hook": ${b}, "arch": ${c}}`,
      `levels = [{\n  grid: ${a}\n}, {\n  grid: ${b}\n}, {\n  grid: ${c}\n}]\nstate = {\n  grid: null\n}`,
    ])
      assert.deepEqual(tally(text), [pictures(BOARDS), 0], text);
  });
});
