import { type Cell, cellsOf, type Rect, rect } from "../../grid/grid.ts";
import { type ByIntensity, ROOM } from "../../model/stage.ts";
import { type Draft, MIDDLE_ROWS, type Needs } from "../draft.ts";

const CYCLE: ByIntensity<number> = { 1: 24, 2: 22, 3: 20, 4: 18, 5: 16 };
const WARN = 5;
const NEEDS: Needs = { fromBarriers: 1, fromHazards: 1, fromBorder: 0 };
/** Rows between two barriers: room for a long snake to circle while it waits. */
const SPACING = 4;
const ROW_TRIES = 16;

interface Piece {
  readonly area: Rect;
  readonly group: number;
}

/** Two groups of blocks that are solid in turn: a chequerboard, rows of gates, or whole barriers. */
export function placeBlinkers(draft: Draft): boolean {
  const pattern = draft.dice.pick(["chequers", "gates", "barriers"] as const);
  const pieces = pattern === "chequers" ? chequers(draft) : rows(draft, pattern === "barriers");
  const half = CYCLE[draft.intensity] / 2;
  const groups: [Cell[], Cell[]] = [[], []];
  for (const { area, group } of pieces) {
    draft.addHazard(area);
    groups[group === 0 ? 0 : 1].push(...cellsOf(area, ROOM));
  }
  draft.stage.blinkers = groups.map((cells, group) => ({
    cells,
    off: half - WARN,
    warn: WARN,
    on: half,
    offset: group * half,
  }));
  return groups.every((cells) => cells.length >= 8) && pieces.some(({ area }) => area.y < draft.lastDryRow);
}

function chequers(draft: Draft): Piece[] {
  const top = draft.dice.between(5, 6);
  const pieces: Piece[] = [];
  for (let rank = 0; rank < 4; rank++) {
    for (let file = 0; file < 4; file++)
      pieces.push({ area: rect(1 + 4 * file, top + 4 * rank, 2, 2), group: (rank + file) % 2 });
  }
  return pieces.filter(({ area }) => draft.fits(area, NEEDS));
}

function rows(draft: Draft, whole: boolean): Piece[] {
  const wanted = draft.isMix ? 2 : 3;
  const chosen: Rect[] = [];
  const taken: number[] = [];
  for (let tries = 0; tries < ROW_TRIES && taken.length < wanted; tries++) {
    const y = draft.dice.between(MIDDLE_ROWS.first, MIDDLE_ROWS.last);
    if (taken.some((other) => Math.abs(other - y) < SPACING)) continue;
    const gates = [0, 4, 8, 12].map((x) => rect(x, y, 4, 1)).filter((gate) => draft.fits(gate, NEEDS));
    if (gates.length < 2) continue;
    taken.push(y);
    chosen.push(...gates);
  }
  return chosen.map((area) => {
    const rank = taken.filter((y) => y < area.y).length;
    return { area, group: (rank + (whole ? 0 : area.x / 4)) % 2 };
  });
}
