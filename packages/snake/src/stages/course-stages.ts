// Turns what an author wrote into the stages that the Journey's rules play. Saves and replays of a course depend on it.
import { CellSet } from "../grid/cell-set.ts";
import { type Cell, cellsOf, DIRECTIONS, type Direction, neighbour, OUTSIDE, rect } from "../grid/grid.ts";
import type { Course, CourseStage, CourseTurret, Timing } from "../model/course.ts";
import { ELEMENT_IDS, type ElementId, type Laser, ROOM, type Stage } from "../model/stage.ts";
import type { StageSource } from "./source.ts";
import { slideSquare } from "./survey.ts";

const { width: WIDTH, height: HEIGHT } = ROOM;
const BOTTOM_ROW = WIDTH * (HEIGHT - 1);

/** The stages of a course, which are the same for every seed. */
export function courseStages({ start, stages }: Course): StageSource<Stage> {
  return (_seed, number) => {
    const before = stages[number - 2];
    const entry = before ? cellsOf(rect(before.portal, HEIGHT - 1, 4, 1), ROOM) : [start];
    return buildStage(stages[number - 1] as CourseStage, entry);
  };
}

function buildStage(drawn: CourseStage, entry: readonly Cell[]): Stage {
  const { level, portal, apples, randomApples, itemCells, lasers, turret, blinkers, ...same } = drawn;
  const block = turret ? [0, 1, WIDTH, WIDTH + 1].map((offset) => turret.cell + offset) : [];
  const walls = new CellSet(ROOM, [...drawn.walls, ...block, ...lasers.map(({ emitter }) => emitter)]);
  walls.addRect(rect(0, 0, WIDTH, 1));
  const stage: Stage = {
    ...ROOM,
    ...same,
    number: level,
    elements: elementsOf(drawn, entry),
    intensity: 1,
    goal: apples.length + randomApples,
    walls: walls.toList(),
    entry,
    portal: cellsOf(rect(portal, 0, 4, 1), ROOM),
    posts: [WIDTH - 1, WIDTH + 4, 2 * WIDTH - 1, 2 * WIDTH + 4].map((offset) => portal + offset),
    itemCells: [],
    apples,
    lasers: lasers.map((laser) => beam(walls, laser.emitter, laser.direction, HEIGHT, delayed(laser, 0))),
    turret: turret && { block, beams: turretBeams(walls, turret) },
    blinkers: blinkers?.groups.map((cells, group) => ({ cells, ...delayed(blinkers, group / 2) })) ?? [],
  };
  return { ...stage, itemCells: itemCells ?? roomyFloor(stage) };
}

/** An element is named just when it is there, so that none can be drawn and yet harmless. */
function elementsOf(drawn: CourseStage, [start = 0]: readonly Cell[]): ElementId[] {
  const parts: Partial<Record<ElementId, unknown>> = { ...drawn, teleports: drawn.rings, start: start < BOTTOM_ROW };
  const ids = ELEMENT_IDS.filter((id) => (Array.isArray(parts[id]) ? parts[id].length > 0 : parts[id]));
  return ids.length > 0 ? ids : ["blocks"];
}

/** The same timing, a share of its cycle further on. */
function delayed({ off, warn, on, offset }: Timing, share: number): Timing {
  return { off, warn, on, offset: offset + Math.floor(share * (off + warn + on)) };
}

function beam(walls: CellSet, emitter: Cell, direction: Direction, reach: number, timing: Timing): Laser {
  const cells: Cell[] = [];
  let cell = neighbour(ROOM, emitter, direction);
  for (; cell !== OUTSIDE && !walls.has(cell) && cells.length < reach; cell = neighbour(ROOM, cell, direction))
    cells.push(cell);
  return { emitter, cells, ...timing };
}

function turretBeams(walls: CellSet, turret: CourseTurret): Laser[] {
  const corners = [0, 1, WIDTH + 1, WIDTH];
  return DIRECTIONS.map((direction, arm) => {
    const timing = delayed(turret, (turret.clockwise ? 3 - arm : arm) / 4);
    return beam(walls, turret.cell + (corners[arm] ?? 0), direction, turret.reach[arm] ?? 0, timing);
  });
}

/** The dry floor, joined to the entry on foot or by rings, that lies in a 2 by 2 square with nothing on it. */
function roomyFloor(stage: Stage): Cell[] {
  const { walls, entry, rings, lasers, turret, blinkers, saws, lava } = stage;
  const open = new CellSet(ROOM, walls).complement();
  let joined = open.joinedTo(entry);
  // Each pass goes through at least one more pair.
  for (const _ of rings) {
    const reached = rings.filter((pair) => pair.some((ring) => joined.has(ring)));
    joined = open.joinedTo([...entry, ...reached.flat()]);
  }
  const taken = joined.complement();
  taken.addAll([...stage.posts, ...stage.ice, ...rings.flat(), ...saws.flatMap(({ path }) => path)]);
  for (const { cells } of [...lasers, ...(turret?.beams ?? []), ...blinkers]) taken.addAll(cells);
  return slideSquare(taken, HEIGHT - 1 - (lava ? lava.rows + 1 : 0), joined.toList()).toList();
}
