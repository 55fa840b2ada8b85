import { crashAt, cutTo, survives } from "../crash.ts";
import type { Crash } from "../event.ts";
import { type Cell, neighbour } from "../grid.ts";
import { isAppleAt, rollBonuses, stockApples } from "../items.ts";
import { pickUp } from "../pickups.ts";
import { wearOff } from "../powers.ts";
import { isGhost, slither } from "../snake.ts";
import { end, type JourneyState } from "../state.ts";
import { nextCell } from "../steering.ts";
import { Danger } from "./danger.ts";
import type { Element } from "./element.ts";
import { elementsOf } from "./element-list.ts";
import { growPosts, isLeaving, openPortal, passPortal } from "./portal.ts";

/** Scratch space: the cells that kill a head and cut a tail in the step being played. */
const deadly = new Danger();
/** The same, element by element, when something has been hit. */
const covered = new Danger();

/** One step of the Journey, after the turn. */
export function playJourney(state: JourneyState): void {
  const { snake } = state;
  if (isLeaving(state)) {
    passPortal(state);
    wearOff(state, snake);
    return;
  }
  const elements = elementsOf(state.board.elements);
  const next = nextCell(state, snake);
  const caught = moveElements(state, elements, next);
  const crash = crashAt(state, snake, next) ?? caught ?? (deadly.has(next) ? hazardAt(state, elements, next) : null);
  if (crash && !survives(state, snake, crash)) {
    end(state, "lost", crash);
    return;
  }
  moveSnake(state, crash ? nextCell(state, snake) : next);
  cutTail(state, elements);
  wearOff(state, snake, deadly);
  feed(state, elements);
  growPosts(state);
}

/** Returns what caught the head by moving, if anything did. */
function moveElements(state: JourneyState, elements: readonly Element[], next: Cell): Crash | null {
  let caught: Crash | null = null;
  state.room.step += 1;
  deadly.clear();
  for (const element of elements) {
    if (element.move?.(state, next)) caught ??= element.crash ?? null;
    element.cover?.(state, deadly);
  }
  return caught;
}

/** What makes a deadly cell so. */
function hazardAt(state: JourneyState, elements: readonly Element[], cell: Cell): Crash | null {
  covered.clear();
  for (const element of elements) {
    element.cover?.(state, covered);
    if (covered.has(cell)) return element.crash ?? null;
  }
  return null;
}

function moveSnake(state: JourneyState, next: Cell): void {
  const { board, snake } = state;
  const ahead = board.rings.length === 0 ? next : neighbour(board, snake.body[0], snake.heading);
  if (ahead !== next && ahead >= 0) state.events.push({ type: "teleported", from: ahead, to: next });
  slither(snake, next, isAppleAt(state, next));
}

function cutTail(state: JourneyState, elements: readonly Element[]): void {
  const { snake } = state;
  if (deadly.isEmpty || isGhost(snake)) return;
  const hit = deadly.firstAmong(snake.body, 1);
  const cause = hit > 0 && hazardAt(state, elements, snake.body[hit] ?? 0);
  if (cause) cutTo(state, snake, hit, cause);
}

function feed(state: JourneyState, elements: readonly Element[]): void {
  const ate = pickUp(state, state.snake);
  if (ate && state.snake.apples >= state.goal) openPortal(state);
  // Checked every step, because the rival steals apples too.
  if (!state.room.portalOpen && state.items[0]?.kind !== "apple") stockApples(state, 1);
  if (!ate) return;
  rollBonuses(state);
  for (const element of elements) element.onApple?.(state);
}
