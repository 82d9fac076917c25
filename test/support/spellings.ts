// The ways in which people write a board, each as a function of its rows.

export type Rows = string[][];
export const pictureOf = (rows: Rows) => rows.map((row) => row.join('')).join('/');
export const pictures = (boards: Rows[]) => boards.map(pictureOf).join(' ');
export const rowsOf = (picture: string) => picture.split('/').map((row) => Array.from(row));
export const as = (rows: Rows, dark: string, lit: string) =>
  rows.map((row) => row.map((cell) => (cell === '1' ? lit : dark)));
export const lines = (rows: Rows, between = '', before = '', after = '', end = '\n') =>
  rows.map((row) => before + row.join(between) + after).join(end);
export const nest = (rows: Rows, open = '[', close = ']', between = ', ') =>
  lines(rows, ', ', open, close, between);
export const numbered = (rows: Rows, label: (i: number) => string, between = ' ') =>
  rows.map((row, i) => label(i) + row.join(between)).join('\n');
const across = (rows: Rows, label: (i: number) => string | number) => rows[0].map((_, i) => label(i));
const rule = (rows: Rows, left: string, cell: string, joint: string, right: string) =>
  left + across(rows, () => cell).join(joint) + right;
const size = (rows: Rows, between = ' ') => `${rows.length}${between}${rows[0].length}`;

