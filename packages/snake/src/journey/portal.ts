import { seedRandom } from "@core/kit";
import { cutTo } from "../crash.ts";
import { generateStage } from "../generator/generate.ts";
import { type Cell, distance, has } from "../grid.ts";
import { isOccupied, stockApples } from "../items.ts";
import { STREAMS } from "../luck.ts";
import { createSnake, type Snake, slither, straightBody } from "../snake.ts";
import type { JourneyState } from "../state.ts";
import { elementsOf } from "./element-list.ts";
import { emptyRoom } from "./room.ts";
import { ROOM, type Stage } from "./stage.ts";

const POINTS_PER_STAGE = 50;
/** Any longer, and the snake would outgrow the room. */
const LONGEST_THROUGH_PORTAL = 40;
/** A post waits while a head is this near. */
const POST_CLEARANCE = 3;
const ROOM_CELLS = ROOM.width * ROOM.height;

/** On the starting cell in stage 1, and coming in through the entry's second column in any other. */
export function journeySnake({ entry }: Stage, length: number): Snake {
  return createSnake(straightBody(entry[1] ?? entry[0] ?? 0, ROOM.width, length), "up");
}

/** Brings in the room's creatures and its first apple. */
export function openRoom(state: JourneyState): void {
  for (const element of elementsOf(state.board.elements)) element.enter?.(state);
  stockApples(state, 1);
}

export function openPortal({ room, events }: JourneyState): void {
  room.portalOpen = true;
  events.push({ type: "portal-opened" });
}

export function growPosts(state: JourneyState): void {
  const { board, room, snake, opponent } = state;
  if (!room.portalOpen || room.posts.length === board.posts.length) return;
  for (const cell of board.posts) {
    if (has(room.posts, cell) || isNear(cell, snake) || isNear(cell, opponent) || isOccupied(state, cell)) continue;
    room.posts = [...room.posts, cell];
    state.events.push({ type: "post-grew", cell });
  }
}

function isNear(cell: Cell, snake: Snake | null): boolean {
  return snake !== null && distance(ROOM, cell, snake.body[0]) <= POST_CLEARANCE;
}

/** Whether the head is in the open portal and about to go through. */
export function isLeaving({ board, room, snake }: JourneyState): boolean {
  return room.portalOpen && snake.heading === "up" && has(board.portal, snake.body[0]);
}

/** Moves the head into the next room, whose entry is always safe. Nothing of the old room comes along but the snake. */
export function passPortal(state: JourneyState): void {
  const { snake } = state;
  const points = POINTS_PER_STAGE * state.stage;
  state.score += points;
  state.stage += 1;
  state.events.push({ type: "stage-reached", stage: state.stage, points });

  snake.body.forEach((cell, index) => {
    snake.body[index] = cell + ROOM_CELLS;
  });
  slither(snake, snake.body[0] - ROOM.width, false);
  cutTo(state, snake, LONGEST_THROUGH_PORTAL, "portal");
  snake.apples = 0;

  state.board = generateStage(state.seed, state.stage);
  state.goal = state.board.goal;
  state.room = emptyRoom();
  state.opponent = null;
  state.items = [];
  // Each room has its own luck, so everyone who plays a seed finds the same first apple in it.
  state.random = seedRandom(state.seed, STREAMS.play, state.stage);
  openRoom(state);
}
