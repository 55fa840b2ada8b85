import { derived } from "@core/kit";
import { type Board, type Cell, DIRECTIONS, neighbour } from "../grid/grid.ts";
import { ITEM_KINDS } from "../model/item.ts";
import type { Snake } from "../model/snake.ts";
import type { Pulse, Stage } from "../model/stage.ts";
import type { JourneyState, Mode, State } from "../model/state.ts";
import { cellOfSaw, phaseOf, topOfLava } from "../model/timetable.ts";

/**
 * The planes of an observation, in order. Each has a byte for every cell, which is 0 unless this says otherwise.
 * The Journey has them all. Classic has the first three, Levels four and Versus five, since the rest would be empty.
 *
 * - `head`: on the player's head, 1 plus the index of its heading in `DIRECTIONS`.
 * - `body`: on each of its segments, the head too, the count from the tail, which is 1. It stops at 255.
 * - `item`: 1 plus the index of the item's kind in `ITEM_KINDS`, so an apple is 1.
 * - `wall`: 1 on a wall, a post or the closed portal.
 * - `opponent`: as `body`, for the Versus CPU or the rival.
 * - `floor`: 1 on ice, 2 on the open portal, and 3 plus the index of its pair on a ring.
 * - `hazard`: the steps until a hazard strikes, once it gives warning. 1 is the next step.
 * - `creature`: on a beetle, 1 plus the index of its heading; 5 on the spectre, or 6 while it is stunned.
 */
export const PLANES = ["head", "body", "item", "wall", "opponent", "floor", "hazard", "creature"] as const;
export type Plane = (typeof PLANES)[number];

export const PLANE_COUNTS: Record<Mode, number> = { classic: 3, levels: 4, versus: 5, journey: PLANES.length };
export const HIGHEST = 255;
const FLOOR = { ice: 1, portal: 2, firstRing: 3 };
const SPECTRE = { hunting: 5, stunned: 6 };
const INDEX = Object.fromEntries(PLANES.map((plane, index) => [plane, index])) as Record<Plane, number>;

/** Writes a state into an array of zeros. The byte of a cell is at `PLANES.indexOf(plane) * width * height + cell`. */
export function observe(state: State, planes: Uint8Array): Uint8Array {
  const { board, snake, opponent, items } = state;
  const area = board.width * board.height;
  if (state.mode !== "classic") planes.set(fixedPlanesOf(board), INDEX.wall * area);
  planes[INDEX.head * area + snake.body[0]] = 1 + DIRECTIONS.indexOf(snake.heading);
  markSnake(planes, INDEX.body * area, area, snake);
  if (opponent) markSnake(planes, INDEX.opponent * area, area, opponent);
  for (const { kind, cell } of items) planes[INDEX.item * area + cell] = 1 + ITEM_KINDS.indexOf(kind);
  if (state.mode === "journey") {
    markRoom(planes, area, state);
    markHazards(planes, INDEX.hazard * area, state);
  }
  return planes;
}

/** The planes of a board with nothing on it, from `wall` to the last that it needs. Shared, so never change them. */
const fixedPlanesOf = derived((board: Board | Stage) => {
  const area = board.width * board.height;
  const floor = (INDEX.floor - INDEX.wall) * area;
  const planes = new Uint8Array("ice" in board ? floor + area : area);
  mark(planes, 0, board.walls, 1);
  if ("ice" in board) {
    mark(planes, floor, board.ice, FLOOR.ice);
    for (const [index, pair] of board.rings.entries()) mark(planes, floor, pair, FLOOR.firstRing + index);
  }
  return planes;
});

function mark(planes: Uint8Array, start: number, cells: readonly Cell[], value: number): void {
  for (const cell of cells) planes[start + cell] = value;
}

/** From the tail up, so that where segments overlap the one that stays longest counts. Those in the room behind are left out. */
function markSnake(planes: Uint8Array, start: number, area: number, { body }: Snake): void {
  for (let count = 1; count <= body.length; count++) {
    const cell = body[body.length - count] ?? area;
    if (cell < area) planes[start + cell] = Math.min(count, HIGHEST);
  }
}

function markRoom(planes: Uint8Array, area: number, { board, room }: JourneyState): void {
  if (room.portalOpen) {
    mark(planes, INDEX.wall * area, board.portal, 0);
    mark(planes, INDEX.floor * area, board.portal, FLOOR.portal);
    mark(planes, INDEX.wall * area, room.posts, 1);
  }
  const start = INDEX.creature * area;
  for (const { cell, heading } of room.beetles) planes[start + cell] = 1 + DIRECTIONS.indexOf(heading);
  if (room.spectre)
    planes[start + room.spectre.cell] = room.spectre.stunnedSteps > 0 ? SPECTRE.stunned : SPECTRE.hunting;
}

function markHazards(planes: Uint8Array, start: number, { board, room }: JourneyState): void {
  const next = room.step + 1;
  for (const pulse of board.lasers) markPulse(planes, start, pulse, next);
  for (const pulse of board.blinkers) markPulse(planes, start, pulse, next);
  if (board.turret) for (const pulse of board.turret.beams) markPulse(planes, start, pulse, next);
  for (const saw of board.saws) markStrike(planes, start, cellOfSaw(saw, next), 1);
  for (const { cell, landsAt } of room.meteors) {
    if (landsAt < next) continue;
    markStrike(planes, start, cell, landsAt - room.step);
    for (const direction of DIRECTIONS)
      markStrike(planes, start, neighbour(board, cell, direction), landsAt - room.step);
  }
  if (board.lava) planes.fill(1, start + topOfLava(board, next) * board.width, start + board.height * board.width);
}

function markPulse(planes: Uint8Array, start: number, pulse: Pulse, next: number): void {
  const { name, age } = phaseOf(pulse, next);
  if (name === "off") return;
  const steps = name === "on" ? 1 : 1 + pulse.warn - age;
  for (const cell of pulse.cells) markStrike(planes, start, cell, steps);
}

/** Where two hazards overlap, the sooner counts. */
function markStrike(planes: Uint8Array, start: number, cell: Cell, steps: number): void {
  if (cell >= 0) planes[start + cell] = Math.min(planes[start + cell] || HIGHEST, steps);
}
