import { type Cell, DIRECTIONS, type Direction, distance, has, neighbour, toward } from "../grid/grid.ts";
import type { Game, StageWorld } from "../model/game.ts";
import { anyOf, happens } from "../model/luck.ts";
import { hasBeetleAt } from "../model/room.ts";
import type { Snake } from "../model/snake.ts";
import { terrainOf } from "../model/terrain.ts";
import { phaseOf, topOfLava } from "../model/timetable.ts";
import { isOccupied } from "../rules/items.ts";
import { CALM_STEPS, type Creature } from "./element.ts";

const STEPS_PER_BEETLE_MOVE = 2;
/** Within this many cells it notices the head, and turns to it on this share of its moves. */
const CHASE = { range: 5, percent: 60 };
const STRAIGHT_ON_PERCENT = 75;

/** They wander, go for a head that comes near, and walk round the body. */
export const beetles: Creature = {
  id: "beetles",
  crash: "beetle",

  enter({ board, room }: StageWorld): void {
    room.beetles = board.beetles.map((cell) => ({
      cell,
      heading: cell % board.width < board.width / 2 ? "right" : "left",
    }));
  },

  move(game: Game<StageWorld>, prey: Snake, next: Cell): boolean {
    const { board, room } = game.state;
    if (room.step > CALM_STEPS && room.step % STEPS_PER_BEETLE_MOVE === 0) walkAll(game, prey.body[0]);
    if (board.lava) burn(game.state);
    return hasBeetleAt(room, next);
  },
};

/** One at a time, so that each sees where the others have gone. */
function walkAll(game: Game<StageWorld>, head: Cell): void {
  const { board, room } = game.state;
  const swarm = room.beetles.slice();
  room.beetles = swarm;
  let index = 0;
  for (const { cell, heading } of swarm) {
    const to = canWalk(game, cell, heading) ? neighbour(board, cell, heading) : cell;
    const beetle = { cell: to, heading };
    swarm[index++] = beetle;
    beetle.heading = chooseHeading(game, to, heading, head);
  }
}

function chooseHeading(game: Game<StageWorld>, cell: Cell, heading: Direction, head: Cell): Direction {
  const { state } = game;
  if (distance(state.board, cell, head) <= CHASE.range && happens(state, CHASE.percent)) {
    const chase = toward(state.board, cell, head);
    if (canWalk(game, cell, chase)) return chase;
  }
  if (canWalk(game, cell, heading) && happens(state, STRAIGHT_ON_PERCENT)) return heading;
  const ways = DIRECTIONS.filter((direction) => canWalk(game, cell, direction));
  return anyOf(state, ways) ?? heading;
}

/** It keeps off the top row, and off a blinker that is solid or about to be. */
function canWalk(game: Game<StageWorld>, from: Cell, direction: Direction): boolean {
  const { board, room } = game.state;
  const cell = neighbour(board, from, direction);
  if (cell < board.width || cell >= topOfLava(board, room.step) * board.width) return false;
  if (terrainOf(board).closedToCreatures.has(cell) || has(room.posts, cell) || isOccupied(game, cell)) return false;
  for (const group of board.blinkers)
    if (phaseOf(group, room.step).name !== "off" && has(group.cells, cell)) return false;
  return true;
}

function burn({ board, room, events }: StageWorld): void {
  const firstBurning = topOfLava(board, room.step) * board.width;
  const before = events.length;
  for (const { cell } of room.beetles) if (cell >= firstBurning) events.push({ type: "beetle-burned", cell });
  if (events.length > before) room.beetles = room.beetles.filter(({ cell }) => cell < firstBurning);
}
