import type { Board } from '../../src/engine/board';
import { seeded } from '../../src/engine/random';
import { newGame, type Game } from '../../src/game/game';
import { noRecords, recordWin } from '../../src/game/records';
import type { Round } from '../../src/game/round';
import { Session } from '../../src/host/session';

/** A session in sight and in focus, in a world whose clock the caller turns. */
export function sessionOn(start: Board) {
  let records = noRecords();
  const world = {
    time: 0,
    stored: undefined as Game | undefined,
    random: seeded(1),
    now: () => ({ time: world.time, offset: 0 }),
    ticks: () => world.time,
    store: (game: Game) => void (world.stored = game),
    records: () => records,
    recordWin: (round: Round, par: number) =>
      void (records = recordWin(records, round, par, 'test', world.now())),
    changed: (): void => undefined,
  };
  const session = new Session(world, newGame({ kind: 'dealt', variant: 'classic' }, start));
  session.setPresence(true, true);
  return { session, world };
}
