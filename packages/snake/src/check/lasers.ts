import type { Promises } from "../model/promises.ts";
import type { Stage } from "../model/stage.ts";
import { intensityIndex } from "./elements.ts";
import type { Expect } from "./problem.ts";
import { column, row, WIDTH } from "./room-map.ts";

export function checkLasers(stage: Stage, expect: Expect, promises: Promises): void {
  const { lasers, walls } = stage;
  const wanted = promises.lasers[intensityIndex(stage, promises)];
  if (lasers.length === 0 || !wanted) return;
  const fireTogether = promises.lessons[stage.number - 1] === "lasers";
  const notSmooth = [...stage.ice, ...stage.rings.flat(), ...stage.blinkers.flatMap(({ cells }) => cells)];
  expect(lasers.length === wanted.beams, "lasers", `there are ${lasers.length} beams, not ${wanted.beams}`);

  for (const [index, { emitter, cells, off, warn, on, offset }] of lasers.entries()) {
    const y = row(emitter);
    const holds = (condition: boolean, fault: string): void =>
      expect(condition, "lasers", `the beam on row ${y} ${fault}`);
    const stride = column(emitter) === 0 ? 1 : -1;
    const line = Array.from({ length: WIDTH }, (_, along) => emitter + stride * along);
    const drawn = line
      .map((cell) => (row(cell) !== y ? "?" : walls.includes(cell) ? "#" : cells.includes(cell) ? "=" : "."))
      .join("");

    holds(
      drawn === `#${"=".repeat(wanted.reach)}#${".".repeat(wanted.gap)}`,
      `is ${drawn}, against the table's reach and gap`,
    );
    holds(`${cells}` === `${line.slice(1, wanted.reach + 1)}`, "does not run from its emitter");
    holds(`${off}/${warn}/${on}` === wanted.timing, `is timed ${off}/${warn}/${on}, not ${wanted.timing}`);
    holds(off + warn >= 3 * on, "is on for too long");
    holds(!notSmooth.some((cell) => row(cell) === y), "is not on smooth floor");

    const above = lasers[index - 1];
    if (!above) continue;
    holds(y - row(above.emitter) >= 4, "is too near the one above");
    holds(column(emitter) !== column(above.emitter), "leaves its gap on the same side as the one above");
    holds(Math.abs(offset - above.offset) === (fireTogether ? 0 : (off + warn + on) / 2), "is off the beat");
  }
}
