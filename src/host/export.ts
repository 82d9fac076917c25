import * as vscode from 'vscode';
import { t } from '@vscode/l10n';
import { total } from '../engine/board';
import { dailyDesign } from '../engine/levels';
import { isCustom, PATTERNS } from '../engine/rules';
import { toCode } from '../notation/code';
import { writeBoard } from '../notation/write';
import { dayOf } from '../game/calendar';
import { dailyWin } from '../game/game';
import { streak } from '../game/records';
import { countPresses, dailyResult } from '../game/words';
import { now, type App } from './app';
import { inform, warn } from './notices';
import { inSlices } from './slices';

async function copy(text: string, done: string): Promise<void> {
  await vscode.env.clipboard.writeText(text);
  vscode.window.setStatusBarMessage(`$(check) ${done}`, 4000);
}

export async function copyBoard(app: App): Promise<void> {
  await copy(writeBoard(app.session.round.board), t('Board copied'));
}

export async function copySolution(app: App): Promise<void> {
  const { session } = app;
  const { board, deal } = session.round;
  const progress = { location: vscode.ProgressLocation.Window, title: t('Solving…') };
  const solution = await vscode.window.withProgress(progress, () => inSlices(session.wayOut()));
  if (!solution) {
    warn(t('This board is unwinnable, so there is no solution to copy.'));
    return;
  }
  if (session.round.deal === deal && total(solution.presses) > 0) session.markHelped();
  const rules = isCustom(board.rules.pattern) ? { ...board.rules, pattern: PATTERNS.plus } : board.rules;
  const title = t('Solution in {0}', countPresses(total(solution.presses), solution.shortest));
  await copy(`${title}\n\n${writeBoard({ rules, cells: solution.presses })}`, t('Solution copied'));
}

export async function copyShareCode(app: App, extensionId: string): Promise<void> {
  const { round } = app.session;
  const code = round.origin.kind === 'draft' ? toCode(round.board) : round.code;
  await vscode.env.clipboard.writeText(code);
  const link = `${vscode.env.uriScheme}://${extensionId}/open?code=${code}`;
  inform(code.length <= 60 ? t('Share code copied: {0}', code) : t('Share code copied.'), {
    [t('Copy as Link')]: () => copy(link, t('Link copied')),
  });
}

export async function copyResult(app: App): Promise<void> {
  const { round, game } = app.session;
  const day = round.origin.kind === 'daily' ? round.origin.day : dayOf(now());
  const won = dailyWin(game, day);
  if (!won) inform(t('Win the daily puzzle first.'));
  else
    await copy(
      dailyResult(day, won, dailyDesign(day).par, streak(app.storage.records(), now())),
      t('Result copied'),
    );
}
