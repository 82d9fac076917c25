import { cellsOf } from '../../src/engine/rules';
import { BORDER } from '../layout';
import { handOver, takeOver } from '../link/handover';
import type { Scene } from './lights';
import { advised } from './marks';

/** A new host starts the cursor afresh, and new advice asks to be seen, so neither takes over an old place. */
const keyOf = ({ line, puzzle, aid, last }: Scene) =>
  [line, puzzle, aid.kind, aid.kind === 'none' || last.id].join();

/** The lights or the marks that differ. */
function changed(before: Scene, { board, marks }: Scene): number[] {
  const [were, are] = [new Set(before.marks), new Set(marks)];
  return cellsOf(board.rules).filter(
    (cell) => before.board.cells[cell] !== board.cells[cell] || were.has(cell) !== are.has(cell),
  );
}

/** The part of a large board that is in view. It goes by arithmetic: asking where a light is would force a layout. */
export class Viewport {
  scroll = { left: 0, top: 0 };
  private scene: Scene | undefined;

  constructor(
    private readonly element: HTMLElement,
    scrolled: () => void,
  ) {
    element.addEventListener('scroll', () => {
      this.read();
      scrolled();
    });
    element.addEventListener('scrollend', () => this.handOver());
  }

  /** Goes to what has just happened, and to the cursor if that has `moved`. */
  follow(scene: Scene, moved: boolean): void {
    const before = this.scene;
    this.scene = scene;
    const left = takeOver('board', keyOf(scene));
    if (!scene.layout.scrolls) return;
    if (left) {
      this.element.scrollTo(left.left, left.top);
      this.read();
      return;
    }
    const { aid, last, board, puzzle } = scene;
    const done = before && before.last.id !== last.id ? last.name : undefined;
    if (moved) this.reveal();
    if (before?.aid.kind !== aid.kind || done === aid.kind) {
      const cells = advised(aid, board);
      if (aid.kind === 'nudge') for (const cell of cells) this.reveal(cell);
      else this.revealNearest(scene, cells);
    }
    if (before?.puzzle === puzzle && (done === 'undo' || done === 'redo'))
      this.revealNearest(scene, changed(before, scene));
    // The top row is done, and what is left is unlike it.
    if (done === 'chaseLights')
      this.revealNearest(
        scene,
        cellsOf(board.rules).filter((cell) => board.cells[cell] !== board.cells[0]),
      );
    if (!before || keyOf(before) !== keyOf(scene)) this.handOver();
  }

  reveal(cell = this.scene?.cursor ?? 0): void {
    if (!this.scene?.layout.scrolls) return;
    const { board, layout } = this.scene;
    const { x, y } = board.rules.shape.centre(cell);
    const near = (offset: number, at: number, room: number) => {
      const [middle, margin] = [BORDER + at * layout.light, Math.min(1.6 * layout.light, room / 2 - BORDER)];
      return Math.max(0, Math.min(middle - margin, Math.max(offset, middle + margin + 2 * BORDER - room)));
    };
    const scroll = {
      left: near(this.scroll.left, x, layout.width),
      top: near(this.scroll.top, y, layout.height),
    };
    if (scroll.left !== this.scroll.left || scroll.top !== this.scroll.top)
      this.element.scrollTo((this.scroll = scroll));
  }

  private revealNearest({ board, layout }: Scene, cells: readonly number[]): void {
    const distance = (cell: number) => {
      const { x, y } = board.rules.shape.centre(cell);
      const { left, top } = this.scroll;
      return Math.hypot(
        x * layout.light - left - layout.width / 2,
        y * layout.light - top - layout.height / 2,
      );
    };
    if (cells.length > 0) this.reveal(cells.reduce((a, b) => (distance(b) < distance(a) ? b : a)));
  }

  private read(): void {
    this.scroll = { left: this.element.scrollLeft, top: this.element.scrollTop };
  }

  private handOver(): void {
    if (this.scene) handOver({ board: { key: keyOf(this.scene), ...this.scroll } });
  }
}
