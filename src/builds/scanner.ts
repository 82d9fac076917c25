import type { Progress } from './jobs';

/** What a stretch of a program's output amounts to. */
export interface Signals {
  /** It printed something that can be read. */
  text?: true;
  /** The terminal echoed Ctrl+C. */
  interrupt?: true;
  /** It switched to the alternate screen, as editors and pagers do, or back. */
  fullScreen?: boolean;
  /** It asked for attention. The bell alone has no words. */
  call?: string;
  progress?: Progress | 'none';
}

const [BEL, CAN, SUB, ESC, SPACE, CARET, C] = [0x07, 0x18, 0x1a, 0x1b, 0x20, 0x5e, 0x43];
/** The most characters that are kept of one sequence, and of one message. */
const [MOST_KEPT, MOST_SHOWN] = [1024, 200];
const ALTERNATE_SCREEN = /^\?(\d+;)*(47|1047|1049)(;|$)/;
/** `^C` with a character on each side, as in "Press ^C to stop", `/^Cannot/` and `grep '^CONFIG'`. */
const MENTION = /[ "'`]\^C[ "'`]|[/([|"'`]\^C\w/;
/** The same in a command line that `make` prints, as in `ctest -R ^Core`. */
const PATTERN = /( --?[a-z][a-z-]*|grep)[ =]\^C\w$/i;

/** The terminal mostly echoes Ctrl+C in a write of its own, so one at the edge of a chunk is no mention. */
function isEcho(chunk: string, caret: number): boolean {
  const around = (before: number) => chunk.substring(caret - before, caret + 3);
  return chunk.charCodeAt(caret + 1) === C && !MENTION.test(around(1)) && !PATTERN.test(around(16));
}

/** Without controls, or the marks that reverse the text around them. */
export function plainText(text: string): string {
  return text
    .slice(0, MOST_SHOWN)
    .replace(/[\p{Cc}\p{Bidi_Control}\p{Cs}\s]+/gu, ' ')
    .trim();
}

function fromBase64(text: string): string {
  try {
    return new TextDecoder().decode(Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0)));
  } catch {
    return '';
  }
}

const sentence = (...parts: string[]) => plainText(parts.filter(Boolean).join(': '));

/** Reads terminal output in any chunks, once, and keeps no more than the sequence that it is in. */
export class Scanner {
  private state: 'text' | 'caret' | 'escape' | 'csi' | 'osc' | 'string' = 'text';
  private kept = '';
  /** An OSC 99 notification, which comes in parts. */
  private draft = { title: '', body: '' };

  scan(chunk: string): Signals {
    const signals: Signals = {};
    for (let at = 0; at < chunk.length;) {
      if (this.state === 'text') at = this.readText(chunk, at, signals);
      else if (this.state === 'csi') at = this.readControl(chunk, at, signals);
      else if (this.state === 'osc' || this.state === 'string') at = this.readString(chunk, at, signals);
      else if (this.step(chunk.charCodeAt(at), signals)) at++;
    }
    return signals;
  }

  private readText(chunk: string, from: number, signals: Signals): number {
    for (let at = from; at < chunk.length; at++) {
      const code = chunk.charCodeAt(at);
      if (code > SPACE) signals.text = true;
      if (code === ESC || (code === CARET && at === chunk.length - 1)) {
        this.state = code === ESC ? 'escape' : 'caret';
        return at + 1;
      }
      if (code === CARET && isEcho(chunk, at)) signals.interrupt = true;
      if (code === BEL) signals.call ??= '';
    }
    return chunk.length;
  }

  /** The states that last for one character. Returns whether that character is used up. */
  private step(code: number, signals: Signals): boolean {
    const { state } = this;
    this.state = 'text';
    if (state === 'caret') {
      if (code === C) signals.interrupt = true;
    } else if (code >= SPACE) {
      const opener = String.fromCharCode(code);
      this.kept = '';
      if (opener === '[') this.state = 'csi';
      else if (opener === ']') this.state = 'osc';
      else if ('PX^_'.includes(opener)) this.state = 'string';
      return true;
    }
    return false;
  }

  private readControl(chunk: string, from: number, signals: Signals): number {
    let at = from;
    while (at < chunk.length && chunk.charCodeAt(at) >= SPACE && chunk.charCodeAt(at) < 0x40) at++;
    const final = chunk.charAt(at);
    const switches = final === 'h' || final === 'l';
    if (final === '' || switches) this.keep(chunk, from, at);
    if (final === '') return at;
    if (switches && ALTERNATE_SCREEN.test(this.kept)) signals.fullScreen = final === 'h';
    this.state = 'text';
    return final < ' ' ? at : at + 1;
  }

  /** The bell ends a title or a notification, and does not ring. */
  private readString(chunk: string, from: number, signals: Signals): number {
    const osc = this.state === 'osc';
    for (let at = from; at < chunk.length; at++) {
      const code = chunk.charCodeAt(at);
      if (code > ESC || !(code === ESC || code === CAN || code === SUB || (osc && code === BEL))) continue;
      this.keep(chunk, from, at);
      if (osc && (code === ESC || code === BEL)) this.obey(this.kept, signals);
      this.state = code === ESC ? 'escape' : 'text';
      return at + 1;
    }
    this.keep(chunk, from, chunk.length);
    return chunk.length;
  }

  private keep(chunk: string, from: number, to: number): void {
    this.kept += chunk.slice(from, Math.min(to, from + MOST_KEPT - this.kept.length));
  }

  private obey(sequence: string, signals: Signals): void {
    if (!/^(9|99|777);/.test(sequence)) return;
    const [code, first, ...rest] = sequence.split(';');
    let call: string | undefined;
    if (code === '99') call = this.assemble(first.split(':'), rest.join(';'));
    else if (code === '777')
      call = first === 'notify' ? sentence(rest[0], rest.slice(1).join(';')) : undefined;
    else if (first === '4') signals.progress = progressOf(rest[0], rest[1]);
    // ConEmu numbers its other commands from 1 to 12.
    else if (!/^([1-9]|1[0-2])$/.test(first)) call = sentence([first, ...rest].join(';'));
    if (call) signals.call = call;
    else if (call === '') signals.call ??= '';
  }

  /** Returns the notification, once its last part has come. */
  private assemble(options: readonly string[], payload: string): string | undefined {
    const part = options.find((option) => option.startsWith('p='))?.slice(2) ?? 'title';
    if (part === 'title' || part === 'body') {
      const text = options.includes('e=1') ? fromBase64(payload) : payload;
      this.draft[part] = (this.draft[part] + text).slice(0, MOST_SHOWN);
    } else if (part !== 'icon' && part !== 'buttons') return undefined;
    if (options.includes('d=0')) return undefined;
    const { title, body } = this.draft;
    this.draft = { title: '', body: '' };
    return sentence(title, body);
  }
}

/** The states are none, normal, error, indeterminate and paused. */
function progressOf(state: string | undefined, percent: string | undefined): Progress | 'none' {
  if (!/^[1-4]$/.test(state ?? '')) return 'none';
  return state !== '3' && /^\d+$/.test(percent ?? '') ? Math.min(100, Number(percent)) : 'busy';
}
