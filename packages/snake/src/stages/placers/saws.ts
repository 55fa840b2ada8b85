import { type Cell, cellsOf, type Rect, rect } from "../../grid/grid.ts";
import { type ByIntensity, ROOM, type Saw } from "../../model/stage.ts";
import { type Draft, MIDDLE_ROWS, mirrored, type Needs } from "../draft.ts";

const TABLE: ByIntensity<{ rails: number; circuit: boolean; stepsPerCell: readonly number[] }> = {
  1: { rails: 2, circuit: false, stepsPerCell: [2] },
  2: { rails: 3, circuit: true, stepsPerCell: [2] },
  3: { rails: 4, circuit: true, stepsPerCell: [1, 2] },
  4: { rails: 4, circuit: true, stepsPerCell: [1] },
  5: { rails: 4, circuit: true, stepsPerCell: [1] },
};
const NEEDS: Needs = { fromBarriers: 1, fromHazards: 1, fromBorder: 0 };
/** A rail is tried long first, and shorter as the room fills. */
const RAIL_LENGTHS = [12, 10, 8, 7, 6, 5, 5];
const TRIES = 4;

/** Straight rails, in pairs where there is room, and at higher intensities a circuit. */
export function placeSaws(draft: Draft): boolean {
  const { rails, circuit } = TABLE[draft.intensity];
  const built: Saw[] = [];
  const loop = circuit && draft.findSpot(draft.dice.between(5, 7), draft.dice.between(4, 5), NEEDS, 2, 22, 2 * TRIES);
  if (loop) built.push(buildCircuit(draft, loop));
  let previous: Rect | null = null;
  let count = 0;
  for (; count < rails; count++) {
    const rail: Rect | null = (previous && count % 2 === 1 && twinOf(draft, previous)) || findRail(draft, count);
    if (!rail) break;
    draft.addHazard(rail);
    built.push(sawOn(draft, cellsOf(rail, ROOM), false));
    previous = rail;
  }
  draft.stage.saws = built;
  return count >= 2;
}

/** The first rail keeps to the middle rows and above any lava, where it is in the way for the whole stage. */
function findRail(draft: Draft, index: number): Rect | null {
  for (const length of RAIL_LENGTHS) {
    const long = length > 7;
    const firstRow = long ? MIDDLE_ROWS.first : 2;
    const lastRow = Math.min(long ? MIDDLE_ROWS.last : 22, index === 0 ? draft.lastDryRow : 22);
    const level = draft.dice.between(0, 2) > 0;
    const rail = draft.findSpot(level ? length : 1, level ? 1 : length, NEEDS, firstRow, lastRow, TRIES);
    if (rail) return rail;
  }
  return null;
}

/** The same rail, half a turn round the middle of the room. */
function twinOf(draft: Draft, rail: Rect): Rect | null {
  const twin = mirrored({ ...rail, y: MIDDLE_ROWS.first + MIDDLE_ROWS.last + 1 - rail.y - rail.height });
  return draft.fits(twin, { ...NEEDS, fromHazards: 2 }) ? twin : null;
}

function buildCircuit(draft: Draft, { x, y, width, height }: Rect): Saw {
  const sides = [
    rect(x, y, width - 1, 1),
    rect(x + width - 1, y, 1, height - 1),
    rect(x + 1, y + height - 1, width - 1, 1),
    rect(x, y + 1, 1, height - 1),
  ];
  const path: Cell[] = [];
  for (const [index, side] of sides.entries()) {
    draft.addHazard(side);
    path.push(...(index < 2 ? cellsOf(side, ROOM) : cellsOf(side, ROOM).reverse()));
  }
  return sawOn(draft, draft.dice.flip() ? path : path.reverse(), true);
}

function sawOn({ dice, intensity }: Draft, path: Cell[], circuit: boolean): Saw {
  return {
    path,
    circuit,
    stepsPerCell: dice.pick(TABLE[intensity].stepsPerCell),
    offset: dice.between(0, 2 * path.length),
  };
}
