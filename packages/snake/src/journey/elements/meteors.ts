import { roll } from "@core/kit";
import type { Draft } from "../../generator/draft.ts";
import { type Cell, DIRECTIONS, neighbour, OUTSIDE, rowOf } from "../../grid.ts";
import { anyOf, happens } from "../../luck.ts";
import type { JourneyState } from "../../state.ts";
import { terrainOf, WALL } from "../../terrain.ts";
import type { Danger } from "../danger.ts";
import type { Element } from "../element.ts";
import { type ByIntensity, ROOM } from "../stage.ts";

export interface MeteorShower {
  /** Steps from one meteor to the next. */
  readonly interval: number;
  /** Steps that a target shows before its meteor lands. */
  readonly warn: number;
}

/** Strikes `cell` and its four neighbours, for the one step `landsAt`. */
export interface Meteor {
  readonly cell: Cell;
  readonly landsAt: number;
}

/** The first target shows after one interval, so even at 3 nothing lands in a room's first ten steps. */
const INTERVAL: ByIntensity<number> = { 1: 5, 2: 4, 3: 3, 4: 3, 5: 3 };
const WARN = 8;
/** The share aimed within `AIM_SPREAD` cells of the head each way. The rest fall where apples may be. */
const AIMED_PERCENT = 50;
const AIM_SPREAD = 4;

export const meteors: Element = {
  crash: "meteor",

  place(draft: Draft): boolean {
    draft.stage.meteors = { interval: INTERVAL[draft.intensity], warn: WARN };
    return true;
  },

  move(state: JourneyState): boolean {
    const { board, room, events } = state;
    const oldest = room.meteors[0];
    if (oldest && oldest.landsAt < room.step) room.meteors = room.meteors.slice(1);
    for (const { cell, landsAt } of room.meteors) {
      if (landsAt === room.step) events.push({ type: "fired", element: "meteors", cell });
    }
    if (board.meteors && room.step % board.meteors.interval === 0) {
      const cell = chooseTarget(state);
      room.meteors = [...room.meteors, { cell, landsAt: room.step + board.meteors.warn }];
      events.push({ type: "warned", element: "meteors", cell });
    }
    return false;
  },

  cover({ room }: JourneyState, deadly: Danger): void {
    for (const { cell, landsAt } of room.meteors) {
      if (landsAt !== room.step) continue;
      deadly.add(cell);
      for (const direction of DIRECTIONS) {
        const beside = neighbour(ROOM, cell, direction);
        if (beside !== OUTSIDE) deadly.add(beside);
      }
    }
  },
};

function chooseTarget(state: JourneyState): Cell {
  const { board, snake } = state;
  if (happens(state, AIMED_PERCENT)) {
    const near = (centre: number, size: number): number =>
      Math.max(0, Math.min(centre - AIM_SPREAD + roll(state, 2 * AIM_SPREAD + 1), size - 1));
    const cell =
      near(rowOf(ROOM, snake.body[0]), ROOM.height) * ROOM.width + near(snake.body[0] % ROOM.width, ROOM.width);
    if (terrainOf(board).ground[cell] !== WALL) return cell;
  }
  return anyOf(state, board.itemCells) ?? snake.body[0];
}
