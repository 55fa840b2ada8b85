// The one door for courses. It lets in whatever can be played and saved; whether it can be won is the checker's question.
import { between, integer, list, parse, upgradeVersioned } from "@core/kit";
import * as v from "valibot";
import { type Cell, DIRECTIONS, distance } from "../grid/grid.ts";
import { type Course, COURSE_LIMITS as MOST, type Timing } from "../model/course.ts";
import { ROOM } from "../model/stage.ts";
import { COURSE_UPGRADES } from "./upgrades.ts";

type Schema<Output> = v.GenericSchema<unknown, Output>;

const ALL = ROOM.width * ROOM.height;
const CELL = integer(ROOM.width, ALL - 1);
const OFFSET = v.optional(integer(0, 199), 0);
const PACE = integer(1, 12);
const TIMING = { off: integer(1, 60), warn: integer(2, 20), on: integer(1, 60), offset: OFFSET };

function such<Output>(schema: Schema<Output>, holds: (value: Output) => boolean, problem: string): Schema<Output> {
  return v.pipe(schema, v.check(holds, problem));
}

function cells(most: number): Schema<Cell[]> {
  return such(list(CELL, 0, most), (all) => new Set(all).size === all.length, "must not repeat a cell");
}

function timed<Output extends Timing>(schema: Schema<Output>): Schema<Output> {
  const problem = `must have a cycle of ${MOST.shortestCycle} steps or more`;
  return such(schema, ({ off, warn, on }) => off + warn + on >= MOST.shortestCycle, problem);
}

function orEmpty<Item>(schema: Schema<Item[]>): Schema<Item[]> {
  return v.optional(schema, []);
}

function orNull<Output>(schema: Schema<Output>): Schema<Output | null> {
  return v.optional(v.nullable(schema), null);
}

function isChain(path: readonly Cell[], closed: boolean): boolean {
  return path.every((cell, index) => (index === 0 && !closed) || distance(ROOM, cell, path.at(index - 1) ?? 0) === 1);
}

const UNBROKEN = "must go from each cell to one beside it";
const LASER = v.strictObject({ emitter: CELL, direction: v.picklist(DIRECTIONS), ...TIMING });
const TURRET = v.strictObject({
  cell: such(CELL, (cell) => (cell + 1) % ROOM.width > 0 && cell + ROOM.width < ALL, "must leave room for 2 by 2"),
  reach: list(integer(0, ROOM.height), 4, 4),
  clockwise: v.boolean(),
  ...TIMING,
});
const SAW = v.strictObject({
  path: list(CELL, 2, MOST.railCells),
  circuit: v.optional(v.boolean(), false),
  stepsPerCell: PACE,
  offset: OFFSET,
});

const STAGE = v.strictObject({
  level: v.optional(integer(1, 1_000_000_000), 1),
  portal: v.optional(integer(1, ROOM.width - 5), 6),
  walls: orEmpty(cells(ALL)),
  apples: orEmpty(cells(MOST.apples)),
  randomApples: v.optional(integer(0, MOST.randomApples), 0),
  itemCells: orNull(cells(ALL)),
  ice: orEmpty(cells(ALL)),
  rings: such(
    orEmpty(list(list(CELL, 2, 2) as Schema<[Cell, Cell]>, 0, MOST.rings)),
    (pairs) => new Set(pairs.flat()).size === 2 * pairs.length,
    "must not repeat a cell",
  ),
  lasers: orEmpty(list(timed(LASER), 0, MOST.lasers)),
  turret: orNull(timed(TURRET)),
  saws: orEmpty(
    list(
      such(SAW, ({ path, circuit }) => isChain(path, circuit), UNBROKEN),
      0,
      MOST.saws,
    ),
  ),
  blinkers: orNull(timed(v.strictObject({ groups: list(cells(ALL), 2, 2), ...TIMING }))),
  lava: orNull(v.strictObject({ rows: integer(1, 21), stepsPerRow: integer(1, 30), startsAt: integer(1, 200) })),
  meteors: orNull(v.strictObject({ interval: integer(3, 30), warn: integer(4, 20) })),
  blackout: orNull(v.strictObject({ radius: between(2, 10) })),
  beetles: orEmpty(cells(MOST.beetles)),
  spectre: orNull(v.strictObject({ cell: CELL, stepsPerCell: PACE })),
  rival: such(orEmpty(cells(8)), (body) => body.length !== 1 && isChain(body, false), UNBROKEN),
});

const COURSE: Schema<Course> = v.strictObject({
  version: v.literal(1),
  name: such(
    v.optional(v.string(), ""),
    (name) => name.length <= MOST.nameLength && name === name.trim() && !/\p{Cc}/u.test(name),
    `must be one line of up to ${MOST.nameLength} characters, with no space at either end`,
  ),
  start: v.optional(CELL, ALL - 9),
  powerUps: v.optional(v.boolean(), false),
  parMs: orNull(integer(1)),
  stages: list(STAGE, 1, MOST.stages),
});

/** `name` starts the field of any error. */
export function parseCourseData(value: unknown, name: string): Course {
  return parse(COURSE, upgradeVersioned(value, COURSE_UPGRADES, name), name);
}
