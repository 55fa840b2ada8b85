import { TUNING } from "../../difficulty.ts";
import type { Draft } from "../../generator/draft.ts";
import { type Cell, type Direction, neighbour, toward } from "../../grid.ts";
import { Hunt } from "../../hunt.ts";
import { dropGolden, type Item, isAppleAt, itemAt, removeItem } from "../../items.ts";
import { happens } from "../../luck.ts";
import { award } from "../../pickups.ts";
import { createSnake, isGhost, type Snake, START_LENGTH, slither, staysOn } from "../../snake.ts";
import type { JourneyState } from "../../state.ts";
import type { Element } from "../element.ts";
import { phaseAt } from "../pulse.ts";
import { CALM_STEPS } from "../room.ts";
import { ROOM } from "../stage.ts";

const LONGEST = 8;
const POINTS = 50;

/** A snake that steals the apples, and hunts the player once they are gone. Running into the player is the end of it. */
export const rival: Element = {
  crash: "rival",

  place(draft: Draft): boolean {
    const cells = draft.placeCreature(START_LENGTH, 2, 12);
    // It faces the middle of the room.
    draft.stage.rival = (cells[0] ?? 0) % ROOM.width < (ROOM.width - START_LENGTH) / 2 ? cells.reverse() : cells;
    return cells.length > 0;
  },

  enter(state: JourneyState): void {
    const [head, neck, ...rest] = state.board.rival;
    if (head !== undefined && neck !== undefined)
      state.opponent = createSnake([head, neck, ...rest], toward(ROOM, neck, head));
  },

  move(state: JourneyState, next: Cell): boolean {
    const { room, snake, opponent } = state;
    if (!opponent) return false;
    const resting = room.step <= CALM_STEPS || room.step % TUNING[state.difficulty].rivalRestsOneIn === 0;
    if (resting) return opponent.body.includes(next);

    const heading = chooseHeading(state, opponent);
    if (heading === undefined) return knockOut(state, opponent, next);
    const to = neighbour(ROOM, opponent.body[0], heading);
    if (!isGhost(snake)) {
      if (to === next || (to === snake.body[0] && next === opponent.body[0])) return meetHeadOn(state, opponent);
      if (staysOn(snake, to, isAppleAt(state, next))) return knockOut(state, opponent, next);
    }
    opponent.heading = heading;
    slither(opponent, to, steal(state, opponent, to) && opponent.body.length < LONGEST);
    return opponent.body.includes(next);
  },
};

/** Undefined if it is boxed in. */
function chooseHeading(state: JourneyState, hunter: Snake): Direction | undefined {
  const { board, room, snake, items } = state;
  const hunt = new Hunt(board, hunter);
  hunt.block(room.posts);
  if (room.beetles.length > 0) hunt.block(room.beetles.map(({ cell }) => cell));
  if (board.lava) hunt.blockFromRow(ROOM.height - board.lava.rows);
  for (const group of board.blinkers) if (phaseAt(group, room.step).name === "on") hunt.block(group.cells);
  if (!happens(state, TUNING[state.difficulty].rivalOverlookPercent)) hunt.block(snake.body);
  return hunt.best(hunt.moves(), [items.find(isApple)?.cell ?? snake.body[0]]);
}

function isApple({ kind }: Item): boolean {
  return kind === "apple";
}

function steal(state: JourneyState, thief: Snake, cell: Cell): boolean {
  const item = itemAt(state, cell);
  if (item?.kind !== "apple") return false;
  removeItem(state, item);
  thief.apples += 1;
  state.events.push({ type: "ate", side: "opponent", kind: "apple", cell, points: 0 });
  return true;
}

/** Returns whether the player ran into it in the same step. */
function knockOut(state: JourneyState, fallen: Snake, next: Cell): boolean {
  state.opponent = null;
  state.events.push({ type: "rival-downed", cells: fallen.body, points: award(state, POINTS) });
  dropGolden(state);
  return fallen.body.includes(next);
}

/** Both go down, and it earns nothing. */
function meetHeadOn(state: JourneyState, fallen: Snake): boolean {
  state.opponent = null;
  state.events.push({ type: "rival-downed", cells: fallen.body, points: 0 });
  return true;
}
