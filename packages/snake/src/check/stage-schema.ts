// What is a stage at all. Any number will do, because a wrong one is a problem for the checker to report.
import { between, list } from "@core/kit";
import * as v from "valibot";

/** Far above what a room holds, so that checking stays quick. */
const MOST = 10_000;
const NUMBER = v.number();
const CELLS = list(NUMBER, 0, MOST);
const PULSE = { cells: CELLS, off: NUMBER, warn: NUMBER, on: NUMBER, offset: NUMBER };
const LASERS = list(v.object({ ...PULSE, emitter: NUMBER }), 0, MOST);

export const STAGE: v.GenericSchema = v.object({
  number: NUMBER,
  width: NUMBER,
  height: NUMBER,
  elements: list(v.string(), 0, MOST),
  intensity: NUMBER,
  goal: NUMBER,
  walls: CELLS,
  entry: CELLS,
  portal: CELLS,
  posts: CELLS,
  itemCells: CELLS,
  ice: CELLS,
  rings: list(list(NUMBER, 2, 2), 0, MOST),
  lasers: LASERS,
  turret: v.nullable(v.object({ block: CELLS, beams: LASERS })),
  saws: list(v.object({ path: CELLS, circuit: v.boolean(), stepsPerCell: NUMBER, offset: NUMBER }), 0, MOST),
  blinkers: list(v.object(PULSE), 0, MOST),
  lava: v.nullable(v.object({ rows: between(-MOST, MOST), stepsPerRow: NUMBER, startsAt: NUMBER })),
  meteors: v.nullable(v.object({ interval: NUMBER, warn: NUMBER })),
  blackout: v.nullable(v.object({ radius: NUMBER })),
  beetles: CELLS,
  spectre: v.nullable(v.object({ cell: NUMBER, stepsPerCell: NUMBER })),
  rival: CELLS,
});
