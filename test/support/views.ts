import { classic } from '../../src/engine/rules';
import type { Player } from './player';
import { writeFiles } from './server';

const PACK =
  'Plus\n010\n111\n010\n\nHopeless\n10000\n00000\n00000\n00000\n00000\n\nA corner with a very long name\n110\n100\n000\n';

/** Every page and state, each arranged from the one before, in a window on PROJECT. */
export const VIEWS: Record<string, (player: Player) => Promise<unknown>> = {
  'a classic game with a hint': async (player) => {
    await player.start('classic', 5);
    await player.keys('h');
    await player.sees('.notice', /^Hint/);
  },
  '9×9 with help': async (player) => {
    await player.start('classic', 9);
    await player.keys('Shift+Slash');
    await player.sees('.sheet', /Keys/);
  },
  'a proof, and the strategy': async (player) => {
    await player.open('10000/00000/00000/00000/00000');
    await player.keys('h', 't');
    await player.sees('.sheet', /Quiet patterns/);
  },
  'a win over par, reviewed': async (player) => {
    await player.dealt(() => player.workbench.run('lightsOut.pickLevel', 1));
    await player.click(0, 0, 4);
    await player.keys('v');
    await player.sees('.sheet', /cancelled out/);
  },
  'the daily puzzle won': async (player) => {
    await player.dealt(() => player.workbench.run('lightsOut.daily'));
    await player.win(classic(Math.sqrt((await player.cells()).length)));
  },
  'Puzzle Square with its solution and help': async (player) => {
    await player.start('square');
    await player.keys('s', 'Shift+Slash');
    await player.sees('.sheet', /Each square changes/);
  },
  'the cube': async (player) => {
    await player.keys('Escape');
    await player.start('cube');
  },
  'hexagons with a nudge': async (player) => {
    await player.start('hexagons', 4);
    await player.keys('u', 'm');
    await player.sees('.notice', /^Nudge/);
  },
  'Toggle with its solution': async (player) => {
    await player.start('toggle', 5);
    await player.keys('s');
    await player.sees('.notice', /order of the numbers/);
  },
  'a large board in the editor': async (player) => {
    await player.start('classic', '12x60');
    await player.dealt(() => player.keys('e'));
    await player.keys('m');
    await player.sees('.notice', /innable/);
  },
  'a Rush': async (player) => {
    await player.dealt(() => player.keys('x'));
  },
  'the journey': async (player) => {
    await player.keys('Escape', 'j');
    await player.sees('.page h1', 'Journey');
  },
  'the calendar': async (player) => {
    await player.keys('d');
    await player.sees('.page h1', 'Daily');
  },
  'the gallery': async (player) => {
    await player.keys('g');
    await player.sees('.page h1', 'Games');
  },
  'a custom game': async (player) => {
    await player.card('Custom Game').click();
    await player.sees('.page h1', 'Custom Game');
  },
  'the records': async (player) => {
    await player.keys('o');
    await player.sees('.records', /Levels 1/);
  },
  'a pack': async (player) => {
    await player.workbench.copy(PACK);
    await player.workbench.run('lightsOut.openClipboard');
    await player.sees('.page', /unwinnable: 1/);
  },
  'a game with two builds': async (player) => {
    const { workbench } = player;
    await player.start('classic', 5);
    await workbench.runTask('compile');
    await player.sees('.strip', /compile/);
    await workbench.runTask('check');
    await player.sees('.strip', /check|\+1/);
    writeFiles(workbench.folder, { 'compile.exit': '1' });
    await player.sees('.strip', /failed/);
    await workbench.run('workbench.action.closePanel');
  },
};
