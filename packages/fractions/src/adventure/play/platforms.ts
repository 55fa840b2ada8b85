import type { Box } from "../../platformer/world.ts";
import type { State } from "../model/state.ts";
import { moverAt } from "../terrain/movers.ts";
import { layoutOf, rulesetOf } from "./layout.ts";

/** How the layout's changing platforms stand, each list in the layout's order. */
export interface Platforms {
  readonly movers: readonly Box[];
  /** 0 for one that is whole, rising to 1 when it gives way, and to 2 when it is about to come back. */
  readonly wear: readonly number[];
}

export function platformsOf(state: State): Platforms {
  const { movers, crumblers } = layoutOf(state);
  const { gone, back } = rulesetOf(state).moves.crumbleTicks;
  const wear = crumblers.map(() => 0);
  for (const { index, since } of state.crumbling) {
    const age = state.tick - since;
    wear[index] = age < gone ? age / gone : 1 + (age - gone) / (back - gone);
  }
  return { movers: movers.map((mover) => moverAt(mover, state.tick)), wear };
}
