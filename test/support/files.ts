// The ways in which programs keep their levels, each as a function of square boards.
import { as, lines, nest, pictureOf, type Rows } from './spellings';

type Boards = Rows[];

const each = (boards: Boards, write: (rows: Rows, number: number) => string, between = '\n') =>
  boards.map((rows, i) => write(rows, i + 1)).join(between);
const flat = (rows: Rows, between = '') => rows.flat().join(between);
const quoted = (rows: Rows, between = ', ') => lines(rows, '', '"', '"', between);
const drawn = (rows: Rows) => as(rows, '.', '#');

export const FILES: Record<string, (boards: Boards) => string> = {
  'a Verilog case': (all) =>
    `case (sel)\n${each(all, (rows, n) => `  3'd${n}: lights = ${rows.length ** 2}'b${flat(rows)};`)}\nendcase\n`,
  'binary literals on a line': (all) => `levels = [${each(all, (rows) => `0b${flat(rows)}`, ', ')}]\n`,
  'Python among constants': (all) =>
    `import pygame\n\nWHITE = (255, 255, 255)\nBLACK = (0, 0, 0)\nSTEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]\n\nLEVELS = [\n${each(all, (rows) => `    [${nest(rows)}],`)}\n]\n`,
  'Python, a name for each': (all) =>
    each(all, (rows, n) => `level_${n} = [\n${nest(rows, '    [', '],', '\n')}\n]\n`),
  'a Python dictionary': (all) =>
    `PUZZLES = {\n${each(all, (rows, n) => `    ${n}: [${quoted(rows)}],`)}\n}\n`,
  'Java constants': (all) =>
    `package game;\n\npublic final class Levels {\n${each(all, (rows, n) => `    static final int[][] LEVEL_${n} = {${nest(rows, '{', '}')}};`)}\n\n    private Levels() {}\n}\n`,
  'Java strings with a plus': (all) =>
    `String[] levels = {\n${each(all, (rows) => `    ${quoted(rows, ' +\n    ')}`, ',\n\n')}\n};\n`,
  'a switch': (all) =>
    `int[][] load(int number) {\n  switch (number) {\n${each(all, (rows, n) => `    case ${n}:\n      return new int[][] {${nest(rows, '{', '}')}};`)}\n  }\n  return null;\n}\n`,
  'C#': (all) =>
    `using System;\n\nnamespace Game\n{\n    class Levels\n    {\n        void Load()\n        {\n${each(all, (rows) => `            levels.Add(new int[,] { ${nest(rows, '{ ', ' }')} });`)}\n        }\n    }\n}\n`,
  'C, flat': (all) =>
    `#include <stdint.h>\n\nconst uint8_t levels[][${all[0].length ** 2}] = {\n${each(all, (rows, n) => `  {${flat(rows, ',')}}, // level ${n}`)}\n};\n`,
  'C, a row a literal': (all) =>
    `const uint8_t levels[] = {\n${each(all, (rows, n) => `  // level ${n}\n${lines(rows, '', '  0b', ',')}`)}\n};\n`,
  'one list of all the rows': (all) =>
    `DATA = [\n${each(all, (rows) => `  ${quoted(rows, ',\n  ')},`, '\n\n')}\n]\n`,
  'Ruby’s words': (all) => `LEVELS = %w[\n${each(all, (rows) => `  ${pictureOf(rows)}`)}\n].freeze\n`,
  'a size before each': (all) => each(all, (rows) => `${rows.length}x${rows.length}:${flat(rows)}`),
  'C strings that touch': (all) =>
    `const char *levels[] = {\n${each(all, (rows) => `  ${quoted(drawn(rows), '\n  ')},`, '\n\n')}\n};\n`,
  'TypeScript records': (all) =>
    `import type { Level } from './types';\n\nexport const LEVELS: Level[] = [\n${each(all, (rows, n) => `  {\n    id: ${n},\n    name: 'Level ${n}',\n    par: 6,\n    grid: [\n${nest(rows, '      [', '],', '\n')}\n    ],\n  },`)}\n];\n`,
  'a component': (all) =>
    `import React from 'react';\nimport Cell from './Cell';\n\n${each(all, (rows, n) => `const level${n} = [${nest(rows)}];`)}\n\nexport default function Board(props) {\n  const [grid, setGrid] = useState(level1);\n  return render(grid);\n}\n`,
  'calls that add levels': (all) => each(all, (rows) => `levels.push([${nest(rows)}]);`),
  PHP: (all) =>
    `<?php\n$levels = array(\n${each(all, (rows, n) => `  ${n} => array(${nest(rows, 'array(', ')')}),`)}\n);\n`,
  Lua: (all) => `return {\n${each(all, (rows, n) => `  -- level ${n}\n  {${nest(rows, '{', '}')}},`)}\n}\n`,
  'Lua’s long strings': (all) =>
    each(all, (rows, n) => `levels[${n}] = [[\n${lines(drawn(rows))}\n]]`, '\n\n'),
  Go: (all) =>
    `package main\n\nvar levels = [][]string{\n${each(all, (rows) => `\t{${quoted(drawn(rows))}},`)}\n}\n`,
  Swift: (all) =>
    `let levels: [Level] = [\n${each(all, (rows, n) => `    Level(number: ${n}, cells: [${flat(as(rows, 'false', 'true'), ', ')}]),`)}\n]\n`,
  Elm: (all) =>
    `module Levels exposing (..)\n\n${each(all, (rows, n) => `level${n} : Board\nlevel${n} =\n    [ ${nest(rows, '[ ', ' ]', '\n    , ')}\n    ]\n`)}`,
  Pascal: (all) =>
    `const\n  Levels: array[1..${all.length}] of string = (\n${each(all, (rows, n) => `    { ${n} } '${flat(rows)}'`, ',\n')}\n  );\n`,
  assembler: (all) =>
    `SECTION "Levels", ROM0\n\n${each(all, (rows, n) => `Level${n}:\n${lines(rows, '', '    db %')}\n`)}`,
  BASIC: (all) =>
    each(all, (rows, n) =>
      [`REM LEVEL ${n}`, ...rows.map((row) => `DATA ${row.join()}`)]
        .map((line, i) => `${100 * n + i} ${line}`)
        .join('\n'),
    ),
  SQL: (all) =>
    each(
      all,
      (rows, n) => `INSERT INTO levels (id, name, board) VALUES (${n}, 'Level ${n}', '${flat(rows)}');`,
    ),
  TOML: (all) =>
    each(all, (rows, n) => `[[level]]\nname = "Level ${n}"\npar = 6\nrows = [${quoted(rows)}]\n`),
  INI: (all) => each(all, (rows, n) => `[Level${n}]\n${lines(rows)}\n`),
  'INI with keys': (all) =>
    each(all, (rows, n) => `[level${n}]\nname=First steps\nboard=${flat(rows)}\npar=6\n`),
  properties: (all) => each(all, (rows, n) => `level.${n}=${flat(rows)}`),
  YAML: (all) =>
    `levels:\n${each(all, (rows, n) => `  - name: Level ${n}\n    par: 6\n    grid:\n${nest(rows, '      - [', ']', '\n')}`)}\n`,
  'YAML blocks': (all) =>
    `levels:\n${each(all, (rows, n) => `  - name: Level ${n}\n    par: 6\n    board: |\n${lines(drawn(rows), '', '      ')}`)}\n`,
  'YAML strings': (all) => `levels:\n${each(all, (rows) => `  - "${flat(rows)}"`)}\n`,
  'CSV, a level a row': (all) =>
    `id,name,board\n${each(all, (rows, n) => `${n},Level ${n},${flat(rows)}`)}\n`,
  'JSON lines': (all) => each(all, (rows, n) => `{"id": ${n}, "cells": [${flat(rows, ', ')}]}`),
  'JSON by name': (all) => `{\n${each(all, (rows, n) => `  "level${n}": [${nest(rows)}]`, ',\n')}\n}\n`,
  'XML rows': (all) =>
    `<levels>\n${each(all, (rows, n) => `  <level id="${n}">\n${lines(rows, '', '    <row>', '</row>')}\n  </level>`)}\n</levels>\n`,
  'Android’s resources': (all) =>
    `<resources>\n  <string-array name="levels">\n${each(all, (rows) => `    <item>${flat(rows)}</item>`)}\n  </string-array>\n</resources>\n`,
  Markdown: (all) =>
    `# Puzzles\n\nSome puzzles that I like.\n\n${each(all, (rows, n) => `## Puzzle ${n}\n\nThis one takes six presses.\n\n\`\`\`\n${lines(drawn(rows), ' ')}\n\`\`\`\n`)}`,
  'titles with a score': (all) => each(all, (rows, n) => `Level ${n}\nBest: 100\n${lines(rows)}\n`),
  'a number above each': (all) => each(all, (rows, n) => `${n}\n${lines(rows, ' ')}\n`),
  'a count above all': (all) => `${all.length}\n${each(all, (rows) => lines(rows, ' '), '\n\n')}\n`,
  'a line for each, with semicolons': (all) => each(all, (rows) => lines(rows, '', '', '', ';')),
};
