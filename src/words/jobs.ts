import { t } from '@vscode/l10n';
import { leading, type EndedJob, type JobKind, type Jobs, type RunningJob } from '../builds/jobs';
import { formatTime } from '../game/calendar';

function subjectOf(kind: JobKind): string {
  return { build: t('Build'), test: t('Tests'), command: t('Command') }[kind];
}

/** A job's name beside its result, unless the result already says it: not "build Build succeeded". */
export function nameBeside({ name, kind }: EndedJob): string {
  const repeats = kind === 'test' ? ['test', 'tests'] : [kind];
  return [...repeats, subjectOf(kind).toLowerCase()].includes(name.toLowerCase()) ? '' : name;
}

/** A `terse` one has no exit code. */
export function describeResult({ kind, result }: EndedJob, terse = false): string {
  const subject = subjectOf(kind);
  switch (result.kind) {
    case 'succeeded':
      return t('{0} succeeded', subject);
    case 'failed':
      return terse || result.exitCode === undefined
        ? t('{0} failed', subject)
        : t('{0} failed (exit code {1})', subject, result.exitCode);
    case 'unlaunched':
      return t('{0} failed to start', subject);
    case 'cancelled':
      return t('{0} cancelled', subject);
    case 'suspended':
      return t('{0} suspended', subject);
    case 'ended':
      return t('{0} finished', subject);
  }
}

/** The program's own word on how far it is, or else the time left, if either is known. */
function describeOutlook({ elapsed, expected, progress }: RunningJob): string | undefined {
  if (typeof progress === 'number') return t('{0}%', progress);
  if (expected === undefined) return progress && t('working');
  const left = expected - elapsed;
  return left > -2000 ? t('about {0} left', formatTime(Math.max(1000, left + 500))) : t('longer than usual');
}

export function describeProgress(job: RunningJob): string {
  const time = formatTime(job.elapsed) + (job.late ? '+' : '');
  return [time, describeOutlook(job)].filter(Boolean).join(' · ');
}

/** The status bar's offer. */
export function describeOffer(job: RunningJob): string {
  return [t('Play'), describeOutlook(job)].filter(Boolean).join(' · ');
}

/** What a screen reader is told, or nothing if there is no news. */
export function announce({ ended, calls, running }: Jobs): string {
  const sentences = [
    ...calls.filter(({ news }) => news).map(({ name, message }) => [t('{0} needs you', name), message]),
    ...ended.filter(({ news }) => news).map((job) => [describeResult(job), nameBeside(job)]),
  ].map((parts) =>
    parts
      .filter(Boolean)
      .join(': ')
      .replace(/(?<![.?!])$/, '.'),
  );
  if (sentences.length === 0) return '';
  return [
    ...sentences,
    calls.length > 0 ? t('Press B to go to its terminal.') : offerFor(leading(ended, running.length > 0)),
  ].join(' ');
}

function offerFor(job: EndedJob | undefined): string {
  if (!job?.traceable) return t('Press B to go back to work.');
  return job.news ? t('Press B to see the errors.') : t('Press B to see the errors of {0}.', job.name);
}
