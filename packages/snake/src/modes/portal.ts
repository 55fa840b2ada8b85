import { seedRandom } from "@core/kit";
import { elementsIn } from "../elements/element.ts";
import { type Cell, distance, has } from "../grid/grid.ts";
import { levelOf } from "../model/game.ts";
import { STREAMS } from "../model/luck.ts";
import { emptyRoom } from "../model/room.ts";
import { slither } from "../model/snake.ts";
import type { JourneyState } from "../model/state.ts";
import { cutTo } from "../rules/crash.ts";
import { isOccupied, placeItem, stockApples } from "../rules/items.ts";
import { courseStages } from "../stages/course-stages.ts";
import type { SoloGame } from "./solo-game.ts";

/** A post waits while a head is this near. */
const POST_CLEARANCE = 3;

/** Brings in the room's creatures and its first apple, or those that its author placed. */
export function openRoom(game: SoloGame<JourneyState>): void {
  const { state } = game;
  for (const creature of elementsIn(state.board, game.rules.journey).creatures) creature.enter(state);
  for (const cell of state.board.apples ?? []) placeItem(state, { kind: "apple", cell, expiresAt: null });
  if (state.goal === 0) openPortal(state);
  else stockApples(game, 1);
}

export function openPortal({ room, events }: JourneyState): void {
  room.portalOpen = true;
  events.push({ type: "portal-opened" });
}

export function growPosts(game: SoloGame<JourneyState>): void {
  const { board, room, events } = game.state;
  if (!room.portalOpen || room.posts.length === board.posts.length) return;
  for (const cell of board.posts) {
    if (has(room.posts, cell) || isNearHead(game, cell) || isOccupied(game, cell)) continue;
    room.posts = [...room.posts, cell];
    events.push({ type: "post-grew", cell });
  }
}

function isNearHead({ state, snakes }: SoloGame, cell: Cell): boolean {
  for (const { body } of snakes) if (distance(state.board, cell, body[0]) <= POST_CLEARANCE) return true;
  return false;
}

/** Whether the head is in the open portal and about to go through. */
export function isLeaving({ board, room, snake }: JourneyState): boolean {
  return room.portalOpen && snake.heading === "up" && has(board.portal, snake.body[0]);
}

/** Moves the head into the next room, whose entry is always safe. Nothing of the old room comes along but the snake. */
export function passPortal(game: SoloGame<JourneyState>): void {
  const { state } = game;
  const { snake } = state;
  const { stages, pointsPerStage, longestThroughPortal } = game.rules.journey;
  const points = pointsPerStage * levelOf(state);
  if (state.stage === state.course?.stages.length) {
    state.score += points;
    game.end("won", "course-cleared");
    return;
  }
  game.reachNextStage(points);
  const board = (state.course ? courseStages(state.course) : stages)(state.seed, state.stage);

  snake.body.forEach((cell, index) => {
    snake.body[index] = cell + board.width * board.height;
  });
  slither(snake, snake.body[0] - board.width, false);
  cutTo(game, snake, longestThroughPortal, "portal");

  state.board = board;
  state.goal = board.goal;
  state.room = emptyRoom();
  state.opponent = null;
  state.items = [];
  // Each room has its own luck, so everyone who plays a seed finds the same first apple in it.
  state.random = seedRandom(state.seed, STREAMS.play, levelOf(state));
  openRoom(game);
}
