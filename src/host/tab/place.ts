import * as vscode from 'vscode';
import * as v from 'valibot';
import { allTabs, countGroups, focusGroup, getLayout, isGameTab, setLayout, type Layout } from './groups';

const LayoutSchema: v.GenericSchema<Layout> = v.looseObject({
  groups: v.optional(v.pipe(v.array(v.lazy(() => LayoutSchema)), v.minLength(1))),
});
/** It has a layout if the game had a group to itself, which closes with it. */
const PlaceSchema = v.object({
  column: v.pipe(v.number(), v.integer(), v.minValue(1)),
  layout: v.optional(LayoutSchema),
});

/** Where the tab opens: beside the code, and from then on wherever the player last put it. */
export class Place {
  /** `own` is the column that the game has to itself, or has left and that is yet to close. */
  private last: { column: vscode.ViewColumn; count: number; own?: vscode.ViewColumn } | undefined;

  constructor(private readonly store: vscode.Memento) {}

  /** Focuses the group for a new tab, made if need be, and returns its column. */
  async enter(): Promise<number> {
    const { all, activeTabGroup } = vscode.window.tabGroups;
    const stored = this.store.get('place');
    const { column, layout } = v.is(PlaceSchema, stored) ? stored : { column: Infinity, layout: undefined };
    const count = all.length;
    const active: number = activeTabGroup.viewColumn;
    const empty = activeTabGroup.tabs.length === 0;
    if (!empty && layout && countGroups(layout) === count + 1 && column <= count + 1) {
      await focusGroup(column);
      if (column <= count) await vscode.commands.executeCommand('workbench.action.newGroupLeft');
      await setLayout(layout);
      return column;
    }
    const fits = column <= count && !(layout && column === active);
    const beside = active > 1 && active === count ? active - 1 : active + 1;
    const wanted = fits ? column : beside;
    const input = all.toSorted((a, b) => a.viewColumn - b.viewColumn).at(wanted - 1)?.activeTab?.input;
    // VS Code locks a terminal's group against new tabs, but does not say which groups are locked.
    const locked = (!fits || layout) && input instanceof vscode.TabInputTerminal;
    const chosen = empty ? active : locked ? count + 1 : wanted;
    // Commands run in order, so only a group that is yet to be made is worth waiting for.
    const focused = focusGroup(chosen);
    if (chosen > count) await focused;
    return chosen;
  }

  async remember(): Promise<void> {
    const { tabGroups } = vscode.window;
    const group = allTabs().find(isGameTab)?.group;
    const before = this.last;
    const shared = group?.tabs.length !== 1;
    // A tab that moves is in both groups for a moment.
    const left = tabGroups.all.find(
      ({ viewColumn, tabs }) => viewColumn === before?.own && tabs.every(isGameTab),
    );
    this.last = group && {
      column: group.viewColumn,
      count: tabGroups.all.length,
      own: (shared ? left : group)?.viewColumn,
    };
    // The game was not put anywhere if it fills the window, or if a file opened over it.
    if (!this.last || allTabs().length < 2) return;
    const { column, count } = this.last;
    if (shared && (!before || before.column === column)) return;
    // Nor if another group came or went. A place that was stored follows its group, while that is beside others.
    const renumbered = shared && before && !before.own && before.count !== count;
    if (renumbered && (count === 1 || !this.isStored({ column: before.column }))) return;
    const layout = shared ? undefined : await getLayout();
    if (layout && countGroups(layout) !== count) return;
    const place = { column, layout };
    if (!this.isStored(place)) await this.store.update('place', place);
  }

  private isStored(place: v.InferOutput<typeof PlaceSchema>): boolean {
    return JSON.stringify(place) === JSON.stringify(this.store.get('place'));
  }
}
