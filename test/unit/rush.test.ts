import assert from 'node:assert/strict';
import { BRIEF } from '../../src/builds/job';
import { noProgress } from '../../src/game/progress';
import { RUSH_TIME } from '../../src/game/rush';
import { endLines } from '../../webview/controls/ending';
import { board } from '../support/boards';
import { Session, sessionOn, Tab, type Deed } from '../support/session';

const played = (...deeds: Deed[]) => sessionOn(board('110/100/001')).do(4, ...deeds);
const SYNC = { type: 'sync' } as const;

describe('a Rush', () => {
  it('deals small puzzles that get harder, on one clock', () => {
    const session = played('rush');
    const pars = Array.from({ length: 8 }, () => {
      const { length } = session.way;
      session.win().wait(1000);
      return length;
    });
    assert.deepEqual(
      [pars, session.snapshot.rush?.score, session.snapshot.elapsed],
      [[1, 2, 2, 3, 3, 4, 4, 5], 8, 8000],
    );
  });

  it('leaves the game in play, its edit and its records untouched', () => {
    const session = played('edit', 1);
    const { game } = session.state;
    session.do('rush').win().wait(5000).do(0, 'undo', 'redo', 'restart', 'mark').win().do('endRush');
    assert.deepEqual(
      [session.state.game, session.snapshot.editing, session.machine.tally],
      [game, true, [0, 0]],
    );
  });

  it('ends after three minutes, takes no late press, and begins again on Next', () => {
    const session = played('rush')
      .win()
      .wait(RUSH_TIME - 1)
      .win()
      .wait(1)
      .win();
    assert.deepEqual(session.snapshot.rush, { score: 2, best: 2, limit: RUSH_TIME, over: { record: true } });
    assert.deepEqual([session.round.moves, session.snapshot.running], [0, false]);
    session.do('next').win().win().wait(RUSH_TIME).do(SYNC);
    assert.deepEqual(session.snapshot.rush, { score: 2, best: 2, limit: RUSH_TIME, over: { record: false } });
  });

  it('keeps its best score however it is left', () => {
    for (const deeds of [['endRush'], [{ kind: 'level', level: 1 }], []] as const) {
      const { machine } = played('rush')
        .win()
        .do(...deeds);
      const { page } = new Session(machine).do('games').snapshot;
      assert.equal(page?.kind === 'games' && page.rush, 1);
    }
  });

  it('says its score when it is left early', () => {
    const said = (session: Session) => session.do('endRush').snapshot.aside?.text;
    const session = played('rush').win();
    assert.equal(said(session), 'Rush: 1 solved. A new best!');
    assert.equal(said(session.do('rush').win()), 'Rush: 1 solved.');
    assert.equal(session.do(0).snapshot.aside, undefined);
    assert.equal(said(session.do('rush')), undefined);
    said(session.do('rush').win());
    assert.equal(said(session.do('rush')), undefined);
  });

  it('says it too when it is left for another puzzle or a drawing', () => {
    const deal = { type: 'deal', wish: { variant: 'classic' } } as const;
    for (const deed of [deal, { ...deal, edit: true }, { kind: 'level', level: 1 }] as const) {
      const { rush, aside } = played('rush').win().do(deed).snapshot;
      assert.deepEqual([rush, aside?.text], [undefined, 'Rush: 1 solved. A new best!']);
    }
  });

  it('says it beside the offer of a drawing that it was left for', () => {
    const session = played('edit', 'clearBoard', { type: 'mark', cells: [4] }, 'rush').win();
    const { aside } = session.do({ kind: 'level', level: 1 }).snapshot;
    assert.deepEqual(aside, { text: 'Rush: 1 solved. A new best! Your drawing was dropped.', drawing: true });
    assert.deepEqual(session.do('restoreEdit').state.game.draft?.holes, [4]);
  });

  it('says why a higher score is no best, if a job set its length', () => {
    const session = played().building(7).do('rush').win().building().do(SYNC);
    assert.match(endLines(new Tab(session).view)?.result ?? '', /Only a three-minute Rush sets a best\.$/);
  });

  it('lasts for a command that had begun, but was not yet a job', () => {
    const joined = (after: number) => played('rush').wait(after).building(7).do(SYNC);
    assert.equal(joined(BRIEF).snapshot.rush?.limit, undefined);
    assert.ok(joined(BRIEF).building().do(SYNC).snapshot.rush?.over);
    assert.deepEqual(
      joined(BRIEF + 1)
        .building()
        .do(SYNC).snapshot.rush,
      { score: 0, best: 0, limit: RUSH_TIME, over: undefined },
    );
  });

  it('says it under no later puzzle', () => {
    for (const deed of ['randomize', 'edit'] as const)
      assert.equal(played('rush').win().do('endRush', deed).snapshot.aside, undefined);
  });

  it('says it once, even if it ends behind a page', () => {
    const said = (...deeds: Deed[]) =>
      played()
        .building(7)
        .do('rush')
        .win()
        .do(...deeds)
        .building()
        .do(SYNC, 'endRush').snapshot.aside?.text;
    assert.deepEqual([said('journey'), said()], ['Rush: 1 solved.', undefined]);
  });

  it('says it if it ends unseen, and another puzzle is dealt', () => {
    const session = played().building(7).do('rush').win().building();
    assert.equal(
      session.do({ type: 'deal', wish: { variant: 'classic' } }).snapshot.aside?.text,
      'Rush: 1 solved.',
    );
  });

  it('claims no best that another window has passed', () => {
    const [left, ended] = [played('rush').win(), played('rush').win()];
    for (const { machine } of [left, ended]) machine.progress = { ...machine.progress, rush: 9 };
    assert.equal(left.do('endRush').snapshot.aside?.text, 'Rush: 1 solved.');
    assert.deepEqual(ended.wait(RUSH_TIME).do(SYNC).snapshot.rush?.over, { record: false });
  });

  it('has no old best to beat once the records are reset', () => {
    const session = played();
    session.machine.progress = { ...noProgress(), rush: 9 };
    session.do('rush').win().machine.progress = noProgress(1);
    assert.equal(session.win().do('endRush').snapshot.aside?.text, 'Rush: 2 solved. A new best!');
    assert.equal(session.machine.progress.rush, 2);
  });

  it('lasts until the job ends if one is running, and sets no best score then', () => {
    const session = played()
      .building(7)
      .do('rush')
      .win()
      .wait(2 * RUSH_TIME)
      .building(8, 7)
      .win();
    assert.deepEqual(session.snapshot.rush, { score: 2, best: 0, limit: undefined, over: undefined });
    assert.deepEqual(session.building(8).do(SYNC).snapshot.rush?.over, { record: false });
  });

  it('goes by the jobs as they are when it begins, whatever it last heard', () => {
    const begun = (session: Session) => session.do('rush').snapshot.rush;
    const fresh = { score: 0, best: 0, limit: RUSH_TIME, over: undefined };
    assert.deepEqual(begun(played().building(7).do(SYNC).building()), fresh);
    assert.deepEqual(begun(played().building(7).do('rush').win().building()), fresh);
    assert.deepEqual(begun(played(SYNC).building(7)), { ...fresh, limit: undefined });
  });

  it('deals nothing more if the job ends during a deal', () => {
    const session = played().building(7).do('rush');
    session.slow = true;
    const { puzzle, rush } = session.win().snapshot;
    assert.deepEqual([rush?.score, session.building().do(SYNC).think().snapshot.puzzle], [1, puzzle]);
  });

  it('gives no help, and no way round a puzzle', () => {
    for (const name of ['hint', 'nudge', 'showSolution', 'solve', 'chaseLights', 'next', 'edit'] as const)
      assert.equal(played('rush', name).note, 'notInRush', name);
  });

  it('loses its pencil marks to Restart', () => {
    assert.deepEqual(played('rush', 'mark', 'restart').snapshot.marks, []);
  });

  it('runs on through Restart', () => {
    const { moves, elapsed, running } = played('rush').win().do(0).wait(900).do('restart').snapshot;
    assert.deepEqual([moves, elapsed, running], [0, 900, true]);
  });
});
