import { cellsOf, rect } from "../../grid/grid.ts";
import { type ByIntensity, ROOM } from "../../model/stage.ts";
import { type Draft, MIDDLE_ROWS } from "../draft.ts";

const TABLE: ByIntensity<{ cycle: number; on: number }> = {
  1: { cycle: 28, on: 5 },
  2: { cycle: 26, on: 4 },
  3: { cycle: 24, on: 4 },
  4: { cycle: 22, on: 3 },
  5: { cycle: 20, on: 3 },
};
const WARN = 5;
/** A level beam stops two cells short of the border, which leaves a way round. */
const REACH = 5;
const LEFT = ROOM.width / 2 - 1;

/** A block in the middle, whose four beams fire in rotation. */
export function placeTurret(draft: Draft): boolean {
  const { cycle, on } = TABLE[draft.intensity];
  const top = draft.dice.between(9, 10);
  const block = rect(LEFT, top, 2, 2);
  const corner = top * ROOM.width + LEFT;
  const arms = [
    { emitter: corner, area: rect(LEFT, MIDDLE_ROWS.first, 1, top - MIDDLE_ROWS.first) },
    { emitter: corner + 1, area: rect(LEFT + 2, top, REACH, 1) },
    { emitter: corner + ROOM.width + 1, area: rect(LEFT + 1, top + 2, 1, MIDDLE_ROWS.last - top - 1) },
    { emitter: corner + ROOM.width, area: rect(LEFT - REACH, top + 1, REACH, 1) },
  ];
  const clockwise = draft.dice.flip();
  draft.addWall(block);
  const beams = arms.map(({ emitter, area }, index) => {
    draft.barriers.addRect(area);
    if (area.height === 1) draft.noItems.addRect(rect(0, area.y, ROOM.width, 1));
    const cells = cellsOf(area, ROOM).sort((a, b) => Math.abs(a - emitter) - Math.abs(b - emitter));
    const offset = Math.floor(((clockwise ? 3 - index : index) * cycle) / 4);
    return { emitter, cells, off: cycle - WARN - on, warn: WARN, on, offset };
  });
  draft.stage.turret = { block: cellsOf(block, ROOM), beams };
  return true;
}
