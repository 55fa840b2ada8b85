import { roll, seedRandom } from "@core/kit";
import { step } from "../advance.ts";
import { DIRECTIONS, type Direction, opposite } from "../grid.ts";
import { STREAMS } from "../luck.ts";
import { cloneState, type State } from "../state.ts";
import { Compass } from "./compass.ts";
import { Space } from "./space.ts";

/** Steps that a move must be survivable for: longer than any warning, and than any slide on ice. */
const HORIZON = 12;
/** Steps of lookahead that one move may use up. */
const BUDGET = 150;
/** How many different lucks a move is tried under when another snake could cross it. */
const LUCKS = 4;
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

interface Option {
  readonly turn: Direction;
  readonly after: State;
}

class Autopilot {
  readonly #compass = new Compass();
  readonly #space = new Space();
  readonly #luck = { random: seedRandom(0, STREAMS.bot) };
  #budget = 0;
  #progress = { score: 0, atStep: 0 };

  decide(state: State): Direction {
    if (state.status !== "playing") return state.snake.heading;
    if (state.score !== this.#progress.score) this.#progress = { score: state.score, atStep: state.steps };
    const world = this.#reseeded(state);
    this.#compass.aim(world);
    const options = this.#options(world);
    if (state.steps - this.#progress.atStep > PATIENCE && roll(this.#luck, 8) === 0) options.reverse();

    let best = { turn: state.snake.heading, outlook: Number.NEGATIVE_INFINITY };
    for (const { turn, after } of options) {
      this.#budget = BUDGET;
      const outlook = this.#outlook(after, HORIZON) - (state.opponent && this.#isGamble(state, turn) ? HORIZON : 0);
      if (outlook >= HORIZON + 1) return turn;
      if (outlook > best.outlook) best = { turn, outlook };
    }
    return best.turn;
  }

  #reseeded(state: State): State {
    const world = cloneState(state);
    world.random = seedRandom(roll(this.#luck, 0x1_0000_0000), STREAMS.bot);
    return world;
  }

  /** The moves from `state`, nearest the goal first. */
  #options(state: State): Option[] {
    const back = opposite(state.snake.heading);
    const options: Option[] = [];
    for (const turn of DIRECTIONS) {
      if (turn === back) continue;
      const after = step(state, { turn });
      // On ice, all three are the same slide.
      if (after.snake.heading === turn || after.stage !== state.stage) options.push({ turn, after });
    }
    this.#budget -= 3;
    return options.sort((a, b) => this.#rank(a.after) - this.#rank(b.after));
  }

  #rank(state: State): number {
    return isThrough(state) ? -1 : this.#compass.movesLeft(state);
  }

  /** The steps that can be lived through, up to `steps`, plus a share for the room left at the end. */
  #outlook(state: State, steps: number): number {
    if (state.status === "won") return steps + 1;
    if (isHarmed(state)) return state.status === "playing" ? -0.5 : -1;
    if (isThrough(state)) return steps + 1;
    if (steps === 0) return this.#space.share(state);
    let best = 0;
    for (const { after } of this.#budget > 0 ? this.#options(state) : []) {
      best = Math.max(best, 1 + this.#outlook(after, steps - 1));
      if (best >= steps + 1) break;
    }
    return best;
  }

  #isGamble(state: State, turn: Direction): boolean {
    for (let luck = 0; luck < LUCKS; luck++) if (isHarmed(step(this.#reseeded(state), { turn }))) return true;
    return false;
  }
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
