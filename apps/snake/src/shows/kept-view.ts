import type { KeptRun } from "../kept/format.ts";
import { keptScreen } from "../screens/kept.ts";
import type { App } from "./show.ts";

/** Opens the list of the runs on this device. A deleted one keeps its row, to be brought back, until the list is left. */
export function showKeptRuns({ saves, runs, display, reopen }: App, back: () => void): void {
  let rows: readonly KeptRun[] = [];
  const deleted = new Set<string>();
  const toggle = (run: KeptRun): void => {
    if (deleted.delete(run.id)) runs.restore(run);
    else {
      deleted.add(run.id);
      runs.remove(run);
    }
    display.menus.redraw();
  };
  const draw = (): HTMLElement => {
    const kept = runs.all();
    // Another tab may have written one again.
    for (const { id } of kept) deleted.delete(id);
    rows = [...kept, ...rows.filter(({ id }) => deleted.has(id))].sort(
      (a, b) => Number(a.isOver) - Number(b.isOver) || b.savedAt - a.savedAt || a.id.localeCompare(b.id),
    );
    return keptScreen(
      saves.words,
      { runs: rows, deleted, areStored: runs.areStored },
      { open: ({ id }) => reopen(id), toggle, back },
    );
  };
  display.menus.open(draw, back);
}
