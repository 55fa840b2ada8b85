// Loaded on demand.
import type { KeptRun } from "../kept/format.ts";
import { keptScreen } from "../screens/kept.ts";
import type { App } from "./show.ts";

/** Paused runs that have a row each. Any older ones share a row, and can be deleted together. */
const LATEST_PAUSED = 2;

/** Opens the list of the runs on this device. A deleted one keeps its row, to be brought back, until the list is left. */
export function showKeptRuns({ saves, runs, display, reopen }: App, back: () => void): void {
  let rows: readonly KeptRun[] = [];
  const deleted = new Set<string>();
  let isFolded = true;
  const setDeleted = (chosen: readonly KeptRun[], isDeleted: boolean): void => {
    for (const run of chosen) {
      if (isDeleted) {
        deleted.add(run.id);
        runs.remove(run);
      } else if (deleted.delete(run.id)) runs.restore(run);
    }
    display.menus.redraw();
  };
  const unfold = (): void => {
    isFolded = false;
    display.menus.redraw();
  };
  const draw = (): HTMLElement => {
    const kept = runs.all();
    // Another tab may have written one again.
    for (const { id } of kept) deleted.delete(id);
    rows = [...kept, ...rows.filter(({ id }) => deleted.has(id))].sort(
      (a, b) => Number(a.isOver) - Number(b.isOver) || b.savedAt - a.savedAt || a.id.localeCompare(b.id),
    );
    const older = rows.filter(({ isOver }) => !isOver).slice(LATEST_PAUSED);
    return keptScreen(
      saves.words,
      { runs: rows, older: isFolded && older.length > 1 ? older : [], deleted, areStored: runs.areStored },
      { open: ({ id }) => reopen(id), unfold, setDeleted, back },
    );
  };
  display.menus.open(draw, back);
}
