import { derived } from "@core/kit";
import type { World } from "../platformer/world.ts";
import type { State } from "./state.ts";

const withTwoPads = derived((world: World): World => ({ ...world, triggers: world.triggers.slice(0, 2) }));

/** The world with a pad for each option of the current question. */
export function withPadsOf(state: State, world: World): World {
  return state.questions?.[state.questionIndex]?.options?.[2] === "" ? withTwoPads(world) : world;
}
