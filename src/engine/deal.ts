export { DIFFICULTIES, findPar, parsFor, type Difficulty } from './deal/difficulty';
export { cutHoles } from './deal/holes';
export { withOddShapes } from './deal/oddShapes';
export { dealPuzzle } from './deal/puzzle';
export { dealByLights, dealByPresses, dealSquare, mixSquare, scramble } from './deal/scramble';
export type { Deal } from './deal/walk';
