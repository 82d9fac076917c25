import { fromDigits, toDigits, type Board } from '../../src/engine/board';
import { advance } from '../../src/coach/route';
import { widthFor, writeStep } from '../../src/game/log';
import { playable, positionOn } from '../../src/game/position';
import type { Backup } from '../../src/game/saved/backup';
import { isWon, move, type Move, type Table } from '../../src/game/table';
import type { Aid, Input, Note, Snapshot } from '../../src/protocol';

/** What to draw: the host's last word, and on top of it the moves that it has yet to confirm. */
export interface View extends Snapshot, Table {
  readonly start: Board;
  readonly won: boolean;
  /** No input is on its way. */
  readonly confirmed: boolean;
  /** Why the last thing done changed nothing. */
  readonly note?: Note;
  /** After an input whose effect only the host knows, nobody else knows where the cursor is. */
  readonly blind: boolean;
  /** Another puzzle has been asked for. */
  readonly leaving?: boolean;
}

export interface Sent {
  readonly seq: number;
  readonly input: Input;
  /** The puzzle that a click was made on. */
  readonly puzzle?: string;
}

export class Prediction {
  view: View | undefined;
  private base: View | undefined;
  private pending: Sent[] = [];
  private seq = 0;

  confirm(snapshot: Snapshot): void {
    const start = this.base?.code === snapshot.code ? this.base.start : playable(snapshot.code);
    const board = start && positionOn(start, snapshot.cells, snapshot.moves);
    if (!start || !board) return;
    const { last, holding } = snapshot;
    this.base = {
      ...snapshot,
      // The board would flash between another page and a map that is still being drawn.
      page: snapshot.page ?? (holding && last.name === 'journey' ? this.base?.page : undefined),
      start,
      board,
      won: isWon({ ...snapshot, board }),
      confirmed: true,
      note: last.note,
      blind: holding,
    };
    this.pending = this.pending.filter(({ seq }) => seq > snapshot.ack);
    this.view = this.pending.reduce(after, this.base);
  }

  /**
   * Numbers an input for the host, and shows as much of it as can be known. A `typed` one is meant
   * for whatever the keys before it lead to, even if it names a cell.
   */
  add(input: Input, typed = false): Sent {
    const aimed = !typed && 'cells' in input && input.cells !== undefined;
    const sent = { seq: ++this.seq, input, puzzle: aimed ? this.view?.puzzle : undefined };
    this.pending.push(sent);
    this.view &&= after(this.view, sent);
    return sent;
  }

  /** With no host, a key runs no command, so the moves after it can be shown. */
  disregardKeys(): void {
    const moves = this.pending.filter(({ input }) => !isBlinding(input));
    if (this.base) this.view = moves.reduce(after, { ...this.base, blind: false, confirmed: false });
  }
}

/** Only the host knows what it does. */
function isBlinding(input: Input): input is Exclude<Input, Move | { type: 'sync' | 'consider' }> {
  return ['key', 'command', 'escape', 'open', 'deal'].includes(input.type);
}

/** What the page keeps of a view. A Rush is not kept. */
export function backupOf(view: View, elapsed: number): Backup | undefined {
  if (view.rush) return undefined;
  const { line, revision, editing, puzzle, attempt, origin, code, moves, tail, ownHelp: help, credit } = view;
  const position = { cells: toDigits(view.board.cells), moves, tail, marks: [...view.marks] };
  const round = { puzzle, attempt, origin, code, elapsed: Math.floor(elapsed), help, credit };
  const par = view.par.kind === 'known' ? view.par.count : 0;
  const owed = view.won && !view.confirmed && !credit && { owed: { par } };
  return { version: 1, line, revision, editing, ...round, ...position, ...owed };
}

function after(before: View, { input, puzzle }: Sent): View {
  const view = { ...before, confirmed: false };
  if (input.type === 'sync') return view;
  if (input.type === 'consider')
    return view.page?.kind === 'games' ? { ...view, page: { ...view.page, offer: undefined } } : view;
  if (isBlinding(input))
    return {
      ...view,
      blind: true,
      leaving: view.leaving === true || input.type === 'open' || input.type === 'deal',
    };
  if ((puzzle === undefined ? view.blind : puzzle !== view.puzzle) || view.page || view.rush?.over)
    return view;
  const { table, pressed, marked, wanted } = move(view, input);
  const { board, moves, cursor, marks } = table;
  if (wanted) return { ...view, cursor, note: { kind: 'wanted', light: wanted } };
  if (!pressed && marked === undefined) return { ...view, cursor };
  const moved = {
    ...view,
    board,
    moves,
    cursor,
    marks,
    note: undefined,
    aside: undefined,
    revision: view.revision + 1,
  };
  if (!pressed) return moved;
  const tail = view.editing ? '' : view.tail + writeStep(pressed, widthFor(board.cells.length));
  return { ...moved, tail, won: isWon(table), canUndo: true, canRedo: false, aid: aidAfter(view, pressed) };
}

function aidAfter({ aid, board, editing }: View, pressed: readonly number[]): Aid {
  if (aid.kind !== 'solution') return aid.kind === 'proof' && !editing ? aid : { kind: 'none' };
  const { order, shortest } = aid;
  const left = advance(
    { kind: 'winnable', presses: fromDigits(aid.presses), order, shortest },
    pressed,
    board.rules.colours,
  )?.solution;
  return left
    ? { ...aid, presses: toDigits(left.presses), order: left.order, shortest: left.shortest }
    : { kind: 'none' };
}
