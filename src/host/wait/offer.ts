import * as vscode from 'vscode';
import { t } from '@vscode/l10n';
import { byLikelihood, type RunningJob } from '../../builds/jobs';
import { describeOffer } from '../../words/jobs';

/** Milliseconds that work must have run for, before the game is offered. */
const LONG = 10_000;

/** The status bar item. It exists, and ticks, only while there is something to wait for. */
export class Offer implements vscode.Disposable {
  private item: vscode.StatusBarItem | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly running: () => readonly RunningJob[]) {}

  draw(): void {
    clearTimeout(this.timer);
    const wanted = vscode.workspace.getConfiguration('lightsOut').get('statusBar') !== false;
    const running = wanted ? byLikelihood(this.running()) : [];
    const job = running.find(({ elapsed }) => elapsed >= LONG);
    if (job) this.show(job);
    else this.dispose();
    const delays = running.flatMap(({ elapsed }) => (elapsed < LONG ? LONG - elapsed : []));
    if (job?.expected !== undefined) delays.push(1000 - (job.elapsed % 1000));
    if (delays.length > 0) this.timer = setTimeout(this.draw.bind(this), Math.min(...delays));
  }

  dispose(): void {
    clearTimeout(this.timer);
    this.item?.dispose();
    this.item = undefined;
  }

  private show(job: RunningJob): void {
    const item = (this.item ??= vscode.window.createStatusBarItem('offer', vscode.StatusBarAlignment.Left));
    const text = `$(lightbulb) ${describeOffer(job)}`;
    // A tooltip turns `$(name)` into an icon.
    const tooltip = t('Play Lights Out while {0} runs', job.name.replaceAll('$(', '$ ('));
    if (item.text === text && item.tooltip === tooltip) return;
    Object.assign(item, { name: 'Lights Out', command: 'lightsOut.toggle', text, tooltip });
    item.accessibilityInformation = { label: tooltip, role: 'button' };
    item.show();
  }
}
