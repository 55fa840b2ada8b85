import type { Controller } from "../controllers/controller.ts";
import { type Cell, neighbour, toward } from "../grid/grid.ts";
import type { ByDifficulty } from "../model/difficulty.ts";
import type { Game, StageWorld } from "../model/game.ts";
import { createSnake, isGhost, type Snake, slither, staysOn } from "../model/snake.ts";
import type { JourneyState } from "../model/state.ts";
import { dropGolden, isAppleAt } from "../rules/items.ts";
import { award, pickUp } from "../rules/pickups.ts";
import { CALM_STEPS, type Creature } from "./element.ts";

const LONGEST = 8;
const POINTS = 50;

/**
 * A snake that steals the apples, and leaves other items alone. Running into its prey is the end of it.
 * It rests for one step in `restsOneIn`.
 */
export function rivalSteeredBy(controller: Controller<StageWorld>, restsOneIn: ByDifficulty): Creature {
  return {
    id: "rival",
    crash: "rival",

    enter(state: JourneyState): void {
      const [head, neck, ...rest] = state.board.rival;
      if (head !== undefined && neck !== undefined)
        state.opponent = createSnake([head, neck, ...rest], toward(state.board, neck, head));
    },

    move(game: Game<JourneyState>, prey: Snake, next: Cell): boolean {
      const { state } = game;
      const { board, room, opponent: rival } = state;
      if (!rival) return false;
      if (room.step <= CALM_STEPS || room.step % restsOneIn[state.difficulty] === 0) return rival.body.includes(next);

      const heading = controller(game, rival);
      if (heading === undefined) return knockOut(game, rival, prey, next);
      const to = neighbour(board, rival.body[0], heading);
      if (!isGhost(prey)) {
        if (to === next || (to === prey.body[0] && next === rival.body[0])) return meetHeadOn(state, rival);
        if (staysOn(prey, to, isAppleAt(state, next))) return knockOut(game, rival, prey, next);
      }
      const stealing = isAppleAt(state, to);
      rival.heading = heading;
      slither(rival, to, stealing && rival.body.length < LONGEST);
      if (stealing) pickUp(game, rival);
      return rival.body.includes(next);
    },
  };
}

/** Returns whether its prey ran into it in the same step. */
function knockOut(game: Game<JourneyState>, rival: Snake, prey: Snake, next: Cell): boolean {
  game.state.opponent = null;
  game.state.events.push({ type: "rival-downed", cells: rival.body, points: award(game, prey, POINTS) });
  dropGolden(game);
  return rival.body.includes(next);
}

/** Both go down, and it earns nothing. */
function meetHeadOn(state: JourneyState, rival: Snake): boolean {
  state.opponent = null;
  state.events.push({ type: "rival-downed", cells: rival.body, points: 0 });
  return true;
}
