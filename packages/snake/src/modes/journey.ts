import { type Creature, elementsIn } from "../elements/element.ts";
import { moveHazards } from "../elements/hazards.ts";
import type { FullOptions } from "../model/options.ts";
import { emptyRoom } from "../model/room.ts";
import { createSnake, straightBody } from "../model/snake.ts";
import type { JourneyState } from "../model/state.ts";
import { crashAt, survives } from "../rules/crash.ts";
import { rollBonuses, stockApples } from "../rules/items.ts";
import { moveTo } from "../rules/moving.ts";
import { pickUp } from "../rules/pickups.ts";
import { wearOff } from "../rules/powers.ts";
import { nextCell } from "../rules/steering.ts";
import { courseStages } from "../stages/course-stages.ts";
import type { ModeRules } from "./mode-rules.ts";
import { growPosts, isLeaving, openPortal, passPortal } from "./portal.ts";
import type { SetUp, SoloGame } from "./solo-game.ts";

/** The snake is on the starting cell in stage 1, and comes in through the entry's second column in any other. */
export function setUpJourney(options: FullOptions, rules: ModeRules): SetUp<JourneyState> {
  const { seed, startStage, startLength, course } = options;
  const board = (course ? courseStages(course) : rules.journey.stages)(seed, startStage);
  const { entry, width, goal } = board;
  const snake = createSnake(straightBody(entry[1] ?? entry[0] ?? 0, width, startLength), "up");
  return { mode: "journey", goal, board, room: emptyRoom(), snake, opponent: null, ...(course && { course }) };
}

/** One step of the Journey, after the turn. */
export function playJourney(game: SoloGame<JourneyState>): void {
  const { state } = game;
  const { snake } = state;
  if (isLeaving(state)) {
    passPortal(game);
    wearOff(game, snake);
    return;
  }
  const { hazards, creatures } = elementsIn(state.board, game.rules.journey);
  const next = nextCell(state, snake);
  const danger = moveHazards(game, hazards);
  let caught = danger?.crashOnTheWay(snake.body[0], next);
  for (const creature of creatures) if (creature.move(game, snake, next)) caught ??= creature.crash;

  const crash = crashAt(state, snake, next) ?? caught ?? danger?.crashAt(next);
  if (crash && !survives(game, snake, crash)) {
    game.end("lost", crash);
    return;
  }
  // A shield spent on the border has just made the snake a ghost, which wraps.
  moveTo(game, snake, crash ? nextCell(state, snake) : next);
  danger?.cutTail(snake);
  wearOff(game, snake, danger);
  feed(game, creatures);
  growPosts(game);
}

function feed(game: SoloGame<JourneyState>, creatures: readonly Creature[]): void {
  const { state } = game;
  const ate = pickUp(game, state.snake);
  if (ate && state.snake.apples >= state.goal) openPortal(state);
  // Checked every step, because the rival steals apples too.
  if (!state.room.portalOpen && state.items[0]?.kind !== "apple") stockApples(game, 1);
  if (!ate) return;
  rollBonuses(game);
  for (const creature of creatures) creature.onApple?.(state);
}
