import { parseCourseData } from "../../api/course-schema.ts";
import { type Cell, rowOf } from "../../grid/grid.ts";
import type { Course, CourseStage, Timing } from "../../model/course.ts";
import { ROOM } from "../../model/stage.ts";
import { FLOOR, LAYERS, PORTAL } from "./symbols.ts";

/** A line, or nothing. */
type Said = string | false | null;

/** A course's text form, from which `parseCourse` gives the same course back. Throws an `InputError` for anything else. */
export function formatCourse(course: Course): string {
  const { version, name, parMs, powerUps, start, stages } = parseCourseData(course, "course");
  const lines: Said[] = [
    `course ${version}`,
    name !== "" && `name ${name}`,
    parMs !== null && `par-ms ${parMs}`,
    powerUps && "power-ups",
    ...stages.flatMap((stage, index) => [
      `\nstage ${index + 1}`,
      ...groundOf(stage),
      index === 0 && `start ${point(start)}`,
      ...thingsOf(stage),
    ]),
  ];
  return `${lines.filter(Boolean).join("\n")}\n`;
}

/** The picture. A list that it could not give back whole and in order goes on a line of its own. */
function groundOf({ walls, ice, blinkers, apples, portal }: CourseStage): string[] {
  const { width, height } = ROOM;
  const symbols = [...("#".repeat(portal) + PORTAL).padEnd(width, "#").padEnd(width * height, FLOOR)];
  const lists = [walls, ice, blinkers?.groups[0], blinkers?.groups[1], apples];
  const listed = LAYERS.flatMap(({ symbol, keyword }, layer) => {
    const cells = lists[layer] ?? [];
    if (cells.some((cell, index) => symbols[cell] !== FLOOR || cell < (cells[index - 1] ?? 0)))
      return [`${keyword} ${runs(cells)}`];
    for (const cell of cells) symbols[cell] = symbol;
    return [];
  });
  return [...Array.from({ length: height }, (_, y) => symbols.slice(y * width, (y + 1) * width).join("")), ...listed];
}

function thingsOf(stage: CourseStage): Said[] {
  const { level, randomApples, itemCells, turret, blinkers, lava, meteors, blackout, beetles, spectre, rival } = stage;
  return [
    level !== 1 && `level ${level}`,
    randomApples > 0 && `random-apples ${randomApples}`,
    itemCells && `item-cells ${runs(itemCells)}`.trim(),
    ...stage.lasers.map((laser) => `laser ${point(laser.emitter)} ${laser.direction} ${timing(laser)}`),
    ...stage.saws.map(
      ({ path, circuit, stepsPerCell, offset }) =>
        `saw ${corners(path)}${circuit ? " circuit" : ""} every ${stepsPerCell} offset ${offset}`,
    ),
    ...stage.rings.map((pair) => `rings ${pair.map(point).join(" ")}`),
    turret &&
      `turret ${point(turret.cell)} ${turret.clockwise ? "" : "anti"}clockwise reach ${turret.reach.join(" ")} ${timing(turret)}`,
    blinkers && `blinkers ${timing(blinkers)}`,
    lava && `lava rows ${lava.rows} every ${lava.stepsPerRow} from ${lava.startsAt}`,
    meteors && `meteors every ${meteors.interval} warn ${meteors.warn}`,
    blackout && `blackout radius ${blackout.radius}`,
    beetles.length > 0 && `beetles ${beetles.map(point).join(" ")}`,
    spectre && `spectre ${point(spectre.cell)} every ${spectre.stepsPerCell}`,
    rival.length > 0 && `rival ${corners(rival)}`,
  ];
}

function point(cell: Cell): string {
  return `${cell % ROOM.width},${rowOf(ROOM, cell)}`;
}

function timing({ off, warn, on, offset }: Timing): string {
  return `off ${off} warn ${warn} on ${on} offset ${offset}`;
}

function runs(cells: readonly Cell[]): string {
  const words = cells.map((cell, index) => {
    const [follows, leads] = [cells[index - 1] === cell - 1, cells[index + 1] === cell + 1];
    return follows && leads ? "" : `${follows ? "-" : " "}${point(cell)}`;
  });
  return words.join("").trim();
}

/** The ends of a path, and wherever it does not go straight on. */
function corners(path: readonly Cell[]): string {
  const bends = path.filter((cell, index) => (path[index - 1] ?? cell) + (path[index + 1] ?? cell) !== 2 * cell);
  return bends.map(point).join(" ");
}
