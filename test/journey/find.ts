import { writeBoard } from '../../src/notation/write';
import { PLANS } from './plans';
import { candidatesFor } from './search';

/* node out/journey/find.js CHAPTER [COUNT]: prints the best candidates for each place in a chapter. */

const [chapter = '', count = '3'] = process.argv.slice(2);
if (Object.hasOwn(PLANS, chapter) && /^[1-9]\d*$/.test(count)) {
  for (const place of PLANS[chapter].steps.keys()) {
    for (const { board, par, difficulty } of candidatesFor(chapter, place).slice(0, Number(count)))
      console.log(
        `Place ${place + 1}, par ${par}, difficulty ${difficulty.toFixed(1)}\n${writeBoard(board)}`,
      );
  }
} else {
  console.error(`Usage: find.js CHAPTER [COUNT]\nChapters: ${Object.keys(PLANS).join(', ')}`);
  process.exitCode = 2;
}
