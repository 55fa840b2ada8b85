import type { Draft } from "../../generator/draft.ts";
import { type Cell, DIRECTIONS, type Direction, distance, has, neighbour, someDirections, toward } from "../../grid.ts";
import { isOccupied } from "../../items.ts";
import { anyOf, happens } from "../../luck.ts";
import type { JourneyState } from "../../state.ts";
import { RING, terrainOf, WALL } from "../../terrain.ts";
import type { Element } from "../element.ts";
import { threatens } from "../pulse.ts";
import { CALM_STEPS, hasBeetleAt } from "../room.ts";
import { type ByIntensity, ROOM } from "../stage.ts";
import { lavaRowAt } from "./lava.ts";

export interface Beetle {
  readonly cell: Cell;
  /** Where it will walk next, unless something is in the way by then. It never bites where it was not looking. */
  readonly heading: Direction;
}

const COUNT: ByIntensity<number> = { 1: 2, 2: 3, 3: 4, 4: 5, 5: 5 };
const STEPS_PER_BEETLE_MOVE = 2;
/** Within this many cells it notices the head, and turns to it on this share of its moves. */
const CHASE = { range: 5, percent: 60 };
const STRAIGHT_ON_PERCENT = 75;

/** They wander, go for a head that comes near, and walk round the body. */
export const beetles: Element = {
  crash: "beetle",

  place(draft: Draft): boolean {
    const wanted = COUNT[draft.intensity];
    const cells: Cell[] = [];
    for (let count = 0; count < wanted; count++) cells.push(...draft.placeCreature(1, 3, 15));
    draft.stage.beetles = cells;
    return cells.length >= Math.max(2, wanted - 1);
  },

  enter({ board, room }: JourneyState): void {
    room.beetles = board.beetles.map((cell) => ({
      cell,
      heading: cell % ROOM.width < ROOM.width / 2 ? "right" : "left",
    }));
  },

  move(state: JourneyState, next: Cell): boolean {
    const { room } = state;
    if (room.step > CALM_STEPS && room.step % STEPS_PER_BEETLE_MOVE === 0) walkAll(state);
    if (state.board.lava) burn(state);
    return hasBeetleAt(room, next);
  },
};

/** One at a time, so that each sees where the others have gone. */
function walkAll(state: JourneyState): void {
  const swarm = state.room.beetles.slice();
  state.room.beetles = swarm;
  let index = 0;
  for (const { cell, heading } of swarm) {
    const to = canWalk(state, cell, heading) ? neighbour(ROOM, cell, heading) : cell;
    const beetle = { cell: to, heading };
    swarm[index++] = beetle;
    beetle.heading = chooseHeading(state, to, heading);
  }
}

function chooseHeading(state: JourneyState, cell: Cell, heading: Direction): Direction {
  const head = state.snake.body[0];
  if (distance(ROOM, cell, head) <= CHASE.range && happens(state, CHASE.percent)) {
    const chase = toward(ROOM, cell, head);
    if (canWalk(state, cell, chase)) return chase;
  }
  if (canWalk(state, cell, heading) && happens(state, STRAIGHT_ON_PERCENT)) return heading;
  return anyOf(state, waysFrom(state, cell)) ?? heading;
}

function waysFrom(state: JourneyState, cell: Cell): readonly Direction[] {
  let ways = 0;
  for (let index = 0; index < DIRECTIONS.length; index++)
    if (canWalk(state, cell, DIRECTIONS[index] ?? "up")) ways |= 1 << index;
  return someDirections(ways);
}

function canWalk(state: JourneyState, from: Cell, direction: Direction): boolean {
  const { board, room } = state;
  const cell = neighbour(ROOM, from, direction);
  if (cell < ROOM.width || cell >= lavaRowAt(board.lava, room.step) * ROOM.width) return false;
  const ground = terrainOf(board).ground[cell];
  if (ground === WALL || ground === RING || has(room.posts, cell) || isOccupied(state, cell)) return false;
  return !threatens(board.blinkers, room.step, cell);
}

function burn({ board, room, events }: JourneyState): void {
  const firstBurning = lavaRowAt(board.lava, room.step) * ROOM.width;
  const before = events.length;
  for (const { cell } of room.beetles) if (cell >= firstBurning) events.push({ type: "beetle-burned", cell });
  if (events.length > before) room.beetles = room.beetles.filter(({ cell }) => cell < firstBurning);
}