export const SPELLINGS: Record<string, (rows: Rows) => string> = {
  ...Object.fromEntries(
    ['', ' ', '   ', ',', ', ', ';', '; ', '\t', '|', ' | ', '/', ':', '\u00a0', '，'].map((mark) => [
      `separated by ${JSON.stringify(mark)}`,
      (rows: Rows) => lines(rows, mark),
    ]),
  ),
  ...Object.fromEntries(
    ['\r\n', '\r', '\r\r\n', '\n\n', '\u2028', '/', ' / ', ';', ' ', ',', '|', '\\n'].map((end) => [
      `rows ended by ${JSON.stringify(end)}`,
      (rows: Rows) => lines(rows, '', '', '', end),
    ]),
  ),
  ...Object.fromEntries(
    [
      '. *',
      '. #',
      '- #',
      '- +',
      '_ X',
      '. o',
      '# O',
      '. 1',
      '0 X',
      '□ ■',
      '○ ●',
      '░ █',
      '⬛ 🟨',
      '⬜ 🟨',
      '⚫ 🟡',
      '⬛️ 💡',
      '❌ ✅',
      'F T',
      'n y',
      '０ １',
      '0️⃣ 1️⃣',
    ].flatMap((pair) => {
      const [dark, lit] = pair.split(' ');
      return ['', ' '].map((mark) => [
        `symbols ${dark}${mark}${lit}`,
        (rows: Rows) => lines(as(rows, dark, lit), mark),
      ]);
    }),
  ),
  ...Object.fromEntries(
    [
      'off ON',
      'FALSE TRUE',
      'no yes',
      'dark lit',
      '0.0 1.0',
      '0. 1.',
      '"0" "1"',
      '0.000000e+00 1.000000e+00',
    ].flatMap((pair) => {
      const [dark, lit] = pair.split(' ');
      return [' ', ','].map((mark) => [
        `words ${dark}${mark}${lit}`,
        (rows: Rows) => lines(as(rows, dark, lit), mark),
      ]);
    }),
  ),
  ...Object.fromEntries(
    ['// ', '/// ', '# ', '#', '-- ', '; ', '% ', '> ', '- ', '* ', 'REM '].flatMap((mark) =>
      ['', ' '].map((gap) => [`after ${mark}with "${gap}"`, (rows: Rows) => lines(rows, gap, mark)]),
    ),
  ),
  ...Object.fromEntries(
    [
      'Level 12 (hard)',
      '# Puzzle 3',
      'Board:',
      '#1',
      'Q2',
      'Level 101',
      'No. 7',
      'Case 1',
      '=== My board ===',
      'Lights Out',
      'Level 3 (5x5)',
      '-----------------',
      'Exported 2026-01-05,,,,',
      'sep=;',
      'Уровень 5',
      '[board]',
    ].map((title) => [`under "${title}"`, (rows: Rows) => `${title}\n${lines(rows)}`]),
  ),
  ...Object.fromEntries(
    ['END', 'Total: 9', '-1', 'Good luck!', '=====', '\x1a', '4 rows', 'par = 7', '(4 rows)'].map((last) => [
      `above ${JSON.stringify(last)}`,
      (rows: Rows) => `${lines(rows, ' ')}\n${last}\n`,
    ]),
  ),
  shortcodes: (rows) => lines(as(rows, ':black_large_square:', ':bulb:')),
  'a mark, indentation and empty lines': (rows) => `\ufeff\n\n${lines(rows, ' ', '\t  ', '  ')}\n\n`,
  'one stray empty line': (rows) => `${lines(rows.slice(0, 2))}\n\n${lines(rows.slice(2))}`,
  'empty rows of a spreadsheet': (rows) => `,,,,\n${lines(rows, ',')}\n,,,,\n`,
  'a separator after each row': (rows) => lines(rows, ',', '', ','),
  'empty columns of a spreadsheet': (rows) => lines(rows, ',', ',', ',,'),
  'blank cells of a spreadsheet': (rows) => lines(as(rows, '', 'x'), '\t'),
  'decimal commas': (rows) => lines(as(rows, '0,0', '1,0'), ';'),
  'a size': (rows) => `${size(rows)}\n${lines(rows)}`,
  'a size with x': (rows) => `Size: ${size(rows, 'x')}\n${lines(rows, ' ')}`,
  'a size over one flat line': (rows) => `${size(rows)}\n${rows.flat().join(' ')}`,
  'a row count': (rows) => `${rows.length}\n${lines(rows, ' ')}`,
  'rows, then columns': (rows) => `${size(rows, '\n')}\n${lines(rows, ' ')}`,
  'a contest’s count, size and closing line': (rows) => `1\n${size(rows)}\n${lines(rows)}\n0 0\n`,
  JSON: (rows) => JSON.stringify(rows.map((row) => row.map(Number))),
  'JSON, a value a line': (rows) =>
    JSON.stringify(
      rows.map((row) => row.map((cell) => cell === '1')),
      null,
      2,
    ),
  'a JSON level': (rows) =>
    JSON.stringify(
      {
        name: 'Level 1',
        size: [rows.length, rows[0].length],
        grid: rows.map((row) => row.map(Number)),
        par: 7,
      },
      null,
      2,
    ),
  'JSON strings': (rows) => JSON.stringify(rows.map((row) => row.join(''))),
  'JSON strings, one a line': (rows) =>
    JSON.stringify({ level: 1, rows: as(rows, '.', '#').map((row) => row.join('')) }, null, 2),
  'JSON strings in an object': (rows) =>
    JSON.stringify({ name: 'one', rows: rows.map((row) => row.join('')) }),
  'JSON of quoted symbols': (rows) => JSON.stringify(as(rows, '.', '*')),
  JavaScript: (rows) =>
    `// the board\nconst grid: number[][] = [\n${nest(rows, '  [', '], // a row', '\n')}\n];\nsolve(grid);\n`,
  C: (rows) => `int grid[${size(rows, '][')}] = {\n${nest(rows, '  {', '}', ',\n')}\n};`,
  Java: (rows) => `boolean[][] b = new boolean[][]{${nest(as(rows, 'false', 'true'), '{', '}')}};`,
  Rust: (rows) => `let g = vec![${nest(as(rows, '0u8', '1u8'), 'vec![', ']')}];`,
  Kotlin: (rows) => `val g = listOf(\n${nest(rows, '  listOf(', ')', ',\n')}\n)`,
  'Python tuples': (rows) => `BOARD = (${nest(as(rows, 'False', 'True'), '(', ')')})  # level 1`,
  'Python, printed a row at a time': (rows) => nest(rows, '[', ']', '\n'),
  'Python, in triple quotes': (rows) => `board = """\n${lines(as(rows, '.', '*'))}\n"""`,
  'NumPy, printed': (rows) => `[${lines(as(rows, '0.', '1.'), ' ', '[', ']', '\n ')}]`,
  'NumPy, as repr': (rows) => `array([${nest(rows, '[', ']', ',\n       ')}], dtype=int8)`,
  MATLAB: (rows) => `A = [${lines(rows, ' ', '', '', '; ')}];`,
  'MATLAB, a row a line': (rows) => `A = [${lines(rows, ' ', '', '', ';\n     ')}];`,
  Lisp: (rows) => `'(${lines(rows, ' ', '(', ')', ' ')})`,
  'binary literals': (rows) => `rows = [\n${lines(rows, '', '  0b', ',')}\n]`,
  YAML: (rows) => `grid:\n${nest(rows, '  - [', ']', '\n')}`,
  'YAML strings': (rows) => `grid:\n${lines(as(rows, '.', '#'), '', '  - "', '"')}`,
  'YAML, a value a line': (rows) => `grid:\n${lines(rows, '\n    - ', '  - - ')}`,
  Julia: (rows) => `${size(rows, '×')} Matrix{Int64}:\n${lines(rows, '  ', ' ')}`,
  R: (rows) =>
    `     ${across(rows, (i) => `[,${i + 1}]`).join(' ')}\n${numbered(rows, (i) => `[${i + 1},]    `, '    ')}`,
  pandas: (rows) => `   ${across(rows, (i) => i).join('  ')}\n${numbered(rows, (i) => `${i}  `, '  ')}`,
  'CSV with a header and an index': (rows) =>
    `,${across(rows, (i) => i).join(',')}\n${numbered(rows, (i) => `${i},`, ',')}`,
  'CSV with named columns': (rows) => `${across(rows, (i) => `col${i + 1}`).join(',')}\n${lines(rows, ',')}`,
  'lettered columns and numbered rows': (rows) =>
    `  ${across(rows, (i) => 'ABCDEFGHIJKLMNOP'[i]).join(' ')}\n${numbered(as(rows, '.', '*'), (i) => `${i + 1} `)}`,
  'labelled rows': (rows) => numbered(rows, (i) => `Row ${i + 1}: `),
  'a numbered list': (rows) => numbered(rows, (i) => `${i + 1}. `, ''),
  LaTeX: (rows) => `\\begin{pmatrix}\n${lines(rows, ' & ', '', ' \\\\')}\n\\end{pmatrix}`,
  HTML: (rows) => `<table>\n${lines(rows, '</td><td>', '<tr><td>', '</td></tr>')}\n</table>`,
  'Markdown with an empty header': (rows) =>
    `${rule(rows, '|', '   ', '|', '|')}\n${rule(rows, '|', '---', '|', '|')}\n${lines(rows, ' | ', '| ', ' |')}`,
  'Markdown with numbered columns': (rows) =>
    `| ${across(rows, (i) => i + 1).join(' | ')} |\n${rule(rows, '|', ':-:', '|', '|')}\n${lines(rows, ' | ', '| ', ' |')}`,
  'Markdown with labels both ways': (rows) =>
    `|   | ${across(rows, (i) => `c${i + 1}`).join(' | ')} |\n${rule(rows, '|-|', '-', '|', '|')}\n${rows.map((row, i) => `| r${i + 1} | ${row.join(' | ')} |`).join('\n')}`,
  'Markdown with a row for its header': (rows) =>
    `${lines(rows.slice(0, 1), ' | ', '| ', ' |')}\n${rule(rows, '| ', '---', ' | ', ' |')}\n${lines(rows.slice(1), ' | ', '| ', ' |')}`,
  'console.table': (rows) =>
    [
      rule(rows, '┌─────────┬', '───', '┬', '┐'),
      `│ (index) │ ${across(rows, (i) => i).join(' │ ')} │`,
      rule(rows, '├─────────┼', '───', '┼', '┤'),
      ...rows.map((row, i) => `│ ${i}       │ ${row.join(' │ ')} │`),
      rule(rows, '└─────────┴', '───', '┴', '┘'),
    ].join('\n'),
  'a frame round each cell': (rows) =>
    ['', ...as(rows, ' ', '*').map((row) => `\n|${row.join('|')}|\n`), ''].join(
      rule(rows, '+', '-', '+', '+'),
    ),
  'a box-drawn frame round each cell': (rows) =>
    [
      rule(rows, '┌', '───', '┬', '┐'),
      lines(as(rows, ' ', '●'), ' │ ', '│ ', ' │', `\n${rule(rows, '├', '───', '┼', '┤')}\n`),
      rule(rows, '└', '───', '┴', '┘'),
    ].join('\n'),
  'a frame round the board': (rows) =>
    [rule(rows, '+', '-', '', '+'), lines(as(rows, ' ', '#'), '', '|', '|'), rule(rows, '+', '-', '', '+')]
      .join('\n')
      .replaceAll('#', '*'),
  'a border of hashes': (rows) =>
    [rule(rows, '#', '#', '', '#'), lines(rows, '', '#', '#'), rule(rows, '#', '#', '', '#')].join('\n'),
  'fences on its first and last rows': (rows) => `\`\`\`${lines(rows)}\`\`\``,
  'a forum’s code tags': (rows) => `[code]${lines(rows)}[/code]`,
  'ones and blanks in a spreadsheet': (rows) => lines(as(rows, '', '1'), ','),
  'a row that is commented out': (rows) =>
    `[${nest(rows.slice(0, 1), '[', ']')},\n// ${nest(rows.slice(1, 2), '[', ']')},\n${nest(rows.slice(1), '[', ']', ',\n')}]`,
  'stars in a plain block comment': (rows) => `/*\n${lines(as(rows, '.', '*'), ' ')}\n*/`,
  'a legend for symbols': (rows) => `X = off, . = on\n${lines(as(rows, 'X', '.'))}`,
  'a legend for digits': (rows) => `${lines(as(rows, '1', '0'))}\n(0 means lit)`,
  'radio buttons': (rows) => lines(as(rows, '( )', '(*)'), ' '),
  'bold cells in Markdown': (rows) => lines(as(rows, '0', '**1**'), ' | ', '| ', ' |'),
  'hyphens between cells': (rows) =>
    lines(rows, '-').replace(/^1(-1)+$/gm, (row) => row.replaceAll('-', ' ')),
  'R’s write.csv': (rows) =>
    `"",${across(rows, (i) => `"V${i + 1}"`).join(',')}\n${numbered(rows, (i) => `"${i + 1}",`, ',')}`,
  'a signature': (rows) => `${lines(rows, ' ')}\n\nThanks,\nBob`,
  'an argument before the array': (rows) =>
    `addLevel(\n  2,\n  [\n${nest(rows, '    [', '],', '\n')}\n  ]\n);\n`,
  'a flat array beside its size': (rows) =>
    JSON.stringify(
      { id: 7, Rows: rows.length, Columns: rows[0].length, par: 5, cells: rows.flat().map(Number) },
      null,
      1,
    ),
  'sizes and cells in one record': (rows) => `{"${size(rows, '","')}","9","${rows.flat().join('')}"}`,
  'a flat array, a row a line': (rows) => `byte level[] = {\n${lines(rows, ', ', '  ', ',')}\n};`,
  'a flat vector in groups': (rows) => `v <- c(${lines(rows, ',', '', '', ', ')})`,
  assembler: (rows) => `level:\n${lines(rows, '', '    db %', ' ; 00')}`,
  'Intel’s binary literals': (rows) => lines(rows, '', '  DB ', 'b ; row'),
  'BASIC’s binary literals': (rows) => numbered(rows, (i) => `${100 + i} DATA &B`, ''),
  'an assembler’s label on its first row': (rows) => `level${lines(rows, '', '\t.byte #%')}`,
  'Rust’s binary literals': (rows) => `let rows = [${lines(rows, '', '0b_', 'u8', ', ')}];`,
  'a flat array with a type': (rows) => `b = np.array([${lines(rows, ',', '', '', ', ')}], dtype=np.uint8)`,
  'a flat array beside a row and a col': (rows) =>
    JSON.stringify({ row: rows.length, col: rows[0].length, cells: rows.flat().map(Number) }),
  Verilog: (rows) =>
    `${numbered(rows, (i) => `b[${i}] <= ${rows[0].length}'b`, '').replaceAll('\n', ';\n')};`,
  'Arduino’s binary literals': (rows) => `byte rows[] = {${lines(rows, '', 'B', '', ', ')}};`,
  'HTML, a cell a line': (rows) =>
    `<table>\n${lines(rows, '</td>\n<td>', '<tr>\n<td class="a">', '</td>\n</tr>')}\n</table>`,
  'a table of returns': (rows) => lines(rows, '', "\tretlw\tb'", "'"),
  'binary data in BASIC': (rows) => numbered(rows, (i) => `${100 + 10 * i} DATA BIN `, ''),
  'a remark that counts': (rows) => `${lines(rows)} # 2 presses left`,
  'remarks after arrows': (rows) =>
    numbered(
      rows.map((row, i) => (i % 2 ? row : [...row, '-> press here first'])),
      () => '',
    ),
  checkboxes: (rows) => lines(as(rows, '[ ]', '[x]')),
  'a block comment': (rows) => `/**\n * The board:\n${lines(as(rows, '.', '*'), ' ', ' * ')}\n */`,
  'hashes in a hash comment': (rows) => lines(as(rows, '.', '#'), '', '# '),
  'comments after rows': (rows) =>
    numbered(
      rows.map((row, i) => [...row, ` # row ${i + 1}`]),
      () => '',
    ),
  'a comment between rows': (rows) => `${lines(rows.slice(0, 1))}\n# the rest\n${lines(rows.slice(1))}`,
  'LaTeX on one line': (rows) =>
    `$$ b = \\begin{bmatrix} ${lines(rows, ' & ', '', '', ' \\\\ ')} \\end{bmatrix} $$`,
  'a browser’s console': (rows) =>
    `(${rows.length}) [${rows.map((row) => `Array(${row.length})`).join(', ')}]\n${rows.map((row, i) => `${i}: (${row.length}) [${row.join(', ')}]`).join('\n')}\nlength: ${rows.length}`,
  'a debugger’s variables': (rows) =>
    rows.map((row, i) => `${i} = (${row.length}) [${row.join(', ')}]`).join('\n'),
  'Objective-C booleans': (rows) => `@[${nest(as(rows, '@NO', '@YES'), '@[')}]`,
  'a record for each row': (rows) => JSON.stringify({ rows: numbers(rows).map((cells) => ({ cells })) }),
  'an element for each row': (rows) =>
    `<level>\n${rows.map((row, i) => `<row id="${i}" cells="${row.join('')}"/>`).join('\n')}\n</level>`,
  'a forum post': (rows) =>
    `Hi all, I'm stuck (again) on this one:\n\n\`\`\`text\n${lines(rows)}\n\`\`\`\n\nAny ideas? Thanks :)\n-- Sam`,
};

