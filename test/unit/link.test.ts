import assert from 'node:assert/strict';
import { findBackups, keepBackup } from '../../webview/link/backups';
import { Clock } from '../../webview/link/clock';
import { board } from '../support/boards';
import { sessionOn, Tab } from '../support/session';

const START = board('110/100/000');

describe('the page’s clock, while the host is dead', () => {
  /** The host's last word is two seconds after the first press. */
  const abandoned = (focused: boolean) => {
    const session = sessionOn(START);
    const tab = new Tab(session.do(8).wait(2000).do({ type: 'presence', visible: true, focused }));
    const clock = new Clock(() => session.machine.time);
    clock.set(tab.view);
    const press = (cell: number) => clock.follow(tab.click(cell).view, true);
    return { clock, tab, press, wait: session.wait.bind(session) };
  };

  it('runs from the next press, if it was paused', () => {
    const { clock, press, wait } = abandoned(false);
    wait(60_000);
    press(8);
    wait(5000);
    assert.equal(clock.elapsed, 7000);
  });

  it('stops with the focus, and at the win', () => {
    const { clock, tab, press, wait } = abandoned(true);
    for (const playing of [false, true]) {
      wait(playing ? 60_000 : 1000);
      clock.follow(tab.view, playing);
    }
    press(8);
    wait(5000);
    press(0);
    wait(600_000);
    assert.deepEqual([tab.view.won, clock.elapsed], [true, 8000]);
  });

  it('waits for the first press', () => {
    const clock = new Clock(() => 0);
    clock.follow(new Tab(sessionOn(START)).view, true);
    assert.equal(clock.running, false);
  });
});

describe('the backups in the browser', () => {
  const NAMES = ['localStorage', 'sessionStorage'];
  const real = NAMES.map((name) => Object.getOwnPropertyDescriptor(globalThis, name));
  /** Its entries are its own keys, as in a browser. */
  const storage = {
    getItem(this: Record<string, string>, key: string) {
      return this[key];
    },
    setItem(this: Record<string, string>, key: string, value: string) {
      this[key] = value;
    },
    removeItem(this: object, key: string) {
      Reflect.deleteProperty(this, key);
    },
  };
  beforeEach(() => {
    for (const name of NAMES)
      Object.defineProperty(globalThis, name, { value: Object.create(storage), configurable: true });
  });
  after(() =>
    NAMES.forEach((name, i) =>
      real[i] ? Object.defineProperty(globalThis, name, real[i]) : Reflect.deleteProperty(globalThis, name),
    ),
  );

  it('are a workspace’s under any number that VS Code adds to its folder, and no other’s', () => {
    const { backup } = new Tab(sessionOn(START)).click(8);
    const homes = ['', '-7', '-25f9cf0c', '-25f9cf0d', '25f9cf0c'];
    for (const home of homes) keepBackup(home, { ...backup, line: `of${home}` });
    for (const home of homes)
      for (const added of home ? ['', '-1', '-9'] : ['']) {
        const { own, others } = findBackups(home + added);
        assert.deepEqual([own?.line, others], [`of${home}`, []]);
      }
    keepBackup('25f9cf0c-1', { ...backup, line: 'later' });
    const { own, others } = findBackups('25f9cf0c');
    assert.deepEqual([own?.line, others.map(({ line }) => line)], ['later', ['of25f9cf0c']]);
  });

  it('give a window its latest, though the browser hands it an old session or a copy of another’s', () => {
    const { backup } = new Tab(sessionOn(START)).click(8);
    const keep = (line: string) => {
      keepBackup('home', { ...backup, line });
      return Object.entries<string>(sessionStorage);
    };
    const ownWith = (session: [string, string][]) => {
      for (const [key, value] of session) sessionStorage.setItem(key, value);
      return findBackups('home').own?.line;
    };
    const [first, second] = [keep('first'), keep('second')];
    assert.equal(ownWith(first), 'second');
    // The first window lives on, and the second began as its copy.
    keep('first');
    assert.deepEqual([ownWith(second), ownWith(first)], ['second', 'first']);
  });
});
