import assert from 'node:assert/strict';
import type { Options } from '../../src/reader/read';
import { outcome } from '../support/reading';

/* Rare texts, each of which turns on one clause of the reader. */

const [A, B] = ['101/010/110', '011/101/001'];
const [A_LINES, B_LINES] = [A, B].map((board) => board.replaceAll('/', '\n'));
const [A_LIST, B_LIST] = ['[[1,0,1],[0,1,0],[1,1,0]]', '[[0,1,1],[1,0,1],[0,0,1]]'];
const [FOUR, FLAT] = ['0110/1001/0010/1100', '0110100100101100'];
const SIX = '101101/010100/110011/001101/111000/000111';
const SIX_LINES = SIX.replaceAll('/', '\n');

const CASES: Record<string, [text: string, wanted: string | RegExp, options?: Options]> = {
  'only holes': ['Lights Out: hole _\n___\n___\n___', /nothing but holes/],
  'a lit symbol among three colors': ['012\n120\n001', '012/120/001', { on: '2', rules: { colours: 3 } }],
  'a lit symbol that only its case tells': ['oOo\nOOo\nooO', '010/110/001', { on: 'O' }],
  'a lit symbol that is neither case': ['oOo\nOOo\nooO', /^unclear/, { on: 'x' }],
  'one word in two cases': ['ON on ON\non on ON\nON on on', '111/111/111'],
  'a first row that is cut to a 1': [
    `Level 1\n${A_LINES}\nLevel 2\n1\n101\n001`,
    /^101.010.110 broken: line 6: this is shorter/,
  ],
  'the same above an empty line': [
    `1\n101\n001\n\n${A_LINES}`,
    /^101.010.110 broken: line 1: this is shorter/,
  ],
  'an apostrophe in a remark': [`${A_LINES} ; it's the last row`, A],
  'a capital V for an arrow': [`${A_LINES}\nV\n${B_LINES}`, `${A} ${B}`],
  'unsigned literals': ['{0b0110u, 0b1001u, 0b0010U, 0b1100u}', FOUR],
  'two pairs that fit, in a list whose other records have one': [
    '{{3, 4, 3, "011010010010"}, {3, 4, 5, "011010010011"}}',
    '0110/1001/0010 0110/1001/0011',
  ],
  'the same in lines that begin with their number': [
    '2,4,3,011010010010\n3,4,3,011010010011',
    '011/010/010/010 011/010/010/011',
  ],
  'the same where the others differ': [
    '{{3, 4, 3, "011010010010"}, {3, 4, 5, "011010010011"}, {5, 3, 4, "011010010011"}}',
    /broken: line 1: 12 cells/,
  ],
  'a solution with no board among blocks of YAML': [
    ['- grid', '  solution', '- solution', '- grid', '  solution']
      .map((key) => `${key}: |\n    101\n    010\n    110`)
      .join('\n'),
    `${A} ${A} broken: line 10: this record has a solution but no board`,
  ],
  'levels that are named for their moves': [
    `{"first": ${A_LIST}, "more": {"3 moves": ${B_LIST}, "5 moves": ${A_LIST}}}`,
    `${A} ${B} ${A}`,
  ],
  'levels with names like an answer’s': [
    `{"first": ${A_LIST}, "more": {"Resolution": ${B_LIST}}, "last": {"The Answer": ${A_LIST}}}`,
    `${A} ${B} ${A}`,
  ],
  'an answer under any name, where the board is null': [
    `{"grid": null, "optimalMoves": ${B_LIST}}`,
    /^refused.*holds no board/,
  ],
  'a test’s input and its expected solution': [
    `[{"input": {"grid": ${A_LIST}}, "expected": {"solution": ${B_LIST}}}]`,
    A,
  ],
  'a Flip ID and its solution among the levels of YAML': [
    [A_LIST, '3x3:d074191345d1644c17058,c90', B_LIST]
      .map((grid) => `- grid: ${grid}\n  solution: ${A_LIST}`)
      .join('\n'),
    `${A} 110/010/010 ${B}`,
  ],
  'a sized string with a third color': ['["3,3,101010110", "3,3,011201001"]', /^101.010.110 broken.*color/],
  'a sized string that is cut short': ['["3,3,101010110", "3,3,0111"]', /^101.010.110 broken/],
  'names that begin with a size': [`[("3x3 001", ${A_LIST}), ("3x3, 200 points", ${B_LIST})]`, `${A} ${B}`],
  'a lone solution under a key of two words': [
    `[{"Board": ${A_LIST}}, {"Best Solution": ${B_LIST}}]`,
    /^101.010.110 broken.*no board/,
  ],
  'a solution whose key holds another word': [`{"grid": ${A_LIST}, "squareSolution": ${B_LIST}}`, A],
  'levels that are named for their moves, beside a kind of grid': [
    `{"grid": "square", "3 moves": ${A_LIST}, "5 moves": ${B_LIST}}`,
    `${A} ${B}`,
  ],
  'a board after a YAML list of hints': [
    `- grid: ${A_LIST}\n- grid: ${B_LIST}\n  hints:\n    - chase the lights\n- ${A_LIST}`,
    `${A} ${B} ${A}`,
  ],
  'a sized string with a slip': ['["3,3,101010110", "3,3,011l01001"]', /^101.010.110 broken/],
  'a sized string of 10×10': [`["10,10,${'01'.repeat(50)}"]`, /^((01){5}\/){9}(01){5}$/],
  'a string whose sizes do not fit its cells': [`["5,5,${FLAT}"]`, /^refused/],
  'an id with a size in it': [`{"grid": ${A_LIST}, "id": "4x3:011010010010"}`, A],
  'two pairs that fit, after a name with a number': [
    '[{"Easy", 3, 4, 5, "011010010010"}, {"Level 4", 3, 4, 6, "011010010011"}]',
    /broken: line 1: 12 cells/,
  ],
  'a cube whose dark cells are dashes': [
    `Lights Out: cube\n${'      - # -\n'.repeat(3)}${`${'- - # '.repeat(4)}\n`.repeat(3)}${'      - # -\n'.repeat(3)}`,
    /^(010.){3}((001){4}.){3}010.010.010$/,
  ],
  'a first row on the line of its macro': [
    '#define EASY "101\\n" \\\n  "010\\n" \\\n  "110\\n"',
    /^refused: line 1/,
  ],
  'a last row with code after its string': ["grid = '101\n010\n110' WHERE id = 1;", /^refused: line 3/],
  'boards of adjacent strings, with commas between': ['{"101" "010" "110", "011" "101" "001"}', `${A} ${B}`],
  'boards of continued strings': [
    '[\n"101" \\\n"010" \\\n"110",\n"011" \\\n"101" \\\n"001",\n]',
    `${A} ${B}`,
  ],
  'a list of plain strings of several lines': [`['${A_LINES}',\n'${B_LINES}']`, `${A} ${B}`],
  'continued strings after an arrow': ['{ :easy => "101\\n" \\\n  "010\\n" \\\n  "110\\n" }', A],
  'rows by their index in two variables': [
    Object.entries({ easy: A, hard: B })
      .flatMap(([name, board]) => board.split('/').map((row, i) => `${name}[${i}] = "${row}";`))
      .join('\n'),
    `${A} ${B}`,
  ],
  'the arms of a match': ['match n {\n  1 => 0b101_010_110,\n  2 => 0b011_101_001,\n}', `${A} ${B}`],
  'Lua’s dots between strings': ['level = "#.#" ..\n  ".#." ..\n  "##."', A],
  'Go’s rows of bytes': ['easy := [][]byte{[]byte("101"), []byte("010"), []byte("110")}', A],
  'oblong boards on a line each, by name': [
    'easy=(01101 10110 01001)\nhard=(11010 10001 00111)',
    '01101/10110/01001 11010/10001/00111',
  ],
  'a keyword and its string under a board': [`level {\n  grid = "${A}"\n  id "101"\n}`, A],
  'a Clojure record': [`{:solution "${B}" :grid ${A_LIST} :time "01:10"}`, A],
  'dashes for dark cells after two bullets': ['- - -, -, #\n  - -, #, -\n  - #, -, -', '001/010/100'],
  'a keyword before rows': ['[:easy [1 0 1] [0 1 0] [1 1 0]]', A],
  'a legend with arrows': ["0 -> '.'\n1 -> '#'\n\n#.#\n.#.\n##.", A],
  'the rows of a square as arms': [
    Array.from({ length: 9 }, (_, i) => `${i} => "011010010",`).join('\n'),
    /^(011010010\/){8}011010010$/,
  ],
  'named rows with their cells in groups': [
    'top: 01101 10110 01001\nmiddle: 11100 00111 10101\nbottom: 00011 11000 01010',
    '011011011001001/111000011110101/000111100001010',
  ],
  'a remark on each row’s first cell in YAML': [
    `grid:\n${A.split('/')
      .map((row) => `  - - ${row[0]}  # row\n    - ${row[1]}\n    - ${row[2]}`)
      .join('\n')}`,
    A,
  ],
  'only dots': ['...\n...\n...', '000/000/000'],
  'only a word for dark': ['off off off\noff off off\noff off off', '000/000/000'],
  'a hole and a high digit in the first row': ['Lights Out: hole _\n0_41\n0111\n1000\n1101', /line 2.*4/],
  'holes where a comment’s marks would be': ['Lights Out: hole #\n# 0 1\n# 1 0\n# 1 1', '_01/_10/_11'],
  'a counted stack before titled boards': [
    `2\n${SIX_LINES}\n\nBonus\n${A_LINES}\n\nMore\n${B_LINES}`,
    `101101/010100/110011 001101/111000/000111 ${A} ${B}`,
  ],
  'flat squares of two sizes': [`101010110\n${FLAT}`, `${A} ${FOUR}`],
  'a variable of four cells above a flat board': [
    'a = [1,0,0,1]\nb = [1,0,1,0,1,0,1,1,0]',
    /^101\/010\/110 broken: line 1/,
  ],
  'a cube’s list in three paragraphs': [
    'Lights Out: cube\n[\n"101",\n"010",\n"110",\n\n"101010110011",\n"010101001100",\n"110011001010",\n\n"011",\n"101",\n"001"\n]',
    `${A}/101010110011/010101001100/110011001010/${B}`,
  ],
  'a #REF! after the last board': [`${A_LINES}\n\n${B_LINES}\n\n#REF!`, /broken: line 9/],
  'a last level that is still to do': [
    `Level 1\n${A_LINES}\n\nLevel 2\n${B_LINES}\n\nLevel 3: TODO`,
    /broken: line 11/,
  ],
  'a banner directly over a list': [`#########\n${A_LIST}`, A],
  'a size in a property list’s keys': [
    '<dict><key>rows</key><integer>3</integer><key>cols</key><integer>4</integer><key>board</key><string>101001011100</string></dict>',
    '1010/0101/1100',
  ],
  'strings with a space between their cells': ['["*   *", "  *  ", "* *  "]', A],
  'a cell on each line, under a size': [`3x4\n${Array.from('101001011100').join('\n')}`, '1010/0101/1100'],
  'a solution beside a grid of four cells': ['{"grid":[[1,0],[0,1]],"solution":[[1,1],[0,1]]}', '10/01'],
  'double-spaced rows that share only counting labels': ['A x x x\n\nB . . .\n\nC x x x', '111/000/111'],
  'a sheet of two columns': [',A,B\n1,1,0\n2,0,1\n3,1,1', '10/01/11'],
  'question marks beside dots': ['.?.\n??.\n..?', /^unclear/],
  'two signs of emptiness': ['.-.\n--.\n..-', /^unclear/],
  'more n/a than cells': ['x,n/a,x\nn/a,n/a,.\nx,.,n/a', /line 1: the n\/a at row 1, column 2/],
  'nothing but #REF! in a row': ['x,.,x\n#REF!,#REF!,#REF!\nx,.,.', /line 2: the #REF! at row 2, column 1/],
  'a first row cut to 0 1': ['0 1\n0 1 0\n1 1 1', /line 1: row 1 has 2 cells, not 3/],
  'constants beside a board': [`LIMIT = 100\nWIN = 101\nLOSE = 110\n\n${A_LINES}`, A],
  'one constant for each row': ['ROW = 101\nROW = 010\nROW = 110', A],
  'presses under a board': [`${A_LINES}\n\nPresses:\n(0, 1)\n(1, 1)\n(1, 0)`, A],
  'a date and a time': [`2026-12-25\n${A_LINES}\n12:30:01`, A],
  'a Flip ID of two cells': ['1x2:f,8', '1/0'],
  'a Flip ID after a list': [`${A_LIST} 3x3:d074191345d1644c17058,c90`, `${A} 110/010/010`],
  'a chessboard’s letters underneath': ['3 X . X\n2 . X .\n1 X X .\n  a b c', A],
  'columns counted from 0 over symbols': ['0 1 2\nX . X\n. X .\nX X .', A],
  'commas that lead the rows': ['board =\n  [ [1,0,1]\n  , [0,1,0]\n  , [1,1,0]\n  ]', A],
  'two squares of different sizes in one list': [
    'board = [\n[1,0,1],\n[0,1,0],\n[1,1,0],\n\n[0,1,1,0],\n[1,0,0,1],\n[0,0,1,0],\n[1,1,0,0],\n]',
    `${A} ${FOUR}`,
  ],
  'an empty line in a square list': [
    '[\n[1,0,1,1,0,0],\n[0,1,0,0,0,0],\n[1,1,0,0,0,1],\n\n[1,0,1,1,1,1],\n[0,1,0,0,0,0],\n[1,1,0,0,1,0],\n]',
    '101100/010000/110001/101111/010000/110010',
  ],
  'blocks that are not doubled': ['█░█░░█\n░██░█░\n██░░░█', '101001/011010/110001'],
  'rows as attributes': [
    '<b><row y="0" cells="101"/><row y="1" cells="010"/><row y="2" cells="110"/></b>',
    A,
  ],
  'a database’s rows': ['{"rows":[{"cells":"101010110"},{"cells":"011101001"}]}', `${A} ${B}`],
  'a palette’s size': [`{"colors": 16, "grid": ${A_LIST}}`, A],
  'pairs with no word of presses': ['(0, 1)\n(1, 1)\n(1, 0)', '01/11/10'],
  'solutions in YAML': [
    `- grid: ${A_LIST}\n  solution: ${B_LIST}\n- grid: ${B_LIST}\n  solution: ${A_LIST}`,
    `${A} ${B}`,
  ],
  'null among boards': [`[${A_LIST}, null, ${B_LIST}]`, /^\S+ \S+ broken: .*holds no board/],
  'null after the rows': ['[[1,0,1], [1,1,0], [0,1,1], null]', /a row of this array is null/],
  'a square among the pairs that fit': [`{4, 4, 2, 8, "${FLAT}"}`, FOUR],
  'a size after width, height': ['// width, height, cells\n{4, 3, "011010010010"}', '0110/1001/0010'],
  'a size after both orders': [
    '// width, height, cells\n// rows, cols, cells\n{4, 3, "011010010010"}',
    '011/010/010/010',
  ],
  'a matrix that is not R’s': [`matrix([${Array.from(FLAT).join()}], 4, 4)`, FOUR],
  'a level in two brackets': [`level = [[${Array.from(FLAT).join()}]]`, FOUR],
  'a count of cells': [`9\n${A_LINES}`, A],
  'a count, a size and stacked boards': [`2\n3 3\n${A_LINES}\n${B_LINES}`, `${A} ${B}`],
  'a literal for each level': [`levels = [\n0b${FLAT},\n0b${FLAT}\n]`, `${FOUR} ${FOUR}`],
  'rows in triple quotes': ['["""101""", """010""", """110"""]', A],
  'a count in a padded spreadsheet': ['1,,,,\n1,0,1,,\n0,1,0,,\n1,1,0,,', A],
  'a long id in a table': [`name,board,id\nA,${FLAT},123456789`, FOUR],
  'a table with a record for each row': [
    'row,cells\n1,011010010\n2,101001111\n3,000111000',
    '011010010/101001111/000111000',
  ],
  'an apostrophe in a comment': ["x = [ # it's\n[1,0,1],\n[0,1,0],\n[1,1,0]]", A],
  'commas that lead': ['[\n[1,0,1]\n,[0,1,0]\n,[1,1,0]\n]', A],
  'a rule of the board’s symbol in a closing line': ['***\n***\n***\nend ******', '111/111/111'],
  'a list of boards beside a grid': [
    `{"grid": ${A_LIST}, "others": ["${FLAT}", "${FLAT}"]}`,
    `${A} ${FOUR} ${FOUR}`,
  ],
  'a word for each cell of the first row': [`TBD,TBD,TBD\n1,0,1\n0,1,0\n1,1,0`, /line 1: .*TBD,TBD,TBD/],
  'a word for some of its cells': ['nil,nil,1,0\n1,0,0,1\n0,0,1,0\n1,1,0,0', /line 1: .*nil,nil,1,0/],
  'names over the columns': ['x,y,z\n1,0,1\n0,1,0\n1,1,0', A],
  'a Roman number as wide as the board': [`III\n${A_LINES}`, A],
  'a cell beyond a frame’s side': ['|x| |x|\n| |x| |x\n|x|x|x|', /line 2: row 2 has 4 cells, not 3/],
  'a stray under rows that look like rules': ['####\n####\n!...', /line 3: the ! at row 3, column 1/],
  'a stray in one literal of a list': ['levels = [0b101010110, 0b111110??0]', /^101\/010\/110 broken/],
  'rows joined by colons': ['["101:010:110", "011:101:001"]', `${A} ${B}`],
  'numbered variables with a level each': [`v1 = "${FLAT}"\nv2 = "${FLAT}"`, `${FOUR} ${FOUR}`],
  'one variable with another level in a comment': [
    '// int[] PANELS = {1,0,1,0,1,0,1,1,0};\nint[] PANELS = {0,1,1,1,0,1,0,0,1};',
    `${A} ${B}`,
  ],
  'one variable for each row in turn': [`row = "${FLAT}"\nrow = "${FLAT}"`, `${FLAT}/${FLAT}`],
  'a first row that is commented out beside its bracket': [
    'x = (#(1,1,1),\n (1,0,1),\n (0,1,0),\n (1,1,0))',
    A,
  ],
  'a vector of Lisp': ["(f #(1 2))\n(define b\n '(1 0 1\n 0 1 0\n 1 1 0))", A],
  'numbered variables with a row each': [`r1 = "${FLAT}"\nr2 = "${FLAT}"`, `${FLAT}/${FLAT}`],
  'two variables beside a board': [`L = ${A_LIST}\nP_WIN = 100\nMODES = ["1","2","3"]`, A],
  'a count of stacked boards, and then an answer': [
    `2\n${A_LINES}\n${B_LINES}\n\nOutput\n${A_LINES}`,
    `${A} ${B} ${A}`,
  ],
  'a sample’s input, and then titled answers': [
    `Sample Input\n2\n${A_LINES}\n${B_LINES}\nSample Output\nPUZZLE #1\n${A_LINES}`,
    `${A} ${B} ${A}`,
  ],
  'a count of spaced boards, and then others': [
    `2\n${A_LINES}\n\n${B_LINES}\n\nMore\n${A_LINES}`,
    `${A} ${B} ${A}`,
  ],
  'a count that takes in a result': [`2\n${A_LINES}\n\nResult\n${B_LINES}`, `${A} ${B}`],
  'a count of stacked boards, and then figures': [`2\n${A_LINES}\n${B_LINES}\n4\n5`, /^refused: line 8/],
  'a count of two squares, the second a result': [`2\n${SIX_LINES}\n\nOutput\n${SIX_LINES}`, `${SIX} ${SIX}`],
  'a count of stacked boards, and as many before a title': [
    `2\n${A_LINES}\n${B_LINES}\n\n${B_LINES}\n\nMore\n${A_LINES}`,
    `${A} ${B} ${B} ${A}`,
  ],
  'levels of two named rows': [
    'Level 1\ntop: 10110\nbottom: 01011\n\nLevel 2\ntop: 10111\nbottom: 01010',
    '10110/01011 10111/01010',
  ],
  'a list of the games that there are': [`${A_LINES}\n\n- Lights Out (wrap)\n- Lights Out (3 colors)`, A],
  'a hole in parentheses': [`Lights Out (Hole 1)\n${A_LINES}`, A],
  'a flat square in pairs': ['01:10:10:01:00:10:11:00', FOUR],
  'numbers under a board that no cell has': ['0 1 1 0\n1 0 0 1\n0 0 1 0\n1 1 0 0\nPress 2 3 4', FOUR],
  'a mark beside a frame': ['|x| |x|\n| |x| | <\n|x|x| |', A],
  'a line of one mark that makes a square of zeros': ['###\n000\n000', '111/000/000'],
  'one that underlines a title': ['Easy\n----\n1111\n1111\n1111', '1111/1111/1111'],
  'a column between two of hashes': ['#0#\n#0#\n#0#', '101/101/101'],
  'the number of a tall board above an answer': [
    `1\n${A_LINES}\n\n2\n${A_LINES}\n${B_LINES}\n\nOutput\n${A_LINES}`,
    `${A} ${A}/${B} ${A}`,
  ],
  'rules in parentheses with no board under them': [`${A_LINES}\n\n## Lights Out (wrap)\nNot made yet.`, A],
  'rules in a caption': [`${A_LINES}\nLights Out (hexagon shape)\n\n${B_LINES}`, `${A} ${B}`],
  'an unknown symbol between two rules': ['---\n$.$\n.$.\n$$.\n---', A],
  'colons for sides': [':101:\n:010:\n:110:', A],
  'dark rows between two like rules': ['****\n0000\n0000\n0000\n****', '0000/0000/0000'],
  'a bullet before a frame': ['- |x| |x|\n  | |x| |\n  |x|x| |', A],
  'numbered rows that go on after a gap': [
    '1: 101101\n2: 010100\n3: 110011\n\n4: 001101\n5: 111000\n6: 000111',
    SIX,
  ],
  'row numbers that run on into the next board': [
    '1: 101\n2: 010\n3: 110\n\n4: 011\n5: 101\n6: 001',
    `${A} ${B}`,
  ],
  'three numbered rows with no other digit': ['1\tX\t.\tX\n2\t.\tX\t.\n3\tX\tX\t.', A],
  'a field under numbered rows': ['Row 1: #-#\nRow 2: -#-\nRow 3: ##-\nSolution: A1 B2', A],
  'strings joined by a plus before a comment': ['"101" + //\n"010" + //\n"110";', A],
  'double-spaced boards under comments that name them': [
    '# level 1\n101\n\n010\n\n110\n# level 2\n011\n\n101\n\n001',
    `${A} ${B}`,
  ],
  'rules in parentheses over a title': ['# Lights Out (hexagon shape)\n\nLevel 1\n10\n010\n11', '10/010/11'],
  'rules in parentheses over an empty section': [
    `## Lights Out (hexagon shape)\nSoon.\n\n## Grid\n${A_LINES}`,
    A,
  ],
  'a misspelled rule in parentheses': [
    `Lights Out (wrap, kinght pattern)\n${A_LINES}`,
    /"kinght pattern" is no/,
  ],
  'a count of stacked boards, and then a solution': [
    `2\n${A_LINES}\n${B_LINES}\n\nSolution:\n${A_LINES}`,
    `${A} ${B} ${A}`,
  ],
  'a count of boards with sizes, and then their answers': [
    `2\n3 3\n${A_LINES}\n3 3\n${B_LINES}\nOutput\n${B_LINES}\n\n${A_LINES}`,
    `${A} ${B} ${B} ${A}`,
  ],
  'answers that are stacked as their boards are': [
    `Sample Input\n2\n${A_LINES}\n${B_LINES}\nSample Output\n${B_LINES}\n${A_LINES}`,
    `${A} ${B} ${B} ${A}`,
  ],
  'an underline over a square with dashes in it': ['Easy\n----\n-xx-\nx--x\n--x-\nxx--', FOUR],
  'dashes as long as the title that complete a square': [
    'Easy\n----\n-xx-\nx--x\n--x-',
    '0000/0110/1001/0010',
  ],
  'a rule under dark rows, and ones above': [
    `Start\n1011\n0100\n1101\n####\nGoal\n0000\n0000\n0000\n####`,
    '1011/0100/1101 0000/0000/0000',
  ],
  'dashes under dark rows that they would square': ['0000\n0000\n0000\n----', '0000/0000/0000'],
  'a dark row of dashes under a fence': ['```\n---\n-#-\n##-\n-#-\n```', '000/010/110/010'],
  'rules in parentheses over another heading': [
    `## Lights Out (hexagon shape)\n\nSoon.\n\n### Classic\n\n${A_LINES}`,
    A,
  ],
  'rules in parentheses in a list, and then prose': [
    `- Lights Out (hexagon shape)\n\nHere is a classic board:\n\n${A_LINES}`,
    A,
  ],
  'a title with a rule’s word in it': [`# Lights Out: A Grid Puzzle Game\n\n${A_LINES}`, A],
  'a title with a rule’s name in it': [`Lights Out: the knight game\n${A_LINES}`, /is no pattern/],
  'a title with a rule and a remark in parentheses': [`Lights Out (2 colors, square board)\n${A_LINES}`, A],
  'a count and a size over a row like a rule': ['1\n3\n###\n...\n#.#', '111/000/101'],
  'sizes over rows that are all like rules': [
    '3 3\n---\n---\n+++\n\n3 3\n+++\n-++\n+--',
    '000/000/111 111/011/100',
  ],
  'an answer before the next input': [
    `Input\n3\n${A_LINES}\n\nOutput\n4\nInput\n12\n${`${B_LINES}\n`.repeat(4)}\nOutput\n7`,
    `${A} ${B}/${B}/${B}/${B}`,
  ],
  'a variable for the size, above code': [`N = 3\n\nif level == 1:\n    grid = ${A_LIST}\n`, A],
  'a lit list of words in a program': [
    `${'import something\n'.repeat(6)}a = ${A_LIST}\nb = [${'[True, True, True], '.repeat(3)}]`,
    `${A} 111/111/111`,
  ],
  'a list of levels whose first is nine wide': [
    `{"levels":[[${'[1,1,0,1,0,1,0,0,1],'.repeat(9).slice(0, -1)}]]}`,
    '110101001/'.repeat(9).slice(0, -1),
  ],
  'a board of one symbol in a fence of tildes': ['~~~\n...\n...\n...\n~~~', '000/000/000'],
  'a row of tildes among others': ['~~~\n.~.\n~..', '111/010/100'],
  'a banner of a square’s length': [
    `${'#'.repeat(25)}\n# Lights Out\n# by Ann\n${'#'.repeat(25)}\n\nb = ${A_LIST}`,
    A,
  ],
  'a comment that ends in sixteen stars': [`b = ${A_LIST};\n\n/****\n * Solver\n ${'*'.repeat(17)}/\n`, A],
  'a share code beside other fields': [
    '{"code":"LO1-DG0T2F0GS","pressed":"100000000"}',
    '110/100/001 100/000/000',
  ],
  'strings of seven emoji, one under another': [
    `cross = (\n${'    "⬛🟨🟨🟨🟨🟨🟨\\n"\n    "🟨🟨🟨🟨🟨🟨🟨\\n"\n'.repeat(2)})`,
    '0111111/1111111/0111111/1111111',
  ],
  'a list after a name in inline code': [`Input: \`mat = ${A_LIST}\``, A],
  'a list after a name in a string': [`{"input": "mat = ${A_LIST}"}`, A],
  'a list in JSX': [`<Board cells={${A_LIST}} />`, A],
  'lines that a backslash continues': ['b = [[1, 0, 1], \\\n     [0, 1, 0], \\\n     [1, 1, 0]]', A],
  'lines that MATLAB continues': ['A = [1 0 1; ...\n     0 1 0; ...\n     1 1 0];', A],
  'a list that trails off': ['[[1, 0, 1], [0, 1, 0], ...\n [1, 1, 0]]', /^refused/],
  'an interval in a comment': [`b = ${A_LIST}\n# values in [0, 1)\n`, A],
  'an opener in a pattern above the board': [
    `const open = /[(]/;\nconst one = /(?=a/;\nconst b = ${A_LIST};`,
    A,
  ],
  'rules in parentheses in a list of games': [`* Lights Out (hexagon shape)\n* Merlin\n\n${A_LINES}`, A],
  'a sentence that tries for a goal': [`Lights Out: goal is all on\n${A_LINES}`, /is no pattern/],
  'variables above a list that are not its size': [`N = 5\nK = 2\ngrid = ${A_LIST}`, A],
  'lines that Visual Basic continues': ['Dim b(,) = {{1, 0, 1}, _\n  {0, 1, 0}, _\n  {1, 1, 0}}', A],
  'a list whose lines end in a dark underscore': ['[X, _, X,\n _, X, _,\n X, X, _\n]', A],
  'a table of pictures': [
    `<table>${`<tr>${'<td><img src="on.gif"></td>'.repeat(3)}</tr>`.repeat(3)}</table>`,
    /^unclear/,
  ],
  'a list of HTML that is cut short': [`<ul>\n<li>${FLAT}</li>\n<li>011010010`, /<li> has no partner/],
  'a paragraph that is never closed': [`<div>\n<p>Try this:\n<pre>\n${A_LINES}\n</pre>\n</div>`, A],
  'a paragraph that is not closed, after one that is': [
    `<div><p>Hello</p>\n<p>Try this:\n<pre>\n${A_LINES}\n</pre>\n</div>`,
    A,
  ],
  'breaks between rows on one line': ['<p>101<br>010<br>110</p>\n<p>011<br>101<br>001</p>', `${A} ${B}`],
  'elements with the names of HTML’s tags': [
    `<levels>\n<level><title>One</title><body>${FLAT}</body></level>\n<level><input>${FLAT}</input></level>\n</levels>`,
    `${FOUR} ${FOUR}`,
  ],
  'a Jupyter notebook': [
    JSON.stringify(
      {
        cells: [
          { cell_type: 'markdown', id: '10110100', source: ['# Lights Out\n', 'Solved "mod 2".'] },
          { cell_type: 'code', source: ['a = [[1, 0, 1],\n', '     [0, 1, 0],\n', '     [1, 1, 0]]'] },
        ],
      },
      null,
      1,
    ),
    A,
  ],
  'dashes as long as the title that complete a square, above a rule': [
    'Easy\n----\n-xx-\nx--x\n--x-\n--------------------',
    '0000/0110/1001/0010',
  ],
  'a frame in strings': ['"| X |   | X |",\n"|   | X |   |",\n"| X | X |   |",', A],
  'a frame with empty cells in a comment': ['# | X |   | X |\n# |   | X |   |\n# | X | X |   |', A],
  'a board on each line, with colons between its rows': ['101:010:110\n011:101:001', `${A} ${B}`],
  'three numbered variables of nine cells': [
    'v1 = [1,0,1,0,1,0,1,1,0]\nv2 = [0,1,1,1,0,1,0,0,1]\nv3 = [1,0,1,0,1,0,1,1,0]',
    `${A} ${B} ${A}`,
  ],
};

describe('the reader, given', () => {
  for (const [name, [text, wanted, options]] of Object.entries(CASES))
    it(name, () => {
      const found = outcome(text, options);
      if (typeof wanted === 'string') assert.equal(found, wanted);
      else assert.match(found, wanted);
    });
});