const numbers = (rows: Rows) => rows.map((row) => row.map(Number));
const oneLine = (rows: Rows) => lines(as(rows, '-', 'x'), '', '', '', '|');
const plist = (items: string[]) =>
  `<?xml version="1.0"?>\n<plist version="1.0">\n<array>\n${items.join('\n')}\n</array>\n</plist>\n`;

/** The ways in which people write several boards of one size. */
export const PACKS: Record<string, (boards: Rows[]) => string> = {
  'empty lines': (boards) => boards.map((rows) => lines(rows)).join('\n\n'),
  titles: (boards) => boards.map((rows, i) => `Level ${i + 1}\n${lines(as(rows, '.', '*'))}`).join('\n'),
  arrows: (boards) => boards.map((rows) => lines(rows, ' ')).join('\n->\n'),
  'a count of cases': (boards) => [boards.length, ...boards.map((rows) => lines(rows, ' '))].join('\n'),
  'a size for each': (boards) => [...boards.map((rows) => `${size(rows)}\n${lines(rows)}`), '0 0'].join('\n'),
  'a line for each': (boards) => boards.map(pictureOf).join('\n'),
  'nested arrays': (boards) => JSON.stringify(boards.map(numbers)),
  'YAML lists in a list': (boards) =>
    `levels:\n${boards.map((rows) => `  - ${nest(rows, '    - [', ']', '\n').trimStart()}\n`).join('')}`,
  'YAML strings in a list': (boards) =>
    boards.map((rows) => `- ${lines(rows, '', "  - '", "'").trimStart()}\n`).join(''),
  'YAML in a list, with quotes only where a row needs them': (boards) =>
    boards
      .map(
        (rows) =>
          `- ${lines(as(rows, '.', '#'), '', '  - ')
            .replace(/(?<= )#.*/g, "'$&'")
            .trimStart()}\n`,
      )
      .join(''),
  'YAML in a list, a value a line': (boards) =>
    boards.map((rows) => `- ${rows.map((row) => `- - ${row.join('\n    - ')}`).join('\n  ')}\n`).join(''),
  'YAML with wide bullets': (boards) =>
    `---\n${boards.map((rows) => `-   ${rows.map((row) => `-   - ${row.join('\n        - ')}`).join('\n    ')}\n`).join('')}`,
  'joined strings after a key': (boards) =>
    `[${boards.map((rows) => `{ grid: ${lines(rows, '', '"', '\\n"', ' +\n  ')} }`).join(',\n')}]`,
  'adjacent strings after a key': (boards) =>
    `[${boards.map((rows) => `{ .par = 3, .cells = ${lines(rows, ' ', '"', '"', '\n  ')} }`).join(',\n')}]`,
  'YAML blocks in a list': (boards) => boards.map((rows) => `- |\n${lines(rows, '', '  ')}\n`).join(''),
  records: (boards) =>
    JSON.stringify(
      boards.map((rows, i) => ({
        name: `Level ${i + 1}`,
        grid: numbers(rows),
        solution: [
          [0, 1],
          [2, 2],
        ],
      })),
    ),
  'flat arrays under one size': (boards) =>
    JSON.stringify({
      size: [boards[0].length, boards[0][0].length],
      levels: boards.map((rows) => numbers(rows).flat()),
    }),
  'flat arrays, a row a line': (boards) =>
    `int all[][] = {\n${boards.map((rows) => `{${lines(rows, ',', '', '', ',\n ')}}`).join(',\n')}\n};`,
  'one-line boards': (boards) => JSON.stringify(boards.map(oneLine)),
  'one-line boards that end in nil': (boards) =>
    `levels = [NSArray arrayWithObjects:${boards.map((rows) => `@"${oneLine(rows)}", `).join('')}nil];`,
  'short names and sizes': (boards) =>
    `[${boards.map((rows, i) => `('L${i + 9}', ${size(rows, ', ')}, '${rows.flat().join('')}')`).join(',\n')}]`,
  'sizes and cells in one string': (boards) =>
    JSON.stringify(boards.map((rows) => `${size(rows, ',')},${rows.flat().join('')}`)),
  'an assembler’s labels on first rows': (boards) =>
    boards.map((rows, i) => `lev${i + 1}${lines(rows, '', ' db %')}`).join('\n'),
  'template strings': (boards) => `[${boards.map((rows) => `{ data: \`\n${lines(rows)}\` }`).join(', ')}]`,
  'a property list of strings': (boards) =>
    plist(boards.map((rows) => `\t<string>${oneLine(rows)}|</string>`)),
  'a property list of arrays': (boards) =>
    plist(
      boards.map(
        (rows) => `<array>\n${lines(as(rows, '<false/>', '<true/>'), '', '<array>', '</array>')}\n</array>`,
      ),
    ),
  'a table of levels': (boards) =>
    `id,width,height,board,par\n${boards.map((rows, i) => `${i + 1},${rows[0].length},${rows.length},${rows.flat().join('')},4`).join('\n')}`,
  'a Markdown table of levels': (boards) =>
    `| Name | Grid | Par |\n|---|---|---|\n${boards.map((rows, i) => `| Level ${i + 1} | \`${pictureOf(rows)}\` | 4 |`).join('\n')}`,
  'XML attributes': (boards) =>
    `<levels>\n${boards.map((rows) => `<level rows="${size(rows, '" columns="')}" cells="${rows.flat().join('')}"/>`).join('\n')}\n</levels>`,
};

export const SAMPLES = [
  '10110/01001/11100/00101',
  '101/010/110',
  '1101001/0110100/1011010/0101101/1110011/0000000/1111111/1001010/0110001/1000110/0101010/1011100',
];
