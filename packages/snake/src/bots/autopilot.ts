import { roll, seedRandom } from "@core/kit";
import { cloneState, ensureState, step } from "../api/advance.ts";
import { type Direction, distance } from "../grid/grid.ts";
import { STREAMS } from "../model/luck.ts";
import type { State } from "../model/state.ts";
import { Compass } from "./compass.ts";
import { spaceLeft } from "./space.ts";

/** Steps that a move must be survivable for: longer than any warning, and than any slide on ice. */
const HORIZON = 12;
/** Steps of lookahead that one move may use up, under one luck. */
const BUDGET = 150;
/** With a beetle or another snake this near the head, a move must be survivable under this many different lucks. */
const WARY = { withinCells: 5, lucks: 10 };
/** Steps with no apple after which it starts to vary its way, in case it is circling. */
const PATIENCE = 120;

/**
 * A player for any mode. It tries the move nearest its goal, and takes it if the engine shows a way to live on after it.
 * It looks ahead on clones with luck of its own, so it cannot see where an apple will fall. Use one for each game.
 */
export function createAutopilot(): (state: State) => Direction {
  const autopilot = new Autopilot();
  return (state) => autopilot.decide(state);
}

class Autopilot {
  readonly #luck = { random: seedRandom(0, STREAMS.bot) };
  #budget = 0;
  #progress = { score: 0, atStep: 0 };

  decide(state: State): Direction {
    ensureState(state);
    if (state.status !== "playing") return state.snake.heading;
    if (state.score !== this.#progress.score) this.#progress = { score: state.score, atStep: state.steps };
    const compass = new Compass(state, state.snake.body);
    const turns = compass.nearestFirst(state);
    if (turns.length === 1) return state.snake.heading;
    if (state.steps - this.#progress.atStep > PATIENCE && roll(this.#luck, 8) === 0) turns.reverse();

    const lucks = isCreatureNear(state) ? WARY.lucks : 1;
    let best = { turn: state.snake.heading, risk: Number.POSITIVE_INFINITY };
    for (const turn of turns) {
      let risk = 0;
      for (let luck = 0; luck < lucks && risk < best.risk; luck++) {
        this.#budget = BUDGET;
        risk += HORIZON + 1 - this.#outlook(compass, step(this.#reseeded(state), { turn }), HORIZON);
      }
      if (risk === 0) return turn;
      if (risk < best.risk) best = { turn, risk };
    }
    return best.turn;
  }

  #reseeded(state: State): State {
    const world = cloneState(state);
    world.random = seedRandom(roll(this.#luck, 0x1_0000_0000), STREAMS.bot);
    return world;
  }

  /** The steps that can be lived through, up to `steps`, plus a share for the room left at the end. */
  #outlook(compass: Compass, state: State, steps: number): number {
    if (state.status === "won") return steps + 1;
    if (isHarmed(state)) return state.status === "playing" ? -0.5 : -1;
    if (isThrough(state)) return steps + 1;
    if (steps === 0) return spaceLeft(state);
    let best = 0;
    for (const turn of compass.nearestFirst(state)) {
      if (this.#budget <= 0 || best >= steps + 1) break;
      this.#budget -= 1;
      best = Math.max(best, 1 + this.#outlook(compass, step(state, { turn }), steps - 1));
    }
    return best;
  }
}

/** Whether anything that moves by luck could soon be in the way. */
function isCreatureNear({ board, snake, opponent, room }: State): boolean {
  const isNear = (cell: number): boolean => distance(board, cell, snake.body[0]) <= WARY.withinCells;
  return Boolean(opponent?.body.some(isNear) || room?.beetles.some(({ cell }) => isNear(cell)));
}

/** Dead, or saved only by spending the shield. */
function isHarmed({ status, events }: State): boolean {
  return (
    status === "lost" ||
    status === "draw" ||
    events.some((event) => event.type === "shielded" && event.side === "player")
  );
}

/** On a new board, where looking further would mean seeing its apples. */
function isThrough({ mode, events }: State): boolean {
  return mode !== "classic" && events.some(({ type }) => type === "stage-reached");
}
