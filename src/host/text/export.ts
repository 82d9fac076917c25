import * as vscode from 'vscode';
import { t } from '@vscode/l10n';
import { total } from '../../engine/board';
import { dayOf } from '../../game/calendar';
import { resultOn } from '../../game/progress';
import { toCode } from '../../notation/code';
import { writeBoard, writeSolution } from '../../notation/write';
import { streakOf } from '../../session/daily';
import { draftOf, puzzleIdOf, puzzleOf, roundOf, type State } from '../../session/state';
import { verdictOn } from '../../session/thinking';
import { countPresses, dailyResult } from '../../words/names';
import type { App } from '../app';
import { inform, warn } from '../notices';
import { inSlices } from '../slices';

async function copy(app: App, text: string, done: string): Promise<void> {
  await vscode.env.clipboard.writeText(text);
  vscode.window.setStatusBarMessage(`$(check) ${done}`, 4000);
  // Screen readers pass over the status bar.
  app.post({ type: 'say', text: done });
}

const positionOf = (state: State) => draftOf(state)?.puzzle ?? roundOf(state).board;

export async function copyBoard(app: App): Promise<void> {
  await copy(app, writeBoard(positionOf(await app.dealt())), t('Board copied'));
}

export async function copySolution(app: App): Promise<void> {
  const state = await app.dealt();
  if (state.rush) {
    inform(t('There is no help in a Rush.'));
    return;
  }
  const progress = { location: vscode.ProgressLocation.Window, title: t('Solving…') };
  const verdict = await vscode.window.withProgress(progress, () => inSlices(verdictOn(state)));
  if (verdict.kind !== 'winnable') {
    warn(
      verdict.kind === 'unknown'
        ? t('No way out was found, though one may exist.')
        : t('This board is unwinnable, so there is no solution to copy.'),
    );
    return;
  }
  if (total(verdict.presses) > 0) app.send({ type: 'helped', puzzle: puzzleIdOf(state) });
  const title = t('Solution in {0}', countPresses(total(verdict.presses), verdict.shortest));
  await copy(app, `${title}\n\n${writeSolution(positionOf(state), verdict)}`, t('Solution copied'));
}

export const invitation = () =>
  t('Try this Lights Out puzzle. Copy this message, and run “Open Board from Clipboard” in your editor.');

export async function copyShareCode(app: App, extensionId: string): Promise<void> {
  const code = toCode(puzzleOf(await app.dealt()));
  await vscode.env.clipboard.writeText(code);
  // No system opens the scheme of an editor on the web, so a link from there is for the desktop.
  const scheme = vscode.env.uiKind === vscode.UIKind.Web ? 'vscode' : vscode.env.uriScheme;
  inform(code.length <= 60 ? t('Share code copied: {0}', code) : t('Share code copied.'), {
    [t('Copy Invitation')]: () => copy(app, `${invitation()}\n${code}\n`, t('Invitation copied')),
    [t('Copy as Link')]: () => copy(app, `${scheme}://${extensionId}/open?code=${code}`, t('Link copied')),
  });
}

export async function copyResult(app: App): Promise<void> {
  const state = app.resume();
  const { origin } = roundOf(state);
  const [progress, now] = [app.storage.progress(), app.zone.now()];
  const day = origin.kind === 'daily' && !state.page ? origin.day : dayOf(now);
  const result = resultOn(progress, day);
  const streak = streakOf(state.game.history, progress, now);
  if (result) await copy(app, dailyResult(day, result, streak), t('Result copied'));
  else inform(t('Win the daily puzzle first.'));
}
