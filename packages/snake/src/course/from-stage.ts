import { parse } from "@core/kit";
import { parseCourseData } from "../api/course-schema.ts";
import { STAGE } from "../check/stage-schema.ts";
import { toward } from "../grid/grid.ts";
import type { Course, CourseTurret, Timing } from "../model/course.ts";
import type { Pulse, Stage } from "../model/stage.ts";

/** A course of one generated stage. With the same seed, it plays just as a Journey that starts there does. */
export function courseFromStage(stage: Stage): Course {
  parse(STAGE, stage, "stage");
  const { entry, lasers, turret, blinkers, apples = [] } = stage;
  const { itemCells, ice, rings, saws, lava, meteors, blackout, beetles, spectre, rival } = stage;
  const implied = [...lasers.map(({ emitter }) => emitter), ...(turret?.block ?? [])];
  const drawn = {
    ...{ itemCells, ice, rings, saws, lava, meteors, blackout, beetles, spectre, rival, apples },
    level: stage.number,
    portal: stage.portal[0],
    walls: stage.walls.filter((cell) => cell >= stage.width && !implied.includes(cell)),
    randomApples: stage.goal - apples.length,
    lasers: lasers.map((laser) => {
      const { emitter, cells } = laser;
      return { emitter, direction: toward(stage, emitter, cells[0] ?? emitter), ...timingOf(laser) };
    }),
    turret: turret && turretOf(turret),
    blinkers: blinkers[0] && { groups: blinkers.map(({ cells }) => cells), ...timingOf(blinkers[0]) },
  };
  return parseCourseData({ version: 1, start: entry[1] ?? entry[0], powerUps: true, stages: [drawn] }, "stage");
}

function timingOf({ off, warn, on, offset }: Pulse): Timing {
  return { off, warn, on, offset };
}

function turretOf({ block, beams }: NonNullable<Stage["turret"]>): Partial<CourseTurret> {
  const [last] = [...beams].sort((one, other) => one.offset - other.offset);
  const reach = beams.map(({ cells }) => cells.length);
  return { cell: block[0], reach, clockwise: last !== beams[0], ...(last && timingOf(last)) };
}
