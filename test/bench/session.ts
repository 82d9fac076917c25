import { setImmediate } from 'node:timers/promises';
import { dealByLights } from '../../src/engine/deal';
import { seeded } from '../../src/engine/random';
import { classic, type Rules } from '../../src/engine/rules';
import { CHAPTERS } from '../../src/game/journey/chapters';
import { stopsIn } from '../../src/game/journey/path';
import { keyOf } from '../../src/game/origin';
import { grown } from '../../src/game/progress';
import { saveGame } from '../../src/game/saved/game';
import type { Wish } from '../../src/game/wish';
import { Runner } from '../../src/host/runner';
import type { GameCommand } from '../../src/protocol';
import type { Event } from '../../src/session/events';
import { snapshotOf } from '../../src/session/snapshot';
import { begin } from '../../src/session/state';
import { board, withHoles } from '../support/boards';
import { gameOn, Machine } from '../support/session';
import { HARD_GRIDS } from './hard';
import { report, section, stopwatch } from './report';

const random = seeded(1);
const run = (name: GameCommand): Event => ({ type: 'command', name });

/** The longest that the session keeps the thread, with its saves and snapshots, while it deals with each event in turn. */
async function longestStall(events: readonly Event[], machine = new Machine()): Promise<number> {
  const runner = new Runner(begin(random, gameOn(board('110/100/001'))), {
    world: () => machine.world(),
    keep: (effect) => effect.type === 'store' && JSON.stringify(saveGame(effect.game)),
    changed: (state) => JSON.stringify(snapshotOf(state, machine.world())),
  });
  runner.send({ type: 'presence', visible: true, focused: true });
  let longest = 0;
  for (const event of events) {
    let held = stopwatch();
    runner.send(event);
    do {
      longest = Math.max(longest, held());
      held = stopwatch();
      await setImmediate();
    } while (runner.state.thinking);
    longest = Math.max(longest, held());
  }
  return longest;
}

const HELP: Event[] = [
  run('strategy'),
  run('makeWinnable'),
  { type: 'press', cells: [1, 2, 3] },
  run('nudge'),
  run('hint'),
  run('closeSheet'),
];

const HARD: Rules[] = [
  ...HARD_GRIDS,
  { ...classic(9), moves: 'lit' },
  { ...classic(9), moves: 'alternate' },
  withHoles(classic(100), random),
];

const WISHES: Wish[] = [
  { variant: 'lit', size: '9' },
  { variant: 'toggle', size: '9' },
  { variant: 'holes', size: '100' },
];

/** A player who has won the whole journey and 300 levels. */
function veteran(): Machine {
  const machine = new Machine();
  const won = [...CHAPTERS.flatMap((_, chapter) => stopsIn(chapter)), { kind: 'level', level: 300 } as const];
  machine.progress = grown(machine.progress, {
    puzzles: Object.fromEntries(won.map((named) => [keyOf(named), { stars: 3 }])),
  });
  return machine;
}

export async function benchSession(): Promise<void> {
  section('Session');
  const hold = (name: string, stall: number) =>
    report(`Longest hold on the thread, ${name}`, stall, 50, 'ms', 1);
  hold('first opening of a finished journey', await longestStall([run('journey')], veteran()));
  const imports = HARD.flatMap((rules): Event[] => [
    { type: 'import', board: dealByLights(rules, random) },
    ...HELP,
  ]);
  hold(`over ${HARD.length} hard boards`, await longestStall(imports));
  const deals = WISHES.flatMap((wish) => [wish, { ...wish, difficulty: 'hard' } as const]).flatMap(
    (wish): Event[] => [{ type: 'deal', wish }, ...HELP],
  );
  hold(`over ${2 * WISHES.length} large deals`, await longestStall(deals));
}
