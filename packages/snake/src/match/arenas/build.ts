// Only the top left quarter of an arena is drawn, and the rest is its mirror images, so no arena can favour a corner.
import { derived } from "@core/kit";
import { type Cell, type Direction, neighbour, OUTSIDE, type Size, toward } from "../../grid/grid.ts";
import { createSnake, type Snake, START_LENGTH } from "../../model/snake.ts";
import type { ElementId, Laser, Pulse, Saw, Stage } from "../../model/stage.ts";
import type { Shape } from "../model/options.ts";
import { imagesOf, MIRRORS, type Mirror, mirroredCell, mirroredDirection } from "./mirrors.ts";

type Point = readonly [x: number, y: number];

export interface Drawing {
  /**
   * The wide board's top left quarter, with its middle row and column. `#` is a wall, `~` ice, `O` a ring whose twin is
   * half a turn away, `a` and `b` the two groups of blinkers, and `>`, `<`, `v` and `^` lasers, which reach to a wall.
   */
  readonly quarter: readonly string[];
  /** Each rail's corners. One that ends where it began is a circuit. */
  readonly rails?: readonly (readonly Point[])[];
}

/** A board, and where a snake may start on it. */
export interface Layout {
  readonly board: Stage;
  /** Of the four corners, the first two are half a turn apart. */
  snakeAt(corner: number): Snake;
}

const WIDE: Size = { width: 27, height: 17 };
const TALL: Size = { width: WIDE.height, height: WIDE.width };
/** The first corner's head, which faces right. */
const START: Point = [4, 2];
const EMITTERS: Readonly<Record<string, Direction>> = { ">": "right", "<": "left", v: "down", "^": "up" };
/** In steps. Beams along and across the board fire in turn, as the two groups of blinkers do. */
const LASER = { off: 17, warn: 6, on: 5 };
const BLINKER = { off: 12, warn: 6, on: 14 };
const SAW_STEPS_PER_CELL = 2;

const layoutsOf = derived((drawing: Drawing): Record<Shape, Layout> => {
  const wide = wideBoard(drawing);
  const tall = { ...moved(wide, transposed), ...TALL };
  return {
    wide: { board: wide, snakeAt: (corner) => startAt(corner, (cell) => cell, WIDE) },
    tall: { board: tall, snakeAt: (corner) => startAt(corner, transposed, TALL) },
  };
});

export function layoutOf(drawing: Drawing, shape: Shape): Layout {
  return layoutsOf(drawing)[shape];
}

function cellAt([x, y]: Point): Cell {
  return y * WIDE.width + x;
}

function transposed(cell: Cell): Cell {
  return (cell % WIDE.width) * TALL.width + Math.floor(cell / WIDE.width);
}

function startAt(corner: number, place: (cell: Cell) => Cell, size: Size): Snake {
  const mirror = MIRRORS[corner] as Mirror;
  const segment = (index: number): Cell => place(mirroredCell(WIDE, cellAt(START) - index, mirror));
  const behind = Array.from({ length: START_LENGTH - 1 }, (_, index) => segment(index + 1));
  return createSnake([segment(0), ...behind], toward(size, segment(1), segment(0)));
}

function wideBoard({ quarter, rails = [] }: Drawing): Stage {
  const drawn = (marks: string): Cell[] =>
    quarter.flatMap((row, y) => [...row].flatMap((mark, x) => (marks.includes(mark) ? [cellAt([x, y])] : [])));
  const everywhere = (marks: string): Cell[] => drawn(marks).flatMap((cell) => imagesOf(WIDE, cell));
  const walls = everywhere("#><v^");
  const ice = everywhere("~");
  const lasers = Object.entries(EMITTERS).flatMap(([mark, direction]) =>
    drawn(mark).flatMap((emitter) => mirrored((mirror) => laserFrom(emitter, direction, mirror, walls))),
  );
  const saws = rails.flatMap((corners) => mirrored((mirror) => sawAlong(corners, mirror)));
  const blinkers = ["a", "b"]
    .map((mark, beat) => pulse(everywhere(mark), BLINKER, beat))
    .filter(({ cells }) => cells.length > 0);
  const last = WIDE.width * WIDE.height - 1;
  const rings = everywhere("O").flatMap((cell) => (cell < last - cell ? [[cell, last - cell] as const] : []));
  const busy = new Set([...lasers.flatMap(({ cells }) => cells), ...saws.flatMap(({ path }) => path)]);
  const lists = { blocks: walls, saws, lasers, blinkers, teleports: rings, ice };
  return {
    ...WIDE,
    number: 1,
    elements: Object.entries(lists).flatMap(([id, list]) => (list.length > 0 ? [id as ElementId] : [])),
    intensity: 1,
    goal: 0,
    walls,
    entry: [],
    portal: [],
    posts: [],
    itemCells: everywhere(".").filter((cell) => !busy.has(cell)),
    ice,
    rings,
    lasers,
    turret: null,
    saws,
    blinkers,
    lava: null,
    meteors: null,
    blackout: null,
    beetles: [],
    spectre: null,
    rival: [],
  };
}

/** A thing in each mirror. One that lies on an axis is its own image, and is listed once. */
function mirrored<Thing>(make: (mirror: Mirror) => Thing): Thing[] {
  return [...new Map(MIRRORS.map(make).map((thing) => [JSON.stringify(thing), thing])).values()];
}

/** Whatever is on the second beat starts half a cycle on. */
function pulse(cells: Cell[], timing: typeof LASER, beat: number): Pulse {
  return { cells, ...timing, offset: (beat * (timing.off + timing.warn + timing.on)) / 2 };
}

function laserFrom(drawn: Cell, aim: Direction, mirror: Mirror, walls: readonly Cell[]): Laser {
  const [emitter, direction] = [mirroredCell(WIDE, drawn, mirror), mirroredDirection(aim, mirror)];
  const cells: Cell[] = [];
  const onward = (cell: Cell): Cell => neighbour(WIDE, cell, direction);
  for (let cell = onward(emitter); cell !== OUTSIDE && !walls.includes(cell); cell = onward(cell)) cells.push(cell);
  return { ...pulse(cells, LASER, aim === "left" || aim === "right" ? 1 : 0), emitter };
}

function sawAlong(corners: readonly Point[], mirror: Mirror): Saw {
  const path: Cell[] = [];
  for (const corner of corners.map((point) => mirroredCell(WIDE, cellAt(point), mirror))) {
    if (path.length === 0) path.push(corner);
    for (let cell = path.at(-1) ?? corner; cell !== corner; path.push(cell))
      cell = neighbour(WIDE, cell, toward(WIDE, cell, corner));
  }
  const circuit = path[0] === path.at(-1);
  return { path: circuit ? path.slice(0, -1) : path, circuit, stepsPerCell: SAW_STEPS_PER_CELL, offset: 0 };
}

/** The same board with every cell moved. Lists keep their order, so the same luck picks the same places. */
function moved(board: Stage, to: (cell: Cell) => Cell): Stage {
  return {
    ...board,
    walls: board.walls.map(to),
    itemCells: board.itemCells.map(to),
    ice: board.ice.map(to),
    rings: board.rings.map(([one, twin]) => [to(one), to(twin)]),
    lasers: board.lasers.map((laser) => ({ ...laser, cells: laser.cells.map(to), emitter: to(laser.emitter) })),
    saws: board.saws.map((saw) => ({ ...saw, path: saw.path.map(to) })),
    blinkers: board.blinkers.map((group) => ({ ...group, cells: group.cells.map(to) })),
  };
}
